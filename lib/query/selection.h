#ifndef INCLMAP_SELECTION_H
#define INCLMAP_SELECTION_H

#include "index/index.h"

struct inclmap_selection {
    inclmap_index *index;
    bool *marks; /* by File.id */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_selection, inclmap_selection_free)

#endif
