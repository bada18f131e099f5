/* The commands that write a run as text: solve, series and events. */
#include "io/tables.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/request.h"
#include "core/live/stitch.h"
#include "io/errors.h"
#include "io/file.h"
#include "io/formats/registry.h"
#include "io/numbers.h"

#define USUAL_SAMPLES 1001

#define OUTPUT_OPTION(target)                                                                                          \
    STN_TEXT_OPTION("output", 'o', target, N_("Write to this file instead of standard output"), N_("FILE"))

static bool check_name(const char *path, GError **error) {
    const StnFormat *format = stn_format_of_path(path, NULL);
    if (path[0] == '\0')
        return stn_error_input(error, _("Name the file to write with -o, as in “-o run.csv”."));
    if (format && !format->table)
        return stn_error_input(error, _("This command writes text; “stiction-cli figure” makes pictures."));
    return true;
}

static bool write_table(const StnScene *scene, size_t samples, StnWriter write, const char *path, GError **error) {
    if (path && !check_name(path, error))
        return false;
    if (path && !stn_request_check_output(path, path, error))
        return false;
    StnRun *run = NULL;
    const bool live = scene->live.on && write != stn_table_write_results; /* only a whole run has results */
    if (scene->live.on && !live)
        stn_progress_warn(_("This scene ran live, but these results are for a fresh run with its last values; "
                            "“series” and “events” give the live one."));
    const StnStatus status = live ? stn_live_solve(&scene->live, &scene->model, NULL, stn_progress_limits(), &run)
                                  : stn_run_solve(&scene->model, stn_progress_limits(), &run);
    stn_progress_clear();
    if (status != STN_OK)
        return stn_error_from_solve(error, &scene->model, status);

    const bool rows_show = !path && isatty(STDOUT_FILENO);
    const StnRunTable table = {run, samples, rows_show ? NULL : stn_progress_report};
    bool written = true;
    if (path)
        written = stn_file_write(path, path, write, &table, error);
    else
        write(stdout, &table);
    stn_run_unref(run);
    return written;
}

static bool run_plain_command(const StnCommand *self, char ***arguments, StnWriter write, GError **error) {
    g_autofree char *path = NULL;
    const GOptionEntry options[] = {OUTPUT_OPTION(&path), G_OPTION_ENTRY_NULL};
    StnScene scene;
    return stn_request_read_scene(self, options, arguments, &scene, error) &&
           write_table(&scene, 0, write, path, error);
}

bool stn_cli_solve(const StnCommand *self, char ***arguments, GError **error) {
    return run_plain_command(self, arguments, stn_table_write_results, error);
}

bool stn_cli_events(const StnCommand *self, char ***arguments, GError **error) {
    return run_plain_command(self, arguments, stn_table_write_events, error);
}

bool stn_cli_series(const StnCommand *self, char ***arguments, GError **error) {
    g_autofree char *path = NULL;
    g_autofree char *samples_text = NULL;
    const GOptionEntry options[] = {
        STN_TEXT_OPTION("samples", 0, &samples_text, N_("The number of equally spaced times (1001)"), "N"),
        OUTPUT_OPTION(&path),
        G_OPTION_ENTRY_NULL,
    };
    StnScene scene;
    double samples = USUAL_SAMPLES;
    if (!stn_request_read_scene(self, options, arguments, &scene, error) ||
        !stn_request_read_number("--samples", samples_text, &samples, error))
        return false;
    if (samples < 2 || samples > STN_MAX_SAMPLES || samples != floor(samples))
        return stn_error_input(error, _("--samples must be a whole number from 2 to the limit of %d, not %s."),
                               STN_MAX_SAMPLES, stn_number_text(samples).text);
    return write_table(&scene, (size_t)samples, stn_table_write_series, path, error);
}
