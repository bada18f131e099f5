#include "figures/labs/sphere/figure.h"

#define SAME 1e-9 /* as a share */

static StnLabel speed_label(double speed) {
    return stn_rigid_quantity(speed, "m s^{-1}");
}

static void add_slope_limit(const StnRun *run, StnHeadline *headline) {
    stn_headline_add(headline, _("it can roll on slopes up to %s"),
                     stn_rigid_quantity(run->results[STN_SPHERE_RESULT_CRITICAL_INCLINE].value, "°").text);
}

static const char *tell_sliding(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values, incline = values[STN_SPHERE_INCLINE];
    const double critical = run->results[STN_SPHERE_RESULT_CRITICAL_INCLINE].value;
    double end[STN_MAX_SERIES];
    stn_run_sample(run, run->end_time, STN_ALL, end);
    /* Translators: a speed and a time. */
    stn_headline_add(headline, _("slips at %s after %s"), speed_label(end[STN_BALL_SLIP]).text,
                     stn_rigid_quantity(run->end_time, "s").text);
    if (values[STN_SPHERE_MU] == 0)
        return _("No friction, no rolling");
    if (incline > critical) {
        add_slope_limit(run, headline);
        return _("Too steep to roll");
    }
    const double slope = incline * STN_DEGREE, gravity = values[STN_SPHERE_GRAVITY], a = gravity * sin(slope);
    const double b = values[STN_SPHERE_MU] * gravity * (1 + 1 / values[STN_SPHERE_INERTIA]) * cos(slope);
    const double wait = (b * end[STN_BALL_SLIP] + a * end[STN_BALL_UX]) / ((b - a) * (b + a));
    if (b > a && isfinite(wait))
        stn_headline_add(headline, _("will roll from %s"), stn_rigid_quantity(run->end_time + wait, "s").text);
    else if (tan(incline * STN_DEGREE) > tan(critical * STN_DEGREE) / values[STN_SPHERE_RATIO])
        stn_headline_add(headline, "%s", _("static friction could hold a roll, but sliding friction is too weak"));
    return _("Still sliding");
}

static const char *tell_slope(const StnRun *run, double roll_time, StnHeadline *headline) {
    const double *values = run->model.values,
                 pull = values[STN_SPHERE_GRAVITY] * sin(values[STN_SPHERE_INCLINE] * STN_DEGREE);
    if (roll_time > 0)
        stn_headline_add(headline, _("rolls from %s"), stn_rigid_quantity(roll_time, "s").text);
    stn_headline_add(headline, _("accelerates downhill at %s"),
                     stn_rigid_quantity(pull / (1 + values[STN_SPHERE_INERTIA]), "m s^{-2}").text);
    add_slope_limit(run, headline);
    if (fabs(run->results[STN_SPHERE_RESULT_ROLL_VY].value) > SAME * pull * run->end_time)
        return roll_time > 0 ? _("Slides, then rolls on a parabola") : _("Rolls on a parabola");
    return roll_time > 0 ? _("Slides, then rolls") : _("Rolls without slipping");
}

static const char *tell_level(const StnRun *run, double roll_time, StnHeadline *headline) {
    const double *values = run->model.values, vx = values[STN_SPHERE_VX], vy = values[STN_SPHERE_VY];
    const double end_x = run->results[STN_SPHERE_RESULT_ROLL_VX].value,
                 end_y = run->results[STN_SPHERE_RESULT_ROLL_VY].value;
    const double before = hypot(vx, vy), after = hypot(end_x, end_y);
    const double turn = fabs(atan2(vx * end_y - vy * end_x, vx * end_x + vy * end_y));
    if (after <= SAME * before) {
        stn_headline_add(headline, _("stays in one place from %s"), stn_rigid_quantity(roll_time, "s").text);
        return values[STN_SPHERE_WZ] != 0 ? _("Spins on the spot") : roll_time > 0 ? _("Stops dead") : _("At rest");
    }
    if (roll_time == 0) {
        stn_headline_add(headline, _("keeps its %s, since nothing slips"), speed_label(after).text);
        return _("Rolls at once");
    }
    /* Translators: a time and a speed. */
    stn_headline_add(headline, _("rolls from %s, at a steady %s"), stn_rigid_quantity(roll_time, "s").text,
                     speed_label(after).text);
    if (before <= SAME * after)
        return _("Spin sets it rolling");
    if (turn > SAME && turn < G_PI - SAME) {
        stn_headline_add(headline, _("turned by %s"), stn_rigid_quantity(turn / STN_DEGREE, "°").text);
        return _("Swerves, then rolls straight");
    }
    const bool textbook = values[STN_SPHERE_INERTIA] == 0.4 && values[STN_SPHERE_WX] == 0 && values[STN_SPHERE_WY] == 0;
    if (textbook)
        stn_headline_add(headline, "%s", _("5/7 of its first speed, whatever $μ$ is"));
    else
        stn_headline_add(headline, _("%s times its first speed, whatever $μ$ is"),
                         stn_format_number(after / before, 3).text);
    return turn > 1 ? _("Comes back") : after > before ? _("Speeds up, then rolls") : _("Slows down, then rolls");
}

void stn_sphere_write_headline(const StnRun *run, StnHeadline *headline) {
    const StnResult rolls = run->results[STN_SPHERE_RESULT_ROLL_TIME];
    const bool level = run->model.values[STN_SPHERE_INCLINE] == 0;
    const char *title = !rolls.exists ? tell_sliding(run, headline)
                        : level       ? tell_level(run, rolls.value, headline)
                                      : tell_slope(run, rolls.value, headline);
    headline->title = stn_label("%s", title);
}
