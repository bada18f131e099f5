#include "app/map/progress.h"

#include "app/widgets/text.h"
#include "figures/figures.h"
#include "study/map/data.h"

enum { POLL_MS = 60, QUIET_POLLS = 6 }; /* a quick map never shows the bar */

struct _StnMapProgress {
    GtkBox parent;
    StnPictureView *picture_view; /* weak */
    GtkWidget *bar, *button;
    guint timer;
    int polls;
};

G_DEFINE_FINAL_TYPE(StnMapProgress, stn_map_progress, GTK_TYPE_BOX)

/* The one on the screen, or NULL. */
static const StnMapData *map_data_of(StnMapProgress *self) {
    const StnPicture *picture = self->picture_view ? stn_picture_view_picture(self->picture_view) : NULL;
    return picture ? picture->study->map_data : NULL;
}

static void show(StnMapProgress *self, StnSweepProgress progress) {
    const char *icon = progress.paused ? "media-playback-start-symbolic" : "process-stop-symbolic";
    const char *purpose = progress.paused ? _("Continue the Map") : _("Stop the Map");
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), progress.share);
    if (g_strcmp0(icon, gtk_button_get_icon_name(GTK_BUTTON(self->button))) == 0)
        return;
    gtk_button_set_icon_name(GTK_BUTTON(self->button), icon);
    gtk_widget_set_tooltip_text(self->button, purpose);
    stn_widget_set_name(self->button, purpose);
}

static gboolean poll_sweep(void *data) {
    StnMapProgress *self = data;
    const StnMapData *found = map_data_of(self);
    const StnSweepProgress progress = found ? stn_sweep_progress(found->sweep) : (StnSweepProgress){.complete = true};
    if (found && progress.passes > found->passes)
        stn_picture_view_refresh(self->picture_view);
    self->polls = progress.complete ? 0 : MIN(self->polls + 1, QUIET_POLLS);
    gtk_widget_set_visible(GTK_WIDGET(self), self->polls == QUIET_POLLS);
    show(self, progress);
    if (!progress.complete && !(progress.paused && self->polls == QUIET_POLLS))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    return G_SOURCE_REMOVE;
}

static void watch(StnMapProgress *self) {
    if (!self->timer && (map_data_of(self) || self->polls > 0))
        self->timer = g_timeout_add(POLL_MS, poll_sweep, self);
}

static void stop_or_continue(StnMapProgress *self) {
    const StnMapData *found = map_data_of(self);
    if (found)
        stn_sweep_set_paused(found->sweep, !stn_sweep_progress(found->sweep).paused);
    watch(self);
}

static void dispose(GObject *object) {
    StnMapProgress *self = STN_MAP_PROGRESS(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_weak_pointer(&self->picture_view);
    G_OBJECT_CLASS(stn_map_progress_parent_class)->dispose(object);
}

static void stn_map_progress_class_init(StnMapProgressClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void stn_map_progress_init(StnMapProgress *self) {
    g_object_set(self, "visible", FALSE, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);
    self->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
    stn_widget_set_name(self->bar, _("Progress of the map"));
    self->button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(self->button, "flat");
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(stop_or_continue), self);
    gtk_box_append(GTK_BOX(self), self->bar);
    gtk_box_append(GTK_BOX(self), self->button);
}

void stn_map_progress_attach(StnMapProgress *self, StnPictureView *picture_view) {
    g_set_weak_pointer(&self->picture_view, picture_view);
    g_signal_connect_object(picture_view, "picture-changed", G_CALLBACK(watch), self, G_CONNECT_SWAPPED);
}
