#include "full.h"

/* What the latest view found out about a file. Views share these, so that none pays for all files.
 */
typedef struct {
    unsigned shown_in, seen_in;  /* stamps of views */
    unsigned position;           /* in the nodes of the view that it is shown in */
    unsigned measured_in, depth; /* see measure_like_doxygen() */
    bool hidden;
    bool spelled_twice; /* its includers do not all spell it alike */
} Mark;

typedef struct {
    unsigned stamp;
    Mark of_file[];
} Marks;

typedef struct {
    View *view;
    Mark *marks;
    unsigned stamp;
} Builder;

static void *make_marks(inclmap_index *index)
{
    Marks *marks = g_malloc0(sizeof *marks + index->nodes->len * sizeof(Mark));
    for (unsigned id = 0; id < index->nodes->len; id++) {
        const File *file = index->nodes->pdata[id];
        const GArray *uses = file->includers;
        marks->of_file[id].hidden = file->link == LINK_HIDDEN;
        for (unsigned i = 1; uses && i < uses->len; i++)
            marks->of_file[id].spelled_twice |= g_array_index(uses, Include, i).spelling !=
                                                g_array_index(uses, Include, 0).spelling;
    }
    return marks;
}

static Mark *mark_of(const Builder *builder, const File *file)
{
    return &builder->marks[file->id];
}

typedef struct {
    const Include *next, *end;
} Step;

static Step step_into(const View *view, const File *file)
{
    unsigned count;
    const Include *next = file_neighbours(file, view->direction, &count);
    return (Step){next, count ? next + count : next};
}

/*
 * Doxygen takes depths from one depth-first walk. Meeting a file again by a shorter way lowers its
 * depth, but not that of the files below it.
 */
static void measure_like_doxygen(const Builder *builder, const File *root)
{
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(Step));
    Step step = step_into(builder->view, root);
    mark_of(builder, root)->measured_in = builder->stamp;
    mark_of(builder, root)->depth = 0;
    g_array_append_val(path, step);
    while (path->len) {
        Step *last = &g_array_index(path, Step, path->len - 1);
        if (last->next == last->end) {
            g_array_set_size(path, path->len - 1);
            continue;
        }
        const File *file = (last->next++)->file;
        Mark *mark = mark_of(builder, file);
        bool met = mark->measured_in == builder->stamp;
        mark->measured_in = builder->stamp;
        mark->depth = met ? MIN(mark->depth, path->len) : path->len;
        step = step_into(builder->view, file);
        if (!met && !mark->hidden)
            g_array_append_val(path, step);
    }
}

static unsigned admit(Builder *builder, ViewNode node)
{
    unsigned position = builder->view->nodes->len;
    g_array_append_val(builder->view->nodes, node);
    if (node.file) {
        mark_of(builder, node.file)->shown_in = builder->stamp;
        mark_of(builder, node.file)->position = position;
    }
    return position;
}

static const char *label_by(const View *view, const Include *include)
{
    bool spelled = view->direction == INCLMAP_INCLUDES && view->options->labels == LABELS_SPELLED;
    return spelled ? include->spelling : file_label(include->file);
}

/* Give the node at @from its edges, admitting neighbours while there are under @room nodes. */
static void expand(Builder *builder, unsigned from, unsigned room, GPtrArray *left_out)
{
    View *view = builder->view;
    unsigned depth = view_node(view, from)->depth + 1, count;
    const Include *next = file_neighbours(view_node(view, from)->file, view->direction, &count);
    if (view->options->max_depth && depth > view->options->max_depth)
        room = 0;
    for (unsigned i = 0; i < count; i++) {
        const Mark *mark = mark_of(builder, next[i].file);
        if (mark->hidden)
            continue;
        bool deep = mark->measured_in == builder->stamp && mark->depth > view->options->max_depth;
        if (mark->shown_in != builder->stamp && view->nodes->len < room && !deep)
            admit(builder, (ViewNode){NODE_FILE, next[i].file, .label = label_by(view, &next[i]),
                                      .depth = depth});
        if (mark->shown_in == builder->stamp)
            view_add_edge(view, from, (ViewEdge){mark->position, .include = &next[i]});
        else if (left_out)
            g_ptr_array_add(left_out, next[i].file);
        else
            view_node(view, from)->truncated = true;
    }
}

/* Where the root's own neighbours do not fit, the last place goes to a "+N more" node. */
static void expand_root(Builder *builder)
{
    View *view = builder->view;
    const File *root = view_node(view, 0)->file;
    unsigned count, others = 0, room = view->options->max_nodes;
    const Include *next = file_neighbours(root, view->direction, &count);
    for (unsigned i = 0; i < count; i++)
        others += next[i].file != root && next[i].file->link != LINK_HIDDEN;
    if (others < room) {
        expand(builder, 0, room, NULL);
        return;
    }
    ViewNode more = {.role = NODE_MORE, .members = g_ptr_array_new(), .depth = 1};
    expand(builder, 0, room - 1, more.members);
    g_autofree char *label = g_strdup_printf("+%u more", more.members->len);
    more.label = view_text(view, label);
    view_add_edge(view, 0, (ViewEdge){.to = admit(builder, more)});
}

typedef struct {
    unsigned nodes;  /* shown, and not met yet */
    unsigned labels; /* of those, the ones whose label depends on how they are met */
} Waiting;

static bool label_is_open(const Builder *builder, const File *file)
{
    const View *view = builder->view;
    return view->direction == INCLMAP_INCLUDES && view->options->labels == LABELS_SPELLED &&
           mark_of(builder, file)->spelled_twice;
}

static Waiting count_waiting(const Builder *builder)
{
    Waiting waiting = {0};
    for (unsigned i = 1; i < builder->view->nodes->len; i++) {
        const File *file = view_node(builder->view, i)->file;
        waiting.nodes += file != NULL;
        waiting.labels += file && label_is_open(builder, file);
    }
    return waiting;
}

/*
 * Doxygen numbers all that the root reaches, shown or not, and labels a file by the first include
 * that reaches it. The numbers show only in the DOT text. So unless a given Doxygen's text is
 * wanted, the walk goes on past STEPS_PER_NODE only for labels. Returns the last number used.
 */
static unsigned walk_like_doxygen(const Builder *builder)
{
    enum { STEPS_PER_NODE = 200 };
    View *view = builder->view;
    const inclmap_options *options = view->options;
    gint64 steps =
        options->doxygen.version ? G_MAXINT64 : (gint64)options->max_nodes * STEPS_PER_NODE;
    Waiting waiting = count_waiting(builder);
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(Step));
    Step step = step_into(view, view_node(view, 0)->file);
    mark_of(builder, view_node(view, 0)->file)->seen_in = builder->stamp;
    unsigned seen = 1;
    while (waiting.nodes && (steps-- > 0 || waiting.labels)) {
        for (; step.next == step.end; g_array_set_size(path, path->len - 1))
            step = g_array_index(path, Step, path->len - 1);
        const Include *include = step.next++;
        Mark *mark = mark_of(builder, include->file);
        if (mark->hidden || mark->seen_in == builder->stamp)
            continue;
        mark->seen_in = builder->stamp;
        seen++;
        if (step.next != step.end)
            g_array_append_val(path, step);
        step = step_into(view, include->file);
        if (mark->shown_in == builder->stamp) {
            view_node(view, mark->position)->number = seen;
            view_node(view, mark->position)->label = label_by(view, include);
            waiting.nodes--;
            waiting.labels -= label_is_open(builder, include->file);
        }
    }
    return seen;
}

View *full_view_new(const File *root, inclmap_direction direction, const inclmap_options *options)
{
    View *view = view_new_empty(direction, options);
    Marks *marks = index_table(root->index, "inclmap full view", make_marks, g_free);
    Builder builder = {view, marks->of_file, ++marks->stamp};
    admit(&builder, (ViewNode){NODE_ROOT, root, .label = file_label(root), .number = 1});
    if (options->max_depth && options->doxygen.first_depths)
        measure_like_doxygen(&builder, root);
    expand_root(&builder);
    for (unsigned i = 1; i < view->nodes->len; i++)
        if (view_node(view, i)->file)
            expand(&builder, i, options->max_nodes, NULL);
    unsigned number = walk_like_doxygen(&builder);
    for (unsigned i = 1; i < view->nodes->len; i++)
        if (!view_node(view, i)->number)
            view_node(view, i)->number = ++number;
    return view;
}
