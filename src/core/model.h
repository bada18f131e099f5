/* A model is a lab with a value for each parameter: a plain value that can be copied and compared. */
#pragma once

#include "core/lab.h"

typedef struct {
    const StnLab *lab;
    double values[STN_MAX_PARAMS]; /* by row; the row of a derived parameter stays 0 */
} StnModel;

/* Why a change was refused. */
typedef struct {
    enum {
        STN_FAULT_NONE,
        STN_FAULT_RANGE,        /* `param` cannot be `value` */
        STN_FAULT_LINKED_RANGE, /* the derived parameter would make the stored one, `param`, `value` */
        STN_FAULT_BOTH_LINKED,  /* one source gave both of the linked pair */
        STN_FAULT_CONFLICT,     /* `reason` says what does not go together */
        STN_FAULT_THEORY,       /* `reason` says why the theory does not hold */
    } kind;
    int param;
    double value;
    const char *reason;
} StnFault;

StnModel stn_model_default(const StnLab *lab);
StnModel stn_model_from_preset(const StnLab *lab, const StnPreset *preset);
bool stn_model_equal(const StnModel *a, const StnModel *b);
/* The preset that has just these values, or NULL. */
const StnPreset *stn_model_preset(const StnModel *model);

bool stn_model_is_derived(const StnModel *model, int param);
/* Any parameter, derived ones too. NaN for a derived one that has no meaning. */
double stn_model_get(const StnModel *model, int param);
StnIdleness stn_model_idleness(const StnModel *model, int param);
/* Whether a parameter is neither hidden nor idle. */
bool stn_model_uses(const StnModel *model, int param);
/* Whether a parameter differs from its default by more than the rounding of a derived one. */
bool stn_model_differs_from_default(const StnModel *model, int param);
/* In s, or 0 if the lab has none. */
double stn_model_duration(const StnModel *model);

/* Applies the settings of one source, a derived parameter last. After a fault the model is unchanged. */
StnFault stn_model_apply(StnModel *model, const StnSetting *settings, size_t count);
/* The same for a scene that was stored, which may lie outside the theory. */
StnFault stn_model_restore(StnModel *model, const StnSetting *settings, size_t count);
/* The same for one control moved by hand. */
StnFault stn_model_set(StnModel *model, int param, double value);
/* That, which the lab may then follow with other changes. */
StnFault stn_model_edit(StnModel *model, int param, double value);
StnFault stn_model_check(const StnModel *model);

/* Gives a value that is off by a few roundings, as one that went through a link and back, its short decimal again. */
double stn_nearest_short_decimal(double value);
