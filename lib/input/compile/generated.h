/*
 * Precompiled headers and unity builds. CMake and Meson write small files for them that only list
 * the project's own, which therefore take their place.
 */
#ifndef INCLMAP_COMPILE_GENERATED_H
#define INCLMAP_COMPILE_GENERATED_H

#include "origin.h"

/* Whether @path is a unity file; or the empty source that a precompiled header is built from. */
bool is_unity_file(const char *path);
bool is_pch_source(const char *path);

/* The paths of what the unity file @path includes, in order. They belong to the scan. */
GPtrArray *unity_sources(const Origin *origin, const char *path);

/* Add a FLAG_FORCED to @flags for each header that `-include @name` stands for. */
void add_forced_include(const Origin *origin, GPtrArray *flags, const char *name);

#endif
