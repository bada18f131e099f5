/* Integrates a body on a rough floor from event to event.
 *
 * In sliding, |u|' = u'·û and û turns at (û × u')/|u|. That turning is stiff where the slip is small: as a slide ends,
 * and for as long as the body is only just outside the cone. Those parts are left to the Rosenbrock method. */
#include <string.h>

#include "core/bisect.h"
#include "core/labs/rigid/rough_steps.h"
#include "core/rows.h"

static const double TOLERANCE = 1e-10;
/* An error in û moves the slip by that share of its length, so a small slip needs no more than this. */
static const double LOOSEST_DIRECTION = 1e-6;
/* Rolling ends this far outside the cone, and a slide at a length of minus the tolerance. So each stretch starts clear
 * of its own end, and time passes however quickly they alternate. */
static const double CONE_MARGIN = 1e-9;
static const double LEAST_GIVE = 1e-6; /* N is then a million times what it would be without friction */
static const double LONGEST_ARC = 1.5; /* rad of the fastest motion, in a step and in a piece */
/* The rate at which û settles, over that of all else, for changing to the stiff method and back. */
static const double STIFF_ABOVE = 40, STIFF_NO_LONGER = 20;
/* Below this share of the motion's rate, the sign of the tilt's rate may be that of the integrator's error. */
static const double NOISE = 1e-8;

enum { STEP_CHARGE = 240 /* for its memory */, JACOBIAN_CHARGE = 30, SEARCH_CHARGE = 200, STEPS_PER_PIECE = 4 };
/* The cone is watched twice. Its margin has a kink where friction passes through 0, and the difference of squares is
 * smooth but may dip only briefly where N does. */
enum { CHANGE, CHANGE_BY_SQUARES, LIFT, JAM, FALL_LOW, FALL_HIGH, EVENT_COUNT };

typedef struct {
    const StnRoughStart *start;
    StnRough *rough;
    StnRun *run;
    StnWork *work;
    StnOde ode;

    StnContactMode mode;
    bool inverted;
    double azimuth;
    double rate, speed; /* the sizes of ω and of u that errors are measured against, 1/s and m/s */
    double least_slip;  /* m/s: the error that u may have */

    int piece_steps; /* in the last piece, or −1 if the next step must start one */
    double piece_arc;
    double direction;                /* in which ez moves: ±1, or 0 until it clearly does */
    double first_turn, turning_tilt; /* s, and the tilt at the last turn that became an event, ° */
    double changed;                  /* when the mode last did, s */
    int steps, turns;                /* since then */
} Solver;

static void write_rate(const void *data, const double *y, double *rate) {
    const Solver *self = data;
    const StnRevolution *body = &self->start->body;
    const StnRotation rotation = stn_rough_rotation(y);
    const StnTouch touch = stn_revolution_touch(body, &rotation);
    const StnVec3 e = rotation.axis, d = touch.axis_rate, along = stn_rough_along(self->mode, y);
    const StnReaction reaction = stn_rough_reaction(body, self->mode, &rotation, &touch, along);
    const StnVec3 tipping_rate =
        stn_vec3_scaled(stn_vec3_step(reaction.torque, d, -body->axial * rotation.spin), 1 / body->transverse);
    const double length = y[STN_ROUGH_LENGTH];
    memcpy(rate + STN_ROUGH_AXIS, (double[]){d.x, d.y, d.z}, 3 * sizeof *rate);
    memcpy(rate + STN_ROUGH_TIPPING, (double[]){tipping_rate.x, tipping_rate.y, tipping_rate.z}, 3 * sizeof *rate);
    rate[STN_ROUGH_SPIN] = stn_vec3_dot(reaction.force, touch.lever) / body->axial;
    if (self->mode == STN_SLIDES) {
        const double turning =
            stn_vec3_cross(along, reaction.slip_rate).z / sqrt(length * length + self->least_slip * self->least_slip);
        rate[STN_ROUGH_ALONG_X] = -turning * along.y;
        rate[STN_ROUGH_ALONG_Y] = turning * along.x;
        rate[STN_ROUGH_LENGTH] = stn_vec3_dot(along, reaction.slip_rate);
    } else {
        rate[STN_ROUGH_ALONG_X] = reaction.slip_rate.x;
        rate[STN_ROUGH_ALONG_Y] = reaction.slip_rate.y;
        rate[STN_ROUGH_LENGTH] = 0.0;
    }
    rate[STN_ROUGH_X] = length * along.x - touch.carried.x;
    rate[STN_ROUGH_Y] = length * along.y - touch.carried.y;
    rate[STN_ROUGH_HEAT] = body->mu * reaction.force.z * length;
    rate[STN_ROUGH_TWIST] = rotation.spin + rotation.tipping.z / (e.z + (self->inverted ? -1 : 1));
}

/* By differences, but for the slip's length, which may be far smaller than any safe difference. */
static void write_jacobian(const void *data, const double *y, StnOdeMatrix jacobian) {
    const Solver *self = data;
    const double *rate = self->ode.rate, length = y[STN_ROUGH_LENGTH];
    double moved[STN_ODE_MAX_SIZE], moved_rate[STN_ODE_MAX_SIZE];
    memcpy(moved, y, sizeof moved);
    for (int j = 0; j < STN_ROUGH_LENGTH; j++) {
        const bool is_rate = j >= STN_ROUGH_TIPPING && j <= STN_ROUGH_SPIN;
        moved[j] += 1e-8 * (is_rate ? self->rate + fabs(y[j]) : 1.0);
        write_rate(self, moved, moved_rate);
        for (int i = 0; i < STN_ROUGH_SIZE; i++)
            jacobian[i][j] = (moved_rate[i] - rate[i]) / (moved[j] - y[j]);
        moved[j] = y[j];
    }
    moved[STN_ROUGH_LENGTH] += self->speed; /* the integrals are linear in it */
    write_rate(self, moved, moved_rate);
    for (int i = STN_ROUGH_COUPLED; i < STN_ROUGH_SIZE; i++)
        jacobian[i][STN_ROUGH_LENGTH] = (moved_rate[i] - rate[i]) / self->speed;
    for (int i = STN_ROUGH_ALONG_X; i <= STN_ROUGH_ALONG_Y; i++)
        jacobian[i][STN_ROUGH_LENGTH] = -rate[i] * length / (length * length + self->least_slip * self->least_slip);
}

static double cone_margin(StnVec3 force, double mu, double widening) {
    return mu * force.z * (1 + widening) - sqrt(force.x * force.x + force.y * force.y);
}

static void write_events(const void *data, const double *y, double *values) {
    const Solver *self = data;
    const StnRevolution *body = &self->start->body;
    const StnRotation rotation = stn_rough_rotation(y);
    const StnTouch touch = stn_revolution_touch(body, &rotation);
    values[FALL_LOW] = rotation.axis.z - self->start->lowest;
    values[FALL_HIGH] = self->start->highest - rotation.axis.z;
    if (self->mode == STN_ROLLS) {
        const StnVec3 force = stn_revolution_roll(body, &rotation, &touch).force;
        values[CHANGE] = cone_margin(force, body->mu, CONE_MARGIN);
        const double limit = body->mu * force.z * (1 + CONE_MARGIN);
        values[CHANGE_BY_SQUARES] = limit * limit - force.x * force.x - force.y * force.y;
        values[LIFT] = force.z;
        values[JAM] = 1.0;
        return;
    }
    values[CHANGE] = y[STN_ROUGH_LENGTH] + self->least_slip;
    values[CHANGE_BY_SQUARES] = 1.0;
    values[LIFT] = -touch.free.z;
    values[JAM] = stn_revolution_slide(body, &rotation, &touch, stn_rough_along(self->mode, y)).give - LEAST_GIVE;
}

/* Sets the mode and the slip's states, for a slip that may be 0. Returns why the run cannot go on, if so. */
static StnOutcome choose_mode(Solver *self, StnVec3 slip) {
    const StnRevolution *body = &self->start->body;
    double *y = self->ode.y, length = hypot(slip.x, slip.y);
    const StnRotation rotation = stn_rough_rotation(y);
    const StnTouch touch = stn_revolution_touch(body, &rotation);
    const StnVec3 force = stn_revolution_roll(body, &rotation, &touch).force;
    const bool still = length <= self->least_slip, presses = touch.free.z < 0.0;
    StnVec3 along = still ? (StnVec3){1, 0, 0} : stn_vec3_scaled(slip, 1 / length);
    StnOutcome outcome = presses ? STN_RUNNING : STN_LIFTED;
    length = still ? 0.0 : length;
    if (still && force.z > 0.0 && cone_margin(force, body->mu, STN_TIE) >= 0.0) {
        self->mode = STN_ROLLS;
        outcome = STN_RUNNING;
    } else if (body->mu == 0.0) {
        self->mode = STN_GLIDES;
        along = slip;
        length = 1.0;
    } else {
        self->mode = STN_SLIDES;
        if (presses && ((still && !stn_revolution_start_slide(body, &rotation, &along)) ||
                        !(stn_revolution_slide(body, &rotation, &touch, along).give > LEAST_GIVE)))
            outcome = STN_JAMMED;
    }
    y[STN_ROUGH_ALONG_X] = along.x;
    y[STN_ROUGH_ALONG_Y] = along.y;
    y[STN_ROUGH_LENGTH] = length;
    self->piece_steps = -1;
    self->changed = self->ode.t;
    self->steps = self->turns = 0;
    return outcome;
}

/* Of the tipping, the nod and the fall, roughly. The floor holds the contact, which adds to the inertia. */
static double fastest_rate(const StnRevolution *body, const StnRotation *rotation, const StnTouch *touch) {
    const double arm = stn_vec3_dot(touch->arm, touch->arm), inertia = body->transverse + arm;
    const double lever = body->on_rim ? body->radius : fabs(body->reach);
    const double gyration = (body->axial + body->radius * sqrt(arm)) * fabs(rotation->spin) / inertia;
    return sqrt(stn_vec3_dot(rotation->tipping, rotation->tipping)) + gyration + sqrt(body->gravity * lever / inertia);
}

/* Sets the method, the errors allowed and the longest step. Returns the fastest rate. */
static double prepare_step(Solver *self) {
    const StnRevolution *body = &self->start->body;
    StnOde *ode = &self->ode;
    const StnRotation rotation = stn_rough_rotation(ode->y);
    const StnTouch touch = stn_revolution_touch(body, &rotation);
    const double fastest = fastest_rate(body, &rotation, &touch), length = fabs(ode->y[STN_ROUGH_LENGTH]);
    const StnOdeMethod *method = &stn_dormand_prince;
    double direction_error = self->least_slip;
    if (self->mode == STN_SLIDES) {
        /* Friction turns û back at the part of −μ N A across it, over |u|. */
        const StnVec3 along = stn_rough_along(self->mode, ode->y), across = {-along.y, along.x, 0};
        const StnVec3 torque = stn_vec3_cross(touch.arm, across);
        const double axial = stn_vec3_dot(across, touch.lever), slip = length + self->least_slip;
        const double mobility =
            1 + (stn_vec3_dot(torque, torque) - axial * axial) / body->transverse + axial * axial / body->axial;
        const double settling =
            body->mu * stn_revolution_slide(body, &rotation, &touch, along).force.z * mobility / slip;
        const double others = fmax(fastest, 0.5 * fabs(ode->rate[STN_ROUGH_LENGTH]) / slip);
        if (settling > others * (ode->method == &stn_rosenbrock ? STIFF_NO_LONGER : STIFF_ABOVE))
            method = &stn_rosenbrock;
        direction_error = fmin(self->least_slip / slip, LOOSEST_DIRECTION);
    }
    if (method != ode->method) {
        ode->method = method;
        stn_ode_restart(ode);
    }
    ode->floor[STN_ROUGH_ALONG_X] = ode->floor[STN_ROUGH_ALONG_Y] = direction_error;
    ode->h = fmin(ode->h, LONGEST_ARC / fastest);
    return fastest;
}

/* Takes the drift out of |e| = 1 and p ⊥ e. It is within a step's error, so the rate is still right. */
static void remove_drift(Solver *self) {
    double *y = self->ode.y, *e = y + STN_ROUGH_AXIS, *p = y + STN_ROUGH_TIPPING;
    const double shrink = 1.5 - 0.5 * (e[0] * e[0] + e[1] * e[1] + e[2] * e[2]);
    const double axial = p[0] * e[0] + p[1] * e[1] + p[2] * e[2];
    for (int i = 0; i < 3; i++) {
        p[i] -= axial * e[i];
        e[i] *= shrink;
    }
    const StnVec3 along = stn_rough_along(self->mode, y);
    y[STN_ROUGH_ALONG_X] = along.x;
    y[STN_ROUGH_ALONG_Y] = along.y;
    self->azimuth = stn_rough_azimuth(y, self->azimuth);
    if (e[2] * (self->inverted ? 1 : -1) > 0.1) {
        self->inverted = !self->inverted;
        y[STN_ROUGH_TWIST] += self->inverted ? -2 * self->azimuth : 2 * self->azimuth;
        stn_ode_restart(&self->ode);
    }
}

static double tilt_of(const double *y) {
    return atan2(hypot(y[STN_ROUGH_AXIS], y[STN_ROUGH_AXIS + 1]), y[STN_ROUGH_AXIS + 2]) / STN_DEGREE;
}

/* ez' */
static double rising(const double *y) {
    return y[STN_ROUGH_TIPPING] * y[STN_ROUGH_AXIS + 1] - y[STN_ROUGH_TIPPING + 1] * y[STN_ROUGH_AXIS];
}

static void note_tilt(Solver *self, double tilt) {
    StnRoughSummary *summary = &self->rough->summary;
    summary->least_tilt = fmin(summary->least_tilt, tilt);
    summary->greatest_tilt = fmax(summary->greatest_tilt, tilt);
}

static StnStatus keep_step(Solver *self, double from) {
    StnRough *rough = self->rough;
    StnRoughStep *steps = stn_rows_make_room(rough->steps, rough->step_count, &rough->step_capacity, sizeof *steps);
    if (!steps)
        return STN_OUT_OF_MEMORY;
    rough->steps = steps;
    steps[rough->step_count++] = (StnRoughStep){from, self->mode, self->inverted, self->azimuth, self->ode.step};
    return stn_work_spend(self->work, STEP_CHARGE + (self->ode.method == &stn_rosenbrock ? JACOBIAN_CHARGE : 0));
}

static bool has_turned(const void *data, double t) {
    const Solver *self = data;
    double y[STN_ROUGH_SPIN];
    stn_ode_step_state(&self->ode.step, STN_ROUGH_SPIN, t, y);
    return self->direction * rising(y) < 0.0;
}

/* With friction, the events that matter are those of the contact, and turning points would bury them. */
static StnStatus note_turn(Solver *self, double t, double tilt) {
    StnResult *period = &self->rough->summary.period;
    if (!period->exists && isfinite(self->first_turn))
        *period = (StnResult){true, 2 * (t - self->first_turn)};
    self->first_turn = fmin(self->first_turn, t);
    note_tilt(self, tilt);
    if (self->turns < 2)
        self->rough->summary.lasting_tilts[self->turns++] = tilt;
    if (self->mode != STN_GLIDES || fabs(tilt - self->turning_tilt) < STN_LEAST_SWING)
        return STN_OK;
    self->turning_tilt = tilt;
    return stn_run_add_event(self->run, self->work, t, STN_RIGID_TURN);
}

/* The step is kept a second time from a turning point of the tilt on, where the azimuth may swing round. */
static StnStatus watch_tilt(Solver *self, double end) {
    const StnOdeStep *step = &self->ode.step;
    double y[STN_ROUGH_SPIN];
    stn_ode_step_state(step, STN_ROUGH_SPIN, end, y);
    const double now = rising(y), sine = hypot(y[STN_ROUGH_AXIS], y[STN_ROUGH_AXIS + 1]);
    const bool turned = self->direction * now < 0.0;
    const bool clear = fabs(now) > NOISE * self->rate * sine * fmin(sine, 1e-2);
    if (!turned) {
        self->direction = clear ? copysign(1.0, now) : self->direction;
        return STN_OK;
    }
    const double t = stn_bisect(has_turned, self, (StnBracket){step->start, end}, 1e-10 * step->h).high;
    self->direction = clear ? -self->direction : 0.0;
    stn_ode_step_state(step, STN_ROUGH_SPIN, t, y);
    self->azimuth = stn_rough_azimuth(y, self->azimuth);
    const StnStatus status = keep_step(self, t);
    return status == STN_OK ? note_turn(self, t, tilt_of(y)) : status;
}

/* Pieces follow the steps, and a stretch that took no time leaves none. */
static StnStatus add_piece(Solver *self, double arc) {
    StnRun *run = self->run;
    const StnPiece piece = {self->ode.step.start, self->mode == STN_ROLLS};
    self->piece_arc += arc;
    if (self->piece_steps >= 0 && ++self->piece_steps < STEPS_PER_PIECE && self->piece_arc <= LONGEST_ARC)
        return STN_OK;
    self->piece_steps = 0;
    self->piece_arc = arc;
    if (run->piece_count > 0 && run->pieces[run->piece_count - 1].start == piece.start)
        run->piece_count--;
    return stn_run_add_piece(run, piece, NULL);
}

static StnStatus take_step(Solver *self) {
    StnOde *ode = &self->ode;
    const double fastest = prepare_step(self);
    self->steps++;
    StnStatus status = stn_ode_advance(ode, self->work);
    if (status == STN_OK)
        status = keep_step(self, ode->step.start);
    if (status == STN_OK)
        status = add_piece(self, fastest * (ode->t - ode->step.start));
    if (status == STN_OK)
        status = watch_tilt(self, fmin(ode->t, self->start->duration));
    remove_drift(self);
    return status;
}

static StnStatus meet_event(Solver *self) {
    StnOde *ode = &self->ode;
    StnOutcome *outcome = &self->rough->summary.outcome;
    if (ode->event >= LIFT) {
        *outcome = ode->event == LIFT ? STN_LIFTED : ode->event == JAM ? STN_JAMMED : STN_FELL;
        return STN_OK;
    }
    const bool rolled = self->mode == STN_ROLLS;
    *outcome = choose_mode(self, (StnVec3){0});
    stn_ode_restart(ode);
    ode->h = fmax(ode->h, 1e-3 / self->rate);
    const StnStatus status = stn_work_spend(self->work, SEARCH_CHARGE);
    if (status != STN_OK || *outcome != STN_RUNNING || rolled == (self->mode == STN_ROLLS))
        return status;
    return stn_run_add_event(self->run, self->work, ode->t, rolled ? STN_RIGID_SLIP : STN_RIGID_ROLL);
}

/* A run that cannot start has one step, in which nothing moves. */
static StnStatus end_at_once(Solver *self) {
    self->ode.step.h = 1.0;
    for (int i = 0; i < STN_ROUGH_SIZE; i++)
        self->ode.step.terms[i][0] = self->ode.y[i];
    const StnStatus status = keep_step(self, 0.0);
    return status == STN_OK ? add_piece(self, 0.0) : status;
}

static void set_up(Solver *self) {
    const StnRoughStart *start = self->start;
    const StnRevolution *body = &start->body;
    const StnVec3 e = start->rotation.axis, p = start->rotation.tipping;
    const StnTouch touch = stn_revolution_touch(body, &start->rotation);
    const double size = body->radius + fabs(body->reach), spin = start->rotation.spin;
    const double fastest = fastest_rate(body, &start->rotation, &touch), slip = hypot(start->slip.x, start->slip.y);
    /* A slip can become spin, and a fast spin holds the axis, so that it tips the more slowly. */
    self->rate = sqrt(stn_vec3_dot(p, p)) +
                 body->gravity * size / (body->transverse + size * size) / (fastest + sqrt(body->gravity / size));
    self->speed = size * self->rate + body->radius * fabs(spin) + fmin(slip, sqrt(body->gravity * size));
    self->least_slip = TOLERANCE * self->speed;
    self->ode = (StnOde){
        .system = {STN_ROUGH_SIZE, STN_ROUGH_COUPLED, write_rate, write_jacobian, EVENT_COUNT, write_events, self},
        .method = &stn_dormand_prince,
        .tolerance = TOLERANCE,
        .slack = {[FALL_LOW] = 1e-15, [FALL_HIGH] = 1e-15},
        .h = 0.02 / (fastest + self->rate),
        .y = {e.x, e.y, e.z, p.x, p.y, p.z, spin, [STN_ROUGH_X] = start->centre.x, start->centre.y},
    };
    double *floor = self->ode.floor;
    for (int i = 0; i < 3; i++) {
        floor[STN_ROUGH_AXIS + i] = TOLERANCE;
        floor[STN_ROUGH_TIPPING + i] = TOLERANCE * self->rate;
    }
    floor[STN_ROUGH_SPIN] = TOLERANCE * self->rate;
    floor[STN_ROUGH_LENGTH] = 0.5 * self->least_slip;
    floor[STN_ROUGH_X] = floor[STN_ROUGH_Y] = TOLERANCE * size;
    floor[STN_ROUGH_HEAT] = TOLERANCE * (self->speed * self->speed + body->gravity * size);
    floor[STN_ROUGH_TWIST] = 1e3 * TOLERANCE;
    self->azimuth = start->azimuth;
    self->direction = (rising(self->ode.y) > 0.0) - (rising(self->ode.y) < 0.0);
    self->first_turn = INFINITY;
    self->turning_tilt = self->rough->summary.least_tilt = self->rough->summary.greatest_tilt = tilt_of(self->ode.y);
}

static void judge_lasting_motion(const Solver *self, double last_tilt) {
    StnRoughSummary *summary = &self->rough->summary;
    const bool is_steady = self->turns == 0 && self->direction == 0.0 && self->steps > STEPS_PER_PIECE;
    const double one = is_steady ? last_tilt : summary->lasting_tilts[0];
    const double other = is_steady ? last_tilt : summary->lasting_tilts[1];
    summary->lasting_tilts[0] = fmin(one, other);
    summary->lasting_tilts[1] = fmax(one, other);
    if (summary->outcome == STN_RUNNING && self->mode == STN_ROLLS && (is_steady || self->turns == 2))
        summary->rolls_for_good = (StnResult){true, self->changed};
    if (summary->period.exists && self->mode != STN_SLIDES && self->changed == 0.0)
        self->run->period = summary->period.value;
}

static StnStatus finish(Solver *self) {
    StnRun *run = self->run;
    StnRoughSummary *summary = &self->rough->summary;
    double y[STN_ROUGH_SPIN];
    run->end_time = fmin(self->ode.t, self->start->duration);
    stn_ode_step_state(&self->ode.step, STN_ROUGH_SPIN, run->end_time, y);
    note_tilt(self, tilt_of(y));
    summary->period.exists &= summary->greatest_tilt - summary->least_tilt >= STN_LEAST_SWING;
    judge_lasting_motion(self, tilt_of(y));
    for (size_t i = run->piece_count; i-- > 0 && run->end_time > 0.0;) {
        const StnResult first = {true, run->pieces[i].start};
        if (run->pieces[i].stuck)
            summary->roll_time = first;
        else
            summary->slip_time = first;
        summary->slide_count += !run->pieces[i].stuck && (i == 0 || run->pieces[i - 1].stuck);
    }
    return stn_rigid_add_end(run, self->work, summary->outcome);
}

static void free_rough(void *data) {
    StnRough *rough = data;
    free(rough->steps);
    free(rough);
}

StnStatus stn_rough_solve(const StnRoughStart *start, StnRun *run, StnWork *work) {
    StnRough *rough = malloc(sizeof *rough);
    if (!rough)
        return STN_OUT_OF_MEMORY;
    *rough = (StnRough){.body = start->body, .mass = start->mass};
    run->data = rough;
    run->free_data = free_rough;

    Solver self = {.start = start, .rough = rough, .run = run, .work = work};
    set_up(&self);
    rough->summary.outcome = choose_mode(&self, start->slip);
    stn_ode_restart(&self.ode);
    StnStatus status = rough->summary.outcome == STN_RUNNING ? STN_OK : end_at_once(&self);
    while (status == STN_OK && rough->summary.outcome == STN_RUNNING && self.ode.t < start->duration) {
        status = take_step(&self);
        if (status == STN_OK && self.ode.event != STN_ODE_NO_EVENT && self.ode.t < start->duration)
            status = meet_event(&self);
    }
    return status == STN_OK ? finish(&self) : status;
}
