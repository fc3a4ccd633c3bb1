#include "refresh.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "file-page.h"
#include "png.h"
#include "svg.h"

/* The sum for a picture that lacks the scripts it should have, so that Doxygen redraws it. */
#define WITHOUT_SCRIPTS "without scripts\n"

static const SiteEntry *task_entry(const Task *task)
{
    return task->refresher->survey->entries->pdata[task->position];
}

static LinkContext link_context(const Task *task)
{
    return (LinkContext){strchr(task_entry(task)->page, '/') ? "../../" : "",
                         task->refresher->index, task->refresher->open_window};
}

static char *signature(const char *salt, const char *dot)
{
    g_autofree char *text = g_strconcat(salt, dot, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
}

bool is_signed(const Survey *survey, const char *graph, const char *dot)
{
    g_autoptr(GBytes) stored = survey_read(survey, graph, ".md5");
    g_autofree char *plain = signature("", dot);
    if (span_find(span_of_bytes(stored), plain))
        return true;
    g_autofree char *salted = survey->interactive ? signature(WITHOUT_SCRIPTS, dot) : NULL;
    return salted && span_find(span_of_bytes(stored), salted);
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
    const char *model = survey->headings[task->direction];
    if (task->direction == INCLMAP_INCLUDED_BY)
        return g_strdup(model ? model : "Files that include this file, directly or not:");
    g_autofree char *name = g_markup_escape_text(entry->name ? entry->name : entry->path, -1);
    g_autofree char *old = model ? g_markup_escape_text(survey->heading_name, -1) : NULL;
    if (!model || !strstr(model, old))
        return g_strdup_printf("Files that %s includes:", name);
    GString *heading = g_string_new(model);
    g_string_replace(heading, old, name, 1);
    return g_string_free(heading, false);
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

/* The page as it should be with this @picture and @map. */
static GBytes *page_showing(const Task *task, const FilePage *page, Span picture, Span map)
{
    bool svg = task->refresher->svg;
    Span old_tag = page->sections[task->direction].picture;
    g_autoptr(GString) tag =
        old_tag.start ? span_append(g_string_new(NULL), old_tag) : new_picture_tag(task);
    SvgSize size = svg ? svg_size(picture) : (SvgSize){0};
    if (svg)
        svg_fit_frame(tag, size);
    LinkContext context = link_context(task);
    g_autofree char *areas = svg ? NULL : links_resolve_map(map, &context);
    g_autofree char *heading = new_heading(task);
    return file_page_with(page, task->direction,
                          &(Figure){heading, tag->str, areas, size.zoomable});
}

/* Returns the text that @page points into. */
static GBytes *read_page(const Task *task, FilePage *page, char **error)
{
    const Survey *survey = task->refresher->survey;
    const SiteEntry *entry = task_entry(task);
    g_autoptr(GBytes) text = survey_read(survey, entry->page, survey->extension);
    g_autofree char *cause = NULL;
    if (file_page_parse(page, span_of_bytes(text), entry, &cause))
        return g_steal_pointer(&text);
    *error = g_strdup_printf("%s/%s%s: %s", survey->path, entry->page, survey->extension, cause);
    return NULL;
}

/* Show @picture and @map in the page, or nothing if there is no picture. */
static bool patch_page(const Task *task, Span picture, Span map, char **error)
{
    const Survey *survey = task->refresher->survey;
    struct flock lock = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = task->position, .l_len = 1};
    if (fcntl(task->refresher->locks, F_SETLKW, &lock) != 0)
        return fail(error, "cannot lock a page: %s", g_strerror(errno));
    FilePage page;
    g_autoptr(GBytes) old = read_page(task, &page, error);
    g_autoptr(GBytes) text = !old            ? NULL
                             : picture.start ? page_showing(task, &page, picture, map)
                                             : file_page_with(&page, task->direction, NULL);
    g_autofree char *path = g_strconcat(task_entry(task)->page, survey->extension, NULL);
    bool written = text && folder_write(survey->folder, path, text, error);
    lock.l_type = F_UNLCK;
    fcntl(task->refresher->locks, F_SETLK, &lock);
    return written;
}

/* ---- The graph's own files ---- */

static bool is_current(const Task *task, const FilePage *page, GBytes *text, const char *dot)
{
    const Survey *survey = task->refresher->survey;
    bool svg = task->refresher->svg;
    if (!is_signed(survey, task->graph, dot))
        return false;
    g_autoptr(GBytes) picture_bytes = survey_read(survey, task->graph, svg ? ".svg" : ".png");
    g_autoptr(GBytes) map_bytes = survey_read(survey, task->graph, ".map");
    Span picture = span_of_bytes(picture_bytes), map = span_of_bytes(map_bytes);
    if (!markup_is_whole(map) || !(svg ? markup_is_whole(picture) : png_is_whole(picture)))
        return false;
    if (svg && svg_is_interactive(picture)) {
        g_autoptr(GBytes) plain = survey_read(survey, task->graph, "_org.svg");
        if (!markup_is_whole(span_of_bytes(plain)))
            return false;
    }
    g_autoptr(GBytes) wanted = page_showing(task, page, picture, map);
    return g_bytes_equal(wanted, text);
}

/*
 * The id by which a picture's script finds out whether it is in view. Doxygen counts the sections
 * even where they do not collapse; a new one among collapsing ones must not take another's id.
 */
static char *section_id(const Task *task, const FilePage *page)
{
    Span id = markup_attribute(
        span_between(page->sections[task->direction].whole, "><div", "</div>"), "id");
    if (id.start || span_find(page->text, " id=\"dynsection-"))
        return id.start ? span_copy(id) : g_strdup("none");
    bool second =
        task->direction == INCLMAP_INCLUDED_BY &&
        inclmap_index_has_graph(task->refresher->index, task_entry(task)->file, INCLMAP_INCLUDES);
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
                  char **error)
{
    bool svg = task->refresher->svg, lacks_scripts = false;
    Span picture = span_of_bytes(drawn->pdata[0]), map = span_of_bytes(drawn->pdata[1]);
    g_autoptr(GBytes) merged =
        drawn->len > 2 ? map_with_edges(map, span_of_bytes(drawn->pdata[2])) : NULL;
    map = merged ? span_of_bytes(merged) : map;
    LinkContext context = link_context(task);
    g_autofree char *plain = svg ? links_resolve_svg(picture, &context) : NULL;
    g_autofree char *scripted =
        svg ? add_scripts(task, page, span_of(plain), &lacks_scripts) : NULL;
    picture = svg ? span_of(scripted ? scripted : plain) : picture;
    g_autofree char *sum = signature(lacks_scripts ? WITHOUT_SCRIPTS : "", dot);
    g_autoptr(GBytes) kept_dot = survey_read(task->refresher->survey, task->graph, ".dot");
    return remove_part(task, ".md5", error) &&
           write_part(task, svg ? ".svg" : ".png", picture, error) &&
           (!svg || write_part(task, "_org.svg", span_of(scripted ? plain : NULL), error)) &&
           write_part(task, ".map", map, error) &&
           (!kept_dot || write_part(task, ".dot", span_of(dot), error)) &&
           patch_page(task, picture, map, error) && write_part(task, ".md5", span_of(sum), error);
}

JobResult refresh_graph(Batch *batch, const Job *job, const char *dot, char **error)
{
    const Task *task = job->data;
    FilePage page;
    g_autoptr(GBytes) text = read_page(task, &page, error);
    if (!text)
        return JOB_FAILED;
    if (is_current(task, &page, text, dot))
        return JOB_CURRENT;
    if (task->refresher->check)
        return JOB_CHANGED;
    g_autoptr(GPtrArray) drawn = batch_draw(batch, job, dot, error);
    return drawn && store(task, &page, drawn, dot, error) ? JOB_CHANGED : JOB_FAILED;
}

/* The page goes last, since it is what tells the next run that there is something to remove. */
bool remove_graph(const Task *task, char **error)
{
    static const char *const endings[] = {".md5", ".png", ".svg", "_org.svg", ".map", ".dot"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (!remove_part(task, endings[i], error))
            return false;
    return patch_page(task, (Span){0}, (Span){0}, error);
}
