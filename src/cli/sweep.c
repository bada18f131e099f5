/* The sweep command. */
#include <unistd.h>

#include "cli/figure.h"
#include "cli/progress.h"
#include "io/arguments.h"
#include "io/errors.h"
#include "io/file.h"
#include "io/numbers.h"
#include "io/sweeps.h"

/* Without --over, those of the scene's map. */
static bool read_axes(char *const *texts, const StnScene *scene, StnGridAxis axes[2], GError **error) {
    const StnLab *lab = scene->model.lab;
    if (!texts && !stn_view_has_map(&scene->view))
        return stn_error_input(
            error, _("Name what to sweep, as in “--over %s=from:to:count”, or a ready-made map with --map."),
            lab->params[scene->view.map.axes[0].param].name);
    for (int i = 0; i < 2; i++)
        axes[i] = texts ? (StnGridAxis){0} : scene->view.map.axes[i];
    for (int i = 0; texts && texts[i]; i++) {
        if (i == 2)
            return stn_error_input(error, _("A sweep is over one parameter or two, so give --over at most twice."));
        if (!stn_sweep_axis_parse(lab, texts[i], &axes[i], error))
            return false;
    }
    return stn_sweep_check_axes(lab, axes, error);
}

/* That of the scene's map, or else of a ready-made one: over these parameters if there is one. */
static int usual_result(const StnScene *scene, StnMap map) {
    const StnLab *lab = scene->model.lab;
    for (const StnReadyMap *ready = stn_figure_of(lab)->maps; ready->name && !stn_view_has_map(&scene->view); ready++) {
        map.result = ready->map.result;
        if (stn_ready_map_like(lab, &map))
            return map.result;
    }
    return scene->view.map.result;
}

static bool write_table(const StnGrid *grid, StnSet wanted, int threads, const char *path, GError **error) {
    g_autoptr(StnSweep) sweep = stn_sweep_new(grid, wanted, threads);
    if (!stn_progress_follow(sweep, error))
        return false;
    const bool rows_show = !path && isatty(STDOUT_FILENO);
    const StnSweepTable table = {sweep, rows_show ? NULL : stn_progress_report};
    if (path)
        return stn_file_write(path, path, stn_sweep_write_table, &table, error);
    stn_sweep_write_table(stdout, &table);
    return true;
}

static bool read_threads(const char *text, int *threads, GError **error) {
    double count = 0;
    if (!stn_request_read_number("--threads", text, &count, error))
        return false;
    if (text && (count < 1 || count > STN_MAX_CORES || count != floor(count)))
        return stn_error_input(error, _("--threads must be a whole number from 1 to %d, not %s."), STN_MAX_CORES,
                               stn_number_text(count).text);
    *threads = (int)count;
    return true;
}

bool stn_cli_sweep(const StnCommand *self, char ***arguments, GError **error) {
    g_auto(StnFigureOptions) options = {0};
    g_auto(GStrv) over = NULL;
    g_autofree char *result = NULL, *threads_text = NULL;
    const GOptionEntry entries[] = {
        {"over", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &over, N_("A parameter to sweep; once or twice"),
         N_("name=from:to:count")},
        STN_TEXT_OPTION("result", 0, &result, N_("The one result to write or to draw"), N_("NAME")),
        STN_TEXT_OPTION("threads", 0, &threads_text, N_("The threads that solve a table (one for each core)"), "N"),
        STN_FIGURE_ENTRIES(options),
        G_OPTION_ENTRY_NULL,
    };
    int index = 0, threads = 0;
    g_autoptr(StnLecture) lecture = stn_request_read_lecture(self, entries, arguments, NULL, &index, error);
    StnScene scene;
    if (!lecture || !stn_arguments_scene_of(lecture, index, &scene, error))
        return false;
    StnMap map = {0};
    StnExport export = stn_export_default();
    if (!stn_figure_read_map(&options, *arguments, &scene, error) || !read_axes(over, &scene, map.axes, error) ||
        !read_threads(threads_text, &threads, error) ||
        (options.path && !stn_figure_read_export(&options, &export, error)))
        return false;
    map.result = result ? stn_sweep_find_result(scene.model.lab, result, error) : usual_result(&scene, map);
    if (map.result < 0)
        return false;

    if (!options.path || export.format->table) {
        const StnGrid grid = stn_grid(&scene.model, map.axes);
        return write_table(&grid, result ? STN_BIT(map.result) : STN_ALL, threads, options.path, error);
    }
    scene = stn_scene_new(&scene.model);
    scene.view.plots = STN_BIT(STN_MAP_PLOT);
    scene.view.map = map;
    export.entry = lecture->entries->pdata[index];
    export.without_caption = true; /* which speaks of other plots */
    return stn_figure_write(&scene, &export, options.path, error);
}
