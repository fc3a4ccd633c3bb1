/* What the files' times and the site's listings and lists say about the inputs. */
#include "sources.h"

static void compare_listing(const Sources *sources, Source *source)
{
    const Survey *survey = sources->survey;
    g_autofree char *ending = g_strconcat("_source", survey->extension, NULL);
    g_autoptr(GBytes) page = survey_read(survey, source->entry->page, ending);
    g_autofree char *listed = listing_text(span_of_bytes(page));
    if (!listed)
        return;
    g_autofree char *digest = g_strdup_printf("%08x", g_str_hash(listed));
    source->digest = sources_keep(sources, digest);
    g_autofree char *text = inclmap_doxygen_source(source->disk);
    source->likeness = text ? listing_compare(listed, text) : LISTING_DIFFERS;
    if (source->likeness != LISTING_SAME)
        source->listed = g_steal_pointer(&listed);
}

/* Other differences may come from the way Doxygen lists a file. */
static bool belies_times(const Sources *sources, const Source *source)
{
    return source->age == AGE_OLDER && source->likeness == LISTING_INCLUDES_DIFFER &&
           !inclmap_doxyfile_filters(sources->doxyfile, source->disk);
}

void gather_evidence(Sources *sources)
{
    for (unsigned i = 0; i < sources->all->len; i++) {
        Source *source = sources->all->pdata[i];
        source->age = age_of(source->disk, sources->time);
        if (source->entry && source->entry->has_listing)
            compare_listing(sources, source);
        sources->time.genuine &= !belies_times(sources, source);
    }
    for (unsigned i = 0; i < sources->all->len; i++) {
        Source *source = sources->all->pdata[i];
        if (source->age == AGE_OLDER && !sources->time.genuine)
            source->age = AGE_UNKNOWN;
        if (source->age == AGE_OLDER && source->listed) {
            source->likeness = LISTING_SAME;
            g_clear_pointer(&source->listed, g_free);
        }
    }
}

/* Whether it is plainly the file that the site was made from, edited or not. */
static bool resembles_site(const Source *source)
{
    if (source->likeness == LISTING_SAME ||
        (source->age == AGE_OLDER && !source->shown->len && source->read && !source->read->len))
        return true;
    g_autoptr(GHashTable) read = lines_by_spelling(source->read);
    unsigned common = 0;
    for (unsigned i = 0; i < source->shown->len; i++)
        common += g_hash_table_lookup(read, line_at(source->shown, i)->spelling) != NULL;
    return common && 2 * common >= source->shown->len;
}

bool check_kinship(const Sources *sources, char **error)
{
    unsigned total = sources->survey->entries->len, given = 0, found = 0, kin = 0;
    for (unsigned i = 0; i < total; i++) {
        const Source *source = sources->all->pdata[i];
        given += source->presence == SOURCE_GIVEN;
        kin += source->presence == SOURCE_GIVEN && resembles_site(source);
        found += source->presence == SOURCE_GIVEN || g_file_test(source->disk, G_FILE_TEST_EXISTS);
    }
    bool few_found = total > 2 && 2 * found <= total;
    if (few_found ? 2 * kin > given : kin || given < 3 || found == total)
        return true;
    return fail(error,
                "%s: the inputs seem to be another project's: they have %u of its %u files, and %u "
                "of those resemble the site's",
                sources->survey->path, given, total, kin);
}
