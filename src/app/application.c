#include "app/application.h"

#include "app/launch.h"
#include "app/state/editor.h"
#include "app/state/settings.h"
#include "app/widgets/selection.h"
#include "app/window/window.h"
#include "config.h"

static StnWindow *open_window(GtkApplication *application, GSettings *settings, const StnScene *scene) {
    const StnScene opening = stn_editor_opening_scene(stn_settings_last_lab(settings));
    const bool first = !gtk_application_get_windows(application);
    GtkWindow *window = stn_window_new(application, settings, scene ? scene : &opening);
    gtk_window_present(window);
    if (first)
        stn_window_offer_recovery(STN_WINDOW(window));
    return STN_WINDOW(window);
}

static void activate(GtkApplication *application, GSettings *settings) {
    open_window(application, settings, NULL);
}

/* The caller has checked all but the files. */
static int run_command_line(GtkApplication *application, GApplicationCommandLine *command_line, GSettings *settings) {
    g_auto(GStrv) arguments = g_application_command_line_get_arguments(command_line, NULL);
    g_auto(StnLaunch) launch = {0};
    const bool read = stn_launch_parse(arguments, g_application_command_line_get_cwd(command_line), &launch, NULL);
    StnWindow *window = open_window(application, settings, read && launch.has_scene ? &launch.scene : NULL);
    for (guint i = 0; i < launch.files->len; i++) {
        if (i == 0 && read && launch.lecture) {
            stn_window_take_lecture(window, g_steal_pointer(&launch.lecture), launch.place, launch.files->pdata[0],
                                    NULL);
            if (launch.has_scene)
                stn_window_show_scene(window, &launch.scene);
        } else {
            stn_window_open(i == 0 ? window : open_window(application, settings, NULL), launch.files->pdata[i]);
        }
    }
    return EXIT_SUCCESS;
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer application) {
#if ADW_CHECK_VERSION(1, 5, 0)
    AdwDialog *about = adw_about_dialog_new();
#else
    GtkWidget *about = adw_about_window_new();
#endif
    g_object_set(about, "application-name", "Stiction", "application-icon", STN_APP_ID, "version", STN_VERSION,
                 "comments", _("Shows what dry friction really does."), "license-type", GTK_LICENSE_MIT_X11, NULL);
    /* Translators: who or what made this translation, for the About window. */
    g_object_set(about, "translator-credits", _("translator-credits"), NULL);
#if ADW_CHECK_VERSION(1, 5, 0)
    adw_dialog_present(about, GTK_WIDGET(gtk_application_get_active_window(application)));
#else
    gtk_window_set_transient_for(GTK_WINDOW(about), gtk_application_get_active_window(application));
    gtk_window_set_destroy_with_parent(GTK_WINDOW(about), TRUE);
    gtk_window_present(GTK_WINDOW(about));
#endif
}

/* The program ends after its last window, once the files in hand are written. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer application) {
    /* With references, since one window may take another with it. */
    g_autolist(GtkWindow) windows =
        g_list_copy_deep(gtk_application_get_windows(application), (GCopyFunc)(GCallback)g_object_ref, NULL);
    for (GList *window = windows; window; window = window->next)
        gtk_window_close(window->data);
}

static void start_up(GtkApplication *application) {
    static const GActionEntry entries[] = {{.name = "about", .activate = show_about},
                                           {.name = "quit", .activate = quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries), application);
    gtk_application_set_accels_for_action(application, "app.quit", (const char *const[]){"<ctrl>q", NULL});
    gtk_application_set_accels_for_action(application, "window.close", (const char *const[]){"<ctrl>w", NULL});
    gtk_window_set_default_icon_name(STN_APP_ID);
    stn_protect_selections(gdk_display_get_default());
}

GApplication *stn_application_new(GSettings *settings) {
    AdwApplication *application = adw_application_new(STN_APP_ID, G_APPLICATION_HANDLES_COMMAND_LINE);
    g_signal_connect(application, "startup", G_CALLBACK(start_up), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(activate), settings);
    g_signal_connect(application, "command-line", G_CALLBACK(run_command_line), settings);
    return G_APPLICATION(application);
}
