#include "likeness.h"

#include "links.h"

char *sum_of(const char *dot, bool lacks_scripts)
{
    g_autofree char *text = g_strconcat(lacks_scripts ? "without scripts\n" : "", dot, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
}

bool is_signed(const Survey *survey, GBytes *stored, const char *dot)
{
    for (unsigned lacks = 0; stored && dot && lacks <= survey->interactive; lacks++) {
        g_autofree char *sum = sum_of(dot, lacks);
        if (span_find(span_of_bytes(stored), sum))
            return true;
    }
    return false;
}

bool has_same_boxes(GBytes *map, const char *dot)
{
    g_autoptr(GHashTable) links = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    long boxes = 0;
    for (Span rest = span_of(dot), line; (line = span_take_line(&rest)).start;) {
        boxes += span_starts_with(line, "  Node") && !span_find(span_between(line, "N", "["), "->");
        Span link = span_between(line, ",URL=\"", "\"");
        if (link.start)
            g_hash_table_add(links, span_copy(link));
    }
    for (Span rest = span_of_bytes(map), line; (line = span_take_line(&rest)).start;) {
        if (!is_node_area(line))
            continue;
        boxes--;
        g_autofree char *link = markup_text(markup_attribute(line, "href"));
        if (*link && !g_hash_table_remove(links, link))
            return false;
    }
    return !boxes && !g_hash_table_size(links);
}
