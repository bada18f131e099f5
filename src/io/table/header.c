#include "io/table/header.h"

#include "io/table/cell.h"
#include "io/table/heading.h"
#include "io/table/units.h"
#include "io/table/words.h"

/* How good a header a line is. */
typedef struct {
    int named;       /* the number of the row's cells that it names; 0 if it is no header */
    bool convincing; /* it names a time or a known unit */
} Rating;

typedef struct {
    const StnCells *row;
    char separator;
    StnCells cells; /* of the line at hand */
} Search;

/* Between blanks, the words of one heading are cells of their own. These two put them together again. */

static bool joins_by_gap(StnSlice before, StnSlice word) {
    return word.start == before.end + 1 && *before.end == ' ';
}

static bool joins_as_unit(StnSlice before, StnSlice word) {
    const bool open = stn_slice_has_any(before, "([") && !stn_slice_has_any(before, ")]");
    return open || (!stn_slice_is_empty(word) && stn_is_one_of(*word.start, "([/")) ||
           (!stn_slice_is_empty(before) && before.end[-1] == '/');
}

static void join_cells(StnCells *cells, bool (*joins)(StnSlice before, StnSlice word)) {
    const int count = cells->count;
    cells->count = cells->filled = 0;
    for (int i = 0; i < count; i++) {
        if (i > 0 && joins(cells->at[cells->count - 1], cells->at[i]))
            cells->at[cells->count - 1].end = cells->at[i].end;
        else
            stn_cells_add(cells, cells->at[i]);
    }
}

static bool split_to_width(Search *self, StnSlice text, char separator) {
    bool (*const ways[])(StnSlice, StnSlice) = {joins_by_gap, joins_as_unit};
    for (size_t i = 0; separator == ' ' && i < G_N_ELEMENTS(ways); i++) {
        stn_cells_split(&self->cells, text, ' ');
        join_cells(&self->cells, ways[i]);
        if (self->cells.filled == self->row->filled)
            return true;
    }
    stn_cells_split(&self->cells, text, separator);
    return self->cells.filled == self->row->filled;
}

/* A header that was typed by hand may have another separator than the rows. False if only that made it fit. */
static bool split(Search *self, StnSlice text) {
    StnSlice uncommented = text;
    if (stn_line_take_comment_sign(&uncommented)) {
        uncommented = stn_slice_trim(uncommented);
        if (!stn_slice_is_empty(uncommented) && !stn_is_one_of(*uncommented.start, ";,|")) /* else "#" is a name */
            text = uncommented;
    }
    if (split_to_width(self, text, self->separator) || (self->separator != ' ' && self->cells.count > 1))
        return true;
    for (const char *other = STN_TABLE_SEPARATORS; *other != '\0'; other++)
        if (split_to_width(self, text, *other))
            return false;
    stn_cells_split(&self->cells, text, self->separator);
    if (self->separator == ' ') { /* its words cannot be given to columns, unless wide gaps part them */
        join_cells(&self->cells, joins_by_gap);
        if (self->cells.filled < self->row->filled)
            self->cells.count = self->cells.filled = 0;
    }
    return true;
}

static bool is_convincing(const StnCells *cells) {
    bool convincing = false;
    for (int i = 0; i < cells->filled && !convincing; i++) {
        StnColumn column = {0};
        stn_heading_read(cells->at[i], &column);
        convincing = stn_unit_find(column.unit) || (stn_name_means(column.name, STN_MEANS_TIME) &&
                                                    !strpbrk(column.heading, " :'")); /* not "Start time:" */
        stn_column_clear(&column);
    }
    return convincing;
}

static Rating rate(Search *self, StnSlice text) {
    const bool as_the_rows = split(self, text);
    const StnCells *cells = &self->cells;
    int named = 0, present = 0;
    bool has_digits = false;
    for (int i = 0; i < MIN(cells->filled, MAX(self->row->filled, 2)); i++) {
        present += !stn_slice_is_empty(cells->at[i]);
        const StnCellKind kind = stn_cell_kind(cells->at[i]);
        if ((kind != STN_CELL_TEXT && kind != STN_CELL_DATE) ||
            (i < self->row->count && stn_slice_equal(cells->at[i], self->row->at[i])))
            continue;
        named++;
        has_digits = has_digits || stn_slice_has_any(cells->at[i], "0123456789");
    }
    const bool title = present == 1 && cells->filled < self->row->filled;
    if (named == 0 || (named == 1 && (title || has_digits)))
        return (Rating){0};
    const bool convincing = is_convincing(cells), damaged_row = named == 1 && present > 1;
    return convincing || (as_the_rows && !damaged_row) ? (Rating){named, convincing} : (Rating){0};
}

static bool is_row_of_units(Search *self, StnSlice text) {
    split(self, text);
    int present = 0, units = 0;
    for (int i = 0; i < self->cells.filled; i++) {
        bool sure = false;
        g_autofree char *unit = stn_heading_bare_unit(self->cells.at[i], &sure);
        if (!sure && stn_name_means(unit, STN_MEANS_TIME)) /* "t, h" are names, although h is a unit too */
            return false;
        present += unit[0] != '\0' && !g_str_equal(unit, "-");
        units += sure && !g_str_equal(unit, "d"); /* more often a depth than days */
    }
    return units > 0 && (2 * units >= present || (units > 1 && !is_convincing(&self->cells)));
}

static bool is_comment(StnSlice text) {
    return stn_line_take_comment_sign(&text);
}

/* The nearest of the best. But Logger Pro has long names, then short ones, then units. -1 if there is none. */
static int find_names(Search *self, const StnTextLine *above, int count, bool has_units) {
    int best = -1;
    Rating best_rating = {0};
    for (int i = count - 1; i >= 0; i--) {
        const Rating rating = rate(self, above[i].text);
        const bool remark = best >= 0 && is_comment(above[i].text) && !is_comment(above[best].text);
        if (best_rating.named >= 2 && best_rating.convincing && (!rating.convincing || remark))
            continue; /* prose above a header, however many commas it has */
        const bool long_names = has_units && i == best - 1;
        const bool wins_tie = rating.convincing && (!best_rating.convincing || long_names);
        if (rating.named > best_rating.named || (rating.named == best_rating.named && wins_tie)) {
            best = i;
            best_rating = rating;
        }
    }
    return best;
}

static StnColumn *column_at(const StnHeader *header, int index) {
    return &g_array_index(header->columns, StnColumn, index);
}

static void read_names(Search *self, StnHeader *header) {
    split(self, header->names.text);
    g_array_set_size(header->columns, (guint)self->cells.count);
    for (int i = 0; i < self->cells.count; i++)
        stn_heading_read(self->cells.at[i], column_at(header, i));
    header->filled = self->cells.filled;
    header->convincing = is_convincing(&self->cells);
}

static void read_units(Search *self, StnHeader *header, const StnTextLine *line) {
    split(self, line->text);
    for (int i = 0; i < MIN(self->cells.filled, (int)header->columns->len); i++) {
        bool sure = false;
        g_autofree char *unit = stn_heading_bare_unit(self->cells.at[i], &sure);
        if (unit[0] != '\0' && !g_str_equal(unit, "-"))
            stn_column_set_unit(column_at(header, i), unit);
    }
    header->units_line = line->number;
    header->convincing = true;
}

static bool repeats_a_heading(const StnHeader *header) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < header->filled; i++)
        if (column_at(header, i)->heading[0] != '\0' && !g_hash_table_add(seen, column_at(header, i)->heading))
            return true;
    return false;
}

/* A run's name stands above its first column, or above each. */
static void read_runs(Search *self, StnHeader *header, const StnTextLine *line) {
    stn_cells_split(&self->cells, line->text, self->separator);
    if (self->separator == ' ' || self->cells.filled < 2 || !repeats_a_heading(header))
        return;
    StnSlice run = {0};
    for (int i = 0; i < header->filled; i++) {
        run = stn_slice_is_empty(stn_cells_get(&self->cells, i)) ? run : self->cells.at[i];
        g_free(column_at(header, i)->run);
        column_at(header, i)->run = stn_slice_text(run);
    }
    header->runs_line = line->number;
}

StnHeader stn_header_find(const StnTextLine *above, int count, const StnCells *row, char separator) {
    StnHeader header = {.columns = g_array_new(FALSE, TRUE, sizeof(StnColumn))};
    g_array_set_clear_func(header.columns, (GDestroyNotify)stn_column_clear);
    g_autofree Search *search = g_new(Search, 1);
    search->row = row;
    search->separator = separator;
    bool has_units = count > 1 && is_row_of_units(search, above[count - 1].text);
    int names = has_units ? find_names(search, above, count - 1, true) : -1;
    if (names < 0) {
        has_units = false;
        names = find_names(search, above, count, false);
    }
    if (names < 0)
        return header;
    header.names = above[names];
    read_names(search, &header);
    if (has_units)
        read_units(search, &header, &above[count - 1]);
    if (names > 0)
        read_runs(search, &header, &above[names - 1]);
    return header;
}

void stn_header_clear(StnHeader *self) {
    g_clear_pointer(&self->columns, g_array_unref);
}
