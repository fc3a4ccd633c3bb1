/* compile_commands.json */
#ifndef INCLMAP_COMPILE_DATABASE_H
#define INCLMAP_COMPILE_DATABASE_H

#include "input/scan/scan.h"

enum { MAX_DATABASE_MIB = 2048 };

/* Add its entries to Scan.units. */
void read_database(Scan *scan, const char *path);

#endif
