#include "cuda.h"

#include <string.h>

#include "command.h"
#include "flags.h"
#include "program.h"
#include "words.h"

#define ARCH_LIST "__CUDA_ARCH_LIST__="

/* What nvcc would run for an empty file, one command a line, or NULL. The caller frees it. */
static char *rehearse(Scan *scan)
{
    g_autoptr(GPtrArray) command = named_compiler(scan);
    if (!command || driver_of(command, "").family != FAMILY_NVCC) {
        char *program = g_strcmp0(scan->compiler, "none") == 0 ? NULL : find_program("nvcc");
        if (!program)
            return NULL;
        g_clear_pointer(&command, g_ptr_array_unref);
        command = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(command, program);
    }
    g_autofree char *out = NULL;
    g_autofree char *log = NULL;
    bool ran =
        run_on_text(command, (const char *[]){"-dryrun", "-x", "cu", "-E", NULL}, "", &out, &log);
    return ran ? g_steal_pointer(&log) : NULL;
}

/* The flags that nvcc adds when it preprocesses. */
static const GPtrArray *own_flags(Scan *scan)
{
    if (scan->builds->nvcc_flags)
        return scan->builds->nvcc_flags;
    g_autofree char *log = rehearse(scan);
    g_auto(GStrv) lines = g_strsplit(log ? log : "", "\n", -1);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (char **line = lines; *line && !words->len; line++)
        if (strstr(*line, " -D__NVCC__"))
            g_free(split_words(*line + strspn(*line, "#$ "), false, words));
    if (!words->len && g_strcmp0(scan->compiler, "none") != 0)
        scan_warn(scan,
                  "no nvcc here; assumed the basic macros of CUDA 12, and none of its headers");
    if (!words->len)
        split_words("-D__NVCC__ -D__CUDACC_VER_MAJOR__=12 -D__CUDACC_VER_MINOR__=0 -D" ARCH_LIST
                    "520",
                    false, words);
    return scan->builds->nvcc_flags =
               command_flags(&(Command){.origin = {scan, .folder = "/"}}, words);
}

/* Add those of nvcc's own flags that hold for every pass. Returns the GPU that it has by default.
 */
static const char *add_own_flags(Scan *scan, GPtrArray *flags, bool cuda)
{
    const GPtrArray *own = own_flags(scan);
    const char *gpu = "520";
    for (unsigned i = 0; i < own->len; i++) {
        const char *flag = own->pdata[i], *value = flag + 1;
        if (g_str_has_prefix(value, ARCH_LIST))
            gpu = value + strlen(ARCH_LIST);
        if (*flag == FLAG_ANGLE || *flag == FLAG_SYSTEM)
            flags_add(flags, FLAG_SYSTEM, value);
        else if (*flag == FLAG_FORCED && cuda)
            flags_add(flags, FLAG_IMPLIED, value);
        else if (*flag == FLAG_DEFINE && !g_str_has_prefix(value, "__CUDA_ARCH__") &&
                 !g_str_equal(value, "__CUDACC__"))
            flags_add(flags, FLAG_DEFINE, value);
    }
    return gpu;
}

static void add_device_pass(Scan *scan, GPtrArray *passes, const char *gpu)
{
    GPtrArray *flags = flags_copy(passes->pdata[0]);
    g_autofree char *macro = g_strconcat("__CUDA_ARCH__=", gpu, NULL);
    flags_add(flags, FLAG_DEFINE, macro);
    g_ptr_array_add(passes, (GPtrArray *)flags_keep(scan, flags));
}

GPtrArray *passes_of(Scan *scan, const Driver *driver, const char *file, const GPtrArray *flags)
{
    const char *language = flags_last(flags, FLAG_LANGUAGE);
    bool nvcc = driver->family == FAMILY_NVCC;
    bool cuda = language ? g_str_has_prefix(language, "cu") : g_str_has_suffix(file, ".cu");
    GPtrArray *passes = g_ptr_array_new();
    if (!nvcc && (!cuda || driver->family != FAMILY_CLANG)) {
        g_ptr_array_add(passes, (GPtrArray *)flags);
        return passes;
    }
    GPtrArray *host = flags_copy(flags);
    const char *gpu = nvcc ? add_own_flags(scan, host, cuda) : "520";
    if (!nvcc)
        flags_add(host, FLAG_DEFINE, "__CUDA__");
    if (cuda)
        flags_add(host, FLAG_DEFINE, "__CUDACC__");
    g_ptr_array_add(passes, (GPtrArray *)flags_keep(scan, host));
    for (unsigned i = 0; cuda && i < flags->len; i++)
        if (*(const char *)flags->pdata[i] == FLAG_GPU)
            add_device_pass(scan, passes, (const char *)flags->pdata[i] + 1);
    if (cuda && passes->len == 1)
        add_device_pass(scan, passes, gpu);
    return passes;
}
