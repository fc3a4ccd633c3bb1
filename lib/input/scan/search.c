#include "search.h"

#include "input/compile/spelling.h"
#include "standard.h"

typedef struct {
    Scan *scan;
    const Search *search;
    const Found *from;
    bool quoted, next;
    bool any_case;
} Query;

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
static Target target_at(const Search *search, Place place, int next, bool system)
{
    const Source *source = place.source;
    system = !source->own && !source->in_project && (system || is_installed(search, source));
    return (Target){{place, next, system}, system ? FOUND_SYSTEM : FOUND_FILE, false};
}

Target target_of(const Search *search, Place place)
{
    return target_at(search, place, -1, false);
}

static Target no_file(Outcome outcome)
{
    return (Target){.outcome = outcome};
}

static bool has_file(Target target)
{
    return target.found.place.source;
}

/* An operand without its <> or "". The caller frees it. */
static char *bare_name(const char *operand)
{
    return g_strndup(operand + 1, strlen(operand) - 2);
}

Target find_forced(const Search *search, const Forced *forced)
{
    if (forced->place.source)
        return target_at(search, forced->place, -1, *forced->operand == '<');
    g_autofree char *name = bare_name(forced->operand);
    return no_file(is_standard_header(name) ? FOUND_SYSTEM : FOUND_NOTHING);
}

static Place try_folder(const Query *query, const char *folder, const char *name)
{
    if (!query->any_case)
        return find_place(query->scan, folder, name);
    g_autofree char *on_disk = name_on_disk(query->scan, folder, name);
    return on_disk ? find_place(query->scan, folder, on_disk) : (Place){0};
}

static Target search_folders(const Query *query, const char *name)
{
    const Search *search = query->search;
    const Found *from = query->from;
    unsigned first = query->quoted ? 0 : search->first_angle;
    if (query->next && from->next >= 0 && *name != '/') {
        first = (unsigned)from->next;
    } else if ((query->quoted && !search->not_beside) || *name == '/') {
        Place place = try_folder(query, from->place.folder, name);
        if (place.source)
            return target_at(search, place, *name == '/' ? -1 : 0, from->system);
    }
    for (unsigned i = first; i < search->folders->len; i++) {
        Place place = try_folder(query, search->folders->pdata[i], name);
        if (place.source)
            return target_at(search, place, (int)i + 1, from->system || i >= search->first_system);
    }
    return no_file(FOUND_NOTHING);
}

static Target search_frameworks(const Query *query, const char *name)
{
    const GPtrArray *folders = query->search->frameworks;
    const char *slash = strchr(name, '/');
    if (!folders || !folders->len || !slash || slash == name)
        return no_file(FOUND_NOTHING);
    g_autofree char *inside =
        g_strdup_printf("%.*s.framework/Headers%s", (int)(slash - name), name, slash);
    for (unsigned i = 0; i < folders->len; i++) {
        Place place = find_place(query->scan, folders->pdata[i], inside);
        if (place.source)
            return target_at(query->search, place, -1, query->from->system);
    }
    return no_file(FOUND_NOTHING);
}

/* As the compiler would. Backslashes in @name may be changed to slashes. */
static Target search_everywhere(Query query, char *name)
{
    Target target = search_folders(&query, name);
    if (!has_file(target) && strchr(name, '\\'))
        target = search_folders(&query, g_strdelimit(name, "\\", '/'));
    query.any_case = query.search->ignore_case;
    if (!has_file(target) && query.any_case)
        target = search_folders(&query, name);
    return has_file(target) ? target : search_frameworks(&query, name);
}

/*
 * The one project file whose path ends with @name. A header that names itself is a wrapper around
 * another of its name, unless it gives its own folder too and no other file fits.
 */
static Target guess(const Query *query, const char *name)
{
    const Source *from = query->from->place.source;
    g_autofree char *tail = g_canonicalize_filename(name, "/");
    const GPtrArray *paths = g_hash_table_lookup(query->scan->namesakes, strrchr(tail, '/') + 1);
    Place found = {0}, itself = {0};
    for (unsigned i = 0; paths && i < paths->len; i++) {
        if (!g_str_has_suffix(paths->pdata[i], tail))
            continue;
        Place place = find_place(query->scan, "/", paths->pdata[i]);
        if (place.source == from && strchr(tail + 1, '/'))
            itself = place;
        if (!place.source || place.source == from)
            continue;
        if (found.source && found.source != place.source)
            return no_file(FOUND_SEVERAL);
        found = found.source ? found : place;
    }
    found = found.source ? found : itself;
    return found.source ? target_of(query->search, found) : no_file(FOUND_NOTHING);
}

static Target find_header(const Query *query, const char *header)
{
    size_t length = strlen(header);
    if (length <= 2 || !strchr("<\"", *header) ||
        header[length - 1] != (*header == '<' ? '>' : '"'))
        return no_file(FOUND_NO_NAME);
    g_autofree char *name = bare_name(header);
    Target target = search_everywhere(*query, name);
    target.general = has_file(target) && !query->quoted && !query->next;
    if (has_file(target) || query->from->system)
        return target;
    /* In quotes, a name such as "io.h" is the project's own unless the compiler has it. */
    bool asked = query->search->compiler->folders->len;
    bool standard = is_standard_header(name);
    if (query->search->guesses && !query->next && *name != '/' &&
        (!standard || (asked && query->quoted && strchr(name, '.'))))
        target = guess(query, name);
    return standard && target.outcome == FOUND_NOTHING ? no_file(FOUND_SYSTEM) : target;
}

static Target find_module(const Query *query, const char *name)
{
    const GPtrArray *sources = g_hash_table_lookup(query->scan->modules, name);
    if (!sources)
        return no_file(g_str_equal(name, "std") || g_str_has_prefix(name, "std.") ? FOUND_SYSTEM
                                                                                  : FOUND_NOTHING);
    if (sources->len > 1)
        return no_file(FOUND_SEVERAL);
    const Source *source = sources->pdata[0];
    return target_of(query->search, find_place(query->scan, "/", source->path));
}

Target find_target(Scan *scan, const Search *search, const Found *from, DirectiveKind kind,
                   const char *operand)
{
    Query query = {scan, search, from, *operand == '"', kind == D_INCLUDE_NEXT, false};
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&scan->lock);
    return kind == D_IMPORT_MODULE ? find_module(&query, operand) : find_header(&query, operand);
}
