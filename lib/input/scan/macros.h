/* Tokens, macros, and which macros are defined at the moment. */
#ifndef INCLMAP_SCAN_MACROS_H
#define INCLMAP_SCAN_MACROS_H

#include <stdint.h>
#include <string.h>

#include "arena.h"
#include "lex.h"

/* Of files within themselves, of conditions, of macro arguments and of an expression's parts. */
enum { MAX_NESTING = 1000 };

typedef struct Macro Macro;

/* The text of a token, held once. Its hash stands for it, so a name can be known by that alone. */
typedef struct {
    uint64_t hash;
    Macro *macro;       /* its definition now, or NULL */
    const char *text;   /* NULL if it has only come from symbol_hashed() */
    uint64_t read_in;   /* the latest expansion that noted it; see expander_read() */
    unsigned parameter; /* while a definition is being parsed: its position, from 1 */
    char mark;          /* the one byte of a token that has no more, else 0 */
    bool is_name;
    bool touched; /* it is on Macros.touched */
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
    bool busy;        /* it is being expanded */

    /* Set by macro_parse(). */
    bool parsed, function_like, variadic;
    unsigned parameter_count, length;
    Token *body;
};

/* It is for one thread. */
typedef struct {
    Arena arena;
    GHashTable *symbols;
    GPtrArray *touched;  /* the symbols that macros_reset() has to undefine */
    uint64_t expansions; /* how many have begun */
    Macro special[MACRO_KINDS];
    /* If set, this hears of each new name before it is used, and may define it. */
    void (*on_name)(void *data, Symbol *name);
    void *data;
} Macros;

Macros *macros_new(void);
void macros_free(Macros *macros);

uint64_t text_hash(const char *text, size_t length);

/* A hash of two numbers, either of which may be an address. */
static inline uint64_t pair_hash(uint64_t a, uint64_t b)
{
    uint64_t hash = a * 0x9E3779B97F4A7C15 + b;
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
    return hash ^ hash >> 32;
}

/* The symbol for the name whose text_hash() is @hash; with symbol_known(), NULL if it is new. */
Symbol *symbol_hashed(Macros *macros, uint64_t hash);
Symbol *symbol_known(const Macros *macros, uint64_t hash);

Symbol *symbol_of(Macros *macros, const char *text, size_t length);

/* The symbol for the word at the start of @text. */
Symbol *symbol_at(Macros *macros, const char *text);

static inline bool is_name(const Symbol *symbol)
{
    return symbol && symbol->is_name;
}

static inline bool token_is(Token token, const char *text)
{
    if (!token.symbol || !text[1])
        return token.symbol && token.symbol->mark == *text;
    return *token.symbol->text == *text && !strcmp(token.symbol->text, text);
}

/* Append the tokens of @text to @tokens. */
void tokenise(Macros *macros, const char *text, GArray *tokens);

/* The macro that `#define @text` makes. @text must outlive it. */
Macro *macro_new(Macros *macros, const char *text);

/* The same from its parts: @text is what follows the name. */
Macro *macro_named(Macros *macros, Symbol *name, const char *text);

void macro_parse(Macros *macros, Macro *macro);

/* Define @symbol as @macro, or undefine it with NULL. */
static inline void macros_set(Macros *macros, Symbol *symbol, Macro *macro)
{
    symbol->macro = macro;
    if (!symbol->touched)
        g_ptr_array_add(macros->touched, symbol);
    symbol->touched = true;
}

/* What @symbol becomes by a line that defines it as @macro and, with @doubt, may not be read. */
static inline Macro *macro_after(Macros *macros, const Symbol *symbol, Macro *macro, bool doubt)
{
    return doubt && symbol->macro != macro ? &macros->special[MACRO_UNSURE] : macro;
}

/* Undefine everything. */
void macros_reset(Macros *macros);

#endif
