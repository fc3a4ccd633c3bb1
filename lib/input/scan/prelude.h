/* The macros that a unit starts with: the compiler's, and those of -D and -U. */
#ifndef INCLMAP_SCAN_PRELUDE_H
#define INCLMAP_SCAN_PRELUDE_H

#include "expand.h"
#include "input/compile/config.h"

/* Those that one thread has made so far. */
typedef struct Preludes Preludes;

Preludes *preludes_new(Macros *macros);
void preludes_free(Preludes *preludes);

void define_prelude(Preludes *preludes, const Config *config);

/* What would follow `#define` to do as the FLAG_DEFINE @flag does. The caller frees it. */
char *flag_as_definition(const char *flag);

#endif
