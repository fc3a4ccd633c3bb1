#include "file-page.h"

#include <string.h>

#define BLOCK "<div class=\"textblock\">"
#define CENTRE "<div class=\"center\">"
#define ZOOM "<div class=\"zoom\">"
#define END "</div>"

static const char *skip_spaces(Span span)
{
    while (span.start < span.end && g_ascii_isspace(*span.start))
        span.start++;
    return span.start;
}

static const char *next_line(Span span)
{
    span.start += span_starts_with(span, "\r");
    return span.start + span_starts_with(span, "\n");
}

/* The </div> that closes the <div> at the start of @span, or NULL. */
static const char *closing_div(Span span)
{
    for (size_t depth = 0; (span.start = span_find(span, "<")); span.start++) {
        depth += span_starts_with(span, "<div");
        if (span_starts_with(span, END) && --depth == 0)
            return span.start;
    }
    return NULL;
}

static Span find_picture(Span figure)
{
    Span frame = span_between(figure, "<iframe", "</iframe>");
    if (frame.start)
        return (Span){frame.start - strlen("<iframe"), frame.end + strlen("</iframe>")};
    Span image = span_between(figure, "<img", ">");
    return image.start ? (Span){image.start - strlen("<img"), image.end + 1} : image;
}

static bool parse_section(Section *section, Span rest)
{
    const char *close = closing_div(rest);
    if (!close)
        return false;
    section->whole = (Span){rest.start, close + strlen(END)};
    section->heading.start = section->heading.end = span_find(section->whole, END);
    while (section->heading.start[-1] != '>')
        section->heading.start--;
    section->heading.start = skip_spaces(section->heading);
    const char *centre = span_find(section->whole, CENTRE);
    const char *end = centre ? g_strrstr_len(centre, close - centre, END) : NULL;
    if (!end || !closing_div((Span){centre, end}))
        return false;
    section->figure = (Span){centre, end};
    section->picture = find_picture((Span){centre, closing_div(section->figure)});
    return true;
}

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/*
 * Where the picture's name does not tell, the heading does: in every language, only that of the
 * include graph names the file.
 */
static inclmap_direction find_direction(const Section *section, const SiteEntry *entry)
{
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        g_autofree char *name = g_strconcat(
            base_name(entry->page), way == INCLMAP_INCLUDES ? "__incl." : "__dep__incl.", NULL);
        if (span_find(markup_attribute(section->picture, "src"), name))
            return way;
    }
    g_autofree char *heading = markup_text(section->heading);
    return strstr(heading, base_name(entry->path)) ? INCLMAP_INCLUDES : INCLMAP_INCLUDED_BY;
}

static bool find_sections(FilePage *page, Span rest, const SiteEntry *entry, char **error)
{
    for (const char *block; (block = span_find(rest, BLOCK "<div "));) {
        rest.start = block + strlen(BLOCK);
        if (!span_find(span_between(rest, "<div", ">"), " class=\"dynheader"))
            continue;
        Section section = {0};
        if (!parse_section(&section, (Span){block, rest.end}))
            return fail(error, "an include graph's markup is damaged; run Doxygen again");
        Section *slot = &page->sections[find_direction(&section, entry)];
        if (slot->whole.start)
            return fail(error, "it has the same include graph twice; run Doxygen again");
        *slot = section;
        rest.start = section.whole.end;
    }
    return true;
}

/* A page begins with its brief, its list of includes, the graphs and a link to the listing. */
static const char *skip_brief(FilePage *page, Span rest, const SiteEntry *entry)
{
    Span first = {skip_spaces(rest), rest.end};
    Span paragraph =
        span_starts_with(first, "<p>") ? span_between(first, "<p>", "</p>") : (Span){0};
    g_autofree char *listing = g_strconcat(base_name(entry->page), "_source.", NULL);
    if (paragraph.start &&
        !(span_starts_with(paragraph, "<a href=") && span_find(paragraph, listing))) {
        const char *more = span_find(paragraph, "<a href=\"#details\"");
        page->brief = (Span){paragraph.start, more ? more : paragraph.end};
        rest.start = next_line((Span){paragraph.end + strlen("</p>"), rest.end});
    }
    return rest.start;
}

/* Returns where the graphs belong. */
static const char *find_list(FilePage *page, Span rest)
{
    const char *block = span_find(rest, BLOCK "<code>");
    const char *close = block ? closing_div((Span){block, rest.end}) : NULL;
    page->list_place = rest.start;
    if (!close)
        return rest.start;
    page->list = (Span){block + strlen(BLOCK), close};
    return close + strlen(END);
}

bool file_page_parse(FilePage *page, Span text, const SiteEntry *entry, char **error)
{
    static const char contents[] = "<div class=\"contents\">";
    *page = (FilePage){.text = text};
    const char *start = span_find(text, contents);
    if (!start)
        return fail(error, "it is not a page as Doxygen writes it; run Doxygen again");
    Span rest = {next_line((Span){start + strlen(contents), text.end}), text.end};
    const char *place = find_list(page, (Span){skip_brief(page, rest, entry), rest.end});
    if (!find_sections(page, rest, entry, error))
        return false;
    Span includes = page->sections[INCLMAP_INCLUDES].whole;
    Span included_by = page->sections[INCLMAP_INCLUDED_BY].whole;
    page->place[INCLMAP_INCLUDES] = included_by.start ? included_by.start : place;
    page->place[INCLMAP_INCLUDED_BY] = includes.start ? includes.end : place;
    return true;
}

char *path_in_markup(Span markup, const char *path)
{
    g_autofree char *text = markup_text(markup);
    for (const char *tail = path; *tail; tail += strcspn(tail, "/"), tail += *tail == '/') {
        /* The project's name comes first and the kind of page last; either may hold the name. */
        const char *found = NULL;
        for (const char *at = text; (at = strstr(at, tail)); at++)
            if ((at == text || at[-1] == ' ' || at[-1] == '/') &&
                (!found || at[-1] == '/' || (at - text > 1 && at[-2] == ':')))
                found = at;
        if (!found)
            continue;
        const char *end = found + strlen(tail);
        while (found > text && found[-1] != ' ')
            found--;
        return span_copy((Span){found, end});
    }
    return NULL;
}

/* So that no page can have us replace a file that is not one of its own graphs. */
static bool is_graph_of(const char *graph, const char *page)
{
    if (g_str_has_prefix(graph, page) && g_str_has_suffix(graph, "__incl"))
        return true;
    if (strlen(graph) == INCLMAP_DOXYGEN_LONG_NAME)
        return strncmp(graph, page, INCLMAP_DOXYGEN_LONG_NAME / 2) == 0;
    guint64 number, page_number;
    return *graph == 'a' && *page == 'a' &&
           g_ascii_string_to_unsigned(page + 1, 10, 0, G_MAXINT, &page_number, NULL) &&
           g_ascii_string_to_unsigned(graph + 1, 10, page_number + 1, page_number + 2, &number,
                                      NULL);
}

char *section_graph(const Section *section, const SiteEntry *entry, char **format)
{
    g_autofree char *source = span_copy(markup_attribute(section->picture, "src"));
    const char *up = strchr(entry->page, '/') ? "../../" : "";
    char *dot = source ? strrchr(source, '.') : NULL;
    if (!dot || !g_str_has_prefix(source, up) || dot < source + strlen(up))
        return NULL;
    *dot = '\0';
    const char *graph = source + strlen(up);
    if (!is_site_name(graph) || !is_graph_of(base_name(graph), base_name(entry->page)))
        return NULL;
    *format = g_strdup(dot + 1);
    return g_strdup(graph);
}

/* The inside of a section's content. @old, if found, lends what follows the picture. */
static void append_figure(GString *text, const Figure *figure, const Section *old)
{
    g_string_append(text, figure->zoomable ? CENTRE ZOOM : CENTRE);
    g_string_append(text, figure->picture);
    g_string_append(text, figure->zoomable ? END : "");
    Span after = {old->picture.end, old->figure.end};
    if (after.start && span_find(old->figure, ZOOM) && span_starts_with(after, END))
        after.start += strlen(END);
    const char *close = span_find(after, END);
    span_append(text, close ? (Span){after.start, close} : (Span){0});
    g_string_append(text, END "\n");
    g_autofree char *name = span_copy(span_between(span_of(figure->picture), "usemap=\"#", "\""));
    if (figure->areas)
        g_string_append_printf(text, "<map name=\"%s\" id=\"%s\">\n%s</map>\n", name ? name : "",
                               name ? name : "", figure->areas);
    g_string_append(text, figure->caption ? figure->caption : "");
}

char *section_opening(const char *heading)
{
    return g_strconcat(BLOCK "<div class=\"dynheader\">\n", heading,
                       END "\n<div class=\"dyncontent\">\n", NULL);
}

/* The page's text with @part, in the page's own line ends, for @replaced. */
static GBytes *splice(const FilePage *page, Span replaced, GString *part)
{
    g_string_replace(part, "\r", "", 0);
    const char *newline = span_find(page->text, "\n");
    if (newline && newline > page->text.start && newline[-1] == '\r')
        g_string_replace(part, "\n", "\r\n", 0);
    GString *text = span_append(g_string_new(NULL), (Span){page->text.start, replaced.start});
    g_string_append_len(text, part->str, (gssize)part->len);
    return g_string_free_to_bytes(span_append(text, (Span){replaced.end, page->text.end}));
}

GBytes *file_page_with(const FilePage *page, inclmap_direction direction, const Figure *figure)
{
    const Section *old = &page->sections[direction];
    const char *place = page->place[direction];
    Span replaced = !old->whole.start ? (Span){place, place} : figure ? old->figure : old->whole;
    bool is_new = figure && !old->whole.start;
    g_autoptr(GString) part = g_string_new(is_new ? figure->opening : "");
    if (figure)
        append_figure(part, figure, old);
    return splice(page, replaced, g_string_append(part, is_new ? END "\n" END : ""));
}

GBytes *file_page_with_list(const FilePage *page, const char *rows)
{
    Span replaced = {page->list_place, page->list_place};
    if (page->list.start)
        replaced = (Span){page->list.start - strlen(BLOCK), page->list.end + strlen(END)};
    g_autoptr(GString) part = g_string_new(NULL);
    if (*rows)
        g_string_printf(part, BLOCK "%s" END, rows);
    return splice(page, replaced, part);
}
