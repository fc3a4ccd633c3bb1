/* Exactly the pixels that the stock renderer draws on one surface, a band of rows at a time. */
#ifndef INCLMAP_BANDS_H
#define INCLMAP_BANDS_H

#include <stdint.h>
#include <string.h>

#include "scene.h"

typedef struct {
    const Scene *scene;
    int rows;          /* of a full band */
    Extent band;       /* the one last drawn */
    uint32_t *pixels;  /* its rows, in cairo's ARGB32 */
    uint8_t *coverage; /* of one shape; clear between uses */
} Bands;

enum { BLOCK_BYTES = 32 };

/* Whether the BLOCK_BYTES at @block all hold @value: most of a picture can be skipped this way. */
static inline bool block_is_all(const void *block, uint8_t value)
{
    uint64_t words[4], pattern = value * UINT64_C(0x0101010101010101);
    memcpy(words, block, BLOCK_BYTES);
    return !((words[0] ^ pattern) | (words[1] ^ pattern) | (words[2] ^ pattern) |
             (words[3] ^ pattern));
}

/* False if there is not enough memory. Only one can be open at a time. */
bool bands_open(Bands *bands, const Scene *scene);
void bands_close(Bands *bands);

/* False after the last band. */
bool bands_draw_next(Bands *bands);

#endif
