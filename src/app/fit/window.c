#include "app/fit/private.h"

#include "app/export/dialog.h"
#include "app/fit/results.h"
#include "app/fit/table_view.h"
#include "app/manual/manual.h"
#include "app/state/settings.h"
#include "app/widgets/headline.h"
#include "app/widgets/notice.h"
#include "app/widgets/text.h"
#include "app/widgets/typing.h"
#include "figures/underlay.h"
#include "io/fit/saved.h"
#include "study/summary.h"

static guint adopted_signal;

G_DEFINE_FINAL_TYPE(StnFitWindow, stn_fit_window, ADW_TYPE_APPLICATION_WINDOW)

static const StnFitEditorState *state_of(StnFitWindow *self) {
    return stn_fit_editor_state(self->editor);
}

/* Actions. */

/* An action on the fit first takes what was typed, and then waits for the fit that this sets off. */
static bool is_ready(StnFitWindow *self, GSimpleAction *action) {
    self->waiting_action = NULL;
    if (!stn_commit_typing(GTK_WINDOW(self)))
        return false;
    if (state_of(self)->task != STN_TASK_NONE)
        self->waiting_action = G_ACTION(action);
    return !self->waiting_action && state_of(self)->analysis;
}

static void adopt(GSimpleAction *action, GVariant *target, gpointer window) {
    StnScene scene;
    if (is_ready(window, action) && stn_underlay_scene(state_of(window)->analysis, &scene))
        g_signal_emit(window, adopted_signal, 0, &scene);
}

/* A fit's figure is no use without its verdict and numbers, so it starts with both. */
static StnExportRequest export_request_of(StnFitWindow *self) {
    StnExportRequest request = {.analysis = state_of(self)->analysis, .export = stn_settings_export(self->settings)};
    request.export.headline = request.export.values = true;
    return request;
}

static void export_figure(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autofree char *too_many = stn_saved_fit_refusal(state_of(window)->analysis);
    if (too_many)
        stn_notice_show(STN_FIT_WINDOW(window)->toasts, too_many);
    if (!is_ready(window, action))
        return;
    const StnExportRequest request = export_request_of(window);
    gtk_window_present(stn_export_dialog_new(window, window, STN_FIT_WINDOW(window)->settings, &request));
}

static void copy(GSimpleAction *action, GVariant *target, gpointer window) {
    if (!is_ready(window, action))
        return;
    const StnExportRequest request = export_request_of(window);
    stn_export_job_copy(&request, gtk_widget_get_clipboard(window), window);
}

static void cancel(GSimpleAction *action, GVariant *target, gpointer window) {
    stn_fit_editor_cancel(STN_FIT_WINDOW(window)->editor);
}

static void refit(GSimpleAction *action, GVariant *target, gpointer window) {
    stn_fit_editor_fit(STN_FIT_WINDOW(window)->editor);
}

static void reset_span(GSimpleAction *action, GVariant *which, gpointer window) {
    StnFitChoice choice = state_of(window)->choice;
    choice.span = STN_WHOLE_SPAN;
    choice.span_is_own = g_str_equal(g_variant_get_string(which, NULL), "whole");
    stn_fit_editor_set_choice(STN_FIT_WINDOW(window)->editor, &choice);
}

static void help(GSimpleAction *action, GVariant *target, gpointer window) {
    stn_manual_show(gtk_window_get_application(window), "measurements");
}

static void show_notice(StnFitWindow *self, const char *mathtext) {
    if (self->editor)
        stn_notice_show(self->toasts, mathtext);
}

static void notify(GSimpleAction *action, GVariant *sentence, gpointer window) {
    g_autofree char *text = stn_summary_escape(g_variant_get_string(sentence, NULL));
    show_notice(window, text);
}

static const GActionEntry actions[] = {
    {.name = "adopt", .activate = adopt}, {.name = "export", .activate = export_figure},
    {.name = "copy", .activate = copy},   {.name = "cancel", .activate = cancel},
    {.name = "refit", .activate = refit}, {.name = "span", .activate = reset_span, .parameter_type = "s"},
    {.name = "help", .activate = help},   {.name = "notice", .activate = notify, .parameter_type = "s"},
};

/* What the window shows. */

static void enable(StnFitWindow *self, const char *action, bool enabled) {
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), enabled);
}

static void show_headline(StnFitWindow *self) {
    const StnFitEditorState *state = state_of(self);
    g_autofree char *problem = stn_summary_escape(state->problem ? state->problem : "");
    if (state->task != STN_TASK_NONE)
        stn_headline_label_set(self->headline, state->task == STN_TASK_READING ? _("Reading…") : _("Fitting…"), "");
    else if (state->analysis)
        stn_headline_label_set(self->headline, state->analysis->headline.title.text, state->analysis->headline.detail);
    else
        stn_headline_label_set(self->headline, stn_fit_editor_table(self->editor) ? _("No fit") : _("Not read"),
                               problem);
}

static void show_progress(StnFitWindow *self) {
    gtk_progress_bar_set_fraction(self->progress, state_of(self)->share);
}

static void update(StnFitWindow *self) {
    const StnFitEditorState *state = state_of(self);
    const bool working = state->task != STN_TASK_NONE, has_table = stn_fit_editor_table(self->editor) != NULL;
    const bool begun = state->sources->len > 0 || working, fitted = state->analysis && !working;
    StnAdoption adoption;
    gtk_stack_set_visible_child_name(self->states, begun ? "work" : "start");
    gtk_widget_set_visible(self->switcher, has_table);
    gtk_widget_set_visible(self->result_buttons, begun);
    gtk_widget_set_visible(self->task, working);
    gtk_widget_set_visible(self->refit, has_table && !working && !state->analysis && !state->problem);
    if (state->task != STN_TASK_FITTING) { /* a click that sets off a fit, by ending some typing, still counts */
        enable(self, "adopt", fitted && stn_analysis_adopt(state->analysis, &adoption));
        enable(self, "export", fitted);
        enable(self, "copy", fitted);
    }
    enable(self, "cancel", working);
    show_headline(self);
    show_progress(self);
    if (!working && self->waiting_action)
        g_action_activate(g_steal_pointer(&self->waiting_action), NULL);
}

static void show_title(StnFitWindow *self) {
    const StnSource *source = state_of(self)->sources->pdata[0];
    /* Translators: the title of a window. %s is the name of a file. */
    g_autofree char *title = g_strdup_printf(_("%s – Measurement"), source->name);
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void follow_colour_scheme(StnFitWindow *self) {
    stn_widget_set_css_class(self->paper, "dark", adw_style_manager_get_dark(adw_style_manager_get_default()));
}

static gboolean close_request(GtkWindow *window) {
    gtk_window_set_focus(window, NULL); /* a field takes its text while there is still something to give it to */
    return GTK_WINDOW_CLASS(stn_fit_window_parent_class)->close_request(window);
}

/* An export may hold the window for a while, but not its work. */
static void unrealize(GtkWidget *widget) {
    StnFitWindow *self = STN_FIT_WINDOW(widget);
    if (self->editor) {
        g_signal_handlers_disconnect_by_data(self->editor, self);
        stn_fit_editor_cancel(self->editor);
    }
    g_clear_object(&self->editor);
    GTK_WIDGET_CLASS(stn_fit_window_parent_class)->unrealize(widget);
}

static void finalize(GObject *object) {
    g_clear_object(&STN_FIT_WINDOW(object)->editor);
    g_clear_object(&STN_FIT_WINDOW(object)->settings);
    G_OBJECT_CLASS(stn_fit_window_parent_class)->finalize(object);
}

static void stn_fit_window_class_init(StnFitWindowClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->unrealize = unrealize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    adopted_signal = g_signal_new("adopted", STN_TYPE_FIT_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                  1, G_TYPE_POINTER);
    g_signal_new_class_handler("notice", STN_TYPE_FIT_WINDOW, G_SIGNAL_RUN_LAST, G_CALLBACK(show_notice), NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    g_type_ensure(STN_TYPE_FIT_CONTROLS);
    g_type_ensure(STN_TYPE_SHEET_VIEW);
    g_type_ensure(STN_TYPE_HEADLINE_LABEL);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/fit/window.ui");
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, controls);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, preview);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, sheet);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, states);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, progress);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, paper);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, headline);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, task);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, refit);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, examples);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, data_page);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, fit_page);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, result_buttons);
    gtk_widget_class_bind_template_child(widget_class, StnFitWindow, flap);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste-table", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "win.cancel", NULL);
}

static void stn_fit_window_init(StnFitWindow *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    self->editor = stn_fit_editor_new();
    stn_fit_controls_attach(self->controls, self->editor);
    stn_sheet_view_attach(self->preview, self->editor, false);
    stn_sheet_view_attach(self->sheet, self->editor, true);
    gtk_box_append(GTK_BOX(self->data_page), stn_table_view_new(self->editor));
    gtk_box_append(GTK_BOX(self->fit_page), stn_fit_results_new(self->editor));
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_autoptr(GPropertyAction) sidebar = g_property_action_new("sidebar", self->flap, "reveal-flap");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(sidebar));
    stn_fit_window_add_sources(self);
    stn_widget_name_text_buttons(GTK_WIDGET(self));

    g_signal_connect_swapped(self->editor, "read", G_CALLBACK(show_title), self);
    g_signal_connect_swapped(self->editor, "changed", G_CALLBACK(update), self);
    g_signal_connect_swapped(self->editor, "advanced", G_CALLBACK(show_progress), self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_colour_scheme), self,
                            G_CONNECT_SWAPPED);
    follow_colour_scheme(self);
    update(self);
}

StnFitWindow *stn_fit_window_new(GtkApplication *application, GSettings *settings) {
    StnFitWindow *self = g_object_new(STN_TYPE_FIT_WINDOW, "application", application, NULL);
    self->settings = g_object_ref(settings);
    return self;
}
