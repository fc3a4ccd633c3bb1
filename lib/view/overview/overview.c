/* The overview's steps in order, and the search for the most that fits a screen. */
#include "overview.h"

#include "measure.h"

/* In pixels. Estimates must stay under SCREEN for pictures to stay under 1600. */
enum { SCREEN = 1400, NARROW = 800, FEWEST_NODES = 8 };

/* Pages scroll down more readily than across, so width counts for more. */
static unsigned bulk(Extent extent)
{
    return MAX(extent.width, extent.height * 3 / 4);
}

static bool fits(Extent extent)
{
    return extent.width <= SCREEN && extent.height <= SCREEN;
}

/* Turn the view the way it should go, and say whether it then fits the screen. */
static bool orient(View *view)
{
    Extent down = view_extent(view, false), sideways = view_extent(view, true);
    if (view->steps.orientation != ORIENTATION_AUTO)
        view->sideways = view->steps.orientation == ORIENTATION_SIDEWAYS;
    else if (fits(down) != fits(sideways))
        view->sideways = fits(sideways);
    else
        view->sideways = down.width > NARROW && bulk(sideways) < bulk(down);
    return fits(view->sideways ? sideways : down);
}

View *overview_new(const File *root, inclmap_direction direction, const inclmap_options *options)
{
    View *view = view_new_empty(direction, options);
    const Steps *steps = &view->steps;
    view->reach = reach_new(root, direction, MAX(REACH_HORIZON, options->max_nodes + 1),
                            steps->system == SYSTEM_HIDE);
    unsigned limit = steps->fit ? CLAMP(steps->fit, 2, options->max_nodes) : options->max_nodes;
    for (;;) {
        overview_group(view, limit);
        overview_connect(view);
        if (steps->reduce)
            overview_reduce(view);
        overview_label(view);
        bool tangled = steps->reduce && view->edges->len > 2 * steps->fit;
        if ((orient(view) && !tangled) || !steps->shrink || view->nodes->len <= FEWEST_NODES)
            return view;
        limit = MIN(limit, view->nodes->len);
        limit -= 1 + limit / 10;
        g_array_set_size(view->nodes, 0);
        g_array_set_size(view->edges, 0);
    }
}
