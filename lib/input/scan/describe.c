#include "describe.h"

#include "index/index.h"

Describer describer_new(void)
{
    return (Describer){.terms = g_array_new(false, false, sizeof(unsigned)),
                       .firsts = g_array_new(false, false, sizeof(unsigned)),
                       .text = g_string_new(NULL)};
}

void describer_clear(Describer *describer)
{
    g_array_unref(describer->terms);
    g_array_unref(describer->firsts);
    g_string_free(describer->text, true);
}

static void move_to(Describer *describer, const Outline *outline, unsigned position)
{
    GArray *terms = describer->terms, *firsts = describer->firsts;
    if (describer->outline != outline)
        *describer = (Describer){outline, 0, g_array_set_size(terms, 0),
                                 g_array_set_size(firsts, 0), describer->text};
    for (; describer->position < position; describer->position++) {
        const Directive *directive = &outline->directives[describer->position];
        if (opens_group(directive))
            g_array_append_val(firsts, terms->len);
        if (outline->facts[describer->position].depends)
            g_array_append_val(terms, describer->position);
        if (directive->kind == D_ENDIF) {
            g_array_set_size(terms, g_array_index(firsts, unsigned, firsts->len - 1));
            g_array_set_size(firsts, firsts->len - 1);
        }
    }
}

/* Whether @text is one operand, such as `X`, `!X` or `defined(X)`. */
static bool is_simple(const char *text)
{
    text += *text == '!';
    text += word_length(text);
    return !*text || (*text == '(' && strcspn(text + 1, "()") + 2 == strlen(text));
}

static void append_term(GString *text, const Directive *branch, bool negated)
{
    g_string_append(text, text->len ? " && " : "");
    if (branch->kind != D_IF && branch->kind != D_ELIF) {
        negated ^= branch->kind == D_IFNDEF || branch->kind == D_ELIFNDEF;
        g_string_append_printf(text, "%sdefined(%.*s)", negated ? "!" : "",
                               (int)word_length(branch->text), branch->text);
    } else if (is_simple(branch->text)) {
        bool has_not = *branch->text == '!';
        g_string_append_printf(text, "%s%s", negated != has_not ? "!" : "", branch->text + has_not);
    } else {
        g_string_append_printf(text, negated ? "!(%s)" : "(%s)", branch->text);
    }
}

/* A branch before the one taken is negated. */
const char *describe(Describer *describer, const Outline *outline, unsigned position)
{
    move_to(describer, outline, position);
    const GArray *terms = describer->terms;
    if (!terms->len)
        return NULL;
    GString *text = g_string_truncate(describer->text, 0);
    unsigned count = 0;
    for (; count < terms->len && text->len <= MAX_CONDITION_BYTES; count++) {
        const Directive *branch = &outline->directives[g_array_index(terms, unsigned, count)];
        append_term(text, branch, branch->next < position);
    }
    if (count == 1 && *text->str == '(')
        g_string_erase(g_string_truncate(text, text->len - 1), 0, 1);
    if (text->len > MAX_CONDITION_BYTES)
        g_string_append(g_string_truncate(text, MAX_CONDITION_BYTES), "...");
    g_autofree char *valid = g_utf8_make_valid(g_strdelimit(text->str, "\t", ' '), -1);
    return g_string_assign(text, valid)->str;
}
