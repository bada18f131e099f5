/* The column that a user names. */
#include <glib/gi18n-lib.h>

#include "io/errors.h"
#include "io/table/slice.h"
#include "io/table/table.h"

enum { MOST_LISTED = 12 };

static bool same_but_for_case(const char *a, const char *b) {
    g_autofree char *first = g_utf8_casefold(a, -1), *second = g_utf8_casefold(b, -1);
    return g_str_equal(first, second);
}

static bool same(const char *a, const char *b) {
    return g_str_equal(a, b);
}

/* Gives how many match, up to two, and which. A heading goes before a name, and the very letters before others. */
static int match(const StnTable *self, const char *typed, int found[2]) {
    int count = 0;
    for (int way = 0; way < 4 && count == 0 && typed[0] != '\0'; way++) {
        bool (*const equal)(const char *, const char *) = way < 2 ? same : same_but_for_case;
        for (int i = 0; i < self->column_count && count < 2; i++) {
            const StnColumn *column = &self->columns[i];
            if (way % 2 == 0 ? equal(typed, column->heading) || equal(typed, column->label)
                             : equal(typed, column->name))
                found[count++] = i;
        }
    }
    return count;
}

static void refuse_unknown(const StnTable *self, const char *typed, GError **error) {
    g_autofree const char **names = g_new(const char *, self->column_count);
    g_autoptr(GString) list = g_string_new(NULL);
    g_autoptr(GPtrArray) lowered = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < self->column_count; i++) {
        g_ptr_array_add(lowered, g_ascii_strdown(self->columns[i].name, -1));
        names[i] = lowered->pdata[i];
        if (i < MOST_LISTED)
            g_string_append_printf(list, "%s%d “%s”", i > 0 ? ", " : "", i + 1, self->columns[i].label);
    }
    g_string_append(list, self->column_count > MOST_LISTED ? ", …" : "");
    g_autofree char *excerpt = stn_error_excerpt(typed);
    const char *nearest = stn_nearest_name(typed, names, self->column_count);
    for (int i = 0; i < self->column_count; i++) {
        if (names[i] == nearest && strlen(typed) > 1) {
            stn_error_input(error, _("The table has no column “%s”; did you mean “%s”?"), excerpt,
                            self->columns[i].name);
            return;
        }
    }
    stn_error_input(error, _("The table has no column “%s”; choose from %s."), excerpt, list->str);
}

int stn_table_find_column(const StnTable *self, const char *typed, GError **error) {
    g_autofree char *valid = g_utf8_make_valid(typed, -1), *text = stn_slice_text(stn_slice_of(valid));
    guint64 number = 0;
    int found[2] = {0}, count = 1;
    if (g_ascii_string_to_unsigned(text, 10, 1, (guint64)self->column_count, &number, NULL))
        found[0] = (int)number - 1;
    else
        count = match(self, text, found);
    g_autofree char *excerpt = stn_error_excerpt(text);
    if (count == 0)
        refuse_unknown(self, text, error);
    else if (count > 1)
        stn_error_input(error, _("Columns %d and %d are both called “%s”, so give the number of one."), found[0] + 1,
                        found[1] + 1, excerpt);
    else if (self->columns[found[0]].count == 0)
        stn_error_input(error, _("Column %d, “%s”, has no numbers."), found[0] + 1, self->columns[found[0]].label);
    else
        return found[0];
    return -1;
}

static bool find_pair(const StnTable *self, const char *typed, const char *comma, int *abscissa, int *signal,
                      GError **error) {
    g_autofree char *first = g_strndup(typed, comma - typed);
    *abscissa = stn_table_find_column(self, first, error);
    *signal = *abscissa < 0 ? -1 : stn_table_find_column(self, comma + 1, error);
    return *signal >= 0 &&
           (*signal != *abscissa || stn_error_input(error, _("The two columns must be different ones.")));
}

bool stn_table_find_columns(const StnTable *self, const char *typed, int *abscissa, int *signal, GError **error) {
    const char *first_comma = strchr(typed, ',');
    if (!first_comma) {
        g_autofree char *excerpt = stn_error_excerpt(typed);
        return stn_error_input(error, _("“%s” is not a pair of columns such as 1,2."), excerpt);
    }
    for (const char *comma = strchr(first_comma + 1, ','); comma; comma = strchr(comma + 1, ','))
        if (find_pair(self, typed, comma, abscissa, signal, NULL))
            return true;
    return find_pair(self, typed, first_comma, abscissa, signal, error);
}
