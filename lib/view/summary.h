/* What the views without a root file share: folder graphs, and the picture of a change. */
#ifndef INCLMAP_SUMMARY_H
#define INCLMAP_SUMMARY_H

#include "view.h"

/* How many nodes the options allow, where @usual is as many as are readable. */
unsigned summary_room(const inclmap_options *options, unsigned usual);

/* Turn the finished @view sideways if the options ask for that, or if it would be too wide. */
void orient_summary(View *view);

#endif
