#include "figures/labs/course/parts.h"

#include "core/look_ahead.h"
#include "plot/canvas/polyline.h"

#define HATCH 0.5 /* em */

static void find_corners(StnSlab slab, StnPoint corners[5]) {
    for (int i = 0; i < 5; i++)
        corners[i] =
            stn_pose_point(slab.pose, (i == 1 || i == 2 ? 0.5 : -0.5) * slab.width, i == 2 || i == 3 ? slab.height : 0);
}

StnBox stn_slab_bounds(StnSlab slab) {
    StnPoint corners[5];
    find_corners(slab, corners);
    StnBox box = stn_box_around(corners[0], 0);
    for (int i = 1; i < 4; i++)
        box = (StnBox){fmin(box.left, corners[i].x), fmin(box.top, corners[i].y), fmax(box.right, corners[i].x),
                       fmax(box.bottom, corners[i].y)};
    return box;
}

void stn_draw_slab(StnCanvas *canvas, StnSlab slab, StnPen pen) {
    StnPoint corners[5];
    find_corners(slab, corners);
    stn_canvas_polygon(canvas, corners, 4, stn_style_tint(&canvas->style, pen.ink, 0.13));
    stn_canvas_polyline(canvas, corners, 5, pen);
}

void stn_draw_slab_outline(StnCanvas *canvas, StnSlab slab, StnPen pen) {
    StnPoint corners[5];
    find_corners(slab, corners);
    stn_canvas_polyline(canvas, corners, 5, pen);
}

void stn_draw_ribs(StnCanvas *canvas, StnPose pose, double height) {
    for (int i = -1; i <= 1 && canvas->style.on_screen; i++) {
        const double along = 0.25 * i * canvas->style.em;
        stn_draw_line(canvas, stn_pose_point(pose, along, -height / 2), stn_pose_point(pose, along, height / 2),
                      (StnPen){.ink = STN_INK_DIM, .weight = 0.6, .fade = 0.2});
    }
}

void stn_draw_ground(StnCanvas *canvas, StnPose pose, double length, double shift) {
    const double depth = HATCH * canvas->style.em, spacing = 1.5 * depth;
    const double first = shift - spacing * floor(shift / spacing);
    g_auto(StnPolyline) hatching = stn_polyline_new(canvas);
    for (int i = 0; first + i * spacing + depth < length; i++) {
        const double along = stn_clamp(first, 0, spacing) + i * spacing;
        stn_polyline_add(&hatching, stn_pose_point(pose, along, -depth));
        stn_polyline_add(&hatching, stn_pose_point(pose, along + depth, 0));
        stn_polyline_break(&hatching);
    }
    stn_polyline_stroke(&hatching, canvas, (StnPen){.ink = STN_INK_DIM, .weight = 0.4, .fade = 0.25});
    stn_draw_line(canvas, pose.origin, stn_pose_point(pose, length, 0), (StnPen){.ink = STN_INK_TEXT, .weight = 0.8});
}

void stn_draw_ruler(StnCanvas *canvas, StnPose pose, StnRange places, StnRange span, StnRange shown) {
    enum { MOST_MARKS = 40 };
    const double em = canvas->style.em, metres = stn_range_span(places) / stn_range_span(span);
    if (!(metres > 0 && isfinite(metres)))
        return;
    const double step = stn_round_step(3.2 * em * metres);
    const double first = ceil((places.min + (shown.min - span.min) * metres) / step);
    for (int i = 0; i < MOST_MARKS && fabs(first) < 1e5; i++) {
        const double place = stn_round_to_step((first + i) * step, step),
                     along = span.min + (place - places.min) / metres;
        if (along > shown.max)
            break;
        const StnPoint foot = stn_pose_point(pose, along, -1.5 * HATCH * em);
        const StnLabel label = stn_format_quantity(place, place == 0 ? NULL : "m", 6);
        const StnFont font = {.ink = STN_INK_DIM, .size = STN_SMALL, .angle = -pose.angle};
        stn_draw_line(canvas, stn_pose_point(pose, along, 0), foot, (StnPen){.ink = STN_INK_TEXT, .weight = STN_THIN});
        stn_canvas_note(canvas, label.text, stn_pose_point(pose, along, -(1.5 * HATCH + 0.85) * em), font);
    }
}

bool stn_label_beyond(StnCanvas *canvas, const char *text, StnPoint from, StnPoint at, StnFont font) {
    static const double turns[] = {0, 35, -35, 70, -70, 100, -100}; /* degrees */
    const StnBox box = stn_canvas_text_box(canvas, text, at, font);
    const double heading = atan2(at.y - from.y, at.x - from.x), upwards = at.x > from.x ? -1 : 1;
    for (int far = 0; far < 3; far++) {
        for (size_t i = 0; i < STN_COUNT(turns); i++) {
            const double angle = heading + upwards * turns[i] * STN_DEGREE, cosine = cos(angle), sine = sin(angle);
            const double gap = (0.3 + 0.4 * far) * canvas->style.em;
            const double reach =
                fmin((stn_box_width(box) / 2 + gap) / fabs(cosine), (stn_box_height(box) / 2 + gap) / fabs(sine));
            if (stn_canvas_note(canvas, text, stn_point_moved(at, reach * cosine, reach * sine), font))
                return true;
        }
    }
    return false;
}

static bool is_visible(const StnForceArrow *arrow, const StnCanvas *canvas) {
    return stn_distance(arrow->from, arrow->to) > (arrow->component ? 0.6 : 0.15) * canvas->style.em;
}

/* In a large drawing, arrows and their labels grow a little. */
static double emphasis(const StnCanvas *canvas) {
    return stn_clamp(fmin(stn_box_height(canvas->area), stn_box_width(canvas->area)) / (19 * canvas->style.em), 1, 1.5);
}

double stn_force_label_size(const StnCanvas *canvas) {
    return 1.1 * emphasis(canvas);
}

void stn_force_arrows_draw(const StnForceArrows *self, StnCanvas *canvas) {
    const double size = emphasis(canvas);
    for (int i = self->count; i-- > 0;) {
        const StnForceArrow *arrow = &self->rows[i];
        StnPoint from = arrow->from, to = arrow->to;
        if (!is_visible(arrow, canvas) || !stn_cut_segment(canvas->area, &from, &to))
            continue;
        stn_draw_arrow(canvas, arrow->from, arrow->to,
                       (StnPen){.ink = arrow->ink,
                                .weight = size * (arrow->component ? 0.7 : 1.15),
                                .fade = arrow->component ? 0.3 : 0});
        stn_occupancy_add_segment(canvas->occupancy, from, to);
    }
    for (int i = 0; i < self->count; i++) {
        const StnForceArrow *arrow = &self->rows[i];
        const StnFont font = {.ink = arrow->ink, .size = arrow->component ? 1 : stn_force_label_size(canvas)};
        if (!is_visible(arrow, canvas))
            continue;
        const StnPoint near = arrow->pushes ? arrow->to : arrow->from, end = arrow->pushes ? arrow->from : arrow->to;
        const StnPoint far = stn_point_mix(near, end, 1 + arrow->margin / stn_distance(near, end));
        bool placed = stn_label_beyond(canvas, arrow->label, near, far, font);
        for (size_t j = 0; j < STN_COUNT(arrow->narrower) && arrow->narrower[j] && !placed; j++)
            placed = stn_label_beyond(canvas, arrow->narrower[j], near, far, font);
    }
}

void stn_draw_state_badge(StnCanvas *canvas, const char *text, StnInk ink) {
    const StnFont font = {.ink = ink, .align_x = STN_LEFT, .align_y = STN_TOP, .bold = true};
    const StnPoint corner = {canvas->area.left, canvas->area.top + 1};
    const StnBox box = stn_canvas_text_box(canvas, text, corner, font);
    if (stn_box_width(box) < 0.6 * stn_box_width(canvas->area) && stn_box_height(canvas->area) > 5 * canvas->style.em)
        stn_draw_badge(canvas, text, corner, font);
}

void stn_draw_knob(StnCanvas *canvas, StnPoint at, StnInk ink) {
    const double radius = 0.6 * canvas->style.em;
    if (!canvas->style.on_screen || !stn_box_holds(canvas->area, stn_box_around(at, radius)))
        return;
    stn_path_circle(canvas, at, radius);
    stn_canvas_set_colour(canvas, stn_style_wash(&canvas->style, ink, 0.16));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = ink, .weight = 0.4, .fade = 0.4});
    stn_canvas_stroke(canvas);
    stn_occupancy_add_box(canvas->occupancy, stn_box_around(at, 0.6 * radius));
}

double stn_dragged_force(double length, double scale) {
    return fabs(length) < 3 ? 0 : stn_round_to_step(length / scale, stn_round_step(0.5 / scale));
}

bool stn_course_tell_next_event(const StnRun *run, StnHeadline *headline) {
    const StnLab *lab = run->model.lab;
    StnRun *longer = run->live ? NULL : stn_run_look_ahead(run, stn_lab_duration(lab), lab->duration->max);
    const bool found = longer && longer->event_count > run->event_count;
    if (found) {
        const StnEvent next = longer->events[run->event_count];
        const char *english = lab->events[next.kind].label;
        StnLabel name = stn_label("%s", _(english));
        if (g_str_equal(name.text, english)) /* other languages have their own rules for capitals */
            name.text[0] = g_ascii_tolower(name.text[0]);
        /* Translators: a time, and the name of an event. */
        stn_headline_add(headline, _("after the run ends, at %s: %s"), stn_course_quantity(next.time, "s").text,
                         name.text);
    }
    stn_run_unref(longer);
    return found;
}

double stn_course_rounded(double value) {
    return stn_round_to_step(value, stn_round_step(fabs(value) / 20));
}

StnLabel stn_course_quantity(double value, const char *unit) {
    return stn_format_quantity(value, unit, 3);
}
