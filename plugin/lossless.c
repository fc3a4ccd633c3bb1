#include "lossless.h"

#include <string.h>

#include "bands.h"
#include "encoder.h"

enum { BATCH_BYTES = 128 << 10, BLOCK = BLOCK_BYTES / sizeof(uint32_t) };

/* Most of a picture is white or clear, which read the same in both forms. */
static void convert_row(uint8_t *row, const uint32_t *pixels, size_t width)
{
    memcpy(row, pixels, width * sizeof *pixels);
    for (size_t x = 0; x < width; x += BLOCK) {
        if (x + BLOCK <= width &&
            (block_is_all(pixels + x, UINT8_MAX) || block_is_all(pixels + x, 0)))
            continue;
        for (size_t i = x; i < MIN(x + BLOCK, width); i++) {
            uint32_t argb = pixels[i];
            Rgba color = straighten((Rgba){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8),
                                           (uint8_t)argb, (uint8_t)(argb >> 24)});
            memcpy(row + i * sizeof color, &color, sizeof color);
        }
    }
}

static void encode_rows(Encoder *encoder, const uint32_t *pixels, size_t width, size_t height)
{
    size_t row_size = 1 + width * sizeof(Rgba), batch = MIN(BATCH_BYTES / row_size + 1, height);
    g_autofree uint8_t *rows = g_malloc(batch * row_size);
    for (size_t y = 0; y < height; y += batch) {
        size_t count = MIN(batch, height - y);
        for (size_t i = 0; i < count; i++) {
            rows[i * row_size] = 0;
            convert_row(rows + i * row_size + 1, pixels + (y + i) * width, width);
        }
        encoder_add(encoder, rows, count * row_size);
    }
}

static void report_no_memory(const Scene *scene)
{
    agerr(AGERR, "not enough memory to draw %d x %d pixels\n", scene->width, scene->height);
}

void lossless_write(const Scene *scene)
{
    Bands bands;
    if (!bands_open(&bands, scene)) {
        report_no_memory(scene);
        return;
    }
    Encoder *encoder = encoder_new(scene->width, scene->height, PIXELS_RGBA);
    while (bands_draw_next(&bands))
        encode_rows(encoder, bands.pixels, (size_t)scene->width,
                    (size_t)(bands.band.bottom - bands.band.top));
    bands_close(&bands);
    encoder_write(encoder, scene->job, NULL, 0);
    encoder_free(encoder);
}

void lossless_write_surface(const Scene *scene, cairo_surface_t *surface)
{
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS) {
        report_no_memory(scene);
        return;
    }
    cairo_surface_flush(surface);
    Encoder *encoder = encoder_new(scene->width, scene->height, PIXELS_RGBA);
    encode_rows(encoder, (const uint32_t *)cairo_image_surface_get_data(surface),
                (size_t)scene->width, (size_t)scene->height);
    encoder_write(encoder, scene->job, NULL, 0);
    encoder_free(encoder);
}
