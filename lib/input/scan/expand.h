/* Macro expansion of one directive's operand, a token at a time. */
#ifndef INCLMAP_SCAN_EXPAND_H
#define INCLMAP_SCAN_EXPAND_H

#include "macros.h"

/* Tokens that one operand may make on its way; making a new token costs its bytes too. */
enum { MAX_EXPANSION = 4000000 };

typedef struct {
    Symbol *symbol;
    Macro *macro;
} Read;

typedef enum { RUNAWAY_NONE, RUNAWAY_SIZE, RUNAWAY_DEPTH } Runaway;

typedef struct {
    Macros *macros;
    GArray *pending; /* Token, the next one last */
    unsigned floor;  /* those below it lie outside the argument being expanded */
    unsigned depth;
    GArray *reads; /* Read: the definitions that the result rests on, each once, in order */
    size_t work;
    bool malformed;
    Runaway runaway; /* once set, no more tokens come */
} Expander;

Expander *expander_new(Macros *macros);
void expander_free(Expander *expander);

/* Start on @text. Finish before any macro changes. */
void expander_start(Expander *expander, const char *text);
void expander_finish(Expander *expander);

/* The next token, with or without expansion. */
Token expander_next(Expander *expander);
Token expander_next_raw(Expander *expander);

/* Take the next token if, unexpanded, it is @text. */
bool expander_accept(Expander *expander, const char *text);

/* The definition of @symbol, noted in expander->reads. */
Macro *expander_read(Expander *expander, Symbol *symbol);

/* Go one level deeper, unless that is past the limit. The caller then lowers expander->depth. */
bool expander_descend(Expander *expander);

/* Read a header name. The result has its <> or "" and lives with the macros; NULL if malformed. */
const char *expander_header_name(Expander *expander);

#endif
