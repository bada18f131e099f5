/* Excel's .xlsx, which is SpreadsheetML in ECMA-376. */
#include <math.h>

#include "io/table/workbook/sheet_writer.h"
#include "io/table/workbook/xml.h"

/* A date or a time is a number of days, and only the cell's style says so. */
typedef enum { SHOWN_AS_NUMBER, SHOWN_AS_DATE, SHOWN_AS_TIME } ShownAs;

typedef enum { CELL_NUMBER, CELL_SHARED_TEXT, CELL_TRUTH, CELL_TEXT } CellType;

typedef struct {
    StnWorkbook *workbook;
    GHashTable *paths;                /* of the workbook's parts, by their identifiers */
    char *strings_path, *styles_path; /* each may be NULL */
    GPtrArray *sheets;                /* the name and the identifier of each in turn */

    GString *strings;      /* the texts that cells share, one after the other */
    GArray *string_starts; /* of guint: the place of each, and then that of the end */
    GHashTable *formats;   /* the ShownAs of the workbook's own number formats */
    GByteArray *styles;    /* the ShownAs of each cell style */
    bool in_cell_styles;

    StnSheetWriter writer;
    size_t row, column; /* of the cell at hand, from 1 */
    CellType type;
    ShownAs shown_as;
    GString *value;
    bool has_formula, in_text, in_phonetics;
} Reader;

/* The parts of the workbook. */

static void add_relationship(void *reader, const char *name, const StnXmlElement *element) {
    Reader *self = reader;
    if (!g_str_equal(name, "Relationship"))
        return;
    g_autofree char *target = stn_xml_attribute_text(element, "Target"),
                    *type = stn_xml_attribute_text(element, "Type");
    g_autofree char *absolute = g_canonicalize_filename(target, "/xl");
    const char *path = absolute + 1;
    if (!self->strings_path && g_str_has_suffix(type, "/sharedStrings"))
        self->strings_path = g_strdup(path);
    else if (!self->styles_path && g_str_has_suffix(type, "/styles"))
        self->styles_path = g_strdup(path);
    else if (g_str_has_suffix(type, "/worksheet"))
        g_hash_table_insert(self->paths, stn_xml_attribute_text(element, "Id"), g_strdup(path));
}

static void list_sheet(void *reader, const char *name, const StnXmlElement *element) {
    Reader *self = reader;
    if (g_str_equal(name, "sheet") && self->sheets->len / 2 < self->workbook->paths->len) {
        g_ptr_array_add(self->sheets, stn_xml_attribute_text(element, "name"));
        g_ptr_array_add(self->sheets, stn_xml_attribute_text(element, "id"));
    }
}

/* Styles. */

/* Of a format such as yyyy-mm-dd or [h]:mm. What is quoted, escaped or in brackets is no code, as in 0.0" s". */
static ShownAs read_format(StnSlice format) {
    ShownAs shown_as = SHOWN_AS_NUMBER;
    char closing = '\0';
    for (const char *at = format.start; at < format.end; at++) {
        if (closing)
            closing = (char)(*at == closing ? '\0' : closing);
        else if (*at == '"' || (*at == '[' && !(at + 1 < format.end && stn_is_one_of(at[1], "hs"))))
            closing = *at == '"' ? '"' : ']';
        else if (stn_is_one_of(*at, "\\_*") && at + 1 < format.end)
            at++;
        else if (stn_is_one_of(*at, "dyDY"))
            return SHOWN_AS_DATE;
        else if (stn_is_one_of(*at, "hsHS"))
            shown_as = SHOWN_AS_TIME;
    }
    return shown_as;
}

/* The standard numbers its built-in formats. Those from 27 to 36 and from 50 to 58 are East Asian. */
static ShownAs built_in_format(size_t number) {
    if ((number >= 18 && number <= 21) || number == 32 || number == 33 || (number >= 45 && number <= 47))
        return SHOWN_AS_TIME;
    if ((number >= 14 && number <= 22) || (number >= 27 && number <= 36) || (number >= 50 && number <= 58))
        return SHOWN_AS_DATE;
    return SHOWN_AS_NUMBER;
}

static void start_style(void *reader, const char *name, const StnXmlElement *element) {
    Reader *self = reader;
    const size_t number = stn_xml_count(stn_xml_attribute(element, "numFmtId"), 0);
    if (g_str_equal(name, "numFmt")) {
        g_hash_table_insert(self->formats, GSIZE_TO_POINTER(number),
                            GINT_TO_POINTER(read_format(stn_xml_attribute(element, "formatCode"))));
    } else if (g_str_equal(name, "cellXfs")) {
        self->in_cell_styles = true;
    } else if (g_str_equal(name, "xf") && self->in_cell_styles) {
        void *own = NULL;
        const bool is_own = g_hash_table_lookup_extended(self->formats, GSIZE_TO_POINTER(number), NULL, &own);
        const guint8 shown_as = is_own ? (guint8)GPOINTER_TO_INT(own) : (guint8)built_in_format(number);
        g_byte_array_append(self->styles, &shown_as, 1);
    }
}

static void end_style(void *reader, const char *name) {
    Reader *self = reader;
    self->in_cell_styles = self->in_cell_styles && !g_str_equal(name, "cellXfs");
}

/* Texts, whether shared or in a cell. Japanese ones also have their pronunciation, which is left out. */

static void start_text(void *reader, const char *name, const StnXmlElement *element) {
    Reader *self = reader;
    self->in_phonetics = self->in_phonetics || g_str_equal(name, "rPh");
    self->in_text = !self->in_phonetics && (g_str_equal(name, "t") || g_str_equal(name, "v"));
}

static void add_text(void *reader, StnSlice text) {
    Reader *self = reader;
    if (self->in_text)
        g_string_append_len(self->value, text.start, (gssize)stn_slice_size(text));
}

static void end_text(Reader *self, const char *name) {
    self->in_text = false;
    self->in_phonetics = self->in_phonetics && !g_str_equal(name, "rPh");
}

static void end_shared_text(void *reader, const char *name) {
    Reader *self = reader;
    end_text(self, name);
    if (!g_str_equal(name, "si"))
        return;
    g_string_replace(self->value, "_x000D_", "", 0); /* Excel's escape for a carriage return */
    const guint end = (guint)g_string_append(self->strings, self->value->str)->len;
    g_array_append_val(self->string_starts, end);
    g_string_truncate(self->value, 0);
}

/* Cells. */

/* 28 for "AB12". */
static size_t column_number(StnSlice address, size_t otherwise) {
    size_t number = 0;
    for (int i = 0; i < 4 && address.start < address.end && g_ascii_isupper(*address.start); i++)
        number = 26 * number + (size_t)(*address.start++ - 'A' + 1);
    return number > 0 ? number : otherwise;
}

static CellType type_of(const StnXmlElement *cell) {
    const StnSlice type = stn_xml_attribute(cell, "t");
    if (stn_slice_is_empty(type) || stn_slice_equal(type, stn_slice_of("n")))
        return CELL_NUMBER;
    if (stn_slice_equal(type, stn_slice_of("s")))
        return CELL_SHARED_TEXT;
    return stn_slice_equal(type, stn_slice_of("b")) ? CELL_TRUTH : CELL_TEXT;
}

static void start_in_sheet(void *reader, const char *name, const StnXmlElement *element) {
    Reader *self = reader;
    if (g_str_equal(name, "c")) {
        const size_t style = stn_xml_count(stn_xml_attribute(element, "s"), 0);
        self->column = column_number(stn_xml_attribute(element, "r"), self->column + 1);
        self->type = type_of(element);
        self->shown_as = style < self->styles->len ? self->styles->data[style] : SHOWN_AS_NUMBER;
        self->has_formula = false;
        g_string_truncate(self->value, 0);
    } else if (g_str_equal(name, "row")) {
        self->row = stn_xml_count(stn_xml_attribute(element, "r"), self->row + 1);
        self->column = 0;
    } else if (g_str_equal(name, "f")) {
        self->has_formula = true;
    } else {
        start_text(self, name, element);
    }
}

/* Days count from the end of 1899, or on old Macs from 1904, which makes no difference to the time between rows.
 * Spreadsheets keep a date to the millisecond. */
static void write_date(Reader *self, double days) {
    const gint64 milliseconds = llround((days - 25569) * 86400e3); /* since 1970 */
    g_autoptr(GDateTime) epoch = g_date_time_new_from_unix_utc(0), date = g_date_time_add(epoch, 1000 * milliseconds);
    char text[32];
    g_snprintf(text, sizeof text, "%d-%02d-%02d %02d:%02d:%02d.%03d", g_date_time_get_year(date),
               g_date_time_get_month(date), g_date_time_get_day_of_month(date), g_date_time_get_hour(date),
               g_date_time_get_minute(date), g_date_time_get_second(date), g_date_time_get_microsecond(date) / 1000);
    if (milliseconds % 86400000 == 0) /* the time may be in the next column */
        text[strlen("2000-01-01")] = '\0';
    stn_sheet_writer_add_text(&self->writer, self->row - 1, self->column - 1, stn_slice_of(text));
}

static void write_number(Reader *self) {
    enum { FIRST_DATE = 20000, LAST_DATE = 2958465 }; /* in 1954 and 9999; a time before the first is a duration */
    const double days = self->shown_as == SHOWN_AS_NUMBER ? (double)NAN : g_ascii_strtod(self->value->str, NULL);
    if (days >= (self->shown_as == SHOWN_AS_DATE ? 0 : FIRST_DATE) && days < LAST_DATE)
        write_date(self, days);
    else if (!isnan(days))
        stn_sheet_writer_add_time(&self->writer, self->row - 1, self->column - 1, days * 86400);
    else
        stn_sheet_writer_add_number(&self->writer, self->row - 1, self->column - 1, stn_slice_of(self->value->str));
}

static StnSlice shared_text(Reader *self, StnSlice number) {
    const guint *starts = (const guint *)self->string_starts->data;
    const size_t index = stn_xml_count(number, self->string_starts->len);
    if (index + 1 < self->string_starts->len)
        return (StnSlice){self->strings->str + starts[index], self->strings->str + starts[index + 1]};
    stn_workbook_refuse_damage(self->workbook);
    return stn_slice_of("");
}

static void end_in_sheet(void *reader, const char *name) {
    Reader *self = reader;
    end_text(self, name);
    if (!g_str_equal(name, "c"))
        return;
    StnSlice text = stn_slice_of(self->value->str);
    if (self->row == 0 || self->column == 0) {
        stn_workbook_refuse_damage(self->workbook);
    } else if (stn_slice_is_empty(text)) {
        self->writer.lacks_results = self->writer.lacks_results || (self->has_formula && self->type == CELL_NUMBER);
    } else if (self->type == CELL_NUMBER) {
        write_number(self);
    } else {
        if (self->type == CELL_SHARED_TEXT)
            text = shared_text(self, text);
        else if (self->type == CELL_TRUTH)
            text = stn_slice_of(*text.start == '0' ? "FALSE" : "TRUE");
        stn_sheet_writer_add_text(&self->writer, self->row - 1, self->column - 1, text);
    }
}

static void read_sheets(Reader *self) {
    StnWorkbook *workbook = self->workbook;
    for (guint i = 0; i < self->sheets->len && !workbook->error; i += 2) {
        const char *path = g_hash_table_lookup(self->paths, self->sheets->pdata[i + 1]);
        if (!path) /* a chart */
            continue;
        stn_sheet_writer_init(&self->writer, workbook);
        self->row = self->column = 0;
        stn_xml_read(workbook, path, &(StnXmlHandlers){start_in_sheet, end_in_sheet, add_text}, self);
        stn_sheet_writer_finish(&self->writer, self->sheets->pdata[i]);
    }
}

void stn_workbook_read_xlsx(StnWorkbook *workbook) {
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) formats = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) strings = g_string_new(NULL), value = g_string_new(NULL);
    g_autoptr(GArray) string_starts = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), 1);
    g_autoptr(GByteArray) styles = g_byte_array_new();
    Reader self = {.workbook = workbook,
                   .paths = paths,
                   .sheets = sheets,
                   .strings = strings,
                   .string_starts = string_starts,
                   .formats = formats,
                   .styles = styles,
                   .value = value};
    stn_xml_read(workbook, "xl/_rels/workbook.xml.rels", &(StnXmlHandlers){.start = add_relationship}, &self);
    stn_xml_read(workbook, "xl/workbook.xml", &(StnXmlHandlers){.start = list_sheet}, &self);
    if (self.styles_path && g_hash_table_contains(workbook->files, self.styles_path))
        stn_xml_read(workbook, self.styles_path, &(StnXmlHandlers){.start = start_style, .end = end_style}, &self);
    if (self.strings_path && g_hash_table_contains(workbook->files, self.strings_path))
        stn_xml_read(workbook, self.strings_path, &(StnXmlHandlers){start_text, end_shared_text, add_text}, &self);
    read_sheets(&self);
    g_free(self.strings_path);
    g_free(self.styles_path);
}
