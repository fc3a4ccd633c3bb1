#include "answers.h"

#include <stdlib.h>

const CliOption format_options[] = {{"format", 0, "FORMAT", "text or json", false}, {0}};

const CliOption report_format_options[] = {{"format", 0, "FORMAT", "text, json or markdown", false},
                                           {0}};

AnswerFormat parse_answer_format(const Cli *cli, AnswerFormat last)
{
    static const char *const names[] = {"text", "json", "markdown"};
    const char *name = cli_value(cli, "format");
    for (AnswerFormat format = AS_TEXT; format <= MIN(last, AS_MARKDOWN); format++)
        if (!name || g_str_equal(name, names[format]))
            return format;
    cli_misuse(cli, "--format must be %s, not '%s'",
               (last == AS_JSON ? format_options : report_format_options)->help, name);
}

size_t parse_top(const Cli *cli)
{
    unsigned top = cli_number(cli, "top", 0, 0);
    return top ? top : SIZE_MAX;
}

void note_lack_of_units(inclmap_index *index)
{
    if (!inclmap_index_unit(index, 0))
        report("note: the input has no units, so every include counts for all source files");
}

void note_what_totals_lack(inclmap_index *index, bool in_bytes)
{
    note_lack_of_units(index);
    if (!in_bytes)
        report("note: the input has no sizes, so files are counted; 'list --detail' keeps them");
}

char *counted(long long count, const char *noun)
{
    return g_strdup_printf("%lld %s%s", count, noun, llabs(count) == 1 ? "" : "s");
}

/* GLib's g_format_size() follows the locale, and output must not. */
char *readable_amount(long long amount, bool in_bytes)
{
    if (!in_bytes)
        return counted(amount, "file");
    if (llabs(amount) < 1000)
        return g_strdup_printf("%lld B", amount);
    double size = (double)llabs(amount) / 1000;
    const char *prefix = "kMGTPE";
    for (; size >= 999.5; prefix++)
        size /= 1000;
    size += 1e-9; /* halves round up, as in the site's scripts */
    int decimals = (size < 9.995) + (size < 99.95);
    return g_strdup_printf("%s%.*f %cB", amount < 0 ? "-" : "", decimals, size, *prefix);
}

char *readable_file(inclmap_index *index, const char *path)
{
    bool is_outside = *path == '/' || g_str_has_prefix(path, "../");
    const char *name = is_outside && !inclmap_index_find(index, path)
                           ? inclmap_index_get(index, path, "label")
                           : NULL;
    return name ? g_strconcat("<", name, ">", NULL) : g_strdup(path);
}

char *include_place(const inclmap_include *include)
{
    const char *file = inclmap_include_file(include);
    unsigned line = inclmap_include_line(include);
    return line ? g_strdup_printf("%s:%u", file, line) : g_strdup(file);
}

char *include_text(const inclmap_include *include)
{
    g_autofree char *place = include_place(include);
    g_autofree char *spelling = inclmap_include_spelling(include);
    const char *word = inclmap_include_is(include, INCLMAP_FORCED)     ? "-include"
                       : inclmap_include_is(include, INCLMAP_IMPORTED) ? "import"
                                                                       : "#include";
    return g_strdup_printf("%s: %s %s", place, word, spelling);
}

char *chain_text(const inclmap_chains *chains, size_t position)
{
    return g_strjoinv(" -> ", (char **)inclmap_chains_get(chains, position));
}

void print_include(const inclmap_include *include)
{
    g_autofree char *text = include_text(include);
    const char *condition = inclmap_include_condition(include);
    if (condition)
        printf("%s  // if %s\n", text, condition);
    else
        puts(text);
}

size_t print_chains(const inclmap_chains *chains, bool with_lines)
{
    size_t count = 0;
    for (; inclmap_chains_get(chains, count); count++) {
        g_autofree char *text = chain_text(chains, count);
        printf("%s%s\n", with_lines && count ? "\n" : "", text);
        const inclmap_include *include;
        for (size_t i = 0; with_lines && (include = inclmap_chains_include(chains, count, i)); i++)
            print_include(include);
    }
    return count;
}
