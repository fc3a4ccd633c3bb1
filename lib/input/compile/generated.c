#include "generated.h"

#include <fnmatch.h>
#include <string.h>

#include "command.h"
#include "flags.h"
#include "input/scan/text.h"
#include "spelling.h"

bool is_unity_file(const char *path)
{
    return fnmatch("*/CMakeFiles/*/Unity/unity_*", path, 0) == 0 ||
           fnmatch("*.p/*-unity[0-9]*.*", path, 0) == 0;
}

static bool is_cmake_pch(const char *path)
{
    return fnmatch("*/CMakeFiles/*/cmake_pch*", path, 0) == 0;
}

bool is_pch_source(const char *path)
{
    return is_cmake_pch(path) || fnmatch("*.p/meson_pch-*", path, 0) == 0;
}

/* What the generated file @path includes, each with the < or " before it. */
static GPtrArray *operands_in(Scan *scan, const char *path)
{
    GPtrArray *operands = g_ptr_array_new_with_free_func(g_free);
    size_t size;
    g_autofree char *text = read_text(scan, path, MAX_RESPONSE_MIB, &size);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, "#include"))
            continue;
        const char *operand = g_strchug(*line + strlen("#include"));
        if (*operand == '<' || *operand == '"')
            g_ptr_array_add(operands, g_strndup(operand, 1 + strcspn(operand + 1, "\">")));
    }
    return operands;
}

static bool is_file(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

GPtrArray *unity_sources(const Origin *origin, const char *path)
{
    g_autoptr(GPtrArray) operands = operands_in(origin->scan, path);
    g_autofree char *folder = g_path_get_dirname(path);
    GPtrArray *sources = g_ptr_array_new();
    for (unsigned i = 0; i < operands->len; i++) {
        const char *name = (const char *)operands->pdata[i] + 1;
        g_autofree char *beside = g_build_filename(folder, name, NULL);
        g_ptr_array_add(sources, is_file(beside)
                                     ? g_string_chunk_insert(origin->scan->strings, beside)
                                     : (char *)origin_path(origin, name));
    }
    return sources;
}

/* The header from which an entry builds the file @path + @suffix, or NULL. */
static const char *precompiled_from(Scan *scan, const char *path, const char *suffix)
{
    g_autofree char *whole = g_strconcat(path, suffix, NULL);
    g_autofree char *tidy = g_canonicalize_filename(whole, "/");
    return g_hash_table_lookup(scan->builds->precompiled, tidy);
}

/* GCC takes NAME.gch for NAME in any folder of the search, and Meson has the header in none. */
static const char *search_precompiled(const Origin *origin, const GPtrArray *flags,
                                      const char *name)
{
    const char *header = precompiled_from(origin->scan, origin_path(origin, name), ".gch");
    for (unsigned i = 0; !header && i < flags->len; i++) {
        const char *flag = flags->pdata[i];
        g_autofree char *path = g_build_filename(flag + 1, name, NULL);
        if (*flag == FLAG_ANGLE || *flag == FLAG_QUOTE)
            header = precompiled_from(origin->scan, path, ".gch");
    }
    return header;
}

/* An absolute path for the header that @name means, or a name to search for. The caller frees it.
 */
static char *header_for(const Origin *origin, const GPtrArray *flags, const char *name)
{
    const char *path = origin_path(origin, name);
    bool compiled = g_str_has_suffix(name, ".pch") || g_str_has_suffix(name, ".gch");
    const char *header = compiled ? precompiled_from(origin->scan, path, "")
                                  : search_precompiled(origin, flags, name);
    if (header && !is_pch_source(header))
        return g_strdup(header);
    /* Apple's prefix headers are text, though their names end in .pch. */
    g_autofree char *stem = compiled ? g_strndup(path, strlen(path) - strlen(".pch")) : NULL;
    if (stem && (is_file(stem) || is_cmake_pch(stem)))
        return g_steal_pointer(&stem);
    g_autofree char *spelled = unix_spelling(name);
    return is_file(path) || *spelled == '/' ? g_strdup(path) : g_steal_pointer(&spelled);
}

static void add_once(GPtrArray *flags, const char *header)
{
    if (!flags_have(flags, FLAG_FORCED, header))
        flags_add(flags, FLAG_FORCED, header);
}

void add_forced_include(const Origin *origin, GPtrArray *flags, const char *name)
{
    g_autofree char *header = header_for(origin, flags, name);
    if (!is_cmake_pch(header)) {
        add_once(flags, header);
    } else if (!is_file(header)) {
        scan_warn(origin->scan, "CMake's lists of precompiled headers are gone; run it again to "
                                "have them in the graph");
    } else {
        g_autoptr(GPtrArray) operands = operands_in(origin->scan, header);
        if (operands->len > MAX_FORCED)
            scan_fail(origin->scan, "%s: more headers than the limit of %d", header, MAX_FORCED);
        for (unsigned i = 0; i < operands->len && !origin->scan->error; i++) {
            const char *operand = operands->pdata[i];
            bool absolute = operand[1] == '/' || has_drive(operand + 1);
            g_autofree char *angled = g_strconcat(operand, ">", NULL);
            add_once(flags, absolute          ? origin_path(origin, operand + 1)
                            : *operand == '<' ? angled
                                              : operand + 1);
        }
    }
}
