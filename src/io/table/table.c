#include "io/table/table.h"

#include <glib/gi18n-lib.h>

#include "io/table/heading.h"

GQuark stn_table_error_quark(void) {
    return g_quark_from_static_string("stn_table_error");
}

StnTable *stn_table_ref(StnTable *self) {
    return g_atomic_rc_box_acquire(self);
}

static void clear_table(void *table) {
    StnTable *self = table;
    for (int i = 0; i < self->column_count; i++)
        stn_column_clear(&self->columns[i]);
    g_free(self->columns);
    g_strfreev(self->sheets);
    g_array_unref(self->skipped);
    g_ptr_array_unref(self->warnings);
}

void stn_table_unref(StnTable *self) {
    if (self)
        g_atomic_rc_box_release_full(self, clear_table);
}

const char *stn_table_mark_label(char mark) {
    return mark == '\t'  ? C_("separator", "Tab")
           : mark == ';' ? C_("separator", "Semicolon")
           : mark == ',' ? C_("separator", "Comma")
           : mark == '|' ? C_("separator", "Vertical bar")
           : mark == '.' ? C_("separator", "Point")
                         : C_("separator", "Spaces");
}

bool stn_table_report_progress(const StnTableOptions *options, double share, GError **error) {
    if (!options->progress || options->progress(share, options->data))
        return true;
    g_set_error_literal(error, STN_TABLE_ERROR, STN_TABLE_ERROR_CANCELLED, _("The work was cancelled."));
    return false;
}
