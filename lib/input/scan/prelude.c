#include "prelude.h"

#include "input/compile/flags.h"

static const char *const opaque_names[] = {"__FILE__",    "__LINE__",         "__DATE__",
                                           "__TIME__",    "__TIMESTAMP__",    "__BASE_FILE__",
                                           "__COUNTER__", "__INCLUDE_LEVEL__"};

struct Preludes {
    Macros *macros;
    GStringChunk *strings;
    GHashTable *builtins; /* a Compiler to its Reads */
    GHashTable *made;     /* a definition's text to its Macro, which all who have it share */
    GHashTable *flags;    /* a FLAG_DEFINE to its Macro */
};

static void reads_free(void *reads)
{
    g_array_unref(reads);
}

Preludes *preludes_new(Macros *macros)
{
    Preludes *preludes = g_new(Preludes, 1);
    *preludes = (Preludes){
        macros, g_string_chunk_new(1 << 14), g_hash_table_new_full(NULL, NULL, NULL, reads_free),
        g_hash_table_new(g_str_hash, g_str_equal), g_hash_table_new(g_str_hash, g_str_equal)};
    return preludes;
}

void preludes_free(Preludes *preludes)
{
    g_hash_table_unref(preludes->builtins);
    g_hash_table_unref(preludes->made);
    g_hash_table_unref(preludes->flags);
    g_string_chunk_free(preludes->strings);
    g_free(preludes);
}

/* @text must outlive @preludes. */
static Macro *macro_for(Preludes *preludes, const char *text)
{
    Macro *macro = g_hash_table_lookup(preludes->made, text);
    if (!macro)
        g_hash_table_insert(preludes->made, (char *)text,
                            macro = macro_new(preludes->macros, text));
    return macro;
}

static void add_special(Macros *macros, GArray *builtins, const char *name, MacroKind kind)
{
    Read builtin = {symbol_at(macros, name), &macros->special[kind]};
    g_array_append_val(builtins, builtin);
}

static GArray *read_builtins(Preludes *preludes, const Compiler *compiler)
{
    Macros *macros = preludes->macros;
    GArray *builtins = g_array_new(false, false, sizeof(Read));
    g_autofree char *text = g_strdup(compiler->definitions->str);
    Lexed lexed = lex(text, strlen(text), preludes->strings);
    for (unsigned i = 0; i < lexed.count; i++)
        if (lexed.directives[i].kind == D_DEFINE) {
            Macro *macro = macro_for(preludes, lexed.directives[i].text);
            g_array_append_val(builtins, ((Read){macro->name, macro}));
        }
    g_free(lexed.directives);
    for (unsigned i = 0; i < compiler->operators->len; i++)
        add_special(macros, builtins, compiler->operators->pdata[i], MACRO_QUESTION);
    for (size_t i = 0; i < G_N_ELEMENTS(opaque_names); i++)
        add_special(macros, builtins, opaque_names[i], MACRO_OPAQUE);
    add_special(macros, builtins, "__has_include", MACRO_HAS_INCLUDE);
    add_special(macros, builtins, "__has_include_next", MACRO_HAS_INCLUDE_NEXT);
    return builtins;
}

char *flag_as_definition(const char *flag)
{
    const char *text = flag + 1;
    size_t length = strcspn(text, "=");
    return g_strdup_printf("%.*s %s", (int)length, text, text[length] ? text + length + 1 : "1");
}

/* What the -D or -U @flag does. */
static Read read_flag(Preludes *preludes, const char *flag)
{
    if (*flag == FLAG_UNDEFINE)
        return (Read){symbol_at(preludes->macros, flag + 1), NULL};
    Macro *macro = g_hash_table_lookup(preludes->flags, flag);
    if (!macro) {
        g_autofree char *text = flag_as_definition(flag);
        macro = macro_for(preludes, g_string_chunk_insert(preludes->strings, text));
        g_hash_table_insert(preludes->flags, (char *)flag, macro);
    }
    return (Read){macro->name, macro};
}

void define_prelude(Preludes *preludes, const Config *config)
{
    GArray *builtins = g_hash_table_lookup(preludes->builtins, config->compiler);
    if (!builtins)
        g_hash_table_insert(preludes->builtins, config->compiler,
                            builtins = read_builtins(preludes, config->compiler));
    for (unsigned i = 0; i < builtins->len; i++) {
        Read builtin = g_array_index(builtins, Read, i);
        macros_set(preludes->macros, builtin.symbol, builtin.macro);
    }
    for (unsigned i = 0; i < config->macros->len; i++) {
        Read flag = read_flag(preludes, config->macros->pdata[i]);
        macros_set(preludes->macros, flag.symbol, flag.macro);
    }
}
