/* The compiler that a unit's flags call for, and what we know of it without asking. */
#ifndef INCLMAP_COMPILE_TOOLCHAIN_H
#define INCLMAP_COMPILE_TOOLCHAIN_H

#include "compiler.h"
#include "driver.h"

typedef struct {
    Family family;
    Language language;                      /* LANG_C, LANG_CXX or LANG_ASM */
    const char *program, *version, *target; /* each may be NULL */
    bool given, guessed, true_cplusplus;    /* see the traits for the target, and for __cplusplus */
    const GPtrArray *options;               /* the values of FLAG_DIALECT that suit the language */
} Toolchain;

/* The result borrows from @flags, and has its options in the empty @options. */
Toolchain toolchain_of(Language language, const GPtrArray *flags, GPtrArray *options);

/* A text that only equal toolchains share; and what messages call one. The caller frees them. */
char *toolchain_key(const Toolchain *toolchain);
char *toolchain_name(const Toolchain *toolchain);

/* Give @compiler the macros that matter most, where there is nobody to ask. */
void define_basics(Compiler *compiler, const Toolchain *toolchain);

/* Add to @compiler's macros what the best-known effects of @option are. */
void define_option(Compiler *compiler, const char *option);

/* Make the answers of a compiler of another family look like those of @toolchain's. */
void imitate(Compiler *compiler, const Toolchain *toolchain);

/* Add what cl and clang-cl define, and Clang does not when it is called as GCC is. */
void complete_msvc(Compiler *compiler, const Toolchain *toolchain);

#endif
