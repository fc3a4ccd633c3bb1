#include "condition.h"

typedef struct {
    uint64_t bits;
    bool is_unsigned, unknown;
} Value;

typedef enum {
    OP_OR,
    OP_AND,
    OP_BIT_OR,
    OP_XOR,
    OP_BIT_AND,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_GREATER,
    OP_AT_MOST,
    OP_AT_LEAST,
    OP_LEFT,
    OP_RIGHT,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_NONE
} Operator;

static const struct {
    const char *text, *cxx_word;
    unsigned precedence;
} operators[OP_NONE] = {
    {"||", "or", 1}, {"&&", "and", 2},    {"|", "bitor", 3}, {"^", "xor", 4}, {"&", "bitand", 5},
    {"==", NULL, 6}, {"!=", "not_eq", 6}, {"<", NULL, 7},    {">", NULL, 7},  {"<=", NULL, 7},
    {">=", NULL, 7}, {"<<", NULL, 8},     {">>", NULL, 8},   {"+", NULL, 9},  {"-", NULL, 9},
    {"*", NULL, 10}, {"/", NULL, 10},     {"%", NULL, 10},
};

typedef struct {
    Expander *expander;
    const Surroundings *around;
    Token token; /* the one to be parsed next */
} Parser;

static const Value unknown = {.unknown = true};

static Value truth(bool holds)
{
    return (Value){.bits = holds};
}

static void advance(Parser *parser)
{
    parser->token = parser->around->blind ? expander_next_raw(parser->expander)
                                          : expander_next(parser->expander);
}

static Value malformed(Parser *parser)
{
    parser->expander->malformed = true;
    return unknown;
}

static bool at_operator(const Parser *parser, const char *text, const char *cxx_word)
{
    return token_is(parser->token, text) ||
           (cxx_word && parser->around->cxx && token_is(parser->token, cxx_word));
}

static bool accept(Parser *parser, const char *text, const char *cxx_word)
{
    bool found = at_operator(parser, text, cxx_word);
    if (found)
        advance(parser);
    return found;
}

static Value number_value(const char *text)
{
    unsigned base = 10;
    if (text[0] == '0')
        base = g_ascii_tolower(text[1]) == 'x' ? 16 : g_ascii_tolower(text[1]) == 'b' ? 2 : 8;
    text += base == 16 || base == 2 ? 2 : 0;
    Value value = {0};
    for (; *text == '\'' || (unsigned)g_ascii_xdigit_value(*text) < base; text++)
        if (*text != '\'')
            value.bits = value.bits * base + (unsigned)g_ascii_xdigit_value(*text);
    value.is_unsigned = strpbrk(text, "uU") || value.bits > INT64_MAX;
    value.unknown = text[strspn(text, "uUlLzZ")] != '\0';
    return value;
}

/* The code of the character or escape at *@at, which is moved past it. */
static uint64_t read_character(const char **at, bool wide)
{
    static const char letters[] = "abefnrtv", codes[] = "\a\b\033\f\n\r\t\v";
    const char *text = *at;
    if (*text != '\\') {
        gunichar code = wide ? g_utf8_get_char_validated(text, -1) : G_MAXUINT32;
        *at = g_unichar_validate(code) ? g_utf8_next_char(text) : text + 1;
        return g_unichar_validate(code) ? code : (guchar)*text;
    }
    bool hex = text[1] == 'x' || text[1] == 'u' || text[1] == 'U';
    unsigned base = hex ? 16 : 8;
    const char *digits = text + 1 + hex;
    uint64_t code = 0;
    for (*at = digits; (unsigned)g_ascii_xdigit_value(**at) < base && (hex || *at < digits + 3);)
        code = code * base + (unsigned)g_ascii_xdigit_value(*(*at)++);
    if (*at > digits || !text[1])
        return code;
    *at = text + 2;
    const char *letter = strchr(letters, text[1]);
    return (guchar)(letter ? codes[letter - letters] : text[1]);
}

static Value character_value(Parser *parser, const char *text)
{
    bool wide = *text != '\'';
    Value value = {.is_unsigned = wide && *text != 'L'};
    unsigned count = 0;
    for (text = strchr(text, '\'') + 1; *text && *text != '\''; count++) {
        uint64_t code = read_character(&text, wide);
        value.bits = wide ? code : value.bits << 8 | (code & 0xFF);
    }
    if (!*text || !count)
        return malformed(parser);
    if (!wide && count > 1)
        value.bits = (uint64_t)(int64_t)(int32_t)value.bits;
    if (wide || count > 1 || value.bits < 0x80)
        return value;
    Expander *expander = parser->expander;
    if (!expander_read(expander, symbol_at(expander->macros, "__CHAR_UNSIGNED__")))
        value.bits -= 0x100;
    return parser->around->blind ? unknown : value;
}

static Value defined_value(Parser *parser)
{
    Expander *expander = parser->expander;
    bool bracketed = expander_accept(expander, "(");
    Symbol *name = expander_next_raw(expander).symbol;
    if (!is_name(name) || (bracketed && !expander_accept(expander, ")")))
        return malformed(parser);
    const Macro *macro = expander_read(expander, name);
    return parser->around->blind || (macro && macro->kind == MACRO_UNSURE) ? unknown : truth(macro);
}

static Value has_include_value(Parser *parser, bool next)
{
    const char *header = expander_header_name(parser->expander);
    if (!header || !token_is(expander_next(parser->expander), ")"))
        return malformed(parser);
    return truth(parser->around->has_include(parser->around->data, header, next));
}

/* A call of @name, which is no macro of ours to expand. The `(` has been read. */
static Value call_value(Parser *parser, const Symbol *name, bool is_question)
{
    g_autoptr(GString) question = g_string_append_c(g_string_new(name->text), '(');
    for (unsigned depth = 1; depth;) {
        Token token =
            is_question ? expander_next(parser->expander) : expander_next_raw(parser->expander);
        if (!token.symbol)
            return malformed(parser);
        depth = depth + token_is(token, "(") - token_is(token, ")");
        /* Only names are ever passed on to the compiler. */
        is_question = is_question && question->len < MAX_NESTING &&
                      (!depth || is_name(token.symbol) || token_is(token, "::"));
        if (is_question)
            g_string_append(question, token.symbol->text);
    }
    Value value = {0};
    return is_question && parser->around->ask(parser->around->data, question->str, &value.bits)
               ? value
               : unknown;
}

static Value name_value(Parser *parser, Symbol *name)
{
    const Surroundings *around = parser->around;
    if (strcmp(name->text, "defined") == 0)
        return defined_value(parser);
    MacroKind kind = around->blind ? MACRO_UNSURE : name->macro ? name->macro->kind : MACRO_TEXT;
    if (expander_accept(parser->expander, "("))
        return kind == MACRO_HAS_INCLUDE || kind == MACRO_HAS_INCLUDE_NEXT
                   ? has_include_value(parser, kind == MACRO_HAS_INCLUDE_NEXT)
                   : call_value(parser, name, kind == MACRO_QUESTION);
    if (kind != MACRO_TEXT)
        return unknown;
    if (strcmp(name->text, "true") == 0 || strcmp(name->text, "false") == 0)
        return truth(around->cxx && *name->text == 't');
    bool foreign = around->incomplete && !name->macro && *name->text != '_' &&
                   !(around->is_own && around->is_own(around->data, name));
    return foreign ? unknown : truth(false);
}

static Value parse_expression(Parser *parser);

static Value parse_primary(Parser *parser)
{
    Symbol *symbol = parser->token.symbol;
    if (!symbol)
        return malformed(parser);
    if (accept(parser, "(", NULL)) {
        Value value = parse_expression(parser);
        return accept(parser, ")", NULL) ? value : malformed(parser);
    }
    Value value = g_ascii_isdigit(*symbol->text) ? number_value(symbol->text)
                  : is_name(symbol)              ? name_value(parser, symbol)
                  : symbol->text[word_length(symbol->text)] == '\''
                      ? character_value(parser, symbol->text)
                      : malformed(parser);
    advance(parser);
    return value;
}

static Value parse_unary(Parser *parser)
{
    if (!expander_descend(parser->expander))
        return unknown;
    Value value;
    if (accept(parser, "!", "not")) {
        value = parse_unary(parser);
        value = (Value){!value.bits, .unknown = value.unknown};
    } else if (accept(parser, "~", "compl")) {
        value = parse_unary(parser);
        value.bits = ~value.bits;
    } else if (accept(parser, "-", NULL)) {
        value = parse_unary(parser);
        value.bits = 0 - value.bits;
    } else {
        value = accept(parser, "+", NULL) ? parse_unary(parser) : parse_primary(parser);
    }
    parser->expander->depth--;
    return value;
}

static bool is_negative(Value value)
{
    return !value.is_unsigned && value.bits > INT64_MAX;
}

static uint64_t magnitude(Value value)
{
    return is_negative(value) ? 0 - value.bits : value.bits;
}

/* As in GCC, a negative count shifts the other way. */
static uint64_t shift(Value value, Value count, bool left)
{
    uint64_t places = magnitude(count), fill = is_negative(value) ? UINT64_MAX : 0;
    if (left != is_negative(count))
        return places < 64 ? value.bits << places : 0;
    return places < 64 ? ((value.bits ^ fill) >> places) ^ fill : fill;
}

static bool is_less(Value a, Value b)
{
    return a.is_unsigned ? a.bits < b.bits : (int64_t)a.bits < (int64_t)b.bits;
}

/* @a and @b have the same signedness, and a divisor is not zero. */
static uint64_t calculate(Operator op, Value a, Value b)
{
    switch (op) {
    case OP_BIT_OR:
        return a.bits | b.bits;
    case OP_XOR:
        return a.bits ^ b.bits;
    case OP_BIT_AND:
        return a.bits & b.bits;
    case OP_EQUAL:
        return a.bits == b.bits;
    case OP_UNEQUAL:
        return a.bits != b.bits;
    case OP_LESS:
        return is_less(a, b);
    case OP_GREATER:
        return is_less(b, a);
    case OP_AT_MOST:
        return !is_less(b, a);
    case OP_AT_LEAST:
        return !is_less(a, b);
    case OP_ADD:
        return a.bits + b.bits;
    case OP_SUBTRACT:
        return a.bits - b.bits;
    case OP_MULTIPLY:
        return a.bits * b.bits;
    case OP_DIVIDE:
        return magnitude(a) / magnitude(b) * (is_negative(a) != is_negative(b) ? UINT64_MAX : 1);
    default:
        return magnitude(a) % magnitude(b) * (is_negative(a) ? UINT64_MAX : 1);
    }
}

static Value apply(Operator op, Value a, Value b)
{
    bool open = a.unknown || b.unknown;
    if (op == OP_OR || op == OP_AND) {
        bool decisive = op == OP_OR;
        if ((!a.unknown && (a.bits != 0) == decisive) || (!b.unknown && (b.bits != 0) == decisive))
            return truth(decisive);
        return (Value){!decisive, .unknown = open};
    }
    if (op == OP_LEFT || op == OP_RIGHT)
        return (Value){shift(a, b, op == OP_LEFT), a.is_unsigned, open};
    a.is_unsigned = b.is_unsigned = a.is_unsigned || b.is_unsigned;
    if (op >= OP_DIVIDE && !b.bits)
        return (Value){0, a.is_unsigned, true};
    bool compares = op >= OP_EQUAL && op <= OP_AT_LEAST;
    return (Value){calculate(op, a, b), a.is_unsigned && !compares, open};
}

static Value parse_binary(Parser *parser, unsigned least_precedence)
{
    for (Value value = parse_unary(parser);;) {
        Operator found = 0;
        while (found < OP_NONE &&
               !at_operator(parser, operators[found].text, operators[found].cxx_word))
            found++;
        if (found == OP_NONE || operators[found].precedence < least_precedence)
            return value;
        advance(parser);
        value = apply(found, value, parse_binary(parser, operators[found].precedence + 1));
    }
}

static Value parse_choice(Parser *parser)
{
    Value test = parse_binary(parser, 1);
    if (!accept(parser, "?", NULL) || !expander_descend(parser->expander))
        return test;
    Value yes = parse_expression(parser);
    Value no = accept(parser, ":", NULL) ? parse_choice(parser) : malformed(parser);
    parser->expander->depth--;
    Value value = test.bits ? yes : no;
    return (Value){value.bits, yes.is_unsigned || no.is_unsigned, value.unknown || test.unknown};
}

static Value parse_expression(Parser *parser)
{
    Value value = parse_choice(parser);
    while (accept(parser, ",", NULL))
        value = parse_choice(parser);
    return value;
}

Verdict evaluate_condition(Expander *expander, const char *text, const Surroundings *surroundings)
{
    Parser parser = {.expander = expander, .around = surroundings};
    expander_start(expander, text);
    advance(&parser);
    Value value = parse_expression(&parser);
    expander_finish(expander);
    if (value.unknown || parser.token.symbol || expander->malformed || expander->runaway)
        return VERDICT_UNDECIDED;
    return value.bits ? VERDICT_TRUE : VERDICT_FALSE;
}
