/* Tokens, macros, and which macros are defined at the moment. */
#ifndef INCLMAP_SCAN_MACROS_H
#define INCLMAP_SCAN_MACROS_H

#include <stdint.h>
#include <string.h>

#include "lex.h"

/* Of includes, of conditions, of macro arguments and of an expression's parts. */
enum { MAX_NESTING = 1000 };

typedef struct Macro Macro;

/* The text of a token, held once. */
typedef struct Symbol {
    Macro *macro;       /* its definition now, or NULL */
    Macro *definitions; /* all those that the project and its flags have for it */
    bool touched;       /* it is on Macros.touched */
    unsigned parameter; /* while a definition is being parsed: its position, from 1 */
    char text[];
} Symbol;

typedef struct {
    Symbol *symbol;     /* NULL at the end */
    unsigned parameter; /* in a macro's body: its position, from 1 */
    bool spaced;        /* white space comes before it */
    bool painted;       /* it was met within its own expansion, and is never expanded */
    bool closes;        /* no token, but the end of the expansion of the macro @symbol */
} Token;

typedef enum {
    MACRO_TEXT,
    MACRO_UNSURE, /* defined or undefined under a condition that could not be decided */
    MACRO_OPAQUE, /* defined, with a value that we do not know, such as __COUNTER__ */
    MACRO_HAS_INCLUDE,
    MACRO_HAS_INCLUDE_NEXT,
    MACRO_QUESTION, /* an operator that only the compiler can answer, such as __has_builtin */
    MACRO_KINDS
} MacroKind;

struct Macro {
    MacroKind kind;
    Symbol *name;
    const char *text; /* what follows the name */
    Macro *other;     /* the next in Symbol.definitions */
    bool busy;        /* it is being expanded */

    /* Set by macro_parse(). */
    bool parsed, function_like, variadic;
    unsigned parameter_count, length;
    Token *body;
};

typedef struct Macros {
    GPtrArray *blocks; /* memory that lives as long as this does */
    GHashTable *symbols;
    GString *scratch;
    GPtrArray *touched; /* the symbols that macros_reset() has to undefine */
    uint64_t state;     /* a hash of what is defined, and how */
    Macro special[MACRO_KINDS];
} Macros;

Macros *macros_new(void);
void macros_free(Macros *macros);

/* Hand the g_malloc()ed @block over to @macros, and return it. */
void *macros_keep(Macros *macros, void *block);

Symbol *symbol_of(Macros *macros, const char *text, size_t length);

/* The symbol for the word at the start of @text. */
Symbol *symbol_at(Macros *macros, const char *text);

static inline bool is_name(const Symbol *symbol)
{
    return symbol && is_word_byte(*symbol->text) && !g_ascii_isdigit(*symbol->text) &&
           !symbol->text[word_length(symbol->text)];
}

static inline bool token_is(Token token, const char *text)
{
    return token.symbol && *token.symbol->text == *text && !strcmp(token.symbol->text, text);
}

/* Append the tokens of @text to @tokens. */
void tokenise(Macros *macros, const char *text, GArray *tokens);

/* The macro that `#define @text` makes. @text must outlive it. */
Macro *macro_new(Macros *macros, const char *text);

/* Add @macro to its name's definitions. */
void macro_register(Macro *macro);

void macro_parse(Macros *macros, Macro *macro);

/* Define @symbol as @macro, or undefine it with NULL. */
void macros_set(Macros *macros, Symbol *symbol, Macro *macro);

/* Undefine everything. */
void macros_reset(Macros *macros);

/* What the pair adds to Macros.state, by exclusive or. */
uint64_t state_hash(uintptr_t key, uintptr_t value);

#endif
