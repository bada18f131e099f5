/* The path of the load in the plane of P and Q, within the friction cone. */
#include "figures/labs/contact/notes.h"
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/units.h"
#include "plot/canvas/shapes.h"
#include "plot/curves/orbit.h"

static const StnPen cone_pen = {.ink = STN_INK_PURPLE, .weight = 0.7, .print_dash = STN_DASHED};
static const StnPen path_pen = {.ink = STN_INK_GREEN, .weight = 1};
static const StnPen first_pen = {.ink = STN_INK_GREEN, .weight = 0.6, .fade = 0.45};

static StnCurve path_of(const StnRun *run) {
    return (StnCurve){.run = run, .x = STN_CONTACT_NORMAL, .y = STN_BIT(STN_CONTACT_TANGENTIAL), .y_factor = 1};
}

void stn_contact_measure_path(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const double reach = 1.1 * values[STN_CONTACT_PRELOAD] * fmax(stn_contact_heaviest(values), 1.3);
    axes->x = stn_contact_axis("P", "N", (StnRange){0, reach});
    axes->x.never_negative = true;
    axes->y = stn_contact_axis("Q", "N", stn_range_about(0, values[STN_CONTACT_MU] * reach));
}

/* Along an edge of the cone, on its outer side, where the wedge beyond it is deep enough. */
static void label_edge(const StnPanel *panel, StnPoint apex, StnPoint end, const char *text) {
    StnCanvas *canvas = panel->canvas;
    const double angle = atan2(end.y - apex.y, end.x - apex.x), outwards = copysign(canvas->style.em, angle);
    const StnFont font = {.ink = cone_pen.ink, .size = STN_SMALL, .angle = angle};
    const StnPoint lift = {-outwards * sin(angle), outwards * cos(angle)};
    const double half = stn_canvas_text_width(canvas, text, font) / 2 / stn_distance(apex, end);
    for (int i = 0; i < 3; i++) {
        const double share = 0.4 - 0.08 * i;
        const StnPoint at = stn_point_moved(stn_point_mix(apex, end, share), 0.85 * lift.x, 0.85 * lift.y);
        const StnPoint from = stn_point_moved(stn_point_mix(apex, end, share - half), 1.55 * lift.x, 1.55 * lift.y);
        const StnPoint to = stn_point_moved(stn_point_mix(apex, end, share + half), 1.55 * lift.x, 1.55 * lift.y);
        if (stn_box_has(panel->frame->box, from) && stn_box_has(panel->frame->box, to) &&
            stn_canvas_note(canvas, text, at, font)) {
            stn_occupancy_add_segment(canvas->occupancy, from, to);
            return;
        }
    }
}

void stn_contact_draw_path(const StnPanel *panel) {
    const StnRun *run = panel->run;
    StnCanvas *canvas = panel->canvas;
    const double far = fmax(panel->frame->x.range.max, 0), limit = run->model.values[STN_CONTACT_MU] * far;
    const StnPoint cone[] = {stn_panel_point(panel, far, limit), stn_panel_point(panel, 0, 0),
                             stn_panel_point(panel, far, -limit)};
    stn_canvas_polygon(canvas, cone, STN_COUNT(cone), stn_style_wash(&canvas->style, cone_pen.ink, 0.09));
    stn_canvas_polyline(canvas, cone, STN_COUNT(cone), cone_pen);

    const StnCurve path = path_of(run);
    const StnTrace trace = stn_curve_trace(&path);
    if (stn_contact_repeats(run) && run->model.values[STN_CONTACT_CONTROL] == STN_CONTACT_BY_DISPLACEMENT)
        stn_orbit_draw(canvas, panel->frame, &trace, stn_contact_first_cycle(run), first_pen);
    stn_orbit_draw(canvas, panel->frame, &trace, stn_contact_final_cycle(run), path_pen);

    const StnResult slip_time = run->results[STN_CONTACT_RESULT_GROSS_SLIP_TIME];
    const StnPoint slip = stn_frame_to_canvas(panel->frame, stn_curve_point(&path, slip_time.value));
    if (slip_time.exists)
        stn_draw_marker(canvas, slip, STN_MARKER_RING, 0.36, STN_INK_ORANGE);
    if (far > 0) {
        label_edge(panel, cone[1], cone[0], "$Q = μP$");
        label_edge(panel, cone[1], cone[2], _("friction cone"));
    }
    if (slip_time.exists)
        stn_contact_note_near(panel, slip, _("gross slip"), STN_INK_ORANGE);
}

void stn_contact_ride_path(const StnPanel *panel, double t) {
    const StnCurve path = path_of(panel->run);
    stn_panel_ride(panel, &path, t, path_pen.ink);
}
