#include "plot/canvas/shapes.h"
#include "plot/space/solid.h"

enum { ARC_STEPS = 24, MOST_CORNERS = 4 };

/* The part of a spherical triangle that faces the viewer. Its sides are great arcs, and so is the ball's outline, so
 * it is cut like a flat one. Returns the number of corners. */
static int cut_to_front(const StnVector *triangle, StnVector toward, StnVector *corners) {
    int count = 0;
    for (int i = 0; i < 3; i++) {
        const StnVector from = triangle[i], to = triangle[(i + 1) % 3];
        const double first = stn_dot(from, toward), second = stn_dot(to, toward);
        if ((first > 0) != (second > 0))
            corners[count++] = stn_vector_unit(stn_vector_blend(from, fabs(second), to, fabs(first)));
        if (second > 0)
            corners[count++] = to;
    }
    return count;
}

static void add_octant(const StnBall *self, const StnVector *triangle, StnCanvas *canvas, const StnProjection *view) {
    StnVector corners[MOST_CORNERS];
    StnPoint outline[MOST_CORNERS * ARC_STEPS];
    const int count = cut_to_front(triangle, view->toward, corners);
    for (int i = 0; i < count * ARC_STEPS; i++) {
        const int side = i / ARC_STEPS;
        const double share = (double)(i % ARC_STEPS) / ARC_STEPS;
        const StnVector on_arc = stn_vector_blend(corners[side], 1 - share, corners[(side + 1) % count], share);
        outline[i] = stn_project(view, stn_vector_step(self->centre, stn_vector_unit(on_arc), self->radius));
    }
    stn_path_polygon(canvas, outline, count * ARC_STEPS);
}

/* Two opposite octants of the half on this side of the last axis: the marked ones if `odd` is 1, the others at −1. */
static void fill_octants(const StnBall *self, double side, double odd, StnPaint paint, StnCanvas *canvas,
                         const StnProjection *view) {
    for (int first = -1; first <= 1; first += 2) {
        const StnVector triangle[] = {stn_vector_scaled(self->axes[0], first),
                                      stn_vector_scaled(self->axes[1], first * side * odd),
                                      stn_vector_scaled(self->axes[2], side)};
        add_octant(self, triangle, canvas, view);
    }
    stn_paint_sphere(canvas, paint, stn_project(view, self->centre), self->radius * view->scale);
    stn_canvas_fill(canvas);
}

void stn_ball_draw(const StnBall *self, StnCanvas *canvas, const StnProjection *view) {
    const StnPoint centre = stn_project(view, self->centre);
    const double radius = self->radius * view->scale;
    stn_path_circle(canvas, centre, radius);
    stn_paint_sphere(canvas, self->paint, centre, radius);
    stn_canvas_fill(canvas);

    const StnPaint mark = self->mark;
    fill_octants(self, 1, 1, self->loaded ? (StnPaint){mark.ink, 0.2 * mark.strength} : mark, canvas, view);
    fill_octants(self, -1, 1, mark, canvas, view);
    if (self->loaded)
        fill_octants(self, -1, -1, (StnPaint){mark.ink, 0.72 * mark.strength}, canvas, view);

    stn_path_arc(canvas, centre, radius, 0, 2 * G_PI);
    stn_stroke_outline(canvas);
}

/* That of the great circle across the rays. */
void stn_ball_draw_shadow(const StnBall *self, StnCanvas *canvas, const StnProjection *view) {
    const StnVector above = {0, 0, 1},
                    ray = stn_vector_unit(stn_vector_step(above, stn_projection_shadow(view, above), -1));
    const StnVector first = stn_vector_unit(stn_cross(ray, (StnVector){1, 0, 0})), second = stn_cross(ray, first);
    StnPoint outline[STN_SECTORS];
    for (int i = 0; i < STN_SECTORS; i++) {
        const double angle = 2 * G_PI * i / STN_SECTORS;
        const StnVector outwards = stn_vector_blend(first, cos(angle), second, sin(angle));
        outline[i] =
            stn_project(view, stn_projection_shadow(view, stn_vector_step(self->centre, outwards, self->radius)));
    }
    stn_path_clear(canvas);
    stn_path_polygon(canvas, outline, STN_SECTORS);
    stn_canvas_set_colour(canvas, stn_shadow_colour(&canvas->style));
    stn_canvas_fill(canvas);
}
