/* A site does not record its settings, but its .md5 files and names show when a guess is right. */
#include <string.h>

#include "adopt.h"
#include "refresh.h"

#define DEFAULT_NODES 50

enum { SAMPLES = 64 };

typedef struct {
    Project *project;
    const Survey *survey;
} Trial;

/* Of a sample of the site's graphs, how many names and how many sums the options reproduce. */
static unsigned score(const Trial *trial)
{
    const Project *project = trial->project;
    const GPtrArray *entries = trial->survey->entries;
    unsigned points = 0;
    for (unsigned i = 0; i < entries->len; i += 1 + entries->len / SAMPLES) {
        const SiteEntry *entry = entries->pdata[i];
        for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
            if (!entry->file || !entry->graphs[way])
                continue;
            g_autofree char *name =
                inclmap_graph_name(project->index, entry->file, way, project->options);
            inclmap_graph *graph =
                inclmap_graph_new(project->index, entry->file, way, project->options, NULL);
            points += g_strcmp0(name, entry->graphs[way]) == 0;
            points += is_signed(trial->survey, entry->graphs[way], inclmap_graph_dot(graph));
            inclmap_graph_free(graph);
        }
    }
    return points;
}

/* Give @option the best of @values, which is NULL-terminated; the first of equals. */
static void choose(const Trial *trial, const char *option, const char *const *values)
{
    const char *best = *values;
    unsigned best_score = 0;
    for (; *values; values++) {
        unsigned points =
            inclmap_options_set(trial->project->options, option, *values, NULL) ? score(trial) : 0;
        if (points > best_score) {
            best_score = points;
            best = *values;
        }
    }
    inclmap_options_set(trial->project->options, option, best, NULL);
}

void calibrate(Project *project, const Survey *survey, bool max_nodes_given)
{
    static const char *const no_yes[] = {"no", "yes", NULL}, *const yes_no[] = {"yes", "no", NULL};
    static const char *const levels[] = {"8", "7", "6", "5", "4", "3", "2", "1", "0", NULL};
    Trial trial = {project, survey};
    choose(&trial, "interactive-svg", survey->interactive ? yes_no : no_yes);
    choose(&trial, "transparent", no_yes);
    if (strchr(((const SiteEntry *)survey->entries->pdata[0])->page, '/'))
        choose(&trial, "subdirs-level", levels);

    /* The limit is Doxygen's default, or the size of the largest graph, or was never reached. */
    g_autofree char *largest = g_strdup_printf("%u", survey->most_nodes);
    const char *const usual[] = {G_STRINGIFY(DEFAULT_NODES), largest, "10000", NULL};
    const char *const raised[] = {"10000", largest, NULL};
    if (!max_nodes_given)
        choose(&trial, "max-nodes", survey->most_nodes > DEFAULT_NODES ? raised : usual);
}
