/* CUDA, which is preprocessed once for the host and once for each kind of GPU. */
#ifndef INCLMAP_COMPILE_CUDA_H
#define INCLMAP_COMPILE_CUDA_H

#include "driver.h"
#include "input/scan/scan.h"

/*
 * The flags of each time that @driver preprocesses @file, given its @flags: for all but CUDA, just
 * one set. The caller frees the array.
 */
GPtrArray *passes_of(Scan *scan, const Driver *driver, const char *file, const GPtrArray *flags);

#endif
