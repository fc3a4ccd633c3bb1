#include "calibrate.h"

#include <string.h>

#include "likeness.h"

enum {
    SAMPLES = 64,
    PROBES = 6,
    MOST_CONDITIONS = 64,
    DEFAULT_NODES = 50,
    LEAST_FONT = 4,
    MOST_FONT = 24
};

typedef struct {
    Choice choice;
    const char *name;
    GBytes *sum;
    size_t size;  /* of its map */
    bool matched; /* by the best settings so far */
} Sample;

typedef struct {
    Look *look;
    const Sources *sources;
    GArray *samples; /* Sample, the smallest first */
    unsigned matched;
} Trial;

static void clear_sample(void *sample)
{
    g_bytes_unref(((Sample *)sample)->sum);
}

static int compare_samples(const void *a, const void *b)
{
    size_t first = ((const Sample *)a)->size, second = ((const Sample *)b)->size;
    return (first > second) - (first < second);
}

static GArray *take_samples(const Sources *sources)
{
    const Survey *survey = sources->survey;
    GArray *samples = g_array_new(false, false, sizeof(Sample));
    g_array_set_clear_func(samples, clear_sample);
    for (unsigned i = 0; i < survey->entries->len; i += 1 + survey->entries->len / SAMPLES)
        for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
            const Source *source = sources->all->pdata[i];
            g_autoptr(GBytes) map = survey_read_own(survey, source->entry, way, ".map");
            Sample sample = {{source->key, way},
                             source->entry->graphs[way],
                             survey_read_own(survey, source->entry, way, ".md5"),
                             .size = map ? g_bytes_get_size(map) : 0};
            if (sample.sum)
                g_array_append_val(samples, sample);
        }
    g_array_sort(samples, compare_samples);
    return samples;
}

static Sample *sample_at(const Trial *trial, unsigned position)
{
    return &g_array_index(trial->samples, Sample, position);
}

static bool matches(const Trial *trial, const Sample *sample)
{
    g_autofree char *dot = site_index_dot(trial->look->shown, sample->choice, trial->look->options);
    return is_signed(trial->sources->survey, sample->sum, dot);
}

/* Whether the look as it stands is the best so far. Most fail on a few small graphs already. */
static bool improves(Trial *trial, unsigned probes)
{
    bool promising = false;
    for (unsigned i = 0; !promising && probes && i < trial->samples->len; i++)
        if (!sample_at(trial, i)->matched) {
            promising = matches(trial, sample_at(trial, i));
            probes--;
        }
    g_autofree bool *matched = g_new(bool, trial->samples->len);
    unsigned count = 0;
    for (unsigned i = 0; promising && i < trial->samples->len; i++)
        count += matched[i] = matches(trial, sample_at(trial, i));
    if (count <= trial->matched)
        return false;
    for (unsigned i = 0; i < trial->samples->len; i++)
        sample_at(trial, i)->matched = matched[i];
    trial->matched = count;
    return true;
}

static void set(const Trial *trial, const char *option, const char *value)
{
    inclmap_options_set(trial->look->options, option, value, NULL);
}

static void set_number(const Trial *trial, const char *option, unsigned number)
{
    g_autofree char *digits = g_strdup_printf("%u", number);
    set(trial, option, digits);
}

/* Give @option the best number from @least to @most; @usual, if none is better than what it has. */
static void choose(Trial *trial, const char *option, unsigned usual, unsigned least, unsigned most)
{
    if (trial->matched == trial->samples->len)
        return;
    for (unsigned number = least; number <= most; number++) {
        set_number(trial, option, number);
        if (improves(trial, least == most ? SAMPLES : PROBES))
            usual = number;
    }
    set_number(trial, option, usual);
}

static bool try_switches(Trial *trial)
{
    for (unsigned both = 0; both < 4; both++) {
        set(trial, "interactive-svg",
            trial->sources->survey->interactive != (both & 1) ? "yes" : "no");
        set(trial, "transparent", both & 2 ? "yes" : "no");
        if (improves(trial, PROBES / 2))
            return true;
    }
    return false;
}

/* From 1.9.5 a font is set among the attributes, or else by the older settings. */
static bool try_font(Trial *trial, const char *name, unsigned size, bool as_attributes)
{
    g_autofree char *attributes = g_strdup_printf("fontname=%s,fontsize=%u", name, size);
    if (as_attributes) {
        set(trial, "common-attr", attributes);
    } else {
        set(trial, "font-name", name);
        set_number(trial, "font-size", size);
    }
    return try_switches(trial);
}

/* A wrong font spoils every sum, so nothing else can be found before it. */
static void find_font(Trial *trial)
{
    static const char *const names[] = {"Helvetica", "Arial",   "FreeSans", "Verdana",
                                        "Sans",      "Courier", "Times",    "Roboto"};
    if (try_switches(trial))
        return;
    bool has_attributes = trial->sources->survey->release >= INCLMAP_RELEASE(1, 9, 5);
    for (int as_attributes = has_attributes; as_attributes >= 0; as_attributes--) {
        for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
            for (unsigned size = LEAST_FONT; size <= MOST_FONT; size++)
                if (try_font(trial, names[i], size, as_attributes))
                    return;
        try_font(trial, *names, 10, as_attributes);
    }
    set(trial, "interactive-svg", trial->sources->survey->interactive ? "yes" : "no");
    set(trial, "transparent", "no");
}

/* Make the index anew, and keep it if it is better. Sets *@kept. */
static bool try_index(Trial *trial, Pageless pageless, bool *kept, char **error)
{
    Look *look = trial->look;
    inclmap_index *tried = site_index_new(trial->sources, false, pageless, error);
    inclmap_index *before = look->shown;
    if (!tried)
        return false;
    look->shown = tried;
    *kept = improves(trial, SAMPLES);
    look->shown = *kept ? tried : before;
    look->pageless = *kept ? pageless : look->pageless;
    inclmap_index_free(*kept ? before : tried);
    return true;
}

static bool is_settled(const Trial *trial)
{
    return trial->matched == trial->samples->len;
}

static bool find_pageless(Trial *trial, char **error)
{
    const Sources *sources = trial->sources;
    bool kept, open = trial->look->pageless != PAGELESS_KNOWN &&
                      sources->all->len > sources->survey->entries->len;
    for (Pageless guess = PAGELESS_HEADERS_EXCLUDED; open && guess <= PAGELESS_SHOWN; guess++)
        if (!is_settled(trial) && !try_index(trial, guess, &kept, error))
            return false;
    return true;
}

/* Whether we only worked out what the site shows for @source. */
static bool is_inferred(const Sources *sources, const Source *source)
{
    return source->base && !source->recorded && !source_is_listed(sources, source);
}

/* Whether @line lies in the branch @condition, or in its #else. */
static bool hangs_on(const Line *line, const char *condition)
{
    return line->condition && g_str_has_prefix(line->condition, condition) &&
           (!line->condition[strlen(condition)] ||
            g_str_equal(line->condition + strlen(condition), ", else"));
}

/* Show what each inferred source included if the conditions @turned came out the other way. */
static void show_turned(const Sources *sources, const GPtrArray *turned)
{
    for (unsigned i = 0; i < sources->all->len; i++) {
        Source *source = sources->all->pdata[i];
        if (!is_inferred(sources, source))
            continue;
        g_autoptr(GArray) lines = g_array_copy(source->base);
        for (unsigned j = 0; j < lines->len; j++)
            for (unsigned k = 0; k < turned->len; k++)
                line_at(lines, j)->skipped ^= hangs_on(line_at(lines, j), turned->pdata[k]);
        lines_skip_repeats(lines);
        g_array_unref(source->shown);
        source->shown = lines_taken(lines);
    }
}

static GPtrArray *open_conditions(const Sources *sources)
{
    GPtrArray *conditions = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < sources->all->len; i++) {
        const Source *source = sources->all->pdata[i];
        for (unsigned j = 0; is_inferred(sources, source) && j < source->base->len; j++) {
            const Line *line = line_at(source->base, j);
            if (!line->condition || !(line->guessed || line->by_macros) || !source->entry)
                continue;
            size_t cut = g_str_has_suffix(line->condition, ", else") ? strlen(", else") : 0;
            g_autofree char *condition = g_strndup(line->condition, strlen(line->condition) - cut);
            if (conditions->len < MOST_CONDITIONS &&
                !g_ptr_array_find_with_equal_func(conditions, condition, g_str_equal, NULL))
                g_ptr_array_add(conditions, g_steal_pointer(&condition));
        }
    }
    return conditions;
}

/* No page lists the includes of an undocumented header, so only graphs show which were taken. */
static bool find_conditions(Trial *trial, const GPtrArray *conditions, char **error)
{
    g_autoptr(GPtrArray) turned = g_ptr_array_new();
    for (unsigned i = 0; i < conditions->len && !is_settled(trial); i++) {
        bool kept;
        g_ptr_array_add(turned, conditions->pdata[i]);
        show_turned(trial->sources, turned);
        if (!try_index(trial, trial->look->pageless, &kept, error))
            return false;
        if (!kept) {
            g_ptr_array_remove_index(turned, turned->len - 1);
            show_turned(trial->sources, turned);
        }
    }
    return true;
}

static void find_subdirs_level(const Trial *trial)
{
    for (unsigned level = 9; level--;) {
        set_number(trial, "subdirs-level", level);
        bool fits = true;
        for (unsigned i = 0; fits && i < trial->samples->len; i++) {
            Choice choice = sample_at(trial, i)->choice;
            g_autofree char *name = inclmap_graph_name(trial->look->shown, choice.root,
                                                       choice.direction, trial->look->options);
            fits = g_strcmp0(name, sample_at(trial, i)->name) == 0;
        }
        if (fits)
            return;
    }
    set(trial, "subdirs-level", "8");
}

/* The node limit is Doxygen's default, or the size of the largest graph, or was never reached. */
static void find_limits(Trial *trial)
{
    enum { MOST_NODES = 10000, MOST_DEPTH = 12, USUAL_WRAP = 17, MOST_WRAP = 60 };
    unsigned largest = trial->sources->survey->most_nodes;
    unsigned usual = largest > DEFAULT_NODES ? MOST_NODES : DEFAULT_NODES;
    set_number(trial, "max-nodes", usual);
    improves(trial, SAMPLES);
    choose(trial, "max-nodes", usual, MAX(largest, 2), MAX(largest, 2));
    choose(trial, "max-depth", 0, 1, MOST_DEPTH);
    choose(trial, "wrap-threshold", USUAL_WRAP, 0, MOST_WRAP);
}

bool calibrate(Look *look, const Sources *sources, bool known, char **error)
{
    g_autoptr(GPtrArray) conditions = open_conditions(sources);
    if (sources->doxyfile && !conditions->len)
        return true;
    g_autoptr(GArray) samples = take_samples(sources);
    Trial trial = {look, sources, samples, 0};
    if (!samples->len)
        return true;
    if (known) {
        improves(&trial, SAMPLES);
    } else {
        find_subdirs_level(&trial);
        find_font(&trial);
        find_limits(&trial);
    }
    bool done = find_pageless(&trial, error) && find_conditions(&trial, conditions, error);
    look->unmatched = !known && !trial.matched;
    return done;
}
