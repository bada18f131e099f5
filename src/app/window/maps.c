/* The actions that show a map. */
#include "app/window/private.h"

#include "app/map/chooser.h"
#include "io/sweeps.h"

static void reveal_settings(StnWindow *self) {
    adw_flap_set_reveal_flap(ADW_FLAP(self->flap), TRUE);
    stn_sidebar_reveal_map(self->sidebar);
}

static void open_map(StnWindow *self, const char *name) {
    StnScene scene = *stn_editor_scene(self->editor);
    const StnReadyMap *ready = stn_sweep_find_map(scene.model.lab, name, NULL);
    const bool custom = g_str_equal(name, STN_CUSTOM_MAP);
    if (ready)
        stn_scene_open_map(&scene, ready);
    else if (custom)
        stn_scene_show_map(&scene, &scene.view.map);
    else
        stn_scene_close_map(&scene);
    if (ready || stn_view_has_map(&scene.view) != stn_view_has_map(&stn_editor_scene(self->editor)->view))
        stn_editor_adopt(self->editor, &scene);
    if (custom)
        reveal_settings(self);
}

/* A narrow window has the list only in its sidebar. */
static void choose_map(StnWindow *self) {
    if (gtk_widget_get_mapped(GTK_WIDGET(self->maps)))
        stn_chooser_open(self->maps);
    else if (!self->presenting)
        reveal_settings(self);
}

static const StnWindowAction actions[] = {
    {.name = "map", .run_on = open_map},
    {.name = "choose-map", .run = choose_map, .keys = {"<ctrl>m"}},
};

void stn_window_add_maps(StnWindow *self) {
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    stn_map_chooser_attach(self->maps, self->editor, true);
    stn_map_progress_attach(self->map_progress, self->picture_view);
}
