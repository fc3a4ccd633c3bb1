/* What the name of a compiler tells about it. The program itself is never run. */
#ifndef INCLMAP_COMPILE_DRIVER_H
#define INCLMAP_COMPILE_DRIVER_H

#include <stdbool.h>

#include <glib.h>

typedef enum {
    FAMILY_CC, /* whatever `cc` is */
    FAMILY_GCC,
    FAMILY_CLANG,
    FAMILY_CLANG_CL,
    FAMILY_CL,
    FAMILY_NVCC,
    FAMILY_UNKNOWN
} Family;

typedef struct {
    Family family;
    bool cxx;         /* it takes a `.c` file for C++ */
    bool windows;     /* it is a Windows program */
    bool guessed;     /* the target is not in its name, but follows from where it ran */
    char name[64];    /* in lower case, without folder and `.exe` */
    char target[64];  /* a triple; empty for the machine that it ran on, if that is like ours */
    char version[16]; /* as in gcc-12, or as 19.29 for cl; may be empty */
} Driver;

/* The compiler at @path, which ran in @folder. */
Driver driver_named(const char *path, const char *folder);

/* The same for the command @words, past launchers such as ccache. */
Driver driver_of(const GPtrArray *words, const char *folder);

#endif
