/* From a compiler's command line to flags. */
#ifndef INCLMAP_COMPILE_COMMAND_H
#define INCLMAP_COMPILE_COMMAND_H

#include "driver.h"
#include "origin.h"

enum { MAX_RESPONSE_MIB = 4 };

typedef struct {
    Origin origin;
    const Driver *driver; /* NULL if the words are only options, in GCC's spelling */
    const char *file;     /* what it compiles, as it is written; NULL without a driver */
} Command;

/* The flags among @words. Equal sets are one. */
const GPtrArray *command_flags(const Command *command, const GPtrArray *words);

#endif
