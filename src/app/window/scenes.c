/* The actions on the lecture's scenes. */
#include "app/window/private.h"

#include "app/state/scene_list.h"

/* A scene that is paused, or live, is kept at that moment. */
static double cursor_to_keep(StnWindow *self) {
    const bool loops = stn_playback_is_playing(self->playback) && !stn_editor_scene(self->editor)->live.on;
    return loops ? 0 : stn_playback_time(self->playback);
}

static void show_panel(StnWindow *self) {
    if (!self->presenting)
        adw_flap_set_reveal_flap(ADW_FLAP(self->lecture_flap), TRUE);
}

static void add(StnWindow *self) {
    stn_scene_list_add(self->editor, cursor_to_keep(self));
    show_panel(self);
}

/* A presentation hides the field, where the next keys would change the title unseen. */
static void rename_scene(StnWindow *self) {
    show_panel(self);
    if (!self->presenting)
        stn_lecture_panel_rename(self->panel);
}

static void add_slide(StnWindow *self) {
    stn_scene_list_add_slide(self->editor, (StnEntryTexts){.title = _("Slide of Text")});
    rename_scene(self);
}

static void update_scene(StnWindow *self) {
    stn_scene_list_update(self->editor, cursor_to_keep(self));
}

void stn_window_keep_scene(StnWindow *self) {
    const StnEntry *entry = stn_scene_list_entry(self->editor, stn_editor_place(self->editor));
    if (!entry || entry->scene.model.lab != self->lab) {
        add(self);
        return;
    }
    if (entry->scene.view.predicting && !stn_editor_scene(self->editor)->live.on) { /* a question stays one */
        StnView view = stn_editor_scene(self->editor)->view;
        view.predicting = true;
        stn_editor_set_view(self->editor, &view);
    }
    update_scene(self);
}

bool stn_window_has_scene_edits(StnWindow *self) {
    return !self->presenting && stn_scene_list_has_edits(self->editor);
}

static void revert(StnWindow *self) {
    stn_scene_list_go(self->editor, stn_editor_place(self->editor));
}

static void duplicate(StnWindow *self) {
    stn_scene_list_duplicate(self->editor);
}

static void set_spoiler(GSimpleAction *action, GVariant *spoiler, gpointer window) {
    stn_scene_list_set_spoiler(STN_WINDOW(window)->editor, g_variant_get_boolean(spoiler));
}

static void delete_scene(StnWindow *self) {
    g_autofree char *title = stn_scene_list_title(self->editor, stn_editor_place(self->editor));
    g_autofree char *sentence = g_strdup_printf(_("“%s” deleted; Undo brings it back"), title);
    stn_scene_list_remove(self->editor);
    stn_editor_notify(self->editor, sentence);
}

static void move_up(StnWindow *self) {
    stn_scene_list_move(self->editor, stn_editor_place(self->editor), stn_editor_place(self->editor) - 1);
}

static void move_down(StnWindow *self) {
    stn_scene_list_move(self->editor, stn_editor_place(self->editor), stn_editor_place(self->editor) + 1);
}

static void previous(StnWindow *self) {
    stn_scene_list_go(self->editor, stn_editor_place(self->editor) - 1);
}

static void next(StnWindow *self) {
    stn_scene_list_go(self->editor, stn_editor_place(self->editor) + 1);
}

static const StnWindowAction actions[] = {
    {.name = "add-scene", .run = add, .keys = {"<ctrl>t"}, .keeps_values = true},
    {.name = "add-slide", .run = add_slide, .keys = {"<ctrl><shift>t"}},
    {.name = "update-scene", .run = update_scene, .keys = {"<ctrl>u"}, .keeps_values = true},
    {.name = "revert-scene", .run = revert},
    {.name = "duplicate-scene", .run = duplicate, .keys = {"<ctrl>d"}},
    {.name = "rename-scene", .run = rename_scene, .keys = {"F2"}},
    {.name = "delete-scene", .run = delete_scene, .keys = {"<ctrl><shift>d"}},
    {.name = "move-scene-up", .run = move_up, .keys = {"<ctrl><shift>Page_Up", "<ctrl><shift>KP_Page_Up"}},
    {.name = "move-scene-down", .run = move_down, .keys = {"<ctrl><shift>Page_Down", "<ctrl><shift>KP_Page_Down"}},
    {.name = "previous-scene", .run = previous, .keys = {"<ctrl>Page_Up", "<ctrl>KP_Page_Up"}},
    {.name = "next-scene", .run = next, .keys = {"<ctrl>Page_Down", "<ctrl>KP_Page_Down"}},
};

static void update(StnWindow *self) {
    static const char *const on_a_scene[] = {"revert-scene", "duplicate-scene", "rename-scene", "delete-scene",
                                             "spoiler"};
    const int place = stn_editor_place(self->editor), count = stn_scene_list_count(self->editor);
    for (size_t i = 0; i < G_N_ELEMENTS(on_a_scene); i++)
        stn_window_enable(self, on_a_scene[i], place != STN_NO_PLACE);
    stn_window_enable(self, "update-scene",
                      place != STN_NO_PLACE && !stn_entry_is_slide(stn_scene_list_entry(self->editor, place)));
    stn_window_enable(self, "move-scene-up", place > 0);
    stn_window_enable(self, "previous-scene", place > 0);
    stn_window_enable(self, "move-scene-down", place != STN_NO_PLACE && place + 1 < count);
    stn_window_enable(self, "next-scene", place + 1 < count);
    const StnEntry *entry = stn_scene_list_entry(self->editor, place);
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "spoiler")),
                              g_variant_new_boolean(entry && entry->spoiler));
}

void stn_window_add_scenes(StnWindow *self) {
    static const GActionEntry marking = {.name = "spoiler", .state = "false", .change_state = set_spoiler};
    g_action_map_add_action_entries(G_ACTION_MAP(self), &marking, 1, self);
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    stn_lecture_panel_attach(self->panel, self->editor);
    stn_window_connect(self, self->editor, "lecture-changed", G_CALLBACK(update));
    update(self);
}
