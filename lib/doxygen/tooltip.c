/* From a brief description to the tooltip that Doxygen makes of it. */
#include <string.h>

#include <glib.h>

#include "inclmap.h"

/* A long brief ends at the first punctuation between these characters. */
enum { EARLIEST_END = 81, LATEST_END = 100 };

char *inclmap_doxygen_tooltip(const char *brief)
{
    g_autofree char *valid = g_utf8_make_valid(brief, -1);
    GString *tooltip = g_string_new(NULL);
    unsigned count = 0;
    bool ended = false;
    for (const char *at = g_strstrip(valid); *at; at = g_utf8_next_char(at)) {
        if (g_ascii_isspace(*at) && g_ascii_isspace(at[1]))
            continue;
        if (ended) {
            g_string_append(tooltip, "...");
            break;
        }
        g_string_append_unichar(tooltip, g_ascii_isspace(*at) ? ' ' : g_utf8_get_char(at));
        ended = count == LATEST_END || (count >= EARLIEST_END && strchr(",.!?", *at));
        count++;
    }
    return g_string_free(tooltip, false);
}
