/* Where an include leads: the compiler's search first, and then a guess. */
#include "search.h"
#include "standard.h"

static guint hash_instance(const void *key)
{
    const Instance *instance = key;
    return (guint)state_hash((uintptr_t)instance->search, (uintptr_t)instance->place.source);
}

static gboolean same_instance(const void *left, const void *right)
{
    const Instance *a = left, *b = right;
    return a->place.source == b->place.source && a->place.folder == b->place.folder &&
           a->search == b->search && a->next == b->next && a->system == b->system;
}

GHashTable *instances_new(void)
{
    return g_hash_table_new_full(hash_instance, same_instance, g_free, NULL);
}

static bool is_installed(const Search *search, const Source *source)
{
    const GPtrArray *folders = search->compiler->folders;
    for (unsigned i = 0; i < folders->len; i++)
        if (path_is_within(source->path, folders->pdata[i]))
            return true;
    return false;
}

/*
 * The inputs are never system headers, even where they lie among them. Nor is a header that some
 * unit has as its project's: CMake gives one target's headers to the next with -isystem.
 */
static Target target_at(Scan *scan, const Search *search, Place place, int next, bool system)
{
    Source *source = place.source;
    system = !source->own && !source->as_project && (system || is_installed(search, source));
    scan->misjudged |= !system && !source->as_project && source->as_system;
    *(system ? &source->as_system : &source->as_project) = true;
    Instance key = {place, search, next, .system = system};
    Instance *instance = g_hash_table_lookup(scan->instances, &key);
    if (!instance)
        g_hash_table_add(scan->instances, instance = g_memdup2(&key, sizeof key));
    return (Target){instance, system ? FOUND_SYSTEM : FOUND_FILE, true};
}

Instance *instance_of(Scan *scan, const Search *search, Place place)
{
    return target_at(scan, search, place, -1, false).instance;
}

static Target no_file(Outcome outcome)
{
    return (Target){NULL, outcome, true};
}

static Target search_folders(Scan *scan, const Instance *from, const char *name, bool quoted,
                             bool next)
{
    const Search *search = from->search;
    unsigned first = quoted ? 0 : search->first_angle;
    if (next && from->next >= 0 && *name != '/') {
        first = (unsigned)from->next;
    } else if (quoted || *name == '/') {
        Place place = find_place(scan, from->place.folder, name);
        if (place.source)
            return target_at(scan, search, place, *name == '/' ? -1 : 0, from->system);
    }
    for (unsigned i = first; i < search->folders->len; i++) {
        Place place = find_place(scan, search->folders->pdata[i], name);
        if (place.source)
            return target_at(scan, search, place, (int)i + 1,
                             from->system || i >= search->first_system);
    }
    return no_file(FOUND_NOTHING);
}

/*
 * The one project file whose path ends with @name. A header that names itself is a wrapper around
 * another of its name, unless it gives its own folder too and no other file fits.
 */
static Target guess(Scan *scan, const Instance *from, const char *name)
{
    g_autofree char *tail = g_canonicalize_filename(name, "/");
    const GPtrArray *paths = g_hash_table_lookup(scan->namesakes, strrchr(tail, '/') + 1);
    Place found = {0}, itself = {0};
    for (unsigned i = 0; paths && i < paths->len; i++) {
        if (!g_str_has_suffix(paths->pdata[i], tail))
            continue;
        Place place = find_place(scan, "/", paths->pdata[i]);
        if (place.source == from->place.source && strchr(tail + 1, '/'))
            itself = place;
        if (!place.source || place.source == from->place.source)
            continue;
        if (found.source && found.source != place.source)
            return no_file(FOUND_SEVERAL);
        found = found.source ? found : place;
    }
    found = found.source ? found : itself;
    return found.source ? target_at(scan, from->search, found, -1, false) : no_file(FOUND_NOTHING);
}

Target find_header(Scan *scan, const Instance *from, const char *header, bool next)
{
    size_t length = strlen(header);
    if (length <= 2 || header[length - 1] != (*header == '<' ? '>' : '"'))
        return no_file(FOUND_NO_NAME);
    g_autofree char *name = g_strndup(header + 1, length - 2);
    Target target = search_folders(scan, from, name, *header == '"', next);
    if (!target.instance && strchr(name, '\\'))
        target = search_folders(scan, from, g_strdelimit(name, "\\", '/'), *header == '"', next);
    if (target.instance || from->system)
        return target;
    /* In quotes, a name such as "io.h" is the project's own unless the compiler has it. */
    bool asked = from->search->compiler->folders->len;
    bool standard = is_standard_header(name);
    if (from->search->guesses && !next && *name != '/' &&
        (!standard || (asked && *header == '"' && strchr(name, '.'))))
        target = guess(scan, from, name);
    return standard && target.outcome == FOUND_NOTHING ? no_file(FOUND_SYSTEM) : target;
}

/* A module's macros do not reach its importers, so the instance serves only to name the file. */
static Target find_module(Scan *scan, const Instance *from, const char *name)
{
    const GPtrArray *sources = g_hash_table_lookup(scan->modules, name);
    if (!sources)
        return no_file(g_str_equal(name, "std") || g_str_has_prefix(name, "std.") ? FOUND_SYSTEM
                                                                                  : FOUND_NOTHING);
    if (sources->len > 1)
        return no_file(FOUND_SEVERAL);
    const Source *source = sources->pdata[0];
    return target_at(scan, from->search, find_place(scan, "/", source->path), -1, false);
}

Target instance_target(Scan *scan, Instance *from, const Directive *include)
{
    if (!from->targets)
        from->targets = scan_new0(scan, Target, from->place.source->lexed.include_count);
    Target *target = &from->targets[include->ordinal];
    if (!target->known)
        *target = include->kind == D_IMPORT_MODULE
                      ? find_module(scan, from, include->text)
                      : find_header(scan, from, include->text, include->kind == D_INCLUDE_NEXT);
    return *target;
}

void record_edge(Scan *scan, const Instance *from, Directive *include, const char *operand,
                 Target target, Seen seen)
{
    if (from->system || (include->kind >= D_IMPORT_HEADER && !from->search->cxx))
        return;
    Source *to = target.outcome == FOUND_FILE ? target.instance->place.source : NULL;
    Edge *edge = include->edges;
    while (edge && (edge->operand != operand || edge->to != to || edge->outcome != target.outcome))
        edge = edge->next;
    if (!edge) {
        edge = scan_new0(scan, Edge, 1);
        *edge = (Edge){operand, to, target.outcome, seen, include->edges};
        include->edges = edge;
    }
    edge->seen = MAX(edge->seen, seen);
}
