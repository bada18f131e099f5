#include "io/table/lines.h"

#include "io/table/cell.h"

enum { LONGEST_STAMP = 40, LONGEST_BROKEN_CELL = 200 }; /* bytes */

static const char *line_end(const char *at, const char *end) {
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    return at;
}

/* A program that writes CR LF in Windows' text mode gives CR CR LF. */
static const char *after_line_end(const char *at, const char *end) {
    StnSlice rest = {at, end};
    if (at < end && (*at == '\n' || !(stn_slice_take(&rest, "\r\n") || stn_slice_take(&rest, "\r\r\n"))))
        rest.start++;
    return rest.start;
}

/* `inside` starts after an opening quote. NULL if there is no closing one. */
static const char *closing_quote(StnSlice inside) {
    for (const char *quote = NULL; (quote = stn_slice_find(inside, '"')) != NULL; inside.start = quote + 2)
        if (quote + 1 == inside.end || quote[1] != '"')
            return quote;
    return NULL;
}

/* Spreadsheets quote a cell that has a line break. A quote that is not soon closed at a cell's end is a stray one. */
static const char *end_with_broken_cells(StnLineReader *self, const char *end) {
    const StnSlice all = self->rest;
    for (const char *at = all.start, *open = NULL; (open = stn_slice_find((StnSlice){at, end}, '"')) != NULL;) {
        const char *reach = end + MIN(LONGEST_BROKEN_CELL, all.end - end);
        const char *close = closing_quote((StnSlice){open + 1, reach});
        if (!close || (open > all.start && !stn_is_one_of(open[-1], STN_TABLE_SEPARATORS)) ||
            (close + 1 < all.end && !stn_is_one_of(close[1], "\t;,\r\n")))
            break;
        for (; end < close; self->passed++)
            end = line_end(after_line_end(end, all.end), all.end);
        at = close + 1;
    }
    return end;
}

static StnSlice take_stamp(StnSlice *text) {
    const StnSlice head = {text->start, text->start + MIN(stn_slice_size(*text), LONGEST_STAMP)};
    const bool bracketed = !stn_slice_is_empty(head) && *head.start == '[';
    const char *close = stn_slice_find(head, bracketed ? ']' : '>');
    if (!close || close == head.start)
        return (StnSlice){0};
    const StnSlice stamp = stn_slice_trim((StnSlice){head.start + bracketed, close - (close[-1] == '-')});
    if (stn_cell_kind(stamp) != STN_CELL_CLOCK)
        return (StnSlice){0};
    text->start = close + 1;
    stn_slice_take(text, " ");
    return stamp;
}

/* A spreadsheet that did not split a line saves it in quotes, and Python prints tuples and lists. */
static StnSlice unwrap(StnSlice text) {
    if (stn_slice_is_empty(text) || g_ascii_isdigit(*text.start))
        return text;
    StnSlice inside = text;
    while (stn_slice_take(&inside, " "))
        continue;
    const char *const open = inside.start, *close = NULL;
    if (stn_slice_take(&inside, "\""))
        close = closing_quote(inside);
    else if (stn_slice_take(&inside, "("))
        close = stn_slice_find(inside, ')');
    else if (stn_slice_take(&inside, "["))
        close = stn_slice_find(inside, ']');
    if (!close || !stn_line_is_blank((StnSlice){close + 1, text.end}))
        return text;
    inside.end = close;
    return *open == '"' && stn_cell_kind(stn_slice_trim(inside)) != STN_CELL_TEXT ? text : inside;
}

bool stn_line_reader_next(StnLineReader *self, StnTextLine *line) {
    if (stn_slice_is_empty(self->rest))
        return false;
    line->number = ++self->passed;
    StnSlice text = {self->rest.start, end_with_broken_cells(self, line_end(self->rest.start, self->rest.end))};
    self->rest.start = after_line_end(text.end, self->rest.end);
    line->stamp = take_stamp(&text);
    line->text = unwrap(text);
    return true;
}

bool stn_line_is_blank(StnSlice text) {
    return stn_slice_has_only(stn_slice_trim(text), STN_TABLE_SEPARATORS "\"");
}

bool stn_line_is_rule(StnSlice text) {
    return stn_slice_has_only(text, STN_TABLE_SEPARATORS "-=_*+~:#`[]");
}

bool stn_line_take_comment_sign(StnSlice *text) {
    StnSlice rest = stn_slice_trim(*text);
    if (stn_slice_is_empty(rest) || !stn_is_one_of(*rest.start, "#%/"))
        return false;
    static const char *const spreadsheet_errors[] = {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"};
    for (size_t i = 0; i < G_N_ELEMENTS(spreadsheet_errors); i++)
        if (stn_slice_take(&rest, spreadsheet_errors[i]))
            return false;
    if (!stn_slice_take(&rest, "#") && !stn_slice_take(&rest, "%") && !stn_slice_take(&rest, "//"))
        return false;
    text->start = rest.start;
    return true;
}

void stn_cells_add(StnCells *self, StnSlice cell) {
    if (self->count > STN_MAX_TABLE_COLUMNS)
        return;
    self->at[self->count++] = cell;
    if (!stn_slice_is_empty(cell))
        self->filled = self->count;
}

static const char *next_separator(const char *at, const char *end, char separator) {
    while (at < end && *at != separator && !(separator == ' ' && *at == '\t'))
        at++;
    return at;
}

/* Leaves the start of `rest` at the separator after the cell, or at the end. */
static StnSlice take_cell(StnSlice *rest, char separator) {
    while (rest->start < rest->end && (*rest->start == ' ' || (*rest->start == '\t' && separator != '\t')))
        rest->start++;
    StnSlice cell = *rest;
    const char *close = stn_slice_take(&cell, "\"") ? closing_quote(cell) : NULL;
    if (close) {
        const char *end = next_separator(close, rest->end, separator);
        if (stn_slice_has_only((StnSlice){close + 1, end}, " \t")) {
            rest->start = end;
            return stn_slice_trim((StnSlice){cell.start, close});
        }
    }
    cell = (StnSlice){rest->start, next_separator(rest->start, rest->end, separator)};
    rest->start = cell.end;
    if (stn_slice_size(cell) > 4 && memcmp(cell.start, "\"\"", 2) == 0 && memcmp(cell.end - 2, "\"\"", 2) == 0)
        return stn_slice_trim((StnSlice){cell.start + 2, cell.end - 2}); /* a quoted cell within a quoted line */
    if (stn_slice_size(cell) > 1 &&
        (cell.end[-1] == ';' || (separator == ' ' && cell.end[-1] == ','))) /* "0,5, 1,5;" */
        cell.end--;
    return stn_slice_trim(cell);
}

void stn_cells_split(StnCells *self, StnSlice text, char separator) {
    self->count = self->filled = 0;
    if (separator == ' ')
        text = stn_slice_trim(text);
    for (; self->count <= STN_MAX_TABLE_COLUMNS; text.start++) {
        stn_cells_add(self, take_cell(&text, separator));
        if (stn_slice_is_empty(text))
            break;
    }
}
