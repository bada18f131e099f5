#include "io/table/column.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "io/table/heading.h"
#include "io/table/units.h"

static void fill_to(StnColumnBuilder *self, size_t length) {
    if (length >= self->room) {
        self->room = MAX(2 * self->room, length + 1);
        self->column.values = g_renew(double, self->column.values, self->room);
    }
    while (self->length < length)
        self->column.values[self->length++] = NAN;
}

/* The first one names the column's unit, if the header has not. */
static bool accept_unit(StnColumnBuilder *self, StnSlice typed) {
    if (stn_slice_is_empty(typed) || stn_slice_equal(typed, self->unit))
        return true;
    g_autofree char *unit = stn_slice_text(typed);
    const StnUnit *known = stn_unit_find(unit);
    if (self->column.unit[0] == '\0' && self->column.count == 0)
        stn_column_set_unit(&self->column, unit);
    else if (known ? known != stn_unit_find(self->column.unit) : !g_str_equal(unit, self->column.unit))
        return false;
    self->unit = typed;
    return true;
}

void stn_column_builder_put(StnColumnBuilder *self, size_t row, const StnCell *cell, StnSlice text, size_t line) {
    if (cell->kind == STN_CELL_EMPTY)
        return;
    const bool clock = cell->kind == STN_CELL_CLOCK || cell->kind == STN_CELL_DATE;
    if (cell->kind == STN_CELL_TEXT || (self->column.count > 0 && clock != self->column.clock) ||
        (!clock && !accept_unit(self, cell->unit))) {
        stn_tally_add(&self->unread, line, text);
        return;
    }
    if (clock)
        stn_times_add(&self->times, row, &cell->clock, text, line);
    fill_to(self, row);
    self->column.values[self->length++] = clock ? cell->clock.nanoseconds : cell->number;
    self->column.clock = clock;
    self->column.count++;
}

void stn_column_builder_clear(StnColumnBuilder *self) {
    stn_column_clear(&self->column);
    stn_times_clear(&self->times);
}

static void drop_values(StnColumnBuilder *self) {
    self->length = self->column.count = 0;
    self->column.clock = false;
}

/* Dates beside a column of times belong to it, and one date in every row is only a remark. */
static void join_dates_to_times(StnColumnBuilder *all, guint count) {
    for (guint i = 0; i < count; i++) {
        StnTimes *dates = &all[i].times;
        if ((i + 1 < count && stn_times_take_dates(&all[i + 1].times, dates)) ||
            (i > 0 && stn_times_take_dates(&all[i - 1].times, dates)) || stn_times_is_one_date(dates))
            drop_values(&all[i]);
    }
}

void stn_columns_finish(GArray *builders, StnTable *table) {
    join_dates_to_times((StnColumnBuilder *)builders->data, builders->len);
    table->columns = g_new(StnColumn, builders->len);
    for (guint i = 0; i < builders->len; i++) {
        StnColumnBuilder *builder = &g_array_index(builders, StnColumnBuilder, i);
        StnColumn *column = &builder->column;
        fill_to(builder, table->row_count);
        column->values = g_renew(double, column->values, table->row_count);
        if (column->clock)
            stn_times_convert(&builder->times, column, table->row_count);
        else
            stn_times_find_day_numbers(column, table->row_count);
        if (column->clock && stn_times_spread_rows(column))
            stn_report_warn(table, STN_WARNING_COARSE_CLOCK,
                            &(StnWarningTally){builder->times.line, 1, builder->times.example});
        if (column->count > 0) /* else it is a column of text */
            stn_report_warn(table, STN_WARNING_CELL, &builder->unread);
        table->columns[table->column_count++] = *column;
        *column = (StnColumn){0};
    }
}

void stn_columns_label(StnTable *table) {
    for (int i = 0; i < table->column_count; i++) {
        StnColumn *column = &table->columns[i];
        GString *label = g_string_new(column->name);
        if (label->len == 0)
            g_string_printf(label, _("Column %d"), i + 1);
        if (column->unit[0] != '\0' && !g_str_equal(column->unit, column->name))
            g_string_append_printf(label, " (%s)", column->unit);
        if (column->run[0] != '\0')
            g_string_append_printf(label, ", %s", column->run);
        column->label = g_string_free(label, FALSE);
    }
}
