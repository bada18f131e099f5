#include "app/picture/plot_area.h"

#include "app/widgets/text.h"
#include "controls/plot_keys.h"

struct _StnPlotArea {
    AdwBin parent;
    StnPictureView *picture_view;
    const StnPlot *plot;
    int slot;
    GtkWidget *button;
};

G_DEFINE_FINAL_TYPE(StnPlotArea, stn_plot_area, ADW_TYPE_BIN)

static void toggle_enlarged(StnPlotArea *self) {
    const StnPicture *picture = stn_picture_view_current_picture(self->picture_view);
    StnEditor *editor = stn_picture_view_editor(self->picture_view);
    if (!picture)
        return;
    StnView view = stn_editor_scene(editor)->view;
    stn_plot_toggle_enlarged(picture, self->slot, &view);
    stn_editor_set_view(editor, &view);
}

static StnPlotKey plot_key(guint key, GdkModifierType modifiers) {
    return (StnPlotKey){.right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                        .up = (key == GDK_KEY_Up) - (key == GDK_KEY_Down),
                        .zoom = (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) -
                                (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract),
                        .resets = key == GDK_KEY_0 || key == GDK_KEY_KP_0,
                        .vertical = (modifiers & GDK_CONTROL_MASK) != 0};
}

/* False for a key that does not move the marker. */
static bool move_marker(StnEditor *editor, StnPanel panel, guint key) {
    const int right = plot_key(key, 0).right, up = plot_key(key, 0).up;
    StnModel model = stn_editor_scene(editor)->model;
    if (right + up != 0 && panel.plot->picker->step(&panel, up != 0, right + up, &model).kind == STN_FAULT_NONE)
        stn_editor_set_model(editor, &model);
    return right + up != 0;
}

/* NULL for a key that does not move the hand. */
static const char *hand_action(guint key) {
    return key == GDK_KEY_Left    ? "win.pull-left"
           : key == GDK_KEY_Right ? "win.pull-right"
           : key == GDK_KEY_Down  ? "win.let-go"
                                  : NULL;
}

static gboolean press_key(StnPlotArea *self, guint key, guint code, GdkModifierType modifiers) {
    const StnPicture *picture = stn_picture_view_current_picture(self->picture_view);
    StnEditor *editor = stn_picture_view_editor(self->picture_view);
    StnView view = stn_editor_scene(editor)->view;
    if (picture && self->plot->picker && (modifiers & GDK_SHIFT_MASK) == 0 &&
        move_marker(editor, stn_picture_panel(picture, self->slot), key))
        return GDK_EVENT_STOP;
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        toggle_enlarged(self);
    else if (self->plot->block_box && stn_editor_scene(editor)->live.on && hand_action(key))
        gtk_widget_activate_action(GTK_WIDGET(self), hand_action(key), NULL);
    else if (picture && stn_plot_key_navigate(plot_key(key, modifiers), picture, self->slot, &view))
        stn_editor_set_view(editor, &view);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void stn_plot_area_class_init(StnPlotAreaClass *class) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "plot");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    GTK_WIDGET_CLASS(class)->focus = GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->focus; /* unlike a bin */
}

static void stn_plot_area_init(StnPlotArea *self) {
    self->button = g_object_new(GTK_TYPE_BUTTON, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "can-focus", FALSE,
                                "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(self->button, "circular");
    gtk_widget_set_cursor_from_name(self->button, "default");
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(toggle_enlarged), self);
    adw_bin_set_child(ADW_BIN(self), self->button);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static GtkWidget *new_area(StnPictureView *picture_view, const StnPlot *plot) {
    StnPlotArea *self = g_object_new(STN_TYPE_PLOT_AREA, NULL);
    self->picture_view = picture_view;
    self->plot = plot;
    stn_widget_set_name(GTK_WIDGET(self), _(plot->title));
    stn_widget_set_description(GTK_WIDGET(self), _(plot->description));
    return GTK_WIDGET(self);
}

static void update_button(StnPlotArea *self, bool enlarged) {
    const char *icon = enlarged ? "view-restore-symbolic" : "view-fullscreen-symbolic";
    const char *purpose = enlarged ? _("Show All Plots") : _("Enlarge This Plot");
    if (g_strcmp0(icon, gtk_button_get_icon_name(GTK_BUTTON(self->button))) == 0)
        return;
    gtk_button_set_icon_name(GTK_BUTTON(self->button), icon);
    gtk_widget_set_tooltip_text(self->button, purpose);
    stn_widget_set_name(self->button, purpose);
}

void stn_plot_areas_update(StnPictureView *picture_view, GtkWidget *areas[STN_MAX_PLOTS]) {
    const StnPicture *picture = stn_picture_view_picture(picture_view);
    GtkWidget *kept[STN_MAX_PLOTS] = {0};
    for (int slot = 0; slot < picture->slot_count; slot++) {
        const StnPlot *plot = stn_picture_plot(picture, slot);
        for (int i = 0; i < STN_MAX_PLOTS; i++)
            if (areas[i] && STN_PLOT_AREA(areas[i])->plot == plot)
                kept[slot] = g_steal_pointer(&areas[i]);
        if (!kept[slot])
            kept[slot] = new_area(picture_view, plot);
        STN_PLOT_AREA(kept[slot])->slot = slot;
        update_button(STN_PLOT_AREA(kept[slot]), picture->scene.view.enlarged != STN_NO_PLOT);
        GtkWidget *button = STN_PLOT_AREA(kept[slot])->button;
        const int legend = (int)stn_clamp(picture->slots[slot].frame.box.top - picture->slots[slot].bounds.top, 0, 100);
        if (gtk_widget_get_margin_top(button) != legend) /* setting it lays out the window anew */
            gtk_widget_set_margin_top(button, legend);
        GtkWidget *before = slot > 0 ? kept[slot - 1] : NULL;
        if (!gtk_widget_get_parent(kept[slot]) || gtk_widget_get_prev_sibling(kept[slot]) != before)
            gtk_widget_insert_after(kept[slot], GTK_WIDGET(picture_view), before);
    }
    for (int i = 0; i < STN_MAX_PLOTS; i++) {
        g_clear_pointer(&areas[i], gtk_widget_unparent);
        areas[i] = kept[i];
    }
}

void stn_plot_area_allocate(GtkWidget *area, StnBox bounds) {
    GtkRequisition least;
    gtk_widget_get_preferred_size(area, &least, NULL);
    const GtkAllocation place = {(int)bounds.left, (int)bounds.top, MAX((int)stn_box_width(bounds), least.width),
                                 MAX((int)stn_box_height(bounds), least.height)};
    gtk_widget_size_allocate(area, &place, -1);
}
