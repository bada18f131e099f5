#include "io/table/dialect.h"

#include <glib/gi18n-lib.h>

#include "io/table/cell.h"
#include "io/table/report.h"

enum { FIRST_LINES = 300, LATER_LINES = 700, MOST_CELLS = STN_MAX_TABLE_COLUMNS + 1 };

/* How a column goes on if its numbers are read with one decimal mark. */
typedef struct {
    double last;
    size_t rises, falls;
} Trend;

/* What the sample says about one cell of the rows. */
typedef struct {
    size_t values, clocks;
    size_t points, commas;           /* numbers that can be read with only that decimal mark */
    StnSlice open_point, open_comma; /* a number that can be read with either, as 1.234 and 1,234 can */
    StnSlice padded;                 /* a whole number with a zero in front */
    bool plain;                      /* there is a number with no mark */
    Trend with_point, with_comma;
} Evidence;

typedef struct {
    StnDialect *dialect;
    GArray *lines; /* of StnTextLine */
    StnCells cells;
    Evidence evidence[MOST_CELLS];
    size_t counts[MOST_CELLS + 1], fills[MOST_CELLS + 1]; /* how many rows have so many cells */
    const char **error_place;
} Survey;

/* How well a separator does. */
typedef struct {
    char separator;
    size_t rows;   /* lines with two values */
    size_t clean;  /* those of them with no cell that looks like several numbers */
    size_t values; /* in the rows */
    size_t first;  /* row of the sample */
} Trial;

static const StnTextLine *line_at(const Survey *self, size_t index) {
    return &g_array_index(self->lines, StnTextLine, index);
}

static void take_sample(Survey *self, StnSlice text) {
    StnLineReader lines = {.rest = text};
    size_t stamped = 0, stride = 0;
    StnTextLine line;
    for (size_t taken = 0; stn_line_reader_next(&lines, &line); taken++) {
        StnSlice comment = line.text;
        if (!stn_line_is_blank(line.text) && !stn_line_take_comment_sign(&comment)) {
            g_array_append_val(self->lines, line);
            stamped += !stn_slice_is_empty(line.stamp);
        }
        if (taken == FIRST_LINES)
            stride = stn_slice_size(lines.rest) / LATER_LINES;
        if (stride > 0) {
            lines.rest.start += MIN(stride, stn_slice_size(lines.rest));
            while (!stn_slice_is_empty(lines.rest) && !stn_is_one_of(*lines.rest.start++, "\r\n"))
                continue;
            stn_slice_take(&lines.rest, "\n");
        }
    }
    self->dialect->stamped = 2 * stamped > self->lines->len;
}

static int count_values(const StnCells *cells, bool *clean) {
    int values = 0;
    *clean = true;
    for (int i = 0; i < cells->filled; i++) {
        const StnSlice cell = cells->at[i];
        const StnCellKind kind = stn_cell_kind(cell);
        values += stn_cell_is_value(kind) || kind == STN_CELL_DATE;
        if (kind == STN_CELL_TEXT && stn_slice_has_any(cell, STN_TABLE_SEPARATORS) &&
            stn_slice_has_only(cell, STN_TABLE_SEPARATORS "0123456789+-.:eE−"))
            *clean = false;
    }
    return values;
}

static Trial try_separator(Survey *self, char separator) {
    Trial trial = {.separator = separator};
    for (size_t i = 0; i < self->lines->len; i++) {
        const StnSlice text = line_at(self, i)->text;
        stn_cells_split(&self->cells, text, separator);
        bool clean = false;
        const int values = count_values(&self->cells, &clean);
        const bool lone = self->dialect->stamped && separator == ' ' && !stn_slice_find(text, ',');
        if (values < (lone ? 1 : 2))
            continue;
        trial.first = trial.rows++ == 0 ? i : trial.first;
        trial.clean += clean;
        trial.values += (size_t)values;
    }
    return trial;
}

/* Whether the line above the first row has as many cells as that row. */
static bool suits_header(Survey *self, Trial trial) {
    if (trial.first == 0)
        return false;
    stn_cells_split(&self->cells, line_at(self, trial.first)->text, trial.separator);
    const int filled = self->cells.filled;
    stn_cells_split(&self->cells, line_at(self, trial.first - 1)->text, trial.separator);
    return self->cells.filled == filled;
}

static bool refuse(Survey *self, StnTableErrorCode code, const char *sentence, StnSlice example, GError **error) {
    g_autofree char *message = stn_report_sentence(sentence, example);
    g_set_error_literal(error, STN_TABLE_ERROR, (int)code, message);
    *self->error_place = example.start;
    return false;
}

static bool refuse_commas(Survey *self, StnSlice line, GError **error) {
    return refuse(self, STN_TABLE_ERROR_SEPARATOR,
                  _("The commas in “%s” may part columns or mark decimals, so choose the separator."), line, error);
}

/* Of equally good ones the earlier is taken, but for "0,5, 1,5", which commas and blanks part differently. */
static bool choose_separator(Survey *self, Trial *best, GError **error) {
    for (const char *separator = "\t;|, "; *separator != '\0'; separator++) {
        const Trial trial = try_separator(self, *separator);
        const size_t score = trial.rows + trial.clean, best_score = best->rows + best->clean;
        if (score > best_score) {
            *best = trial;
        } else if (score == best_score && best->separator == ',' && 4 * trial.values < 3 * best->values) {
            if (suits_header(self, *best))
                continue;
            if (!suits_header(self, trial))
                return refuse_commas(self, line_at(self, trial.first)->text, error);
            *best = trial;
        }
    }
    return true;
}

/* Excel's first line "sep=;". */
static char declared_separator(const Survey *self) {
    StnSlice text = self->lines->len > 0 ? line_at(self, 0)->text : stn_slice_of("");
    const bool declared =
        stn_slice_take(&text, "sep=") && !stn_slice_is_empty(text) && stn_is_one_of(*text.start, STN_TABLE_SEPARATORS);
    return (char)(declared ? *text.start : '\0');
}

/* Labels count if they are on nearly as many lines as have plain numbers: a preamble may have a few of those. */
static void find_labels(Survey *self, size_t plain_rows) {
    StnLabels *labels = &self->dialect->labels;
    stn_labels_gather(labels, (const StnTextLine *)self->lines->data, self->lines->len);
    for (int i = 0; i < labels->count; i++) {
        const StnValueLabel *label = &labels->at[i];
        if (stn_slice_is_empty(label->text) || label->lines < (i == 0 ? plain_rows - plain_rows / 5 : 2 * plain_rows))
            continue;
        StnSlice rest = {label->text.end, line_at(self, self->lines->len - 1)->text.end};
        while (rest.start < rest.end && !stn_is_one_of(*rest.start, "\t;,|\r\n"))
            rest.start++;
        self->dialect->separator =
            (char)(stn_slice_is_empty(rest) || stn_is_one_of(*rest.start, "\r\n") ? ' ' : *rest.start);
        return;
    }
    labels->count = 0;
}

static void follow_trend(Trend *trend, double number, bool first) {
    trend->rises += !first && number > trend->last;
    trend->falls += !first && number < trend->last;
    trend->last = number;
}

static void weigh_cell(Evidence *evidence, StnSlice text) {
    const StnCell point = stn_cell_read(text, '.'), comma = stn_cell_read(text, ',');
    const bool by_point = point.kind == STN_CELL_NUMBER, by_comma = comma.kind == STN_CELL_NUMBER;
    const bool clock = !by_comma && (point.kind == STN_CELL_CLOCK || point.kind == STN_CELL_DATE);
    evidence->values += by_point || by_comma || clock;
    evidence->clocks += clock;
    evidence->points += by_point && !by_comma;
    evidence->commas += by_comma && !by_point;
    if (!by_point || !by_comma)
        return;
    follow_trend(&evidence->with_point, point.number, evidence->values == 1);
    follow_trend(&evidence->with_comma, comma.number, evidence->values == 1);
    StnSlice *example = stn_slice_find(text, '.') ? &evidence->open_point : &evidence->open_comma;
    if (point.number == comma.number) {
        evidence->plain = true;
        example = stn_slice_size(text) > 1 && *text.start == '0' ? &evidence->padded : NULL;
    }
    if (example && stn_slice_is_empty(*example))
        *example = text;
}

static int commonest(const size_t *tally) {
    int best = 0;
    for (int i = 1; i <= MOST_CELLS; i++)
        best = tally[i] >= tally[best] && tally[i] > 0 ? i : best;
    return best;
}

static void weigh_rows(Survey *self) {
    StnDialect *dialect = self->dialect;
    size_t rows = 0;
    for (size_t i = 0; i < self->lines->len; i++) {
        stn_dialect_split(dialect, line_at(self, i)->text, &self->cells);
        bool clean = false;
        if (count_values(&self->cells, &clean) < (dialect->stamped || dialect->labels.count > 0 ? 1 : 2))
            continue;
        rows++;
        self->counts[self->cells.count]++;
        self->fills[self->cells.filled]++;
        for (int j = 0; j < self->cells.filled; j++)
            weigh_cell(&self->evidence[j], self->cells.at[j]);
    }
    dialect->usual_count = dialect->widest = commonest(self->counts);
    dialect->usual_filled = commonest(self->fills);
    for (int i = dialect->widest; i <= MOST_CELLS; i++)
        if (self->counts[i] >= MAX(2, rows / 20))
            dialect->widest = i;
    while (dialect->first_value_cell + 1 < dialect->usual_filled &&
           2 * self->evidence[dialect->first_value_cell].values < rows)
        dialect->first_value_cell++;
    dialect->starts_with_date = 4 * self->evidence[dialect->first_value_cell].clocks > rows;
}

static StnSlice either(StnSlice first, StnSlice second) {
    return stn_slice_is_empty(first) ? second : first;
}

/* It may fall where another run starts, but the other reading falls more often. */
static bool rises_rather_than(Trend trend, Trend other) {
    return trend.rises >= 3 && 20 * trend.falls < trend.rises && trend.falls < other.falls;
}

/* A column that rises with one mark only settles it: 1,000 after 950 is a thousand, and 1,875 before 2 is not. */
static void weigh_trend(Evidence *evidence, char separator) {
    if (evidence->points + evidence->commas > 0)
        return;
    evidence->points = rises_rather_than(evidence->with_point, evidence->with_comma);
    evidence->commas = separator != ',' && rises_rather_than(evidence->with_comma, evidence->with_point);
}

/* No number settles the mark, so the separator must. Programs put semicolons between numbers with decimal commas, and
 * commas, bars or blanks between those with points. Tabs, and semicolons with points, come with either meaning. */
static bool choose_mark_by_separator(Survey *self, GError **error) {
    StnDialect *dialect = self->dialect;
    StnSlice point = {0}, comma = {0};
    bool mixed = false; /* a column also has plain numbers, as 980 and 1.020 would be */
    for (int i = 0; i < MOST_CELLS; i++) {
        const Evidence *evidence = &self->evidence[i];
        point = either(point, evidence->open_point);
        comma = either(comma, evidence->open_comma);
        mixed = mixed || (evidence->plain && !stn_slice_is_empty(either(evidence->open_point, evidence->open_comma)));
    }
    const bool has_comma = !stn_slice_is_empty(comma), has_point = !stn_slice_is_empty(point);
    dialect->only_whole_numbers = !has_comma && !has_point;
    dialect->decimal_mark = has_comma ? ',' : '.';
    if (!has_comma && (!has_point || dialect->separator == ',' || dialect->labels.count > 0))
        return true;
    if (!mixed && has_comma != has_point && stn_is_one_of(dialect->separator, has_comma ? ";" : "| "))
        return true;
    return refuse(self, STN_TABLE_ERROR_DECIMAL_MARK,
                  _("The mark in “%s” may stand before decimals or between thousands, so choose the decimal mark."),
                  either(comma, point), error);
}

static bool choose_marks(Survey *self, char given, GError **error) {
    StnDialect *dialect = self->dialect;
    size_t points = 0, commas = 0;
    for (int i = 0; i < MOST_CELLS; i++) {
        weigh_trend(&self->evidence[i], dialect->separator);
        points += self->evidence[i].points;
        commas += self->evidence[i].commas;
    }
    dialect->decimal_mark = (char)(given ? given : commas > points ? ',' : '.');
    if (!given && points + commas == 0 && !choose_mark_by_separator(self, error))
        return false;
    for (int i = 0; i < MOST_CELLS; i++) {
        const Evidence *evidence = &self->evidence[i];
        const bool has_own = !given && evidence->points != evidence->commas;
        dialect->marks[i] = (char)(!has_own ? dialect->decimal_mark : evidence->commas > evidence->points ? ',' : '.');
    }
    return true;
}

/* "0,05" is hardly the two numbers 0 and 05, unless a logger pads every number. */
static bool check_commas_separate(Survey *self, GError **error) {
    if (!self->dialect->only_whole_numbers || !stn_slice_is_empty(self->evidence[0].padded))
        return true;
    for (int i = 1; i < MOST_CELLS; i++) {
        StnSlice example = self->evidence[i].padded;
        if (stn_slice_is_empty(example) || example.start[-1] != ',')
            continue;
        for (size_t j = 0; j < self->lines->len; j++)
            if (line_at(self, j)->text.end >= example.end)
                return refuse_commas(self, line_at(self, j)->text, error);
    }
    return true;
}

bool stn_dialect_find(StnDialect *self, StnSlice text, const StnTableOptions *options, const char **error_place,
                      GError **error) {
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(StnTextLine));
    g_autofree Survey *survey = g_new0(Survey, 1);
    survey->dialect = self;
    survey->lines = lines;
    survey->error_place = error_place;
    take_sample(survey, text);

    const char given = (char)(options->separator ? options->separator : declared_separator(survey));
    Trial best = given ? try_separator(survey, given) : (Trial){.separator = ' '};
    if (!given && !choose_separator(survey, &best, error))
        return false;
    self->separator = best.separator;
    find_labels(survey, best.rows);
    weigh_rows(survey);
    return choose_marks(survey, options->decimal_mark, error) &&
           (given || self->separator != ',' || self->labels.count > 0 || check_commas_separate(survey, error));
}

void stn_dialect_split(const StnDialect *self, StnSlice text, StnCells *cells) {
    if (self->labels.count > 0)
        stn_labels_split(&self->labels, text, cells);
    else
        stn_cells_split(cells, text, self->separator);
}
