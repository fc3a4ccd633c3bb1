#include "site-index.h"

#include <string.h>

static bool is_header(const char *path)
{
    const char *dot = strrchr(path, '.');
    return !dot || g_ascii_tolower(dot[1]) == 'h';
}

/* Its property `link`; NULL if it is no more to the site than a system header is. */
static const char *link_of(const Source *source, Pageless pageless)
{
    if (source->entry)
        return source->entry->has_page ? "page" : "source";
    if (source->presence == SOURCE_EXTERNAL || pageless == PAGELESS_SHOWN)
        return "none";
    if (pageless == PAGELESS_KNOWN)
        return source->hidden ? "hidden" : "none";
    bool hidden = pageless == PAGELESS_HIDDEN ||
                  (pageless == PAGELESS_HEADERS_EXCLUDED && !is_header(source->key));
    return hidden ? "hidden" : NULL;
}

static bool add_file(inclmap_index *index, const Source *source, const char *link, char **error)
{
    const SiteEntry *entry = source->entry;
    const char *const properties[][2] = {{"link", link},
                                         {"page", entry ? entry->page : source->page},
                                         {"label", entry ? entry->label : source->label},
                                         {"tooltip", entry ? entry->tooltip : NULL},
                                         {"url", source->url}};
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++)
        if (properties[i][1] &&
            !inclmap_index_set(index, source->key, properties[i][0], properties[i][1], error))
            return false;
    return true;
}

static bool add_line(inclmap_index *index, const Source *source, const Line *line,
                     Pageless pageless, char **error)
{
    const Source *target = line->target && link_of(line->target, pageless) ? line->target : NULL;
    g_autofree char *name = line_name(line);
    g_autofree char *spelling = g_strconcat("\"", name, "\"", NULL);
    return inclmap_index_add_include(index, source->key,
                                     strchr("<\"", *line->spelling) ? line->spelling : spelling,
                                     target ? target->key : NULL, error);
}

inclmap_index *site_index_new(const Sources *sources, bool wanted, Pageless pageless, char **error)
{
    g_autoptr(inclmap_index) index = inclmap_index_new();
    for (unsigned i = 0; i < sources->all->len; i++) {
        const Source *source = sources->all->pdata[i];
        const GArray *lines = wanted ? source->wanted : source->shown;
        const char *link = link_of(source, pageless);
        if (link && !add_file(index, source, link, error))
            return NULL;
        for (unsigned j = 0; link && j < lines->len; j++)
            if (!add_line(index, source, line_at(lines, j), pageless, error))
                return NULL;
    }
    return g_steal_pointer(&index);
}

char *site_index_dot(inclmap_index *index, Choice choice, const inclmap_options *options)
{
    if (!inclmap_index_has_graph(index, choice.root, choice.direction))
        return NULL;
    inclmap_graph *graph = inclmap_graph_new(index, choice.root, choice.direction, options, NULL);
    char *dot = g_strdup(inclmap_graph_dot(graph));
    inclmap_graph_free(graph);
    return dot;
}
