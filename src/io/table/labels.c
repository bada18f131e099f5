#include "io/table/labels.h"

#include "io/table/cell.h"

#define BETWEEN "\t;,|{}"

typedef struct {
    StnValueLabel label;
    StnSlice value;
} Pair;

static const char *skip(const char *at, const char *end, const char *letters) {
    while (at < end && stn_is_one_of(*at, letters))
        at++;
    return at;
}

static const char *skip_to(const char *at, const char *end, const char *letters) {
    while (at < end && !stn_is_one_of(*at, letters))
        at++;
    return at;
}

static bool starts_like_number(StnSlice text) {
    if (!stn_slice_take(&text, "−"))
        text.start = skip(text.start, text.end, "+-.");
    return !stn_slice_is_empty(text) && g_ascii_isdigit(*text.start);
}

/* With its unit, if one follows. One comma between digits is a decimal mark, unless the line has points. */
static StnSlice take_value(StnSlice *rest, bool has_points) {
    StnSlice value = {rest->start, skip_to(rest->start, rest->end, BETWEEN " \"")};
    if (!has_points && rest->end - value.end >= 2 && value.end[0] == ',' && g_ascii_isdigit(value.end[1])) {
        const char *end = skip_to(value.end + 1, rest->end, BETWEEN " \"");
        const bool in_list = (rest->end - end >= 2 && end[0] == ',' && g_ascii_isdigit(end[1])) ||
                             stn_slice_has_any((StnSlice){value.end, end}, "=:");
        value.end = in_list ? value.end : end;
    }
    const char *word = skip(value.end, rest->end, " "), *word_end = skip_to(word, rest->end, BETWEEN " =:");
    const char *next = skip(word_end, rest->end, " ");
    if (word < word_end && !g_ascii_isdigit(*word) && (next == rest->end || !stn_is_one_of(*next, "=:")) &&
        stn_cell_kind((StnSlice){value.start, word_end}) == STN_CELL_NUMBER)
        value.end = word_end;
    rest->start = value.end;
    return value;
}

/* As "May 4 12" does before ":30:00". */
static bool ends_in_hours(StnSlice label) {
    const char *word = label.end;
    while (word > label.start && g_ascii_isdigit(word[-1]))
        word--;
    return word < label.end && word > label.start && word[-1] == ' ' && label.end[0] == ':' &&
           g_ascii_isdigit(label.end[1]);
}

static int find_pairs(StnSlice rest, Pair pairs[STN_MAX_LABELS]) {
    bool has_points = stn_slice_find(rest, '.') != NULL;
    int count = 0;
    while (count < STN_MAX_LABELS && (rest.start = skip(rest.start, rest.end, BETWEEN " \"")) < rest.end) {
        StnSlice label = {rest.start, rest.start};
        if (!starts_like_number(rest)) {
            label.end = rest.start = skip_to(rest.start, rest.end, BETWEEN "=:");
            if (stn_slice_is_empty(rest) || !stn_is_one_of(*rest.start, "=:"))
                continue;
            if (rest.end - rest.start > 1 && ends_in_hours(label)) {
                rest.start = skip_to(rest.start, rest.end, BETWEEN " ");
                continue;
            }
            rest.start = skip(rest.start + 1, rest.end, " \t\"");
            if (stn_slice_has_any((StnSlice){rest.start, skip_to(rest.start, rest.end, BETWEEN " ")}, "=:") &&
                !starts_like_number(rest)) /* as in "Sensor: x=1" */
                continue;
        }
        if (!stn_slice_is_empty(label) && stn_slice_find(label, '"') == label.end - 1) /* as in {"t": 1} */
            label.end--;
        Pair *pair = &pairs[count];
        *pair = (Pair){.label.text = stn_slice_trim(label), .value = take_value(&rest, has_points)};
        has_points = has_points || (rest.end - rest.start >= 2 && rest.start[0] == ',' &&
                                    g_ascii_isdigit(rest.start[1])); /* commas part the values of this line */
        for (int i = 0; i < count; i++)
            pair->label.repeat += stn_slice_equal(pairs[i].label.text, pair->label.text);
        count++;
    }
    return count;
}

/* self->count if it is not there. */
static int find_label(const StnLabels *self, StnValueLabel label) {
    int i = 0;
    while (i < self->count && !(self->at[i].repeat == label.repeat && stn_slice_equal(self->at[i].text, label.text)))
        i++;
    return i;
}

static void keep_common(StnLabels *self, size_t least_lines) {
    int kept = 0;
    for (int i = 0; i < self->count; i++)
        if (self->at[i].lines >= least_lines)
            self->at[kept++] = self->at[i];
    self->count = kept;
}

void stn_labels_gather(StnLabels *self, const StnTextLine *lines, size_t count) {
    self->count = 0;
    size_t most_lines = 0;
    for (size_t i = 0; i < count; i++) {
        Pair pairs[STN_MAX_LABELS];
        const int pair_count = stn_slice_has_any(lines[i].text, "=:") ? find_pairs(lines[i].text, pairs) : 0;
        if (self->count + pair_count > STN_MAX_LABELS) /* a long preamble */
            keep_common(self, 2);
        for (int j = 0; j < pair_count; j++) {
            const int row = find_label(self, pairs[j].label);
            if (row == STN_MAX_LABELS || !stn_cell_is_value(stn_cell_kind(pairs[j].value)))
                continue;
            if (row == self->count)
                self->at[self->count++] = pairs[j].label;
            self->at[row].lines++;
            most_lines = MAX(most_lines, self->at[row].lines);
        }
    }
    keep_common(self, MAX(2, most_lines / 5));
}

void stn_labels_split(const StnLabels *self, StnSlice text, StnCells *cells) {
    Pair pairs[STN_MAX_LABELS];
    const int count = find_pairs(text, pairs);
    cells->count = self->count;
    cells->filled = 0;
    for (int i = 0; i < self->count; i++)
        cells->at[i] = (StnSlice){0};
    for (int i = 0; i < count; i++) {
        const int row = find_label(self, pairs[i].label);
        if (row == self->count) {
            stn_cells_add(cells, pairs[i].value);
        } else {
            cells->at[row] = pairs[i].value;
            cells->filled = MAX(cells->filled, row + 1);
        }
    }
}
