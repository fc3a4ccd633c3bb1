#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "folder-private.h"

static bool failed(const Folder *folder, const char *path, char **error)
{
    const char *cause = errno == EXDEV     ? "refusing a name that could leave the folder"
                        : errno == ENOTDIR ? "a file or symlink is where a folder should be"
                                           : g_strerror(errno);
    g_autofree char *full = g_build_filename(folder->path, path, NULL);
    return fail(error, "%s: %s", full, cause);
}

/* Only with the folder to ourselves is a draft sure to be a dead run's. */
static void remove_drafts(const Folder *folder)
{
    g_autoptr(DIR) listing = file_list(folder->root, ".");
    for (const struct dirent *item; listing && (item = readdir(listing));)
        if (is_draft_name(item->d_name))
            unlinkat(folder->root, item->d_name, 0);
}

static bool lock(const Folder *folder)
{
    bool check = folder->flags & FOLDER_CHECK, shared = folder->flags & FOLDER_SHARED;
    if (shared && !check && flock(folder->root, LOCK_EX | LOCK_NB) == 0)
        remove_drafts(folder);
    int kind = check || shared ? LOCK_SH : LOCK_EX;
    if (flock(folder->root, kind | LOCK_NB) != 0) {
        /* NFS cannot lock a folder. Each write is atomic without the lock. */
        if (errno != EWOULDBLOCK)
            return true;
        if (!shared)
            report("%s: waiting for another run in this folder", folder->path);
        if (flock(folder->root, kind) != 0)
            return false;
    }
    if (kind == LOCK_EX)
        remove_drafts(folder);
    return true;
}

Folder *folder_open(const char *path, const char *owner, FolderFlags flags, char **error)
{
    g_autoptr(Folder) folder = g_new(Folder, 1);
    *folder = (Folder){g_strdup(path), owner, flags, -1, 0};
    if ((flags & (FOLDER_CHECK | FOLDER_FOREIGN)) || g_mkdir_with_parents(path, 0777) == 0)
        folder->root = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool ok = folder->root >= 0
                  ? lock(folder)
                  : errno == ENOENT && (flags & FOLDER_CHECK) && !(flags & FOLDER_FOREIGN);
    if (ok)
        return g_steal_pointer(&folder);
    failed(folder, NULL, error);
    return NULL;
}

void folder_close(Folder *folder)
{
    if (folder->root >= 0)
        close(folder->root);
    g_free(folder->path);
    g_free(folder);
}

bool folder_is_foreign(const Folder *folder)
{
    return folder->flags & FOLDER_FOREIGN;
}

/*
 * Open the folder that holds @path, following no symlink and no `..`, and point *@name at the last
 * part. Returns -1 with errno set if that fails.
 */
static Descriptor folder_parent(const Folder *folder, const char *path, bool create,
                                const char **name)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", 0);
    errno = EXDEV;
    if (!*path || g_strv_contains((const char *const *)parts, "..") ||
        g_strv_contains((const char *const *)parts, ""))
        return -1;
    const char *slash = strrchr(path, '/');
    *name = slash ? slash + 1 : path;
    errno = ENOENT;
    int parent = folder->root < 0 ? -1 : fcntl(folder->root, F_DUPFD_CLOEXEC, 0);
    for (char **part = parts; parent >= 0 && part[1]; part++) {
        const int mode = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
        int child = openat(parent, *part, mode);
        if (child < 0 && errno == ENOENT && create &&
            (mkdirat(parent, *part, 0777) == 0 || errno == EEXIST))
            child = openat(parent, *part, mode);
        descriptor_close(parent);
        parent = child;
    }
    return parent;
}

GBytes *folder_read(Folder *folder, const char *path)
{
    const char *name;
    g_auto(Descriptor) parent = folder_parent(folder, path, false, &name);
    return parent < 0 ? NULL : file_read(parent, name);
}

static void count_change(Folder *folder, const char *path, const char *verb)
{
    if (g_str_has_prefix(path, RECORDS "/"))
        return;
    folder->changes++;
    g_autofree char *full = g_build_filename(folder->path, path, NULL);
    if (folder->flags & FOLDER_CHECK)
        report("%s: would be %s", full, verb);
}

static bool commit(const Folder *folder, Draft *draft, const char *path)
{
    const char *name;
    g_auto(Descriptor) parent = folder_parent(folder, path, true, &name);
    if (parent >= 0)
        return draft_commit(draft, parent, name);
    draft_abandon(draft);
    return false;
}

bool folder_replace(Folder *folder, const FolderFile *files, unsigned count, char **error)
{
    g_autofree Draft *drafts = g_new(Draft, count);
    unsigned ready = 0;
    bool ok = true;
    while (ok && ready < count && !(folder->flags & FOLDER_CHECK)) {
        const FolderFile *file = &files[ready];
        ok = draft_write(&drafts[ready], folder->root, file->path, &file->bytes, 1) ||
             failed(folder, file->path, error);
        ready += ok;
    }
    for (unsigned i = 0; i < count; i++) {
        if (i < ready && !ok)
            draft_abandon(&drafts[i]);
        else if (i < ready)
            ok = commit(folder, &drafts[i], files[i].path) || failed(folder, files[i].path, error);
        if (ok)
            count_change(folder, files[i].path, "written");
    }
    return ok;
}

bool folder_write(Folder *folder, const char *path, GBytes *bytes, char **error)
{
    g_autoptr(GBytes) old = folder_read(folder, path);
    return (old && g_bytes_equal(old, bytes)) ||
           folder_replace(folder, &(FolderFile){.path = path, .bytes = bytes}, 1, error);
}

bool folder_remove(Folder *folder, const char *path, char **error)
{
    const char *name;
    g_auto(Descriptor) parent = folder_parent(folder, path, false, &name);
    struct stat status;
    if (parent < 0 ||
        (folder->flags & FOLDER_CHECK ? fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW)
                                      : unlinkat(parent, name, 0)) != 0)
        return errno == ENOENT || failed(folder, path, error);
    count_change(folder, path, "removed");
    return true;
}

unsigned folder_changes(const Folder *folder)
{
    return folder->changes;
}
