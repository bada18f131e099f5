#include "io/table/workbook/sheet_writer.h"

#include <math.h>

void stn_sheet_writer_init(StnSheetWriter *self, StnWorkbook *workbook) {
    *self = (StnSheetWriter){.workbook = workbook, .text = g_string_new(NULL), .row_is_empty = true};
}

/* A few bytes of XML can repeat a cell or a long text without end, so the text is counted too. */
static bool reserve(StnSheetWriter *self, guint64 size) {
    if (size > STN_MAX_TABLE_BYTES - self->workbook->text_size)
        stn_workbook_refuse_size(self->workbook);
    else
        self->workbook->text_size += (size_t)size;
    return !self->workbook->error;
}

static void append_repeated(GString *text, char letter, size_t count) {
    g_string_set_size(text, text->len + count);
    memset(text->str + text->len - count, letter, count);
}

/* False if the cell is not to be written. One column past a table's limit is enough for the reader to refuse it. */
static bool move_to(StnSheetWriter *self, size_t row, size_t column, size_t size) {
    const bool same_row = row == self->row;
    if (row < self->row || (same_row && !self->row_is_empty && column <= self->column))
        stn_workbook_refuse_damage(self->workbook);
    if (self->workbook->error || (same_row && self->column == STN_MAX_TABLE_COLUMNS))
        return false;
    column = MIN(column, STN_MAX_TABLE_COLUMNS);
    const size_t tabs = same_row ? column - self->column : column;
    if (!reserve(self, (guint64)(row - self->row) + tabs + size))
        return false;
    append_repeated(self->text, '\n', row - self->row);
    self->row_start = same_row ? self->row_start : self->text->len;
    append_repeated(self->text, '\t', tabs);
    self->row = row;
    self->column = column;
    self->width = MAX(self->width, column + 1);
    self->row_is_empty = false;
    return true;
}

void stn_sheet_writer_add_text(StnSheetWriter *self, size_t row, size_t column, StnSlice text) {
    const bool quoted = stn_slice_find(text, '"') != NULL;
    if (stn_slice_is_empty(text) || !move_to(self, row, column, stn_slice_size(text) * (quoted ? 3 : 1)))
        return;
    g_string_append(self->text, quoted ? "\"" : "");
    for (const char *at = text.start; at < text.end; at++) {
        g_string_append_c(self->text, g_ascii_iscntrl(*at) ? ' ' : *at);
        if (*at == '"')
            g_string_append_c(self->text, '"');
    }
    g_string_append(self->text, quoted ? "\"" : "");
}

/* A fourth decimal keeps 1.234 from being taken for thousands. */
void stn_sheet_writer_add_number(StnSheetWriter *self, size_t row, size_t column, StnSlice number) {
    stn_sheet_writer_add_text(self, row, column, number);
    if (stn_slice_size(number) > 4 && number.end[-4] == '.' &&
        stn_slice_has_only((StnSlice){number.end - 3, number.end}, "0123456789") && reserve(self, 1))
        g_string_append_c(self->text, '0');
}

void stn_sheet_writer_add_time(StnSheetWriter *self, size_t row, size_t column, double seconds) {
    char text[48] = "####"; /* as spreadsheets show a time that they cannot write */
    if (seconds >= 0 && seconds < 1e9) {
        const gint64 microseconds = llround(seconds * 1e6);
        const int whole = (int)(microseconds / 1000000);
        g_snprintf(text, sizeof text, "%d:%02d:%02d.%06d", whole / 3600, whole / 60 % 60, whole % 60,
                   (int)(microseconds % 1000000));
    }
    stn_sheet_writer_add_text(self, row, column, stn_slice_of(text));
}

void stn_sheet_writer_repeat_row(StnSheetWriter *self, size_t row, size_t count) {
    const size_t size = self->text->len - self->row_start;
    if (row != self->row || self->row_is_empty || count < 2 || !reserve(self, (guint64)(count - 1) * (size + 1)))
        return;
    g_autofree char *line = g_strconcat("\n", self->text->str + self->row_start, NULL);
    for (size_t i = 1; i < count; i++)
        g_string_append(self->text, line);
    self->row += count - 1;
}

/* Gives all rows the same number of cells, since a short row in a text may be a damaged one. */
static GString *pad_rows(StnSheetWriter *self) {
    GString *padded = g_string_sized_new(self->text->len);
    size_t cells = 1;
    for (size_t start = 0, i = 0; i <= self->text->len; i++) {
        const char letter = self->text->str[i];
        cells += letter == '\t';
        if (letter != '\n' && letter != '\0')
            continue;
        const size_t missing = i > start ? self->width - cells : 0;
        if (!reserve(self, missing))
            break;
        g_string_append_len(padded, self->text->str + start, (gssize)(i - start));
        append_repeated(padded, '\t', missing);
        g_string_append_c(padded, '\n');
        start = i + 1;
        cells = 1;
    }
    return padded;
}

void stn_sheet_writer_finish(StnSheetWriter *self, const char *name) {
    if (self->width > 0 && !self->workbook->error) {
        StnWorksheet *sheet = stn_workbook_add_sheet(self->workbook, name, g_string_free_to_bytes(pad_rows(self)));
        sheet->from_cells = true;
        sheet->separator = self->width > 1 ? '\t' : '\0';
        sheet->lacks_results = self->lacks_results;
    }
    g_string_free(g_steal_pointer(&self->text), TRUE);
}
