/* Each piece is a polynomial in t. It ends when one of a few margins, such as |P| − μ_s N, first exceeds 0. */
#include "core/labs/ramp/solve.h"

#include "core/angle.h"
#include "core/bisect.h"

enum { STEPS_A_PIECE = 20 };

/* A force over a piece: line(t) + cosine cos α(t) + sine sin α(t). */
typedef struct {
    StnLinear line;
    double cosine, sine;
} Force;

typedef struct {
    StnRun *run;
    StnWork *work;
    const double *values;
    double t, end;
    StnRampPiece piece;
    Force along, normal, pull; /* F cos γ, N and P in this piece */
} Solver;

/* Of those that fall together, the earlier in this list comes first. */
typedef enum { LIFTS, STOPS, BREAKS_AWAY, TIPS, SLACKENS, UPRIGHT, RUNS_OUT } Cause;

typedef struct {
    Cause cause;
    double after;     /* s */
    double direction; /* of a breakaway */
} Ending;

/* p a + q b */
static Force combined(double p, Force a, double q, Force b) {
    return (Force){stn_linear_plus(stn_linear_times(a.line, p), q, b.line), p * a.cosine + q * b.cosine,
                   p * a.sine + q * b.sine};
}

static double force_at(Force force, StnLinear slope, double t) {
    const StnAngle alpha = stn_angle_of(stn_linear_at(slope, t));
    return stn_linear_at(force.line, t) + force.cosine * alpha.cosine + force.sine * alpha.sine;
}

/* While the slope stays. */
static StnLinear as_line(const Solver *self, Force force) {
    return (StnLinear){force_at(force, self->piece.slope, 0.0), force.line.rate};
}

static void find_forces(Solver *self) {
    const double *values = self->values, weight = values[STN_RAMP_MASS] * values[STN_RAMP_GRAVITY];
    const StnAngle gamma = stn_angle_of(values[STN_RAMP_FORCE_ANGLE]);
    self->along = (Force){.line = stn_linear_times(self->piece.force, gamma.cosine)};
    self->normal = (Force){.line = stn_linear_times(self->piece.force, -gamma.sine), .cosine = weight};
    self->pull = (Force){.line = self->along.line, .sine = -weight};
    self->pull.line.value += values[STN_RAMP_COUNTERWEIGHT] * values[STN_RAMP_GRAVITY];
}

typedef struct {
    Force force;
    StnLinear slope;
} Margin;

static bool is_exceeded(const void *data, double t) {
    const Margin *margin = data;
    return force_at(margin->force, margin->slope, t) > 0.0;
}

/* On a plank that turns at ω the margin is a line plus R cos(α − φ). It has its one greatest value, if any, where
 * sin(α − φ) = rate/(R ω) with a positive cosine. So it exceeds 0 first before that, or else on its last rise. */
static double rise_while_tilting(const Margin *margin, double horizon) {
    const Force force = margin->force;
    const double share = force.line.rate / (hypot(force.cosine, force.sine) * margin->slope.rate * STN_DEGREE);
    const double peak_slope = remainder((atan2(force.sine, force.cosine) + asin(share)) / STN_DEGREE, 360.0);
    const double peak = (peak_slope - margin->slope.value) / margin->slope.rate; /* NaN if there is none */
    if (peak > 0.0 && peak < horizon && is_exceeded(margin, peak))
        horizon = peak;
    if (!is_exceeded(margin, horizon))
        return INFINITY;
    return stn_bisect(is_exceeded, margin, (StnBracket){0.0, horizon}, 0.0).low;
}

/* When a margin first exceeds 0. Beyond the horizon it need not be found. */
static double rise_of(const Solver *self, Force force, double horizon) {
    const Margin margin = {force, self->piece.slope};
    if (margin.slope.rate == 0.0 || is_exceeded(&margin, 0.0))
        return stn_linear_rise(as_line(self, force));
    return rise_while_tilting(&margin, horizon);
}

static void consider(Ending *first, Ending other) {
    const double lead = first->cause < other.cause ? 1.0 - STN_TIE : first->cause == RUNS_OUT ? 1.0 : 1.0 + STN_TIE;
    if (other.after < lead * first->after)
        *first = other;
}

static Force breakaway_margin(const Solver *self, double direction) {
    return combined(direction, self->pull, -stn_course_mu_static(self->values) * (1.0 + STN_TIE), self->normal);
}

static void consider_tipping(const Solver *self, Force friction, double horizon, Ending *first) {
    const double half = self->values[STN_RAMP_HEIGHT] / 2.0, edge = self->values[STN_RAMP_WIDTH] / 2.0;
    const Force moment = combined(self->values[STN_RAMP_FORCE_HEIGHT] - half, self->along, -half, friction);
    for (int side = -1; side <= 1; side += 2) {
        const Force margin = combined(side, moment, -edge * (1.0 + STN_TIE), self->normal);
        consider(first, (Ending){TIPS, rise_of(self, margin, horizon), 0.0});
    }
}

static double lift_time(const Solver *self, double horizon) {
    return rise_of(self, combined(-1.0, self->normal, 0.0, self->normal), horizon);
}

static Ending stay(Solver *self) {
    StnRampPiece *piece = &self->piece;
    const double rate = piece->tilting ? self->values[STN_RAMP_TILT_RATE] : 0.0;
    const double upright = rate != 0.0 ? (copysign(90.0, rate) - piece->slope.value) / rate : 0.0;
    piece->slope.rate = upright > 0.0 ? rate : 0.0;
    piece->motion = (StnCubic){.x = piece->motion.x};

    Ending first = {RUNS_OUT, self->end - self->t, 0.0};
    if (upright > 0.0)
        consider(&first, (Ending){UPRIGHT, upright, 0.0});
    const double horizon = upright > 0.0 ? fmin(upright, first.after) : first.after;
    consider(&first, (Ending){LIFTS, lift_time(self, horizon), 0.0});
    for (int direction = -1; direction <= 1; direction += 2)
        consider(&first, (Ending){BREAKS_AWAY, rise_of(self, breakaway_margin(self, direction), horizon), direction});
    consider_tipping(self, combined(-1.0, self->pull, 0.0, self->pull), horizon, &first);
    return first;
}

static void accelerate(Solver *self, Force net) {
    const double inertia = self->values[STN_RAMP_MASS] + self->values[STN_RAMP_COUNTERWEIGHT];
    self->piece.motion.a = as_line(self, net).value / inertia;
    self->piece.motion.jerk = net.line.rate / inertia;
}

static Ending slide(Solver *self) {
    StnRampPiece *piece = &self->piece;
    StnCubic *motion = &piece->motion;
    piece->tilting = false;
    piece->slope.rate = 0.0;
    const Force friction = combined(-piece->direction * self->values[STN_COURSE_MU], self->normal, 0.0, self->normal);
    accelerate(self, combined(1.0, self->pull, 1.0, friction));
    if (motion->v == 0.0 && motion->a * piece->direction < 0.0) /* by rounding, where μ_s = μ_k */
        motion->a = 0.0;

    Ending first = {RUNS_OUT, self->end - self->t, 0.0};
    const double stop = stn_cubic_stop(*motion, piece->direction);
    if (stop <= first.after)
        first = (Ending){STOPS, stop, 0.0};
    consider(&first, (Ending){LIFTS, lift_time(self, first.after), 0.0});
    consider_tipping(self, friction, first.after, &first);
    if (self->values[STN_RAMP_COUNTERWEIGHT] > 0.0) {
        const StnLinear excess = {motion->a - self->values[STN_RAMP_GRAVITY], motion->jerk};
        consider(&first, (Ending){SLACKENS, stn_linear_rise(excess), 0.0});
    }
    return first;
}

static StnStatus add_piece(Solver *self) {
    const StnStatus status = stn_work_spend(self->work, STEPS_A_PIECE);
    const StnPiece piece = {self->t, self->piece.direction == 0.0};
    return status == STN_OK ? stn_run_add_piece(self->run, piece, &self->piece) : status;
}

static StnStatus add_event(Solver *self, int kind) {
    return stn_run_add_event(self->run, self->work, self->t, kind);
}

static void advance(Solver *self, double by) {
    StnRampPiece *piece = &self->piece;
    double series[STN_MAX_SERIES];
    stn_ramp_evaluate(self->run, piece, by, series);
    piece->motion = (StnCubic){series[STN_BLOCK_X], series[STN_BLOCK_V], series[STN_BLOCK_A], piece->motion.jerk};
    piece->force.value = series[STN_RAMP_APPLIED];
    piece->slope.value = series[STN_RAMP_ALPHA];
    piece->heat = series[STN_BLOCK_HEAT];
    piece->work = series[STN_BLOCK_WORK];
    self->t = fmin(self->t + by, self->end);
    find_forces(self);
}

static StnStatus break_away(Solver *self, double direction) {
    self->piece.direction = direction;
    stn_run_set_result_once(self->run, STN_RAMP_RESULT_BREAKAWAY_TIME, self->t);
    stn_run_set_result_once(self->run, STN_RAMP_RESULT_BREAKAWAY_FORCE, self->piece.force.value);
    stn_run_set_result_once(self->run, STN_RAMP_RESULT_BREAKAWAY_SLOPE, self->piece.slope.value);
    return add_event(self, STN_BLOCK_BREAKAWAY);
}

static StnStatus stop(Solver *self) {
    StnRampPiece *piece = &self->piece;
    const bool turns = force_at(breakaway_margin(self, -piece->direction), piece->slope, 0.0) > 0.0;
    piece->motion.v = 0.0;
    piece->direction = turns ? -piece->direction : 0.0;
    stn_run_set_result_once(self->run, STN_RAMP_RESULT_STOP_TIME, self->t);
    stn_run_set_result_once(self->run, STN_RAMP_RESULT_STOP_POSITION, piece->motion.x);
    return add_event(self, turns ? STN_BLOCK_REVERSAL : STN_BLOCK_STOP);
}

/* The last piece holds the forces of that instant. */
static StnStatus end_early(Solver *self, StnRampOutcome outcome) {
    self->piece.outcome = outcome;
    if (outcome == STN_RAMP_LIFTED)
        accelerate(self, self->pull);
    const StnStatus status = add_event(self, STN_RAMP_EVENT_OF(outcome));
    return status == STN_OK ? add_piece(self) : status;
}

static StnStatus act_on(Solver *self, Ending ending) {
    switch (ending.cause) {
    case BREAKS_AWAY:
        return break_away(self, ending.direction);
    case STOPS:
        return stop(self);
    case LIFTS:
        return end_early(self, STN_RAMP_LIFTED);
    case TIPS:
        return end_early(self, STN_RAMP_TIPS);
    case SLACKENS:
        return end_early(self, STN_RAMP_SLACK);
    case UPRIGHT:
        self->piece.slope.value = copysign(90.0, self->piece.slope.rate);
        break;
    case RUNS_OUT:
        break;
    }
    return STN_OK;
}

static StnStatus move_freely(Solver *self) {
    if (self->piece.outcome != STN_RAMP_RUNNING) {
        if (self->piece.direction != 0.0) /* for its acceleration */
            slide(self);
        return add_piece(self);
    }
    for (;;) {
        const Ending ending = self->piece.direction == 0.0 ? stay(self) : slide(self);
        const bool passed_over = ending.after == 0.0 && ending.cause != RUNS_OUT;
        StnStatus status = passed_over ? stn_work_spend(self->work, STEPS_A_PIECE) : add_piece(self);
        advance(self, ending.after);
        if (status == STN_OK)
            status = act_on(self, ending);
        if (status != STN_OK || ending.cause == RUNS_OUT || self->piece.outcome != STN_RAMP_RUNNING)
            return status;
    }
}

/* The hand keeps the block from tipping or lifting, and the force and the plank wait for it. */
static StnStatus follow_hand(Solver *self) {
    StnRampPiece *piece = &self->piece;
    StnLead lead = stn_lead_new(piece->motion.x, piece->motion.v, self->run->start.hand.place);
    piece->force.rate = 0.0;
    piece->outcome = STN_RAMP_RUNNING;
    for (;;) {
        piece->motion = lead.motion;
        piece->direction = stn_cubic_direction(lead.motion);
        const StnStatus status = add_piece(self);
        const double next = stn_lead_next(&lead);
        if (status != STN_OK || next >= self->end - self->t)
            return status;
        advance(self, next);
        stn_lead_advance(&lead, next);
    }
}

static int verdict_of(const StnRun *run) {
    for (size_t i = 0; i < run->piece_count; i++) {
        const StnRampPiece *piece = stn_run_piece_details(run, i);
        if (piece->outcome == STN_RAMP_LIFTED || piece->outcome == STN_RAMP_TIPS)
            return piece->outcome == STN_RAMP_TIPS ? STN_RAMP_TIPS_OVER : STN_RAMP_LIFTS_OFF;
        const double climb = piece->direction * piece->slope.value;
        if (piece->direction != 0.0)
            return climb > 0.0 ? STN_RAMP_SLIDES_UP : climb < 0.0 ? STN_RAMP_SLIDES_DOWN : STN_RAMP_SLIDES;
    }
    return STN_RAMP_STAYS;
}

static void set_results(StnRun *run, StnRampOutcome outcome) {
    static const int at_end[][2] = {
        {STN_RAMP_RESULT_X_END, STN_BLOCK_X},
        {STN_RAMP_RESULT_V_END, STN_BLOCK_V},
        {STN_RAMP_RESULT_ACCELERATION_END, STN_BLOCK_A},
        {STN_RAMP_RESULT_NORMAL_END, STN_RAMP_NORMAL},
        {STN_RAMP_RESULT_FRICTION_END, STN_BLOCK_FRICTION},

        {STN_RAMP_RESULT_DISSIPATED, STN_BLOCK_HEAT},
    };
    const double *values = run->model.values;
    double series[STN_MAX_SERIES];
    stn_run_sample(run, run->end_time, STN_ALL, series);
    for (size_t i = 0; i < STN_COUNT(at_end); i++)
        stn_run_set_result(run, at_end[i][0], series[at_end[i][1]]);
    stn_run_set_result(run, STN_RAMP_RESULT_TENSION_END,
                       values[STN_RAMP_COUNTERWEIGHT] * (values[STN_RAMP_GRAVITY] - series[STN_BLOCK_A]));
    const double offset = stn_ramp_moment(values, series) / series[STN_RAMP_NORMAL];
    if (isfinite(offset))
        stn_run_set_result(run, STN_RAMP_RESULT_NORMAL_OFFSET_END, offset);
    stn_run_set_result(run, STN_RAMP_RESULT_REPOSE_ANGLE, atan(stn_course_mu_static(values)) / STN_DEGREE);
    stn_run_set_result(run, STN_RAMP_RESULT_TIPPING_ANGLE,
                       atan2(values[STN_RAMP_WIDTH], values[STN_RAMP_HEIGHT]) / STN_DEGREE);
    stn_run_set_result(run, STN_RAMP_RESULT_END_TIME, run->end_time);
    stn_run_set_result(run, STN_RAMP_RESULT_OUTCOME, outcome);
    stn_run_set_result(run, STN_RAMP_RESULT_VERDICT, verdict_of(run));
}

static StnRampPiece first_piece(const double *values, const double *state) {
    return (StnRampPiece){
        .motion = {.x = state[STN_RAMP_STATE_X], .v = state[STN_RAMP_STATE_V]},
        .direction = stn_sign(state[STN_RAMP_STATE_V]),
        .force = {values[STN_RAMP_FORCE] + state[STN_RAMP_STATE_RISEN], values[STN_RAMP_FORCE_RATE]},
        .slope.value = fmin(fmax(values[STN_RAMP_SLOPE] + state[STN_RAMP_STATE_TILTED], -90.0), 90.0),
        .tilting = state[STN_RAMP_STATE_TILTING] != 0.0,
        .outcome = (StnRampOutcome)fmin(fmax(state[STN_RAMP_STATE_OUTCOME], STN_RAMP_RUNNING), STN_RAMP_SLACK),
    };
}

StnStatus stn_ramp_solve(StnRun *run, StnWork *work) {
    const double *values = run->model.values;
    const bool live = run->start.length > 0.0;
    Solver self = {run, work, values, .end = live ? run->start.length : values[STN_RAMP_DURATION],
                   .piece = first_piece(values, run->start.state)};
    find_forces(&self);
    const StnStatus status = run->start.hand.holds ? follow_hand(&self) : move_freely(&self);
    if (status != STN_OK)
        return status;
    run->end_time = self.piece.outcome == STN_RAMP_RUNNING || live ? self.end : self.t;
    set_results(run, self.piece.outcome);
    return STN_OK;
}
