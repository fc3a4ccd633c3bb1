#include "wishes.h"

/* From this release on, a file's comments can ask for its graphs or hide them. */
#define GRAPH_COMMANDS INCLMAP_RELEASE(1, 9, 8)

/* By direction. The layout file and the commands have the same names. */
static const char *const parts[] = {"includegraph", "includedbygraph"};
static const char *const settings[] = {"INCLUDE_GRAPH", "INCLUDED_BY_GRAPH"};

typedef enum { COMMAND_NONE, COMMAND_SHOW, COMMAND_HIDE } GraphCommand;

static GraphCommand command_in(const Wishes *wishes, const Source *source, inclmap_direction way)
{
    if (wishes->sources->survey->release < GRAPH_COMMANDS)
        return COMMAND_NONE;
    g_autofree char *text = inclmap_doxygen_source(source->disk);
    g_autofree char *hide = g_strconcat("hide", parts[way], NULL);
    if (text && inclmap_doxygen_has_command(text, hide))
        return COMMAND_HIDE;
    return text && inclmap_doxygen_has_command(text, parts[way]) ? COMMAND_SHOW : COMMAND_NONE;
}

bool doxygen_draws(inclmap_index *index, Choice choice, const inclmap_options *options)
{
    if (!inclmap_index_has_graph(index, choice.root, choice.direction))
        return false;
    inclmap_graph *graph = inclmap_graph_new(index, choice.root, choice.direction, options, NULL);
    bool whole = true;
    for (size_t i = 0; whole && i < inclmap_graph_node_count(graph); i++)
        whole = inclmap_graph_node_role(graph, i) != INCLMAP_NODE_GROUP;
    inclmap_graph_free(graph);
    return whole;
}

/* Whether the pages that could have that graph, and do not ask, mostly do. Against a Doxyfile,
 * which may have left them to us, one page is not enough. */
static bool is_habit(Wishes *wishes, inclmap_direction way)
{
    const Sources *sources = wishes->sources;
    unsigned counts[2] = {0}; /* without it, and with */
    for (unsigned i = 0; !wishes->habits[way] && i < sources->survey->entries->len; i++) {
        const Source *source = sources->all->pdata[i];
        bool has = source->entry->graphs[way];
        if ((has || doxygen_draws(wishes->look->shown, (Choice){source->key, way},
                                  wishes->look->options)) &&
            !command_in(wishes, source, way))
            counts[has]++;
    }
    if (!wishes->habits[way])
        wishes->habits[way] =
            counts[true] >= counts[false] + (sources->doxyfile ? 2 : 0) ? HABIT_YES : HABIT_NO;
    return wishes->habits[way] == HABIT_YES;
}

Wishes wishes_find(const Sources *sources, const Look *look, bool insistent)
{
    const inclmap_doxyfile *doxyfile = sources->doxyfile;
    const Survey *survey = sources->survey;
    Wishes wishes = {sources, look,
                     .fills = insistent ? !survey->has_own_graphs : !survey->has_graphs};
    bool has_any = false;
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        wishes.laid_out[way] = inclmap_doxyfile_shows(doxyfile, parts[way], true);
        has_any |= inclmap_doxyfile_switch(doxyfile, settings[way], true);
    }
    /* Layout files of older versions take those settings over. */
    if (wishes.fills && insistent && !has_any && !wishes.laid_out[0] && !wishes.laid_out[1])
        wishes.laid_out[0] = wishes.laid_out[1] = true;
    /* Turning both off is how one keeps Doxygen from drawing them. */
    if (wishes.fills && (!doxyfile || (insistent && !has_any)))
        wishes.habits[0] = wishes.habits[1] = HABIT_YES;
    return wishes;
}

bool is_wished(Wishes *wishes, const Source *source, inclmap_direction way)
{
    const inclmap_doxyfile *doxyfile = wishes->sources->doxyfile;
    if (!wishes->laid_out[way])
        return false;
    GraphCommand command = command_in(wishes, source, way);
    if (command)
        return command == COMMAND_SHOW;
    return inclmap_doxyfile_switch(doxyfile, settings[way], doxyfile != NULL) ||
           is_habit(wishes, way);
}

bool may_wish_otherwise(const Wishes *wishes, const Source *source)
{
    const Sources *sources = wishes->sources;
    return sources->survey->release >= GRAPH_COMMANDS && source->presence == SOURCE_GIVEN &&
           source->age == AGE_NEWER && !inclmap_doxyfile_filters(sources->doxyfile, source->disk);
}
