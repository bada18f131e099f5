#include "app/export/print.h"

#include "app/export/preview.h"
#include "app/widgets/question.h"

#define PRINTING "printing" /* the key of the parent's Printing */

/* It lasts until the desktop's dialog is done, or the parent goes. */
typedef struct {
    GtkWindow *parent;
    StnWorker *worker;
    StnPaper paper;
} Printing;

static void free_printing(void *data) {
    Printing *self = data;
    stn_worker_free(self->worker);
    g_free(self);
}

/* On other paper than it was set for, a page is scaled to fit. */
static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, const StnHandout *handout) {
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    const double width = gtk_print_context_get_width(context), height = gtk_print_context_get_height(context);
    const double scale = fmin(width / handout->width, height / handout->height);
    cairo_translate(cr, (width - scale * handout->width) / 2, (height - scale * handout->height) / 2);
    cairo_scale(cr, scale, scale);
    stn_handout_paint(handout, page, cr);
}

static void tell_failure(GtkWindow *parent, const GError *error) {
    stn_tell(parent, _("The Handout Was Not Printed"), error->message);
}

static void finish(GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *parent) {
    g_autoptr(GError) error = NULL;
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
        gtk_print_operation_get_error(operation, &error);
    if (error)
        tell_failure(parent, error);
    g_object_set_data(G_OBJECT(parent), PRINTING, NULL);
}

static GtkPageSetup *page_setup_for(StnPaper paper) {
    const StnPaper sheet = paper == STN_PAPER_SLIDES ? stn_paper_of_locale() : paper;
    g_autoptr(GtkPaperSize) size =
        gtk_paper_size_new(sheet == STN_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
    GtkPageSetup *setup = gtk_page_setup_new();
    gtk_page_setup_set_paper_size(setup, size);
    if (paper == STN_PAPER_SLIDES)
        gtk_page_setup_set_orientation(setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
    return setup;
}

static void open_dialog(void *owner, void *result) {
    const Printing *self = owner;
    GtkWindow *parent = self->parent;
    g_autoptr(StnPreview) pages = result;
    if (pages->error) {
        tell_failure(parent, pages->error);
        g_object_set_data(G_OBJECT(parent), PRINTING, NULL);
        return;
    }
    StnHandout *handout = g_steal_pointer(&pages->handout);
    g_autoptr(GtkPageSetup) setup = page_setup_for(self->paper);
    g_autoptr(GtkPrintOperation) operation =
        g_object_new(GTK_TYPE_PRINT_OPERATION, "job-name", handout->title, "n-pages", (int)handout->pages->len, "unit",
                     GTK_UNIT_POINTS, "use-full-page", TRUE, "default-page-setup", setup, "embed-page-setup", TRUE,
                     "allow-async", TRUE, NULL);
    g_object_set_data_full(G_OBJECT(operation), "handout", handout, (GDestroyNotify)stn_handout_free);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), handout);
    g_signal_connect_object(operation, "done", G_CALLBACK(finish), parent, 0);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

void stn_print_handout(GtkWindow *parent, const StnExportRequest *request) {
    if (g_object_get_data(G_OBJECT(parent), PRINTING))
        return;
    Printing *self = g_new(Printing, 1);
    *self = (Printing){parent, stn_worker_new(&stn_preview_kind, open_dialog, self), request->handout.paper};
    g_object_set_data_full(G_OBJECT(parent), PRINTING, self, free_printing);
    stn_worker_take_job(self->worker, stn_export_request_copy(request));
}
