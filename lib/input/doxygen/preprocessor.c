/*
 * The includes that Doxygen finds. Its preprocessor is no compiler's: it has no built-in macros,
 * starts afresh with each input, and reads a header only when it first meets it.
 */
#include "branches.h"
#include "doxygen/options.h"
#include "index/index.h"

enum { MAX_INCLUDE_DEPTH = 200 };

struct inclmap_preprocessor {
    Files *files;
    Macros *macros;
    Expander *expander;
    GPtrArray *predefined; /* Macro */
    GHashTable *fixed;     /* the set of their names, which no #define changes */
    GHashTable *guessed;   /* see Branches */
    GPtrArray *unsaved;    /* the Macros defined since a header last ended */
    GHashTable *modules;   /* a name to the InputFile that declares it */
    unsigned visit;
};

typedef struct inclmap_preprocessor Preprocessor;

void inclmap_preprocessor_define(inclmap_preprocessor *preprocessor, const char *definition)
{
    g_autoptr(GString) text = g_string_new(definition);
    g_string_replace(text, ":=", "=", 1);
    if (!g_string_replace(text, "=", " ", 1))
        g_string_append(text, " 1");
    Macro *macro = macro_new(preprocessor->macros,
                             g_string_chunk_insert(preprocessor->files->strings, text->str));
    if (g_hash_table_add(preprocessor->fixed, macro->name))
        g_ptr_array_add(preprocessor->predefined, macro);
}

inclmap_preprocessor *inclmap_preprocessor_new(const inclmap_doxyfile *doxyfile, unsigned version)
{
    Preprocessor *preprocessor = g_new(Preprocessor, 1);
    Macros *macros = macros_new();
    *preprocessor = (Preprocessor){files_new(doxyfile, version),
                                   macros,
                                   expander_new(macros),
                                   g_ptr_array_new(),
                                   g_hash_table_new(NULL, NULL),
                                   g_hash_table_new(NULL, NULL),
                                   g_ptr_array_new(),
                                   .modules = g_hash_table_new(g_str_hash, g_str_equal)};
    for (const char *const *word = inclmap_doxyfile_values(doxyfile, "PREDEFINED"); *word; word++)
        inclmap_preprocessor_define(preprocessor, *word);
    return preprocessor;
}

void inclmap_preprocessor_free(inclmap_preprocessor *preprocessor)
{
    if (!preprocessor)
        return;
    g_hash_table_unref(preprocessor->modules);
    g_ptr_array_unref(preprocessor->unsaved);
    g_hash_table_unref(preprocessor->guessed);
    g_hash_table_unref(preprocessor->fixed);
    g_ptr_array_unref(preprocessor->predefined);
    expander_free(preprocessor->expander);
    macros_free(preprocessor->macros);
    files_free(preprocessor->files);
    g_free(preprocessor);
}

void inclmap_preprocessor_search(inclmap_preprocessor *preprocessor, const char *folder)
{
    g_ptr_array_add(preprocessor->files->include_path, g_canonicalize_filename(folder, NULL));
}

void inclmap_preprocessor_add(inclmap_preprocessor *preprocessor, const char *path,
                              const char *text)
{
    files_add(preprocessor->files, path, text);
}

const char *inclmap_preprocessor_find(inclmap_preprocessor *preprocessor, const char *from,
                                      const char *name)
{
    const InputFile *file = g_hash_table_lookup(preprocessor->files->by_path, from);
    const InputFile *found = file ? files_find(preprocessor->files, file, name, true).linked : NULL;
    return found ? found->path : NULL;
}

/* ---- Macros ---- */

/* From 1.9.5, EXPAND_ONLY_PREDEF holds for conditions too, where other macros then count as 0. */
static bool has_value(const Preprocessor *preprocessor, const Symbol *name)
{
    const inclmap_doxyfile *doxyfile = preprocessor->files->doxyfile;
    return preprocessor->files->version < DOXYGEN_VERSION(1, 9, 5) ||
           !inclmap_doxyfile_switch(doxyfile, "EXPAND_ONLY_PREDEF", false) ||
           g_strv_contains(inclmap_doxyfile_values(doxyfile, "EXPAND_AS_DEFINED"), name->text);
}

static void define(Preprocessor *preprocessor, const char *text, Branch branch)
{
    Macro *macro = macro_new(preprocessor->macros, text);
    if (macro->name->macro && g_hash_table_contains(preprocessor->fixed, macro->name))
        return;
    if (!has_value(preprocessor, macro->name))
        macro->text = *macro->text == '(' ? "(...) 0" : " 0";
    if (branch.traits & INCLMAP_UNDECIDED)
        g_hash_table_add(preprocessor->guessed, macro);
    macros_set(preprocessor->macros, macro->name, macro);
    g_ptr_array_add(preprocessor->unsaved, macro);
}

static void save_macros(Preprocessor *preprocessor, InputFile *header)
{
    for (unsigned i = 0; i < preprocessor->unsaved->len; i++) {
        Macro *macro = preprocessor->unsaved->pdata[i];
        if (macro->name->macro == macro)
            g_ptr_array_add(header->macros, macro);
    }
    g_ptr_array_set_size(preprocessor->unsaved, 0);
}

/* Define what @header and its includes once left defined, where nothing is. */
static void recall_macros(Preprocessor *preprocessor, InputFile *header, unsigned depth)
{
    if (header->visit == preprocessor->visit || depth == MAX_INCLUDE_DEPTH)
        return;
    header->visit = preprocessor->visit;
    for (unsigned i = 0; i < header->includes->len; i++)
        recall_macros(preprocessor, header->includes->pdata[i], depth + 1);
    for (unsigned i = 0; i < header->macros->len; i++) {
        Macro *macro = header->macros->pdata[i];
        if (!macro->name->macro)
            macros_set(preprocessor->macros, macro->name, macro);
    }
}

/* ---- Includes ---- */

/* The reading of one file. */
typedef struct {
    Preprocessor *preprocessor;
    InputFile *file;
    unsigned depth;
    GArray *found;   /* Finding; NULL in a header */
    GHashTable *met; /* the set of InputFiles that those lead to */
} Reading;

typedef struct {
    const InputFile *target; /* or NULL */
    Include include;
} Finding;

static void read_file(Reading reading);

static void enter(const Reading *reading, InputFile *header)
{
    Preprocessor *preprocessor = reading->preprocessor;
    g_ptr_array_add(reading->file->includes, header);
    if (header->state == HEADER_READ)
        recall_macros(preprocessor, header, 0);
    if (header->state != HEADER_UNREAD || reading->depth == MAX_INCLUDE_DEPTH)
        return;
    header->state = HEADER_OPEN;
    read_file((Reading){preprocessor, header, .depth = reading->depth + 1});
    header->state = HEADER_READ;
    save_macros(preprocessor, header);
}

/* What @directive names, with its <> or ""; NULL if Doxygen makes nothing of it. */
static const char *header_name(const Preprocessor *preprocessor, const Directive *directive,
                               Branch *branch)
{
    const inclmap_doxyfile *doxyfile = preprocessor->files->doxyfile;
    if (!is_computed(directive))
        return directive->text;
    if (!inclmap_doxyfile_switch(doxyfile, "MACRO_EXPANSION", !doxyfile))
        return NULL;
    branch->traits |= doxyfile ? INCLMAP_HELD : INCLMAP_UNDECIDED;
    expander_start(preprocessor->expander, directive->text);
    const char *name = expander_header_name(preprocessor->expander);
    expander_finish(preprocessor->expander);
    return name;
}

/* Other parts of Doxygen find a module's imports, by rules that we do not follow. */
static bool is_module_import(const Directive *directive)
{
    return directive->kind == D_IMPORT_HEADER || directive->kind == D_IMPORT_MODULE;
}

static void take_include(const Reading *reading, const Directive *directive, Branch branch)
{
    Files *files = reading->preprocessor->files;
    bool import = is_module_import(directive);
    if (directive->kind == D_INCLUDE_NEXT || (!branch.active && !reading->found) ||
        (import && files->version < DOXYGEN_VERSION(1, 9, 8)))
        return;
    g_autofree char *name = g_strdup(header_name(reading->preprocessor, directive, &branch));
    if (!name)
        return;
    Include include = {.condition = branch.condition, .line = directive->line};
    include_set_spelling(&include, name);
    include.spelling = g_string_chunk_insert_const(files->strings, include.spelling);
    include.flags |= branch.traits | (branch.active ? 0 : INCLUDE_UNDRAWN) |
                     (directive->kind == D_INCLUDE ? 0 : INCLUDE_IMPORT) |
                     (import ? INCLUDE_UNDECIDED : 0);
    Found found = {.linked = g_hash_table_lookup(reading->preprocessor->modules, include.spelling)};
    if (directive->kind != D_IMPORT_MODULE)
        found = files_find(files, reading->file, include.spelling, include.flags & INCLUDE_QUOTED);
    if (reading->found && branch.active && found.meant &&
        !g_hash_table_add(reading->met, found.meant))
        include.flags |= INCLUDE_UNDRAWN;
    if (reading->found && *include.spelling && g_utf8_validate(include.spelling, -1, NULL))
        g_array_append_val(reading->found, ((Finding){found.linked, include}));
    if (branch.active && found.read && !import)
        enter(reading, found.read);
}

static void read_file(Reading reading)
{
    Preprocessor *preprocessor = reading.preprocessor;
    files_load(preprocessor->files, reading.file);
    const Lexed *lexed = &reading.file->lexed;
    g_auto(Branches) branches = branches_start(preprocessor->files, preprocessor->expander,
                                               preprocessor->guessed, reading.file);
    for (unsigned i = 0; i < lexed->count; i++) {
        const Directive *directive = &lexed->directives[i];
        Branch branch = branches_step(&branches, i);
        bool is_guard = i == 1 && opens_guard(lexed, 0); /* which Doxygen leaves undefined */
        if (is_include(directive))
            take_include(&reading, directive, branch);
        else if (branch.active && directive->kind == D_DEFINE && !is_guard)
            define(preprocessor, directive->text, branch);
        else if (branch.active && directive->kind == D_UNDEF)
            macros_set(preprocessor->macros, symbol_at(preprocessor->macros, directive->text),
                       NULL);
    }
}

static bool read_input(Preprocessor *preprocessor, InputFile *input, inclmap_index *index,
                       char **error)
{
    macros_reset(preprocessor->macros);
    g_ptr_array_set_size(preprocessor->unsaved, 0);
    preprocessor->visit++;
    for (unsigned i = 0; i < preprocessor->predefined->len; i++) {
        Macro *macro = preprocessor->predefined->pdata[i];
        macros_set(preprocessor->macros, macro->name, macro);
    }
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(Finding));
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    if (inclmap_doxyfile_preprocesses(preprocessor->files->doxyfile, input->path))
        read_file((Reading){preprocessor, input, 0, found, met});
    File *from = index_file(index, input->path, error);
    for (unsigned i = 0; from && i < found->len; i++) {
        Finding *finding = &g_array_index(found, Finding, i);
        if (finding->target &&
            !(finding->include.file = index_file(index, finding->target->path, error)))
            return false;
        /* A name that no index can hold is in no graph. */
        index_include(index, from, finding->include, NULL);
    }
    return from != NULL;
}

static void find_modules(Preprocessor *preprocessor, InputFile *input)
{
    if (!inclmap_doxyfile_preprocesses(preprocessor->files->doxyfile, input->path))
        return;
    files_load(preprocessor->files, input);
    for (unsigned i = 0; i < input->lexed.count; i++)
        if (input->lexed.directives[i].kind == D_MODULE)
            g_hash_table_insert(preprocessor->modules, (char *)input->lexed.directives[i].text,
                                input);
}

bool inclmap_preprocessor_run(inclmap_preprocessor *preprocessor, inclmap_index *index,
                              char **error)
{
    const GPtrArray *inputs = preprocessor->files->inputs;
    for (unsigned i = 0; i < inputs->len; i++)
        find_modules(preprocessor, inputs->pdata[i]);
    for (unsigned i = 0; i < inputs->len; i++)
        if (!read_input(preprocessor, inputs->pdata[i], index, error))
            return false;
    return true;
}
