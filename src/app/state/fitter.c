#include "app/state/fitter.h"

#include "io/fit/runs.h"

#define LEAST_ADVANCE 0.02 /* of the progress, for it to be told */

void stn_fitting_free(StnFitting *self) {
    g_clear_pointer(&self->sources, g_ptr_array_unref);
    stn_record_unref(self->record);
    stn_analysis_unref(self->analysis);
    g_clear_error(&self->error);
    g_free(self);
}

typedef struct {
    StnWorker *worker;
    StnFitting known; /* borrows its record */
} Progress;

static void tell(Progress *self) {
    if (self->known.record)
        stn_record_ref(self->known.record);
    stn_worker_take_result(self->worker, g_memdup2(&self->known, sizeof self->known));
}

static void tell_progress(void *data, double share) {
    Progress *self = data;
    if (share < self->known.share + LEAST_ADVANCE)
        return;
    self->known.share = share;
    tell(self);
}

static bool is_cancelled(void *data) {
    return stn_worker_poll(((Progress *)data)->worker);
}

static bool have_same_headings(const StnTable *a, const StnTable *b) {
    bool same = a->column_count == b->column_count;
    for (int i = 0; i < a->column_count && same; i++)
        same = g_str_equal(a->columns[i].heading, b->columns[i].heading);
    return same;
}

static void make_records(const StnFitting *job, StnFitRequest *request, GError **error) {
    const StnSource *first = job->sources->pdata[0];
    for (guint i = 0; i < (request->kind->takes_several ? job->sources->len : 1); i++) {
        const StnSource *source = job->sources->pdata[i];
        const StnColumnChoice columns = have_same_headings(source->table, first->table)
                                            ? job->choice.columns
                                            : stn_columns_guess(request->kind, source->table);
        if (!stn_fit_request_add(request, source->table, &columns, source->name, error))
            return;
    }
}

static void work(StnWorker *worker, const void *data) {
    const StnFitting *job = data;
    if (!job->sources)
        return;
    Progress progress = {worker, {.job_number = job->job_number, .choice = job->choice}};
    StnFitting *known = &progress.known;
    g_auto(StnFitRequest) request = stn_fit_request_of_choice(&job->choice);
    make_records(job, &request, &known->error);
    known->record = request.records[0];
    if (!known->error) {
        known->choice.span = stn_fit_span(&request);
        tell(&progress);
        known->analysis = stn_analysis_new(&request, &(StnMonitor){is_cancelled, tell_progress, &progress});
    }
    if (known->error || known->analysis)
        tell(&progress);
}

const StnWorkerKind stn_fitter_kind = {work, (GDestroyNotify)stn_fitting_free, (GDestroyNotify)stn_fitting_free};
