#include "plot/field/outline.h"

#include "plot/canvas/canvas.h"
#include "plot/canvas/polyline.h"

#define JUMP 4.0       /* times the change on either side */
#define CLEARANCE 0.02 /* of the way between two samples */
#define SLACK 0.02     /* the pull back to the middle, which keeps a bend from shrinking far */
enum { TIGHTENINGS = 60 };

typedef struct {
    int column, row;
} Place;

/* Anticlockwise. */
static const Place steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* Where a ring passes between a sample inside it and the next one in some direction. */
typedef struct {
    Place inside;
    int direction;
    double share; /* of the way there */
    bool loose;   /* the samples do not tell the share */
    bool at_edge; /* of what is known */
} Crossing;

static Place moved(Place place, int direction) {
    return (Place){place.column + steps[direction % 4].column, place.row + steps[direction % 4].row};
}

static bool is_within(const StnRelief *relief, Place place) {
    return place.column >= 0 && place.column < relief->columns && place.row >= 0 && place.row < relief->rows;
}

static size_t index_of(const StnRelief *relief, Place place) {
    return (size_t)place.column * (size_t)relief->rows + (size_t)place.row;
}

static double height_at(const StnRelief *relief, Place place) {
    return is_within(relief, place) ? relief->heights[index_of(relief, place)] : (double)NAN;
}

static Crossing cross(const StnRelief *relief, double level, Place inside, int direction) {
    const Place outside = moved(inside, direction);
    if (!is_within(relief, outside))
        return (Crossing){inside, direction, 0, .at_edge = true};
    const double high = height_at(relief, inside), low = height_at(relief, outside);
    if (isnan(low))
        return (Crossing){inside, direction, 1, .at_edge = true};
    const double beside = fmax(fabs(height_at(relief, moved(inside, direction + 2)) - high),
                               fabs(height_at(relief, moved(outside, direction)) - low));
    const bool loose = relief->stepped || (high - low > 1 && high - low > JUMP * beside);
    return (Crossing){inside, direction, loose ? 0.5 : (high - level) / (high - low), .loose = loose};
}

/* With the inside on the left. */
static Crossing next_crossing(const StnRelief *relief, double level, Crossing last) {
    const int ahead = (last.direction + 1) % 4;
    const Place straight = moved(last.inside, ahead), diagonal = moved(straight, last.direction);
    if (!(height_at(relief, straight) >= level))
        return cross(relief, level, last.inside, ahead);
    if (height_at(relief, diagonal) >= level)
        return cross(relief, level, diagonal, (ahead + 2) % 4);
    return cross(relief, level, straight, last.direction);
}

/* In samples. */
static StnPoint point_of(const Crossing *crossing) {
    const Place step = steps[crossing->direction];
    return (StnPoint){crossing->inside.column + crossing->share * step.column,
                      crossing->inside.row + crossing->share * step.row};
}

/* A point seen from a crossing's sample: x is along its direction. */
static StnPoint seen_from(const Crossing *crossing, StnPoint point) {
    const Place step = steps[crossing->direction];
    const double dx = point.x - crossing->inside.column, dy = point.y - crossing->inside.row;
    return (StnPoint){dx * step.column + dy * step.row, dy * step.column - dx * step.row};
}

/* Slides each loose crossing towards the chord between its neighbours. */
static void tighten(Crossing *ring, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Crossing *last = &ring[i == 0 ? count - 1 : i - 1], *next = &ring[i + 1 == count ? 0 : i + 1];
        if (!ring[i].loose || last->at_edge || next->at_edge)
            continue;
        const StnPoint before = seen_from(&ring[i], point_of(last)), after = seen_from(&ring[i], point_of(next));
        if (before.y * after.y >= 0 || fmax(before.x, after.x) <= 0 || fmin(before.x, after.x) >= 1)
            continue;
        const double chord = stn_mix(before.x, after.x, before.y / (before.y - after.y));
        ring[i].share = stn_clamp(stn_mix(chord, 0.5, SLACK), CLEARANCE, 1 - CLEARANCE);
    }
}

static double place_along(const double *places, int count, double index) {
    const int below = MIN((int)index, count - 1);
    return stn_mix(places[below], places[MIN(below + 1, count - 1)], index - below);
}

static void append_ring(GArray *outline, const StnRelief *relief, GArray *ring) {
    Crossing *crossings = &g_array_index(ring, Crossing, 0);
    for (int i = 0; i < TIGHTENINGS; i++)
        tighten(crossings, ring->len);
    for (guint i = 0; i < ring->len; i++) {
        const StnPoint at = point_of(&crossings[i]);
        const StnPoint point = {place_along(relief->across, relief->columns, at.x),
                                place_along(relief->up, relief->rows, at.y)};
        g_array_append_val(outline, point);
    }
    g_array_append_vals(outline, &(StnPoint){NAN, NAN}, 1);
}

/* Every ring crosses to the right of some sample, which is where it is found. */
GArray *stn_relief_outline(const StnRelief *relief, double level) {
    GArray *outline = g_array_new(FALSE, FALSE, sizeof(StnPoint));
    g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(Crossing));
    g_autofree bool *passed = g_new0(bool, (size_t)relief->columns *(size_t)relief->rows);
    for (Place start = {0}; start.column < relief->columns; start.column++) {
        for (start.row = 0; start.row < relief->rows; start.row++) {
            if (!(height_at(relief, start) >= level) || height_at(relief, moved(start, 0)) >= level ||
                passed[index_of(relief, start)])
                continue;
            g_array_set_size(ring, 0);
            for (Crossing at = cross(relief, level, start, 0);
                 at.direction != 0 || !passed[index_of(relief, at.inside)]; at = next_crossing(relief, level, at)) {
                passed[index_of(relief, at.inside)] |= at.direction == 0;
                g_array_append_val(ring, at);
            }
            append_ring(outline, relief, ring);
        }
    }
    return outline;
}

void stn_path_outline(StnCanvas *canvas, const GArray *outline) {
    const StnBox box = canvas->area;
    g_auto(StnPolyline) ring = stn_polyline_new(canvas);
    ring.tolerance = fmax(ring.tolerance, canvas->style.em / 100); /* far finer than the samples */
    stn_path_clear(canvas);
    for (guint i = 0; i < outline->len; i++) {
        const StnPoint at = g_array_index(outline, StnPoint, i);
        if (stn_point_is_finite(at)) {
            stn_polyline_add(&ring, (StnPoint){stn_mix(box.left, box.right, at.x), stn_mix(box.bottom, box.top, at.y)});
            continue;
        }
        stn_path_break(canvas);
        for (guint j = 0; j < ring.points->len; j++)
            stn_path_line(canvas, g_array_index(ring.points, StnPoint, j));
        stn_path_close(canvas);
        stn_polyline_empty(&ring);
    }
}
