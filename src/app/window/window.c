#include "app/window/private.h"

#include "app/live/mode.h"
#include "app/renderer.h"
#include "app/widgets/emblem.h"
#include "app/widgets/headline.h"
#include "app/widgets/notice.h"
#include "app/widgets/text.h"
#include "core/labs/registry.h"

G_DEFINE_FINAL_TYPE(StnWindow, stn_window, ADW_TYPE_APPLICATION_WINDOW)

static void show_notice(StnWindow *self, const char *mathtext) {
    stn_notice_show(self->toasts, mathtext);
}

static void show_headline(StnWindow *self) {
    const StnPicture *picture = stn_picture_view_picture(self->picture_view);
    const StnHeadline *headline = &picture->study->headline;
    stn_headline_label_set(self->headline, headline->title.text,
                           picture->scene.view.predicting ? _("Sketch a guess on the axes.") : headline->detail);
}

static void list_labs(StnWindow *self) {
    stn_chooser_reset(self->labs, "win.lab", _("Lab"));
    for (int i = 0; i < stn_lab_count(); i++)
        stn_chooser_add(self->labs, stn_lab_at(i)->name, _(stn_lab_at(i)->title), _(stn_lab_at(i)->summary),
                        stn_emblem_new(stn_lab_at(i)));
}

static void enter_lab(StnWindow *self, const StnLab *lab) {
    self->lab = lab;
    stn_chooser_show(self->labs, lab->name, _(lab->title));
    stn_chooser_reset(self->presets, "win.preset", _("Preset"));
    for (const StnPreset *preset = lab->presets; preset < lab->presets + lab->preset_count; preset++)
        stn_chooser_add(self->presets, preset->name, _(preset->title), _(preset->shows), NULL);
    g_settings_set_string(self->settings, "last-lab", lab->name);
}

static void follow_editor(StnWindow *self) {
    const StnScene *scene = stn_editor_scene(self->editor);
    if (scene->model.lab != self->lab)
        enter_lab(self, scene->model.lab);
    const StnPreset *preset = stn_model_preset(&scene->model);
    stn_chooser_show(self->presets, preset ? preset->name : NULL, preset ? _(preset->title) : _("Custom"));
}

static void follow_colour_scheme(StnWindow *self) {
    stn_widget_set_css_class(self->paper, "dark", adw_style_manager_get_dark(adw_style_manager_get_default()));
}

static void realize(GtkWidget *widget) {
    GTK_WIDGET_CLASS(stn_window_parent_class)->realize(widget);
    stn_widget_set_css_class(widget, "software", stn_renderer_is_software(widget));
    if (stn_renderer_is_software(widget))
        STN_WINDOW(widget)->flattener = stn_flattener_new(widget);
}

static void unrealize(GtkWidget *widget) {
    g_clear_pointer(&STN_WINDOW(widget)->flattener, stn_flattener_free);
    GTK_WIDGET_CLASS(stn_window_parent_class)->unrealize(widget);
}

static void snapshot_window(GtkWidget *widget, GtkSnapshot *snapshot) {
    StnFlattener *flattener = STN_WINDOW(widget)->flattener;
    GtkSnapshot *content = flattener ? gtk_snapshot_new() : snapshot;
    GTK_WIDGET_CLASS(stn_window_parent_class)->snapshot(widget, content);
    g_autoptr(GskRenderNode) node = flattener ? gtk_snapshot_free_to_node(content) : NULL;
    if (node)
        stn_flattener_append(flattener, snapshot, node);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
    GTK_WIDGET_CLASS(stn_window_parent_class)->size_allocate(widget, width, height, baseline);
    StnWindow *self = STN_WINDOW(widget);
    if (width != self->fitted_width || height != self->fitted_height)
        stn_window_fit_panels_soon(self);
    self->fitted_width = width;
    self->fitted_height = height;
}

static gboolean close_request(GtkWindow *window) {
    GSettings *settings = STN_WINDOW(window)->settings;
    if (!stn_window_may_close(STN_WINDOW(window)))
        return GDK_EVENT_STOP;
    int width = 0, height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set_int(settings, "window-width", CLAMP(width, 200, G_MAXINT16));
    g_settings_set_int(settings, "window-height", CLAMP(height, 200, G_MAXINT16));
    g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(window));
    gtk_window_set_focus(window, NULL);
    return GTK_WINDOW_CLASS(stn_window_parent_class)->close_request(window);
}

/* The actions that show the panels hold them, and GTK 4.8 lets the panels' widgets hold the actions. That cycle would
 * keep a closed window's picture, with its threads. */
static void remove_actions(StnWindow *self) {
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self));
    for (char **name = names; *name; name++)
        g_action_map_remove_action(G_ACTION_MAP(self), *name);
}

static void dispose(GObject *object) {
    StnWindow *self = STN_WINDOW(object);
    if (self->editor) /* an export may still hold it */
        g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_handle_id(&self->rest_timer, g_source_remove);
    remove_actions(self);
    G_OBJECT_CLASS(stn_window_parent_class)->dispose(object);
    g_clear_object(&self->document);
    g_clear_object(&self->editor);
    g_clear_object(&self->playback);
    g_clear_object(&self->settings);
    g_clear_object(&self->text_size);
}

static void stn_window_class_init(StnWindowClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->realize = realize;
    widget_class->unrealize = unrealize;
    widget_class->snapshot = snapshot_window;
    widget_class->size_allocate = size_allocate;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    g_type_ensure(STN_TYPE_CHOOSER);
    g_type_ensure(STN_TYPE_LECTURE_PANEL);
    g_type_ensure(STN_TYPE_MAP_PROGRESS);
    g_type_ensure(STN_TYPE_SIDEBAR);
    g_type_ensure(STN_TYPE_SKETCH);
    g_type_ensure(STN_TYPE_SLIDE_VIEW);
    g_type_ensure(STN_TYPE_SLIDER_BAR);
    g_type_ensure(STN_TYPE_PICTURE_VIEW);
    g_type_ensure(STN_TYPE_TIMELINE);
    g_type_ensure(STN_TYPE_HEADLINE_LABEL);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/window/window.ui");
    gtk_widget_class_bind_template_child(widget_class, StnWindow, labs);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, presets);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, maps);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, map_progress);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, picture_view);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, sketch);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, slider_bar);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, timeline);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, panel);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, pins_menu);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, examples_menu);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, header);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, title);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, wide_buttons);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, flap);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, lecture_flap);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, paper);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, headline);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, reset_zoom);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, show_all);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, clear_sketch);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, remove_data);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, pin);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, predict);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, presenting_bar);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, presenting_predict);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, scene_title);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, scene_steps);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, scene_count);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, slide_view);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, presenting_actions);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, caption);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, headline_box);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, controls);
    gtk_widget_class_bind_template_child(widget_class, StnWindow, presenting_buttons);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "win.show-all", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste-table", NULL);
}

static void stn_window_init(StnWindow *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    stn_widget_name_text_buttons(GTK_WIDGET(self));
    stn_widget_name_menu_button(self->menu_button, _("Main Menu"));
    g_signal_connect_object(self->picture_view, "picture-changed", G_CALLBACK(show_headline), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_colour_scheme), self,
                            G_CONNECT_SWAPPED);
    stn_window_add_panels(self);
    follow_colour_scheme(self);
    list_labs(self);
}

GtkWindow *stn_window_new(GtkApplication *application, GSettings *settings, const StnScene *scene) {
    StnWindow *self = g_object_new(STN_TYPE_WINDOW, "application", application, "default-width",
                                   g_settings_get_int(settings, "window-width"), "default-height",
                                   g_settings_get_int(settings, "window-height"), "maximized",
                                   g_settings_get_boolean(settings, "window-maximized"), NULL);
    self->settings = g_object_ref(settings);
    self->editor = stn_editor_new(scene);
    self->document = stn_document_new(self->editor);
    self->playback = stn_playback_new();
    stn_playback_set_playing(self->playback, adw_get_enable_animations(GTK_WIDGET(self)));
    stn_window_connect(self, self->editor, "changed", G_CALLBACK(follow_editor));
    stn_window_connect(self, self->editor, "notice", G_CALLBACK(show_notice));
    follow_editor(self);
    stn_sidebar_attach(self->sidebar, self->editor);
    stn_picture_view_attach(self->picture_view, self->editor, self->playback);
    stn_live_mode_attach(GTK_APPLICATION_WINDOW(self), self->picture_view, self->playback);
    stn_timeline_attach(self->timeline, self->playback);
    stn_window_add_actions(self);
    stn_window_add_captions(self);
    stn_window_add_exports(self);
    stn_window_add_files(self);
    stn_window_add_keyboard(self);
    stn_window_add_maps(self);
    stn_window_add_fit(self);
    stn_window_add_pins(self);
    stn_window_add_playing(self);
    stn_window_add_prediction(self);
    stn_window_add_presenting(self);
    stn_window_add_saving(self);
    stn_window_add_scenes(self);
    stn_window_add_screens(self);
    stn_sidebar_focus(self->sidebar);
    return GTK_WINDOW(self);
}

void stn_window_show_scene(StnWindow *self, const StnScene *scene) {
    stn_editor_open(self->editor, scene);
}
