/* inclmap site: the pictures first, then the pages that hold their maps, and the index last. */
#include "site.h"

#include <stdlib.h>
#include <string.h>

#include "cli/batch-options.h"
#include "commands/commands.h"

const char *const way_names[WAYS] = {"includes", "included-by"};

static const CliOption site_options[] = {
    {"output", 'o', "DIR", "write the site into DIR", false},
    {"title", 0, "TEXT", "the site's name (Include graphs)", false},
    {0},
};

bool site_store(Site *site, const char *path, GString *text, char **error)
{
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    char *name = g_strdelimit(g_strdup(path), "/", '-');
    g_hash_table_add(site->records, name);
    FolderFile file = {path, "text", bytes};
    return folder_store(site->folder, &(FolderSet){.name = name, .files = &file, .count = 1},
                        error);
}

char *site_graph_path(const SiteFile *file, inclmap_direction way, const char *extension)
{
    return g_strdup_printf("files/%s.%s.%s", file->id, way_names[way], extension);
}

static void find_files(Site *site)
{
    inclmap_index *index = site->project->index;
    site->files = g_new0(SiteFile, inclmap_index_file_count(index));
    site->by_path = g_hash_table_new(g_str_hash, g_str_equal);
    site->records = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const char *path;
    for (size_t i = 0; (path = inclmap_index_file(index, i)); i++) {
        if (inclmap_file_is_hidden(index, path))
            continue;
        SiteFile *file = &site->files[site->file_count++];
        *file = (SiteFile){.path = path, .id = inclmap_file_id(path)};
        g_hash_table_insert(site->by_path, (char *)path, file);
    }
}

static void site_clear(Site *site)
{
    for (size_t i = 0; i < site->file_count; i++)
        g_free(site->files[i].id);
    g_free(site->files);
    g_hash_table_unref(site->by_path);
    g_hash_table_unref(site->records);
}

/* Here, files that Doxygen would give no page have graphs too. */
static bool has_graph(const Project *project, const char *path, inclmap_direction way)
{
    if (inclmap_index_has_graph(project->index, path, way))
        return true;
    inclmap_graph *graph = inclmap_graph_new(project->index, path, way, project->options, NULL);
    bool any = inclmap_graph_file_count(graph, NULL) > 1;
    inclmap_graph_free(graph);
    return any;
}

static void add_jobs(Site *site, Batch *batch)
{
    unsigned jobs = 0;
    for (SiteFile *file = site->files; file < site->files + site->file_count; file++)
        for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
            if (!has_graph(site->project, file->path, way))
                continue;
            Job job = {g_strdup_printf("%s.%s", file->id, way_names[way]),
                       {file->path, way},
                       .outputs = {{"map", site_graph_path(file, way, "map")},
                                   {batch_png_format(batch), site_graph_path(file, way, "png")},
                                   {"png-dark", site_graph_path(file, way, "dark.png")}},
                       .output_count = 3};
            g_hash_table_add(site->records, g_strdup(job.name));
            batch_add(batch, job);
            file->ways[way].job = ++jobs;
        }
}

static bool write_site(Site *site, Batch *batch, char **error)
{
    if (!write_assets(site, error))
        return false;
    add_jobs(site, batch);
    batch_run(batch, batch_update_outputs);
    for (size_t i = 0; i < site->file_count; i++)
        if (!write_file_page(site, batch, &site->files[i], error))
            return false;
    return write_index(site, error) && folder_sweep(site->folder, site->records, error);
}

/* Someone's own home page is not a damaged one of ours, even where ours used to be. */
static bool check_index(Folder *folder, const char *output, char **error)
{
    g_autoptr(GBytes) bytes = folder_read(folder, "index.html");
    const char *text = bytes && g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
    if (strstr(text, "</") && !strstr(text, FOLDER_MARK))
        return fail(error, "%s/index.html: in the way, and not made by inclmap; move it", output);
    return true;
}

static int run_site(const Cli *cli)
{
    const char *output = cli_value(cli, "output"), *title = cli_value(cli, "title");
    if (!output || !*output)
        cli_misuse(cli, "site needs -o DIR");
    if (g_strcmp0(cli_value(cli, "map-style"), "doxygen") == 0)
        cli_misuse(cli, "--map-style doxygen is not for a site, whose pages need valid maps");
    BatchSettings drawing = parse_batch_settings(cli);
    char *error;
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);
    settings.output = output;
    g_autoptr(Project) project = project_new();
    g_autoptr(Folder) folder = NULL;
    if (!inclmap_options_set(project->options, "view", "overview", &error) ||
        !inclmap_options_set(project->options, "map-style", "html", &error) ||
        !inclmap_options_set(project->options, "site-links", "yes", &error) ||
        !project_load(project, &settings, cli->operands, &error) ||
        !(folder = folder_open(output, "site", batch_folder_flags(&drawing), &error)) ||
        !check_index(folder, output, &error))
        return report_failure(error);

    g_autoptr(Batch) batch = batch_new(&drawing, project->index, project->options, folder);
    Site site = {project, folder, title && *title ? title : "Include graphs",
                 .source_links = cli_value(cli, "url-template")};
    find_files(&site);
    bool written = write_site(&site, batch, &error);
    site_clear(&site);
    return written ? batch_finish(batch) : report_failure(error);
}

const Command site_command = {
    "site", "INPUT... -o DIR", "Write a site to browse the graphs",
    (const CliOption *const[]){site_options, view_options, batch_options, INPUT_TABLES, NULL},
    .run = run_site};
