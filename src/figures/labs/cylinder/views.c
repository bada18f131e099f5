/* Two flat drawings side by side, each about the mass centre: the cross-section, seen from the front end, and the plan.
 */
#include "figures/labs/cylinder/figure.h"

#include "figures/labs/rigid/mechanics.h"
#include "plot/canvas/shapes.h"

#define TITLE_ROOM 1.5 /* em */

enum { OUTLINE_POINTS = 96 };

typedef struct {
    StnBox box;
    StnPoint origin;
    double scale; /* canvas units in a metre */
} Sheet;

static StnPoint on_sheet(const Sheet *sheet, double x, double y) {
    return stn_point_moved(sheet->origin, sheet->scale * x, -sheet->scale * y);
}

static StnBox half_of(const StnPanel *panel, int half) {
    const StnBox box = panel->frame->box;
    const double em = panel->canvas->style.em, middle = stn_box_centre(box).x;
    return stn_box_grown((StnBox){half ? middle : box.left, box.top, half ? box.right : middle,
                                  fmax(box.bottom - TITLE_ROOM * em, box.top + em)},
                         -0.3 * em);
}

/* Its origin is on the floor. */
static Sheet section_sheet(const StnPanel *panel) {
    const double *values = panel->run->model.values;
    const double height = 2 * fmax(values[STN_CYLINDER_SEMI_AXIS_A], values[STN_CYLINDER_SEMI_AXIS_B]);
    const StnBox box = half_of(panel, 0);
    const double room = fmax(stn_box_height(box) - 0.6 * panel->canvas->style.em, 1);
    const double scale =
        fmin(room / height, fmax(stn_box_width(box), 1) / (2.2 * stn_cylinder_girth(&panel->run->model)));
    return (Sheet){box, {stn_box_centre(box).x, box.top + (room + scale * height) / 2}, scale};
}

static Sheet plan_sheet(const StnPanel *panel) {
    const StnBox box = half_of(panel, 1);
    const double room = fmax(fmin(stn_box_width(box), stn_box_height(box)), 1);
    return (Sheet){box, stn_box_centre(box), room / 2 / stn_cylinder_size(&panel->run->model)};
}

static void draw_title(const StnPanel *panel, const Sheet *sheet, const char *title) {
    stn_canvas_note(panel->canvas, title,
                    (StnPoint){sheet->origin.x, panel->frame->box.bottom - 0.3 * panel->canvas->style.em},
                    (StnFont){.ink = STN_INK_DIM, .align_y = STN_BOTTOM, .size = STN_SMALL});
}

void stn_cylinder_draw_views(const StnPanel *panel) {
    StnCanvas *canvas = panel->canvas;
    const Sheet section = section_sheet(panel), plan = plan_sheet(panel);
    const double em = canvas->style.em, floor = section.origin.y;
    const double reach = 1.1 * section.scale * stn_cylinder_girth(&panel->run->model);
    const double left = section.origin.x - reach, right = section.origin.x + reach;
    stn_draw_box(canvas, (StnBox){left, floor, right, floor + 0.45 * em},
                 stn_style_tint(&canvas->style, STN_INK_TEXT, 0.12));
    stn_draw_rule(canvas, (StnPoint){left, floor}, (StnPoint){right, floor}, 0.7,
                  stn_style_colour(&canvas->style, STN_INK_TEXT));

    stn_path_circle(canvas, plan.origin, plan.scale * stn_cylinder_size(&panel->run->model));
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_TEXT, 0.06));
    stn_canvas_fill(canvas);
    draw_title(panel, &section, _("cross-section"));
    draw_title(panel, &plan, _("from above"));
}

static void draw_shape(StnCanvas *canvas, const StnPoint *points, int count) {
    stn_path_clear(canvas);
    stn_path_polygon(canvas, points, count);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_BLUE, 0.15));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_BLUE, .weight = 0.7});
    stn_canvas_stroke(canvas);
}

/* A point of the cross-section, given along its two semi-axes from its middle. */
static StnPoint section_point(const Sheet *sheet, const double *values, const double *now, double a, double b) {
    const StnAngle roll = stn_angle_of(now[STN_CYLINDER_THETA]);
    const double level = a * values[STN_CYLINDER_SEMI_AXIS_A];
    const double upright = b * values[STN_CYLINDER_SEMI_AXIS_B] + values[STN_CYLINDER_OFFSET];
    return on_sheet(sheet, level * roll.cosine - upright * roll.sine,
                    now[STN_CYLINDER_HEIGHT] + level * roll.sine + upright * roll.cosine);
}

/* `contact` is how far the contact line lies to the left of the cylinder's heading, m. */
static void draw_section(const StnPanel *panel, const double *now, double contact) {
    StnCanvas *canvas = panel->canvas;
    const double *values = panel->run->model.values;
    const Sheet sheet = section_sheet(panel);
    const StnPen axis_pen = {.ink = STN_INK_BLUE, .weight = 0.35, .fade = 0.5};
    StnPoint outline[OUTLINE_POINTS];
    for (int i = 0; i < OUTLINE_POINTS; i++)
        outline[i] =
            section_point(&sheet, values, now, cos(2 * G_PI * i / OUTLINE_POINTS), sin(2 * G_PI * i / OUTLINE_POINTS));
    draw_shape(canvas, outline, OUTLINE_POINTS);
    stn_canvas_set_pen(canvas, axis_pen);
    for (int i = 0; i < OUTLINE_POINTS / 2; i += OUTLINE_POINTS / 4) {
        stn_path_move(canvas, outline[i]);
        stn_path_line(canvas, outline[i + OUTLINE_POINTS / 2]);
    }
    stn_canvas_stroke(canvas);

    const double longest = 0.85 * sqrt(values[STN_CYLINDER_SEMI_AXIS_A] * values[STN_CYLINDER_SEMI_AXIS_B]);
    const double scale = longest / panel->scales[STN_FORCE_SCALE], height = now[STN_CYLINDER_HEIGHT];
    const StnArrow arrows[] = {
        {on_sheet(&sheet, 0, height), on_sheet(&sheet, 0, height - scale * stn_rigid_weight(&panel->run->model)),
         "$Mg$", STN_WEIGHT_INK},
        {on_sheet(&sheet, contact, 0), on_sheet(&sheet, contact, scale * now[STN_CYLINDER_NORMAL]), "$N$",
         STN_INK_GREEN},
    };
    stn_occupancy_add_box(canvas->occupancy, stn_box_around(arrows[0].from, 0.3 * canvas->style.em));
    stn_occupancy_add_box(canvas->occupancy,
                          (StnBox){sheet.box.left, sheet.origin.y, sheet.box.right, canvas->area.bottom});
    if (stn_panel_shows(panel, STN_CYLINDER_FORCES))
        stn_draw_arrows(canvas, arrows, panel->view->predicting ? 1 : 2); /* N would tell how it moves */
    stn_draw_marker(canvas, arrows[0].from, STN_MARKER_DOT, 0.24, STN_INK_PURPLE);
}

static StnPoint plan_point(const Sheet *sheet, StnAngle turn, double along, double left) {
    return on_sheet(sheet, along * turn.cosine - left * turn.sine, along * turn.sine + left * turn.cosine);
}

static void draw_plan(const StnPanel *panel, const double *now, double contact) {
    StnCanvas *canvas = panel->canvas;
    const double *values = panel->run->model.values, half = values[STN_CYLINDER_LENGTH] / 2;
    const Sheet sheet = plan_sheet(panel);
    const StnAngle roll = stn_angle_of(now[STN_CYLINDER_THETA]), turn = stn_angle_of(now[STN_CYLINDER_PSI]);
    const double middle = -values[STN_CYLINDER_OFFSET] * roll.sine;
    const double width =
        hypot(values[STN_CYLINDER_SEMI_AXIS_A] * roll.cosine, values[STN_CYLINDER_SEMI_AXIS_B] * roll.sine);
    const StnPoint corners[] = {
        plan_point(&sheet, turn, half, middle - width), plan_point(&sheet, turn, half, middle + width),
        plan_point(&sheet, turn, -half, middle + width), plan_point(&sheet, turn, -half, middle - width)};
    const StnPen guide = {.ink = STN_INK_DIM, .weight = STN_THIN};
    const double size = stn_cylinder_size(&panel->run->model),
                 swept = remainder(now[STN_CYLINDER_PSI], 360) * STN_DEGREE;
    draw_shape(canvas, corners, STN_COUNT(corners));
    stn_draw_line(canvas, plan_point(&sheet, turn, -half, contact), plan_point(&sheet, turn, half, contact),
                  (StnPen){.ink = STN_INK_GREEN, .weight = 0.9, .dash = STN_DASHED});
    stn_draw_line(canvas, sheet.origin, on_sheet(&sheet, size, 0), STN_GUIDE_PEN);
    stn_draw_line(canvas, sheet.origin, plan_point(&sheet, turn, size, 0), guide);
    stn_canvas_set_pen(canvas, guide);
    stn_path_clear(canvas);
    stn_path_arc(canvas, sheet.origin, size * sheet.scale, fmin(-swept, 0), fmax(-swept, 0));
    stn_canvas_stroke(canvas);
    stn_draw_marker(canvas, sheet.origin, STN_MARKER_DOT, 0.24, STN_INK_PURPLE);
    if (swept != 0)
        stn_draw_tag(canvas, "$ψ$", on_sheet(&sheet, size * cos(swept / 2), size * sin(swept / 2)),
                     (StnPoint){cos(swept / 2), -sin(swept / 2)}, STN_INK_DIM);
}

void stn_cylinder_draw_views_moving(const StnPanel *panel, double t) {
    const double *values = panel->run->model.values;
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_ALL, now);
    const StnAngle turn = stn_angle_of(now[STN_CYLINDER_PSI]);
    const double contact = (now[STN_CYLINDER_Y] - values[STN_CYLINDER_VY] * t) * turn.cosine -
                           (now[STN_CYLINDER_X] - values[STN_CYLINDER_VX] * t) * turn.sine;
    StnBox above_titles = panel->frame->box;
    above_titles.bottom = half_of(panel, 0).bottom + 0.3 * panel->canvas->style.em;
    stn_canvas_set_area(panel->canvas, above_titles);
    stn_canvas_clip(panel->canvas);
    draw_section(panel, now, contact);
    draw_plan(panel, now, contact);
    stn_canvas_unclip(panel->canvas);
}
