#include "options.h"

#include <fnmatch.h>
#include <string.h>

/* Where one name starts another, the longer comes first. */
static const Option gnu_options[] = {
    {"-I", USE_FOLDER, FLAG_ANGLE, false},
    {"--include-directory", USE_FOLDER, FLAG_ANGLE, false},
    {"-iquote", USE_FOLDER, FLAG_QUOTE, false},
    {"-isystem-after", USE_FOLDER, FLAG_AFTER, false},
    {"-isystem", USE_FOLDER, FLAG_SYSTEM, false},
    {"-cxx-isystem", USE_FOLDER, FLAG_SYSTEM, false},
    {"-stdlib++-isystem", USE_FOLDER, FLAG_SYSTEM, false},
    {"-internal-isystem", USE_FOLDER, FLAG_SYSTEM, false},
    {"-internal-externc-isystem", USE_FOLDER, FLAG_SYSTEM, false},
    {"-idirafter", USE_FOLDER, FLAG_AFTER, false},
    {"--include-directory-after", USE_FOLDER, FLAG_AFTER, false},
    {"-iprefix", .use = USE_PREFIX},
    {"--include-prefix", .use = USE_PREFIX},
    {"-iwithprefixbefore", USE_PREFIXED, FLAG_ANGLE, false},
    {"--include-with-prefix-before", USE_PREFIXED, FLAG_ANGLE, false},
    {"-iwithprefix", USE_PREFIXED, FLAG_SYSTEM, false},
    {"--include-with-prefix", USE_PREFIXED, FLAG_SYSTEM, false},
    {"--include-with-prefix-after", USE_PREFIXED, FLAG_SYSTEM, false},
    {"-iwithsysroot", USE_SYSROOTED, FLAG_SYSTEM, false},
    {"-iframeworkwithsysroot", USE_SYSROOTED, FLAG_FRAMEWORKS, false},
    {"-iframework", USE_FOLDER, FLAG_FRAMEWORKS, false},
    {"-F", USE_FOLDER, FLAG_FRAMEWORKS, false},
    {"-B", USE_TOOLS, FLAG_SYSTEM, false},
    {"--prefix", USE_TOOLS, FLAG_SYSTEM, false},
    {"-resource-dir", USE_TOOLS, FLAG_SYSTEM, false},
    {"--gcc-toolchain", .use = USE_GCC_TOOLCHAIN},
    {"--sysroot", .use = USE_SYSROOT},
    {"-isysroot", .use = USE_SYSROOT},
    {"-D", USE_TEXT, FLAG_DEFINE, false},
    {"--define-macro", USE_TEXT, FLAG_DEFINE, false},
    {"-U", USE_TEXT, FLAG_UNDEFINE, false},
    {"--undefine-macro", USE_TEXT, FLAG_UNDEFINE, false},
    {"-include-pch", .use = USE_INCLUDE},
    {"-include", .use = USE_INCLUDE},
    {"--include", .use = USE_INCLUDE},
    {"-imacros", .use = USE_MACROS},
    {"--imacros", .use = USE_MACROS},
    {"-x", USE_TEXT, FLAG_LANGUAGE, false},
    {"--language", USE_TEXT, FLAG_LANGUAGE, false},
    {"-std=", .use = USE_STANDARD},
    {"--std", .use = USE_STANDARD},
    {"-finput-charset=", USE_TEXT, FLAG_CHARSET, false},
    {"-target-", .use = USE_NOTHING},
    {"-target", USE_TEXT, FLAG_TARGET, false},
    {"--target", USE_TEXT, FLAG_TARGET, false},
    {"-triple", USE_TEXT, FLAG_TARGET, false},
    {"-arch", .use = USE_APPLE_ARCH},
    {"--cuda-gpu-arch", .use = USE_GPU},
    {"--offload-arch", .use = USE_GPU},
    {"--config", .use = USE_CONFIG},
    {"-working-directory", .use = USE_WORKING_FOLDER},
    {"-ivfsoverlay", .use = USE_UNSUPPORTED},
    {"-o", .use = USE_OUTPUT},
    {"--output", .use = USE_OUTPUT},
    {"-MF", .use = USE_NOTHING},
    {"-MT", .use = USE_NOTHING},
    {"-MQ", .use = USE_NOTHING},
    {"-mllvm", .use = USE_NOTHING},
    {"-mmlir", .use = USE_NOTHING},
    {"-main-file-name", .use = USE_NOTHING},
    {"-mrelocation-model", .use = USE_NOTHING},
    {"-Xlinker", .use = USE_NOTHING},
    {"-Xassembler", .use = USE_NOTHING},
    {"-Xanalyzer", .use = USE_NOTHING},
    {"-Xarch_device", .use = USE_NOTHING},
    {"-Xcuda-ptxas", .use = USE_NOTHING},
    {0},
};

/* A slash in place of the dash is the same. */
static const Option msvc_options[] = {
    {"-I", USE_FOLDER, FLAG_ANGLE, false},
    {"-external:I", USE_FOLDER, FLAG_SYSTEM, false},
    {"-external:env:", USE_VARIABLE, FLAG_SYSTEM, false},
    {"-imsvc", USE_FOLDER, FLAG_AFTER, false},
    {"-winsysroot", .use = USE_WINDOWS_KIT},
    {"-vctoolsdir", .use = USE_WINDOWS_KIT},
    {"-vctoolsversion", .use = USE_WINDOWS_KIT},
    {"-winsdkdir", .use = USE_WINDOWS_KIT},
    {"-winsdkversion", .use = USE_WINDOWS_KIT},
    {"-D", USE_TEXT, FLAG_DEFINE, false},
    {"-U", USE_TEXT, FLAG_UNDEFINE, false},
    {"-FI", .use = USE_INCLUDE},
    {"-std:", .use = USE_STANDARD},
    {"-source-charset:", .use = USE_CODE_PAGE},
    {0},
};

/* nvcc takes `=` before any value, and hands options that it does not know to its host compiler. */
static const Option nvcc_options[] = {
    {"-I", USE_FOLDER, FLAG_ANGLE, true},
    {"--include-path", USE_FOLDER, FLAG_ANGLE, true},
    {"-isystem", USE_FOLDER, FLAG_SYSTEM, true},
    {"--system-include", USE_FOLDER, FLAG_SYSTEM, true},
    {"-D", USE_TEXT, FLAG_DEFINE, true},
    {"--define-macro", USE_TEXT, FLAG_DEFINE, true},
    {"-U", USE_TEXT, FLAG_UNDEFINE, true},
    {"--undefine-macro", USE_TEXT, FLAG_UNDEFINE, true},
    {"-include", USE_INCLUDE, .list = true},
    {"--pre-include", USE_INCLUDE, .list = true},
    {"-optf", USE_RESPONSE, .list = true},
    {"--options-file", USE_RESPONSE, .list = true},
    {"-Xcompiler", USE_HOST_OPTION, .list = true},
    {"--compiler-options", USE_HOST_OPTION, .list = true},
    {"-ccbin", .use = USE_HOST_COMPILER},
    {"--compiler-bindir", .use = USE_HOST_COMPILER},
    {"-x", USE_TEXT, FLAG_LANGUAGE, false},
    {"--x", USE_TEXT, FLAG_LANGUAGE, false},
    {"-std", .use = USE_STANDARD},
    {"-arch", .use = USE_GPU},
    {"--gpu-architecture", .use = USE_GPU},
    {"-gencode", .use = USE_GPU},
    {"--generate-code", .use = USE_GPU},
    {"-rdc", .use = USE_SWITCH},
    {"--relocatable-device-code", .use = USE_SWITCH},
    {"-default-stream", .use = USE_SWITCH},
    {"--default-stream", .use = USE_SWITCH},
    {"-Xptxas", .use = USE_NOTHING},
    {"--ptxas-options", .use = USE_NOTHING},
    {"-Xnvlink", .use = USE_NOTHING},
    {"-Xcudafe", .use = USE_NOTHING},
    {"-maxrregcount", .use = USE_NOTHING},
    {0},
};

/* An option without a value, and the flags that it stands for, each with its kind before it. */
typedef struct {
    const char *glob, *flags;
} Switch;

static const Switch gnu_switches[] = {
    {"--ansi", "c-ansi"},
    {"--no-standard-includes", "c-nostdinc"},
    {"--optimize", "c-O"},
    {"--optimize=[1-3]", "c-O"},
    {"-ObjC", "xobjective-c"},
    {"-ObjC++", "xobjective-c++"},
    {0},
};

/* The first that fits counts. */
static const Switch msvc_switches[] = {
    {"-MDd", "D_DLL D_DEBUG"},
    {"-MD", "D_DLL U_DEBUG"},
    {"-MTd", "U_DLL D_DEBUG"},
    {"-MT", "U_DLL U_DEBUG"},
    {"-LDd", "D_DEBUG"},
    {"-T[Pp]*", "xc++"},
    {"-T[Cc]*", "xc"},
    {"-EH*[as]-*", "c-fno-exceptions"},
    {"-EH*[as]*", "c-fexceptions"},
    {"-GX", "c-fexceptions"},
    {"-GX-", "c-fno-exceptions"},
    {"-GR", "c-frtti"},
    {"-GR-", "c-fno-rtti"},
    {"-J", "c-funsigned-char D_CHAR_UNSIGNED"},
    {"-u", "c-undef"},
    {"-Za", "U_MSC_EXTENSIONS"},
    {"-Zl", "D_VC_NODEFAULTLIB"},
    {"-ZW", "D__cplusplus_winrt=201009"},
    {"-clr*", "D_MANAGED D_M_CEE D__cplusplus_cli=200406"},
    {"-kernel", "D_KERNEL_MODE"},
    {"-analyze", "D_PREFAST_"},
    {"-RTC*", "D__MSVC_RUNTIME_CHECKS"},
    {"-guard:cf", "D_CONTROL_FLOW_GUARD"},
    {"-volatile:iso", "D_ISO_VOLATILE"},
    {"-fsanitize=address", "c-fsanitize=address D__SANITIZE_ADDRESS__"},
    {"-fp:fast", "D_M_FP_FAST"},
    {"-fp:precise", "D_M_FP_PRECISE"},
    {"-fp:strict", "D_M_FP_STRICT D_M_FP_EXCEPT"},
    {"-fp:except", "D_M_FP_EXCEPT"},
    {"-openmp-", "U_OPENMP"},
    {"-openmp*", "D_OPENMP=200203"},
    {"-arch:AVX", "c-mavx"},
    {"-arch:AVX2", "c-mavx c-mavx2"},
    {"-arch:AVX512", "c-mavx c-mavx2 c-mavx512f c-mavx512cd c-mavx512bw c-mavx512dq c-mavx512vl"},
    {"-Zc:__cplusplus", "r" TRAIT_TRUE_CPLUSPLUS},
    {"-Zc:__STDC__", "D__STDC__"},
    {"-Zc:preprocessor", "D_MSVC_TRADITIONAL=0"},
    {"-Zc:wchar_t-", "U_NATIVE_WCHAR_T_DEFINED U_WCHAR_T_DEFINED"},
    {"-Zc:char8_t", "c-fchar8_t"},
    {"-Zc:char8_t-", "c-fno-char8_t"},
    {"-utf-8", "eUTF-8"},
    {0},
};

static const Switch nvcc_switches[] = {
    {"-rdc=true", "D__CUDACC_RDC__"},
    {"--relocatable-device-code=true", "D__CUDACC_RDC__"},
    {"-dc", "D__CUDACC_RDC__"},
    {"--device-c", "D__CUDACC_RDC__"},
    {"-G", "D__CUDACC_DEBUG__"},
    {"--device-debug", "D__CUDACC_DEBUG__"},
    {"-*extended-lambda", "D__CUDACC_EXTENDED_LAMBDA__"},
    {"-*expt-relaxed-constexpr", "D__CUDACC_RELAXED_CONSTEXPR__"},
    {"-*default-stream=per-thread", "DCUDA_API_PER_THREAD_DEFAULT_STREAM"},
    {0},
};

/*
 * The options passed on to the compiler when we ask it about itself. A database may come from
 * anyone, so this admits none that loads or runs something, as -fplugin, -B and -specs do.
 */
static bool is_dialect(const char *word)
{
    static GRegex *pattern;
    if (g_once_init_enter(&pattern))
        g_once_init_leave(
            &pattern,
            g_regex_new(
                "^-(std=[a-z0-9+:]+|ansi|undef|pthread|nostdinc(\\+\\+)?|nostdlibinc|nobuiltininc|"
                "stdlib=[a-z+]+|O[0-9a-z]*|m[\\w.=+,-]+|f(no-)?(pic|PIC|pie|PIE|(cxx-)?exceptions|"
                "rtti|openmp(=lib\\w+)?|openacc|fast-math|finite-math-only|math-errno|"
                "(un)?signed-char|short-wchar|short-enums|char8_t|freestanding|hosted|builtin|"
                "inline|gnu89-inline|coroutines(-ts)?|concepts|modules-ts|sized-deallocation|"
                "aligned-new|aligned-allocation|threadsafe-statics|ms-extensions|ms-compatibility|"
                "(ms-compatibility|msc|gnuc)-version=[0-9.]+|declspec|blocks|gnu-tm|"
                "cf-protection(=[a-z]+)?|stack-protector[a-z-]*|sanitize=[a-z,-]+))$",
                G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0, NULL));
    return g_regex_match(pattern, word, 0, NULL);
}

const Option *find_option(Syntax syntax, const char *word, const char **value)
{
    static const Option *const tables[] = {gnu_options, msvc_options, nvcc_options};
    for (const Option *option = tables[syntax]; option->name; option++) {
        if (word[1] != option->name[1] || !g_str_has_prefix(word, option->name))
            continue;
        const char *rest = word + strlen(option->name);
        if (word[1] == '-' && *rest && *rest != '=')
            continue;
        bool equals = *rest == '=' && (word[1] == '-' || syntax == SYNTAX_NVCC ||
                                       option->use == USE_WORKING_FOLDER ||
                                       g_str_equal(option->name, "-resource-dir"));
        *value = *rest ? rest + equals : NULL;
        return option;
    }
    return NULL;
}

bool add_switch(GPtrArray *flags, Syntax syntax, const char *word)
{
    static const Switch *const tables[] = {gnu_switches, msvc_switches, nvcc_switches};
    for (const Switch *known = tables[syntax]; known->glob; known++) {
        if ((word[1] != known->glob[1] && known->glob[1] != '*') ||
            fnmatch(known->glob, word, 0) != 0)
            continue;
        g_autofree char **each = g_strsplit(known->flags, " ", -1);
        for (char **flag = each; *flag; flag++)
            g_ptr_array_add(flags, *flag);
        return true;
    }
    if (syntax != SYNTAX_GNU || !is_dialect(word))
        return false;
    flags_add(flags, FLAG_DIALECT, word);
    return true;
}

bool is_shared_with_clang(const char *word)
{
    return strchr("-imf", word[1]) || g_str_has_prefix(word, "-std=") ||
           g_str_equal(word, "-target");
}
