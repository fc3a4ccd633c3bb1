#include "summary.h"

#include "view/overview/measure.h"

/* In pixels. view_extent() does not know that the arrows have labels. */
enum { USUAL_WIDTH = 1100, LABEL_WIDTH = 12 };

unsigned summary_room(const inclmap_options *options, unsigned usual)
{
    unsigned room = options->fit == DEFAULT_NUMBER ? usual : options->fit;
    return room ? CLAMP(room, 2, options->max_nodes) : options->max_nodes;
}

void orient_summary(View *view)
{
    const inclmap_options *options = view->options;
    unsigned width = options->width ? options->width : USUAL_WIDTH;
    if (options->orientation && options->orientation != ORIENTATION_AUTO)
        view->sideways = options->orientation == ORIENTATION_SIDEWAYS;
    else if (view->nodes->len)
        view->sideways = view_extent(view, false).width + LABEL_WIDTH * view->edges->len >
                         MAX(width, view_extent(view, true).width);
}
