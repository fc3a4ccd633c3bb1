#include "call.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "batch/dot-file.h"
#include "plugin/png-header.h"
#include "store/file.h"

/* Whether renaming a file onto @path would do what writing to it does. */
static bool is_replaceable(const char *path)
{
    struct stat status;
    return lstat(path, &status) != 0 || S_ISREG(status.st_mode);
}

/* Whether the map @path is for a PNG past cairo's limit: -Tpng:gd, which does not shrink. */
static bool is_for_unshrunk_picture(const char *path)
{
    if (!g_str_has_suffix(path, ".map"))
        return false;
    g_autofree char *picture = g_strdup_printf("%.*s.png", (int)strlen(path) - 4, path);
    g_auto(Descriptor) file = open(picture, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    char header[PNG_HEADER_BYTES];
    PngSize size;
    return file >= 0 && read(file, header, sizeof header) == sizeof header &&
           png_read_header(header, sizeof header, &size) &&
           MAX(size.width, size.height) > G_MAXINT16;
}

static bool is_handled(const Call *call, unsigned outputs, bool automatic)
{
    static const char *const formats[] = {"png", "cmapx", "svg", "pdf", NULL};
    if (!call->count || !call->inputs->len ||
        (automatic ? outputs != 0 : outputs != call->count || call->inputs->len != 1))
        return false;
    for (unsigned i = 0; i < call->count; i++)
        if (!g_strv_contains(formats, call->formats[i]) ||
            (!automatic && !is_replaceable(call->outputs[i])))
            return false;
    /* A pipe can be read only once. */
    for (unsigned i = 0; i < call->inputs->len; i++)
        if (!g_file_test(call->inputs->pdata[i], G_FILE_TEST_IS_REGULAR) &&
            g_file_test(call->inputs->pdata[i], G_FILE_TEST_EXISTS))
            return false;
    return automatic || call->count > 1 || !is_for_unshrunk_picture(call->outputs[0]);
}

/* dot pairs the nth -o with the nth -T. */
bool call_parse(Call *call, char **argv)
{
    *call = (Call){.inputs = g_ptr_array_new()};
    unsigned outputs = 0;
    bool automatic = false;
    for (char **at = argv + 1; *at; at++) {
        const char *word = *at;
        bool is_format = g_str_has_prefix(word, "-T");
        unsigned *count = is_format ? &call->count : &outputs;
        if (word[0] != '-')
            g_ptr_array_add(call->inputs, *at);
        else if (g_str_equal(word, "-O"))
            automatic = true;
        else if ((is_format || word[1] == 'o') && *count < MAX_TARGETS && (word[2] || at[1]))
            (is_format ? call->formats : call->outputs)[(*count)++] = word[2] ? word + 2 : *++at;
        else
            return false;
    }
    return is_handled(call, outputs, automatic);
}

static char *identity_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? file_identity(&status) : NULL;
}

const char *call_overwritten_input(const Call *call)
{
    for (unsigned i = 0; i < MAX_TARGETS && call->outputs[i]; i++) {
        g_autofree char *output = identity_of(call->outputs[i]);
        for (unsigned j = 0; output && j < call->inputs->len; j++) {
            g_autofree char *input = identity_of(call->inputs->pdata[j]);
            if (g_strcmp0(input, output) == 0)
                return call->inputs->pdata[j];
        }
    }
    return NULL;
}

GPtrArray *call_arguments(const Call *call, const char *program, void *const *inputs,
                          unsigned count)
{
    GPtrArray *arguments = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(arguments, g_strdup(program));
    for (unsigned i = 0; i < call->count; i++) {
        g_ptr_array_add(arguments, g_strconcat("-T", call->formats[i], NULL));
        if (call->outputs[i])
            g_ptr_array_add(arguments, g_strconcat("-o", call->outputs[i], NULL));
    }
    if (!call->outputs[0])
        g_ptr_array_add(arguments, g_strdup("-O"));
    for (unsigned i = 0; i < count; i++)
        g_ptr_array_add(arguments, g_strdup(inputs[i]));
    g_ptr_array_add(arguments, NULL);
    return arguments;
}

static const char *library_format(const char *format, bool include_graph)
{
    if (include_graph && g_str_equal(format, "cmapx"))
        return "map";
    if (include_graph && g_str_equal(format, "png") && !switched_on("INCLMAP_LOSSLESS"))
        return "png-palette";
    return format;
}

void call_formats(const Call *call, const char *input, const char *dot, const char **formats)
{
    bool include_graph = dot_file_is_include_graph(input, dot);
    unsigned count = 0;
    for (; count < call->count; count++)
        formats[count] = library_format(call->formats[count], include_graph);
    /* A lone picture's map is asked for next. In the cache, it spares that call a layout. */
    if (count == 1 && call->outputs[0] &&
        (g_str_equal(call->formats[0], "png") || g_str_equal(call->formats[0], "svg")))
        formats[count++] = library_format("cmapx", include_graph);
    formats[count] = NULL;
}

bool call_write(const Call *call, const char *input, const GPtrArray *results, char **error)
{
    for (unsigned i = 0; i < call->count; i++) {
        g_autofree char *path = call->outputs[i] ? g_strdup(call->outputs[i])
                                                 : g_strconcat(input, ".", call->formats[i], NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        g_autofree char *name = g_path_get_basename(path);
        g_auto(Descriptor) folder = open(parent, O_PATH | O_DIRECTORY | O_CLOEXEC);
        GBytes *bytes = results->pdata[i];
        if (folder < 0 || !file_replace(folder, name, &bytes, 1))
            return fail(error, "%s: %s", path, g_strerror(errno));
    }
    return true;
}
