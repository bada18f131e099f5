/* The fit command. */
#include "cli/figure.h"
#include "cli/progress.h"
#include "cli/reading.h"
#include "io/errors.h"
#include "io/file.h"
#include "io/fit/export.h"
#include "io/numbers.h"
#include "io/overwrite.h"
#include "plot/text/mathtext.h"

/* The options as typed. */
typedef struct {
    StnFigureOptions figure;
    StnReadingOptions reading;
    char *from, *to;
    gboolean plain, list;
} Options;

static void clear_options(Options *self) {
    stn_figure_options_clear(&self->figure);
    stn_reading_options_clear(&self->reading);
    g_free(self->from);
    g_free(self->to);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static const StnFitKind *find_kind(const char *typed, GError **error) {
    g_autofree const char **names = g_new(const char *, stn_fit_kind_count());
    for (int i = 0; i < stn_fit_kind_count(); i++)
        names[i] = stn_fit_kind_at(i)->name;
    if (!typed) {
        stn_error_input(error, _("Name the kind of fit and a file, as in “stiction-cli fit decay swing.csv”."));
        return NULL;
    }
    const int row = STN_FIND_NAME(typed, names, stn_fit_kind_count(), _("There is no kind of fit “%s”"), error);
    return row < 0 ? NULL : stn_fit_kind_at(row);
}

static void print_kind(const StnFitKind *kind) {
    printf("%s  %s\n\n%s\n", kind->name, _(kind->summary), _("Columns:"));
    for (int i = 0; i < kind->role_count; i++)
        printf("  %-18s%s\n", kind->roles[i].name, _(kind->roles[i].title));
    printf("\n%s\n", _("Values:"));
    for (int i = 0; i < kind->option_count; i++) {
        const StnParam *option = &kind->options[i];
        g_autofree char *unit = stn_mathtext_to_plain(option->unit ? option->unit : "");
        printf("  %-18s%s%s%s", option->name, _(option->label), option->unit ? " / " : "", unit);
        for (const StnWord *word = option->choices; word && word->name; word++)
            printf("%s%s", word == option->choices ? ": " : ", ", word->name);
        printf("\n  %-18s%s\n", "", _(option->help));
    }
}

static bool list_kinds(const char *typed, GError **error) {
    const StnFitKind *only = typed ? find_kind(typed, error) : NULL;
    if (only)
        print_kind(only);
    for (int i = 0; i < stn_fit_kind_count() && !typed; i++) {
        fputs(i > 0 ? "\n" : "", stdout);
        print_kind(stn_fit_kind_at(i));
    }
    return only || !typed;
}

static bool is_setting(const char *word) {
    return word[strcspn(word, "=/.")] == '=' && !g_file_test(word, G_FILE_TEST_EXISTS);
}

static bool apply_setting(const char *word, StnFitRequest *request, GError **error) {
    const StnFitKind *kind = request->kind;
    g_autofree char *name = g_strndup(word, strcspn(word, "="));
    const int row = STN_FIND_NAME(name, kind->options, kind->option_count, _("This fit has no value “%s”"), error);
    if (row < 0 || !stn_value_parse(&kind->options[row], word + strlen(name) + 1, &request->options[row], error))
        return false;
    const StnParam *option = &kind->options[row];
    const double value = request->options[row];
    return option->kind == STN_CHOICE || (value >= option->min && value <= option->max) ||
           stn_error_from_fault(error, &(StnLab){.params = kind->options},
                                (StnFault){.kind = STN_FAULT_RANGE, .param = row, .value = value});
}

static bool read_operands(char **words, StnFitRequest *request, GPtrArray *paths, GError **error) {
    for (; *words; words++) {
        if (!is_setting(*words))
            g_ptr_array_add(paths, *words);
        else if (!apply_setting(*words, request, error))
            return false;
    }
    for (guint i = 0; i < paths->len; i++) /* already, so that -o is refused before anything is printed */
        stn_overwrite_protect(paths->pdata[i]);
    if (paths->len == 0)
        return stn_error_input(error, _("Name the file of measurements to fit."));
    if (paths->len > 1 && (!request->kind->takes_several || stn_saved_fit_is_in(paths->pdata[0])))
        return stn_error_input(error, _("This fit takes one file at a time."));
    if (paths->len > STN_MAX_RECORDS)
        return stn_error_input(error, _("A fit takes at most %d files."), STN_MAX_RECORDS);
    return true;
}

static void print_number(const char *name, const char *suffix, double value) {
    printf("%s%s=%s\n", name, suffix, isnan(value) ? "none" : stn_number_text(value).text);
}

static void print_rows(const StnRecord *record, const StnColumnChoice *choice) {
    const double *x = record->columns[STN_ABSCISSA].values, *y = record->columns[STN_ORDINATE].values;
    printf("rows=%zu\n", record->count);
    print_number("first_x", "", x[0]);
    print_number("first_y", "", y[0]);
    print_number("last_x", "", x[record->count - 1]);
    print_number("last_y", "", y[record->count - 1]);
    printf("x_column=%d\ny_column=%d\n", choice->columns[STN_ABSCISSA] + 1, choice->columns[STN_ORDINATE] + 1);
    fflush(stdout);
}

/* `saved` is NULL unless the one path is a figure. */
static bool read_records(const Options *options, const GPtrArray *paths, const StnSavedFit *saved,
                         StnFitRequest *request, GError **error) {
    StnColumnChoice choice = {0};
    bool read = !saved || stn_reading_add_saved(&options->reading, saved, request, &choice, error);
    for (guint i = 0; i < paths->len && read && !saved; i++)
        read = stn_reading_add_file(&options->reading, paths->pdata[i], request, &choice, error);
    if (request->record_count > 0)
        print_rows(request->records[0], &choice);
    return read;
}

static bool read_span(const Options *options, StnFitRequest *request, GError **error) {
    StnRange *span = &request->span;
    if (options->from)
        request->automatic_start = g_str_equal(options->from, "auto");
    if (request->automatic_start || g_strcmp0(options->from, "first") == 0)
        span->min = -HUGE_VAL;
    else if (!stn_request_read_number("--from", options->from, &span->min, error))
        return false;
    if (!stn_request_read_number("--to", options->to, &span->max, error))
        return false;
    return span->min < span->max || stn_error_input(error, _("--from must be less than --to."));
}

static void print_results(const StnAnalysis *analysis) {
    for (int i = 0; i < analysis->result_count; i++) {
        const StnFitResult *result = &analysis->results[i];
        if (result->word)
            printf("%s=%s\n", result->name, result->word->name);
        else
            print_number(result->name, "", result->value);
        if (!isnan(result->uncertainty))
            print_number(result->name, "_uncertainty", result->uncertainty);
        g_autofree char *unit = stn_mathtext_to_plain(result->unit.text);
        if (result->in_file_units && !isnan(result->value) && unit[0] != '\0')
            printf("%s_unit=%s\n", result->name, unit);
    }
    for (guint i = 0; i < analysis->warnings->len; i++)
        stn_progress_warn(analysis->warnings->pdata[i]);
    for (int role = 0; role < analysis->request.kind->role_count; role++)
        if (stn_set_has(analysis->unitless, role))
            stn_progress_warn(
                stn_label(_("Give that unit with --unit %s=UNIT."), analysis->request.kind->roles[role].name).text);
}

static bool read_export(const Options *options, StnExport *export, GError **error) {
    return stn_figure_read_export(&options->figure, export, error) && stn_export_takes_analysis(export, error);
}

static bool write_figure(const StnAnalysis *analysis, const StnExport *export, const char *path, GError **error) {
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    g_autoptr(GBytes) bytes = stn_export_analysis(export, analysis, canvas, error);
    g_autofree char *too_many = bytes && !export->format->table ? stn_saved_fit_refusal(analysis) : NULL;
    if (too_many)
        stn_progress_warn(too_many);
    return bytes && stn_file_write_bytes(path, path, bytes, error);
}

/* The first file among the operands, if that is the figure of a fit. */
static const char *find_figure(char **words) {
    while (*words && is_setting(*words))
        words++;
    return *words && stn_saved_fit_is_in(*words) ? *words : NULL;
}

/* A figure brings its settings, unless another kind is asked for. One of the two may be NULL. */
static StnFitRequest begin_request(const StnFitKind *kind, const StnSavedFit *saved) {
    if (saved && (!kind || kind == saved->choice.kind))
        return stn_fit_request_of_choice(&saved->choice);
    StnFitRequest request = stn_fit_request(kind);
    request.automatic_start = true;
    return request;
}

static bool fit(const Options *options, char **words, GError **error) {
    const bool has_kind = !words[0] || stn_fit_kind_find(words[0]) || !stn_saved_fit_is_in(words[0]);
    const StnFitKind *kind = has_kind ? find_kind(words[0], error) : NULL;
    if (has_kind && !kind)
        return false;
    const char *figure = find_figure(words + has_kind);
    g_autoptr(StnSavedFit) saved = figure ? stn_saved_fit_read(figure, figure, error) : NULL;
    if (figure && !saved)
        return false;
    g_auto(StnFitRequest) request = begin_request(kind, saved);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    StnExport export = stn_export_default();
    if (!read_operands(words + has_kind, &request, paths, error) ||
        (options->figure.path && !read_export(options, &export, error)) ||
        !read_records(options, paths, saved, &request, error) || !read_span(options, &request, error))
        return false;
    export.headline = export.values = !options->plain;

    g_autoptr(StnAnalysis) analysis = stn_analysis_new(&request, &(StnMonitor){.progress = stn_progress_report_fit});
    stn_progress_clear();
    if (analysis->refusal)
        return stn_error_input(error, "%s", analysis->refusal);
    if (request.automatic_start && (options->from || request.kind->suggest_start))
        print_number("from", "",
                     fmax(analysis->request.span.min, stn_fit_whole_span(request.kind, request.records[0]).min));
    print_results(analysis);
    return !options->figure.path || write_figure(analysis, &export, options->figure.path, error);
}

bool stn_cli_fit(const StnCommand *self, char ***arguments, GError **error) {
    g_auto(Options) options = {0};
    StnReadingOptions *reading = &options.reading;
    const GOptionEntry entries[] = {
        STN_TEXT_OPTION("columns", 0, &reading->columns, N_("The two columns, by number or name, the abscissa first"),
                        "1,2"),
        STN_TEXT_OPTION(
            "from", 0, &options.from,
            N_("Fit from here, in the file’s units; or first, or auto (the default), which skips to a decay’s release"),
            "T"),
        STN_TEXT_OPTION("to", 0, &options.to, N_("Fit up to here"), "T"),
        STN_TEXT_OPTION("run", 0, &reading->run, N_("Of several runs in the table, the one whose results are printed"),
                        "N"),
        {"with", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &reading->further,
         N_("A further column, such as load=2 or time=none"), N_("ROLE=COLUMN")},
        {"unit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &reading->units,
         N_("What a column’s numbers are in, such as time=ms"), N_("ROLE=UNIT")},
        STN_TEXT_OPTION("sheet", 0, &reading->sheet, N_("A workbook’s sheet, or a table in a zip archive"), N_("NAME")),
        STN_TEXT_OPTION("separator", 0, &reading->separator,
                        N_("tab, semicolon, comma, bar or space, if it is in doubt"), N_("NAME")),
        STN_TEXT_OPTION("decimal", 0, &reading->decimal_mark, N_("point or comma, if it is in doubt"), N_("NAME")),
        STN_TEXT_OPTION("encoding", 0, &reading->encoding, N_("Such as Windows-1250, if the headings come out garbled"),
                        N_("NAME")),
        STN_EXPORT_ENTRIES(options.figure, false),
        {"plain", 0, 0, G_OPTION_ARG_NONE, &options.plain, N_("Draw the plots without the verdict and the results"),
         NULL},
        {"list", 0, 0, G_OPTION_ARG_NONE, &options.list, N_("List the columns and the values that a fit takes"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!stn_request_read_options(self, entries, arguments, error))
        return false;
    return options.list ? list_kinds((*arguments)[1], error) : fit(&options, *arguments + 1, error);
}
