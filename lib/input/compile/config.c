/* From flags to a search path and the macros that a unit starts with. */
#include "config.h"

#include <string.h>

#include "flags.h"
#include "input/scan/base.h"
#include "input/scan/source.h"
#include "spelling.h"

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
    *search = (Search){g_ptr_array_new(),
                       .compiler = compiler,
                       .frameworks = g_ptr_array_new(),
                       .cxx = cxx,
                       .ignore_case = flags_have(flags, FLAG_TRAIT, TRAIT_ANY_CASE),
                       .not_beside = flags_have(flags, FLAG_TRAIT, TRAIT_NOT_BESIDE),
                       .guesses = guesses};
    order_folders(scan, search, flags);
    add_folders(scan, search->frameworks, flags, FLAG_FRAMEWORKS, NULL);
    g_autoptr(GString) key = g_string_new(NULL);
    g_string_printf(key, "%p %d%d%d %u %u", (const void *)compiler, guesses, search->ignore_case,
                    search->not_beside, search->first_angle, search->first_system);
    for (unsigned i = 0; i < search->folders->len; i++)
        g_string_append_printf(key, " %p", search->folders->pdata[i]);
    for (unsigned i = 0; i < search->frameworks->len; i++)
        g_string_append_printf(key, " F%p", search->frameworks->pdata[i]);
    const Search *known = g_hash_table_lookup(scan->searches, key->str);
    if (known) {
        search_free(search);
        return known;
    }
    g_hash_table_insert(scan->searches, g_strdup(key->str), search);
    return search;
}

/* A forced include, on the way to becoming a Forced. */
typedef struct {
    Place place;
    const char *name;
    bool system; /* it is in a system folder */
} Found;

/* An absolute path would tie the output to one checkout, so it is named as an #include could. */
static Found find_absolute(Scan *scan, const Search *search, const char *path)
{
    Found found = {find_place(scan, "/", path), path_name(scan, path), false};
    if (!found.place.source)
        return found;
    found.name = source_name(scan, found.place.source);
    size_t longest = 1;
    for (unsigned i = 0; i < search->folders->len; i++) {
        const char *folder = search->folders->pdata[i];
        if (strlen(folder) > longest && path_is_within(found.place.source->path, folder)) {
            longest = strlen(folder);
            found.name = found.place.source->path + longest + 1;
            found.system = i >= search->first_system;
        }
    }
    return found;
}

static Found find_named(Scan *scan, const Search *search, const char *name, bool angled)
{
    for (unsigned i = angled ? search->first_angle : 0; i < search->folders->len; i++) {
        const char *folder = search->folders->pdata[i];
        g_autofree char *real = search->ignore_case ? name_on_disk(scan, folder, name) : NULL;
        Place place = find_place(scan, folder, real ? real : name);
        if (place.source)
            return (Found){place, name, i >= search->first_system};
    }
    return (Found){.name = name, .system = angled};
}

/* @value is that of a FLAG_FORCED. */
static void add_forced(Scan *scan, Config *config, const char *value, bool implied)
{
    bool angled = *value == '<' && g_str_has_suffix(value, ">");
    g_autofree char *name = angled ? g_strndup(value + 1, strlen(value) - 2) : g_strdup(value);
    Found found = *name == '/' ? find_absolute(scan, config->search, name)
                               : find_named(scan, config->search, name, angled);
    if (implied && !found.place.source)
        return;
    g_autofree char *operand = g_strdup_printf(found.system ? "<%s>" : "\"%s\"", found.name);
    Forced forced = {found.place, g_string_chunk_insert_const(scan->strings, operand), implied};
    g_array_append_val(config->forced, forced);
}

static Config *config_new(Scan *scan, Language language, const GPtrArray *flags, bool guesses)
{
    Config *config = g_new(Config, 1);
    Compiler *compiler = compiler_for(scan, language, flags);
    *config = (Config){compiler, search_for(scan, compiler, flags, is_cxx(language), guesses),
                       g_ptr_array_new(), g_array_new(false, false, sizeof(Forced))};
    if (language == LANG_OBJC || language == LANG_OBJCXX)
        g_ptr_array_add(config->macros, (char *)"D__OBJC__");
    /* GCC reads this header of glibc's before every unit. */
    if (strstr(compiler->definitions->str, "#define _STDC_PREDEF_H "))
        add_forced(scan, config, "<stdc-predef.h>", true);
    for (unsigned i = 0; i < flags->len; i++) {
        const char *flag = flags->pdata[i];
        if (*flag == FLAG_DEFINE || *flag == FLAG_UNDEFINE)
            g_ptr_array_add(config->macros, (char *)flag);
        else if (*flag == FLAG_FORCED || *flag == FLAG_IMPLIED)
            add_forced(scan, config, flag + 1, *flag == FLAG_IMPLIED);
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
