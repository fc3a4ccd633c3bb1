#include "encoder.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

/* Chunks are large because Graphviz copies its whole buffer for each write that outgrows it. */
enum { OUTPUT_STEP = 1 << 16, CHUNK_LIMIT = 1 << 30, FIRST_BLOCK_BYTES = 12 };

struct Encoder {
    int width, height;
    PixelType type;
    GString *deflated;
    struct isal_zstream stream;
    uint8_t workspace[ISAL_DEF_LVL1_DEFAULT];
};

Encoder *encoder_new(int width, int height, PixelType type)
{
    Encoder *encoder = g_new(Encoder, 1);
    encoder->width = width;
    encoder->height = height;
    encoder->type = type;
    encoder->deflated = g_string_sized_new(OUTPUT_STEP);
    isal_deflate_init(&encoder->stream);
    encoder->stream.gzip_flag = IGZIP_ZLIB;
    encoder->stream.level = 1;
    encoder->stream.level_buf = encoder->workspace;
    encoder->stream.level_buf_size = sizeof encoder->workspace;
    return encoder;
}

void encoder_free(Encoder *encoder)
{
    g_string_free(encoder->deflated, true);
    g_free(encoder);
}

static void deflate_rows(Encoder *encoder, uint8_t *rows, size_t size)
{
    struct isal_zstream *stream = &encoder->stream;
    GString *deflated = encoder->deflated;
    stream->next_in = rows;
    stream->avail_in = (uint32_t)size;
    do {
        size_t used = deflated->len;
        stream->next_out = (uint8_t *)g_string_set_size(deflated, used + OUTPUT_STEP)->str + used;
        stream->avail_out = OUTPUT_STEP;
        isal_deflate(stream); /* fails only on a bad level or flush mode */
        g_string_truncate(deflated, deflated->len - stream->avail_out);
    } while (stream->avail_in ||
             (stream->end_of_stream && stream->internal_state.state != ZSTATE_END));
}

/*
 * ISA-L's main loop hashes a leftover address at the start of a stream, so the same rows would now
 * and then give other bytes. A first block too short for that loop steers around it.
 */
void encoder_add(Encoder *encoder, uint8_t *rows, size_t size)
{
    size_t first = encoder->stream.total_in ? 0 : MIN(size, FIRST_BLOCK_BYTES);
    if (first) {
        encoder->stream.flush = SYNC_FLUSH;
        deflate_rows(encoder, rows, first);
        encoder->stream.flush = NO_FLUSH;
    }
    deflate_rows(encoder, rows + first, size - first);
}

static void write_number(GVJ_t *job, uint32_t number)
{
    number = GUINT32_TO_BE(number);
    gvwrite(job, (const char *)&number, sizeof number);
}

static void write_chunk(GVJ_t *job, const char type[4], const void *data, size_t size)
{
    write_number(job, (uint32_t)size);
    gvwrite(job, type, 4);
    gvwrite(job, data, size);
    write_number(job, crc32_gzip_refl(crc32_gzip_refl(0, (const uint8_t *)type, 4), data, size));
}

static void write_palette(GVJ_t *job, const Rgba *colors, unsigned count)
{
    uint8_t triples[256][3] = {0}, alphas[256];
    unsigned translucent = 0;
    for (unsigned i = 0; i < count; i++) {
        triples[i][0] = colors[i].red;
        triples[i][1] = colors[i].green;
        triples[i][2] = colors[i].blue;
        alphas[i] = colors[i].alpha;
        if (alphas[i] != UINT8_MAX)
            translucent = i + 1;
    }
    write_chunk(job, "PLTE", triples, count * sizeof *triples);
    if (translucent)
        write_chunk(job, "tRNS", alphas, translucent);
}

void encoder_write(Encoder *encoder, GVJ_t *job, const Rgba *colors, unsigned count)
{
    uint8_t nothing = 0;
    encoder->stream.end_of_stream = true;
    deflate_rows(encoder, &nothing, 0);

    struct {
        uint32_t width, height;
        uint8_t depth, type, methods[3];
    } header = {GUINT32_TO_BE((uint32_t)encoder->width),
                GUINT32_TO_BE((uint32_t)encoder->height),
                8,
                (uint8_t)encoder->type,
                {0}};
    gvwrite(job, "\x89PNG\r\n\x1a\n", 8);
    write_chunk(job, "IHDR", &header, 13);
    if (count)
        write_palette(job, colors, count);
    const GString *deflated = encoder->deflated;
    for (size_t done = 0; done < deflated->len; done += CHUNK_LIMIT)
        write_chunk(job, "IDAT", deflated->str + done, MIN(deflated->len - done, CHUNK_LIMIT));
    write_chunk(job, "IEND", &nothing, 0);
}
