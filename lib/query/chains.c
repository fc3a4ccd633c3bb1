#include "chains.h"

static void chain_clear(void *data)
{
    Chain *chain = data;
    g_free(chain->lines);
    g_free(chain->names);
}

inclmap_chains *chains_new(void)
{
    inclmap_chains *chains = g_new0(inclmap_chains, 1);
    chains->chains = g_array_new(false, false, sizeof(Chain));
    g_array_set_clear_func(chains->chains, chain_clear);
    return chains;
}

void inclmap_chains_free(inclmap_chains *chains)
{
    if (!chains)
        return;
    g_array_unref(chains->chains);
    g_clear_pointer(&chains->names, g_string_chunk_free);
    g_free(chains);
}

static const char *name_in_chain(const File *file)
{
    return file->system ? file_label(file) : file->path;
}

void chains_add(inclmap_chains *chains, Chain chain)
{
    chain.names = g_new0(const char *, chain.length + 2);
    chain.names[0] = name_in_chain(chain.lines[0]->from);
    for (unsigned i = 0; i < chain.length; i++)
        chain.names[i + 1] = name_in_chain(chain.lines[i]->to);
    g_array_append_val(chains->chains, chain);
}

void chains_add_line(inclmap_chains *chains, const IncludeLine *line)
{
    chains_add(chains, (Chain){.lines = g_memdup2(&line, sizeof line), .length = 1});
}

void chains_add_folders(inclmap_chains *chains, const GPtrArray *names, const GPtrArray *lines)
{
    if (!chains->names)
        chains->names = g_string_chunk_new(0);
    Chain chain = {g_memdup2(lines->pdata, lines->len * sizeof *lines->pdata), lines->len, NULL,
                   g_new0(const char *, names->len + 1)};
    for (unsigned i = 0; i < names->len; i++)
        chain.names[i] = g_string_chunk_insert_const(chains->names, names->pdata[i]);
    g_array_append_val(chains->chains, chain);
}

Chain chain_trace(const Search *search, const IncludeLine *const *lines, const IndexUnit *unit)
{
    unsigned length = search_length(search);
    Chain chain = {g_new0(const IncludeLine *, length), length, unit, NULL};
    chain.lines[--length] = lines[search->edge];
    for (unsigned at = search->from; length; at = search->arrivals[at].from)
        chain.lines[--length] = lines[search->arrivals[at].edge];
    return chain;
}

static const Chain *chain_at(const inclmap_chains *chains, size_t position)
{
    return position < chains->chains->len ? &g_array_index(chains->chains, Chain, position) : NULL;
}

const char *const *inclmap_chains_get(const inclmap_chains *chains, size_t position)
{
    const Chain *chain = chain_at(chains, position);
    return chain ? chain->names : NULL;
}

const inclmap_include *inclmap_chains_include(const inclmap_chains *chains, size_t position,
                                              size_t step)
{
    const Chain *chain = chain_at(chains, position);
    return chain && step < chain->length ? chain->lines[step] : NULL;
}

const char *inclmap_chains_unit(const inclmap_chains *chains, size_t position)
{
    const Chain *chain = chain_at(chains, position);
    return chain && chain->unit ? chain->unit->root->path : NULL;
}

size_t inclmap_chains_omitted(const inclmap_chains *chains)
{
    return chains->omitted;
}
