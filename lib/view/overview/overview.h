/* The overview: a view that shows or counts all that its root reaches, and its steps. */
#ifndef INCLMAP_OVERVIEW_H
#define INCLMAP_OVERVIEW_H

#include "census.h"

/* The overview of @root, which belongs to a sealed index. */
View *overview_new(const File *root, inclmap_direction direction, const inclmap_options *options);

/* group.c: give the view at most @limit nodes, in place of any that it has. */
void overview_group(Census *census, unsigned limit);

/* The nodes are final: give the groups their members, and each reached file its node. */
void overview_fill_groups(const Census *census);

/* edges.c: add the edges; and remove those whose positions are set in @dropped. */
void overview_connect(const Census *census);
void overview_drop_edges(View *view, const bool *dropped);

/* reduce.c: drop the edges between files that longer paths imply; if @in_cycles, there too. */
void overview_reduce(View *view, bool in_cycles);

/* Drop edges between the root's neighbours. False if there are none to drop. */
bool overview_fan_out(View *view);

/* labels.c: label the nodes, in lines parted by newlines. @terse labels are narrower. */
void overview_label(const Census *census, bool terse);

/* conditions.c: add a line to the label of each file whose arrows all depend on conditions. */
void overview_label_conditions(View *view);

/* Once the view is final, give the conditions in full as hover text. */
void overview_explain_conditions(View *view);

/* ranks.c: choose the orientation and each node's rank. False if no choice fits @column pixels. */
bool overview_arrange(View *view, unsigned column);

/* lists.c: make the groups lead to their lists; and those lists, as HTML that the view keeps. */
void overview_link_lists(View *view);
const char *overview_lists(const View *view);

/* key.c: append HTML that explains the kinds of box and arrow that @view has. */
void overview_append_key(GString *html, const View *view);

#endif
