#include "options.h"

#define FIELD(field) OPTION_FIELD(doxygen.field)

const Option doxygen_options[] = {
    {"case-sense-names", FIELD(case_sense_names), "no", OPTION_SWITCH},
    {"wrap-threshold", FIELD(wrap_threshold), "17", .type = OPTION_NUMBER, .least = 1},
    {"html-extension", FIELD(html_extension), ".html", .type = OPTION_TEXT},
    {0},
};
