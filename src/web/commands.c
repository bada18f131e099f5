/* What the sliders, fields, switches and buttons do. Each names its parameter, plot or overlay by its row, as x. */
#include "controls/field_text.h"
#include "controls/notices.h"
#include "controls/shown_names.h"
#include "io/errors.h"
#include "io/numbers.h"
#include "study/live.h"
#include "web/session.h"

static void edit(StnSession *self, int param, double value) {
    StnModel asked = self->scene.model, made = self->scene.model;
    self->state_is_new = true; /* so that a refused value leaves its field */
    if (value == stn_model_get(&made, param))
        return;
    const StnFault fault = stn_model_edit(&made, param, value);
    if (fault.kind != STN_FAULT_NONE) {
        g_autoptr(GError) error = NULL;
        StnShownLab room;
        stn_error_from_fault(&error, stn_lab_as_shown(made.lab, &room), fault);
        stn_session_notify(self, error->message);
        return;
    }
    stn_model_set(&asked, param, value);
    stn_session_set_model(self, &made);
    if (!self->notice)
        self->notice = stn_side_effects_notice(&asked, &made);
}

/* To the share y of a slider that is `amount` pixels long. */
static void slide(StnSession *self, StnArguments to) {
    const StnModel *model = &self->scene.model;
    const int param = (int)to.x;
    StnMark marks[STN_MAX_MARKS];
    const int count = model->lab->marks ? model->lab->marks(model->values, param, marks) : 0;
    edit(self, param, stn_slider_range_snap(&self->sliders[param], to.y, to.amount, marks, count));
}

static void step(StnSession *self, StnArguments by) {
    const int param = (int)by.x;
    edit(self, param,
         stn_slider_range_step(&self->sliders[param], stn_model_get(&self->scene.model, param), (int)by.y));
}

static void type(StnSession *self, StnArguments typed) {
    const int row = (int)typed.x;
    const StnParam *param = &self->scene.model.lab->params[row];
    const StnFieldText shown = stn_field_text(param, stn_model_get(&self->scene.model, row));
    g_autofree char *text = stn_number_settle_commas(typed.text, self->decimal_mark);
    g_autoptr(GError) error = NULL;
    double value = 0;
    self->state_is_new = true;
    if (param->kind == STN_CHOICE ? stn_value_parse(param, text, &value, &error)
                                  : stn_field_text_parse(param, &shown, text, &value, &error))
        edit(self, row, value);
    else
        stn_session_notify(self, error->message);
}

/* While x is 1 a slider is in the hand. */
static void hold_slider(StnSession *self, StnArguments held) {
    self->dragging = held.x != 0;
    self->state_is_new = true;
}

static void reset(StnSession *self, StnArguments none) {
    self->scene = self->opened;
    stn_session_start_over(self);
}

static void switch_plot(StnSession *self, StnArguments plot) {
    StnView *view = &self->scene.view;
    if (view->plots != STN_BIT((int)plot.x)) /* one must stay */
        view->plots ^= STN_BIT((int)plot.x);
    view->enlarged = STN_NO_PLOT;
    stn_session_view_changed(self);
}

static void switch_overlay(StnSession *self, StnArguments overlay) {
    self->scene.view.constructions ^= STN_BIT((int)overlay.x);
    stn_session_view_changed(self);
}

static void pin(StnSession *self, StnArguments none) {
    const StnPinState state = stn_pin_state(&self->scene);
    if (state != STN_PIN_FREE)
        stn_session_notify(self, stn_pin_refusal(state).text);
    stn_pin_add(&self->scene);
    stn_session_view_changed(self);
}

static void unpin(StnSession *self, StnArguments pinned) {
    if (pinned.x < self->scene.view.pin_count)
        stn_pin_remove(&self->scene.view, (int)pinned.x);
    stn_session_view_changed(self);
}

static void predict(StnSession *self, StnArguments none) {
    if (!self->scene.live.on)
        stn_session_set_predicting(self, !self->scene.view.predicting);
}

static void clear_sketch(StnSession *self, StnArguments none) {
    stn_strokes_clear(&self->strokes);
    self->state_is_new = true;
}

static void play(StnSession *self, StnArguments none) {
    self->playing = !self->playing && !self->scene.view.predicting;
}

/* To the share x of the timeline. */
static void seek(StnSession *self, StnArguments to) {
    const StnRun *run = self->player.run;
    if (!run)
        return;
    const StnRange track = stn_time_in_view(run);
    self->playing = false;
    self->player.time = stn_clamp(stn_mix(track.min, track.max, to.x), stn_run_start_time(run), run->end_time);
}

/* To the next event if x is 1, and to the last if it is -1. */
static void jump(StnSession *self, StnArguments way) {
    self->playing = false;
    if (self->player.run)
        self->player.time = stn_player_event_time(&self->player, way.x > 0);
}

static void set_speed(StnSession *self, StnArguments speed) {
    self->scene.view.speed = speed.x;
    self->state_is_new = true;
}

static void set_live(StnSession *self, StnArguments on) {
    const bool live = on.x != 0;
    if (!self->scene.model.lab->live || live == self->scene.live.on)
        return;
    self->player.time = live ? stn_player_time(&self->player) : 0;
    self->playing = self->playing || live;
    stn_scene_set_live(&self->scene, live, self->player.time);
    stn_session_view_changed(self);
}

const StnCommand stn_control_commands[] = {
    {"slide", slide},
    {"step", step},
    {"type", type},
    {"holdSlider", hold_slider},
    {"reset", reset},
    {"switchPlot", switch_plot},
    {"switchOverlay", switch_overlay},
    {"pin", pin},
    {"unpin", unpin},
    {"predict", predict},
    {"clearSketch", clear_sketch},
    {"play", play},
    {"seek", seek},
    {"jump", jump},
    {"setSpeed", set_speed},
    {"setLive", set_live},
    {NULL, NULL},
};
