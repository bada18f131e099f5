#include "plot/canvas/shapes.h"

#include "plot/canvas/polyline.h"

void stn_draw_line(StnCanvas *canvas, StnPoint from, StnPoint to, StnPen pen) {
    stn_canvas_polyline(canvas, (StnPoint[]){from, to}, 2, pen);
}

void stn_path_circle(StnCanvas *canvas, StnPoint centre, double radius) {
    stn_path_clear(canvas);
    stn_path_arc(canvas, centre, radius, 0, 2 * G_PI);
}

static void fill_box(StnCanvas *canvas, StnBox box, StnColour colour) {
    stn_canvas_set_colour(canvas, colour);
    stn_path_box(canvas, box);
    stn_canvas_fill(canvas);
}

void stn_draw_box(StnCanvas *canvas, StnBox box, StnColour colour) {
    const StnBox area = canvas->area;
    box = (StnBox){fmax(box.left, area.left), fmax(box.top, area.top), fmin(box.right, area.right),
                   fmin(box.bottom, area.bottom)};
    if (box.left < box.right && box.top < box.bottom)
        fill_box(canvas, box, colour);
}

void stn_draw_rule(StnCanvas *canvas, StnPoint from, StnPoint to, double weight, StnColour colour) {
    const double density = canvas->style.density;
    double width = stn_style_line_width(&canvas->style, weight);
    if (density > 0)
        width = fmax(stn_canvas_snap(canvas, width), 1 / density);
    const double left = stn_canvas_snap(canvas, fmin(from.x, to.x) - width / 2);
    const double top = stn_canvas_snap(canvas, fmin(from.y, to.y) - width / 2);
    const double right = stn_canvas_snap(canvas, fmax(from.x, to.x) - width / 2) + width;
    const double bottom = stn_canvas_snap(canvas, fmax(from.y, to.y) - width / 2) + width;
    fill_box(canvas, (StnBox){left, top, right, bottom}, colour);
}

void stn_path_rounded_box(StnCanvas *canvas, StnBox box, double radius) {
    const StnBox centres = stn_box_grown(box, -radius);
    stn_path_break(canvas);
    stn_path_arc(canvas, (StnPoint){centres.right, centres.top}, radius, -G_PI_2, 0);
    stn_path_arc(canvas, (StnPoint){centres.right, centres.bottom}, radius, 0, G_PI_2);
    stn_path_arc(canvas, (StnPoint){centres.left, centres.bottom}, radius, G_PI_2, G_PI);
    stn_path_arc(canvas, (StnPoint){centres.left, centres.top}, radius, G_PI, 3 * G_PI_2);
    stn_path_close(canvas);
}

void stn_fill_hatched(StnCanvas *canvas, StnBox box, bool crossed) {
    const double spacing = 0.55 * canvas->style.em;
    stn_canvas_set_colour(canvas, stn_style_colour(&canvas->style, STN_INK_PAPER));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_clip_to_path(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = crossed ? STN_INK_ORANGE : STN_INK_DIM, .weight = 0.4, .fade = 0.55});
    for (int slant = 1; slant >= (crossed ? -1 : 1); slant -= 2) { /* along x + slant y = i spacing */
        const double first = box.left + fmin(slant * box.top, slant * box.bottom);
        const double last = first + stn_box_width(box) + stn_box_height(box);
        for (int i = (int)ceil(first / spacing); i * spacing < last; i++) {
            stn_path_move(canvas, (StnPoint){i * spacing - slant * box.top, box.top});
            stn_path_line(canvas, (StnPoint){i * spacing - slant * box.bottom, box.bottom});
        }
        stn_canvas_stroke(canvas);
    }
    stn_canvas_unclip(canvas);
}

static void fill_disc(StnCanvas *canvas, StnPoint at, double radius, StnInk ink) {
    stn_path_circle(canvas, at, radius);
    stn_canvas_set_colour(canvas, stn_style_colour(&canvas->style, ink));
    stn_canvas_fill(canvas);
}

void stn_draw_marker(StnCanvas *canvas, StnPoint at, StnMarker marker, double radius, StnInk ink) {
    if (!stn_box_has(stn_box_grown(canvas->area, canvas->style.em / 20), at))
        return;
    radius *= canvas->style.em;
    const double rim = stn_style_line_width(&canvas->style, 0.65);
    stn_occupancy_add_box(canvas->occupancy, stn_box_around(at, 0.7 * radius));
    if (marker == STN_MARKER_CROSS) {
        stn_canvas_set_pen(canvas, (StnPen){.ink = ink, .weight = 0.75});
        stn_path_move(canvas, (StnPoint){at.x - radius, at.y});
        stn_path_line(canvas, (StnPoint){at.x + radius, at.y});
        stn_path_move(canvas, (StnPoint){at.x, at.y - radius});
        stn_path_line(canvas, (StnPoint){at.x, at.y + radius});
        stn_canvas_stroke(canvas);
    } else if (marker == STN_MARKER_RING) {
        fill_disc(canvas, at, radius, ink);
        fill_disc(canvas, at, radius - rim, STN_INK_PAPER);
    } else {
        fill_disc(canvas, at, radius + rim, STN_INK_PAPER);
        fill_disc(canvas, at, radius, ink);
    }
}

void stn_draw_arrow(StnCanvas *canvas, StnPoint from, StnPoint to, StnPen pen) {
    const double length = stn_distance(from, to), width = stn_style_line_width(&canvas->style, pen.weight);
    if (!(length > width / 4))
        return;
    const double head = fmin(4.2 * width, 0.8 * length), wing = 0.45 * head, shaft = fmin(width, wing) / 2;
    const StnPoint outline[] = {{0, -shaft}, {length - head, -shaft}, {length - head, -wing},
                                {length, 0}, {length - head, wing},   {length - head, shaft},
                                {0, shaft}};
    const double cosine = (to.x - from.x) / length, sine = (to.y - from.y) / length;
    StnPoint points[G_N_ELEMENTS(outline)];
    for (size_t i = 0; i < G_N_ELEMENTS(outline); i++)
        points[i] = stn_point_moved(from, outline[i].x * cosine - outline[i].y * sine,
                                    outline[i].x * sine + outline[i].y * cosine);
    stn_canvas_polygon(canvas, points, G_N_ELEMENTS(points), stn_style_tint(&canvas->style, pen.ink, 1 - pen.fade));
}

void stn_draw_badge(StnCanvas *canvas, const char *text, StnPoint at, StnFont font) {
    const double em = canvas->style.em, side = 0.75 * em, above = 0.28 * em;
    at.x += font.align_x == STN_LEFT ? side : font.align_x == STN_RIGHT ? -side : 0;
    at.y += font.align_y == STN_TOP ? above : font.align_y == STN_BOTTOM ? -above : 0;
    const StnBox inner = stn_canvas_text_box(canvas, text, at, font);
    const StnBox ground = {inner.left - side, inner.top - above, inner.right + side, inner.bottom + above};
    stn_path_rounded_box(canvas, ground, stn_box_height(ground) / 2);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, font.ink, 0.14));
    stn_canvas_fill(canvas);
    stn_occupancy_add_box(canvas->occupancy, ground);
    stn_canvas_text(canvas, text, at, font);
}

void stn_draw_card(StnCanvas *canvas, const char *text, StnPoint beside, StnBox bounds) {
    const double em = canvas->style.em, padding = 0.5 * em, gap = 1.3 * em;
    const StnFont font = {.align_x = STN_LEFT, .align_y = STN_TOP, .size = STN_SMALL};
    const StnBox size = stn_canvas_text_box(canvas, text, (StnPoint){0, 0}, font);
    const bool fits_right = beside.x + gap + size.right + padding <= bounds.right;
    const double left = fits_right ? beside.x + gap : fmin(beside.x - gap, bounds.right - padding) - size.right;
    const StnPoint at = {
        fmax(left, bounds.left + padding + 1),
        stn_clamp(beside.y - gap / 2 - size.bottom, bounds.top + padding + 1, bounds.bottom - size.bottom - padding)};

    stn_path_rounded_box(canvas, stn_box_grown(stn_canvas_text_box(canvas, text, at, font), padding), 0.4 * em);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_TEXT, 0.03));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN, .fade = 0.55});
    stn_canvas_stroke(canvas);
    stn_canvas_text(canvas, text, at, font);
}
