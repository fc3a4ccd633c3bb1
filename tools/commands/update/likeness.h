/* Whether a graph of the site is the one that a DOT text describes. */
#ifndef INCLMAP_UPDATE_LIKENESS_H
#define INCLMAP_UPDATE_LIKENESS_H

#include "survey.h"

/*
 * What a graph's .md5 holds. One that @lacks_scripts that it should have gets another sum than
 * Doxygen's, so that Doxygen redraws it.
 */
char *sum_of(const char *dot, bool lacks_scripts);

/* Whether the .md5 file @stored says that its graph was drawn from @dot. Either may be NULL. */
bool is_signed(const Survey *survey, GBytes *stored, const char *dot);

/* Whether @map has as many boxes as @dot, and the same links. That holds in any font. */
bool has_same_boxes(GBytes *map, const char *dot);

#endif
