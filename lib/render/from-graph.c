/* The calls that start from the graph stage; the rest of this folder links without it. */
#include <string.h>

#include "inclmap.h"
#include "parse.h"

Agraph_t *inclmap_graph_to_cgraph(inclmap_graph *graph, char **error)
{
    const char *dot = inclmap_graph_dot(graph);
    return parse_dot(dot, strlen(dot), NULL, error);
}

char *inclmap_render(inclmap_index *index, const char *root, inclmap_direction direction,
                     const inclmap_options *options, const char *format, size_t *size, char **error)
{
    inclmap_graph *graph = inclmap_graph_new(index, root, direction, options, error);
    if (!graph)
        return NULL;
    const char *dot = inclmap_graph_dot(graph);
    inclmap_renderer *renderer = inclmap_renderer_new(NULL, error);
    inclmap_drawing *drawing =
        renderer ? inclmap_drawing_new_from_dot(renderer, dot, strlen(dot), error) : NULL;
    char *bytes = drawing ? inclmap_drawing_render(drawing, format, size, error) : NULL;
    inclmap_drawing_free(drawing);
    inclmap_renderer_free(renderer);
    inclmap_graph_free(graph);
    return bytes;
}
