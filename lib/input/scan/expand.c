#include "expand.h"

typedef struct {
    unsigned first, end;           /* in Call.tokens, as written */
    unsigned full_first, full_end; /* there too, once expanded */
    bool expanded;
} Argument;

typedef struct {
    Expander *expander;
    const Macro *macro;
    GArray *tokens, *arguments;
} Call;

static GArray *tokens_new(void)
{
    return g_array_new(false, false, sizeof(Token));
}

static Token *token_at(const GArray *tokens, unsigned position)
{
    return &g_array_index(tokens, Token, position);
}

Expander *expander_new(Macros *macros)
{
    Expander *expander = g_new(Expander, 1);
    *expander = (Expander){macros, tokens_new(), .reads = g_array_new(false, false, sizeof(Read))};
    return expander;
}

void expander_free(Expander *expander)
{
    g_array_unref(expander->pending);
    g_array_unref(expander->reads);
    g_free(expander);
}

static bool spend(Expander *expander, size_t work)
{
    expander->work += work;
    if (expander->work > MAX_EXPANSION && !expander->runaway)
        expander->runaway = RUNAWAY_SIZE;
    return !expander->runaway;
}

bool expander_descend(Expander *expander)
{
    if (expander->depth > MAX_NESTING && !expander->runaway)
        expander->runaway = RUNAWAY_DEPTH;
    expander->depth += !expander->runaway;
    return !expander->runaway;
}

/* Put the tokens from @first up to @end before those that are pending. */
static void push(Expander *expander, const GArray *tokens, unsigned first, unsigned end)
{
    if (!spend(expander, end - first + 1))
        return;
    unsigned top = expander->pending->len;
    g_array_set_size(expander->pending, top + end - first);
    while (end > first)
        *token_at(expander->pending, top++) = *token_at(tokens, --end);
}

/* Pass the ends of expansions, and show the token after them; NULL at the end. */
static const Token *peek(Expander *expander)
{
    GArray *pending = expander->pending;
    for (; pending->len > expander->floor; g_array_set_size(pending, pending->len - 1)) {
        const Token *token = token_at(pending, pending->len - 1);
        if (!token->closes)
            return expander->runaway ? NULL : token;
        token->symbol->macro->busy = false;
    }
    return NULL;
}

void expander_start(Expander *expander, const char *text)
{
    *expander = (Expander){expander->macros, expander->pending, .reads = expander->reads};
    g_array_set_size(expander->reads, 0);
    expander->macros->expansions++;
    g_autoptr(GArray) tokens = tokens_new();
    if (spend(expander, strlen(text)))
        tokenise(expander->macros, text, tokens);
    push(expander, tokens, 0, tokens->len);
}

void expander_finish(Expander *expander)
{
    for (unsigned i = 0; i < expander->pending->len; i++)
        if (token_at(expander->pending, i)->closes)
            token_at(expander->pending, i)->symbol->macro->busy = false;
    g_array_set_size(expander->pending, 0);
}

Token expander_next_raw(Expander *expander)
{
    const Token *next = peek(expander);
    if (!next)
        return (Token){0};
    Token token = *next;
    g_array_set_size(expander->pending, expander->pending->len - 1);
    token.painted |= token.symbol->macro && token.symbol->macro->busy;
    return token;
}

bool expander_accept(Expander *expander, const char *text)
{
    const Token *next = peek(expander);
    return next && token_is(*next, text) && expander_next_raw(expander).symbol;
}

Macro *expander_read(Expander *expander, Symbol *symbol)
{
    if (symbol->read_in != expander->macros->expansions)
        g_array_append_val(expander->reads, ((Read){symbol, symbol->macro}));
    symbol->read_in = expander->macros->expansions;
    return symbol->macro;
}

/* Read the arguments after the `(`. False if they do not fit the macro. */
static bool read_arguments(Call *call)
{
    const Macro *macro = call->macro;
    Argument argument = {0};
    for (unsigned depth = 0;;) {
        Token token = expander_next_raw(call->expander);
        if (!token.symbol)
            return false;
        bool last = macro->variadic && call->arguments->len + 1 == macro->parameter_count;
        bool closing = token_is(token, ")");
        if (depth || !(closing || (!last && token_is(token, ",")))) {
            depth = depth + token_is(token, "(") - closing;
            g_array_append_val(call->tokens, token);
            continue;
        }
        argument.end = call->tokens->len;
        g_array_append_val(call->arguments, argument);
        argument.first = argument.end;
        if (closing)
            break;
    }
    if (macro->variadic && call->arguments->len + 1 == macro->parameter_count)
        g_array_append_val(call->arguments, argument);
    return call->arguments->len == macro->parameter_count ||
           (!macro->parameter_count && call->arguments->len == 1 && !call->tokens->len);
}

static Argument *argument_of(const Call *call, unsigned parameter)
{
    return &g_array_index(call->arguments, Argument, parameter - 1);
}

static const Argument *expand_argument(Call *call, unsigned parameter)
{
    Expander *expander = call->expander;
    Argument *argument = argument_of(call, parameter);
    if (argument->expanded || !expander_descend(expander))
        return argument;
    unsigned floor = expander->floor;
    expander->floor = expander->pending->len;
    push(expander, call->tokens, argument->first, argument->end);
    argument->full_first = call->tokens->len;
    for (Token token; (token = expander_next(expander)).symbol;)
        g_array_append_val(call->tokens, token);
    argument->full_end = call->tokens->len;
    argument->expanded = true;
    expander->floor = floor;
    expander->depth--;
    return argument;
}

static Symbol *make_symbol(Expander *expander, const GString *text)
{
    return symbol_of(expander->macros, text->str, spend(expander, text->len) ? text->len : 0);
}

static Symbol *stringify(const Call *call, const Argument *argument)
{
    g_autoptr(GString) text = g_string_new("\"");
    for (unsigned i = argument->first; i < argument->end && text->len <= MAX_EXPANSION; i++) {
        const Token *token = token_at(call->tokens, i);
        bool literal = strpbrk(token->symbol->text, "\"'");
        if (token->spaced && i > argument->first)
            g_string_append_c(text, ' ');
        for (const char *at = token->symbol->text; *at; at++) {
            if (literal && (*at == '"' || *at == '\\'))
                g_string_append_c(text, '\\');
            g_string_append_c(text, *at);
        }
    }
    return make_symbol(call->expander, g_string_append_c(text, '"'));
}

/* Join the token at @position in @out to the one before it. */
static void paste(Expander *expander, GArray *out, unsigned position)
{
    Token *left = token_at(out, position - 1);
    g_autoptr(GString) text = g_string_new(left->symbol->text);
    g_string_append(text, token_at(out, position)->symbol->text);
    *left = (Token){make_symbol(expander, text), .spaced = left->spaced};
    g_array_remove_index(out, position);
}

/* The position of the `)` that matches the `(` at @open in the body, or @end. */
static unsigned closing_bracket(const Macro *macro, unsigned open, unsigned end)
{
    for (unsigned depth = 0; open < end; open++) {
        depth = depth + token_is(macro->body[open], "(") - token_is(macro->body[open], ")");
        if (!depth)
            break;
    }
    return open;
}

static void substitute(Call *call, unsigned first, unsigned end, GArray *out);

/* Append what the body's token at @at stands for. Returns the position of the last one used. */
static unsigned substitute_one(Call *call, unsigned at, unsigned end, bool pasted, GArray *out)
{
    const Macro *macro = call->macro;
    Token token = macro->body[at], after = at + 1 < end ? macro->body[at + 1] : (Token){0};
    if (token_is(token, "#") && after.parameter) {
        token.symbol = stringify(call, argument_of(call, after.parameter));
        g_array_append_val(out, token);
        return at + 1;
    }
    if (macro->variadic && token_is(token, "__VA_OPT__") && token_is(after, "(")) {
        unsigned close = closing_bracket(macro, at + 1, end);
        const Argument *rest = expand_argument(call, macro->parameter_count);
        if (spend(call->expander, close - at) && rest->full_end > rest->full_first &&
            expander_descend(call->expander)) {
            substitute(call, at + 2, close, out);
            call->expander->depth--;
        }
        return close;
    }
    if (!token.parameter) {
        g_array_append_val(out, token);
        return at;
    }
    bool raw = pasted || token_is(after, "##");
    const Argument *argument =
        raw ? argument_of(call, token.parameter) : expand_argument(call, token.parameter);
    unsigned first = raw ? argument->first : argument->full_first;
    unsigned count = (raw ? argument->end : argument->full_end) - first;
    if (count && spend(call->expander, count))
        g_array_append_vals(out, token_at(call->tokens, first), count);
    return at;
}

/* Append the body's tokens from @first up to @end to @out, with the arguments put in. */
static void substitute(Call *call, unsigned first, unsigned end, GArray *out)
{
    const Macro *macro = call->macro;
    unsigned left = out->len; /* where the left side of a ## would start */
    for (unsigned at = first; at < end && spend(call->expander, 1); at++) {
        bool pasted = at > first && at + 1 < end && token_is(macro->body[at], "##");
        at += pasted;
        Token token = macro->body[at];
        unsigned start = out->len;
        left = pasted ? left : start;
        /* In GNU C, `, ## __VA_ARGS__` pastes nothing, and loses its comma if nothing follows. */
        bool comma = pasted && macro->variadic && token.parameter == macro->parameter_count &&
                     start > left && token_is(*token_at(out, start - 1), ",");
        at = substitute_one(call, at, end, pasted, out);
        if (out->len > start)
            token_at(out, start)->spaced = token.spaced;
        if (comma && out->len == start)
            g_array_set_size(out, start - 1);
        else if (!comma && start > left && out->len > start)
            paste(call->expander, out, start);
    }
}

/* Replace @name, and its arguments, by the macro's body. */
static void expand(Expander *expander, Token name, Macro *macro)
{
    g_autoptr(GArray) tokens = tokens_new();
    g_autoptr(GArray) arguments = g_array_new(false, false, sizeof(Argument));
    g_autoptr(GArray) out = tokens_new();
    Call call = {expander, macro, tokens, arguments};
    if (macro->function_like && !read_arguments(&call)) {
        expander->malformed = true;
        return;
    }
    substitute(&call, 0, macro->length, out);
    if (out->len)
        token_at(out, 0)->spaced = name.spaced;
    macro->busy = true;
    g_array_append_val(expander->pending, ((Token){name.symbol, .closes = true}));
    push(expander, out, 0, out->len);
}

Token expander_next(Expander *expander)
{
    for (;;) {
        Token token = expander_next_raw(expander);
        if (token.painted || !is_name(token.symbol))
            return token;
        Macro *macro = expander_read(expander, token.symbol);
        if (!macro || macro->kind != MACRO_TEXT)
            return token;
        macro_parse(expander->macros, macro);
        if (macro->function_like && !expander_accept(expander, "("))
            return token;
        expand(expander, token, macro);
    }
}

const char *expander_header_name(Expander *expander)
{
    /* Written out, as in __has_include(<linux/x.h>), a name is not expanded. */
    bool written = expander_accept(expander, "<");
    if (!written) {
        Token token = expander_next(expander);
        const char *text = token.symbol ? token.symbol->text : "";
        if (*text == '"' && strlen(text) > 2 && g_str_has_suffix(text, "\""))
            return text;
        if (!token_is(token, "<"))
            return NULL;
    }
    g_autoptr(GString) name = g_string_new("<");
    while (name->len <= MAX_EXPANSION) {
        Token token = written ? expander_next_raw(expander) : expander_next(expander);
        if (!token.symbol)
            return NULL;
        if (token_is(token, ">"))
            break;
        g_string_append(g_string_append(name, token.spaced ? " " : ""), token.symbol->text);
    }
    const Symbol *symbol = make_symbol(expander, g_string_append_c(name, '>'));
    return strlen(symbol->text) > 2 ? symbol->text : NULL;
}
