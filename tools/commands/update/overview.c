#include "overview.h"

#include <stdlib.h>
#include <string.h>

/* In pixels. The column is that of a small laptop's window, with its scroll bar. */
enum { WINDOW = 1280, LEAST_COLUMN = 400, MARGINS = 48, PANEL = 250, SPLIT_BAR = 6 };

/* What doxygen-awesome makes of these. */
enum { AWESOME_MARGINS = 60, AWESOME_COLUMN = 1040, AWESOME_SIDEBAR = 335 };

struct OverviewStyle {
    char *start; /* of each caption */
};

/* The number that the first group of @pattern finds in the site's file @name, or 0. */
static unsigned number_in(Folder *folder, const char *name, const char *pattern)
{
    g_autoptr(GBytes) bytes = folder_read(folder, name);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!bytes || !g_regex_match(regex, g_bytes_get_data(bytes, NULL), 0, &match))
        return 0;
    g_autofree char *digits = g_match_info_fetch(match, 1);
    return (unsigned)strtoul(digits, NULL, 10);
}

/* Doxygen writes TREEVIEW_WIDTH into the tree's script or, in earlier versions, its style sheet. */
static unsigned tree_width(Folder *folder, Span head)
{
    if (span_find(head, "doxygen-awesome-sidebar-only"))
        return AWESOME_SIDEBAR;
    unsigned width = number_in(folder, "navtree.js", "RESIZE_COOKIE_NAME, ?([0-9]{1,4})\\)");
    if (!width)
        width = number_in(folder, "navtree.css", "#side-nav ?{[^}]*\\swidth: ?([0-9]{1,4})px");
    return width ? width : PANEL;
}

static unsigned find_column(Folder *folder, Span page)
{
    Span head = span_between(page, "<head", "</head>");
    bool tree = span_find(page, " id=\"side-nav\""), outline = span_find(page, " id=\"page-nav\"");
    bool awesome = span_find(head, "doxygen-awesome");
    unsigned taken = tree ? tree_width(folder, head) + (outline ? PANEL : SPLIT_BAR) : 0;
    taken += awesome ? AWESOME_MARGINS : MARGINS;
    unsigned column = WINDOW - MIN(taken, WINDOW - LEAST_COLUMN);
    return awesome ? MIN(column, AWESOME_COLUMN) : column;
}

/*
 * A page is dark if its text is light. Only the browser knows, since that depends on
 * HTML_COLORSTYLE, on the reader's choice and on any style sheet of the project's. The text has no
 * character that XML would need escaped.
 */
static const char dark_script[] =
    "{const c=document.currentScript.parentNode,"
    "f=()=>c.classList.toggle('on-dark',getComputedStyle(c).color.match(/[\\d.]+/g)[1]>127);f();"
    "matchMedia('(prefers-color-scheme:dark)').addEventListener('change',f);"
    "new MutationObserver(f).observe(document.documentElement,{attributes:true})}";

/*
 * Turning the lightness round keeps the hues and needs no second picture. The selector has no
 * weight, so that a theme's own filter for graphs, such as doxygen-awesome's, replaces ours.
 */
static const char dark_rule[] = ":where(.dyncontent:has(.inclmap.on-dark) :is(img,iframe))"
                                "{filter:invert() hue-rotate(180deg)}";

/* In a narrower window the picture scrolls: shrinking it would move its boxes off their areas. */
static const char layout_rules[] =
    ".dyncontent:has(.inclmap) .center{overflow-x:auto}"
    ".dyncontent:has(.inclmap) .center :is(img,iframe){max-width:none}"
    ".inclmap{display:flex;flex-wrap:wrap;gap:0 1.5em;margin:.3em 0 1em;font-size:90%}"
    ".inclmap summary{cursor:pointer;padding:.2em 0}"
    ".inclmap [open]{flex-basis:100%}"
    ".inclmap details details{margin-left:1em}"
    ".inclmap ul{margin:.2em 0;padding-left:2em}"
    ".inclmap-key :is(img,b){display:inline-block;width:28px;margin:0 .4em 0 -1em;"
    "text-align:center;vertical-align:middle}";

OverviewStyle *overview_style_new(Folder *folder, Span page, inclmap_options *options)
{
    if (!inclmap_options_draw_overviews(options))
        return NULL;
    g_autofree char *given = inclmap_options_text(options);
    if (strstr(given, "\nwidth=0\n")) {
        g_autofree char *column = g_strdup_printf("%u", find_column(folder, page));
        inclmap_options_set(options, "width", column, NULL);
    }
    inclmap_options_set(options, "file-lists", "yes", NULL);
    OverviewStyle *style = g_new(OverviewStyle, 1);
    style->start = g_strconcat(OVERVIEW_CAPTION "<style>", layout_rules, dark_rule,
                               "</style><script>", dark_script, "</script>\n", NULL);
    return style;
}

void overview_style_free(OverviewStyle *style)
{
    if (style)
        g_free(style->start);
    g_free(style);
}

char *overview_caption(const OverviewStyle *style, const inclmap_graph *graph)
{
    g_autofree char *parts = inclmap_graph_caption(graph);
    return g_strconcat(style->start, parts, "</div>\n", NULL);
}
