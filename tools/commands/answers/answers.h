/* What the commands that answer questions print alike. */
#ifndef INCLMAP_ANSWERS_H
#define INCLMAP_ANSWERS_H

#include "inclmap.h"

/* Print each chain on a line, and return their number. */
size_t print_chains(const inclmap_chains *chains);

#endif
