#include "app/export/pane.h"

#include "app/export/preview.h"
#include "app/widgets/pixels.h"
#include "app/widgets/text.h"

struct _StnPreviewPane {
    AdwBin parent;
    StnWorker *worker;   /* NULL while there is nothing to preview */
    StnHandout *handout; /* may be NULL */
    int page;            /* from 0; it is kept while the options change */
    GtkWidget *picture, *status, *progress, *pager, *page_label, *previous, *next;
};

static guint shown_signal;

G_DEFINE_FINAL_TYPE(StnPreviewPane, stn_preview_pane, ADW_TYPE_BIN)

static void show_image(StnPreviewPane *self, cairo_surface_t *image) {
    g_autoptr(GdkTexture) texture = stn_texture_of_image(image);
    gtk_picture_set_paintable(GTK_PICTURE(self->picture), GDK_PAINTABLE(texture));
}

static void show_page(StnPreviewPane *self, int page) {
    const StnHandout *handout = self->handout;
    const int count = (int)handout->pages->len;
    const double scale = STN_PREVIEW_SIDE / fmax(handout->width, handout->height);
    self->page = CLAMP(page, 0, count - 1);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(scale * handout->width), (int)(scale * handout->height));
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, scale, scale);
    stn_handout_paint(handout, self->page, cr);
    cairo_destroy(cr);
    show_image(self, image);
    cairo_surface_destroy(image);
    gtk_label_set_text(GTK_LABEL(self->page_label), stn_label(_("Page %d of %d"), self->page + 1, count).text);
    gtk_widget_set_sensitive(self->previous, self->page > 0);
    gtk_widget_set_sensitive(self->next, self->page < count - 1);
}

static void turn_page(StnPreviewPane *self, GtkWidget *button) {
    if (self->handout)
        show_page(self, self->page + (button == self->next ? 1 : -1));
}

static void show_status(StnPreviewPane *self, const char *text, bool is_error) {
    if (!g_str_equal(text, gtk_label_get_text(GTK_LABEL(self->status))))
        gtk_label_set_text(GTK_LABEL(self->status), text);
    stn_widget_set_css_class(self->status, "error", is_error);
    gtk_widget_set_opacity(self->picture, is_error ? 0.25 : 1);
}

static void show_preview(void *owner, void *result) {
    StnPreviewPane *self = owner;
    g_autoptr(StnPreview) preview = result;
    g_clear_pointer(&self->handout, stn_handout_free);
    self->handout = g_steal_pointer(&preview->handout);
    if (self->handout)
        show_page(self, self->page);
    else if (preview->image)
        show_image(self, preview->image);
    gtk_widget_set_visible(self->pager, self->handout != NULL);
    show_status(self, preview->error ? preview->error->message : preview->size.text, preview->error != NULL);
    g_signal_emit(self, shown_signal, 0, !preview->error);
}

void stn_preview_pane_show(StnPreviewPane *self, const StnExportRequest *request) {
    if (!self->worker)
        self->worker = stn_worker_new(&stn_preview_kind, show_preview, self);
    gtk_widget_set_visible(self->progress, FALSE);
    if (request->kind == STN_EXPORT_HANDOUT)
        show_status(self, _("Setting the pages…"), false);
    stn_worker_take_job(self->worker, stn_export_request_copy(request));
}

const StnHandout *stn_preview_pane_handout(StnPreviewPane *self) {
    return self->handout;
}

void stn_preview_pane_show_progress(StnPreviewPane *self, double share) {
    g_clear_pointer(&self->worker, stn_worker_free);
    gtk_widget_set_visible(self->progress, TRUE);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), share);
    show_status(self, stn_label(_("Making the film… %d %%"), (int)(100 * share)).text, false);
}

/* A film would play on in a closed window that GTK keeps alive. */
static void unrealize(GtkWidget *widget) {
    g_clear_pointer(&STN_PREVIEW_PANE(widget)->worker, stn_worker_free);
    GTK_WIDGET_CLASS(stn_preview_pane_parent_class)->unrealize(widget);
}

static void dispose(GObject *object) {
    StnPreviewPane *self = STN_PREVIEW_PANE(object);
    g_clear_pointer(&self->worker, stn_worker_free);
    g_clear_pointer(&self->handout, stn_handout_free);
    G_OBJECT_CLASS(stn_preview_pane_parent_class)->dispose(object);
}

static void stn_preview_pane_class_init(StnPreviewPaneClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->unrealize = unrealize;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/export/pane.ui");
    gtk_widget_class_bind_template_child(widget_class, StnPreviewPane, picture);
    gtk_widget_class_bind_template_child(widget_class, StnPreviewPane, status);
    gtk_widget_class_bind_template_child(widget_class, StnPreviewPane, progress);
    gtk_widget_class_bind_template_child(widget_class, StnPreviewPane, pager);
    gtk_widget_class_bind_template_child(widget_class, StnPreviewPane, page_label);
    gtk_widget_class_bind_template_child(widget_class, StnPreviewPane, previous);
    gtk_widget_class_bind_template_child(widget_class, StnPreviewPane, next);
    gtk_widget_class_bind_template_callback(widget_class, turn_page);
    shown_signal = g_signal_new("shown", STN_TYPE_PREVIEW_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                G_TYPE_BOOLEAN);
}

static void stn_preview_pane_init(StnPreviewPane *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
