#include "study/fit/kinds/registry.h"

/* In the order of the menu. NAME stands for stn_NAME_kind, which NAME.c defines. */
/* clang-format off */
#define EACH_KIND(DO) \
    DO(decay) \
    DO(pull) \
    DO(line) \
    DO(slide) \
    DO(curve) \
    DO(loop) \
    DO(indentation)
/* clang-format on */

#define DECLARE(name) extern const StnFitKind stn_##name##_kind;
#define POINT_TO(name) &stn_##name##_kind,

EACH_KIND(DECLARE)
static const StnFitKind *const kinds[] = {EACH_KIND(POINT_TO)};

int stn_fit_kind_count(void) {
    return (int)STN_COUNT(kinds);
}

const StnFitKind *stn_fit_kind_at(int row) {
    return kinds[row];
}

const StnFitKind *stn_fit_kind_find(const char *name) {
    for (int i = 0; i < stn_fit_kind_count(); i++)
        if (g_str_equal(kinds[i]->name, name))
            return kinds[i];
    return NULL;
}
