/* What is to be exported, and how. */
#pragma once

#include <gio/gio.h>

#include "app/state/worker.h"
#include "io/handout/handout.h"
#include "io/video/film.h"
#include "study/fit/analysis.h"

typedef enum { STN_EXPORT_FIGURE, STN_EXPORT_FILM, STN_EXPORT_HANDOUT } StnExportKind;

typedef struct {
    StnExportKind kind;
    StnScene scene;
    StnExport export;      /* a film takes its style and texts from this too, and a handout its style */
    StnStudy *known;       /* runs that need not be solved again; may be NULL */
    StnLecture *lecture;   /* if all of its scenes are wanted; `scene` is then the one to preview */
    StnLabel name;         /* of the lecture's file, without the extension; may be empty */
    StnAnalysis *analysis; /* if its sheet is wanted; there is then no scene */
    bool reveal;           /* the curves of scenes that ask for a prediction; a handout has its own option */
    StnFilmOptions film;
    StnLabel film_fault; /* a sentence, if a number that was typed for the film cannot be read */
    StnHandoutOptions handout;
    GPtrArray *mapped; /* of the last handout that was previewed; may be NULL */
} StnExportRequest;

/* Its scene then means nothing. */
static inline bool stn_export_request_is_slide(const StnExportRequest *request) {
    return request->export.entry && stn_entry_is_slide(request->export.entry);
}

static inline bool stn_export_request_can_be_filmed(const StnExportRequest *request) {
    return !request->lecture && !request->analysis && !stn_export_request_is_slide(request);
}

static inline bool stn_export_request_needs_folder(const StnExportRequest *request) {
    return request->kind == STN_EXPORT_FIGURE && request->lecture && !request->export.format->interactive;
}

/* A copy shares the study, the maps, the entry and the analysis, has a lecture of its own, and is revealed if that is
 * asked for.
 */
StnExportRequest *stn_export_request_copy(const StnExportRequest *request);
void stn_export_request_free(StnExportRequest *request);

/* Takes the choices that were used last, and keeps these for the next time. Answers and notes are never kept on. */
void stn_export_request_recall(StnExportRequest *request, GSettings *settings);
void stn_export_request_remember(const StnExportRequest *request, GSettings *settings);

/* For a worker's thread, which can cancel the work. The first borrows from the request. */
StnFilmRequest stn_export_request_film(const StnExportRequest *request, StnWorker *worker);
StnHandout *stn_export_request_handout(const StnExportRequest *request, StnWorker *worker, GError **error);

/* Tells a listener, an object with a signal "notice" (mathtext), a plain sentence. */
void stn_export_tell(gpointer listener, const char *sentence);
/* What follows the point in "beta 0.5" or "Fig. 3" is no extension. */
bool stn_export_name_has_extension(const char *name);
