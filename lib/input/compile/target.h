/* Target triples, and the macros that any compiler for one defines. */
#ifndef INCLMAP_COMPILE_TARGET_H
#define INCLMAP_COMPILE_TARGET_H

#include <stdbool.h>

#include <glib.h>

/* Whether @target is a plain triple that starts with a processor we know. */
bool target_is_known(const char *target);

/* Whether @target has this machine's operating system; and its processor too. */
bool target_has_our_system(const char *target);
bool target_is_native(const char *target);

/* Append a #define line to @definitions for each NAME or NAME=VALUE in the list @macros. */
void define_each(GString *definitions, const char *macros);

/* Append those of @target's processor and system. With @msvc, only what cl has of them. */
void define_target(GString *definitions, const char *target, bool msvc);

#endif
