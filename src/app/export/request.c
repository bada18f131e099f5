#include "app/export/request.h"

#include "app/state/settings.h"
#include "study/summary.h"

static void reveal(StnExportRequest *request) {
    request->scene.view.predicting = false;
    for (guint i = 0; request->lecture && i < request->lecture->entries->len; i++) {
        StnScene scene = ((const StnEntry *)request->lecture->entries->pdata[i])->scene;
        scene.view.predicting = false;
        stn_lecture_set_scene(request->lecture, (int)i, &scene);
    }
}

StnExportRequest *stn_export_request_copy(const StnExportRequest *request) {
    if (request->known)
        stn_study_ref(request->known);
    if (request->mapped)
        g_ptr_array_ref(request->mapped);
    if (request->analysis)
        stn_analysis_ref(request->analysis);
    if (request->export.entry)
        stn_entry_ref(request->export.entry);
    StnExportRequest *copy = g_memdup2(request, sizeof *request);
    copy->lecture = request->lecture ? stn_lecture_copy(request->lecture) : NULL;
    if (request->reveal && request->kind != STN_EXPORT_HANDOUT)
        reveal(copy);
    return copy;
}

void stn_export_request_free(StnExportRequest *request) {
    stn_entry_unref(request->export.entry);
    stn_study_unref(request->known);
    g_clear_pointer(&request->mapped, g_ptr_array_unref);
    stn_analysis_unref(request->analysis);
    g_clear_pointer(&request->lecture, stn_lecture_free);
    g_free(request);
}

void stn_export_request_recall(StnExportRequest *request, GSettings *settings) {
    g_autofree char *film = g_settings_get_string(settings, "export-film");
    g_autofree char *paper = g_settings_get_string(settings, "export-paper");
    const StnVideoFormat *format = stn_video_format_find(film);
    const int row = stn_words_find(stn_papers, paper);
    request->handout = (StnHandoutOptions){.paper = row >= 0 ? (StnPaper)row : stn_paper_of_locale()};
    request->film = stn_film_options_default();
    request->film.format = format ? format : request->film.format;
    if (request->lecture && g_settings_get_boolean(settings, "export-handout"))
        request->kind = STN_EXPORT_HANDOUT;
    else if (format && stn_export_request_can_be_filmed(request))
        request->kind = STN_EXPORT_FILM;
}

void stn_export_request_remember(const StnExportRequest *request, GSettings *settings) {
    StnExport kept = request->export;
    if (request->analysis) { /* a fit always starts with these two, and leaves the choice for scenes alone */
        kept.headline = stn_settings_export(settings).headline;
        kept.values = stn_settings_export(settings).values;
    }
    stn_settings_set_export(settings, &kept);
    if (request->lecture)
        g_settings_set_boolean(settings, "export-handout", request->kind == STN_EXPORT_HANDOUT);
    if (stn_export_request_can_be_filmed(request))
        g_settings_set_string(settings, "export-film",
                              request->kind == STN_EXPORT_FILM ? request->film.format->name : "");
    const StnPaper paper = request->handout.paper;
    if (request->kind == STN_EXPORT_HANDOUT)
        g_settings_set_string(settings, "export-paper", paper == stn_paper_of_locale() ? "" : stn_papers[paper].name);
}

static bool poll_worker(void *worker) {
    return stn_worker_poll(worker);
}

static StnLimits limits_of(StnWorker *worker) {
    StnLimits limits = STN_FULL_LIMITS;
    limits.cancelled = poll_worker;
    limits.data = worker;
    return limits;
}

StnFilmRequest stn_export_request_film(const StnExportRequest *request, StnWorker *worker) {
    return (StnFilmRequest){.options = request->film,
                            .look = request->export,
                            .scene = &request->scene,
                            .known = request->known,
                            .limits = limits_of(worker)};
}

StnHandout *stn_export_request_handout(const StnExportRequest *request, StnWorker *worker, GError **error) {
    const StnHandoutRequest handout = {.options = request->handout,
                                       .theme = request->export.theme,
                                       .lecture = request->lecture,
                                       .known = request->mapped,
                                       .name = request->name.text[0] != '\0' ? request->name.text : NULL,
                                       .limits = limits_of(worker)};
    return stn_handout_new(&handout, stn_worker_canvas(worker), error);
}

void stn_export_tell(gpointer listener, const char *sentence) {
    g_autofree char *text = stn_summary_escape(sentence);
    g_signal_emit_by_name(listener, "notice", text);
}

bool stn_export_name_has_extension(const char *name) {
    return g_regex_match_simple("\\.[a-z][a-z0-9]+$", name, G_REGEX_CASELESS, 0);
}
