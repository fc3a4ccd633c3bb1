#include "windows-kits.h"

#include <string.h>

/* The folder for @version in @parent, or else for the highest one there. The caller frees it. */
static char *versioned(const char *parent, const char *version)
{
    g_autofree char *best = g_strdup(version ? version : "");
    g_autoptr(GDir) names = version ? NULL : g_dir_open(parent, 0, NULL);
    for (const char *name; names && (name = g_dir_read_name(names));)
        if (g_ascii_isdigit(*name) && strverscmp(name, best) > 0) {
            g_free(best);
            best = g_strdup(name);
        }
    return g_build_filename(parent, best, NULL);
}

static void add_each(GPtrArray *flags, const char *parent, const char *const *names)
{
    for (; *names; names++) {
        g_autofree char *folder = g_build_filename(parent, *names, NULL);
        flags_add(flags, FLAG_AFTER, folder);
    }
}

void add_windows_kits(const WindowsKits *kits, GPtrArray *flags)
{
    const char *root = kits->winsysroot;
    if (root || kits->vctoolsdir) {
        g_autofree char *all = root ? g_build_filename(root, "VC/Tools/MSVC", NULL) : NULL;
        g_autofree char *tools =
            all ? versioned(all, kits->vctoolsversion) : g_strdup(kits->vctoolsdir);
        add_each(flags, tools, (const char *[]){"include", "atlmfc/include", NULL});
    }
    if (root || kits->winsdkdir) {
        g_autofree char *all = root ? g_build_filename(root, "Windows Kits/10/Include", NULL)
                                    : g_build_filename(kits->winsdkdir, "Include", NULL);
        g_autofree char *sdk = versioned(all, kits->winsdkversion);
        add_each(flags, sdk, (const char *[]){"ucrt", "shared", "um", "winrt", "cppwinrt", NULL});
    }
}
