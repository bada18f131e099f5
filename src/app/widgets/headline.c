#include "app/widgets/headline.h"

#include <adwaita.h>

#include "app/widgets/text.h"

static gboolean offer_whole(GtkLabel *label, int x, int y, gboolean keyboard, GtkTooltip *tooltip) {
    gtk_tooltip_set_markup(tooltip, gtk_label_get_label(label));
    return pango_layout_is_ellipsized(gtk_label_get_layout(label));
}

void stn_headline_label_prepare(GtkWidget *label) {
    g_object_set(label, "hexpand", TRUE, "xalign", 0.0, "has-tooltip", TRUE, NULL);
    stn_widget_limit_lines(label, 2);
    g_signal_connect(label, "query-tooltip", G_CALLBACK(offer_whole), NULL);
}

void stn_headline_label_set(GtkWidget *label, const char *title, const char *detail) {
    const bool high_contrast = adw_style_manager_get_high_contrast(adw_style_manager_get_default());
    g_autofree char *bold = stn_widget_markup(label, title), *plain = stn_widget_markup(label, detail);
    g_autofree char *markup =
        g_strdup_printf("<span size='130%%' weight='800'>%s</span>\u2003<span alpha='%s'>%s</span>", bold,
                        high_contrast ? "100%" : "80%", plain);
    if (!g_str_equal(markup, gtk_label_get_label(GTK_LABEL(label))))
        gtk_label_set_markup(GTK_LABEL(label), markup);
}
