#include "app/picture/view.h"

#include "app/picture/layers.h"
#include "app/picture/painter.h"
#include "app/picture/plot_area.h"
#include "app/picture/pointer.h"
#include "app/picture/screen_style.h"
#include "app/picture/stopwatch.h"
#include "app/widgets/pixels.h"
#include "app/widgets/text.h"
#include "figures/figures.h"
#include "figures/picture/grab.h"
#include "figures/picture/screen.h"
#include "study/live.h"

enum { BUSY_MS = 250 };
enum { LONGEST_WAIT = 20000 }; /* µs */
#define LONGEST_FRAME 0.25     /* s: a stall is not played through */

/* A picture's moving layer at a time. */
typedef struct {
    GskRenderNode *node; /* NULL until it is drawn */
    double t;
} MovingLayer;

struct _StnPictureView {
    GtkWidget parent;
    StnEditor *editor;
    StnPlayback *playback;
    StnWorker *painter;
    StnCanvas *canvas;
    StnLayer *layer;

    StnPage page; /* as last asked for */
    unsigned serial;
    StnPicture *picture;
    GskRenderNode *still_layer;
    MovingLayer moving_layer;
    GskRenderNode *hover_layer;      /* kept until the pointer or the picture changes */
    GtkWidget *areas[STN_MAX_PLOTS]; /* by slot */

    MovingLayer next_moving_layer; /* drawn from a draft */
    unsigned next_serial;

    AdwAnimation *settling;
    guint rest_timer, busy_timer, tick;
    gint64 last_frame; /* µs */
    bool busy, resting, pointed, waits;
    StnPoint pointer;
};

static guint picture_changed_signal;
static GParamSpec *busy_property;

G_DEFINE_FINAL_TYPE(StnPictureView, stn_picture_view, GTK_TYPE_WIDGET)

StnEditor *stn_picture_view_editor(StnPictureView *self) {
    return self->editor;
}

StnPlayback *stn_picture_view_playback(StnPictureView *self) {
    return self->playback;
}

bool stn_picture_view_has_block_at(StnPictureView *self, StnPoint at) {
    const StnPicture *picture = stn_picture_view_current_picture(self);
    return picture && stn_picture_has_block_at(picture, at, stn_playback_time(self->playback));
}

const StnPicture *stn_picture_view_picture(StnPictureView *self) {
    return self->picture;
}

const StnPicture *stn_picture_view_current_picture(StnPictureView *self) {
    const bool current = self->picture && self->picture->figure->lab == stn_editor_scene(self->editor)->model.lab;
    return current ? self->picture : NULL;
}

void stn_picture_view_set_pointer(StnPictureView *self, const StnPoint *pointer) {
    if (pointer || self->pointed)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    g_clear_pointer(&self->hover_layer, gsk_render_node_unref);
    self->pointed = pointer != NULL;
    if (pointer)
        self->pointer = *pointer;
}

void stn_picture_view_set_resting(StnPictureView *self, bool resting) {
    self->resting = resting;
    if (resting) {
        gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
        stn_picture_view_set_pointer(self, NULL);
    }
}

bool stn_picture_view_is_resting(StnPictureView *self) {
    return self->resting;
}

/* Asking and receiving. */

static void set_busy(StnPictureView *self, bool busy) {
    if (busy == self->busy)
        return;
    self->busy = busy;
    g_object_notify_by_pspec(G_OBJECT(self), busy_property);
}

static void become_busy(void *data) {
    StnPictureView *self = data;
    self->busy_timer = 0;
    set_busy(self, true);
}

static void await_picture(StnPictureView *self) {
    if (!self->busy_timer && !self->busy)
        self->busy_timer = g_timeout_add_once(BUSY_MS, become_busy, self);
}

static void ask(StnPictureView *self) {
    if (!self->painter || self->page.width < 1 || self->page.height < 1)
        return;
    stn_painter_ask(self->painter, ++self->serial, stn_editor_scene(self->editor), &self->page);
    await_picture(self);
}

void stn_picture_view_refresh(StnPictureView *self) {
    if (!self->busy && !self->busy_timer) /* a picture is not awaited anyway */
        ask(self);
}

/* Goes back to the last instant that had a picture, and waits there. */
static void refuse_live(StnPictureView *self) {
    StnScene scene = *stn_editor_scene(self->editor);
    scene.live = stn_picture_view_current_picture(self) ? self->picture->scene.live : (StnLive){0};
    scene.live.hand = (StnHand){0};
    stn_playback_set_playing(self->playback, false);
    stn_editor_advance_live(self->editor, &scene);
}

static void refuse(StnPictureView *self, const GError *error) {
    const StnScene opening = stn_editor_opening_scene(stn_editor_scene(self->editor)->model.lab);
    stn_editor_notify(self->editor, error->message);
    if (stn_editor_scene(self->editor)->live.on)
        refuse_live(self);
    stn_editor_fall_back(self->editor, self->picture ? &self->picture->scene.model : &opening.model);
}

static void show(StnPictureView *self, StnPaintResult *result) {
    GtkWidget *widget = GTK_WIDGET(self);
    g_clear_pointer(&self->picture, stn_picture_free);
    g_clear_pointer(&self->still_layer, gsk_render_node_unref);
    g_clear_pointer(&self->hover_layer, gsk_render_node_unref);
    self->picture = g_steal_pointer(&result->picture);
    self->still_layer = stn_node_of_opaque_image(widget, result->image, self->picture->page.style.density);
    g_clear_pointer(&self->moving_layer.node, gsk_render_node_unref);
    if (result->serial == self->next_serial)
        self->moving_layer = (MovingLayer){g_steal_pointer(&self->next_moving_layer.node), self->next_moving_layer.t};
    stn_plot_areas_update(self, self->areas);
    stn_playback_set_run(self->playback, self->picture->scene.view.predicting ? NULL : self->picture->study->run);
    gtk_widget_queue_allocate(widget);
    gtk_widget_queue_draw(widget);
    stn_stopwatch_note_frame(widget, result->serial);
    g_signal_emit(self, picture_changed_signal, 0);
}

static void receive(void *owner, void *data) {
    StnPictureView *self = owner;
    g_autoptr(StnPaintResult) result = data;
    const bool newest = result->serial == self->serial;
    const bool finished = newest && (result->error || stn_study_is_complete(result->picture->study));
    g_clear_handle_id(&self->busy_timer, g_source_remove);
    if (finished)
        set_busy(self, false);
    else
        await_picture(self);
    if (result->picture && cairo_surface_status(result->image) == CAIRO_STATUS_SUCCESS)
        show(self, result);
    else if (result->error && newest)
        refuse(self, result->error);
}

/* The axes hold still under the hand, and settle once it rests. */

static void set_firmness(double firmness, void *data) {
    StnPictureView *self = data;
    self->page.firmness = firmness;
    ask(self);
}

static void hold_axes(StnPictureView *self) {
    g_clear_handle_id(&self->rest_timer, g_source_remove);
    if (adw_animation_get_state(self->settling) == ADW_ANIMATION_PLAYING)
        adw_animation_pause(self->settling);
    self->page.held = self->picture ? self->picture->ranges : (StnRanges){0};
    self->page.firmness = 1;
}

static void settle_axes(void *data) {
    StnPictureView *self = data;
    self->rest_timer = 0;
    hold_axes(self);
    adw_animation_play(self->settling);
}

/* The clock ticks only while the run plays, or a slider has just moved. */

static void draw_moving_layer(StnPictureView *self, MovingLayer *layer, const StnPicture *picture) {
    const StnRun *run = picture->study->run;
    const double t = stn_clamp(stn_playback_time_asked(self->playback), stn_run_start_time(run), run->end_time);
    if (layer->node && layer->t == t)
        return;
    g_clear_pointer(&layer->node, gsk_render_node_unref);
    *layer = (MovingLayer){stn_node_of_moving_layer(GTK_WIDGET(self), picture, self->canvas, self->layer, t), t};
}

/* A slider moves at the start of a frame. A quick picture is waited for, or it would always be a frame behind. This
 * thread draws its moving layer meanwhile. */
static void wait_for_picture(StnPictureView *self) {
    g_autoptr(StnPaintResult) draft = stn_worker_await_draft(self->painter, LONGEST_WAIT);
    if (draft) {
        g_clear_pointer(&self->next_moving_layer.node, gsk_render_node_unref);
        self->next_serial = draft->serial;
        draw_moving_layer(self, &self->next_moving_layer, draft->picture);
    }
    stn_worker_await(self->painter, LONGEST_WAIT);
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
    StnPictureView *self = STN_PICTURE_VIEW(widget);
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (self->last_frame != 0)
        stn_playback_advance(self->playback, fmin((double)(now - self->last_frame) / G_USEC_PER_SEC, LONGEST_FRAME));
    if (self->waits && self->painter)
        wait_for_picture(self);
    self->waits = false;
    if (stn_playback_is_playing(self->playback)) {
        self->last_frame = now;
        return G_SOURCE_CONTINUE;
    }
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

static void start_ticking(StnPictureView *self) {
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
}

static void follow_playback(StnPictureView *self) {
    if (stn_playback_is_playing(self->playback))
        start_ticking(self);
    else
        self->last_frame = 0;
}

static void follow_editor(StnPictureView *self, StnChange change) {
    if (change != STN_CHANGE_VIEW)
        hold_axes(self);
    if (change == STN_CHANGE_OPENED)
        self->page.firmness = 0;
    else if (change != STN_CHANGE_VIEW && !stn_editor_is_dragging(self->editor))
        self->rest_timer = g_timeout_add_once(STN_REST_MS, settle_axes, self);
    if (change == STN_CHANGE_RELEASED)
        return;
    stn_stopwatch_note_change(self->serial + 1);
    ask(self);
    self->waits = stn_editor_is_dragging(self->editor);
    if (self->waits)
        start_ticking(self);
}

static void follow_live_run(StnPictureView *self) {
    hold_axes(self);
    if (!stn_editor_is_dragging(self->editor) && !stn_editor_scene(self->editor)->live.hand.holds)
        self->page.firmness = STN_LIVE_FIRMNESS;
    self->rest_timer = g_timeout_add_once(STN_REST_MS, settle_axes, self);
    ask(self);
}

/* The widget. */

static void allocate(GtkWidget *widget, int width, int height, int baseline) {
    StnPictureView *self = STN_PICTURE_VIEW(widget);
    StnPage page = self->page;
    page.width = width;
    page.height = height;
    page.style = stn_screen_style(widget, width, height);
    page.least_plot_height = 0;
    if (gtk_widget_has_css_class(widget, "large"))
        stn_screen_present(&page, gtk_widget_get_height(GTK_WIDGET(gtk_widget_get_root(widget))));
    if (width != self->page.width || height != self->page.height ||
        page.least_plot_height != self->page.least_plot_height ||
        !stn_screen_style_equal(&page.style, &self->page.style)) {
        self->page = page;
        ask(self);
    }
    for (int i = 0; self->picture && i < self->picture->slot_count; i++)
        stn_plot_area_allocate(self->areas[i], self->picture->slots[i].bounds);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline) {
    const bool across = orientation == GTK_ORIENTATION_HORIZONTAL;
    *minimum = across ? 320 : 200;
    *natural = across ? 580 : 400; /* with less width than this the sidebar folds away */
}

static void snapshot_view(GtkWidget *widget, GtkSnapshot *snapshot) {
    StnPictureView *self = STN_PICTURE_VIEW(widget);
    if (!self->picture)
        return;
    draw_moving_layer(self, &self->moving_layer, self->picture);
    gtk_snapshot_save(snapshot);
    stn_snapshot_align_to_pixels(snapshot, widget);
    gtk_snapshot_append_node(snapshot, self->still_layer);
    gtk_snapshot_append_node(snapshot, self->moving_layer.node);
    if (self->pointed && !self->hover_layer)
        self->hover_layer = stn_node_of_hover_layer(widget, self->picture, self->canvas, self->pointer);
    if (self->hover_layer)
        gtk_snapshot_append_node(snapshot, self->hover_layer);
    gtk_snapshot_restore(snapshot);
    GTK_WIDGET_CLASS(stn_picture_view_parent_class)->snapshot(widget, snapshot);
}

static void system_setting_changed(GtkWidget *widget, GtkSystemSetting setting) {
    GTK_WIDGET_CLASS(stn_picture_view_parent_class)->system_setting_changed(widget, setting);
    gtk_widget_queue_resize(widget);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *property) {
    g_value_set_boolean(value, STN_PICTURE_VIEW(object)->busy);
}

static void dispose(GObject *object) {
    StnPictureView *self = STN_PICTURE_VIEW(object);
    g_clear_pointer(&self->painter, stn_worker_free);
    g_clear_object(&self->settling);
    g_clear_handle_id(&self->rest_timer, g_source_remove);
    g_clear_handle_id(&self->busy_timer, g_source_remove);
    for (int i = 0; i < STN_MAX_PLOTS; i++)
        g_clear_pointer(&self->areas[i], gtk_widget_unparent);
    g_clear_pointer(&self->picture, stn_picture_free);
    g_clear_pointer(&self->still_layer, gsk_render_node_unref);
    g_clear_pointer(&self->hover_layer, gsk_render_node_unref);
    g_clear_pointer(&self->moving_layer.node, gsk_render_node_unref);
    g_clear_pointer(&self->next_moving_layer.node, gsk_render_node_unref);
    g_clear_pointer(&self->canvas, stn_canvas_free);
    g_clear_pointer(&self->layer, stn_layer_free);
    g_clear_object(&self->editor);
    g_clear_object(&self->playback);
    G_OBJECT_CLASS(stn_picture_view_parent_class)->dispose(object);
}

static void stn_picture_view_class_init(StnPictureViewClass *class) {
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->dispose = dispose;
    object_class->get_property = get_property;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    widget_class->snapshot = snapshot_view;
    widget_class->system_setting_changed = system_setting_changed;
    gtk_widget_class_set_css_name(widget_class, "pictureview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    picture_changed_signal =
        g_signal_new("picture-changed", STN_TYPE_PICTURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    busy_property = g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, busy_property);
}

static void stn_picture_view_init(StnPictureView *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    self->canvas = stn_canvas_new();
    self->layer = stn_layer_new();
    self->painter = stn_worker_new(&stn_painter_kind, receive, self);
    self->settling = adw_timed_animation_new(widget, 1, 0, STN_SETTLE_MS,
                                             adw_callback_animation_target_new(set_firmness, self, NULL));
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    stn_widget_set_name(widget, _("Plots"));
    stn_pointer_watch(self);
    stn_widget_follow_density(widget);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(gtk_widget_queue_resize), self,
                            G_CONNECT_SWAPPED);
}

void stn_picture_view_attach(StnPictureView *self, StnEditor *editor, StnPlayback *playback) {
    self->editor = g_object_ref(editor);
    self->playback = g_object_ref(playback);
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "live-advanced", G_CALLBACK(follow_live_run), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "changed", G_CALLBACK(follow_playback), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "moved", G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    follow_playback(self);
}
