#include "formats.h"
#include "index/error.h"
#include "messages.h"
#include "parse.h"
#include "renderer.h"

struct inclmap_drawing {
    GVC_t *gvc;
    Agraph_t *graph;
    bool owns_graph;
    GString *warnings;
};

/* Graphviz renders by way of globals that describe the graph it laid out last. */
static const inclmap_drawing *latest;

static bool run_layout(const inclmap_drawing *drawing, GString *warnings, char **error)
{
    messages_begin();
    bool done = messages_end(gvLayout(drawing->gvc, drawing->graph, "dot") == 0, warnings, error);
    latest = done ? drawing : NULL;
    return done;
}

/* Takes @warnings, and @graph if @owns_graph. */
static inclmap_drawing *lay_out(inclmap_renderer *renderer, Agraph_t *graph, bool owns_graph,
                                GString *warnings, char **error)
{
    inclmap_drawing *drawing = g_new(inclmap_drawing, 1);
    *drawing = (inclmap_drawing){renderer->gvc, graph, owns_graph, warnings};
    if (run_layout(drawing, warnings, error))
        return drawing;
    inclmap_drawing_free(drawing);
    return NULL;
}

inclmap_drawing *inclmap_drawing_new(inclmap_renderer *renderer, Agraph_t *graph, char **error)
{
    if (!graph || graph != agroot(graph)) {
        set_error(error, "only a root graph can be laid out");
        return NULL;
    }
    if (aggetrec(graph, "Agraphinfo_t", false) && GD_drawing(graph)) {
        set_error(error, "the graph already has a layout");
        return NULL;
    }
    return lay_out(renderer, graph, false, g_string_new(NULL), error);
}

inclmap_drawing *inclmap_drawing_new_from_dot(inclmap_renderer *renderer, const char *dot,
                                              size_t size, char **error)
{
    g_autoptr(GString) warnings = g_string_new(NULL);
    Agraph_t *graph = parse_dot(dot, size, warnings, error);
    return graph ? lay_out(renderer, graph, true, g_steal_pointer(&warnings), error) : NULL;
}

void inclmap_drawing_free(inclmap_drawing *drawing)
{
    if (!drawing)
        return;
    if (drawing == latest)
        latest = NULL;
    gvFreeLayout(drawing->gvc, drawing->graph);
    if (drawing->owns_graph)
        agclose(drawing->graph);
    g_string_free(drawing->warnings, true);
    g_free(drawing);
}

const char *inclmap_drawing_warnings(const inclmap_drawing *drawing)
{
    return drawing->warnings->str;
}

char *inclmap_drawing_render(inclmap_drawing *drawing, const char *format, size_t *size,
                             char **error)
{
    if (drawing != latest) {
        gvFreeLayout(drawing->gvc, drawing->graph);
        if (!run_layout(drawing, NULL, error))
            return NULL;
    }
    size_t unwanted;
    return format_render(drawing->gvc, drawing->graph, format, size ? size : &unwanted,
                         drawing->warnings, error);
}

bool inclmap_drawing_save(inclmap_drawing *drawing, const char *format, const char *path,
                          char **error)
{
    size_t size;
    g_autoptr(GError) cause = NULL;
    g_autofree char *bytes = inclmap_drawing_render(drawing, format, &size, error);
    return bytes && (g_file_set_contents(path, bytes, (gssize)size, &cause) ||
                     fail(error, "%s: %s", path, cause->message));
}
