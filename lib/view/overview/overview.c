/* The overview's steps in order, and the search for the most that fits a column. */
#include "overview.h"

#include "measure.h"

/* In pixels: the column, if none is given. */
enum { SCREEN = 1500 };

enum { FEWEST_NODES = 6 };

/* Ways to show the same files in less room. Each takes in those before it. */
typedef enum {
    IN_FULL,
    TERSE, /* shorter labels, and no implied edges within cycles either */
    FANNED /* no edges between the root's neighbours, so that they can stand side by side */
} Economy;

static void compose(Census *census, unsigned limit, Economy economy)
{
    View *view = census->view;
    overview_group(census, limit);
    overview_connect(census);
    view->caption = economy >= FANNED && overview_fan_out(view)
                        ? "Includes between the tinted boxes are left out."
                        : NULL;
    if (view->steps.reduce)
        overview_reduce(view, economy >= TERSE);
    overview_label(census, economy >= TERSE);
    overview_label_conditions(view);
}

/* Where the size is not ours to choose, dot ranks the nodes and we only turn the picture. */
static void orient(View *view)
{
    view->sideways = view->steps.orientation == ORIENTATION_SIDEWAYS;
    if (view->steps.orientation != ORIENTATION_AUTO)
        return;
    Extent down = view_extent(view, false);
    view->sideways =
        down.width > NARROW && extent_bulk(view_extent(view, true)) < extent_bulk(down);
}

static bool fits(Census *census, unsigned limit, Economy economy, unsigned column)
{
    View *view = census->view;
    compose(census, limit, economy);
    unsigned most_edges =
        economy == IN_FULL ? view->nodes->len * 3 / 2 + FEWEST_NODES : 2 * view->steps.fit;
    return overview_arrange(view, column) &&
           (!view->steps.reduce || view->edges->len <= most_edges);
}

/* Labels give way first, then far files, then edges, and the root's own neighbours last. */
static void shrink_to_fit(Census *census, unsigned limit, unsigned column)
{
    View *view = census->view;
    if (fits(census, limit, IN_FULL, column))
        return;
    while (!fits(census, limit, TERSE, column) && view->nodes->len > FEWEST_NODES) {
        limit = MIN(limit, view->nodes->len);
        unsigned next = limit - 1 - limit / 10;
        /* Besides the neighbours there are the root, the system headers and the rest. */
        bool folds_neighbours = next < census->direct + 3;
        if (folds_neighbours && view->steps.reduce && fits(census, limit, FANNED, column))
            return;
        limit = next;
    }
}

View *overview_new(const File *root, inclmap_direction direction, const inclmap_options *options)
{
    View *view = view_new_empty(direction, options);
    const Steps *steps = &view->steps;
    view->reach = reach_new(root, direction, MAX(REACH_HORIZON, options->max_nodes + 1),
                            steps->system == SYSTEM_HIDE);
    unsigned limit = steps->fit ? CLAMP(steps->fit, 2, options->max_nodes) : options->max_nodes;
    g_auto(Census) census = census_take(view, limit);
    if (steps->shrink || (steps->fit && options->width)) {
        shrink_to_fit(&census, limit, options->width ? options->width : SCREEN);
    } else {
        compose(&census, limit, IN_FULL);
        orient(view);
    }
    overview_fill_groups(&census);
    overview_explain_conditions(view);
    reach_settle(view->reach);
    if (options->file_lists)
        overview_link_lists(view);
    return view;
}

bool inclmap_options_draw_overviews(const inclmap_options *options)
{
    return options_steps(options_or_defaults(options)).any;
}
