#include "plot/space/floor.h"

#include "plot/space/solid.h"

#define THICKNESS 0.035 /* of half the width, where it is thinnest */

void stn_floor_corners(const StnFloor *self, StnVector *corners) {
    const StnVector down = {sin(self->slope), 0, -cos(self->slope)};
    const double foot = self->radius + self->straight.x;
    const double thickness = THICKNESS * (self->radius + (self->straight.x + self->straight.y) / 2);
    for (int i = 0; i < STN_FLOOR_RIM; i++) {
        const double angle = 2 * G_PI * (i + 0.5) / STN_FLOOR_RIM;
        corners[i] = (StnVector){self->radius * cos(angle) + copysign(self->straight.x, cos(angle)),
                                 self->radius * sin(angle) + copysign(self->straight.y, sin(angle)), 0};
        corners[STN_FLOOR_RIM + i] = stn_vector_step(corners[i], down, thickness + (foot - corners[i].x) * down.x);
    }
}

static void fill_and_outline(StnCanvas *canvas, const StnPoint *points, int count, double strength) {
    stn_path_clear(canvas);
    stn_path_polygon(canvas, points, count);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_TEXT, strength));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN, .fade = 0.35});
    stn_canvas_stroke(canvas);
}

void stn_floor_draw(const StnFloor *self, StnCanvas *canvas, const StnProjection *view) {
    StnVector corners[STN_FLOOR_CORNERS];
    StnPoint rim[STN_FLOOR_RIM], all[STN_FLOOR_CORNERS], outline[STN_FLOOR_CORNERS + 1];
    stn_floor_corners(self, corners);
    for (int i = 0; i < STN_FLOOR_CORNERS; i++)
        all[i] = stn_project(view, corners[i]);
    for (int i = 0; i < STN_FLOOR_RIM; i++)
        rim[i] = all[i];
    const bool dark = canvas->style.theme == STN_THEME_DARK;
    fill_and_outline(canvas, outline, stn_convex_hull(all, STN_FLOOR_CORNERS, outline), dark ? 0.06 : 0.17);
    fill_and_outline(canvas, rim, STN_FLOOR_RIM, dark ? 0.14 : 0.05);
}

void stn_floor_draw_grid(const StnFloor *self, StnCanvas *canvas, const StnProjection *view, StnPoint crossing,
                         double step) {
    const int reach = (int)((self->radius + fmax(self->straight.x, self->straight.y)) / step) + 1;
    stn_canvas_set_flat_pen(canvas, (StnPen){.ink = STN_INK_TEXT, .weight = 0.4});
    stn_canvas_set_colour(
        canvas, stn_style_tint(&canvas->style, STN_INK_TEXT, canvas->style.theme == STN_THEME_DARK ? 0.26 : 0.2));
    stn_path_clear(canvas);
    for (int along_x = 0; along_x < 2; along_x++) {
        for (int i = -reach; i <= reach; i++) {
            const double at = remainder(along_x ? crossing.y : crossing.x, step) + i * step;
            const double into_corner = fmax(fabs(at) - (along_x ? self->straight.y : self->straight.x), 0);
            if (!(into_corner < self->radius))
                continue;
            const double half = (along_x ? self->straight.x : self->straight.y) +
                                sqrt(self->radius * self->radius - into_corner * into_corner);
            const StnPoint from = stn_project(view, along_x ? (StnVector){-half, at, 0} : (StnVector){at, -half, 0});
            const StnPoint to = stn_project(view, along_x ? (StnVector){half, at, 0} : (StnVector){at, half, 0});
            stn_path_move(canvas, from);
            stn_path_line(canvas, to);
        }
        stn_canvas_stroke(canvas); /* lines that do not cross are quicker */
    }
}

bool stn_floor_cut(const StnFloor *self, StnPoint *from, StnPoint *to) {
    const double length = stn_distance(*from, *to);
    if (!(length > 0))
        return false;
    const StnPoint along = {(to->x - from->x) / length, (to->y - from->y) / length}, end = *to;
    const double miss = end.x * along.y - end.y * along.x, past = end.x * along.x + end.y * along.y;
    if (!(fabs(miss) < self->radius))
        return false;
    /* Measured from the end, which is the one near the origin if either is. */
    const double half = sqrt(self->radius * self->radius - miss * miss), enters = -past - half, leaves = half - past;
    if (enters > -length)
        *from = stn_point_moved(end, enters * along.x, enters * along.y);
    if (leaves < 0)
        *to = stn_point_moved(end, leaves * along.x, leaves * along.y);
    return enters < 0 && leaves > -length;
}
