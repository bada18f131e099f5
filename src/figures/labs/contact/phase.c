/* The loss in a cycle against the load phase. */
#include "core/bisect.h"
#include "figures/labs/contact/notes.h"
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/sweeps.h"
#include "figures/labs/contact/units.h"
#include "plot/canvas/shapes.h"

#define TURN 360.0
#define DOT_ROOM 14.0 /* ° */
#define HEADROOM 1.3  /* for the words above the curve */

#define EDGE_WIDTH 0.01 /* °, to which the edge of a shaded band is found */

enum { SCANS = 36 };

/* The loss at each step of the sweep; NaN where there is none. Returns their number. */
static int read_sweep(const StnStudy *study, double *losses) {
    int count = 0;
    for (int i = 0; i < study->companion_count; i++) {
        if (study->companions[i].role != STN_CONTACT_PHASE_SWEEP)
            continue;
        const StnRun *run = stn_contact_run_to_show(study, &study->companions[i]);
        losses[count++] = run ? stn_contact_loss(run) : (double)NAN;
    }
    return count;
}

static double steady_loss(const StnStudy *study) {
    const StnRun *steady = stn_contact_steady_run(study);
    return steady ? stn_contact_loss(steady) : (double)NAN;
}

void stn_contact_measure_phase(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    double losses[STN_CONTACT_PHASE_STEPS], top = fmax(stn_contact_loss(survey->run), steady_loss(survey->study));
    const int count = read_sweep(survey->study, losses);
    for (int i = 0; i < count; i++)
        top = fmax(top, losses[i]);
    const double *values = survey->run->model.values;
    if (!(top > 0))
        top = stn_contact_mindlin_loss(values, stn_contact_hertz(values).slip_force);
    axes->x = stn_axis("φ", "°", (StnRange){-DOT_ROOM, TURN + DOT_ROOM});
    axes->given_x = true;
    axes->y = stn_contact_axis("ΔW", "J", (StnRange){-0.06 * top, HEADROOM * top});
    axes->y.never_negative = true;
}

static bool slides_at(StnModel model, double phase) {
    model.values[STN_CONTACT_PHASE] = phase;
    return model.values[stn_contact_amplitude_param(model.values)] >
           stn_contact_sliding_amplitude(model.values) * (1 + STN_TIE);
}

typedef struct {
    const StnModel *model;
    bool slides_before;
} Edge;

static bool is_past_edge(const void *data, double phase) {
    const Edge *edge = data;
    return slides_at(*edge->model, phase) != edge->slides_before;
}

static double locate_edge(const StnModel *model, double low, double high, bool slides_at_low) {
    const StnBracket edge =
        stn_bisect(is_past_edge, &(Edge){model, slides_at_low}, (StnBracket){low, high}, EDGE_WIDTH);
    return (edge.low + edge.high) / 2;
}

/* Whether the contact slides at all is the same half a turn later. */
static void shade_twice(const StnPanel *panel, double from, double to) {
    for (int half = 0; half < 2; half++) {
        StnBox box = panel->frame->box;
        box.left = stn_canvas_snap(panel->canvas, stn_panel_point(panel, from + half * TURN / 2, 0).x);
        box.right = stn_canvas_snap(panel->canvas, stn_panel_point(panel, to + half * TURN / 2, 0).x);
        stn_draw_box(panel->canvas, box, stn_style_wash(&panel->canvas->style, STN_INK_TEXT, 0.08));
    }
}

/* A contact slides soonest where the lightest load meets a peak of the input, which is at 0°. */
static bool slides_at_some_phase(const StnModel *model) {
    return slides_at(*model, 0);
}

void stn_contact_shade_sliding_phases(const StnPanel *panel) {
    const StnModel *model = &panel->run->model;
    if (!slides_at_some_phase(model))
        return;
    const double step = TURN / 2 / SCANS;
    double since = 0;
    bool sliding = true;
    for (int i = 1; i <= SCANS; i++) {
        if (slides_at(*model, i * step) == sliding)
            continue;
        const double edge = locate_edge(model, (i - 1) * step, i * step, sliding);
        if (sliding)
            shade_twice(panel, since, edge);
        since = edge;
        sliding = !sliding;
    }
    shade_twice(panel, since, TURN / 2);
}

static size_t list_sweep(const StnStudy *study, double t, StnPoint *points) {
    double losses[STN_CONTACT_PHASE_STEPS];
    const int count = read_sweep(study, losses);
    const double step = stn_contact_phase_period(study->run->model.values) / STN_CONTACT_PHASE_STEPS;
    size_t length = 0;
    for (int i = 0; count > 0 && i * step <= TURN; i++)
        points[length++] = (StnPoint){i * step, losses[i % count]};
    return length;
}

const StnListing stn_contact_phase_listing = {"phase", "dissipation", list_sweep};

static void draw_sweep(const StnPanel *panel, StnPen pen) {
    StnPoint points[STN_MAX_LISTED];
    const size_t length = list_sweep(panel->study, 0, points);
    for (size_t i = 0; i < length; i++)
        points[i] = stn_frame_to_canvas(panel->frame, points[i]);
    stn_canvas_polyline(panel->canvas, points, length, pen);
}

void stn_contact_draw_phase(const StnPanel *panel) {
    const double *values = panel->run->model.values;
    const bool varies = values[STN_CONTACT_FLUCTUATION] > 0;
    const double steady = steady_loss(panel->study), loss = stn_contact_loss(panel->run);
    const StnPen pen = {.ink = STN_INK_ORANGE,
                        .weight = 1,
                        .fade = stn_contact_sweep_waits(panel->study, STN_CONTACT_PHASE_SWEEP) ? 0.5 : 0};
    stn_draw_line(panel->canvas, stn_panel_point(panel, 0, steady), stn_panel_point(panel, TURN, steady),
                  varies ? STN_CONTACT_MINDLIN_PEN : pen);
    draw_sweep(panel, pen);

    const double phase = values[STN_CONTACT_PHASE];
    const double shown = phase == TURN ? TURN : phase - TURN * floor(phase / TURN);
    const StnPoint own = stn_panel_point(panel, shown, loss);
    if (isnan(loss)) /* the phase has a place, but no loss goes with it */
        stn_draw_line(panel->canvas, stn_panel_point(panel, shown, 0),
                      (StnPoint){own.x, stn_mix(panel->frame->box.bottom, panel->frame->box.top, 1 / HEADROOM)},
                      (StnPen){.ink = STN_INK_ORANGE, .weight = 0.7, .dash = STN_DOTTED});
    stn_draw_marker(panel->canvas, own, STN_MARKER_DOT, 0.36, STN_INK_ORANGE);
    if (slides_at_some_phase(&panel->run->model))
        stn_contact_note_corner(panel, STN_TOP_LEFT, _("shaded: gross slip"), STN_INK_DIM);
    if (!varies)
        stn_contact_note_corner(panel, STN_BOTTOM_RIGHT, _("steady $P$: no effect"), STN_INK_DIM);
    else if (!isnan(steady))
        stn_contact_note_key(panel, STN_TOP_RIGHT, _("steady $P$"), STN_CONTACT_MINDLIN_PEN);
}
