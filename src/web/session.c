#include "web/session.h"

#include "io/lecture/keys.h"
#include "plot/text/user_text.h"
#include "study/summary.h"
#include "web/browser.h"

char *stn_session_text(const StnSession *self, int index, const char *key) {
    g_autofree char *text = stn_section_take_text(self->sections->pdata[index + 1], key);
    return stn_user_text_to_mathtext(text);
}

void stn_session_notify(StnSession *self, const char *sentence) {
    g_free(self->notice);
    self->notice = stn_summary_escape(sentence);
}

void stn_session_view_changed(StnSession *self) {
    self->stale = self->state_is_new = true;
    self->time_limit = 0;
}

void stn_session_set_model(StnSession *self, const StnModel *model) {
    if (stn_model_equal(model, &self->scene.model))
        return;
    stn_scene_set_model(&self->scene, model);
    if (self->scene.live.on) /* a change acts from now on, so it ends a look at the past */
        self->player.time = self->scene.live.now;
    self->held = self->picture ? self->picture->ranges : (StnRanges){0};
    self->firmness = 1;
    self->changed_at = stn_browser_now();
    stn_session_view_changed(self);
}

/* A question, or a scene that was kept at some moment, stands still. What follows it plays again. */
static void set_up_playing(StnSession *self, bool revealed) {
    const StnView *view = &self->scene.view;
    const bool stands = view->predicting || (view->cursor > 0 && !revealed);
    const bool wants_to_play = self->playing || self->paused_by_scene || (revealed && self->may_animate);
    self->paused_by_scene = stands && wants_to_play;
    self->playing = !stands && wants_to_play;
    self->player.time = stands && !view->predicting ? view->cursor : 0;
}

void stn_session_set_predicting(StnSession *self, bool predicting) {
    self->scene.view.predicting = predicting;
    if (predicting)
        stn_strokes_clear(&self->strokes);
    set_up_playing(self, !predicting);
    stn_session_view_changed(self);
}

void stn_session_start_over(StnSession *self) {
    const StnLab *lab = self->scene.model.lab;
    for (int i = 0; i < lab->param_count; i++)
        self->sliders[i] = stn_slider_range(&lab->params[i]);
    stn_strokes_clear(&self->strokes);
    self->firmness = 0;
    self->drag = STN_DRAG_NONE;
    self->dragging = self->pointed = false;
    set_up_playing(self, false);
    stn_session_view_changed(self);
}

void stn_session_open(StnSession *self, int index) {
    StnSection *section = self->sections->pdata[index + 1];
    g_clear_pointer(&self->picture, stn_picture_free);
    self->player.run = NULL;
    self->index = index;
    self->scene_is_new = self->state_is_new = true;
    self->has_lab = stn_section_take(section, "lab") && stn_keys_read(section, &self->opened, NULL);
    if (!self->has_lab)
        return;
    self->scene = self->opened;
    stn_session_start_over(self);
}
