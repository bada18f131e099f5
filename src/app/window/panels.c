/* The sidebar folds away in a narrow window. Called back, it takes room beside the plots or under them, because a
 * slider is no use while it covers what it changes. */
#include "app/window/private.h"

enum { TITLED_WIDTH = 1200, SPARE_WIDTH = 24 }; /* px */

static int least_width(GtkWidget *widget) {
    int least = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return least;
}

static int natural_width(GtkWidget *widget) {
    int natural = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
    return natural;
}

static bool is_narrow(AdwFlap *flap) {
    return adw_flap_get_folded(flap) || adw_flap_get_fold_policy(flap) == ADW_FLAP_FOLD_POLICY_NEVER;
}

static void fit_sidebar(StnWindow *self) {
    AdwFlap *flap = ADW_FLAP(self->flap);
    const int room = gtk_widget_get_width(self->flap) - natural_width(GTK_WIDGET(self->sidebar));
    const bool squeezed = adw_flap_get_reveal_flap(flap) && is_narrow(flap) &&
                          (adw_flap_get_folded(flap) || room <= natural_width(self->paper));
    const bool below = squeezed && room < least_width(self->paper) + SPARE_WIDTH;
    gtk_orientable_set_orientation(GTK_ORIENTABLE(flap), below ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    adw_flap_set_flap_position(flap, below ? GTK_PACK_END : GTK_PACK_START);
    adw_flap_set_fold_policy(flap, squeezed ? ADW_FLAP_FOLD_POLICY_NEVER : ADW_FLAP_FOLD_POLICY_AUTO);
}

/* The names of the lab and the preset get the room: first of the title and Present, then of the other buttons. */
static void fit(void *data) {
    g_autoptr(StnWindow) self = data;
    if (!gtk_widget_get_realized(GTK_WIDGET(self)))
        return;
    fit_sidebar(self);
    stn_window_size_text(self);
    gtk_widget_set_visible(self->title, gtk_widget_get_width(GTK_WIDGET(self)) >= TITLED_WIDTH);
    gtk_widget_set_visible(self->wide_buttons, !is_narrow(ADW_FLAP(self->flap)));
}

/* The size changes and the flap folds in the middle of a layout, when nothing may change its size. */
void stn_window_fit_panels_soon(StnWindow *self) {
    g_timeout_add_once(0, fit, g_object_ref(self));
}

void stn_window_add_panels(StnWindow *self) {
    stn_window_connect(self, self->flap, "notify::folded", G_CALLBACK(stn_window_fit_panels_soon));
    stn_window_connect(self, self->flap, "notify::reveal-flap", G_CALLBACK(stn_window_fit_panels_soon));
    stn_window_connect(self, self->lecture_flap, "notify::reveal-progress", G_CALLBACK(stn_window_fit_panels_soon));
}
