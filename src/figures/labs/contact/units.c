#include "figures/labs/contact/units.h"

#define DIGITS 3

/* Lengths come in nm and µm alike, and find their own prefix. */
static int usual_exponent(const char *unit) {
    return g_strcmp0(unit, "J") == 0 ? -12 : g_strcmp0(unit, "N") == 0 ? -6 : 0;
}

static int exponent_for(double size, const char *unit) {
    const int usual = usual_exponent(unit);
    const double count = fabs(size) / pow(10, usual);
    const int exponent = usual != 0 && count >= 0.1 && count < 1e4 ? usual : stn_format_exponent(size);
    return stn_format_prefix(unit, exponent) ? exponent : 0;
}

StnAxis stn_contact_axis(const char *symbol, const char *unit, StnRange range) {
    StnAxis axis = stn_axis(symbol, unit, range);
    axis.usual_exponent = usual_exponent(unit);
    return axis;
}

StnLabel stn_contact_quantity(double value, const char *unit) {
    const int exponent = exponent_for(value, unit);
    if (exponent == 0)
        return stn_format_quantity(value, unit, DIGITS);
    return stn_label("%s\u00a0%s%s", stn_format_number(value / pow(10, exponent), DIGITS).text,
                     stn_format_prefix(unit, exponent), unit);
}

StnLabel stn_contact_equation(const char *symbol, double value, const char *unit) {
    return stn_label("$%s$\u00a0=\u00a0%s", symbol, stn_contact_quantity(value, unit).text);
}

StnLabel stn_contact_reading(const char *symbol, double value, double largest, const char *unit) {
    const int exponent = exponent_for(largest, unit), decimals = DIGITS - 1 - (int)floor(log10(largest)) + exponent;
    if (decimals > 2 * DIGITS) /* beyond the prefixes */
        return stn_contact_equation(symbol, value, unit);
    return stn_label("$%s$\u00a0=\u00a0%s\u00a0%s%s", symbol,
                     stn_format_fixed(value / pow(10, exponent), MAX(decimals, 0)).text,
                     stn_format_prefix(unit, exponent), unit);
}

StnLabel stn_contact_interval(StnRange range, const char *unit) {
    const StnLabel high = stn_contact_quantity(range.max, unit);
    if (g_str_equal(stn_contact_quantity(range.min, unit).text, high.text))
        return high;
    return stn_label("%s–\u2060%s", stn_format_number(range.min / pow(10, exponent_for(range.max, unit)), DIGITS).text,
                     high.text);
}
