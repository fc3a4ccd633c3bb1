/* compile_commands.json and compile_flags.txt */
#ifndef INCLMAP_COMPILE_DATABASE_H
#define INCLMAP_COMPILE_DATABASE_H

#include "input/scan/scan.h"

enum { MAX_DATABASE_MIB = 2048 };

/* Add its entries to Scan.units. */
void read_database(Scan *scan, const char *path);

/* Keep the flags in the file @path, one a line, for the files below the real @folder. */
void read_flags_file(Scan *scan, const char *path, const char *folder);

#endif
