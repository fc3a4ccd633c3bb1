#include "target.h"

#include <fnmatch.h>
#include <string.h>
#include <sys/utsname.h>

typedef struct {
    const char *names; /* globs, with spaces between */
    unsigned bits;     /* of a pointer */
    bool big_endian;
    const char *macros, *msvc_macros;
} Processor;

static const Processor processors[] = {
    {"x86_64* amd64", 64, false, "__x86_64__ __x86_64 __amd64__ __amd64 __SSE__ __SSE2__",
     "_M_X64=100 _M_AMD64=100"},
    {"i[3-6]86", 32, false, "__i386__ __i386", "_M_IX86=600"},
    {"aarch64* arm64*", 64, false, "__aarch64__ __ARM_ARCH=8 __ARM_NEON", "_M_ARM64"},
    {"arm armv* armeb* thumb*", 32, false, "__arm__ __ARMEL__ __ARM_EABI__", "_M_ARM=7"},
    {"riscv64*", 64, false, "__riscv __riscv_xlen=64", ""},
    {"riscv32* riscv", 32, false, "__riscv __riscv_xlen=32", ""},
    {"powerpc64le ppc64le", 64, false, "__powerpc__ __powerpc64__ __PPC__ __PPC64__", ""},
    {"powerpc64 ppc64", 64, true, "__powerpc__ __powerpc64__ __PPC__ __PPC64__", ""},
    {"powerpc ppc", 32, true, "__powerpc__ __PPC__", ""},
    {"mips64el", 64, false, "__mips__ __mips64 __MIPSEL__", ""},
    {"mips64", 64, true, "__mips__ __mips64 __MIPSEB__", ""},
    {"mipsel", 32, false, "__mips__ __MIPSEL__", ""},
    {"mips", 32, true, "__mips__ __MIPSEB__", ""},
    {"s390x", 64, true, "__s390__ __s390x__", ""},
    {"sparc64 sparcv9", 64, true, "__sparc__ __arch64__", ""},
    {"sparc", 32, true, "__sparc__", ""},
    {"loongarch64", 64, false, "__loongarch__ __loongarch64", ""},
    {"m68k", 32, true, "__m68k__", ""},
    {"sh sh4", 32, false, "__sh__", ""},
    {"xtensa", 32, false, "__xtensa__ __XTENSA__", ""},
    {"microblaze*", 32, false, "__MICROBLAZE__", ""},
    {"wasm32", 32, false, "__wasm__ __wasm32__", ""},
    {"wasm64", 64, false, "__wasm__ __wasm64__", ""},
    {"bpf*", 64, false, "__bpf__ __BPF__", ""},
    {"avr", 16, false, "__AVR__ __AVR", ""},
    {"msp430", 16, false, "__MSP430__", ""},
};

typedef struct {
    const char *names; /* globs for the whole triple */
    const char *uname;
    const char *macros;
} System;

static const System systems[] = {
    {"*-android*", "", "__ANDROID__ __linux__ __linux __unix__ __unix __ELF__"},
    {"*-linux*", "Linux", "__linux__ __linux __gnu_linux__ __unix__ __unix __ELF__"},
    {"*-mingw* *-windows-gnu*", "", "_WIN32 WIN32 __WIN32__ __MINGW32__"},
    {"*-cygwin*", "", "__CYGWIN__ __unix__ __unix"},
    {"*-windows* *-win32*", "", "_WIN32"},
    {"*-apple* *-darwin*", "Darwin", "__APPLE__ __MACH__"},
    {"*-freebsd*", "FreeBSD", "__FreeBSD__=14 __unix__ __unix __ELF__"},
    {"*-netbsd*", "NetBSD", "__NetBSD__ __unix__ __ELF__"},
    {"*-openbsd*", "OpenBSD", "__OpenBSD__ __unix__ __ELF__"},
    {"*-emscripten", "", "__EMSCRIPTEN__ __unix__ __unix"},
    {"*-wasi*", "", "__wasi__"},
    {"*", "", "__ELF__"},
};

static bool matches(const char *globs, const char *text)
{
    g_auto(GStrv) each = g_strsplit(globs, " ", -1);
    char **glob = each;
    while (*glob && fnmatch(*glob, text, 0) != 0)
        glob++;
    return *glob;
}

static const Processor *processor_of(const char *target)
{
    g_autofree char *name = g_strndup(target, strcspn(target, "-"));
    for (size_t i = 0; *name && i < G_N_ELEMENTS(processors); i++)
        if (matches(processors[i].names, name))
            return &processors[i];
    return NULL;
}

static const System *system_of(const char *target)
{
    const System *system = systems;
    while (!matches(system->names, target))
        system++;
    return system;
}

bool target_is_known(const char *target)
{
    return !target[strspn(target, G_CSET_a_2_z G_CSET_DIGITS "_.-")] && processor_of(target);
}

bool target_has_our_system(const char *target)
{
    struct utsname ours;
    return uname(&ours) >= 0 && g_str_equal(system_of(target)->uname, ours.sysname);
}

bool target_is_native(const char *target)
{
    struct utsname ours;
    return uname(&ours) >= 0 && target_has_our_system(target) &&
           processor_of(target) == processor_of(ours.machine);
}

void define_each(GString *definitions, const char *macros)
{
    g_auto(GStrv) each = g_strsplit(macros, " ", -1);
    for (char **macro = each; *macro; macro++)
        g_string_append_printf(definitions, "#define %s%s\n", *macro,
                               strchr(*macro, '=') && g_strdelimit(*macro, "=", ' ') ? "" : " 1");
}

static void define_sizes(GString *definitions, const Processor *processor, bool windows)
{
    bool wide_long = processor->bits == 64 && !windows;
    g_autofree char *macros = g_strdup_printf(
        "__CHAR_BIT__=8 __SIZEOF_POINTER__=%u __SIZEOF_LONG__=%d __SIZEOF_INT__=%d "
        "__ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 __BYTE_ORDER__=%d%s",
        processor->bits / 8, wide_long ? 8 : 4, processor->bits == 16 ? 2 : 4,
        processor->big_endian ? 4321 : 1234, wide_long ? " __LP64__ _LP64" : "");
    define_each(definitions, macros);
}

void define_target(GString *definitions, const char *target, bool msvc)
{
    const Processor *processor = processor_of(target);
    const char *system = system_of(target)->macros;
    bool windows = g_str_has_prefix(system, "_WIN32");
    define_each(definitions, system);
    if (!processor)
        return;
    if (windows && processor->bits == 64)
        define_each(definitions, strstr(system, "MINGW") ? "_WIN64 WIN64 __MINGW64__" : "_WIN64");
    if (g_str_equal(system, "_WIN32"))
        define_each(definitions, processor->msvc_macros);
    if (msvc)
        return;
    define_each(definitions, processor->macros);
    define_sizes(definitions, processor, windows);
}
