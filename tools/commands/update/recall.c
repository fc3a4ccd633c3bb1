/*
 * A listing stays as Doxygen wrote it, so after an update it no longer says what the site shows.
 * The journal then stands in for it. It has a row for each include: a sign for taken or skipped, a
 * letter for what decided that, its spelling, a tab and the key of its target.
 */
#include <string.h>

#include "sources.h"

enum { BY_NOTHING = '.', BY_OWN_MACROS = 'm', BY_DOXYFILE = 'd' };

static char decider(const Sources *sources, const Line *line)
{
    if (sources->doxyfile)
        return BY_DOXYFILE;
    return line->by_macros && !line->guessed ? BY_OWN_MACROS : BY_NOTHING;
}

static char *lines_text(const Sources *sources, const GArray *lines)
{
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; lines && i < lines->len; i++) {
        const Line *line = line_at(lines, i);
        if (!line->doubted)
            g_string_append_printf(text, "%c%c%s\t%s\n", line->skipped ? '-' : '+',
                                   decider(sources, line), line->spelling,
                                   line->target ? line->target->key : "");
    }
    return g_string_free(text, false);
}

/* A line of @read, if given, that we now have to guess has not changed just for that. */
static GArray *parse_lines(const Sources *sources, const char *text, const GArray *read)
{
    g_autoptr(GHashTable) now = lines_by_spelling(read);
    GArray *lines = lines_new();
    g_auto(GStrv) rows = g_strsplit(text, "\n", 0);
    for (char **row = rows; *row; row++) {
        char *tab = strrchr(*row, '\t');
        if (!tab || tab < *row + 3)
            continue;
        *tab = '\0';
        Line line = {sources_keep(sources, *row + 2), g_hash_table_lookup(sources->by_key, tab + 1),
                     .skipped = **row == '-', .by_macros = (*row)[1] == BY_OWN_MACROS};
        const Line *same = g_hash_table_lookup(now, line.spelling);
        if (same && same->guessed && (*row)[1] == BY_DOXYFILE && !sources->doxyfile)
            line.skipped = same->skipped;
        g_array_append_val(lines, line);
    }
    return lines;
}

static bool same_spellings(const GArray *first, const GArray *second)
{
    bool same = first->len == second->len;
    for (unsigned i = 0; same && i < first->len; i++)
        same = g_str_equal(line_at(first, i)->spelling, line_at(second, i)->spelling);
    return same;
}

void recall_source(const Sources *sources, Source *source)
{
    const char *page = source->entry->page;
    g_autofree char *digest = journal_get(sources->journal, JOURNAL_LISTING, page);
    if (g_strcmp0(digest, source->digest ? source->digest : "") != 0)
        return;
    g_autofree char *shown_text = journal_get(sources->journal, JOURNAL_SHOWN, page);
    g_autofree char *read_text = journal_get(sources->journal, JOURNAL_READ, page);
    g_autofree char *deleted = journal_get(sources->journal, JOURNAL_DELETED, page);
    g_autoptr(GArray) shown =
        shown_text && read_text ? parse_lines(sources, shown_text, NULL) : NULL;
    if (!shown || (source->shown && !same_spellings(shown, source->shown)))
        return;
    source->recorded = true;
    source->was_deleted = deleted != NULL;
    if (source->base)
        g_array_unref(source->base);
    source->base = parse_lines(sources, read_text, source->read);
    if (!source->shown)
        source->shown = g_steal_pointer(&shown);
}

void journal_source(const Sources *sources, const Source *source)
{
    if (!source->entry)
        return;
    const char *page = source->entry->page;
    bool deleted = source->presence == SOURCE_DELETED;
    g_autofree char *shown = lines_text(sources, source->wanted);
    g_autofree char *read =
        lines_text(sources, source->presence == SOURCE_OMITTED ? source->base : source->read);
    bool needed = source->base || deleted;
    journal_set(sources->journal, JOURNAL_LISTING, page,
                !needed          ? NULL
                : source->digest ? source->digest
                                 : "");
    journal_set(sources->journal, JOURNAL_SHOWN, page, needed ? shown : NULL);
    journal_set(sources->journal, JOURNAL_READ, page, needed ? read : NULL);
    journal_set(sources->journal, JOURNAL_DELETED, page, deleted ? "yes" : NULL);
}
