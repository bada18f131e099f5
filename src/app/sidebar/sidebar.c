#include "app/sidebar/sidebar.h"

#include <glib/gi18n.h>

#include "app/map/rows.h"
#include "app/sidebar/materials.h"
#include "app/sidebar/param_row.h"
#include "app/sidebar/show_rows.h"
#include "app/widgets/expander.h"
#include "app/widgets/text.h"
#include "study/summary.h"

enum { SUMMARISED_VALUES = 2 };

struct _StnSidebar {
    AdwBin parent;
    StnEditor *editor;
    const StnLab *lab;
    StnParamRow *rows[STN_MAX_PARAMS];
    GtkWidget *expanders[STN_MAX_PARAMS]; /* by group, from the second on */
    GtkWidget *map_rows;
};

G_DEFINE_FINAL_TYPE(StnSidebar, stn_sidebar, ADW_TYPE_BIN)

/* A closed group says which of its values are not the default. */
static void update_expanders(StnSidebar *self) {
    const StnModel *model = &stn_editor_scene(self->editor)->model, usual = stn_model_default(self->lab);
    for (int group = 1; group < self->lab->group_count; group++) {
        StnSet shown = 0, changed = 0;
        for (int i = 0; i < self->lab->param_count; i++) {
            if (self->lab->params[i].group != group || stn_model_idleness(model, i).hidden)
                continue;
            shown |= STN_BIT(i);
            changed |= model->values[i] != usual.values[i] ? STN_BIT(i) : 0;
        }
        AdwExpanderRow *expander = ADW_EXPANDER_ROW(self->expanders[group]);
        g_autofree char *summary =
            stn_summary_of_values(model, adw_expander_row_get_expanded(expander) ? 0 : changed, SUMMARISED_VALUES);
        g_autofree char *markup = stn_widget_markup(GTK_WIDGET(expander), summary);
        adw_expander_row_set_subtitle(expander, markup);
        gtk_widget_set_visible(GTK_WIDGET(expander), shown != 0);
    }
}

static GtkListBox *add_list(GtkBox *column, const char *name) {
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(list, "boxed-list");
    stn_widget_set_name(list, name);
    gtk_box_append(column, list);
    return GTK_LIST_BOX(list);
}

static void build(StnSidebar *self) {
    const StnLab *lab = self->lab;
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkBox *top = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(top), "top");
    gtk_box_append(top, stn_math_label_new(_(lab->groups[0]), "heading"));
    if (lab->materials)
        gtk_box_append(top, stn_materials_chooser_new(self->editor));
    gtk_box_append(column, GTK_WIDGET(top));
    GtkListBox *first = add_list(column, _(lab->groups[0])), *others = add_list(column, _("More Settings"));
    for (int group = 1; group < lab->group_count; group++) {
        g_autofree char *title = stn_widget_markup(GTK_WIDGET(self), _(lab->groups[group]));
        self->expanders[group] = stn_expander_new(title);
        g_signal_connect_swapped(self->expanders[group], "notify::expanded", G_CALLBACK(update_expanders), self);
        gtk_list_box_append(others, self->expanders[group]);
    }
    for (int i = 0; i < lab->param_count; i++) {
        GtkWidget *row = stn_param_row_new(self->editor, i);
        self->rows[i] = STN_PARAM_ROW(row);
        if (lab->params[i].group == 0)
            gtk_list_box_append(first, row);
        else
            adw_expander_row_add_row(ADW_EXPANDER_ROW(self->expanders[lab->params[i].group]), row);
    }
    self->map_rows = stn_map_rows_new(self->editor);
    gtk_list_box_append(others, self->map_rows);
    gtk_list_box_append(others, stn_camera_row_new(self->editor));
    for (StnShowKind kind = STN_SHOW_PLOTS; kind <= STN_SHOW_SLIDERS; kind++)
        gtk_list_box_append(others, stn_show_rows_new(self->editor, kind));

    gtk_widget_add_css_class(GTK_WIDGET(column), "column");
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", column, NULL);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                                  "child", viewport, NULL));
}

static void update(StnSidebar *self, StnChange change) {
    if (change == STN_CHANGE_VIEW)
        return;
    const StnLab *lab = stn_editor_scene(self->editor)->model.lab;
    const bool other_lab = lab != self->lab;
    self->lab = lab;
    if (other_lab)
        build(self);
    for (int i = 0; i < lab->param_count; i++)
        stn_param_row_update(self->rows[i]);
    update_expanders(self);
    if (other_lab && gtk_widget_get_mapped(GTK_WIDGET(self)))
        stn_sidebar_focus(self);
}

static void stn_sidebar_class_init(StnSidebarClass *class) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "controls");
}

static void stn_sidebar_init(StnSidebar *self) {
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}

void stn_sidebar_attach(StnSidebar *self, StnEditor *editor) {
    self->editor = editor;
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self, STN_CHANGE_OPENED);
}

void stn_sidebar_focus(StnSidebar *self) {
    for (int i = 0; i < self->lab->param_count; i++) {
        if (self->lab->params[i].group == 0 && stn_model_uses(&stn_editor_scene(self->editor)->model, i)) {
            stn_param_row_focus(self->rows[i]);
            return;
        }
    }
}

void stn_sidebar_reveal_map(StnSidebar *self) {
    stn_map_rows_reveal(self->map_rows);
}
