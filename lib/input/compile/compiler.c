/* Asking the local compiler for its built-in macros and its system folders. */
#include <stdlib.h>
#include <unistd.h>

#include "compiler.h"
#include "flags.h"
#include "input/scan/paths.h"

#define PRESENT "inclmap_present_"
#define ANSWER "inclmap_answer "

static const char *const question_names[] = {
    "__has_attribute", "__has_builtin",   "__has_c_attribute",        "__has_cpp_attribute",
    "__has_extension", "__has_feature",   "__has_declspec_attribute", "__has_warning",
    "__has_embed",     "__is_identifier", "__building_module"};

/* Preprocess @text with @command and @options. *@out and *@log are set whenever it could run. */
static bool preprocess(const GPtrArray *command, const char *const *options, const char *text,
                       char **out, char **log)
{
    g_autofree char *input = NULL;
    g_autoptr(GError) error = NULL;
    int file = g_file_open_tmp("inclmap-XXXXXX", &input, &error), status = 1;
    if (file < 0) {
        *log = g_strdup(error->message);
        return false;
    }
    bool written = write(file, text, strlen(text)) == (ssize_t)strlen(text);
    close(file);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_ptr_array_extend(words, (GPtrArray *)command, NULL, NULL);
    for (; *options; options++)
        g_ptr_array_add(words, (char *)*options);
    g_ptr_array_add(words, input);
    g_ptr_array_add(words, NULL);
    /* With either of these set, the compiler would write a dependency file. */
    g_auto(GStrv) environment = g_environ_unsetenv(
        g_environ_unsetenv(g_environ_setenv(g_get_environ(), "LC_ALL", "C", true),
                           "DEPENDENCIES_OUTPUT"),
        "SUNPRO_DEPENDENCIES");
    if (!written)
        *log = g_strdup_printf("cannot write %s", input);
    else if (!g_spawn_sync(NULL, (char **)words->pdata, environment, G_SPAWN_SEARCH_PATH, NULL,
                           NULL, out, log, &status, &error))
        *log = g_strdup(error->message);
    unlink(input);
    return status == 0;
}

static void add_builtins(Compiler *compiler, const char *definitions)
{
    g_auto(GStrv) lines = g_strsplit(definitions, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, "#define " PRESENT))
            g_string_append_printf(compiler->definitions, "%s\n", *line);
        else
            g_ptr_array_add(compiler->operators,
                            g_strchomp(g_strdup(*line + strlen("#define " PRESENT))));
    }
}

static void add_folders(Scan *scan, Compiler *compiler, const char *log)
{
    const char *list = strstr(log, "#include <...> search starts here:");
    g_auto(GStrv) lines = g_strsplit(list ? list : "\n", "\n", -1);
    for (char **line = lines + 1; *line && **line == ' '; line++) {
        const char *folder = find_folder(scan, g_strstrip(*line));
        if (folder)
            g_ptr_array_add(compiler->folders, (char *)folder);
    }
}

/* Returns why it did not work, for the caller to free, or NULL. */
static char *describe(Scan *scan, Compiler *compiler)
{
    g_autoptr(GString) probe = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(question_names); i++)
        g_string_append_printf(probe, "#ifdef %s\n#define " PRESENT "%s\n#endif\n",
                               question_names[i], question_names[i]);
    g_autofree char *out = NULL;
    g_autofree char *log = NULL;
    if (preprocess(compiler->command, (const char *[]){"-E", "-dM", "-v", NULL}, probe->str, &out,
                   &log) &&
        strstr(out, "#define ")) {
        add_builtins(compiler, out);
        add_folders(scan, compiler, log);
        return NULL;
    }
    const char *cause = strstr(log, "error: ");
    cause = cause ? cause + strlen("error: ") : out ? "it does not answer to -E -dM -v" : log;
    return g_strndup(cause, strcspn(cause, "\n"));
}

/* -std=c++17 means nothing for a C file, and Clang refuses it there. */
static bool suits_language(const char *option, bool cxx)
{
    return !g_str_has_prefix(option, "-std=") || (strstr(option, "++") != NULL) == cxx;
}

/* The command with those of @options that start with @prefix. */
static char *try_options(Scan *scan, Compiler *compiler, bool cxx, const GPtrArray *options,
                         const char *prefix)
{
    GPtrArray *command = compiler->command;
    g_ptr_array_set_size(command, 0);
    char *cause = split_words(scan->compiler ? scan->compiler : cxx ? "c++" : "cc", command);
    if (cause || !command->len)
        return cause ? cause : g_strdup("no program is named");
    for (unsigned i = 0; i < options->len; i++)
        if (g_str_has_prefix(options->pdata[i], prefix))
            g_ptr_array_add(command, g_strdup(options->pdata[i]));
    g_ptr_array_add(command, g_strdup("-x"));
    g_ptr_array_add(command, g_strdup(cxx ? "c++" : "c"));
    return describe(scan, compiler);
}

/* A database may be for another compiler, so options that this one refuses are dropped. */
static bool consult(Scan *scan, Compiler *compiler, bool cxx, const GPtrArray *options)
{
    static const char *const prefixes[] = {"-", "-std=", "none"};
    const char *name = scan->compiler ? scan->compiler : cxx ? "c++" : "cc";
    g_autofree char *first_cause = NULL;
    for (size_t i = 0; i < (options->len ? G_N_ELEMENTS(prefixes) : 1); i++) {
        g_autofree char *cause = try_options(scan, compiler, cxx, options, prefixes[i]);
        if (!cause && first_cause)
            scan_warn(scan, "%s: %s; asked it without such options", name, first_cause);
        if (!cause)
            return true;
        if (!first_cause)
            first_cause = g_steal_pointer(&cause);
    }
    g_ptr_array_set_size(compiler->command, 0);
    if (scan->compiler)
        return scan_fail(scan, "compiler %s: %s", name, first_cause);
    scan_warn(scan, "%s: %s; going on without built-in macros and system headers", name,
              first_cause);
    return false;
}

static Compiler *compiler_new(Scan *scan, bool cxx, const GPtrArray *options)
{
    Compiler *compiler = g_new(Compiler, 1);
    *compiler = (Compiler){g_ptr_array_new_with_free_func(g_free),
                           g_ptr_array_new(),
                           g_string_new(NULL),
                           g_ptr_array_new_with_free_func(g_free),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    if (g_strcmp0(scan->compiler, "none") == 0 || !consult(scan, compiler, cxx, options))
        add_builtins(compiler, cxx ? "#define __STDC__ 1\n#define __cplusplus 201703L"
                                   : "#define __STDC__ 1\n#define __STDC_VERSION__ 201710L");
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

Compiler *compiler_for(Scan *scan, bool cxx, const GPtrArray *flags)
{
    g_autoptr(GPtrArray) options = g_ptr_array_new();
    g_autoptr(GString) key = g_string_new(cxx ? "c++" : "c");
    for (unsigned i = 0; i < flags->len; i++) {
        char *flag = flags->pdata[i];
        if (*flag == FLAG_DIALECT && suits_language(flag + 1, cxx)) {
            g_ptr_array_add(options, flag + 1);
            g_string_append(g_string_append_c(key, '\n'), flag);
        }
    }
    Compiler *compiler = g_hash_table_lookup(scan->compilers, key->str);
    if (!compiler) {
        compiler = compiler_new(scan, cxx, options);
        g_hash_table_insert(scan->compilers, g_strdup(key->str), compiler);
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
    preprocess(compiler->command, (const char *[]){"-E", "-P", NULL}, probe->str, &out, &log);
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
