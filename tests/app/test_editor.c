/* The history of scenes and lectures. */
#include "app/state/scene_list.h"
#include "core/labs/registry.h"
#include "figures/scenes.h"
#include "study/pins.h"
#include "support/models.h"
#include "support/suite.h"

static StnEditor *new_editor(void) {
    const StnScene scene = stn_editor_opening_scene(stn_lab_find("oscillator"));
    return stn_editor_new(&scene);
}

static int row_of(StnEditor *editor, const char *name) {
    return stn_lab_find_param(stn_editor_scene(editor)->model.lab, name);
}

static char *state_of(StnEditor *editor) {
    g_autoptr(GBytes) bytes = stn_lecture_to_bytes(stn_editor_lecture(editor));
    g_autofree char *lecture = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
    g_autofree char *scene = stn_scene_fingerprint(stn_editor_scene(editor));
    return g_strdup_printf("%s %d %s", lecture, stn_editor_place(editor), scene);
}

START_TEST(test_a_drag_is_one_step_and_none_if_it_comes_back) {
    g_autoptr(StnEditor) editor = new_editor();
    const int mass = row_of(editor, "mass");
    for (int end = 0; end < 2; end++) {
        stn_editor_begin_drag(editor);
        stn_editor_edit(editor, mass, 2);
        stn_editor_edit(editor, mass, end ? 3 : 0.5);
        stn_editor_end_drag(editor);
        ck_assert_int_eq(stn_editor_can_undo(editor), end);
    }
    stn_editor_undo(editor);
    stn_assert_near(stn_editor_scene(editor)->model.values[mass], 0.5, 0);
    ck_assert(!stn_editor_can_undo(editor));
}
END_TEST

START_TEST(test_what_is_refused_leaves_no_step) {
    g_autoptr(StnEditor) editor = new_editor();
    const StnModel good = stn_editor_scene(editor)->model;
    ck_assert(!stn_editor_edit(editor, row_of(editor, "mass"), -1));
    ck_assert(stn_editor_edit(editor, row_of(editor, "duration"), 1e7));
    stn_editor_fall_back(editor, &good);
    ck_assert(stn_model_equal(&good, &stn_editor_scene(editor)->model));
    ck_assert(!stn_editor_can_undo(editor));
}
END_TEST

static void act_at_random(StnEditor *editor, GRand *random) {
    StnScene scene = *stn_editor_scene(editor);
    const int count = MAX(stn_scene_list_count(editor), 1), action = g_rand_int_range(random, 0, 10);
    const int from = g_rand_int_range(random, 0, count), to = g_rand_int_range(random, 0, count);
    const StnModel model = stn_test_random_model(scene.model.lab, random, false);
    stn_pin_add(&scene);
    if (action == 0)
        stn_editor_set_model(editor, &model);
    else if (action == 1)
        stn_editor_open_lab(editor, stn_lab_at(g_rand_int_range(random, 0, stn_lab_count())));
    else if (action == 2)
        stn_editor_commit_view(editor, &scene.view);
    else if (action == 3)
        stn_scene_list_add(editor, 0);
    else if (action == 4)
        stn_scene_list_duplicate(editor);
    else if (action == 5)
        stn_scene_list_move(editor, from, to);
    else if (action == 6)
        stn_scene_list_remove(editor);
    else if (action == 7)
        stn_scene_list_set_title(editor, stn_label("%u", g_rand_int(random)).text);
    else if (action == 8)
        stn_scene_list_update(editor, 0);
    else
        stn_scene_list_go(editor, to);
}

START_TEST(test_everything_is_undone_and_redone) {
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)_i);
    g_autoptr(StnEditor) editor = new_editor();
    g_autofree char *first = state_of(editor);
    for (int i = 0; i < 60; i++) {
        act_at_random(editor, random);
        ck_assert_int_lt(stn_editor_place(editor), stn_scene_list_count(editor));
    }
    g_autofree char *last = state_of(editor);
    while (stn_editor_can_undo(editor))
        stn_editor_undo(editor);
    g_autofree char *undone = state_of(editor);
    while (stn_editor_can_redo(editor))
        stn_editor_redo(editor);
    g_autofree char *redone = state_of(editor);
    ck_assert_str_ne(first, last);
    ck_assert_str_eq(undone, first);
    ck_assert_str_eq(redone, last);
}
END_TEST

START_TEST(test_sliders_leave_a_kept_scene_alone) {
    g_autoptr(StnEditor) editor = new_editor();
    stn_scene_list_add(editor, 1.5);
    ck_assert(!stn_scene_list_differs(editor));
    stn_editor_edit(editor, row_of(editor, "beta"), 0.3);
    ck_assert(stn_scene_list_differs(editor));
    stn_editor_edit(editor, row_of(editor, "beta"), 0.25);
    stn_scene_list_add(editor, 0);
    ck_assert_str_eq(stn_scene_list_entry(editor, 0)->title, "Six swings");
    ck_assert_str_eq(stn_scene_list_entry(editor, 1)->title, "β\u00a0=\u00a00.25");
    stn_scene_list_move(editor, 0, 1);
    ck_assert_int_eq(stn_editor_place(editor), 0);
    stn_scene_list_go(editor, 1);
    stn_assert_near(stn_model_get(&stn_editor_scene(editor)->model, row_of(editor, "beta")), 0.08, 1e-15);
    stn_assert_near(stn_editor_scene(editor)->view.cursor, 1.5, 0);
}
END_TEST

START_TEST(test_revealing_is_no_edit_but_a_pin_is) {
    g_autoptr(StnEditor) editor = new_editor();
    StnScene scene = *stn_editor_scene(editor);
    scene.view.predicting = true;
    stn_editor_set_view(editor, &scene.view);
    stn_scene_list_add(editor, 0);
    scene.view.predicting = false;
    stn_editor_set_view(editor, &scene.view);
    ck_assert(stn_scene_list_differs(editor) && !stn_scene_list_has_edits(editor));
    stn_pin_add(&scene);
    stn_editor_commit_view(editor, &scene.view);
    ck_assert(stn_scene_list_has_edits(editor));
}
END_TEST

START_TEST(test_pins_are_labelled_with_what_differs) {
    const StnLab *lab = stn_lab_find("oscillator");
    const StnModel pinned = stn_test_model(lab, "beta=0.2");
    StnScene scene = stn_scene_new(&pinned);
    stn_pin_add(&scene);
    ck_assert_int_eq(stn_pin_state(&scene), STN_PIN_TAKEN);
    scene.model = stn_test_model(lab, "beta=0.3 ratio=2");
    ck_assert_str_eq(stn_pin_label(&scene, &pinned).text, "$β$\u00a0=\u00a00.2, $F_s/F_c$\u00a0=\u00a01");
    ck_assert_str_eq(stn_pin_label(&scene, &scene.model).text, "$β$\u00a0=\u00a00.3, $F_s/F_c$\u00a0=\u00a02");
    scene.model = pinned;
    scene.model.values[stn_lab_find_param(lab, "mass")] = 2; /* which keeps μ */
    ck_assert_str_eq(stn_pin_label(&scene, &pinned).text, "$m$\u00a0=\u00a00.5\u00a0kg");
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("editor");
    tcase_add_test(cases, test_a_drag_is_one_step_and_none_if_it_comes_back);
    tcase_add_test(cases, test_what_is_refused_leaves_no_step);
    tcase_add_loop_test(cases, test_everything_is_undone_and_redone, 0, 20);
    tcase_add_test(cases, test_sliders_leave_a_kept_scene_alone);
    tcase_add_test(cases, test_pins_are_labelled_with_what_differs);
    tcase_add_test(cases, test_revealing_is_no_edit_but_a_pin_is);
    return stn_suite_of("editor", cases);
}
