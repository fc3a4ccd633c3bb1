/*
 * overview FOLDER FILE: scan FOLDER and draw what FILE includes, as overview.png, .svg and .map.
 * The graph passes through cgraph, where it gets a caption, and is laid out once, in a context that
 * this program owns.
 */
#include <stdlib.h>

#include <inclmap.h>

static bool scan_folder(inclmap_index *index, const char *folder, char **error)
{
    inclmap_scan *scan = inclmap_scan_new();
    inclmap_scan_add_input(scan, folder);
    bool ok = inclmap_scan_set(scan, "base", folder, error) && inclmap_scan_run(scan, index, error);
    inclmap_scan_free(scan);
    return ok;
}

static Agraph_t *overview_of(inclmap_index *index, const char *root, char **error)
{
    inclmap_options *options = inclmap_options_new();
    inclmap_options_set(options, "view", "overview", NULL);
    inclmap_options_set(options, "map-style", "html", NULL);
    inclmap_graph *graph = inclmap_graph_new(index, root, INCLMAP_INCLUDES, options, error);
    Agraph_t *cgraph = graph ? inclmap_graph_to_cgraph(graph, error) : NULL;
    inclmap_graph_free(graph);
    inclmap_options_free(options);
    return cgraph;
}

static bool draw(GVC_t *gvc, Agraph_t *cgraph, char **error)
{
    inclmap_renderer *renderer = inclmap_renderer_new(gvc, error);
    inclmap_drawing *drawing = renderer ? inclmap_drawing_new(renderer, cgraph, error) : NULL;
    bool ok = drawing && inclmap_drawing_save(drawing, "png-palette", "overview.png", error) &&
              inclmap_drawing_save(drawing, "svg", "overview.svg", error) &&
              inclmap_drawing_save(drawing, "map", "overview.map", error);
    inclmap_drawing_free(drawing);
    inclmap_renderer_free(renderer);
    return ok;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: overview FOLDER FILE\n", stderr);
        return 2;
    }
    char *error = NULL;
    GVC_t *gvc = gvContext();
    inclmap_index *index = inclmap_index_new();
    Agraph_t *cgraph =
        scan_folder(index, argv[1], &error) ? overview_of(index, argv[2], &error) : NULL;
    bool ok = false;
    if (cgraph) {
        agsafeset(cgraph, "label", "What it includes", "");
        ok = draw(gvc, cgraph, &error);
        agclose(cgraph);
    }
    if (!ok)
        fprintf(stderr, "overview: %s\n", error);
    free(error);
    inclmap_index_free(index);
    gvFreeContext(gvc);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
