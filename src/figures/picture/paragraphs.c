#include "figures/picture/paragraphs.h"

#include "core/live/stitch.h"

#define GAP 0.7 /* em */

static const StnFont title_font = {.align_x = STN_LEFT, .align_y = STN_TOP, .bold = true};

static StnFont paragraph_font(double width) {
    return (StnFont){.ink = STN_INK_DIM, .align_x = STN_LEFT, .align_y = STN_TOP, .wrap = width};
}

static double paragraph_height(StnCanvas *canvas, const char *text, double width) {
    return stn_box_height(stn_canvas_text_box(canvas, text, (StnPoint){0, 0}, paragraph_font(width)));
}

/* The detail follows the title on its line if it fits there, and otherwise starts the next. */
static StnPoint detail_offset(const StnHeadline *headline, StnCanvas *canvas, double width) {
    const double beside = stn_canvas_text_width(canvas, headline->title.text, title_font) + GAP * canvas->style.em;
    const bool fits = beside + stn_canvas_text_width(canvas, headline->detail, paragraph_font(0)) <= width;
    return fits ? (StnPoint){beside, 0} : (StnPoint){0, 1.35 * canvas->style.em};
}

double stn_headline_height(const StnHeadline *headline, StnCanvas *canvas, double width) {
    return detail_offset(headline, canvas, width).y + paragraph_height(canvas, headline->detail, width) +
           GAP * canvas->style.em;
}

double stn_headline_least_width(const StnHeadline *headline, StnCanvas *canvas) {
    return stn_canvas_text_width(canvas, headline->title.text, title_font);
}

void stn_headline_draw(const StnHeadline *headline, StnCanvas *canvas, StnBox box) {
    const StnPoint corner = {box.left, box.top}, offset = detail_offset(headline, canvas, stn_box_width(box));
    stn_canvas_text(canvas, headline->title.text, corner, title_font);
    stn_canvas_text(canvas, headline->detail, stn_point_moved(corner, offset.x, offset.y),
                    paragraph_font(stn_box_width(box)));
}

/* It has no effect until it is moved, which switches on what it belongs to. */
static bool is_asleep(const StnModel *model, int param) {
    StnModel woken = *model;
    if (model->lab->follow_edit)
        model->lab->follow_edit(woken.values, param);
    for (int i = 0; i < model->lab->param_count; i++)
        if (model->lab->params[i].kind == STN_CHOICE && woken.values[i] != model->values[i])
            return true;
    return false;
}

char *stn_values_text(const StnRun *run) {
    const StnModel *model = &run->model;
    GString *text = g_string_new(NULL);
    for (int i = 0; i < model->lab->param_count; i++) {
        const StnParam *param = &model->lab->params[i];
        const double value = stn_model_get(model, i);
        const bool absent = param->kind != STN_CHOICE && value == 0 && param->initial == 0;
        const bool endless = run->live && i == stn_lab_duration(model->lab);
        if (!stn_model_uses(model, i) || isnan(value) || absent || endless || is_asleep(model, i))
            continue;
        g_string_append(text, text->len > 0 ? ",  " : "");
        if (param->kind == STN_CHOICE)
            g_string_append_printf(text, C_("title: explanation", "%s: %s"), _(param->label),
                                   _(param->choices[(int)value].label));
        else
            g_string_append(text, stn_format_equation(param->symbol, value, param->unit, 4).text);
    }
    const double since = run->live ? stn_run_stretch_at(run, run->end_time)->from.changed_at : 0;
    if (since > 0) {
        /* Translators: a time in seconds, and then a list of values. */
        const StnLabel opening = stn_label(_("From %s\u00a0s on:"), stn_format_fixed(since, 2).text);
        g_string_prepend(text, stn_label("%s  ", opening.text).text);
    }
    return g_string_free(text, FALSE);
}

double stn_values_height(const StnRun *run, StnCanvas *canvas, double width) {
    g_autofree char *text = stn_values_text(run);
    return paragraph_height(canvas, text, width) + (GAP + 0.2) * canvas->style.em; /* and room for subscripts */
}

void stn_values_draw(const StnRun *run, StnCanvas *canvas, StnBox box) {
    g_autofree char *text = stn_values_text(run);
    stn_canvas_text(canvas, text, (StnPoint){box.left, box.top + GAP * canvas->style.em},
                    paragraph_font(stn_box_width(box)));
}
