/* The languages that a unit can be in. */
#ifndef INCLMAP_COMPILE_LANGUAGE_H
#define INCLMAP_COMPILE_LANGUAGE_H

#include <stdbool.h>

typedef enum { LANG_NONE, LANG_C, LANG_CXX, LANG_OBJC, LANG_OBJCXX, LANG_ASM, LANG_ANY } Language;

static inline bool is_cxx(Language language)
{
    return language == LANG_CXX || language == LANG_OBJCXX;
}

/* The language that a file's name implies: LANG_ANY for `.h`, LANG_NONE for no source file. */
Language language_of(const char *path, bool *header);

#endif
