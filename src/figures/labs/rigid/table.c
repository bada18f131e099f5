#include "figures/labs/rigid/table.h"

#include "core/bisect.h"

#define NEAR_TRAVEL 0.7      /* of the plate's radius: a body that stays as near as this keeps its plate */
#define LEAST_BODY 0.33      /* of its size on the plate, below which it gets a close-up */
#define WIDEST_CLOSE_UP 0.66 /* of the plot's width */
#define NARROWEST_CLOSE_UP 0.42
#define CLOSE_UP_SHAPE 0.7 /* its height over its width */
#define NARROWEST 0.2      /* a table's width over its length */
#define WORDS_HEIGHT 1.7   /* em, above the table */
#define GAP 0.5            /* em, between it and the close-up */

enum { POINTS = STN_FLOOR_CORNERS + 4 };

/* Sets the floor, in a unit of half its length, and writes its corners and the highest places of the body. The margin
 * is in m. */
static void lay_table(StnScenery *self, StnBulk bulk, StnRange x, StnRange y, double margin, StnVector *points) {
    const double longest = fmax(stn_range_span(x), stn_range_span(y));
    margin = fmax(margin, 0.05 * longest);
    self->unit = longest / 2 + margin;
    self->followed = (StnPoint){stn_range_centre(x), stn_range_centre(y)};
    const StnPoint half = {fmax((stn_range_span(x) / 2 + margin) / self->unit, NARROWEST),
                           fmax((stn_range_span(y) / 2 + margin) / self->unit, NARROWEST)};
    const double corner = 0.5 * margin / self->unit;
    self->floor = (StnFloor){corner, bulk.floor.slope, {half.x - corner, half.y - corner}};
    self->grid = stn_round_step(0.11 * self->unit);
    stn_floor_corners(&self->floor, points);
    for (int i = 0; i < 4; i++) {
        StnVector *top = &points[STN_FLOOR_CORNERS + i];
        *top = stn_scenery_place(self, i % 2 ? x.min : x.max, i < 2 ? y.min : y.max);
        top->z = 1.1 * bulk.height * bulk.unit / self->unit;
    }
}

static StnBox bounds_of(const StnProjection *view, const StnVector *points) {
    StnBox box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < POINTS; i++) {
        const StnPoint at = stn_project(view, points[i]);
        box = (StnBox){fmin(box.left, at.x), fmin(box.top, at.y), fmax(box.right, at.x), fmax(box.bottom, at.y)};
    }
    return box;
}

/* It grows into the height that the table leaves free. */
static double close_up_height(const StnProjection *view, const StnVector *points, StnBox room) {
    const double spare = stn_box_height(room) - 0.9 * stn_box_height(bounds_of(view, points));
    const double full = CLOSE_UP_SHAPE * stn_box_width(room);
    return fmax(fmin(stn_clamp(spare, NARROWEST_CLOSE_UP * full, WIDEST_CLOSE_UP * full), stn_box_height(room)), 1);
}

/* The outline of a table on the canvas, from the bottom left of its bounds. */
typedef struct {
    StnPoint hull[POINTS + 1];
    int count;
    StnBox room, taken;
} Placing;

static bool is_clear(const Placing *self, double size, double lift) {
    for (int i = 0; i < self->count; i++) {
        const StnPoint a = self->hull[i], b = self->hull[(i + 1) % self->count];
        StnPoint from = {self->room.left + size * a.x, self->room.bottom - lift + size * a.y};
        StnPoint to = {self->room.left + size * b.x, self->room.bottom - lift + size * b.y};
        if (stn_cut_segment(self->taken, &from, &to))
            return false;
    }
    return true;
}

static bool is_too_large(const void *placing, double size) {
    return !is_clear(placing, size, 0);
}

/* Shrinks a table that fills the room towards the bottom left, until it is clear of a box at the top right. */
static void make_way(StnProjection *view, const StnVector *points, StnBox room, StnBox taken) {
    StnPoint shown[POINTS];
    const StnBox bounds = bounds_of(view, points);
    for (int i = 0; i < POINTS; i++)
        shown[i] = stn_point_moved(stn_project(view, points[i]), -bounds.left, -bounds.bottom);
    Placing placing = {.room = room, .taken = taken};
    placing.count = stn_convex_hull(shown, POINTS, placing.hull);
    const double size = stn_bisect(is_too_large, &placing, (StnBracket){0.1, 1}, 1e-3).low;
    double lift = fmax(stn_box_height(room) - size * stn_box_height(bounds), 0) / 2;
    while (lift > 0 && !is_clear(&placing, size, lift))
        lift = fmax(lift - 0.01 * fabs(stn_box_height(room)) - 0.1, 0);
    const double shift = fmax(taken.left - room.left - size * stn_box_width(bounds), 0) / 2; /* if wholly beside it */
    view->origin = (StnPoint){room.left + shift + size * (view->origin.x - bounds.left),
                              room.bottom - lift + size * (view->origin.y - bounds.bottom)};
    view->scale *= size;
}

static void zoom_table(StnScenery *self, double zoom) {
    self->view.scale *= zoom;
    if (zoom >= 1)
        return;
    /* As with the plate, zooming out keeps the floor's size on the page. */
    self->floor.radius /= zoom;
    self->floor.straight = (StnPoint){self->floor.straight.x / zoom, self->floor.straight.y / zoom};
    self->grid = stn_round_step(0.11 * self->unit / zoom);
}

StnBox stn_table_fit(StnScenery *scenery, StnBulk bulk, StnCamera camera, StnRange x, StnRange y) {
    const double em = scenery->canvas->style.em, plate = bulk.floor.radius * bulk.unit;
    const double travel = hypot(stn_range_reach(x), stn_range_reach(y));
    const StnBox whole = stn_scenery_room(scenery);
    if (travel <= NEAR_TRAVEL * plate) {
        bulk.reach += travel / bulk.unit;
        bulk.floor.radius += 0.7 * travel / bulk.unit;
        stn_scenery_fit_plate(scenery, bulk, camera, whole);
        return (StnBox){0};
    }

    const double plate_scale = scenery->view.scale / camera.zoom / bulk.unit;
    StnBox room = whole, close_up = {0};
    StnVector points[POINTS];
    room.top += stn_scenery_is_roomy(scenery) ? WORDS_HEIGHT * em : 0;
    lay_table(scenery, bulk, x, y, 0.8 * plate, points);
    stn_projection_fit(&scenery->view, points, POINTS, room, (StnVector){0}, 1);
    if (scenery->view.scale / scenery->unit < LEAST_BODY * plate_scale) {
        const double height = close_up_height(&scenery->view, points, whole);
        close_up = (StnBox){whole.right - height / CLOSE_UP_SHAPE, whole.top, whole.right, whole.top + height};
        scenery->note_place.x = close_up.left - GAP * em;
        lay_table(scenery, bulk, x, y, 0.45 * plate, points);
        stn_projection_fit(&scenery->view, points, POINTS, room, (StnVector){0}, 1);
        make_way(&scenery->view, points, room, stn_box_grown(close_up, GAP * em));
    }
    zoom_table(scenery, camera.zoom);
    return close_up;
}
