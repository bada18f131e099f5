/* The colours of bodies. They are lit things, so they stay light on dark paper too. */
#include "plot/space/solid.h"

StnColour stn_paint_colour(const StnStyle *style, StnPaint paint, double brightness) {
    const bool printed = style->theme == STN_THEME_PRINT;
    const StnStyle daylight = {.theme = printed ? STN_THEME_PRINT : STN_THEME_LIGHT};
    const double depth = paint.strength * stn_mix(1.1, 0.75, brightness) + 0.2 * (1 - brightness); /* shade is tinted */
    const StnColour colour =
        stn_style_tint(&daylight, paint.ink, fmin(depth, 1) * (printed ? 0.5 : 1)); /* its ink is black */
    const double level = stn_mix(0.72, 1, brightness) * (style->theme == STN_THEME_DARK ? 0.86 : 1);
    return (StnColour){level * colour.red, level * colour.green, level * colour.blue, 1};
}

void stn_paint_sphere(StnCanvas *canvas, StnPaint paint, StnPoint centre, double radius) {
    StnGradient shading = {.first_centre = stn_point_moved(centre, -0.38 * radius, -0.45 * radius),
                           .last_centre = stn_point_moved(centre, -0.15 * radius, -0.18 * radius),
                           .last_radius = 1.24 * radius,
                           .count = 4,
                           .offsets = {0, 0.35, 0.7, 1}};
    static const double brightness[] = {1, 0.9, 0.62, 0.2};
    for (int i = 0; i < shading.count; i++)
        shading.colours[i] = stn_paint_colour(&canvas->style, paint, brightness[i]);
    stn_canvas_set_gradient(canvas, &shading);
}

StnColour stn_shadow_colour(const StnStyle *style) {
    return (StnColour){0, 0, 0, style->theme == STN_THEME_DARK ? 0.4 : 0.16};
}

void stn_stroke_outline(StnCanvas *canvas) {
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_TEXT, .weight = STN_THIN});
    if (canvas->style.theme == STN_THEME_DARK)
        stn_canvas_set_colour(canvas, stn_style_colour(&canvas->style, STN_INK_PAPER));
    stn_canvas_stroke(canvas);
}

void stn_path_polygon(StnCanvas *canvas, const StnPoint *points, int count) {
    stn_path_break(canvas);
    for (int i = 0; i < count; i++)
        stn_path_line(canvas, points[i]);
    stn_path_close(canvas);
}
