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
                                            .to_si = 1};
    return &self->columns[role];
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
