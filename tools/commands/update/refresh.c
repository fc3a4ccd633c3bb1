#include "refresh.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "ages.h"
#include "earlier.h"
#include "file-page.h"
#include "likeness.h"
#include "png.h"
#include "svg.h"

/* A graph's files, or those of them that its page shows. */
typedef struct {
    Span picture, map;
    const char *caption; /* with its links still to be resolved; or NULL */
} Drawing;

static const SiteEntry *task_entry(const Task *task)
{
    return task->refresher->survey->entries->pdata[task->position];
}

static LinkContext link_context(const Task *task)
{
    return (LinkContext){entry_top(task_entry(task)), task->refresher->index,
                         task->refresher->open_window};
}

static bool write_part(const Task *task, const char *ending, Span text, char **error)
{
    g_autofree char *path = g_strconcat(task->graph, ending, NULL);
    if (!text.start)
        return folder_remove(task->refresher->survey->folder, path, error);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text.start, (size_t)(text.end - text.start));
    return folder_write(task->refresher->survey->folder, path, bytes, error);
}

static bool remove_part(const Task *task, const char *ending, char **error)
{
    return write_part(task, ending, (Span){0}, error);
}

/* ---- The page ---- */

/* In the site's own language, if it has a graph to learn from. */
static char *new_heading(const Task *task)
{
    const Survey *survey = task->refresher->survey;
    const SiteEntry *entry = task_entry(task);
    const char *model = survey->headings[task->choice.direction];
    if (task->choice.direction == INCLMAP_INCLUDED_BY)
        return g_strdup(model ? model : "Files that include this file, directly or not:");
    g_autofree char *name = g_markup_escape_text(entry->name ? entry->name : entry->path, -1);
    g_autofree char *old = model ? g_markup_escape_text(survey->heading_name, -1) : NULL;
    if (!model || !strstr(model, old))
        return g_strdup_printf("Files that %s includes:", name);
    GString *heading = g_string_new(model);
    g_string_replace(heading, old, name, 1);
    return g_string_free(heading, false);
}

/* A new section folds if its neighbours do. */
static char *new_opening(const Task *task)
{
    char *const *model = task->refresher->survey->opening;
    g_autofree char *heading = new_heading(task);
    if (!model[0])
        return section_opening(heading);
    g_autofree char *number = span_copy(span_between(span_of(model[0]), " id=\"", "\""));
    g_autofree char *id = g_strdup_printf("dynsection-%u", task->section);
    GString *parts[] = {g_string_new(model[0]), g_string_new(model[1])};
    for (size_t i = 0; number && *number && i < G_N_ELEMENTS(parts); i++)
        g_string_replace(parts[i], number, id, 0);
    g_autofree char *rest = g_string_free(parts[1], false);
    return g_string_free(g_string_append(g_string_append(parts[0], heading), rest), false);
}

static GString *new_picture_tag(const Task *task)
{
    const Refresher *refresher = task->refresher;
    const char *plain = refresher->svg ? "<iframe scrolling=\"no\" frameborder=\"0\" src=\"\" "
                                         "width=\"\" height=\"\"></iframe>"
                                       : "<img src=\"\" border=\"0\" usemap=\"#\" alt=\"\"/>";
    GString *tag = g_string_new(refresher->survey->picture ? refresher->survey->picture : plain);
    g_autofree char *source = g_markup_printf_escaped("%s%s.%s", link_context(task).top,
                                                      task->graph, refresher->svg ? "svg" : "png");
    g_autofree char *name = g_strconcat("a", task->graph, NULL);
    markup_replace(tag, " src=\"", "\"", source);
    markup_replace(tag, " usemap=\"#", "\"",
                   g_strcanon(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-", '_'));
    return tag;
}

/* The page as it should be with @drawing. */
static GBytes *page_showing(const Task *task, const FilePage *page, Drawing drawing)
{
    bool svg = task->refresher->svg;
    Span old_tag = page->sections[task->choice.direction].picture;
    g_autoptr(GString) tag =
        old_tag.start ? span_append(g_string_new(NULL), old_tag) : new_picture_tag(task);
    SvgSize size = svg ? svg_size(drawing.picture) : (SvgSize){0};
    if (svg)
        svg_fit_frame(tag, size);
    LinkContext context = link_context(task);
    g_autofree char *areas = svg ? NULL : links_resolve_map(drawing.map, &context);
    g_autofree char *caption =
        drawing.caption ? links_resolve(span_of(drawing.caption), &context) : NULL;
    g_autofree char *opening =
        page->sections[task->choice.direction].whole.start ? NULL : new_opening(task);
    return file_page_with(page, task->choice.direction,
                          &(Figure){opening, tag->str, areas, size.zoomable, caption});
}

/* Returns the text that @page points into. */
static GBytes *read_page(const Survey *survey, unsigned position, FilePage *page, char **error)
{
    const SiteEntry *entry = survey->entries->pdata[position];
    g_autoptr(GBytes) text = survey_read(survey, entry->page, survey->extension);
    g_autofree char *cause = NULL;
    if (file_page_parse(page, span_of_bytes(text), entry, &cause))
        return g_steal_pointer(&text);
    *error = g_strdup_printf("%s/%s%s: %s", survey->path, entry->page, survey->extension, cause);
    return NULL;
}

static bool write_page(const Survey *survey, unsigned position, GBytes *text, char **error)
{
    const SiteEntry *entry = survey->entries->pdata[position];
    g_autofree char *path = g_strconcat(entry->page, survey->extension, NULL);
    return text && folder_write(survey->folder, path, text, error);
}

bool replace_list(const Survey *survey, unsigned position, const char *rows, char **error)
{
    FilePage page;
    g_autoptr(GBytes) old = read_page(survey, position, &page, error);
    g_autoptr(GBytes) text = old ? file_page_with_list(&page, rows) : NULL;
    return write_page(survey, position, text, error);
}

/* Show @drawing in the page, or nothing if it has no picture. */
static bool patch_page(const Task *task, Drawing drawing, char **error)
{
    const Survey *survey = task->refresher->survey;
    struct flock lock = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = task->position, .l_len = 1};
    if (fcntl(task->refresher->locks, F_SETLKW, &lock) != 0)
        return fail(error, "cannot lock a page: %s", g_strerror(errno));
    FilePage page;
    g_autoptr(GBytes) old = read_page(survey, task->position, &page, error);
    g_autoptr(GBytes) text = !old ? NULL
                             : drawing.picture.start
                                 ? page_showing(task, &page, drawing)
                                 : file_page_with(&page, task->choice.direction, NULL);
    bool written = write_page(survey, task->position, text, error);
    lock.l_type = F_UNLCK;
    fcntl(task->refresher->locks, F_SETLK, &lock);
    return written;
}

/* ---- The graph's own files ---- */

/* Whether its picture and map are whole, and in the page. A site may be published without maps. */
static bool is_whole(const Task *task, const FilePage *page, const char *caption)
{
    const Survey *survey = task->refresher->survey;
    bool svg = task->refresher->svg;
    g_autoptr(GBytes) picture_bytes = survey_read(survey, task->graph, svg ? ".svg" : ".png");
    g_autoptr(GBytes) map_bytes = survey_read(survey, task->graph, ".map");
    Span picture = span_of_bytes(picture_bytes), map = span_of_bytes(map_bytes);
    if (!(svg ? markup_is_whole(picture) : png_is_whole(picture)))
        return false;
    if (!markup_is_whole(map))
        return !map_bytes && !survey->has_maps;
    if (svg && svg_is_interactive(picture)) {
        g_autoptr(GBytes) plain = survey_read(survey, task->graph, "_org.svg");
        if (!markup_is_whole(span_of_bytes(plain)))
            return false;
    }
    g_autoptr(GBytes) wanted = page_showing(task, page, (Drawing){picture, map, caption});
    g_autoptr(GBytes) text =
        g_bytes_new_static(page->text.start, (size_t)(page->text.end - page->text.start));
    return g_bytes_equal(wanted, text);
}

/*
 * The id by which a picture's script finds out whether it is in view. Doxygen counts the sections
 * even where they do not collapse; a new one among collapsing ones must not take another's id.
 */
static char *section_id(const Task *task, const FilePage *page)
{
    Span id = markup_attribute(
        span_between(page->sections[task->choice.direction].whole, "><div", "</div>"), "id");
    const char *model = task->refresher->survey->opening[0];
    if (id.start)
        return span_copy(id);
    if (model && strstr(model, " id=\"dynsection-"))
        return g_strdup_printf("dynsection-%u", task->section);
    bool second =
        task->choice.direction == INCLMAP_INCLUDED_BY &&
        inclmap_index_has_graph(task->refresher->index, task->choice.root, INCLMAP_INCLUDES);
    return g_strdup_printf("dynsection-%d", second);
}

/* @plain with the site's scripts; NULL if it needs none or, setting *@lacks_scripts, has none. */
static char *add_scripts(const Task *task, const FilePage *page, Span plain, bool *lacks_scripts)
{
    const Survey *survey = task->refresher->survey;
    bool zoom = svg_needs_zoom(svg_size(plain));
    if (!(zoom ? survey->interactive : survey->small_interactive))
        return NULL;
    g_autofree char *section = section_id(task, page);
    g_autofree char *name = g_path_get_basename(task->graph);
    g_autofree char *link = g_markup_printf_escaped("%s_org.svg", name);
    char *svg = svg_make_interactive(plain, span_of(survey->interactive_svg[zoom]), section, link);
    *lacks_scripts = !svg;
    return svg;
}

static bool store(const Task *task, const FilePage *page, const GPtrArray *drawn, const char *dot,
                  const char *caption, char **error)
{
    const Refresher *refresher = task->refresher;
    bool svg = refresher->svg, lacks_scripts = false;
    Span picture = span_of_bytes(drawn->pdata[0]), map = span_of_bytes(drawn->pdata[1]);
    g_autoptr(GBytes) merged =
        drawn->len > 2 ? map_with_edges(map, span_of_bytes(drawn->pdata[2])) : NULL;
    map = merged ? span_of_bytes(merged) : map;
    LinkContext context = link_context(task);
    g_autofree char *plain = svg ? links_resolve_svg(picture, &context) : NULL;
    g_autofree char *lit = svg && refresher->style ? overview_svg(span_of(plain)) : NULL;
    g_autofree char *scripted =
        svg && !lit ? add_scripts(task, page, span_of(plain), &lacks_scripts) : NULL;
    picture = svg ? span_of(lit ? lit : scripted ? scripted : plain) : picture;
    g_autofree char *sum = sum_of(dot, lacks_scripts);
    g_autofree char *marked = g_strconcat(sum, refresher->restyles ? RESTYLED_MARK : "", NULL);
    g_autoptr(GBytes) kept_dot = survey_read(refresher->survey, task->graph, ".dot");
    return remove_part(task, ".md5", error) &&
           write_part(task, svg ? ".svg" : ".png", picture, error) &&
           (!svg || write_part(task, "_org.svg", span_of(scripted ? plain : NULL), error)) &&
           write_part(task, ".map", map, error) &&
           (!kept_dot || write_part(task, ".dot", span_of(dot), error)) &&
           patch_page(task, (Drawing){picture, map, caption}, error) &&
           write_part(task, ".md5", span_of(marked), error);
}

/* Bring back the files that were put aside, whose sum is @sum. */
static bool restore(const Task *task, GBytes *sum, char **error)
{
    Folder *folder = task->refresher->survey->folder;
    if (!remove_part(task, ".md5", error))
        return false;
    for (const char *const *ending = graph_endings + 1; *ending; ending++) {
        g_autoptr(GBytes) bytes = earlier_read(folder, task->graph, *ending);
        if (!write_part(task, *ending, span_of_bytes(bytes), error))
            return false;
    }
    g_autoptr(GBytes) picture =
        earlier_read(folder, task->graph, task->refresher->svg ? ".svg" : ".png");
    g_autoptr(GBytes) map = earlier_read(folder, task->graph, ".map");
    return patch_page(task, (Drawing){span_of_bytes(picture), span_of_bytes(map), NULL}, error) &&
           write_part(task, ".md5", span_of_bytes(sum), error);
}

/* Before a graph is restyled, keep what Doxygen drew; and note when a change has overtaken that. */
static bool put_aside(const Task *task, bool is_current, char **error)
{
    Folder *folder = task->refresher->survey->folder;
    const SiteEntry *entry = task_entry(task);
    inclmap_direction way = task->choice.direction;
    if (!entry->graphs[way])
        return earlier_forget(folder, task->graph, error);
    if (task->refresher->restyles && !entry->restyled[way] && !is_current &&
        !earlier_keep(folder, task->graph, error))
        return false;
    return !task->reason || earlier_outdate(folder, task->graph, error);
}

static JobResult redraw(Batch *batch, const Job *job, const FilePage *page, inclmap_graph *graph,
                        char **error)
{
    const Task *task = job->data;
    const Refresher *refresher = task->refresher;
    const char *dot = inclmap_graph_dot(graph);
    g_autofree char *caption = refresher->style ? overview_caption(refresher->style, graph) : NULL;
    bool goes_back = task_entry(task)->restyled[task->choice.direction] && !refresher->restyles;
    g_autoptr(GBytes) sum = survey_read(refresher->survey, task->graph, ".md5");
    bool is_current =
        !goes_back && is_signed(refresher->survey, sum, dot) && is_whole(task, page, caption);
    if (!refresher->check && !put_aside(task, is_current, error))
        return JOB_FAILED;
    if (is_current || refresher->check)
        return is_current ? JOB_CURRENT : JOB_CHANGED;
    g_autoptr(GBytes) kept =
        goes_back ? earlier_read(refresher->survey->folder, task->graph, ".md5") : NULL;
    g_autoptr(GPtrArray) drawn = kept ? NULL : batch_draw(batch, job, dot, error);
    bool done =
        kept ? restore(task, kept, error) : drawn && store(task, page, drawn, dot, caption, error);
    return done ? JOB_CHANGED : JOB_FAILED;
}

JobResult refresh_graph(Batch *batch, const Job *job, const char *dot G_GNUC_UNUSED, char **error)
{
    const Task *task = job->data;
    const Refresher *refresher = task->refresher;
    const SiteEntry *entry = task_entry(task);
    inclmap_direction way = task->choice.direction;
    bool may_stay = !task->reason && !refresher->restyles && !entry->restyled[way] &&
                    (entry->has_sum[way] || !refresher->survey->has_sums);
    if (may_stay && refresher->trusts_times && entry->shows_map[way] &&
        is_untouched(refresher->survey, entry, way))
        return JOB_CURRENT;
    FilePage page;
    g_autoptr(GBytes) text = read_page(refresher->survey, task->position, &page, error);
    if (!text)
        return JOB_FAILED;
    if (may_stay && is_whole(task, &page, NULL))
        return JOB_CURRENT;
    inclmap_graph *graph = inclmap_graph_new(refresher->index, task->choice.root,
                                             task->choice.direction, refresher->options, error);
    JobResult result = graph ? redraw(batch, job, &page, graph, error) : JOB_FAILED;
    inclmap_graph_free(graph);
    return result;
}

/* The page goes last, since it is what tells the next run that there is something to remove. */
bool remove_graph(const Task *task, char **error)
{
    for (const char *const *ending = graph_endings; *ending; ending++)
        if (!remove_part(task, *ending, error))
            return false;
    return patch_page(task, (Drawing){0}, error);
}
