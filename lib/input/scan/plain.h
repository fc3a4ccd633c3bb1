/* Following includes without macros. */
#ifndef INCLMAP_SCAN_PLAIN_H
#define INCLMAP_SCAN_PLAIN_H

#include "search.h"

/* Give @root and all below it their edges, if no macro can change them. */
bool settle_plain(Scan *scan, Instance *root, bool reaches);

/* Give the includes below @root their edges, in whichever branch they are. */
void spread_branches(Scan *scan, Instance *root);

/* Record an edge for each header name that the macro in `#include MACRO` is ever defined as. */
bool record_alternatives(Scan *scan, Instance *from, Directive *include, Seen seen);

#endif
