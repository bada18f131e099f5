/* PDF, SVG with editable text, and CSV. */
#include "core/labs/registry.h"
#include "io/arguments.h"
#include "io/plotted.h"
#include "lecture/lectures.h"
#include "support/pictures.h"
#include "support/suite.h"

/* With blanks for a PDF's NULs. */
static char *exported_text(StnExport export, const StnScene *scene) {
    export.size = (StnSize){170, 0, false};
    export.dpi = 300;
    g_autoptr(GBytes) bytes = stn_test_export(&export, scene);
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    char *text = g_malloc0(size + 1);
    for (gsize i = 0; i < size; i++)
        text[i] = (char)(data[i] != '\0' ? data[i] : ' ');
    return text;
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static GStrv csv_rows(const char *lab, const char *settings, const char *plots, StnRange time) {
    StnScene scene = stn_test_scene(stn_lab_find(lab), settings);
    ck_assert(stn_arguments_choose_plots(plots, &scene, NULL));
    scene.view.time = time;
    g_autofree char *text = exported_text((StnExport){.format = &stn_csv_format}, &scene);
    return g_strsplit(g_strchomp(text), "\n", -1);
}

static double cell(const char *row, int column) {
    g_auto(GStrv) cells = g_strsplit(row, ",", -1);
    ck_assert_uint_gt(g_strv_length(cells), column);
    return g_ascii_strtod(cells[column], NULL);
}

START_TEST(test_pdf_embeds_its_fonts_and_has_no_date) {
    const StnScene scene = stn_test_scene(stn_lab_at(_i), "");
    g_autofree char *pdf = exported_text((StnExport){.format = &stn_pdf_format}, &scene);
    ck_assert_int_gt(count_of(pdf, "/Type /FontDescriptor"), 0);
    ck_assert_int_eq(count_of(pdf, "/FontFile"), count_of(pdf, "/Type /FontDescriptor"));
    ck_assert_ptr_nonnull(strstr(pdf, "/MediaBox [ 0 0 481.88"));
    ck_assert_ptr_null(strstr(pdf, "Date"));
}
END_TEST

START_TEST(test_editable_svg_has_text_in_place_of_outlines) {
    const StnScene scene = stn_test_scene(stn_lab_find("oscillator"), "");
    g_autofree char *editable = exported_text((StnExport){.format = &stn_svg_format, .editable_text = true}, &scene);
    g_autofree char *outlined = exported_text((StnExport){.format = &stn_svg_format}, &scene);
    ck_assert(strstr(editable, ">stick band</tspan>") && !strstr(editable, "glyph"));
    ck_assert(!strstr(outlined, "<text") && strstr(outlined, "glyph"));
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    ck_assert(g_markup_parse_context_parse(context, editable, -1, NULL));
}
END_TEST

START_TEST(test_csv_holds_the_plotted_series_over_the_time_in_view) {
    g_auto(GStrv) rows = csv_rows("oscillator", "mu=0", "apparatus,phase", (StnRange){1, 2});
    const guint count = g_strv_length(rows);
    ck_assert_str_eq(rows[0], "t,x,v");
    ck_assert(cell(rows[1], 0) == 1 && cell(rows[count - 1], 0) == 2);
    const double omega = sqrt(40);
    bool has_turn = false;
    for (guint i = 2; i < count; i++) {
        const double t = cell(rows[i], 0);
        ck_assert(t > cell(rows[i - 1], 0));
        stn_assert_near(cell(rows[i], 1), 0.4 * cos(omega * t), 1e-12);
        has_turn = has_turn || fabs(t - 3 * STN_PI / omega) < 1e-12;
    }
    ck_assert(has_turn);
}
END_TEST

START_TEST(test_csv_names_the_runs_that_are_compared) {
    StnScene scene = stn_test_scene(stn_lab_find("stickslip"), "duration=1");
    ck_assert(stn_arguments_choose_plots("position", &scene, NULL));
    ck_assert(stn_arguments_choose_constructions("laws", &scene, NULL));
    g_autofree char *csv = exported_text((StnExport){.format = &stn_csv_format}, &scene);
    ck_assert(g_str_has_prefix(csv, "t,x,run\n"));
    ck_assert_int_eq(count_of(csv, "\n0,0,\""), 5);
    ck_assert_int_ge(count_of(csv, ",\"LuGre\"\n"), 1001);
}
END_TEST

/* Under a steady load a small force loses energy as its cube. */
START_TEST(test_csv_of_a_sweep_is_its_curve) {
    g_auto(GStrv) rows = csv_rows("contact", "fluctuation=0", "amplitude", (StnRange){0});
    ck_assert_str_eq(rows[0], "q_max,dissipation");
    stn_assert_near(log(cell(rows[2], 1) / cell(rows[1], 1)) / log(cell(rows[2], 0) / cell(rows[1], 0)), 3, 0.05);
}
END_TEST

START_TEST(test_every_plot_over_time_has_a_table) {
    StnScene scene = stn_test_scene(stn_lab_at(_i), "");
    const StnLabFigure *figure = stn_figure_of(scene.model.lab);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    for (int i = 0; i < figure->plot_count; i++) {
        scene.view.plots = STN_BIT(i);
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) csv = stn_plotted_to_csv(&scene, study, &error);
        ck_assert_msg(csv || (error && figure->plots[i].kind != STN_PLOT_OVER_TIME), "%s", figure->plots[i].name);
    }
}
END_TEST

START_TEST(test_text_stays_text_in_a_spreadsheet) {
    g_autoptr(GString) csv = g_string_new(NULL);
    stn_csv_append_text(csv, "=1+1, \"a\"");
    ck_assert_str_eq(csv->str, "\"'=1+1, \"\"a\"\"\"");
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("formats");
    tcase_add_loop_test(cases, test_pdf_embeds_its_fonts_and_has_no_date, 0, stn_lab_count());
    tcase_add_test(cases, test_editable_svg_has_text_in_place_of_outlines);
    tcase_add_test(cases, test_csv_holds_the_plotted_series_over_the_time_in_view);
    tcase_add_test(cases, test_csv_names_the_runs_that_are_compared);
    tcase_add_test(cases, test_csv_of_a_sweep_is_its_curve);
    tcase_add_loop_test(cases, test_every_plot_over_time_has_a_table, 0, stn_lab_count());
    tcase_add_test(cases, test_text_stays_text_in_a_spreadsheet);
    return stn_suite_of("formats", cases);
}
