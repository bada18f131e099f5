/* The text is a key file. [Fit] has the kind, the roles of the columns, the span and the known values. [Table 1] and
 * so on have a name and the rows, with any runs side by side. */
#include "io/fit/saved.h"

#include <glib/gi18n-lib.h>

#include "io/errors.h"
#include "io/file.h"
#include "io/formats/registry.h"
#include "io/lecture.h"
#include "io/numbers.h"
#include "study/fit/kinds/registry.h"

#define FIT "Fit"

enum { FORMAT = 1 };

/* Writing. */

static size_t count_numbers(StnRecord *const *records, int count) {
    size_t numbers = 0;
    for (int i = 0; i < count; i++)
        for (int role = 0; role < STN_MAX_ROLES; role++)
            numbers += records[i]->columns[role].count;
    return numbers;
}

char *stn_saved_fit_refusal(const StnAnalysis *analysis) {
    const StnFitRequest *request = &analysis->request;
    const size_t first =
        request->run_count > 0 ? count_numbers(request->runs, request->run_count) : count_numbers(request->records, 1);
    if (first + count_numbers(request->records + 1, request->record_count - 1) <= STN_MAX_SAVED_NUMBERS)
        return NULL;
    return g_strdup_printf(
        _("A figure carries at most %d measured numbers, so this one cannot be opened again; keep the table."),
        STN_MAX_SAVED_NUMBERS);
}

/* `run` counts from 1, and is 0 if there is only one. */
static void append_heading(GString *csv, const StnRecordColumn *column, const StnRole *role, int run) {
    g_autoptr(GString) heading = g_string_new(column->name[0] != '\0' ? column->name : role->name);
    if (column->unit[0] != '\0')
        g_string_append_printf(heading, " (%s)", column->unit);
    if (run > 0)
        g_string_append_printf(heading, " Run #%d", run);
    g_string_replace(heading, "\"", "\"\"", 0);
    g_string_append_printf(csv, "\"%s\"", heading->str);
}

static void append_cell(GString *csv, const StnRecordColumn *column, const StnRecordColumn *model, size_t row) {
    const double factor = column->si_unit && model->si_unit ? column->to_si / model->to_si : 1;
    if (row < column->count && !isnan(column->values[row]))
        g_string_append(csv, stn_number_text(column->values[row] * factor).text);
}

/* The runs side by side, each with the columns of the first record, and in its units. */
static char *to_csv(const StnFitRequest *request, StnRecord *const *runs, int run_count) {
    const StnRecordColumn *models = request->records[0]->columns;
    GString *csv = g_string_new(NULL);
    size_t rows = 0;
    for (size_t line = 0; line <= rows; line++) {
        for (int run = 0; run < run_count; run++) {
            for (int role = 0; role < request->kind->role_count; role++) {
                if (!models[role].values)
                    continue;
                rows = MAX(rows, runs[run]->columns[role].count);
                g_string_append(csv, run + role > 0 ? "," : "");
                if (line == 0)
                    append_heading(csv, &models[role], &request->kind->roles[role], run_count > 1 ? run + 1 : 0);
                else
                    append_cell(csv, &runs[run]->columns[role], &models[role], line - 1);
            }
        }
        g_string_append_c(csv, '\n');
    }
    return g_string_free(csv, FALSE);
}

static void write_settings(GKeyFile *file, const StnFitRequest *request) {
    const StnFitKind *kind = request->kind;
    int columns[STN_MAX_ROLES], filled = 0, run = 0;
    for (int role = 0; role < kind->role_count; role++)
        filled += request->records[0]->columns[role].values != NULL;
    while (run + 1 < request->run_count && request->runs[run] != request->records[0])
        run++;
    for (int role = 0, next = run * filled + 1; role < kind->role_count; role++)
        columns[role] = request->records[0]->columns[role].values ? next++ : 0;
    g_key_file_set_string(file, FIT, "kind", kind->name);
    g_key_file_set_integer_list(file, FIT, "columns", columns, (gsize)kind->role_count);
    if (request->automatic_start)
        g_key_file_set_string(file, FIT, "from", "auto");
    else if (isfinite(request->span.min))
        g_key_file_set_string(file, FIT, "from", stn_number_text(request->span.min).text);
    if (isfinite(request->span.max))
        g_key_file_set_string(file, FIT, "to", stn_number_text(request->span.max).text);
    for (int i = 0; i < kind->option_count; i++) {
        const StnParam *option = &kind->options[i];
        const double value = request->options[i];
        if (!isnan(value))
            g_key_file_set_string(file, FIT, option->name,
                                  option->kind == STN_CHOICE ? option->choices[(int)value].name
                                                             : stn_number_text(value).text);
    }
}

char *stn_saved_fit_text(const StnAnalysis *analysis) {
    const StnFitRequest *request = &analysis->request;
    g_autofree char *refusal = stn_saved_fit_refusal(analysis);
    if (refusal)
        return NULL;
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_integer(file, FIT, "format", FORMAT);
    write_settings(file, request);
    for (int i = 0; i < request->record_count; i++) {
        const StnLabel group = stn_label("Table %d", i + 1);
        g_autofree char *name =
            g_path_get_basename(request->records[i]->name); /* its folder is the user's own affair */
        g_autofree char *csv = i == 0 && request->run_count > 0 ? to_csv(request, request->runs, request->run_count)
                                                                : to_csv(request, request->records + i, 1);
        g_key_file_set_string(file, group.text, "name", name);
        g_key_file_set_string(file, group.text, "rows", csv);
    }
    return g_key_file_to_data(file, NULL, NULL);
}

/* Reading. */

static size_t size_limit(const char *start, size_t size) {
    return stn_format_of_contents(start, size) ? (size_t)STN_MAX_FIGURE_MEGABYTES * STN_MEGABYTE : 0;
}

/* NULL unless the file is a figure that carries a fit. A pipe is not looked into, since that would use it up. */
static GBytes *carried_text(const char *path) {
    g_autoptr(GBytes) bytes =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? stn_file_read(path, path, size_limit, NULL) : NULL;
    gsize size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    const StnFormat *format = data ? stn_format_of_contents(data, size) : NULL;
    bool damaged = false;
    g_autoptr(GBytes) text = format ? format->find_scene(data, size, &damaged) : NULL;
    return text && stn_text_is_of_fit(text) ? g_steal_pointer(&text) : NULL;
}

bool stn_saved_fit_is_in(const char *path) {
    g_autoptr(GBytes) text = carried_text(path);
    return text != NULL;
}

static bool read_end(GKeyFile *file, const char *key, double *end) {
    g_autofree char *text = g_key_file_get_string(file, FIT, key, NULL);
    return !text || stn_number_parse(text, end);
}

static bool read_options(GKeyFile *file, StnFitChoice *choice) {
    for (int i = 0; i < choice->kind->option_count; i++) {
        const StnParam *option = &choice->kind->options[i];
        double *value = &choice->options[i];
        g_autofree char *text = g_key_file_get_string(file, FIT, option->name, NULL);
        *value = option->initial;
        if (text && !(stn_value_parse(option, text, value, NULL) &&
                      (option->kind == STN_CHOICE || (*value >= option->min && *value <= option->max))))
            return false;
    }
    return true;
}

static bool read_settings(GKeyFile *file, StnFitChoice *choice) {
    g_autofree char *kind = g_key_file_get_string(file, FIT, "kind", NULL);
    g_autofree char *from = g_key_file_get_string(file, FIT, "from", NULL);
    gsize count = 0;
    g_autofree int *columns = g_key_file_get_integer_list(file, FIT, "columns", &count, NULL);
    *choice = (StnFitChoice){.kind = kind ? stn_fit_kind_find(kind) : NULL,
                             .span = STN_WHOLE_SPAN,
                             .span_is_own = g_strcmp0(from, "auto") != 0};
    if (!choice->kind || count <= STN_ORDINATE || count > (gsize)choice->kind->role_count)
        return false;
    for (gsize role = 0; role < STN_MAX_ROLES; role++)
        choice->columns.columns[role] = role < count && columns[role] > 0 ? columns[role] - 1 : -1;
    return (!choice->span_is_own || read_end(file, "from", &choice->span.min)) &&
           read_end(file, "to", &choice->span.max) && read_options(file, choice);
}

static bool read_tables(GKeyFile *file, StnSavedFit *self) {
    for (int i = 1; i <= (self->choice.kind->takes_several ? STN_MAX_RECORDS : 1); i++) {
        const StnLabel group = stn_label("Table %d", i);
        g_autofree char *name = g_key_file_get_string(file, group.text, "name", NULL);
        char *rows = name ? g_key_file_get_string(file, group.text, "rows", NULL) : NULL;
        if (!rows)
            break;
        g_ptr_array_add(self->names, stn_error_excerpt(name));
        g_ptr_array_add(self->tables, g_bytes_new_take(rows, strlen(rows)));
    }
    g_autoptr(StnTable) first = self->tables->len > 0 ? stn_table_parse(self->tables->pdata[0], "", NULL, NULL) : NULL;
    return first && stn_table_has_columns(first, &self->choice.columns);
}

StnSavedFit *stn_saved_fit_read(const char *path, const char *shown_name, GError **error) {
    g_autofree char *name = stn_error_file_name(shown_name);
    g_autoptr(GBytes) text = carried_text(path);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(StnSavedFit) self = g_new0(StnSavedFit, 1);
    self->names = g_ptr_array_new_with_free_func(g_free);
    self->tables = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    const bool loaded = text && g_key_file_load_from_bytes(file, text, G_KEY_FILE_NONE, NULL);
    if (loaded && g_key_file_get_integer(file, FIT, "format", NULL) > FORMAT)
        stn_error_input(error, _("“%s” carries a fit of a newer version of Stiction."), name);
    else if (loaded && read_settings(file, &self->choice) && read_tables(file, self))
        return g_steal_pointer(&self);
    else
        stn_error_input(error, _("The fit that “%s” carries is damaged."), name);
    return NULL;
}

void stn_saved_fit_free(StnSavedFit *self) {
    g_ptr_array_unref(self->names);
    g_ptr_array_unref(self->tables);
    g_free(self);
}
