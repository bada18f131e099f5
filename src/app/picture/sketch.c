#include "app/picture/sketch.h"

#include "app/picture/layers.h"
#include "controls/sketch.h"
#include "plot/cairo/target.h"

struct _StnSketch {
    GtkWidget parent;
    StnPictureView *picture_view;
    StnCanvas *canvas;
    StnStrokes strokes;
    bool drawing, predicting;
    StnPoint start;
};

static GParamSpec *has_strokes_property;

G_DEFINE_FINAL_TYPE(StnSketch, stn_sketch, GTK_TYPE_WIDGET)

void stn_sketch_clear(StnSketch *self) {
    self->drawing = false;
    stn_strokes_clear(&self->strokes);
    g_object_notify_by_pspec(G_OBJECT(self), has_strokes_property);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void extend(StnSketch *self, double dx, double dy) {
    const StnPicture *picture = stn_picture_view_picture(self->picture_view);
    if (!self->drawing || !stn_strokes_extend(&self->strokes, picture, stn_point_moved(self->start, dx, dy)))
        return;
    stn_picture_view_set_pointer(self->picture_view, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void begin_stroke(StnSketch *self, double x, double y, GtkGesture *gesture) {
    const StnPicture *picture = stn_picture_view_current_picture(self->picture_view);
    const bool on_button = gtk_widget_get_ancestor(
        gtk_widget_pick(GTK_WIDGET(self->picture_view), x, y, GTK_PICK_DEFAULT), GTK_TYPE_BUTTON);
    self->start = (StnPoint){x, y};
    self->drawing =
        self->predicting && picture && !on_button && stn_strokes_begin(&self->strokes, picture, self->start);
    gtk_gesture_set_state(gesture, self->drawing ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    if (!self->drawing)
        return;
    g_object_notify_by_pspec(G_OBJECT(self), has_strokes_property);
    stn_picture_view_set_pointer(self->picture_view, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void snapshot_sketch(GtkWidget *widget, GtkSnapshot *snapshot) {
    StnSketch *self = STN_SKETCH(widget);
    const StnPicture *picture = self->picture_view ? stn_picture_view_picture(self->picture_view) : NULL;
    if (!picture || !self->strokes.points)
        return;
    cairo_t *cr = stn_layer_begin(&picture->page);
    stn_strokes_draw(&self->strokes, picture, self->canvas, stn_cairo_target(cr));
    stn_layer_finish(widget, snapshot, cr, &picture->page);
}

/* Each question starts on clean axes. */
static void follow_editor(StnSketch *self, StnChange change, StnEditor *editor) {
    const bool predicting = stn_editor_scene(editor)->view.predicting;
    if (change == STN_CHANGE_OPENED || (predicting && !self->predicting))
        stn_sketch_clear(self);
    self->predicting = predicting;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *property) {
    g_value_set_boolean(value, STN_SKETCH(object)->strokes.points != NULL);
}

static void finalize(GObject *object) {
    stn_strokes_clear(&STN_SKETCH(object)->strokes);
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
