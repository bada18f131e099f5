#include "io/handout/answer.h"

#include "figures/picture/paragraphs.h"
#include "plot/canvas/shapes.h"

/* In em. */
#define PADDING 0.8
#define ROW 1.35
#define COLUMN_GAP 2.0
#define VALUE_GAP 0.8
enum { MOST_COLUMNS = 4 };

static const StnFont label_font = {.ink = STN_INK_DIM, .align_x = STN_LEFT, .align_y = STN_TOP};
static const StnFont value_font = {.align_x = STN_RIGHT, .align_y = STN_TOP};

/* The results that exist, down one column after another. */
typedef struct {
    int count, rows, columns;
    const char *labels[STN_MAX_RESULTS];
    StnLabel values[STN_MAX_RESULTS];
    double widths[MOST_COLUMNS];
} Table;

/* Returns the width that is left over. */
static double set_columns(Table *table, int columns, StnCanvas *canvas, double width) {
    const double em = canvas->style.em;
    table->columns = columns;
    table->rows = (table->count + columns - 1) / columns;
    memset(table->widths, 0, sizeof table->widths);
    for (int i = 0; i < table->count; i++) {
        const double needed = stn_canvas_text_width(canvas, table->labels[i], label_font) + VALUE_GAP * em +
                              stn_canvas_text_width(canvas, table->values[i].text, value_font);
        table->widths[i / table->rows] = fmax(table->widths[i / table->rows], needed);
    }
    for (int i = 0; i < columns; i++)
        width -= table->widths[i];
    return width - (columns - 1) * COLUMN_GAP * em;
}

static void set_table(Table *table, const StnRun *run, StnCanvas *canvas, double width) {
    table->count = 0;
    for (int i = 0; i < run->model.lab->result_count; i++) {
        const StnQuantity *quantity = &run->model.lab->results[i];
        const StnResult result = run->results[i];
        if (!result.exists)
            continue;
        table->labels[table->count] = _(quantity->label);
        table->values[table->count++] = quantity->words ? stn_label("%s", _(quantity->words[(int)result.value].label))
                                                        : stn_format_quantity(result.value, quantity->unit, 4);
    }
    double spare = -1;
    for (int columns = MOST_COLUMNS; columns > 0 && spare < 0; columns--)
        spare = set_columns(table, columns, canvas, width);
    for (int i = 0; i < table->columns; i++)
        table->widths[i] += spare / table->columns;
}

double stn_answer_height(const StnStudy *study, bool with_results, StnCanvas *canvas, double width) {
    const double em = canvas->style.em, inner = width - 2 * PADDING * em;
    Table table = {0};
    if (with_results)
        set_table(&table, study->run, canvas, inner);
    const double below = table.rows > 0 ? table.rows * ROW + PADDING / 2 : 0; /* the headline has a gap of its own */
    return stn_headline_height(&study->headline, canvas, inner) + (PADDING + below) * em;
}

void stn_answer_draw(const StnStudy *study, bool with_results, StnCanvas *canvas, StnBox box) {
    const double em = canvas->style.em;
    box.bottom = box.top + stn_answer_height(study, with_results, canvas, stn_box_width(box));
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_BLUE, 0.07));
    stn_path_rounded_box(canvas, box, 0.4 * em);
    stn_canvas_fill(canvas);
    const StnBox inner = stn_box_grown(box, -PADDING * em);
    stn_headline_draw(&study->headline, canvas, inner);
    if (!with_results)
        return;
    Table table = {0};
    set_table(&table, study->run, canvas, stn_box_width(inner));
    const double top = inner.top + stn_headline_height(&study->headline, canvas, stn_box_width(inner));
    double left = inner.left;
    for (int column = 0, i = 0; column < table.columns; column++) {
        for (int row = 0; row < table.rows && i < table.count; row++, i++) {
            const double y = top + row * ROW * em;
            stn_canvas_text(canvas, table.labels[i], (StnPoint){left, y}, label_font);
            stn_canvas_text(canvas, table.values[i].text, (StnPoint){left + table.widths[column], y}, value_font);
        }
        left += table.widths[column] + COLUMN_GAP * em;
    }
}

void stn_writing_room_draw(StnCanvas *canvas, const char *prompt, StnBox box) {
    const StnFont font = {.ink = STN_INK_DIM, .align_x = STN_LEFT, .align_y = STN_BOTTOM};
    const double indent = prompt ? stn_canvas_text_width(canvas, prompt, font) + 0.6 * canvas->style.em : 0;
    const StnColour colour = stn_style_tint(&canvas->style, STN_INK_DIM, 0.55);
    const int count = (int)(stn_box_height(box) / STN_WRITING_LINE + 1e-9);
    for (int i = 0; i < count; i++) {
        const double y = box.top + (i + 0.8) * STN_WRITING_LINE;
        if (i == 0 && prompt)
            stn_canvas_text(canvas, prompt, (StnPoint){box.left, y + 0.1 * canvas->style.em}, font);
        stn_draw_rule(canvas, (StnPoint){box.left + (i == 0 ? indent : 0), y}, (StnPoint){box.right, y}, 0.35, colour);
    }
}
