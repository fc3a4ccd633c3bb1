#include "messages.h"

#include <string.h>

#include "index/error.h"

enum { LONGEST_STRING = 16384 }; /* that DOT can hold in one piece */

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

static int ignore_piece(char *piece G_GNUC_UNUSED)
{
    return 0;
}

/*
 * When a message outgrows its buffer, Graphviz 2.42 enlarges that and formats the message again
 * from arguments it has already used up. A message without arguments enlarges it safely.
 */
void messages_expect(size_t size)
{
    static size_t room;
    if (!GV_REUSES_MESSAGE_ARGUMENTS || size <= room)
        return;
    room = 2 * size;
    g_autofree char *filler = g_strnfill(2 * room, ' ');
    agseterrf(ignore_piece);
    int (*const emit)(agerrlevel_t, const char *, ...) = agerr;
    emit(AGWARN, filler);
    agseterrf(catch_piece);
}

void messages_begin(void)
{
    caught_errors = g_string_new(NULL);
    current = caught_warnings = g_string_new(NULL);
    outer_handler = agseterrf(catch_piece);
    outer_level = agseterr(AGWARN);
    messages_expect(LONGEST_STRING);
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
