/* The contact from above, to scale: a disc that sticks within an annulus that slips. */
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/units.h"
#include "plot/canvas/shapes.h"

/* In em. */
#define KEY_WIDTH 7.0
#define LINE 1.25

enum { ARROWS = 12 };

typedef struct {
    StnPoint centre;
    double radius; /* of the widest contact */
    bool beside;   /* the key stands to the left, and not below */
    StnPoint key;  /* the left end of its first line */
} Plan;

void stn_contact_measure_disc(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const double widest = stn_contact_hertz(values).radius * cbrt(stn_contact_heaviest(values));
    axes->x = axes->y = stn_contact_axis("r", "m", stn_range_about(0, widest));
}

static Plan plan_of(const StnPanel *panel) {
    const double em = panel->canvas->style.em;
    const StnBox box = stn_box_grown(panel->frame->box, -0.2 * em);
    const StnPoint middle = stn_box_centre(box);
    const double width = stn_box_width(box), height = stn_box_height(box), below = 2.3 * LINE * em;
    const double aside = fmin(width - KEY_WIDTH * em, 0.92 * height) / 2, above = fmin(width, height - below) / 2;
    if (aside >= above)
        return (Plan){{middle.x + KEY_WIDTH * em / 2, middle.y},
                      aside,
                      true,
                      {middle.x - KEY_WIDTH * em / 2 - aside, middle.y - 1.75 * LINE * em}};
    return (Plan){{middle.x, middle.y - below / 2},
                  above,
                  false,
                  {middle.x - 4.9 * em, middle.y - below / 2 + above + 0.8 * LINE * em}};
}

static StnColour zone_colour(const StnStyle *style, StnInk ink) {
    const bool printed = style->theme == STN_THEME_PRINT;
    return stn_style_tint(style, ink, ink == STN_INK_BLUE ? (printed ? 0.06 : 0.18) : (printed ? 0.36 : 0.32));
}

/* The disc's outline lies just within its radius, so that it never hides a thin annulus. */
static void draw_zone(StnCanvas *canvas, StnPoint centre, double radius, StnInk ink) {
    const StnPen pen = {.ink = ink, .weight = 0.65};
    const double inset = ink == STN_INK_BLUE ? stn_style_line_width(&canvas->style, pen.weight) / 2 : 0;
    stn_path_circle(canvas, centre, fmax(radius - inset, 0));
    stn_canvas_set_colour(canvas, zone_colour(&canvas->style, ink));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, pen);
    stn_canvas_stroke(canvas);
}

static void draw_widest_rim(StnCanvas *canvas, const Plan *plan) {
    stn_path_circle(canvas, plan->centre, plan->radius);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_DIM, .weight = 0.45, .dash = STN_DOTTED, .fade = 0.2});
    stn_canvas_stroke(canvas);
}

/* The sphere slips over the surface in the direction of the traction that it puts on it. */
static void draw_slip_arrows(const StnPanel *panel, double t, StnPoint centre, StnRange ring, double scale) {
    const double middle = stn_range_centre(ring), em = panel->canvas->style.em;
    const double half = fmin(0.36 * stn_range_span(ring) * scale, 0.1 * ring.max * scale + 0.15 * em);
    double pressure = 0, traction = 0;
    stn_contact_profile(panel->run, t, &middle, 1, &pressure, &traction);
    const double reach = copysign(half, traction), radius = fmax(middle, 0.68 * ring.max) * scale;
    for (int i = 0; i < ARROWS && half > 0.17 * em; i++) {
        const double angle = 2 * G_PI * i / ARROWS;
        if (ring.min == 0 && i % (ARROWS / 2) == 0) /* leaves room for the words */
            continue;
        const StnPoint at = stn_point_moved(centre, radius * cos(angle), radius * sin(angle));
        stn_draw_arrow(panel->canvas, stn_point_moved(at, -reach, 0), stn_point_moved(at, reach, 0),
                       (StnPen){.ink = STN_INK_ORANGE, .weight = 0.6});
    }
}

static void draw_key_entry(StnCanvas *canvas, const Plan *plan, int row, StnInk ink, const char *name, StnLabel size) {
    const double em = canvas->style.em;
    const StnFont font = {.ink = ink, .align_x = STN_LEFT, .size = STN_SMALL};
    const StnPoint at = stn_point_moved(plan->key, 0, row * (plan->beside ? 2.5 : 1) * LINE * em);
    draw_zone(canvas, stn_point_moved(at, 0.4 * em, 0), 0.36 * em, ink);
    if (plan->beside) {
        stn_canvas_text(canvas, name, stn_point_moved(at, 1.1 * em, 0), font);
        stn_canvas_text(canvas, size.text, stn_point_moved(at, 0, LINE * em), font);
    } else {
        stn_canvas_text(canvas, stn_label("%s, %s", name, size.text).text, stn_point_moved(at, 1.1 * em, 0), font);
    }
}

void stn_contact_draw_disc(const StnPanel *panel, double t) {
    StnCanvas *canvas = panel->canvas;
    const Plan plan = plan_of(panel);
    if (plan.radius <= 0)
        return;
    if (panel->view->predicting) {
        draw_widest_rim(canvas, &plan);
        return;
    }
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_BIT(STN_CONTACT_CONTACT_RADIUS) | STN_BIT(STN_CONTACT_STICK_RADIUS), now);
    const StnRange ring = {now[STN_CONTACT_STICK_RADIUS], now[STN_CONTACT_CONTACT_RADIUS]};
    const StnContactSlip slip = stn_contact_slip_now(now);
    const double widest = panel->frame->x.range.max, scale = plan.radius / widest;

    if (plan.radius - ring.max * scale > stn_style_line_width(&canvas->style, 1))
        draw_widest_rim(canvas, &plan);
    if (slip != STN_CONTACT_ALL_STUCK) {
        draw_zone(canvas, plan.centre, ring.max * scale, STN_INK_ORANGE);
        draw_slip_arrows(panel, t, plan.centre, ring, scale);
    }
    if (slip != STN_CONTACT_ALL_SLIPS)
        draw_zone(canvas, plan.centre, ring.min * scale, STN_INK_BLUE);

    const bool slides = slip == STN_CONTACT_ALL_SLIPS;
    const char *word = slides ? _("gross slip") : _("stuck");
    const StnFont font = {.ink = slides ? STN_INK_ORANGE : STN_INK_BLUE, .size = STN_SMALL};
    if (stn_canvas_text_width(canvas, word, font) < 1.7 * scale * (slides ? 0.65 * ring.max : ring.min))
        stn_canvas_text(canvas, word, plan.centre, font);
    if (stn_box_has(panel->frame->box, plan.key)) {
        draw_key_entry(canvas, &plan, 0, STN_INK_BLUE, _("stick"), stn_contact_reading("c", ring.min, widest, "m"));
        draw_key_entry(canvas, &plan, 1, STN_INK_ORANGE, _("slip"), stn_contact_reading("a", ring.max, widest, "m"));
    }
}
