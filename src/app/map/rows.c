#include "app/map/rows.h"

#include "app/map/chooser.h"
#include "app/map/range.h"
#include "app/widgets/expander.h"
#include "app/widgets/text.h"
#include "figures/figures.h"
#include "study/map/map.h"

typedef struct {
    StnEditor *editor;
    const StnLab *lab;
    StnChooser *result, *params[2];
    GtkWidget *settings; /* filled at the first map, and in view while there is one */
} Rows;

static Rows *rows_of(GtkWidget *expander) {
    return g_object_get_data(G_OBJECT(expander), "rows");
}

static StnLabel param_title(const StnParam *param) {
    return param->symbol ? stn_label("%s $%s$", _(param->label), param->symbol) : stn_label("%s", _(param->label));
}

static void choose_result(GSimpleAction *action, GVariant *name, gpointer data) {
    const Rows *self = data;
    StnMap map = stn_editor_scene(self->editor)->view.map;
    map.result = stn_lab_find_result(self->lab, g_variant_get_string(name, NULL));
    if (map.result >= 0)
        stn_editor_set_map(self->editor, &map);
}

/* Choosing the other axis's parameter swaps the two. */
static void choose_param(const Rows *self, int axis, GVariant *name) {
    const StnScene *scene = stn_editor_scene(self->editor);
    const int param = stn_lab_find_param(self->lab, g_variant_get_string(name, NULL));
    StnMap map = scene->view.map;
    const StnGridAxis old = map.axes[axis], other = map.axes[1 - axis];
    if (param < 0 ? axis == 0 : old.count > 0 && param == old.param)
        return;
    map.axes[axis] = param < 0 ? (StnGridAxis){0} : stn_map_usual_axis(&scene->model, param);
    if (old.count > 0 && other.count > 0 && param == other.param) {
        map.axes[axis] = other;
        map.axes[1 - axis] = old;
    }
    stn_map_choose_counts(self->lab, &map);
    stn_editor_set_map(self->editor, &map);
}

static void choose_first(GSimpleAction *action, GVariant *name, gpointer self) {
    choose_param(self, 0, name);
}

static void choose_second(GSimpleAction *action, GVariant *name, gpointer self) {
    choose_param(self, 1, name);
}

static StnChooser *add_chooser(GtkWidget *box, const char *title) {
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *chooser = g_object_new(STN_TYPE_CHOOSER, "halign", GTK_ALIGN_END, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(chooser, "plain");
    gtk_box_append(GTK_BOX(line), stn_math_label_new(title, "dim-label"));
    gtk_box_append(GTK_BOX(line), chooser);
    gtk_box_append(GTK_BOX(box), line);
    return STN_CHOOSER(chooser);
}

static void add_axis(Rows *self, int axis) {
    StnChooser *chooser = self->params[axis] =
        add_chooser(self->settings, axis == 0 ? C_("map", "Over") : C_("map", "And over"));
    stn_chooser_reset(chooser, axis == 0 ? "map.first" : "map.second",
                      axis == 0 ? _("First Parameter of the Map") : _("Second Parameter of the Map"));
    if (axis == 1)
        stn_chooser_add(chooser, "", _("No second parameter"), NULL, NULL);
    for (const StnParam *param = self->lab->params; param < self->lab->params + self->lab->param_count; param++)
        stn_chooser_add(chooser, param->name, param_title(param).text, NULL, NULL);
    gtk_box_append(GTK_BOX(self->settings), stn_map_range_new(self->editor, axis));
}

static void add_settings(Rows *self) {
    static const GActionEntry actions[] = {
        {.name = "result", .activate = choose_result, .parameter_type = "s"},
        {.name = "first", .activate = choose_first, .parameter_type = "s"},
        {.name = "second", .activate = choose_second, .parameter_type = "s"},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), self);
    gtk_widget_insert_action_group(self->settings, "map", G_ACTION_GROUP(group));
    self->result = add_chooser(self->settings, C_("map", "Result"));
    stn_chooser_reset(self->result, "map.result", _("Result of the Map"));
    for (int i = 0; i < self->lab->result_count; i++)
        stn_chooser_add(self->result, self->lab->results[i].name, _(self->lab->results[i].label), NULL, NULL);
    add_axis(self, 0);
    add_axis(self, 1);
}

static void update(GtkWidget *expander) {
    Rows *self = rows_of(expander);
    const StnScene *scene = stn_editor_scene(self->editor);
    const StnMap *map = &scene->view.map;
    if (scene->model.lab != self->lab)
        return;
    gtk_widget_set_visible(self->settings, stn_view_has_map(&scene->view));
    if (!stn_view_has_map(&scene->view))
        return;
    if (!self->result)
        add_settings(self);
    stn_chooser_show(self->result, self->lab->results[map->result].name, _(self->lab->results[map->result].label));
    for (int i = 0; i < 2; i++) {
        const StnParam *param = &self->lab->params[map->axes[i].param];
        if (map->axes[i].count > 0)
            stn_chooser_show(self->params[i], param->name, param_title(param).text);
        else
            stn_chooser_show(self->params[i], "", _("No second parameter"));
    }
}

GtkWidget *stn_map_rows_new(StnEditor *editor) {
    Rows *self = g_new(Rows, 1);
    *self = (Rows){editor, stn_editor_scene(editor)->model.lab, .settings = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4)};
    GtkWidget *expander = stn_expander_new(_("Map"));
    g_object_set_data_full(G_OBJECT(expander), "rows", self, g_free);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(box, "map-settings");
    stn_map_chooser_attach(add_chooser(box, C_("map", "Show")), editor, false);
    gtk_box_append(GTK_BOX(box), self->settings);
    adw_expander_row_add_row(ADW_EXPANDER_ROW(expander), g_object_new(GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE,
                                                                      "focusable", FALSE, "child", box, NULL));
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), expander, G_CONNECT_SWAPPED);
    update(expander);
    return expander;
}

static void focus_settings(GtkWidget *expander) {
    if (!gtk_widget_get_mapped(expander))
        return;
    gtk_widget_child_focus(rows_of(expander)->settings, GTK_DIR_TAB_FORWARD);
    GtkWidget *viewport = gtk_widget_get_ancestor(expander, GTK_TYPE_VIEWPORT);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    graphene_rect_t place;
    if (gtk_widget_compute_bounds(expander, viewport, &place))
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) - gtk_adjustment_get_page_size(scroll) +
                                             (double)(place.origin.y + place.size.height));
}

typedef struct {
    gint64 first_frame, last_frame; /* µs */
} Unfolding;

/* By frames, since on a busy machine a timer would end before the rows have been laid out. */
static gboolean follow_unfolding(GtkWidget *expander, GdkFrameClock *clock, gpointer data) {
    enum { UNFOLDING_TIME = 350000 }; /* µs */
    Unfolding *unfolding = data;
    if (unfolding->last_frame - unfolding->first_frame >= UNFOLDING_TIME) {
        focus_settings(expander);
        return G_SOURCE_REMOVE;
    }
    unfolding->last_frame = gdk_frame_clock_get_frame_time(clock);
    if (unfolding->first_frame == 0)
        unfolding->first_frame = unfolding->last_frame;
    return G_SOURCE_CONTINUE;
}

void stn_map_rows_reveal(GtkWidget *rows) {
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(rows), TRUE);
    gtk_widget_add_tick_callback(rows, follow_unfolding, g_new0(Unfolding, 1), g_free);
}
