#include "macros.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

Macros *macros_new(void)
{
    Macros *macros = g_new0(Macros, 1);
    macros->symbols = g_hash_table_new(g_int64_hash, g_int64_equal);
    macros->touched = g_ptr_array_new();
    for (MacroKind kind = 0; kind < MACRO_KINDS; kind++)
        macros->special[kind].kind = kind;
    return macros;
}

void macros_free(Macros *macros)
{
    g_ptr_array_unref(macros->touched);
    g_hash_table_unref(macros->symbols);
    arena_clear(&macros->arena);
    g_free(macros);
}

uint64_t text_hash(const char *text, size_t length)
{
    return XXH3_64bits(text, length);
}

Symbol *symbol_known(const Macros *macros, uint64_t hash)
{
    return g_hash_table_lookup(macros->symbols, &hash);
}

static Symbol *symbol_new(Macros *macros, uint64_t hash, bool is_name)
{
    Symbol *symbol = arena_new(&macros->arena, Symbol, 1);
    *symbol = (Symbol){hash, .is_name = is_name};
    g_hash_table_add(macros->symbols, symbol);
    if (is_name && macros->on_name)
        macros->on_name(macros->data, symbol);
    return symbol;
}

Symbol *symbol_hashed(Macros *macros, uint64_t hash)
{
    Symbol *symbol = symbol_known(macros, hash);
    return symbol ? symbol : symbol_new(macros, hash, true);
}

Symbol *symbol_of(Macros *macros, const char *text, size_t length)
{
    uint64_t hash = text_hash(text, length);
    Symbol *symbol = symbol_known(macros, hash);
    if (symbol && symbol->text)
        return symbol;
    const char *copy = memcpy(arena_new(&macros->arena, char, length + 1), text, length);
    bool is_name = length && !g_ascii_isdigit(*copy) && word_length(copy) == length;
    if (!symbol)
        symbol = symbol_new(macros, hash, is_name);
    symbol->text = copy;
    symbol->is_name = is_name;
    if (length == 1)
        symbol->mark = *copy;
    return symbol;
}

Symbol *symbol_at(Macros *macros, const char *text)
{
    return symbol_of(macros, text, word_length(text));
}

static const char *skip_token(const char *at)
{
    static const char *const operators[] = {
        "%:%:", "...", "##", "%:", "&&", "||", "==", "!=", "<=", ">=", "<<", ">>", "::"};
    if (g_ascii_isdigit(at[*at == '.']))
        return skip_number(at + 1);
    size_t word = word_length(at);
    bool prefix = (word == 1 && strchr("LuU", *at)) || (word == 2 && at[0] == 'u' && at[1] == '8');
    if ((!word || prefix) && (at[word] == '"' || at[word] == '\''))
        return skip_literal(at + word);
    if (word)
        return at + word;
    for (size_t i = 0; i < G_N_ELEMENTS(operators); i++)
        if (*at == *operators[i] && strncmp(at, operators[i], strlen(operators[i])) == 0)
            return at + strlen(operators[i]);
    return at + 1;
}

void tokenise(Macros *macros, const char *text, GArray *tokens)
{
    for (bool spaced = false; *text;) {
        if (g_ascii_isspace(*text) || *text == '\v') {
            spaced = true;
            text++;
            continue;
        }
        const char *end = skip_token(text);
        size_t length = (size_t)(end - text);
        bool digraph = text[0] == '%' && length > 1;
        Token token = {digraph ? symbol_of(macros, "##", length / 2)
                               : symbol_of(macros, text, length),
                       .spaced = spaced};
        g_array_append_val(tokens, token);
        spaced = false;
        text = end;
    }
}

Macro *macro_named(Macros *macros, Symbol *name, const char *text)
{
    Macro *macro = arena_new(&macros->arena, Macro, 1);
    *macro = (Macro){.name = name, .text = text};
    return macro;
}

Macro *macro_new(Macros *macros, const char *text)
{
    return macro_named(macros, symbol_at(macros, text), text + word_length(text));
}

/* Number the parameters, which start at tokens[1]. Returns where the body starts. */
static unsigned number_parameters(Macros *macros, Macro *macro, Token *tokens, unsigned count)
{
    unsigned i = 1;
    for (; i < count && !token_is(tokens[i], ")"); i++) {
        if (token_is(tokens[i], "...")) {
            macro->variadic = true;
            if (!is_name(tokens[i - 1].symbol))
                tokens[i].symbol = symbol_at(macros, "__VA_ARGS__");
        }
        if (is_name(tokens[i].symbol))
            tokens[i].symbol->parameter = ++macro->parameter_count;
    }
    macro->variadic = macro->variadic && macro->parameter_count;
    return MIN(i + 1, count);
}

void macro_parse(Macros *macros, Macro *macro)
{
    if (macro->parsed)
        return;
    g_autoptr(GArray) array = g_array_new(false, false, sizeof(Token));
    tokenise(macros, macro->text, array);
    Token *tokens = (Token *)(void *)array->data;
    macro->parsed = true;
    macro->function_like = *macro->text == '(';
    unsigned first =
        macro->function_like ? number_parameters(macros, macro, tokens, array->len) : 0;
    macro->length = array->len - first;
    macro->body = arena_new(&macros->arena, Token, macro->length);
    for (unsigned i = 0; i < macro->length; i++) {
        macro->body[i] = tokens[first + i];
        macro->body[i].parameter = tokens[first + i].symbol->parameter;
    }
    for (unsigned i = 0; i < first; i++)
        tokens[i].symbol->parameter = 0;
}

void macros_reset(Macros *macros)
{
    for (unsigned i = 0; i < macros->touched->len; i++) {
        Symbol *symbol = macros->touched->pdata[i];
        symbol->macro = NULL;
        symbol->touched = false;
    }
    g_ptr_array_set_size(macros->touched, 0);
}
