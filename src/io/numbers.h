/* Numbers as people type them and as files hold them, alike in every locale. */
#pragma once

#include <glib.h>

#include "core/lab.h"

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} StnNumberText;

/* With a point, and just enough digits to read back as the same number. */
StnNumberText stn_number_text(double value);

/* Takes "0.25", "0,25", "1/4", "2.5e-1" and a true minus, with spaces around them. The result is finite. It
 * refuses "1,000", which may be one or a thousand. A point is always a decimal point, as Stiction itself writes it. */
bool stn_number_parse(const char *text, double *value);

/* Refuses a text that holds a number such as 1,000, and says how to write each of its meanings. */
bool stn_number_check_commas(const char *text, GError **error);
/* Rewrites such numbers for someone whose decimal mark is known to be '.' or ','. The caller frees the result. */
char *stn_number_settle_commas(const char *text, char decimal_mark);

/* A number, or a choice by its name. The range is not checked. */
bool stn_value_parse(const StnParam *param, const char *text, double *value, GError **error);
