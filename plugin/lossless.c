#include "lossless.h"

#include <string.h>

#include "encoder.h"

/* Larger bands stroke each edge fewer times; smaller ones stay in the processor's cache. */
enum { BAND_BYTES = 8 << 20, BATCH_BYTES = 128 << 10, BLOCK = 8 };

/* Most of a picture is white or clear, which read the same in both forms. */
static void convert_row(uint8_t *row, const uint32_t *pixels, size_t width)
{
    memcpy(row, pixels, width * sizeof *pixels);
    for (size_t x = 0; x < width; x += BLOCK) {
        if (x + BLOCK <= width) {
            uint64_t words[BLOCK / 2];
            memcpy(words, pixels + x, sizeof words);
            if ((words[0] & words[1] & words[2] & words[3]) == UINT64_MAX ||
                (words[0] | words[1] | words[2] | words[3]) == 0)
                continue;
        }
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

/*
 * Cairo sees a surface of the whole picture, clipped to @band, the only rows that have memory.
 * Moving the origin instead would change how it rounds the positions of glyphs.
 */
static void draw_band(const Scene *scene, uint32_t *pixels, Extent band)
{
    size_t stride = (size_t)scene->width * sizeof *pixels;
    memset(pixels, 0, stride * (size_t)(band.bottom - band.top));
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)((uintptr_t)pixels - stride * (size_t)band.top), CAIRO_FORMAT_ARGB32,
        scene->width, scene->height, (int)stride);
    cairo_t *cairo = cairo_create(surface);
    cairo_rectangle(cairo, 0, band.top, scene->width, band.bottom - band.top);
    cairo_clip(cairo);
    scene_open_cairo(scene, cairo);
    for (unsigned i = 0; i < scene->shapes->len; i++)
        if (!extent_is_empty(extent_intersect(scene_shape(scene, i)->extent, band)))
            scene_play(scene, scene_shape(scene, i));
    scene_close_cairo(scene);
    cairo_surface_destroy(surface);
}

void lossless_write(const Scene *scene)
{
    size_t width = (size_t)scene->width;
    int rows = MIN(BAND_BYTES / (int)sizeof(uint32_t) / scene->width, scene->height);
    g_autofree uint32_t *pixels = g_new(uint32_t, width * (size_t)rows);
    Encoder *encoder = encoder_new(scene->width, scene->height, PIXELS_RGBA);
    for (int top = 0; top < scene->height; top += rows) {
        Extent band = {0, top, scene->width, MIN(top + rows, scene->height)};
        draw_band(scene, pixels, band);
        encode_rows(encoder, pixels, width, (size_t)(band.bottom - top));
    }
    encoder_write(encoder, scene->job, NULL, 0);
    encoder_free(encoder);
}

void lossless_write_surface(const Scene *scene, cairo_surface_t *surface)
{
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS) {
        agerr(AGERR, "cannot draw %d x %d pixels: %s\n", scene->width, scene->height,
              cairo_status_to_string(cairo_surface_status(surface)));
        return;
    }
    cairo_surface_flush(surface);
    Encoder *encoder = encoder_new(scene->width, scene->height, PIXELS_RGBA);
    encode_rows(encoder, (const uint32_t *)cairo_image_surface_get_data(surface),
                (size_t)scene->width, (size_t)scene->height);
    encoder_write(encoder, scene->job, NULL, 0);
    encoder_free(encoder);
}
