/* What the plots `equation` and `forces` say is true, in seeded scenes of every lab at seeded times. */
#include "core/labs/registry.h"
#include "evaluate.h"
#include "figures/mechanics/forces_table.h"
#include "study/live.h"
#include "support/pictures.h"
#include "support/suite.h"

enum { QUICK_SAMPLE = 150, TIMES = 6 };

#define SOLVED 1e-6      /* of the largest term: the solvers' tolerance, with a margin */
#define DIFFERENCED 1e-3 /* the same for a rate that is found by differences */
#define LEAST_TERM 1e-5  /* in SI units: beside smaller terms the rounding of the state itself shows */

typedef struct {
    const StnPanel *panel;
    double t;
    const char *what;
    int *counts; /* of the terms that were worked out, and of all */
} Moment;

static const StnPlot *plot_named(const StnLab *lab, const char *name) {
    const StnLabFigure *figure = stn_figure_of(lab);
    for (int i = 0; i < figure->plot_count; i++)
        if (g_str_equal(figure->plots[i].name, name))
            return &figure->plots[i];
    return NULL;
}

/* The presets come first. */
static void visit_moments(const StnLab *lab, const char *plot, void (*check)(const Moment *moment), int *counts) {
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    for (int i = 0; i < stn_test_scene_count(QUICK_SAMPLE) && plot_named(lab, plot); i++) {
        const StnModel model = i < lab->preset_count ? stn_model_from_preset(lab, &lab->presets[i])
                                                     : stn_test_random_model(lab, random, false);
        g_autoptr(StnRun) run = NULL;
        if (stn_run_solve(&model, (StnLimits){.max_events = 3000, .max_steps = 100000}, &run) != STN_OK)
            continue;
        g_autofree StnStudy *study = g_new0(StnStudy, 1);
        g_autofree StnView *view = g_new0(StnView, 1);
        const StnPanel panel = {.plot = plot_named(lab, plot), .study = study, .run = run, .view = view};
        g_autofree char *settings = stn_test_model_text(&model);
        for (int j = 0; j < TIMES; j++) {
            double t = run->end_time * (j == 0 ? 0 : j == 1 ? 1 : pow(g_rand_double(random), 2));
            if (strstr(settings, "method=euler")) /* whose equation holds at the start of each step */
                t = run->pieces[stn_run_piece_at(run, t)].start;
            g_autofree char *what = g_strdup_printf("%s at %.17g s", settings, t);
            check(&(Moment){&panel, t, what, counts});
        }
    }
}

static double largest_term(const StnStatement *statement) {
    double largest = 0;
    for (int i = 0; i < statement->count; i++)
        largest = fmax(largest, fabs(statement->terms[i].value));
    return largest;
}

static void check_terms(const Moment *moment) {
    const StnRun *run = moment->panel->run;
    g_autofree StnEquations *equations = g_new0(StnEquations, 1);
    moment->panel->plot->write_equations(run, moment->t, equations);
    ck_assert(equations->state && equations->count >= 2);
    for (const StnStatement *statement = equations->statements; statement < equations->statements + equations->count;
         statement++) {
        const double largest = fmax(largest_term(statement), LEAST_TERM);
        double excess = 0;
        for (int i = 0; i < statement->count && statement->kind != STN_ALWAYS; i++) {
            const StnTerm *term = &statement->terms[i];
            const double value = term->value * (g_strcmp0(statement->unit, "°") == 0 ? STN_DEGREE : 1);
            const double expected = stn_test_evaluate(term->formula, run, moment->t, equations);
            if (!isfinite(value) ||
                fabs(value - expected) > (strstr(term->formula, "dot") ? DIFFERENCED : SOLVED) * largest)
                ck_abort_msg("%s: %s is %.9g, not %.9g", moment->what, term->formula, expected, value);
            moment->counts[0] += !isnan(expected);
            moment->counts[1]++;
            excess += i < statement->left_count ? term->value : -term->value;
        }
        const bool equal = statement->relation == STN_EQUALS;
        if (!(equal && statement->kind == STN_UNTIL) && (equal ? fabs(excess) : excess) > SOLVED * largest)
            ck_abort_msg("%s: the statement of %s is out by %g", moment->what, statement->terms[0].formula, excess);
    }
}

START_TEST(test_each_term_is_what_its_symbols_say_and_the_terms_balance) {
    int counts[2] = {0};
    visit_moments(stn_lab_at(_i), "equation", check_terms, counts);
    ck_assert_msg(counts[0] >= 0.6 * counts[1], "only %d of %d terms could be worked out", counts[0], counts[1]);
}
END_TEST

/* In units of its last digit. */
static double read_digits(const char *text) {
    double number = 0;
    for (const char *at = text; *at != '\0' && *at != '}'; at++)
        number = g_ascii_isdigit(*at) ? 10 * number + (*at - '0') : number;
    return g_str_has_prefix(text, "−") ? -number : number;
}

/* The lower row of the cells from `first` up to the next statement. Returns the cell after them. */
static int check_numbers(const StnDisplay *display, int first, const char *what) {
    double sides[2] = {0}, sign = 1;
    const char *relation = NULL;
    bool is_equation = true;
    int i = first;
    for (; i < display->count && (i == first || display->cells[i].joint < STN_CELL_OPENS); i++) {
        const char *text = display->cells[i].below.text, *slot = strstr(text, "\\slot");
        if (slot)
            sides[relation != NULL] += sign * read_digits(strstr(slot, "}{") + 2);
        else if (g_str_equal(text, "=") || g_str_equal(text, "≤"))
            relation = text;
        sign = strstr(text, "{−}") ? -1 : 1;
        is_equation = is_equation && !strstr(text, "now");
    }
    if (relation && (g_str_equal(relation, "≤") ? sides[0] > sides[1] : is_equation && sides[0] != sides[1]))
        ck_abort_msg("%s shows %g %s %g", what, sides[0], relation, sides[1]);
    return i;
}

static void check_display(const Moment *moment) {
    g_autofree StnDisplay *display = g_new(StnDisplay, 1);
    stn_equation_display(moment->panel, moment->t, display);
    ck_assert_int_ge(display->count, 4);
    for (int i = 0; i < display->count;)
        i = check_numbers(display, i, moment->what);
}

START_TEST(test_the_numbers_shown_add_up_to_the_last_digit) {
    visit_moments(stn_lab_at(_i), "equation", check_display, NULL);
}
END_TEST

static void check_forces(const Moment *moment) {
    StnFreeBody body = {0};
    moment->panel->plot->write_forces(moment->panel->run, moment->t, &body);
    double largest = 1e-12;
    for (int i = 0; i < body.count; i++) {
        const StnVector force = body.forces[i].value;
        largest = fmax(largest, sqrt(stn_dot(force, force)));
        ck_assert_msg(body.axes[2] || force.z == 0, "%s has a force without a column", moment->what);
    }
    const StnVector excess = stn_vector_step(stn_free_body_sum(&body), body.inertia, -1);
    if (!(sqrt(stn_dot(excess, excess)) <= SOLVED * largest))
        ck_abort_msg("%s: the sum is out by (%g, %g, %g) N", moment->what, excess.x, excess.y, excess.z);

    StnForcesTable table;
    stn_forces_table_write(&table, &body, largest, false);
    for (int axis = 0; axis < 3; axis++) {
        double sum = 0;
        for (int i = 0; i < body.count; i++)
            sum += read_digits(table.rows[i].numbers[axis].text);
        stn_assert_near(read_digits(table.rows[body.count].numbers[axis].text), sum, 0);
        stn_assert_near(read_digits(table.rows[body.count + 1].numbers[axis].text), sum, 0);
    }
}

START_TEST(test_the_forces_add_up_to_mass_times_acceleration) {
    visit_moments(stn_lab_at(_i), "forces", check_forces, NULL);
}
END_TEST

/* The hand pulls the block away and lets go, and then the block is made heavier. */
START_TEST(test_both_hold_live_and_in_the_hand) {
    StnScene scene = stn_test_preset_scene(_i);
    const StnLab *lab = scene.model.lab;
    if (!lab->live || !plot_named(lab, "equation") || !plot_named(lab, "forces"))
        return;
    const double span = stn_live_span(&scene.model);
    stn_scene_set_live(&scene, true, 0.1 * span);
    scene.live.hand = (StnHand){true, 0.1};
    ck_assert(stn_scene_advance(&scene, 0.3 * span));
    scene.live.hand = (StnHand){0};
    ck_assert(stn_scene_advance(&scene, 0.5 * span));
    const int mass = stn_lab_find_param(lab, "mass");
    if (mass >= 0)
        stn_model_edit(&scene.model, mass, 1.5 * scene.model.values[mass]);
    ck_assert(stn_scene_advance(&scene, 0.7 * span));
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    for (int i = 0; i < 35; i++) {
        StnPanel panel = {.plot = plot_named(lab, "equation"), .study = study, .run = study->run, .view = &scene.view};
        const Moment moment = {&panel, 0.0201 * i * span, stn_test_preset(_i)->name, NULL};
        check_display(&moment);
        panel.plot = plot_named(lab, "forces");
        check_forces(&moment);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("truth");
    tcase_add_loop_test(cases, test_each_term_is_what_its_symbols_say_and_the_terms_balance, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_the_numbers_shown_add_up_to_the_last_digit, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_the_forces_add_up_to_mass_times_acceleration, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_both_hold_live_and_in_the_hand, 0, stn_test_preset_count());
    return stn_suite_of("equations and forces", cases);
}
