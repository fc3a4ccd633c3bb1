#include "palette.h"

#include <limits.h>
#include <string.h>

enum {
    MAX_INKS = 48,
    /* Squared distances: at which a colour will do for another, and will do if there is no room. */
    CLOSE = 3 * 5 * 5,
    TOLERABLE = 3 * 24 * 24,
    /* Once this many colours exist, the rest are saved for those further from any. */
    CROWDED = 160,
    CLOSE_WHEN_CROWDED = 3 * 12 * 12,
};

struct Palette {
    Rgba colors[UNKNOWN_INDEX]; /* premultiplied */
    unsigned count;
    Ink *inks[MAX_INKS];
    unsigned ink_count;
    bool faithful;
};

Palette *palette_new(void)
{
    Palette *palette = g_new0(Palette, 1);
    palette->count = CLEAR_INDEX + 1;
    palette->faithful = true;
    return palette;
}

void palette_free(Palette *palette)
{
    for (unsigned i = 0; i < palette->ink_count; i++)
        g_free(palette->inks[i]);
    g_free(palette);
}

bool palette_is_faithful(const Palette *palette)
{
    return palette->faithful;
}

/* What is opaque never stands for what is not: the page would show through, or stop doing so. */
static int distance(Rgba a, Rgba b)
{
    int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    int alpha = a.alpha - b.alpha;
    bool unlike = (a.alpha == UINT8_MAX) != (b.alpha == UINT8_MAX);
    return red * red + green * green + blue * blue + 3 * alpha * alpha + (unlike ? CLOSE : 0);
}

/* The index of a colour within @tolerance of @color, which is added if there is none. */
static uint8_t find_color(Palette *palette, Rgba color, int tolerance)
{
    int least = INT_MAX;
    unsigned nearest = 0;
    for (unsigned i = 0; i < palette->count; i++) {
        int away = distance(palette->colors[i], color);
        nearest = away < least ? i : nearest;
        least = MIN(away, least);
    }
    if (least > tolerance && palette->count < UNKNOWN_INDEX) {
        palette->colors[palette->count] = color;
        return (uint8_t)palette->count++;
    }
    if (least > TOLERABLE)
        palette->faithful = false;
    return (uint8_t)nearest;
}

static uint8_t mix_channel(uint8_t ink, uint8_t beneath, float opacity)
{
    return (uint8_t)((float)ink * opacity + (float)beneath * (1 - opacity) + 0.5F);
}

uint8_t ink_mix(Ink *ink, uint8_t beneath, unsigned cover)
{
    Palette *palette = ink->palette;
    Rgba under = palette->colors[beneath];
    float opacity = (float)(ink->color.alpha * cover) / (UINT8_MAX * FULL_COVER);
    Rgba mixed = {mix_channel(ink->color.red, under.red, opacity),
                  mix_channel(ink->color.green, under.green, opacity),
                  mix_channel(ink->color.blue, under.blue, opacity),
                  mix_channel(UINT8_MAX, under.alpha, opacity)};
    int tolerance = cover == FULL_COVER && beneath == CLEAR_INDEX ? 0
                    : palette->count < CROWDED                    ? CLOSE
                                                                  : CLOSE_WHEN_CROWDED;
    return ink->blends[beneath][cover] = cover ? find_color(palette, mixed, tolerance) : beneath;
}

static uint8_t to_byte(double share)
{
    return (uint8_t)(share * UINT8_MAX + 0.5);
}

Ink *palette_ink(Palette *palette, const gvcolor_t *color)
{
    const double *shares = color->u.RGBA;
    Rgba rgba = {to_byte(shares[0]), to_byte(shares[1]), to_byte(shares[2]), to_byte(shares[3])};
    if (!rgba.alpha)
        return NULL;
    for (unsigned i = 0; i < palette->ink_count; i++)
        if (memcmp(&palette->inks[i]->color, &rgba, sizeof rgba) == 0)
            return palette->inks[i];
    if (palette->ink_count == MAX_INKS) {
        palette->faithful = false;
        return NULL;
    }
    Ink *ink = palette->inks[palette->ink_count++] = g_new(Ink, 1);
    ink->palette = palette;
    ink->color = rgba;
    memset(ink->blends, UNKNOWN_INDEX, sizeof ink->blends);
    ink_mix(ink, CLEAR_INDEX, FULL_COVER);
    return ink;
}

unsigned palette_colors(const Palette *palette, Rgba colors[UNKNOWN_INDEX])
{
    for (unsigned i = 0; i < palette->count; i++)
        colors[i] = straighten(palette->colors[i]);
    return palette->count;
}
