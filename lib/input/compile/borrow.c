/* Flags for the files that no database lists. */
#include <string.h>

#include "builds.h"
#include "flags.h"
#include "input/scan/source.h"
#include "inputs.h"

const GPtrArray *folder_flags(Scan *scan, const Unit *unit)
{
    GHashTable *folders = scan->builds->folder_flags;
    if (!g_hash_table_size(folders))
        return NULL;
    g_autofree char *path = g_strdup(unit->place.folder);
    const GPtrArray *flags = NULL;
    for (char *slash; !flags && (slash = strrchr(path, '/')); *slash = '\0')
        flags = g_hash_table_lookup(folders, path);
    return flags;
}

/* Another file's flags say nothing of this one's language, nor that it includes anything. */
static const GPtrArray *as_lent(Scan *scan, GHashTable *known, const GPtrArray *flags)
{
    const GPtrArray *lent = g_hash_table_lookup(known, flags);
    if (lent)
        return lent;
    GPtrArray *copy = flags_new();
    for (unsigned i = 0; i < flags->len; i++) {
        const char *flag = flags->pdata[i];
        if (*flag != FLAG_LANGUAGE)
            flags_add(copy, *flag == FLAG_FORCED ? FLAG_IMPLIED : (FlagKind)*flag, flag + 1);
    }
    lent = flags_keep(scan, copy);
    g_hash_table_insert(known, (GPtrArray *)flags, (GPtrArray *)lent);
    return lent;
}

static bool can_lend(const Unit *unit)
{
    return unit->flags && unit->language != LANG_ASM;
}

static const Unit *nearer(const Unit *unit, const Unit *before, const Unit *after)
{
    if (!before || !after)
        return before ? before : after;
    const char *path = unit->place.source->path;
    return shared_length(path, after->place.source->path) >
                   shared_length(path, before->place.source->path)
               ? after
               : before;
}

/* Each takes the flags of its compile_flags.txt, or else of the nearest file that is listed. */
void borrow_flags(Scan *scan)
{
    GArray *units = scan->units;
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    g_autofree const Unit **after = g_new(const Unit *, units->len);
    const Unit *listed = NULL, *before = NULL;
    for (unsigned i = units->len; i-- > 0; after[i] = listed)
        if (can_lend(&g_array_index(units, Unit, i)))
            listed = &g_array_index(units, Unit, i);
    for (unsigned i = 0; i < units->len; i++) {
        Unit *unit = &g_array_index(units, Unit, i);
        before = can_lend(unit) ? unit : before;
        if (unit->flags)
            continue;
        const Unit *nearest = nearer(unit, before, after[i]);
        unit->guesses = true;
        unit->flags = folder_flags(scan, unit);
        if (!unit->flags && nearest)
            unit->flags = as_lent(scan, known, nearest->flags);
        if (unit->language == LANG_ASM)
            continue;
        if (unit->flags)
            unit->language = flags_language(unit->flags, unit->language);
        unit->language = flags_language(scan->flags, unit->language);
    }
}
