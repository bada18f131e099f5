#include "io/table/times.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "io/table/heading.h"
#include "io/table/report.h"
#include "io/table/units.h"
#include "io/table/words.h"

#define SECOND 1e9 /* ns */
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

typedef struct {
    guint32 row;
    StnDate date;
} DateChange;

static const DateChange *change_at(const StnTimes *self, guint index) {
    return &g_array_index(self->dates, DateChange, index);
}

static bool has_only(const StnTimes *self, StnTimeForm form) {
    return self->forms == 1U << form;
}

void stn_times_add(StnTimes *self, size_t row, const StnClock *clock, StnSlice text, size_t line) {
    const guint count = self->dates ? self->dates->len : 0;
    const bool changes = stn_date_is_set(clock->date) &&
                         (count == 0 || memcmp(&change_at(self, count - 1)->date, &clock->date, sizeof(StnDate)) != 0);
    if (self->forms == 0 || (changes && count == 1)) {
        self->example = text;
        self->line = line;
    }
    self->forms |= 1U << clock->form;
    if (changes && !self->dates)
        self->dates = g_array_new(FALSE, FALSE, sizeof(DateChange));
    if (changes)
        g_array_append_vals(self->dates, &(DateChange){(guint32)row, clock->date}, 1);
}

bool stn_times_take_dates(StnTimes *self, StnTimes *other) {
    if (self->dates || self->forms == 0 || (self->forms & 1U << STN_TIME_NO_HOURS) || !other->dates ||
        !has_only(other, STN_TIME_NONE))
        return false;
    self->dates = g_steal_pointer(&other->dates);
    self->example = other->example;
    self->line = other->line;
    return true;
}

bool stn_times_is_one_date(const StnTimes *self) {
    return has_only(self, STN_TIME_NONE) && self->dates && self->dates->len == 1;
}

void stn_times_clear(StnTimes *self) {
    g_clear_pointer(&self->dates, g_array_unref);
}

static void set_ambiguity(const StnTimes *self, StnColumn *column, const char *sentence) {
    column->ambiguity = stn_report_line(self->line, sentence, self->example);
}

/* Cells such as 14:00. */

typedef enum { FIELDS_UNKNOWN, HOURS_AND_MINUTES, MINUTES_AND_SECONDS } TwoFields;

static bool mentions(const StnColumn *column, const char *pattern) {
    g_autofree char *heading = g_strconcat(column->heading, " ", column->unit, NULL);
    return g_regex_match_simple(pattern, heading, G_REGEX_CASELESS, 0);
}

static TwoFields meaning_of_two_fields(const StnTimes *self, const StnColumn *column, size_t row_count) {
    const StnUnit *unit = stn_unit_find(column->unit);
    const bool has_unit = unit && unit->dimension == STN_DIMENSION_TIME;
    if (self->dates || mentions(column, "h:m"))
        return HOURS_AND_MINUTES;
    if (mentions(column, "(m|min):s"))
        return MINUTES_AND_SECONDS;
    if (has_unit)
        return unit->factor >= 3600 ? HOURS_AND_MINUTES : MINUTES_AND_SECONDS;
    if (mentions(column, "\\b(clock|time of day|uhrzeit|uhr|heure|hora|ora)\\b"))
        return HOURS_AND_MINUTES;
    TwoFields meaning = FIELDS_UNKNOWN;
    double last = NAN;
    for (size_t i = 0; i < row_count; i++) {
        const double value = column->values[i];
        if (value > 24 * MINUTE)
            return MINUTES_AND_SECONDS;
        if (last - value > 20 * MINUTE) /* from 23:59 to 0:00 */
            meaning = HOURS_AND_MINUTES;
        last = isnan(value) ? last : value;
    }
    return meaning;
}

/* Dates. */

/* How the column goes on where its date changes, under one order of day, month and year. */
typedef struct {
    bool valid;
    size_t nights; /* changes that take less than a day */
    size_t falls;
    double length; /* of all changes together, in ns */
} Course;

static Course course_of(const StnTimes *self, const StnColumn *column, StnDateOrder order) {
    Course course = {.valid = change_at(self, 0)->date.days[order] > 0};
    for (guint i = 1; i < self->dates->len; i++) {
        const DateChange *before = change_at(self, i - 1), *after = change_at(self, i);
        const double days = (double)after->date.days[order] - before->date.days[order];
        const double time = column->values[after->row] - column->values[after->row - 1];
        const double step = days * DAY + (isnan(time) ? 0 : time);
        course.valid = course.valid && after->date.days[order] > 0;
        course.nights += fabs(step) < DAY;
        course.falls += step < 0;
        course.length += fabs(step);
    }
    return course;
}

/* Positive if `a` is the likelier. */
static int compare_courses(Course a, Course b) {
    if (a.valid != b.valid)
        return a.valid ? 1 : -1;
    if (a.nights != b.nights)
        return a.nights > b.nights ? 1 : -1;
    return (a.falls < b.falls) - (a.falls > b.falls);
}

/* A short year rarely comes first, so that order casts doubt only if it makes the record shorter. */
static StnDateOrder choose_order(const StnTimes *self, StnColumn *column) {
    StnDateOrder best = STN_DAY_FIRST;
    Course chosen = course_of(self, column, best);
    bool in_doubt = false;
    for (StnDateOrder order = STN_MONTH_FIRST; order < STN_DATE_ORDER_COUNT; order++) {
        const Course course = course_of(self, column, order);
        const int comparison = compare_courses(course, chosen);
        if (comparison > 0) {
            best = order;
            chosen = course;
            in_doubt = false;
        } else if (comparison == 0) {
            in_doubt =
                in_doubt || course.length < chosen.length || (course.length > chosen.length && order != STN_YEAR_FIRST);
        }
    }
    if (in_doubt || !chosen.valid)
        set_ambiguity(self, column,
                      _("Nothing shows which is the day and which the month in “%s”, so write the dates with the year "
                        "first, as in 2024-05-31."));
    return best;
}

/* A clock with no date that drops far has gone round its dial, which is that of an hour, of 12 hours or of 24. */
static double turn_of_dial(double drop, bool has_hours) {
    if (has_hours && drop > DAY / 2 && drop <= DAY)
        return DAY;
    const double dial = has_hours ? DAY / 2 : HOUR;
    return drop > 0.9 * dial && drop <= dial ? dial : 0;
}

void stn_times_convert(const StnTimes *self, StnColumn *column, size_t row_count) {
    const bool two_fields = has_only(self, STN_TIME_TWO_FIELDS);
    const TwoFields meaning = two_fields ? meaning_of_two_fields(self, column, row_count) : MINUTES_AND_SECONDS;
    const bool has_hours = meaning == HOURS_AND_MINUTES || (self->forms & 1U << STN_TIME_WITH_HOURS);
    for (size_t i = 0; meaning == HOURS_AND_MINUTES && i < row_count; i++)
        column->values[i] *= 60;
    stn_column_set_unit(column, meaning == FIELDS_UNKNOWN ? "" : "s");
    if (meaning == FIELDS_UNKNOWN)
        set_ambiguity(self, column,
                      _("“%s” may be hours and minutes, or minutes and seconds, so choose the unit of its last part, "
                        "min or s."));

    const StnDateOrder order = self->dates ? choose_order(self, column) : STN_DAY_FIRST;
    double origin = NAN, last = NAN, passed = 0; /* whole days and turns of the dial, in ns */
    for (size_t i = 0, next = 1; i < row_count; i++) {
        for (; self->dates && next < self->dates->len && change_at(self, (guint)next)->row <= i; next++)
            passed =
                DAY * ((double)change_at(self, (guint)next)->date.days[order] - change_at(self, 0)->date.days[order]);
        const double value = column->values[i];
        if (isnan(value))
            continue;
        passed += self->dates ? 0 : turn_of_dial(last - value, has_hours);
        origin = isnan(origin) ? passed + value : origin;
        column->values[i] = (passed + value - origin) / SECOND;
        last = value;
    }
}

/* A clock in whole seconds. */

/* The rate comes from the first tick and the last, and every other tick must fall within two rows of where it should.
 */
bool stn_times_spread_rows(StnColumn *column) {
    enum { FEWEST_TICKS = 4 };
    double *const times = column->values;
    size_t ticks = 0, first = 0, last = 0;
    for (size_t i = 1; i < column->count; i++) {
        if (!(times[i] >= times[i - 1]) || times[i] != floor(times[i]))
            return false;
        if (times[i] > times[i - 1]) {
            first = ticks++ == 0 ? i : first;
            last = i;
        }
    }
    if (ticks < FEWEST_TICKS || ticks + 1 == column->count)
        return false;
    const double step = (times[last] - times[first]) / (double)(last - first);
    const double tick = (times[last] - times[first]) / (double)(ticks - 1);
    if (tick < 1.1 * step || step * (double)MAX(first, column->count - last) > tick + 2 * step)
        return false;
    for (size_t i = first; i < last; i++)
        if (times[i] > times[i - 1] && fabs(times[first] + step * (double)(i - first) - times[i]) > 2 * step)
            return false;
    for (size_t i = 0; i < column->count; i++)
        times[i] = step * (double)i;
    return true;
}

/* Day numbers. */

/* Under "Time" they may also be seconds or milliseconds, which mostly have up to three decimals. With more decimals
 * they are days if that makes whole seconds of them, or if the record would otherwise last under a second. */
void stn_times_find_day_numbers(StnColumn *column, size_t row_count) {
    enum { FIRST_DAY = 25569, LAST_DAY = 73051 }; /* 1970 and 2100 */
    if (column->unit[0] != '\0' || column->count < 2)
        return;
    double least = INFINITY, most = -INFINITY;
    bool short_decimals = true, whole_seconds = true;
    for (size_t i = 0; i < row_count; i++) {
        const double value = column->values[i];
        if (value < FIRST_DAY || value > LAST_DAY)
            return;
        if (isnan(value))
            continue;
        least = MIN(least, value);
        most = MAX(most, value);
        short_decimals = short_decimals && fabs(remainder(value * 1000, 1)) < 1e-6;
        whole_seconds = whole_seconds && fabs(remainder(value * 86400, 1)) < 0.05;
    }
    const bool named_date = mentions(column, "(\\b|_)(date|datum|fecha)");
    if (most == least || !(named_date || (stn_name_means(column->name, STN_MEANS_TIME) && !short_decimals)))
        return;
    if (named_date || whole_seconds || most - least < 1)
        stn_column_set_unit(column, "d");
    else
        column->ambiguity = stn_report_sentence(
            _("The numbers under “%s” may be seconds or a spreadsheet’s days, so choose the unit, s or d."),
            stn_slice_of(column->heading));
}
