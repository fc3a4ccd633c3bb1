#include "table.h"

#include <string.h>

struct Table {
    char *title;
    unsigned columns;
    GPtrArray *cells;     /* the headings first */
    GHashTable *indented; /* a set of cells */
};

Table *table_new(const char *title, const char *const *headings)
{
    Table *table = g_new(Table, 1);
    *table = (Table){g_strdup(title), 0, g_ptr_array_new_with_free_func(g_free),
                     g_hash_table_new(NULL, NULL)};
    for (; headings[table->columns]; table->columns++)
        table_add(table, g_strdup(headings[table->columns]));
    return table;
}

void table_add(Table *table, char *text)
{
    g_ptr_array_add(table->cells, g_strdelimit(text, "\r\n", ' '));
}

void table_add_below(Table *table, char *text)
{
    table_add(table, text);
    g_hash_table_add(table->indented, text);
}

static const char *indent_of(const Table *table, unsigned cell)
{
    return g_hash_table_contains(table->indented, table->cells->pdata[cell]) ? "  " : "";
}

static void print_as_text(const Table *table)
{
    g_autofree size_t *widths = g_new0(size_t, table->columns);
    for (unsigned i = 0; i < table->cells->len; i++) {
        size_t *width = &widths[i % table->columns];
        *width = MAX(*width, strlen(table->cells->pdata[i]));
    }
    printf("\n%s:\n", table->title);
    for (unsigned i = table->columns == 1; i < table->cells->len; i++) {
        unsigned column = i % table->columns;
        bool last = column + 1 == table->columns;
        printf("  %s%*s%s", indent_of(table, i), last ? 0 : (int)widths[column],
               (char *)table->cells->pdata[i], last ? "\n" : "");
    }
}

/* A span of code ends at a run of backticks as long as the one that began it. */
static void print_code(const char *text, bool in_table)
{
    size_t longest = 0;
    for (const char *at = text; (at = strchr(at, '`')); at += strspn(at, "`"))
        longest = MAX(longest, strspn(at, "`"));
    g_autofree char *fence = g_strnfill(longest + 1, '`');
    g_autoptr(GString) code = g_string_new(text);
    if (in_table)
        g_string_replace(code, "|", "\\|", 0);
    const char *gap = longest ? " " : "";
    printf("%s%s%s%s%s", fence, gap, code->str, gap, fence);
}

static void print_as_markdown(const Table *table)
{
    printf("\n**%s**\n\n", table->title);
    bool list = table->columns == 1;
    for (unsigned i = 0; !list && i < table->columns; i++)
        printf("| %s %s", (char *)table->cells->pdata[i], i + 1 < table->columns ? "" : "|\n");
    for (unsigned i = 0; !list && i < table->columns; i++)
        fputs(i + 1 < table->columns ? "|--:" : "|---|\n", stdout);
    for (unsigned i = table->columns; i < table->cells->len; i++) {
        for (unsigned column = 1; column < table->columns; column++)
            printf("| %s ", (char *)table->cells->pdata[i++]);
        printf("%s%s", indent_of(table, i), list ? "- " : "| ");
        print_code(table->cells->pdata[i], !list);
        puts(list ? "" : " |");
    }
}

void table_finish(Table *table, AnswerFormat format, size_t left_out)
{
    if (table->cells->len > table->columns) {
        (format == AS_MARKDOWN ? print_as_markdown : print_as_text)(table);
        if (left_out)
            printf("%sand %zu more\n", format == AS_MARKDOWN ? "\n" : "  ", left_out);
    }
    g_ptr_array_unref(table->cells);
    g_hash_table_unref(table->indented);
    g_free(table->title);
    g_free(table);
}
