/* A file's page: in each direction its picture, its counts and its direct neighbours. */
#include <limits.h>

#include "html.h"

/* A longer list of includers starts folded. */
enum { FEW_INCLUDERS = 24, MOST_CANDIDATES = 20 };

/* What the compiler adds to every unit unasked, such as stdc-predef.h, is not the file's own. */
static bool is_shown(const Model *model, const Line *line, inclmap_direction way)
{
    return model_node(model, line->ends[way])->kind != KIND_EXCLUDED &&
           !(inclmap_include_is(line->include, INCLMAP_FORCED) &&
             inclmap_include_is(line->include, INCLMAP_UNDRAWN));
}

static unsigned count_shown(const Model *model, unsigned file, inclmap_direction way)
{
    unsigned count = 0;
    const Line *line;
    for (unsigned i = 0; (line = node_line(model, file, way, i)); i++)
        count += is_shown(model, line, way);
    return count;
}

/* A line's condition says nothing of the other file if there is also a way without one. */
static void put_note(GString *html, const Site *site, const Line *line, inclmap_direction way)
{
    const Note *note = line_note(site->model, line);
    unsigned file = line->ends[!way], through;
    if (line->ends[way] == file)
        put_remark(html, "this file itself");
    if (!note->conditional ||
        !surroundings_always(site->surroundings, file, way, line->ends[way], &through))
        put_remark(html, note->text);
    else if (through == file)
        put(html, " <em>always, by another line; here %s</em>", note->text);
    else
        put(html, " <em>always, through %s; here %s</em>", model_node(site->model, through)->name,
            note->text);
}

static void put_target(GString *html, const Site *site, const Line *line)
{
    const Node *target = model_node(site->model, line->ends[INCLMAP_INCLUDES]);
    const GArray *fits = target->kind == KIND_AMBIGUOUS ? target->fits : NULL;
    put_node(html, site, line->ends[INCLMAP_INCLUDES], "../");
    put_remark(html, target->kind == KIND_SYSTEM ? "" : kind_words[target->kind]);
    put_note(html, site, line, INCLMAP_INCLUDES);
    for (unsigned i = 0; fits && i < MIN(fits->len, MOST_CANDIDATES); i++) {
        put(html, "%s", i ? " or " : " may be ");
        put_node(html, site, g_array_index(fits, unsigned, i), "../");
    }
    if (fits && fits->len > MOST_CANDIDATES)
        put(html, " or one of %zu more", (size_t)fits->len - MOST_CANDIDATES);
}

static void put_saving(GString *html, long long bytes)
{
    put(html, "<td>");
    if (bytes)
        put_size(html, bytes);
    else
        put(html, "<small>nothing</small>");
    put(html, "</td>");
}

static void put_includes(GString *html, const Site *site, unsigned file)
{
    const Model *model = site->model;
    const Line *line;
    bool numbered = false;
    bool costs = site->cost && inclmap_cost_file_units(site->cost, model_node(model, file)->path);
    for (unsigned i = 0; (line = node_line(model, file, INCLMAP_INCLUDES, i)); i++)
        numbered |= inclmap_include_line(line->include) > 0;
    put(html, "<table class=\"lines\">\n<thead><tr>");
    g_string_append(html, numbered ? "<th>Line</th>" : "");
    put(html, "<th class=\"name\">Includes directly</th>");
    g_string_append(html, costs ? "<th>Removing it saves</th>" : "");
    put(html, "</tr></thead>\n<tbody>\n");
    for (unsigned i = 0; (line = node_line(model, file, INCLMAP_INCLUDES, i)); i++) {
        if (!is_shown(model, line, INCLMAP_INCLUDES))
            continue;
        g_string_append(html, numbered ? "<tr><td>" : "<tr>");
        put_line_number(html, site, line, "");
        g_string_append(html, numbered ? "</td><td class=\"name\">" : "<td class=\"name\">");
        put_target(html, site, line);
        put(html, "</td>");
        if (costs)
            put_saving(html, inclmap_cost_include_saves(site->cost, line->include));
        put(html, "</tr>\n");
    }
    put(html, "</tbody>\n</table>\n");
}

/* The lines that lead to @node, which is the page's file or an ambiguous name that fits it. */
static void put_includers(GString *html, const Site *site, unsigned node, const char *heading)
{
    const Model *model = site->model;
    unsigned count = count_shown(model, node, INCLMAP_INCLUDED_BY);
    if (!count)
        return;
    put(html, "<details");
    g_string_append(html, count > FEW_INCLUDERS ? "><summary>" : " open><summary>");
    put(html, "%s (%zu)</summary>\n<ul class=\"columns\">\n", heading, (size_t)count);
    const Line *line;
    for (unsigned i = 0; (line = node_line(model, node, INCLMAP_INCLUDED_BY, i)); i++) {
        if (!is_shown(model, line, INCLMAP_INCLUDED_BY))
            continue;
        put(html, "<li>");
        put_place(html, site, line, "../");
        put_note(html, site, line, INCLMAP_INCLUDED_BY);
        put(html, "</li>\n");
    }
    put(html, "</ul></details>\n");
}

static void put_possible_includers(GString *html, const Site *site, const GArray *names)
{
    for (unsigned i = 0; names && i < names->len; i++) {
        unsigned node = g_array_index(names, unsigned, i);
        const Node *name = model_node(site->model, node);
        g_autofree char *heading = g_strdup_printf(
            "Lines that may include it as “%s”, a name that fits several files", name->name);
        put_includers(html, site, node, heading);
    }
}

static bool includes_itself(const Model *model, unsigned file)
{
    const Line *line;
    for (unsigned i = 0; (line = node_line(model, file, INCLMAP_INCLUDES, i)); i++)
        if (line->ends[INCLMAP_INCLUDES] == file)
            return true;
    return false;
}

static void put_counts(GString *html, const Model *model, unsigned number, inclmap_direction way)
{
    const Node *file = model_node(model, number);
    put(html, "<section id=\"%s\" data-total=\"%u\">\n<h2>%s</h2>\n<p>", way_names[way],
        (unsigned)file->all[way], way == INCLMAP_INCLUDES ? "Includes" : "Included by");
    if (file->all[way]) {
        put_count(html, file->direct[way], "file");
        put(html, " of the project directly");
        put(html, file->all[way] > file->direct[way] ? ", %zu in all." : ".", file->all[way]);
    } else if (includes_itself(model, number)) {
        put(html, "Itself, and no other file of the project.");
    } else if (way == INCLMAP_INCLUDED_BY) {
        put(html, "No file%s.", file->fits ? " for certain" : "");
    } else {
        put(html, "%s", count_shown(model, number, way) ? "No file of the project." : "Nothing.");
    }
    put(html, "</p>\n");
}

/* scripts/file-page.js fills the list of all. */
static void put_section(GString *html, const Site *site, unsigned file, inclmap_direction way)
{
    const Node *node = model_node(site->model, file);
    bool any = count_shown(site->model, file, way);
    put_counts(html, site->model, file, way);
    if (any)
        put(g_string_append(html, PICTURE_MARK(way)),
            "<details class=\"all\" id=\"%s-all\"><summary>%s, and why</summary>"
            "<noscript><p>This list needs JavaScript.</p></noscript></details>\n",
            way_names[way],
            way == INCLMAP_INCLUDES ? "Everything it includes" : "Every file that includes it");
    if (way == INCLMAP_INCLUDED_BY) {
        put_includers(html, site, file, "Lines that include it directly");
        put_possible_includers(html, site, node->fits);
    } else if (any) {
        put_includes(html, site, file);
    }
    put(html, "</section>\n");
}

/* What follows its size. */
static void put_cost(GString *html, const Site *site, unsigned file)
{
    const Node *node = model_node(site->model, file);
    long long saves = inclmap_cost_file_saves(site->cost, node->path);
    size_t units = inclmap_cost_file_units(site->cost, node->path);
    if (units && node->all[INCLMAP_INCLUDED_BY]) {
        put(html, ", read by <a href=\"#included-by-all\">");
        put_count(html, units, "unit");
        put(html, "</a>");
    }
    put(html, "%s.", units ? "" : ", read by no unit");
    if (site->reads[file]) {
        put(html, " Compiling it reads ");
        put_size(html, site->reads[file]);
        put(html, "%s.", units > 1 ? " at most" : "");
    }
    if (saves) {
        put(html, " If nothing included it, the build would read ");
        put_size(html, saves);
        put(html, " less.");
    }
}

static void put_introduction(GString *html, const Site *site, unsigned file, bool in_cycle)
{
    const char *path = model_node(site->model, file)->path;
    const char *tooltip = inclmap_index_get(site->model->index, path, "tooltip");
    g_autofree char *url = source_url(site, file);
    put_heading(html, path);
    if (tooltip)
        put(html, "<p>%s</p>\n", tooltip);
    long long size = inclmap_index_file_size(site->model->index, path);
    if (size >= 0) {
        put_size(g_string_append(html, "<p id=\"cost\">"), size);
        if (site->cost)
            put_cost(html, site, file);
        put(html, "</p>\n");
    }
    put(html, "<p class=\"jump\"><a href=\"#includes\">Includes</a> "
              "<a href=\"#included-by\">Included by</a>");
    if (in_cycle)
        put(html, " <a class=\"cycle\" href=\"#cycles\">%s</a>",
            surroundings_return(site->surroundings, file) ? "Part of an include cycle"
                                                          : "Includes itself");
    if (url)
        put(html, " <a href=\"%s\">Source</a>", url);
    put(html, "</p>\n");
}

GString *file_page(const Site *site, unsigned file)
{
    const Node *node = model_node(site->model, file);
    const GPtrArray *cycles = g_hash_table_lookup(site->cycles_by_file, GUINT_TO_POINTER(file));
    GString *html = page_open(site, node->path, "../", node->id);
    put_introduction(html, site, file, cycles);
    put_section(html, site, file, INCLMAP_INCLUDES);
    put_section(html, site, file, INCLMAP_INCLUDED_BY);
    if (cycles) {
        put(html, "<section id=\"cycles\">\n<h2>Cycles through this file</h2>\n");
        put_cycles(html, site, cycles, UINT_MAX, "../");
        put(html, "</section>\n");
    }
    return page_close(html);
}
