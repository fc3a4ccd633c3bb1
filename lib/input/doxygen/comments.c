#include "comments.h"

#include <string.h>

#include "inclmap.h"
#include "input/scan/lex.h"

typedef struct {
    const char *start, *end;
} Comment;

/* Move @comment on to the next one in the text. */
static bool next_comment(Comment *comment)
{
    const char *at = comment->end;
    while (*(at += strcspn(at, "/\"'")) && !(at[0] == '/' && (at[1] == '/' || at[1] == '*')))
        at = *at == '/' ? at + 1 : skip_literal(at);
    if (!*at)
        return false;
    const char *close = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
    *comment = (Comment){at, close ? close + 2 : at + strcspn(at, at[1] == '/' ? "\n" : "")};
    return true;
}

/* The name of the next command in @comment from @at on, or NULL. A doubled sign is no command. */
static const char *next_command(Comment comment, const char *at)
{
    for (; at + 1 < comment.end; at++) {
        if (*at != '\\' && *at != '@')
            continue;
        if (g_ascii_islower(*++at))
            return at;
    }
    return NULL;
}

static bool is_named(const char *command, const char *name)
{
    return word_length(command) == strlen(name) && g_str_has_prefix(command, name);
}

bool inclmap_doxygen_has_command(const char *text, const char *name)
{
    if (!strstr(text, name))
        return false;
    for (Comment comment = {text, text}; next_comment(&comment);) {
        if (comment.start[2] != comment.start[1] && comment.start[2] != '!')
            continue;
        for (const char *at = comment.start; (at = next_command(comment, at));)
            if (is_named(at, name))
                return true;
    }
    return false;
}

static void clear_mark(void *mark)
{
    g_free(((SectionMark *)mark)->labels);
}

/* The line of a place in the text, counted on from the place asked for before. */
typedef struct {
    const char *at;
    unsigned line;
    bool has_directive; /* a # comes before it in its line */
} Place;

static void move_to(Place *place, const char *at)
{
    for (; place->at < at; place->at++) {
        place->line += *place->at == '\n';
        place->has_directive = *place->at == '#' || (place->has_directive && *place->at != '\n');
    }
}

GArray *find_section_marks(const char *text)
{
    static const char label_bytes[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_.-!()&| \t";
    GArray *marks = g_array_new(false, false, sizeof(SectionMark));
    g_array_set_clear_func(marks, clear_mark);
    if (!strstr(text, "\\cond") && !strstr(text, "@cond"))
        return marks;
    Place place = {text, 1, false};
    for (Comment comment = {text, text}; next_comment(&comment);)
        for (const char *at = comment.start; (at = next_command(comment, at));) {
            bool opens = is_named(at, "cond");
            if (!opens && !is_named(at, "endcond"))
                continue;
            move_to(&place, at);
            at += word_length(at);
            SectionMark mark = {place.line + place.has_directive,
                                opens ? g_strstrip(g_strndup(at, strspn(at, label_bytes))) : NULL};
            g_array_append_val(marks, mark);
        }
    return marks;
}
