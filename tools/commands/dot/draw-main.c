/* inclmap-draw: the half of the stand-in that draws. It takes dot's arguments from inclmap-dot. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>

#include "ahead.h"
#include "batch/dot-file.h"
#include "batch/draw.h"
#include "batch/pool.h"
#include "store/file.h"

typedef struct {
    Call call;
    GPtrArray *ahead;
    Drawer *drawer; /* made in the worker */
    int status;
} StandIn;

/*
 * Where the library refuses a file, dot may still make something of it, and says why in its words.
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

/* The call's results for @input; NULL if Graphviz refuses it or if, @ahead, it cannot be kept. */
static GPtrArray *draw(StandIn *self, const char *input, const char *dot, bool ahead)
{
    if (!self->drawer)
        self->drawer = drawer_new(CACHE_READ_WRITE);
    const Cache *cache = drawer_cache(self->drawer);
    Digest key;
    bool keyed = cache && drawer_key(self->drawer, dot, &key);
    /* Whoever draws a file locks it, so that other calls wait for that layout or pass it by. */
    g_auto(Descriptor) lock = open(input, O_RDONLY | O_CLOEXEC);
    bool locked = keyed && flock(lock, ahead ? LOCK_EX | LOCK_NB : LOCK_EX) == 0;
    if (ahead && !(locked && cache_is_taking(cache)))
        return NULL;

    const char *formats[MAX_TARGETS + 1];
    call_formats(&self->call, input, dot, formats);
    g_autofree char *refusal = NULL;
    g_autoptr(GString) warnings = g_string_new(NULL);
    GPtrArray *results =
        drawer_draw(self->drawer, dot, keyed ? &key : NULL, formats, warnings, &refusal);
    if (results && !ahead)
        fputs(warnings->str, stderr);
    return results;
}

/* The tasks are the call's inputs, then the files ahead. */
static int work(void *context, unsigned task, char **error)
{
    StandIn *self = context;
    const GPtrArray *inputs = self->call.inputs;
    bool ahead = task >= inputs->len;
    const char *input = ahead ? self->ahead->pdata[task - inputs->len] : inputs->pdata[task];
    g_autofree char *dot = dot_file_read(input, error);
    g_autoptr(GPtrArray) results = dot ? draw(self, input, dot, ahead) : NULL;
    if (!dot || ahead)
        return EXIT_FAILURE;
    if (!results)
        return leave_to_dot(&self->call, task, error);
    return call_write(&self->call, input, results, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void done(void *context, unsigned task, int outcome, const char *message)
{
    StandIn *self = context;
    if (outcome == EXIT_SUCCESS || task >= self->call.inputs->len)
        return;
    report("%s: %s", (const char *)self->call.inputs->pdata[task], message);
    self->status = EXIT_FAILURE;
}

int main(int argc G_GNUC_UNUSED, char **argv)
{
    StandIn self = {0};
    bool handled = call_parse(&self.call, argv);
    g_autoptr(GPtrArray) inputs = self.call.inputs;
    if (!handled) {
        report("inclmap-draw is run by inclmap-dot");
        return EXIT_USAGE;
    }
    signal(SIGXFSZ, SIG_IGN);
    g_autoptr(GPtrArray) ahead = self.ahead = graphs_ahead(&self.call);
    /* One worker: Doxygen runs several calls at once. A crash then costs one graph of a batch. */
    pool_run(&(Pool){1, 0, &self, work, done}, inputs->len + ahead->len);
    return self.status;
}
