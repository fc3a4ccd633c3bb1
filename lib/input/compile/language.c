#include "language.h"

#include <string.h>

#include <glib.h>

Language language_of(const char *path, bool *header)
{
    static const struct {
        const char *extensions;
        Language language;
        bool header;
    } kinds[] = {
        {".c.", LANG_C, false},
        {".cc.cp.cpp.cxx.c++.C.cppm.ccm.cxxm.c++m.ixx.mpp.cu.", LANG_CXX, false},
        {".m.", LANG_OBJC, false},
        {".mm.M.", LANG_OBJCXX, false},
        {".S.sx.", LANG_ASM, false},
        {".h.", LANG_ANY, true},
        {".hh.hp.hpp.hxx.h++.H.inl.ipp.tcc.tpp.txx.cuh.", LANG_CXX, true},
    };
    const char *dot = strrchr(path, '.');
    *header = true;
    if (!dot || !dot[1])
        return LANG_NONE;
    /* Case tells .C from .c, and means nothing in .CPP. */
    g_autofree char *extension = dot[2] ? g_ascii_strdown(dot, -1) : g_strdup(dot);
    g_autofree char *key = g_strconcat(extension, ".", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (strstr(kinds[i].extensions, key)) {
            *header = kinds[i].header;
            return kinds[i].language;
        }
    return LANG_NONE;
}
