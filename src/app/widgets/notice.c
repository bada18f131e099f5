#include "app/widgets/notice.h"

#include "app/widgets/text.h"

enum { TOAST_SECONDS = 6 };

static void forget(GObject *overlay) {
    g_object_set_data(overlay, "notice", NULL);
}

static AdwToast *new_toast(AdwToastOverlay *overlay) {
    GtkWidget *label = stn_math_label_new("", NULL);
    g_object_set(label, "wrap", TRUE, "margin-top", 4, "margin-bottom", 4, NULL);
    AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", TOAST_SECONDS, NULL);
    g_object_set_data(G_OBJECT(overlay), "notice", toast);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget), overlay, G_CONNECT_SWAPPED);
    return toast;
}

/* The toast on screen gets the new text, and adding it again restarts its time. It must not be dismissed for a new one:
 * libadwaita 1.2 crashes over a toast that has slid out before it has finished sliding in. */
void stn_notice_show(AdwToastOverlay *overlay, const char *mathtext) {
    AdwToast *shown = g_object_get_data(G_OBJECT(overlay), "notice");
    AdwToast *toast = shown ? g_object_ref(shown) : new_toast(overlay);
    GtkWidget *label = adw_toast_get_custom_title(toast);
    stn_math_label_set(label, mathtext);
    adw_toast_overlay_add_toast(overlay, toast);
#if GTK_CHECK_VERSION(4, 14, 0)
    gtk_accessible_announce(GTK_ACCESSIBLE(overlay), gtk_label_get_text(GTK_LABEL(label)),
                            GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}
