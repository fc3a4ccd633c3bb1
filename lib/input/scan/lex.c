#include "lex.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_RAW_DELIMITER = 16 };

typedef struct {
    const char *start;
    GArray *splices; /* unsigned: the offsets at which a continued line was joined */
    GStringChunk *strings;
    GString *operand;
    GString *module; /* the name of the file's module, for `import :partition` */
    GArray *directives;
    GArray *open; /* unsigned: the latest branch of each open group */
    Lexed result;
    const char *keywords[2]; /* the next `import` and `module`, or the end; see skip_code() */

    const char *end;
    const char *counted; /* lines and splices are counted up to here */
    unsigned newlines, splices_passed;
} Lexer;

static unsigned line_at(Lexer *lexer, const char *at)
{
    lexer->newlines += count_newlines(lexer->counted, at);
    lexer->counted = at;
    while (lexer->splices_passed < lexer->splices->len &&
           g_array_index(lexer->splices, unsigned, lexer->splices_passed) <= at - lexer->start)
        lexer->splices_passed++;
    return 1 + lexer->newlines + lexer->splices_passed;
}

/* The end of the comment at @at, or @at if there is none. */
static inline const char *skip_comment(const char *at)
{
    if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
        return at;
    if (at[1] == '/')
        return at + strcspn(at, "\n");
    const char *end = strstr(at + 2, "*/");
    return end ? end + 2 : at + strlen(at);
}

static inline const char *skip_space(const char *at)
{
    for (const char *before = NULL; at != before; at = skip_comment(at)) {
        while (*at == ' ' || *at == '\t' || *at == '\f' || *at == '\v')
            at++;
        before = at;
    }
    return at;
}

static int compare_range(const void *key, const void *element)
{
    const unsigned *range = key, offset = *(const unsigned *)element;
    return offset <= range[0] ? 1 : offset >= range[1] ? -1 : 0;
}

/* Whether a line was joined strictly inside the @length bytes at @at. */
static bool spans_splice(const Lexer *lexer, const char *at, size_t length)
{
    unsigned first = (unsigned)(at - lexer->start), range[] = {first, first + (unsigned)length};
    return lexer->splices->len && bsearch(range, lexer->splices->data, lexer->splices->len,
                                          sizeof(unsigned), compare_range);
}

/* The end of the string that opens at @quote and has the prefix from @word on. */
static const char *skip_string(const Lexer *lexer, const char *word, const char *quote)
{
    size_t prefix = (size_t)(quote - word);
    bool raw = prefix && quote[-1] == 'R' &&
               (prefix == 1 || (prefix == 2 && strchr("LuU", *word)) ||
                (prefix == 3 && word[0] == 'u' && word[1] == '8'));
    size_t length = 0;
    while (raw && length <= MAX_RAW_DELIMITER && !strchr("()\\ \t\n", quote[1 + length]))
        length++;
    if (!raw || length > MAX_RAW_DELIMITER || quote[1 + length] != '(')
        return skip_literal(quote);
    for (const char *at = quote + length + 2; (at = strchr(at, ')')); at++)
        if (strncmp(at + 1, quote + 1, length) == 0 && at[length + 1] == '"' &&
            !spans_splice(lexer, at, length + 2))
            return at + length + 2;
    return quote + strlen(quote);
}

/* The end of the token that has a quote at @quote and starts no earlier than @floor. */
static const char *skip_quoted(const Lexer *lexer, const char *floor, const char *quote)
{
    const char *word = quote;
    while (word > floor && (is_word_byte(word[-1]) || (*quote == '\'' && word[-1] == '.')))
        word--;
    if (*quote == '"')
        return skip_string(lexer, word, quote);
    bool in_number = g_ascii_isdigit(word[strspn(word, ".")]) && is_word_byte(quote[1]);
    return in_number ? skip_number(quote) : skip_literal(quote);
}

/* Go to the end of the logical line, appending it to @copy, unless NULL, without its comments. */
static const char *pass_line(const Lexer *lexer, const char *at, GString *copy)
{
    while (*at && *at != '\n') {
        const char *stop = at + strcspn(at, "\n/\"'"), *end = skip_comment(stop);
        bool comment = end != stop;
        if (!comment && *stop == '/')
            end = stop + 1;
        else if (!comment && *stop && *stop != '\n')
            end = skip_quoted(lexer, at, stop);
        if (copy)
            g_string_append_len(copy, at, (comment ? stop : end) - at);
        if (copy && comment)
            g_string_append_c(copy, ' ');
        at = end;
    }
    return at;
}

static void note_unpaired(Lexer *lexer, unsigned line)
{
    if (!lexer->result.unpaired_line)
        lexer->result.unpaired_line = line;
}

static void add(Lexer *lexer, DirectiveKind kind, unsigned line)
{
    Directive directive = {.kind = kind, .line = line};
    unsigned position = lexer->directives->len;
    if (kind <= D_ENDIF && !opens_group(&directive)) {
        if (!lexer->open->len) {
            note_unpaired(lexer, line);
            return;
        }
        unsigned before = g_array_index(lexer->open, unsigned, lexer->open->len - 1);
        g_array_index(lexer->directives, Directive, before).next = position;
        g_array_set_size(lexer->open, lexer->open->len - 1);
    }
    if (is_branch(&directive))
        g_array_append_val(lexer->open, position);
    if (is_include(&directive))
        directive.ordinal = lexer->result.include_count++;
    directive.text =
        g_string_chunk_insert_len(lexer->strings, lexer->operand->str, (gssize)lexer->operand->len);
    g_array_append_val(lexer->directives, directive);
}

/* Read the rest of the line into lexer->operand. A header name has no escapes or comments. */
static const char *read_operand(Lexer *lexer, const char *at, bool header_name)
{
    g_string_truncate(lexer->operand, 0);
    if (header_name && (*at == '<' || *at == '"')) {
        const char *close = at + 1 + strcspn(at + 1, *at == '<' ? ">\n" : "\"\n");
        if (*close && *close != '\n') {
            g_string_append_len(lexer->operand, at, close + 1 - at);
            return pass_line(lexer, close + 1, NULL);
        }
    }
    at = pass_line(lexer, at, lexer->operand);
    GString *operand = lexer->operand;
    while (operand->len && g_ascii_isspace(operand->str[operand->len - 1]))
        operand->str[--operand->len] = '\0';
    return at;
}

/* If the word @word is at *@at, step past it and the space after it. */
static inline bool take_word(const char **at, const char *word)
{
    if (**at != *word)
        return false;
    size_t length = strlen(word);
    if (strncmp(*at, word, length) != 0 || is_word_byte((*at)[length]))
        return false;
    *at = skip_space(*at + length);
    return true;
}

/* @at is past the `#`. */
static const char *read_directive(Lexer *lexer, const char *at)
{
    static const char *const names[] = {
        [D_IF] = "if",
        [D_IFDEF] = "ifdef",
        [D_IFNDEF] = "ifndef",
        [D_ELIF] = "elif",
        [D_ELIFDEF] = "elifdef",
        [D_ELIFNDEF] = "elifndef",
        [D_ELSE] = "else",
        [D_ENDIF] = "endif",
        [D_DEFINE] = "define",
        [D_UNDEF] = "undef",
        [D_ONCE] = "once",
        [D_PUSH_MACRO] = "push_macro",
        [D_POP_MACRO] = "pop_macro",
        [D_INCLUDE] = "include",
        [D_INCLUDE_NEXT] = "include_next",
        [D_INCLUDE_ONCE] = "import",
    };
    unsigned line = line_at(lexer, at);
    at = skip_space(at);
    bool pragma = take_word(&at, "pragma");
    for (DirectiveKind kind = *at == 'd' ? D_DEFINE : D_IF; kind <= D_INCLUDE_ONCE; kind++)
        if (names[kind] && pragma == (kind >= D_ONCE && kind <= D_POP_MACRO) &&
            take_word(&at, names[kind])) {
            at = read_operand(lexer, at, kind >= D_INCLUDE);
            if (kind < D_INCLUDE || lexer->operand->len)
                add(lexer, kind, line);
            return at;
        }
    return pass_line(lexer, at, NULL);
}

/* Cut @text, such as `a.b : c [[x]];`, down to its module name. False if it is no such thing. */
static bool keep_module_name(GString *text)
{
    size_t kept = 0, i = 0;
    for (; i < text->len && text->str[i] != ';' && text->str[i] != '['; i++) {
        char byte = text->str[i];
        if (is_word_byte(byte) && kept && is_word_byte(text->str[kept - 1]) &&
            g_ascii_isspace(text->str[i - 1]))
            return false;
        if (is_word_byte(byte) || byte == '.' || byte == ':')
            text->str[kept++] = byte;
        else if (!g_ascii_isspace(byte))
            return false;
    }
    bool ended = text->str[i] == ';' || g_str_has_prefix(text->str + i, "[[");
    g_string_truncate(text, kept);
    return ended && kept && *text->str != '.' && !strstr(text->str, "::");
}

/* @at is past a `_Pragma` that starts a line. */
static const char *read_pragma_operator(Lexer *lexer, const char *at)
{
    if (*at == '(' && g_str_has_prefix(skip_space(at + 1), "\"once\"")) {
        g_string_truncate(lexer->operand, 0);
        add(lexer, D_ONCE, line_at(lexer, at));
    }
    return pass_line(lexer, at, NULL);
}

/* A line that does not start with `#`: C++20 has directives of that kind too. */
static const char *read_other_line(Lexer *lexer, const char *at)
{
    bool exported = take_word(&at, "export"), import = take_word(&at, "import");
    if (!import && !take_word(&at, "module"))
        return pass_line(lexer, at, NULL);
    unsigned line = line_at(lexer, at);
    GString *name = lexer->operand;
    at = read_operand(lexer, at, import);
    if (import && (*name->str == '<' || *name->str == '"')) {
        if (name->len > 2 && name->str[name->len - 1] == (*name->str == '<' ? '>' : '"'))
            add(lexer, D_IMPORT_HEADER, line);
    } else if (!keep_module_name(name)) {
        return at;
    } else if (import) {
        if (*name->str == ':')
            g_string_prepend(name, lexer->module->str);
        add(lexer, D_IMPORT_MODULE, line);
    } else if (*name->str != ':') {
        size_t length = strcspn(name->str, ":");
        g_string_append_len(g_string_truncate(lexer->module, 0), name->str, (gssize)length);
        /* An implementation unit imports its module's interface. */
        add(lexer, exported || name->str[length] ? D_MODULE : D_IMPORT_MODULE, line);
    }
    return at;
}

/*
 * From the start of a line to that of the next which may be a directive, or open a comment or a
 * literal. Most lines are neither, and going over them at once takes half the time.
 */
static const char *skip_code(Lexer *lexer, const char *at)
{
    static const char *const words[] = {"import", "module"};
    if (*at == '#' || *at == '/' || *at == '\n')
        return at;
    const char *stop = at + strcspn(at, "#%/\"'");
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        const char **next = &lexer->keywords[i];
        if ((!*next || *next < at) && !(*next = strstr(at, words[i])))
            *next = lexer->end;
        stop = MIN(stop, *next);
    }
    const char *newline = memrchr(at, '\n', (size_t)(stop - at));
    return newline ? newline + 1 : at;
}

Lexed lex(char *text, size_t size, GStringChunk *strings)
{
    g_autoptr(GArray) splices = g_array_new(false, false, sizeof(unsigned));
    g_autoptr(GArray) open = g_array_new(false, false, sizeof(unsigned));
    g_autoptr(GString) operand = g_string_new(NULL);
    g_autoptr(GString) module = g_string_new(NULL);
    GArray *directives = g_array_new(false, false, sizeof(Directive));
    Lexer lexer = {text, splices, strings, operand, module, directives, open, .counted = text};
    lexer.end = text + join_lines(text, size, splices);

    for (const char *at = text; *at; at += *at == '\n') {
        at = skip_space(skip_code(&lexer, at));
        if (at[0] == '#' && at[1] != '#')
            at = read_directive(&lexer, at + 1);
        else if (at[0] == '%' && at[1] == ':')
            at = read_directive(&lexer, at + 2);
        else if (take_word(&at, "_Pragma"))
            at = read_pragma_operator(&lexer, at);
        else
            at = read_other_line(&lexer, at);
    }
    while (open->len) {
        unsigned last = g_array_index(open, unsigned, open->len - 1);
        unsigned line = g_array_index(directives, Directive, last).line;
        note_unpaired(&lexer, line);
        g_string_truncate(operand, 0);
        add(&lexer, D_ENDIF, line);
    }
    lexer.result.count = directives->len;
    lexer.result.directives = (Directive *)(void *)g_array_free(directives, false);
    return lexer.result;
}
