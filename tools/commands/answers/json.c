#include "json.h"

#include <glib.h>

json_t *text_as_json(const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string(valid) : json_null();
}

json_t *include_as_json(const inclmap_include *include)
{
    g_autofree char *spelling = inclmap_include_spelling(include);
    const char *target = inclmap_include_target(include);
    const char *condition = inclmap_include_condition(include);
    unsigned line = inclmap_include_line(include);
    return json_pack("{so so so so so*}", "file", text_as_json(inclmap_include_file(include)),
                     "line", line ? json_integer(line) : json_null(), "target",
                     text_as_json(target ? target : spelling), "spelling", text_as_json(spelling),
                     "condition", condition ? text_as_json(condition) : NULL);
}

json_t *chain_paths_as_json(const inclmap_chains *chains)
{
    json_t *all = json_array();
    const char *const *chain;
    for (size_t i = 0; (chain = inclmap_chains_get(chains, i)); i++) {
        json_t *paths = json_array();
        for (; *chain; chain++)
            json_array_append_new(paths, text_as_json(*chain));
        json_array_append_new(all, paths);
    }
    return all;
}

json_t *chain_includes_as_json(const inclmap_chains *chains)
{
    json_t *all = json_array();
    for (size_t i = 0; inclmap_chains_get(chains, i); i++) {
        json_t *steps = json_array();
        const inclmap_include *include;
        for (size_t step = 0; (include = inclmap_chains_include(chains, i, step)); step++)
            json_array_append_new(steps, include_as_json(include));
        json_array_append_new(all, steps);
    }
    return all;
}

json_t *first_includes_as_json(const inclmap_chains *chains)
{
    json_t *all = json_array();
    const inclmap_include *include;
    for (size_t i = 0; (include = inclmap_chains_include(chains, i, 0)); i++)
        json_array_append_new(all, include_as_json(include));
    return all;
}

void print_json(json_t *answer)
{
    json_t *whole = json_pack("{si}", "version", 1);
    json_object_update(whole, answer);
    json_dumpf(whole, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(whole);
    json_decref(answer);
}
