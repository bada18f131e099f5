#include "plot/cairo/raster.h"

#include "plot/cairo/pixels.h"
#include "plot/style.h"

/* The path as straight lines, in px. */
typedef struct {
    cairo_path_t *path;
    double scale;
    int next;         /* of the path's data */
    StnPoint *points; /* of the present part; a closed one ends with its first point */
    int count;
    bool closed;
} Parts;

static Parts parts_of(cairo_t *cr, double scale) {
    cairo_path_t *path = cairo_copy_path_flat(cr);
    return (Parts){path, scale, .points = g_new(StnPoint, path->num_data + 1)};
}

static void clear_parts(Parts *self) {
    cairo_path_destroy(self->path);
    g_free(self->points);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parts, clear_parts)

/* False after the last part, and the next call then finds the first one again. */
static bool next_part(Parts *self) {
    self->count = 0;
    self->closed = false;
    for (; self->next < self->path->num_data; self->next += self->path->data[self->next].header.length) {
        const cairo_path_data_t *data = &self->path->data[self->next];
        if (data->header.type == CAIRO_PATH_MOVE_TO && self->count > 0)
            break;
        self->closed = data->header.type == CAIRO_PATH_CLOSE_PATH;
        if (!self->closed)
            self->points[self->count++] = (StnPoint){self->scale * data[1].point.x, self->scale * data[1].point.y};
        else if (self->count > 0)
            self->points[self->count++] = self->points[0];
    }
    if (self->count == 0)
        self->next = 0;
    return self->count > 0;
}

/* Filling. Row by row, each edge adds to the cells that it crosses the area by which it changes their coverage from
 * that of the cell before. */

typedef struct {
    double x, top, bottom; /* x is at the top, and counts from the first cell */
    double slope, sign;
    int next; /* that starts in the same row, or -1 */
} Edge;

typedef struct {
    const StnPixels *pixels;
    Edge *edges;
    int edge_count;
    int *starts; /* the first edge of each row of the box, or -1 */
    int left, width;
    float *cells;
    guint64 *changed; /* a bit for each STN_LANES cells */
} Filler;

/* Areas are summed, so an edge that is traced twice in one direction would count double. That takes an outline which
 * turns round more than once. */
static bool turns_round_once(const Parts *part) {
    StnPoint first = {0}, last = {0};
    int turns = 0;
    for (int i = 0; i <= part->count; i++) {
        const StnPoint from = part->points[i < part->count ? i : 0], to = part->points[i + 1 < part->count ? i + 1 : 0];
        const StnPoint step = i < part->count ? (StnPoint){to.x - from.x, to.y - from.y} : first;
        if (step.x == 0 && step.y == 0)
            continue;
        const double bend = last.x * step.y - last.y * step.x;
        turns += (last.y < 0 && step.y >= 0 && bend > 0) - (last.y >= 0 && step.y < 0 && bend < 0);
        first = first.x == 0 && first.y == 0 ? step : first;
        last = step;
    }
    return ABS(turns) <= 1;
}

/* Cairo has a quick route for these, if they are narrow or of whole pixels. */
static bool is_plain_box(const Parts *part) {
    const StnPoint *points = part->points;
    bool upright = part->closed && part->count == 5, whole = true;
    for (int i = 1; i < part->count && upright; i++) {
        upright = points[i].x == points[i - 1].x || points[i].y == points[i - 1].y;
        whole = whole && points[i].x == floor(points[i].x) && points[i].y == floor(points[i].y);
    }
    return upright && (whole || fabs(points[2].x - points[0].x) < STN_LANES);
}

static void add_edge(Filler *self, StnPoint from, StnPoint to) {
    const StnPixelBox box = self->pixels->box;
    const StnPoint top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    if (from.y == to.y || bottom.y <= box.y || top.y >= box.y + box.height)
        return;
    int *start = &self->starts[(int)MAX(top.y - box.y, 0)];
    self->edges[self->edge_count] = (Edge){
        top.x - self->left, top.y, bottom.y, (bottom.x - top.x) / (bottom.y - top.y), from.y < to.y ? 1 : -1, *start};
    *start = self->edge_count++;
}

/* A piece of an edge within one cell, by its signed height and how far into the cell its middle lies. */
static inline void add_to_cell(float *cell, double height, double depth) {
    cell[0] += (float)(height - height * depth);
    cell[1] += (float)(height * depth);
}

static inline void cross_row(const Filler *self, const Edge *edge, double row) {
    const double top = MAX(edge->top, row), bottom = MIN(edge->bottom, row + 1), height = edge->sign * (bottom - top);
    const double first = edge->x + (top - edge->top) * edge->slope, last = edge->x + (bottom - edge->top) * edge->slope;
    const double left = MIN(first, last), right = MAX(first, last);
    const int from = (int)left, to = (int)right;
    for (unsigned group = (unsigned)from / STN_LANES; group <= (unsigned)(to + 1) / STN_LANES; group++)
        self->changed[group / 64] |= (guint64)1 << group % 64;
    if (from == to) {
        add_to_cell(self->cells + from, height, (left + right) / 2 - from);
        return;
    }
    /* Each cell that it crosses whole passes half of its rise on to the next. */
    const double rise = height / (right - left), before = from + 1 - left, after = right - to;
    double passed = rise * before * (1 - before / 2);
    self->cells[from] += (float)(rise * before - passed);
    for (int cell = from + 1; cell < to; cell++) {
        self->cells[cell] += (float)(passed + rise / 2);
        passed = rise / 2;
    }
    self->cells[to] += (float)passed;
    add_to_cell(self->cells + to, rise * after, after / 2);
}

typedef float Floats __attribute__((vector_size(sizeof(StnLanes))));
typedef int Ints __attribute__((vector_size(sizeof(StnLanes))));

static inline StnLanes levels_of(Floats coverages) {
    const Floats sizes = (Floats)((Ints)coverages & G_MAXINT);
    const Ints levels = __builtin_convertvector(255 * sizes + 0.5F, Ints);
    return (StnLanes)((levels | (levels > 255)) & 255);
}

/* Paints the groups of cells that edges have crossed, and the even spans between them. Leaves the cells at 0. */
static inline void paint_row(const Filler *self, int y) {
    const StnPixels *pixels = self->pixels;
    const int first = pixels->box.x, last = first + pixels->box.width - STN_LANES; /* where whole groups start */
    const StnLanes colours = (StnLanes){0} + pixels->colour;
    guint32 *row = stn_pixels_at(pixels, first, y), level = 0;
    float coverage = 0;
    int after = 0; /* the x after the last group */
    for (int word = 0; word <= self->width / (64 * STN_LANES); word++) {
        for (guint64 bits = self->changed[word]; bits != 0; bits &= bits - 1) {
            const int cell = (64 * word + __builtin_ctzll(bits)) * STN_LANES, x = self->left + cell;
            if (level > 0 && x > after)
                stn_pixels_paint_span(pixels, y, after, x, level);
            Floats sums;
            memcpy(&sums, self->cells + cell, sizeof sums);
            memset(self->cells + cell, 0, sizeof sums);
            sums += __builtin_shufflevector(sums, (Floats){0}, 4, 0, 1, 2);
            sums += __builtin_shufflevector(sums, (Floats){0}, 4, 5, 0, 1) + coverage;
            const StnLanes levels = levels_of(sums);
            if (pixels->shaded || x < first || x > last)
                stn_pixels_paint_lanes(pixels, x, y, levels);
            else
                stn_lanes_blend(row + (x - first), colours, levels);
            coverage = sums[STN_LANES - 1];
            level = levels[STN_LANES - 1];
            after = x + STN_LANES;
        }
        self->changed[word] = 0;
    }
}

static void fill_rows(const Filler *self) {
    const StnPixelBox box = self->pixels->box;
    g_autofree int *active = g_new(int, self->edge_count);
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int edge = self->starts[y - box.y]; edge >= 0; edge = self->edges[edge].next)
            active[count++] = edge;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            const Edge *edge = &self->edges[active[i]];
            cross_row(self, edge, y);
            active[kept] = active[i];
            kept += edge->bottom > y + 1;
        }
        count = kept;
        paint_row(self, y);
    }
}

static bool fill(const StnPixels *pixels, Parts *parts, StnBox extents) {
    /* With cells to spare on either side, since flattening and rounding may pass the extents. */
    const int left = (int)floor(extents.left) - STN_LANES, width = (int)ceil(extents.right) + STN_LANES - left;
    g_autofree Edge *edges = g_new(Edge, parts->path->num_data);
    g_autofree int *starts = g_new(int, pixels->box.height);
    g_autofree float *cells = g_new0(float, width + 2 * STN_LANES);
    g_autofree guint64 *changed = g_new0(guint64, width / (64 * STN_LANES) + 1);
    Filler self = {pixels, edges, 0, starts, left, width, cells, changed};
    for (int i = 0; i < pixels->box.height; i++)
        starts[i] = -1;
    while (next_part(parts)) {
        if (is_plain_box(parts) || !turns_round_once(parts))
            return false;
        for (int i = 0; i < parts->count; i++) {
            if (!(parts->points[i].x >= left + 1 && parts->points[i].x <= left + width - 1))
                return false;
            add_edge(&self, parts->points[i], parts->points[i + 1 < parts->count ? i + 1 : 0]);
        }
    }
    fill_rows(&self);
    return true;
}

bool stn_raster_fill(cairo_t *cr, StnBox extents) {
    StnPixels pixels;
    if (cairo_get_fill_rule(cr) != CAIRO_FILL_RULE_WINDING || !stn_pixels_begin(&pixels, cr, extents))
        return false;
    if (pixels.box.width == 0)
        return true;
    g_auto(Parts) parts = parts_of(cr, pixels.scale);
    const bool filled = fill(&pixels, &parts, stn_box_scaled(extents, pixels.scale));
    stn_pixels_end(&pixels);
    return filled;
}

/* Stroking. */

static bool add_part(StnMask *mask, const Parts *part, StnDashes dashes, bool flat_ends) {
    if (flat_ends && dashes.count == 0 && part->count == 2 && !part->closed) {
        stn_mask_add_flat_segment(mask, part->points[0], part->points[1]);
        return true;
    }
    if (flat_ends && part->count > 1 && (dashes.count > 0 || !part->closed))
        return false;
    for (int i = 1; i < part->count; i++)
        stn_mask_add_dashed(mask, &dashes, part->points[i - 1], part->points[i]);
    return true;
}

bool stn_raster_stroke(cairo_t *cr, StnBox extents, StnMask *mask) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    const double width = cairo_get_line_width(cr), reach = MAX(width, 1 / matrix.xx) / 2 + 0.5 / matrix.xx;
    StnDashes dashes = {.count = cairo_get_dash_count(cr)};
    StnPixels pixels;
    if (dashes.count > STN_MAX_DASHES || dashes.count % 2 != 0 ||
        !stn_pixels_begin(&pixels, cr, stn_box_grown(extents, reach)) || pixels.shaded)
        return false;
    const StnPixelBox box = pixels.box;
    if (box.width == 0)
        return true;
    if (!stn_mask_begin(mask, (StnBox){box.x, box.y, box.x + box.width, box.y + box.height}, width * pixels.scale))
        return false;
    cairo_get_dash(cr, dashes.lengths, NULL);
    for (int i = 0; i < dashes.count; i++)
        dashes.lengths[i] *= pixels.scale;

    g_auto(Parts) parts = parts_of(cr, pixels.scale);
    while (next_part(&parts))
        if (!add_part(mask, &parts, dashes, cairo_get_line_cap(cr) != CAIRO_LINE_CAP_ROUND))
            return false;
    stn_pixels_paint_mask(&pixels, mask);
    stn_pixels_end(&pixels);
    return true;
}
