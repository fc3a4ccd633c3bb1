/* Following includes without macros. */
#ifndef INCLMAP_SCAN_PLAIN_H
#define INCLMAP_SCAN_PLAIN_H

#include "worker.h"

/*
 * Take the includes of @root and of the project's files below it, if no macro can change them.
 * Files that an earlier run has settled are passed over, so the run is not a whole unit's.
 */
bool settle_plain(Worker *worker, Instance *root, bool compiled);

/* Take the includes below the files that this run has entered, in whichever branch they are. */
void spread_branches(Worker *worker);

/*
 * For the `#include MACRO` at @position in @from, take each header name that the project defines
 * the macro as. Returns whether there is any.
 */
bool take_alternatives(Worker *worker, Instance *from, unsigned position, Seen seen);

#endif
