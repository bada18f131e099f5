#include "app/sidebar/field.h"

#include <glib/gi18n.h>

#include "app/widgets/text.h"
#include "app/widgets/typing.h"
#include "controls/field_text.h"

enum { USUAL_WIDTH = 6, MOST_WIDTH = 11 }; /* characters */

struct _StnField {
    GtkBox parent;
    StnEditor *editor;
    const StnLab *lab;
    int param;
    StnFieldText shown;
    bool typed; /* the text is the user's, and not yet taken */
    GtkWidget *entry, *unit;
};

static guint step_signal;

G_DEFINE_FINAL_TYPE(StnField, stn_field, GTK_TYPE_BOX)

void stn_field_update(StnField *self) {
    const StnModel *model = &stn_editor_scene(self->editor)->model;
    GtkEditable *text = GTK_EDITABLE(self->entry);
    self->shown = stn_field_text(&self->lab->params[self->param], stn_model_get(model, self->param));
    stn_entry_show_text(self->entry, self->shown.number.text);
    self->typed = false;
    const int width = CLAMP((int)g_utf8_strlen(self->shown.number.text, -1), USUAL_WIDTH, MOST_WIDTH);
    gtk_editable_set_width_chars(text, width);
    gtk_editable_set_max_width_chars(text, width);
    const bool idle = stn_model_idleness(model, self->param).reason != NULL;
    if (idle)
        stn_widget_drop_focus(GTK_WIDGET(self));
    gtk_widget_set_sensitive(self->entry, !idle);
    stn_math_label_set(self->unit, self->shown.unit.text);
    gtk_widget_set_visible(self->unit, self->shown.unit.text[0] != '\0');
}

static void mark_typed(StnField *self) {
    self->typed = true;
    gtk_widget_remove_css_class(self->entry, "error");
}

/* A refused text stays, to be corrected. */
static bool commit(StnField *self) {
    if (!self->typed)
        return true;
    g_autoptr(GError) error = NULL;
    double value = 0;
    const bool read = stn_field_text_parse(&self->lab->params[self->param], &self->shown,
                                           gtk_editable_get_text(GTK_EDITABLE(self->entry)), &value, &error);
    if (!read)
        stn_editor_notify(self->editor, error->message);
    if (!read || !stn_editor_edit(self->editor, self->param, value)) {
        gtk_widget_add_css_class(self->entry, "error");
        return false;
    }
    stn_field_update(self);
    return true;
}

static void leave(StnField *self) {
    if (stn_editor_scene(self->editor)->model.lab != self->lab)
        return; /* the field is on its way out */
    if (stn_editor_slide(self->editor) || gtk_widget_has_css_class(self->entry, "error") || !commit(self))
        stn_field_update(self);
    gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, 0);
}

static gboolean press_key(StnField *self, guint key) {
    if (key == GDK_KEY_Escape && self->typed) {
        stn_field_update(self);
    } else if (key == GDK_KEY_space && !self->typed) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.play", NULL);
    } else if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        if (commit(self))
            g_signal_emit(self, step_signal, 0, key == GDK_KEY_Up ? 1 : -1);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, -1);
    return GDK_EVENT_STOP;
}

static void finalize(GObject *object) {
    g_object_unref(STN_FIELD(object)->editor);
    G_OBJECT_CLASS(stn_field_parent_class)->finalize(object);
}

static void stn_field_class_init(StnFieldClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    step_signal =
        g_signal_new("step", STN_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void stn_field_init(StnField *self) {
    self->entry = g_object_new(GTK_TYPE_ENTRY, "xalign", 1.0, "enable-undo", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(self->entry, "numeric");
    self->unit = stn_math_label_new("", "unit");
    gtk_box_append(GTK_BOX(self), self->entry);
    gtk_box_append(GTK_BOX(self), self->unit);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(mark_typed), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(commit), self);
    stn_entry_select_on_enter(self->entry);

    GtkEventController *focus = gtk_event_controller_focus_new(), *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(leave), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

GtkWidget *stn_field_new(StnEditor *editor, int param, const char *name) {
    StnField *self = g_object_new(STN_TYPE_FIELD, "spacing", 4, NULL);
    self->editor = g_object_ref(editor);
    self->lab = stn_editor_scene(editor)->model.lab;
    self->param = param;
    /* Translators: the name of a text field. %s is a parameter, such as “Load phase”. */
    g_autofree char *spoken = g_strdup_printf(_("Exact value of %s"), name);
    stn_widget_set_name(self->entry, spoken);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->unit, NULL,
                                   -1);
    return GTK_WIDGET(self);
}
