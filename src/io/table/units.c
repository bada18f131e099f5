#include "io/table/units.h"

#include <glib.h>

#include "core/base.h"
#include "io/table/words.h"

#define STANDARD_GRAVITY 9.80665 /* m/s², which defines the units g and gf */
#define TURN (2 * STN_PI)

static const StnUnit units[] = {
    {"s", STN_DIMENSION_TIME, 1},
    {"ms", STN_DIMENSION_TIME, 1e-3},
    {"µs", STN_DIMENSION_TIME, 1e-6},
    {"ns", STN_DIMENSION_TIME, 1e-9},
    {"min", STN_DIMENSION_TIME, 60},
    {"h", STN_DIMENSION_TIME, 3600},
    {"d", STN_DIMENSION_TIME, 86400},
    {"m", STN_DIMENSION_LENGTH, 1},
    {"cm", STN_DIMENSION_LENGTH, 1e-2},
    {"mm", STN_DIMENSION_LENGTH, 1e-3},
    {"µm", STN_DIMENSION_LENGTH, 1e-6},
    {"nm", STN_DIMENSION_LENGTH, 1e-9},
    {"pm", STN_DIMENSION_LENGTH, 1e-12},
    {"in", STN_DIMENSION_LENGTH, 0.0254},
    {"ft", STN_DIMENSION_LENGTH, 0.3048},
    {"rad", STN_DIMENSION_ANGLE, 1},
    {"mrad", STN_DIMENSION_ANGLE, 1e-3},
    {"°", STN_DIMENSION_ANGLE, STN_DEGREE},
    {"rev", STN_DIMENSION_ANGLE, TURN},
    {"m/s", STN_DIMENSION_VELOCITY, 1},
    {"cm/s", STN_DIMENSION_VELOCITY, 1e-2},
    {"mm/s", STN_DIMENSION_VELOCITY, 1e-3},
    {"µm/s", STN_DIMENSION_VELOCITY, 1e-6},
    {"rad/s", STN_DIMENSION_ANGULAR_VELOCITY, 1},
    {"°/s", STN_DIMENSION_ANGULAR_VELOCITY, STN_DEGREE},
    {"rev/s", STN_DIMENSION_ANGULAR_VELOCITY, TURN},
    {"rpm", STN_DIMENSION_ANGULAR_VELOCITY, TURN / 60},
    {"m/s²", STN_DIMENSION_ACCELERATION, 1},
    {"cm/s²", STN_DIMENSION_ACCELERATION, 1e-2},
    {"mm/s²", STN_DIMENSION_ACCELERATION, 1e-3},
    {"g", STN_DIMENSION_ACCELERATION, STANDARD_GRAVITY},
    {"mg", STN_DIMENSION_ACCELERATION, 1e-3 * STANDARD_GRAVITY},
    {"rad/s²", STN_DIMENSION_ANGULAR_ACCELERATION, 1},
    {"°/s²", STN_DIMENSION_ANGULAR_ACCELERATION, STN_DEGREE},
    {"N", STN_DIMENSION_FORCE, 1},
    {"kN", STN_DIMENSION_FORCE, 1e3},
    {"mN", STN_DIMENSION_FORCE, 1e-3},
    {"µN", STN_DIMENSION_FORCE, 1e-6},
    {"nN", STN_DIMENSION_FORCE, 1e-9},
    {"pN", STN_DIMENSION_FORCE, 1e-12},
    {"gf", STN_DIMENSION_FORCE, 1e-3 * STANDARD_GRAVITY},
    {"kgf", STN_DIMENSION_FORCE, STANDARD_GRAVITY},
    {"lbf", STN_DIMENSION_FORCE, 0.45359237 * STANDARD_GRAVITY},
    {"ozf", STN_DIMENSION_FORCE, 0.45359237 / 16 * STANDARD_GRAVITY},
    {"N·m", STN_DIMENSION_TORQUE, 1},
    {"mN·m", STN_DIMENSION_TORQUE, 1e-3},
    {"V", STN_DIMENSION_VOLTAGE, 1},
    {"mV", STN_DIMENSION_VOLTAGE, 1e-3},
};

/* Other ways to write a unit, or one side of its slash, in lower case and without blanks, dots, carets and braces.
 * In capitals, µ becomes the Greek Μ. */
static const struct {
    const char *symbol, *words;
} spellings[] = {
    {"s", "sec secs second seconds sek sekunde sekunden seconde secondes seg segundo segundos"},
    {"ms", "msec millis millisecond milliseconds millisekunden"},
    {"µs", "us μs Μs usec µsec μsec micros microsecond microseconds"},
    {"ns", "nanosecond nanoseconds"},
    {"min", "mins minute minutes minuten minutos"},
    {"h", "hr hour hours"},
    {"d", "day days tage jours días"},
    {"m", "meter meters metre metres mètres metros"},
    {"cm", "centimeter centimeters centimetre centimetres"},
    {"mm", "millimeter millimeters millimetre millimetres"},
    {"µm", "um μm Μm micron microns micrometers micrometres"},
    {"nm", "nanometers nanometres"},
    {"in", "inch inches"},
    {"rad", "rads radian radians radianes"},
    {"°", "º deg degs degree degrees grad grados degré degrés"},
    {"rev", "revs revolutions turns"},
    {"s²", "s2 s/s sec2 sec²"},
    {"m/s", "ms-1 ms⁻¹"},
    {"m/s²", "ms-2 ms⁻² n/kg"},
    {"rad/s", "rads-1 rads⁻¹"},
    {"rad/s²", "rads-2 rads⁻²"},
    {"°/s", "dps"},
    {"N", "newton newtons"},
    {"gf", "gram grams gramm gramme grammes gramos"},
    {"kgf", "kg kilogram kilograms"},
    {"lbf", "lb lbs pounds"},
    {"ozf", "oz ounces"},
    {"µN", "un μn Μn"},
    {"mN·m", "mnm"},
    {"V", "volt volts"},
};

enum { LONGEST_SPELLING = 32 };

static const StnUnit *find_symbol(const char *symbol, int (*compare)(const char *, const char *)) {
    for (size_t i = 0; i < STN_COUNT(units); i++)
        if (compare(units[i].symbol, symbol) == 0)
            return &units[i];
    return NULL;
}

static const char *respell(const char *part) {
    for (size_t i = 0; i < STN_COUNT(spellings); i++)
        if (stn_is_listed(part, spellings[i].words))
            return spellings[i].symbol;
    return part;
}

const StnUnit *stn_unit_find(const char *typed) {
    const char first = typed[strspn(typed, " ")];
    if (!g_ascii_isalpha(first) && (guchar)first < 0x80) /* at once, since the reader asks this of many numbers */
        return NULL;
    const StnUnit *unit = find_symbol(typed, strcmp);
    if (unit || strlen(typed) > LONGEST_SPELLING)
        return unit;
    g_autoptr(GString) bare = g_string_new(NULL);
    for (const char *at = typed; *at != '\0'; at++)
        if (!strchr(" .*^{}", *at))
            g_string_append_c(bare, *at);
    g_string_replace(bare, "·", "", 0);
    g_string_replace(bare, "−", "-", 0);
    if (g_str_equal(bare->str, "Nm")) /* the one unit that only its case tells from another */
        return find_symbol("N·m", strcmp);
    g_auto(GStrv) sides = g_strsplit(respell(g_string_ascii_down(bare)->str), "/", 2);
    if (!sides[0])
        return NULL;
    g_autofree char *symbol = g_strjoin("/", respell(sides[0]), sides[1] ? respell(sides[1]) : NULL, NULL);
    return find_symbol(symbol, g_ascii_strcasecmp);
}

const StnUnit *stn_units_of(StnDimension dimension, int *count) {
    const StnUnit *first = NULL;
    *count = 0;
    for (size_t i = 0; i < STN_COUNT(units); i++)
        if (units[i].dimension == dimension && (*count)++ == 0)
            first = &units[i];
    return first;
}
