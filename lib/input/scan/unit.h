/* Preprocessing one translation unit. */
#ifndef INCLMAP_SCAN_UNIT_H
#define INCLMAP_SCAN_UNIT_H

#include "search.h"

/* Preprocess @root. With @reaches, the files it enters count as reached. */
void evaluate_unit(Scan *scan, const Config *config, Instance *root, bool reaches);

#endif
