/* What makes an overview at home on a Doxygen page: its width, its colours, its key and its lists.
 */
#ifndef INCLMAP_UPDATE_OVERVIEW_H
#define INCLMAP_UPDATE_OVERVIEW_H

#include "inclmap.h"
#include "markup.h"
#include "store/folder.h"

typedef struct OverviewStyle OverviewStyle;

/*
 * Learn from the site in @folder, and from @page, the text of a file's page, how overviews must
 * look there, and set @options to match: the width, unless it is set, and links to the lists. Call
 * it before any graph is made. NULL if @options do not draw overviews.
 */
OverviewStyle *overview_style_new(Folder *folder, Span page, inclmap_options *options);
void overview_style_free(OverviewStyle *style);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OverviewStyle, overview_style_free)

#define OVERVIEW_CAPTION "<div class=\"inclmap\">"

/*
 * What goes last in the <div> of an overview's picture: an OVERVIEW_CAPTION with no other <div> in
 * it. Its links, one a line, have the placeholders that maps have.
 */
char *overview_caption(const OverviewStyle *style, const inclmap_graph *graph);

/*
 * The picture @plain, made to light a box's arrows on hover and focus. It needs neither Doxygen's
 * scripts nor its frame for zooming, since it fits the page.
 */
char *overview_svg(Span plain);

#endif
