#include "app/sidebar/show_rows.h"

#include "app/widgets/expander.h"
#include "app/widgets/switch_row.h"
#include "app/widgets/text.h"
#include "figures/figures.h"

typedef struct {
    StnEditor *editor;
    const StnLab *lab;
    StnShowKind kind;
    int index;
} Switch;

static Switch *switch_of(GtkWidget *row) {
    return g_object_get_data(G_OBJECT(row), "switch");
}

static StnSet shown_in(const StnScene *scene, StnShowKind kind) {
    return kind == STN_SHOW_PLOTS     ? scene->view.plots
           : kind == STN_SHOW_SLIDERS ? stn_chosen_sliders(scene)
                                      : scene->view.constructions;
}

static void update(GtkWidget *row) {
    const Switch *self = switch_of(row);
    const StnScene *scene = stn_editor_scene(self->editor);
    if (scene->model.lab != self->lab)
        return;
    const StnSet shown = shown_in(scene, self->kind);
    gtk_switch_set_active(stn_switch_row_switch(row), stn_set_has(shown, self->index));
    if (self->kind == STN_SHOW_SLIDERS)
        gtk_widget_set_visible(row, !stn_model_idleness(&scene->model, self->index).hidden);
    if (self->kind != STN_SHOW_CONSTRUCTIONS) {
        gtk_widget_set_sensitive(row, shown != STN_BIT(self->index)); /* one must stay */
        return;
    }
    const char *reason = stn_construction_why_absent(scene, self->index);
    g_autofree char *markup = stn_widget_markup(row, reason ? _(reason) : "");
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), markup);
    gtk_widget_set_sensitive(GTK_WIDGET(stn_switch_row_switch(row)), !reason);
    stn_widget_set_css_class(row, "idle", reason != NULL);
}

static void flip(GtkWidget *row) {
    const Switch *self = switch_of(row);
    const StnScene *scene = stn_editor_scene(self->editor);
    const StnSet flipped = shown_in(scene, self->kind) ^ STN_BIT(self->index);
    if (stn_set_has(flipped, self->index) != (bool)gtk_switch_get_active(stn_switch_row_switch(row)))
        return;
    StnView view = scene->view;
    if (self->kind == STN_SHOW_CONSTRUCTIONS) {
        view.constructions = flipped;
    } else if (self->kind == STN_SHOW_SLIDERS) {
        view.sliders = flipped;
    } else if (flipped != 0) {
        view.plots = flipped;
        view.plots_give_way = false;
        view.enlarged = STN_NO_PLOT;
    }
    stn_editor_set_view(self->editor, &view);
}

static void add_row(AdwExpanderRow *expander, Switch self, const char *title) {
    GtkWidget *row = stn_switch_row_new(_(title), false);
    g_object_set_data_full(G_OBJECT(row), "switch", g_memdup2(&self, sizeof self), g_free);
    update(row);
    g_signal_connect_object(self.editor, "changed", G_CALLBACK(update), row, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(stn_switch_row_switch(row), "notify::active", G_CALLBACK(flip), row);
    adw_expander_row_add_row(expander, row);
}

GtkWidget *stn_show_rows_new(StnEditor *editor, StnShowKind kind) {
    const StnLab *lab = stn_editor_scene(editor)->model.lab;
    const StnLabFigure *figure = stn_figure_of(lab);
    const char *const titles[] = {_("Plots"), _("Overlays"), _("Sliders to present")};
    const int counts[] = {figure->plot_count, figure->construction_count, lab->param_count};
    AdwExpanderRow *expander = ADW_EXPANDER_ROW(stn_expander_new(titles[kind]));
    gtk_widget_set_visible(GTK_WIDGET(expander), counts[kind] > 0);
    for (int i = 0; i < counts[kind]; i++)
        add_row(expander, (Switch){editor, lab, kind, i},
                kind == STN_SHOW_PLOTS     ? figure->plots[i].title
                : kind == STN_SHOW_SLIDERS ? lab->params[i].label
                                           : figure->constructions[i].title);
    return GTK_WIDGET(expander);
}

static void update_camera(GtkWidget *row, StnChange change, StnEditor *editor) {
    gtk_switch_set_active(stn_switch_row_switch(row), stn_editor_scene(editor)->view.follows);
}

static void flip_camera(GtkSwitch *toggle, GParamSpec *property, StnEditor *editor) {
    StnView view = stn_editor_scene(editor)->view;
    if (view.follows == (bool)gtk_switch_get_active(toggle))
        return;
    view.follows = !view.follows;
    stn_editor_set_view(editor, &view);
}

GtkWidget *stn_camera_row_new(StnEditor *editor) {
    const StnScene *scene = stn_editor_scene(editor);
    GtkWidget *row = stn_switch_row_new(_("Camera follows the body"), scene->view.follows);
    gtk_widget_set_visible(row, stn_figure_has_camera(stn_figure_of(scene->model.lab)));
    g_signal_connect_object(editor, "changed", G_CALLBACK(update_camera), row, G_CONNECT_SWAPPED);
    g_signal_connect_object(stn_switch_row_switch(row), "notify::active", G_CALLBACK(flip_camera), editor, 0);
    return row;
}
