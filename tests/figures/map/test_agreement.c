/* At random points of every ready-made map, the map, the result and the headline say the same. */
#include "core/labs/registry.h"
#include "figures/map/plot.h"
#include "plot/text/mathtext.h"
#include "support/pictures.h"
#include "support/suite.h"

enum { SCENES = 12, SIDE = 3 };

/* A point of a map, solved by itself. */
typedef struct {
    const StnRun *run;
    StnResult result;
    const char *word; /* if the result is one */
    const char *title, *detail;
} Point;

static bool says(const Point *point, const char *words) {
    return strstr(point->title, words) || strstr(point->detail, words);
}

/* Whether the detail has the size of a number, to three digits and under any SI prefix. */
static bool states(const Point *point, double value) {
    g_autoptr(GRegex) numbers = g_regex_new("[0-9]+(\\.[0-9]+)?(×10)?", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(numbers, point->detail, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *text = g_match_info_fetch(match, 0);
        const double stated = g_ascii_strtod(text, NULL), decades = log10(stated / fabs(value));
        const double prefix = g_str_has_suffix(text, "×10") ? 1 : 3;
        if ((stated == 0 && fabs(value) < 1e-12) || fabs(remainder(decades, prefix)) < log10(1.0051))
            return true;
    }
    return false;
}

static double result_named(const Point *point, const char *name) {
    const StnResult result = point->run->results[stn_lab_find_result(point->run->model.lab, name)];
    return result.exists ? result.value : (double)NAN;
}

static bool rest_position_agrees(const Point *point) {
    const double x0 = point->run->model.values[stn_lab_find_param(point->run->model.lab, "x0")];
    if (says(point, "stops at"))
        return point->result.exists && states(point, point->result.value / (says(point, "x0") ? x0 : 1));
    return point->result.exists == says(point, "ever moves");
}

static bool half_cycles_agree(const Point *point) {
    return point->result.value == 0 ? !says(point, "half-cycle")
                                    : says(point, stn_label("%.0f half-cycle", point->result.value).text);
}

static bool amplitude_agrees(const Point *point) {
    if (says(point, "amplitude"))
        return point->result.exists && states(point, point->result.value);
    return !isnan(result_named(point, "rest_time"));
}

static bool cycle_period_agrees(const Point *point) {
    const bool slips = g_str_equal(point->title, "Stick–slip") || g_str_equal(point->title, "Creeps and slips");
    return point->result.exists == slips && (!slips || states(point, point->result.value));
}

/* The map has as many dots as the headline has cycles in a repeat. */
static bool cycle_position_agrees(const Point *point) {
    if (says(point, "repeats after"))
        return says(point, stn_label("repeats after %d cycle", point->run->scatter.count).text);
    return point->result.exists == (says(point, "Chaos") || says(point, "Out of step") || says(point, "No repeat yet"));
}

static bool dissipation_agrees(const Point *point) {
    return point->result.exists != says(point, "slides away") &&
           (!says(point, "loses") || states(point, point->result.value));
}

static bool motion_agrees(const Point *point) {
    return g_str_equal(point->word, "slipping") == says(point, "slips at");
}

/* A run that falls over ends at the greatest angle, and one that lifts off or jams states none. */
static bool greatest_angle_agrees(const Point *point) {
    if (says(point, "Falls over"))
        return fabs(point->result.value - 90) < 1e-6;
    return says(point, "Lifts off") || says(point, "Jams") || states(point, point->result.value);
}

/* With friction the headline compares the first tilt with the late ones, and the run has been through both. It rounds
 * them to a degree at worst. */
static bool greatest_tilt_agrees(const Point *point) {
    const StnModel *model = &point->run->model;
    if (model->values[stn_lab_find_param(model->lab, "mu")] == 0 || says(point, "the run ends"))
        return greatest_angle_agrees(point);
    g_autoptr(GRegex) angles = g_regex_new("[0-9.]+(?=°)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    double greatest = -1;
    for (g_regex_match(angles, point->detail, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *text = g_match_info_fetch(match, 0);
        greatest = fmax(greatest, g_ascii_strtod(text, NULL));
    }
    return greatest >= 0 && greatest <= point->result.value + 0.5;
}

static bool period_agrees(const Point *point) {
    if (says(point, "the run ends"))
        return true;
    return point->result.exists ? states(point, point->result.value) : !says(point, "period") && !says(point, "every");
}

static bool outcome_agrees(const Point *point) {
    return g_str_equal(point->word, "fell") == (says(point, "Topples") || says(point, "Skids and falls")) &&
           g_str_equal(point->word, "jammed") == says(point, "Jams") &&
           g_str_equal(point->word, "lifted") == says(point, "Lifts off");
}

/* A ball that is still on its way may get its title from a longer run. */
static bool turning_agrees(const Point *point) {
    if (g_str_equal(point->word, "ended"))
        return says(point, "the run ends");
    if (g_str_equal(point->word, "yes"))
        return says(point, "Turns over") || says(point, "Tumbles") || says(point, "a longer run");
    return !says(point, "the run ends") && !says(point, "its mass centre rises") &&
           g_str_equal(point->word, "no") == (says(point, "grips for good") || says(point, "nothing slips"));
}

/* The ramp's verdict is what happens first, so a slide may yet end in a fall. */
static bool first_move_agrees(const Point *point) {
    const bool slid = says(point, "Slides") || says(point, "Lets go") || says(point, "began to slide") ||
                      result_named(point, "breakaway_time") < result_named(point, "end_time");
    if (g_str_equal(point->word, "stays"))
        return says(point, "Stays put") || says(point, "Holds so far");
    if (g_str_equal(point->word, "tips") || g_str_equal(point->word, "lifts"))
        return !slid && says(point, point->word[0] == 't' ? "Tips over" : "Lifts off");
    return says(point, "slack") ||
           (slid && !says(point, g_str_equal(point->word, "slides_up") ? "Slides down" : "Slides up"));
}

static bool breakaway_force_agrees(const Point *point) {
    const Point title = {.detail = point->title};
    return !says(point, "Lets go") || (point->result.exists && states(&title, point->result.value));
}

static bool acceleration_agrees(const Point *point) {
    return says(point, "Stays put") ? point->result.value == 0
                                    : !says(point, "Slides") || states(point, point->result.value);
}

static bool stack_verdict_agrees(const Point *point) {
    return g_str_equal(point->word, "at_rest") == says(point, "Both stay put") &&
           g_str_equal(point->word, "together") == says(point, "They move together");
}

static bool dish_agrees(const Point *point) {
    return !says(point, "the dish moves") || states(point, point->result.value);
}

static const struct {
    const char *lab, *result;
    bool (*agrees)(const Point *point);
} rules[] = {
    {"ramp", "verdict", first_move_agrees},
    {"ramp", "breakaway_force", breakaway_force_agrees},
    {"ramp", "acceleration_end", acceleration_agrees},
    {"stack", "verdict", stack_verdict_agrees},
    {"stack", "upper_x_end", dish_agrees},
    {"oscillator", "rest_position", rest_position_agrees},
    {"oscillator", "half_cycles", half_cycles_agree},
    {"oscillator", "amplitude", amplitude_agrees},
    {"stickslip", "cycle_period", cycle_period_agrees},
    {"stickslip", "cycle_position", cycle_position_agrees},
    {"contact", "dissipation", dissipation_agrees},
    {"sphere", "motion", motion_agrees},
    {"top", "tilt_max", greatest_tilt_agrees},
    {"top", "turned_over", turning_agrees},
    {"cylinder", "period", period_agrees},
    {"disc", "lean_max", greatest_angle_agrees},
    {"disc", "outcome", outcome_agrees},
};

static void check_point(const StnMapData *map, int column, int row) {
    const StnLab *lab = map->lab;
    const StnSample sample = stn_map_data_sample(map, column, row);
    StnModel model;
    stn_grid_model(stn_sweep_grid(map->sweep), (size_t)column * (size_t)map->sides[1].count + (size_t)row, &model);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    StnHeadline headline = {0};
    stn_figure_of(lab)->write_headline(run, &headline);
    g_autofree char *detail = stn_mathtext_to_plain(headline.detail), *what = stn_test_model_text(&model);
    const StnQuantity *quantity = &lab->results[map->map.result];
    const StnResult result = run->results[map->map.result];
    const Point point = {run, result, quantity->words ? quantity->words[(int)result.value].name : NULL,
                         headline.title.text, detail};

    ck_assert_msg(result.exists ? sample.value == result.value : isnan(sample.value), "the map has %g for %s",
                  sample.value, what);
    for (size_t i = 0; i < STN_COUNT(rules); i++)
        if (g_str_equal(rules[i].lab, lab->name) && g_str_equal(rules[i].result, quantity->name))
            ck_assert_msg(rules[i].agrees(&point), "%s is %g, but %s says “%s: %s”", quantity->name, sample.value, what,
                          point.title, detail);
}

/* A few points between two random ones of the axis. */
static void take_part(StnGridAxis *axis, GRand *random) {
    const int first = g_rand_int_range(random, 0, axis->count - 1),
              last = g_rand_int_range(random, first + 1, axis->count);
    const double from = stn_grid_axis_value(axis, first), to = stn_grid_axis_value(axis, last);
    *axis = (StnGridAxis){axis->param, from, to, MIN(SIDE, last - first + 1), axis->logarithmic};
}

START_TEST(test_map_result_and_headline_agree) {
    const StnLab *lab = stn_lab_at(_i);
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    int points = 0, refused = 0;
    for (const StnReadyMap *ready = stn_figure_of(lab)->maps; ready->name; ready++) {
        for (int i = 0; i < stn_test_scene_count(SCENES); i++) {
            const StnModel model = stn_test_random_model(lab, random, false);
            StnScene scene = stn_scene_new(&model);
            stn_scene_open_map(&scene, ready);
            for (int axis = 0; axis < stn_grid_axis_count(scene.view.map.axes); axis++)
                take_part(&scene.view.map.axes[axis], random);
            StnMapData *map = NULL;
            ck_assert_int_eq(stn_map_data_solve(&scene, ready, NULL, true, STN_FULL_LIMITS, &map), STN_OK);
            for (int n = 0; n < map->sides[0].count * map->sides[1].count; n++, points++) {
                const int column = n / map->sides[1].count, row = n % map->sides[1].count;
                const StnSample sample = stn_map_data_sample(map, column, row);
                if (isnan(sample.value) && sample.gap == STN_GAP_REFUSED)
                    refused++;
                else
                    check_point(map, column, row);
            }
            stn_map_data_unref(map);
        }
    }
    ck_assert_int_lt(refused, points / 10);
}
END_TEST

/* The second route is a run a hundred times as long. */
static const struct {
    const char *lab, *settings, *map;
} slow_scenes[] = {
    {"stickslip", "stiffness=5", "stick-slip"},      {"stickslip", "stiffness=5 law=lugre", "stick-slip"},
    {"oscillator", "stiffness=2", "staircase"},      {"oscillator", "stiffness=2 v0=1", "static-grip"},
    {"top", "gravity=1 duration=0.1", "staying-up"}, {"cylinder", "gravity=1 turn_rate=0", "period"},
    {"disc", "radius=1 duration=0.5", "falling"},
};

START_TEST(test_a_map_is_not_cut_short_by_the_duration) {
    const StnLab *lab = stn_lab_find(slow_scenes[_i].lab);
    const StnReadyMap *ready = stn_figure_of(lab)->maps;
    while (!g_str_equal(ready->name, slow_scenes[_i].map))
        ready++;
    StnScene scene = stn_test_scene(lab, slow_scenes[_i].settings);
    stn_scene_open_map(&scene, ready);
    for (int axis = 0; axis < stn_grid_axis_count(scene.view.map.axes); axis++)
        scene.view.map.axes[axis].count = 4;
    const StnGrid grid = stn_map_grid(&scene);
    const int result = scene.view.map.result;
    for (size_t point = 0; point < stn_grid_size(&grid); point++) {
        StnModel model;
        stn_grid_model(&grid, point, &model);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        model.values[stn_lab_find_param(lab, "duration")] *= 100;
        g_autoptr(StnRun) longer = stn_test_solve_model(&model);
        ck_assert(run->results[result].exists == longer->results[result].exists);
        if (run->results[result].exists)
            stn_assert_near(run->results[result].value, longer->results[result].value,
                            1e-4 * longer->results[result].value);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("agreement");
    tcase_add_loop_test(cases, test_map_result_and_headline_agree, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_a_map_is_not_cut_short_by_the_duration, 0, STN_COUNT(slow_scenes));
    return stn_suite_of("agreement of maps, results and headlines", cases);
}
