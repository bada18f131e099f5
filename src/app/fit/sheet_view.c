#include "app/fit/sheet_view.h"

#include <adwaita.h>

#include "app/picture/painter.h"
#include "app/picture/screen_style.h"
#include "app/widgets/pixels.h"
#include "app/widgets/text.h"
#include "figures/fit/sheet.h"
#include "plot/cairo/target.h"

/* px */
#define LEAST_TEXT 9.0
#define REACH 8.0 /* within which an end of the span is taken hold of */
#define LEAST_DRAG 5.0
#define TAG_PADDING 5.0F

/* The job, and with its image the result. */
typedef struct {
    const StnFitKind *kind;
    StnRecord *record;
    StnAnalysis *analysis; /* may be NULL */
    StnRange span;
    StnPage page;
    cairo_surface_t *image;
    StnSheetLayout layout;
} Painting;

struct _StnSheetView {
    GtkWidget parent;
    StnFitEditor *editor;
    bool with_fit;
    StnWorker *painter;
    StnPage page;
    GskRenderNode *node;
    StnSheetLayout layout; /* of the node */

    bool dragging;
    double anchor; /* the end of the new span that stays, in the file's unit */
    double hand;   /* px */
};

G_DEFINE_FINAL_TYPE(StnSheetView, stn_sheet_view, GTK_TYPE_WIDGET)

static void free_painting(gpointer data) {
    Painting *painting = data;
    stn_record_unref(painting->record);
    stn_analysis_unref(painting->analysis);
    g_clear_pointer(&painting->image, cairo_surface_destroy);
    g_free(painting);
}

static StnSheetLayout draw(const Painting *job, const StnPage *page, StnCanvas *canvas, cairo_t *cr) {
    return job->analysis ? stn_sheet_draw(job->analysis, page, canvas, stn_cairo_target(cr))
                         : stn_preview_draw(job->kind, job->record, job->span, page, canvas, stn_cairo_target(cr));
}

static void paint(StnWorker *worker, const void *data) {
    const Painting *job = data;
    StnCanvas *canvas = stn_worker_canvas(worker);
    Painting *result = g_new0(Painting, 1);
    StnPage *page = &result->page;
    *page = job->page;
    while (page->style.em >= LEAST_TEXT + 1 && draw(job, page, canvas, NULL).cramped)
        page->style.em -= 1;
    cairo_t *cr = stn_page_open_image(page, &result->image);
    result->layout = draw(job, page, canvas, cr);
    cairo_destroy(cr);
    if (stn_worker_is_cancelled(worker))
        free_painting(result);
    else
        stn_worker_take_result(worker, result);
}

static void receive(void *owner, void *data) {
    StnSheetView *self = owner;
    Painting *painting = data;
    if (stn_fit_editor_state(self->editor)->record && cairo_surface_status(painting->image) == CAIRO_STATUS_SUCCESS) {
        g_clear_pointer(&self->node, gsk_render_node_unref);
        self->node = stn_node_of_image(GTK_WIDGET(self), painting->image, 0, 0, painting->page.style.density);
        self->layout = painting->layout;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    free_painting(painting);
}

static void ask(StnSheetView *self) {
    const StnFitEditorState *state = stn_fit_editor_state(self->editor);
    if (!state->record) {
        g_clear_pointer(&self->node, gsk_render_node_unref);
        self->layout.has_span = self->dragging = false;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    /* An old fit stays, dimmed, until the new one comes. */
    const bool stale = self->with_fit && self->node && state->task == STN_TASK_FITTING;
    gtk_widget_set_opacity(GTK_WIDGET(self), stale ? 0.5 : 1);
    if (!state->record || stale || self->page.width < 1 || self->page.height < 1)
        return;
    const Painting job = {state->choice.kind,
                          stn_record_ref(state->record),
                          self->with_fit && state->analysis ? stn_analysis_ref(state->analysis) : NULL,
                          state->choice.span,
                          self->page,
                          .image = NULL};
    stn_worker_take_job(self->painter, g_memdup2(&job, sizeof job));
}

/* The span. */

static double value_at(StnSheetView *self, double x) {
    const StnFrame *frame = &self->layout.frame;
    const double pixel = stn_range_span(frame->x.range) / stn_box_width(frame->box);
    const double value = stn_frame_to_data(frame, (StnPoint){stn_clamp(x, frame->box.left, frame->box.right), 0}).x;
    return stn_round_to_step(value, stn_round_step(frame->x.logarithmic ? value / 100 : pixel));
}

static double place_of(StnSheetView *self, double value) {
    const StnFrame *frame = &self->layout.frame;
    const double within = stn_clamp(value, frame->x.range.min, frame->x.range.max);
    return stn_mix(frame->box.left, frame->box.right, stn_axis_share(&frame->x, within));
}

static bool can_drag_at(StnSheetView *self, double x, double y) {
    return self->layout.has_span && stn_box_has(stn_box_grown(self->layout.frame.box, REACH), (StnPoint){x, y});
}

/* The end of the span that stays if the one at x is moved, or NaN if none is there. */
static double other_end(StnSheetView *self, double x) {
    const StnRange span = stn_fit_editor_state(self->editor)->choice.span;
    return fabs(x - place_of(self, span.min)) <= REACH   ? span.max
           : fabs(x - place_of(self, span.max)) <= REACH ? span.min
                                                         : (double)NAN;
}

static void point(StnSheetView *self, double x, double y) {
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), !can_drag_at(self, x, y)    ? NULL
                                                      : isnan(other_end(self, x)) ? "crosshair"
                                                                                  : "ew-resize");
}

static void begin_drag(StnSheetView *self, double x, double y) {
    self->dragging = can_drag_at(self, x, y);
    self->hand = x;
    if (self->dragging)
        self->anchor = isnan(other_end(self, x)) ? value_at(self, x) : other_end(self, x);
}

static void follow_drag(StnSheetView *self, double across, double down, GtkGestureDrag *gesture) {
    gtk_gesture_drag_get_start_point(gesture, &self->hand, NULL);
    self->hand += across;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void end_drag(StnSheetView *self, double across) {
    if (self->dragging && fabs(across) >= LEAST_DRAG) {
        StnFitChoice choice = stn_fit_editor_state(self->editor)->choice;
        const double end = value_at(self, self->hand);
        choice.span = (StnRange){fmin(self->anchor, end), fmax(self->anchor, end)};
        choice.span_is_own = true;
        if (choice.span.max > choice.span.min)
            stn_fit_editor_set_choice(self->editor, &choice);
    }
    self->dragging = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The widget. */

static GdkRGBA rgba_of(StnColour colour) {
    return (GdkRGBA){(float)colour.red, (float)colour.green, (float)colour.blue, (float)colour.alpha};
}

/* The peak and the mean of the span that is being dragged, at the top of it. */
static void snapshot_summary(StnSheetView *self, GtkSnapshot *snapshot, double middle) {
    const StnFitEditorState *state = stn_fit_editor_state(self->editor);
    const double end = value_at(self, self->hand);
    const StnLabel summary = stn_fit_span_summary(state->choice.kind, state->record,
                                                  (StnRange){fmin(self->anchor, end), fmax(self->anchor, end)});
    if (summary.text[0] == '\0')
        return;
    g_autofree char *markup = stn_widget_markup(GTK_WIDGET(self), summary.text);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    pango_layout_set_markup(layout, markup, -1);
    int width = 0, height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    const StnBox box = self->layout.frame.box;
    const double margin = 2 * (double)TAG_PADDING;
    const double left = fmax(fmin(middle - width / 2.0, box.right - width - margin), box.left + margin);
    const GdkRGBA paper = rgba_of(stn_style_wash(&self->page.style, STN_INK_PAPER, 0.9));
    const GdkRGBA ink = rgba_of(stn_style_colour(&self->page.style, STN_INK_TEXT));
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)round(left), (float)round(box.top) + 2 * TAG_PADDING));
    gtk_snapshot_append_color(snapshot, &paper,
                              &GRAPHENE_RECT_INIT(-TAG_PADDING, -TAG_PADDING / 2, (float)width + 2 * TAG_PADDING,
                                                  (float)height + TAG_PADDING));
    gtk_snapshot_append_layout(snapshot, layout, &ink);
    gtk_snapshot_restore(snapshot);
}

static void snapshot_view(GtkWidget *widget, GtkSnapshot *snapshot) {
    StnSheetView *self = STN_SHEET_VIEW(widget);
    stn_snapshot_align_to_pixels(snapshot, widget);
    if (self->node)
        gtk_snapshot_append_node(snapshot, self->node);
    if (!self->dragging)
        return;
    const StnBox box = self->layout.frame.box;
    const double from = place_of(self, self->anchor), to = stn_clamp(self->hand, box.left, box.right);
    const GdkRGBA wash = rgba_of(stn_style_wash(&self->page.style, STN_INK_BLUE, 0.2));
    gtk_snapshot_append_color(
        snapshot, &wash,
        &GRAPHENE_RECT_INIT((float)fmin(from, to), (float)box.top, (float)fabs(to - from), (float)stn_box_height(box)));
    snapshot_summary(self, snapshot, (from + to) / 2);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline) {
    StnSheetView *self = STN_SHEET_VIEW(widget);
    const StnStyle style =
        stn_screen_style(widget, width, gtk_widget_get_height(GTK_WIDGET(gtk_widget_get_root(widget))));
    if (width == self->page.width && height == self->page.height && stn_screen_style_equal(&style, &self->page.style))
        return;
    self->page = (StnPage){.width = width, .height = height, .style = style};
    ask(self);
}

static void dispose(GObject *object) {
    StnSheetView *self = STN_SHEET_VIEW(object);
    if (self->editor)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_pointer(&self->painter, stn_worker_free);
    g_clear_pointer(&self->node, gsk_render_node_unref);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(stn_sheet_view_parent_class)->dispose(object);
}

static void stn_sheet_view_class_init(StnSheetViewClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->size_allocate = allocate;
    widget_class->snapshot = snapshot_view;
    gtk_widget_class_set_css_name(widget_class, "sheet");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void stn_sheet_view_init(StnSheetView *self) {
    static const StnWorkerKind kind = {paint, free_painting, free_painting};
    GtkWidget *widget = GTK_WIDGET(self);
    self->painter = stn_worker_new(&kind, receive, self);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new()),
                       *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(begin_drag), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(follow_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_drag), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(point), self);
    gtk_widget_add_controller(widget, drag);
    gtk_widget_add_controller(widget, motion);
    stn_widget_follow_density(widget);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(gtk_widget_queue_resize), self,
                            G_CONNECT_SWAPPED);
}

void stn_sheet_view_attach(StnSheetView *self, StnFitEditor *editor, bool with_fit) {
    self->editor = g_object_ref(editor);
    self->with_fit = with_fit;
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(ask), self);
}
