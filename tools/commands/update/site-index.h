/* The index from which a site's graphs are made, with its pages, labels and tooltips. */
#ifndef INCLMAP_UPDATE_SITE_INDEX_H
#define INCLMAP_UPDATE_SITE_INDEX_H

#include "batch/batch.h"
#include "sources.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_index, inclmap_index_free)

/* What Doxygen made of the inputs that have neither page nor listing. */
typedef enum {
    PAGELESS_EXCLUDED,         /* it never read them */
    PAGELESS_HEADERS_EXCLUDED, /* that, but the others it read and hid */
    PAGELESS_HIDDEN,
    PAGELESS_SHOWN,
    PAGELESS_KNOWN /* the Doxyfile or the XML tells, for each */
} Pageless;

/* With the includes that the sources want or, if not @wanted, with those that the site shows. */
inclmap_index *site_index_new(const Sources *sources, bool wanted, Pageless pageless, char **error);

/* The DOT text of a graph, or NULL if there is no such graph. */
char *site_index_dot(inclmap_index *index, Choice choice, const inclmap_options *options);

#endif
