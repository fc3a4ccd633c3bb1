/* inclmap site. */
#include "site.h"

#include <string.h>

#include "cli/batch-options.h"
#include "cli/output.h"
#include "commands/commands.h"
#include "tables.h"

static const CliOption site_options[] = {
    {"output", 'o', "DIR", "write the site into DIR", false},
    {"title", 0, "TEXT", "the site's name (Include graphs)", false},
    {0},
};

static void find_costs(Site *site)
{
    site->cost = inclmap_cost_new(site->model->index);
    if (!inclmap_cost_in_bytes(site->cost) || !inclmap_cost_total(site->cost)) {
        g_clear_pointer(&site->cost, inclmap_cost_free);
        return;
    }
    site->reads = g_new0(long long, site->model->nodes->len);
    const char *path;
    long long total;
    size_t files;
    for (size_t i = 0; (path = inclmap_cost_unit(site->cost, i, &total, &files)); i++) {
        long long *reads = &site->reads[node_number(site->model, path)];
        *reads = MAX(*reads, total);
    }
}

static void site_prepare(Site *site, inclmap_index *index)
{
    site->model = model_new(index);
    site->surroundings = surroundings_new(site->model);
    find_costs(site);
    site->records = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    find_folders(site);
    find_cycles(site);
    site->tables = tables_new(site);
}

static void site_clear(Site *site)
{
    g_ptr_array_unref(site->tables);
    g_hash_table_unref(site->cycles_by_file);
    g_ptr_array_unref(site->cycles);
    g_hash_table_unref(site->folder_by_path);
    g_ptr_array_unref(site->folders);
    g_hash_table_unref(site->records);
    g_clear_pointer(&site->cost, inclmap_cost_free);
    g_free(site->reads);
    surroundings_free(site->surroundings);
    model_free(site->model);
}

/* The set of a page, or of a file that only release 0.1 wrote. */
static char *set_of_output(const char *path)
{
    static GRegex *regex;
    if (!regex)
        regex = g_regex_new("^paths\\.js$|^(files|folders)/[^/.]*-[0-9a-f]{12}\\."
                            "(html|(includes|included-by)\\.(map|png|dark\\.png))$",
                            G_REGEX_RAW, 0, NULL);
    return g_regex_match(regex, path, 0, NULL) ? record_name(path) : NULL;
}

/* The data names all pages, so it comes after the new ones are there and before the old ones go. */
static bool write_site(Site *site, Batch *batch, char **error)
{
    return write_assets(site, error) && write_pages(site, batch, error) &&
           site_store(site, "cycles.html", cycles_page(site), error) &&
           site_store(site, "tables.html", tables_page(site), error) && write_data(site, error) &&
           folder_sweep(site->output, site->records, error) &&
           folder_sweep_unrecorded(site->output, site->records,
                                   &(OutputNames){set_of_output, .only_ours = true}, error);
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

/* What follows a file's URL to reach a line. The library leaves out a fragment that has {line}. */
static const char *line_fragment(const char *template)
{
    if (!template || !*template)
        return NULL;
    const char *fragment = strchr(template, '#');
    return fragment && strstr(fragment, "{line}") ? fragment : "#L{line}";
}

/* Marking cycles keeps the overview's look under --view full. */
static bool set_defaults(inclmap_options *options, char **error)
{
    return inclmap_options_set(options, "view", "overview", error) &&
           inclmap_options_set(options, "cycles", "mark", error) &&
           inclmap_options_set(options, "map-style", "html", error);
}

static int run_site(const Cli *cli)
{
    const char *output = cli_value(cli, "output"), *title = cli_value(cli, "title");
    if (!output || !*output)
        cli_misuse(cli, "site needs -o DIR");
    if (g_strcmp0(cli_value(cli, "map-style"), "doxygen") == 0)
        cli_misuse(cli, "--map-style doxygen is not for a site, whose pictures have no maps");
    BatchSettings drawing = parse_batch_settings(cli);
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);
    Site site = {.title = title && *title ? title : "Include graphs",
                 .line_fragment = line_fragment(cli_value(cli, "url-template"))};

    char *error;
    g_autoptr(Project) project = project_new();
    g_autoptr(Folder) folder = NULL;
    if (!set_defaults(project->options, &error) ||
        !project_load(project, &settings, cli->operands, &error) ||
        !(folder =
              project_open_output(project, output, "site", batch_folder_flags(&drawing), &error)) ||
        !check_index(folder, output, &error))
        return report_failure(error);

    g_autoptr(Batch) batch = batch_new(&drawing, project->index, project->options, folder);
    site.options = project->options;
    site.output = folder;
    site_prepare(&site, project->index);
    bool written = write_site(&site, batch, &error);
    site_clear(&site);
    return written ? batch_finish(batch) : report_failure(error);
}

const Command site_command = {
    "site", "INPUT... -o DIR", "Write a site to browse the graphs",
    (const CliOption *const[]){site_options, view_options, batch_options, INPUT_TABLES, NULL},
    .run = run_site};
