/* Makes the next frame. The engine cannot hear of a newer scene while it solves, so a solve gives up after a time, and
 * is tried again with more if nothing newer has come. */
#include "figures/picture/layout.h"
#include "figures/picture/screen.h"
#include "io/errors.h"
#include "web/browser.h"
#include "web/session.h"

#define FIRST_TIME_LIMIT 150.0 /* ms */
#define TIME_LIMIT_GROWTH 4.0
#define LONGEST_FRAME 0.25 /* s: a stall is not played through */
#define NARROW 44.0        /* em. A narrower picture is one column, which may be taller than its room and scroll */
enum { MAP_SLICE_MS = 12 };
#define TALLEST_SLIDE 5.0 /* rooms */

/* A slide, as the window exports it. */
enum { FIGURE_WIDTH = 1920, FIGURE_HEIGHT = 1080, FIGURE_EMS = 62 };

static StnTarget *use_layer(StnLayer layer, const StnPage *page) {
    static char target; /* the back end needs none, but a canvas without one only measures */
    const double density = page->style.density;
    stn_browser_use_layer(layer, (int)lround(page->width * density), (int)lround(page->height * density), density);
    return (StnTarget *)&target;
}

static bool is_past(void *deadline) {
    return stn_browser_now() > *(const double *)deadline;
}

static void show(StnSession *self, StnStudy *study) {
    StnPage page = {self->width, self->height, self->style, .held = self->held, .firmness = self->firmness};
    page.style.em = stn_screen_em(self->text_size, self->width, self->height, false);
    if (page.width < NARROW * page.style.em && page.width < 2 * page.height)
        page.height = fmax(page.height, ceil(stn_layout_natural_height(&self->scene, study, &page, self->canvas)));
    g_clear_pointer(&self->picture, stn_picture_free);
    self->picture = stn_screen_picture_new(&self->scene, study, &page, self->canvas);
    self->player.run = study->run;
    stn_picture_draw_still(self->picture, self->canvas, use_layer(STN_STILL_LAYER, &page));
    self->stale = false;
    self->state_is_new = true;
}

/* The last good run stays. */
static void refuse(StnSession *self, StnStatus status) {
    g_autoptr(GError) error = NULL;
    stn_error_from_solve(&error, &self->scene.model, status);
    stn_session_notify(self, error->message);
    const StnScene *good = self->picture ? &self->picture->scene : &self->opened;
    self->stale = !stn_model_equal(&good->model, &self->scene.model);
    self->state_is_new = true;
    if (self->scene.live.on) {
        self->scene.live = good->live;
        self->scene.live.hand = (StnHand){0};
        self->player.time = good->live.now;
        self->playing = false;
    }
    stn_scene_set_model(&self->scene, &good->model);
}

static void solve(StnSession *self) {
    self->time_limit = fmax(FIRST_TIME_LIMIT, TIME_LIMIT_GROWTH * self->time_limit);
    double deadline = stn_browser_now() + self->time_limit;
    StnLimits limits = STN_FULL_LIMITS;
    limits.cancelled = is_past;
    limits.data = &deadline;
    g_autoptr(StnStudy) study = NULL;
    const StnStatus status =
        stn_study_solve(&self->scene, self->picture ? self->picture->study : NULL,
                        self->stale ? STN_WAIT_FOR_NOTHING : STN_WAIT_FOR_LATE_RUNS, limits, &study);
    if (status == STN_CANCELLED)
        return;
    self->time_limit = 0;
    if (status == STN_OK)
        show(self, study);
    else
        refuse(self, status);
}

static void work_on_map(StnSession *self) {
    const StnMapData *data = self->picture ? self->picture->study->map_data : NULL;
    if (!data || self->stale)
        return;
    stn_sweep_wait(data->sweep, MAP_SLICE_MS);
    self->stale = stn_sweep_progress(data->sweep).passes > data->passes;
}

static bool has_whole_map(const StnPicture *picture) {
    const StnMapData *data = picture->study->map_data;
    const StnSweepProgress progress = data ? stn_sweep_progress(data->sweep) : (StnSweepProgress){0};
    return !data || (progress.complete && progress.passes == data->passes);
}

static void settle_axes(StnSession *self) {
    if (self->dragging)
        self->changed_at = stn_browser_now();
    const double share = (stn_browser_now() - self->changed_at - STN_REST_MS) / STN_SETTLE_MS;
    if (self->firmness == 0 || share <= 0)
        return;
    self->firmness = self->may_animate ? pow(fmax(1 - share, 0), 3) : 0;
    self->stale = true;
}

static void let_time_pass(StnSession *self, double seconds) {
    self->player.span = self->scene.view.time;
    self->player.chosen_speed = self->scene.view.speed;
    self->player.endless = self->scene.live.on;
    if (self->playing && self->player.run)
        self->player.time = stn_player_time_after(&self->player, fmin(seconds, LONGEST_FRAME));
    if (self->scene.live.on && self->player.time > self->scene.live.now)
        stn_session_advance_live(self);
}

static void draw_moving(StnSession *self, const StnPicture *picture, StnTarget *target) {
    for (int i = 0; i < picture->slot_count; i++)
        stn_picture_draw_moving(picture, i, self->canvas, target, stn_player_time(&self->player), true);
    stn_strokes_draw(&self->strokes, picture, self->canvas, target);
}

/* The caller frees it. */
static char *typed_text(const StnSession *self, const char *key) {
    return stn_section_take_text(self->sections->pdata[self->index + 1], key);
}

/* As tall as its text needs. */
static void draw_slide(StnSession *self) {
    g_autofree char *title = typed_text(self, "title"), *caption = typed_text(self, "caption");
    const StnSlide slide = {title, caption};
    StnPage page = {self->width, self->height, self->style};
    page.style.em = self->text_size;
    while (page.height < TALLEST_SLIDE * self->height &&
           !stn_slide_draw(slide, page.width, page.height, &page.style, self->canvas, NULL))
        page.height = ceil(1.2 * page.height);
    stn_slide_draw(slide, page.width, page.height, &page.style, self->canvas, use_layer(STN_FRAME_LAYER, &page));
}

StnFrameOutcome stn_session_draw(StnSession *self, double seconds) {
    if (self->width < 1 || self->height < 1)
        return (StnFrameOutcome){0};
    if (!self->has_lab) {
        draw_slide(self);
        return (StnFrameOutcome){.drawn = true};
    }
    let_time_pass(self, seconds);
    settle_axes(self);
    work_on_map(self);
    if (self->stale || (self->picture && !stn_study_is_complete(self->picture->study)))
        solve(self);
    if (!self->picture)
        return (StnFrameOutcome){.again = self->stale, .busy = self->stale};

    StnTarget *target = use_layer(STN_FRAME_LAYER, &self->picture->page);
    stn_browser_copy_still();
    draw_moving(self, self->picture, target);
    if (self->pointed)
        stn_picture_draw_hover(self->picture, self->canvas, target, self->pointer);
    const bool busy = self->stale || !stn_study_is_complete(self->picture->study) || !has_whole_map(self->picture);
    return (StnFrameOutcome){true, busy || self->playing || (self->firmness > 0 && !self->dragging), busy};
}

void stn_session_draw_figure(StnSession *self) {
    const StnStyle style = {.theme = self->style.theme, .em = (double)FIGURE_WIDTH / FIGURE_EMS, .density = 1};
    g_autofree char *title = typed_text(self, "title"), *caption = typed_text(self, "caption");
    const StnSlide slide = caption[0] != '\0' ? (StnSlide){title, caption} : (StnSlide){0};
    const StnPage page = {FIGURE_WIDTH, FIGURE_HEIGHT, style, slide, .headline = true, .values = true};
    g_autoptr(StnPicture) figure =
        stn_screen_picture_new(&self->picture->scene, self->picture->study, &page, self->canvas);
    StnTarget *target = use_layer(STN_FRAME_LAYER, &page);
    stn_picture_draw_still(figure, self->canvas, target);
    draw_moving(self, figure, target);
}
