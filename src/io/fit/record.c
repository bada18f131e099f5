#include "io/fit/record.h"

#include <glib/gi18n-lib.h>

#include "io/errors.h"

static const char *si_unit_of(const StnUnit *unit) {
    int count = 0;
    return stn_units_of(unit->dimension, &count)->symbol;
}

bool stn_role_takes(const StnRole *role, const StnUnit *unit) {
    return !role->si_unit || g_str_equal(role->si_unit, si_unit_of(unit));
}

/* A unit that does not suit the role is kept as a label, and converts nothing. */
static StnRecordColumn *add_column(StnRecord *record, const StnRole *roles, int role, const StnColumn *column,
                                   const StnUnit *chosen, size_t count) {
    const StnUnit *unit = chosen ? chosen : stn_unit_find(column->unit);
    StnRecordColumn *copy =
        stn_record_add_column(record, role, column->name, unit ? unit->symbol : column->unit, count);
    if (unit && stn_role_takes(&roles[role], unit)) {
        copy->si_unit = si_unit_of(unit);
        copy->to_si = unit->factor;
    }
    return copy;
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
    return record;
}
