#include "app/sidebar/slider_bar.h"

#include <glib/gi18n.h>

#include "app/sidebar/param_row.h"
#include "app/widgets/text.h"
#include "app/widgets/typing.h"

enum { MOST_TITLED = 4, ROW_WIDTH = 38 }; /* the second in em */

struct _StnSliderBar {
    AdwBin parent;
    StnEditor *editor;
    const StnLab *lab;
    StnSet chosen;
    AdwClamp *clamp;
    StnParamRow *rows[STN_MAX_PARAMS];
    int params[STN_MAX_PARAMS]; /* of the rows */
    int count;
};

G_DEFINE_FINAL_TYPE(StnSliderBar, stn_slider_bar, ADW_TYPE_BIN)

/* GTK would hand the focus of a slider that goes away to another's field, which would then take the clicker's keys. */
static void build(StnSliderBar *self) {
    stn_widget_drop_focus(GTK_WIDGET(self));
    GtkBox *line = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
    self->count = 0;
    for (int i = 0; i < self->lab->param_count; i++) {
        if (!stn_set_has(self->chosen, i))
            continue;
        GtkWidget *row = stn_param_row_new(self->editor, i);
        GtkWidget *list =
            g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign", GTK_ALIGN_END, NULL);
        gtk_list_box_append(GTK_LIST_BOX(list), row);
        gtk_box_append(line, list);
        self->params[self->count] = i;
        self->rows[self->count++] = STN_PARAM_ROW(row);
    }
    self->clamp = g_object_new(ADW_TYPE_CLAMP, "child", line, NULL);
    /* What does not fit in one line scrolls. */
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->clamp, NULL);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vscrollbar-policy",
                                                  GTK_POLICY_NEVER, NULL));
}

/* An idle slider takes no room. */
static void show_working_rows(StnSliderBar *self) {
    const StnModel *model = &stn_editor_scene(self->editor)->model;
    int working = 0;
    for (int i = 0; i < self->count; i++) {
        GtkWidget *list = gtk_widget_get_parent(GTK_WIDGET(self->rows[i]));
        const bool works = stn_model_uses(model, self->params[i]);
        if (!works)
            stn_widget_drop_focus(list);
        gtk_widget_set_visible(list, works);
        working += works;
    }
    for (int i = 0; i < self->count; i++)
        stn_param_row_shorten(self->rows[i], working > MOST_TITLED);
    const int width = working * ROW_WIDTH * (int)stn_widget_font_size(GTK_WIDGET(self));
    g_object_set(self->clamp, "maximum-size", width, "tightening-threshold", width, NULL);
    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self)), working > 0);
}

static void update(StnSliderBar *self) {
    if (!gtk_widget_get_visible(GTK_WIDGET(self))) {
        self->lab = NULL;
        self->count = 0;
        adw_bin_set_child(ADW_BIN(self), NULL);
        return;
    }
    const StnScene *scene = stn_editor_scene(self->editor);
    const bool others = scene->model.lab != self->lab || stn_chosen_sliders(scene) != self->chosen;
    self->lab = scene->model.lab;
    self->chosen = stn_chosen_sliders(scene);
    if (others)
        build(self);
    for (int i = 0; i < self->count; i++)
        stn_param_row_update(self->rows[i]);
    if (others || !stn_editor_is_dragging(self->editor)) /* nothing moves under the hand */
        show_working_rows(self);
}

bool stn_slider_bar_focus(StnSliderBar *self) {
    for (int i = 0; i < self->count; i++)
        if (gtk_widget_is_visible(GTK_WIDGET(self->rows[i])) && stn_param_row_focus(self->rows[i]))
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
