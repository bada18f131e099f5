#include "app/map/range.h"

#include "app/widgets/text.h"
#include "app/widgets/typing.h"
#include "controls/field_text.h"
#include "controls/shown_names.h"
#include "io/numbers.h"
#include "io/sweeps.h"

enum { FROM, TO, POINTS, ENTRY_COUNT };

typedef struct {
    StnEditor *editor;
    const StnLab *lab;
    int axis;
    GtkWidget *entries[ENTRY_COUNT], *captions[ENTRY_COUNT];
    StnFieldText shown[ENTRY_COUNT];
} Range;

bool stn_editor_set_map(StnEditor *editor, const StnMap *map) {
    StnScene scene = *stn_editor_scene(editor);
    g_autoptr(GError) error = NULL;
    StnShownLab room;
    if (!stn_sweep_check_axes(stn_lab_as_shown(scene.model.lab, &room), map->axes, &error)) {
        stn_editor_notify(editor, error->message);
        return false;
    }
    stn_scene_show_map(&scene, map);
    stn_editor_adopt(editor, &scene);
    return true;
}

static Range *range_of(GtkWidget *grid) {
    return g_object_get_data(G_OBJECT(grid), "range");
}

static void show_entry(Range *self, int entry) {
    stn_entry_show_text(self->entries[entry], self->shown[entry].number.text);
    gtk_widget_remove_css_class(self->entries[entry], "error");
}

static void update(GtkWidget *grid) {
    Range *self = range_of(grid);
    const StnScene *scene = stn_editor_scene(self->editor);
    if (scene->model.lab != self->lab)
        return;
    const StnGridAxis *axis = &scene->view.map.axes[self->axis];
    const StnParam *param = &self->lab->params[axis->param];
    const char *const captions[] = {C_("range", "From"), C_("range", "To"), C_("range", "Points")};
    const StnFieldText readings[] = {
        stn_field_text(param, axis->from), stn_field_text(param, axis->to), {.number = stn_label("%d", axis->count)}};
    gtk_widget_set_visible(grid, axis->count > 0 && param->kind != STN_CHOICE);
    for (int i = 0; i < ENTRY_COUNT; i++) {
        const char *unit = readings[i].unit.text;
        const bool changed = !g_str_equal(readings[i].number.text, self->shown[i].number.text);
        stn_math_label_set(self->captions[i],
                           stn_label("%s%s%s", captions[i], unit[0] != '\0' ? " / " : "", unit).text);
        self->shown[i] = readings[i];
        if (changed)
            show_entry(self, i);
    }
}

static bool read_entry(const Range *self, int entry, StnMap *map, GError **error) {
    g_autofree char *text = stn_field_text_settle(gtk_editable_get_text(GTK_EDITABLE(self->entries[entry])));
    StnGridAxis *axis = &map->axes[self->axis];
    StnShownParam room;
    const StnParam *param = stn_param_as_shown(&self->lab->params[axis->param], &room);
    if (entry == POINTS)
        return stn_sweep_count_parse(param, text, &axis->count, error);
    if (!stn_field_text_parse(param, &self->shown[entry], text, entry == FROM ? &axis->from : &axis->to, error))
        return false;
    axis->logarithmic = param->slider.logarithmic && fmin(axis->from, axis->to) > 0;
    if (param->kind == STN_WHOLE && stn_map_axis_range(axis).min >= param->min &&
        stn_map_axis_range(axis).max <= param->max)
        stn_map_choose_counts(self->lab, map);
    return true;
}

/* A refused text stays, to be corrected, until the focus leaves. */
static void commit(GtkWidget *entry, bool leaving) {
    Range *self = range_of(gtk_widget_get_parent(entry));
    const int row = entry == self->entries[FROM] ? FROM : entry == self->entries[TO] ? TO : POINTS;
    if (stn_editor_scene(self->editor)->model.lab != self->lab ||
        g_str_equal(gtk_editable_get_text(GTK_EDITABLE(entry)), self->shown[row].number.text))
        return;
    g_autoptr(GError) error = NULL;
    StnMap map = stn_editor_scene(self->editor)->view.map;
    const bool taken = read_entry(self, row, &map, &error) && stn_editor_set_map(self->editor, &map);
    if (error)
        stn_editor_notify(self->editor, error->message);
    if (taken || leaving)
        show_entry(self, row);
    else
        gtk_widget_add_css_class(entry, "error");
}

static void activate(GtkWidget *entry) {
    commit(entry, false);
}

static void leave(GtkWidget *entry) {
    if (gtk_widget_get_parent(entry))
        commit(entry, true);
}

GtkWidget *stn_map_range_new(StnEditor *editor, int axis) {
    const char *const names[][ENTRY_COUNT] = {
        {_("Start of the first parameter"), _("End of the first parameter"), _("Points along the first parameter")},
        {_("Start of the second parameter"), _("End of the second parameter"), _("Points along the second parameter")},
    };
    Range *self = g_new(Range, 1);
    *self = (Range){.editor = editor, .lab = stn_editor_scene(editor)->model.lab, .axis = axis};
    GtkWidget *grid =
        g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, "column-homogeneous", TRUE, NULL);
    g_object_set_data_full(G_OBJECT(grid), "range", self, g_free);
    for (int i = 0; i < ENTRY_COUNT; i++) {
        self->captions[i] = stn_math_label_new("", "caption");
        gtk_label_set_ellipsize(GTK_LABEL(self->captions[i]), PANGO_ELLIPSIZE_END);
        self->entries[i] = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 5, "xalign", 1.0, NULL);
        gtk_widget_add_css_class(self->entries[i], "numeric");
        stn_widget_set_name(self->entries[i], names[axis][i]);
        GtkEventController *focus = gtk_event_controller_focus_new();
        g_signal_connect_swapped(focus, "leave", G_CALLBACK(leave), self->entries[i]);
        gtk_widget_add_controller(self->entries[i], focus);
        g_signal_connect(self->entries[i], "activate", G_CALLBACK(activate), NULL);
        stn_entry_select_on_enter(self->entries[i]);
        gtk_grid_attach(GTK_GRID(grid), self->captions[i], i, 0, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), self->entries[i], i, 1, 1, 1);
    }
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), grid, G_CONNECT_SWAPPED);
    update(grid);
    return grid;
}
