/* ---- Drawing: one layout, any number of formats ---- */

typedef struct inclmap_renderer inclmap_renderer;
typedef struct inclmap_drawing inclmap_drawing;

/** Draw with @gvc, which stays the caller's and gains our formats, or with a context of our own. */
inclmap_renderer *inclmap_renderer_new(GVC_t *gvc, char **error);
void inclmap_renderer_free(inclmap_renderer *renderer);

/** @graph as a cgraph graph, not yet laid out. The caller closes it with agclose(). */
Agraph_t *inclmap_graph_to_cgraph(inclmap_graph *graph, char **error);

/**
 * Lay out @graph, which stays the caller's and must outlive the drawing. Graphviz can only render
 * its latest layout: going back to an earlier drawing lays that out again, and the caller must not
 * call gvLayout() between making a drawing and rendering it.
 */
inclmap_drawing *inclmap_drawing_new(inclmap_renderer *renderer, Agraph_t *graph, char **error);

/** Lay out the graph in the DOT text @dot. Errors give the line. */
inclmap_drawing *inclmap_drawing_new_from_dot(inclmap_renderer *renderer, const char *dot,
                                              size_t size, char **error);
void inclmap_drawing_free(inclmap_drawing *drawing);

/** What Graphviz warned of so far, as it would print it; empty if nothing. */
const char *inclmap_drawing_warnings(const inclmap_drawing *drawing);

/**
 * Render to memory. The result has a NUL after its *@size bytes. @format is one of:
 *
 *   map           the plugin's cmapx_incl
 *   cmapx         Graphviz's own map, scaled to fit where the PNG is shrunk
 *   png           the pixels of `dot -Tpng`
 *   png-palette   smaller and faster, for include graphs; the eye cannot tell it from png
 *   png-dark      png-palette in the colours of the attributes dark_color, dark_fillcolor,
 *                 dark_fontcolor and dark_bgcolor
 *   svg, pdf      Graphviz's own
 */
char *inclmap_drawing_render(inclmap_drawing *drawing, const char *format, size_t *size,
                             char **error);

/** Render to the file @path, replacing it atomically. */
bool inclmap_drawing_save(inclmap_drawing *drawing, const char *format, const char *path,
                          char **error);

/** From index to rendered bytes in one call. */
char *inclmap_render(inclmap_index *index, const char *root, inclmap_direction direction,
                     const inclmap_options *options, const char *format, size_t *size,
                     char **error);

/* ---- For caches: what besides a graph decides its bytes ---- */

/**
 * A digest of the builds of this library, Graphviz and what they draw with, and of the font files
 * and font settings that @text gets in the font @font_name, plain, bold and italic. It depends on
 * contents, not on paths or times.
 */
char *inclmap_renderer_fingerprint(inclmap_renderer *renderer, const char *font_name,
                                   const char *text, char **error);

/**
 * The files and folders, one a line, that the fingerprints so far rest on. While none of them
 * changes, appears or vanishes, and the environment stays, those fingerprints hold.
 */
char *inclmap_renderer_sources(inclmap_renderer *renderer);
