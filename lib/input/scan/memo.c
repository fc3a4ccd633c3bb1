#include "memo.h"

/* Past this a thread remembers no more, which costs only time. */
enum { MAX_MEMO_BYTES = 128 << 20 };

struct Memos {
    Arena arena;
    size_t bytes;
    GHashTable *by_fork;
};

static guint hash_fork(const void *key)
{
    const Fork *fork = key;
    return (guint)pair_hash((uintptr_t)fork->parent + fork->depth, (uintptr_t)fork->found);
}

static gboolean same_fork(const void *left, const void *right)
{
    const Fork *a = left, *b = right;
    return a->parent == b->parent && a->found == b->found && a->depth == b->depth;
}

Memos *memos_new(void)
{
    Memos *memos = g_new0(Memos, 1);
    memos->by_fork = g_hash_table_new(hash_fork, same_fork);
    return memos;
}

void memos_free(Memos *memos)
{
    g_hash_table_unref(memos->by_fork);
    arena_clear(&memos->arena);
    g_free(memos);
}

const Memo *memo_find(Memos *memos, const Memo **slot, const void *context, Fork *gap)
{
    const Memo *memo = *slot;
    if (!memo || memo->fork.found != context) {
        *gap = (Fork){slot, context, 0};
        memo = *slot = g_hash_table_lookup(memos->by_fork, gap);
    }
    while (memo) {
        unsigned same = 0;
        while (same < memo->count && memo->reads[same].symbol->macro == memo->reads[same].macro)
            same++;
        if (same == memo->count)
            return memo;
        *gap = (Fork){memo, memo->reads[same].symbol->macro, memo->fork.depth + same + 1};
        memo = g_hash_table_lookup(memos->by_fork, gap);
    }
    return NULL;
}

void memo_add(Memos *memos, Fork gap, const GArray *reads, Result result)
{
    if (memos->bytes > MAX_MEMO_BYTES || reads->len < gap.depth)
        return;
    unsigned count = reads->len - gap.depth;
    size_t size = sizeof(Memo) + count * sizeof(Read);
    Memo *memo = arena_alloc(&memos->arena, size);
    *memo = (Memo){gap, result, count};
    for (unsigned i = 0; i < count; i++)
        memo->reads[i] = g_array_index(reads, Read, gap.depth + i);
    g_hash_table_add(memos->by_fork, memo);
    memos->bytes += size;
}
