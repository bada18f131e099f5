#include "io/table/clock.h"

#include "core/base.h"
#include "io/table/words.h"

enum { LONGEST_CLOCK = 64 }; /* bytes */

/* In English, German, French, Spanish, Italian, Portuguese and Dutch. A name may be cut short after three letters. */
static const char *const month_names[] = {
    " january januar jänner janvier enero gennaio janeiro januari",
    " february februar février febrero febbraio fevereiro februari",
    " march märz mrz mars marzo março maart mrt",
    " april avril abril aprile",
    " may mai mayo maggio maio mei",
    " june juni juin junio giugno junho",
    " july juli juillet julio luglio julho",
    " august août agosto augustus",
    " september septembre septiembre settembre setembro",
    " october oktober octobre octubre ottobre outubro",
    " november novembre noviembre novembro",
    " december dezember décembre diciembre dicembre dezembro",
};

/* The numbers of a date in the order of the text, and its month if that is a word. */
typedef struct {
    int numbers[3], digits[3], count;
    int month;
    char marks[3]; /* the letter after each number */
} DateFields;

/* In lower case. The caller frees it. */
static char *take_word(StnSlice *text) {
    const char *const start = text->start;
    while (!stn_slice_is_empty(*text) && g_unichar_isalpha(g_utf8_get_char(text->start)))
        text->start = g_utf8_next_char(text->start);
    return g_utf8_strdown(start, text->start - start);
}

static bool add_word(DateFields *self, const char *word) {
    if (stn_is_listed(word, "st nd rd th de t at 日 mon tue wed thu fri sat sun monday tuesday wednesday thursday "
                            "friday saturday sunday"))
        return true;
    if (self->count > 0 && stn_is_listed(word, "年 月")) {
        self->marks[self->count - 1] = '-';
        return true;
    }
    g_autofree char *start = g_strconcat(" ", word, NULL);
    for (int i = 0; i < (int)STN_COUNT(month_names) && self->month == 0 && strlen(word) >= 3; i++) {
        if (strstr(month_names[i], start)) {
            self->month = i + 1;
            return true;
        }
    }
    return false;
}

static bool add_fields(DateFields *self, StnSlice text) {
    while (!stn_slice_is_empty(text)) {
        const char *const start = text.start;
        if (stn_slice_starts_with_digit(text)) {
            if (self->count == 3)
                return false;
            self->numbers[self->count] = stn_slice_take_digits(&text, 4);
            self->digits[self->count] = (int)(text.start - start);
            self->marks[self->count++] = (char)(stn_slice_is_empty(text) ? '\0' : *text.start);
        } else if (stn_is_one_of(*start, "-/.,_") || (*start == 'T' && self->count == 3) ||
                   g_unichar_type(g_utf8_get_char(start)) == G_UNICODE_SPACE_SEPARATOR) {
            text.start = g_utf8_next_char(start);
        } else {
            g_autofree char *word = take_word(&text);
            if (!add_word(self, word))
                return false;
        }
    }
    return true;
}

/* `day` and `year` are places among the numbers. */
static guint32 day_number(const DateFields *self, int day, int month, int year) {
    const int typed = self->numbers[year], full = self->digits[year] == 4 ? typed : typed + (typed < 70 ? 2000 : 1900);
    if (self->digits[day] > 2 || self->digits[year] % 2 != 0 ||
        !g_date_valid_dmy((GDateDay)self->numbers[day], (GDateMonth)month, (GDateYear)full))
        return 0;
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, (GDateDay)self->numbers[day], (GDateMonth)month, (GDateYear)full);
    return g_date_get_julian(&date);
}

static StnDate certain_date(guint32 day) {
    return (StnDate){{day, day, day}};
}

static StnDate date_of(const DateFields *self) {
    const bool year_first = self->digits[0] == 4;
    if (self->month > 0 && self->count == 2)
        return certain_date(day_number(self, year_first ? 1 : 0, self->month, year_first ? 0 : 1));
    if (self->month > 0 || self->count < 3 || self->marks[0] != self->marks[1] || !stn_is_one_of(self->marks[0], "-/."))
        return certain_date(0);
    if (year_first)
        return certain_date(day_number(self, 2, self->numbers[1], 0));
    StnDate date = {{
        [STN_DAY_FIRST] = day_number(self, 0, self->numbers[1], 2),
        [STN_MONTH_FIRST] = day_number(self, 1, self->numbers[0], 2),
        [STN_YEAR_FIRST] = day_number(self, 2, self->numbers[1], 0),
    }};
    if (self->marks[0] == '.' && date.days[STN_DAY_FIRST] > 0) /* as all countries that write points have it */
        date.days[STN_MONTH_FIRST] = 0;
    return date;
}

/* Some terminals put a colon before the milliseconds. Gives -1 if there is no fraction. */
static int take_nanoseconds(StnSlice *text) {
    if (stn_slice_size(*text) < 2 || !stn_is_one_of(text->start[0], ".,:") || !g_ascii_isdigit(text->start[1]) ||
        (text->start[0] == ':' && stn_slice_size(*text) != strlen(":000")))
        return -1;
    int sum = 0, worth = 1000000000;
    for (text->start++; stn_slice_starts_with_digit(*text); text->start++)
        sum += (*text->start - '0') * (worth /= 10);
    return sum;
}

/* Takes one of the words, which have a space between them, and the blanks after it. */
static bool take_listed(StnSlice *text, const char *words) {
    char word[8] = "";
    size_t length = 0;
    for (; length + 1 < sizeof word && length < stn_slice_size(*text); length++) {
        if (!g_ascii_isalpha(text->start[length]) && text->start[length] != '.')
            break;
        word[length] = g_ascii_tolower(text->start[length]);
    }
    if (!stn_is_listed(word, words))
        return false;
    *text = stn_slice_trim((StnSlice){text->start + length, text->end});
    return true;
}

/* Gives the seconds by which a zone such as "Z", "+0100" or "UTC+01:00" is ahead of UTC. */
static int take_zone(StnSlice *text) {
    if (take_listed(text, "cest"))
        return 2 * 3600;
    if (take_listed(text, "cet bst"))
        return 3600;
    take_listed(text, "z utc gmt");
    StnSlice rest = *text;
    const int sign = stn_slice_take(&rest, "+") ? 1 : stn_slice_take(&rest, "-") ? -1 : 0;
    const int hours = stn_slice_take_digits(&rest, 2);
    if (sign == 0 || hours < 0)
        return 0;
    stn_slice_take(&rest, ":");
    const int minutes = stn_slice_take_digits(&rest, 2);
    *text = stn_slice_trim(rest);
    return sign * (hours * 60 + MAX(minutes, 0)) * 60;
}

static bool take_time(StnSlice *text, bool has_date, StnClock *clock) {
    int fields[3] = {stn_slice_take_digits(text, 6)}, count = 1;
    while (count < 3 && stn_slice_take(text, ":")) {
        fields[count] = stn_slice_take_digits(text, 2);
        if (fields[count] < 0 || fields[count++] > 60)
            return false;
    }
    if (fields[0] < 0 || count < 2)
        return false;
    const int fraction = take_nanoseconds(text);
    *text = stn_slice_trim(*text);
    const bool morning = take_listed(text, "am a.m."), afternoon = take_listed(text, "pm p.m.");
    if (morning || afternoon)
        fields[0] = fields[0] % 12 + (afternoon ? 12 : 0);
    const bool has_hours = count == 3 || (fraction < 0 && (morning || afternoon || has_date));
    const double sixtieths = 60.0 * fields[0] + fields[1], seconds = has_hours ? 60 * sixtieths + fields[2] : sixtieths;
    clock->nanoseconds = (seconds - (has_hours ? take_zone(text) : 0)) * 1e9 + MAX(fraction, 0);
    clock->form = has_hours ? STN_TIME_WITH_HOURS : fraction >= 0 ? STN_TIME_NO_HOURS : STN_TIME_TWO_FIELDS;
    return true;
}

bool stn_clock_read(StnSlice text, StnClock *clock) {
    *clock = (StnClock){0};
    if (stn_slice_size(text) > LONGEST_CLOCK || !stn_slice_has_any(text, "0123456789"))
        return false;
    StnSlice before = text, after = {text.end, text.end};
    const char *const colon = stn_slice_find(text, ':');
    if (colon) {
        for (before.end = colon; before.end > text.start && g_ascii_isdigit(before.end[-1]);)
            before.end--;
        after.start = before.end;
        if (!take_time(&after, !stn_slice_is_empty(before), clock))
            return false;
        if (stn_slice_is_empty(before))
            return stn_slice_is_empty(after);
    }
    DateFields fields = {0};
    if (!add_fields(&fields, before) || !add_fields(&fields, after)) /* C's ctime() puts the year after the time */
        return false;
    clock->date = date_of(&fields);
    return stn_date_is_set(clock->date);
}
