/* Memory for many small things that all end together. */
#ifndef INCLMAP_SCAN_ARENA_H
#define INCLMAP_SCAN_ARENA_H

#include <glib.h>

/* All zero is an empty one. */
typedef struct {
    GSList *blocks;
    char *next;
    size_t left;
} Arena;

/* @size bytes of zeros, aligned for a pointer or a 64-bit number. */
void *arena_alloc(Arena *arena, size_t size);

#define arena_new(arena, type, count) ((type *)arena_alloc(arena, sizeof(type) * (count)))

/* Free all that it has given out. It can be used again. */
void arena_clear(Arena *arena);

#endif
