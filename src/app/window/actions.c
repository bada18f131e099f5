/* The window's everyday actions, and the means to add more. */
#include "app/window/private.h"

#include "app/manual/manual.h"
#include "app/widgets/typing.h"
#include "core/labs/registry.h"
#include "figures/scenes.h"
#include "study/live.h"

static void activate(GSimpleAction *action, GVariant *target, StnWindow *self) {
    const StnWindowAction *row = g_object_get_data(G_OBJECT(action), "row");
    if (!stn_commit_typing(GTK_WINDOW(self)) && row->keeps_values)
        return;
    if (row->run_on)
        row->run_on(self, g_variant_get_string(target, NULL));
    else
        row->run(self);
}

void stn_window_install(StnWindow *self, const StnWindowAction *actions, size_t count) {
    for (const StnWindowAction *row = actions; row < actions + count; row++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(row->name, row->run_on ? G_VARIANT_TYPE_STRING : NULL);
        g_object_set_data(G_OBJECT(action), "row", (gpointer)row);
        g_signal_connect(action, "activate", G_CALLBACK(activate), self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
        if (row->keys[0])
            gtk_application_set_accels_for_action(gtk_window_get_application(GTK_WINDOW(self)),
                                                  stn_label("win.%s", row->name).text, row->keys);
    }
}

void stn_window_enable(StnWindow *self, const char *action, bool enabled) {
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), enabled);
}

void stn_window_connect(StnWindow *self, gpointer source, const char *signal, GCallback handler) {
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void open_lab(StnWindow *self, const char *name) {
    const StnLab *lab = stn_lab_find(name);
    if (lab)
        stn_editor_open_lab(self->editor, lab);
}

/* Pins, the map, a chosen speed and the choice of camera stay, so that presets can be compared. */
static void open_preset(StnWindow *self, const char *name) {
    const StnPreset *preset = stn_lab_find_preset(self->lab, name);
    if (!preset)
        return;
    const StnView *view = &stn_editor_scene(self->editor)->view;
    const StnModel model = stn_model_from_preset(self->lab, preset);
    StnScene scene = stn_scene_new(&model);
    memcpy(scene.view.pins, view->pins, sizeof view->pins);
    scene.view.pin_count = view->pin_count;
    scene.view.pin_gaps = view->pin_gaps;
    scene.view.speed = view->speed;
    scene.view.follows = view->follows;
    scene.view.predicting = view->predicting;
    scene.view.hides_pins = view->hides_pins;
    if (stn_view_has_map(view)) {
        scene.view.plots = view->plots;
        scene.view.map = view->map;
    }
    if (stn_editor_scene(self->editor)->live.on)
        stn_scene_set_live(&scene, true, 0);
    stn_editor_open(self->editor, &scene);
}

static void choose_lab(StnWindow *self) {
    stn_chooser_open(self->labs);
}

static void choose_preset(StnWindow *self) {
    stn_chooser_open(self->presets);
}

static void undo(StnWindow *self) {
    stn_editor_undo(self->editor);
}

static void redo(StnWindow *self) {
    stn_editor_redo(self->editor);
}

static void reset_zoom(StnWindow *self) {
    StnView view = stn_editor_scene(self->editor)->view;
    stn_view_reset_zoom(&view);
    stn_editor_set_view(self->editor, &view);
}

static void show_all(StnWindow *self) {
    StnView view = stn_editor_scene(self->editor)->view;
    view.enlarged = STN_NO_PLOT;
    stn_editor_set_view(self->editor, &view);
}

static void focus_sliders(StnWindow *self) {
    if (self->presenting) {
        stn_window_focus_presented_slider(self);
        return;
    }
    adw_flap_set_reveal_flap(ADW_FLAP(self->flap), TRUE);
    stn_sidebar_focus(self->sidebar);
}

static void toggle_fullscreen(StnWindow *self) {
    g_object_set(self, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(self)), NULL);
}

static void help(StnWindow *self) {
    stn_manual_show(gtk_window_get_application(GTK_WINDOW(self)), self->lab->name);
}

/* Made only when it is needed. GTK's own help overlay is a hidden window all the time, over which GTK 4.8 trips when a
 * screen reader asks for a dialog that has just closed. */
static void show_shortcuts(StnWindow *self) {
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/app/stiction/Stiction/window/shortcuts.ui");
    GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(shortcuts, GTK_WINDOW(self));
    gtk_window_present(shortcuts);
}

static const StnWindowAction actions[] = {
    {.name = "lab", .run_on = open_lab},
    {.name = "preset", .run_on = open_preset},
    {.name = "choose-lab", .run = choose_lab, .keys = {"<ctrl>l"}},
    {.name = "choose-preset", .run = choose_preset, .keys = {"<ctrl>r"}},
    {.name = "undo", .run = undo, .keys = {"<ctrl>z"}},
    {.name = "redo", .run = redo, .keys = {"<ctrl><shift>z", "<ctrl>y"}},
    {.name = "reset-zoom", .run = reset_zoom, .keys = {"<ctrl>0"}},
    {.name = "show-all", .run = show_all},
    {.name = "focus-sliders", .run = focus_sliders, .keys = {"F6"}},
    {.name = "fullscreen", .run = toggle_fullscreen, .keys = {"F11"}},
    {.name = "help", .run = help, .keys = {"F1"}},
    {.name = "shortcuts", .run = show_shortcuts, .keys = {"<ctrl>question"}},
};

static void update(StnWindow *self) {
    const StnView *view = &stn_editor_scene(self->editor)->view;
    stn_window_enable(self, "undo", stn_editor_can_undo(self->editor));
    stn_window_enable(self, "redo", stn_editor_can_redo(self->editor));
    stn_window_enable(self, "reset-zoom", stn_view_is_zoomed(view));
    stn_window_enable(self, "show-all", view->enlarged != STN_NO_PLOT);
    gtk_widget_set_visible(self->reset_zoom, stn_view_is_zoomed(view));
    gtk_widget_set_visible(self->show_all, view->enlarged != STN_NO_PLOT);
}

static const char *const live_keys[][2] = {{"toggle-live", "<ctrl><shift>l"},
                                           {"pull-left", "<alt>comma"},
                                           {"pull-right", "<alt>period"},
                                           {"let-go", "<alt>Return"}};

static void set_key(StnWindow *self, const char *name, const char *key) {
    gtk_application_set_accels_for_action(gtk_window_get_application(GTK_WINDOW(self)), stn_label("win.%s", name).text,
                                          (const char *const[]){key, NULL});
}

static void add_panel_action(StnWindow *self, const char *name, GtkWidget *flap, const char *key) {
    g_autoptr(GPropertyAction) action = g_property_action_new(name, flap, "reveal-flap");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    set_key(self, name, key);
}

void stn_window_add_actions(StnWindow *self) {
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    add_panel_action(self, "sidebar", self->flap, "F9");
    add_panel_action(self, "scenes", self->lecture_flap, "<shift>F9");
    for (size_t i = 0; i < G_N_ELEMENTS(live_keys); i++)
        set_key(self, live_keys[i][0], live_keys[i][1]);
    stn_window_connect(self, self->editor, "changed", G_CALLBACK(update));
    stn_window_connect(self, self->editor, "lecture-changed", G_CALLBACK(update));
    update(self);
}
