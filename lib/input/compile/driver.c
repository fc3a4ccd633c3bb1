#include "driver.h"

#include <string.h>

#include "spelling.h"
#include "target.h"

typedef struct {
    const char *name;
    Family family;
    const char *target;
} Program;

/* A name may have a target before it and a version after it. The first that fits counts. */
static const Program programs[] = {
    {"clang-cl", FAMILY_CLANG_CL, NULL},
    {"icx-cl", FAMILY_CLANG_CL, NULL},
    {"cl", FAMILY_CL, NULL},
    {"icl", FAMILY_CL, NULL},
    {"nvcc", FAMILY_NVCC, NULL},
    {"gcc", FAMILY_GCC, NULL},
    {"g++", FAMILY_GCC, NULL},
    {"clang", FAMILY_CLANG, NULL},
    {"clang++", FAMILY_CLANG, NULL},
    {"icx", FAMILY_CLANG, NULL},
    {"icpx", FAMILY_CLANG, NULL},
    {"hipcc", FAMILY_CLANG, NULL},
    {"zig", FAMILY_CLANG, NULL},
    {"emcc", FAMILY_CLANG, "wasm32-unknown-emscripten"},
    {"em++", FAMILY_CLANG, "wasm32-unknown-emscripten"},
    {"armclang", FAMILY_CLANG, "arm-none-eabi"},
    {"armcc", FAMILY_UNKNOWN, "arm-none-eabi"},
    {"iccarm", FAMILY_UNKNOWN, "arm-none-eabi"},
    {"cc", FAMILY_CC, NULL},
    {"c++", FAMILY_CC, NULL},
    {"c89", FAMILY_CC, NULL},
    {"c99", FAMILY_CC, NULL},
    {"mpicc", FAMILY_CC, NULL},
    {"mpicxx", FAMILY_CC, NULL},
    {"mpic++", FAMILY_CC, NULL},
};

static bool has_any(const char *text, const char *const *parts)
{
    while (*parts && !strstr(text, *parts))
        parts++;
    return *parts;
}

/* Cut what follows the program in names such as gcc-12-win32. */
static void take_version(Driver *driver, char *name)
{
    for (char *dash; (dash = strrchr(name, '-')); *dash = '\0') {
        if (dash[1] && !dash[1 + strspn(dash + 1, "0123456789.")])
            g_strlcpy(driver->version, dash + 1, sizeof driver->version);
        else if (!g_str_equal(dash, "-posix") && !g_str_equal(dash, "-win32"))
            return;
    }
}

static void take_program(Driver *driver, const char *name)
{
    for (const Program *program = programs; program < programs + G_N_ELEMENTS(programs);
         program++) {
        size_t before = strlen(name) - strlen(program->name);
        if (!g_str_has_suffix(name, program->name) || (before && name[before - 1] != '-'))
            continue;
        g_autofree char *prefix = g_strndup(name, before - !!before);
        const char *target = g_str_equal(prefix, "mingw32") ? "i686-w64-mingw32" : prefix;
        driver->family = program->family;
        if (program->target || target_is_known(target))
            g_strlcpy(driver->target, program->target ? program->target : target,
                      sizeof driver->target);
        else if (strchr(prefix, '-'))
            driver->family = FAMILY_UNKNOWN;
        return;
    }
}

/* Visual Studio keeps cl in .../MSVC/14.29.30133/bin/Hostx64/x86, or in short .../1429~1.301/... */
static void take_msvc_path(Driver *driver, const char *path)
{
    const char *arch = strstr(path, "/arm64/cl")                               ? "aarch64"
                       : strstr(path, "/arm/cl")                               ? "armv7"
                       : strstr(path, "/x86/cl") || strstr(path, "/vc/bin/cl") ? "i686"
                                                                               : "x86_64";
    g_snprintf(driver->target, sizeof driver->target, "%s-pc-windows-msvc", arch);
    if (driver->family != FAMILY_CL)
        return;
    const char *toolset = strstr(path, "/msvc/14");
    const char *minor = toolset ? toolset + strlen("/msvc/14") : "";
    minor += *minor == '.';
    g_snprintf(driver->version, sizeof driver->version, "19.%.2s",
               strspn(minor, "0123456789") >= 2 ? minor : "30");
}

/* A compiler without a target in its name builds for the system that it runs on. */
static void guess_target(Driver *driver, const char *path, const char *folder)
{
    static const char *const mingw[] = {"mingw", "msys", "ucrt64", "clang64", NULL};
    static const char *const apple[] = {"/xcode", "/commandlinetools/", "/opt/homebrew/", NULL};
    const char *target = NULL;
    if (driver->windows && strstr(path, "cygwin"))
        target = "x86_64-pc-cygwin";
    else if (driver->windows && driver->family == FAMILY_CLANG && !has_any(path, mingw))
        target = "x86_64-pc-windows-msvc";
    else if (driver->windows)
        target = "x86_64-w64-mingw32";
    else if (has_any(path, apple) || g_str_has_prefix(folder, "/Users/"))
        target = "arm64-apple-darwin";
    if (!target || target_is_native(target))
        return;
    driver->guessed = true;
    g_strlcpy(driver->target, target, sizeof driver->target);
    /* On a Mac, cc and gcc are Clang. */
    if (!driver->windows && driver->family <= FAMILY_GCC && !*driver->version)
        driver->family = FAMILY_CLANG;
}

Driver driver_named(const char *path, const char *folder)
{
    g_autofree char *lower = g_strdelimit(g_ascii_strdown(path, -1), "\\", '/');
    g_autofree char *name = g_path_get_basename(lower);
    Driver driver = {FAMILY_UNKNOWN,
                     .windows = has_drive(path) || (*folder && has_drive(folder + 1))};
    if (g_str_has_suffix(name, ".exe") || g_str_has_suffix(name, ".bat")) {
        *strrchr(name, '.') = '\0';
        driver.windows = true;
    }
    g_strlcpy(driver.name, name, sizeof driver.name);
    driver.cxx = has_any(name, (const char *[]){"++", "cxx", "icpx", NULL});
    take_version(&driver, name);
    take_program(&driver, name);
    if (driver.family == FAMILY_CL || driver.family == FAMILY_CLANG_CL)
        take_msvc_path(&driver, lower);
    else if (!*driver.target)
        guess_target(&driver, lower, folder);
    return driver;
}

static bool is_launcher(const char *word)
{
    static const char *const launchers[] = {"distcc", "icecc", "gomacc", "env", "xcrun", NULL};
    g_autofree char *name = g_path_get_basename(word);
    return g_str_has_suffix(name, "cache") || g_str_has_suffix(name, "cache.exe") ||
           g_strv_contains(launchers, name) || word[strcspn(word, "=/")] == '=';
}

Driver driver_of(const GPtrArray *words, const char *folder)
{
    unsigned at = 0;
    while (at + 1 < words->len && is_launcher(words->pdata[at]))
        at++;
    const char *path =
        at < words->len && *(char *)words->pdata[at] != '-' ? words->pdata[at] : "cc";
    Driver driver = driver_named(path, folder);
    for (; at < words->len; at++) {
        const char *word = words->pdata[at];
        if (g_str_equal(word, "--driver-mode=cl") && driver.family != FAMILY_CL) {
            driver.family = FAMILY_CLANG_CL;
            driver.guessed = false;
            take_msvc_path(&driver, "");
        }
        driver.cxx |= g_str_equal(word, "--driver-mode=g++");
    }
    return driver;
}
