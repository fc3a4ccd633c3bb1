#include "prelude.h"

#include "input/compile/flags.h"

static const char *const opaque_names[] = {"__FILE__",    "__LINE__",         "__DATE__",
                                           "__TIME__",    "__TIMESTAMP__",    "__BASE_FILE__",
                                           "__COUNTER__", "__INCLUDE_LEVEL__"};

static void add_special(Scan *scan, GArray *builtins, const char *name, MacroKind kind)
{
    Read builtin = {symbol_at(scan->macros, name), &scan->macros->special[kind]};
    g_array_append_val(builtins, builtin);
}

static const GArray *builtins_of(Scan *scan, Compiler *compiler)
{
    GArray *builtins = g_hash_table_lookup(scan->builtins, compiler);
    if (builtins)
        return builtins;
    g_hash_table_insert(scan->builtins, compiler,
                        builtins = g_array_new(false, false, sizeof(Read)));
    g_autofree char *text = g_strdup(compiler->definitions->str);
    Lexed lexed = lex(text, strlen(text), scan->strings);
    for (unsigned i = 0; i < lexed.count; i++)
        if (lexed.directives[i].kind == D_DEFINE) {
            Macro *macro = macro_new(scan->macros, lexed.directives[i].text);
            g_array_append_val(builtins, ((Read){macro->name, macro}));
        }
    g_free(lexed.directives);
    for (unsigned i = 0; i < compiler->operators->len; i++)
        add_special(scan, builtins, compiler->operators->pdata[i], MACRO_QUESTION);
    for (size_t i = 0; i < G_N_ELEMENTS(opaque_names); i++)
        add_special(scan, builtins, opaque_names[i], MACRO_OPAQUE);
    add_special(scan, builtins, "__has_include", MACRO_HAS_INCLUDE);
    add_special(scan, builtins, "__has_include_next", MACRO_HAS_INCLUDE_NEXT);
    return builtins;
}

/* What the -D or -U @flag does. */
static Read read_flag(Scan *scan, const char *flag)
{
    const char *text = flag + 1;
    if (*flag == FLAG_UNDEFINE)
        return (Read){symbol_at(scan->macros, text), NULL};
    size_t length = strcspn(text, "=");
    g_autofree char *line =
        g_strdup_printf("%.*s %s", (int)length, text, text[length] ? text + length + 1 : "1");
    Macro *macro = macro_new(scan->macros, g_string_chunk_insert_const(scan->strings, line));
    const Macro *known = macro->name->definitions;
    if (!known || known->text != macro->text)
        macro_register(macro);
    return (Read){macro->name, macro};
}

const Prelude *prelude_for(Scan *scan, const Config *config)
{
    Prelude *prelude = g_hash_table_lookup(scan->preludes, config);
    if (prelude)
        return prelude;
    g_hash_table_insert(scan->preludes, (Config *)config, prelude = g_new(Prelude, 1));
    *prelude = (Prelude){builtins_of(scan, config->compiler),
                         g_array_new(false, false, sizeof(Read)), g_ptr_array_new()};
    for (unsigned i = 0; i < config->macros->len; i++) {
        Read read = read_flag(scan, config->macros->pdata[i]);
        g_array_append_val(prelude->macros, read);
    }
    for (unsigned i = 0; i < config->forced->len; i++)
        g_ptr_array_add(
            prelude->forced,
            instance_of(scan, config->search, g_array_index(config->forced, Forced, i).place));
    return prelude;
}

void prelude_free(void *data)
{
    Prelude *prelude = data;
    g_array_unref(prelude->macros);
    g_ptr_array_unref(prelude->forced);
    g_free(prelude);
}
