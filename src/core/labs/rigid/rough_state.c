/* Reads a solved run on a rough floor: its state at any time, and the extremes of the floor's force. */
#include "core/labs/rigid/rough_steps.h"
#include "core/rows.h"

enum { GOLDEN_CUTS = 30 };

const StnRoughSummary *stn_rough_summary(const StnRun *run) {
    return &((const StnRough *)run->data)->summary;
}

/* At the end of a piece it is the step before the jump. */
static const StnRoughStep *step_at(const StnRun *run, size_t piece, double t) {
    const StnRough *rough = run->data;
    const StnRoughStep *step = &rough->steps[stn_rows_at(&rough->steps->from, rough->step_count, sizeof *step, t)];
    while (piece + 1 < run->piece_count && step > rough->steps && step->from >= run->pieces[piece + 1].start)
        step--;
    return step;
}

/* A body that would need a pull, or an infinite push, gets no force: its run ends there. */
static StnVec3 force_of(const StnRevolution *body, StnContactMode mode, const StnRotation *rotation,
                        const StnTouch *touch, StnVec3 along) {
    const StnVec3 force = stn_rough_reaction(body, mode, rotation, touch, along).force;
    return force.z > 0.0 && isfinite(force.z) ? force : (StnVec3){0};
}

StnVec3 stn_rough_axis(const StnRun *run, size_t piece, double t) {
    double e[3];
    stn_ode_step_state(&step_at(run, piece, t)->step, 3, t, e);
    return (StnVec3){e[0], e[1], e[2]};
}

StnRoughState stn_rough_state(const StnRun *run, size_t piece, double t) {
    const StnRough *rough = run->data;
    const StnRevolution *body = &rough->body;
    const StnRoughStep *step = step_at(run, piece, t);
    double y[STN_ROUGH_SIZE];
    stn_ode_step_state(&step->step, STN_ROUGH_SIZE, t, y);
    const StnRotation rotation = stn_rough_rotation(y);
    const StnTouch touch = stn_revolution_touch(body, &rotation);
    const StnVec3 along = stn_rough_along(step->mode, y), slip = stn_vec3_scaled(along, fmax(y[STN_ROUGH_LENGTH], 0.0));
    const StnVec3 centre = {y[STN_ROUGH_X], y[STN_ROUGH_Y], -touch.arm.z};
    const StnVec3 velocity = stn_vec3_step(slip, touch.carried, -1);
    const double azimuth = stn_rough_azimuth(y, step->azimuth);
    return (StnRoughState){
        .rotation = rotation,
        .axis_rate = touch.axis_rate,
        .centre = centre,
        .velocity = velocity,
        .contact = stn_vec3_step(centre, touch.arm, 1),
        .slip = slip,
        .force = stn_vec3_scaled(force_of(body, step->mode, &rotation, &touch, along), rough->mass),
        .azimuth = azimuth,
        .twist = y[STN_ROUGH_TWIST] + (step->inverted ? 2 * azimuth : 0.0),
        .kinetic = 0.5 * rough->mass *
                   (stn_vec3_dot(velocity, velocity) + body->axial * rotation.spin * rotation.spin +
                    body->transverse * stn_vec3_dot(rotation.tipping, rotation.tipping)),
        .heat = rough->mass * fmax(y[STN_ROUGH_HEAT], 0.0),
    };
}

void stn_rough_write_series(const StnRoughState *state, double mu, double *series) {
    series[STN_FLOOR_CENTRE_X] = state->centre.x;
    series[STN_FLOOR_CENTRE_Y] = state->centre.y;
    series[STN_FLOOR_HEIGHT] = state->centre.z;
    series[STN_FLOOR_SLIP_X] = state->slip.x;
    series[STN_FLOOR_SLIP_Y] = state->slip.y;
    series[STN_FLOOR_SLIP] = sqrt(stn_vec3_dot(state->slip, state->slip));
    series[STN_FLOOR_FRICTION_X] = state->force.x;
    series[STN_FLOOR_FRICTION_Y] = state->force.y;
    series[STN_FLOOR_FRICTION] = sqrt(state->force.x * state->force.x + state->force.y * state->force.y);
    series[STN_FLOOR_LIMIT] = mu * state->force.z;
    series[STN_FLOOR_HEAT] = state->heat;
}

/* The search for the least of a function of the force. */
typedef struct {
    const StnRun *run;
    const StnRough *rough;
    double (*measure)(StnVec3 force);
} Search;

/* At a share of the time that a step holds. */
static double measure_at(const Search *search, size_t index, double share) {
    const StnRough *rough = search->rough;
    const StnRoughStep *step = &rough->steps[index];
    const double end = index + 1 < rough->step_count ? step[1].from : search->run->end_time;
    double y[STN_ROUGH_LENGTH];
    stn_ode_step_state(&step->step, STN_ROUGH_LENGTH, step->from + share * (end - step->from), y);
    const StnRotation rotation = stn_rough_rotation(y);
    const StnTouch touch = stn_revolution_touch(&rough->body, &rotation);
    return search->measure(force_of(&rough->body, step->mode, &rotation, &touch, stn_rough_along(step->mode, y)));
}

/* Golden-section search. */
static double descend(const Search *search, size_t index) {
    const double share = 0.6180339887498949;
    double from = 0.0, to = 1.0, left = measure_at(search, index, 1 - share), right = measure_at(search, index, share);
    for (int i = 0; i < GOLDEN_CUTS; i++) {
        if (left < right) {
            to = from + share * (to - from);
            right = left;
            left = measure_at(search, index, to - share * (to - from));
        } else {
            from = to - share * (to - from);
            left = right;
            right = measure_at(search, index, from + share * (to - from));
        }
    }
    return fmin(left, right);
}

/* Only a step whose parabola has its trough nearby, and comes near the least so far, is searched closely. A first
 * glance at some of the steps keeps those few where each trough is deeper than the last. */
static double least_of(const Search *search) {
    enum { GLANCE = 5 };
    const StnRough *rough = search->rough;
    double least = INFINITY, last = NAN;
    for (size_t i = 0; i < rough->step_count; i += GLANCE)
        least = fmin(least, measure_at(search, i, 0.0));
    for (size_t i = 0; i < rough->step_count; i++) {
        const bool goes_on = i > 0 && rough->steps[i].mode == rough->steps[i - 1].mode &&
                             rough->steps[i].step.terms[STN_ROUGH_LENGTH][0] != 0.0;
        const double first = goes_on ? last : measure_at(search, i, 0.0), middle = measure_at(search, i, 0.5);
        last = measure_at(search, i, 1.0);
        const double bend = first + last - 2 * middle, lowest = fmin(middle, fmin(first, last));
        least = fmin(least, lowest);
        if (fabs(last - first) < 4 * bend && lowest - 0.5 * bend < least - 1e-11 * fabs(least))
            least = fmin(least, descend(search, i));
    }
    return least;
}

static double normal(StnVec3 force) {
    return force.z;
}

static double negative_ratio(StnVec3 force) {
    return force.z > 0.0 ? -hypot(force.x, force.y) / force.z : 0.0;
}

double stn_rough_least_normal(const StnRun *run) {
    const StnRough *rough = run->data;
    return rough->summary.outcome == STN_LIFTED ? 0.0 : rough->mass * least_of(&(Search){run, rough, normal});
}

double stn_rough_most_friction(const StnRun *run) {
    const StnRough *rough = run->data;
    return rough->summary.slip_time.exists ? rough->body.mu : -least_of(&(Search){run, rough, negative_ratio});
}
