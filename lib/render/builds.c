#include "builds.h"

#include <link.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Naming them keeps out whatever else the calling program happens to have loaded. */
static const char *const libraries[] = {
    "libgvc.",
    "libcgraph.",
    "libcdt.",
    "libpathplan.",
    "libgvplugin_core.",
    "libgvplugin_dot_layout.",
    "libgvplugin_pango.",
    "libpango-",
    "libpangocairo-",
    "libpangoft2-",
    "libharfbuzz.",
    "libfribidi.",
    "libfontconfig.",
    "libfreetype.",
    "libcairo.",
    "libpixman-",
    "libisal.",
};

char *digest_file(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    g_autoptr(GBytes) bytes = file ? g_mapped_file_get_bytes(file) : g_bytes_new(NULL, 0);
    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
}

static char *digest_build_id(const struct dl_phdr_info *object, const ElfW(Phdr) * segment)
{
    const char *at = (const char *)(object->dlpi_addr + segment->p_vaddr);
    const char *end = at + segment->p_memsz;
    size_t mask = MAX(segment->p_align, 4) - 1;
    while (at + sizeof(ElfW(Nhdr)) <= end) {
        const ElfW(Nhdr) *note = (const void *)at;
        const char *value = at + ((sizeof *note + note->n_namesz + mask) & ~mask);
        if (note->n_type == NT_GNU_BUILD_ID && note->n_namesz == sizeof "GNU")
            return g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)value,
                                               note->n_descsz);
        at = value + ((note->n_descsz + mask) & ~mask);
    }
    return NULL;
}

static bool holds_this_code(const struct dl_phdr_info *object)
{
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD &&
            (uintptr_t)libraries - object->dlpi_addr - segment->p_vaddr < segment->p_memsz)
            return true;
    }
    return false;
}

static bool is_wanted(const struct dl_phdr_info *object)
{
    g_autofree char *name = g_path_get_basename(object->dlpi_name);
    for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++)
        if (g_str_has_prefix(name, libraries[i]))
            return true;
    return holds_this_code(object);
}

static int add_build(struct dl_phdr_info *object, size_t size G_GNUC_UNUSED, void *builds)
{
    if (!is_wanted(object))
        return 0;
    Build build = {.path = *object->dlpi_name ? g_canonicalize_filename(object->dlpi_name, NULL)
                                              : g_strdup("/proc/self/exe")};
    for (size_t i = 0; i < object->dlpi_phnum && !build.digest; i++)
        if (object->dlpi_phdr[i].p_type == PT_NOTE)
            build.digest = digest_build_id(object, &object->dlpi_phdr[i]);
    if (!build.digest)
        build.digest = digest_file(build.path);
    g_array_append_val(builds, build);
    return 0;
}

static int by_digest(const void *a, const void *b)
{
    return strcmp(((const Build *)a)->digest, ((const Build *)b)->digest);
}

const GArray *loaded_builds(void)
{
    static GArray *builds;
    if (!builds) {
        builds = g_array_new(false, false, sizeof(Build));
        dl_iterate_phdr(add_build, builds);
        g_array_sort(builds, by_digest);
    }
    return builds;
}
