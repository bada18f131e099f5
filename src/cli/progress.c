#include "cli/progress.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "io/sweeps.h"

#define QUIET_TIME (G_USEC_PER_SEC / 2)
#define INTERVAL (G_USEC_PER_SEC / 5)

static gint64 began, next_report;
static bool showing;

static bool is_due(void) {
    const gint64 now = g_get_monotonic_time();
    if (began == 0) {
        began = now;
        next_report = isatty(STDERR_FILENO) ? now + QUIET_TIME : G_MAXINT64;
    }
    if (now < next_report)
        return false;
    next_report = now + INTERVAL;
    showing = true;
    return true;
}

static bool report_solving(void *data) {
    if (is_due())
        fprintf(stderr, "\r\033[K%s %d s", _("Solving…"), (int)((g_get_monotonic_time() - began) / G_USEC_PER_SEC));
    return false;
}

StnLimits stn_progress_limits(void) {
    StnLimits limits = STN_FULL_LIMITS;
    limits.cancelled = report_solving;
    return limits;
}

void stn_progress_report(double share) {
    if (is_due())
        fprintf(stderr, "\r\033[K%s %d %%", _("Writing…"), (int)(100 * share));
}

bool stn_progress_follow(StnSweep *sweep, GError **error) {
    while (!stn_sweep_wait(sweep, INTERVAL / 1000))
        if (is_due())
            fprintf(stderr, "\r\033[K%s %d %%", _("Solving…"), (int)(100 * stn_sweep_progress(sweep).share));
    stn_progress_clear();
    g_autoptr(GError) cause = NULL;
    const size_t refused = stn_sweep_count_refusals(sweep, &cause);
    if (refused == stn_grid_size(stn_sweep_grid(sweep))) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    if (refused > 0) {
        g_autofree char *sentence = g_strdup_printf(
            /* Translators: %s is a sentence that gives the cause. */
            ngettext("%d point was refused: %s", "%d points were refused, the first of them thus: %s", refused),
            (int)refused, cause->message);
        stn_progress_warn(sentence);
    }
    return true;
}

void stn_progress_clear(void) {
    if (showing)
        fputs("\r\033[K", stderr);
    showing = false;
}

void stn_progress_report_fit(void *unused, double share) {
    if (is_due())
        fprintf(stderr, "\r\033[K%s %d %%", _("Fitting…"), (int)(100 * share));
}

void stn_progress_warn(const char *sentence) {
    stn_progress_clear();
    fflush(stdout);
    fprintf(stderr, "stiction-cli: %s\n", sentence);
}
