#include "io/errors.h"

#include <glib/gi18n-lib.h>

#include "io/numbers.h"
#include "plot/text/mathtext.h"

enum { LONGEST_EXCERPT = 60 };

/* Not G_DEFINE_QUARK, whose cache is a data race between threads. */
GQuark stn_error_quark(void) {
    return g_quark_from_static_string("stn_error");
}

bool stn_error_input(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(STN_ERROR, STN_ERROR_INPUT, format, arguments));
    va_end(arguments);
    return false;
}

char *stn_error_excerpt(const char *typed) {
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    for (char *letter = valid; *letter != '\0'; letter++)
        if (g_ascii_iscntrl(*letter))
            *letter = ' ';
    if (g_utf8_strlen(valid, -1) <= LONGEST_EXCERPT)
        return g_steal_pointer(&valid);
    *g_utf8_offset_to_pointer(valid, LONGEST_EXCERPT) = '\0';
    return g_strconcat(valid, "…", NULL);
}

char *stn_error_file_name(const char *name) {
    return g_strdelimit(g_utf8_make_valid(name, -1), "\n\r", ' ');
}

static char *range_text(const StnParam *param) {
    g_autofree char *unit = stn_mathtext_to_plain(param->unit ? param->unit : "");
    const char *space = unit[0] == '\0' || g_str_equal(unit, "°") ? "" : " ";
    g_autofree char *top = g_strconcat(stn_number_text(param->max).text, space, unit, NULL);
    return g_strdup_printf(param->kind == STN_WHOLE ? C_("it must be", "a whole number from %s to %s")
                                                    : C_("it must be", "from %s to %s"),
                           stn_number_text(param->min).text, top);
}

bool stn_error_out_of_range(GError **error, const StnParam *param, double value) {
    g_autofree char *range = range_text(param);
    /* Translators: a parameter, its range ("from 0 to 1") and the value that was given. */
    return stn_error_input(error, _("%s must be %s, not %s."), param->name, range, stn_number_text(value).text);
}

bool stn_error_from_fault(GError **error, const StnLab *lab, StnFault fault) {
    const StnParam *param = &lab->params[fault.param];
    if (fault.kind == STN_FAULT_CONFLICT || fault.kind == STN_FAULT_THEORY) {
        g_autofree char *reason = stn_mathtext_to_plain(_(fault.reason));
        return stn_error_input(error, "%s%s", reason, g_str_has_suffix(reason, ".") ? "" : ".");
    }
    if (fault.kind == STN_FAULT_BOTH_LINKED)
        return stn_error_input(error, _("%s and %s set the same thing, so give only one of them."), param->name,
                               lab->params[lab->link->stored].name);
    if (fault.kind != STN_FAULT_LINKED_RANGE)
        return stn_error_out_of_range(error, param, fault.value);
    g_autofree char *range = range_text(param);
    return stn_error_input(error, _("That %s would make %s %s, but it must be %s."),
                           lab->params[lab->link->derived].name, param->name, stn_number_text(fault.value).text, range);
}

bool stn_error_from_status(GError **error, StnStatus status) {
    if (status == STN_TOO_MANY_EVENTS)
        g_set_error(error, STN_ERROR, STN_ERROR_LIMIT,
                    _("This run passes the limit of %d events; try a shorter duration."), STN_MAX_EVENTS);
    else if (status == STN_TOO_MANY_STEPS)
        g_set_error(error, STN_ERROR, STN_ERROR_LIMIT,
                    _("This run passes the limit of %d solver steps; try a shorter duration."), STN_MAX_STEPS);
    else if (status == STN_TOO_FAST)
        g_set_error_literal(error, STN_ERROR, STN_ERROR_LIMIT,
                            _("This motion passes the solver’s limit within a nanosecond; try less extreme values."));
    else if (status == STN_UNDECIDED)
        g_set_error_literal(error, STN_ERROR, STN_ERROR_LIMIT,
                            _("This motion does not settle soon enough to tell how it ends."));
    else if (status == STN_OVERFLOW)
        g_set_error_literal(error, STN_ERROR, STN_ERROR_LIMIT,
                            _("This run overflows: its values grow past the limit of what a number can hold."));
    else
        g_set_error_literal(error, STN_ERROR, STN_ERROR_FAILED,
                            status == STN_OUT_OF_MEMORY ? _("There is not enough memory for this run.")
                            : status == STN_CANCELLED   ? _("The work was cancelled.")
                                                        : _("These values do not go together."));
    return false;
}

bool stn_error_from_solve(GError **error, const StnModel *model, StnStatus status) {
    const StnFault fault = stn_model_check(model);
    return status == STN_INVALID && fault.kind != STN_FAULT_NONE ? stn_error_from_fault(error, model->lab, fault)
                                                                 : stn_error_from_status(error, status);
}

/* Edits that turn one into the other, a swap of neighbours being one. Case, and - against _, do not count. */
static size_t edit_distance(const char *a, const char *b) {
    enum { LONGEST = 40 };
    const size_t rows = strlen(a), columns = strlen(b);
    if (rows > LONGEST || columns > LONGEST)
        return G_MAXSIZE;
    size_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool same =
                g_ascii_tolower(a[i - 1]) == b[j - 1] || (strchr("-_ ", a[i - 1]) && strchr("-_", b[j - 1]));
            cost[i][j] = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + !same);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

const char *stn_nearest_name(const char *typed, const char *const *names, int count) {
    const char *nearest = NULL;
    size_t least = strlen(typed) / 3 + 2; /* farther than this is no slip of the finger */
    for (int i = 0; i < count; i++) {
        const size_t distance = strlen(typed) >= 3 && strstr(names[i], typed) ? 1 : edit_distance(typed, names[i]);
        if (distance < least && distance < MAX(strlen(typed), 2)) {
            least = distance;
            nearest = names[i];
        }
    }
    return nearest;
}

int stn_find_name(const char *typed, const void *rows, size_t row_size, int count, const char *unknown,
                  GError **error) {
    g_autoptr(GString) all = g_string_new(NULL);
    g_autofree const char **names = g_new(const char *, count);
    for (int i = 0; i < count; i++) {
        names[i] = *(const char *const *)((const char *)rows + (size_t)i * row_size);
        if (g_str_equal(names[i], typed))
            return i;
        g_string_append_printf(all, "%s%s", i > 0 ? ", " : "", names[i]);
    }
    const char *nearest = stn_nearest_name(typed, names, count);
    g_autofree char *excerpt = stn_error_excerpt(typed);
    g_autoptr(GString) cause = g_string_new(unknown);
    g_string_replace(cause, "%s", excerpt, 1);
    if (nearest)
        /* Translators: the first %s is a clause such as "There is no lab “oscilator”". */
        stn_error_input(error, _("%s; did you mean “%s”?"), cause->str, nearest);
    else
        stn_error_input(error, _("%s; choose from %s."), cause->str, all->str);
    return -1;
}
