#include "sources.h"

#include <string.h>

const char *sources_keep(const Sources *sources, const char *text)
{
    return text ? g_string_chunk_insert_const(sources->strings, text) : NULL;
}

static void source_free(void *data)
{
    Source *source = data;
    GArray *lines[] = {source->read, source->base, source->shown, source->wanted};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        g_clear_pointer(&lines[i], g_array_unref);
    g_free(source->listed);
    g_free(source);
}

Source *sources_add(Sources *sources, const char *key, const char *disk)
{
    g_autofree char *whole = g_canonicalize_filename(key, "/");
    g_autoptr(GString) free_key = g_string_new(whole + 1);
    while (!free_key->len || g_hash_table_contains(sources->by_key, free_key->str))
        g_string_append_printf(free_key, "~%u", sources->all->len);
    Source *source = g_new(Source, 1);
    *source = (Source){sources_keep(sources, free_key->str), .disk = sources_keep(sources, disk)};
    g_ptr_array_add(sources->all, source);
    g_hash_table_insert(sources->by_key, (char *)source->key, source);
    if (disk)
        g_hash_table_insert(sources->by_disk, (char *)source->disk, source);
    return source;
}

/* As in any index, its path has only the base name of its tag file. */
Source *sources_external(Sources *sources, const char *page, const char *url)
{
    const char *sign = strchr(page, '$');
    g_autofree char *name = g_path_get_basename(sign + 1);
    const char *known = g_hash_table_lookup(sources->survey->external_links, name);
    if (known && g_str_equal(strchr(known, '$'), sign))
        page = known;
    g_autofree char *tag_file = g_strndup(page, strcspn(page, "$"));
    g_autofree char *tag = g_path_get_basename(tag_file);
    g_autofree char *key = g_strconcat(tag, sign, NULL);
    Source *source = g_hash_table_lookup(sources->by_key, key);
    if (source)
        return source;
    source = sources_add(sources, key, NULL);
    source->presence = SOURCE_EXTERNAL;
    source->page = sources_keep(sources, page);
    source->url = sources_keep(sources, url);
    return source;
}

const char *source_name(const Source *source)
{
    return source->input ? source->input : source->key;
}

bool source_is_listed(const Sources *sources, const Source *source)
{
    return sources->has_lists && source->entry && source->entry->list;
}

/* Where no page has a list, the project may just have had no includes. */
static bool has_lists(const Sources *sources)
{
    const inclmap_doxyfile *doxyfile = sources->doxyfile;
    bool shown = inclmap_doxyfile_switch(doxyfile, "SHOW_INCLUDE_FILES", doxyfile != NULL);
    return sources->survey->has_lists || inclmap_doxyfile_shows(doxyfile, "includes", shown);
}

/* A later run of Doxygen has undone all that the journal says about includes. */
static void drop_old_journal(const Sources *sources)
{
    g_autofree char *path = g_build_filename(sources->survey->path, JOURNAL_PATH, NULL);
    if (age_of(path, sources->time) == AGE_OLDER)
        for (JournalPart part = JOURNAL_DUE; part <= JOURNAL_DELETED; part++)
            journal_clear(sources->journal, part);
}

bool sources_gather(Sources *sources, char **error)
{
    sources->time = site_time(sources->survey);
    sources->has_lists = has_lists(sources);
    sources->strings = g_string_chunk_new(1 << 16);
    sources->all = g_ptr_array_new_with_free_func(source_free);
    sources->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    sources->by_disk = g_hash_table_new(g_str_hash, g_str_equal);
    sources->by_input = g_hash_table_new(g_str_hash, g_str_equal);
    sources->by_entry = g_hash_table_new(NULL, NULL);
    if (!locate_sources(sources, error))
        return false;
    gather_evidence(sources);
    drop_old_journal(sources);
    return read_sources(sources, error) && check_kinship(sources, error);
}

void sources_clear(Sources *sources)
{
    if (!sources->all)
        return;
    g_hash_table_unref(sources->by_entry);
    g_hash_table_unref(sources->by_input);
    g_hash_table_unref(sources->by_disk);
    g_hash_table_unref(sources->by_key);
    g_ptr_array_unref(sources->all);
    g_string_chunk_free(sources->strings);
}

/* ---- Lines ---- */

GArray *lines_new(void)
{
    return g_array_new(false, false, sizeof(Line));
}

GHashTable *lines_by_spelling(const GArray *lines)
{
    GHashTable *table = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; lines && i < lines->len; i++) {
        Line *line = line_at(lines, i);
        const Line *earlier = g_hash_table_lookup(table, line->spelling);
        if (!earlier || (earlier->skipped && !line->skipped))
            g_hash_table_insert(table, (char *)line->spelling, line);
    }
    return table;
}

char *line_name(const Line *line)
{
    size_t length = strlen(line->spelling);
    size_t mark = length > 1 && strchr("<\"", *line->spelling);
    return g_strndup(line->spelling + mark, length - 2 * mark);
}

void lines_skip_repeats(GArray *lines)
{
    g_autoptr(GHashTable) targets = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < lines->len; i++) {
        Line *line = line_at(lines, i);
        bool is_known = line->target && !line->target->may_be_excluded;
        if (!line->skipped)
            line->skipped = !(is_known ? g_hash_table_add(targets, line->target)
                                       : g_hash_table_add(names, line_name(line)));
    }
}

GArray *lines_taken(const GArray *lines)
{
    GArray *taken = lines_new();
    for (unsigned i = 0; lines && i < lines->len; i++)
        if (!line_at(lines, i)->skipped)
            g_array_append_vals(taken, line_at(lines, i), 1);
    return taken;
}
