/* The command `video`. */
#include "cli/figure.h"
#include "cli/progress.h"
#include "io/arguments.h"
#include "io/errors.h"
#include "io/video/export.h"

/* The options as typed, beside those that a figure has too. */
typedef struct {
    char *fps, *from, *to, *speed, *over, *seconds;
} Options;

static void clear_options(Options *self) {
    char *texts[] = {self->fps, self->from, self->to, self->speed, self->over, self->seconds};
    for (size_t i = 0; i < STN_COUNT(texts); i++)
        g_free(texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static bool read_motion(const Options *options, bool has_time, const StnLab *lab, StnFilmOptions *film,
                        GError **error) {
    if (options->over && (options->from || options->to || options->speed))
        return stn_error_input(error,
                               _("--from, --to and --speed are for playing the run, and do not go with --over."));
    if (!options->over && (options->seconds || has_time))
        return stn_error_input(error, _("--seconds and --time go with --over; to play a part of the run, give --from "
                                        "and --to."));
    film->moves_slider = options->over != NULL;
    return (!options->over || stn_film_slider_parse(lab, options->over, &film->slider, error)) &&
           stn_request_read_number("--seconds", options->seconds, &film->seconds, error) &&
           stn_request_read_number("--fps", options->fps, &film->fps, error) &&
           stn_request_read_number("--from", options->from, &film->from, error) &&
           stn_request_read_number("--to", options->to, &film->to, error) &&
           stn_request_read_number("--speed", options->speed, &film->speed, error);
}

static bool read_file(const StnFigureOptions *options, StnFilmOptions *film, GError **error) {
    if (!options->path || options->path[0] == '\0')
        return stn_error_input(error, _("Name the file to write with -o, as in “-o film.mp4”."));
    film->format = stn_video_format_of_path(options->path, error);
    return film->format && (!options->size || stn_size_parse(options->size, &film->size, error)) &&
           stn_request_check_output(options->path, options->path, error);
}

static void report_progress(void *data, double share) {
    stn_progress_report(share);
}

bool stn_cli_video(const StnCommand *self, char ***arguments, GError **error) {
    g_auto(StnFigureOptions) figure = {0};
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        STN_TEXT_OPTION("output", 'o', &figure.path, N_("The film to write: .mp4, .webm or .gif"), N_("FILE")),
        STN_TEXT_OPTION("size", 0, &figure.size, N_("1920x1080px (the default), or a width such as 640px"), N_("SIZE")),
        STN_TEXT_OPTION("fps", 0, &options.fps, N_("Frames a second (30)"), "N"),
        STN_TEXT_OPTION("from", 0, &options.from, N_("Start at this time of the run"), N_("SECONDS")),
        STN_TEXT_OPTION("to", 0, &options.to, N_("End at this time of the run"), N_("SECONDS")),
        STN_TEXT_OPTION("speed", 0, &options.speed, N_("Seconds of the run in a second of the film"), "X"),
        STN_TEXT_OPTION("over", 0, &options.over, N_("Move this slider, instead of playing the run"),
                        N_("name=from:to")),
        STN_TEXT_OPTION("seconds", 0, &options.seconds, N_("With --over: the length of the film (6)"), N_("SECONDS")),
        STN_TEXT_OPTION("time", 0, &figure.time, N_("With --over: draw the cursor and the apparatus at this time"),
                        N_("SECONDS")),
        STN_STYLE_ENTRY(figure.style),
        STN_CONTENT_ENTRIES(figure),
        STN_VIEW_ENTRIES(figure),
        G_OPTION_ENTRY_NULL,
    };
    int index = 0;
    StnScene scene;
    g_autoptr(StnLecture) lecture = stn_request_read_lecture(self, entries, arguments, NULL, &index, error);
    StnFilmRequest request = {.options = stn_film_options_default(),
                              .scene = &scene,
                              .limits = stn_progress_limits(),
                              .progress = report_progress};
    if (!lecture || !stn_arguments_scene_of(lecture, index, &scene, error) ||
        !stn_figure_read_map(&figure, *arguments, &scene, error) || !stn_figure_read_view(&figure, &scene, error) ||
        !stn_figure_read_look(&figure, &request.look, error) || !read_file(&figure, &request.options, error) ||
        !read_motion(&options, figure.time != NULL, scene.model.lab, &request.options, error))
        return false;
    request.look.entry = lecture->entries->pdata[index];
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    if (!stn_film_export(&request, canvas, figure.path, figure.path, error))
        return false;
    if (scene.view.predicting)
        stn_progress_warn(_("This scene asks for a prediction, so the film shows no motion; --reveal shows it."));
    return true;
}
