/* Which of the two contacts slide, and the forces in them. The two are decided together:
 *
 *  1. A contact with slip has its sliding friction. One without has its static limit as its bound.
 *  2. There is one motion in which each contact without slip stays stuck within its bound, or starts to slip against a
 *     force at its bound.
 *  3. The bound of each that starts to slip falls to its sliding friction. If any bound fell, 2 is repeated. */
#include "core/labs/stack/solve.h"

double stn_stack_sliding_friction(const double *values, bool fallen, int contact) {
    const double gravity = values[STN_STACK_GRAVITY], upper = values[STN_STACK_UPPER_MASS];
    if (fallen)
        return values[STN_STACK_FLOOR_MU] * values[STN_STACK_UPPER_MASS + contact] * gravity;
    return contact == STN_UPPER ? values[STN_COURSE_MU] * upper * gravity
                                : values[STN_STACK_FLOOR_MU] * (upper + values[STN_STACK_LOWER_MASS]) * gravity;
}

StnCubic stn_stack_slip(const StnStackPiece *piece, int contact) {
    const StnCubic own = piece->motions[contact], under = piece->motions[STN_LOWER];
    if (contact == STN_LOWER || piece->mode.fallen)
        return own;
    return (StnCubic){own.x - under.x, own.v - under.v, own.a - under.a, own.jerk - under.jerk};
}

static StnLinear force_on(const double *values, const StnStackPiece *piece, int block) {
    return block == stn_stack_pulled(values) ? piece->force : (StnLinear){0};
}

/* The f₁ that keeps the upper block on the lower, while the floor acts with f₂ or holds. */
static StnLinear upper_need(const double *values, const StnStackPiece *piece, bool floor_holds, double floor_friction) {
    const double upper = values[STN_STACK_UPPER_MASS], lower = values[STN_STACK_LOWER_MASS];
    const StnLinear own = stn_linear_times(force_on(values, piece, STN_UPPER), -1.0);
    if (piece->mode.fallen || (floor_holds && !piece->led))
        return own;
    if (piece->led)
        return stn_linear_plus(own, upper, stn_cubic_acceleration(piece->motions[STN_LOWER]));
    StnLinear below = force_on(values, piece, STN_LOWER);
    below.value += floor_friction;
    return stn_linear_plus(stn_linear_times(own, lower / (upper + lower)), upper / (upper + lower), below);
}

/* The f₂ that keeps the lower block at rest. */
static StnLinear floor_need(const double *values, const StnStackPiece *piece, StnLinear upper_friction) {
    return stn_linear_plus(piece->mode.fallen ? (StnLinear){0} : upper_friction, -1.0,
                           force_on(values, piece, STN_LOWER));
}

/* The direction in which a contact slips if it needs this friction, or 0. */
static double gives_way(StnLinear need, double bound) {
    return fabs(need.value) > bound * (1.0 + STN_TIE) ? -stn_sign(need.value) : 0.0;
}

/* Step 2. The upper contact is tried on a floor that holds. Only if the floor then gives way is it tried again. */
static void find_motion(const double *values, StnStackPiece *piece, const double *given, const double *bounds) {
    double *upper = &piece->mode.directions[STN_UPPER], *floor = &piece->mode.directions[STN_LOWER];
    *floor = given[STN_LOWER];
    for (int pass = 0; pass < 2; pass++) {
        const StnLinear need = upper_need(values, piece, *floor == 0.0, -*floor * bounds[STN_LOWER]);
        *upper = given[STN_UPPER] != 0.0 ? given[STN_UPPER] : gives_way(need, bounds[STN_UPPER]);
        const StnLinear friction = *upper != 0.0 ? (StnLinear){-*upper * bounds[STN_UPPER], 0.0} : need;
        if (*floor == 0.0 && !piece->led)
            *floor = gives_way(floor_need(values, piece, friction), bounds[STN_LOWER]);
    }
}

void stn_stack_decide(const double *values, StnStackPiece *piece) {
    double given[STN_STACK_BLOCKS], sliding[STN_STACK_BLOCKS], bounds[STN_STACK_BLOCKS];
    for (int i = 0; i < STN_STACK_BLOCKS; i++) {
        given[i] = piece->mode.directions[i];
        sliding[i] = stn_stack_sliding_friction(values, piece->mode.fallen, i);
        bounds[i] = given[i] != 0.0 ? sliding[i] : values[STN_COURSE_RATIO] * sliding[i];
    }
    for (bool lowered = true; lowered;) {
        find_motion(values, piece, given, bounds);
        lowered = false;
        for (int i = 0; i < STN_STACK_BLOCKS; i++) {
            if (piece->mode.directions[i] != 0.0 && bounds[i] > sliding[i]) {
                bounds[i] = sliding[i];
                lowered = true;
            }
        }
    }
    stn_stack_find_forces(values, piece);
}

static void accelerate(StnCubic *motion, StnLinear net, double mass) {
    motion->a = net.value / mass;
    motion->jerk = net.rate / mass;
}

static void find_accelerations(const double *values, StnStackPiece *piece) {
    const double *directions = piece->mode.directions, upper_mass = values[STN_STACK_UPPER_MASS];
    const StnLinear *frictions = piece->frictions;
    StnCubic *upper = &piece->motions[STN_UPPER], *lower = &piece->motions[STN_LOWER];
    const bool together = directions[STN_UPPER] == 0.0 && !piece->mode.fallen;
    if (!piece->led) {
        const StnLinear others =
            together ? piece->force : stn_linear_times(floor_need(values, piece, frictions[STN_UPPER]), -1.0);
        accelerate(lower,
                   directions[STN_LOWER] != 0.0 ? stn_linear_plus(others, 1.0, frictions[STN_LOWER]) : (StnLinear){0},
                   values[STN_STACK_LOWER_MASS] + (together ? upper_mass : 0.0));
    }
    if (together)
        *upper = (StnCubic){upper->x, lower->v, lower->a, lower->jerk};
    else
        accelerate(upper, stn_linear_plus(force_on(values, piece, STN_UPPER), 1.0, frictions[STN_UPPER]), upper_mass);
}

void stn_stack_find_forces(const double *values, StnStackPiece *piece) {
    const double *directions = piece->mode.directions;
    StnLinear *frictions = piece->frictions;
    for (int i = 0; i < STN_STACK_BLOCKS; i++)
        frictions[i] = (StnLinear){-directions[i] * stn_stack_sliding_friction(values, piece->mode.fallen, i), 0.0};
    if (directions[STN_UPPER] == 0.0)
        frictions[STN_UPPER] = upper_need(values, piece, directions[STN_LOWER] == 0.0, frictions[STN_LOWER].value);
    if (directions[STN_LOWER] == 0.0)
        frictions[STN_LOWER] = floor_need(values, piece, frictions[STN_UPPER]);
    if (directions[STN_LOWER] == 0.0 && piece->led) { /* the hand takes what the floor cannot */
        const double limit =
            values[STN_COURSE_RATIO] * stn_stack_sliding_friction(values, piece->mode.fallen, STN_LOWER);
        frictions[STN_LOWER].value = fmin(fmax(frictions[STN_LOWER].value, -limit), limit);
    }
    find_accelerations(values, piece);
}

void stn_stack_accelerations_from_rest(const double *values, double force, double accelerations[STN_STACK_BLOCKS]) {
    StnStackPiece piece = {.force.value = force};
    stn_stack_decide(values, &piece);
    for (int i = 0; i < STN_STACK_BLOCKS; i++)
        accelerations[i] = piece.motions[i].a;
}
