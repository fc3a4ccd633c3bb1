/* inclmap update: regenerate the include graphs of a built Doxygen site in place. */
#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "apply.h"
#include "cli/batch-options.h"
#include "cli/choice.h"
#include "cli/doxyfile.h"
#include "cli/output.h"
#include "cli/sources.h"
#include "commands/commands.h"

typedef struct {
    char *const *inputs;
    ProjectSettings project;
    ChoiceSettings choice;
    BatchSettings batch;
    bool from_xml, as_given; /* see Sources */
} UpdateSettings;

/* Doxygen's XML brings the settings that a Doxyfile would. */
static bool read_recorded_settings(Project *project, const UpdateSettings *settings, char **error)
{
    for (char *const *input = settings->inputs; *input && !settings->project.doxyfile; input++) {
        g_autofree char *path = g_build_filename(*input, INCLMAP_DOXYFILE_XML, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return (project->doxyfile = inclmap_doxyfile_read(path, error)) != NULL;
    }
    return true;
}

static bool load(Project *project, const Survey *survey, const UpdateSettings *settings,
                 char **error)
{
    if (survey->version)
        inclmap_options_set(project->options, "doxygen-version", survey->version, NULL);
    if (!read_recorded_settings(project, settings, error) ||
        !project_load(project, &settings->project, settings->inputs, error))
        return false;
    project_protect_inputs(project, survey->folder);
    return true;
}

static bool set_up(Refresher *refresher, const inclmap_doxyfile *doxyfile, char **error)
{
    const Survey *survey = refresher->survey;
    const char *setting = inclmap_doxyfile_text(doxyfile, "DOT_IMAGE_FORMAT");
    const char *format = survey->format ? survey->format : setting && *setting ? setting : "png";
    if (!g_str_has_prefix(format, "png") && !g_str_has_prefix(format, "svg"))
        return fail(error, "%s: its pictures are %s; only png and svg can be updated", survey->path,
                    format);
    refresher->svg = g_str_has_prefix(format, "svg");
    refresher->open_window = survey->links_open_window ||
                             inclmap_doxyfile_switch(doxyfile, "EXT_LINKS_IN_WINDOW", false);
    refresher->locks = memfd_create("pages", MFD_CLOEXEC);
    return refresher->locks >= 0 || fail(error, "cannot make locks: %s", g_strerror(errno));
}

/* A root is named as among the inputs or, if it is not there, as on the site. */
static bool choose_roots(GHashTable *roots, const Planner *planner, const GPtrArray *names,
                         char **error)
{
    const Sources *sources = planner->sources;
    for (unsigned i = 0; i < names->len; i++) {
        g_autofree char *cause = NULL;
        const char *input = project_find(sources->inputs, names->pdata[i], &cause);
        const char *key =
            input ? NULL : inclmap_index_match(planner->refresher->index, names->pdata[i], NULL);
        if (!input && !key)
            return fail(error, "%s", cause);
        g_hash_table_add(roots, input ? g_hash_table_lookup(sources->by_input, input)
                                      : g_hash_table_lookup(sources->by_key, key));
    }
    return true;
}

static OverviewStyle *find_style(const Survey *survey, inclmap_options *options)
{
    g_autoptr(GBytes) page = NULL;
    for (unsigned i = 0; !page && i < survey->entries->len; i++)
        page = survey_read(survey, ((const SiteEntry *)survey->entries->pdata[i])->page,
                           survey->extension);
    return overview_style_new(survey->folder, span_of_bytes(page), options);
}

static int plan_and_apply(const Sources *sources, const Look *look, const Refresher *refresher,
                          const UpdateSettings *settings)
{
    const ChoiceSettings *choice = &settings->choice;
    g_auto(Causes) causes = causes_find(sources, refresher->index);
    Wishes wishes = wishes_find(sources, look, refresher->restyles || choice->ways_given);
    Planner planner = {sources, look, refresher, &causes, &wishes};
    g_autoptr(GHashTable) roots = g_hash_table_new(NULL, NULL);
    char *error = NULL;
    if (!choose_roots(roots, &planner, choice->roots, &error))
        return report_failure(error);
    g_autoptr(GArray) steps = plan_steps(&planner);
    Chosen chosen = {choice->roots->len ? roots : NULL, {choice->ways[0], choice->ways[1]}};
    return apply_steps(&planner, steps, &chosen, &settings->batch);
}

static int refresh_site(Sources *sources, const UpdateSettings *settings)
{
    char *error = NULL;
    g_auto(Look) look = {0};
    if (!look_find(&look, sources, &error))
        return report_failure(error);
    sources_merge(sources);
    g_autoptr(inclmap_options) options = look_with_user_options(&look, sources, &error);
    g_autoptr(inclmap_index) index =
        options ? site_index_new(sources, true, look.pageless, &error) : NULL;
    Refresher refresher = {sources->survey, index, options, .trusts_times = sources->time.genuine,
                           .check = settings->batch.check};
    if (!index || !set_up(&refresher, sources->doxyfile, &error))
        return report_failure(error);
    g_autoptr(OverviewStyle) style = find_style(sources->survey, options);
    g_autofree char *own = inclmap_options_text(look.options);
    g_autofree char *asked = inclmap_options_text(options);
    refresher.style = style;
    refresher.restyles = !g_str_equal(own, asked);
    int status = plan_and_apply(sources, &look, &refresher, settings);
    close(refresher.locks);
    return status;
}

/* Report @error, which is about the site at @path, and where the Doxyfile would have that. */
static int report_no_site(char *error, const char *path, const char *doxyfile_path)
{
    inclmap_doxyfile *doxyfile = doxyfile_path ? inclmap_doxyfile_read(doxyfile_path, NULL) : NULL;
    const char *output = inclmap_doxyfile_text(doxyfile, "OUTPUT_DIRECTORY");
    const char *html = inclmap_doxyfile_text(doxyfile, "HTML_OUTPUT");
    html = html && *html ? html : "html";
    g_autofree char *written = g_build_filename(output && *html != '/' ? output : "", html, NULL);
    g_autofree char *meant = doxyfile ? inclmap_doxyfile_path(doxyfile, written) : NULL;
    g_autofree char *given = g_canonicalize_filename(path, NULL);
    inclmap_doxyfile_free(doxyfile);
    if (!meant || g_str_equal(meant, given))
        return report_failure(error);
    g_autofree char *cause = error;
    return report_failure(g_strdup_printf("%s; the Doxyfile puts its pages in %s", cause, written));
}

static int update(const char *path, const UpdateSettings *settings)
{
    char *error = NULL;
    g_autoptr(Folder) folder =
        folder_open(path, "update", FOLDER_FOREIGN | batch_folder_flags(&settings->batch), &error);
    g_autoptr(Survey) survey = folder ? survey_new(folder, path, &error) : NULL;
    g_autoptr(Project) project = project_new();
    if (!survey)
        return report_no_site(error, path, settings->project.doxyfile);
    if (!load(project, survey, settings, &error))
        return report_failure(error);
    g_autoptr(Journal) journal = journal_read(folder);
    g_auto(Sources) sources = {survey,
                               project,
                               &settings->project,
                               settings->inputs,
                               project->doxyfile,
                               settings->from_xml,
                               settings->as_given,
                               .journal = journal};
    return sources_gather(&sources, &error) ? refresh_site(&sources, settings)
                                            : report_failure(error);
}

/* Whether an option asks for what only a compiler knows. Doxygen has its own -I and -D. */
static bool asks_compiler(const Cli *cli)
{
    static const char *const neutral[] = {"include-directory", "define-macro", "base", "exclude",
                                          NULL};
    for (const CliOption *option = source_options; option->name; option++)
        if (cli_value(cli, option->name) && !g_strv_contains(neutral, option->name))
            return true;
    return false;
}

/* Sources are only listed here, and then read as Doxygen reads them. */
static void classify_inputs(UpdateSettings *settings, const Cli *cli)
{
    settings->as_given = asks_compiler(cli);
    for (char *const *input = settings->inputs; *input; input++) {
        bool folder = g_file_test(*input, G_FILE_TEST_IS_DIR);
        settings->from_xml |= folder && doxyfile_is_xml_folder(*input);
        settings->as_given |=
            settings->from_xml ||
            (!folder && (!sources_accepts(*input) || g_str_has_suffix(*input, ".json")));
    }
    settings->project.pages = settings->as_given ? PAGES_KNOWN : PAGES_IGNORED;
    if (!settings->as_given)
        g_array_append_val(settings->project.scan, ((Setting){"files-only", "yes"}));
}

static int run_update(const Cli *cli)
{
    const char *path = cli->operands[0];
    if (!path)
        cli_misuse(cli, "no HTMLDIR");
    if (!cli->operands[1] && !cli_value(cli, "doxyfile"))
        cli_misuse(cli, "no INPUT, and no --doxyfile to take it from");
    if (g_strcmp0(cli_value(cli, "map-style"), "html") == 0)
        cli_misuse(cli, "--map-style html is not for Doxygen's pages, which have their own style");
    UpdateSettings settings = {cli->operands + 1, parse_project_settings(cli, cli->operands + 1),
                               parse_choice_settings(cli), .batch = parse_batch_settings(cli)};
    classify_inputs(&settings, cli);
    int status = update(path, &settings);
    project_settings_clear(&settings.project);
    choice_settings_clear(&settings.choice);
    return status;
}

static const CliOption *const tables[] = {INPUT_TABLES, choice_options, view_options, batch_options,
                                          NULL};

const Command update_command = {"update", "HTMLDIR [INPUT]...",
                                "Regenerate the include graphs of a built Doxygen site in place",
                                tables, .run = run_update};
