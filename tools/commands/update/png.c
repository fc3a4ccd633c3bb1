#include "png.h"

#include <string.h>

#include <zlib.h>

/* A chunk is a length, a type, the data and a checksum of the last two. */
enum { FIELD = 4, FRAME = 3 * FIELD };

static guint32 read_number(const char *at)
{
    guint32 number;
    memcpy(&number, at, sizeof number);
    return GUINT32_FROM_BE(number);
}

bool png_is_whole(Span png)
{
    static const char signature[] = "\x89PNG\r\n\x1A\n";
    if (!png.start || span_find(png, signature) != png.start)
        return false;
    for (const char *at = png.start + strlen(signature); png.end - at >= FRAME;) {
        size_t length = read_number(at);
        const char *type = at + FIELD;
        if (length > (size_t)(png.end - at - FRAME) ||
            crc32_z(0, (const Bytef *)type, FIELD + length) != read_number(type + FIELD + length))
            return false;
        at += FRAME + length;
        if (memcmp(type, "IEND", FIELD) == 0)
            return at == png.end;
    }
    return false;
}
