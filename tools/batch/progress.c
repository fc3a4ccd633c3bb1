#include "progress.h"

#include <stdio.h>
#include <unistd.h>

#define ERASE "\r\033[K"

static bool can_show(bool wanted)
{
    return wanted && isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

/* Whether it is time to draw the line again. */
static bool is_due(Progress *progress, gint64 now)
{
    if (!progress->shown || now - progress->drawn_at < G_USEC_PER_SEC / 10)
        return false;
    progress->drawn_at = now;
    return true;
}

Progress progress_start(unsigned total, double cost, bool wanted)
{
    gint64 now = g_get_monotonic_time();
    bool shown = can_show(wanted);
    if (shown)
        fprintf(stderr, ERASE "[0/%u]", total);
    return (Progress){.shown = shown, .total = total, .cost_left = cost, .started = now};
}

void progress_step(Progress *progress, double cost, bool drawn)
{
    progress->done++;
    progress->cost_left -= cost;
    progress->cost_drawn += drawn ? cost : 0;
    gint64 now = g_get_monotonic_time();
    if (!is_due(progress, now))
        return;
    fprintf(stderr, ERASE "[%u/%u]", progress->done, progress->total);
    if (progress->cost_drawn <= 0)
        return;
    double elapsed = (double)(now - progress->started) / G_USEC_PER_SEC;
    unsigned left = (unsigned)(elapsed * MAX(progress->cost_left, 0) / progress->cost_drawn) + 1;
    fprintf(stderr, " about %u:%02u left", left / 60, left % 60);
}

Progress progress_of_scan(bool wanted)
{
    return (Progress){.shown = can_show(wanted)};
}

void progress_count(Progress *progress, const char *things, size_t done, size_t total)
{
    if (progress->shown && is_due(progress, g_get_monotonic_time()))
        fprintf(stderr, ERASE "scanning %s [%zu/%zu]", things, done, total);
}

void progress_erase(Progress *progress)
{
    if (progress->shown)
        fputs(ERASE, stderr);
    progress->drawn_at = 0;
}
