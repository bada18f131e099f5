#include "study/fit/record.h"

StnRecord *stn_record_new(const char *name, size_t count) {
    StnRecord *self = g_atomic_rc_box_new0(StnRecord);
    self->name = g_utf8_make_valid(name, -1);
    self->count = count;
    return self;
}

StnRecordColumn *stn_record_add_column(StnRecord *self, int role, const char *name, const char *unit, size_t count) {
    self->columns[role] = (StnRecordColumn){.values = g_new(double, MAX(count, 1)),
                                            .count = count,
                                            .name = g_utf8_make_valid(name, -1),
                                            .unit = g_utf8_make_valid(unit, -1),
                                            .to_si = 1,
                                            .dimension = STN_DIMENSION_UNKNOWN};
    return &self->columns[role];
}

int stn_column_quantity(const StnRecordColumn *self) {
    if (self->dimension != STN_DIMENSION_UNKNOWN)
        return self->dimension;
    if (stn_set_has(self->meanings, STN_MEANS_ACCELERATION))
        return STN_DIMENSION_ACCELERATION;
    if (stn_set_has(self->meanings, STN_MEANS_VELOCITY))
        return STN_DIMENSION_VELOCITY;
    if (self->meanings == STN_BIT(STN_MEANS_TIME))
        return STN_DIMENSION_TIME;
    const bool numbers = self->counting && self->unit[0] == '\0' && (self->meanings & ~STN_BIT(STN_MEANS_COUNTER)) == 0;
    return numbers ? STN_ROW_NUMBERS : STN_DIMENSION_UNKNOWN;
}

StnRecord *stn_record_ref(StnRecord *self) {
    return g_atomic_rc_box_acquire(self);
}

static void clear(void *data) {
    StnRecord *self = data;
    for (int role = 0; role < STN_MAX_ROLES; role++) {
        g_free(self->columns[role].values);
        g_free(self->columns[role].name);
        g_free(self->columns[role].unit);
    }
    g_free(self->name);
}

void stn_record_unref(StnRecord *self) {
    if (self)
        g_atomic_rc_box_release_full(self, clear);
}
