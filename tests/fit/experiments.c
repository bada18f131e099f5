#include "experiments.h"

#include <check.h>

#include "core/fit/statistics.h"
#include "core/labs/stickslip/stickslip.h"

static double uniform(GRand *random, double low, double high) {
    return g_rand_double_range(random, low, high);
}

/* Adds the noise. Both units are SI units. */
static StnRecord *record_of(StnTestData *data, double noise, GRand *random, const char *x_unit, const char *y_unit) {
    static const struct {
        const char *unit;
        StnDimension dimension;
    } units[] = {{"s", STN_DIMENSION_TIME},       {"m", STN_DIMENSION_LENGTH},          {"rad", STN_DIMENSION_ANGLE},
                 {"m/s", STN_DIMENSION_VELOCITY}, {"m/s²", STN_DIMENSION_ACCELERATION}, {"N", STN_DIMENSION_FORCE}};
    stn_test_add_noise(data, noise, g_rand_int(random));
    StnRecord *record = stn_record_new("simulated", data->count);
    stn_test_fill(record, STN_ABSCISSA, data->x, x_unit, x_unit, 1);
    stn_test_fill(record, STN_ORDINATE, data->y, y_unit, y_unit, 1);
    for (int role = STN_ABSCISSA; role <= STN_ORDINATE; role++)
        for (size_t i = 0; i < STN_COUNT(units); i++)
            if (g_str_equal(record->columns[role].unit, units[i].unit))
                record->columns[role].dimension = units[i].dimension;
    return record;
}

static const char *const signal_units[] = {"m", "m/s", "m/s²"};

/* Decays. */

static StnTestExperiment spring(GRand *random, StnSignal signal) {
    static const char *const verdicts[] = {"dry", "viscous", "both"};
    const int kind = g_rand_int_range(random, 0, 3);
    const double omega = uniform(random, 3, 12), swings = uniform(random, 8, 16), life = swings * G_PI / omega;
    const double phase = uniform(random, 0, 2 * G_PI), share = kind == 2 ? 0.5 : 1;
    const StnFreeOscillator truth = {.start = 0.1 * cos(phase),
                                     .velocity = 0.1 * omega * sin(phase),
                                     .centre = uniform(random, -1, 1),
                                     .omega = omega,
                                     .rate = kind == 0 ? 0 : share * 2.5 / life,
                                     .threshold = kind == 1 ? 0 : share * 0.05 / swings,
                                     .signal = signal};
    g_auto(StnTestData) data = stn_test_decay(truth, life * uniform(random, 0.8, 1.4), 150);
    StnTestExperiment self = {record_of(&data, 0.1 * pow(omega, signal) * stn_test_log_uniform(random, 0.002, 0.01),
                                        random, "s", signal_units[signal]),
                              .verdict = verdicts[kind], .truths = {{"omega", omega}}};
    self.truths[1].name = kind == 1 ? "viscous_rate" : "mu";
    self.truths[1].value = kind == 1 ? truth.rate : omega * omega * truth.threshold / STN_GRAVITY;
    return self;
}

static StnTestExperiment spring_position(GRand *random) {
    return spring(random, STN_SIGNAL_POSITION);
}

static StnTestExperiment spring_velocity(GRand *random) {
    return spring(random, STN_SIGNAL_VELOCITY);
}

static StnTestExperiment spring_acceleration(GRand *random) {
    return spring(random, STN_SIGNAL_ACCELERATION);
}

static StnPoint pendulum_slope(const StnFreeOscillator *truth, StnPoint at) {
    const double force = truth->softening > 0 ? sin(at.x) : at.x, dry = truth->threshold * ((at.y > 0) - (at.y < 0));
    return (StnPoint){at.y, -truth->omega * truth->omega * (force + dry) -
                                (2 * truth->rate + truth->drag * fabs(at.y)) * at.y};
}

/* It is still swinging at the end, so there is no stop to find. */
static StnTestData step_through(const StnFreeOscillator *truth, double duration, size_t count) {
    enum { STEPS_A_ROW = 60 };
    StnTestData data = stn_test_data_new(count);
    StnPoint at = {truth->start, 0};
    const double h = duration / (double)count / STEPS_A_ROW;
    for (size_t i = 0; i < count; i++) {
        data.x[i] = (double)i * STEPS_A_ROW * h;
        data.y[i] = at.x;
        for (int step = 0; step < STEPS_A_ROW; step++) {
            const StnPoint a = pendulum_slope(truth, at),
                           b = pendulum_slope(truth, stn_point_moved(at, h * a.x / 2, h * a.y / 2));
            const StnPoint c = pendulum_slope(truth, stn_point_moved(at, h * b.x / 2, h * b.y / 2));
            const StnPoint d = pendulum_slope(truth, stn_point_moved(at, h * c.x, h * c.y));
            at = stn_point_moved(at, h * (a.x + 2 * b.x + 2 * c.x + d.x) / 6, h * (a.y + 2 * b.y + 2 * c.y + d.y) / 6);
        }
    }
    return data;
}

/* Released at up to 85°, and seen as an angle or by a camera. */
static StnTestExperiment pendulum(GRand *random) {
    static const char *const verdicts[] = {"dry", "viscous", "quadratic"}, *const names[] = {"dry_deceleration",
                                                                                             "viscous_rate", "drag"};
    const int kind = g_rand_int_range(random, 0, 3);
    const bool camera = g_rand_boolean(random);
    const double omega = uniform(random, 3, 8), start = uniform(random, 0.5, 1.5), swings = uniform(random, 14, 30);
    const double duration = swings * G_PI / omega, length = camera ? STN_GRAVITY / (omega * omega) : 1;
    const StnFreeOscillator truth = {.start = start,
                                     .omega = omega,
                                     .softening = 1,
                                     .threshold = kind == 0 ? 0.35 * start / swings : 0,
                                     .rate = kind == 1 ? 1.5 / duration : 0,
                                     .drag = kind == 2 ? 2.5 / (start * swings) : 0};
    g_auto(StnTestData) data = step_through(&truth, duration, 200);
    for (size_t i = 0; i < data.count; i++)
        data.y[i] = 0.3 + (camera ? length * sin(data.y[i]) : data.y[i]);
    const double values[] = {omega * omega * truth.threshold * length, truth.rate, truth.drag / length};
    return (StnTestExperiment){
        record_of(&data, length * stn_test_log_uniform(random, 0.001, 0.005), random, "s", camera ? "m" : "rad"),
        .verdict = verdicts[kind], .truths = {{"omega", omega}, {names[kind], values[kind]}}};
}

static StnTestExperiment air_drag(GRand *random) {
    const double omega = uniform(random, 3, 8), swings = uniform(random, 14, 30);
    const StnFreeOscillator truth = {.start = 0.1, .omega = omega, .drag = uniform(random, 15, 40) / swings};
    g_auto(StnTestData) data = step_through(&truth, swings * G_PI / omega, 200);
    return (StnTestExperiment){record_of(&data, stn_test_log_uniform(random, 1e-4, 6e-4), random, "s", "m"),
                               .verdict = "quadratic", .truths = {{"omega", omega}, {"drag", truth.drag}}};
}

/* Dry friction that differs by 15 % from one swing to the next. The true value is the one about which it varies. The
 * noise is small enough for that to show. */
static StnTestExperiment uneven_friction(GRand *random) {
    const double omega = uniform(random, 3, 12), rows_a_swing = uniform(random, 8, 16);
    const size_t swings = (size_t)g_rand_int_range(random, 12, 25);
    const double threshold = uniform(random, 0.03, 0.042) / (double)swings;
    g_auto(StnTestData) luck = stn_test_data_new(swings);
    g_auto(StnTestData) data = stn_test_data_new((size_t)((double)swings * rows_a_swing));
    stn_test_add_noise(&luck, 0.15, g_rand_int(random));
    const bool velocity = g_rand_boolean(random);
    double turn = 0.1;
    for (size_t swing = 0, i = 0; swing < swings; swing++) {
        const double middle = copysign(threshold * (1 + luck.y[swing]), turn);
        for (; i < data.count && (double)i < (double)(swing + 1) * rows_a_swing; i++) {
            data.x[i] = G_PI / omega * (double)i / rows_a_swing;
            const double phase = omega * data.x[i] - G_PI * (double)swing;
            data.y[i] = velocity ? (middle - turn) * omega * sin(phase) : middle + (turn - middle) * cos(phase);
        }
        turn = 2 * middle - turn;
    }
    return (StnTestExperiment){record_of(&data, pow(omega, velocity) * stn_test_log_uniform(random, 5e-5, 3e-4), random,
                                         "s", signal_units[velocity]),
                               .verdict = "dry", .truths = {{"dry_deceleration", omega * omega * threshold}}};
}

/* Pulls. */

/* A rest, a rise, a fall to the sliding force at once or over some rows, and perhaps a release. */
static StnTestExperiment steady_pull(GRand *random) {
    const double mass = uniform(random, 0.2, 2), kinetic = uniform(random, 0.15, 0.6),
                 stiction = kinetic * uniform(random, 1.15, 1.8);
    const double start = uniform(random, 0.5, 1.5), peak = start + uniform(random, 0.7, 2.5),
                 fall = g_rand_boolean(random) ? 1e-9 : uniform(random, 0.01, 0.05);
    const double release = peak + uniform(random, 2, 5), weight = mass * STN_GRAVITY,
                 sense = g_rand_boolean(random) ? 1 : -1;
    const double step = stn_test_log_uniform(random, 0.005, 0.025), zero = uniform(random, -0.05, 0.05) * kinetic;
    g_auto(StnTestData) data = stn_test_data_new((size_t)((release + uniform(random, -0.5, 1)) / step));
    for (size_t i = 0; i < data.count; i++) {
        const double t = data.x[i] = (double)i * step;
        const double mu = t < peak      ? stiction * fmax(t - start, 0) / (peak - start)
                          : t < release ? kinetic + (stiction - kinetic) * exp((peak - t) / fall)
                                        : 0;
        data.y[i] = weight * (zero + sense * mu);
    }
    return (StnTestExperiment){
        record_of(&data, weight * kinetic * stn_test_log_uniform(random, 0.003, 0.03), random, "s", "N"),
        stn_label("mass=%.17g", mass),
        "steady",
        {{"mu_static", stiction}, {"mu_kinetic", kinetic}}};
}

/* The rise is curved, the block overshoots, and the hand wobbles by up to 8 %. The sensor may be far from tared, and
 * the string may stay taut after the block has stopped. */
static StnTestExperiment pull_by_hand(GRand *random) {
    const double step = stn_test_log_uniform(random, 0.002, 0.05), start = uniform(random, 0.5, 2);
    const double rise = uniform(random, 0.3, 3), power = uniform(random, 0.7, 2), sliding = uniform(random, 1.5, 6);
    const double kinetic = uniform(random, 0.5, 5), ratio = uniform(random, 1.15, 1.8),
                 fall = uniform(random, 0.01, 0.12);
    const double dip = uniform(random, 0, 0.3), wobble = uniform(random, 0, 0.08), easing = uniform(random, 0.03, 0.3);
    const double hold = g_rand_boolean(random) ? uniform(random, 0.4, 0.85) : 0,
                 sense = g_rand_boolean(random) ? 1 : -1;
    const double zero = pow(uniform(random, -1, 1), 3),
                 end = start + rise + sliding + fmax(uniform(random, -0.7, 2), 0);
    const size_t smoothed = (size_t)ceil(uniform(random, 0.03, 0.2) / step);
    g_auto(StnTestData) data = stn_test_data_new((size_t)(end / step));
    g_auto(StnTestData) luck = stn_test_data_new(data.count + smoothed);
    stn_test_add_noise(&luck, wobble * sqrt((double)smoothed), g_rand_int(random));
    for (size_t i = 0; i < data.count; i++) {
        const double t = data.x[i] = (double)i * step, since = t - start - rise, left = exp(-fmax(since, 0) / fall);
        const double overshoot = dip * pow(since / 0.15, 2) * exp(2 - 2 * since / 0.15);
        const double share = since < 0 ? ratio * pow(fmax(t - start, 0) / rise, power)
                             : since < sliding
                                 ? ratio * left + (1 + stn_mean(luck.y + i, smoothed).value) * (1 - left) - overshoot
                                 : hold + (1 - hold) * exp((sliding - since) / easing);
        data.y[i] = kinetic * (zero + sense * share);
    }
    return (StnTestExperiment){record_of(&data, kinetic * stn_test_log_uniform(random, 0.003, 0.04), random, "s", "N"),
                               stn_label("mass=1"),
                               "steady",
                               {{"static_force", ratio * kinetic}, {"kinetic_force", kinetic}}};
}

/* Coulomb's block behind a spring, whose period is 2Δ/r + (π + 2 atan(r/ωΔ))/ω for a force that rises at the rate r. */
static StnTestExperiment stick_slip(GRand *random) {
    const double kinetic = uniform(random, 2, 5), ratio = uniform(random, 1.2, 1.9), omega = uniform(random, 15, 60);
    const double excess = kinetic * (ratio - 1), rate = 2 * excess / uniform(random, 0.8, 2);
    const double period = 2 * excess / rate + (G_PI + 2 * atan(rate / (omega * excess))) / omega;
    const double duration = kinetic * ratio / rate + period * uniform(random, 6, 12);
    g_autofree char *settings = g_strdup_printf("law=coulomb viscous=0 stiffness=0 belt_speed=0 mass=1 fc=%.17g "
                                                "ratio=%.17g pull_stiffness=%.17g pull_speed=%.17g duration=%.17g",
                                                kinetic, ratio, omega * omega, rate / (omega * omega), duration);
    g_autoptr(StnRun) run = stn_test_solve(&stn_stickslip_lab, settings);
    g_auto(StnTestData) data = stn_test_data_new((size_t)(duration * uniform(random, 40, 100)));
    for (size_t i = 0; i < data.count; i++) {
        data.x[i] = duration * (double)i / (double)data.count;
        data.y[i] = stn_test_series(run, STN_SLIP_APPLIED, data.x[i]);
    }
    const double highest =
        kinetic + hypot(excess, rate / omega); /* the force goes on rising just after the breakaway */
    return (StnTestExperiment){record_of(&data, excess * stn_test_log_uniform(random, 0.01, 0.04), random, "s", "N"),
                               stn_label("mass=1"),
                               "stick-slip",
                               {{"static_force", highest}, {"kinetic_force", kinetic}, {"period", period}}};
}

static StnTestExperiment loads(GRand *random) {
    const double mu = uniform(random, 0.1, 0.8), intercept = g_rand_boolean(random) ? 0 : 5 * mu;
    g_auto(StnTestData) data = stn_test_data_new((size_t)g_rand_int_range(random, 8, 25));
    for (size_t i = 0; i < data.count; i++) {
        data.x[i] = 2 + 18 * (double)i / (double)(data.count - 1);
        data.y[i] = intercept + mu * data.x[i];
    }
    return (StnTestExperiment){record_of(&data, mu * uniform(random, 0.05, 0.4), random, "N", "N"),
                               .verdict = intercept > 0 ? "offset" : "proportional",
                               .truths = {{"mu", mu}, {"intercept", intercept}}};
}

/* Slides, as stretches of constant acceleration from rest, after which the block is stopped dead. */
static StnTestExperiment slide(GRand *random, const double *times, const double *accelerations, double mu,
                               double slope) {
    enum { STRETCHES = 4 };
    const StnSignal signal = (StnSignal)g_rand_int_range(random, 0, 3);
    const double step = stn_test_log_uniform(random, 1.0 / 200, 1.0 / 40), sense = g_rand_boolean(random) ? 1 : -1;
    const double end = times[0] + times[1] + times[2] + times[3] + uniform(random, 0.3, 1);
    g_auto(StnTestData) data = stn_test_data_new((size_t)(end / step));
    for (size_t i = 0; i < data.count; i++) {
        double left = data.x[i] = (double)i * step, motion[3] = {0};
        for (int stretch = 0; stretch < STRETCHES && left > 0; left -= times[stretch++]) {
            const double t = fmin(left, times[stretch]);
            motion[2] = accelerations[stretch];
            motion[0] += (motion[1] + motion[2] * t / 2) * t;
            motion[1] += motion[2] * t;
        }
        data.y[i] = signal > STN_SIGNAL_POSITION && left > 0 ? 0 : sense * motion[signal];
    }
    const double noise = 5e-4 * pow(10, signal) * stn_test_log_uniform(random, 1, 3);
    return (StnTestExperiment){record_of(&data, noise, random, "s", signal_units[signal]),
                               stn_label("slope=%.17g", slope), .truths = {{"mu", mu}}};
}

static StnTestExperiment slide_to_rest(GRand *random) {
    const double mu = uniform(random, 0.15, 0.45), speed = uniform(random, 2, 3), push = uniform(random, 0.1, 0.25);
    return slide(random, (const double[]){uniform(random, 0.3, 1), push, speed / (mu * STN_GRAVITY), 0},
                 (const double[]){0, speed / push, -mu * STN_GRAVITY, 0}, mu, 0);
}

static StnTestExperiment down_a_slope(GRand *random) {
    const double slope = uniform(random, 25, 45), mu = tan(slope * STN_DEGREE) * uniform(random, 0.3, 0.8);
    const double a = STN_GRAVITY * (sin(slope * STN_DEGREE) - mu * cos(slope * STN_DEGREE));
    return slide(random, (const double[]){uniform(random, 0.3, 1), sqrt(2 * uniform(random, 0.8, 1.5) / a), 0, 0},
                 (const double[]){0, a, a, a}, mu, slope);
}

static StnTestExperiment up_and_back(GRand *random) {
    const double slope = uniform(random, 20, 35) * STN_DEGREE, mu = tan(slope) * uniform(random, 0.25, 0.7),
                 speed = uniform(random, 3, 4);
    const double up = STN_GRAVITY * (sin(slope) + mu * cos(slope)), down = STN_GRAVITY * (sin(slope) - mu * cos(slope));
    return slide(random, (const double[]){uniform(random, 0.3, 1), 0.15, speed / up, speed / sqrt(up * down)},
                 (const double[]){0, speed / 0.15, -up, -down}, mu, 0);
}

static StnTestExperiment stribeck(GRand *random) {
    const double kinetic = uniform(random, 1, 5), stiction = kinetic * uniform(random, 1.3, 2),
                 viscous = uniform(random, 0.1, 0.5) * kinetic;
    const double velocity = stn_test_log_uniform(random, 0.01, 0.08), exponent = uniform(random, 1, 2);
    const bool both_ways = g_rand_boolean(random);
    g_auto(StnTestData) data = stn_test_data_new((size_t)g_rand_int_range(random, 25, 60));
    for (size_t i = 0; i < data.count; i++) {
        const double speed = pow(1e-3, (double)i / (double)(data.count - 1)), sign = both_ways && i % 2 ? -1 : 1;
        data.x[i] = sign * speed;
        data.y[i] = sign * (kinetic + (stiction - kinetic) * exp(-pow(speed / velocity, exponent)) + viscous * speed);
    }
    return (StnTestExperiment){
        record_of(&data, kinetic * stn_test_log_uniform(random, 0.002, 0.015), random, "m/s", "N"),
        .truths = {{"fc", kinetic}, {"fs", stiction}, {"stribeck_velocity", velocity}, {"viscous", viscous}}};
}

/* Contacts. */

/* A slider behind a spring is moved to and fro. A cycle loses 4 F (amplitude − F/k). Both columns have noise. */
static StnTestExperiment loop(GRand *random) {
    const double friction = uniform(random, 0.5, 5), amplitude = 1e-3, give = amplitude * uniform(random, 0.05, 0.7);
    const double rows_a_cycle = stn_test_log_uniform(random, 40, 400), start = uniform(random, 0, 2 * G_PI);
    const double sense = g_rand_boolean(random) ? 1 : -1, zero = uniform(random, -1, 1);
    g_auto(StnTestData) data = stn_test_data_new((size_t)(rows_a_cycle * uniform(random, 4, 15)));
    g_auto(StnTestData) jitter = stn_test_data_new(data.count);
    stn_test_add_noise(&jitter, amplitude * stn_test_log_uniform(random, 3e-4, 5e-3), g_rand_int(random));
    for (size_t i = 0; i < data.count; i++) {
        const double phase = start + 2 * G_PI * (double)i / rows_a_cycle, x = amplitude * cos(phase);
        const double way = sin(phase) < 0 ? 1 : -1;
        data.x[i] = x + jitter.y[i];
        data.y[i] = zero + sense * way * friction * fmin((amplitude + way * x) / give - 1, 1);
    }
    return (StnTestExperiment){record_of(&data, friction * stn_test_log_uniform(random, 0.003, 0.05), random, "m", "N"),
                               .truths = {{"dissipation", 4 * friction * (amplitude - give)}}};
}

/* A sphere on a cantilever, or on a rigid rig. The file's zeros are the true ones, slightly off, or anywhere. */
static StnTestExperiment indentation(GRand *random) {
    const double modulus = stn_test_log_uniform(random, 1e4, 1e7), radius = 5e-6, deepest = uniform(random, 1e-7, 5e-7);
    const double stiffness = 4.0 / 3 * modulus / (1 - 0.34 * 0.34) * sqrt(radius), most = stiffness * pow(deepest, 1.5);
    const double cantilever = most / deepest * (g_rand_boolean(random) ? stn_test_log_uniform(random, 1, 10) : 1e9);
    const double off = (const double[]){0, 0.02, 1}[g_rand_int_range(random, 0, 3)], approach = uniform(random, 0, 1);
    const double contact = off * deepest * uniform(random, -1, 1), baseline = off * most * uniform(random, -1, 1);
    g_auto(StnTestData) data = stn_test_data_new((size_t)stn_test_log_uniform(random, 50, 600));
    for (size_t i = 0; i < data.count; i++) {
        const double depth = deepest * ((1 + approach) * (double)i / (double)(data.count - 1) - approach);
        const double load = stiffness * pow(fmax(depth, 0), 1.5);
        data.x[i] = contact + depth + load / cantilever;
        data.y[i] = baseline + load;
    }
    return (StnTestExperiment){record_of(&data, most * stn_test_log_uniform(random, 0.002, 0.03), random, "m", "N"),
                               stn_label("radius=%.17g cantilever=%.17g", radius, cantilever),
                               .truths = {{"modulus", modulus}}};
}

const StnTestApparatus stn_test_apparatuses[] = {
    {"spring, position", "decay", spring_position},
    {"spring, velocity", "decay", spring_velocity},
    {"spring, acceleration", "decay", spring_acceleration},
    {"pendulum", "decay", pendulum, true},
    {"air drag", "decay", air_drag, true},
    {"steady pull", "pull", steady_pull},
    {"stick-slip", "pull", stick_slip},
    {"loads", "line", loads},
    {"slide to rest", "slide", slide_to_rest},
    {"down a slope", "slide", down_a_slope},
    {"up and back", "slide", up_and_back},
    {"Stribeck", "curve", stribeck},
    {"pull by hand", "pull", pull_by_hand, true, .may_decline = true},
    {"uneven friction", "decay", uneven_friction, true, .may_decline = true},
    {"loop", "loop", loop, true},
    {"indentation", "indentation", indentation, true},
};
const int stn_test_apparatus_count = STN_COUNT(stn_test_apparatuses);

StnAnalysis *stn_test_fit_experiment(const StnTestApparatus *apparatus, const StnTestExperiment *experiment) {
    StnFitRequest request = stn_test_request(apparatus->kind, experiment->record, experiment->options.text);
    request.automatic_start = true;
    return stn_test_analyse(request);
}
