/* The options that stand for Doxygen's settings. */
#ifndef INCLMAP_DOXYGEN_OPTIONS_H
#define INCLMAP_DOXYGEN_OPTIONS_H

typedef struct {
    unsigned case_sense_names;
    unsigned wrap_threshold;
    char *html_extension;
} DoxygenOptions;

#endif
