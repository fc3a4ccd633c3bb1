#include "probe.h"

#include <string.h>

#include "input/scan/paths.h"
#include "program.h"
#include "target.h"

#define PRESENT "inclmap_present_"

static const char *const question_names[] = {
    "__has_attribute", "__has_builtin",   "__has_c_attribute",        "__has_cpp_attribute",
    "__has_extension", "__has_feature",   "__has_declspec_attribute", "__has_warning",
    "__has_embed",     "__is_identifier", "__building_module"};

typedef struct {
    const GPtrArray *program;
    const char *language;
    char *out, *log; /* of the latest run */
} Probe;

static void extend_command(GPtrArray *command, const Probe *probe, const GPtrArray *options)
{
    for (unsigned i = 0; i < options->len; i++)
        g_ptr_array_add(command, g_strdup(options->pdata[i]));
    g_ptr_array_add(command, g_strdup("-x"));
    g_ptr_array_add(command, g_strdup(probe->language));
}

static bool answers_with(Probe *probe, const GPtrArray *options)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(question_names); i++)
        g_string_append_printf(text, "#ifdef %s\n#define " PRESENT "%s\n#endif\n",
                               question_names[i], question_names[i]);
    g_autoptr(GPtrArray) command = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < probe->program->len; i++)
        g_ptr_array_add(command, g_strdup(probe->program->pdata[i]));
    extend_command(command, probe, options);
    g_clear_pointer(&probe->out, g_free);
    g_clear_pointer(&probe->log, g_free);
    return run_on_text(command, (const char *[]){"-E", "-dM", "-v", NULL}, text->str, &probe->out,
                       &probe->log) &&
           strstr(probe->out, "#define ");
}

/* Why the latest run failed. The caller frees it. */
static char *cause_of(const Probe *probe)
{
    const char *cause = strstr(probe->log, "error: ");
    cause = cause        ? cause + strlen("error: ")
            : probe->out ? "it does not answer to -E -dM -v"
                         : probe->log;
    return g_strndup(cause, strcspn(cause, "\n"));
}

/* Drop the option that the latest error quotes, if it quotes one. */
static bool drop_quoted(const Probe *probe, GPtrArray *options)
{
    g_autofree char *cause = cause_of(probe);
    cause[strcspn(cause, ";")] = '\0'; /* What follows is a suggestion. */
    for (unsigned i = 0; i < options->len; i++) {
        g_autofree char *quoted = g_strconcat("'", options->pdata[i], "'", NULL);
        if (strstr(cause, quoted))
            return g_ptr_array_remove_index(options, i);
    }
    return false;
}

/* Keep each option that works with those kept so far. One may need a later one, so go twice. */
static void keep_working(Probe *probe, GPtrArray *options)
{
    g_autoptr(GPtrArray) all = g_ptr_array_copy(options, NULL, NULL);
    g_autofree bool *kept = g_new0(bool, all->len);
    for (unsigned step = 0; step <= 2 * all->len; step++) {
        bool last = step == 2 * all->len;
        if (!last && kept[step % all->len])
            continue;
        g_ptr_array_set_size(options, 0);
        for (unsigned i = 0; i < all->len; i++)
            if (kept[i] || (!last && i == step % all->len))
                g_ptr_array_add(options, all->pdata[i]);
        if (!last)
            kept[step % all->len] = answers_with(probe, options);
    }
}

/* Leave in @options those that the compiler takes. Returns whether it has answered with them. */
static bool settle_options(Probe *probe, GPtrArray *options)
{
    do {
        if (answers_with(probe, options))
            return true;
    } while (drop_quoted(probe, options));
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    if (!options->len || !answers_with(probe, none))
        return false;
    keep_working(probe, options);
    return answers_with(probe, options);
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

/* Clang lists this machine's headers even for a system that has others. */
static void add_folders(Scan *scan, Compiler *compiler, const char *log, bool foreign)
{
    const char *list = strstr(log, "#include <...> search starts here:");
    g_auto(GStrv) lines = g_strsplit(list ? list : "\n", "\n", -1);
    for (char **line = lines + 1; *line && **line == ' '; line++) {
        const char *folder = find_folder(scan, g_strstrip(*line));
        if (folder && !(foreign && (path_is_within(folder, "/usr/include") ||
                                    path_is_within(folder, "/usr/local/include"))))
            g_ptr_array_add(compiler->folders, (char *)folder);
    }
}

/* What an option would have defined is supplied as far as we know it. */
static void make_up_for_refusals(Scan *scan, Compiler *compiler, const Toolchain *wanted,
                                 GPtrArray *taken)
{
    g_autofree char *name = g_path_get_basename(compiler->command->pdata[0]);
    for (unsigned i = 0; i < wanted->options->len; i++) {
        const char *option = wanted->options->pdata[i];
        if (g_ptr_array_find(taken, option, NULL))
            continue;
        scan_warn(scan, "%s refuses %s, so it was asked without that", name, option);
        define_option(compiler, option);
    }
}

char *probe(Scan *scan, Compiler *compiler, const Toolchain *wanted, bool is_clang)
{
    Probe state = {compiler->command, .language = wanted->language == LANG_CXX ? "c++"
                                                  : wanted->language == LANG_ASM
                                                      ? "assembler-with-cpp"
                                                      : "c"};
    g_autoptr(GPtrArray) options = g_ptr_array_copy((GPtrArray *)wanted->options, NULL, NULL);
    char *cause = settle_options(&state, options) ? NULL : cause_of(&state);
    if (!cause) {
        add_builtins(compiler, state.out);
        add_folders(scan, compiler, state.log,
                    is_clang && wanted->target && !target_has_our_system(wanted->target));
        make_up_for_refusals(scan, compiler, wanted, options);
        extend_command(compiler->command, &state, options);
    }
    g_free(state.out);
    g_free(state.log);
    return cause;
}
