/*
 * What a DOT text needs from outside itself. Found by search, not by parsing: it errs towards more.
 */
#ifndef INCLMAP_NEEDS_H
#define INCLMAP_NEEDS_H

#include "tool.h"

/*
 * Fill @fonts with the font names in @dot and @characters with its characters beyond ASCII, each
 * once and as a string to free. False if it may read files, or hides a font or a character.
 */
bool dot_needs(const char *dot, GPtrArray *fonts, GPtrArray *characters);

#endif
