/* The options that draw graphs as the site's Doxygen did. */
#ifndef INCLMAP_UPDATE_LOOK_H
#define INCLMAP_UPDATE_LOOK_H

#include "site-index.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_options, inclmap_options_free)

typedef struct {
    inclmap_options *options;
    Pageless pageless;
    inclmap_index *shown; /* of the includes that the site shows */
    bool unmatched;       /* no settings that we tried give any of the site's graphs */
} Look;

/*
 * Take it from the Doxyfile or, without one, work it out. Where the site's graphs prove that we
 * misjudged a condition, that corrects what the @sources are shown to include.
 */
bool look_find(Look *look, const Sources *sources, char **error);
void look_clear(Look *look);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Look, look_clear)

/* The same options, and on top of them those of the command line. */
inclmap_options *look_with_user_options(const Look *look, const Sources *sources, char **error);

/* Note it in @journal, for when no graph of the site shows it any more. */
void look_journal(const Look *look, Journal *journal);

#endif
