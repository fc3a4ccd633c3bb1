/* Options by name. */
#include "options.h"

#include "index/error.h"
#include "links.h"

#define STEP(words) "default", .type = OPTION_CHOICE, .choices = "default|" words

enum { CHOICE_ON = 2, OVERVIEW_FOLD = 3, OVERVIEW_FIT = 36 };

static const Option view_options[] = {
    {"max-nodes", OPTION_FIELD(max_nodes), "500", .type = OPTION_NUMBER, .least = 2},
    {"max-depth", OPTION_FIELD(max_depth), "0", .type = OPTION_NUMBER},
    {"labels", OPTION_FIELD(labels), "spelled", .type = OPTION_CHOICE, .choices = "spelled|path"},
    {"view", OPTION_FIELD(overview), "full", .type = OPTION_CHOICE, .choices = "full|overview"},
    {"implied-edges", OPTION_FIELD(implied_edges), STEP("keep|drop")},
    {"system-headers", OPTION_FIELD(system_headers), STEP("show|gather|hide")},
    {"orientation", OPTION_FIELD(orientation), STEP("down|sideways|auto")},
    {"cycles", OPTION_FIELD(cycles), STEP("plain|mark")},
    {"fold", OPTION_FIELD(fold), "default", .type = OPTION_NUMBER},
    {"fit", OPTION_FIELD(fit), "default", .type = OPTION_NUMBER},
    {"width", OPTION_FIELD(width), .type = OPTION_NUMBER, .least = 200},
    {"map-style", OPTION_FIELD(map_style), "doxygen", .type = OPTION_CHOICE,
     .choices = "doxygen|html"},
    {"url-template", OPTION_FIELD(url_template), "", .type = OPTION_TEXT,
     .check = check_url_template},
    {"file-lists", OPTION_FIELD(file_lists), "no", OPTION_SWITCH},
    {"site-links", OPTION_FIELD(site_links), "no", OPTION_SWITCH},
    {0},
};

static const Option *const tables[] = {view_options, doxygen_options};

static bool parse_number(const Option *option, const char *value, unsigned *field, char **error)
{
    guint64 number = DEFAULT_NUMBER;
    bool left_to_view = g_strcmp0(option->initial, "default") == 0 && g_str_equal(value, "default");
    if (!left_to_view &&
        !g_ascii_string_to_unsigned(value, 10, option->least, G_MAXINT, &number, NULL))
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

static bool parse_version(const Option *option, const char *value, unsigned *field, char **error)
{
    g_auto(GStrv) parts = g_strsplit(value, ".", 0);
    guint64 numbers[4] = {0}; /* a fourth is the date of some releases, and means nothing */
    unsigned count = g_strv_length(parts);
    bool ok = count >= 2 && count <= G_N_ELEMENTS(numbers);
    for (unsigned i = 0; ok && i < count; i++)
        ok =
            g_ascii_string_to_unsigned(parts[i], 10, !i, i < 3 ? 999 : G_MAXINT, &numbers[i], NULL);
    if (!ok)
        return fail(error, "%s must be like 1.9.4, not '%s'", option->name, value);
    *field = (unsigned)DOXYGEN_VERSION(numbers[0], numbers[1], numbers[2]);
    return true;
}

static bool set(inclmap_options *options, const Option *option, const char *value, char **error)
{
    void *field = (char *)options + option->offset;
    if (option->type == OPTION_NUMBER)
        return parse_number(option, value, field, error);
    if (option->type == OPTION_CHOICE)
        return parse_choice(option, value, field, error);
    if (option->type == OPTION_VERSION)
        return parse_version(option, value, field, error);
    if (value && option->check && !option->check(value, error))
        return false;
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

char *inclmap_options_text(const inclmap_options *options)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const Option *option = tables[i]; option->name; option++) {
            const void *field = (const char *)options_or_defaults(options) + option->offset;
            if (option->type != OPTION_TEXT)
                g_string_append_printf(text, "%s=%u\n", option->name, *(const unsigned *)field);
            else if (*(char *const *)field)
                g_string_append_printf(text, "%s=%s\n", option->name, *(char *const *)field);
        }
    return g_string_free(text, false);
}

const inclmap_options *options_or_defaults(const inclmap_options *options)
{
    static inclmap_options *defaults;
    if (!options && !defaults)
        defaults = inclmap_options_new();
    return options ? options : defaults;
}

static unsigned choice_or(unsigned choice, unsigned otherwise)
{
    return choice ? choice : otherwise;
}

Steps options_steps(const inclmap_options *options)
{
    bool on = options->overview;
    Steps steps = {.reduce = options->implied_edges ? options->implied_edges == IMPLIED_DROP : on,
                   .mark_cycles = options->cycles ? options->cycles == CHOICE_ON : on,
                   .system = choice_or(options->system_headers, on ? SYSTEM_GATHER : SYSTEM_SHOW),
                   .orientation =
                       choice_or(options->orientation, on ? ORIENTATION_AUTO : ORIENTATION_DOWN),
                   .fold = options->fold == DEFAULT_NUMBER ? on * OVERVIEW_FOLD : options->fold,
                   .fit = options->fit == DEFAULT_NUMBER ? on * OVERVIEW_FIT : options->fit,
                   .shrink = on && options->fit == DEFAULT_NUMBER};
    steps.any = on || options->site_links || steps.reduce || steps.mark_cycles || steps.fold ||
                steps.fit || steps.system != SYSTEM_SHOW || steps.orientation != ORIENTATION_DOWN;
    return steps;
}
