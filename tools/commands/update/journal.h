/*
 * What earlier updates did that the pages do not show. Doxygen leaves this file alone, so whoever
 * uses a part of it first checks that the part still describes the site.
 */
#ifndef INCLMAP_UPDATE_JOURNAL_H
#define INCLMAP_UPDATE_JOURNAL_H

#include "earlier.h"

#define JOURNAL_PATH OWN_FOLDER "/journal"

typedef enum {
    JOURNAL_LOOK,    /* an option, to its value in the site's own graphs */
    JOURNAL_DUE,     /* a graph that is still to be drawn or removed, to the reason */
    JOURNAL_LISTING, /* a page, to a digest of its listing when the next two were written */
    JOURNAL_SHOWN,   /* a page, to the includes that graphs now show for its file */
    JOURNAL_READ,    /* a page, to what the file then held */
    JOURNAL_DELETED, /* a page whose file was gone */
} JournalPart;

typedef GKeyFile Journal;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Journal, g_key_file_unref)

/* It is empty if there is none, or if that is damaged. */
Journal *journal_read(Folder *folder);

/* An empty one leaves no file. */
bool journal_write(Journal *journal, Folder *folder, char **error);

/* NULL if there is no such value. The caller frees it. */
char *journal_get(Journal *journal, JournalPart part, const char *key);

/* A NULL @value removes it. */
void journal_set(Journal *journal, JournalPart part, const char *key, const char *value);

void journal_clear(Journal *journal, JournalPart part);

#endif
