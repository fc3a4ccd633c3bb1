/* From a file's bytes to the directives that bear on what it includes. */
#ifndef INCLMAP_SCAN_LEX_H
#define INCLMAP_SCAN_LEX_H

#include "bytes.h"

typedef enum {
    D_IF,
    D_IFDEF,
    D_IFNDEF,
    D_ELIF,
    D_ELIFDEF,
    D_ELIFNDEF,
    D_ELSE,
    D_ENDIF,
    D_DEFINE,
    D_UNDEF,
    D_ONCE,
    D_PUSH_MACRO,
    D_POP_MACRO,
    D_MODULE, /* declares a module or partition that can be imported */
    D_INCLUDE,
    D_INCLUDE_NEXT,
    D_INCLUDE_ONCE, /* #import */
    D_IMPORT_HEADER,
    D_IMPORT_MODULE
} DirectiveKind;

typedef struct {
    /* The operand, without comments. A literal header name keeps its <> or "". */
    const char *text;
    DirectiveKind kind;
    unsigned line;
    union {
        unsigned next;    /* a branch: the position of the next branch, or of the #endif */
        unsigned ordinal; /* an include: how many come before it */
    };
} Directive;

/* Conditions always pair up: strays are dropped, and open ones are closed at the end. */
typedef struct {
    Directive *directives; /* the caller's to g_free() */
    unsigned count, include_count;
    unsigned unpaired_line; /* of the first directive that did not pair up, or 0 */
} Lexed;

/* Lex @text, which has a NUL after its @size bytes, and is overwritten. Texts go in @strings. */
Lexed lex(char *text, size_t size, GStringChunk *strings);

static inline bool opens_group(const Directive *directive)
{
    return directive->kind <= D_IFNDEF;
}

static inline bool is_branch(const Directive *directive)
{
    return directive->kind <= D_ELSE;
}

static inline bool is_include(const Directive *directive)
{
    return directive->kind >= D_INCLUDE;
}

/* Whether an include's operand needs macro expansion. */
static inline bool is_computed(const Directive *include)
{
    return include->kind != D_IMPORT_MODULE && *include->text != '<' && *include->text != '"';
}

#endif
