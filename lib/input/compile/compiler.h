/* What the local compiler says about itself. */
#ifndef INCLMAP_COMPILE_COMPILER_H
#define INCLMAP_COMPILE_COMPILER_H

#include "input/scan/scan.h"
#include "language.h"

/* What a compiler says about itself, for one language and set of options. */
typedef struct {
    GPtrArray *command;   /* empty if there is no compiler */
    GPtrArray *folders;   /* its system folders, real */
    GString *definitions; /* its built-in macros, as #define lines */
    GPtrArray *operators; /* the names of those that only it can answer, such as __has_builtin */
    GHashTable *answers;  /* a question to its uint64_t, or to NULL if it got none */
    GHashTable *open;     /* questions not yet put */
} Compiler;

Compiler *compiler_for(Scan *scan, Language language, const GPtrArray *flags);
void compiler_free(void *data);

/* Put the open questions. Returns whether there were any. */
bool compiler_answer(Compiler *compiler);

#endif
