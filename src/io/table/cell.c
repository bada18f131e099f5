#include "io/table/cell.h"

#include <float.h>
#include <math.h>

#include "core/base.h"
#include "io/table/units.h"
#include "io/table/words.h"

enum { MOST_DIGITS = 800, LONGEST_WORD = 24 };

/* The number digits × 10^exponent. */
typedef struct {
    char digits[MOST_DIGITS + 16]; /* with room to append the exponent */
    int count, exponent;
    guint64 whole; /* the digits as one number, or TOO_LARGE */
} Decimal;

#define TOO_LARGE G_MAXUINT64

/* True for a minus. */
static bool take_sign(StnSlice *text) {
    if (stn_slice_starts_with_digit(*text) || stn_slice_take(text, "+"))
        return false;
    return stn_slice_take(text, "-") || stn_slice_take(text, "−") || stn_slice_take(text, "–");
}

static int take_digits(StnSlice *text, Decimal *number) {
    const char *const start = text->start, *const end = start + MIN(text->end - start, MOST_DIGITS - number->count);
    char *const digits = number->digits + number->count;
    guint64 whole = number->whole;
    int count = 0;
    for (; start + count < end && g_ascii_isdigit(start[count]); count++) {
        digits[count] = start[count];
        whole = whole < TOO_LARGE / 10 ? 10 * whole + (guint64)(start[count] - '0') : TOO_LARGE;
    }
    text->start += count;
    number->count += count;
    number->whole = whole;
    return count;
}

static bool take_thousands(StnSlice *text, char decimal_mark, Decimal *number) {
    if (stn_slice_is_empty(*text) || *text->start == decimal_mark)
        return true;
    const char *const marks[] = {decimal_mark == '.' ? "," : ".", " ", "\u00a0", "\u202f", "\u2009", "'", "’"};
    for (size_t i = 0; i < STN_COUNT(marks); i++) {
        const bool may_group = number->count >= 1 && number->count <= 3 && number->digits[0] != '0';
        bool grouped = false;
        for (StnSlice rest = *text; stn_slice_take(&rest, marks[i]) && stn_slice_starts_with_digit(rest);
             *text = rest) {
            if (!may_group || take_digits(&rest, number) != 3)
                return false;
            grouped = true;
        }
        if (grouped) /* no program writes both thousands and an exponent */
            return stn_slice_is_empty(*text) || !stn_is_one_of(*text->start, "eE");
    }
    return true;
}

static void take_exponent(StnSlice *text, Decimal *number) {
    StnSlice rest = *text;
    if (!stn_slice_take(&rest, "E") && !stn_slice_take(&rest, "e"))
        return;
    const bool negative = take_sign(&rest);
    const int size = stn_slice_take_digits(&rest, 6);
    if (size >= 0) {
        number->exponent += negative ? -size : size;
        *text = rest;
    }
}

/* If the digits and the power of ten are both exact in a long double, one operation gives the nearest long double.
 * That rounds to the nearest double too, unless it lies half way between two. */
static bool convert_quickly(const Decimal *number, double *value) {
    static const long double powers[] = {1e0L,  1e1L,  1e2L,  1e3L,  1e4L,  1e5L,  1e6L,  1e7L,  1e8L,  1e9L,
                                         1e10L, 1e11L, 1e12L, 1e13L, 1e14L, 1e15L, 1e16L, 1e17L, 1e18L, 1e19L,
                                         1e20L, 1e21L, 1e22L, 1e23L, 1e24L, 1e25L, 1e26L, 1e27L};
    const size_t size = (size_t)abs(number->exponent);
    if ((LDBL_MANT_DIG != 64 && LDBL_MANT_DIG != 113) || number->whole == TOO_LARGE || size >= STN_COUNT(powers))
        return false;
    const long double digits = (long double)number->whole;
    const long double wide = number->exponent < 0 ? digits / powers[size] : digits * powers[size];
    *value = (double)wide;
    const long double mirrored = 2 * wide - (long double)*value; /* half way, this is the other double */
    return mirrored == wide || mirrored != (long double)(double)mirrored;
}

static double value_of(Decimal *number) {
    double value = 0;
    if (convert_quickly(number, &value))
        return value;
    const int size = abs(number->exponent);
    char *end = number->digits + number->count;
    *end++ = 'e';
    *end++ = number->exponent < 0 ? '-' : '+';
    for (int place = 1000000; place > 0; place /= 10)
        *end++ = (char)('0' + size / place % 10);
    *end = '\0';
    return g_ascii_strtod(number->digits, NULL);
}

static bool take_number(StnSlice *text, char decimal_mark, double *value) {
    Decimal number; /* not cleared, since its digits are many */
    number.count = number.exponent = 0;
    number.whole = 0;
    const bool negative = take_sign(text);
    take_digits(text, &number);
    if (!take_thousands(text, decimal_mark, &number))
        return false;
    if (!stn_slice_is_empty(*text) && *text->start == decimal_mark) {
        text->start++;
        number.exponent = -take_digits(text, &number);
    }
    if (number.count == 0)
        return false;
    take_exponent(text, &number);
    *value = negative ? -value_of(&number) : value_of(&number);
    return isfinite(*value);
}

static bool copy_word(StnSlice text, char word[LONGEST_WORD + 1]) {
    if (stn_slice_size(text) > LONGEST_WORD || stn_slice_find(text, '\0'))
        return false;
    memcpy(word, text.start, stn_slice_size(text));
    word[stn_slice_size(text)] = '\0';
    return true;
}

/* The "± 0.05" after a number. */
static void skip_uncertainty(StnSlice *text, char decimal_mark) {
    StnSlice rest = stn_slice_trim(*text);
    if (!stn_slice_take(&rest, "±") && !stn_slice_take(&rest, "+/-"))
        return;
    rest = stn_slice_trim(rest);
    double uncertainty = 0;
    if (take_number(&rest, decimal_mark, &uncertainty))
        *text = rest;
}

static bool read_number(StnSlice text, char decimal_mark, StnCell *cell) {
    if (!take_number(&text, decimal_mark, &cell->number))
        return false;
    if (!stn_slice_is_empty(text))
        skip_uncertainty(&text, decimal_mark);
    if (stn_slice_is_empty(text))
        return true;
    cell->unit = stn_slice_trim(text);
    char word[LONGEST_WORD + 1];
    return copy_word(cell->unit, word) && word[0] != '.' && (stn_unit_find(word) || stn_is_listed(word, "% px °C"));
}

/* A spreadsheet's formats for money write −1.5 as (1.5) or 1.5-. */
static bool read_accountants_negative(StnSlice text, char decimal_mark, StnCell *cell) {
    const char last = stn_slice_take(&text, "(") ? ')' : '-';
    if (!stn_slice_starts_with_digit(text) || text.end[-1] != last)
        return false;
    *cell = (StnCell){0};
    text.end--;
    if (!take_number(&text, decimal_mark, &cell->number) || !stn_slice_is_empty(text))
        return false;
    cell->number = -cell->number;
    return true;
}

static bool is_missing(StnSlice text) {
    char word[LONGEST_WORD + 1];
    if (!copy_word(text, word))
        return false;
    for (char *letter = word; *letter != '\0'; letter++)
        *letter = g_ascii_tolower(*letter);
    return !strchr(word, ' ') && stn_is_listed(word, "nan -nan na n/a #n/a #nv null none - -- --- – — ?");
}

StnCell stn_cell_read(StnSlice text, char decimal_mark) {
    StnCell cell = {.kind = STN_CELL_EMPTY};
    if (stn_slice_is_empty(text))
        return cell;
    if (read_number(text, decimal_mark, &cell) || read_accountants_negative(text, decimal_mark, &cell))
        cell.kind = STN_CELL_NUMBER;
    else if (stn_clock_read(text, &cell.clock))
        cell.kind = cell.clock.form == STN_TIME_NONE ? STN_CELL_DATE : STN_CELL_CLOCK;
    else if (!is_missing(text))
        cell.kind = STN_CELL_TEXT;
    return cell;
}

StnCellKind stn_cell_kind(StnSlice text) {
    const StnCellKind kind = stn_cell_read(text, '.').kind;
    return kind == STN_CELL_TEXT ? stn_cell_read(text, ',').kind : kind;
}
