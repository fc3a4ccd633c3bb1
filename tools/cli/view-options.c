/* The options that shape a graph. The library interprets them. */
#include "project.h"

const CliOption view_options[] = {
    {"max-nodes", 0, "N", "show at most N nodes (500)", true},
    {"max-depth", 0, "N", "show files at most N includes away (0: any)", true},
    {"labels", 0, "KIND", "spelled (as in the #include) or path", true},
    {"view", 0, "VIEW", "full, or overview: all of the next six", true},
    {"implied-edges", 0, "HOW", "keep, or drop those that longer paths imply", true},
    {"system-headers", 0, "HOW", "show, gather into one node, or hide", true},
    {"fold", 0, "N", "count N or more files of a folder in one node (0: never)", true},
    {"fit", 0, "N", "show N nodes and count the rest as \"+N more\" (0: no limit)", true},
    {"orientation", 0, "WAY", "down, sideways, or auto: sideways if wide", true},
    {"cycles", 0, "HOW", "plain or mark", true},
    {"width", 0, "PX", "make overviews fit this many pixels across", true},
    {"map-style", 0, "STYLE", "doxygen, or html: valid, with real links and alt text", true},
    {"url-template", 0, "URL", "link files to URL, with {path}, {name} and {page} filled in", true},
    {0},
};
