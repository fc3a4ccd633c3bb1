/* The cycles that the folder graphs mark, as chains. */
#include "chains.h"
#include "folders/boxes.h"

static char *box_name(const Box *box)
{
    return g_strconcat(folder_name(box->folder), box->own_files ? "*" : "", NULL);
}

/* The arrows that lie on cycles. @arrows gets them, by edge. */
static Digraph cyclic_part(const FolderBoxes *boxes, GPtrArray *arrows)
{
    g_autofree unsigned *tails = g_new0(unsigned, boxes->arrows->len);
    g_autofree unsigned *heads = g_new0(unsigned, boxes->arrows->len);
    for (unsigned i = 0; i < boxes->arrows->len; i++) {
        Arrow *arrow = arrow_at(boxes, i);
        tails[arrows->len] = arrow->from;
        heads[arrows->len] = arrow->to;
        if (arrow->in_cycle)
            g_ptr_array_add(arrows, arrow);
    }
    return digraph_from_pairs(boxes->boxes->len, tails, heads, arrows->len, NULL);
}

static void add_cycles(inclmap_chains *cycles, const FolderBoxes *boxes)
{
    g_autoptr(GPtrArray) arrows = g_ptr_array_new();
    g_auto(Digraph) graph = cyclic_part(boxes, arrows);
    g_auto(Search) search = {0};
    for (unsigned edge = 0; edge < arrows->len; edge++) {
        const Arrow *arrow = arrows->pdata[edge];
        if (!arrow->breaks)
            continue;
        search_cycle(&search, &graph, arrow->from, edge);
        g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(names, box_name(box_at(boxes, arrow->from)));
        for (unsigned at = search.from; at != NOWHERE; at = search.arrivals[at].from)
            g_ptr_array_insert(names, 0, box_name(box_at(boxes, at)));
        chains_add_folders(cycles, names, arrow->lines);
    }
}

inclmap_chains *inclmap_index_folder_cycles(inclmap_index *index)
{
    inclmap_chains *cycles = chains_new();
    const GPtrArray *folders = folder_tree(index)->folders;
    for (unsigned i = 0; i < folders->len; i++) {
        const TreeFolder *folder = folders->pdata[i];
        if (folder->children->len + (folder->own_files > 0) < 2)
            continue;
        g_autoptr(FolderBoxes) boxes = folder_boxes_new(index, folder);
        add_cycles(cycles, boxes);
    }
    return cycles;
}
