/* Include cycles: all of them on one page, and on each file's page those that pass through it. */
#include "html.h"

/* Outside the page of all cycles, so many are spelled out if they are this short. Pairs always are.
 */
enum { SPELLED_OUT = 5, SHORT_CYCLE = 12 };

/* Files that all reach each other can form more cycles than a page could hold. */
enum { MOST_IN_A_TANGLE = 500 };

enum { ID_DIGITS = 12 };

typedef struct {
    Digest id; /* its anchor, which lasts as long as it does */
    unsigned length;
    const Line *steps[];
} Cycle;

static unsigned file_at(const Cycle *cycle, unsigned step)
{
    return cycle->steps[step]->ends[INCLMAP_INCLUDED_BY];
}

static const char *name_at(const Site *site, const Cycle *cycle, unsigned step)
{
    return model_node(site->model, file_at(cycle, step))->name;
}

static void add_cycle(Site *site, GHashTable *ids, const inclmap_chains *chains, size_t position)
{
    unsigned length = 0;
    while (inclmap_chains_include(chains, position, length))
        length++;
    g_autofree Cycle *cycle = g_malloc0(sizeof(Cycle) + length * sizeof(const Line *));
    for (; cycle->length < length; cycle->length++) {
        const inclmap_include *include = inclmap_chains_include(chains, position, cycle->length);
        cycle->steps[cycle->length] = model_line(site->model, line_number(site->model, include));
        cycle->id = digest_strings(cycle->id.hex, name_at(site, cycle, cycle->length), NULL);
    }
    cycle->id.hex[ID_DIGITS] = '\0';
    if (!g_hash_table_add(ids, g_strdup(cycle->id.hex)))
        return;
    for (unsigned step = 0; step < length; step++) {
        void *file = GUINT_TO_POINTER(file_at(cycle, step));
        /* Pictures mark it, though the unit that follows it may be in none of them. */
        surroundings_add_fact(site->surroundings, file_at(cycle, step), &cycle->id);
        if (!g_hash_table_contains(site->cycles_by_file, file))
            g_hash_table_insert(site->cycles_by_file, file, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(site->cycles_by_file, file), cycle);
    }
    g_ptr_array_add(site->cycles, g_steal_pointer(&cycle));
}

/* That limit may leave some files on no cycle. */
static void add_missing_cycles(Site *site, GHashTable *ids)
{
    for (unsigned file = 0; file < site->model->file_count; file++) {
        if (g_hash_table_contains(site->cycles_by_file, GUINT_TO_POINTER(file)) ||
            !surroundings_return(site->surroundings, file))
            continue;
        const char *path = model_node(site->model, file)->path;
        inclmap_chains *chains = inclmap_index_why(site->model->index, path, path, NULL);
        if (chains && inclmap_chains_get(chains, 0))
            add_cycle(site, ids, chains, 0);
        inclmap_chains_free(chains);
    }
}

static int compare_lengths(const void *left, const void *right)
{
    return (int)(*(Cycle *const *)left)->length - (int)(*(Cycle *const *)right)->length;
}

static void sort_cycles(void *file G_GNUC_UNUSED, void *cycles, void *data G_GNUC_UNUSED)
{
    g_ptr_array_sort(cycles, compare_lengths);
}

void find_cycles(Site *site)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    site->cycles = g_ptr_array_new_with_free_func(g_free);
    site->cycles_by_file =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    inclmap_chains *chains = inclmap_index_cycles_up_to(site->model->index, MOST_IN_A_TANGLE);
    for (size_t i = 0; inclmap_chains_get(chains, i); i++)
        add_cycle(site, ids, chains, i);
    site->cycles_omitted = inclmap_chains_omitted(chains) > 0;
    inclmap_chains_free(chains);
    if (site->cycles_omitted)
        add_missing_cycles(site, ids);
    g_ptr_array_sort(site->cycles, compare_lengths);
    g_hash_table_foreach(site->cycles_by_file, sort_cycles, NULL);
}

static void put_steps(GString *html, const Site *site, const Cycle *cycle, const char *up)
{
    put(html, "<ol class=\"chain\">");
    for (unsigned step = 0; step < cycle->length; step++) {
        const Line *line = cycle->steps[step];
        put(html, "<li>");
        put_place(html, site, line, up);
        put_remark(html, line_note(site->model, line)->text);
        put(html, "</li>");
    }
    put(html, "<li>");
    put_node(html, site, file_at(cycle, 0), up);
    put(html, "</li></ol>");
}

void put_cycles(GString *html, const Site *site, const GPtrArray *cycles, unsigned most,
                const char *up)
{
    put(html, "<ul class=\"cycles\">\n");
    for (unsigned i = 0; i < MIN(cycles->len, most); i++) {
        const Cycle *cycle = cycles->pdata[i];
        put(html, "<li>");
        if (cycle->length <= (i < SPELLED_OUT ? SHORT_CYCLE : 2))
            put_steps(html, site, cycle, up);
        else
            put(html, "<a href=\"%scycles.html#c%s\">%s → %s → …, %zu files</a>", up, cycle->id.hex,
                name_at(site, cycle, 0), name_at(site, cycle, 1), (size_t)cycle->length);
        put(html, "</li>\n");
    }
    put(html, "</ul>\n");
}

GString *cycles_page(const Site *site)
{
    GString *html = page_open(site, "Cycles", "", NULL);
    put(html, "<h1>Cycles</h1>\n<p>");
    if (!site->cycles->len) {
        put(html, "No chain of includes leads through other files back to its start.</p>\n");
        return page_close(html);
    }
    put_count(html, site->cycles->len, "cycle");
    put(html, ", shortest first. Each file includes the next.%s</p>\n<ul class=\"cycles\">\n",
        site->cycles_omitted ? " There are more among the same files." : "");
    for (unsigned i = 0; i < site->cycles->len; i++) {
        const Cycle *cycle = site->cycles->pdata[i];
        put(html, "<li id=\"c%s\">", cycle->id.hex);
        put_steps(html, site, cycle, "");
        put(html, "</li>\n");
    }
    put(html, "</ul>\n");
    return page_close(html);
}
