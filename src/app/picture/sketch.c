#include "app/picture/sketch.h"

#include "app/picture/layers.h"
#include "figures/picture/navigation.h"
#include "plot/cairo/target.h"
#include "plot/canvas/polyline.h"
#include "plot/canvas/shapes.h"

#define LEAST_STEP 2.0 /* px between the points of a stroke */

static const StnPen pen = {.ink = STN_INK_AMBER, .weight = 1.5, .fade = 0.15};

typedef struct {
    const StnPlot *plot;
    GArray *points; /* of StnPoint, in the plot's units, so that they follow its axes */
} Stroke;

struct _StnSketch {
    GtkWidget parent;
    StnPictureView *picture_view;
    StnCanvas *canvas;
    GArray *strokes;
    bool drawing, predicting;
    StnPoint start, last;
};

static GParamSpec *has_strokes_property;

G_DEFINE_FINAL_TYPE(StnSketch, stn_sketch, GTK_TYPE_WIDGET)

static const StnFrame *frame_of(const StnPicture *picture, const StnPlot *plot) {
    for (int i = 0; picture && i < picture->slot_count; i++)
        if (stn_picture_plot(picture, i) == plot)
            return &picture->slots[i].frame;
    return NULL;
}

void stn_sketch_clear(StnSketch *self) {
    self->drawing = false;
    g_array_set_size(self->strokes, 0);
    g_object_notify_by_pspec(G_OBJECT(self), has_strokes_property);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void extend(StnSketch *self, double dx, double dy) {
    const StnPoint at = stn_point_moved(self->start, dx, dy);
    if (!self->drawing)
        return;
    const Stroke *stroke = &g_array_index(self->strokes, Stroke, self->strokes->len - 1);
    const StnFrame *frame = frame_of(stn_picture_view_picture(self->picture_view), stroke->plot);
    if (!frame || (stroke->points->len > 0 && stn_distance(at, self->last) < LEAST_STEP))
        return;
    const StnPoint data = stn_frame_to_data(frame, at);
    g_array_append_val(stroke->points, data);
    self->last = at;
    stn_picture_view_set_pointer(self->picture_view, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void begin_stroke(StnSketch *self, double x, double y, GtkGesture *gesture) {
    const StnPicture *picture = stn_picture_view_current_picture(self->picture_view);
    const int slot = picture ? stn_picture_slot_at(picture, (StnPoint){x, y}) : -1;
    const bool on_button = gtk_widget_get_ancestor(
        gtk_widget_pick(GTK_WIDGET(self->picture_view), x, y, GTK_PICK_DEFAULT), GTK_TYPE_BUTTON);
    self->drawing =
        self->predicting && slot >= 0 && !on_button && stn_picture_plot(picture, slot)->kind != STN_PLOT_DRAWING;
    gtk_gesture_set_state(gesture, self->drawing ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    if (!self->drawing)
        return;
    g_array_append_vals(self->strokes,
                        &(Stroke){stn_picture_plot(picture, slot), g_array_new(FALSE, FALSE, sizeof(StnPoint))}, 1);
    g_object_notify_by_pspec(G_OBJECT(self), has_strokes_property);
    self->start = (StnPoint){x, y};
    extend(self, 0, 0);
}

static void draw_stroke(StnCanvas *canvas, const StnFrame *frame, const GArray *points) {
    g_autofree StnPoint *line = g_new(StnPoint, points->len);
    for (guint i = 0; i < points->len; i++)
        line[i] = stn_frame_to_canvas(frame, g_array_index(points, StnPoint, i));
    stn_canvas_set_area(canvas, frame->box);
    stn_canvas_clip(canvas);
    if (points->len == 1)
        stn_draw_marker(canvas, line[0], STN_MARKER_DOT, 0.3, pen.ink);
    else
        stn_canvas_polyline(canvas, line, points->len, pen);
    stn_canvas_unclip(canvas);
}

static void snapshot_sketch(GtkWidget *widget, GtkSnapshot *snapshot) {
    StnSketch *self = STN_SKETCH(widget);
    const StnPicture *picture = self->picture_view ? stn_picture_view_picture(self->picture_view) : NULL;
    if (!picture || self->strokes->len == 0)
        return;
    cairo_t *cr = stn_layer_begin(&picture->page);
    stn_canvas_begin(self->canvas, stn_cairo_target(cr), &picture->page.style);
    for (guint i = 0; i < self->strokes->len; i++) {
        const Stroke *stroke = &g_array_index(self->strokes, Stroke, i);
        const StnFrame *frame = frame_of(picture, stroke->plot);
        if (frame)
            draw_stroke(self->canvas, frame, stroke->points);
    }
    stn_layer_finish(widget, snapshot, cr, &picture->page);
}

/* Each question starts on clean axes. */
static void follow_editor(StnSketch *self, StnChange change, StnEditor *editor) {
    const bool predicting = stn_editor_scene(editor)->view.predicting;
    if (change == STN_CHANGE_OPENED || (predicting && !self->predicting))
        stn_sketch_clear(self);
    self->predicting = predicting;
}

static void clear_stroke(gpointer stroke) {
    g_array_unref(((Stroke *)stroke)->points);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *property) {
    g_value_set_boolean(value, STN_SKETCH(object)->strokes->len > 0);
}

static void finalize(GObject *object) {
    g_array_unref(STN_SKETCH(object)->strokes);
    stn_canvas_free(STN_SKETCH(object)->canvas);
    G_OBJECT_CLASS(stn_sketch_parent_class)->finalize(object);
}

static void stn_sketch_class_init(StnSketchClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    G_OBJECT_CLASS(class)->get_property = get_property;
    has_strokes_property =
        g_param_spec_boolean("has-strokes", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(G_OBJECT_CLASS(class), 1, has_strokes_property);
    GTK_WIDGET_CLASS(class)->snapshot = snapshot_sketch;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void stn_sketch_init(StnSketch *self) {
    self->canvas = stn_canvas_new();
    self->strokes = g_array_new(FALSE, FALSE, sizeof(Stroke));
    g_array_set_clear_func(self->strokes, clear_stroke);
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}

void stn_sketch_attach(StnSketch *self, StnPictureView *picture_view) {
    StnEditor *editor = stn_picture_view_editor(picture_view);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    self->picture_view = picture_view;
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    g_signal_connect_object(drag, "drag-begin", G_CALLBACK(begin_stroke), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(drag, "drag-update", G_CALLBACK(extend), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(picture_view), drag);
    g_signal_connect_object(picture_view, "picture-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), self, G_CONNECT_SWAPPED);
    follow_editor(self, STN_CHANGE_OPENED, editor);
}
