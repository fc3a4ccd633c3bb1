/* inclmap-draw: the half of the stand-in that draws. It takes dot's arguments from inclmap-dot. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "batch/draw.h"
#include "batch/pool.h"
#include "call.h"
#include "dot-file.h"

typedef struct {
    Call call;
    Drawer *drawer; /* made in the worker */
    int status;
} StandIn;

/* Where the library refuses a file, dot may still make something of it, and says why in its words.
 */
static int leave_to_dot(const Call *call, unsigned task, char **error)
{
    g_autofree char *dot = find_real_dot(error);
    if (!dot)
        return EXIT_FAILURE;
    g_autoptr(GPtrArray) arguments = call_arguments(call, dot, &call->inputs->pdata[task], 1);
    g_autoptr(GError) problem = NULL;
    int status;
    if (g_spawn_sync(NULL, (char **)arguments->pdata, NULL, 0, NULL, NULL, NULL, NULL, &status,
                     &problem) &&
        g_spawn_check_wait_status(status, &problem))
        return EXIT_SUCCESS;
    *error = g_strdup_printf("%s: %s", dot, problem->message);
    return EXIT_FAILURE;
}

static int draw(void *context, unsigned task, char **error)
{
    StandIn *self = context;
    const char *input = self->call.inputs->pdata[task];
    g_autofree char *dot = dot_file_read(input, error);
    if (!dot)
        return EXIT_FAILURE;
    if (!self->drawer)
        self->drawer = drawer_new(CACHE_READ_WRITE);
    const char *formats[MAX_TARGETS + 1];
    call_formats(&self->call, input, dot, formats);
    Digest key;
    bool keyed = drawer_has_cache(self->drawer) && drawer_key(self->drawer, dot, &key);
    g_autofree char *refusal = NULL;
    g_autoptr(GString) warnings = g_string_new(NULL);
    g_autoptr(GPtrArray) results =
        drawer_draw(self->drawer, dot, keyed ? &key : NULL, formats, warnings, &refusal);
    if (!results)
        return leave_to_dot(&self->call, task, error);
    fputs(warnings->str, stderr);
    return call_write(&self->call, input, results, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void done(void *context, unsigned task, int outcome, const char *message)
{
    StandIn *self = context;
    if (outcome == EXIT_SUCCESS)
        return;
    report("%s: %s", (const char *)self->call.inputs->pdata[task], message);
    self->status = EXIT_FAILURE;
}

int main(int argc G_GNUC_UNUSED, char **argv)
{
    StandIn self = {0};
    signal(SIGXFSZ, SIG_IGN);
    /* One worker: Doxygen runs several calls at once. A crash then costs one graph of a batch. */
    if (call_parse(&self.call, argv)) {
        pool_run(&(Pool){1, 0, &self, draw, done}, self.call.inputs->len);
    } else {
        report("inclmap-draw is run by inclmap-dot");
        self.status = EXIT_USAGE;
    }
    g_ptr_array_unref(self.call.inputs);
    return self.status;
}
