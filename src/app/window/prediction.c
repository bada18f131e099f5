/* Hiding a run, so that the class can predict it. */
#include "app/window/private.h"

#include "app/widgets/text.h"

static void predict(StnWindow *self) {
    StnView view = stn_editor_scene(self->editor)->view;
    view.predicting = !view.predicting;
    stn_editor_set_view(self->editor, &view);
}

static void hide_pins(GSimpleAction *action, GVariant *hidden, gpointer window) {
    StnWindow *self = window;
    StnView view = stn_editor_scene(self->editor)->view;
    view.hides_pins = g_variant_get_boolean(hidden);
    stn_editor_set_view(self->editor, &view);
}

static void clear_sketch(StnWindow *self) {
    stn_sketch_clear(self->sketch);
}

static const StnWindowAction actions[] = {
    {.name = "predict", .run = predict, .keys = {"<ctrl>g"}},
    {.name = "clear-sketch", .run = clear_sketch, .keys = {"<ctrl><shift>g"}},
};

static void show_predicting(StnWindow *self) {
    GtkWidget *const buttons[] = {self->predict, self->presenting_predict};
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        gtk_button_set_label(GTK_BUTTON(buttons[i]), self->predicting ? _("Reveal") : _("Predict"));
        stn_widget_name_text_buttons(buttons[i]);
        gtk_widget_set_tooltip_text(buttons[i], self->predicting ? _("Show the Motion Over the Sketch")
                                                                 : _("Hide the Curves and Sketch a Guess"));
        stn_widget_set_css_class(buttons[i], "flat", !self->predicting);
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->timeline), !self->predicting);
    stn_widget_set_css_class(GTK_WIDGET(self), "predicting", self->predicting);
    stn_window_enable(self, "play", !self->predicting);
    stn_window_enable(self, "previous-event", !self->predicting);
    stn_window_enable(self, "next-event", !self->predicting);
}

/* A question, or a scene that was kept at some moment, stands still. What follows it plays again. */
static void set_up_playback(StnWindow *self, const StnView *view, bool revealed) {
    const bool stands = stn_editor_slide(self->editor) || view->predicting || (view->cursor > 0 && !revealed);
    const bool wants_to_play = stn_playback_is_playing(self->playback) || self->paused_by_scene ||
                               (revealed && adw_get_enable_animations(GTK_WIDGET(self)));
    self->paused_by_scene = stands && wants_to_play;
    stn_playback_set_playing(self->playback, !stands && wants_to_play);
    stn_playback_seek(self->playback, stands && !view->predicting ? view->cursor : 0);
}

static void update(StnWindow *self, StnChange change) {
    const StnView *view = &stn_editor_scene(self->editor)->view;
    const bool slide = stn_editor_slide(self->editor) != NULL;
    const bool switched = (view->predicting && !slide) != self->predicting;
    self->predicting = view->predicting && !slide;
    stn_window_enable(self, "predict", !slide && (view->predicting || !stn_editor_scene(self->editor)->live.on));
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "hide-pins")),
                              g_variant_new_boolean(view->hides_pins));
    if (switched || change == STN_CHANGE_OPENED) {
        show_predicting(self);
        set_up_playback(self, view, change != STN_CHANGE_OPENED && !view->predicting);
    }
}

void stn_window_add_prediction(StnWindow *self) {
    static const GActionEntry hiding = {.name = "hide-pins", .state = "false", .change_state = hide_pins};
    g_action_map_add_action_entries(G_ACTION_MAP(self), &hiding, 1, self);
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    stn_sketch_attach(self->sketch, self->picture_view);
    g_object_bind_property(self->sketch, "has-strokes", self->clear_sketch, "visible", G_BINDING_SYNC_CREATE);
    stn_window_connect(self, self->editor, "changed", G_CALLBACK(update));
    update(self, STN_CHANGE_OPENED);
}
