#include "app/map/chooser.h"

#include "figures/figures.h"
#include "study/map/map.h"

typedef struct {
    const StnLab *lab; /* whose maps are listed */
    bool brief;
} Listing;

static void list_maps(StnChooser *chooser, const StnLab *lab) {
    stn_chooser_reset(chooser, "win.map", _("Map of Many Runs"));
    stn_chooser_add(chooser, STN_NO_MAP, _("No map"), NULL, NULL);
    for (const StnReadyMap *ready = stn_figure_of(lab)->maps; ready->name; ready++)
        stn_chooser_add(chooser, ready->name, _(ready->title), _(ready->shows), NULL);
    stn_chooser_add(chooser, STN_CUSTOM_MAP, _("Custom map"), _("Any result, over one parameter or two"), NULL);
}

static void update(StnChooser *chooser, StnChange change, StnEditor *editor) {
    Listing *listing = g_object_get_data(G_OBJECT(chooser), "listing");
    const StnScene *scene = stn_editor_scene(editor);
    if (listing->lab != scene->model.lab)
        list_maps(chooser, scene->model.lab);
    listing->lab = scene->model.lab;
    const StnReadyMap *ready = stn_ready_map_like(listing->lab, &scene->view.map);
    const StnWord chosen = !stn_view_has_map(&scene->view) ? (StnWord){STN_NO_MAP, _("No map")}
                           : ready                         ? (StnWord){ready->name, _(ready->title)}
                                                           : (StnWord){STN_CUSTOM_MAP, _("Custom map")};
    stn_chooser_show(chooser, chosen.name, listing->brief ? _("Map") : chosen.label);
}

void stn_map_chooser_attach(StnChooser *chooser, StnEditor *editor, bool brief) {
    g_object_set_data_full(G_OBJECT(chooser), "listing", g_memdup2(&(Listing){.brief = brief}, sizeof(Listing)),
                           g_free);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), chooser, G_CONNECT_SWAPPED);
    update(chooser, STN_CHANGE_OPENED, editor);
}
