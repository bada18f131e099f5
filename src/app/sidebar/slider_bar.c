#include "app/sidebar/slider_bar.h"

#include <glib/gi18n.h>

#include "app/sidebar/param_row.h"
#include "app/widgets/text.h"

enum { MOST_ACROSS = 4, MOST_LINES = 2, SCROLLED_HEIGHT = 200, ROW_WIDTH = 620 }; /* the last two in px */

struct _StnSliderBar {
    AdwBin parent;
    StnEditor *editor;
    const StnLab *lab;
    StnSet shown;
    StnParamRow *rows[STN_MAX_PARAMS];
    int count;
};

G_DEFINE_FINAL_TYPE(StnSliderBar, stn_slider_bar, ADW_TYPE_BIN)

static void build(StnSliderBar *self) {
    /* GTK would hand the focus of a removed slider to a new field, which would then take the clicker's keys. */
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    self->count = 0;
    for (int i = 0; i < self->lab->param_count; i++)
        if (stn_set_has(self->shown, i))
            self->rows[self->count++] = STN_PARAM_ROW(stn_param_row_new(self->editor, i));
    const int lines = MAX((self->count + MOST_ACROSS - 1) / MOST_ACROSS, 1),
              across = MAX((self->count + lines - 1) / lines, 1);
    for (int i = 0; i < self->count; i++) {
        GtkWidget *list =
            g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign", GTK_ALIGN_END, NULL);
        stn_param_row_limit_title(self->rows[i]);
        gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(self->rows[i]));
        gtk_grid_attach(grid, list, i % across, i / across, 1, 1);
    }
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", across * ROW_WIDTH, "tightening-threshold",
                                    across * ROW_WIDTH, "child", grid, NULL);
    /* What does not fit scrolls, since a window that needs more than the screen would lose its timeline. */
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, NULL);
    if (lines > MOST_LINES)
        g_object_set(scroller, "min-content-height", SCROLLED_HEIGHT, NULL);
    else
        g_object_set(scroller, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
    adw_bin_set_child(ADW_BIN(self), scroller);
}

static void update(StnSliderBar *self) {
    if (!gtk_widget_get_visible(GTK_WIDGET(self))) {
        self->lab = NULL;
        self->count = 0;
        adw_bin_set_child(ADW_BIN(self), NULL);
        return;
    }
    const StnScene *scene = stn_editor_scene(self->editor);
    StnSet shown = stn_chosen_sliders(scene);
    for (int i = 0; i < scene->model.lab->param_count; i++)
        shown &= stn_model_idleness(&scene->model, i).hidden ? ~STN_BIT(i) : STN_ALL;
    const bool others = scene->model.lab != self->lab || shown != self->shown;
    self->lab = scene->model.lab;
    self->shown = shown;
    if (others)
        build(self);
    for (int i = 0; i < self->count; i++)
        stn_param_row_update(self->rows[i]);
}

bool stn_slider_bar_focus(StnSliderBar *self) {
    for (int i = 0; i < self->count; i++)
        if (stn_param_row_focus(self->rows[i]))
            return true;
    return false;
}

static void stn_slider_bar_class_init(StnSliderBarClass *class) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "sliderbar");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void stn_slider_bar_init(StnSliderBar *self) {
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    stn_widget_set_name(GTK_WIDGET(self), _("Sliders"));
}

void stn_slider_bar_attach(StnSliderBar *self, StnEditor *editor) {
    self->editor = editor;
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::visible", G_CALLBACK(update), NULL);
}
