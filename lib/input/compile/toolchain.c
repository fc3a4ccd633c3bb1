#include "toolchain.h"

#include <string.h>

#include "flags.h"
#include "target.h"

#define GCC_MACROS "__GNUC__=12 __GNUC_MINOR__=2 __GNUC_PATCHLEVEL__=0"
#define CLANG_MACROS "__clang__ __llvm__ __clang_major__=16 __clang_minor__=0"

static bool is_msvc(const Toolchain *toolchain)
{
    return toolchain->family == FAMILY_CL || toolchain->family == FAMILY_CLANG_CL;
}

/* -std=c++17 means nothing for a C file, and Clang refuses it there. */
static bool suits_language(const char *option, Language language)
{
    return !g_str_has_prefix(option, "-std=") ||
           (language != LANG_ASM && (strstr(option, "++") != NULL) == (language == LANG_CXX));
}

Toolchain toolchain_of(Language language, const GPtrArray *flags, GPtrArray *options)
{
    const char *family = flags_last(flags, FLAG_FAMILY);
    /* Few compilers are installed with their Objective-C part, so we ask about C. */
    Toolchain toolchain = {family ? (Family)(*family - '0') : FAMILY_CC,
                           is_cxx(language)       ? LANG_CXX
                           : language == LANG_ASM ? LANG_ASM
                                                  : LANG_C,
                           flags_last(flags, FLAG_PROGRAM),
                           flags_last(flags, FLAG_VERSION),
                           flags_last(flags, FLAG_TARGET),
                           flags_have(flags, FLAG_TRAIT, TRAIT_GIVEN_TARGET),
                           flags_have(flags, FLAG_TRAIT, TRAIT_GUESSED_TARGET),
                           flags_have(flags, FLAG_TRAIT, TRAIT_TRUE_CPLUSPLUS),
                           options};
    if (is_msvc(&toolchain))
        g_ptr_array_add(options, (char *)"-fno-exceptions");
    for (unsigned i = 0; i < flags->len; i++) {
        char *flag = flags->pdata[i];
        if (*flag == FLAG_DIALECT && suits_language(flag + 1, toolchain.language))
            g_ptr_array_add(options, flag + 1);
    }
    return toolchain;
}

static const char *or_else(const char *text, const char *otherwise)
{
    return text ? text : otherwise;
}

char *toolchain_key(const Toolchain *toolchain)
{
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%u %u %d %d %d %s\n%s\n%s", toolchain->family, toolchain->language,
                    toolchain->given, toolchain->guessed, toolchain->true_cplusplus,
                    or_else(toolchain->program, ""), or_else(toolchain->version, ""),
                    or_else(toolchain->target, ""));
    for (unsigned i = 0; i < toolchain->options->len; i++)
        g_string_append(g_string_append_c(key, '\n'), toolchain->options->pdata[i]);
    return g_string_free(key, false);
}

char *toolchain_name(const Toolchain *toolchain)
{
    static const char *const names[] = {"cc", "gcc", "clang", "clang-cl", "cl", "nvcc", NULL};
    bool cl = toolchain->family == FAMILY_CL;
    return g_strconcat(or_else(names[toolchain->family], toolchain->program), cl ? " " : "",
                       cl ? toolchain->version : "", toolchain->target ? " for " : NULL,
                       toolchain->target, NULL);
}

/* Forget each macro whose name starts with one of the words in @prefixes. */
static void undefine(Compiler *compiler, const char *prefixes)
{
    g_auto(GStrv) unwanted = g_strsplit(prefixes, " ", -1);
    g_auto(GStrv) lines = g_strsplit(compiler->definitions->str, "\n", -1);
    g_string_truncate(compiler->definitions, 0);
    for (char **line = lines; *line; line++) {
        const char *name = *line + MIN(strlen(*line), strlen("#define "));
        char **prefix = unwanted;
        while (*prefix && !g_str_has_prefix(name, *prefix))
            prefix++;
        if (*name && !*prefix)
            g_string_append_printf(compiler->definitions, "%s\n", *line);
    }
}

static void define_standard(Compiler *compiler, const char *name)
{
    static const char *const values[][2] = {
        {"++98 ++03", "199711"}, {"++11 ++0x", "201103"}, {"++14 ++1y", "201402"},
        {"++17 ++1z", "201703"}, {"++20 ++2a", "202002"}, {"++2b", "202302"},
        {"++26 ++2c", "202400"}, {"99 9x", "199901"},     {"11 1x", "201112"},
        {"17 18", "201710"},     {"2x", "202311"},        {"2y", "202500"}};
    bool cxx = strstr(name, "++");
    const char *year = name + strlen(name) - MIN(strlen(name), cxx ? 4 : 2);
    if (!cxx)
        undefine(compiler, "__STDC_VERSION__");
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        if ((*values[i][0] == '+') == cxx && strstr(values[i][0], year))
            g_string_append_printf(compiler->definitions, "#define %s %sL\n",
                                   cxx ? "__cplusplus" : "__STDC_VERSION__", values[i][1]);
}

void define_option(Compiler *compiler, const char *option)
{
    static const char *const effects[][3] = {
        /* The option's start, what it defines, and what it undefines. */
        {"-O0", "", "__OPTIMIZE__"},
        {"-O", "__OPTIMIZE__", ""},
        {"-fno-exceptions", "", "__cpp_exceptions __EXCEPTIONS _CPPUNWIND"},
        {"-fno-rtti", "", "__cpp_rtti __GXX_RTTI _CPPRTTI"},
        {"-ffreestanding", "__STDC_HOSTED__=0", ""},
        {"-fopenmp", "_OPENMP=201511", ""},
        {"-mthumb", "__thumb__", ""},
        {"-mcpu=cortex-m", "__ARM_ARCH_PROFILE='M' __thumb__", ""},
        {"-mfpu=neon", "__ARM_NEON __ARM_NEON__", ""},
    };
    if (g_str_has_prefix(option, "-std="))
        define_standard(compiler, option + strlen("-std="));
    if (g_regex_match_simple("^-m(s?sse|avx|fma)[\\w.]*$", option, G_REGEX_RAW, 0)) {
        g_autofree char *name = g_strdelimit(g_ascii_strup(option + strlen("-m"), -1), ".", '_');
        g_string_append_printf(compiler->definitions, "#define __%s__ 1\n", name);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(effects); i++)
        if (g_str_has_prefix(option, effects[i][0])) {
            define_each(compiler->definitions, effects[i][1]);
            undefine(compiler, effects[i][2]);
            return;
        }
}

static bool has_option(const Toolchain *toolchain, const char *prefix)
{
    for (unsigned i = 0; i < toolchain->options->len; i++)
        if (g_str_has_prefix(toolchain->options->pdata[i], prefix))
            return true;
    return false;
}

static void define_family(Compiler *compiler, const Toolchain *toolchain)
{
    GString *definitions = compiler->definitions;
    bool cxx = toolchain->language == LANG_CXX;
    bool microsoft = toolchain->target && strstr(toolchain->target, "-msvc");
    if (toolchain->family == FAMILY_CLANG || toolchain->family == FAMILY_CLANG_CL)
        define_each(definitions, CLANG_MACROS);
    if (microsoft) {
        const char *version = toolchain->family == FAMILY_CL ? toolchain->version : "19.30";
        g_string_append_printf(definitions, "#define _MSC_VER 19%s\n", version + strlen("19."));
        define_each(definitions,
                    cxx ? "_MSC_EXTENSIONS _CPPRTTI __cplusplus=201402L" : "_MSC_EXTENSIONS");
    } else if (toolchain->target || toolchain->family != FAMILY_CC) {
        define_each(definitions, GCC_MACROS);
    }
    if (!microsoft)
        define_each(definitions, cxx ? "__STDC__ __cplusplus=201703L" : "__STDC__");
}

/* _MSVC_LANG has the standard that __cplusplus has in other compilers. */
static void define_msvc_lang(Compiler *compiler)
{
    static const char start[] = "#define __cplusplus ";
    const char *line = g_strrstr(compiler->definitions->str, start);
    g_autofree char *value = line ? g_strndup(line + strlen(start), strlen("201402L")) : NULL;
    if (value)
        g_string_append_printf(compiler->definitions, "#define _MSVC_LANG %s\n", value);
}

void define_basics(Compiler *compiler, const Toolchain *toolchain)
{
    GString *definitions = compiler->definitions;
    define_each(definitions, toolchain->language == LANG_ASM ? "__ASSEMBLER__"
                             : toolchain->language == LANG_C
                                 ? "__STDC_VERSION__=201710L"
                                 : "__cpp_exceptions=199711 __cpp_rtti=199711");
    define_family(compiler, toolchain);
    if (toolchain->target)
        define_target(definitions, toolchain->target, toolchain->family == FAMILY_CL);
    for (unsigned i = 0; i < toolchain->options->len; i++)
        define_option(compiler, toolchain->options->pdata[i]);
    if (is_msvc(toolchain) && toolchain->language == LANG_CXX) {
        define_msvc_lang(compiler);
        if (has_option(toolchain, "-fexceptions"))
            define_each(definitions, "_CPPUNWIND __cpp_exceptions=199711");
    }
    if (toolchain->family == FAMILY_CL)
        imitate(compiler, toolchain);
    complete_msvc(compiler, toolchain);
}

/* Leave only the operators whose names are among @names. */
static void keep_operators(Compiler *compiler, const char *names)
{
    for (unsigned i = compiler->operators->len; i-- > 0;)
        if (!strstr(names, compiler->operators->pdata[i]))
            g_ptr_array_remove_index(compiler->operators, i);
}

static void imitate_cl(Compiler *compiler, const Toolchain *toolchain)
{
    undefine(compiler, "__clang __llvm __VERSION__ __x86_64 __amd64 __i386 __aarch64 __arm __ARM "
                       "__SSE __SSSE __MMX __BYTE_ORDER__ __ORDER_ __LITTLE_ENDIAN__ __SIZEOF_");
    keep_operators(compiler, "__has_cpp_attribute");
    define_each(compiler->definitions, "_MSVC_TRADITIONAL");
    if (toolchain->language == LANG_CXX && !toolchain->true_cplusplus)
        define_each(compiler->definitions, "__cplusplus=199711L");
    if (!has_option(toolchain, "-std="))
        undefine(compiler, "__STDC_VERSION__");
}

void imitate(Compiler *compiler, const Toolchain *toolchain)
{
    bool is_clang = strstr(compiler->definitions->str, "#define __clang__ ");
    if (toolchain->family == FAMILY_CL) {
        imitate_cl(compiler, toolchain);
    } else if (toolchain->family == FAMILY_GCC && is_clang) {
        undefine(compiler, "__clang __llvm");
        keep_operators(compiler,
                       "__has_attribute __has_builtin __has_c_attribute __has_cpp_attribute");
        define_each(compiler->definitions, GCC_MACROS);
    } else if (toolchain->family == FAMILY_CLANG && !is_clang) {
        define_each(compiler->definitions, CLANG_MACROS);
    }
}

void complete_msvc(Compiler *compiler, const Toolchain *toolchain)
{
    if (is_msvc(toolchain))
        define_each(compiler->definitions, "_MT");
}
