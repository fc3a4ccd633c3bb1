#ifndef INCLMAP_OPTIONS_H
#define INCLMAP_OPTIONS_H

#include <glib.h>

#include "doxygen-options.h"
#include "inclmap.h"

typedef enum { LABELS_SPELLED, LABELS_PATH } Labels;

struct inclmap_options {
    unsigned max_nodes;
    unsigned max_depth; /* 0: none */
    unsigned labels;    /* Labels */
    DoxygenOptions doxygen;
};

/* A row of an options table, which ends with a zeroed row. */
typedef struct {
    const char *name;
    size_t offset;       /* in inclmap_options: a char * for OPTION_TEXT, else an unsigned */
    const char *initial; /* parsed like any other value; NULL leaves the field zero */
    enum { OPTION_NUMBER, OPTION_CHOICE, OPTION_TEXT } type;
    unsigned least;      /* OPTION_NUMBER */
    const char *choices; /* OPTION_CHOICE: words parted by |; the field gets the word's position */
} Option;

#define OPTION_FIELD(field) offsetof(struct inclmap_options, field)
#define OPTION_SWITCH .type = OPTION_CHOICE, .choices = "no|yes"

extern const Option doxygen_options[];

/* @options, or the defaults if it is NULL. */
const inclmap_options *options_or_defaults(const inclmap_options *options);

#endif
