/* inclmap cache */
#include <stdio.h>
#include <stdlib.h>

#include "commands.h"
#include "store/cache.h"

static const CliOption *const no_options[] = {NULL};

static int run_cache(const Cli *cli)
{
    const char *action = cli->operands[0] && !cli->operands[1] ? cli->operands[0] : "";
    bool clear = g_str_equal(action, "clear");
    if (!clear && !g_str_equal(action, "stats"))
        cli_misuse(cli, "cache takes stats or clear");
    g_unsetenv("INCLMAP_NO_CACHE");
    g_autofree char *folder = cache_folder();
    g_autoptr(Cache) cache = cache_open(CACHE_READ);
    CacheUse use = clear ? cache_clear(cache) : cache_use(cache);
    if (clear && use.entries)
        return report_failure(g_strdup_printf("%s: cannot delete its entries", folder));
    g_autofree char *size = g_format_size_full(use.bytes, G_FORMAT_SIZE_IEC_UNITS);
    g_autofree char *limit = g_format_size_full(cache_limit(), G_FORMAT_SIZE_IEC_UNITS);
    printf("folder:  %s\nentries: %" G_GUINT64_FORMAT "\nsize:    %s\nlimit:   %s\n", folder,
           use.entries, size, limit);
    return EXIT_SUCCESS;
}

const Command cache_command = {"cache", "stats|clear", "Show or empty the shared cache", no_options,
                               .run = run_cache};
