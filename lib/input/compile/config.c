/* From flags to a search path and the macros that a unit starts with. */
#include "config.h"
#include "flags.h"
#include "input/scan/base.h"

/* Append the folders that the flags of @kind name, but none twice and none of @others. */
static void add_folders(Scan *scan, GPtrArray *folders, const GPtrArray *flags, FlagKind kind,
                        GPtrArray *others)
{
    for (unsigned i = 0; i < flags->len; i++) {
        const char *flag = flags->pdata[i];
        const char *folder = *flag == (char)kind ? find_folder(scan, flag + 1) : NULL;
        if (folder && !g_ptr_array_find(folders, folder, NULL) &&
            !(others && g_ptr_array_find(others, folder, NULL)))
            g_ptr_array_add(folders, (char *)folder);
    }
}

/* As in GCC, a system folder keeps its place even if -I names it too. */
static void order_folders(Scan *scan, Search *search, const GPtrArray *flags)
{
    g_autoptr(GPtrArray) system = g_ptr_array_new();
    g_autoptr(GPtrArray) angle = g_ptr_array_new();
    add_folders(scan, system, flags, FLAG_SYSTEM, NULL);
    for (unsigned i = 0; i < search->compiler->folders->len; i++)
        if (!g_ptr_array_find(system, search->compiler->folders->pdata[i], NULL))
            g_ptr_array_add(system, search->compiler->folders->pdata[i]);
    add_folders(scan, system, flags, FLAG_AFTER, NULL);
    add_folders(scan, angle, flags, FLAG_ANGLE, system);

    GPtrArray *folders = search->folders;
    add_folders(scan, folders, flags, FLAG_QUOTE, system);
    if (folders->len && angle->len && folders->pdata[folders->len - 1] == angle->pdata[0])
        g_ptr_array_remove_index(folders, folders->len - 1);
    search->first_angle = folders->len;
    g_ptr_array_extend(folders, angle, NULL, NULL);
    search->first_system = folders->len;
    g_ptr_array_extend(folders, system, NULL, NULL);
}

void search_free(void *search)
{
    g_ptr_array_unref(((Search *)search)->folders);
    g_ptr_array_unref(((Search *)search)->frameworks);
    g_free(search);
}

/* Units that differ only in their macros share a search, and so what it has found. */
static const Search *search_for(Scan *scan, const Compiler *compiler, const GPtrArray *flags,
                                bool cxx, bool guesses)
{
    Search *search = g_new(Search, 1);
    *search = (Search){g_ptr_array_new(), .compiler = compiler, .frameworks = g_ptr_array_new(),
                       .cxx = cxx, .guesses = guesses};
    order_folders(scan, search, flags);
    g_autoptr(GString) key = g_string_new(NULL);
    g_string_printf(key, "%p %d %u %u", (const void *)compiler, guesses, search->first_angle,
                    search->first_system);
    for (unsigned i = 0; i < search->folders->len; i++)
        g_string_append_printf(key, " %p", search->folders->pdata[i]);
    const Search *known = g_hash_table_lookup(scan->searches, key->str);
    if (known) {
        search_free(search);
        return known;
    }
    g_hash_table_insert(scan->searches, g_strdup(key->str), search);
    return search;
}

static void add_forced(Scan *scan, Config *config, const char *name)
{
    const GPtrArray *folders = config->search->folders;
    Place place = *name == '/' ? find_place(scan, "/", name) : (Place){0};
    for (unsigned i = 0; !place.source && i < folders->len; i++)
        place = find_place(scan, folders->pdata[i], name);
    g_autofree char *operand = g_strdup_printf("\"%s\"", path_name(scan, name));
    if (place.source)
        g_array_append_val(
            config->forced,
            ((Forced){place, g_string_chunk_insert_const(scan->strings, operand), false}));
    else
        scan_warn(scan, "-include %s: not found", path_name(scan, name));
}

static Config *config_new(Scan *scan, Language language, const GPtrArray *flags, bool guesses)
{
    Config *config = g_new(Config, 1);
    Compiler *compiler = compiler_for(scan, is_cxx(language), flags);
    *config = (Config){compiler, search_for(scan, compiler, flags, is_cxx(language), guesses),
                       g_ptr_array_new(), g_array_new(false, false, sizeof(Forced))};
    /* Few compilers are installed with their Objective-C part, so we ask about C. */
    if (language == LANG_OBJC || language == LANG_OBJCXX)
        g_ptr_array_add(config->macros, (char *)"D__OBJC__");
    if (language == LANG_ASM)
        g_ptr_array_add(config->macros, (char *)"D__ASSEMBLER__");
    for (unsigned i = 0; i < flags->len; i++) {
        const char *flag = flags->pdata[i];
        if (*flag == FLAG_DEFINE || *flag == FLAG_UNDEFINE)
            g_ptr_array_add(config->macros, (char *)flag);
        else if (*flag == FLAG_FORCED)
            add_forced(scan, config, flag + 1);
    }
    return config;
}

void config_free(void *data)
{
    Config *config = data;
    g_ptr_array_unref(config->macros);
    g_array_unref(config->forced);
    g_free(config);
}

const Config *config_for(Scan *scan, Language language, const GPtrArray *flags, bool guesses)
{
    g_autofree char *key = g_strdup_printf("%p %u %d", (const void *)flags, language, guesses);
    Config *config = g_hash_table_lookup(scan->configs, key);
    if (config)
        return config;
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    if (flags)
        g_ptr_array_extend(all, (GPtrArray *)flags, NULL, NULL);
    g_ptr_array_extend(all, (GPtrArray *)scan->flags, NULL, NULL);
    config = config_new(scan, language, all, guesses);
    g_hash_table_insert(scan->configs, g_steal_pointer(&key), config);
    return config;
}
