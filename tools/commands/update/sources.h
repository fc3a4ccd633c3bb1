/*
 * The site's source files, each with the includes that the site shows and those that it should.
 *
 * The site is the base: Doxygen knew things that we cannot work out again. We read each file as it
 * is now and, from its listing, as it was; only what differs between those two readings is carried
 * over into what the site shows.
 */
#ifndef INCLMAP_UPDATE_SOURCES_H
#define INCLMAP_UPDATE_SOURCES_H

#include "ages.h"
#include "cli/project.h"
#include "journal.h"
#include "listing.h"

typedef struct Source Source;

/* One include. */
typedef struct {
    const char *spelling;  /* as in ListRow */
    Source *target;        /* or NULL */
    const char *markup;    /* its row in the page's list, or NULL */
    const char *condition; /* or NULL */
    bool import;
    bool skipped;   /* Doxygen passes over it */
    bool by_macros; /* they decide that */
    bool guessed;   /* only Doxygen can tell that */
    bool doubted;   /* and so it was left as the site has it */
} Line;

typedef enum {
    SOURCE_GIVEN,   /* it is among the inputs */
    SOURCE_OMITTED, /* it is not, and stays as the site has it */
    SOURCE_DELETED,
    SOURCE_EXTERNAL /* a file of another project, known from a tag file */
} Presence;

struct Source {
    const char *key;   /* its path in the indexes that graphs are made from */
    const char *disk;  /* its absolute path, which is made up if it cannot be found */
    const char *input; /* its path in the inputs' index, or NULL */
    SiteEntry *entry;  /* NULL if it has neither page nor listing */
    Presence presence;
    const char *label, *page, *url; /* where there is no entry; each may be NULL */
    bool hidden;                    /* it has no entry, and graphs leave it out */
    bool may_be_excluded;           /* it has none, and no Doxyfile says whether Doxygen reads it */
    bool is_new;                    /* Doxygen would give it a page or a listing now */

    Age age;
    Likeness likeness;
    char *listed;               /* the text of its listing, where that is not the file's */
    const char *digest;         /* of that text, or NULL */
    bool recorded, was_deleted; /* by an earlier update */

    /* Each a GArray of Line, or NULL if it is not known. */
    GArray *read;   /* what it holds now */
    GArray *base;   /* what it held when the site was last brought up to date */
    GArray *shown;  /* what the site shows */
    GArray *wanted; /* what the site should show */

    bool blind;        /* shown is only a guess, so the graphs themselves must be asked */
    const char *doubt; /* why only Doxygen can tell what it includes now, or NULL */
};

typedef struct {
    const Survey *survey;
    const Project *inputs;
    const ProjectSettings *settings;
    char *const *operands;
    const inclmap_doxyfile *doxyfile; /* or NULL */
    bool from_xml;
    bool as_given; /* the inputs' includes are taken as they are, as with a list or a database */
    Journal *journal;

    SiteTime time;
    const Source *belied; /* one that is older than the site, yet not as that shows it; or NULL */
    bool has_lists;       /* pages list their includes, if they have any */
    GStringChunk *strings;
    GPtrArray *all; /* Source; those with entries first, in their order */
    GHashTable *by_key, *by_disk, *by_input, *by_entry; /* to Source */
} Sources;

/* Fill @sources, whose fields up to the journal are set, with all but what they want. */
bool sources_gather(Sources *sources, char **error);

/* merge.c: set that too. */
void sources_merge(Sources *sources);

void sources_clear(Sources *sources);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sources, sources_clear)

/* Add one, under @key or, if that is taken, a path like it. */
Source *sources_add(Sources *sources, const char *key, const char *disk);

/* The other project's page with the link @page, such as `qt.tag$qstring.html`, added if new. */
Source *sources_external(Sources *sources, const char *page, const char *url);

/* A copy of @text, or NULL, that lives as long as @sources. */
const char *sources_keep(const Sources *sources, const char *text);

/* What messages call it. */
const char *source_name(const Source *source);

/* Whether its page would list its includes. */
bool source_is_listed(const Sources *sources, const Source *source);

/* ---- Lines ---- */

GArray *lines_new(void);

static inline Line *line_at(const GArray *lines, unsigned position)
{
    return &g_array_index(lines, Line, position);
}

/* From each spelling to its Line, one that is not skipped if there is one. @lines may be NULL. */
GHashTable *lines_by_spelling(const GArray *lines);

/* Skip each line that leads where an earlier one does, as Doxygen lists a file once. */
void lines_skip_repeats(GArray *lines);

/* A copy without the skipped ones. */
GArray *lines_taken(const GArray *lines);

/* Its spelling without <> or "". The caller frees it. */
char *line_name(const Line *line);

/* ---- The steps of sources_gather(), in its order ---- */

/* locate.c: add a source for each entry and each other input, and find out which are deleted. */
bool locate_sources(Sources *sources, char **error);

/* evidence.c: set age and likeness. */
void gather_evidence(Sources *sources);

/* readings.c: set read, base and shown. */
bool read_sources(Sources *sources, char **error);

/* evidence.c: fail if the inputs are evidently those of another project. */
bool check_kinship(const Sources *sources, char **error);

/* ---- recall.c: the journal's part in this ---- */

/* Take base and shown from the journal, if it still describes @source. */
void recall_source(const Sources *sources, Source *source);

/* Note in the journal that the site shows what @source wants. */
void journal_source(const Sources *sources, const Source *source);

#endif
