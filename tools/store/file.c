#include "file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

void descriptor_close(Descriptor descriptor)
{
    int cause = errno;
    close(descriptor);
    errno = cause;
}

GBytes *file_read(int folder, const char *name)
{
    g_auto(Descriptor) file = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        return NULL;
    errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    size_t size = (size_t)status.st_size;
    g_autofree char *data = S_ISREG(status.st_mode) ? g_try_malloc(size + 1) : NULL;
    if (!data)
        return NULL;
    for (size_t done = 0; done < size;) {
        ssize_t count = read(file, data + done, size - done);
        if (count <= 0)
            return NULL;
        done += (size_t)count;
    }
    data[size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

char *file_identity(const struct stat *status)
{
    return g_strdup_printf("%ju %ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
}

DIR *file_list(int folder, const char *name)
{
    int descriptor = openat(folder, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return descriptor < 0 ? NULL : fdopendir(descriptor);
}

static void hold_signals(bool hold)
{
    static unsigned holders;
    static sigset_t before;
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    if (hold && holders++ == 0)
        sigprocmask(SIG_BLOCK, &held, &before);
    if (!hold && --holders == 0)
        sigprocmask(SIG_SETMASK, &before, NULL);
}

/* Open and lock the draft's file. Whoever had it locked may have renamed it; then start again. */
static int open_locked(const Draft *draft)
{
    for (;;) {
        int file = openat(draft->folder, draft->name,
                          O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666);
        struct stat opened, named;
        if (file < 0)
            return -1;
        bool ok = flock(file, LOCK_EX) == 0 && fstat(file, &opened) == 0;
        bool same = ok && fstatat(draft->folder, draft->name, &named, AT_SYMLINK_NOFOLLOW) == 0 &&
                    named.st_ino == opened.st_ino;
        if (same && opened.st_size == 0)
            return file;
        if (same)
            ok = unlinkat(draft->folder, draft->name, 0) == 0;
        descriptor_close(file);
        if (!ok)
            return -1;
    }
}

static bool write_all(int file, GBytes *bytes)
{
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, data + done, size - done);
        if (count < 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

bool draft_write(Draft *draft, int folder, const char *target, GBytes *const *pieces, size_t count)
{
    draft->folder = folder;
    g_snprintf(draft->name, sizeof draft->name, ".inclmap-%s.tmp",
               digest_strings(target, NULL).hex);
    hold_signals(true);
    draft->descriptor = open_locked(draft);
    if (draft->descriptor < 0) {
        hold_signals(false);
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = write_all(draft->descriptor, pieces[i]);
    /* NFS reports a full disk on close. Closing a copy finds out and keeps the lock. */
    ok = ok && close(dup(draft->descriptor)) == 0;
    if (!ok)
        draft_abandon(draft);
    return ok;
}

static void draft_end(Draft *draft)
{
    descriptor_close(draft->descriptor);
    hold_signals(false);
}

void draft_abandon(Draft *draft)
{
    int cause = errno;
    unlinkat(draft->folder, draft->name, 0);
    draft_end(draft);
    errno = cause;
}

bool draft_commit(Draft *draft, int folder, const char *name)
{
    struct stat old;
    if (fstatat(folder, name, &old, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(old.st_mode))
        fchmod(draft->descriptor, old.st_mode & 0777);
    bool ok = renameat(draft->folder, draft->name, folder, name) == 0;
    (ok ? draft_end : draft_abandon)(draft);
    return ok;
}

bool is_draft_name(const char *name)
{
    return strlen(name) == sizeof((Draft){0}).name - 1 && g_str_has_prefix(name, ".inclmap-") &&
           g_str_has_suffix(name, ".tmp");
}

bool file_replace(int folder, const char *name, GBytes *const *pieces, size_t count)
{
    Draft draft;
    return draft_write(&draft, folder, name, pieces, count) && draft_commit(&draft, folder, name);
}
