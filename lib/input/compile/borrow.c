/* Flags for the files that no database lists. */
#include "flags.h"
#include "input/scan/source.h"
#include "inputs.h"

/* A file that no database lists takes the flags of the nearest one that is listed. */
void borrow_flags(Scan *scan)
{
    GArray *units = scan->units;
    g_autofree const Unit **after = g_new(const Unit *, units->len);
    const Unit *listed = NULL;
    for (unsigned i = units->len; i-- > 0; after[i] = listed)
        if (g_array_index(units, Unit, i).flags)
            listed = &g_array_index(units, Unit, i);
    const Unit *before = NULL;
    for (unsigned i = 0; i < units->len; i++) {
        Unit *unit = &g_array_index(units, Unit, i);
        const char *path = unit->place.source->path;
        if (unit->flags) {
            before = unit;
            continue;
        }
        const Unit *nearest = before ? before : after[i];
        if (before && after[i] &&
            shared_length(path, after[i]->place.source->path) >
                shared_length(path, before->place.source->path))
            nearest = after[i];
        unit->flags = nearest ? nearest->flags : NULL;
        unit->guesses = true;
        if (unit->language != LANG_ASM)
            unit->language = flags_language(scan->flags, unit->language);
    }
}
