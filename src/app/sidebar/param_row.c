#include "app/sidebar/param_row.h"

#include <glib/gi18n.h>

#include "app/sidebar/field.h"
#include "app/sidebar/slider.h"
#include "app/widgets/text.h"
#include "controls/field_text.h"
#include "plot/text/format.h"
#include "plot/text/mathtext.h"

struct _StnParamRow {
    GtkListBoxRow parent;
    StnEditor *editor;
    int index;
    const StnParam *param;
    GtkWidget *heading, *title, *controls, *reset, *reason;
    GtkWidget *control; /* the slider, or the drop-down of a choice */
    GtkWidget *field;   /* NULL for a choice */
};

G_DEFINE_FINAL_TYPE(StnParamRow, stn_param_row, GTK_TYPE_LIST_BOX_ROW)

bool stn_param_row_focus(StnParamRow *self) {
    return gtk_widget_grab_focus(self->control);
}

void stn_param_row_shorten(StnParamRow *self, bool to_symbol) {
    stn_widget_limit_lines(self->title, 2);
    gtk_widget_set_visible(self->title, !to_symbol || !self->field);
    if (self->field)
        g_object_set(self->field, "hexpand", to_symbol, "halign", GTK_ALIGN_END, NULL);
}

static void reset(StnParamRow *self) {
    stn_param_row_focus(self); /* the button is about to go */
    stn_editor_edit(self->editor, self->index, self->param->initial);
}

static void choose(StnParamRow *self) {
    if (!stn_editor_edit(self->editor, self->index, gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control))))
        stn_param_row_update(self);
}

void stn_param_row_update(StnParamRow *self) {
    const StnModel *model = &stn_editor_scene(self->editor)->model;
    const StnIdleness idleness = stn_model_idleness(model, self->index);
    const double value = stn_model_get(model, self->index);
    gtk_widget_set_visible(GTK_WIDGET(self), !idleness.hidden);
    if (idleness.hidden)
        return;

    stn_widget_set_css_class(GTK_WIDGET(self), "idle", idleness.reason != NULL);
    gtk_widget_set_visible(self->reason, idleness.reason != NULL);
    if (idleness.reason)
        stn_math_label_set(self->reason, _(idleness.reason));
    stn_widget_set_tooltip(self->heading, _(idleness.reason ? idleness.reason : self->param->help));
    gtk_widget_set_sensitive(self->reset, stn_model_differs_from_default(model, self->index));

    if (self->field) {
        stn_field_update(STN_FIELD(self->field));
        stn_param_slider_update(STN_PARAM_SLIDER(self->control));
    } else {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control), (guint)value);
    }
    /* Last, so that the field has given up the focus. */
    gtk_widget_set_sensitive(self->heading, !idleness.reason);
    gtk_widget_set_sensitive(self->controls, !idleness.reason);
}

static void stn_param_row_class_init(StnParamRowClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/sidebar/param_row.ui");
    gtk_widget_class_bind_template_child(widget_class, StnParamRow, heading);
    gtk_widget_class_bind_template_child(widget_class, StnParamRow, title);
    gtk_widget_class_bind_template_child(widget_class, StnParamRow, controls);
    gtk_widget_class_bind_template_child(widget_class, StnParamRow, reset);
    gtk_widget_class_bind_template_child(widget_class, StnParamRow, reason);
    gtk_widget_class_bind_template_callback(widget_class, reset);
}

static void stn_param_row_init(StnParamRow *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void add_choices(StnParamRow *self, const char *name) {
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const StnWord *word = self->param->choices; word->name; word++)
        gtk_string_list_take(labels, stn_mathtext_to_plain(_(word->label)));
    self->control = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    gtk_widget_set_hexpand(self->control, TRUE);
    stn_widget_name_menu_button(self->control, name);
    stn_widget_set_description(self->control, _(self->param->help));
    gtk_widget_add_css_class(GTK_WIDGET(self), "choice");
    g_signal_connect_swapped(self->control, "notify::selected", G_CALLBACK(choose), self);
}

static void add_slider(StnParamRow *self, const char *name) {
    self->control = stn_param_slider_new(self->editor, self->index, name);
    self->field = stn_field_new(self->editor, self->index, name);
    g_signal_connect_object(self->field, "step", G_CALLBACK(stn_param_slider_step), self->control, G_CONNECT_SWAPPED);
    gtk_box_prepend(GTK_BOX(self->heading), stn_math_label_new(stn_label("$%s$", self->param->symbol).text, "symbol"));
    gtk_box_append(GTK_BOX(self->heading), self->field);
}

GtkWidget *stn_param_row_new(StnEditor *editor, int param) {
    StnParamRow *self = g_object_new(STN_TYPE_PARAM_ROW, NULL);
    self->editor = editor;
    self->index = param;
    self->param = &stn_editor_scene(editor)->model.lab->params[param];
    const StnLabel spoken = stn_param_spoken_name(self->param);
    const char *name = spoken.text;
    /* Translators: %s is a parameter, such as “Load phase”. */
    g_autofree char *reset_name = g_strdup_printf(_("Reset %s"), name);
    stn_widget_set_name(self->reset, reset_name);
    stn_math_label_set(self->title, _(self->param->label));
    if (self->param->kind == STN_CHOICE)
        add_choices(self, name);
    else
        add_slider(self, name);
    gtk_box_prepend(GTK_BOX(self->controls), self->control);
    return GTK_WIDGET(self);
}
