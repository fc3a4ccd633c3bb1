/* Whole files, relative to an open folder. Failures leave their cause in errno. */
#ifndef INCLMAP_FILE_H
#define INCLMAP_FILE_H

#include <dirent.h>
#include <sys/stat.h>

#include "digest.h"
#include "tool.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DIR, closedir)

/* A descriptor for g_auto(); closing it keeps errno. */
typedef int Descriptor;
void descriptor_close(Descriptor descriptor);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(Descriptor, descriptor_close, -1)

/* The contents of a regular file that is not a symlink, and a NUL after them; or NULL. */
GBytes *file_read(int folder, const char *name);

/* Text that is the same for two names of one file. */
char *file_identity(const struct stat *status);

/* The entries of the folder @name, or NULL. */
DIR *file_list(int folder, const char *name);

/*
 * A file written under a temporary name. While there is one, Ctrl-C and SIGTERM wait. The name
 * follows from the target's, so what a SIGKILL leaves is reused by the next attempt.
 */
typedef struct {
    int folder, descriptor;
    char name[sizeof ".inclmap-.tmp" + DIGEST_LENGTH];
} Draft;

/* Write @count GBytes to a draft in @folder, meant to become @target. */
bool draft_write(Draft *draft, int folder, const char *target, GBytes *const *pieces, size_t count);

/* Rename the draft to @name, which keeps its permissions. Either call ends the draft. */
bool draft_commit(Draft *draft, int folder, const char *name);
void draft_abandon(Draft *draft);

bool is_draft_name(const char *name);

/* Replace @name atomically. */
bool file_replace(int folder, const char *name, GBytes *const *pieces, size_t count);

#endif
