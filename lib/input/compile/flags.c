#include "flags.h"

#include <string.h>

GPtrArray *flags_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

GPtrArray *flags_copy(const GPtrArray *flags)
{
    GPtrArray *copy = flags_new();
    for (unsigned i = 0; i < flags->len; i++)
        g_ptr_array_add(copy, g_strdup(flags->pdata[i]));
    return copy;
}

void flags_add(GPtrArray *flags, FlagKind kind, const char *value)
{
    g_ptr_array_add(flags, g_strconcat((const char[]){(char)kind, '\0'}, value, NULL));
}

/* Most units of a database share their flags, and so all that follows from them. */
const GPtrArray *flags_keep(Scan *scan, GPtrArray *flags)
{
    g_autoptr(GString) key = g_string_new(NULL);
    for (unsigned i = 0; i < flags->len; i++)
        g_string_append_printf(key, "%zu:%s", strlen(flags->pdata[i]), (char *)flags->pdata[i]);
    GPtrArray *known = g_hash_table_lookup(scan->flag_sets, key->str);
    if (known)
        g_ptr_array_unref(flags);
    else
        g_hash_table_insert(scan->flag_sets, g_strdup(key->str), known = flags);
    return known;
}

const char *flags_last(const GPtrArray *flags, FlagKind kind)
{
    for (unsigned i = flags->len; i-- > 0;)
        if (*(const char *)flags->pdata[i] == (char)kind)
            return (const char *)flags->pdata[i] + 1;
    return NULL;
}

unsigned flags_count(const GPtrArray *flags, FlagKind kind)
{
    unsigned count = 0;
    for (unsigned i = 0; i < flags->len; i++)
        count += *(const char *)flags->pdata[i] == (char)kind;
    return count;
}

bool flags_have(const GPtrArray *flags, FlagKind kind, const char *value)
{
    for (unsigned i = 0; i < flags->len; i++) {
        const char *flag = flags->pdata[i];
        if (*flag == (char)kind && g_str_equal(flag + 1, value))
            return true;
    }
    return false;
}

Language flags_language(const GPtrArray *flags, Language otherwise)
{
    /* Each may go on with a dash, as in c++-header. */
    static const struct {
        const char *name;
        Language language;
    } names[] = {{"c", LANG_C},
                 {"c++", LANG_CXX},
                 {"cu", LANG_CXX},
                 {"cuda", LANG_CXX},
                 {"hip", LANG_CXX},
                 {"objective-c", LANG_OBJC},
                 {"objective-c++", LANG_OBJCXX},
                 {"assembler-with-cpp", LANG_ASM},
                 {"assembler", LANG_NONE}};
    const char *name = flags_last(flags, FLAG_LANGUAGE);
    for (size_t i = 0; name && i < G_N_ELEMENTS(names); i++) {
        size_t length = strlen(names[i].name);
        if (strncmp(name, names[i].name, length) == 0 && (!name[length] || name[length] == '-'))
            return names[i].language;
    }
    return otherwise;
}
