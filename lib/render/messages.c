#include "messages.h"

#include <string.h>

#include "error.h"

static GString *caught_warnings, *caught_errors;
static GString *current; /* whichever of the two the last message went to */
static bool in_prefix;
static agusererrf outer_handler;
static agerrlevel_t outer_level;

/* A message arrives as "Error" or "Warning", then ": ", then any number of pieces. */
static int catch_piece(char *piece)
{
    bool skip = in_prefix;
    in_prefix = g_str_equal(piece, "Error");
    if (in_prefix)
        current = caught_errors;
    else if (g_str_equal(piece, "Warning"))
        current = caught_warnings;
    if (!in_prefix && !skip)
        g_string_append(current, piece);
    return 0;
}

void messages_begin(void)
{
    caught_errors = g_string_new(NULL);
    current = caught_warnings = g_string_new(NULL);
    outer_handler = agseterrf(catch_piece);
    outer_level = agseterr(AGWARN);
}

bool messages_end(bool succeeded, GString *warnings, char **error)
{
    agseterrf(outer_handler);
    agseterr(outer_level);
    g_autoptr(GString) errors = g_steal_pointer(&caught_errors);
    g_autoptr(GString) warned = g_steal_pointer(&caught_warnings);
    current = NULL;
    if (warnings)
        g_string_append(warnings, warned->str);
    if (succeeded && !errors->len)
        return true;
    agreseterrors();
    g_autofree char *cause = g_utf8_make_valid(errors->len ? errors->str : warned->str, -1);
    g_strdelimit(g_strstrip(cause), "\n", ' ');
    return fail(error, "%s", *cause ? cause : "Graphviz failed without a message");
}
