#include "app/state/fit_editor.h"

#include <glib/gi18n.h>

#include "io/fit/runs.h"

struct _StnFitEditor {
    GObject parent;
    StnFitEditorState state;
    StnWorker *importer, *fitter;
    unsigned job_number; /* of the job whose results count */

    /* Of the import in hand. */
    bool keeps_choice, rereads;
    const StnFitKind *asked_kind;
};

enum { READ, CHANGED, ADVANCED, REFUSED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(StnFitEditor, stn_fit_editor, G_TYPE_OBJECT)

const StnFitEditorState *stn_fit_editor_state(StnFitEditor *self) {
    return &self->state;
}

const StnTable *stn_fit_editor_table(StnFitEditor *self) {
    const GPtrArray *sources = self->state.sources;
    return sources->len > 0 ? ((const StnSource *)sources->pdata[0])->table : NULL;
}

static void begin(StnFitEditor *self, StnTask task) {
    if (self->state.task == STN_TASK_READING && task != STN_TASK_READING)
        stn_worker_take_job(self->importer, g_new0(StnImport, 1));
    if (self->state.task == STN_TASK_FITTING && task != STN_TASK_FITTING)
        stn_worker_take_job(self->fitter, g_new0(StnFitting, 1));
    self->job_number++;
    self->state.task = task;
    self->state.share = 0;
}

static void announce(StnFitEditor *self, int signal) {
    g_signal_emit(self, signals[signal], 0);
}

static void forget_fit(StnFitEditor *self) {
    g_clear_pointer(&self->state.analysis, stn_analysis_unref);
    g_clear_pointer(&self->state.problem, g_free);
}

/* Fitting. */

static void ask_for_fit(StnFitEditor *self) {
    forget_fit(self);
    begin(self, STN_TASK_FITTING);
    const StnFitting job = {.job_number = self->job_number, .sources = stn_sources_new(), .choice = self->state.choice};
    stn_sources_extend(job.sources, self->state.sources);
    stn_worker_take_job(self->fitter, g_memdup2(&job, sizeof job));
}

void stn_fit_editor_fit(StnFitEditor *self) {
    if (stn_fit_editor_table(self))
        ask_for_fit(self);
    announce(self, CHANGED);
}

static void receive_fit(void *owner, void *data) {
    StnFitEditor *self = owner;
    StnFitEditorState *state = &self->state;
    g_autoptr(StnFitting) result = data;
    if (result->job_number != self->job_number)
        return;
    const bool done = result->analysis || result->error, news = done || result->record != state->record;
    stn_record_unref(state->record);
    state->record = g_steal_pointer(&result->record);
    state->choice.span = result->choice.span;
    state->share = result->share;
    if (done) {
        state->task = STN_TASK_NONE;
        state->problem = g_strdup(result->error ? result->error->message : result->analysis->refusal);
        state->analysis = state->problem ? NULL : g_steal_pointer(&result->analysis);
    }
    announce(self, news ? CHANGED : ADVANCED);
}

void stn_fit_editor_cancel(StnFitEditor *self) {
    begin(self, STN_TASK_NONE);
    announce(self, CHANGED);
}

/* Choosing. */

static void choose_afresh(StnFitEditor *self, const StnFitKind *kind) {
    StnFitChoice *choice = &self->state.choice;
    const StnTable *table = stn_fit_editor_table(self);
    if (kind != choice->kind)
        memcpy(choice->options, stn_fit_request(kind).options, sizeof choice->options);
    choice->kind = kind;
    choice->span = STN_WHOLE_SPAN;
    choice->span_is_own = self->state.guessed = false;
    if (table)
        choice->columns = stn_columns_guess(kind, table);
    g_clear_pointer(&self->state.record, stn_record_unref);
}

void stn_fit_editor_set_kind(StnFitEditor *self, const StnFitKind *kind) {
    if (kind == self->state.choice.kind)
        return;
    choose_afresh(self, kind);
    stn_fit_editor_fit(self);
}

void stn_fit_editor_set_column(StnFitEditor *self, int role, int column) {
    StnFitChoice choice = self->state.choice;
    int *columns = choice.columns.columns;
    const int along = columns[choice.kind->span_role];
    for (int other = 0; other < choice.kind->role_count && column >= 0; other++) {
        if (other != role && columns[other] == column && (columns[role] >= 0 || other > STN_ORDINATE)) {
            columns[other] = columns[role];
            choice.columns.units[other] = choice.columns.units[role];
        }
    }
    self->state.guessed = false;
    columns[role] = column;
    choice.columns.units[role] = NULL;
    choice.span_is_own = choice.span_is_own && columns[choice.kind->span_role] == along;
    stn_fit_editor_set_choice(self, &choice);
}

void stn_fit_editor_set_run(StnFitEditor *self, int run) {
    StnFitChoice choice = self->state.choice;
    StnTableRuns runs;
    stn_runs_find(stn_fit_editor_table(self), &choice.columns, &runs);
    if (run < 0 || run >= runs.count)
        return;
    choice.columns = runs.columns[run];
    stn_fit_editor_set_choice(self, &choice);
}

void stn_fit_editor_set_choice(StnFitEditor *self, const StnFitChoice *choice) {
    self->state.choice = *choice;
    stn_fit_editor_fit(self);
}

/* Reading. */

static void import(StnFitEditor *self, GPtrArray *sources, const StnTableOptions *reading) {
    begin(self, STN_TASK_READING);
    const StnImport job = {.job_number = self->job_number, .sources = sources, .reading = *reading};
    stn_worker_take_job(self->importer, g_memdup2(&job, sizeof job));
    announce(self, CHANGED);
}

static bool has_room_for(StnFitEditor *self, guint count) {
    if (count > STN_MAX_RECORDS)
        g_signal_emit(self, signals[REFUSED], 0, stn_label(_("A fit takes at most %d files."), STN_MAX_RECORDS).text);
    return count <= STN_MAX_RECORDS;
}

void stn_fit_editor_open(StnFitEditor *self, const GPtrArray *sources, const StnFitKind *kind) {
    if (!has_room_for(self, sources->len))
        return;
    GPtrArray *all = stn_sources_new();
    stn_sources_extend(all, sources);
    self->keeps_choice = self->rereads = false;
    self->asked_kind = kind;
    import(self, all, &(StnTableOptions){0});
}

void stn_fit_editor_add(StnFitEditor *self, const GPtrArray *sources) {
    if (!has_room_for(self, self->state.sources->len + sources->len))
        return;
    GPtrArray *all = stn_sources_new();
    stn_sources_extend(all, self->state.sources);
    stn_sources_extend(all, sources);
    self->keeps_choice = stn_fit_editor_table(self) != NULL;
    self->rereads = false;
    import(self, all, &self->state.reading);
}

void stn_fit_editor_remove(StnFitEditor *self, guint source) {
    if (source == 0 || source >= self->state.sources->len)
        return;
    g_ptr_array_remove_index(self->state.sources, source);
    announce(self, READ);
    stn_fit_editor_fit(self);
}

void stn_fit_editor_set_reading(StnFitEditor *self, const StnTableOptions *reading) {
    if (self->state.sources->len == 0)
        return;
    GPtrArray *unread = stn_sources_new();
    for (guint i = 0; i < self->state.sources->len; i++) {
        const StnSource *source = self->state.sources->pdata[i];
        g_ptr_array_add(unread, source->file ? stn_source_of_file(source->file)
                                             : stn_source_of_bytes(source->bytes, source->name));
    }
    if (g_strcmp0(reading->sheet, self->state.reading.sheet) != 0) /* it may have another kind of experiment */
        self->asked_kind = NULL;
    else if (stn_fit_editor_table(self))
        self->asked_kind = self->state.choice.kind;
    self->keeps_choice = false;
    self->rereads = true;
    self->state.reading = *reading;
    import(self, unread, reading);
}

/* What a choice of marks may settle takes the place of what was there, so that the user can make it. */
static bool awaits_marks(StnFitEditor *self, const GError *error) {
    return self->rereads || (!self->keeps_choice && error->domain == STN_TABLE_ERROR);
}

static void receive_import(void *owner, void *data) {
    StnFitEditor *self = owner;
    StnFitEditorState *state = &self->state;
    g_autoptr(StnImport) result = data;
    if (result->job_number != self->job_number)
        return;
    state->share = result->share;
    if (!result->done) {
        announce(self, ADVANCED);
        return;
    }
    state->task = STN_TASK_NONE;
    if (result->error && !awaits_marks(self, result->error)) {
        announce(self, CHANGED);
        g_signal_emit(self, signals[REFUSED], 0, result->error->message);
        return;
    }
    g_ptr_array_unref(state->sources);
    state->sources = g_steal_pointer(&result->sources);
    state->reading = result->reading;
    forget_fit(self);
    const StnTable *table = stn_fit_editor_table(self);
    if (!self->keeps_choice)
        choose_afresh(self, self->asked_kind ? self->asked_kind
                            : table          ? stn_fit_kind_guess(table)
                                             : state->choice.kind);
    if (!self->keeps_choice)
        state->guessed = table && !self->asked_kind && !result->saved.kind;
    if (table && result->saved.kind)
        state->choice = result->saved;
    if (result->error)
        state->problem = g_strdup(result->error->message);
    else
        ask_for_fit(self);
    announce(self, READ);
    announce(self, CHANGED);
}

static void finalize(GObject *object) {
    StnFitEditor *self = STN_FIT_EDITOR(object);
    stn_worker_free(self->importer);
    stn_worker_free(self->fitter);
    forget_fit(self);
    stn_record_unref(self->state.record);
    g_ptr_array_unref(self->state.sources);
    G_OBJECT_CLASS(stn_fit_editor_parent_class)->finalize(object);
}

static void stn_fit_editor_class_init(StnFitEditorClass *class) {
    static const char *const names[] = {[READ] = "read", [CHANGED] = "changed", [ADVANCED] = "advanced"};
    G_OBJECT_CLASS(class)->finalize = finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        signals[i] =
            g_signal_new(names[i], STN_TYPE_FIT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[REFUSED] = g_signal_new("refused", STN_TYPE_FIT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                    1, G_TYPE_STRING);
}

static void stn_fit_editor_init(StnFitEditor *self) {
    self->state.sources = stn_sources_new();
    self->importer = stn_worker_new(&stn_importer_kind, receive_import, self);
    self->fitter = stn_worker_new(&stn_fitter_kind, receive_fit, self);
    choose_afresh(self, stn_fit_kind_at(0));
}

StnFitEditor *stn_fit_editor_new(void) {
    return g_object_new(STN_TYPE_FIT_EDITOR, NULL);
}
