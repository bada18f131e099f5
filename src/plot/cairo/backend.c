#include "plot/cairo/layer.h"
#include "plot/cairo/pixels.h"
#include "plot/cairo/raster.h"

static cairo_t *context(const StnCanvas *canvas) {
    return stn_target_context(canvas->target);
}

void stn_path_clear(StnCanvas *canvas) {
    cairo_new_path(context(canvas));
}

void stn_path_break(StnCanvas *canvas) {
    cairo_new_sub_path(context(canvas));
}

void stn_path_move(StnCanvas *canvas, StnPoint to) {
    cairo_move_to(context(canvas), to.x, to.y);
}

void stn_path_line(StnCanvas *canvas, StnPoint to) {
    cairo_line_to(context(canvas), to.x, to.y);
}

void stn_path_arc(StnCanvas *canvas, StnPoint centre, double radius, double from, double to) {
    cairo_arc(context(canvas), centre.x, centre.y, radius, from, to);
}

void stn_path_box(StnCanvas *canvas, StnBox box) {
    cairo_rectangle(context(canvas), box.left, box.top, stn_box_width(box), stn_box_height(box));
}

void stn_path_close(StnCanvas *canvas) {
    cairo_close_path(context(canvas));
}

void stn_canvas_set_colour(StnCanvas *canvas, StnColour colour) {
    cairo_set_source_rgba(context(canvas), colour.red, colour.green, colour.blue, colour.alpha);
}

void stn_canvas_set_gradient(StnCanvas *canvas, const StnGradient *gradient) {
    cairo_pattern_t *pattern =
        cairo_pattern_create_radial(gradient->first_centre.x, gradient->first_centre.y, gradient->first_radius,
                                    gradient->last_centre.x, gradient->last_centre.y, gradient->last_radius);
    for (int i = 0; i < gradient->count; i++) {
        const StnColour colour = gradient->colours[i];
        cairo_pattern_add_color_stop_rgba(pattern, gradient->offsets[i], colour.red, colour.green, colour.blue,
                                          colour.alpha);
    }
    cairo_set_source(context(canvas), pattern);
    cairo_pattern_destroy(pattern);
}

void stn_canvas_set_stroke(StnCanvas *canvas, const StnStroke *stroke) {
    cairo_t *cr = context(canvas);
    cairo_set_line_width(cr, stroke->width);
    cairo_set_dash(cr, stroke->dashes, stroke->dash_count, 0);
    cairo_set_line_cap(cr, stroke->flat_ends ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

/* Also tells a layer that the path is about to be drawn, with ink up to `reach` beyond it. */
static StnBox measure_path(cairo_t *cr, double reach) {
    StnBox box;
    cairo_path_extents(cr, &box.left, &box.top, &box.right, &box.bottom);
    if (box.right != 0 || box.bottom != 0 || box.left != 0 || box.top != 0) /* as for an empty path */
        stn_layer_note_ink(cr, stn_box_grown(box, reach));
    return box;
}

void stn_canvas_fill(StnCanvas *canvas) {
    stn_canvas_fill_and_keep(canvas);
    cairo_new_path(context(canvas));
}

void stn_canvas_fill_and_keep(StnCanvas *canvas) {
    cairo_t *cr = context(canvas);
    if (!stn_canvas_takes_masks(canvas) || !stn_raster_fill(cr, measure_path(cr, 0)))
        cairo_fill_preserve(cr);
}

void stn_canvas_stroke(StnCanvas *canvas) {
    cairo_t *cr = context(canvas);
    if (!stn_canvas_takes_masks(canvas) ||
        !stn_raster_stroke(cr, measure_path(cr, cairo_get_line_width(cr) / 2), canvas->mask))
        cairo_stroke_preserve(cr);
    cairo_new_path(cr);
}

void stn_canvas_clip_to_path(StnCanvas *canvas) {
    cairo_save(context(canvas));
    cairo_clip(context(canvas));
}

void stn_canvas_unclip(StnCanvas *canvas) {
    cairo_restore(context(canvas));
}

void stn_canvas_fill_all(StnCanvas *canvas) {
    StnBox all;
    cairo_clip_extents(context(canvas), &all.left, &all.top, &all.right, &all.bottom);
    stn_layer_note_ink(context(canvas), all);
    cairo_paint(context(canvas));
}

void stn_canvas_begin_group(StnCanvas *canvas) {
    cairo_push_group(context(canvas));
}

void stn_canvas_end_group(StnCanvas *canvas, double opacity) {
    cairo_t *cr = context(canvas);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, opacity);
    /* If a group goes before its SVG is finished, cairo 1.16 makes a copy of it that it never frees. */
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_SVG) {
        cairo_pattern_t *group = cairo_pattern_reference(cairo_get_source(cr));
        cairo_surface_set_user_data(cairo_get_target(cr), (cairo_user_data_key_t *)group, group,
                                    (cairo_destroy_func_t)cairo_pattern_destroy);
    }
}

bool stn_canvas_takes_masks(const StnCanvas *canvas) {
    return cairo_surface_get_type(cairo_get_target(context(canvas))) == CAIRO_SURFACE_TYPE_IMAGE;
}

static void paint_mask_with_cairo(StnCanvas *canvas) {
    cairo_t *cr = context(canvas);
    const StnCoverage coverage = stn_mask_coverage(canvas->mask);
    const StnPixelBox box = coverage.box;
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(coverage.pixels, CAIRO_FORMAT_A8, box.width, box.height, coverage.stride);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    StnPixelBox strip;
    for (int next = 0; stn_mask_next_strip(canvas->mask, &next, &strip);)
        cairo_rectangle(cr, box.x + strip.x, box.y + strip.y, strip.width, strip.height);
    cairo_clip(cr);
    cairo_mask_surface(cr, surface, box.x, box.y);
    cairo_restore(cr);
    cairo_surface_destroy(surface);
}

void stn_canvas_paint_mask(StnCanvas *canvas) {
    cairo_t *cr = context(canvas);
    cairo_new_path(cr);
    const StnBox touched = stn_box_scaled(stn_mask_touched_box(canvas->mask), 1 / canvas->style.density);
    if (!(touched.left < touched.right))
        return;
    stn_layer_note_ink(cr, touched);
    StnPixels pixels;
    if (!stn_pixels_begin(&pixels, cr, touched) || pixels.shaded) {
        paint_mask_with_cairo(canvas);
        return;
    }
    stn_pixels_paint_mask(&pixels, canvas->mask);
    stn_pixels_end(&pixels);
}
