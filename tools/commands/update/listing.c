#include "listing.h"

#include <stdlib.h>
#include <string.h>

#define LINE "<div class=\"line\"><a "

enum { MAX_GAP = 1000000 }; /* lines of one comment */

char *listing_text(Span listing)
{
    if (!span_find(listing, "<!-- fragment -->"))
        return NULL;
    GString *text = g_string_new(NULL);
    unsigned long lines = 0, gaps = 0;
    for (Span line; (line = span_between(listing, LINE, "</div>")).start;) {
        listing.start = line.end;
        Span name = span_between(line, "name=\"l", "\"");
        const char *code = span_find(line, "</span>");
        unsigned long number = name.start ? strtoul(name.start, NULL, 10) : 0;
        if (!code || number <= lines)
            continue;
        for (lines++; lines < number && gaps++ < MAX_GAP; lines++)
            g_string_append_c(text, '\n');
        /* Before 1.9.2 a hard space follows the number. */
        code += strlen("</span>");
        code += span_starts_with((Span){code, line.end}, "&#160;") ? strlen("&#160;") : 0;
        g_string_append_c(markup_append_text(text, (Span){code, line.end}), '\n');
    }
    return g_string_free(text, false);
}

/* Tabs become spaces in a listing, and other encodings UTF-8. */
static const char *skip_unsteady(Span span)
{
    while (span.start && span.start < span.end &&
           (g_ascii_isspace(*span.start) || (guchar)*span.start >= 0x80))
        span.start++;
    return span.start;
}

/* Whether @listed is @code or, unless @whole, starts with it. */
static bool shows(Span listed, Span code, bool whole)
{
    for (;; listed.start++, code.start++) {
        listed.start = skip_unsteady(listed);
        code.start = skip_unsteady(code);
        if (!code.start || code.start == code.end)
            return !whole || listed.start == listed.end;
        if (!listed.start || listed.start == listed.end || *listed.start != *code.start)
            return false;
    }
}

static const char *documentation_in(Span line)
{
    for (const char *at = line.start; at && line.end - at >= 3; at++)
        if (at[0] == '/' && (at[1] == '*' || at[1] == '/') && (at[2] == at[1] || at[2] == '!'))
            return at;
    return NULL;
}

static bool is_include(Span line)
{
    line.start = skip_unsteady(line);
    return span_starts_with(line, "#") && (span_find(line, "include") || span_find(line, "import"));
}

/*
 * A listing may lack a documentation comment, and have what follows one on the line before it. So
 * near such a comment, only the code before it is compared.
 */
Likeness listing_compare(const char *listed, const char *source)
{
    Span old_rest = span_of(listed), new_rest = span_of(source);
    Likeness likeness = LISTING_SAME;
    for (bool in_comment = false; old_rest.start < old_rest.end || new_rest.start < new_rest.end;) {
        Span old = span_take_line(&old_rest), new = span_take_line(&new_rest), ahead = new_rest;
        const char *comment = in_comment ? new.start : documentation_in(new);
        bool near = comment || documentation_in(span_take_line(&ahead));
        bool is_covered = comment && !in_comment && is_include(old) && !is_include(new);
        if (is_covered || !shows(old, (Span){new.start, comment ? comment : new.end}, !near)) {
            if (is_include(old) || (!in_comment && is_include(new)))
                return LISTING_INCLUDES_DIFFER;
            likeness = LISTING_DIFFERS;
        }
        in_comment = comment && (in_comment || comment[1] == '*') &&
                     !span_find((Span){comment, new.end}, "*/");
    }
    return likeness;
}
