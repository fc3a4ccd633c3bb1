/* The overview's steps in order, and the search for the most that fits a column. */
#include "overview.h"

#include "measure.h"

/* In pixels: the column, if none is given. */
enum { SCREEN = 1500 };

enum { FEWEST_NODES = 6 };

/* A @terse picture has shorter labels, and leaves out implied edges within cycles too. */
static void compose(Census *census, unsigned limit, bool terse)
{
    overview_group(census, limit);
    overview_connect(census);
    if (census->view->steps.reduce)
        overview_reduce(census->view, terse);
    overview_label(census, terse);
    overview_label_conditions(census->view);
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

static bool is_tangled(const View *view)
{
    return view->steps.reduce && view->edges->len > view->nodes->len * 3 / 2 + FEWEST_NODES;
}

/* First say the same in less room; only then show fewer files. */
static void shrink_to_fit(Census *census, unsigned limit, unsigned column)
{
    View *view = census->view;
    compose(census, limit, false);
    if (!is_tangled(view) && overview_arrange(view, column))
        return;
    for (;;) {
        compose(census, limit, true);
        bool crowded = view->steps.reduce && view->edges->len > 2 * view->steps.fit;
        if ((overview_arrange(view, column) && !crowded) || view->nodes->len <= FEWEST_NODES)
            return;
        limit = MIN(limit, view->nodes->len);
        limit -= 1 + limit / 10;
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
        compose(&census, limit, false);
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
