#include "app/lecture/presenter.h"

#include <glib/gi18n.h>

#include "app/lecture/thumbnails.h"
#include "app/picture/timeline.h"
#include "app/state/scene_list.h"
#include "app/widgets/text.h"

#define PREVIEW_DENSITY 2.5 /* times that of a thumbnail in the list */

struct _StnPresenter {
    AdwWindow parent;
    StnEditor *editor;
    StnThumbnails *previews;
    gint64 start; /* µs of the monotonic clock */
    guint timer;

    GtkPicture *mirror, *preview;
    GtkLabel *place, *elapsed, *time_of_day;
    GtkWidget *notes, *next_title, *predict, *controls;
    GtkScrolledWindow *notes_scroller;
    StnSliderBar *sliders;
    StnTimeline *timeline;
};

G_DEFINE_FINAL_TYPE(StnPresenter, stn_presenter, ADW_TYPE_WINDOW)

StnSliderBar *stn_presenter_sliders(StnPresenter *self) {
    return self->sliders;
}

static gboolean show_time(void *data) {
    StnPresenter *self = data;
    const int seconds = (int)((g_get_monotonic_time() - self->start + G_USEC_PER_SEC / 2) / G_USEC_PER_SEC);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time_of_day = g_date_time_format(now, "%R");
    gtk_label_set_text(self->elapsed, stn_label("%d:%02d", seconds / 60, seconds % 60).text);
    gtk_label_set_text(self->time_of_day, time_of_day);
    return G_SOURCE_CONTINUE;
}

void stn_presenter_restart_clock(StnPresenter *self) {
    self->start = g_get_monotonic_time();
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(1000, show_time, self);
    show_time(self);
}

static void show_preview(void *data) {
    StnPresenter *self = data;
    gtk_picture_set_paintable(self->preview, stn_thumbnails_get(self->previews, stn_editor_place(self->editor) + 1));
}

static void follow_lecture(StnPresenter *self) {
    const int place = stn_editor_place(self->editor), count = stn_scene_list_count(self->editor);
    const StnEntry *entry = stn_scene_list_entry(self->editor, place);
    g_autofree char *title = place + 1 < count ? stn_scene_list_title(self->editor, place + 1) : NULL;
    /* Translators: %s is the title of a scene. */
    g_autofree char *next = title ? g_strdup_printf(_("Next: %s"), title) : g_strdup(_("This is the last scene"));
    gtk_label_set_text(self->place, stn_label("%d / %d", place + 1, count).text);
    stn_math_label_set(self->next_title, next);
    stn_math_label_set_typed(self->notes, entry ? entry->notes : "");
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->notes_scroller), 0);
    stn_thumbnails_want(self->previews, stn_editor_lecture(self->editor), place + 1, 1,
                        adw_style_manager_get_dark(adw_style_manager_get_default()));
    show_preview(self);
}

static void follow_scene(StnPresenter *self) {
    const bool slide = stn_editor_slide(self->editor) != NULL;
    const bool predicting = !slide && stn_editor_scene(self->editor)->view.predicting;
    gtk_button_set_label(GTK_BUTTON(self->predict), predicting ? _("Reveal") : _("Predict"));
    stn_widget_name_text_buttons(self->predict);
    stn_widget_set_css_class(self->predict, "suggested-action", predicting);
    gtk_widget_set_sensitive(GTK_WIDGET(self->timeline), !predicting);
    gtk_widget_set_visible(self->controls, !slide);
}

static void dispose(GObject *object) {
    StnPresenter *self = STN_PRESENTER(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->previews, stn_thumbnails_free);
    if (self->editor)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    G_OBJECT_CLASS(stn_presenter_parent_class)->dispose(object);
    g_clear_object(&self->editor);
}

static void stn_presenter_class_init(StnPresenterClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/lecture/presenter.ui");
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, mirror);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, preview);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, place);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, elapsed);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, time_of_day);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, notes);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, notes_scroller);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, next_title);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, predict);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, controls);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, sliders);
    gtk_widget_class_bind_template_child(widget_class, StnPresenter, timeline);
    gtk_widget_class_bind_template_callback(widget_class, stn_presenter_restart_clock);
}

static void stn_presenter_init(StnPresenter *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    stn_widget_name_text_buttons(GTK_WIDGET(self));
    stn_widget_wrap(self->notes);
    stn_widget_wrap(self->next_title);
    self->previews = stn_thumbnails_new(PREVIEW_DENSITY, show_preview, self);
    stn_presenter_restart_clock(self);
}

StnPresenter *stn_presenter_new(GtkApplicationWindow *window, StnEditor *editor, StnPlayback *playback,
                                GtkWidget *shown) {
    StnPresenter *self =
        g_object_new(STN_TYPE_PRESENTER, "application", gtk_window_get_application(GTK_WINDOW(window)), NULL);
    g_autoptr(GdkPaintable) mirror = gtk_widget_paintable_new(shown);
    self->editor = g_object_ref(editor);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", G_ACTION_GROUP(window));
    gtk_picture_set_paintable(self->mirror, mirror);
    stn_slider_bar_attach(self->sliders, editor);
    gtk_widget_set_visible(GTK_WIDGET(self->sliders), TRUE);
    stn_timeline_attach(self->timeline, playback);
    g_signal_connect_swapped(editor, "lecture-changed", G_CALLBACK(follow_lecture), self);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(follow_scene), self);
    follow_lecture(self);
    follow_scene(self);
    return self;
}
