#include "study/fit/runs.h"

#include "study/fit/kind.h"

enum { MOST_AVERAGED = 5 };

/* One run's part of the whole progress. */
typedef struct {
    const StnMonitor *whole;
    int done, count;
} Part;

static bool is_cancelled(void *data) {
    const StnMonitor *whole = ((const Part *)data)->whole;
    return whole && whole->cancelled && whole->cancelled(whole->data);
}

static void advance(void *data, double share) {
    const Part *part = data;
    if (part->whole && part->whole->progress)
        part->whole->progress(part->whole->data, (part->done + share) / part->count);
}

/* A result in each of the runs that give it. */
typedef struct {
    double values[STN_MAX_RUNS];
    size_t count;
} Values;

static void collect(const StnAnalysis *run, Values *values) {
    const char *const *names = run->request.kind->averaged;
    for (int i = 0; !run->refusal && names[i]; i++) {
        g_assert(i < MOST_AVERAGED);
        const double value = stn_analysis_find(run, names[i])->value;
        values[i].values[values[i].count] = value;
        values[i].count += !isnan(value);
    }
}

static StnFitResult *add_like(StnAnalysis *analysis, const StnFitResult *one, const char *suffix, const char *title,
                              StnEstimate estimate) {
    return stn_analysis_add(analysis, stn_label("%s_%s", one->name, suffix).text, title, one->symbol, estimate,
                            (StnScale){one->unit, 1, one->in_file_units});
}

/* The sheet shows the first that it shows of the single run too. */
static void add_means(StnAnalysis *analysis, const Values *values) {
    const StnFitRequest *request = &analysis->request;
    stn_analysis_add(analysis, "runs", N_("Runs"), NULL, stn_exactly(request->run_count), stn_scale_si(NULL))->minor =
        true;
    bool shown = false;
    for (int i = 0; request->kind->averaged[i]; i++) {
        const StnFitResult *one = stn_analysis_find(analysis, request->kind->averaged[i]);
        const size_t count = values[i].count;
        const StnEstimate mean = count > 1 ? stn_mean(values[i].values, count) : (StnEstimate){NAN, NAN};
        const bool hidden = shown || one->minor || count < 2;
        add_like(analysis, one, "mean", N_("Mean over the runs"), mean)->minor = hidden;
        StnFitResult *spread = add_like(analysis, one, "spread", N_("Spread of the runs"),
                                        stn_exactly(mean.uncertainty * sqrt((double)count)));
        spread->minor = hidden;
        spread->symbol = "σ";
        if (!shown && !one->minor && count < (size_t)request->run_count)
            stn_analysis_warn(analysis, _("Only %zu of the %d runs give this result, and count for its mean."), count,
                              request->run_count);
        shown = shown || !one->minor;
    }
}

StnStatus stn_runs_analyse(StnAnalysis *analysis, const StnMonitor *monitor) {
    const StnFitRequest *request = &analysis->request;
    Part part = {monitor, 0, request->run_count};
    const StnMonitor of_part = {is_cancelled, advance, &part};
    const StnStatus status = request->kind->analyse(analysis, &of_part);
    if (status != STN_OK)
        return status;
    Values values[MOST_AVERAGED] = {0};
    for (int i = 0; i < request->run_count; i++) {
        if (request->runs[i] == request->records[0]) {
            stn_headline_add(&analysis->headline, _("run %d of %d"), i + 1, request->run_count);
            collect(analysis, values);
            continue;
        }
        StnFitRequest single = *request;
        single.records[0] = request->runs[i];
        single.record_count = 1;
        single.run_count = 0;
        part.done++;
        g_autoptr(StnAnalysis) run = stn_analysis_new(&single, &of_part);
        if (!run)
            return STN_CANCELLED;
        collect(run, values);
    }
    add_means(analysis, values);
    return STN_OK;
}
