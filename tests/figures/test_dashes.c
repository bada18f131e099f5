/* In the print style, only their dashes tell curves apart. */
#include "core/labs/registry.h"
#include "study/pins.h"
#include "support/pictures.h"
#include "support/suite.h"

#define NEARLY 1.6 /* lengths within this factor of each other look alike */

static const StnStyle print = {.theme = STN_THEME_PRINT, .em = 15, .density = 1};

/* Whether they have as many marks, and from some mark on every mark and every gap is nearly as long. */
static bool look_alike(StnPen a, StnPen b) {
    double first[STN_MAX_DASHES], second[STN_MAX_DASHES];
    a.weight = b.weight = 0.7;
    const double width = stn_style_line_width(&print, a.weight);
    const int count = stn_style_dashes(&print, a, first);
    if (count != stn_style_dashes(&print, b, second))
        return false;
    bool alike = count == 0;
    for (int shift = 0; shift < count && !alike; shift += 2) {
        alike = true;
        for (int i = 0; i < count; i++) {
            const double caps = i % 2 ? -width : width;
            alike = alike && fabs(log((first[i] + caps) / (second[(i + shift) % count] + caps))) < log(NEARLY);
        }
    }
    return alike;
}

START_TEST(test_every_pattern_has_its_own_rhythm) {
    for (StnDash a = STN_SOLID; a < STN_DASH_COUNT; a++)
        for (StnDash b = STN_SOLID; b < STN_DASH_COUNT; b++)
            ck_assert_msg(look_alike((StnPen){.dash = a}, (StnPen){.dash = b}) == (a == b), "%d and %d", a, b);
}
END_TEST

/* A plot may have a name of its own for the main run, which alone has the full weight. */
static bool name_one_curve(const StnLegendEntry *a, const StnLegendEntry *b, const StnStudy *study) {
    return g_str_equal(a->label.text, study->label.text) && b->pen.weight >= 1;
}

static void assert_all_differ(const StnLegend *curves, const StnStudy *study, const char *what) {
    for (const StnLegendEntry *a = curves->entries; a < curves->entries + curves->count; a++)
        for (const StnLegendEntry *b = curves->entries; b < a; b++)
            if (a->key == STN_KEY_LINE && b->key == STN_KEY_LINE && look_alike(a->pen, b->pen) &&
                !name_one_curve(a, b, study))
                ck_abort_msg("in %s, “%s” and “%s” look alike", what, a->label.text, b->label.text);
}

/* Each plot is shown alone, so that its legend names all its curves. */
START_TEST(test_no_two_curves_of_a_plot_look_alike) {
    const StnLab *lab = stn_lab_at(_i);
    const StnLabFigure *figure = stn_figure_of(lab);
    StnScene scene = stn_test_scene(lab, "");
    scene.view.constructions = STN_BIT(figure->construction_count) - 1;
    for (int i = 0; i < STN_MAX_PINS; i++)
        scene.view.pins[scene.view.pin_count++] = scene.model;
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    int most = 0;
    for (int plot = 0; plot < figure->plot_count; plot++) {
        scene.view.plots = STN_BIT(plot);
        const StnPage page = {.width = 1200, .height = 800, .style = print};
        g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &page, stn_test_canvas());
        assert_all_differ(&picture->slots[0].legend, study,
                          stn_label("%s of %s", figure->plots[plot].name, lab->name).text);
        most = MAX(most, picture->slots[0].legend.count);
    }
    ck_assert_int_gt(most, STN_MAX_PINS);

    /* Guides, such as an envelope, are in no legend. */
    for (int i = 0; i < study->companion_count; i++)
        ck_assert(!study->companions[i].overlaid ||
                  !look_alike(study->companions[i].pen, (StnPen){.dash = STN_DASHED}));
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("dashes");
    tcase_add_test(cases, test_every_pattern_has_its_own_rhythm);
    tcase_add_loop_test(cases, test_no_two_curves_of_a_plot_look_alike, 0, stn_lab_count());
    return stn_suite_of("dashes", cases);
}
