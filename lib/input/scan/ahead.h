/* Reading files on another thread while the walk, which one thread does alone, still goes on. */
#ifndef INCLMAP_SCAN_AHEAD_H
#define INCLMAP_SCAN_AHEAD_H

#include "source.h"

/* Have @source read, if a thread is to spare. */
void read_ahead(Scan *scan, Source *source);

/* End that thread. What it has not come to is left for source_load(). */
void stop_reading_ahead(Scan *scan);

#endif
