#include "ages.h"

#include <sys/stat.h>

static gint64 nanoseconds(struct timespec time)
{
    return (gint64)time.tv_sec * G_GINT64_CONSTANT(1000000000) + time.tv_nsec;
}

/* 0 if there is no such file. */
static gint64 written(const Survey *survey, const char *name, const char *ending)
{
    g_autofree char *path = g_strconcat(survey->path, "/", name, ending, NULL);
    struct stat status;
    return stat(path, &status) == 0 ? nanoseconds(status.st_mtim) : 0;
}

/*
 * Doxygen writes its logo and styles, then the pages, then the list of files. Then it draws the
 * maps that it does not have yet, and puts them into the pages. A copy seldom keeps that order.
 */
static bool is_in_order(const Survey *survey, const SiteEntry *entry, gint64 first, gint64 list)
{
    gint64 page = written(survey, entry->page, survey->extension);
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        gint64 map = entry->graphs[way] ? written(survey, entry->graphs[way], ".map") : 0;
        if (map >= first && (map < list || page < map || page == first))
            return false;
    }
    return !entry->has_page || page >= first;
}

SiteTime site_time(const Survey *survey)
{
    gint64 first = written(survey, "doxygen", ".svg");
    first = first ? first : written(survey, "doxygen", ".css");
    gint64 list = written(survey, "files", survey->extension);
    SiteTime time = {first ? MIN(first, list) : list, first && first <= list, first < list};
    for (unsigned i = 0; time.genuine && i < survey->entries->len; i++)
        time.genuine = is_in_order(survey, survey->entries->pdata[i], first, list);
    return time;
}

bool is_untouched(const Survey *survey, const SiteEntry *entry, inclmap_direction way)
{
    const char *graph = entry->graphs[way];
    g_autofree char *ending = g_strconcat(".", survey->format, NULL);
    gint64 picture = written(survey, graph, ending), map = written(survey, graph, ".map");
    gint64 last = MAX(picture, map);
    return picture && map &&
           (last < written(survey, entry->page, survey->extension) ||
            last < written(survey, graph, ".md5"));
}

/* mv, tar and cp -p bring old times of writing along, but cannot set the time of the change. */
Age age_of(const char *path, SiteTime site)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return AGE_UNKNOWN;
    if (nanoseconds(status.st_mtim) > site.built)
        return AGE_NEWER;
    bool is_before = nanoseconds(status.st_ctim) < site.built + site.took_time;
    return site.genuine && is_before ? AGE_OLDER : AGE_UNKNOWN;
}
