/* Each source's includes: as it is now, as it was when Doxygen ran, and as the site shows them. */
#include <string.h>

#include "include-list.h"
#include "sources.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_preprocessor, inclmap_preprocessor_free)

typedef enum { THEN, NOW } Time;

/* -I and -D stand for INCLUDE_PATH and PREDEFINED. */
static void apply_flags(inclmap_preprocessor *preprocessor, const GPtrArray *flags)
{
    for (unsigned i = 0; i + 1 < flags->len; i += 2)
        if (g_str_equal(flags->pdata[i], "-I"))
            inclmap_preprocessor_search(preprocessor, flags->pdata[i + 1]);
        else if (g_str_equal(flags->pdata[i], "-D"))
            inclmap_preprocessor_define(preprocessor, flags->pdata[i + 1]);
}

/* What to read for @source instead of the disk, or NULL. */
static const char *text_at(const Source *source, Time time)
{
    return source->listed && (time == THEN || source->presence != SOURCE_GIVEN) ? source->listed
                                                                                : NULL;
}

/* Without a Doxyfile, a file with no page may be excluded, and must not hide a namesake. */
static inclmap_preprocessor *preprocessor_at(const Sources *sources, Time time)
{
    inclmap_preprocessor *preprocessor =
        inclmap_preprocessor_new(sources->doxyfile, sources->survey->release);
    apply_flags(preprocessor, sources->settings->compiler_flags);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < sources->all->len; i++) {
        const Source *source = sources->all->pdata[i];
        if (!source->disk || (time == THEN ? source->is_new : source->presence == SOURCE_DELETED))
            continue;
        bool first = g_hash_table_add(names, strrchr(source->disk, '/'));
        if (first || !source->may_be_excluded)
            inclmap_preprocessor_add(preprocessor, source->disk, text_at(source, time));
    }
    return preprocessor;
}

/* An index of what Doxygen would find, with each file under its absolute path. */
static bool preprocess(const Sources *sources, inclmap_preprocessor *preprocessor,
                       inclmap_index *index, char **error)
{
    if (!inclmap_preprocessor_run(preprocessor, index, error))
        return false;
    for (unsigned i = 0; i < sources->survey->entries->len; i++) {
        const Source *source = sources->all->pdata[i];
        if (source->presence != SOURCE_DELETED &&
            !inclmap_index_set(index, source->disk, "page", source->entry->page, error))
            return false;
    }
    return !sources->doxyfile || inclmap_index_use_doxyfile(index, sources->doxyfile,
                                                            sources->inputs->options, NULL, error);
}

static Source *target_of(Sources *sources, inclmap_index *index, const inclmap_include *include)
{
    const char *path =
        inclmap_include_kind(include) == INCLMAP_FILE ? inclmap_include_target(include) : NULL;
    if (!path)
        return NULL;
    Source *source = g_hash_table_lookup(
        index == sources->inputs->index ? sources->by_input : sources->by_disk, path);
    const char *url = source || !strchr(path, '$') ? NULL : inclmap_index_get(index, path, "url");
    return url ? sources_external(sources, path, url) : source;
}

static GArray *lines_of(Sources *sources, inclmap_index *index, const char *path)
{
    GArray *lines = lines_new();
    const inclmap_include *include;
    for (size_t i = 0; (include = inclmap_index_include(index, path, INCLMAP_INCLUDES, i)); i++) {
        g_autofree char *spelling = inclmap_include_spelling(include);
        Line line = {sources_keep(sources, spelling),
                     target_of(sources, index, include),
                     .condition = sources_keep(sources, inclmap_include_condition(include)),
                     .import = inclmap_include_is(include, INCLMAP_IMPORTED),
                     .skipped = inclmap_include_is(include, INCLMAP_UNDRAWN) ||
                                inclmap_include_is(include, INCLMAP_FORCED),
                     .by_macros = inclmap_include_is(include, INCLMAP_HELD),
                     .guessed = inclmap_include_is(include, INCLMAP_UNDECIDED)};
        g_array_append_val(lines, line);
    }
    lines_skip_repeats(lines);
    return lines;
}

/* What Doxygen does with a file that has no entry, given the @link that it would get now. */
static void place_pageless(const Sources *sources, Source *source, const char *link)
{
    bool unchanged = !sources->as_given && source->age == AGE_OLDER && g_str_equal(link, "page");
    source->is_new = (g_str_equal(link, "page") || g_str_equal(link, "source")) && !unchanged &&
                     !source->may_be_excluded;
    source->hidden =
        !source->is_new && inclmap_doxyfile_switch(sources->doxyfile, "HIDE_UNDOC_RELATIONS", true);
}

static void take_readings(Sources *sources, inclmap_index *index)
{
    for (unsigned i = 0; i < sources->all->len; i++) {
        Source *source = sources->all->pdata[i];
        const char *path = sources->as_given ? source->input : source->disk;
        if (source->presence != SOURCE_GIVEN || !path || !inclmap_index_find(index, path))
            continue;
        source->read = lines_of(sources, index, path);
        if (sources->as_given && sources->inputs->is_doubtful && !source->read->len)
            g_clear_pointer(&source->read, g_array_unref);
        if (source->entry)
            continue;
        const char *label = inclmap_index_get(index, path, "label");
        source->label = sources_keep(sources, label ? label : source->input);
        place_pageless(sources, source, inclmap_index_get(index, path, "link"));
    }
}

static bool needs_past(const Sources *sources)
{
    bool needed = sources->as_given;
    for (unsigned i = 0; !needed && i < sources->all->len; i++) {
        const Source *source = sources->all->pdata[i];
        needed = (source->listed && source->presence == SOURCE_GIVEN) || source->is_new ||
                 source->presence == SOURCE_DELETED;
    }
    return needed;
}

/* ---- What the site shows ---- */

static Source *external_of(Sources *sources, const SiteEntry *entry, const char *link)
{
    g_autofree char *name = g_path_get_basename(link);
    const char *known = g_hash_table_lookup(sources->survey->external_links, name);
    g_autofree char *page = known ? g_strdup(known) : g_strconcat("tags$", name, NULL);
    const char *top = entry_top(entry);
    return sources_external(sources, page, link + (g_str_has_prefix(link, top) ? strlen(top) : 0));
}

static Source *linked_source(Sources *sources, const SiteEntry *entry, const ListRow *row)
{
    if (!row->link)
        return NULL;
    if (row->external)
        return external_of(sources, entry, row->link);
    const char *top = entry_top(entry);
    const char *link = row->link + (g_str_has_prefix(row->link, top) ? strlen(top) : 0);
    return g_hash_table_lookup(sources->by_entry,
                               g_hash_table_lookup(sources->survey->by_link, link));
}

typedef struct {
    Sources *sources;
    inclmap_preprocessor *then;
    GHashTable *learnt; /* from a spelling to the Source that only the site knows it to mean */
} Finder;

static Source *find(const Finder *finder, const Source *source, const Line *line)
{
    g_autofree char *name = line_name(line);
    const char *disk = inclmap_preprocessor_find(finder->then, source->disk, name);
    return disk ? g_hash_table_lookup(finder->sources->by_disk, disk) : NULL;
}

/* A list links to each file that has a page, so a row without a link leads to no such file. */
static GArray *lines_in_list(const Finder *finder, const Source *source)
{
    Sources *sources = finder->sources;
    g_autoptr(GHashTable) read = lines_by_spelling(source->read);
    GArray *lines = lines_new();
    for (unsigned i = 0; i < source->entry->list->len; i++) {
        const ListRow *row = &g_array_index(source->entry->list, ListRow, i);
        Line line = {row->spelling, linked_source(sources, source->entry, row), row->markup,
                     .import = row->import};
        const Line *now = g_hash_table_lookup(read, row->spelling);
        Source *found =
            now && (sources->as_given || row->import) ? now->target : find(finder, source, &line);
        if (line.target && line.target != found)
            g_hash_table_insert(finder->learnt, (char *)row->spelling, line.target);
        if (!line.target && found && !found->is_new && found->presence != SOURCE_EXTERNAL &&
            (row->link || !found->entry || !found->entry->has_page))
            line.target = found;
        g_array_append_val(lines, line);
    }
    return lines;
}

static void apply_learnt(const Finder *finder, GArray *lines)
{
    for (unsigned i = 0; lines && i < lines->len; i++) {
        Line *line = line_at(lines, i);
        if (!line->target)
            line->target = g_hash_table_lookup(finder->learnt, line->spelling);
    }
}

/* The graphs show what a file without a list included, but cannot be read back. */
static void guess_shown(const Sources *sources, Source *source)
{
    source->shown = lines_taken(source->is_new ? NULL : source->base ? source->base : source->read);
    if (source->presence != SOURCE_GIVEN || source->is_new || source->hidden)
        return;
    if (sources->as_given)
        source->blind = !source->base || (!source->entry && sources->from_xml);
    else
        source->blind =
            source->age != AGE_OLDER &&
            (source->likeness != LISTING_SAME || (sources->doxyfile && source->age == AGE_NEWER));
}

static void take_past(const Finder *finder, inclmap_index *then)
{
    Sources *sources = finder->sources;
    for (unsigned i = 0; i < sources->all->len; i++) {
        Source *source = sources->all->pdata[i];
        if (source->disk && (source->likeness != LISTING_NONE || source->age == AGE_OLDER ||
                             (source->presence == SOURCE_OMITTED && source->entry)))
            source->base = lines_of(sources, then, source->disk);
        if (source->entry && source_is_listed(sources, source))
            source->shown = lines_in_list(finder, source);
    }
    for (unsigned i = 0; i < sources->all->len; i++) {
        Source *source = sources->all->pdata[i];
        if (!sources->doxyfile) {
            apply_learnt(finder, source->read);
            apply_learnt(finder, source->base);
        }
        if (source->entry)
            recall_source(sources, source);
        if (!source->shown)
            guess_shown(sources, source);
    }
}

bool read_sources(Sources *sources, char **error)
{
    g_autoptr(Project) past = project_new();
    g_autoptr(Project) present = project_new();
    g_autoptr(inclmap_preprocessor) now = sources->as_given ? NULL : preprocessor_at(sources, NOW);
    if (now && !preprocess(sources, now, present->index, error))
        return false;
    take_readings(sources, now ? present->index : sources->inputs->index);

    bool differs = needs_past(sources);
    g_autoptr(inclmap_preprocessor) then = differs ? preprocessor_at(sources, THEN) : NULL;
    if (then && !preprocess(sources, then, past->index, error))
        return false;
    g_autoptr(GHashTable) learnt = g_hash_table_new(g_str_hash, g_str_equal);
    take_past(&(Finder){sources, then ? then : now, learnt}, (then ? past : present)->index);
    return true;
}
