#include <string.h>

#include "batch-private.h"
#include "dot-file.h"

bool choice_is_folder(Choice choice)
{
    return !*choice.root || g_str_has_suffix(choice.root, "/");
}

char *job_title(const Job *job)
{
    if (job->title)
        return g_strdup(job->title);
    return job->dot_file
               ? g_strdup(job->dot_file)
               : g_strdup_printf("%s (%s)", *job->choice.root ? job->choice.root : ".", job->name);
}

static inclmap_graph *graph_of(const Batch *batch, const Job *job, char **error)
{
    return inclmap_graph_new(batch->index, job->choice.root, job->choice.direction, batch->options,
                             error);
}

size_t job_cost(const Batch *batch, const Job *job)
{
    if (job->title)
        return job->cost;
    if (job->dot_file) {
        /* Statements take about a hundred bytes, and layout grows with their square. */
        struct stat status;
        size_t statements = stat(job->dot_file, &status) == 0 ? (size_t)status.st_size / 100 : 0;
        return 10 + statements + statements * statements / 100;
    }
    /* Overviews are cut to one size, and take as long to make as to lay out. */
    if (inclmap_options_draw_overviews(batch->options))
        return 1;
    inclmap_graph *graph = graph_of(batch, job, NULL);
    size_t cost = graph ? inclmap_graph_cost(graph) : 0;
    inclmap_graph_free(graph);
    return cost;
}

JobResult job_run(Batch *batch, const Job *job, char **error)
{
    if (job->title)
        return batch->function(batch, job, NULL, error);
    if (job->dot_file) {
        g_autofree char *dot = dot_file_read(job->dot_file, error);
        return dot ? batch->function(batch, job, dot, error) : JOB_FAILED;
    }
    inclmap_graph *graph = graph_of(batch, job, error);
    batch->graph = graph;
    JobResult result =
        graph ? batch->function(batch, job, inclmap_graph_dot(graph), error) : JOB_FAILED;
    g_clear_pointer(&batch->graph, inclmap_graph_free);
    return result;
}

static Drawer *drawer(Batch *batch)
{
    if (!batch->drawer)
        batch->drawer = drawer_new(batch->settings.no_cache ? CACHE_OFF
                                   : batch->settings.check  ? CACHE_READ
                                                            : CACHE_READ_WRITE);
    return batch->drawer;
}

static char *describe(const Job *job)
{
    const char *root = job->choice.root;
    if (job->dot_file)
        return g_strdup(job->name);
    if (choice_is_folder(job->choice))
        return g_strconcat("Folders of ", *root ? root : "the project", NULL);
    return g_strconcat(job->choice.direction == INCLMAP_INCLUDES ? "Files included by "
                                                                 : "Files that include ",
                       root, NULL);
}

/* Turn the last of @results, a map, into an <img> and <map> for the first, a PNG beside it. */
static bool make_fragment(const Batch *batch, const Job *job, GPtrArray *results, char **error)
{
    g_autofree char *name = g_path_get_basename(job->outputs[0].path);
    g_autofree char *url = g_uri_escape_string(name, NULL, false);
    g_autofree char *alt = describe(job);
    g_autoptr(GBytes) map = g_ptr_array_steal_index(results, results->len - 1);
    size_t size;
    const char *png = g_bytes_get_data(results->pdata[0], &size);
    g_autofree char *html =
        inclmap_fragment(g_bytes_get_data(map, NULL), png, size, url, alt, error);
    if (!html)
        return false;
    g_autofree char *caption = batch->graph ? inclmap_graph_caption(batch->graph) : NULL;
    char *marked = g_strconcat("<!-- " FOLDER_MARK " -->\n", html, caption, NULL);
    g_ptr_array_add(results, g_bytes_new_take(marked, strlen(marked)));
    return true;
}

static GPtrArray *draw(Batch *batch, const Job *job, const char *dot, const Digest *key,
                       char **error)
{
    const char *formats[MAX_OUTPUTS + 1] = {0};
    bool fragment = false;
    for (unsigned i = 0, count = 0; i < job->output_count; i++) {
        fragment = g_str_equal(job->outputs[i].format, "html");
        if (!g_str_equal(job->outputs[i].format, "dot"))
            formats[count++] = fragment ? "map" : job->outputs[i].format;
    }
    g_autoptr(GString) warnings = g_string_new(NULL);
    GPtrArray *results = drawer_draw(drawer(batch), dot, key, formats, warnings, error);
    if (warnings->len && !batch->settings.quiet) {
        g_autofree char *title = job_title(job);
        progress_erase(&batch->progress);
        report("%s: %s", title, warnings->str);
    }
    for (unsigned i = 0; results && i < job->output_count; i++)
        if (g_str_equal(job->outputs[i].format, "dot"))
            g_ptr_array_insert(results, (int)i, g_bytes_new_take(g_strdup(dot), strlen(dot)));
    if (results && fragment && !make_fragment(batch, job, results, error))
        g_clear_pointer(&results, g_ptr_array_unref);
    return results;
}

bool batch_key(Batch *batch, const char *dot, Digest *key)
{
    return drawer_key(drawer(batch), dot, key);
}

GPtrArray *batch_draw(Batch *batch, const Job *job, const char *dot, char **error)
{
    Digest key;
    return draw(batch, job, dot, batch_key(batch, dot, &key) ? &key : NULL, error);
}

static Claim claim_of(const Job *job, const char *dot)
{
    if (!job->dot_file)
        return CLAIM_LIKE_OURS;
    return strstr(dot, DOXYGEN_MARK) ? CLAIM_DOXYGENS : CLAIM_NONE;
}

JobResult batch_update_outputs(Batch *batch, const Job *job, const char *dot, char **error)
{
    Digest key;
    bool keyed = batch_key(batch, dot, &key);
    FolderFile files[MAX_OUTPUTS];
    for (unsigned i = 0; i < job->output_count; i++)
        files[i] = (FolderFile){job->outputs[i].path, job->outputs[i].format, NULL};
    FolderSet set = {job->name, keyed ? key.hex : NULL, job->dot_file,
                     files,     job->output_count,      claim_of(job, dot)};
    if (folder_is_current(batch->folder, &set))
        return JOB_CURRENT;

    g_autoptr(GPtrArray) results = draw(batch, job, dot, keyed ? &key : NULL, error);
    if (!results)
        return JOB_FAILED;
    for (unsigned i = 0; i < job->output_count; i++)
        files[i].bytes = results->pdata[i];
    unsigned before = folder_changes(batch->folder);
    if (!folder_store(batch->folder, &set, error))
        return JOB_FAILED;
    return folder_changes(batch->folder) != before ? JOB_CHANGED : JOB_CURRENT;
}
