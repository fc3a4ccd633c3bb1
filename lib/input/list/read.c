/* Reading an include list: from its text, as people save it, to rows of cells. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "index/error.h"
#include "rows.h"
#include "sniff.h"

enum { MAX_ROW_BYTES = 1 << 20 };

/* White space, the no-break space, and the byte order marks that joined files carry. */
static size_t space_length(const char *text)
{
    return g_ascii_isspace(*text)                  ? 1
           : strncmp(text, "\xC2\xA0", 2) == 0     ? 2
           : strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3
                                                   : 0;
}

static char *strip(char *text)
{
    while (space_length(text))
        text += space_length(text);
    char *end = text;
    for (char *at = text; *at;) {
        size_t space = space_length(at);
        at += space ? space : 1;
        if (!space)
            end = at;
    }
    *end = '\0';
    return text;
}

/* Undo a spreadsheet's quoting. A spelling's own quotes come back from one as """x.h""". */
static char *unquote(char *cell, bool is_spelling)
{
    size_t length = strlen(cell);
    if (length < 2 || cell[0] != '"' || cell[length - 1] != '"' ||
        (is_spelling && cell[1] != '"' && cell[1] != '<'))
        return cell;
    char *out = cell;
    for (size_t i = 1; i < length - 1; i++) {
        *out++ = cell[i];
        i += cell[i] == '"' && cell[i + 1] == '"';
    }
    *out = '\0';
    return strip(cell);
}

/* Split @row in place into at least FIRST_EXTRA cells. */
static void split(char *row, GPtrArray *cells)
{
    g_ptr_array_set_size(cells, 0);
    for (char *cell; (cell = strsep(&row, "\t"));)
        g_ptr_array_add(cells, unquote(strip(cell), cells->len == SPELLING));
    char *last = cells->pdata[cells->len - 1];
    while (cells->len < FIRST_EXTRA)
        g_ptr_array_add(cells, last + strlen(last));
}

#define TITLE_WORD                                                                                 \
    "(file(s|name)?|from|to|source|src|path|name|parent|child|target|header|includ[a-z]+|"         \
    "spell[a-z]+|dependency)"

/* A phrase with such a word in it, or an identifier made of them, unlike `core_header`. */
static bool is_title(const char *cell)
{
    static GRegex *regex;
    static const char title[] =
        "(?i)^(?=.* )(.*[ _-])?" TITLE_WORD "($|[ _-])|"
        "^(?=(.*[_-])?" TITLE_WORD "($|[_-]))((" TITLE_WORD "|as|by|id|written|resolved|full|"
        "rel|relative|base|dst|dest|directive)($|[_-]))+$";
    g_autofree char *words = g_strstrip(g_strdelimit(g_strdup(cell), "\"", ' '));
    return list_matches(&regex, title, words);
}

/* Any row may be one, as in lists joined by cat. Headers such as Qt's have no dot either. */
bool list_looks_like_header(char *const *cells)
{
    return *cells[SPELLING] && !strpbrk(cells[FROM], "./") && !strpbrk(cells[SPELLING], "./<") &&
           !strpbrk(cells[TO], "./") && is_title(cells[FROM]) && is_title(cells[SPELLING]);
}

bool list_looks_joined(const char *path)
{
    static GRegex *regex;
    return strpbrk(path, " ,;|<\"") &&
           list_matches(&regex, "[<\"]|[,;|]$|\\.\\w+\\s*[ ,;|].*\\.\\w", path);
}

static bool unescape(char *cell, char **error)
{
    g_autofree char *plain = g_uri_unescape_string(cell, NULL);
    if (!plain)
        return fail(error, "bad %% sequence in an escaped row");
    memcpy(cell, plain, strlen(plain) + 1);
    return true;
}

static bool is_escaped(const GPtrArray *row)
{
    for (unsigned i = FIRST_EXTRA; i < row->len; i++)
        if (g_str_equal(row->pdata[i], LIST_ESCAPED))
            return true;
    return false;
}

static bool decode_cells(GPtrArray *row, char **error)
{
    char **cells = (char **)row->pdata;
    bool escaped = is_escaped(row);
    for (unsigned i = 0; escaped && i < row->len; i++)
        if (!unescape(cells[i], error))
            return false;
    if (escaped)
        return true;
    if (!*cells[SPELLING] && !*cells[TO] && list_looks_joined(cells[FROM]))
        return fail(error, "columns must be separated by tabs");
    for (unsigned i = 0; i < FIRST_EXTRA; i++)
        g_strdelimit(cells[i], "\\", '/');
    return true;
}

static bool read_row(Rows *rows, Sniffer *sniffer, GString *text, GPtrArray *row, char **error)
{
    if (text->len > MAX_ROW_BYTES)
        return fail(error, "row longer than the limit of %d bytes", MAX_ROW_BYTES);
    sniff_line(sniffer, text->str);
    if (text->str[strspn(text->str, " \t")] == '#')
        return true;
    if (!g_utf8_validate_len(text->str, text->len, NULL))
        return fail(error, "not UTF-8 text; save the list as UTF-8");
    split(text->str, row);
    char **cells = (char **)row->pdata;
    if (*cells[FROM] == '#' || g_str_has_prefix(cells[FROM], "```") ||
        (!*cells[FROM] && !*cells[SPELLING] && !*cells[TO]))
        return true;
    if (!is_escaped(row) && list_looks_like_header(cells))
        return !g_regex_match_simple("(?i)^(to|target|child|included|spell|dependency)",
                                     cells[FROM], 0, 0) ||
               fail(error, "the first column must be the including file, not '%s'", cells[FROM]);
    if (!*cells[FROM])
        return fail(error, "the first column, the including file, is empty");
    sniff_row(sniffer, cells);
    return decode_cells(row, error) && rows_add(rows, row, error);
}

/* One row, ended by LF, CRLF or CR. Stops just past the limit, so that no input is too big. */
static bool next_row(FILE *stream, GString *text)
{
    g_string_truncate(text, 0);
    int byte;
    while ((byte = getc_unlocked(stream)) != EOF && byte != '\n' && byte != '\r' &&
           text->len <= MAX_ROW_BYTES)
        g_string_append_c(text, (char)byte);
    if (byte == '\r' && (byte = getc_unlocked(stream)) != '\n')
        ungetc(byte, stream);
    return byte != EOF || text->len;
}

/* After a bad row, see whether the text is a list at all. */
static void sniff_rest(Sniffer *sniffer, FILE *stream, GString *text, GPtrArray *cells)
{
    while (sniff_is_undecided(sniffer) && text->len <= MAX_ROW_BYTES && next_row(stream, text)) {
        sniff_line(sniffer, text->str);
        if (!g_utf8_validate_len(text->str, text->len, NULL))
            continue;
        split(text->str, cells);
        const char *first = cells->pdata[FROM];
        if (*first && *first != '#')
            sniff_row(sniffer, (char **)cells->pdata);
    }
}

/* Reads and closes @stream, which is NULL if opening failed. What comes @from_user may be no list
 * at all. */
static bool read_stream(inclmap_index *index, const char *name, FILE *stream, bool from_user,
                        char **error)
{
    if (!stream)
        return fail(error, "%s: %s", name, g_strerror(errno));
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *cause = NULL;
    Rows *rows = rows_new(index);
    Sniffer sniffer = {0};
    bool ok = true;
    size_t line = 0;
    for (; ok && next_row(stream, text); line++)
        ok = read_row(rows, &sniffer, text, cells, &cause);
    if (!ok && from_user)
        sniff_rest(&sniffer, stream, text, cells);
    g_autofree char *verdict = from_user ? sniff_verdict(&sniffer, name, !ok) : NULL;
    if (ok && ferror(stream))
        ok = fail(error, "%s: %s", name, g_strerror(errno));
    else if (verdict)
        ok = fail(error, "%s", verdict);
    else if (!ok)
        set_error(error, "%s:%zu: %s", name, line, cause);
    rows_finish(rows);
    if (stream != stdin)
        fclose(stream);
    return ok;
}

bool inclmap_index_read_list(inclmap_index *index, const char *path, char **error)
{
    if (g_str_equal(path, "-"))
        return read_stream(index, "standard input", stdin, true, error);
    return read_stream(index, path, fopen(path, "re"), true, error);
}

bool inclmap_index_parse_list(inclmap_index *index, const char *name, const char *text, size_t size,
                              char **error)
{
    return size == 0 || read_stream(index, name, fmemopen((char *)text, size, "r"), false, error);
}
