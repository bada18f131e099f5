#include "io/sweeps.h"

#include "figures/figures.h"
#include "io/errors.h"
#include "io/numbers.h"

enum { ROWS_BETWEEN_REPORTS = 4096 };

bool stn_sweep_count_parse(const StnParam *param, const char *text, int *count, GError **error) {
    double number = 0;
    if (!stn_number_check_commas(text, error))
        return false;
    if (stn_number_parse(text, &number) && number >= 2 && number <= STN_MAX_POINTS && number == floor(number)) {
        *count = (int)number;
        return true;
    }
    g_autofree char *excerpt = stn_error_excerpt(text);
    return stn_error_input(error, _("The count of %s must be a whole number from 2 to the limit of %d, not “%s”."),
                           param->name, STN_MAX_POINTS, excerpt);
}

bool stn_sweep_axis_parse(const StnLab *lab, const char *text, StnGridAxis *axis, GError **error) {
    g_auto(GStrv) sides = g_strsplit(text, "=", 2);
    g_auto(GStrv) parts = g_strsplit(g_strv_length(sides) == 2 ? sides[1] : "", ":", 4);
    const guint count = g_strv_length(parts);
    *axis = (StnGridAxis){.logarithmic = count == 4};
    if (count >= 2)
        axis->param = STN_FIND_NAME(g_strstrip(sides[0]), lab->params, lab->param_count,
                                    _("This lab has no parameter “%s”"), error);
    if (axis->param < 0)
        return false;
    const StnParam *param = &lab->params[axis->param];
    if (count < 2 || (count == 2 && param->kind == STN_REAL) ||
        (count == 4 && !g_str_equal(g_strstrip(parts[3]), "log"))) {
        g_autofree char *excerpt = stn_error_excerpt(text);
        return stn_error_input(error, _("“%s” is not of the form name=from:to:count or name=from:to:count:log."),
                               excerpt);
    }
    if (!stn_value_parse(param, parts[0], &axis->from, error) || !stn_value_parse(param, parts[1], &axis->to, error))
        return false;
    axis->count = (int)fmin(fabs(axis->to - axis->from), STN_MAX_POINTS) + 1;
    return (count == 2 && axis->count <= STN_MAX_POINTS) ||
           stn_sweep_count_parse(param, count == 2 ? stn_number_text(fabs(axis->to - axis->from) + 1).text : parts[2],
                                 &axis->count, error);
}

/* A number, or the name of a word. */
static StnNumberText value_text(const StnWord *words, double value) {
    if (!words && !isnan(value))
        return stn_number_text(value);
    StnNumberText name;
    g_strlcpy(name.text, isnan(value) ? "none" : words[(int)value].name, sizeof name.text);
    return name;
}

char *stn_sweep_axis_text(const StnLab *lab, const StnGridAxis *axis) {
    const StnParam *param = &lab->params[axis->param];
    return g_strdup_printf("%s=%s:%s:%d%s", param->name, value_text(param->choices, axis->from).text,
                           value_text(param->choices, axis->to).text, axis->count, axis->logarithmic ? ":log" : "");
}

static bool check_end(const StnLab *lab, int row, double value, GError **error) {
    const StnParam *param = &lab->params[row];
    if (param->kind == STN_CHOICE ||
        (value >= param->min && value <= param->max && (param->kind == STN_REAL || value == floor(value))))
        return true;
    return stn_error_from_fault(error, lab, (StnFault){.kind = STN_FAULT_RANGE, .param = row, .value = value});
}

static bool check_axis(const StnLab *lab, const StnGridAxis *axis, GError **error) {
    const StnParam *param = &lab->params[axis->param];
    if (!check_end(lab, axis->param, axis->from, error) || !check_end(lab, axis->param, axis->to, error))
        return false;
    if (axis->from == axis->to)
        return stn_error_input(error, _("The two ends of %s must differ."), param->name);
    if (axis->logarithmic && fmin(axis->from, axis->to) <= 0)
        return stn_error_input(error, _("On a logarithmic scale both ends of %s must be above 0."), param->name);
    if (param->kind != STN_REAL && (axis->logarithmic || fmod(axis->to - axis->from, axis->count - 1) != 0))
        return stn_error_input(
            error, _("%s goes in equal, whole steps, and these ends and this count do not give them."), param->name);
    return true;
}

bool stn_sweep_check_axes(const StnLab *lab, const StnGridAxis axes[2], GError **error) {
    if (!check_axis(lab, &axes[0], error))
        return false;
    if (stn_grid_axis_count(axes) == 1)
        return true;
    if (!check_axis(lab, &axes[1], error))
        return false;
    if (axes[0].param == axes[1].param)
        return stn_error_input(error, _("%s is swept twice; choose two different parameters."),
                               lab->params[axes[0].param].name);
    if (stn_lab_links(lab, axes[0].param, axes[1].param))
        return stn_error_from_fault(error, lab, (StnFault){.kind = STN_FAULT_BOTH_LINKED, .param = lab->link->derived});
    if (axes[0].count > STN_MAX_POINTS / axes[1].count)
        return stn_error_input(error, _("A sweep of %d × %d passes the limit of %d points."), axes[0].count,
                               axes[1].count, STN_MAX_POINTS);
    return true;
}

int stn_sweep_find_result(const StnLab *lab, const char *name, GError **error) {
    return STN_FIND_NAME(name, lab->results, lab->result_count, _("This lab has no result “%s”"), error);
}

const StnReadyMap *stn_sweep_find_map(const StnLab *lab, const char *name, GError **error) {
    const StnReadyMap *maps = stn_figure_of(lab)->maps;
    int count = 0;
    while (maps[count].name)
        count++;
    const int row = STN_FIND_NAME(name, maps, count, _("This lab has no map “%s”"), error);
    return row < 0 ? NULL : &maps[row];
}

static void explain_refusal(const StnSweep *sweep, size_t point, GError **error) {
    const StnGrid *grid = stn_sweep_grid(sweep);
    const StnStatus status = stn_sweep_status(sweep, point);
    StnModel model;
    const StnFault fault = stn_grid_model(grid, point, &model);
    if (fault.kind != STN_FAULT_NONE)
        stn_error_from_fault(error, model.lab, fault);
    else if (status == STN_TOO_MANY_STEPS)
        g_set_error(
            error, STN_ERROR, STN_ERROR_LIMIT,
            _("A point of this sweep passes its limit of %d solver steps; try fewer points or a shorter duration."),
            (int)stn_grid_limits(grid).max_steps);
    else
        stn_error_from_status(error, status);
}

size_t stn_sweep_count_refusals(const StnSweep *sweep, GError **error) {
    size_t count = 0;
    for (size_t point = 0; point < stn_grid_size(stn_sweep_grid(sweep)); point++)
        if (stn_sweep_status(sweep, point) != STN_OK && count++ == 0)
            explain_refusal(sweep, point, error);
    return count;
}

/* The table. */

/* Most columns seldom change from one row to the next, so each keeps its last text. */
typedef struct {
    const char *name;
    const StnWord *words;
    int index; /* among the point's results */
    double value;
    StnNumberText text;
} Column;

static Column new_column(const char *name, const StnWord *words, int index) {
    return (Column){name, words, index, NAN, value_text(words, NAN)};
}

static int list_columns(const StnSweep *sweep, Column *columns) {
    const StnGrid *grid = stn_sweep_grid(sweep);
    const StnLab *lab = grid->base.lab;
    const int swept = stn_grid_axis_count(grid->axes);
    int count = 0;
    for (; count < swept; count++)
        columns[count] =
            new_column(lab->params[grid->axes[count].param].name, lab->params[grid->axes[count].param].choices, 0);
    for (int i = 0, index = 0; i < lab->result_count; i++) {
        const char *name = lab->results[i].name;
        if (!stn_set_has(stn_sweep_wanted(sweep), i))
            continue;
        if (!g_str_equal(name, columns[0].name) && !g_str_equal(name, columns[swept - 1].name))
            columns[count++] = new_column(name, lab->results[i].words, index);
        index++;
    }
    return count;
}

static const char *cell(Column *column, double value) {
    if (value != column->value)
        column->text = value_text(column->words, value);
    column->value = value;
    return column->text.text;
}

void stn_sweep_write_table(FILE *stream, const void *table) {
    const StnSweepTable *self = table;
    const StnGrid *grid = stn_sweep_grid(self->sweep);
    const size_t size = stn_grid_size(grid);
    Column columns[2 + STN_MAX_RESULTS];
    const int swept = stn_grid_axis_count(grid->axes), count = list_columns(self->sweep, columns);
    for (int i = 0; i < count; i++)
        fprintf(stream, "%s%c", columns[i].name, i + 1 < count ? ',' : '\n');
    for (size_t point = 0; point < size && !ferror(stream); point++) {
        if (self->progress && point % ROWS_BETWEEN_REPORTS == 0)
            self->progress((double)point / (double)size);
        const bool solved = stn_sweep_status(self->sweep, point) == STN_OK;
        const double *results = stn_sweep_results(self->sweep, point);
        for (int i = 0; i < count; i++) {
            fputs(i < swept ? cell(&columns[i], stn_grid_value(grid, point, i))
                  : solved  ? cell(&columns[i], results[columns[i].index])
                            : "refused",
                  stream);
            fputc(i + 1 < count ? ',' : '\n', stream);
        }
    }
}
