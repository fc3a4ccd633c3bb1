#include "census.h"

#include "definitions.h"
#include "input/compile/flags.h"
#include "prelude.h"

struct Flagged {
    GHashTable *configs, *flags; /* those that are counted */
    GHashTable *texts;           /* by the hash of a name */
    GStringChunk *strings;
};

static void texts_free(void *texts)
{
    g_ptr_array_unref(texts);
}

Flagged *flagged_new(void)
{
    Flagged *flagged = g_new(Flagged, 1);
    *flagged = (Flagged){g_hash_table_new(NULL, NULL), g_hash_table_new(g_str_hash, g_str_equal),
                         g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, texts_free),
                         g_string_chunk_new(1 << 10)};
    return flagged;
}

void flagged_free(Flagged *flagged)
{
    g_hash_table_unref(flagged->configs);
    g_hash_table_unref(flagged->flags);
    g_hash_table_unref(flagged->texts);
    g_string_chunk_free(flagged->strings);
    g_free(flagged);
}

void flagged_add(Flagged *flagged, const Config *config)
{
    if (!g_hash_table_add(flagged->configs, (Config *)config))
        return;
    for (unsigned i = 0; i < config->macros->len; i++) {
        char *flag = config->macros->pdata[i];
        if (*flag != FLAG_DEFINE || !g_hash_table_add(flagged->flags, flag))
            continue;
        g_autofree char *line = flag_as_definition(flag);
        size_t length = word_length(line);
        uint64_t name = text_hash(line, length);
        GPtrArray *texts = g_hash_table_lookup(flagged->texts, &name);
        if (!texts)
            g_hash_table_insert(flagged->texts, g_memdup2(&name, sizeof name),
                                texts = g_ptr_array_new());
        g_ptr_array_add(texts, g_string_chunk_insert(flagged->strings, line + length));
    }
}

typedef struct {
    GPtrArray *texts;
    unsigned most; /* the answers given hold while there are no more texts than this */
    bool listed;   /* and, with this, no more header names */
} Answer;

struct Census {
    Scan *scan;
    GHashTable *answers; /* by Symbol */
    GArray *sites;
};

static void answer_free(void *answer)
{
    g_ptr_array_unref(((Answer *)answer)->texts);
    g_free(answer);
}

Census *census_new(Scan *scan)
{
    Census *census = g_new(Census, 1);
    *census = (Census){scan, g_hash_table_new_full(NULL, NULL, NULL, answer_free),
                       g_array_new(false, false, sizeof(Site))};
    return census;
}

void census_free(Census *census)
{
    g_hash_table_unref(census->answers);
    g_array_unref(census->sites);
    g_free(census);
}

static GPtrArray *gather(Census *census, const Symbol *name)
{
    GPtrArray *flagged = g_hash_table_lookup(census->scan->flagged->texts, &name->hash);
    GPtrArray *texts = flagged ? g_ptr_array_copy(flagged, NULL, NULL) : g_ptr_array_new();
    definitions_find(census->scan->definitions, name->hash, census->sites);
    for (unsigned i = 0; i < census->sites->len; i++) {
        Site site = g_array_index(census->sites, Site, i);
        const Outline *outline = &site.source->outline;
        if (site.source->in_project && site.definition->text &&
            outline->facts[site.definition->position].certainty != READ_NEVER)
            g_ptr_array_add(texts, (char *)definition_text(outline, site.definition));
    }
    return texts;
}

static Answer *answer_for(Census *census, const Symbol *name)
{
    Answer *answer = g_hash_table_lookup(census->answers, name);
    if (!answer) {
        g_hash_table_insert(census->answers, (Symbol *)name, answer = g_new(Answer, 1));
        *answer = (Answer){gather(census, name), G_MAXUINT, false};
    }
    return answer;
}

static GPtrArray *headers_among(const GPtrArray *texts)
{
    GPtrArray *headers = g_ptr_array_new();
    for (unsigned i = 0; i < texts->len; i++) {
        char *text = (char *)texts->pdata[i] + strspn(texts->pdata[i], " \t");
        if (*text == '<' || *text == '"')
            g_ptr_array_add(headers, text);
    }
    return headers;
}

GPtrArray *census_headers(Census *census, const Symbol *name)
{
    Answer *answer = answer_for(census, name);
    answer->listed = true;
    return headers_among(answer->texts);
}

bool census_exceeds(Census *census, const Symbol *name, unsigned count)
{
    Answer *answer = answer_for(census, name);
    if (answer->texts->len <= count)
        answer->most = MIN(answer->most, count);
    return answer->texts->len > count;
}

static bool is_stale(Census *census, const Symbol *name, const Answer *answer)
{
    g_autoptr(GPtrArray) texts = gather(census, name);
    if (texts->len > answer->most || !answer->listed)
        return texts->len > answer->most;
    g_autoptr(GPtrArray) now = headers_among(texts);
    g_autoptr(GPtrArray) before = headers_among(answer->texts);
    return now->len > before->len;
}

bool census_is_stale(Census *census)
{
    GHashTableIter answers;
    g_hash_table_iter_init(&answers, census->answers);
    for (void *name, *answer; g_hash_table_iter_next(&answers, &name, &answer);)
        if (is_stale(census, name, answer))
            return true;
    return false;
}
