#include "app/widgets/headline.h"

#include <adwaita.h>
#include <math.h>

#include "app/renderer.h"
#include "app/widgets/text.h"

enum { MOST_LINES = 2 };

struct _StnHeadlineLabel {
    GtkWidget parent;
    char *markup;
    PangoLayout *layout; /* it follows the widget's font by itself */
};

G_DEFINE_FINAL_TYPE(StnHeadlineLabel, stn_headline_label, GTK_TYPE_WIDGET)

static void snapshot_label(GtkWidget *widget, GtkSnapshot *snapshot) {
    PangoLayout *layout = STN_HEADLINE_LABEL(widget)->layout;
    pango_layout_set_width(layout, gtk_widget_get_width(widget) * PANGO_SCALE);
    int width = 0, height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
    const float top = floorf((float)(gtk_widget_get_height(widget) - height) / 2);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(0, top));
    gtk_snapshot_append_layout(snapshot, layout, &colour);
    if (!stn_renderer_is_software(widget))
        return;
    /* Hinted letters reach past what GTK 4.22 repaints for a new text. An empty node has all of the lines repainted. */
    g_autoptr(GskRenderNode) lines =
        gsk_cairo_node_new(&GRAPHENE_RECT_INIT(-1, -1, (float)width + 2, (float)height + 2));
    gtk_snapshot_append_node(snapshot, lines);
}

static gboolean offer_whole(GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip) {
    StnHeadlineLabel *self = STN_HEADLINE_LABEL(widget);
    gtk_tooltip_set_markup(tooltip, self->markup);
    return pango_layout_is_ellipsized(self->layout);
}

static void finalize(GObject *object) {
    g_free(STN_HEADLINE_LABEL(object)->markup);
    g_object_unref(STN_HEADLINE_LABEL(object)->layout);
    G_OBJECT_CLASS(stn_headline_label_parent_class)->finalize(object);
}

static void stn_headline_label_class_init(StnHeadlineLabelClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->snapshot = snapshot_label;
    widget_class->query_tooltip = offer_whole;
    gtk_widget_class_set_css_name(widget_class, "label");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void stn_headline_label_init(StnHeadlineLabel *self) {
    self->layout = pango_layout_new(gtk_widget_get_pango_context(GTK_WIDGET(self)));
    pango_layout_set_wrap(self->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(self->layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(self->layout, -MOST_LINES);
    g_object_set(self, "hexpand", TRUE, "has-tooltip", TRUE, NULL);
}

void stn_headline_label_set(GtkWidget *label, const char *title, const char *detail) {
    StnHeadlineLabel *self = STN_HEADLINE_LABEL(label);
    const bool high_contrast = adw_style_manager_get_high_contrast(adw_style_manager_get_default());
    g_autofree char *bold = stn_widget_markup(label, title), *plain = stn_widget_markup(label, detail);
    g_autofree char *markup =
        g_strdup_printf("<span size='130%%' weight='800'>%s</span>\u2003<span alpha='%s'>%s</span>", bold,
                        high_contrast ? "100%" : "80%", plain);
    if (g_strcmp0(markup, self->markup) == 0)
        return;
    g_free(self->markup);
    self->markup = g_steal_pointer(&markup);
    pango_layout_set_markup(self->layout, self->markup, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   pango_layout_get_text(self->layout), -1);
    gtk_widget_queue_draw(label);
}
