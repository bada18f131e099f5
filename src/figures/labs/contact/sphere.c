/* The sphere from the side. Its dent and its motion are far larger than life; each arrow has a scale of its own. */
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/units.h"
#include "plot/canvas/shapes.h"
#include "study/pins.h"

/* In radii of the sphere as drawn. */
#define WIDEST_CONTACT 0.6
#define TRAVEL 0.3
#define LONGEST_PRESS 0.85
#define LONGEST_PUSH 1.45
#define SOLID_DEPTH 0.85
#define WHOLE_HEIGHT (1.98 + SOLID_DEPTH) /* under the lightest load the sphere is almost out of its dent */
#define WHOLE_WIDTH 4.2
#define FIBRE_SPACING 0.26

#define SOLID_TINT 0.06

typedef struct {
    StnCanvas *canvas;
    double radius;
    double level;    /* of the surface, far from the sphere */
    StnBox solid;    /* below that */
    StnPoint centre; /* of the sphere */
    double contact;  /* its half-width */
    double depth;
    double drag; /* how far the surface is carried along under the sphere */
} View;

void stn_contact_measure_sphere(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const double moved = survey->view->predicting ? 0 : stn_range_reach(stn_survey_extent(survey, STN_CONTACT_DELTA));
    const double travel = fmax(moved, stn_contact_hertz(values).slip_displacement);
    axes->x = stn_contact_axis("δ", "m", stn_range_about(0, travel));
    axes->y = stn_contact_axis("P", "N", (StnRange){0, values[STN_CONTACT_PRELOAD] * stn_contact_heaviest(values)});
}

/* The elastic displacement at the centre, m: δ* ∫ τ dr / (μp₀ a π/4). It is δ but for what the sphere has slid. */
static double surface_displacement(const StnRun *run, double t, double contact_radius) {
    enum { POINTS = 32 };
    double radii[POINTS], pressure[POINTS], traction[POINTS], integral = 0;
    const double step = G_PI_2 / POINTS;
    for (int i = 0; i < POINTS; i++)
        radii[i] = contact_radius * sin((i + 0.5) * step);
    stn_contact_profile(run, t, radii, POINTS, pressure, traction);
    for (int i = 0; i < POINTS; i++)
        integral += traction[i] * contact_radius * cos((i + 0.5) * step) * step;
    const StnContactHertz hertz = stn_contact_hertz(run->model.values);
    return hertz.slip_displacement * integral /
           (run->model.values[STN_CONTACT_MU] * hertz.peak_pressure * hertz.radius * G_PI_4);
}

static View view_of(const StnPanel *panel, double t, const double *now) {
    const StnBox box = panel->frame->box;
    const double radius = fmin(stn_box_height(box) / WHOLE_HEIGHT, stn_box_width(box) / WHOLE_WIDTH);
    const StnPoint middle = stn_box_centre(box);
    const double bottom = middle.y + WHOLE_HEIGHT * radius / 2, half = fmin(stn_box_width(box) / 2, 2.4 * radius);
    const double magnification = TRAVEL * radius / panel->frame->x.range.max;
    View view = {.canvas = panel->canvas, .radius = radius, .level = bottom - SOLID_DEPTH * radius};
    view.solid = (StnBox){middle.x - half, view.level, middle.x + half, bottom};
    view.contact = WIDEST_CONTACT * radius * cbrt(fmin(now[STN_CONTACT_NORMAL] / panel->frame->y.range.max, 1));
    view.depth = 2 * (radius - sqrt(radius * radius - view.contact * view.contact)); /* the rim is at half depth */
    view.centre = (StnPoint){middle.x + magnification * now[STN_CONTACT_DELTA], view.level + view.depth - radius};
    view.drag = magnification * surface_displacement(panel->run, t, now[STN_CONTACT_CONTACT_RADIUS]);
    return view;
}

/* Hertz's surface: the sphere within the contact, and at ρ = r/a > 1 a depth of d ((2 − ρ²) asin(1/ρ) + √(ρ² − 1))/π.
 */
static double surface_at(const View *view, double x) {
    const double r = fabs(x - view->centre.x), rho = r / view->contact;
    if (rho <= 1)
        return view->centre.y + sqrt(view->radius * view->radius - r * r);
    return view->level + view->depth * ((2 - rho * rho) * asin(1 / rho) + sqrt(rho * rho - 1)) / G_PI;
}

/* A line in the solid that was upright. It bends by a field that is 1 on the contact and falls as 1/distance. */
static void add_fibre(const View *view, double x, StnPolyline *line) {
    enum { STEPS = 10 };
    const double a = view->contact, r = x + view->drag - view->centre.x;
    double top = 0;
    for (int i = 0; i <= STEPS; i++) {
        const double share = (double)i / STEPS, z = share * SOLID_DEPTH * view->radius;
        const double field = asin(fmin(2 * a / (hypot(r - a, z) + hypot(r + a, z)), 1)) / G_PI_2;
        const double moved = x + view->drag * field * (1 - share);
        top = i == 0 ? surface_at(view, moved) : top;
        stn_polyline_add(line, (StnPoint){moved, stn_mix(top, view->solid.bottom, share)});
    }
    stn_polyline_break(line);
}

static void draw_solid(const View *view) {
    enum { STEPS = 160 };
    StnCanvas *canvas = view->canvas;
    const StnBox solid = view->solid;
    StnPoint outline[STEPS + 3] = {[STEPS + 1] = {solid.right, solid.bottom}, {solid.left, solid.bottom}};
    for (int i = 0; i <= STEPS; i++) {
        const double x = stn_mix(solid.left, solid.right, (double)i / STEPS);
        outline[i] = (StnPoint){x, surface_at(view, x)};
    }
    stn_canvas_polygon(canvas, outline, STN_COUNT(outline), stn_style_tint(&canvas->style, STN_INK_TEXT, SOLID_TINT));

    g_auto(StnPolyline) fibres = stn_polyline_new(canvas);
    const double spacing = FIBRE_SPACING * view->radius;
    const int each_side = (int)(stn_box_width(solid) / 2 / spacing - 0.4);
    for (int i = -each_side; i <= each_side; i++)
        add_fibre(view, stn_box_centre(solid).x + i * spacing, &fibres);
    stn_polyline_stroke(&fibres, canvas, (StnPen){.ink = STN_INK_DIM, .weight = 0.4, .fade = 0.4});
    stn_canvas_polyline(canvas, outline, STEPS + 1, (StnPen){.ink = STN_INK_TEXT, .weight = 0.7});
}

/* The part of the contact within a share of its radius. */
static void draw_zone(const View *view, double share, StnInk ink) {
    StnCanvas *canvas = view->canvas;
    const double angle = asin(share * view->contact / view->radius);
    const bool pale = canvas->style.theme == STN_THEME_PRINT && ink == STN_INK_ORANGE;
    stn_path_clear(canvas);
    stn_path_arc(canvas, view->centre, view->radius, G_PI_2 - angle, G_PI_2 + angle);
    stn_canvas_set_flat_pen(canvas, (StnPen){.ink = ink, .weight = 2.2, .fade = pale ? 0.45 : 0});
    stn_canvas_stroke(canvas);
}

static void draw_ball(const View *view, const double *now, bool predicting) {
    StnCanvas *canvas = view->canvas;
    stn_path_circle(canvas, view->centre, view->radius);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_TEXT, 0.025));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_TEXT, .weight = 0.7});
    stn_canvas_stroke(canvas);
    if (predicting)
        return;
    if (stn_contact_slip_now(now) != STN_CONTACT_ALL_STUCK)
        draw_zone(view, 1, STN_INK_ORANGE);
    draw_zone(view, now[STN_CONTACT_STICK_RADIUS] / now[STN_CONTACT_CONTACT_RADIUS], STN_INK_BLUE);
}

/* Q runs along a bar whose ends are ±μP. */
static void draw_forces(const View *view, const double *now, double load_share, double mu) {
    StnCanvas *canvas = view->canvas;
    const double em = canvas->style.em, weight = stn_clamp(0.28 * view->radius / em, 0.8, 2), half = 0.3 * weight * em;
    const double limit = LONGEST_PUSH * view->radius * load_share;
    const double push = limit * now[STN_CONTACT_TANGENTIAL] / (mu * now[STN_CONTACT_NORMAL]);
    const StnPoint centre = view->centre, tail = stn_point_moved(centre, 0, -LONGEST_PRESS * view->radius * load_share);
    stn_draw_box(canvas, (StnBox){centre.x - limit, centre.y - half, centre.x + limit, centre.y + half},
                 stn_style_wash(&canvas->style, STN_INK_PURPLE, 0.16));
    for (int side = -1; side <= 1; side += 2)
        stn_draw_line(canvas, stn_point_moved(centre, side * limit, -half), stn_point_moved(centre, side * limit, half),
                      (StnPen){.ink = STN_INK_PURPLE, .weight = STN_THIN});
    stn_draw_arrow(canvas, tail, centre, (StnPen){.ink = STN_INK_PURPLE, .weight = weight});
    stn_draw_arrow(canvas, centre, stn_point_moved(centre, push, 0), (StnPen){.ink = STN_INK_GREEN, .weight = weight});
    if (view->radius < 2.2 * em)
        return;
    stn_canvas_note(canvas, "$P$",
                    stn_point_moved(centre, 0.75 * em, fmin((tail.y - centre.y) * 0.65, -half - 0.7 * em)),
                    (StnFont){.ink = STN_INK_PURPLE});
    stn_canvas_note(canvas, "$Q$", stn_point_moved(centre, push, half + 0.65 * em), (StnFont){.ink = STN_INK_GREEN});
    StnFont font = {.ink = STN_INK_PURPLE, .align_x = STN_LEFT, .size = STN_SMALL};
    if (stn_canvas_note(canvas, "$μP$", stn_point_moved(centre, fmax(limit, view->radius) + 0.3 * em, 0), font))
        return;
    font.align_x = STN_RIGHT;
    stn_canvas_note(canvas, "$μP$", (StnPoint){canvas->area.right - 0.3 * em, centre.y - half - 0.7 * em}, font);
}

/* In the solid's corner, on a ground of its own, or else above the sphere. */
static void say_not_to_scale(const View *view) {
    StnCanvas *canvas = view->canvas;
    const double inset = 0.25 * canvas->style.em;
    const StnFont font = {.ink = STN_INK_DIM, .align_x = STN_LEFT, .align_y = STN_BOTTOM, .size = STN_SMALL};
    const StnPoint at = {view->solid.left + inset, view->solid.bottom - inset};
    const StnBox text = stn_canvas_text_box(canvas, _("not to scale"), at, font);
    const StnBox ground = {view->solid.left, text.top - inset / 2, text.right + inset, view->solid.bottom};
    const double middle = stn_box_centre(view->solid).x;
    if (ground.top > view->level + 0.3 * view->radius && ground.right < middle - view->radius / 2) {
        stn_draw_box(canvas, ground, stn_style_tint(&canvas->style, STN_INK_TEXT, SOLID_TINT));
        stn_canvas_text(canvas, _("not to scale"), at, font);
    } else if (canvas->area.top + stn_box_height(ground) < view->level - 1.75 * view->radius) {
        const double y = fmax(view->level - 2 * view->radius, canvas->area.top + stn_box_height(text));
        stn_canvas_note(canvas, _("not to scale"), (StnPoint){at.x, y}, font);
    }
}

/* The outline of each pin's sphere, if it is the same sphere and its run has not ended. */
static void draw_ghosts(const StnPanel *panel, double t) {
    for (int i = 0; i < panel->study->companion_count; i++) {
        const StnCompanion *pin = &panel->study->companions[i];
        if (!stn_is_solved_pin(pin) || t > pin->run->end_time ||
            pin->run->model.values[STN_CONTACT_RADIUS] != panel->run->model.values[STN_CONTACT_RADIUS])
            continue;
        double now[STN_MAX_SERIES];
        stn_run_sample(pin->run, t,
                       STN_BIT(STN_CONTACT_NORMAL) | STN_BIT(STN_CONTACT_DELTA) | STN_BIT(STN_CONTACT_CONTACT_RADIUS),
                       now);
        StnPanel own = *panel;
        own.run = pin->run;
        const View view = view_of(&own, t, now);
        stn_path_circle(panel->canvas, view.centre, view.radius);
        stn_canvas_set_pen(panel->canvas, pin->pen);
        stn_canvas_stroke(panel->canvas);
    }
}

void stn_contact_draw_sphere(const StnPanel *panel, double t) {
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_ALL, now);
    const View view = view_of(panel, t, now);
    draw_solid(&view);
    draw_ball(&view, now, panel->view->predicting);
    draw_ghosts(panel, t);
    draw_forces(&view, now, now[STN_CONTACT_NORMAL] / panel->frame->y.range.max,
                panel->run->model.values[STN_CONTACT_MU]);
    say_not_to_scale(&view);
}
