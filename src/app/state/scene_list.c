#include "app/state/scene_list.h"

#include <glib/gi18n.h>

#include "plot/text/mathtext.h"
#include "plot/text/user_text.h"
#include "study/summary.h"

int stn_scene_list_count(StnEditor *editor) {
    return (int)stn_editor_lecture(editor)->entries->len;
}

const StnEntry *stn_scene_list_entry(StnEditor *editor, int place) {
    return place >= 0 && place < stn_scene_list_count(editor) ? stn_editor_lecture(editor)->entries->pdata[place]
                                                              : NULL;
}

char *stn_scene_list_title(StnEditor *editor, int place) {
    const char *title = stn_scene_list_entry(editor, place)->title;
    return title[0] != '\0' ? stn_user_text_to_mathtext(title) : g_strdup_printf(_("Scene %d"), place + 1);
}

static const StnEntry *present_entry(StnEditor *editor) {
    return stn_scene_list_entry(editor, stn_editor_place(editor));
}

const StnEntry *stn_scene_list_shown_entry(StnEditor *editor) {
    const StnEntry *entry = present_entry(editor);
    return entry && entry->scene.model.lab == stn_editor_scene(editor)->model.lab ? entry : stn_editor_slide(editor);
}

static StnLecture *draft(StnEditor *editor) {
    return stn_lecture_copy(stn_editor_lecture(editor));
}

void stn_scene_list_go(StnEditor *editor, int place) {
    if (stn_scene_list_entry(editor, place))
        stn_editor_take_lecture(editor, draft(editor), place, true, NULL);
}

static void insert(StnEditor *editor, StnEntry *entry) {
    if (stn_scene_list_count(editor) >= STN_MAX_SCENES) {
        g_autofree char *sentence = g_strdup_printf(_("A lecture holds at most %d scenes."), STN_MAX_SCENES);
        stn_editor_notify(editor, sentence);
        stn_entry_unref(entry);
        return;
    }
    StnLecture *lecture = draft(editor);
    const int place = present_entry(editor) ? stn_editor_place(editor) + 1 : stn_scene_list_count(editor);
    g_ptr_array_insert(lecture->entries, place, entry);
    stn_editor_take_lecture(editor, lecture, place, stn_entry_is_slide(entry) || stn_editor_slide(editor), NULL);
}

/* The preset's title, or the first values that are not the default. */
static char *suggest_title(const StnModel *model) {
    const StnPreset *preset = stn_model_preset(model);
    if (preset)
        return stn_mathtext_to_plain(_(preset->title));
    StnSet changed = 0;
    const StnLink *link = model->lab->link;
    for (int i = 0; i < model->lab->param_count; i++) {
        const bool said = link && (i == link->stored || i == link->derived) &&
                          (changed & (STN_BIT(link->stored) | STN_BIT(link->derived))) != 0;
        if (!said && !stn_model_idleness(model, i).hidden && stn_model_differs_from_default(model, i))
            changed |= STN_BIT(i);
    }
    g_autofree char *values = stn_summary_of_values(model, changed, 2);
    return stn_mathtext_to_plain(changed ? values : _(model->lab->title));
}

static StnScene scene_at(StnEditor *editor, double cursor) {
    StnScene scene = *stn_editor_scene(editor);
    scene.view.cursor = cursor;
    return scene;
}

void stn_scene_list_add(StnEditor *editor, double cursor) {
    const StnScene scene = scene_at(editor, cursor);
    g_autofree char *title = suggest_title(&scene.model);
    insert(editor, stn_entry_new((StnEntryTexts){.title = title}, &scene, NULL));
}

void stn_scene_list_add_slide(StnEditor *editor, StnEntryTexts texts) {
    insert(editor, stn_entry_new(texts, NULL, NULL));
}

void stn_scene_list_duplicate(StnEditor *editor) {
    if (present_entry(editor))
        insert(editor, stn_entry_ref((StnEntry *)present_entry(editor)));
}

void stn_scene_list_move(StnEditor *editor, int from, int to) {
    if (from == to || !stn_scene_list_entry(editor, from) || !stn_scene_list_entry(editor, to))
        return;
    StnLecture *lecture = draft(editor);
    g_ptr_array_insert(lecture->entries, to, g_ptr_array_steal_index(lecture->entries, (guint)from));
    const int place = stn_editor_place(editor);
    const int shifted = place - (place > from && place <= to) + (place < from && place >= to);
    stn_editor_take_lecture(editor, lecture, place == from ? to : shifted, false, NULL);
}

void stn_scene_list_remove(StnEditor *editor) {
    if (!present_entry(editor))
        return;
    StnLecture *lecture = draft(editor);
    g_ptr_array_remove_index(lecture->entries, (guint)stn_editor_place(editor));
    const int place = MIN(stn_editor_place(editor), (int)lecture->entries->len - 1);
    stn_editor_take_lecture(editor, lecture, place, place != STN_NO_PLACE, NULL);
}

static void rewrite(StnEditor *editor, StnEntryTexts texts, const StnScene *scene, const char *topic) {
    StnLecture *lecture = draft(editor);
    const int place = stn_editor_place(editor);
    StnEntry *entry = stn_entry_new(texts, scene, present_entry(editor)->unparsed);
    g_ptr_array_remove_index(lecture->entries, (guint)place);
    g_ptr_array_insert(lecture->entries, place, entry);
    stn_editor_take_lecture(editor, lecture, place, false, topic);
}

void stn_scene_list_set_title(StnEditor *editor, const char *title) {
    const StnEntry *entry = present_entry(editor);
    if (entry && !g_str_equal(title, entry->title))
        rewrite(editor, (StnEntryTexts){title, entry->caption, entry->notes, entry->spoiler}, &entry->scene, G_STRFUNC);
}

void stn_scene_list_set_caption(StnEditor *editor, const char *caption) {
    const StnEntry *entry = present_entry(editor);
    if (entry && !g_str_equal(caption, entry->caption))
        rewrite(editor, (StnEntryTexts){entry->title, caption, entry->notes, entry->spoiler}, &entry->scene, G_STRFUNC);
}

void stn_scene_list_set_notes(StnEditor *editor, const char *notes) {
    const StnEntry *entry = present_entry(editor);
    if (entry && !g_str_equal(notes, entry->notes))
        rewrite(editor, (StnEntryTexts){entry->title, entry->caption, notes, entry->spoiler}, &entry->scene, G_STRFUNC);
}

void stn_scene_list_set_spoiler(StnEditor *editor, bool spoiler) {
    const StnEntry *entry = present_entry(editor);
    if (entry && spoiler != entry->spoiler)
        rewrite(editor, (StnEntryTexts){entry->title, entry->caption, entry->notes, spoiler}, &entry->scene, NULL);
}

void stn_scene_list_set_lecture_title(StnEditor *editor, const char *title) {
    if (g_str_equal(title, stn_editor_lecture(editor)->title))
        return;
    StnLecture *lecture = draft(editor);
    stn_lecture_set_title(lecture, title);
    stn_editor_take_lecture(editor, lecture, stn_editor_place(editor), false, G_STRFUNC);
}

char *stn_scene_fingerprint(const StnScene *scene) {
    g_autofree char *text = stn_scene_to_text((StnEntryTexts){0}, scene);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
}

static bool differ(const StnScene *a, const StnScene *b) {
    /* What changes at every frame is compared at once. For the rest, the file says what a scene holds. */
    if (!stn_model_equal(&a->model, &b->model) || !stn_live_equal(&a->live, &b->live) ||
        !stn_view_same_zoom(&a->view, &b->view))
        return true;
    g_autofree char *first = stn_scene_fingerprint(a), *second = stn_scene_fingerprint(b);
    return !g_str_equal(first, second);
}

bool stn_scene_list_differs(StnEditor *editor) {
    const StnEntry *entry = present_entry(editor);
    if (!entry || stn_entry_is_slide(entry))
        return false;
    const StnScene scene = scene_at(editor, entry->scene.view.cursor);
    return differ(&scene, &entry->scene);
}

bool stn_scene_list_has_edits(StnEditor *editor) {
    const StnEntry *entry = present_entry(editor);
    if (!entry || stn_entry_is_slide(entry))
        return false;
    StnScene scene = scene_at(editor, entry->scene.view.cursor);
    scene.view.predicting = scene.view.predicting || entry->scene.view.predicting;
    if (scene.live.on && entry->scene.live.on)
        scene.live = entry->scene.live;
    return differ(&scene, &entry->scene);
}

void stn_scene_list_update(StnEditor *editor, double cursor) {
    const StnEntry *entry = present_entry(editor);
    const StnScene scene = scene_at(editor, cursor);
    if (entry && !stn_entry_is_slide(entry))
        rewrite(editor, stn_entry_texts(entry), &scene, NULL);
}
