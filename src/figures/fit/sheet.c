#include "figures/fit/sheet.h"

#include "figures/fit/marks.h"
#include "figures/fit/notes.h"
#include "figures/picture/paragraphs.h"
#include "plot/canvas/shapes.h"
#include "study/fit/plan.h"

/* In em. */
#define MARGIN 0.5
#define TOP_ROOM 0.6   /* for half of the topmost number */
#define RIGHT_ROOM 0.7 /* and of the last one */
#define COLUMN_GAP 0.9
#define TWO_COLUMN_WIDTH 44.0
#define LEAST_BOX 2.0
#define USUAL_WEIGHT 6.5 /* the height of a plot of weight 1 */

#define ASIDE_SHARE 0.45
#define PADDING 0.05 /* of a range, on each side */

/* A plot's place. */
typedef struct {
    StnFrame frame;
    StnLegend legend;
    StnBox bounds, legend_box;
} Place;

typedef struct {
    const StnSheet *sheet;
    StnCanvas *canvas;
    bool two_columns;
    Place places[STN_MAX_SHEET_PLOTS];
    bool cramped;
} Layout;

/* It borrows the unit. */
static StnAxis padded(const StnSheetAxis *planned, double padding) {
    StnAxis axis = {.unit = planned->unit.text[0] != '\0' ? planned->unit.text : NULL,
                    .range = planned->range,
                    .logarithmic = planned->logarithmic,
                    .whole = planned->whole};
    g_strlcpy(axis.symbol, planned->title.text, sizeof axis.symbol);
    if (axis.logarithmic && axis.range.min == axis.range.max)
        axis.range = (StnRange){axis.range.min / 2, axis.range.max * 2};
    stn_axis_repair(&axis);
    axis.range = stn_axis_part(&axis, -padding, 1 + padding);
    return axis;
}

static Layout begin_layout(const StnSheet *sheet, const StnPage *page, StnCanvas *canvas) {
    stn_canvas_begin(canvas, NULL, &page->style);
    Layout self = {.sheet = sheet, .canvas = canvas};
    for (int i = 0; i < sheet->plot_count; i++) {
        const StnSheetPlot *plot = &sheet->plots[i];
        self.two_columns = self.two_columns || (plot->aside && page->width >= TWO_COLUMN_WIDTH * page->style.em);
        self.places[i].frame =
            (StnFrame){.x = plot->below && i > 0 ? self.places[i - 1].frame.x
                                                 : padded(&plot->x, plot->along_span ? 0.01 : PADDING),
                       .y = padded(&plot->y, PADDING),
                       .shares_x = i + 1 < sheet->plot_count && sheet->plots[i + 1].below};
        for (const StnSheetKey *key = plot->keys; key < plot->keys + plot->key_count; key++)
            stn_legend_add(&self.places[i].legend, key->label.text,
                           stn_marks_are_dots(&key->marks) ? STN_KEY_DOT : STN_KEY_LINE, key->marks.pen);
    }
    return self;
}

static bool is_in_column(const Layout *self, int plot, bool aside) {
    return (self->two_columns && self->sheet->plots[plot].aside) == aside;
}

static double room_above(const Layout *self, int plot, double width) {
    const double legend = stn_legend_height(&self->places[plot].legend, self->canvas, width);
    return legend + (legend > 0 ? TOP_ROOM / 2 : TOP_ROOM) * self->canvas->style.em;
}

/* The height of a column beside its plots' boxes, and the sum of their weights. */
static double measure_column(const Layout *self, bool aside, double width, double *weights) {
    double height = 0;
    *weights = 0;
    for (int i = 0; i < self->sheet->plot_count; i++) {
        if (!is_in_column(self, i, aside))
            continue;
        height += room_above(self, i, width) + stn_frame_bottom_margin(&self->places[i].frame, &self->canvas->style);
        *weights += self->sheet->plots[i].weight;
    }
    return height;
}

static void place_column(Layout *self, bool aside, StnBox room) {
    const double em = self->canvas->style.em, width = stn_box_width(room) - RIGHT_ROOM * em;
    double weights = 0, top = room.top, margin = 0;
    const double free_height = stn_box_height(room) - measure_column(self, aside, width, &weights);
    for (int i = 0; i < self->sheet->plot_count; i++) {
        if (!is_in_column(self, i, aside))
            continue;
        Place *place = &self->places[i];
        const double box_top = top + room_above(self, i, width);
        const double box_bottom = box_top + fmax(free_height * self->sheet->plots[i].weight / weights, 1e-3 * em);
        const bool keyed = self->places[i].legend.count > 0;
        place->frame.box = (StnBox){room.left, box_top, room.left + width, box_bottom};
        place->legend_box = (StnBox){room.left, top, room.left + width, box_top};
        place->bounds = (StnBox){room.left, keyed ? box_top : top, room.right,
                                 box_bottom + stn_frame_bottom_margin(&place->frame, &self->canvas->style)};
        top = place->bounds.bottom;
        margin = fmax(margin, stn_frame_left_margin(&place->frame, self->canvas));
    }
    for (int i = 0; i < self->sheet->plot_count; i++) {
        if (!is_in_column(self, i, aside))
            continue;
        Place *place = &self->places[i];
        StnBox *box = &place->frame.box;
        box->left = fmin(room.left + margin, box->right - 1e-3 * em);
        self->cramped =
            self->cramped || stn_box_height(*box) < LEAST_BOX * em ||
            stn_box_width(*box) < fmax(4 * LEAST_BOX * em, stn_frame_least_width(&place->frame, self->canvas)) ||
            stn_box_height(place->bounds) < stn_frame_least_height(&place->frame, self->canvas) ||
            width < stn_legend_least_width(&self->places[i].legend, self->canvas);
    }
}

static StnBox column_of(const Layout *self, bool aside, StnBox room) {
    const double split = stn_mix(room.right, room.left, ASIDE_SHARE);
    if (self->two_columns && aside)
        room.left = split + COLUMN_GAP * self->canvas->style.em;
    else if (self->two_columns)
        room.right = split;
    return room;
}

static void shade_beyond(StnRange span, const StnFrame *frame, StnCanvas *canvas) {
    const StnBox box = frame->box;
    const double ends[] = {span.min, span.max}, edges[] = {box.left, box.right};
    for (int i = 0; i < 2; i++) {
        const double share = stn_clamp(stn_axis_share(&frame->x, ends[i]), 0, 1);
        if (share == i)
            continue;
        const double x = stn_mix(box.left, box.right, share);
        const StnBox beyond = {fmin(x, edges[i]), box.top, fmax(x, edges[i]), box.bottom};
        stn_draw_box(canvas, beyond, stn_style_wash(&canvas->style, STN_INK_PAPER, 0.5));
        stn_draw_box(canvas, beyond, stn_style_wash(&canvas->style, STN_INK_TEXT, 0.09));
        stn_draw_rule(canvas, (StnPoint){x, box.top}, (StnPoint){x, box.bottom}, STN_THIN,
                      stn_style_colour(&canvas->style, STN_INK_DIM));
    }
}

static void draw_plot(const Layout *self, int index) {
    const StnSheetPlot *plot = &self->sheet->plots[index];
    const Place *place = &self->places[index];
    StnCanvas *canvas = self->canvas;
    stn_canvas_set_area(canvas, place->frame.box);
    stn_frame_draw_grid(&place->frame, canvas);
    stn_canvas_clip(canvas);
    for (int i = 0; i < plot->mark_count && !stn_canvas_is_cancelled(canvas); i++)
        stn_marks_draw(&plot->marks[i], &place->frame, canvas);
    if (plot->along_span)
        shade_beyond(self->sheet->span, &place->frame, canvas);
    stn_canvas_unclip(canvas);
    stn_frame_draw_axes(&place->frame, canvas, place->bounds);
    if (place->legend.count > 0)
        stn_legend_draw(&place->legend, canvas, place->legend_box);
}

/* The room for plots. `analysis` is NULL for a preview. */
static StnBox room_of(const StnAnalysis *analysis, const StnPage *page, StnCanvas *canvas) {
    StnBox room = stn_box_grown((StnBox){0, 0, page->width, page->height}, -MARGIN * page->style.em);
    if (analysis && page->headline)
        room.top += stn_headline_height(&analysis->headline, canvas, stn_box_width(room));
    if (analysis && page->values)
        room.bottom -= stn_notes_draw(analysis, canvas, room);
    return room;
}

static StnSheetLayout summarise(const Layout *self) {
    StnSheetLayout summary = {.cramped = self->cramped};
    for (int i = self->sheet->plot_count; i-- > 0;) {
        if (self->sheet->plots[i].along_span) {
            summary.has_span = true;
            summary.frame = self->places[i].frame;
            summary.frame.x.unit = summary.frame.y.unit = NULL; /* they were the sheet's */
        }
    }
    return summary;
}

static StnSheetLayout draw(const StnSheet *sheet, const StnAnalysis *analysis, const StnPage *page, StnCanvas *canvas,
                           StnTarget *target) {
    Layout layout = begin_layout(sheet, page, canvas);
    const StnBox room = room_of(analysis, page, canvas);
    for (int aside = 0; aside <= (int)layout.two_columns; aside++)
        place_column(&layout, aside, column_of(&layout, aside, room));
    if (analysis && page->headline && stn_headline_least_width(&analysis->headline, canvas) > stn_box_width(room))
        layout.cramped = true;
    if (!target)
        return summarise(&layout);

    stn_canvas_begin(canvas, target, &page->style);
    stn_canvas_fill_with_paper(canvas);
    for (int i = 0; i < sheet->plot_count; i++)
        draw_plot(&layout, i);
    if (analysis && page->headline)
        stn_headline_draw(&analysis->headline, canvas,
                          (StnBox){room.left, MARGIN * page->style.em, room.right, room.top});
    if (analysis && page->values)
        stn_notes_draw(analysis, canvas, (StnBox){room.left, room.bottom, room.right, page->height});
    return summarise(&layout);
}

/* An end of the span that leaves nothing out is not marked. */
static StnSheet *begin_sheet(const StnFitKind *kind, const StnRecord *record, StnRange span) {
    const StnRange whole = stn_fit_whole_span(kind, record);
    return stn_sheet_new(
        (StnRange){span.min > whole.min ? span.min : -HUGE_VAL, span.max < whole.max ? span.max : HUGE_VAL});
}

enum { MOST_TYPED_ROWS = 60 }; /* so few are drawn as dots, since they may be in any order */

static StnSheet *plan_preview(const StnFitKind *kind, const StnRecord *record, StnRange span) {
    StnSheet *sheet = begin_sheet(kind, record, span);
    const StnMarks data = {record->columns[kind->span_role].values, record->columns[STN_ORDINATE].values, record->count,
                           record->count > MOST_TYPED_ROWS ? STN_MARKS_JOINED : STN_MARKS_RESULTS,
                           (StnPen){.ink = STN_INK_BLUE, .weight = 0.7}};
    stn_sheet_plot_add(stn_sheet_add_span_plot(sheet, 2.5, kind, record), data, NULL);
    return sheet;
}

static StnSheet *plan(const StnAnalysis *analysis) {
    const StnFitRequest *request = &analysis->request;
    if (analysis->refusal)
        return plan_preview(request->kind, request->records[0], request->span);
    StnSheet *sheet = begin_sheet(request->kind, request->records[0], request->span);
    request->kind->plan_sheet(analysis, sheet);
    return sheet;
}

StnSheetLayout stn_sheet_draw(const StnAnalysis *analysis, const StnPage *page, StnCanvas *canvas, StnTarget *target) {
    g_autoptr(StnSheet) sheet = plan(analysis);
    return draw(sheet, analysis->refusal ? NULL : analysis, page, canvas, target);
}

double stn_sheet_natural_height(const StnAnalysis *analysis, const StnPage *page, StnCanvas *canvas) {
    g_autoptr(StnSheet) sheet = plan(analysis);
    const Layout layout = begin_layout(sheet, page, canvas);
    const StnBox room = room_of(analysis->refusal ? NULL : analysis, page, canvas);
    double plots = 0;
    for (int aside = 0; aside <= (int)layout.two_columns; aside++) {
        double weights = 0;
        const double width = stn_box_width(column_of(&layout, aside, room)) - RIGHT_ROOM * page->style.em;
        const double margins = measure_column(&layout, aside, width, &weights);
        plots = fmax(plots, margins + weights * USUAL_WEIGHT * page->style.em);
    }
    return page->height - stn_box_height(room) + plots;
}

StnSheetLayout stn_preview_draw(const StnFitKind *kind, const StnRecord *record, StnRange span, const StnPage *page,
                                StnCanvas *canvas, StnTarget *target) {
    g_autoptr(StnSheet) sheet = plan_preview(kind, record, span);
    return draw(sheet, NULL, page, canvas, target);
}
