#include "io/numbers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "io/errors.h"

StnNumberText stn_number_text(double value) {
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    StnNumberText number;
    for (size_t i = 0; i < STN_COUNT(formats); i++) {
        g_ascii_formatd(number.text, sizeof number.text, formats[i], value + 0.0); /* no negative zero */
        if (g_ascii_strtod(number.text, NULL) == value)
            break;
    }
    return number;
}

/* Commas. */

#define DIGITS "0123456789"

/* The length of a number such as 1,000 or 12,345,678 that begins at `at`, or 0. No one writes both thousands and an
 * exponent. */
static size_t grouped_length(const char *text, const char *at) {
    size_t length = strspn(at, DIGITS);
    if ((at > text && strchr(DIGITS ".,", at[-1])) || at[0] == '0' || length < 1 || length > 3 || at[length] != ',')
        return 0;
    while (at[length] == ',' && strspn(at + length + 1, DIGITS) == 3)
        length += 4;
    return at[length] != '\0' && strchr(",eE", at[length]) ? 0 : length;
}

/* A second comma or a point after it would show that the comma is not a decimal one. */
static bool is_ambiguous(const char *number, size_t length) {
    return length > 0 && length < strlen("1,000,000") && number[length] != '.';
}

bool stn_number_check_commas(const char *text, GError **error) {
    for (const char *at = text; *at != '\0'; at++) {
        const size_t length = grouped_length(text, at);
        if (!is_ambiguous(at, length))
            continue;
        g_autofree char *typed = g_strndup(at, length);
        g_autofree char *large = stn_number_settle_commas(typed, '.'), *small = stn_number_settle_commas(typed, ',');
        /* Translators: these are “1,000”, then 1000 and 1.000. */
        return stn_error_input(error, _("“%s” is ambiguous; write %s, or %s if that is a decimal comma."), typed, large,
                               small);
    }
    return true;
}

char *stn_number_settle_commas(const char *text, char decimal_mark) {
    GString *settled = g_string_new(NULL);
    const char *end = text; /* of the number whose commas are being rewritten */
    for (const char *at = text; *at != '\0'; at++) {
        const size_t length = grouped_length(text, at);
        if (decimal_mark == ',' ? is_ambiguous(at, length) : length > 0)
            end = at + length;
        if (*at != ',' || at >= end)
            g_string_append_c(settled, *at);
        else if (decimal_mark == ',')
            g_string_append_c(settled, '.');
    }
    return g_string_free(settled, FALSE);
}

/* Reading. */

static bool parse_decimal(char *text, double *value) {
    g_strdelimit(g_strstrip(text), ",", '.');
    char *end = NULL;
    *value = g_ascii_strtod(text, &end);
    return end != text && *end == '\0' && isfinite(*value) && strspn(text, DIGITS "+-.eE") == strlen(text);
}

bool stn_number_parse(const char *text, double *value) {
    if (!stn_number_check_commas(text, NULL))
        return false;
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "−", "-", 0);
    g_string_replace(plain, "\u00a0", " ", 0);
    g_string_replace(plain, "\u202f", " ", 0);
    g_auto(GStrv) parts = g_strsplit(plain->str, "/", 2);
    double divisor = 1;
    if (!parts[0] || !parse_decimal(parts[0], value) || (parts[1] && !parse_decimal(parts[1], &divisor)))
        return false;
    *value /= divisor;
    return isfinite(*value);
}

bool stn_value_parse(const StnParam *param, const char *text, double *value, GError **error) {
    if (param->kind == STN_CHOICE) {
        g_autofree char *word = g_strstrip(g_strdup(text));
        g_autofree char *unknown = g_strdup_printf(_("%s cannot be “%%s”"), param->name);
        *value = STN_FIND_NAME(word, param->choices, stn_words_count(param->choices), unknown, error);
        return *value >= 0;
    }
    if (!stn_number_check_commas(text, error))
        return false;
    if (stn_number_parse(text, value))
        return true;
    g_autofree char *excerpt = stn_error_excerpt(text);
    return stn_error_input(error, _("%s must be a number from %s to %s, not “%s”."), param->name,
                           stn_number_text(param->min).text, stn_number_text(param->max).text, excerpt);
}
