/* A PNG file, deflated by ISA-L as its rows arrive. */
#ifndef INCLMAP_ENCODER_H
#define INCLMAP_ENCODER_H

#include <stdint.h>

#include "plugin.h"

typedef struct Encoder Encoder;

typedef enum { PIXELS_INDEXED = 3, PIXELS_RGBA = 6 } PixelType;

typedef struct {
    uint8_t red, green, blue, alpha;
} Rgba;

/* From premultiplied to what a PNG holds, rounding as cairo's own writer does. */
static inline Rgba straighten(Rgba color)
{
    unsigned alpha = color.alpha;
    if (alpha == 0 || alpha == UINT8_MAX)
        return color;
    return (Rgba){(uint8_t)((color.red * 255U + alpha / 2) / alpha),
                  (uint8_t)((color.green * 255U + alpha / 2) / alpha),
                  (uint8_t)((color.blue * 255U + alpha / 2) / alpha), color.alpha};
}

Encoder *encoder_new(int width, int height, PixelType type);
void encoder_free(Encoder *encoder);

/* Add whole rows, each led by its filter byte. */
void encoder_add(Encoder *encoder, uint8_t *rows, size_t size);

/* Write the file to the output of @job. @count is 0 unless the pixels are indexed. */
void encoder_write(Encoder *encoder, GVJ_t *job, const Rgba *colors, unsigned count);

#endif
