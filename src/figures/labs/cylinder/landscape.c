/* The effective potential and the phase plane, over the same range of the roll. A tumbling cylinder leaves that range
 * at one side and comes back at the other. */
#include "figures/labs/cylinder/figure.h"

#include "plot/canvas/shapes.h"
#include "plot/curves/graph.h"

#define WIDEST 200.0 /* ° either side */
#define NARROWEST 20.0

enum { SAMPLES = 360 };

static const StnPen level_pen = {.ink = STN_INK_BLUE, .weight = 1};

static double potential_at(const void *run, double roll) {
    return stn_cylinder_rocking(run, roll).potential;
}

/* The potential is even, and repeats every turn. */
double stn_cylinder_barrier(const StnRun *run) {
    double best = 0, top = potential_at(run, 0);
    for (int pass = 0, reach = 180; pass < 7; pass++, reach = 10) {
        const double centre = best, step = pow(0.1, pass);
        for (int i = pass == 0 ? 0 : -reach; i <= reach; i++) {
            const double potential = potential_at(run, centre + i * step);
            best = potential > top ? centre + i * step : best;
            top = fmax(top, potential);
        }
    }
    return top;
}

bool stn_cylinder_tumbles(const StnRun *run) {
    if (run->model.values[STN_CYLINDER_ROLL_RATE] == 0)
        return false;
    if (run->event_count > 0 && run->events[0].kind != STN_RIGID_LIFT)
        return run->events[0].kind == STN_RIGID_LAP;
    return stn_cylinder_level(run) >= stn_cylinder_barrier(run);
}

static double nearest_turn(double roll) {
    return 360 * round(roll / 360);
}

/* About the nearest flat pose, and wide enough to show the hills beside the motion. */
static StnRange rolls_in_view(const StnRun *run) {
    if (stn_cylinder_tumbles(run))
        return stn_range_about(nearest_turn(run->model.values[STN_CYLINDER_ROLL]), WIDEST);
    const StnRange rolls = stn_cylinder_rolls(run);
    const double centre = 180 * round(stn_range_centre(rolls) / 180);
    const double reach = fmax(rolls.max - centre, centre - rolls.min);
    return stn_range_about(centre, reach == 0 ? WIDEST : fmax(stn_clamp(3.7 * reach, NARROWEST, WIDEST), 1.1 * reach));
}

static double roll_in_view(const StnRun *run, double roll) {
    const double centre = nearest_turn(run->model.values[STN_CYLINDER_ROLL]);
    return fabs(roll - centre) > 180 && stn_cylinder_tumbles(run) ? centre + remainder(roll - centre, 360) : roll;
}

static void draw_function(const StnPanel *panel, double (*value)(const void *, double), const void *data, StnPen pen) {
    const StnFunction function = {value, data, panel->frame->x.range, 45};
    const StnTrace trace = stn_trace_of_function(&function);
    stn_graph_draw(panel->canvas, panel->frame, &trace, pen);
}

static StnRange energies_of(const StnRun *run, StnRange rolls) {
    StnRange energies = stn_range_about(stn_cylinder_level(run), 0);
    for (int i = 0; i <= SAMPLES; i++)
        energies = stn_range_with(energies, potential_at(run, stn_mix(rolls.min, rolls.max, (double)i / SAMPLES)));
    return energies;
}

void stn_cylinder_measure_potential(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRange rolls = rolls_in_view(survey->run);
    StnRange energies = energies_of(survey->run, rolls);
    for (int i = 0; i < survey->study->companion_count; i++)
        if (survey->study->companions[i].overlaid && survey->study->companions[i].run)
            energies = stn_range_union(energies, energies_of(survey->study->companions[i].run, rolls));
    axes->x = stn_series_axis(survey->run, STN_CYLINDER_THETA, rolls);
    axes->y = stn_axis("E", "J", stn_range_padded(stn_range_at_least(energies, 1e-6 * energies.max), false));
    axes->y.never_negative = true;
    axes->shows_overlays = true;
    if (survey->view->pin_count > 0) /* colours then tell the runs apart */
        return;
    axes->given_legend = true;
    stn_legend_add(&axes->legend, "$V + ½Aψ′^2$", STN_KEY_LINE,
                   (StnPen){.ink = plot->ink, .weight = 1, .print_dash = STN_LONG_DASH});
    stn_legend_add(&axes->legend, _("energy level"), STN_KEY_LINE, level_pen);
}

void stn_cylinder_draw_potential_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnRange reached =
        stn_cylinder_tumbles(run) && isfinite(run->period) ? panel->frame->x.range : stn_cylinder_rolls(run);
    const double level = stn_cylinder_level(run);
    StnPen curve_pen = pen;
    if (run == panel->run) {
        stn_rigid_draw_level(panel, level);
        curve_pen.print_dash = STN_LONG_DASH;
    }
    draw_function(panel, potential_at, run, curve_pen);
    stn_draw_line(panel->canvas, stn_panel_point(panel, reached.min, level), stn_panel_point(panel, reached.max, level),
                  run == panel->run ? level_pen : pen);
}

void stn_cylinder_draw_potential(const StnPanel *panel) {
    stn_panel_for_each_run(panel, stn_cylinder_draw_potential_of);
}

/* The gap between the two is the energy of rolling. */
void stn_cylinder_draw_potential_moving(const StnPanel *panel, double t) {
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_ALL, now);
    const double roll = roll_in_view(panel->run, now[STN_CYLINDER_THETA]);
    const StnPoint below = stn_panel_point(panel, roll, now[STN_CYLINDER_EFFECTIVE]);
    stn_draw_line(panel->canvas, below, stn_panel_point(panel, roll, stn_cylinder_level(panel->run)),
                  (StnPen){.ink = level_pen.ink, .weight = 1.6, .fade = 0.5});
    stn_draw_marker(panel->canvas, below, STN_MARKER_DOT, 0.36, stn_main_pen(panel->study, panel->plot).ink);
}

typedef struct {
    const StnRun *run;
    double level, sign;
} Contour;

static double rate_on_contour(const void *data, double roll) {
    const Contour *contour = data;
    const StnRocking rocking = stn_cylinder_rocking(contour->run, roll);
    return contour->sign * sqrt(2 * fmax(contour->level - rocking.potential, 0) / rocking.inertia);
}

void stn_cylinder_measure_phase(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRun *run = survey->run;
    const StnRange rolls = rolls_in_view(run);
    double reach = stn_range_reach(stn_survey_extent(survey, STN_CYLINDER_THETA_RATE));
    if (stn_construction_is_drawn(&run->model, survey->view, STN_CYLINDER_SEPARATRIX)) {
        const Contour separatrix = {run, stn_cylinder_barrier(run), 1};
        double highest = 0;
        for (int i = 0; i <= SAMPLES; i++)
            highest = fmax(highest, rate_on_contour(&separatrix, stn_mix(rolls.min, rolls.max, (double)i / SAMPLES)));
        reach = reach > 0 && highest > 5 * reach ? 1.5 * reach : fmax(reach, highest); /* unless it dwarfs the motion */
        if (highest <= reach)
            stn_legend_add(&axes->legend, _("separatrix"), STN_KEY_LINE, STN_GUIDE_PEN);
    }
    axes->x = stn_series_axis(run, STN_CYLINDER_THETA, rolls);
    axes->y = stn_series_axis(run, STN_CYLINDER_THETA_RATE, stn_range_padded(stn_range_about(0, reach), false));
    axes->shows_overlays = true;
}

void stn_cylinder_draw_orbit_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = stn_rigid_plane_curve(run, STN_CYLINDER_THETA, STN_CYLINDER_THETA_RATE);
    const int laps = stn_cylinder_tumbles(run) ? 2 : 0;
    for (int lap = -laps; lap <= laps; lap++) {
        StnFrame frame = *panel->frame;
        StnPanel shifted = *panel;
        frame.x.range = (StnRange){frame.x.range.min + 360 * lap, frame.x.range.max + 360 * lap};
        shifted.frame = &frame;
        stn_rigid_draw_orbit(&shifted, &curve, stn_rigid_first_cycle(run), pen);
    }
}

void stn_cylinder_draw_phase(const StnPanel *panel) {
    Contour separatrix = {panel->run, stn_cylinder_barrier(panel->run), 1};
    for (int i = 0; i < 2 && stn_panel_shows(panel, STN_CYLINDER_SEPARATRIX); i++) {
        separatrix.sign = i == 0 ? 1 : -1;
        draw_function(panel, rate_on_contour, &separatrix, STN_GUIDE_PEN);
    }
    stn_panel_for_each_run(panel, stn_cylinder_draw_orbit_of);
    stn_panel_draw_handles(panel);
}

void stn_cylinder_draw_phase_moving(const StnPanel *panel, double t) {
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_ALL, now);
    const StnPoint at =
        stn_panel_point(panel, roll_in_view(panel->run, now[STN_CYLINDER_THETA]), now[STN_CYLINDER_THETA_RATE]);
    stn_draw_marker(panel->canvas, at, STN_MARKER_DOT, 0.36, panel->plot->ink);
}

static StnPoint start_point(const StnPanel *panel) {
    const StnModel *model = &panel->run->model;
    return (StnPoint){model->values[STN_CYLINDER_ROLL], model->values[STN_CYLINDER_ROLL_RATE]};
}

static size_t drag_start_point(const StnDrag *drag, StnSetting *settings) {
    settings[0] = (StnSetting){STN_CYLINDER_ROLL, stn_round_to_step(drag->to.x, stn_round_step(drag->pixel.x))};
    settings[1] = (StnSetting){STN_CYLINDER_ROLL_RATE, stn_rigid_dragged_rate(drag->to, drag->pixel)};
    return 2;
}

const StnHandle stn_cylinder_start_handles[] = {{.position = start_point, .drag = drag_start_point}, {0}};
