#include "plot/space/solid.h"

enum { SECTORS = STN_SECTORS, MOST_POINTS = STN_MAX_RINGS * SECTORS, SHADES = 48, HIDDEN = -1 };

/* Band i lies between rings i − 1 and i. */
typedef struct {
    StnVector corners[STN_MAX_RINGS][SECTORS];
    StnPoint points[STN_MAX_RINGS][SECTORS];
    int shades[STN_MAX_RINGS][SECTORS]; /* HIDDEN, or twice the level of brightness, plus 1 if marked */
} Mesh;

static void find_corners(const StnSolid *self, Mesh *mesh) {
    for (int i = 0; i < SECTORS; i++) {
        const double angle = 2 * G_PI * i / SECTORS;
        const StnVector outwards = stn_vector_blend(self->first, cos(angle), self->second, sin(angle));
        for (int ring = 0; ring < self->ring_count; ring++)
            mesh->corners[ring][i] = stn_vector_step(stn_vector_step(self->origin, self->axis, self->rings[ring].along),
                                                     outwards, self->rings[ring].radius);
    }
}

/* A face's normal is the product of its diagonals. */
static int shade_of(const StnSolid *self, const Mesh *mesh, const StnProjection *view, int band, int sector) {
    const StnVector *low = mesh->corners[band - 1], *high = mesh->corners[band];
    const int next = (sector + 1) % SECTORS;
    const StnVector normal =
        stn_cross(stn_vector_step(high[next], low[sector], -1), stn_vector_step(high[sector], low[next], -1));
    if (!(stn_dot(normal, view->toward) > 0))
        return HIDDEN;
    const int level = (int)lround(SHADES * stn_projection_brightness(view, stn_vector_unit(normal)));
    return 2 * level + (int)(self->rings[band].marked >> sector & 1);
}

static void line_to(StnCanvas *canvas, const StnPoint *ring, int corner) {
    const StnPoint point = ring[(corner + SECTORS) % SECTORS];
    stn_path_line(canvas, point);
}

/* Faces of one shade are filled together, and reach under the next ones, so that no seam shows. */
static void fill_band(const StnSolid *self, const Mesh *mesh, int band, StnCanvas *canvas) {
    const int *shades = mesh->shades[band];
    for (int from = 0, to = 1; from < SECTORS; from = to++) {
        while (to < SECTORS && shades[to] == shades[from])
            to++;
        if (shades[from] == HIDDEN)
            continue;
        const int first = from == 0 && to < SECTORS && shades[SECTORS - 1] != HIDDEN ? -1 : from;
        const int last = to < SECTORS && shades[to] != HIDDEN ? to + 1 : to, level = shades[from] / 2;
        for (int i = first; i <= last; i++)
            line_to(canvas, mesh->points[band - 1], i);
        for (int i = last; i >= first; i--)
            line_to(canvas, mesh->points[band], i);
        stn_canvas_set_colour(canvas, stn_paint_colour(&canvas->style, shades[from] % 2 ? self->mark : self->paint,
                                                       (double)level / SHADES));
        stn_canvas_fill(canvas);
    }
}

/* Where only one side of a crease is seen, it is part of the outline. */
static void add_crease(const Mesh *mesh, int ring, StnCanvas *canvas) {
    bool drawing = false;
    for (int i = 0; i < SECTORS; i++) {
        const bool seen = mesh->shades[ring][i] != HIDDEN && mesh->shades[ring + 1][i] != HIDDEN;
        if (seen && !drawing)
            stn_path_move(canvas, mesh->points[ring][i]);
        if (seen)
            line_to(canvas, mesh->points[ring], i + 1);
        drawing = seen;
    }
}

/* All else may lie in front of the bore, so it comes first, with both of its edges. */
static void draw_bore(const StnSolid *self, const Mesh *mesh, StnCanvas *canvas) {
    fill_band(self, mesh, 1, canvas);
    stn_path_polygon(canvas, mesh->points[0], SECTORS);
    stn_path_polygon(canvas, mesh->points[1], SECTORS);
    stn_stroke_outline(canvas);
}

void stn_solid_draw(const StnSolid *self, StnCanvas *canvas, const StnProjection *view) {
    Mesh mesh = {0};
    StnPoint all[MOST_POINTS], outline[MOST_POINTS + 1];
    find_corners(self, &mesh);
    for (int ring = 0; ring < self->ring_count; ring++) {
        for (int i = 0; i < SECTORS; i++) {
            all[ring * SECTORS + i] = mesh.points[ring][i] = stn_project(view, mesh.corners[ring][i]);
            mesh.shades[ring][i] = ring > 0 ? shade_of(self, &mesh, view, ring, i) : HIDDEN;
        }
    }
    const int length = stn_convex_hull(all, self->ring_count * SECTORS, outline);

    stn_path_clear(canvas);
    if (self->hollow) {
        draw_bore(self, &mesh, canvas);
    } else {
        stn_path_polygon(canvas, outline, length);
        stn_canvas_set_colour(canvas, stn_paint_colour(&canvas->style, self->paint, 0.5)); /* shows between the bands */
        stn_canvas_fill(canvas);
    }
    for (int band = self->hollow ? 2 : 1; band < self->ring_count; band++)
        fill_band(self, &mesh, band, canvas);
    stn_path_polygon(canvas, outline, length);
    if (self->hollow)
        stn_path_polygon(canvas, mesh.points[stn_dot(self->axis, view->toward) > 0 ? 0 : 1], SECTORS);
    for (int ring = 1; ring + 1 < self->ring_count; ring++)
        if (self->rings[ring].edge)
            add_crease(&mesh, ring, canvas);
    stn_stroke_outline(canvas);
}

/* Light passes through a bore where the shadows of its two edges overlap. That is taken as the middle of the bore,
 * narrowed by its length. It is wound against the outline, and so is left out of the fill. */
static void add_bore_light(const StnSolid *self, const Mesh *mesh, StnCanvas *canvas, const StnProjection *view) {
    const double narrowed = 1 - fabs(self->rings[0].along - self->rings[1].along) / self->rings[0].radius;
    StnPoint points[SECTORS], hull[SECTORS + 1];
    for (int i = 0; i < SECTORS; i++) {
        const StnVector middle = stn_vector_blend(mesh->corners[0][i], 0.5, mesh->corners[1][i], 0.5);
        points[i] = stn_project(
            view, stn_projection_shadow(view, stn_vector_blend(self->origin, 1 - narrowed, middle, narrowed)));
    }
    const int length = narrowed > 0 ? stn_convex_hull(points, SECTORS, hull) : 0;
    for (int i = 0; i < length; i++)
        points[i] = hull[length - 1 - i];
    stn_path_polygon(canvas, points, length);
}

void stn_solids_draw_shadow(const StnSolid *solids, int count, StnCanvas *canvas, const StnProjection *view) {
    stn_path_clear(canvas);
    for (const StnSolid *solid = solids; solid < solids + count; solid++) {
        Mesh mesh;
        StnPoint all[MOST_POINTS], outline[MOST_POINTS + 1];
        find_corners(solid, &mesh);
        for (int ring = 0; ring < solid->ring_count; ring++)
            for (int i = 0; i < SECTORS; i++)
                all[ring * SECTORS + i] = stn_project(view, stn_projection_shadow(view, mesh.corners[ring][i]));
        stn_path_polygon(canvas, outline, stn_convex_hull(all, solid->ring_count * SECTORS, outline));
        if (solid->hollow)
            add_bore_light(solid, &mesh, canvas, view);
    }
    stn_canvas_set_colour(canvas, stn_shadow_colour(&canvas->style));
    stn_canvas_fill(canvas);
}
