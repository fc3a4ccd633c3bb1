#include "macros.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

Macros *macros_new(void)
{
    Macros *macros = g_new0(Macros, 1);
    macros->blocks = g_ptr_array_new_with_free_func(g_free);
    macros->symbols = g_hash_table_new(g_str_hash, g_str_equal);
    macros->scratch = g_string_new(NULL);
    macros->touched = g_ptr_array_new();
    for (MacroKind kind = 0; kind < MACRO_KINDS; kind++)
        macros->special[kind].kind = kind;
    return macros;
}

void macros_free(Macros *macros)
{
    g_ptr_array_unref(macros->touched);
    g_string_free(macros->scratch, true);
    g_hash_table_unref(macros->symbols);
    g_ptr_array_unref(macros->blocks);
    g_free(macros);
}

void *macros_keep(Macros *macros, void *block)
{
    g_ptr_array_add(macros->blocks, block);
    return block;
}

Symbol *symbol_of(Macros *macros, const char *text, size_t length)
{
    g_string_append_len(g_string_truncate(macros->scratch, 0), text, (gssize)length);
    char *known = g_hash_table_lookup(macros->symbols, macros->scratch->str);
    if (known)
        return (Symbol *)(void *)(known - offsetof(Symbol, text));
    Symbol *symbol = macros_keep(macros, g_malloc0(sizeof(Symbol) + length + 1));
    memcpy(symbol->text, text, length);
    g_hash_table_add(macros->symbols, symbol->text);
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

Macro *macro_new(Macros *macros, const char *text)
{
    Macro *macro = macros_keep(macros, g_new0(Macro, 1));
    macro->name = symbol_at(macros, text);
    macro->text = text + word_length(text);
    return macro;
}

void macro_register(Macro *macro)
{
    macro->other = macro->name->definitions;
    macro->name->definitions = macro;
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
    macro->body = macros_keep(macros, g_new(Token, macro->length));
    for (unsigned i = 0; i < macro->length; i++) {
        macro->body[i] = tokens[first + i];
        macro->body[i].parameter = tokens[first + i].symbol->parameter;
    }
    for (unsigned i = 0; i < first; i++)
        tokens[i].symbol->parameter = 0;
}

uint64_t state_hash(uintptr_t key, uintptr_t value)
{
    const uint64_t pair[] = {key, value};
    return value ? XXH3_64bits(pair, sizeof pair) : 0;
}

void macros_set(Macros *macros, Symbol *symbol, Macro *macro)
{
    macros->state ^= state_hash((uintptr_t)symbol, (uintptr_t)symbol->macro) ^
                     state_hash((uintptr_t)symbol, (uintptr_t)macro);
    symbol->macro = macro;
    if (!symbol->touched)
        g_ptr_array_add(macros->touched, symbol);
    symbol->touched = true;
}

void macros_reset(Macros *macros)
{
    for (unsigned i = 0; i < macros->touched->len; i++) {
        Symbol *symbol = macros->touched->pdata[i];
        symbol->macro = NULL;
        symbol->touched = false;
    }
    g_ptr_array_set_size(macros->touched, 0);
    macros->state = 0;
}
