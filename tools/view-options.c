/* The options that shape a graph. The library interprets them. */
#include "project.h"

const CliOption view_options[] = {
    {"max-nodes", 0, "N", "show at most N nodes (500)", true},
    {"max-depth", 0, "N", "show files at most N includes away (0: any)", true},
    {"labels", 0, "KIND", "spelled (as in the #include) or path", true},
    {0},
};
