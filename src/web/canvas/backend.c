/* The canvas's back end in a browser. There is one target: the layer in use. */
#include <glib.h>

#include "plot/canvas/backend.h"
#include "web/browser.h"

static bool broken; /* the next line or arc begins a new part, for which a 2D canvas has no call */

void stn_path_clear(StnCanvas *canvas) {
    stn_browser_begin_path();
    broken = false;
}

void stn_path_break(StnCanvas *canvas) {
    broken = true;
}

void stn_path_move(StnCanvas *canvas, StnPoint to) {
    stn_browser_move_to(to.x, to.y);
    broken = false;
}

void stn_path_line(StnCanvas *canvas, StnPoint to) {
    if (broken)
        stn_path_move(canvas, to);
    else
        stn_browser_line_to(to.x, to.y);
}

void stn_path_arc(StnCanvas *canvas, StnPoint centre, double radius, double from, double to) {
    radius = fmax(radius, 0); /* a browser refuses less */
    if (broken)
        stn_path_move(canvas, stn_point_moved(centre, radius * cos(from), radius * sin(from)));
    stn_browser_arc(centre.x, centre.y, radius, from, to);
}

void stn_path_box(StnCanvas *canvas, StnBox box) {
    stn_browser_rect(box.left, box.top, stn_box_width(box), stn_box_height(box));
    broken = false;
}

void stn_path_close(StnCanvas *canvas) {
    stn_browser_close_path();
}

void stn_canvas_set_colour(StnCanvas *canvas, StnColour colour) {
    stn_browser_set_colour(colour.red, colour.green, colour.blue, colour.alpha);
}

void stn_canvas_set_gradient(StnCanvas *canvas, const StnGradient *gradient) {
    const StnPoint first = gradient->first_centre, last = gradient->last_centre;
    if (!isfinite(first.x + first.y + last.x + last.y + gradient->first_radius + gradient->last_radius))
        return;
    stn_browser_set_gradient(first.x, first.y, fmax(gradient->first_radius, 0), last.x, last.y,
                             fmax(gradient->last_radius, 0));
    for (int i = 0; i < gradient->count; i++) {
        const StnColour colour = gradient->colours[i];
        stn_browser_add_stop(gradient->offsets[i], colour.red, colour.green, colour.blue, colour.alpha);
    }
}

void stn_canvas_set_stroke(StnCanvas *canvas, const StnStroke *stroke) {
    stn_browser_set_stroke(stroke->width, stroke->flat_ends, stroke->dashes, stroke->dash_count);
}

void stn_canvas_fill(StnCanvas *canvas) {
    stn_browser_fill();
    stn_path_clear(canvas);
}

void stn_canvas_fill_and_keep(StnCanvas *canvas) {
    stn_browser_fill();
}

void stn_canvas_stroke(StnCanvas *canvas) {
    stn_browser_stroke();
    stn_path_clear(canvas);
}

void stn_canvas_clip_to_path(StnCanvas *canvas) {
    stn_browser_save();
    stn_browser_clip();
    stn_path_clear(canvas);
}

void stn_canvas_unclip(StnCanvas *canvas) {
    stn_browser_restore();
}

void stn_canvas_fill_all(StnCanvas *canvas) {
    stn_browser_fill_all();
}

void stn_canvas_begin_group(StnCanvas *canvas) {
    stn_browser_begin_group();
}

void stn_canvas_end_group(StnCanvas *canvas, double opacity) {
    stn_browser_end_group(opacity);
}

bool stn_canvas_takes_masks(const StnCanvas *canvas) {
    return false;
}

void stn_canvas_paint_mask(StnCanvas *canvas) {
    g_assert_not_reached();
}
