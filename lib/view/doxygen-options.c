/* Doxygen's settings as options, and how a Doxyfile fills them. */
#include <string.h>

#include "index/error.h"
#include "input/xml/documented.h"
#include "options.h"

#define FIELD(field) OPTION_FIELD(doxygen.field)

const Option doxygen_options[] = {
    {"doxygen-version", FIELD(version), .type = OPTION_VERSION},
    {"case-sense-names", FIELD(case_sense_names), "no", OPTION_SWITCH},
    {"unicode-names", FIELD(unicode_names), "no", OPTION_SWITCH},
    {"subdirs", FIELD(subdirs), "no", OPTION_SWITCH},
    {"subdirs-level", FIELD(subdirs_level), "8", .type = OPTION_CHOICE,
     .choices = "0|1|2|3|4|5|6|7|8"},
    {"html-extension", FIELD(html_extension), ".html", .type = OPTION_TEXT},
    {"depth-rule", FIELD(first_depths), "shortest", .type = OPTION_CHOICE,
     .choices = "shortest|doxygen"},
    {"wrap-threshold", FIELD(wrap_threshold), "17", .type = OPTION_NUMBER},
    {"interactive-svg", FIELD(interactive_svg), "no", OPTION_SWITCH},
    {"mark-missing", FIELD(mark_missing), "yes", OPTION_SWITCH},
    {"transparent", FIELD(transparent), "no", OPTION_SWITCH},
    {"font-name", FIELD(font_name), .type = OPTION_TEXT},
    {"font-size", FIELD(font_size), .type = OPTION_TEXT},
    {"common-attr", FIELD(common_attr), "fontname=Helvetica,fontsize=10", .type = OPTION_TEXT},
    {"edge-attr", FIELD(edge_attr), "labelfontname=Helvetica,labelfontsize=10",
     .type = OPTION_TEXT},
    {"node-attr", FIELD(node_attr), "shape=box,height=0.2,width=0.4", .type = OPTION_TEXT},
    {0},
};

static const struct {
    const char *setting, *option;
    bool is_switch;
    const char *otherwise; /* Doxygen's default, where it is not ours */
} settings[] = {
    {"CASE_SENSE_NAMES", "case-sense-names", true, "yes"},
    {"ALLOW_UNICODE_NAMES", "unicode-names", true, NULL},
    {"CREATE_SUBDIRS", "subdirs", true, NULL},
    {"CREATE_SUBDIRS_LEVEL", "subdirs-level", false, NULL},
    {"HTML_FILE_EXTENSION", "html-extension", false, NULL},
    {"DOT_GRAPH_MAX_NODES", "max-nodes", false, "50"},
    {"MAX_DOT_GRAPH_DEPTH", "max-depth", false, NULL},
    {"DOT_WRAP_THRESHOLD", "wrap-threshold", false, NULL},
    {"INTERACTIVE_SVG", "interactive-svg", true, NULL},
    {"DOT_TRANSPARENT", "transparent", true, NULL},
    {"DOT_FONTNAME", "font-name", false, NULL},
    {"DOT_FONTSIZE", "font-size", false, NULL},
    {"DOT_COMMON_ATTR", "common-attr", false, NULL},
    {"DOT_EDGE_ATTR", "edge-attr", false, NULL},
    {"DOT_NODE_ATTR", "node-attr", false, NULL},
};

bool inclmap_options_use_doxyfile(inclmap_options *options, const inclmap_doxyfile *doxyfile,
                                  char **error)
{
    if (!options->doxygen.version) /* one that is unknown or garbled leaves it unset */
        inclmap_options_set(options, "doxygen-version", inclmap_doxyfile_version(doxyfile), NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        const char *name = settings[i].setting, *value = inclmap_doxyfile_text(doxyfile, name);
        if (!value || !*value)
            value = settings[i].otherwise;
        else if (settings[i].is_switch)
            value = inclmap_doxyfile_switch(doxyfile, name, settings[i].otherwise) ? "yes" : "no";
        g_autofree char *cause = NULL;
        if (value && !inclmap_options_set(options, settings[i].option, value, &cause))
            return fail(error, "%s%s", name, cause + strlen(settings[i].option));
    }
    if (strchr(options->doxygen.html_extension, '/'))
        return fail(error, "HTML_FILE_EXTENSION must not hold a slash");
    return true;
}

bool inclmap_index_use_doxyfile(inclmap_index *index, const inclmap_doxyfile *doxyfile,
                                const inclmap_options *options, const char *base, char **error)
{
    return index_use_doxyfile(index, doxyfile, &options_or_defaults(options)->doxygen, base, error);
}
