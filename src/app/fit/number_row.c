#include "app/fit/number_row.h"

#include <glib/gi18n.h>

#include "app/widgets/text.h"
#include "app/widgets/typing.h"
#include "controls/field_text.h"
#include "controls/shown_names.h"
#include "io/errors.h"
#include "io/numbers.h"
#include "study/summary.h"

enum { FIELD_WIDTH = 10, LONGEST_UNIT = 8 }; /* characters */

typedef struct {
    StnFitEditor *editor;
    const StnFitKind *kind;
    int number;
    GtkWidget *entry, *unit;
    StnFieldText shown;
    bool typed; /* the text is the user's, and not yet taken */
} Row;

static Row *row_of(GtkWidget *widget) {
    return g_object_get_data(G_OBJECT(widget), "row");
}

static StnFieldText read_span(const Row *self, const StnFitEditorState *state) {
    if (!state->record)
        return (StnFieldText){0};
    const StnRange whole = stn_fit_whole_span(self->kind, state->record), span = state->choice.span;
    const double end = self->number == STN_NUMBER_FROM ? span.min : span.max;
    const double value = isfinite(end) ? end : self->number == STN_NUMBER_FROM ? whole.min : whole.max;
    const StnRecordColumn *column = &state->record->columns[self->kind->span_role];
    g_autofree char *unit = stn_summary_escape(column->values ? column->unit : C_("unit", "row"));
    return (StnFieldText){stn_label("%s", isfinite(value) ? stn_number_text(value).text : ""), stn_label("%s", unit),
                          0};
}

static void show(GtkWidget *widget) {
    Row *self = row_of(widget);
    const StnFitEditorState *state = stn_fit_editor_state(self->editor);
    if (state->choice.kind != self->kind)
        return;
    self->shown = self->number < 0
                      ? read_span(self, state)
                      : stn_field_text(&self->kind->options[self->number], state->choice.options[self->number]);
    stn_entry_show_text(self->entry, self->shown.number.text);
    self->typed = false;
    stn_math_label_set(self->unit, self->shown.unit.text);
}

static void update(GtkWidget *widget) {
    if (!row_of(widget)->typed)
        show(widget);
}

static void mark_typed(GtkWidget *widget) {
    row_of(widget)->typed = true;
    gtk_widget_remove_css_class(row_of(widget)->entry, "error");
}

/* Nothing at all leaves that end open. */
static bool parse_span(const Row *self, const char *text, StnFitChoice *choice, GError **error) {
    double *end = self->number == STN_NUMBER_FROM ? &choice->span.min : &choice->span.max;
    g_autofree char *excerpt = stn_error_excerpt(text);
    choice->span_is_own = true;
    if (text[0] == '\0')
        *end = self->number == STN_NUMBER_FROM ? -HUGE_VAL : HUGE_VAL;
    else if (!stn_number_parse(text, end))
        return stn_error_input(error, _("“%s” is not a number."), excerpt);
    return choice->span.min < choice->span.max || stn_error_input(error, _("The span must end after it begins."));
}

static bool parse_option(const Row *self, const char *text, StnFitChoice *choice, GError **error) {
    StnShownParam room;
    const StnParam *param = stn_param_as_shown(&self->kind->options[self->number], &room);
    double *value = &choice->options[self->number];
    *value = param->initial;
    if (text[0] == '\0')
        return true;
    return stn_field_text_parse(param, &self->shown, text, value, error) &&
           ((*value >= param->min && *value <= param->max) || stn_error_out_of_range(error, param, *value));
}

static void commit(GtkWidget *widget) {
    Row *self = row_of(widget);
    StnFitChoice choice = stn_fit_editor_state(self->editor)->choice;
    if (!self->typed || choice.kind != self->kind)
        return;
    g_autofree char *text = g_strstrip(stn_field_text_settle(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
    g_autoptr(GError) error = NULL;
    if (self->number < 0 ? parse_span(self, text, &choice, &error) : parse_option(self, text, &choice, &error)) {
        self->typed = false;
        stn_fit_editor_set_choice(self->editor, &choice);
    } else {
        gtk_widget_add_css_class(self->entry, "error");
        gtk_widget_activate_action(widget, "win.notice", "s", error->message);
    }
}

static void leave(GtkWidget *widget) {
    if (!gtk_widget_has_css_class(row_of(widget)->entry, "error"))
        commit(widget);
    show(widget);
}

static char *title_of(const Row *self) {
    if (self->number < 0)
        return g_strdup(self->number == STN_NUMBER_FROM ? C_("span", "From") : C_("span", "To"));
    const StnParam *param = &self->kind->options[self->number];
    return param->symbol ? g_strdup_printf("%s, $%s$", _(param->label), param->symbol) : g_strdup(_(param->label));
}

GtkWidget *stn_number_row_new(StnFitEditor *editor, int number) {
    Row *self = g_new0(Row, 1);
    *self = (Row){editor, stn_fit_editor_state(editor)->choice.kind, number, .typed = false};
    g_autofree char *title = title_of(self);
    GtkWidget *label = stn_math_label_new(title, "param-title"), *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    g_object_set(label, "hexpand", TRUE, "wrap", TRUE, "max-width-chars", 1, NULL);
    self->entry = g_object_new(GTK_TYPE_ENTRY, "xalign", 1.0, "valign", GTK_ALIGN_CENTER, "width-chars", FIELD_WIDTH,
                               "max-width-chars", FIELD_WIDTH, NULL);
    gtk_widget_add_css_class(self->entry, "numeric");
    self->unit = stn_math_label_new("", "unit");
    g_object_set(self->unit, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", LONGEST_UNIT, NULL);
    stn_widget_set_name(self->entry, title);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->unit, NULL,
                                   -1);
    if (number >= 0)
        stn_widget_set_tooltip(label, _(self->kind->options[number].help));
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), self->entry);
    gtk_box_append(GTK_BOX(box), self->unit);

    GtkWidget *widget =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable", FALSE, NULL);
    gtk_widget_add_css_class(widget, "fit-row");
    g_object_set_data_full(G_OBJECT(widget), "row", self, g_free);
    show(widget);
    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_widget_add_controller(self->entry, focus);
    g_signal_connect_object(focus, "leave", G_CALLBACK(leave), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->entry, "changed", G_CALLBACK(mark_typed), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->entry, "activate", G_CALLBACK(commit), widget, G_CONNECT_SWAPPED);
    stn_entry_select_on_enter(self->entry);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
    return widget;
}
