#include "survey.h"

#include <string.h>

#include <glib/gstdio.h>

#include "earlier.h"
#include "file-page.h"
#include "include-list.h"
#include "links.h"
#include "svg.h"

GBytes *survey_read(const Survey *survey, const char *name, const char *ending)
{
    g_autofree char *path = g_strconcat(name, ending, NULL);
    return folder_read(survey->folder, path);
}

GBytes *survey_read_own(const Survey *survey, const SiteEntry *entry, inclmap_direction way,
                        const char *ending)
{
    const char *graph = entry->graphs[way];
    if (!graph)
        return NULL;
    return entry->restyled[way] ? earlier_read(survey->folder, graph, ending)
                                : survey_read(survey, graph, ending);
}

const char *entry_top(const SiteEntry *entry)
{
    return strchr(entry->page, '/') ? "../../" : "";
}

/* A map has the very tooltip that Doxygen made, but stock dot garbles its backslashes. */
static void note_tooltip(Survey *survey, SiteEntry *entry, Span area)
{
    if (!entry || !g_hash_table_add(survey->titled, entry) ||
        (entry->tooltip && strchr(entry->tooltip, '\\')))
        return;
    g_autofree char *title = markup_text(markup_attribute(area, "title"));
    if (g_strcmp0(title, entry->label) == 0) /* an overview's */
        return;
    g_free(entry->tooltip);
    entry->tooltip = g_strdup(g_strstrip(title));
}

static void note_link(Survey *survey, Span area)
{
    Span href = markup_attribute(area, "href");
    if (!href.start || (*href.start == '$' && !survey->lacks_tooltips))
        return;
    g_autofree char *link = markup_text(href);
    const char *sign = strchr(link, '$');
    if (sign == link)
        note_tooltip(survey, g_hash_table_lookup(survey->by_link, link + 1), area);
    else if (sign)
        g_hash_table_insert(survey->external_links, g_path_get_basename(sign + 1), g_strdup(link));
}

/* Returns how many areas it has. */
static unsigned note_map(Survey *survey, SiteEntry *entry, Span map)
{
    if (!span_find(map, "</map>"))
        return 0;
    g_autofree char *name = markup_text(markup_attribute(map, "id"));
    if (g_str_has_suffix(name, entry->label ? entry->label : entry->path)) {
        g_free(entry->label);
        entry->label = g_steal_pointer(&name);
    }
    unsigned nodes = 0, edges = 0;
    for (Span line; (line = span_take_line(&map)).start;) {
        if (is_edge_area(line))
            edges++;
        else if (span_starts_with(line, "<area") && nodes++)
            note_link(survey, line);
        else if (span_starts_with(line, "<area"))
            note_tooltip(survey, entry, line);
    }
    survey->edge_areas |= edges > 0;
    survey->most_nodes = MAX(survey->most_nodes, nodes);
    return nodes + edges;
}

static void note_svg(Survey *survey, const SiteEntry *entry, inclmap_direction way)
{
    if (!survey->interactive || (survey->interactive_svg[0] && survey->interactive_svg[1]))
        return;
    g_autoptr(GBytes) bytes = survey_read_own(survey, entry, way, ".svg");
    Span svg = span_of_bytes(bytes);
    char **model = &survey->interactive_svg[svg_size(svg).zoomable];
    if (!*model && svg_is_interactive(svg) && markup_is_whole(svg))
        *model = span_copy(svg);
}

/* Overviews of release 0.1 have no mark, but a root without a brief has its label as tooltip. */
static bool is_overview_map(const SiteEntry *entry, Span map)
{
    g_autofree char *title =
        markup_text(markup_attribute(span_between(map, "<area", "\n"), "title"));
    return g_strcmp0(title, entry->label) == 0 && g_strcmp0(title, entry->tooltip) != 0;
}

static void note_graph(Survey *survey, SiteEntry *entry, inclmap_direction way)
{
    enum { MD5_DIGITS = 32 };
    const char *graph = entry->graphs[way];
    g_autoptr(GBytes) sum = survey_read(survey, graph, ".md5");
    g_autoptr(GBytes) map = survey_read(survey, graph, ".map");
    bool is_marked = span_find(span_of_bytes(sum), RESTYLED_MARK);
    if (sum && !is_marked && is_overview_map(entry, span_of_bytes(map)))
        is_marked = survey->has_unmarked = true;
    g_autoptr(GBytes) kept = is_marked || !sum ? earlier_read(survey->folder, graph, ".map") : NULL;
    entry->restyled[way] = is_marked || kept;
    entry->has_sum[way] =
        sum && strspn(g_bytes_get_data(sum, NULL), "0123456789abcdef") == MD5_DIGITS;
    survey->has_graphs = true;
    survey->has_own_graphs |= !is_marked || kept;
    survey->has_restyled |= entry->restyled[way];
    survey->has_sums |= sum != NULL;
    survey->has_maps |= map != NULL;
    unsigned areas = note_map(survey, entry, span_of_bytes(entry->restyled[way] ? kept : map));
    entry->shows_map[way] =
        areas && (entry->areas[way] == areas || g_strcmp0(survey->format, "svg") == 0);
    note_svg(survey, entry, way);
}

static void note_section(Survey *survey, SiteEntry *entry, inclmap_direction way,
                         const Section *section)
{
    if (!survey->opening[0]) {
        survey->opening[0] = span_copy((Span){section->whole.start, section->heading.start});
        survey->opening[1] = span_copy((Span){section->heading.end, section->figure.start});
    }
    if (!survey->headings[way] && entry->name) {
        survey->headings[way] = span_copy(section->heading);
        if (way == INCLMAP_INCLUDES)
            survey->heading_name = g_strdup(entry->name);
    }
    entry->has_section[way] = true;
    if (!section->picture.start)
        return;
    g_autofree char *format = NULL;
    if (!(entry->graphs[way] = section_graph(section, entry, &format))) {
        if (!entry->fault)
            entry->fault = g_strdup("it shows a picture that is not its own include graph");
        return;
    }
    if (!survey->format) {
        survey->format = g_strdup(format);
        survey->picture = span_copy(section->picture);
    }
    survey->links_open_window |= span_find(section->figure, "target=\"_blank\"") != NULL;
    for (Span rest = section->figure, line; (line = span_take_line(&rest)).start;)
        entry->areas[way] += span_starts_with(line, "<area");
}

static void read_page(Survey *survey, SiteEntry *entry)
{
    g_autofree char *ending =
        g_strconcat(entry->has_page ? "" : "_source", survey->extension, NULL);
    g_autoptr(GBytes) bytes = survey_read(survey, entry->page, ending);
    Span text = span_of_bytes(bytes);
    entry->label = path_in_markup(span_between(text, "<title>", "</title>"), entry->path);
    entry->name =
        path_in_markup(span_between(text, "<div class=\"title\">", "</div>"), entry->path);
    FilePage page;
    if (entry->has_page && !bytes)
        entry->fault = g_strdup("it cannot be read; run Doxygen again");
    if (!entry->has_page || !bytes || !file_page_parse(&page, text, entry, &entry->fault))
        return;
    entry->list = include_list_parse(page.list, survey->strings);
    survey->has_lists |= entry->list->len > 0;
    survey->links_open_window |= span_find(page.list, "target=\"_blank\"") != NULL;
    g_autofree char *brief = markup_text(page.brief);
    entry->tooltip = inclmap_doxygen_tooltip(brief);
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++)
        if (page.sections[way].whole.start)
            note_section(survey, entry, way, &page.sections[way]);
}

/* HTML_FILE_EXTENSION can be anything. Of several lists, that of the latest run counts. */
static char *find_extension(const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    char *extension = NULL;
    time_t latest = 0;
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (!g_regex_match_simple("^files\\.(?!js$)[[:alnum:]]+$", name, G_REGEX_RAW, 0))
            continue;
        const char *ending = name + strlen("files");
        g_autofree char *list = g_build_filename(path, name, NULL);
        g_autofree char *index = g_strconcat(path, "/index", ending, NULL);
        GStatBuf status;
        if (g_stat(list, &status) != 0 || !g_file_test(index, G_FILE_TEST_EXISTS) ||
            (extension && (status.st_mtime < latest ||
                           (status.st_mtime == latest && strcmp(ending, extension) > 0))))
            continue;
        g_free(extension);
        extension = g_strdup(ending);
        latest = status.st_mtime;
    }
    return extension;
}

static char *find_version(Span text)
{
    g_autoptr(GRegex) regex = g_regex_new("Doxygen ([0-9]+(\\.[0-9]+)+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match_full(regex, text.start, text.end - text.start, 0, 0, &match, NULL);
    return g_match_info_matches(match) ? g_match_info_fetch(match, 1) : NULL;
}

static bool has_file(const Survey *survey, const char *name)
{
    g_autoptr(GBytes) bytes = folder_read(survey->folder, name);
    return bytes != NULL;
}

static unsigned release_of(const char *version)
{
    g_auto(GStrv) parts = g_strsplit(version ? version : "1.9.4", ".", 0);
    guint64 numbers[3] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers) && parts[i]; i++)
        g_ascii_string_to_unsigned(parts[i], 10, 0, 999, &numbers[i], NULL);
    return (unsigned)INCLMAP_RELEASE(numbers[0], numbers[1], numbers[2]);
}

static void read_entries(Survey *survey)
{
    for (unsigned i = 0; i < survey->entries->len; i++) {
        SiteEntry *entry = survey->entries->pdata[i];
        g_hash_table_insert(survey->by_link, g_strconcat(entry->page, survey->extension, NULL),
                            entry);
        g_hash_table_insert(survey->by_link,
                            g_strconcat(entry->page, "_source", survey->extension, NULL), entry);
        read_page(survey, entry);
        survey->lacks_tooltips |=
            entry->tooltip && *entry->tooltip && !entry->graphs[0] && !entry->graphs[1];
    }
    for (unsigned i = 0; i < survey->entries->len; i++) {
        SiteEntry *entry = survey->entries->pdata[i];
        for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++)
            if (entry->graphs[way])
                note_graph(survey, entry, way);
    }
    for (unsigned i = 0; survey->has_unmarked && i < survey->entries->len; i++) {
        SiteEntry *entry = survey->entries->pdata[i];
        for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++)
            entry->restyled[way] = entry->graphs[way];
    }
}

static bool read_site(Survey *survey, char **error)
{
    g_autoptr(GBytes) list = NULL;
    if (!(survey->extension = find_extension(survey->path)) ||
        !(list = survey_read(survey, "files", survey->extension)))
        return fail(error, "%s: not a Doxygen site with pages for files: it has no files.html",
                    survey->path);
    g_autofree char *cause = NULL;
    survey->entries = file_list_parse(span_of_bytes(list), survey->extension, &cause);
    if (!survey->entries || !survey->entries->len)
        return fail(error, "%s/files%s: %s", survey->path, survey->extension,
                    cause ? cause : "not a list of files as Doxygen writes it");
    survey->version = find_version(span_of_bytes(list));
    survey->release = release_of(survey->version);
    survey->small_interactive = has_file(survey, "svg.min.js");
    survey->interactive = survey->small_interactive || has_file(survey, "svgpan.js");
    read_entries(survey);
    return true;
}

Survey *survey_new(Folder *folder, const char *path, char **error)
{
    g_autoptr(Survey) survey = g_new0(Survey, 1);
    survey->folder = folder;
    survey->path = path;
    survey->strings = g_string_chunk_new(1 << 16);
    survey->by_link = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    survey->titled = g_hash_table_new(NULL, NULL);
    survey->external_links = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return read_site(survey, error) ? g_steal_pointer(&survey) : NULL;
}

void survey_free(Survey *survey)
{
    char *strings[] = {survey->extension,          survey->version,           survey->format,
                       survey->headings[0],        survey->headings[1],       survey->heading_name,
                       survey->opening[0],         survey->opening[1],        survey->picture,
                       survey->interactive_svg[0], survey->interactive_svg[1]};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        g_free(strings[i]);
    g_clear_pointer(&survey->entries, g_ptr_array_unref);
    g_hash_table_unref(survey->external_links);
    g_hash_table_unref(survey->titled);
    g_hash_table_unref(survey->by_link);
    g_string_chunk_free(survey->strings);
    g_free(survey);
}
