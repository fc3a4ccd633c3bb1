#include "sniff.h"

#include <string.h>

/* The start of a text decides, and a list may have a few lines of title. */
enum { LINES_SEEN = 2000, LONGEST_TITLE = 5 };

typedef struct TextKind {
    const char *pattern; /* of a line */
    const char *name;
    const char *advice; /* FILE stands for the text's name */
} TextKind;

#define GIVE_SOURCES "give the source folder or a compile_commands.json"

static const TextKind kinds[] = {
    {"^(\x89PNG|\x1F\x8B|\x7F"
     "ELF|PK\x03\x04|%PDF)",
     "a binary file", GIVE_SOURCES},
    {"^# Doxyfile |^@INCLUDE|^(INPUT|PROJECT_NAME|DOXYFILE_ENCODING|RECURSIVE|HAVE_DOT|EXTRACT_ALL|"
     "OUTPUT_DIRECTORY|FILE_PATTERNS|GENERATE_(HTML|XML|LATEX))\\s*\\+?=",
     "a Doxyfile", "use --doxyfile FILE"},
    {"(?i)^\\s*(cmake_minimum_required|project|add_(library|executable|subdirectory))\\s*\\(",
     "a CMake or Meson file", GIVE_SOURCES},
    {"^\\s*(\\[\\s*(\\{|\\]?\\s*$)|\\{\\s*(\"|\\}?\\s*$))", "JSON",
     "give a compilation database a name that ends in .json"},
    {"(?i)^\\s*<(\\?xml|!doctype|html|map |svg)", "XML or HTML",
     "for Doxygen's XML, give its folder"},
    {"^\\s*(strict )?(di)?graph\\b[^\\t]*(\\{|\"$)", "a DOT file",
     "give it a name that ends in .dot, and use 'inclmap build'"},
    {"^\\s*#\\s*(include\\s*[<\"]|pragma once|ifndef \\w+$)", "source code",
     "give the folder that it is in"},
    {"^#!/", "a script", GIVE_SOURCES},
    {"(?i)^[^\\t]*(\\b(error|fatal|usage): |no such file|not found|permission denied)",
     "an error message", "check the command that wrote it"},
    {"^[\\w.$()/-]+\\s*[:?+]?=|^[\\w.$()/%-]+\\.o\\s*:|^(all|\\.PHONY)\\s*:",
     "a makefile or settings", GIVE_SOURCES},
};

static const TextKind other_text = {.name = "other text", .advice = GIVE_SOURCES};

bool list_matches(GRegex **regex, const char *pattern, const char *text)
{
    if (!*regex)
        *regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    return g_regex_match(*regex, text, 0, NULL);
}

void sniff_line(Sniffer *sniffer, const char *line)
{
    static GRegex *regexes[G_N_ELEMENTS(kinds)];
    /* Settings that come first may yet turn out to be a Doxyfile's. */
    size_t count = sniffer->kind ? (size_t)(sniffer->kind - kinds) : G_N_ELEMENTS(kinds);
    if (++sniffer->lines > LINES_SEEN || sniffer->includes || strstr(line, "\t\"") ||
        strstr(line, "\t<"))
        return;
    if (sniffer->kind && count < G_N_ELEMENTS(kinds) - 1)
        return;
    for (size_t i = 0; i < count; i++)
        if (list_matches(&regexes[i], kinds[i].pattern, line)) {
            sniffer->kind = &kinds[i];
            return;
        }
}

static bool is_source_name(const char *cell)
{
    static GRegex *regex;
    return !strstr(cell, ": ") && !strstr(cell, " = ") &&
           list_matches(&regex,
                        "(?i)\\.([chm]|[chit](pp|xx|\\+\\+)|cc|hh|mm|in[cl]|cuh?|cppm|def)$", cell);
}

/* As a row does whose columns are parted by something other than tabs. */
static bool starts_with_source(const char *cell)
{
    cell += *cell == '"';
    g_autofree char *first = g_strndup(cell, strcspn(cell, " ,;|\""));
    return is_source_name(first);
}

static bool could_be_path(const char *cell)
{
    return is_source_name(cell) ||
           (!strpbrk(cell, " =(){}[]<>;:\"$*") && cell[strspn(cell, G_CSET_DIGITS ".,-")]);
}

void sniff_row(Sniffer *sniffer, char *const *cells)
{
    if (sniffer->lines > LINES_SEEN)
        return;
    const char *from = cells[FROM], *to = cells[*cells[SPELLING] ? SPELLING : TO];
    sniffer->names_sources |= *to || is_source_name(from) || starts_with_source(from);
    sniffer->patterns +=
        !*to && (strpbrk(from, "*?") || *from == '!' || g_str_has_suffix(from, "/"));
    sniffer->pairs += *to != '\0';
    bool spelled = *to == '<' || *to == '"';
    if ((is_source_name(from) && is_source_name(to)) ||
        (spelled && (could_be_path(from) || *cells[TO])))
        sniffer->includes++;
    else if ((could_be_path(from) || starts_with_source(from)) && (!*to || could_be_path(to)))
        sniffer->likely++;
    else
        sniffer->odd++;
}

bool sniff_is_undecided(const Sniffer *sniffer)
{
    return !sniffer->includes && sniffer->lines < LINES_SEEN;
}

char *sniff_verdict(const Sniffer *sniffer, const char *name, bool broken)
{
    unsigned allowed =
        sniffer->likely + (sniffer->includes ? sniffer->includes + LONGEST_TITLE : 0);
    bool known =
        sniffer->kind && !sniffer->includes && (broken || sniffer->odd || !sniffer->likely);
    bool unlikely = broken ? sniffer->odd > allowed + LONGEST_TITLE
                           : sniffer->odd > allowed || (sniffer->likely && !sniffer->names_sources);
    bool only_names = sniffer->patterns && !sniffer->pairs;
    if (!known && !unlikely && !only_names)
        return NULL;
    const TextKind *kind = sniffer->kind ? sniffer->kind : &other_text;
    g_autoptr(GString) advice = g_string_new(kind->advice);
    g_string_replace(advice, "FILE", name, 1);
    return g_strdup_printf("%s: looks like %s, not an include list; %s", name, kind->name,
                           advice->str);
}
