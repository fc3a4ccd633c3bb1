/* Options by name. */
#include "options.h"

#include "error.h"

static const Option view_options[] = {
    {"max-nodes", OPTION_FIELD(max_nodes), "500", .type = OPTION_NUMBER, .least = 2},
    {"max-depth", OPTION_FIELD(max_depth), "0", .type = OPTION_NUMBER},
    {"labels", OPTION_FIELD(labels), "spelled", .type = OPTION_CHOICE, .choices = "spelled|path"},
    {0},
};

static const Option *const tables[] = {view_options, doxygen_options};

static bool parse_number(const Option *option, const char *value, unsigned *field, char **error)
{
    guint64 number;
    if (!g_ascii_string_to_unsigned(value, 10, option->least, G_MAXINT, &number, NULL))
        return fail(error, "%s must be a whole number from %u, not '%s'", option->name,
                    option->least, value);
    *field = (unsigned)number;
    return true;
}

static bool parse_choice(const Option *option, const char *value, unsigned *field, char **error)
{
    g_auto(GStrv) words = g_strsplit(option->choices, "|", 0);
    for (unsigned i = 0; words[i]; i++)
        if (g_str_equal(words[i], value)) {
            *field = i;
            return true;
        }
    return fail(error, "%s must be %s, not '%s'", option->name, option->choices, value);
}

static bool set(inclmap_options *options, const Option *option, const char *value, char **error)
{
    void *field = (char *)options + option->offset;
    if (option->type == OPTION_NUMBER)
        return parse_number(option, value, field, error);
    if (option->type == OPTION_CHOICE)
        return parse_choice(option, value, field, error);
    g_free(*(char **)field);
    *(char **)field = g_strdup(value);
    return true;
}

inclmap_options *inclmap_options_new(void)
{
    inclmap_options *options = g_new0(inclmap_options, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const Option *option = tables[i]; option->name; option++)
            if (option->initial)
                set(options, option, option->initial, NULL);
    return options;
}

void inclmap_options_free(inclmap_options *options)
{
    for (size_t i = 0; options && i < G_N_ELEMENTS(tables); i++)
        for (const Option *option = tables[i]; option->name; option++)
            if (option->type == OPTION_TEXT)
                set(options, option, NULL, NULL);
    g_free(options);
}

bool inclmap_options_set(inclmap_options *options, const char *name, const char *value,
                         char **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const Option *option = tables[i]; option->name; option++)
            if (g_strcmp0(option->name, name) == 0)
                return set(options, option, value ? value : "", error);
    return fail(error, "unknown option '%s'", name ? name : "");
}

const inclmap_options *options_or_defaults(const inclmap_options *options)
{
    static inclmap_options *defaults;
    if (!options && !defaults)
        defaults = inclmap_options_new();
    return options ? options : defaults;
}
