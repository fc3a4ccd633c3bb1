/* The compiler for a set of flags: whom we ask, and what we tell the user about that. */
#include "compiler.h"

#include <string.h>

#include "flags.h"
#include "probe.h"
#include "program.h"
#include "target.h"
#include "toolchain.h"

#define ANSWER "inclmap_answer "

/* A compiler that could answer for the one that is wanted. */
typedef struct {
    char *name;
    bool takes_target; /* it must be told the target */
    bool stands_in;    /* it is of another family */
} Candidate;

static void add_candidate(GArray *candidates, char *name, bool takes_target, bool stands_in)
{
    g_array_append_val(candidates, ((Candidate){name, takes_target, stands_in}));
}

static void clear_candidate(void *candidate)
{
    g_free(((Candidate *)candidate)->name);
}

/* Debian installs clang-14 without clang, unless it is the default version. */
static void add_clang(GArray *candidates, const Toolchain *wanted, bool stands_in)
{
    enum { OLDEST = 7, NEWEST = 40 };
    if (wanted->version && !stands_in)
        add_candidate(candidates, g_strconcat("clang-", wanted->version, NULL), true, false);
    add_candidate(candidates, g_strdup("clang"), true, stands_in);
    for (int version = NEWEST; version >= OLDEST; version--)
        add_candidate(candidates, g_strdup_printf("clang-%d", version), true, stands_in);
}

/* The vendor makes no difference: aarch64-linux-gnu-gcc does for aarch64-none-linux-gnu. */
static void add_gcc(GArray *candidates, const Toolchain *wanted, bool stands_in)
{
    const char *target = wanted->target;
    if (target && !target_is_known(target))
        return;
    g_autofree char *name = g_strconcat(target ? target : "", target ? "-" : "", "gcc", NULL);
    if (wanted->version && !stands_in)
        add_candidate(candidates, g_strconcat(name, "-", wanted->version, NULL), false, false);
    add_candidate(candidates, g_strdup(name), false, stands_in);
    g_auto(GStrv) parts = g_strsplit(name, "-", 3);
    if (g_strv_length(parts) == 3 && strchr(parts[2], '-'))
        add_candidate(candidates, g_strconcat(parts[0], "-", parts[2], NULL), false, stands_in);
    if (target && target_is_native(target))
        add_candidate(candidates, g_strdup("gcc"), false, stands_in);
}

/* Only standard names, the best first. A database gives no more of one than a triple and digits. */
static GArray *candidates_for(const Toolchain *wanted)
{
    GArray *candidates = g_array_new(false, false, sizeof(Candidate));
    g_array_set_clear_func(candidates, clear_candidate);
    Family family = wanted->family;
    bool native = !wanted->target || target_is_native(wanted->target);
    bool any = family == FAMILY_CC || family == FAMILY_UNKNOWN;
    const char *cc = wanted->language == LANG_CXX ? "c++" : "cc";
    if (any && native)
        add_candidate(candidates, g_strdup(cc), false, family == FAMILY_UNKNOWN);
    if (any || family == FAMILY_GCC) {
        add_gcc(candidates, wanted, family == FAMILY_UNKNOWN);
        add_clang(candidates, wanted, family != FAMILY_CC);
    } else {
        add_clang(candidates, wanted, family == FAMILY_CL);
        add_gcc(candidates, wanted, true);
    }
    if (!any && native)
        add_candidate(candidates, g_strdup(cc), false, true);
    return candidates;
}

/* Returns why @compiler's command gives no answer, for the caller to free, or NULL. */
static char *consult(Scan *scan, Compiler *compiler, const Toolchain *wanted, bool takes_target)
{
    if (takes_target && wanted->target)
        g_ptr_array_add(compiler->command, g_strconcat("--target=", wanted->target, NULL));
    if (takes_target && wanted->family == FAMILY_CL)
        g_ptr_array_add(compiler->command,
                        g_strconcat("-fms-compatibility-version=", wanted->version, NULL));
    char *cause = probe(scan, compiler, wanted, takes_target);
    if (cause)
        g_ptr_array_set_size(compiler->command, 0);
    return cause;
}

static bool ask_named(Scan *scan, Compiler *compiler, const Toolchain *wanted,
                      const GPtrArray *command)
{
    Family family = driver_of(command, "").family;
    for (unsigned i = 0; i < command->len; i++)
        g_ptr_array_add(compiler->command, g_strdup(command->pdata[i]));
    Toolchain its = *wanted;
    if (family == FAMILY_CLANG_CL) {
        g_ptr_array_add(compiler->command, g_strdup("--driver-mode=gcc"));
        its.target = its.target ? its.target : "x86_64-pc-windows-msvc";
    }
    bool is_clang = family == FAMILY_CLANG || family == FAMILY_CLANG_CL;
    /* It may be Clang under another name. If not, it will refuse this. */
    g_autoptr(GPtrArray) options = g_ptr_array_copy((GPtrArray *)wanted->options, NULL, NULL);
    g_autofree char *target = g_strconcat("--target=", wanted->target, NULL);
    if (!is_clang && wanted->given)
        g_ptr_array_insert(options, 0, target);
    its.options = options;
    g_autofree char *cause = consult(scan, compiler, &its, is_clang);
    if (!cause && is_clang)
        complete_msvc(compiler, wanted);
    return !cause || scan_fail(scan, "compiler %s: %s", scan->compiler, cause);
}

static bool ask_installed(Scan *scan, Compiler *compiler, const Toolchain *wanted)
{
    g_autoptr(GArray) candidates = candidates_for(wanted);
    g_autofree char *name = toolchain_name(wanted);
    g_autofree char *trouble = NULL;
    for (unsigned i = 0; i < candidates->len; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        char *path = find_program(candidate->name);
        if (!path)
            continue;
        g_ptr_array_add(compiler->command, path);
        g_autofree char *cause = consult(scan, compiler, wanted, candidate->takes_target);
        if (cause && !trouble && !candidate->stands_in)
            trouble = g_strdup_printf("%s: %s", candidate->name, cause);
        if (cause)
            continue;
        if (candidate->stands_in) {
            imitate(compiler, wanted);
            scan_warn(scan, "cannot ask %s; asked %s in its place", name, candidate->name);
        } else if (wanted->guessed) {
            scan_warn(scan, "assumed that the database's compiler is %s", name);
        }
        complete_msvc(compiler, wanted);
        return true;
    }
    scan_warn(scan, "cannot ask %s%s%s%s; assumed its basic macros, and no system headers", name,
              trouble ? " (" : "", trouble ? trouble : "", trouble ? ")" : "");
    return false;
}

static Compiler *compiler_new(Scan *scan, const Toolchain *wanted)
{
    Compiler *compiler = g_new(Compiler, 1);
    *compiler = (Compiler){g_ptr_array_new_with_free_func(g_free),
                           g_ptr_array_new(),
                           g_string_new(NULL),
                           g_ptr_array_new_with_free_func(g_free),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(GPtrArray) named = named_compiler(scan);
    bool answered = false;
    /* nvcc is asked only for what it adds to its host compiler. */
    if (named && driver_of(named, "").family != FAMILY_NVCC)
        answered = ask_named(scan, compiler, wanted, named);
    else if (named || !scan->compiler)
        answered = ask_installed(scan, compiler, wanted);
    if (!answered)
        define_basics(compiler, wanted);
    return compiler;
}

void compiler_free(void *data)
{
    Compiler *compiler = data;
    g_ptr_array_unref(compiler->command);
    g_ptr_array_unref(compiler->folders);
    g_string_free(compiler->definitions, true);
    g_ptr_array_unref(compiler->operators);
    g_hash_table_unref(compiler->answers);
    g_hash_table_unref(compiler->open);
    g_free(compiler);
}

Compiler *compiler_for(Scan *scan, Language language, const GPtrArray *flags)
{
    g_autoptr(GPtrArray) options = g_ptr_array_new();
    Toolchain wanted = toolchain_of(language, flags, options);
    g_autofree char *key = toolchain_key(&wanted);
    Compiler *compiler = g_hash_table_lookup(scan->compilers, key);
    if (!compiler) {
        compiler = compiler_new(scan, &wanted);
        g_hash_table_insert(scan->compilers, g_steal_pointer(&key), compiler);
    }
    return compiler;
}

bool compiler_answer(Compiler *compiler)
{
    unsigned count;
    g_autofree char **questions = (char **)g_hash_table_get_keys_as_array(compiler->open, &count);
    if (!count)
        return false;
    g_autoptr(GString) probe = g_string_new(NULL);
    for (unsigned i = 0; i < count; i++) {
        g_string_append_printf(probe, ANSWER "%u %s\n", i, questions[i]);
        g_hash_table_insert(compiler->answers, g_strdup(questions[i]), NULL);
    }
    g_autofree char *out = NULL;
    g_autofree char *log = NULL;
    /* It may refuse one question and still answer the others. */
    run_on_text(compiler->command, (const char *[]){"-E", "-P", NULL}, probe->str, &out, &log);
    for (char *at = out; at && (at = strstr(at, ANSWER));) {
        uint64_t number = g_ascii_strtoull(at + strlen(ANSWER), &at, 10);
        at += strspn(at, " ");
        uint64_t answer = g_ascii_strtoull(at, NULL, 10);
        if (number < count && g_ascii_isdigit(*at))
            g_hash_table_insert(compiler->answers, g_strdup(questions[number]),
                                g_memdup2(&answer, sizeof answer));
    }
    g_hash_table_remove_all(compiler->open);
    return true;
}
