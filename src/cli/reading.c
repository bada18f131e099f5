#include "cli/reading.h"

#include <glib/gi18n.h>

#include "cli/progress.h"
#include "io/errors.h"
#include "io/fit/guess.h"
#include "io/fit/runs.h"

typedef struct {
    const char *name;
    char mark;
} Mark;

static const Mark separators[] = {{"tab", '\t'}, {"semicolon", ';'}, {"comma", ','}, {"bar", '|'}, {"space", ' '}};
static const Mark decimal_marks[] = {{"point", '.'}, {"comma", ','}};

void stn_reading_options_clear(StnReadingOptions *self) {
    g_free(self->columns);
    g_free(self->run);
    g_free(self->sheet);
    g_free(self->encoding);
    g_free(self->separator);
    g_free(self->decimal_mark);
    g_strfreev(self->further);
    g_strfreev(self->units);
}

/* By its name, or as itself. */
static bool read_mark(const char *typed, const Mark *marks, int count, const char *unknown, char *mark,
                      GError **error) {
    if (!typed)
        return true;
    int row = 0;
    while (row < count && (typed[0] != marks[row].mark || typed[1] != '\0'))
        row++;
    row = row < count ? row : STN_FIND_NAME(typed, marks, count, unknown, error);
    if (row >= 0)
        *mark = marks[row].mark;
    return row >= 0;
}

/* A doubt that an option settles is wrong input, and names the option. */
static StnTable *read_table(const StnReadingOptions *self, const char *path, GError **error) {
    StnTableOptions options = {.encoding = self->encoding, .sheet = self->sheet};
    if (!read_mark(self->separator, separators, STN_COUNT(separators), _("There is no separator “%s”"),
                   &options.separator, error) ||
        !read_mark(self->decimal_mark, decimal_marks, STN_COUNT(decimal_marks), _("There is no decimal mark “%s”"),
                   &options.decimal_mark, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    StnTable *table = stn_table_read(path, path, &options, &cause);
    if (!table && cause->domain == STN_TABLE_ERROR) {
        const int length = (int)strlen(cause->message) - g_str_has_suffix(cause->message, ".");
        stn_error_input(error, "%.*s (%s).", length, cause->message,
                        cause->code == STN_TABLE_ERROR_SEPARATOR ? "--separator" : "--decimal");
    } else if (!table) {
        g_propagate_error(error, g_steal_pointer(&cause));
    }
    return table;
}

/* Gives the role of a role=value word, or −1. */
static int read_role(const StnFitKind *kind, const char *word, const char **value, GError **error) {
    g_autofree char *name = g_strndup(word, strcspn(word, "="));
    *value = word + strlen(name) + 1;
    if (strchr(word, '='))
        return STN_FIND_NAME(name, kind->roles, kind->role_count, _("This fit has no column for “%s”"), error);
    g_autofree char *excerpt = stn_error_excerpt(word);
    stn_error_input(error, _("“%s” must name the column’s role first, as in “--with time=1” or “--unit time=ms”."),
                    excerpt);
    return -1;
}

static bool choose_further(char **words, const StnFitKind *kind, const StnTable *table, StnColumnChoice *choice,
                           GError **error) {
    for (; words && *words; words++) {
        const char *typed = NULL;
        const int role = read_role(kind, *words, &typed, error);
        if (role < 0)
            return false;
        const bool left_out = role > STN_ORDINATE && g_str_equal(typed, "none");
        choice->columns[role] = left_out ? -1 : stn_table_find_column(table, typed, error);
        if (!left_out && choice->columns[role] < 0)
            return false;
    }
    return true;
}

static bool choose_units(char **words, const StnFitKind *kind, StnColumnChoice *choice, GError **error) {
    for (; words && *words; words++) {
        const char *typed = NULL;
        const int role = read_role(kind, *words, &typed, error);
        if (role < 0)
            return false;
        choice->units[role] = stn_unit_find(typed);
        g_autofree char *excerpt = stn_error_excerpt(typed);
        if (!choice->units[role] || !stn_role_takes(&kind->roles[role], choice->units[role]))
            return stn_error_input(error, _("“%s” is not a known unit for %s."), excerpt, kind->roles[role].name);
    }
    return true;
}

static void pass_on_warnings(const StnTable *table, const char *path) {
    g_autofree char *name = stn_error_excerpt(path);
    for (guint i = 0; i < table->warnings->len; i++) {
        g_autofree char *sentence = g_strconcat(name, ": ", table->warnings->pdata[i], NULL);
        stn_progress_warn(sentence);
    }
}

static bool choose_run(const char *typed, const StnTable *table, StnColumnChoice *choice, GError **error) {
    if (!typed)
        return true;
    StnTableRuns runs;
    stn_runs_find(table, choice, &runs);
    guint64 number = 0;
    g_autofree char *excerpt = stn_error_excerpt(typed);
    if (!g_ascii_string_to_unsigned(typed, 10, 1, (guint64)runs.count, &number, NULL))
        return stn_error_input(error,
                               ngettext("There is no run “%s”: the table has only %d run of these columns.",
                                        "There is no run “%s”: the table has runs 1 to %d.", runs.count),
                               excerpt, runs.count);
    *choice = runs.columns[number - 1];
    return true;
}

/* `usual` is the choice of columns where the options make none, or NULL to guess it. */
static bool add_table(const StnReadingOptions *self, const StnTable *table, const char *path,
                      const StnColumnChoice *usual, StnFitRequest *request, StnColumnChoice *first, GError **error) {
    const StnFitKind *kind = request->kind;
    int abscissa = 0, ordinate = 0;
    if (self->columns && !stn_table_find_columns(table, self->columns, &abscissa, &ordinate, error))
        return false;
    StnColumnChoice choice = self->columns ? stn_columns_around(kind, table, abscissa, ordinate)
                             : usual       ? *usual
                                           : stn_columns_guess(kind, table);
    g_autofree char *name = stn_error_excerpt(path);
    if (!choose_further(self->further, kind, table, &choice, error) ||
        !choose_units(self->units, kind, &choice, error) || !choose_run(self->run, table, &choice, error) ||
        !stn_fit_request_add(request, table, &choice, name, error))
        return false;
    if (request->record_count == 1)
        *first = choice;
    pass_on_warnings(table, path);
    return true;
}

bool stn_reading_add_file(const StnReadingOptions *self, const char *path, StnFitRequest *request,
                          StnColumnChoice *choice, GError **error) {
    g_autoptr(StnTable) table = read_table(self, path, error);
    return table && add_table(self, table, path, NULL, request, choice, error);
}

bool stn_reading_add_saved(const StnReadingOptions *self, const StnSavedFit *saved, StnFitRequest *request,
                           StnColumnChoice *choice, GError **error) {
    const bool same_kind = request->kind == saved->choice.kind;
    for (guint i = 0; i < (same_kind ? saved->tables->len : 1); i++) {
        g_autoptr(StnTable) table = stn_table_parse(saved->tables->pdata[i], saved->names->pdata[i], NULL, error);
        const bool as_saved = same_kind && table && stn_table_has_columns(table, &saved->choice.columns);
        if (!table || !add_table(self, table, saved->names->pdata[i], as_saved ? &saved->choice.columns : NULL, request,
                                 choice, error))
            return false;
    }
    return true;
}
