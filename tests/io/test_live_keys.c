/* Live scenes in lectures. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/stickslip/stickslip.h"
#include "figures/scenes.h"
#include "io/lecture.h"
#include "io/tables.h"
#include "study/live.h"
#include "support/pictures.h"
#include "support/suite.h"

static StnLecture *parse(const char *keys, GError **error) {
    char *text = g_strconcat("[Stiction]\nformat=1\n[Scene 1]\n", keys, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return stn_lecture_parse(bytes, "typed", error);
}

static const StnScene *scene_of(const StnLecture *lecture) {
    ck_assert_ptr_nonnull(lecture);
    ck_assert_uint_eq(lecture->warnings->len, 0);
    return &((const StnEntry *)lecture->entries->pdata[0])->scene;
}

/* Frame by frame as in the window, until the checkpoint has moved. It ends with an edit that time has not passed. */
static StnStudy *play(StnScene *scene, int seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const bool swings = scene->model.lab == &stn_oscillator_lab;
    StnStudy *study = NULL;
    stn_scene_set_live(scene, true, 0.7);
    for (int frame = 0; frame < 150; frame++) {
        ck_assert(stn_scene_advance(scene, scene->live.now + g_rand_double_range(random, 0.01, 0.1)));
        scene->live.hand = (StnHand){(frame + 7 * seed) / 20 % 2 == 0, 0.1 * sin(0.2 * frame)};
        stn_model_edit(&scene->model, swings ? STN_OSC_DRIVE_FREQUENCY : STN_SLIP_PULL_SPEED,
                       g_rand_double_range(random, 0.1, 0.3));
        if (frame % 25 == 0)
            stn_model_edit(&scene->model, swings ? STN_OSC_BETA : STN_SLIP_LAW,
                           swings ? g_rand_double(random) : g_rand_int_range(random, 0, STN_LAW_COUNT));
        g_autoptr(StnStudy) earlier = study;
        ck_assert_int_eq(stn_study_solve(scene, earlier, STN_WAIT_FOR_ALL, STN_FULL_LIMITS, &study), STN_OK);
        const StnLive solved = scene->live;
        stn_live_forget(&scene->live, &solved, study->run);
    }
    return study;
}

START_TEST(test_a_live_scene_comes_back_to_the_pixel) {
    StnScene scene = stn_test_scene(_i % 2 ? &stn_stickslip_lab : &stn_oscillator_lab, "duration=4 force=1");
    g_autoptr(StnStudy) study = play(&scene, _i);
    ck_assert_double_gt(scene.live.from.changed_at, 0);
    g_autoptr(StnLecture) lecture = stn_lecture_new();
    g_ptr_array_add(lecture->entries, stn_entry_new((StnEntryTexts){0}, &scene, NULL));
    g_autoptr(GBytes) bytes = stn_lecture_to_bytes(lecture);
    g_autoptr(StnLecture) read = stn_lecture_parse(bytes, "saved", NULL);
    ck_assert(stn_live_equal(&scene_of(read)->live, &scene.live));

    const StnPage page = stn_test_screen(900, 600);
    g_autoptr(StnPicture) shown = stn_picture_new(&scene, study, &page, stn_test_canvas());
    g_autoptr(StnPicture) reopened = stn_test_picture(scene_of(read), &page);
    g_autoptr(StnImage) before = stn_test_draw(shown);
    g_autoptr(StnImage) after = stn_test_draw(reopened);
    ck_assert_int_eq(stn_image_differences(before, after, 0), 0);
}
END_TEST

START_TEST(test_a_live_scene_can_be_typed) {
    g_autoptr(StnLecture) lecture = parse("lab=oscillator\nstiffness=60\nlive = 2\n"
                                          "live.from=0  stiffness=20\nlive.change.1=1,5 stiffness=60\nmu=1,8\n",
                                          NULL);
    g_autoptr(StnStudy) study = stn_test_study(scene_of(lecture));
    stn_assert_near(scene_of(lecture)->view.cursor, 2, 0);
    stn_assert_near(study->run->events[0].time, 1.5, 0);
    stn_assert_near(stn_test_series(study->run, STN_BLOCK_X, 2), 2 * 1.8 * 0.5 * STN_GRAVITY / 60 - 0.4, 1e-14);
}
END_TEST

START_TEST(test_a_series_spans_what_is_in_view) {
    g_autoptr(StnLecture) lecture = parse("lab=oscillator\nlive=20\n", NULL);
    g_autoptr(StnStudy) study = stn_test_study(scene_of(lecture));
    char text[1024] = "";
    FILE *stream = tmpfile();
    ck_assert_ptr_nonnull(stream);
    stn_table_write_series(stream, &(StnRunTable){study->run, 3, NULL});
    ck_assert_int_eq(fseek(stream, 0, SEEK_SET), 0);
    ck_assert_uint_gt(fread(text, 1, sizeof text - 1, stream), 0);
    fclose(stream);
    ck_assert_msg(strstr(text, "\n15.5,0.01") && strstr(text, "\n17.75,") && strstr(text, "\n20,"), "%s", text);
}
END_TEST

#define LIVE "lab=oscillator\nlive=5\n"

static const struct {
    const char *keys, *words;
    const char *line;
} damaged[] = {
    {"lab=contact\nlive=1\n", "cannot run live", "5"},
    {"lab=oscillator\nlive=soon\n", "“soon” is not a number", "5"},
    {"lab=oscillator\nlive=-1\n", "must rise", "5"},
    {"lab=oscillator\nlive=1e10\n", "must rise", "5"},
    {LIVE "live.hand=1e300\n", "huge", "6"},
    {LIVE "live.from=6\n", "must rise", "6"},
    {LIVE "live.from=\n", "not a number", "6"},
    {LIVE "live.from=1 mass=0\n", "mass must be", "6"},
    {LIVE "live.from.state=y=1\n", "no “y”", "6"},
    {LIVE "live.from.changed=3\n", "must rise", "6"},
    {LIVE "live.change.1=1 mas=2\n", "did you mean “mass”", "6"},
    {LIVE "live.change.1=1 beta=0.2\n", "must set mu", "6"},
    {LIVE "live.change.1=1 mass\n", "name=value", "6"},
    {LIVE "live.change.1=1 mass=-1\nlive.change.2=2 mass=1\n", "mass must be", "6"},
    {LIVE "live.change.1=2 mu=1\nlive.change.2=1 mu=0\nlive.change.3=3 mu=1\n", "must rise", "7"},
    {LIVE "live.change.1=5 mu=1\n", "must rise", "6"},
};

START_TEST(test_damage_is_named_with_its_line) {
    g_autoptr(GError) error = NULL;
    g_autoptr(StnLecture) lecture = parse(damaged[_i].keys, &error);
    ck_assert_ptr_null(lecture);
    g_autofree char *line = g_strconcat("ine ", damaged[_i].line, NULL);
    ck_assert_msg(strstr(error->message, damaged[_i].words) && strstr(error->message, line), "%s", error->message);
}
END_TEST

START_TEST(test_too_many_changes_are_refused) {
    g_autoptr(GString) keys = g_string_new(LIVE);
    g_autoptr(GError) error = NULL;
    for (int i = 1; i <= STN_MAX_CHANGES + 1; i++)
        g_string_append_printf(keys, "live.change.%d=%d/1000 force=%d\n", i, i, i);
    g_autoptr(StnLecture) lecture = parse(keys->str, &error);
    ck_assert_ptr_null(lecture);
    ck_assert_ptr_nonnull(strstr(error->message, "limited to 1024 changes"));
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("keys");
    tcase_add_loop_test(tests, test_a_live_scene_comes_back_to_the_pixel, 0, 6);
    tcase_add_test(tests, test_a_live_scene_can_be_typed);
    tcase_add_test(tests, test_a_series_spans_what_is_in_view);
    tcase_add_loop_test(tests, test_damage_is_named_with_its_line, 0, STN_COUNT(damaged));
    tcase_add_test(tests, test_too_many_changes_are_refused);
    return stn_suite_of("live scenes in lectures", tests);
}
