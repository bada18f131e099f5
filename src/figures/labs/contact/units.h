/* The units of a small contact: nm, µN and pJ, wherever they read well. */
#pragma once

#include "plot/axes/ticks.h"

StnAxis stn_contact_axis(const char *symbol, const char *unit, StnRange range);
/* To three digits: "0.772 pJ". */
StnLabel stn_contact_quantity(double value, const char *unit);
/* "$ΔW$ = 0.772 pJ" */
StnLabel stn_contact_equation(const char *symbol, double value, const char *unit);
/* The same for a value that changes as it is read: it keeps the unit and the decimals of the largest, above 0. */
StnLabel stn_contact_reading(const char *symbol, double value, double largest, const char *unit);
/* "9.5–17.5 nm", not to be broken at the end of a line, or one value if both ends read alike. */
StnLabel stn_contact_interval(StnRange range, const char *unit);
