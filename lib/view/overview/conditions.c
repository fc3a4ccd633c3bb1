/*
 * Conditions in an overview. They stand in the box that they lead to, where no arrow can cross
 * them, and only if all its arrows have one: a file that is also included without a condition must
 * not read as if it depended on it.
 */
#include <string.h>

#include "index/text.h"
#include "overview.h"
#include "view/links.h"

/* In bytes. */
enum {
    LINE_LENGTH = 26,
    LONGEST_TERM = 2 * LINE_LENGTH,
    LONGEST_TOOLTIP = 2 * MAX_CONDITION_BYTES
};

#define UNDECIDED "(undecided)"

/* Append @condition with `X` for each `defined(X)`. */
static void append_brief(GString *text, const char *condition)
{
    static const char defined[] = "defined(";
    g_autofree char *valid = g_strdelimit(valid_text(condition), "\n\r", ' ');
    const char *at = valid;
    for (const char *found; (found = strstr(at, defined));) {
        const char *name = found + strlen(defined), *end = strchr(name, ')');
        if (!end || (found > valid && !strchr(" !(&|", found[-1])))
            break;
        g_string_append_len(g_string_append_len(text, at, found - at), name, end - name);
        at = end + 1;
    }
    g_string_append(text, at);
}

/* By node, the conditions of the arrows into it, as one; NULL for the nodes that get no line. */
static char **find_conditions(const View *view)
{
    g_autofree bool *solid = g_new0(bool, view->nodes->len);
    g_autofree const char **latest = g_new0(const char *, view->nodes->len);
    const ViewEdge *edges = (void *)view->edges->data;
    for (unsigned i = 0; i < view->edges->len; i++)
        solid[edges[i].to] |= !is_conditional(edges[i].include);
    char **conditions = g_new0(char *, view->nodes->len);
    for (unsigned i = 0; i < view->edges->len; i++) {
        unsigned to = edges[i].to;
        if (solid[to] || view_node(view, to)->role != NODE_FILE)
            continue;
        const char *own = edges[i].include->condition ? edges[i].include->condition : UNDECIDED;
        if (latest[to] &&
            (g_str_equal(latest[to], own) || strlen(conditions[to]) > MAX_CONDITION_BYTES))
            continue;
        GString *text = g_string_new(conditions[to]);
        append_brief(g_string_append(text, latest[to] ? " || " : ""), own);
        g_free(conditions[to]);
        conditions[to] = g_string_free(text, false);
        latest[to] = own;
    }
    return conditions;
}

/*
 * As many of its last terms as fit a line. The branches of an #if, #elif, #else ladder begin alike
 * and differ at the end.
 */
static const char *find_ending(const char *condition)
{
    const char *ending = condition;
    for (const char *at = condition; *at && strlen(ending) > LINE_LENGTH; at++)
        if (g_str_has_prefix(at, " && ") || g_str_has_prefix(at, " || "))
            ending = at + 1;
    return ending;
}

static void append_wrapped(GString *label, const char *text)
{
    size_t used = 0;
    for (const char *at = text; *at; at++) {
        bool at_space = *at == ' ' && used + strcspn(at + 1, " ") > LINE_LENGTH;
        if (at_space || (used >= LONGEST_TERM && (*at & 0xC0) != 0x80)) {
            g_string_append_c(label, '\n');
            used = 0;
        }
        if (!at_space)
            g_string_append_c(label, *at);
        used++;
    }
}

static void add_line(View *view, ViewNode *node, const char *condition, const char *shown)
{
    g_autoptr(GString) label = g_string_append_c(g_string_new(node->label), '\n');
    if (!g_str_equal(condition, UNDECIDED))
        g_string_append(label, shown == condition ? "if " : "if … ");
    append_wrapped(label, shown);
    node->label = view_text(view, label->str);
}

void overview_label_conditions(View *view)
{
    if (!view->reach->sure_hops)
        return;
    g_autofree char **conditions = find_conditions(view);
    /* From an ending to the one condition that has it, or to "" if different ones do. */
    g_autoptr(GHashTable) owners = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < view->nodes->len; i++) {
        if (!conditions[i])
            continue;
        const char *ending = find_ending(conditions[i]);
        const char *owner = g_hash_table_lookup(owners, ending);
        g_hash_table_insert(owners, (char *)ending,
                            !owner || g_str_equal(owner, conditions[i]) ? conditions[i] : "");
    }
    for (unsigned i = 0; i < view->nodes->len; i++) {
        if (!conditions[i])
            continue;
        const char *ending = find_ending(conditions[i]);
        bool distinct = *(const char *)g_hash_table_lookup(owners, ending);
        add_line(view, view_node(view, i), conditions[i], distinct ? ending : conditions[i]);
    }
    for (unsigned i = 0; i < view->nodes->len; i++)
        g_free(conditions[i]);
}

static char *condition_in_full(const Include *include)
{
    if (!include->condition)
        return g_strdup(UNDECIDED);
    return g_strconcat("if ", include->condition,
                       include->flags & INCLUDE_UNDECIDED ? " " UNDECIDED : "", NULL);
}

/* A PNG's map has no areas for arrows, so the box says what its arrow would. */
static void add_to_tooltip(View *view, ViewNode *node, const ViewNode *from, const char *condition)
{
    if (!node->link.chosen) {
        Anchor usual = node_anchor(view, node);
        node->link =
            (ViewLink){true, view_text(view, usual.url),
                       view_text(view, usual.tooltip ? usual.tooltip : file_label(node->file))};
        g_free(usual.url);
        g_free(usual.tooltip);
    }
    if (strlen(node->link.tooltip) > LONGEST_TOOLTIP)
        return;
    g_autofree char *longer =
        g_strdup_printf("%s; %s %s %s", node->link.tooltip,
                        view->direction == INCLMAP_INCLUDES ? "included by" : "includes",
                        base_name(file_label(from->file)), condition);
    node->link.tooltip = view_text(view, longer);
}

void overview_explain_conditions(View *view)
{
    for (unsigned i = 0; view->reach->sure_hops && i < view->nodes->len; i++) {
        const ViewNode *from = view_node(view, i);
        for (unsigned j = 0; j < from->edge_count; j++) {
            ViewEdge *edge = view_edge(view, from, j);
            if (!is_conditional(edge->include))
                continue;
            g_autofree char *condition = condition_in_full(edge->include);
            edge->link.tooltip = view_text(view, condition);
            if (from->file && view_node(view, edge->to)->file)
                add_to_tooltip(view, view_node(view, edge->to), from, condition);
        }
    }
}
