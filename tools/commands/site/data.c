/* The files in data/. scripts/data.js loads them, and describes their fields. */
#include <string.h>

#include "html.h"
#include "json.h"
#include "tables.h"

/* End the array before, if any, and begin the array @name. */
static GString *field(GString *json, const char *name)
{
    g_string_append_printf(json, "%s\n\"%s\":[", json->len > 1 ? "]," : "", name);
    return json;
}

static GString *finish(GString *json)
{
    return g_string_append(json, json->len > 1 ? "]}" : "}");
}

static GString *describe_paths(const Site *site)
{
    const Model *model = site->model;
    SiteFolder *const *folders = (SiteFolder *const *)site->folders->pdata;
    GString *json = field(g_string_new("{"), "files");
    for (unsigned i = 0; i < model->file_count; i++)
        json_add_string(json, model_node(model, i)->name);
    field(json, "filePages");
    for (unsigned i = 0; i < model->file_count; i++)
        json_add_string(json, model_node(model, i)->id);
    field(json, "folders");
    for (unsigned i = 1; i < site->folders->len; i++)
        json_add_string(json, folders[i]->path);
    field(json, "folderPages");
    for (unsigned i = 1; i < site->folders->len; i++)
        json_add_string(json, folders[i]->id);
    field(json, "joinedFolders");
    for (unsigned i = 1; i < site->folders->len; i++) {
        const char *joined = inclmap_index_joined_folder(model->index, folders[i]->path);
        if (!joined || g_str_equal(joined, folders[i]->path))
            continue;
        json_add_string(g_string_append_c(json_next(json), '['), folders[i]->path);
        json_add_string(json, joined);
        g_string_append_c(json, ']');
    }
    return finish(json);
}

static void add_nodes(GString *json, const Model *model)
{
    field(json, "others");
    for (unsigned i = model->file_count; i < model->nodes->len; i++)
        json_add_string(json, model_node(model, i)->name);
    field(json, "kinds");
    for (unsigned i = model->file_count; i < model->nodes->len; i++)
        json_add_string(json, kind_words[model_node(model, i)->kind]);
    field(json, "totals");
    for (unsigned i = 0; i < WAYS * model->file_count; i++)
        json_add_number(json, (long long)model_node(model, i / WAYS)->all[i % WAYS]);
    field(json, "lineCounts");
    const unsigned *first = model->first[INCLMAP_INCLUDES];
    for (unsigned i = 0; i < model->nodes->len; i++)
        json_add_number(json, first[i + 1] - first[i]);
}

static void add_lines_with(GString *json, const Model *model, inclmap_trait trait)
{
    for (unsigned i = 0; i < model->lines->len; i++)
        if (inclmap_include_is(model_line(model, i)->include, trait))
            json_add_number(json, i);
}

static void add_lines(GString *json, const Model *model)
{
    field(json, "targets");
    for (unsigned i = 0; i < model->lines->len; i++)
        json_add_number(json, model_line(model, i)->ends[INCLMAP_INCLUDES]);
    field(json, "numbers");
    for (unsigned i = 0; i < model->lines->len; i++)
        json_add_number(json, inclmap_include_line(model_line(model, i)->include));
    field(json, "notes");
    for (unsigned i = 0; i < model->lines->len; i++)
        json_add_number(json, model_line(model, i)->note);
    field(json, "noteTexts");
    for (unsigned i = 0; i < model->notes->len; i++)
        json_add_string(json, g_array_index(model->notes, Note, i).text);
    field(json, "conditional");
    for (unsigned i = 0; i < model->notes->len; i++)
        json_add_number(json, g_array_index(model->notes, Note, i).conditional);
    add_lines_with(field(json, "rare"), model, INCLMAP_RARE);
    add_lines_with(field(json, "undrawn"), model, INCLMAP_UNDRAWN);
}

static void add_units(GString *json, const Model *model)
{
    field(json, "unitRoots");
    for (unsigned i = 0; i < model->units->len; i++)
        json_add_number(json, g_array_index(model->units, Unit, i).root);
    field(json, "built");
    json_add_number(json, (long long)inclmap_index_unit_count(model->index));
    field(json, "unitSets");
    for (unsigned i = 0; i < model->units->len; i++)
        json_add_number(json, g_array_index(model->units, Unit, i).exceptions);
    field(json, "exceptions");
    for (unsigned i = 0; i < model->exceptions->len; i++) {
        size_t size;
        const unsigned *lines = g_bytes_get_data(model->exceptions->pdata[i], &size);
        g_string_append_c(json_next(json), '[');
        for (size_t j = 0; j < size / sizeof *lines; j++)
            json_add_number(json, lines[j] - (j ? lines[j - 1] : 0));
        g_string_append_c(json, ']');
    }
}

/* Most files' URLs differ only in the path, and so share one pattern. */
static void add_sources(GString *json, const Site *site)
{
    g_autoptr(GPtrArray) patterns = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    field(json, "sources");
    for (unsigned file = 0; file < site->model->file_count; file++) {
        g_autofree char *url = source_url(site, file);
        g_autoptr(GString) pattern = g_string_new(url);
        g_string_replace(pattern, model_node(site->model, file)->name, "{path}", 1);
        if (url && !strchr(url, '#'))
            g_string_append(pattern, site->line_fragment);
        if (!g_hash_table_contains(numbers, pattern->str)) {
            g_ptr_array_add(patterns, g_strdup(pattern->str));
            g_hash_table_insert(numbers, patterns->pdata[patterns->len - 1],
                                GUINT_TO_POINTER(patterns->len - 1));
        }
        json_add_number(json, GPOINTER_TO_UINT(g_hash_table_lookup(numbers, pattern->str)));
    }
    field(json, "sourceUrls");
    for (unsigned i = 0; i < patterns->len; i++)
        json_add_string(json, patterns->pdata[i]);
}

static GString *describe_graph(const Site *site)
{
    GString *json = g_string_new("{");
    add_nodes(json, site->model);
    add_lines(json, site->model);
    add_units(json, site->model);
    add_sources(json, site);
    return finish(json);
}

static GString *describe_tables(const Site *site)
{
    GString *json = g_string_new("{");
    for (unsigned i = 0; i < site->tables->len; i++) {
        const Table *table = site->tables->pdata[i];
        field(json, table->id);
        for (unsigned row = 0; row < table->rows->len; row++) {
            g_string_append_c(json_next(json), '[');
            for (unsigned column = 0; column < table_width(table); column++)
                json_add_number(json, g_array_index(table->rows, Row, row).cells[column]);
            g_string_append_c(json, ']');
        }
    }
    return finish(json);
}

static bool write_part(Site *site, const char *name, const Digest *version, const char *json,
                       char **error)
{
    g_autofree char *path = g_strdup_printf("data/%s.js", name);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "/* " FOLDER_MARK " */\ninclmapData(\"%s\", \"%.12s\", ", name,
                    version->hex);
    return site_store(site, path, g_string_append(g_string_append(text, json), ");\n"), error);
}

/* The parts refer to each other by number, so they share a version. It is announced last. */
bool write_data(Site *site, char **error)
{
    g_autoptr(GString) paths = describe_paths(site), graph = describe_graph(site),
                       tables = describe_tables(site);
    Digest version = digest_strings(paths->str, graph->str, tables->str, NULL);
    return write_part(site, "paths", &version, paths->str, error) &&
           write_part(site, "graph", &version, graph->str, error) &&
           write_part(site, "tables", &version, tables->str, error) &&
           write_part(site, "version", &version, "{}", error);
}
