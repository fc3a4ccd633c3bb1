#include "answers.h"

size_t print_chains(const inclmap_chains *chains)
{
    size_t count = 0;
    for (const char *const *chain; (chain = inclmap_chains_get(chains, count)); count++)
        for (; *chain; chain++)
            printf("%s%s", *chain, chain[1] ? " -> " : "\n");
    return count;
}
