#include "figures/labs/rigid/body_plot.h"

#include "figures/labs/rigid/story.h"
#include "figures/labs/rigid/table.h"
#include "figures/labs/rigid/trail.h"
#include "plot/canvas/shapes.h"
#include "study/pins.h"

#define GHOST_OPACITY 0.5
#define SMALLEST_BODY 0.3 /* em, of its unit; a smaller one is a dot */

enum { FOOT_SAMPLES = 200, MOST_RECENT_PIECES = 160, MOST_PIECES = 1500 };

typedef struct {
    const StnBodyKind *kind;
    const StnPanel *panel;
    StnBulk bulk;
    StnScenery scenery;
    bool follows;
    StnBox close_up; /* of no width if there is none */
} Layout;

/* At uneven times, which no period of the motion can keep in step with. */
static void add_travel(const StnBodyKind *kind, const StnRun *run, StnRange *x, StnRange *y) {
    for (int i = 0; i <= FOOT_SAMPLES; i++) {
        const double share = i < FOOT_SAMPLES ? fmod(i * 0.6180339887498949, 1) : 1;
        const StnPoint foot = kind->foot(run, share * run->end_time);
        *x = stn_range_with(*x, foot.x);
        *y = stn_range_with(*y, foot.y);
    }
}

void stn_body_plot_measure(const StnBodyKind *kind, StnSurvey *survey, StnAxes *axes) {
    const StnStudy *study = survey->study;
    StnRange x = stn_range_about(0, 1e-3 * kind->bulk(&survey->run->model).unit), y = x;
    if (!survey->view->predicting) {
        add_travel(kind, survey->run, &x, &y);
        for (int i = 0; i < study->companion_count; i++)
            if (stn_is_solved_pin(&study->companions[i]))
                add_travel(kind, study->companions[i].run, &x, &y);
    }
    axes->x = stn_axis("x", "m", x);
    axes->y = stn_axis("y", "m", y);
}

/* The size and the place of a table would tell where the body goes, so a prediction has only the plate. */
static Layout layout_of(const StnBodyKind *kind, const StnPanel *panel) {
    const bool predicting = panel->view->predicting;
    Layout self = {kind, panel, kind->bulk(&panel->run->model), .follows = panel->view->follows || predicting};
    self.scenery =
        stn_scenery_new(panel, self.bulk, predicting ? 0 : stn_rigid_caption_width(panel->run, kind->caption_width));
    if (!self.follows)
        self.close_up =
            stn_table_fit(&self.scenery, self.bulk, panel->view->camera, panel->frame->x.range, panel->frame->y.range);
    return self;
}

static bool is_table(const StnScenery *scenery) {
    return scenery->floor.straight.x > 0;
}

static const char *gripping_word(const Layout *self) {
    return self->kind->gripping_word ? self->kind->gripping_word(&self->panel->run->model) : NULL;
}

/* Sliding and rolling each have their pen. */
static void draw_track(const Layout *self, const StnScenery *scenery, StnRange span, double fade, double weight) {
    const StnRun *run = self->panel->run;
    const size_t last = stn_run_piece_at(run, span.max);
    for (size_t from = stn_run_piece_at(run, span.min), to = from; from <= last; from = ++to) {
        while (to < last && run->pieces[to + 1].stuck == run->pieces[from].stuck)
            to++;
        StnPen pen = !gripping_word(self)      ? (StnPen){.ink = STN_INK_BLUE, .weight = 0.75}
                     : run->pieces[from].stuck ? STN_ROLLING_PEN
                                               : STN_SLIDING_PEN;
        pen.fade = fade;
        pen.weight *= weight;
        const StnRange part = {fmax(run->pieces[from].start, span.min), fmin(stn_run_piece_end(run, to), span.max)};
        stn_scenery_draw_track(scenery, run, self->kind->track, part, pen);
    }
}

static StnRange whole_span(const StnRun *run) {
    return stn_trail_earliest(run, (StnRange){0, run->end_time}, MOST_PIECES);
}

static StnRange recent_span(const Layout *self, const StnRun *run, double t) {
    const double periods = self->kind->track_periods;
    return stn_trail_recent(run, (StnRange){periods > 0 ? fmax(t - periods * run->period, 0) : 0, t},
                            MOST_RECENT_PIECES);
}

static void draw_whole_tracks(const Layout *self) {
    const StnPanel *panel = self->panel;
    const StnScenery *scenery = &self->scenery;
    stn_canvas_set_area(panel->canvas, stn_scenery_room(scenery));
    stn_canvas_clip(panel->canvas);
    for (int i = 0; i < panel->study->companion_count; i++) {
        const StnCompanion *pin = &panel->study->companions[i];
        if (stn_is_solved_pin(pin))
            stn_scenery_draw_track(scenery, pin->run, self->kind->track, whole_span(pin->run), pin->pen);
    }
    draw_track(self, scenery, whole_span(panel->run), 0.45, 0.75);
    stn_draw_marker(panel->canvas, stn_project(&scenery->view, stn_scenery_place(scenery, 0, 0)), STN_MARKER_RING, 0.2,
                    STN_INK_DIM);
    stn_canvas_unclip(panel->canvas);
}

static bool has_close_up(const Layout *self) {
    return stn_box_width(self->close_up) > 0;
}

static StnScenery close_up_scenery(const Layout *self) {
    StnScenery scenery = self->scenery;
    StnCamera camera = self->panel->view->camera;
    camera.zoom = 1;
    stn_scenery_fit_plate(&scenery, self->bulk, camera, stn_box_grown(self->close_up, -0.3 * scenery.canvas->style.em));
    return scenery;
}

/* The table keeps clear of the close-up. Only a zoom, or a pin of a larger body, brings what moves on it under that. */
static bool close_up_hides_motion(const Layout *self) {
    const StnStudy *study = self->panel->study;
    bool has_pin = false;
    for (int i = 0; i < study->companion_count; i++)
        has_pin = has_pin || stn_is_solved_pin(&study->companions[i]);
    return has_pin || self->panel->view->camera.zoom > 1;
}

static void draw_close_up_ground(const Layout *self) {
    const StnScenery scenery = close_up_scenery(self);
    StnCanvas *canvas = scenery.canvas;
    stn_path_clear(canvas);
    stn_path_rounded_box(canvas, self->close_up, 0.5 * canvas->style.em);
    stn_canvas_set_colour(canvas, stn_style_colour(&canvas->style, STN_INK_PAPER));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN, .fade = 0.6});
    stn_canvas_stroke(canvas);
    stn_floor_draw(&scenery.floor, canvas, &scenery.view);
}

void stn_body_plot_draw_still(const StnBodyKind *kind, const StnPanel *panel) {
    Layout self = layout_of(kind, panel);
    StnScenery *scenery = &self.scenery;
    stn_scenery_draw_floor(scenery);
    if (is_table(scenery))
        draw_whole_tracks(&self);
    if (self.follows)
        return;
    stn_scenery_begin(scenery, scenery->followed);
    stn_scenery_draw_grid(scenery);
    if (has_close_up(&self) && !close_up_hides_motion(&self))
        draw_close_up_ground(&self);
    stn_scenery_end(scenery, NULL);
}

/* The same view, about the foot of a body and in its unit. */
static StnScenery about_body(const Layout *self, StnScenery scenery, const StnRun *run, double t) {
    const StnPoint foot = self->kind->foot(run, t);
    const double unit = self->kind->bulk(&run->model).unit;
    scenery.view.origin = stn_project(&scenery.view, stn_scenery_place(&scenery, foot.x, foot.y));
    scenery.view.scale *= unit / scenery.unit;
    scenery.followed = foot;
    scenery.unit = unit;
    return scenery;
}

static void draw_body(const Layout *self, const StnScenery *about, const StnRun *run, double t) {
    if (about->view.scale >= SMALLEST_BODY * about->canvas->style.em)
        self->kind->draw(about, run, t);
    else
        stn_draw_marker(about->canvas, about->view.origin, STN_MARKER_DOT, SMALLEST_BODY,
                        about->ghost ? about->ghost->ink : STN_INK_BLUE);
}

/* Those on one side of the main body, as seen from the camera. A ghost whose run has ended stays where it was. One
 * that has left a plate is not drawn, nor is one that would fill the plot. */
static void draw_ghosts(const Layout *self, const StnScenery *scenery, double t, bool in_front) {
    const StnStudy *study = self->panel->study;
    const StnPoint main = self->kind->foot(self->panel->run, t);
    const StnVector toward = scenery->view.toward;
    for (const StnCompanion *pin = study->companions; pin < study->companions + study->companion_count; pin++) {
        if (!stn_is_solved_pin(pin))
            continue;
        const double then = fmin(t, pin->run->end_time);
        StnScenery about = about_body(self, *scenery, pin->run, then);
        const StnVector place = stn_scenery_place(scenery, about.followed.x, about.followed.y);
        const double nearer = (about.followed.x - main.x) * toward.x + (about.followed.y - main.y) * toward.y;
        if ((nearer > 0.5 * self->bulk.unit) != in_front || about.view.scale > stn_box_width(scenery->box) ||
            !(is_table(scenery) || hypot(place.x, place.y) < scenery->floor.radius))
            continue;
        about.ghost = &pin->pen;
        stn_canvas_begin_group(scenery->canvas);
        draw_body(self, &about, pin->run, then);
        stn_canvas_end_group(scenery->canvas, GHOST_OPACITY);
    }
}

static void draw_bodies(const Layout *self, const StnScenery *scenery, double t, bool with_arrows) {
    const StnRun *run = self->panel->run;
    const StnScenery about = about_body(self, *scenery, run, t);
    if (!scenery->predicting)
        draw_track(self, scenery, recent_span(self, run, t), with_arrows ? 0.4 : 0, with_arrows ? 0.8 : 1.15);
    draw_ghosts(self, scenery, t, false);
    draw_body(self, &about, run, t);
    draw_ghosts(self, scenery, t, true);
    if (with_arrows)
        self->kind->draw_arrows(self->panel, &about, t);
}

static void draw_close_up(const Layout *self, double t) {
    StnScenery scenery = close_up_scenery(self);
    StnCanvas *canvas = scenery.canvas;
    const StnBox area = canvas->area;
    scenery.followed = self->kind->foot(self->panel->run, t);
    if (close_up_hides_motion(self))
        draw_close_up_ground(self);
    stn_canvas_set_area(canvas, self->close_up);
    stn_canvas_clip(canvas);
    stn_scenery_draw_grid(&scenery);
    draw_bodies(self, &scenery, t, true);
    stn_canvas_unclip(canvas);
    stn_canvas_set_area(canvas, area);
}

void stn_body_plot_draw_moving(const StnBodyKind *kind, const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    Layout self = layout_of(kind, panel);
    StnScenery *scenery = &self.scenery;
    stn_scenery_begin(scenery, self.follows ? kind->foot(run, t) : scenery->followed);
    if (self.follows)
        stn_scenery_draw_grid(scenery);
    if (gripping_word(&self) && !scenery->predicting) {
        const bool grips = run->pieces[stn_run_piece_at(run, t)].stuck;
        stn_scenery_draw_badge(scenery, grips ? gripping_word(&self) : _("Sliding"),
                               grips ? STN_INK_BLUE : STN_INK_PURPLE);
    }
    draw_bodies(&self, scenery, t, !has_close_up(&self));
    if (has_close_up(&self))
        draw_close_up(&self, t);
    const StnLabel end = kind->why_ended ? stn_rigid_end_caption(panel, kind->why_ended(run)) : (StnLabel){0};
    stn_scenery_end(scenery, scenery->predicting ? NULL : end.text[0] ? end.text : kind->caption(panel, t));
}
