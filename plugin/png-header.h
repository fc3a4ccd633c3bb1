/* A PNG's header. Inline, so that the stand-in for dot can use it without linking Graphviz. */
#ifndef INCLMAP_PNG_HEADER_H
#define INCLMAP_PNG_HEADER_H

#include <stdbool.h>
#include <string.h>

#include <glib.h>

/* The signature, and then the chunk IHDR. */
enum { PNG_SIGNATURE_BYTES = 8, PNG_HEADER_BYTES = 33 };

typedef struct {
    guint32 width, height;
} PngSize;

static inline guint32 png_number(const char *at)
{
    guint32 number;
    memcpy(&number, at, sizeof number);
    return GUINT32_FROM_BE(number);
}

/* Whether the @length bytes at @png start with a PNG's header. If so, set *@size unless NULL. */
static inline bool png_read_header(const char *png, size_t length, PngSize *size)
{
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    if (length < PNG_HEADER_BYTES || memcmp(png, start, sizeof start - 1) != 0)
        return false;
    if (size)
        *size = (PngSize){png_number(png + sizeof start - 1), png_number(png + sizeof start + 3)};
    return true;
}

#endif
