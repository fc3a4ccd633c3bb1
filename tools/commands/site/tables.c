#include "tables.h"

#include "html.h"

enum { ROWS_ON_INDEX = 10, ROWS_ON_PAGE = 20 };

static const Table includes_table = {
    "includes", "Includes to remove first",
    "What the build would no longer read without each line. A line that saves much may still be "
    "needed.",
    .columns = {
        {"Line", CELL_LINE}, {"Includes", CELL_NODE}, {"Units", CELL_COUNT}, {"Saves", CELL_SIZE}}};

static const Table headers_table = {
    "headers", "Headers that cost most",
    "What the build would no longer read if nothing included each header.",
    .columns = {
        {"Header", CELL_NODE}, {"Size", CELL_SIZE}, {"Units", CELL_COUNT}, {"Saves", CELL_SIZE}}};

static const Table units_table = {
    "units", "Units that read most", "Each source file with all that it includes.",
    .columns = {{"Source file", CELL_NODE}, {"Files", CELL_COUNT}, {"Reads", CELL_SIZE}}};

static const Table unread_table = {"unread", "Headers that no unit reads", "The largest first.",
                                   .columns = {{"Header", CELL_NODE}, {"Size", CELL_SIZE}}};

static const Table reach_tables[WAYS] = {
    {"including", "Files that include most", "By how many files each includes in all.",
     .columns = {{"File", CELL_NODE}, {"Directly", CELL_COUNT}, {"In all", CELL_COUNT}}},
    {"included", "Most included files", "By how many files include each in all.",
     .columns = {{"File", CELL_NODE}, {"Directly", CELL_COUNT}, {"In all", CELL_COUNT}}},
};

unsigned table_width(const Table *table)
{
    unsigned width = 0;
    while (table->columns[width].title)
        width++;
    return width;
}

static void table_free(void *table)
{
    g_array_unref(((Table *)table)->rows);
    g_free(table);
}

static Table *add_table(GPtrArray *tables, const Table *pattern)
{
    Table *table = g_memdup2(pattern, sizeof *pattern);
    table->rows = g_array_new(false, false, sizeof(Row));
    g_ptr_array_add(tables, table);
    return table;
}

static void add_row(Table *table, const Model *model, Row row)
{
    bool is_line = table->columns[0].kind == CELL_LINE;
    unsigned node = (unsigned)row.cells[0];
    if (is_line)
        node = model_line(model, node)->ends[INCLMAP_INCLUDED_BY];
    if (model_node(model, node)->kind != KIND_EXCLUDED)
        g_array_append_val(table->rows, row);
}

static long long size_of(const Model *model, const char *path)
{
    return MAX(inclmap_index_file_size(model->index, path), 0);
}

static void add_cost_tables(GPtrArray *tables, const Model *model, const inclmap_cost *cost)
{
    Table *table = add_table(tables, &includes_table);
    const inclmap_include *include;
    for (size_t i = 0; (include = inclmap_cost_include(cost, i)); i++) {
        unsigned line = line_number(model, include);
        add_row(table, model,
                (Row){{line, model_line(model, line)->ends[INCLMAP_INCLUDES],
                       (long long)inclmap_cost_include_units(cost, include),
                       inclmap_cost_include_saves(cost, include)}});
    }
    const char *path;
    table = add_table(tables, &headers_table);
    for (size_t i = 0; (path = inclmap_cost_header(cost, i)); i++)
        add_row(table, model,
                (Row){{node_number(model, path), size_of(model, path),
                       (long long)inclmap_cost_file_units(cost, path),
                       inclmap_cost_file_saves(cost, path)}});
    long long total;
    size_t files;
    table = add_table(tables, &units_table);
    for (size_t i = 0; (path = inclmap_cost_unit(cost, i, &total, &files)); i++)
        add_row(table, model, (Row){{node_number(model, path), (long long)files, total}});
    table = add_table(tables, &unread_table);
    for (size_t i = 0; (path = inclmap_cost_unread(cost, i)); i++)
        add_row(table, model, (Row){{node_number(model, path), size_of(model, path)}});
}

static void add_reach_table(GPtrArray *tables, const Model *model, inclmap_direction way)
{
    Table *table = add_table(tables, &reach_tables[way]);
    for (unsigned i = 0; i < model->file_count; i++) {
        const Node *file = model_node(model, i);
        if (file->all[way])
            add_row(table, model,
                    (Row){{i, (long long)file->direct[way], (long long)file->all[way]}});
    }
}

static int compare_last_cells(const void *left, const void *right, void *column)
{
    long long a = ((const Row *)left)->cells[*(unsigned *)column];
    long long b = ((const Row *)right)->cells[*(unsigned *)column];
    return (a < b) - (a > b);
}

GPtrArray *tables_new(const Site *site)
{
    GPtrArray *tables = g_ptr_array_new_with_free_func(table_free);
    if (site->cost)
        add_cost_tables(tables, site->model, site->cost);
    add_reach_table(tables, site->model, INCLMAP_INCLUDED_BY);
    add_reach_table(tables, site->model, INCLMAP_INCLUDES);
    for (unsigned i = tables->len; i--;) {
        Table *table = tables->pdata[i];
        g_array_sort_with_data(table->rows, compare_last_cells,
                               &(unsigned){table_width(table) - 1});
        if (!table->rows->len)
            g_ptr_array_remove_index(tables, i);
    }
    return tables;
}

static void put_cell(GString *html, const Site *site, CellKind kind, long long value)
{
    g_string_append(html, kind == CELL_NODE || kind == CELL_LINE ? "<td class=\"name\">" : "<td>");
    if (kind == CELL_NODE)
        put_node(html, site, (unsigned)value, "");
    else if (kind == CELL_LINE)
        put_place(html, site, model_line(site->model, (unsigned)value), "");
    else if (kind == CELL_COUNT)
        put(html, "%zu", (size_t)value);
    else
        put_size(html, value);
    put(html, "</td>");
}

/* The section is left open. */
static void put_table(GString *html, const Site *site, const Table *table, unsigned most)
{
    static const char *const kinds[] = {"name node", "name place", "count", "size"};
    put(html, "<section id=\"%s\">\n<h2>%s</h2>\n<p>%s</p>\n<table>\n<thead><tr>", table->id,
        table->heading, table->explanation);
    for (unsigned column = 0; column < table_width(table); column++)
        put(html, "<th class=\"%s\">%s</th>", kinds[table->columns[column].kind],
            table->columns[column].title);
    put(html, "</tr></thead>\n<tbody>\n");
    for (unsigned i = 0; i < MIN(table->rows->len, most); i++) {
        put(html, "<tr>");
        for (unsigned column = 0; column < table_width(table); column++)
            put_cell(html, site, table->columns[column].kind,
                     g_array_index(table->rows, Row, i).cells[column]);
        put(html, "</tr>\n");
    }
    put(html, "</tbody>\n</table>\n");
}

void put_table_top(GString *html, const Site *site, const char *id)
{
    for (unsigned i = 0; i < site->tables->len; i++) {
        const Table *table = site->tables->pdata[i];
        if (!g_str_equal(table->id, id))
            continue;
        put_table(html, site, table, ROWS_ON_INDEX);
        if (table->rows->len > ROWS_ON_INDEX)
            put(html, "<p><a href=\"tables.html#%s\">All %zu, to sort and filter</a></p>\n", id,
                (size_t)table->rows->len);
        put(html, "</section>\n");
    }
}

void put_total(GString *html, const Site *site)
{
    put(html, "<p id=\"total\">A full build reads <b>");
    put_size(html, inclmap_cost_total(site->cost));
    put(html, "</b> in ");
    put_count(html, inclmap_cost_unit_count(site->cost), "unit");
    put(html, ". A unit is one compile of a source file, and bytes stand in for its time.</p>\n");
}

GString *tables_page(const Site *site)
{
    const char *title = site->cost ? "Cost" : "Tables";
    GString *html = page_open(site, title, "", NULL);
    put(html, "<h1>%s</h1>\n", title);
    if (site->cost)
        put_total(html, site);
    else
        put(html, "<p>What includes cost is not known, since the input has no source files with "
                  "sizes.</p>\n");
    put(html, "<div id=\"tables\">\n");
    for (unsigned i = 0; i < site->tables->len; i++) {
        const Table *table = site->tables->pdata[i];
        put_table(html, site, table, ROWS_ON_PAGE);
        if (table->rows->len > ROWS_ON_PAGE)
            put(html, "<noscript><p>The other %zu rows need JavaScript.</p></noscript>\n",
                (size_t)table->rows->len - ROWS_ON_PAGE);
        put(html, "</section>\n");
    }
    put(html, "</div>\n");
    return page_close(html);
}
