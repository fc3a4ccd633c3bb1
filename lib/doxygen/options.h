/* The options that stand for Doxygen's settings. */
#ifndef INCLMAP_DOXYGEN_OPTIONS_H
#define INCLMAP_DOXYGEN_OPTIONS_H

#include <stdbool.h>

#define DOXYGEN_VERSION(major, minor, patch) (1000000U * (major) + 1000U * (minor) + (patch))

typedef struct {
    unsigned version; /* 0: as 1.9.4 */

    /* Names */
    unsigned case_sense_names, unicode_names;
    unsigned subdirs, subdirs_level;
    char *html_extension;

    unsigned first_depths; /* measure depth as Doxygen does, not by the shortest way */

    /* Look */
    unsigned wrap_threshold, interactive_svg, mark_missing;
    unsigned transparent;                      /* up to 1.9.4 */
    char *font_name, *font_size;               /* NULL if not set */
    char *common_attr, *edge_attr, *node_attr; /* from 1.9.5 */
} DoxygenOptions;

/* Whether the Doxygen to follow is @version or later. */
static inline bool doxygen_is_from(const DoxygenOptions *options, unsigned version)
{
    return (options->version ? options->version : DOXYGEN_VERSION(1, 9, 4)) >= version;
}

#endif
