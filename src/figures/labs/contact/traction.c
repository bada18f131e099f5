/* The shear traction along a diameter, between its limits ±μp. */
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/units.h"
#include "plot/canvas/shapes.h"

static const StnPen limit_pen = {.ink = STN_INK_PURPLE, .weight = 0.6, .print_dash = STN_DASHED};
static const StnPen traction_pen = {.ink = STN_INK_GREEN, .weight = 1};

typedef struct {
    const StnRun *run;
    double t;
    double limit; /* ±1 for ±μp, or 0 for τ */
} Profile;

static double stress_at(const void *data, double r) {
    const Profile *profile = data;
    double pressure = 0, traction = 0;
    stn_contact_profile(profile->run, profile->t, &r, 1, &pressure, &traction);
    return profile->limit == 0 ? traction : profile->limit * profile->run->model.values[STN_CONTACT_MU] * pressure;
}

/* In stretches, since it has a cusp at the edge of the stick disc. */
static void follow(const StnPanel *panel, Profile profile, const double *edges, size_t count, StnPolyline *line) {
    for (size_t i = 1; i < count; i++) {
        const StnFunction function = {stress_at, &profile, {edges[i - 1], edges[i]}, edges[count - 1] / 2};
        const StnTrace trace = stn_trace_of_function(&function);
        stn_trace_follow(&trace, 0, function.domain, panel->frame, line);
    }
}

void stn_contact_measure_traction(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const StnContactHertz hertz = stn_contact_hertz(values);
    const double growth = cbrt(stn_contact_heaviest(values)); /* of the radius, and of the peak pressure */
    const double limit = values[STN_CONTACT_MU] * hertz.peak_pressure * growth;
    axes->x = stn_contact_axis("r", "m", stn_range_padded(stn_range_about(0, hertz.radius * growth), false));
    axes->given_x = true;
    axes->y = stn_contact_axis("τ", "Pa", stn_range_padded(stn_range_about(0, limit), false));
    axes->given_legend = true;
    stn_legend_add(&axes->legend, "$τ$", STN_KEY_LINE, traction_pen);
    stn_legend_add(&axes->legend, "$±μp$", STN_KEY_LINE, limit_pen);
    stn_legend_add(&axes->legend, _("slip"), STN_KEY_AREA, (StnPen){.ink = STN_INK_ORANGE, .fade = 0.75});
}

static void shade_annulus(const StnPanel *panel, double from, double to) {
    StnBox box = panel->frame->box;
    box.left = stn_panel_point(panel, from, 0).x;
    box.right = stn_panel_point(panel, to, 0).x;
    stn_draw_box(panel->canvas, box, stn_style_wash(&panel->canvas->style, STN_INK_ORANGE, 0.17));
}

void stn_contact_draw_traction(const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    StnCanvas *canvas = panel->canvas;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_BIT(STN_CONTACT_CONTACT_RADIUS) | STN_BIT(STN_CONTACT_STICK_RADIUS), now);
    const double a = now[STN_CONTACT_CONTACT_RADIUS], c = now[STN_CONTACT_STICK_RADIUS], edges[] = {-a, -c, c, a};
    shade_annulus(panel, -a, -c);
    shade_annulus(panel, c, a);

    for (int sign = -1; sign <= 1; sign += 2) {
        g_auto(StnPolyline) limit = stn_polyline_new(canvas);
        follow(panel, (Profile){run, t, sign}, edges, STN_COUNT(edges), &limit);
        stn_polyline_stroke(&limit, canvas, limit_pen);
    }
    const Profile profile = {run, t, 0};
    g_auto(StnPolyline) traction = stn_polyline_new(canvas);
    follow(panel, profile, edges, STN_COUNT(edges), &traction);
    stn_polyline_fill(&traction, NULL, canvas, stn_style_wash(&canvas->style, traction_pen.ink, 0.13));
    stn_polyline_stroke(&traction, canvas, traction_pen);

    if (stn_panel_shows(panel, STN_CONTACT_PROBE_MARK)) {
        const double r = run->model.values[STN_CONTACT_PROBE] * run->results[STN_CONTACT_RESULT_CONTACT_RADIUS].value;
        stn_draw_marker(canvas, stn_panel_point(panel, r, stress_at(&profile, r)), STN_MARKER_RING, 0.28,
                        traction_pen.ink);
    }
}

static size_t list_traction(const StnStudy *study, double t, StnPoint *points) {
    double now[STN_MAX_SERIES];
    stn_run_sample(study->run, t, STN_BIT(STN_CONTACT_CONTACT_RADIUS), now);
    const Profile profile = {study->run, t, 0};
    for (int i = 0; i < STN_MAX_LISTED; i++) {
        const double r = now[STN_CONTACT_CONTACT_RADIUS] * (2.0 * i / (STN_MAX_LISTED - 1) - 1);
        points[i] = (StnPoint){r, stress_at(&profile, r)};
    }
    return STN_MAX_LISTED;
}

const StnListing stn_contact_traction_listing = {"r", "traction", list_traction};
