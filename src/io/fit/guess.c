#include "io/fit/guess.h"

typedef struct {
    const StnTable *table;
    StnColumnTraits *traits; /* by column */
} Survey;

static void clear_survey(Survey *self) {
    g_free(self->traits);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, clear_survey)

static Survey survey_of(const StnTable *table) {
    const Survey self = {table, g_new(StnColumnTraits, table->column_count)};
    const int first = table->columns[0].clock ? 1 : 0;
    for (int i = 0; i < table->column_count; i++) {
        const StnColumn *column = &table->columns[i];
        const StnUnit *unit = stn_column_unit(column, NULL);
        self.traits[i] =
            (StnColumnTraits){.unit = column->unit,
                              .dimension = unit ? unit->dimension : STN_DIMENSION_UNKNOWN,
                              .meanings = stn_column_meanings(column),
                              .clock = column->clock,
                              .leading = i == first && table->column_count > 2 && column->heading[0] == '\0',
                              .values = column->values,
                              .rows = table->row_count};
        stn_traits_measure(&self.traits[i]);
    }
    return self;
}

/* Runs side by side each start with their time. So a column goes with the nearest time on its left. */
static bool go_together(const Survey *self, int first, int second) {
    const StnColumnTraits *traits = self->traits;
    for (int i = first + 1; i < second && stn_traits_are_time(&traits[first]); i++)
        if (stn_traits_are_time(&traits[i]) && !stn_traits_are_time(&traits[i - 1]) &&
            stn_rate_time(&traits[i]) >= stn_rate_time(&traits[first]))
            return false;
    const char *one = self->table->columns[first].run, *other = self->table->columns[second].run;
    return one[0] == '\0' || other[0] == '\0' || g_str_equal(one, other);
}

static bool wins_tie(const Survey *self, const StnRole *role, int rival, int holder) {
    return role->beats && g_str_equal(self->table->columns[rival].run, self->table->columns[holder].run) &&
           role->beats(&self->traits[rival], &self->traits[holder]);
}

static bool is_eligible(const Survey *self, const StnRole *role, int column, int partner) {
    return !role->goes_with || role->goes_with(&self->traits[column], &self->traits[partner]);
}

/* The first of the best columns that have numbers, other than `partner`, which may be −1. */
static int best_column(const Survey *self, const StnRole *role, int partner) {
    const StnTable *table = self->table;
    int best = -1, best_rating = 0;
    for (int i = 0; i < table->column_count; i++) {
        if (i == partner || table->columns[i].count == 0 || !is_eligible(self, role, i, partner))
            continue;
        const bool apart = partner >= 0 && !go_together(self, MIN(i, partner), MAX(i, partner));
        const bool sparse = table->columns[i].count < MIN(table->row_count / 10, 10); /* notes beside the table */
        const bool aside = stn_traits_say(&self->traits[i], STN_MEANS_UNCERTAINTY) ||
                           (partner >= 0 && role->repeats && role->repeats(&self->traits[i], &self->traits[partner]));
        const int rating = role->rate(&self->traits[i]) - 7 * aside - 15 * apart - 50 * sparse;
        if (best < 0 || rating > best_rating || (rating == best_rating && wins_tie(self, role, i, best))) {
            best = i;
            best_rating = rating;
        }
    }
    return best;
}

static StnColumnChoice choose_around(const Survey *self, const StnFitKind *kind, int abscissa, int ordinate) {
    StnColumnChoice choice = {.columns = {[STN_ABSCISSA] = abscissa, [STN_ORDINATE] = ordinate}};
    for (int role = STN_ORDINATE + 1; role < STN_MAX_ROLES; role++) {
        const int column = role < kind->role_count ? best_column(self, &kind->roles[role], ordinate) : abscissa;
        choice.columns[role] =
            column >= 0 && column != abscissa && kind->roles[role].rate(&self->traits[column]) > 0 ? column : -1;
    }
    return choice;
}

static StnColumnChoice choose(const Survey *self, const StnFitKind *kind) {
    const int abscissa = best_column(self, &kind->roles[STN_ABSCISSA], -1);
    return choose_around(self, kind, abscissa, best_column(self, &kind->roles[STN_ORDINATE], abscissa));
}

const StnFitKind *stn_fit_kind_guess(const StnTable *table) {
    g_auto(Survey) survey = survey_of(table);
    const StnFitKind *best = NULL;
    int best_rating = 0;
    for (int i = 0; i < stn_fit_kind_count(); i++) {
        const StnFitKind *kind = stn_fit_kind_at(i);
        const StnColumnChoice choice = choose(&survey, kind);
        const int rating =
            kind->rate(&survey.traits[choice.columns[STN_ABSCISSA]], &survey.traits[choice.columns[STN_ORDINATE]]);
        if (!best || rating > best_rating) {
            best = kind;
            best_rating = rating;
        }
    }
    return best;
}

StnColumnChoice stn_columns_guess(const StnFitKind *kind, const StnTable *table) {
    g_auto(Survey) survey = survey_of(table);
    return choose(&survey, kind);
}

StnColumnChoice stn_columns_around(const StnFitKind *kind, const StnTable *table, int abscissa, int ordinate) {
    g_auto(Survey) survey = survey_of(table);
    return choose_around(&survey, kind, abscissa, ordinate);
}
