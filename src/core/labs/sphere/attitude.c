/* The attitude is kept at knots. From each, the ball turns about the angular velocity halfway to the time asked for. */
#include "core/labs/sphere/solve.h"

#include <stdlib.h>

#include "core/rows.h"

#define KNOT_ANGLE 0.25 /* rad */
/* After hundreds of turns the knots move apart. The marks then still turn at the true rate about the true axis. */
#define LEAST_SHARE (1.0 / 2048) /* of the time so far */

typedef struct {
    double time;
    StnAttitude attitude;
} Knot;

typedef struct {
    size_t count, capacity;
    Knot *knots;
} Knots;

static StnAttitude carried(const StnRun *run, const Knot *from, double t) {
    const StnBallState state = stn_sphere_state(run, stn_run_piece_at(run, from->time), 0.5 * (from->time + t));
    const double wz = run->model.values[STN_SPHERE_WZ], rate = hypot(hypot(state.wx, state.wy), wz);
    const double half = 0.5 * rate * (t - from->time);
    if (!(half > 1e-100))
        return from->attitude;
    const double share = sin(half) / rate;
    const StnAttitude p = {cos(half), share * state.wx, share * state.wy, share * wz}, q = from->attitude;
    return (StnAttitude){p.w * q.w - p.x * q.x - p.y * q.y - p.z * q.z, p.w * q.x + p.x * q.w + p.y * q.z - p.z * q.y,
                         p.w * q.y - p.x * q.z + p.y * q.w + p.z * q.x, p.w * q.z + p.x * q.y - p.y * q.x + p.z * q.w};
}

static double next_time(const StnRun *run, double t) {
    const double *values = run->model.values;
    const size_t piece = stn_run_piece_at(run, t);
    const StnBallState state = stn_sphere_state(run, piece, t);
    const double speeding = hypot(state.fx, state.fy) / (values[STN_SPHERE_INERTIA] * values[STN_SPHERE_RADIUS]);
    const double rate = hypot(hypot(state.wx, state.wy), values[STN_SPHERE_WZ]) + sqrt(speeding);
    return fmin(t + fmax(KNOT_ANGLE / rate, LEAST_SHARE * t), stn_run_piece_end(run, piece));
}

static void free_knots(void *data) {
    free(((Knots *)data)->knots);
    free(data);
}

StnStatus stn_sphere_follow_attitude(StnRun *run, StnWork *work) {
    Knots *kept = calloc(1, sizeof *kept);
    if (!kept)
        return STN_OUT_OF_MEMORY;
    run->data = kept;
    run->free_data = free_knots;
    for (Knot knot = {.attitude.w = 1.0}; knot.time < run->end_time;) {
        Knot *knots = stn_rows_make_room(kept->knots, kept->count, &kept->capacity, sizeof *knots);
        if (!knots)
            return STN_OUT_OF_MEMORY;
        kept->knots = knots;
        kept->knots[kept->count++] = knot;
        const double t = next_time(run, knot.time);
        knot = (Knot){t, carried(run, &knot, t)};
        const StnStatus status = stn_work_spend(work, 4);
        if (status != STN_OK)
            return status;
    }
    return STN_OK;
}

StnAttitude stn_sphere_attitude(const StnRun *run, double t) {
    const Knots *kept = run->data;
    const size_t knot = stn_rows_at(&kept->knots->time, kept->count, sizeof *kept->knots, t);
    return carried(run, &kept->knots[knot], t);
}
