#ifndef INCLMAP_OPTIONS_H
#define INCLMAP_OPTIONS_H

#include <glib.h>

#include "doxygen/options.h"
#include "inclmap.h"

typedef enum { LABELS_SPELLED, LABELS_PATH } Labels;
typedef enum { MAP_DOXYGEN, MAP_HTML } MapStyle;

/* In the choices of the overview's steps, 0 leaves it to the view. */
typedef enum { IMPLIED_KEEP = 1, IMPLIED_DROP } ImpliedEdges;
typedef enum { SYSTEM_SHOW = 1, SYSTEM_GATHER, SYSTEM_HIDE } SystemHeaders;
typedef enum { ORIENTATION_DOWN = 1, ORIENTATION_SIDEWAYS, ORIENTATION_AUTO } Orientation;

/* The same for their numbers. */
#define DEFAULT_NUMBER G_MAXUINT

struct inclmap_options {
    unsigned max_nodes;
    unsigned max_depth; /* 0: none */
    unsigned labels;    /* Labels */
    unsigned overview;
    unsigned implied_edges, system_headers, orientation, cycles, fold, fit; /* see Steps */
    unsigned map_style;                                                     /* MapStyle */
    unsigned width; /* in pixels, that an overview should fit; 0 leaves it to the view */
    unsigned site_links;
    unsigned file_lists; /* the page lists the files of folded boxes, so those link to the lists */
    char *url_template;
    DoxygenOptions doxygen;
};

/* The steps of the overview, as the view and their own options leave them. */
typedef struct {
    bool any; /* otherwise the graph is Doxygen's */
    bool reduce, mark_cycles;
    SystemHeaders system;
    Orientation orientation;
    unsigned fold; /* the fewest files that a folder's node counts; 0: no such nodes */
    unsigned fit;  /* the most nodes; 0: max_nodes alone decides */
    bool shrink;   /* show fewer than that until the picture fits a screen */
} Steps;

Steps options_steps(const inclmap_options *options);

/* A row of an options table, which ends with a zeroed row. */
typedef struct {
    const char *name;
    size_t offset;       /* in inclmap_options: a char * for OPTION_TEXT, else an unsigned */
    const char *initial; /* parsed like any other value; NULL leaves the field zero */
    enum { OPTION_NUMBER, OPTION_CHOICE, OPTION_VERSION, OPTION_TEXT } type;
    unsigned least;      /* OPTION_NUMBER */
    const char *choices; /* OPTION_CHOICE: words parted by |; the field gets the word's position */
    bool (*check)(const char *value, char **error); /* OPTION_TEXT; may be NULL */
} Option;

#define OPTION_FIELD(field) offsetof(struct inclmap_options, field)
#define OPTION_SWITCH .type = OPTION_CHOICE, .choices = "no|yes"

extern const Option doxygen_options[];

/* @options, or the defaults if it is NULL. */
const inclmap_options *options_or_defaults(const inclmap_options *options);

#endif
