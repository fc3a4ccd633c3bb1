/* A palette that grows as inks are blended onto its colours, so that a pixel can be one byte. */
#ifndef INCLMAP_PALETTE_H
#define INCLMAP_PALETTE_H

#include "encoder.h"

enum {
    FULL_COVER = 15, /* coverage runs from 0 to this */
    CLEAR_INDEX = 0,
    UNKNOWN_INDEX = 255, /* also the number of colours that fit */
};

typedef struct Palette Palette;

/* A colour to paint with. It belongs to its palette. */
typedef struct {
    Palette *palette;
    Rgba color;
    uint8_t blends[256][FULL_COVER + 1]; /* by the index beneath and the coverage */
} Ink;

Palette *palette_new(void);
void palette_free(Palette *palette);

/* The ink of @color, or NULL if it is invisible. An opaque ink keeps its exact colour. */
Ink *palette_ink(Palette *palette, const gvcolor_t *color);

/* False once some colour had to be replaced by one that the eye could tell from it. */
bool palette_is_faithful(const Palette *palette);

/* Store the colours in @colors and return their number. */
unsigned palette_colors(const Palette *palette, Rgba colors[UNKNOWN_INDEX]);

/* Work out an entry of blends. */
uint8_t ink_mix(Ink *ink, uint8_t beneath, unsigned cover);

static inline void ink_blend(Ink *ink, uint8_t *pixel, unsigned cover)
{
    uint8_t index = ink->blends[*pixel][cover];
    *pixel = G_LIKELY(index != UNKNOWN_INDEX) ? index : ink_mix(ink, *pixel, cover);
}

/* The coverage nearest to @share, which is from 0 to 1 give or take rounding. */
static inline uint8_t to_cover(float share)
{
    int cover = (int)(share * FULL_COVER + 0.5F);
    return (uint8_t)CLAMP(cover, 0, FULL_COVER);
}

#endif
