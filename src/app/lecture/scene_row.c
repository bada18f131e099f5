#include "app/lecture/scene_row.h"

#include "app/state/scene_list.h"
#include "app/widgets/text.h"
#include "plot/text/format.h"

struct _StnSceneRow {
    GtkListBoxRow parent;
    StnEditor *editor;
    GtkPicture *picture;
    GtkLabel *number, *title;
};

G_DEFINE_FINAL_TYPE(StnSceneRow, stn_scene_row, GTK_TYPE_LIST_BOX_ROW)

static int place_of(StnSceneRow *self) {
    return gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(self));
}

static GdkContentProvider *prepare_drag(StnSceneRow *self, double x, double y, GtkDragSource *source) {
    g_autoptr(GdkPaintable) look = gtk_widget_paintable_new(GTK_WIDGET(self));
    gtk_drag_source_set_icon(source, look, (int)x, (int)y);
    return gdk_content_provider_new_typed(STN_TYPE_SCENE_ROW, self);
}

static gboolean take_drop(StnSceneRow *self, const GValue *value) {
    StnSceneRow *dragged = g_value_get_object(value);
    if (dragged->editor == self->editor)
        stn_scene_list_move(self->editor, place_of(dragged), place_of(self));
    return dragged->editor == self->editor;
}

static void stn_scene_row_class_init(StnSceneRowClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/lecture/scene_row.ui");
    gtk_widget_class_bind_template_child(widget_class, StnSceneRow, picture);
    gtk_widget_class_bind_template_child(widget_class, StnSceneRow, number);
    gtk_widget_class_bind_template_child(widget_class, StnSceneRow, title);
}

static void stn_scene_row_init(StnSceneRow *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    stn_widget_wrap(GTK_WIDGET(self->title));
    GtkDragSource *source = gtk_drag_source_new();
    GtkDropTarget *target = gtk_drop_target_new(STN_TYPE_SCENE_ROW, GDK_ACTION_MOVE);
    gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(prepare_drag), self);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(take_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(source));
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

GtkWidget *stn_scene_row_new(StnEditor *editor) {
    StnSceneRow *self = g_object_new(STN_TYPE_SCENE_ROW, NULL);
    self->editor = editor;
    return GTK_WIDGET(self);
}

void stn_scene_row_update(StnSceneRow *self, GdkPaintable *thumbnail) {
    const int place = place_of(self);
    g_autofree char *title = stn_scene_list_title(self->editor, place);
    const StnLabel number = stn_label("%d", place + 1);
    /* Or Tab would walk through the scenes, and open each. */
    gtk_widget_set_focusable(GTK_WIDGET(self), place == MAX(stn_editor_place(self->editor), 0));
    gtk_picture_set_paintable(self->picture, thumbnail);
    g_autofree char *markup = stn_widget_markup(GTK_WIDGET(self->title), title);
    if (g_str_equal(markup, gtk_label_get_label(self->title)) &&
        g_str_equal(number.text, gtk_label_get_text(self->number)))
        return;
    g_autofree char *spoken = g_strdup_printf("%s. %s", number.text, title);
    gtk_label_set_text(self->number, number.text);
    gtk_label_set_markup(self->title, markup);
    stn_widget_set_name(GTK_WIDGET(self), spoken);
}
