#include "io/table/rows.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "io/errors.h"
#include "io/table/column.h"
#include "io/table/header.h"
#include "io/table/heading.h"
#include "io/table/runs.h"
#include "io/table/words.h"

enum {
    PROGRESS_STEP = 1 << 18, /* bytes */
    MOST_PREAMBLE_ROWS = 10,
};

/* Rows under one header. Some programs write a block for each run, one below the other. */
typedef struct {
    guint first_column; /* of the table; that of the stamps, if there are any */
    int count, filled;  /* of the cells that a row may have */
    size_t rows;
    StnTextLine header, first_rows[MOST_PREAMBLE_ROWS];
    int last_filled;                  /* of the last row */
    double first_number, last_number; /* the first number of the first row, and of the last */
    bool has_fallen;                  /* that number */
} Block;

typedef struct {
    StnTable *table;
    const StnDialect *dialect;
    const StnTableOptions *options;
    const char **error_place;
    GArray *columns; /* of StnColumnBuilder */
    Block block;
    int block_count;
    StnTextLine held[STN_HEADER_REACH]; /* the lines of text since the last row */
    int held_count;
    StnWarningTally tallies[STN_WARNING_COUNT];

    StnTextLine line; /* at hand, with its cells and what they hold */
    StnCells cells;
    StnCell values[STN_MAX_TABLE_COLUMNS + 1];
    StnSlice last_whole_row;
    StnCells scratch;
} Reader;

static StnColumnBuilder *column_at(const Reader *self, guint index) {
    return &g_array_index(self->columns, StnColumnBuilder, index);
}

static StnColumnBuilder *column_of_cell(const Reader *self, int cell) {
    return column_at(self, self->block.first_column + self->dialect->stamped + (guint)cell);
}

static bool is_labelled(const Reader *self) {
    return self->dialect->labels.count > 0;
}

static void leave_out(Reader *self, const StnTextLine *line, StnWarningKind kind) {
    stn_report_skip(self->table, line->number, kind == STN_WARNING_TEXT ? STN_SKIP_TEXT : STN_SKIP_MISFIT);
    stn_tally_add(&self->tallies[kind], line->number, line->text);
}

static bool has_number(Reader *self, StnSlice text) {
    stn_dialect_split(self->dialect, text, &self->scratch);
    for (int i = 0; i < self->scratch.filled; i++)
        if (stn_cell_kind(self->scratch.at[i]) == STN_CELL_NUMBER)
            return true;
    return false;
}

static void skip_text(Reader *self, const StnTextLine *line, bool in_preamble) {
    StnSlice text = line->text;
    if (stn_line_take_comment_sign(&text))
        stn_report_skip(self->table, line->number, STN_SKIP_COMMENT);
    else if (in_preamble)
        stn_report_skip(self->table, line->number, STN_SKIP_PREAMBLE);
    else
        leave_out(self, line, has_number(self, text) ? STN_WARNING_NO_ROW : STN_WARNING_TEXT);
}

static void hold_text(Reader *self) {
    if (self->held_count == STN_HEADER_REACH) {
        skip_text(self, &self->held[0], self->block_count == 0);
        memmove(self->held, self->held + 1, --self->held_count * sizeof *self->held);
    }
    self->held[self->held_count++] = self->line;
}

/* `header` is NULL unless a block starts here. A line with numbers just above its rows may be a damaged row. */
static void skip_held_text(Reader *self, const StnHeader *header) {
    for (int i = 0; i < self->held_count; i++) {
        const StnTextLine *line = &self->held[i];
        if (header && (line->number == header->names.number || line->number == header->units_line ||
                       line->number == header->runs_line))
            continue;
        const bool next_to_rows =
            header && !is_labelled(self) &&
            (header->names.number > 0 ? line->number > header->names.number : line->number + 1 == self->line.number);
        skip_text(self, line, header && !(next_to_rows && has_number(self, line->text)));
    }
    self->held_count = 0;
}

static bool refuse_size(Reader *self, bool too_wide, GError **error) {
    *self->error_place = self->line.text.start;
    return too_wide
               ? stn_error_input(error, _("A table is limited to %d columns."), STN_MAX_TABLE_COLUMNS)
               : stn_error_input(error, _("A table is limited to %d million cells."), STN_MAX_TABLE_CELLS / 1000000);
}

static void add_column(Reader *self, StnHeader *header, int cell) {
    StnColumnBuilder builder = {0};
    if (cell >= 0 && cell < (int)header->columns->len) {
        builder.column = g_array_index(header->columns, StnColumn, cell);
        g_array_index(header->columns, StnColumn, cell) = (StnColumn){0};
    } else {
        const StnSlice label = cell >= 0 && is_labelled(self) ? self->dialect->labels.at[cell].text : stn_slice_of("");
        stn_heading_read(label, &builder.column);
    }
    g_array_append_val(self->columns, builder);
}

/* Drops the columns that separators at the ends of the lines made, and tells stacked blocks apart. */
static void close_block(Reader *self, bool stacked) {
    while (self->columns->len > self->block.first_column) {
        const StnColumnBuilder *last = column_at(self, self->columns->len - 1);
        if (last->column.count > 0 || last->unread.count > 0 || last->column.heading[0] != '\0')
            break;
        g_array_set_size(self->columns, self->columns->len - 1);
    }
    for (guint i = self->block.first_column; stacked && i < self->columns->len; i++) {
        StnColumn *column = &column_at(self, i)->column;
        if (column->run[0] == '\0') {
            g_free(column->run);
            column->run = g_strdup_printf(_("Run %d"), self->block_count);
        }
    }
}

/* A few rows above a header are settings, or the remains of an earlier log. */
static bool is_preamble(const Reader *self) {
    return self->block_count == 1 && self->block.rows <= (self->block.header.number > 0 ? 2 : MOST_PREAMBLE_ROWS);
}

static void discard_block(Reader *self) {
    for (size_t i = 0; i < self->block.rows; i++)
        leave_out(self, &self->block.first_rows[i], STN_WARNING_NO_ROW);
    if (self->block.header.number > 0)
        stn_report_skip(self->table, self->block.header.number, STN_SKIP_PREAMBLE);
    g_array_set_size(self->columns, 0);
    self->table->row_count = 0;
    self->block_count = 0;
}

/* With decimal commas between commas, "0,5,1,5" under "t,x", nothing tells where a number ends. */
static bool check_header_width(Reader *self, const StnHeader *header, GError **error) {
    const StnDialect *dialect = self->dialect;
    const int named = (int)header->columns->len, filled = MIN(dialect->usual_filled, self->cells.filled);
    if (named == 0 || named >= dialect->usual_filled || (self->block_count > 1 && named >= filled))
        return true;
    stn_tally_add(&self->tallies[STN_WARNING_HEADER], header->names.number, header->names.text);
    if (dialect->separator != ',' || !dialect->only_whole_numbers || self->options->separator || named < 2 ||
        !header->convincing)
        return true;
    *self->error_place = header->names.text.start;
    g_set_error_literal(error, STN_TABLE_ERROR, STN_TABLE_ERROR_SEPARATOR,
                        _("The rows have more cells than this header, so their commas may also mark decimals; export "
                          "the table with tabs, or else choose the separator."));
    return false;
}

static bool open_block(Reader *self, StnHeader *header, GError **error) {
    const StnDialect *dialect = self->dialect;
    if (is_preamble(self)) {
        discard_block(self);
    } else if (self->block_count > 0) {
        close_block(self, true);
        stn_tally_add(&self->tallies[STN_WARNING_NEXT_TABLE], header->names.number, header->names.text);
    }
    const bool first = self->block_count++ == 0, named = header->names.number > 0;
    const int count = !first ? self->cells.count : named ? dialect->usual_count : dialect->widest;
    self->block = (Block){
        .first_column = self->columns->len,
        .count = is_labelled(self) ? dialect->labels.count : MAX(count, (int)header->columns->len),
        .filled =
            MAX(header->filled, !first ? self->cells.filled : dialect->usual_filled + count - dialect->usual_count),
        .header = header->names,
        .first_number = NAN,
        .last_number = NAN,
    };
    if (first) {
        self->table->header_line = header->names.number;
        self->table->first_line = self->line.number;
    }
    if (self->columns->len + dialect->stamped + (guint)self->block.count > STN_MAX_TABLE_COLUMNS)
        return refuse_size(self, true, error);
    for (int cell = -dialect->stamped; cell < self->block.count; cell++)
        add_column(self, header, cell);
    skip_held_text(self, header);
    return check_header_width(self, header, error);
}

static double first_number_of_row(const Reader *self) {
    const int cell = self->dialect->first_value_cell;
    return cell < self->cells.filled && self->values[cell].kind == STN_CELL_NUMBER ? self->values[cell].number
                                                                                   : (double)NAN;
}

/* A log may repeat its header and go on. */
static bool starts_block(const Reader *self, const StnHeader *header) {
    if (header->names.number == 0)
        return false;
    if (self->block.header.number > 0 && stn_slice_equal(header->names.text, self->block.header.text))
        return first_number_of_row(self) < self->block.last_number;
    return (header->convincing && header->filled >= MAX(2, self->cells.filled)) ||
           (is_preamble(self) && self->block.last_filled < header->filled && header->filled == self->cells.filled &&
            self->block.last_filled < self->dialect->usual_filled);
}

/* Between blanks, only its place under the last whole row tells which cells a short row has. */
static bool align_cells(Reader *self) {
    const StnSlice text = self->line.text, model = self->last_whole_row;
    if (stn_slice_is_empty(model) || !g_strstr_len(model.start, (gssize)stn_slice_size(model), "  "))
        return false;
    StnCells *places = &self->scratch;
    stn_cells_split(places, model, ' ');
    int cell = 0;
    for (int i = 0; i < places->count; i++) {
        const StnSlice place = places->at[i], own = stn_cells_get(&self->cells, cell);
        const bool under = cell < self->cells.count && (own.start - text.start == place.start - model.start ||
                                                        own.end - text.start == place.end - model.start);
        places->at[i] = under ? self->cells.at[cell++] : (StnSlice){0};
    }
    if (cell < self->cells.count)
        return false;
    self->cells.count = self->cells.filled = 0;
    for (int i = 0; i < places->count; i++)
        stn_cells_add(&self->cells, places->at[i]);
    return true;
}

/* Gives the number of cells that have a value. */
static int read_values(Reader *self) {
    int count = 0;
    for (int i = 0; i < self->cells.filled; i++) {
        self->values[i] = stn_cell_read(self->cells.at[i], self->dialect->marks[i]);
        count += stn_cell_is_value(self->values[i].kind) && (!is_labelled(self) || i < self->dialect->labels.count);
    }
    return count;
}

/* Whether the row ends with a word such as "mean", in a column that has no heading and has been empty so far. */
static bool ends_as_summary(const Reader *self) {
    const int last = self->cells.filled - 1;
    if (is_labelled(self) || self->block.rows == 0 || self->values[last].kind != STN_CELL_TEXT)
        return false;
    const StnColumnBuilder *builder = last < self->block.count ? column_of_cell(self, last) : NULL;
    if (builder && (builder->column.heading[0] != '\0' || builder->unread.count > 0))
        return false;
    g_autofree char *text = stn_slice_text(self->cells.at[last]), *word = g_ascii_strdown(text, -1);
    return stn_is_listed(word, "mean average avg sum total sd std stdev std dev mittelwert summe promedio moyenne");
}

/* A summary such as "Mean, 3.2" has a word where the rows have their first number, and a title may have a date. */
static bool looks_like_row(Reader *self) {
    const int first = self->dialect->first_value_cell;
    if (read_values(self) == 0 || ends_as_summary(self))
        return false;
    const StnCellKind kind =
        is_labelled(self) || first >= self->cells.filled ? STN_CELL_EMPTY : self->values[first].kind;
    return kind != STN_CELL_TEXT && (kind != STN_CELL_DATE || self->dialect->starts_with_date);
}

/* False if the cells cannot be given to columns. */
static bool fit_width(Reader *self) {
    const Block *block = &self->block;
    const StnCells *cells = &self->cells;
    if (is_labelled(self))
        return true;
    if (cells->count > block->count && cells->filled > block->filled &&
        stn_cell_is_value(self->values[block->filled].kind)) {
        leave_out(self, &self->line, STN_WARNING_LONG_ROW);
        return false;
    }
    if (self->dialect->separator == ' ' && cells->count >= MIN(block->filled, self->dialect->usual_filled)) {
        if (cells->count >= block->filled)
            self->last_whole_row = self->line.text;
        else if (align_cells(self))
            read_values(self);
        else
            stn_tally_add(&self->tallies[STN_WARNING_SHORT_ROW], self->line.number, self->line.text);
    } else if (self->dialect->separator == ' ' ? !align_cells(self) || read_values(self) == 0
                                               : cells->count < MIN(2, block->filled)) {
        leave_out(self, &self->line, STN_WARNING_NO_ROW);
        return false;
    } else if (cells->count < block->last_filled) {
        stn_tally_add(&self->tallies[STN_WARNING_SHORT_ROW], self->line.number, self->line.text);
    }
    return true;
}

/* A log may give each value of a row a line of its own. The line at hand has some value. */
static bool continues_row(const Reader *self) {
    if (!is_labelled(self) || self->block.rows == 0)
        return false;
    int first = 0;
    while (stn_slice_is_empty(self->cells.at[first]))
        first++;
    return first >= self->block.last_filled;
}

/* A first column that starts again may mean another run, even where it is no time. */
static void watch_for_restart(Reader *self) {
    Block *block = &self->block;
    const double number = first_number_of_row(self);
    if (isnan(number))
        return;
    if (isnan(block->first_number))
        block->first_number = number;
    if (number < block->last_number && !block->has_fallen) {
        block->has_fallen = true;
        if (number <= block->first_number && block->last_number > block->first_number &&
            block->rows > MOST_PREAMBLE_ROWS)
            stn_tally_add(&self->tallies[STN_WARNING_RESTART], self->line.number, self->line.text);
    }
    block->last_number = number;
}

static bool store_row(Reader *self, GError **error) {
    Block *block = &self->block;
    const StnTextLine *line = &self->line;
    const bool continued = continues_row(self);
    if (!continued && block->rows++ < MOST_PREAMBLE_ROWS)
        block->first_rows[block->rows - 1] = *line;
    self->table->row_count = MAX(self->table->row_count, block->rows);
    self->table->last_line = line->number;
    if (self->table->row_count * self->columns->len > STN_MAX_TABLE_CELLS)
        return refuse_size(self, false, error);
    if (self->dialect->stamped && !continued) {
        const StnCell stamp = stn_cell_read(line->stamp, '.');
        stn_column_builder_put(column_at(self, block->first_column), block->rows - 1, &stamp, line->stamp,
                               line->number);
    }
    for (int i = 0; i < MIN(self->cells.filled, block->count); i++)
        stn_column_builder_put(column_of_cell(self, i), block->rows - 1, &self->values[i], self->cells.at[i],
                               line->number);
    if (self->cells.filled > block->count)
        stn_tally_add(&self->tallies[STN_WARNING_EXTRA_CELL], line->number, self->cells.at[self->cells.filled - 1]);
    block->last_filled = MIN(self->cells.filled, block->count);
    watch_for_restart(self);
    return true;
}

/* Pandas heads columns that have no names with ",0,1". */
static bool numbers_the_columns(const Reader *self) {
    bool numbers = self->cells.filled > 2 && self->values[0].kind == STN_CELL_EMPTY;
    for (int i = 1; numbers && i < self->cells.filled; i++)
        numbers = self->values[i].kind == STN_CELL_NUMBER && self->values[i].number == i - 1;
    return numbers && self->line.number == 1;
}

static bool read_row(Reader *self, GError **error) {
    if (self->block_count == 0 || self->held_count > 0) {
        g_auto(StnHeader) header = stn_header_find(self->held, is_labelled(self) ? 0 : self->held_count, &self->cells,
                                                   self->dialect->separator);
        /* It is a setting, or the log was joined in mid-line. */
        const bool too_short = !is_labelled(self) && self->cells.count < self->dialect->usual_filled &&
                               (header.filled < 2 || self->cells.count < 2);
        if (self->block_count == 0 && (too_short || numbers_the_columns(self))) {
            hold_text(self);
            return true;
        }
        if (self->block_count > 0 && !starts_block(self, &header))
            skip_held_text(self, NULL);
        else if (!open_block(self, &header, error))
            return false;
    }
    return !fit_width(self) || store_row(self, error);
}

static bool read_line(Reader *self, GError **error) {
    StnSlice text = self->line.text;
    if (stn_line_is_blank(text))
        return true;
    if (stn_line_is_rule(text)) {
        stn_report_skip(self->table, self->line.number, STN_SKIP_RULE);
        return true;
    }
    if (!stn_line_take_comment_sign(&text)) {
        stn_dialect_split(self->dialect, text, &self->cells);
        if (looks_like_row(self))
            return read_row(self, error);
    }
    hold_text(self);
    return true;
}

static bool read_lines(Reader *self, StnSlice text, GError **error) {
    const char *reported = NULL;
    for (StnLineReader lines = {.rest = text}; stn_line_reader_next(&lines, &self->line);) {
        if (!reported || lines.rest.start - reported > PROGRESS_STEP) {
            reported = self->line.text.start;
            const double share = (double)(reported - text.start) / (double)stn_slice_size(text);
            if (!stn_table_report_progress(self->options, share, error))
                return false;
        }
        if (!read_line(self, error))
            return false;
    }
    return true;
}

static void finish(Reader *self) {
    StnTable *table = self->table;
    skip_held_text(self, NULL);
    close_block(self, self->block_count > 1);
    for (int kind = 0; kind < STN_WARNING_RESTART; kind++)
        stn_report_warn(table, (StnWarningKind)kind, &self->tallies[kind]);
    stn_columns_finish(self->columns, table);
    if (!stn_runs_split(table))
        stn_report_warn(table, STN_WARNING_RESTART, &self->tallies[STN_WARNING_RESTART]);
    stn_columns_label(table);
}

bool stn_rows_read(StnTable *table, StnSlice text, const StnDialect *dialect, const StnTableOptions *options,
                   const char **error_place, GError **error) {
    g_autoptr(GArray) columns = g_array_new(FALSE, TRUE, sizeof(StnColumnBuilder));
    g_array_set_clear_func(columns, (GDestroyNotify)stn_column_builder_clear);
    g_autofree Reader *reader = g_new0(Reader, 1);
    reader->table = table;
    reader->dialect = dialect;
    reader->options = options;
    reader->error_place = error_place;
    reader->columns = columns;
    if (!read_lines(reader, text, error))
        return false;
    finish(reader);
    return true;
}
