/*
 * Roughly how much each file reaches, found for all files in a few passes over the index. Making
 * every graph to learn that would take time that grows with the square of the project.
 */
#ifndef INCLMAP_SIZES_H
#define INCLMAP_SIZES_H

#include "batch.h"

typedef struct Sizes Sizes;

Sizes *sizes_new(inclmap_index *index);
void sizes_free(Sizes *sizes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sizes, sizes_free)

/* About how many files and includes @choice reaches; 0 for a folder. The same on every machine. */
size_t sizes_of(const Sizes *sizes, Choice choice);

#endif
