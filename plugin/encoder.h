/* A PNG file, deflated by ISA-L as its rows arrive. */
#ifndef INCLMAP_ENCODER_H
#define INCLMAP_ENCODER_H

#include <stdint.h>

#include "plugin.h"

typedef struct Encoder Encoder;

typedef enum { PIXELS_RGB = 2, PIXELS_INDEXED = 3, PIXELS_RGBA = 6 } PixelType;

/* Not premultiplied. */
typedef struct {
    uint8_t red, green, blue, alpha;
} Rgba;

Encoder *encoder_new(int width, int height, PixelType type);
void encoder_free(Encoder *encoder);

/* Add whole rows, each led by its filter byte. */
void encoder_add(Encoder *encoder, uint8_t *rows, size_t size);

/* Write the file to the output of @job. @count is 0 unless the pixels are indexed. */
void encoder_write(Encoder *encoder, GVJ_t *job, const Rgba *colors, unsigned count);

#endif
