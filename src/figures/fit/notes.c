#include "figures/fit/notes.h"

#include <glib/gi18n-lib.h>

#include "study/summary.h"

/* In em. */
#define ROW 1.4
#define GAP 0.7
#define COLUMN_GAP 2.2

enum { MOST_COLUMNS = 4 };

static const StnFont title_font = {.ink = STN_INK_DIM, .align_x = STN_LEFT, .align_y = STN_TOP};
static const StnFont value_font = {.align_x = STN_LEFT, .align_y = STN_TOP};

/* The results fill one column after another. */
typedef struct {
    StnLabel titles[STN_MAX_FIT_RESULTS], values[STN_MAX_FIT_RESULTS];
    int count, rows;
    double title_widths[MOST_COLUMNS], value_widths[MOST_COLUMNS]; /* with the gaps after them */
} Grid;

/* Returns the width. */
static double arrange(Grid *self, int columns, StnCanvas *canvas) {
    const double em = canvas->style.em;
    self->rows = (self->count + columns - 1) / columns;
    double width = -COLUMN_GAP * em;
    for (int column = 0; column < columns; column++) {
        double titles = 0, values = 0;
        for (int i = column * self->rows; i < MIN((column + 1) * self->rows, self->count); i++) {
            titles = fmax(titles, stn_canvas_text_width(canvas, self->titles[i].text, title_font) + GAP * em);
            values = fmax(values, stn_canvas_text_width(canvas, self->values[i].text, value_font) + COLUMN_GAP * em);
        }
        self->title_widths[column] = titles;
        self->value_widths[column] = values;
        width += titles + values;
    }
    return width;
}

static double draw_paragraph(StnCanvas *canvas, const char *text, StnInk ink, StnPoint at, double width) {
    const StnFont font = {.ink = ink, .align_x = STN_LEFT, .align_y = STN_TOP, .wrap = width};
    if (canvas->target)
        stn_canvas_text(canvas, text, at, font);
    return stn_box_height(stn_canvas_text_box(canvas, text, at, font)) + (ROW - 1) * canvas->style.em;
}

/* Where not even one column fits, each result is a paragraph. */
static double draw_results(Grid *grid, StnCanvas *canvas, StnPoint at, double width) {
    int columns = MOST_COLUMNS;
    while (columns > 0 && arrange(grid, columns, canvas) > width)
        columns--;
    double height = 0;
    for (int i = 0; i < grid->count && columns == 0; i++) {
        g_autofree char *text = g_strconcat(grid->titles[i].text, "  ", grid->values[i].text, NULL);
        height += draw_paragraph(canvas, text, STN_INK_TEXT, stn_point_moved(at, 0, height), width);
    }
    for (int i = 0; i < grid->count && columns > 0 && canvas->target; i++) {
        const int column = i / grid->rows, row = i % grid->rows;
        if (row == 0 && column > 0)
            at.x += grid->title_widths[column - 1] + grid->value_widths[column - 1];
        const StnPoint start = stn_point_moved(at, 0, row * ROW * canvas->style.em);
        stn_canvas_text(canvas, grid->titles[i].text, start, title_font);
        stn_canvas_text(canvas, grid->values[i].text, stn_point_moved(start, grid->title_widths[column], 0),
                        value_font);
    }
    return columns > 0 ? grid->rows * ROW * canvas->style.em : height;
}

double stn_notes_draw(const StnAnalysis *analysis, StnCanvas *canvas, StnBox box) {
    Grid grid = {0};
    for (int i = 0; i < analysis->result_count; i++) {
        const StnFitResult *result = &analysis->results[i];
        if (result->minor)
            continue;
        grid.titles[grid.count] = result->symbol ? stn_label("%s\u00a0$%s$", _(result->title), result->symbol)
                                                 : stn_label("%s", _(result->title));
        grid.values[grid.count++] = stn_fit_result_text(result);
    }
    const double width = stn_box_width(box);
    StnPoint at = {box.left, box.top + GAP * canvas->style.em};
    at.y += draw_results(&grid, canvas, at, width);
    at.y += analysis->warnings->len > 0 ? GAP / 2 * canvas->style.em : 0;
    for (guint i = 0; i < analysis->warnings->len; i++) {
        g_autofree char *text = stn_summary_escape(analysis->warnings->pdata[i]);
        at.y += draw_paragraph(canvas, text, STN_INK_ORANGE, at, width);
    }
    return at.y - box.top;
}
