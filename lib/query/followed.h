/* What `deps` follows from one root, cheaply enough to ask for every file of a large project. */
#ifndef INCLMAP_FOLLOWED_H
#define INCLMAP_FOLLOWED_H

#include "index/index.h"

typedef struct Followed Followed;

/*
 * For the project's file @root; NULL if all units agree, so that every arrow may be followed. The
 * result belongs to the index, and lasts until the next call. The first call goes through all
 * units, and so is best made before workers are forked.
 */
const Followed *followed_from(const File *root, inclmap_direction direction);

/* Whether the project's file @file is that root, or among its `deps`. */
bool followed_has(const Followed *followed, const File *file);

#endif
