#include "outline.h"

#include "condition.h"

static uint64_t name_hash(const char *text)
{
    return text_hash(text, word_length(text));
}

/* The X of `#ifndef X` or `#if !defined(X)`, or 0. */
static uint64_t tested_as_undefined(Expander *expander, const Directive *branch)
{
    if (branch->kind != D_IF)
        return branch->kind == D_IFNDEF ? name_hash(branch->text) : 0;
    const Symbol *name = NULL;
    expander_start(expander, branch->text);
    if (expander_accept(expander, "!") && expander_accept(expander, "defined")) {
        bool bracketed = expander_accept(expander, "(");
        name = expander_next_raw(expander).symbol;
        if (bracketed != expander_accept(expander, ")") || expander_next_raw(expander).symbol)
            name = NULL;
    }
    expander_finish(expander);
    return name ? name->hash : 0;
}

/* An #ifndef around everything is a guard only if the file itself goes on to define the macro. */
static uint64_t find_guard(const Lexed *lexed, Expander *expander)
{
    const Directive *directives = lexed->directives;
    if (!lexed->count || !opens_group(directives) || directives->next != lexed->count - 1)
        return 0;
    uint64_t name = tested_as_undefined(expander, directives);
    for (unsigned i = 1; name && i < lexed->count - 1; i++) {
        while (is_branch(&directives[i]))
            i = directives[i].next;
        if (directives[i].kind == D_DEFINE && name_hash(directives[i].text) == name)
            return name;
    }
    return 0;
}

static bool is_definition(const Directive *directive)
{
    return directive->kind == D_DEFINE || directive->kind == D_UNDEF;
}

/* Where the group that ends before @end starts, if it has only branches; else @end. */
static unsigned start_if_empty(const Directive *directives, unsigned end)
{
    for (unsigned at = end; at-- > 0 && is_branch(&directives[at]);)
        if (opens_group(&directives[at]))
            return at;
    return end;
}

static unsigned add_text(GString *texts, const char *text)
{
    unsigned offset = (unsigned)texts->len;
    g_string_append_len(texts, text, (gssize)strlen(text) + 1);
    return offset;
}

/* @text without all but one of the spaces at its start. Tables of registers have many. */
static const char *last_space(const char *text)
{
    size_t spaces = strspn(text, " \t");
    return spaces ? text + spaces - 1 : text;
}

/* Take the definitions out of @lexed, and move the directives that stay to its front. */
static void condense(Outline *outline, const Lexed *lexed, GString *texts)
{
    Directive *kept = lexed->directives;
    unsigned count = 0;
    for (unsigned i = 0; i < lexed->count; i++) {
        Directive directive = lexed->directives[i];
        unsigned start = directive.kind == D_ENDIF ? start_if_empty(kept, count) : count;
        if (start < count) {
            count = start;
        } else if (!is_definition(&directive)) {
            kept[count++] = directive;
        } else {
            if (!count || kept[count - 1].kind != D_DEFINE)
                kept[count++] = (Directive){"", D_DEFINE, .line = directive.line};
            size_t length = word_length(directive.text);
            outline->definitions[outline->definition_count++] = (Definition){
                text_hash(directive.text, length), count - 1,
                directive.kind == D_DEFINE ? add_text(texts, last_space(directive.text + length))
                                           : 0};
        }
    }
    outline->count = count;
}

/* Make the outline's directives and texts its own. */
static void keep(Outline *outline, const Directive *directives, GString *texts)
{
    size_t offset = texts->len;
    for (unsigned i = 0; i < outline->count; i++)
        add_text(texts, directives[i].text);
    outline->texts = g_memdup2(texts->str, texts->len);
    outline->directives = g_memdup2(directives, outline->count * sizeof(Directive));
    for (unsigned i = 0; i < outline->count; i++) {
        outline->directives[i].text = outline->texts + offset;
        offset += strlen(outline->texts + offset) + 1;
    }
}

static Certainty branch_certainty(const Outline *outline, unsigned position, Expander *expander)
{
    static const Surroundings blind = {.blind = true};
    const Directive *branch = &outline->directives[position];
    if (branch->kind == D_ELSE || (outline->guard && !position))
        return READ_ALWAYS;
    if (branch->kind != D_IF && branch->kind != D_ELIF)
        return READ_SOMETIMES;
    Verdict verdict = evaluate_condition(expander, branch->text, &blind);
    return verdict == VERDICT_UNDECIDED ? READ_SOMETIMES
           : verdict == VERDICT_TRUE    ? READ_ALWAYS
                                        : READ_NEVER;
}

/* Also link each branch to its next, since condense() has moved them. */
static void find_facts(Outline *outline, Expander *expander)
{
    struct {
        Certainty outside, rest; /* of the whole group, and of its branches still to come */
        Directive *latest;
    } groups[MAX_NESTING];
    unsigned depth = 0;
    Certainty now = READ_ALWAYS;
    for (unsigned i = 0; i < outline->count; i++) {
        Directive *directive = &outline->directives[i];
        if (opens_group(directive) && depth == MAX_NESTING) {
            outline->too_deep_line = directive->line;
            return;
        }
        if (opens_group(directive)) {
            groups[depth].outside = groups[depth].rest = now;
            depth++;
        } else if (depth && directive->kind <= D_ENDIF) {
            groups[depth - 1].latest->next = i;
        }
        if (depth && is_branch(directive)) {
            Certainty own = branch_certainty(outline, i, expander), *rest = &groups[depth - 1].rest;
            outline->facts[i].depends = own == READ_SOMETIMES;
            groups[depth - 1].latest = directive;
            now = MIN(*rest, own);
            *rest = MIN(*rest, READ_ALWAYS - own);
        } else if (depth && directive->kind == D_ENDIF) {
            now = groups[--depth].outside;
        }
        outline->facts[i].certainty = (uint8_t)now;
        if (is_include(directive) && now != READ_NEVER)
            outline->plain &= now == READ_ALWAYS && !is_computed(directive);
    }
}

Outline outline_of(const Lexed *lexed, Expander *expander)
{
    unsigned definitions = 0;
    for (unsigned i = 0; i < lexed->count; i++)
        definitions += is_definition(&lexed->directives[i]);
    Outline outline = {.definitions = g_new(Definition, definitions),
                       .include_count = lexed->include_count,
                       .unpaired_line = lexed->unpaired_line,
                       .guard = find_guard(lexed, expander),
                       .plain = true};
    g_autoptr(GString) texts = g_string_new(" "); /* so that no text starts at 0 */
    condense(&outline, lexed, texts);
    keep(&outline, lexed->directives, texts);
    outline.facts = g_new0(Facts, outline.count);
    find_facts(&outline, expander);
    return outline;
}

void outline_clear(Outline *outline)
{
    g_free(outline->directives);
    g_free(outline->facts);
    g_free(outline->definitions);
    g_free(outline->texts);
}
