#include "bytes.h"

#include <string.h>

#define FOUR true, true, true, true
#define SIXTEEN FOUR, FOUR, FOUR, FOUR
#define DIGITS FOUR, FOUR, true, true
#define LETTERS SIXTEEN, DIGITS
#define PAST_ASCII SIXTEEN, SIXTEEN, SIXTEEN, SIXTEEN, SIXTEEN, SIXTEEN, SIXTEEN, SIXTEEN

const bool word_bytes[256] = {['$'] = true, ['0'] = DIGITS,  ['A'] = LETTERS,
                              ['_'] = true, ['a'] = LETTERS, [0x80] = PAST_ASCII};

/* Make every line end a newline and every NUL a space. Returns the new size. */
static size_t normalise(char *text, size_t size)
{
    if (!memchr(text, '\r', size) && !memchr(text, '\0', size))
        return size;
    size_t kept = 0;
    for (size_t i = 0; i < size; i++)
        if (text[i] != '\r' || text[i + 1] != '\n')
            text[kept++] = (char)(text[i] == '\r' ? '\n' : text[i] ? text[i] : ' ');
    text[kept] = '\0';
    return kept;
}

size_t join_lines(char *text, size_t size, GArray *splices)
{
    size = normalise(text, size);
    char *out = text, *from = text;
    for (char *at = text; (at = strchr(at, '\\'));) {
        char *after = at + 1 + strspn(at + 1, " \t\f\v");
        if (*after == '\n') {
            out = (char *)memmove(out, from, (size_t)(at - from)) + (at - from);
            from = after + 1;
            unsigned offset = (unsigned)(out - text);
            g_array_append_val(splices, offset);
        }
        at = after;
    }
    if (out != from)
        memmove(out, from, (size_t)(text + size - from) + 1);
    return size - (size_t)(from - out);
}

unsigned count_newlines(const char *from, const char *end)
{
    /* Compilers do a block of fixed size with a few vector instructions. */
    enum { BLOCK = 64 };
    unsigned count = 0;
    for (; end - from >= BLOCK; from += BLOCK) {
        unsigned char in_block = 0;
        for (unsigned i = 0; i < BLOCK; i++)
            in_block = (unsigned char)(in_block + (from[i] == '\n'));
        count += in_block;
    }
    for (; (from = memchr(from, '\n', (size_t)(end - from))); from++)
        count++;
    return count;
}

size_t word_length(const char *text)
{
    size_t length = 0;
    while (is_word_byte(text[length]))
        length++;
    return length;
}

const char *skip_literal(const char *at)
{
    char quote = *at++;
    for (; *at && *at != '\n'; at++) {
        if (*at == quote)
            return at + 1;
        at += *at == '\\' && at[1] && at[1] != '\n';
    }
    return at;
}

const char *skip_number(const char *at)
{
    while (is_word_byte(*at) || *at == '.' || (*at == '\'' && is_word_byte(at[1])) ||
           ((*at == '+' || *at == '-') && strchr("eEpP", at[-1])))
        at++;
    return at;
}
