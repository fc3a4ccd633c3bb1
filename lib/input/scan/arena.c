#include "arena.h"

enum { ALIGNMENT = 8, BLOCK_BYTES = 16 << 10 };

static void *add_block(Arena *arena, size_t size)
{
    arena->blocks = g_slist_prepend(arena->blocks, g_malloc0(size));
    return arena->blocks->data;
}

void *arena_alloc(Arena *arena, size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > BLOCK_BYTES / 8)
        return add_block(arena, size);
    if (size > arena->left || !arena->next) {
        arena->next = add_block(arena, BLOCK_BYTES);
        arena->left = BLOCK_BYTES;
    }
    arena->left -= size;
    arena->next += size;
    return arena->next - size;
}

void arena_clear(Arena *arena)
{
    g_slist_free_full(arena->blocks, g_free);
    *arena = (Arena){0};
}
