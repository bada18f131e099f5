#include "app/lecture/slide_view.h"

#include <glib/gi18n.h>

#include "app/picture/layers.h"
#include "app/picture/screen_style.h"
#include "app/widgets/text.h"
#include "plot/cairo/target.h"
#include "plot/text/user_text.h"

#define LEAST_TEXT 8.0 /* px, since a text that is small is better than one that is cut */

struct _StnSlideView {
    GtkWidget parent;
    StnEditor *editor;
    StnCanvas *canvas;
};

G_DEFINE_FINAL_TYPE(StnSlideView, stn_slide_view, GTK_TYPE_WIDGET)

static void snapshot_slide(GtkWidget *widget, GtkSnapshot *snapshot) {
    StnSlideView *self = STN_SLIDE_VIEW(widget);
    const StnEntry *entry = stn_editor_slide(self->editor);
    StnPage page = {.width = gtk_widget_get_width(widget), .height = gtk_widget_get_height(widget)};
    if (!entry || page.width < 1 || page.height < 1)
        return;
    page.style = stn_screen_style(widget, page.width, page.height);
    page.style.em = LEAST_TEXT;
    cairo_t *cr = stn_layer_begin(&page);
    stn_slide_draw((StnSlide){entry->title, entry->caption}, page.width, page.height, &page.style, self->canvas,
                   stn_cairo_target(cr));
    stn_layer_finish(widget, snapshot, cr, &page);
}

static void update(StnSlideView *self) {
    const StnEntry *entry = stn_editor_slide(self->editor);
    if (!entry)
        return;
    g_autofree char *title = stn_user_text_to_mathtext(entry->title);
    g_autofree char *caption = stn_user_text_to_mathtext(entry->caption);
    stn_widget_set_name(GTK_WIDGET(self), title[0] != '\0' ? title : _("Slide of Text"));
    stn_widget_set_description(GTK_WIDGET(self), caption);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object) {
    stn_canvas_free(STN_SLIDE_VIEW(object)->canvas);
    G_OBJECT_CLASS(stn_slide_view_parent_class)->finalize(object);
}

static void stn_slide_view_class_init(StnSlideViewClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot_slide;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void stn_slide_view_init(StnSlideView *self) {
    self->canvas = stn_canvas_new();
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}

void stn_slide_view_attach(StnSlideView *self, StnEditor *editor) {
    self->editor = editor;
    g_signal_connect_object(editor, "lecture-changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
}
