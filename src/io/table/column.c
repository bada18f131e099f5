#include "io/table/column.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "io/table/units.h"

#define SECOND ((gint64)1000000000)
#define HOUR (3600 * SECOND)
#define DAY (24 * HOUR)
#define LONGEST_RECORD (10000 * DAY) /* far from where nanoseconds overflow */

static void fill_to(StnGrowingColumn *self, size_t length) {
    if (length >= self->room) {
        self->room = MAX(2 * self->room, length + 1);
        self->column.values = g_renew(double, self->column.values, self->room);
    }
    while (self->length < length)
        self->column.values[self->length++] = NAN;
}

static void set_unit(StnColumn *column, char *unit) {
    g_free(column->unit);
    column->unit = unit;
}

/* The first one names the column's unit, if the header has not. */
static bool accept_unit(StnGrowingColumn *self, StnSlice typed) {
    if (stn_slice_is_empty(typed) || stn_slice_equal(typed, self->unit))
        return true;
    g_autofree char *unit = stn_slice_text(typed);
    const StnUnit *known = stn_unit_find(unit);
    if (self->column.unit[0] == '\0' && self->column.count == 0)
        set_unit(&self->column, g_steal_pointer(&unit));
    else if (known ? known != stn_unit_find(self->column.unit) : !g_str_equal(unit, self->column.unit))
        return false;
    self->unit = typed;
    return true;
}

/* A clock that drops by nearly its whole dial has gone round: that of minutes, of 12 hours or of 24. */
static gint64 turn_of_dial(const StnClock *clock, gint64 drop) {
    const gint64 dial = clock->form != STN_CLOCK_WHOLE ? HOUR : drop > DAY / 2 ? DAY : DAY / 2;
    return drop > dial / 10 * 9 && drop <= dial ? dial : 0;
}

static double seconds_since_first(StnGrowingColumn *self, const StnClock *clock, StnSlice text, size_t line) {
    if (self->column.count == 0) {
        self->column.clock = true;
        set_unit(&self->column, g_strdup("s"));
        self->origin = clock->nanoseconds;
    } else if (!stn_slice_equal(clock->date, self->last.date)) {
        stn_doubt_note(&self->new_date, line, text);
        self->origin -= DAY;
    } else {
        self->origin -= turn_of_dial(clock, self->last.nanoseconds - clock->nanoseconds);
    }
    self->origin = MAX(self->origin, -LONGEST_RECORD);
    if (clock->form == STN_CLOCK_UNSURE && self->no_hours.count == 0)
        stn_doubt_note(&self->no_hours, line, text);
    self->last = *clock;
    return (double)(clock->nanoseconds - self->origin) / (double)SECOND;
}

void stn_column_put(StnGrowingColumn *self, size_t row, const StnCell *cell, StnSlice text, size_t line) {
    if (cell->kind == STN_CELL_EMPTY)
        return;
    const bool clock = cell->kind == STN_CELL_CLOCK;
    if (cell->kind == STN_CELL_TEXT || (self->column.count > 0 && clock != self->column.clock) ||
        (!clock && !accept_unit(self, cell->unit))) {
        stn_doubt_note(&self->unread, line, text);
        return;
    }
    fill_to(self, row);
    self->column.values[self->length++] = clock ? seconds_since_first(self, &cell->clock, text, line) : cell->number;
    self->column.count++;
}

static char *label_of(const StnColumn *column, int number) {
    GString *label = g_string_new(column->name);
    if (label->len == 0)
        g_string_printf(label, _("Column %d"), number);
    if (column->unit[0] != '\0' && !g_str_equal(column->unit, column->name))
        g_string_append_printf(label, " (%s)", column->unit);
    if (column->run[0] != '\0')
        g_string_append_printf(label, ", %s", column->run);
    return g_string_free(label, FALSE);
}

void stn_column_finish(StnGrowingColumn *self, StnTable *table) {
    fill_to(self, table->row_count);
    self->column.values = g_renew(double, self->column.values, table->row_count);
    self->column.label = label_of(&self->column, table->column_count + 1);
    if (self->column.count > 0) /* else it is a column of text */
        stn_account_warn(table, STN_DOUBT_CELL, &self->unread);
    stn_account_warn(table, STN_DOUBT_NO_HOURS, &self->no_hours);
    stn_account_warn(table, STN_DOUBT_DATE, &self->new_date);
    table->columns[table->column_count++] = self->column;
    self->column = (StnColumn){0};
}
