#include "figures/picture/picture.h"

#include "figures/picture/layout.h"
#include "figures/picture/paragraphs.h"
#include "figures/series.h"
#include "figures/underlay.h"
#include "plot/canvas/shapes.h"

/* A figure in a file promises a least size of text. */
static bool shrinks_text(const StnPicture *self, StnCanvas *canvas) {
    const StnRun *run = self->study->run;
    const double t =
        stn_clamp(self->scene.view.predicting ? 0 : self->scene.view.cursor, stn_run_start_time(run), run->end_time);
    for (int i = 0; i < self->slot_count; i++) {
        StnPanel panel = stn_picture_panel(self, i);
        panel.canvas = canvas;
        if (panel.plot->keeps_text_size && !panel.plot->keeps_text_size(&panel, t))
            return true;
    }
    return false;
}

StnPicture *stn_picture_new(const StnScene *scene, StnStudy *study, const StnPage *page, StnCanvas *canvas) {
    StnPicture *self = g_new0(StnPicture, 1);
    self->scene = *scene;
    if (scene->view.predicting && scene->view.hides_pins)
        self->scene.view.pin_count = 0;
    self->study = stn_study_ref(study);
    self->figure = stn_figure_of(scene->model.lab);
    self->page = *page;
    self->blank = g_new(StnCanvas, 1);
    *self->blank = (StnCanvas){.style = page->style};
    stn_canvas_begin(canvas, NULL, &page->style);
    stn_layout_picture(self, canvas);
    self->cramped = self->cramped || (!page->style.on_screen && shrinks_text(self, canvas));
    return self;
}

StnPicture *stn_picture_copy(const StnPicture *self) {
    StnPicture *copy = g_new(StnPicture, 1);
    *copy = *self;
    copy->study = stn_study_ref(self->study);
    copy->blank = g_new(StnCanvas, 1);
    *copy->blank = *self->blank;
    return copy;
}

void stn_picture_free(StnPicture *self) {
    stn_study_unref(self->study);
    g_free(self->blank);
    g_free(self);
}

StnPanel stn_picture_panel(const StnPicture *self, int slot) {
    return (StnPanel){self->blank,
                      stn_picture_plot(self, slot),
                      &self->slots[slot].frame,
                      self->study,
                      self->study->run,
                      &self->scene.view,
                      self->ranges.scales[self->slots[slot].plot]};
}

int stn_picture_slot_at(const StnPicture *self, StnPoint at) {
    for (int i = 0; i < self->slot_count; i++)
        if (stn_box_has(self->slots[i].bounds, at))
            return i;
    return -1;
}

static StnPanel open_panel(const StnPicture *self, int slot, StnCanvas *canvas) {
    StnPanel panel = stn_picture_panel(self, slot);
    panel.canvas = canvas;
    stn_canvas_set_area(canvas, panel.frame->box);
    return panel;
}

static void draw_clipped(const StnPanel *panel, void (*draw)(const StnPanel *panel)) {
    if (!draw)
        return;
    stn_canvas_clip(panel->canvas);
    draw(panel);
    stn_canvas_unclip(panel->canvas);
}

/* What the class may know before it predicts. */
static void draw_givens(const StnPanel *panel) {
    if (panel->plot->draw_run && !panel->frame->y.unnumbered)
        stn_panel_for_each_pin(panel, panel->plot->draw_run);
    if (!panel->frame->x.unnumbered && !panel->frame->y.unnumbered)
        stn_panel_draw_handles(panel);
}

static void draw_slot(const StnPicture *self, int index, StnCanvas *canvas) {
    const StnSlot *slot = &self->slots[index];
    const StnPanel panel = open_panel(self, index, canvas);
    const bool has_axes = panel.plot->kind != STN_PLOT_DRAWING;
    if (has_axes)
        stn_frame_draw_grid(&slot->frame, canvas);
    const bool hidden = has_axes && self->scene.view.predicting;
    draw_clipped(&panel, hidden ? NULL : panel.plot->draw_ground);
    draw_clipped(&panel, hidden ? NULL : stn_underlay_draw_few);
    draw_clipped(&panel, hidden ? draw_givens : panel.plot->draw_still);
    draw_clipped(&panel, hidden ? NULL : stn_underlay_draw_many);
    if (has_axes)
        stn_frame_draw_axes(&slot->frame, canvas, slot->bounds);
    if (slot->legend.count > 0)
        stn_legend_draw(&slot->legend, canvas, slot->legend_box);
    if (slot->colours.count > 0)
        stn_colour_bar_draw(&slot->colours, canvas, slot->frame.box, slot->bounds);
}

void stn_picture_draw_still(const StnPicture *self, StnCanvas *canvas, StnTarget *target) {
    stn_canvas_begin(canvas, target, &self->page.style);
    stn_canvas_fill_with_paper(canvas);
    for (int i = 0; i < self->slot_count && !stn_canvas_is_cancelled(canvas); i++)
        draw_slot(self, i, canvas);
    stn_slide_text_draw(self->page.slide, canvas, self->slide_box);
    if (self->page.headline)
        stn_headline_draw(&self->study->headline, canvas, self->headline_box);
    if (self->page.values)
        stn_values_draw(self->study->run, canvas, self->values_box);
}

static void draw_time_rule(const StnPanel *panel, double t, StnColour colour) {
    const StnFrame *frame = panel->frame;
    const double x = stn_mix(frame->box.left, frame->box.right, stn_axis_share(&frame->x, t));
    if (t >= frame->x.range.min && t <= frame->x.range.max)
        stn_draw_rule(panel->canvas, (StnPoint){x, frame->box.top}, (StnPoint){x, frame->box.bottom}, STN_THIN, colour);
}

void stn_picture_draw_moving(const StnPicture *self, int slot, StnCanvas *canvas, StnTarget *target, double t,
                             bool cursor) {
    stn_canvas_begin(canvas, target, &self->page.style);
    const StnPanel panel = open_panel(self, slot, canvas);
    if (panel.view->predicting && panel.plot->kind != STN_PLOT_DRAWING)
        return;
    t = stn_clamp(panel.view->predicting ? 0 : t, stn_run_start_time(panel.run), panel.run->end_time);
    if (cursor && panel.plot->kind == STN_PLOT_OVER_TIME)
        draw_time_rule(&panel, t, stn_style_colour(&canvas->style, STN_INK_TEXT));
    if (panel.plot->draw_moving && (cursor || panel.plot->instant || panel.plot->kind == STN_PLOT_DRAWING))
        panel.plot->draw_moving(&panel, t);
}

/* In px. The window has a button in each plot's upper right corner, which must not cover a reading. */
#define BUTTON_ROOM 46

static void add_reading(GString *text, const char *symbol, double value, const char *unit) {
    g_string_append_printf(text, "%s%s = %s", text->len > 0 ? "\n" : "", symbol,
                           stn_format_quantity(value, unit, 4).text);
}

static void read_series(GString *text, const StnPanel *panel, double t) {
    const StnLab *lab = panel->run->model.lab;
    double series[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, panel->plot->reads, series);
    for (int i = 0; i < lab->series_count; i++)
        if (stn_set_has(panel->plot->reads, i))
            add_reading(text, stn_label("$%s$", lab->series[i].symbol).text, series[i], lab->series[i].unit);
}

void stn_picture_draw_hover(const StnPicture *self, StnCanvas *canvas, StnTarget *target, StnPoint pointer) {
    const int slot = stn_picture_slot_at(self, pointer);
    if (slot < 0 || !stn_box_has(self->slots[slot].frame.box, pointer))
        return;
    stn_canvas_begin(canvas, target, &self->page.style);
    const StnPanel panel = open_panel(self, slot, canvas);
    const StnFrame *frame = panel.frame;
    if (panel.plot->kind == STN_PLOT_DRAWING || frame->x.unnumbered || frame->y.unnumbered)
        return;

    const StnBox room = {0, 0, self->slots[slot].bounds.right - BUTTON_ROOM, self->page.height};
    if (panel.plot->picker && !panel.view->predicting) {
        g_autofree char *reading = panel.plot->picker->read(&panel, pointer);
        if (reading)
            stn_draw_card(canvas, reading, pointer, room);
        return;
    }

    const StnPoint data = stn_frame_to_data(frame, pointer);
    if (panel.plot->kind == STN_PLOT_OVER_TIME && panel.run->live &&
        (data.x > panel.run->end_time || data.x < stn_run_start_time(panel.run)))
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    add_reading(text, frame->x.symbol, data.x, frame->x.unit);
    if (panel.plot->kind == STN_PLOT_OVER_TIME && !panel.view->predicting) {
        draw_time_rule(&panel, data.x, stn_style_wash(&canvas->style, STN_INK_TEXT, 0.35));
        if (panel.plot->draw_moving)
            panel.plot->draw_moving(&panel, data.x);
        read_series(text, &panel, data.x);
    } else {
        add_reading(text, frame->y.symbol, data.y, frame->y.unit);
    }
    stn_draw_card(canvas, text->str, pointer, room);
}
