#include "figures/mechanics/forces_table.h"

#include "plot/canvas/shapes.h"
#include "plot/text/digits.h"
#include "plot/text/formula.h"

/* As shares of the text's size. */
#define ROW_HEIGHT 1.36
#define RULE_ROOM 0.3
#define COLUMN_GAP 0.7
#define UNIT_GAP 0.4

typedef struct {
    double symbol, number, unit; /* widths */
    int count;                   /* of the columns of numbers */
} Columns;

static double part_of(StnVector vector, int axis) {
    return axis == 0 ? vector.x : axis == 1 ? vector.y : vector.z;
}

static StnForcesRow *add_row(StnForcesTable *self, const char *symbol, StnInk ink, const StnDigits *digits) {
    StnForcesRow *row = &self->rows[self->count++];
    *row = (StnForcesRow){.symbol = symbol, .ink = ink, .unit = digits->unit};
    if (strlen(digits->widest.text) > strlen(self->widest.text))
        self->widest = digits->widest;
    return row;
}

static StnLabel number(const StnDigits *digits, double value, double steps) {
    return value == 0 && steps == 0 ? stn_label("0") : stn_digits_text(digits, steps);
}

/* The column adds up to the last digit. Its sum gives way for that, or the last force if nothing is accelerated. */
static void write_column(StnForcesTable *self, const StnFreeBody *body, const StnDigits *digits, int axis) {
    const int count = body->count;
    double values[STN_MAX_FORCES + 1] = {0}, steps[STN_MAX_FORCES + 1], sum = 0;
    values[count] = -part_of(body->inertia, axis);
    int loose = count;
    for (int i = 0; i < count; i++) {
        values[i] = part_of(body->forces[i].value, axis);
        loose = values[count] == 0 && values[i] != 0 ? i : loose;
    }
    stn_digits_round_sum(digits, values, count + 1, loose, steps);
    for (int i = 0; i < count; i++) {
        self->rows[i].numbers[axis] = number(digits, values[i], steps[i]);
        sum += steps[i];
    }
    self->rows[count].numbers[axis] = number(digits, values[count], sum);
    self->rows[count + 1].numbers[axis] = number(digits, values[count], -steps[count]);
}

void stn_forces_table_write(StnForcesTable *self, const StnFreeBody *body, double largest, bool predicting) {
    *self = (StnForcesTable){.axes = {body->axes[0], body->axes[1], body->axes[2]}};
    const StnDigits digits = stn_digits_new(largest, "N");
    for (int i = 0; i < body->count; i++)
        add_row(self, body->forces[i].symbol, body->forces[i].ink, &digits);
    add_row(self, STN_SUM_SYMBOL, STN_INK_TEXT, &digits)->under_rule = true;
    add_row(self, body->inertia_symbol, STN_INERTIA_INK, &digits);
    for (int axis = 0; axis < 3; axis++)
        write_column(self, body, &digits, axis);

    for (const StnMoment *moment = body->moments; moment < body->moments + body->moment_count; moment++) {
        const StnVector value = moment->value;
        const StnDigits own = stn_digits_new(fmax(moment->usual, stn_vector_length(value) / 3), moment->unit);
        StnForcesRow *row = add_row(self, moment->symbol, moment->ink, &own);
        row->under_rule = moment == body->moments;
        for (int axis = 0; axis < 3; axis++)
            row->numbers[axis] = number(&own, part_of(value, axis), round(part_of(value, axis) / own.step));
    }
    for (int i = 0; i < self->count && predicting; i++)
        for (int axis = 0; axis < 3 && !(i < body->count && body->forces[i].given); axis++)
            self->rows[i].numbers[axis] = stn_label("?");
}

static StnLabel text_formula(StnInk ink, const char *mathtext) {
    return stn_label("\\%s{\\text{%s}}", stn_formula_ink_command(ink), mathtext);
}

static StnLabel upright_formula(StnInk ink, const char *mathtext) {
    return stn_label("\\%s{\\rm{%s}}", stn_formula_ink_command(ink), mathtext);
}

static double width_of(StnCanvas *canvas, StnLabel formula) {
    return stn_formula_measure(canvas, formula.text, canvas->style.em).width / canvas->style.em;
}

static Columns columns_of(const StnForcesTable *self, StnCanvas *canvas) {
    Columns columns = {.number = width_of(canvas, stn_label("−%s", self->widest.text))};
    for (const StnForcesRow *row = self->rows; row < self->rows + self->count; row++) {
        columns.symbol = fmax(columns.symbol, width_of(canvas, text_formula(row->ink, row->symbol)));
        columns.unit = fmax(columns.unit, width_of(canvas, upright_formula(row->ink, row->unit.text)));
    }
    for (int axis = 0; axis < 3; axis++)
        columns.count += self->axes[axis] != NULL;
    return columns;
}

StnPoint stn_forces_table_extent(const StnForcesTable *self, StnCanvas *canvas) {
    const Columns columns = columns_of(self, canvas);
    double height = ROW_HEIGHT;
    for (int i = 0; i < self->count; i++)
        height += ROW_HEIGHT + (self->rows[i].under_rule ? RULE_ROOM : 0);
    return (StnPoint){columns.symbol + columns.count * (COLUMN_GAP + columns.number) + UNIT_GAP + columns.unit + 0.3,
                      height};
}

static void draw_ending_at(StnCanvas *canvas, StnLabel formula, StnPoint end, double size) {
    const double width = stn_formula_measure(canvas, formula.text, size).width;
    stn_formula_draw(canvas, formula.text, stn_point_moved(end, -width, 0), size);
}

void stn_forces_table_draw(const StnForcesTable *self, StnCanvas *canvas, StnPoint corner, double size) {
    const Columns columns = columns_of(self, canvas);
    const double right = corner.x + stn_forces_table_extent(self, canvas).x * size;
    double top = corner.y;
    for (int i = -1; i < self->count; i++) { /* the head comes first */
        const StnForcesRow *row = i < 0 ? NULL : &self->rows[i];
        if (row && row->under_rule) {
            const double y = top + RULE_ROOM / 2 * size;
            stn_draw_rule(canvas, (StnPoint){corner.x, y}, (StnPoint){right - 0.2 * size, y}, STN_THIN,
                          stn_style_colour(&canvas->style, STN_INK_DIM));
            top += RULE_ROOM * size;
        }
        StnPoint at = {corner.x, top + 0.98 * size};
        if (row)
            stn_formula_draw(canvas, text_formula(row->ink, row->symbol).text, at, size);
        at.x += columns.symbol * size;
        for (int axis = 0; axis < 3; axis++) {
            if (!self->axes[axis])
                continue;
            at.x += (COLUMN_GAP + columns.number) * size;
            draw_ending_at(canvas,
                           row ? upright_formula(row->ink, row->numbers[axis].text)
                               : text_formula(STN_INK_DIM, self->axes[axis]),
                           at, size);
        }
        if (row)
            stn_formula_draw(canvas, upright_formula(STN_INK_DIM, row->unit.text).text,
                             stn_point_moved(at, UNIT_GAP * size, 0), size);
        top += ROW_HEIGHT * size;
    }
}
