#include "figures/fit/marks.h"

#include "plot/canvas/polyline.h"
#include "plot/canvas/shapes.h"

#define DATA_RADIUS 0.15 /* em */
#define RESULT_RADIUS 0.26

enum { MOST_DOTS = 1000, MOST_RESULTS = 130, MOST_CORNERS = 12000, MOST_CELLS = 2000 /* each way */ };

bool stn_marks_are_dots(const StnMarks *self) {
    return (self->kind == STN_MARKS_DATA || self->kind == STN_MARKS_RESULTS) && self->count <= MOST_DOTS;
}

static StnPoint point_of(const StnMarks *self, const StnFrame *frame, size_t i) {
    return stn_frame_to_canvas(frame, (StnPoint){self->x ? self->x[i] : (double)(i + 1), self->y[i]});
}

static void use_ink(StnCanvas *canvas, StnPen pen) {
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, pen.ink, 1 - pen.fade));
}

static void draw_dots(const StnMarks *self, const StnFrame *frame, StnCanvas *canvas) {
    const bool large = self->kind == STN_MARKS_RESULTS && self->count <= MOST_RESULTS;
    for (size_t i = 0; i < self->count; i++) {
        const StnPoint at = point_of(self, frame, i);
        if (large) {
            stn_draw_marker(canvas, at, STN_MARKER_DOT, RESULT_RADIUS, self->pen.ink);
        } else if (stn_box_has(frame->box, at)) { /* a round cap, which takes a tenth of a circle's bytes */
            stn_path_move(canvas, at);
            stn_path_line(canvas, stn_point_moved(at, canvas->style.em / 100, 0));
        }
    }
    use_ink(canvas, self->pen);
    stn_canvas_set_stroke(canvas, &(StnStroke){.width = 2 * DATA_RADIUS * canvas->style.em});
    stn_canvas_stroke(canvas);
}

/* Points that follow each other within one narrow column. */
typedef struct {
    double column;
    StnPoint top, bottom, last;
    bool top_first;
} Run;

static void add_run(StnPolyline *line, const Run *run) {
    stn_polyline_add(line, run->top_first ? run->top : run->bottom);
    stn_polyline_add(line, run->top_first ? run->bottom : run->top);
    stn_polyline_add(line, run->last);
}

/* Each run keeps only its extremes and its end. False if the line still has too many corners. */
static bool join(const StnMarks *self, const StnFrame *frame, double cell, StnPolyline *line) {
    Run run = {.column = NAN};
    for (size_t i = 0; i < self->count && line->points->len <= MOST_CORNERS; i++) {
        const StnPoint at = point_of(self, frame, i);
        const double column = stn_point_is_finite(at) ? floor(at.x / cell) : (double)NAN;
        if (column == run.column) {
            run.top_first = at.y > run.bottom.y || (run.top_first && at.y >= run.top.y);
            run.top = at.y < run.top.y ? at : run.top;
            run.bottom = at.y > run.bottom.y ? at : run.bottom;
            run.last = at;
            continue;
        }
        if (isnan(run.column))
            stn_polyline_break(line);
        else
            add_run(line, &run);
        run = (Run){column, at, at, at, true};
    }
    if (!isnan(run.column))
        add_run(line, &run);
    return line->points->len <= MOST_CORNERS;
}

/* Fills the cells of a grid that hold a point, as upright bars. */
static void draw_cloud(const StnMarks *self, const StnFrame *frame, StnCanvas *canvas, double cell) {
    const StnBox box = frame->box;
    const size_t columns = (size_t)(stn_box_width(box) / cell) + 1, rows = (size_t)(stn_box_height(box) / cell) + 2;
    g_autofree bool *taken = g_new0(bool, columns *rows); /* the last row stays empty, and ends each column's bars */
    for (size_t i = 0; i < self->count; i++) {
        const StnPoint at = point_of(self, frame, i);
        if (stn_box_has(box, at))
            taken[(size_t)((at.x - box.left) / cell) * rows + (size_t)((at.y - box.top) / cell)] = true;
    }
    for (size_t column = 0; column < columns; column++) {
        for (size_t row = 0, first = 0; row < rows; row++) {
            if (taken[column * rows + row])
                continue;
            if (row > first)
                stn_path_box(canvas, (StnBox){box.left + (double)column * cell, box.top + (double)first * cell,
                                              box.left + (double)(column + 1) * cell, box.top + (double)row * cell});
            first = row + 1;
        }
    }
    use_ink(canvas, self->pen);
    stn_canvas_fill(canvas);
}

void stn_marks_draw(const StnMarks *self, const StnFrame *frame, StnCanvas *canvas) {
    if (stn_marks_are_dots(self)) {
        draw_dots(self, frame, canvas);
        return;
    }
    const double least = fmax(stn_box_width(frame->box), stn_box_height(frame->box)) / MOST_CELLS;
    const double width = stn_style_line_width(&canvas->style, STN_THIN);
    g_auto(StnPolyline) line = stn_polyline_new(canvas);
    if (join(self, frame, fmax(0.7 * width, least), &line))
        stn_polyline_stroke(&line, canvas, self->pen);
    else
        draw_cloud(self, frame, canvas, fmax(2 * width, least));
}
