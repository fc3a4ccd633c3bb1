/* Asking one compiler for its built-in macros and its system folders. */
#ifndef INCLMAP_COMPILE_PROBE_H
#define INCLMAP_COMPILE_PROBE_H

#include "toolchain.h"

/*
 * Fill @compiler by running its command, to which are added the language and all of the options of
 * @wanted that it takes. Returns why that did not work, for the caller to free, or NULL.
 */
char *probe(Scan *scan, Compiler *compiler, const Toolchain *wanted, bool is_clang);

#endif
