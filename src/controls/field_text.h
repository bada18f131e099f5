/* A parameter's value as its field shows it, and back. */
#pragma once

#include "core/lab.h"
#include "plot/text/format.h"

typedef struct {
    StnLabel number; /* plain; empty if there is no value */
    StnLabel unit;   /* mathtext, with its prefix; empty for a pure number */
    int exponent;    /* of the prefix */
} StnFieldText;

/* What was typed, with a number such as 1,000 settled by the desktop's decimal mark. The caller frees it. */
char *stn_field_text_settle(const char *typed);

StnFieldText stn_field_text(const StnParam *param, double value);
/* Reads what was typed over the `shown` text. A bare number is in that unit, but the unit may follow with any
 * prefix. The value is in SI, and its range is not checked. */
bool stn_field_text_parse(const StnParam *param, const StnFieldText *shown, const char *typed, double *value,
                          GError **error);

/* Mathtext, for screen readers. A parameter that goes by its symbol is called by that first. */
StnLabel stn_param_spoken_name(const StnParam *param);
