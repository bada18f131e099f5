/* The hysteresis loop: Q against δ. */
#include "figures/labs/contact/notes.h"
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/sweeps.h"
#include "figures/labs/contact/units.h"
#include "figures/series.h"
#include "plot/canvas/shapes.h"
#include "plot/curves/orbit.h"
#include "study/pins.h"

#define MARGIN 1.14
#define NARROWEST 1e-6 /* a magnified loop, as a part of δ: less would show rounding */

enum { PROBES = 256 }; /* over two cycles, with one on each reversal */

static const StnPen loop_pen = {.ink = STN_INK_BLUE, .weight = 1};
static const StnPen first_pen = {.ink = STN_INK_BLUE, .weight = 0.6, .fade = 0.45};
static const StnPen rig_pen = {.ink = STN_INK_AMBER, .weight = 0.7, .print_dash = STN_DASH_DOT};

/* Q against δ − compliance·Q. Shearing a loop in this way keeps its area. */
typedef struct {
    const StnRun *run;
    double compliance; /* m/N */
} Loop;

/* δ/Q from tip to tip, if the view asks for it to be taken away. */
static double removed_compliance(const StnRun *run, const StnView *view) {
    const StnResult force = run->results[STN_CONTACT_RESULT_Q_MAX];
    const bool magnified = stn_construction_is_drawn(&run->model, view, STN_CONTACT_MAGNIFIED_LOOP);
    return magnified && force.exists && force.value > 0 ? run->results[STN_CONTACT_RESULT_DELTA_MAX].value / force.value
                                                        : 0;
}

static StnArc loop_arc(const void *data, size_t piece) {
    const StnRun *run = ((const Loop *)data)->run;
    return (StnArc){run->pieces[piece].start, stn_run_piece_end(run, piece), run->period / 4};
}

static StnPoint loop_point(const void *data, size_t piece, double t) {
    const Loop *loop = data;
    double now[STN_MAX_SERIES];
    loop->run->model.lab->sample(loop->run, piece, t, STN_BIT(STN_CONTACT_DELTA) | STN_BIT(STN_CONTACT_TANGENTIAL),
                                 now);
    return (StnPoint){now[STN_CONTACT_DELTA] - loop->compliance * now[STN_CONTACT_TANGENTIAL],
                      now[STN_CONTACT_TANGENTIAL]};
}

static StnPoint point_at(const Loop *loop, double t) {
    return loop_point(loop, stn_run_piece_at(loop->run, t), t);
}

static StnTrace trace_of(const Loop *loop) {
    return (StnTrace){loop, loop->run->piece_count, loop_arc, loop_point, .period = loop->run->period / 4};
}

static Loop main_loop(const StnRun *run, const StnView *view) {
    return (Loop){run, removed_compliance(run, view)};
}

/* Each loop is sheared upright, or none. */
static Loop pinned_loop(const StnRun *run, const StnRun *pinned, const StnView *view) {
    return removed_compliance(run, view) > 0 ? main_loop(pinned, view) : (Loop){pinned, 0};
}

/* These two have no run unless they are to be drawn. */

static Loop steady_loop(const StnStudy *study, const StnView *view) {
    const StnRun *steady = stn_contact_steady_run(study);
    const bool shown = stn_construction_is_drawn(&study->run->model, view, STN_CONTACT_STEADY_LOOP) && steady &&
                       !stn_contact_ends_early(steady);
    return shown ? main_loop(steady, view) : (Loop){0};
}

static Loop rig_loop(const StnRun *run, const StnView *view) {
    const bool shown =
        stn_construction_is_drawn(&run->model, view, STN_CONTACT_RIG_LOOP) && removed_compliance(run, view) == 0;
    return (Loop){shown ? run : NULL, -run->model.values[STN_CONTACT_RIG_COMPLIANCE]};
}

static void extend(StnZoom *extent, Loop loop) {
    for (int i = 1; i <= PROBES && loop.run; i++) {
        const StnPoint at = point_at(&loop, stn_contact_final_cycle(loop.run).max * i / PROBES);
        *extent = (StnZoom){stn_range_with(extent->x, at.x), stn_range_with(extent->y, at.y)};
    }
}

void stn_contact_measure_loop(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnContactHertz hertz = stn_contact_hertz(survey->run->model.values);
    const Loop loop = main_loop(survey->run, survey->view), rig = rig_loop(survey->run, survey->view);
    StnZoom extent = {0};
    extend(&extent, loop);
    extend(&extent, steady_loop(survey->study, survey->view));
    extend(&extent, rig);
    for (int i = 0; i < survey->study->companion_count; i++) {
        const StnCompanion *pin = &survey->study->companions[i];
        if (stn_is_solved_pin(pin))
            extend(&extent, pinned_loop(survey->run, pin->run, survey->view));
    }
    axes->shows_overlays = true;
    const double force = stn_range_reach(extent.y);
    if (force > 0 && loop.compliance > 0) { /* with room for the words above and below */
        const double half = fmax(stn_range_span(extent.x) / 2, NARROWEST * loop.compliance * force);
        axes->x = stn_contact_axis("(δ - Q/K)", "m", stn_range_about(stn_range_centre(extent.x), 1.3 * half));
        axes->y = stn_contact_axis("Q", "N", stn_range_about(0, 1.4 * force));
        return;
    }
    const StnPoint reach = force > 0 ? (StnPoint){stn_range_reach(extent.x), force}
                                     : (StnPoint){hertz.slip_displacement, hertz.slip_force};
    axes->x = stn_contact_axis(rig.run ? "δ, x" : "δ", "m", stn_range_about(0, MARGIN * reach.x));
    axes->y = stn_contact_axis("Q", "N", stn_range_about(0, MARGIN * reach.y));
}

static void stroke(const StnPanel *panel, Loop loop, StnRange span, StnPen pen) {
    const StnTrace trace = trace_of(&loop);
    stn_orbit_draw(panel->canvas, panel->frame, &trace, span, pen);
}

void stn_contact_draw_pinned_loop(const StnPanel *panel, const StnRun *run, StnPen pen) {
    stroke(panel, pinned_loop(panel->run, run, panel->view), stn_contact_final_cycle(run), pen);
}

StnPoint stn_contact_place_in_loop(const StnRun *run, const StnView *view, StnPoint point) {
    return (StnPoint){point.x - removed_compliance(run, view) * point.y, point.y};
}

static void label_loss(const StnPanel *panel, const Loop *loop) {
    const StnRun *run = panel->run;
    if (stn_contact_ends_early(run)) {
        const StnPoint end = stn_frame_to_canvas(panel->frame, point_at(loop, run->end_time));
        stn_draw_marker(panel->canvas, end, STN_MARKER_RING, 0.36, STN_INK_ORANGE);
        stn_contact_note_corner(panel, STN_TOP_LEFT, _("gross slip"), STN_INK_ORANGE);
        stn_contact_note_corner(panel, STN_TOP_LEFT, _("ends the loop"), STN_INK_ORANGE);
        return;
    }
    const StnLabel loss = stn_contact_equation("ΔW", stn_contact_loss(run), "J");
    if (!stn_contact_note_corner(panel, STN_TOP_LEFT, loss.text, STN_INK_ORANGE))
        stn_contact_note_corner(panel, STN_TOP_LEFT, stn_contact_quantity(stn_contact_loss(run), "J").text,
                                STN_INK_ORANGE);
}

void stn_contact_draw_loop(const StnPanel *panel) {
    const StnRun *run = panel->run;
    const Loop loop = main_loop(run, panel->view), steady = steady_loop(panel->study, panel->view);
    const Loop rig = rig_loop(run, panel->view);
    const StnRange cycle = stn_contact_final_cycle(run);
    if (stn_contact_repeats(run)) {
        const StnTrace trace = trace_of(&loop);
        stn_orbit_fill(panel->canvas, panel->frame, &trace, cycle,
                       stn_style_wash(&panel->canvas->style, STN_INK_ORANGE, 0.25));
        stroke(panel, loop, stn_contact_first_cycle(run), first_pen);
    }
    if (steady.run)
        stroke(panel, steady, stn_contact_final_cycle(steady.run), STN_CONTACT_MINDLIN_PEN);
    if (rig.run)
        stroke(panel, rig, cycle, rig_pen);
    stn_panel_for_each_pin(panel, stn_contact_draw_pinned_loop);
    stroke(panel, loop, cycle, loop_pen);

    label_loss(panel, &loop);
    if (rig.run)
        stn_contact_note_key(panel, STN_BOTTOM_RIGHT, _("rig, $x$"), rig_pen);
    if (steady.run)
        stn_contact_note_key(panel, STN_BOTTOM_RIGHT, _("steady $P$"), STN_CONTACT_MINDLIN_PEN);
    if (stn_contact_repeats(run) && run->results[STN_CONTACT_RESULT_Q_MAX].value > 0)
        stn_contact_note_key(panel, STN_BOTTOM_RIGHT, _("first cycle"), first_pen);
}

void stn_contact_ride_loop(const StnPanel *panel, double t) {
    const Loop loop = main_loop(panel->run, panel->view), rig = rig_loop(panel->run, panel->view);
    if (rig.run)
        stn_draw_marker(panel->canvas, stn_frame_to_canvas(panel->frame, point_at(&rig, t)), STN_MARKER_DOT, 0.28,
                        rig_pen.ink);
    stn_draw_marker(panel->canvas, stn_frame_to_canvas(panel->frame, point_at(&loop, t)), STN_MARKER_DOT, 0.36,
                    loop_pen.ink);
}
