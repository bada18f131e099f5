/* The figure command. */
#include "cli/figure.h"

#include "cli/progress.h"
#include "figures/figures.h"
#include "io/arguments.h"
#include "io/batch.h"
#include "io/errors.h"
#include "io/file.h"
#include "io/numbers.h"
#include "io/sweeps.h"
#include "study/map/data.h"

void stn_figure_options_clear(StnFigureOptions *self) {
    char *texts[] = {self->path, self->map,   self->plots, self->constructions, self->size,
                     self->dpi,  self->style, self->time,  self->camera,        self->format};
    for (size_t i = 0; i < STN_COUNT(texts); i++)
        g_free(texts[i]);
}

const char *stn_figure_output_help(bool interactive) {
    g_autofree char *extensions = stn_format_list_extensions(interactive);
    /* Translators: %s is a list such as “.png, .svg”. */
    g_autofree char *help = g_strdup_printf(_("The file to write: %s"), extensions);
    return g_intern_string(help);
}

bool stn_figure_read_map(const StnFigureOptions *options, char *const *arguments, StnScene *scene, GError **error) {
    if (!options->map)
        return true;
    const StnReadyMap *ready = stn_sweep_find_map(scene->model.lab, options->map, error);
    if (ready)
        stn_scene_open_map(scene, ready);
    return ready && stn_arguments_apply((const char *const *)arguments + 2, scene, error);
}

bool stn_figure_read_view(const StnFigureOptions *options, StnScene *scene, GError **error) {
    if (options->reveal)
        scene->view.predicting = false;
    if (options->plots)
        scene->view.enlarged = STN_NO_PLOT;
    return (!options->plots || stn_arguments_choose_plots(options->plots, scene, error)) &&
           (!options->constructions || stn_arguments_choose_constructions(options->constructions, scene, error)) &&
           (!options->camera || stn_arguments_choose_camera(options->camera, scene, error)) &&
           stn_request_read_number("--time", options->time, &scene->view.cursor, error);
}

static bool read_format(const StnFigureOptions *options, const StnFormat **format, GError **error) {
    if (!options->path || options->path[0] == '\0')
        return stn_error_input(error, options->all ? _("Name the folder to write into with -o, as in “-o figures”.")
                                                   : _("Name the file to write with -o, as in “-o figure.png”."));
    if (!options->all && options->format)
        return stn_error_input(error, _("--format goes with --all; the extension picks the format of one file."));
    if (!options->all)
        *format = stn_format_of_path(options->path, error);
    else if (options->format)
        *format = stn_format_find(options->format, error);
    return *format != NULL;
}

bool stn_figure_read_style(const char *name, StnTheme *theme, GError **error) {
    if (!name)
        return true;
    const int row =
        STN_FIND_NAME(name, stn_export_styles, stn_words_count(stn_export_styles), _("There is no style “%s”"), error);
    if (row >= 0)
        *theme = (StnTheme)row;
    return row >= 0;
}

bool stn_figure_read_look(const StnFigureOptions *options, StnExport *export, GError **error) {
    export->headline = options->headline;
    export->values = options->values;
    export->without_caption = options->without_caption;
    export->cursor = options->time != NULL;
    return stn_figure_read_style(options->style, &export->theme, error);
}

bool stn_figure_read_export(const StnFigureOptions *options, StnExport *export, GError **error) {
    if (!read_format(options, &export->format, error))
        return false;
    if (options->editable_text && !export->format->editable_text)
        return stn_error_input(error, _("--editable-text is for SVG only."));
    if (options->size && !stn_size_parse(options->size, &export->size, error))
        return false;
    export->dpi = stn_size_usual_dpi(export->size);
    export->editable_text = options->editable_text;
    g_autofree char *a_file = g_build_filename(options->path, options->all ? "figure" : NULL, NULL);
    return stn_figure_read_look(options, export, error) &&
           stn_request_read_number("--dpi", options->dpi, &export->dpi, error) &&
           stn_request_check_output(a_file, options->path, error);
}

bool stn_figure_write(StnScene *scene, const StnExport *export, const char *path, GError **error) {
    g_autoptr(StnStudy) begun = NULL, study = NULL;
    StnStatus status = STN_OK;
    if (stn_view_shows_map(&scene->view))
        status = stn_study_solve(scene, NULL, STN_WAIT_FOR_NOTHING, stn_progress_limits(), &begun);
    if (begun && !stn_progress_follow(begun->map_data->sweep, error))
        return false;
    if (status == STN_OK)
        status = stn_study_solve(scene, begun, STN_WAIT_FOR_ALL, stn_progress_limits(), &study);
    if (status != STN_OK)
        return stn_error_from_solve(error, &scene->model, status);
    stn_export_choose_moment(export, scene, study);
    const double start = stn_run_start_time(study->run);
    if (export->cursor && (scene->view.cursor < start || scene->view.cursor > study->run->end_time))
        return stn_error_input(error, _("--time must be from %s to %s s, not %s."), stn_number_text(start).text,
                               stn_number_text(study->run->end_time).text, stn_number_text(scene->view.cursor).text);
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    g_autoptr(GBytes) bytes = stn_export_draw(export, scene, study, canvas, error);
    return bytes && stn_file_write_bytes(path, path, bytes, error);
}

static void report_progress(void *data, int done, int count) {
    stn_progress_report((double)done / count);
}

static bool write_all(const StnFigureOptions *options, const StnExport *export, StnLecture *lecture, GError **error) {
    if (options->time)
        return stn_error_input(error, _("--time is for one scene; in a lecture each has its own cursor."));
    if (options->map)
        return stn_error_input(error, _("--map is for one scene; in a lecture each has its own map."));
    for (int i = 0; i < (int)lecture->entries->len; i++) {
        StnScene scene = ((const StnEntry *)lecture->entries->pdata[i])->scene;
        if (stn_entry_is_slide(lecture->entries->pdata[i]))
            continue;
        if (!stn_figure_read_view(options, &scene, error)) {
            g_prefix_error(error, _("Scene %d: "), i + 1);
            return false;
        }
        stn_lecture_set_scene(lecture, i, &scene);
    }
    const StnExportBatch batch = {.folder = options->path,
                                  .shown_folder = options->path,
                                  .export = *export,
                                  .limits = stn_progress_limits(),
                                  .progress = report_progress};
    return stn_batch_export(&batch, lecture, error);
}

static bool asks_for_plots(const StnFigureOptions *options) {
    return options->map || options->plots || options->constructions || options->camera || options->time;
}

static bool write_slide(const StnExport *export, const char *path, GError **error) {
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    g_autoptr(GBytes) bytes = stn_export_slide(export, canvas, error);
    return bytes && stn_file_write_bytes(path, path, bytes, error);
}

bool stn_cli_figure(const StnCommand *self, char ***arguments, GError **error) {
    g_auto(StnFigureOptions) options = {0};
    const GOptionEntry entries[] = {
        STN_FIGURE_ENTRIES(options),
        {"all", 0, 0, G_OPTION_ARG_NONE, &options.all, N_("Draw every scene of a lecture, into the folder -o"), NULL},
        STN_TEXT_OPTION("format", 0, &options.format, N_("With --all: one of the formats of -o, such as svg (png)"),
                        N_("FORMAT")),
        STN_TEXT_OPTION("time", 0, &options.time, N_("Draw the cursor and the apparatus at this time"), N_("SECONDS")),
        STN_VIEW_ENTRIES(options),
        G_OPTION_ENTRY_NULL,
    };
    int index = 0;
    StnExport export = stn_export_default();
    g_autoptr(StnLecture) lecture = stn_request_read_lecture(self, entries, arguments, &options.all, &index, error);
    if (!lecture || !stn_figure_read_export(&options, &export, error))
        return false;
    if (options.all)
        return write_all(&options, &export, lecture, error);
    export.entry = lecture->entries->pdata[index];
    if (stn_entry_is_slide(export.entry) && !asks_for_plots(&options))
        return write_slide(&export, options.path, error);
    StnScene scene;
    return stn_arguments_scene_of(lecture, index, &scene, error) &&
           stn_figure_read_map(&options, *arguments, &scene, error) && stn_figure_read_view(&options, &scene, error) &&
           stn_figure_write(&scene, &export, options.path, error);
}
