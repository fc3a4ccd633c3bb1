/* Carrying the changes in a source over into what the site shows for it. */
#include <string.h>

#include "sources.h"

typedef enum { LINE_ABSENT, LINE_SKIPPED, LINE_TAKEN } State;

typedef struct {
    Sources *sources;
    /* From the condition of a guessed line to the State that Doxygen gave lines under it. */
    GHashTable *verdicts;
    /* The set of sources that read a changed header whose old text is lost. */
    GHashTable *unsettled;
} Merger;

/* One source's lines, by their spellings. */
typedef struct {
    const Merger *merger;
    Source *source;
    GHashTable *read, *base, *shown;
} Merge;

static Merge merge_start(const Merger *merger, Source *source)
{
    return (Merge){merger, source, lines_by_spelling(source->read), lines_by_spelling(source->base),
                   lines_by_spelling(source->shown)};
}

static void merge_clear(Merge *merge)
{
    g_hash_table_unref(merge->read);
    g_hash_table_unref(merge->base);
    g_hash_table_unref(merge->shown);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Merge, merge_clear)

static State state_in(GHashTable *lines, const char *spelling)
{
    const Line *line = g_hash_table_lookup(lines, spelling);
    return !line ? LINE_ABSENT : line->skipped ? LINE_SKIPPED : LINE_TAKEN;
}

static bool reads_differently(const Merge *merge, const char *spelling)
{
    return !merge->source->base ||
           state_in(merge->base, spelling) != state_in(merge->read, spelling);
}

/* A listing lacks the comments, and with them \cond. So it cannot vouch for a touched file. */
static bool may_have_changed(const Merge *merge)
{
    const Source *source = merge->source;
    return (source->likeness > LISTING_SAME && !source->recorded) ||
           (source->age == AGE_NEWER && merge->merger->sources->doxyfile);
}

/* Whether a change explains why the site and @line disagree. */
static bool is_explained(const Merge *merge, const Line *line)
{
    if (reads_differently(merge, line->spelling))
        return merge->source->base || merge->source->age == AGE_NEWER || !line->guessed;
    if (line->guessed)
        return false;
    return line->by_macros ? g_hash_table_contains(merge->merger->unsettled, merge->source)
                           : may_have_changed(merge);
}

static void doubt(const Merge *merge, Line *line)
{
    const Sources *sources = merge->merger->sources;
    g_autofree char *cause = g_strdup_printf(
        "only Doxygen%s can tell whether it takes %s",
        sources->doxyfile || line->import ? "" : ", or --doxyfile,", line->spelling);
    line->doubted = true;
    if (!merge->source->doubt)
        merge->source->doubt = sources_keep(sources, cause);
}

/* A filter that we do not know of may be the cause, or an edit while Doxygen ran. */
static void note_unexplained(const Merge *merge)
{
    Sources *sources = merge->merger->sources;
    if (!sources->belied && merge->source->likeness == LISTING_NONE)
        sources->belied = merge->source;
}

/* What a header used to define is hardly in PREDEFINED as well. */
static bool lost_its_macro(const Merge *merge, const Line *line)
{
    const Line *old = g_hash_table_lookup(merge->base, line->spelling);
    return old && old->by_macros && !old->guessed &&
           (!old->condition || g_strcmp0(old->condition, line->condition) == 0);
}

static bool is_wanted(const Merge *merge, Line *line)
{
    bool on_site = g_hash_table_contains(merge->shown, line->spelling);
    State verdict =
        line->guessed && line->condition
            ? GPOINTER_TO_UINT(g_hash_table_lookup(merge->merger->verdicts, line->condition))
            : LINE_ABSENT;
    bool taken = verdict ? verdict == LINE_TAKEN : !line->skipped;
    if (taken == on_site)
        return on_site;
    if (!is_explained(merge, line)) {
        if (!line->guessed && !line->by_macros)
            note_unexplained(merge);
        return on_site;
    }
    if (!line->guessed || verdict || lost_its_macro(merge, line))
        return taken;
    doubt(merge, line);
    return on_site;
}

/* The site's link stands unless a file has come or gone. @now may be NULL. */
static Line retargeted(Line line, const Line *now)
{
    Source *fresh = now ? now->target : NULL;
    bool gone = line.target && line.target->presence == SOURCE_DELETED;
    if ((gone || (fresh && (fresh->is_new || fresh->was_deleted))) && fresh != line.target) {
        line.target = fresh;
        line.markup = NULL;
    }
    return line;
}

static void append_line(GArray *lines, Line line)
{
    line.skipped = line.doubted = false;
    g_array_append_val(lines, line);
}

/* Append the site's line at @position, and those after it, as long as the source never had them. */
static void append_unread(const Merge *merge, GArray *wanted, unsigned position)
{
    const GArray *shown = merge->source->shown;
    for (; position < shown->len; position++) {
        const Line *line = line_at(shown, position);
        if (g_hash_table_contains(merge->read, line->spelling))
            return;
        if (reads_differently(merge, line->spelling) || may_have_changed(merge))
            continue;
        note_unexplained(merge);
        append_line(wanted, retargeted(*line, NULL));
    }
}

static bool is_reordered(const Source *source)
{
    bool same = source->base && source->base->len == source->read->len;
    for (unsigned i = 0; same && i < source->read->len; i++)
        same = g_str_equal(line_at(source->base, i)->spelling, line_at(source->read, i)->spelling);
    return !same;
}

static bool has_same_members(const Merge *merge, const GArray *lines)
{
    bool same = lines->len == merge->source->shown->len;
    for (unsigned i = 0; same && i < lines->len; i++)
        same = g_hash_table_contains(merge->shown, line_at(lines, i)->spelling);
    return same;
}

static GArray *as_shown(const Merge *merge)
{
    GArray *wanted = lines_new();
    for (unsigned i = 0; i < merge->source->shown->len; i++) {
        const Line *line = line_at(merge->source->shown, i);
        append_line(wanted, retargeted(*line, g_hash_table_lookup(merge->read, line->spelling)));
    }
    return wanted;
}

/* Doxygen lists a module's imports last, in an order of its own. */
static bool is_module_import(const Line *line)
{
    return line->markup && strstr(line->markup, ";</code>") && line->import &&
           !strstr(line->markup, "&gt;</code>") && !strstr(line->markup, "&quot;</code>");
}

static GArray *merged(const Merge *merge)
{
    const Source *source = merge->source;
    g_autoptr(GArray) lines = lines_new();
    append_unread(merge, lines, 0);
    for (unsigned i = 0; i < source->read->len; i++) {
        Line *line = line_at(source->read, i);
        if (g_hash_table_lookup(merge->read, line->spelling) != line)
            continue;
        const Line *shown = g_hash_table_lookup(merge->shown, line->spelling);
        if (is_wanted(merge, line) && !(shown && is_module_import(shown)))
            append_line(lines, shown ? retargeted(*shown, line) : *line);
        if (shown)
            append_unread(merge, lines, (unsigned)(shown - line_at(source->shown, 0)) + 1);
    }
    for (unsigned i = 0; i < source->shown->len; i++) {
        const Line *shown = line_at(source->shown, i);
        if (is_module_import(shown) && g_hash_table_contains(merge->read, shown->spelling))
            append_line(lines, *shown);
    }
    lines_skip_repeats(lines);
    return has_same_members(merge, lines) && !is_reordered(source) ? as_shown(merge)
                                                                   : lines_taken(lines);
}

/* The site's row for @line, if that is as good: a list may not spell a target, or lack it. */
static const Line *row_for(const Merge *merge, GHashTable *by_target, const Line *line)
{
    g_autofree char *name = line_name(line);
    g_autofree char *angled = g_strdup_printf("<%s>", name);
    const Line *row = g_hash_table_lookup(merge->shown, line->spelling);
    const Line *alike = line->target ? g_hash_table_lookup(by_target, line->target)
                                     : g_hash_table_lookup(merge->shown, angled);
    /* The XML spells any import like a system header. */
    if (!row && alike && (alike->import || g_str_equal(name, line->spelling)))
        row = alike;
    if (!row && merge->merger->sources->from_xml)
        row = g_hash_table_lookup(merge->shown, name);
    if (!row || row->target == line->target)
        return row;
    bool is_elsewhere =
        !line->target && (row->target->url || row->target->presence == SOURCE_OMITTED);
    return is_elsewhere ? row : NULL;
}

static GArray *as_given(const Merge *merge)
{
    const GArray *shown = merge->source->shown;
    g_autoptr(GHashTable) by_target = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < shown->len; i++)
        g_hash_table_insert(by_target, line_at(shown, i)->target, line_at(shown, i));
    GArray *wanted = lines_taken(merge->source->read);
    for (unsigned i = 0; i < wanted->len; i++) {
        Line *line = line_at(wanted, i);
        const Line *row = row_for(merge, by_target, line);
        g_autofree char *quoted = g_strdup_printf("\"%s\"", line->spelling);
        if (row)
            *line = *row;
        else if (!strchr("<\"", *line->spelling) && !line->import)
            line->spelling = sources_keep(merge->merger->sources, quoted);
    }
    return wanted;
}

/* Keep what the site shows for a file that we cannot read as Doxygen does, for the @cause. */
static GArray *as_unreadable(const Merge *merge, const char *cause)
{
    const inclmap_doxyfile *doxyfile = merge->merger->sources->doxyfile;
    Source *source = merge->source;
    bool is_listed_otherwise =
        source->listed && !inclmap_doxyfile_switch(doxyfile, "FILTER_SOURCE_FILES", false);
    if (source->likeness != LISTING_SAME && (source->age == AGE_NEWER || is_listed_otherwise) &&
        !source->hidden)
        source->doubt = cause;
    source->blind = false;
    return as_shown(merge);
}

static GArray *find_wanted(const Merge *merge)
{
    const Sources *sources = merge->merger->sources;
    const Source *source = merge->source;
    if (source->presence == SOURCE_DELETED)
        return lines_new();
    if (!source->read)
        return as_shown(merge);
    if (sources->as_given)
        return as_given(merge);
    if (!inclmap_doxyfile_preprocesses(sources->doxyfile, source->disk))
        return as_unreadable(merge,
                             source->shown->len ? "only Doxygen can read its language" : NULL);
    if (inclmap_doxyfile_filters(sources->doxyfile, source->disk))
        return as_unreadable(merge, "only Doxygen can run it through its filter");
    return merged(merge);
}

/* A guessed line that has not changed shows what Doxygen made of its condition. */
static void learn_verdicts(const Merger *merger, Source *source)
{
    if (!source->read || !source_is_listed(merger->sources, source))
        return;
    g_auto(Merge) merge = merge_start(merger, source);
    for (unsigned i = 0; i < source->read->len; i++) {
        const Line *line = line_at(source->read, i);
        if (!line->guessed || !line->condition || line->import ||
            g_hash_table_lookup(merge.read, line->spelling) != line)
            continue;
        bool on_site = g_hash_table_contains(merge.shown, line->spelling);
        bool known = g_hash_table_contains(merger->verdicts, line->condition);
        if (!reads_differently(&merge, line->spelling) ? on_site || !known
                                                       : on_site && !known && !source->base)
            g_hash_table_insert(merger->verdicts, (char *)line->condition,
                                GUINT_TO_POINTER(on_site ? LINE_TAKEN : LINE_SKIPPED));
    }
}

static void find_unsettled(const Merger *merger)
{
    const GPtrArray *all = merger->sources->all;
    g_autoptr(GHashTable) includers =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    for (unsigned i = 0; i < all->len; i++) {
        Source *source = all->pdata[i];
        if (source->age == AGE_NEWER && source->likeness == LISTING_NONE)
            g_ptr_array_add(queue, source);
        for (unsigned j = 0; source->read && j < source->read->len; j++) {
            Source *target = line_at(source->read, j)->target;
            if (!g_hash_table_contains(includers, target))
                g_hash_table_insert(includers, target, g_ptr_array_new());
            g_ptr_array_add(g_hash_table_lookup(includers, target), source);
        }
    }
    for (unsigned i = 0; i < queue->len; i++) {
        const GPtrArray *above = g_hash_table_lookup(includers, queue->pdata[i]);
        for (unsigned j = 0; above && j < above->len; j++)
            if (g_hash_table_add(merger->unsettled, above->pdata[j]))
                g_ptr_array_add(queue, above->pdata[j]);
    }
}

void sources_merge(Sources *sources)
{
    g_autoptr(GHashTable) verdicts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) unsettled = g_hash_table_new(NULL, NULL);
    Merger merger = {sources, verdicts, unsettled};
    if (sources->doxyfile)
        find_unsettled(&merger);
    for (unsigned i = 0; i < sources->all->len; i++)
        learn_verdicts(&merger, sources->all->pdata[i]);
    for (unsigned i = 0; i < sources->all->len; i++) {
        g_auto(Merge) merge = merge_start(&merger, sources->all->pdata[i]);
        merge.source->wanted = find_wanted(&merge);
    }
}
