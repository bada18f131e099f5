#include "controls/field_text.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "controls/shown_names.h"
#include "controls/slider_range.h"
#include "io/errors.h"
#include "io/numbers.h"
#include "plot/text/mathtext.h"

enum { MOST_DIGITS = 6, ROUNDED_DIGITS = 3, MOST_DECIMALS = 4, LEAST_EXPONENT = -18, MOST_EXPONENT = 12 };

/* Powers of ten are exact only when they are whole. */
static double shifted(double value, int exponent) {
    return exponent >= 0 ? value * pow(10, exponent) : value / pow(10, -exponent);
}

static bool reads_as(StnLabel number, double value) {
    return fabs(g_ascii_strtod(number.text, NULL) - value) <= 1e-12 * fabs(value);
}

/* A steady number of decimals while the slider moves, and more for a value that was typed with more. */
static StnLabel write_number(double value, int decimals) {
    const bool fixed = decimals <= MOST_DECIMALS && fabs(value) < 1e5;
    const StnLabel steady = stn_format_plain(value, MAX(decimals, 0), 'f'),
                   exact = stn_format_plain(value, MOST_DIGITS, 'g');
    if (fixed && reads_as(steady, value))
        return steady;
    if (reads_as(exact, value))
        return exact;
    if (!fixed)
        return stn_format_plain(value, ROUNDED_DIGITS, 'g');
    return fabs(value) >= shifted(10, -decimals) ? steady : stn_format_plain(value, ROUNDED_DIGITS - 1, 'g');
}

StnFieldText stn_field_text(const StnParam *param, double value) {
    StnFieldText text = {0};
    if (param->prefixed) {
        /* On a linear slider the prefix holds still. */
        const StnRange usual = stn_slider_range(param).axis.range;
        const bool follows = value != 0 && (param->slider.logarithmic || fabs(value) > stn_range_reach(usual));
        text.exponent = stn_format_exponent(follows ? value : stn_range_reach(usual));
        text.exponent = stn_format_prefix(param->unit, text.exponent) ? text.exponent : 0;
    }
    if (param->unit)
        text.unit = stn_label("%s%s", stn_format_prefix(param->unit, text.exponent), param->unit);
    if (!isfinite(value))
        return text;
    const int decimals = param->slider.logarithmic
                             ? MOST_DECIMALS + 1
                             : text.exponent - (int)lround(log10(stn_slider_range_resolution(param)));
    text.number = write_number(shifted(value, -text.exponent), decimals);
    if (g_strcmp0(param->unit, "°") == 0) /* which belongs to the number */
        return (StnFieldText){.number = stn_label("%s°", text.number.text)};
    return text;
}

char *stn_field_text_settle(const char *typed) {
    return stn_number_settle_commas(typed, localeconv()->decimal_point[0]);
}

static bool parse_with_unit(const char *typed, const char *prefix, const char *unit, double *value) {
    g_autofree char *ending = stn_mathtext_to_plain(stn_label("%s%s", prefix, unit).text);
    if (!g_str_has_suffix(typed, ending))
        return false;
    g_autofree char *number = g_strndup(typed, strlen(typed) - strlen(ending));
    return stn_number_parse(number, value);
}

static bool refuse(const StnParam *param, const StnFieldText *shown, const char *typed, GError **error) {
    StnShownParam room;
    const char *name = stn_param_as_shown(param, &room)->name;
    g_autofree char *excerpt = stn_error_excerpt(typed), *unit = stn_mathtext_to_plain(shown->unit.text);
    if (unit[0] == '\0')
        return stn_error_input(error, _("%s must be a number, not “%s”."), name, excerpt);
    /* Translators: a parameter, its unit, and what was typed. */
    return stn_error_input(error, _("%s must be a number (in %s), not “%s”."), name, unit, excerpt);
}

bool stn_field_text_parse(const StnParam *param, const StnFieldText *shown, const char *typed, double *value,
                          GError **error) {
    g_autofree char *stripped = g_strstrip(stn_field_text_settle(typed));
    g_autoptr(GString) text = g_string_new(stripped);
    g_string_replace(text, "u", "µ", 0); /* few keyboards have the micro sign */
    g_string_replace(text, "μ", "µ", 0);
    for (int exponent = LEAST_EXPONENT; exponent <= MOST_EXPONENT && param->unit; exponent += 3) {
        const char *prefix = stn_format_prefix(param->unit, exponent);
        if (prefix && parse_with_unit(text->str, prefix, param->unit, value)) {
            *value = shifted(*value, exponent);
            return true;
        }
    }
    if (!stn_number_check_commas(stripped, error))
        return false;
    if (!stn_number_parse(stripped, value))
        return refuse(param, shown, stripped, error);
    *value = shifted(*value, shown->exponent);
    return true;
}

StnLabel stn_param_spoken_name(const StnParam *param) {
    if (!param->symbol)
        return stn_label("%s", _(param->label));
    return param->unit ? stn_label("%s, $%s$", _(param->label), param->symbol)
                       : stn_label("$%s$, %s", param->symbol, _(param->label));
}
