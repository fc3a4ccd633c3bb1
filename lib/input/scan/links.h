/* What one thread has found with one search path, so that it follows each include by a pointer. */
#ifndef INCLMAP_SCAN_LINKS_H
#define INCLMAP_SCAN_LINKS_H

#include "script.h"
#include "search.h"

typedef struct Instance Instance;

/* Where an include leads. */
typedef struct {
    Instance *to; /* the file to read, or NULL */
    Edge *edge;   /* as SEEN_ACTIVE */
} Lead;

/* A file as a search has found it. */
struct Instance {
    Script *script; /* NULL until it is entered */
    Lead *leads;    /* by Directive.ordinal; for a computed include, the latest */
    Found found;
    unsigned run;  /* the latest Trail.run that entered it */
    unsigned walk; /* the latest in which a walk for plain files met it */
    bool spread;   /* its inactive includes have been taken */
    bool settled;  /* it and all below it have their edges, whatever the macros */
};

typedef struct {
    Scan *scan;
    Scripts *scripts;
    Trail *trail;
    const Search *search;
    GHashTable *instances, *computed;
    GHashTable
        *general[2]; /* the Instance of each operand that is Target.general; by Found.system */
    GHashTable
        *alternatives[2]; /* an Instance's lead to a GArray of others; by whether undecided */
    Arena arena;
} Links;

Links *links_new(Scan *scan, Scripts *scripts, Trail *trail);
void links_free(Links *links);

/* Go on with @search. If it is another, all instances end. */
void links_use(Links *links, const Search *search);

/* NULL if @target has no file. */
Instance *instance_for(Links *links, Target target);

/* Give @instance its script and room for its leads. False if its file cannot be loaded. */
bool instance_load(Links *links, Instance *instance);

/*
 * Where the include at @position in the loaded @from leads, with @operand: its own text, or what
 * that expands to. @operand must outlive the trail.
 */
Lead lead_of(Links *links, Instance *from, unsigned position, const char *operand);

/* Note that this run takes @edge of @from, which it has entered. */
void take_edge(Links *links, const Instance *from, Edge *edge, Seen seen);

#endif
