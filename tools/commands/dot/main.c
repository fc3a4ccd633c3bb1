/*
 * inclmap-dot: stands in for dot. This half answers from the cache and links no Graphviz, whose
 * start costs many times a hit. What it misses goes to inclmap-draw.
 */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "batch/dot-file.h"
#include "call.h"
#include "store/entry.h"
#include "store/key.h"

static int become(const char *program, char *const *argv)
{
    execv(program, argv);
    report("%s: %s", program, g_strerror(errno));
    return EXIT_FAILURE;
}

/* The call's results for @input, if the cache has them all. */
static GPtrArray *look_up(const Call *call, const char *input, Cache *cache, Keyring *keyring)
{
    g_autofree char *unread = NULL;
    g_autofree char *dot = cache ? dot_file_read(input, &unread) : NULL;
    Digest key;
    if (!dot || !keyring_key(keyring, dot, &key))
        return NULL;
    const char *formats[MAX_TARGETS + 1];
    call_formats(call, input, dot, formats);
    formats[call->count] = NULL; /* without the map that is only drawn ahead */
    g_autoptr(CacheEntry) entry = entry_load(cache, &key);
    g_autoptr(GString) warnings = g_string_new(NULL);
    GPtrArray *results = entry_results(entry, formats, warnings);
    fputs(warnings->str, stderr);
    return results;
}

static int answer(const Call *call)
{
    g_autoptr(Cache) cache = cache_open(CACHE_READ_WRITE);
    g_autoptr(Keyring) keyring = keyring_new(cache, NULL, NULL);
    g_autoptr(GPtrArray) misses = g_ptr_array_new();
    for (unsigned i = 0; i < call->inputs->len; i++) {
        char *input = call->inputs->pdata[i];
        g_autoptr(GPtrArray) results = look_up(call, input, cache, keyring);
        /* The other half tries a failed write again, and reports it. */
        g_autofree char *unwritten = NULL;
        if (!results || !call_write(call, input, results, &unwritten))
            g_ptr_array_add(misses, input);
    }
    if (!misses->len)
        return EXIT_SUCCESS;
    g_autofree char *program = installed_path(PKGLIBEXECDIR "/inclmap-draw");
    g_autoptr(GPtrArray) arguments = call_arguments(call, program, misses->pdata, misses->len);
    return become(program, (char **)arguments->pdata);
}

int main(int argc G_GNUC_UNUSED, char **argv)
{
    Call call;
    bool handled = call_parse(&call, argv);
    g_autoptr(GPtrArray) inputs G_GNUC_UNUSED = call.inputs;
    const char *overwritten = call_overwritten_input(&call);
    if (overwritten)
        return report_failure(g_strdup_printf("%s: is both input and output", overwritten));
    if (handled) {
        signal(SIGXFSZ, SIG_IGN);
        return answer(&call);
    }
    char *error;
    g_autofree char *dot = find_real_dot(&error);
    if (!dot)
        return report_failure(error);
    argv[0] = "dot"; /* it picks its layout engine by this name */
    return become(dot, argv);
}
