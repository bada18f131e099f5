#include "io/fit/record.h"

#include <glib/gi18n-lib.h>

#include "io/errors.h"
#include "io/table/words.h"

enum { FEWEST_TO_COUNT = 20 };

static const char *si_unit_of(const StnUnit *unit) {
    int count = 0;
    return stn_units_of(unit->dimension, &count)->symbol;
}

/* A scale shows a force in grams, where an accelerometer's g is that of gravity. */
static const StnUnit *as_weight(const StnUnit *unit) {
    return unit && g_str_equal(unit->symbol, "g") ? stn_unit_find("gf") : unit;
}

static const StnUnit *in_role(const StnRole *role, const StnUnit *unit) {
    return g_strcmp0(role->si_unit, "N") == 0 ? as_weight(unit) : unit;
}

StnFitRequest stn_fit_request_of_choice(const StnFitChoice *choice) {
    StnFitRequest request = {.kind = choice->kind, .span = choice->span, .automatic_start = !choice->span_is_own};
    memcpy(request.options, choice->options, sizeof request.options);
    return request;
}

bool stn_table_has_columns(const StnTable *table, const StnColumnChoice *choice) {
    bool has = choice->columns[STN_ABSCISSA] >= 0 && choice->columns[STN_ORDINATE] >= 0;
    for (int role = 0; role < STN_MAX_ROLES; role++)
        has = has && choice->columns[role] < table->column_count;
    return has;
}

bool stn_role_takes(const StnRole *role, const StnUnit *unit) {
    return !role->si_unit || g_str_equal(role->si_unit, si_unit_of(in_role(role, unit)));
}

StnSet stn_column_meanings(const StnColumn *column) {
    return stn_name_meanings(column->name) |
           (stn_unit_find(column->unit) || strlen(column->unit) < 4 ? 0 : stn_name_meanings(column->unit));
}

const StnUnit *stn_column_unit(const StnColumn *column, const StnRole *role) {
    const StnSet weights = STN_BIT(STN_MEANS_MASS) | STN_BIT(STN_MEANS_FORCE) | STN_BIT(STN_MEANS_LOAD) |
                           STN_BIT(STN_MEANS_FRICTION) | STN_BIT(STN_MEANS_PULLING) | STN_BIT(STN_MEANS_RUN);
    const StnUnit *unit = stn_unit_find(column->unit);
    const StnSet meanings = stn_name_meanings(column->name);
    if (meanings & weights && !(meanings & (STN_BIT(STN_MEANS_ACCELERATION) | STN_BIT(STN_MEANS_POSITION))))
        return as_weight(unit);
    return role ? in_role(role, unit) : unit;
}

/* A unit that does not suit the role is kept as a label, and converts nothing. A mass keeps its own as a label too. */
static StnRecordColumn *add_column(StnRecord *record, const StnRole *roles, int role, const StnColumn *column,
                                   const StnUnit *chosen, size_t count) {
    const StnUnit *unit = chosen ? in_role(&roles[role], chosen) : stn_column_unit(column, &roles[role]);
    const bool weighed = !chosen && unit && g_str_has_suffix(unit->symbol, "f");
    StnRecordColumn *copy =
        stn_record_add_column(record, role, column->name, unit && !weighed ? unit->symbol : column->unit, count);
    copy->dimension = unit ? unit->dimension : STN_DIMENSION_UNKNOWN;
    copy->meanings = stn_column_meanings(column);
    if (unit && stn_role_takes(&roles[role], unit)) {
        copy->si_unit = si_unit_of(unit);
        copy->to_si = unit->factor;
    }
    return copy;
}

static bool is_counting(const double *values, size_t count) {
    size_t steps = 0;
    for (size_t i = 1; i < count; i++)
        steps += values[i] == values[i - 1] + 1;
    return count > FEWEST_TO_COUNT && 10 * steps >= 9 * (count - 1);
}

static bool check_unambiguous(const StnFitKind *kind, const StnTable *table, const StnColumnChoice *choice,
                              const char *shown_name, GError **error) {
    for (int role = 0; role < kind->role_count; role++) {
        const StnColumn *column = choice->columns[role] < 0 ? NULL : &table->columns[choice->columns[role]];
        if (column && column->ambiguity && !(column->unit[0] == '\0' && choice->units[role])) {
            g_autofree char *name = stn_error_excerpt(shown_name);
            return stn_error_input(error, "%s: %s", name, column->ambiguity);
        }
    }
    return true;
}

StnRecord *stn_record_from_table(const StnFitKind *kind, const StnTable *table, const StnColumnChoice *choice,
                                 const char *shown_name, GError **error) {
    const StnColumn *abscissa = &table->columns[choice->columns[STN_ABSCISSA]];
    const StnColumn *ordinate = &table->columns[choice->columns[STN_ORDINATE]];
    if (!check_unambiguous(kind, table, choice, shown_name, error))
        return NULL;
    size_t count = 0;
    for (size_t i = 0; i < table->row_count; i++)
        count += !isnan(abscissa->values[i]) && !isnan(ordinate->values[i]);
    if (count == 0) {
        g_autofree char *name = stn_error_excerpt(shown_name);
        g_autofree char *first = stn_error_excerpt(abscissa->label);
        g_autofree char *second = stn_error_excerpt(ordinate->label);
        stn_error_input(error, _("No row of “%s” has numbers in both “%s” and “%s”."), name, first, second);
        return NULL;
    }

    StnRecord *record = stn_record_new(shown_name, count);
    for (int role = 0; role < kind->role_count; role++) {
        if (choice->columns[role] < 0)
            continue;
        const StnColumn *column = &table->columns[choice->columns[role]];
        const bool apart = kind->roles[role].apart;
        double *values =
            add_column(record, kind->roles, role, column, choice->units[role], apart ? table->row_count : count)
                ->values;
        for (size_t i = 0; i < table->row_count; i++)
            if (apart || (!isnan(abscissa->values[i]) && !isnan(ordinate->values[i])))
                *values++ = column->values[i];
    }
    record->columns[STN_ABSCISSA].counting = is_counting(record->columns[STN_ABSCISSA].values, count);
    return record;
}
