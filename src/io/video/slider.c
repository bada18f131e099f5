#include "io/video/slider.h"

#include "io/errors.h"
#include "io/numbers.h"
#include "io/sweeps.h"
#include "plot/canvas/shapes.h"

enum { DIGITS = 3, SAMPLES = 8 };

bool stn_film_slider_parse(const StnLab *lab, const char *text, StnFilmSlider *slider, GError **error) {
    g_auto(GStrv) sides = g_strsplit(text, "=", 2);
    g_auto(GStrv) parts = g_strsplit(g_strv_length(sides) == 2 ? sides[1] : "", ":", 3);
    const guint count = g_strv_length(parts);
    if (count < 2 || (count == 3 && !g_str_equal(g_strstrip(parts[2]), "log"))) {
        g_autofree char *excerpt = stn_error_excerpt(text);
        return stn_error_input(error, _("“%s” is not of the form name=from:to or name=from:to:log."), excerpt);
    }
    slider->logarithmic = count == 3;
    slider->param =
        STN_FIND_NAME(g_strstrip(sides[0]), lab->params, lab->param_count, _("This lab has no parameter “%s”"), error);
    return slider->param >= 0 && stn_value_parse(&lab->params[slider->param], parts[0], &slider->from, error) &&
           stn_value_parse(&lab->params[slider->param], parts[1], &slider->to, error);
}

static double value_at(const StnFilmSlider *self, const StnParam *param, double share) {
    if (share <= 0 || share >= 1)
        return share <= 0 ? self->from : self->to;
    const double value =
        self->logarithmic ? self->from * pow(self->to / self->from, share) : stn_mix(self->from, self->to, share);
    return param->kind == STN_REAL ? value : round(value);
}

bool stn_film_slider_move(const StnFilmSlider *self, double share, StnModel *model, GError **error) {
    const StnSetting setting = {self->param, value_at(self, &model->lab->params[self->param], share)};
    const StnFault fault = stn_model_apply(model, &setting, 1);
    return fault.kind == STN_FAULT_NONE || stn_error_from_fault(error, model->lab, fault);
}

bool stn_film_slider_check(const StnFilmSlider *self, const StnModel *model, GError **error) {
    const StnParam *param = &model->lab->params[self->param];
    if (param->kind == STN_CHOICE)
        return stn_error_input(error, _("%s is a choice, and a film moves a number."), param->name);
    const StnGridAxis axes[2] = {{self->param, self->from, self->to, 2, self->logarithmic}};
    if (!stn_sweep_check_axes(model->lab, axes, error))
        return false;
    for (int i = 0; i <= SAMPLES; i++) {
        StnModel moved = *model;
        if (!stn_film_slider_move(self, (double)i / SAMPLES, &moved, error))
            return false;
        if (stn_model_uses(&moved, self->param))
            return true;
    }
    return stn_error_input(error, _("%s has no effect in this scene, so nothing would move."), param->name);
}

/* On an even scale the value keeps its decimals and its prefix, so that the text stands still. */
static StnLabel value_text(const StnFilmSlider *self, const StnParam *param, double value) {
    const double size = fmax(fabs(self->from), fabs(self->to));
    const int exponent = stn_format_exponent(size);
    const char *prefix = stn_format_prefix(param->unit, exponent);
    if (self->logarithmic || param->kind != STN_REAL || !prefix)
        return stn_format_equation(param->symbol, value, param->unit, DIGITS);
    const double unit = pow(10, exponent);
    const int decimals = CLAMP(DIGITS - 1 - (int)floor(log10(fabs(self->to - self->from) / unit)), 0, 12);
    const char *gap = !param->unit || g_str_equal(param->unit, "°") ? "" : " ";
    return stn_label("$%s$ = %s%s%s%s", param->symbol, stn_format_fixed(value / unit, decimals).text, gap, prefix,
                     param->unit ? param->unit : "");
}

static double widest_value(const StnFilmSlider *self, const StnParam *param, StnCanvas *canvas, StnFont font) {
    double widest = 0;
    for (int i = 0; i <= SAMPLES; i++) {
        const StnLabel text = value_text(self, param, value_at(self, param, (double)i / SAMPLES));
        widest = fmax(widest, stn_canvas_text_width(canvas, text.text, font));
    }
    return widest;
}

static void draw_bar(StnCanvas *canvas, double from, double to, double y, StnColour colour) {
    const double radius = 0.14 * canvas->style.em;
    stn_canvas_set_colour(canvas, colour);
    stn_path_rounded_box(canvas, (StnBox){from - radius, y - radius, to + radius, y + radius}, radius);
    stn_canvas_fill(canvas);
}

/* The smaller end is at the left, as in the window. */
static void draw_track(const StnFilmSlider *self, double share, const StnParam *param, StnCanvas *canvas, StnBox box) {
    const double em = canvas->style.em, y = stn_box_centre(box).y;
    const StnLabel least = stn_format_quantity(fmin(self->from, self->to), param->unit, 4);
    const StnLabel most = stn_format_quantity(fmax(self->from, self->to), param->unit, 4);
    const StnFont at_left = {.ink = STN_INK_DIM, .align_x = STN_LEFT};
    const double left = box.left + stn_canvas_text_width(canvas, least.text, at_left) + em;
    const double right = box.right - stn_canvas_text_width(canvas, most.text, at_left) - em;
    if (right - left < 3 * em)
        return;
    const double knob = stn_mix(left, right, self->from < self->to ? share : 1 - share);
    stn_canvas_text(canvas, least.text, (StnPoint){box.left, y}, at_left);
    stn_canvas_text(canvas, most.text, (StnPoint){right + em, y}, at_left);
    draw_bar(canvas, left, right, y, stn_style_tint(&canvas->style, STN_INK_TEXT, 0.18));
    draw_bar(canvas, left, knob, y, stn_style_colour(&canvas->style, STN_INK_BLUE));
    stn_path_circle(canvas, (StnPoint){knob, y}, 0.5 * em);
    stn_canvas_fill(canvas);
}

void stn_film_slider_draw(const StnFilmSlider *self, double share, const StnLab *lab, StnCanvas *canvas, StnBox box) {
    const StnParam *param = &lab->params[self->param];
    const StnFont label_font = {.align_x = STN_LEFT}, value_font = {.align_x = STN_LEFT, .size = 1.25};
    const double em = canvas->style.em, y = stn_box_centre(box).y;
    const double label_width = stn_canvas_text_width(canvas, _(param->label), label_font) + 0.8 * em;
    const double value_width = widest_value(self, param, canvas, value_font) + 2 * em;
    box.left += em;
    box.right -= em;
    if (label_width + value_width < 0.65 * stn_box_width(box)) {
        stn_canvas_text(canvas, _(param->label), (StnPoint){box.left, y}, label_font);
        box.left += label_width;
    }
    stn_canvas_text(canvas, value_text(self, param, value_at(self, param, share)).text, (StnPoint){box.left, y},
                    value_font);
    box.left += value_width;
    draw_track(self, share, param, canvas, box);
}
