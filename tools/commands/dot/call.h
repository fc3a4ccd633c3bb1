/* A call of dot, as far as the stand-in handles it. */
#ifndef INCLMAP_CALL_H
#define INCLMAP_CALL_H

#include "tool.h"

enum { MAX_TARGETS = 4 };

typedef struct {
    const char *formats[MAX_TARGETS]; /* as given to -T */
    const char *outputs[MAX_TARGETS]; /* as given to -o; none under -O */
    unsigned count;
    GPtrArray *inputs;
} Call;

/* Parse @argv; false if it is a call for the real dot. The caller frees call->inputs either way. */
bool call_parse(Call *call, char **argv);

/* An input that is also one of its outputs, or NULL. */
const char *call_overwritten_input(const Call *call);

/* The NULL-terminated arguments, after @program, of the same call for @count of its inputs. */
GPtrArray *call_arguments(const Call *call, const char *program, void *const *inputs,
                          unsigned count);

/* The library's formats for the call on @input, which holds @dot; NULL-terminated. */
void call_formats(const Call *call, const char *input, const char *dot, const char **formats);

/* Write the first call->count GBytes of @results where dot would. */
bool call_write(const Call *call, const char *input, const GPtrArray *results, char **error);

/* The program that the stand-in stands in for, or NULL with an error. */
char *find_real_dot(char **error);

#endif
