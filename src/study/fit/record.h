/* A record is the columns of one measurement, by role. It never changes once filled, so threads may share it. */
#pragma once

#include "plot/geometry.h"
#include "plot/text/format.h"
#include "study/fit/traits.h"

#define STN_MAX_ROLES 5

/* Every kind's first two roles. A record has them both, and in every row. */
enum { STN_ABSCISSA, STN_ORDINATE };

typedef struct {
    double *values;         /* in the file's unit; NULL if the role is not filled. Other roles are NaN where empty */
    size_t count;           /* that of the record, unless the role stands apart */
    char *name, *unit;      /* the user's own text, never mathtext; "" for none */
    const char *si_unit;    /* "s", "m", "N" and so on, never freed; NULL if the unit is unknown */
    double to_si;           /* 1 if `si_unit` is NULL */
    StnDimension dimension; /* of its unit, even if that does not suit the role */
    StnSet meanings;        /* of its name */
    bool counting;          /* it goes up by 1 from row to row */
} StnRecordColumn;

enum { STN_ROW_NUMBERS = STN_DIMENSION_UNKNOWN + 1 };
/* What it holds: a dimension, by its unit or else its name, or STN_ROW_NUMBERS. */
int stn_column_quantity(const StnRecordColumn *self);

typedef struct {
    char *name; /* of its file; the user's own text */
    size_t count;
    StnRecordColumn columns[STN_MAX_ROLES];
} StnRecord;

StnRecord *stn_record_new(const char *name, size_t count);
/* Gives a role its texts, and room for `count` values. The caller fills those in, and the SI unit if it is known. */
StnRecordColumn *stn_record_add_column(StnRecord *self, int role, const char *name, const char *unit, size_t count);
StnRecord *stn_record_ref(StnRecord *self);
void stn_record_unref(StnRecord *self); /* NULL is fine */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnRecord, stn_record_unref)
