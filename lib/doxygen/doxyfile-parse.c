/* Reading a Doxyfile. Like Doxygen, we pass over lines that are not settings. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "doxyfile.h"
#include "index/error.h"

enum { MAX_DEPTH = 10, MAX_INCLUDED = 1000, MAX_MEBIBYTES = 16 };

typedef struct {
    inclmap_doxyfile *doxyfile;
    char *home, *here; /* the Doxyfile's folder and the working folder */
    unsigned included;
    size_t bytes_left;
    bool stray; /* some line was not a setting */
} Parser;

static bool parse_file(Parser *parser, const char *path, unsigned depth, char **error);

static char *expand_variables(const char *text)
{
    static const char name_bytes[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_.-";
    GString *result = g_string_new(NULL);
    for (; *text; text++) {
        size_t length = text[0] == '$' && text[1] == '(' ? strspn(text + 2, name_bytes) : 0;
        if (!length || text[length + 2] != ')') {
            g_string_append_c(result, *text);
            continue;
        }
        g_autofree char *name = g_strndup(text + 2, length);
        const char *value = g_getenv(name);
        g_string_append(result, value ? value : "");
        text += length + 2;
    }
    return g_string_free(result, false);
}

static void assign(Setting *setting, const char *name, const char *value, bool append)
{
    const char *end = value;
    g_autofree char *whole = doxyfile_unquote(&end, "#");
    if (!append) {
        g_ptr_array_remove_range(setting->words, 0, setting->words->len - 1);
        g_free(setting->text);
        setting->text = g_strstrip(expand_variables(whole));
    }
    g_autofree char *list = g_strndup(value, (size_t)(end - value));
    g_autofree char *expanded = expand_variables(list);
    const char *separators = g_str_equal(name, "PREDEFINED") ? " \t" : " \t,";
    for (const char *at = expanded; *at; at += *at != '\0')
        setting_take_word(setting, doxyfile_unquote(&at, separators));
}

/* Whether Doxygen could have been started in the working folder, as in `doxygen docs/Doxyfile`. */
static bool here_is_above(const Parser *parser)
{
    g_autofree char *prefix = g_build_filename(parser->here, "/", NULL);
    return g_str_has_prefix(parser->home, prefix);
}

static char *find_included(const Parser *parser, const char *name)
{
    const char *const *folders = inclmap_doxyfile_values(parser->doxyfile, "@INCLUDE_PATH");
    const char *starts[] = {here_is_above(parser) ? parser->here : parser->home, parser->home,
                            parser->here};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        for (const char *const *folder = folders;; folder++) {
            g_autofree char *from = doxyfile_path_from(starts[i], *folder ? *folder : ".");
            g_autofree char *path = doxyfile_path_from(from, name);
            if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
                return g_steal_pointer(&path);
            if (!*folder)
                break;
        }
    return NULL;
}

static bool include(Parser *parser, unsigned depth, char **error)
{
    const char *name = inclmap_doxyfile_text(parser->doxyfile, "@INCLUDE");
    if (depth == MAX_DEPTH || ++parser->included > MAX_INCLUDED)
        return fail(error, "@INCLUDE passes the limit of %d levels or %d files", MAX_DEPTH,
                    MAX_INCLUDED);
    g_autofree char *path = find_included(parser, name);
    if (!path)
        return fail(error, "@INCLUDE: cannot find '%s'", name);
    return parse_file(parser, path, depth + 1, error);
}

static bool parse_statement(Parser *parser, const char *statement, unsigned depth, char **error)
{
    const char *encoding = inclmap_doxyfile_text(parser->doxyfile, "DOXYFILE_ENCODING");
    g_autofree char *converted = encoding && *encoding
                                     ? g_convert(statement, -1, "UTF-8", encoding, NULL, NULL, NULL)
                                     : NULL;
    const char *text = converted ? converted : statement;
    g_autofree char *expanded = g_str_has_prefix(text, "$(") ? expand_variables(text) : NULL;
    text = expanded ? expanded : text;

    size_t length = strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_@");
    const char *sign = text + length + strspn(text + length, " \t");
    bool append = *sign == '+';
    if (!length || sign[append] != '=') {
        parser->stray |= *text != '\0';
        return true;
    }
    g_autofree char *name = g_strndup(text, length);
    bool is_include = g_str_equal(name, "@INCLUDE");
    assign(doxyfile_setting(parser->doxyfile, name), name, sign + append + 1,
           append && !is_include);
    return !is_include || include(parser, depth, error);
}

/* Cut the next line off *@text, without the spaces around it. */
static char *next_line(char **text)
{
    char *line = *text, *end = line + strcspn(line, "\r\n");
    *text = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return g_strstrip(line);
}

static bool parse_text(Parser *parser, const char *name, char *text, unsigned depth, char **error)
{
    g_autoptr(GString) statement = g_string_new(NULL);
    text += g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0;
    for (unsigned number = 1; *text; number++) {
        char *line = next_line(&text), version[16];
        if (!statement->len && *line == '#') {
            if (!parser->doxyfile->version && sscanf(line, "# Doxyfile %15[0-9.]", version) == 1)
                parser->doxyfile->version = g_strdup(version);
            continue;
        }
        g_string_append(statement, line);
        if (g_str_has_suffix(line, "\\")) {
            statement->str[statement->len - 1] = ' ';
            if (*text)
                continue;
        }
        g_autofree char *cause = NULL;
        if (!parse_statement(parser, g_strchug(statement->str), depth, &cause))
            return fail(error, "%s:%u: %s", name, number, cause);
        g_string_truncate(statement, 0);
    }
    return true;
}

static bool parse_file(Parser *parser, const char *path, unsigned depth, char **error)
{
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return fail(error, "%s: %s", path, g_strerror(errno));
    g_autofree char *text = g_malloc(parser->bytes_left + 1);
    size_t size = fread(text, 1, parser->bytes_left + 1, stream);
    int cause = ferror(stream) ? errno : 0;
    fclose(stream);
    if (cause)
        return fail(error, "%s: %s", path, g_strerror(cause));
    if (size > parser->bytes_left)
        return fail(error, "%s: larger than the limit of %d MiB", path, MAX_MEBIBYTES);
    if (memchr(text, '\0', size))
        return fail(error, "%s: holds NUL bytes, as UTF-16 does; save it as UTF-8", path);
    text[size] = '\0';
    parser->bytes_left -= size;
    return parse_text(parser, path, text, depth, error);
}

/* How well the Doxyfile's paths fit a run of Doxygen in @folder. */
static int fit(const inclmap_doxyfile *doxyfile, const char *folder)
{
    int score = 0;
    for (const char *const *input = inclmap_doxyfile_values(doxyfile, "INPUT"); *input; input++) {
        g_autofree char *path = doxyfile_path_from(folder, *input);
        score += 2 * g_file_test(path, G_FILE_TEST_EXISTS);
    }
    const char *output = inclmap_doxyfile_text(doxyfile, "OUTPUT_DIRECTORY");
    g_autofree char *path = doxyfile_path_from(folder, output && *output ? output : "html");
    return score + g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Doxygen's paths start where it is run, which the Doxyfile does not say. */
static const char *choose_folder(const Parser *parser)
{
    int lead = fit(parser->doxyfile, parser->here) - fit(parser->doxyfile, parser->home);
    if (lead)
        return lead > 0 ? parser->here : parser->home;
    for (const char *const *input = inclmap_doxyfile_values(parser->doxyfile, "INPUT"); *input;
         input++)
        if (g_str_has_prefix(*input, ".."))
            return parser->home;
    return here_is_above(parser) ? parser->here : parser->home;
}

inclmap_doxyfile *inclmap_doxyfile_read(const char *path, char **error)
{
    g_autoptr(inclmap_doxyfile) doxyfile = doxyfile_new();
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *home = realpath(parent, NULL), *here = realpath(".", NULL);
    if (!home || !here) {
        set_error(error, "%s: %s", path, g_strerror(errno));
        return NULL;
    }
    /* A pipe has no folder of its own. */
    Parser parser = {doxyfile, g_file_test(path, G_FILE_TEST_IS_REGULAR) ? home : here, here,
                     .bytes_left = (size_t)MAX_MEBIBYTES << 20};
    if (!(g_str_has_suffix(path, ".xml") ? doxyfile_parse_xml(doxyfile, path, error)
                                         : parse_file(&parser, path, 0, error)))
        return NULL;
    if (parser.stray && !g_hash_table_size(doxyfile->settings)) {
        set_error(error, "%s: not a Doxyfile: no line has the form NAME = VALUE", path);
        return NULL;
    }
    doxyfile->folder = g_strdup(choose_folder(&parser));
    return g_steal_pointer(&doxyfile);
}
