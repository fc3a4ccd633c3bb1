/* An overview's SVG picture answers the mouse and the keyboard by style rules alone. */
#include <string.h>

#include "overview.h"

#define LIT "{stroke:#1f56b3;stroke-width:2.5}"

/*
 * Graphviz starts a node or an edge with the line @group and then its title: `Node1`, or
 * `Node1->Node2`. The names become classes, and a node gets a rule for all that has its class.
 */
static void append_group(GString *svg, GString *rules, Span group, Span title)
{
    g_autofree char *names = markup_text(title);
    g_strstrip(g_strcanon(names, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, ' '));
    Span classes = markup_attribute(group, "class");
    span_append(svg, (Span){group.start, classes.end});
    span_append(g_string_append(g_string_append_c(svg, ' '), names),
                (Span){classes.end, group.end});
    if (!strchr(names, ' '))
        g_string_append_printf(rules, "svg:has(.node.%s:is(:hover,:focus-within)) .%s path,\n",
                               names, names);
}

/* The titles go, since a browser would show those names as hover text. */
char *overview_svg(Span plain)
{
    GString *svg = g_string_new(NULL);
    g_autoptr(GString) rules = g_string_new("<style>\n");
    for (Span line; (line = span_take_line(&plain)).start;) {
        Span rest = plain, title = span_between(span_take_line(&rest), "<title>", "</title>");
        Span classes = markup_attribute(line, "class");
        if (title.start && span_find(line, "<g ") == line.start)
            plain = rest;
        if (span_find(line, "</svg>") == line.start)
            g_string_append_printf(svg, "%s.edge:hover path,.node:hover polygon" LIT "\n</style>\n",
                                   rules->str);
        if (title.start && classes.start && !span_find(classes, "graph"))
            append_group(svg, rules, line, title);
        else
            span_append(svg, line);
    }
    return g_string_free(svg, false);
}
