#include "plot/text/digits.h"

#include <math.h>
#include <stdbool.h>

#define MOST_STEPS 3000.0
#define SMALLEST 1e-290 /* less than this reads as 0 */

StnDigits stn_digits_new(double largest, const char *unit) {
    if (!(largest > SMALLEST && isfinite(largest)))
        largest = 5;
    const int last = (int)ceil(log10(largest / MOST_STEPS)); /* the power of ten of the last digit */
    const bool in_degrees = g_strcmp0(unit, "°") == 0;
    const int exponent = largest >= 0.1 && last <= (in_degrees ? 3 : 0) ? 0 : 3 * (int)floor((last + 3) / 3.0);
    const char *prefix = stn_format_prefix(unit, exponent);
    StnDigits self = {.step = pow(10, last), .decimals = exponent - last};
    if (self.decimals < 0)
        self = (StnDigits){.step = 1};
    self.widest = stn_digits_text(&self, ceil(largest / self.step) + 2);
    for (char *digit = self.widest.text; *digit != '\0'; digit++)
        *digit = *digit == '.' ? '.' : '0';
    if (prefix)
        self.unit = stn_label("%s%s", prefix, unit ? unit : "");
    else
        self.unit = stn_label("×10^{%d}%s%s", exponent, unit && !in_degrees ? " " : "", unit ? unit : "");
    return self;
}

StnLabel stn_digits_text(const StnDigits *self, double steps) {
    return stn_format_fixed(steps / pow(10, self->decimals), self->decimals);
}

void stn_digits_round_sum(const StnDigits *self, const double *values, int count, int loose, double *steps) {
    double sum = 0, rounded = 0;
    for (int i = 0; i < count; i++) {
        steps[i] = round(values[i] / self->step);
        sum += values[i] / self->step;
        rounded += steps[i];
    }
    if (fabs(sum) < 0.5)
        steps[loose] -= rounded;
}
