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

static bool parse_decimal(char *text, double *value) {
    g_strdelimit(g_strstrip(text), ",", '.');
    char *end = NULL;
    *value = g_ascii_strtod(text, &end);
    return end != text && *end == '\0' && isfinite(*value) && strspn(text, "+-.0123456789eE") == strlen(text);
}

bool stn_number_parse(const char *text, double *value) {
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
    if (stn_number_parse(text, value))
        return true;
    g_autofree char *excerpt = stn_error_excerpt(text);
    return stn_error_input(error, _("%s must be a number from %s to %s, not “%s”."), param->name,
                           stn_number_text(param->min).text, stn_number_text(param->max).text, excerpt);
}
