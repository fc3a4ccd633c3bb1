#include "look.h"

#include <string.h>

#include "calibrate.h"

/* Those that a site does not state. */
static const struct {
    const char *name;
    bool is_switch;
} unstated[] = {{"max-nodes", false},  {"max-depth", false},     {"wrap-threshold", false},
                {"font-name", false},  {"font-size", false},     {"common-attr", false},
                {"edge-attr", false},  {"node-attr", false},     {"subdirs-level", false},
                {"transparent", true}, {"interactive-svg", true}};

/* The value of the option at @position there, given the @text of all; NULL if it is not set. */
static char *value_in(const char *text, size_t position)
{
    g_autofree char *lines = g_strconcat("\n", text, NULL);
    g_autofree char *start = g_strconcat("\n", unstated[position].name, "=", NULL);
    Span value = span_between(span_of(lines), start, "\n");
    return unstated[position].is_switch ? g_strdup(span_starts_with(value, "1") ? "yes" : "no")
                                        : span_copy(value);
}

static inclmap_options *stated_options(const Sources *sources, char **error)
{
    const Survey *survey = sources->survey;
    g_autoptr(inclmap_options) options = inclmap_options_new();
    inclmap_options_set(options, "mark-missing", "no", NULL);
    inclmap_options_set(options, "depth-rule", "doxygen", NULL);
    inclmap_options_set(options, "max-nodes", "50", NULL);
    inclmap_options_set(options, "interactive-svg", survey->interactive ? "yes" : "no", NULL);
    if (survey->version)
        inclmap_options_set(options, "doxygen-version", survey->version, NULL);
    if (sources->doxyfile && !inclmap_options_use_doxyfile(options, sources->doxyfile, error))
        return NULL;
    inclmap_options_set(options, "html-extension", survey->extension, NULL);
    const GArray *given = sources->settings->view;
    for (unsigned i = 0; i < given->len; i++)
        if (g_str_equal(g_array_index(given, Setting, i).name, "doxygen-version"))
            inclmap_options_set(options, "doxygen-version", g_array_index(given, Setting, i).value,
                                NULL);
    return g_steal_pointer(&options);
}

/* Doxygen redraws what we restyled, so the journal is of this site only while some of that is left.
 */
static bool recall(Look *look, const Sources *sources)
{
    bool recalled = false;
    for (size_t i = 0; sources->survey->has_restyled && i < G_N_ELEMENTS(unstated); i++) {
        g_autofree char *value = journal_get(sources->journal, JOURNAL_LOOK, unstated[i].name);
        recalled |= value && inclmap_options_set(look->options, unstated[i].name, value, NULL);
    }
    return recalled;
}

bool look_find(Look *look, const Sources *sources, char **error)
{
    look->pageless = sources->doxyfile || sources->from_xml ? PAGELESS_KNOWN : PAGELESS_EXCLUDED;
    if (!(look->options = stated_options(sources, error)) ||
        !(look->shown = site_index_new(sources, false, look->pageless, error)))
        return false;
    bool is_known = sources->doxyfile || recall(look, sources);
    return calibrate(look, sources, is_known, error);
}

void look_clear(Look *look)
{
    g_clear_pointer(&look->options, inclmap_options_free);
    g_clear_pointer(&look->shown, inclmap_index_free);
}

inclmap_options *look_with_user_options(const Look *look, const Sources *sources, char **error)
{
    g_autoptr(inclmap_options) options = stated_options(sources, error);
    g_autofree char *text = inclmap_options_text(look->options);
    for (size_t i = 0; options && i < G_N_ELEMENTS(unstated); i++) {
        g_autofree char *value = value_in(text, i);
        if (value)
            inclmap_options_set(options, unstated[i].name, value, NULL);
    }
    const GArray *given = sources->settings->view;
    for (unsigned i = 0; options && i < given->len; i++) {
        const Setting *setting = &g_array_index(given, Setting, i);
        if (!inclmap_options_set(options, setting->name, setting->value, error))
            return NULL;
    }
    return g_steal_pointer(&options);
}

void look_journal(const Look *look, Journal *journal)
{
    g_autofree char *text = inclmap_options_text(look->options);
    for (size_t i = 0; i < G_N_ELEMENTS(unstated); i++) {
        g_autofree char *value = value_in(text, i);
        journal_set(journal, JOURNAL_LOOK, unstated[i].name, value);
    }
}
