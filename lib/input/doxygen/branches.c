#include "branches.h"

#include "comments.h"
#include "index/index.h"
#include "input/scan/condition.h"

Branches branches_start(Files *files, Expander *expander, GHashTable *guessed,
                        const InputFile *file)
{
    Branches branches = {files,
                         expander,
                         guessed,
                         file,
                         g_array_new(false, false, sizeof(Branch)),
                         .sections = g_array_new(false, false, sizeof(Branch))};
    Branch outermost = {.active = true};
    g_array_append_val(branches.groups, outermost);
    g_array_append_val(branches.sections, outermost);
    return branches;
}

void branches_clear(Branches *branches)
{
    g_array_unref(branches->groups);
    g_array_unref(branches->sections);
}

static Branch *innermost(const GArray *stack)
{
    return &g_array_index(stack, Branch, stack->len - 1);
}

static void leave(GArray *stack)
{
    g_array_set_size(stack, MAX(stack->len, 2) - 1);
}

static void add_condition(Branches *branches, Branch *branch, const char *prefix, const char *text)
{
    const char *before = branch->condition ? branch->condition : "";
    if (strlen(before) > MAX_CONDITION_BYTES)
        return;
    g_autofree char *joined = g_strconcat(before, *before ? ", " : "", prefix, text, NULL);
    branch->condition = g_string_chunk_insert_const(branches->files->strings, joined);
}

static Verdict evaluate(Expander *expander, const char *text)
{
    Verdict verdict = evaluate_condition(expander, text, &(Surroundings){.cxx = true});
    return expander->runaway ? VERDICT_UNDECIDED : verdict;
}

/* ---- \cond ---- */

static bool is_enabled(const Branches *branches, const char *labels)
{
    const char *const *enabled =
        inclmap_doxyfile_values(branches->files->doxyfile, "ENABLED_SECTIONS");
    g_autoptr(GString) numbers = g_string_new(NULL);
    while (*labels) {
        size_t length = strcspn(labels, "!()&| \t");
        g_autofree char *label = g_strndup(labels, length);
        g_string_append_c(numbers, length ? "01"[g_strv_contains(enabled, label)] : *labels);
        labels += MAX(length, 1);
    }
    return evaluate(branches->expander, numbers->str) == VERDICT_TRUE;
}

static void pass_marks(Branches *branches, unsigned line)
{
    const GArray *marks = branches->file->marks;
    for (; branches->next_mark < marks->len; branches->next_mark++) {
        const SectionMark *mark = &g_array_index(marks, SectionMark, branches->next_mark);
        Branch section = *innermost(branches->sections);
        if (mark->line > line)
            return;
        if (!mark->labels) {
            leave(branches->sections);
            continue;
        }
        if (section.active && *mark->labels && !branches->files->doxyfile) {
            section.traits = INCLMAP_UNDECIDED;
            add_condition(branches, &section, "\\cond ", mark->labels);
        }
        section.active = section.active && is_enabled(branches, mark->labels);
        g_array_append_val(branches->sections, section);
    }
}

/* ---- #if ---- */

static const char *const operators[] = {"defined", "and", "or", "not", NULL};

/* @text with 0 for each call of something that is no macro, as Doxygen takes __has_include(). */
static char *without_unknown_calls(Macros *macros, const char *text)
{
    GString *result = g_string_new(NULL);
    while (*text) {
        size_t length = word_length(text);
        const char *end = text + length + strspn(text + length, " \t");
        const Symbol *name = length && *end == '(' ? symbol_at(macros, text) : NULL;
        if (!name || name->macro || g_strv_contains(operators, name->text)) {
            g_string_append_len(result, text, (gssize)MAX(length, 1));
            text += MAX(length, 1);
            continue;
        }
        for (unsigned depth = 1; depth && *++end;)
            depth += (unsigned)((*end == '(') - (*end == ')'));
        g_string_append_c(result, '0');
        text = end + (*end != '\0');
    }
    return g_string_free(result, false);
}

/* Without a Doxyfile, any name that the sources leave undefined may have been in PREDEFINED. */
static unsigned traits_of(const Branches *branches, Verdict verdict)
{
    const GArray *reads = branches->expander->reads;
    unsigned traits = verdict == VERDICT_UNDECIDED ? INCLMAP_UNDECIDED : 0;
    for (unsigned i = 0; i < reads->len; i++) {
        const Symbol *name = g_array_index(reads, Read, i).symbol;
        const Macro *macro = g_array_index(reads, Read, i).macro;
        if (!is_name(name) || g_strv_contains(operators, name->text))
            continue;
        bool known = macro ? !g_hash_table_contains(branches->guessed, macro)
                           : branches->files->doxyfile != NULL;
        traits |= known ? INCLMAP_HELD : INCLMAP_UNDECIDED;
    }
    return traits;
}

static void test(Branches *branches, Branch *branch, const Directive *directive)
{
    DirectiveKind kind = directive->kind;
    g_autofree char *text =
        kind == D_IF || kind == D_ELIF
            ? without_unknown_calls(branches->expander->macros, directive->text)
            : g_strdup_printf("%sdefined(%.*s)", kind == D_IFNDEF ? "!" : "",
                              (int)word_length(directive->text), directive->text);
    Verdict verdict = evaluate(branches->expander, text);
    branch->active = branch->settled = verdict == VERDICT_TRUE;
    branch->traits |= traits_of(branches, verdict);
    add_condition(branches, branch, "", text);
}

bool opens_guard(const Lexed *lexed, unsigned position)
{
    const Directive *test = &lexed->directives[position], *define = test + 1;
    if (position + 1 >= lexed->count || !opens_group(test) || define->kind != D_DEFINE)
        return false;
    const char *name = test->text;
    if (test->kind == D_IF && g_str_has_prefix(name, "!defined"))
        name += strlen("!defined") + strspn(name + strlen("!defined"), " \t(");
    else if (test->kind != D_IFNDEF)
        return false;
    size_t length = word_length(name);
    const char *value = define->text + word_length(define->text);
    value += strspn(value, " \t");
    return length == word_length(define->text) && strncmp(name, define->text, length) == 0 &&
           !name[length + strspn(name + length, " \t)")] && (!*value || g_str_equal(value, "1"));
}

/* Further down, the same two lines give a setting its default. */
static bool is_guard(const Branches *branches, unsigned position)
{
    const Lexed *lexed = &branches->file->lexed;
    return opens_guard(lexed, position) && lexed->directives[position].next > position + 2;
}

static void open_group(Branches *branches, unsigned position)
{
    const Directive *directive = &branches->file->lexed.directives[position];
    Branch outer = *innermost(branches->groups), branch = outer;
    branch.settled = true;
    if (outer.active)
        test(branches, &branch, directive);
    else if (outer.traits & INCLMAP_UNDECIDED)
        add_condition(branches, &branch, "", directive->text);
    branch.never |= directive->kind == D_IF && g_str_equal(directive->text, "0");
    if (branch.active && is_guard(branches, position)) {
        branch.traits = outer.traits;
        branch.condition = outer.condition;
    }
    g_array_append_val(branches->groups, branch);
}

/* Doxygen knows neither #elifdef nor #elifndef. */
static void next_branch(Branches *branches, const Directive *directive)
{
    Branch *branch = innermost(branches->groups);
    if (branches->groups->len == 1 || (directive->kind != D_ELIF && directive->kind != D_ELSE))
        return;
    add_condition(branches, branch, "", "else");
    branch->never = branch[-1].never;
    branch->active = !branch->settled;
    branch->settled = true;
    if (branch->active && directive->kind == D_ELIF)
        test(branches, branch, directive);
}

Branch branches_step(Branches *branches, unsigned position)
{
    const Directive *directive = &branches->file->lexed.directives[position];
    pass_marks(branches, directive->line);
    const Branch *section = innermost(branches->sections);
    if (!section->active)
        return *section;
    if (opens_group(directive))
        open_group(branches, position);
    else if (is_branch(directive))
        next_branch(branches, directive);
    else if (directive->kind == D_ENDIF)
        leave(branches->groups);
    Branch branch = *innermost(branches->groups);
    branch.traits = branch.never ? 0 : branch.traits | section->traits;
    return branch;
}
