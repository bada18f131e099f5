#include "app/fit/results.h"

#include <glib/gi18n.h>

#include "app/widgets/text.h"

static GtkWidget *new_card(const StnFitResult *result) {
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    const StnLabel text = stn_fit_result_text(result);
    const StnLabel equation = result->symbol ? stn_label("$%s$ = %s", result->symbol, text.text) : text;
    GtkWidget *title = stn_math_label_new(_(result->title), "caption");
    GtkWidget *value = stn_math_label_new(equation.text, "numeric");
    gtk_widget_add_css_class(title, "dim-label");
    gtk_box_append(GTK_BOX(box), title);
    gtk_box_append(GTK_BOX(box), value);
    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
    g_autofree char *spoken = g_strdup_printf("%s: %s", _(result->title), text.text);
    stn_widget_set_name(card, spoken);
    return card;
}

/* The old results stay, dimmed, until the new ones come, so that the picture above keeps its size. */
static void update(GtkWidget *widget, StnFitEditor *editor) {
    const StnFitEditorState *state = stn_fit_editor_state(editor);
    GtkWidget *cards = gtk_widget_get_first_child(widget), *warnings = gtk_widget_get_last_child(widget);
    const StnAnalysis *analysis = state->analysis;
    gtk_widget_set_sensitive(widget, analysis != NULL);
    if (state->task == STN_TASK_FITTING && state->record)
        return;
    gtk_widget_set_visible(widget, analysis != NULL);
    for (GtkWidget *card; (card = gtk_widget_get_first_child(cards)) != NULL;)
        gtk_flow_box_remove(GTK_FLOW_BOX(cards), card);
    if (!analysis)
        return;
    for (const StnFitResult *result = analysis->results; result < analysis->results + analysis->result_count; result++)
        if (!result->minor && (result->word || !isnan(result->value)))
            gtk_flow_box_append(GTK_FLOW_BOX(cards), new_card(result));
    stn_warnings_label_set(warnings, analysis->warnings);
}

GtkWidget *stn_fit_results_new(StnFitEditor *editor) {
    GtkWidget *widget = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
    /* The window's least height is that of the narrowest layout, and one column would not fit 600 px. */
    GtkWidget *cards = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "min-children-per-line", 2,
                                    "max-children-per-line", STN_MAX_FIT_RESULTS, NULL);
    gtk_widget_add_css_class(widget, "fit-results");
    stn_widget_set_name(cards, _("Results"));
    gtk_box_append(GTK_BOX(widget), cards);
    gtk_box_append(GTK_BOX(widget), stn_warnings_label_new());
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
    return widget;
}
