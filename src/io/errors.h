/* Errors for users: one plain sentence that names the cause. Each function returns false, to be returned in turn. */
#pragma once

#include <glib.h>

#include "core/model.h"

#define STN_ERROR (stn_error_quark())
GQuark stn_error_quark(void);

typedef enum {
    STN_ERROR_INPUT, /* what was asked for is wrong */
    STN_ERROR_LIMIT, /* it is right, but more than can be solved */
    STN_ERROR_FAILED,
} StnErrorCode;

bool stn_error_input(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool stn_error_out_of_range(GError **error, const StnParam *param, double value);
bool stn_error_from_fault(GError **error, const StnLab *lab, StnFault fault);
bool stn_error_from_status(GError **error, StnStatus status);
/* Why this model was not solved. */
bool stn_error_from_solve(GError **error, const StnModel *model, StnStatus status);

/* What the user typed, made fit for a message: valid, on one line and not too long. The caller frees it. */
char *stn_error_excerpt(const char *typed);
/* The same for the name of a file, which stays whole. */
char *stn_error_file_name(const char *name);

/* The one of `count` names that `typed` may be a slip for, or NULL. */
const char *stn_nearest_name(const char *typed, const char *const *names, int count);

/* Finds `typed` among the names of a table's rows, each of which starts with its `const char *name`. Otherwise it
 * gives -1, and an error that suggests the nearest name or lists them all. `unknown` is a translated sentence with
 * one %s, for what was typed. */
int stn_find_name(const char *typed, const void *rows, size_t row_size, int count, const char *unknown, GError **error);
#define STN_FIND_NAME(typed, rows, count, unknown, error)                                                              \
    stn_find_name(typed, rows, sizeof *(rows), count, unknown, error)
