/* LibreOffice's .ods, which is an OpenDocument spreadsheet. */
#include <math.h>

#include "io/table/workbook/sheet_writer.h"
#include "io/table/workbook/xml.h"

typedef enum { CELL_TEXT, CELL_NUMBER, CELL_DATE, CELL_TIME } CellType;

typedef struct {
    StnWorkbook *workbook;
    StnSheetWriter writer;
    char *sheet_name;   /* NULL between sheets */
    size_t row, column; /* of the cell at hand, from 0 */
    size_t row_repeats, cell_repeats;
    CellType type;
    GString *value;
    bool has_formula;      /* whose result is no text */
    int depth_in_cell;     /* 1 in the cell itself, and 0 outside */
    bool in_own_paragraph; /* not in a comment or a drawing that hangs on the cell */
} Reader;

static bool is_cell(const char *name) {
    return g_str_equal(name, "table-cell") || g_str_equal(name, "covered-table-cell");
}

static void append(Reader *self, StnSlice text) {
    g_string_append_len(self->value, text.start, (gssize)stn_slice_size(text));
}

static void start_cell(Reader *self, const StnXmlElement *cell) {
    static const char *const attributes[] = {
        [CELL_NUMBER] = "value", [CELL_DATE] = "date-value", [CELL_TIME] = "time-value"};
    self->depth_in_cell = 1;
    self->cell_repeats = stn_xml_count(stn_xml_attribute(cell, "number-columns-repeated"), 1);
    self->has_formula = false;
    self->type = CELL_TEXT;
    g_string_truncate(self->value, 0);
    if (stn_xml_attribute_is(cell, "value-type", "string")) /* as an error is, whose value may say 0 */
        return;
    self->has_formula = !stn_slice_is_empty(stn_xml_attribute(cell, "formula"));
    for (CellType type = CELL_NUMBER; type <= CELL_TIME && self->value->len == 0; type++) {
        append(self, stn_xml_attribute(cell, attributes[type]));
        self->type = self->value->len > 0 ? type : CELL_TEXT;
    }
}

static void start_in_cell(Reader *self, const char *name) {
    if (++self->depth_in_cell == 2)
        self->in_own_paragraph = self->type == CELL_TEXT && g_str_equal(name, "p");
    const bool parts_words =
        g_str_equal(name, "p") || g_str_equal(name, "s") || g_str_equal(name, "tab") || g_str_equal(name, "line-break");
    if (self->in_own_paragraph && parts_words && self->value->len > 0)
        g_string_append_c(self->value, ' ');
}

static void start_element(void *reader, const char *name, const StnXmlElement *element) {
    Reader *self = reader;
    if (self->depth_in_cell > 0) {
        start_in_cell(self, name);
    } else if (!self->sheet_name && g_str_equal(name, "table")) {
        self->sheet_name = stn_xml_attribute_text(element, "name");
        self->row = 0;
        stn_sheet_writer_init(&self->writer, self->workbook);
    } else if (g_str_equal(name, "table-row")) {
        self->row_repeats = stn_xml_count(stn_xml_attribute(element, "number-rows-repeated"), 1);
        self->column = 0;
    } else if (self->sheet_name && is_cell(name)) {
        start_cell(self, element);
    }
}

static void add_text(void *reader, StnSlice text) {
    Reader *self = reader;
    if (self->in_own_paragraph)
        append(self, text);
}

/* Of a duration such as PT14H00M02.5S. NaN if it is none. */
static double seconds_of(const char *duration) {
    double seconds = 0;
    for (const char *at = duration; *at != '\0'; at++) {
        if (*at == 'P' || *at == 'T')
            continue;
        char *unit = NULL;
        const double number = g_ascii_strtod(at, &unit);
        if (!stn_is_one_of(*unit, "DHMS"))
            return NAN;
        seconds += number * (*unit == 'D' ? 86400 : *unit == 'H' ? 3600 : *unit == 'M' ? 60 : 1);
        at = unit;
    }
    return seconds;
}

static void end_cell(Reader *self) {
    const StnSlice value = stn_slice_of(self->value->str);
    self->writer.lacks_results = self->writer.lacks_results || (self->has_formula && stn_slice_is_empty(value));
    const size_t count = stn_slice_is_empty(value) ? 0 : MIN(self->cell_repeats, STN_MAX_TABLE_COLUMNS + 1);
    for (size_t column = self->column; column < self->column + count && !self->workbook->error; column++) {
        if (self->type == CELL_NUMBER)
            stn_sheet_writer_add_number(&self->writer, self->row, column, value);
        else if (self->type == CELL_TIME)
            stn_sheet_writer_add_time(&self->writer, self->row, column, seconds_of(self->value->str));
        else
            stn_sheet_writer_add_text(&self->writer, self->row, column, value);
        if (column >= STN_MAX_TABLE_COLUMNS)
            break;
    }
    self->column += self->cell_repeats;
}

static void end_sheet(Reader *self) {
    stn_sheet_writer_finish(&self->writer, self->sheet_name);
    g_clear_pointer(&self->sheet_name, g_free);
}

static void end_element(void *reader, const char *name) {
    Reader *self = reader;
    if (self->depth_in_cell > 0) {
        self->in_own_paragraph = self->in_own_paragraph && self->depth_in_cell > 2;
        if (--self->depth_in_cell == 0)
            end_cell(self);
    } else if (self->sheet_name && g_str_equal(name, "table-row")) {
        stn_sheet_writer_repeat_row(&self->writer, self->row, self->row_repeats);
        self->row += self->row_repeats;
    } else if (self->sheet_name && g_str_equal(name, "table")) {
        end_sheet(self);
    }
}

void stn_workbook_read_ods(StnWorkbook *workbook) {
    g_autoptr(GString) value = g_string_new(NULL);
    Reader self = {.workbook = workbook, .value = value};
    stn_xml_read(workbook, "content.xml", &(StnXmlHandlers){start_element, end_element, add_text}, &self);
    if (self.sheet_name) /* after an error */
        end_sheet(&self);
}
