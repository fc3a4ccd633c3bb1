#ifndef INCLMAP_COMMANDS_H
#define INCLMAP_COMMANDS_H

#include "cli/cli.h"

extern const Command build_command, list_command, graph_command, update_command, site_command,
    cycles_command, why_command, deps_command, cost_command, diff_command, env_command,
    cache_command;

#endif
