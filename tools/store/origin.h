/* Who made a file that has no record, going by its bytes. All must be followed by a NUL. */
#ifndef INCLMAP_ORIGIN_H
#define INCLMAP_ORIGIN_H

#include "tool.h"

/* In order of certainty. */
typedef enum {
    ORIGIN_OTHER,
    ORIGIN_PICTURE,  /* a PNG from another encoder */
    ORIGIN_GRAPHVIZ, /* DOT text or SVG, which is the same whoever asked for it */
    ORIGIN_INCLMAP,  /* a PNG from our encoder, a map, or text with FOLDER_MARK */
} Origin;

Origin origin_of(GBytes *bytes);

/* Whether it ends as our outputs do, so that nobody has cut it short or added to it. */
bool has_output_ending(GBytes *bytes);

/* @bytes without the CR that git may put before each LF of a text file. */
GBytes *without_carriage_returns(GBytes *bytes);

#endif
