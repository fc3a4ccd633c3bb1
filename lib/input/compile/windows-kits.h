/* The header folders of a copy of Visual C++ and the Windows SDK, as clang-cl finds them. */
#ifndef INCLMAP_COMPILE_WINDOWS_KITS_H
#define INCLMAP_COMPILE_WINDOWS_KITS_H

#include "flags.h"

/* The values of the options of these names; paths are absolute. Each may be NULL. */
typedef struct {
    const char *winsysroot, *vctoolsdir, *vctoolsversion, *winsdkdir, *winsdkversion;
} WindowsKits;

/* Add a FLAG_AFTER to @flags for each folder. */
void add_windows_kits(const WindowsKits *kits, GPtrArray *flags);

#endif
