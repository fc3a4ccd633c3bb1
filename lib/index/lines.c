/* The index's includes, one for each line. */
#include "error.h"
#include "parts.h"

static unsigned hash_line(const void *key)
{
    const IncludeLine *line = key;
    return (line->from->id * 2654435761U + line->to->id) * 40503U + line->line;
}

static gboolean equal_lines(const void *left, const void *right)
{
    const IncludeLine *a = left, *b = right;
    return a->from == b->from && a->to == b->to && a->line == b->line && a->spelling == b->spelling;
}

GHashTable *line_set_new(void)
{
    return g_hash_table_new(hash_line, equal_lines);
}

/* Whether @term is one of those that || joins in @condition. */
static bool has_term(const char *condition, const char *term)
{
    g_autofree char *all = g_strconcat(" || ", condition, " || ", NULL);
    g_autofree char *one = g_strconcat(" || ", term, " || ", NULL);
    return strstr(all, one);
}

/* Together they count under either's condition, and are as certain as the more certain one. */
void merge_repeat(inclmap_index *index, Include *kept, const Include *repeat)
{
    kept->flags &= repeat->flags | ~(unsigned)(INCLUDE_RARE | INCLUDE_UNDRAWN);
    if (!repeat->condition && !(repeat->flags & INCLUDE_UNDECIDED)) {
        kept->condition = NULL;
        kept->flags &= ~(unsigned)(INCLUDE_UNDECIDED | INCLUDE_HELD);
    } else if (kept->condition && repeat->condition &&
               strlen(kept->condition) <= MAX_CONDITION_BYTES &&
               !has_term(kept->condition, repeat->condition)) {
        g_autofree char *both = g_strconcat(kept->condition, " || ", repeat->condition, NULL);
        kept->condition = intern(index, both);
    }
}

static IncludeLine *add_line(inclmap_index *index, const IncludeLine *model)
{
    IncludeLine *line = g_memdup2(model, sizeof *model);
    if (!line->from->lines)
        line->from->lines = g_ptr_array_sized_new(1);
    g_ptr_array_add(line->from->lines, line);
    g_ptr_array_add(index->lines, line);
    g_hash_table_add(index->line_set, line);
    return line;
}

IncludeLine *index_include(inclmap_index *index, File *from, Include include, char **error)
{
    if (!check_name(include.spelling, error))
        return NULL;
    if (index->lines->len == MAX_INCLUDES) {
        set_error(error, "more includes than the limit of %d", MAX_INCLUDES);
        return NULL;
    }
    index->sealed = false;
    IncludeLine model = {from,
                         include.file ? include.file : index_leaf(index, include.spelling),
                         intern(index, include.spelling),
                         intern(index, include.condition),
                         include.flags | (from->system ? INCLUDE_UNDRAWN : 0),
                         include.line,
                         index->lines->len};
    IncludeLine *line = g_hash_table_lookup(index->line_set, &model);
    if (!line)
        return add_line(index, &model);
    Include kept = line_as_include(line), repeat = line_as_include(&model);
    merge_repeat(index, &kept, &repeat);
    line->condition = kept.condition;
    line->flags = kept.flags;
    return line;
}

void index_redirect(inclmap_index *index, IncludeLine *line, File *target)
{
    g_hash_table_remove(index->line_set, line);
    line->to = target;
    line->flags &= ~(unsigned)INCLUDE_NOT_FOUND;
    g_hash_table_add(index->line_set, line);
    index->sealed = false;
}

void include_set_spelling(Include *include, char *text)
{
    size_t length = strlen(text);
    unsigned form = 0;
    if (length >= 2 && text[0] == '<' && text[length - 1] == '>')
        form = INCLUDE_ANGLE;
    else if (length >= 2 && text[0] == '"' && text[length - 1] == '"')
        form = INCLUDE_QUOTED;
    if (form)
        text[length - 1] = '\0';
    include->spelling = form ? text + 1 : text;
    include->flags |= form;
}

char *spelling_as_written(const char *spelling, unsigned flags)
{
    return flags & INCLUDE_ANGLE    ? g_strconcat("<", spelling, ">", NULL)
           : flags & INCLUDE_QUOTED ? g_strconcat("\"", spelling, "\"", NULL)
                                    : g_strdup(spelling);
}

bool inclmap_index_add_include(inclmap_index *index, const char *from, const char *spelling,
                               const char *to, char **error)
{
    g_autofree char *text = g_strdup(spelling ? spelling : "");
    Include include = {0};
    include_set_spelling(&include, text);
    if (!check_name(from, error) || !check_name(include.spelling, error))
        return false;
    if (!to && !include.flags)
        to = text;
    if (to && !(include.file = index_file(index, to, error)))
        return false;
    File *file = index_file(index, from, error);
    return file && index_include(index, file, include, error);
}

const inclmap_include *inclmap_index_include(inclmap_index *index, const char *path,
                                             inclmap_direction direction, size_t position)
{
    index_seal(index);
    const File *file = index_lookup_any(index, path);
    unsigned count = 0;
    const IncludeLine *const *lines = file ? file_lines(file, direction, &count) : NULL;
    return position < count ? lines[position] : NULL;
}

const char *inclmap_include_file(const inclmap_include *include)
{
    return include->from->path;
}

unsigned inclmap_include_line(const inclmap_include *include)
{
    return include->line;
}

const char *inclmap_include_target(const inclmap_include *include)
{
    return include->to->unresolved ? NULL : include->to->path;
}

inclmap_kind file_kind(const File *file, unsigned flags)
{
    if (!file->unresolved)
        return file->system ? INCLMAP_SYSTEM : INCLMAP_FILE;
    if (flags & INCLUDE_AMBIGUOUS)
        return INCLMAP_AMBIGUOUS;
    return flags & INCLUDE_MISSING ? INCLMAP_MISSING : INCLMAP_SYSTEM;
}

inclmap_kind inclmap_include_kind(const inclmap_include *include)
{
    return file_kind(include->to, include->flags);
}

char *inclmap_include_spelling(const inclmap_include *include)
{
    return spelling_as_written(include->spelling, include->flags);
}

const char *inclmap_include_condition(const inclmap_include *include)
{
    return include->condition;
}

bool inclmap_include_is(const inclmap_include *include, inclmap_trait trait)
{
    return include->flags & trait;
}
