/* Scanning one unit. */
#ifndef INCLMAP_SCAN_UNIT_H
#define INCLMAP_SCAN_UNIT_H

#include "input/compile/inputs.h"
#include "worker.h"

/*
 * Take the includes of @unit, or of its whole batch, in a run of their own. The caller keeps the
 * run. False after a failure.
 */
bool scan_unit(Worker *worker, const Unit *unit);

#endif
