#include "figures/labs/rigid/scenery.h"

#include "figures/labs/rigid/trail.h"
#include "plot/canvas/shapes.h"

/* In em. */
#define CAPTION_LINE 1.25
#define ROOMY_HEIGHT 10.0 /* a lower or narrower drawing has no words */
#define ROOMY_WIDTH 17.0
#define BUTTON_ROOM 2.2 /* for the window's button in the corner of a plot */

#define LONGEST_ARROW 200.0 /* in the scenery's unit: out of sight, but not so far that it is misdrawn */

enum { BODY_CORNERS = 24 };

bool stn_scenery_is_roomy(const StnScenery *self) {
    const double em = self->canvas->style.em;
    return stn_box_height(self->box) >= ROOMY_HEIGHT * em && stn_box_width(self->box) >= ROOMY_WIDTH * em;
}

static double caption_height(const StnScenery *self) {
    const double em = self->canvas->style.em;
    return !stn_scenery_is_roomy(self)
               ? 0
               : (stn_box_width(self->box) >= self->caption_width * em ? 1 : 2) * CAPTION_LINE * em + 0.4 * em;
}

/* Zooming out keeps the floor's size on the page, and so shows more of it. */
void stn_scenery_fit_plate(StnScenery *self, StnBulk bulk, StnCamera camera, StnBox room) {
    StnVector corners[STN_FLOOR_CORNERS + BODY_CORNERS];
    stn_floor_corners(&bulk.floor, corners);
    for (int i = 0; i < BODY_CORNERS; i++) {
        const double angle = 2 * G_PI * i / BODY_CORNERS;
        corners[STN_FLOOR_CORNERS + i] = (StnVector){bulk.reach * cos(angle), bulk.reach * sin(angle), bulk.height};
    }
    self->view = stn_projection_new(camera, bulk.floor.slope);
    stn_projection_fit(&self->view, corners, STN_COUNT(corners), room,
                       (StnVector){0, 0, camera.zoom > 1 ? bulk.height / 2 : 0}, camera.zoom);
    self->floor = (StnFloor){.radius = bulk.floor.radius / fmin(camera.zoom, 1), .slope = bulk.floor.slope};
    self->unit = bulk.unit;
    self->grid = stn_round_step(0.22 * self->floor.radius * bulk.unit);
}

StnBox stn_scenery_room(const StnScenery *self) {
    StnBox room = stn_box_grown(self->box, -0.3 * self->canvas->style.em);
    room.bottom -= caption_height(self);
    return room;
}

StnScenery stn_scenery_new(const StnPanel *panel, StnBulk bulk, double caption_width) {
    const double em = panel->canvas->style.em;
    const StnBox box = panel->frame->box;
    StnScenery self = {
        .canvas = panel->canvas,
        .box = box,
        .note_place = {box.right - (panel->canvas->style.on_screen ? BUTTON_ROOM : 0.2) * em, box.top + 0.3 * em},
        .caption_width = caption_width,
        .predicting = panel->view->predicting};
    stn_scenery_fit_plate(&self, bulk, panel->view->camera, stn_scenery_room(&self));
    return self;
}

StnScenery stn_scenery_for_emblem(StnCanvas *canvas, StnBulk bulk) {
    StnScenery self = {.canvas = canvas, .box = canvas->area};
    stn_scenery_fit_plate(&self, bulk, STN_USUAL_CAMERA, stn_box_grown(self.box, -1));
    stn_floor_draw(&self.floor, canvas, &self.view);
    return self;
}

static void clip_to_apparatus(const StnScenery *self) {
    StnBox apparatus = self->box;
    apparatus.bottom -= caption_height(self);
    stn_canvas_set_area(self->canvas, apparatus);
    stn_canvas_clip(self->canvas);
}

static const StnFont grid_font = {.ink = STN_INK_DIM, .align_x = STN_RIGHT, .align_y = STN_TOP, .size = STN_SMALL};

static StnLabel grid_note(const StnScenery *self) {
    /* Translators: the distance between the lines on the floor. */
    const StnLabel grid = stn_label(_("grid %s"), stn_format_quantity(self->grid, "m", 3).text);
    if (self->floor.slope == 0)
        return grid;
    return stn_label("%s\n%s", grid.text, stn_format_equation("α", self->floor.slope / STN_DEGREE, "°", 3).text);
}

void stn_scenery_draw_floor(const StnScenery *self) {
    clip_to_apparatus(self);
    stn_floor_draw(&self->floor, self->canvas, &self->view);
    if (stn_scenery_is_roomy(self))
        stn_canvas_text(self->canvas, grid_note(self).text, self->note_place, grid_font);
    stn_canvas_unclip(self->canvas);
}

void stn_scenery_draw_grid(const StnScenery *self) {
    const StnVector origin = stn_scenery_place(self, 0, 0);
    stn_floor_draw_grid(&self->floor, self->canvas, &self->view, (StnPoint){origin.x, origin.y},
                        self->grid / self->unit);
}

void stn_scenery_begin(StnScenery *self, StnPoint followed) {
    self->followed = followed;
    clip_to_apparatus(self);
    if (stn_scenery_is_roomy(self))
        stn_occupancy_add_box(self->canvas->occupancy,
                              stn_canvas_text_box(self->canvas, grid_note(self).text, self->note_place, grid_font));
}

void stn_scenery_end(const StnScenery *self, const char *caption) {
    stn_canvas_unclip(self->canvas);
    if (!caption || !stn_scenery_is_roomy(self))
        return;
    const double em = self->canvas->style.em;
    const StnFont font = {
        .ink = STN_INK_DIM, .align_y = STN_TOP, .size = STN_SMALL, .wrap = stn_box_width(self->box) - em};
    const StnPoint at = {stn_box_centre(self->box).x, self->box.bottom - caption_height(self) + 0.15 * em};
    if (stn_canvas_text_box(self->canvas, caption, at, font).bottom <= self->box.bottom + 0.1 * em)
        stn_canvas_text(self->canvas, caption, at, font);
}

void stn_scenery_draw_ball(const StnScenery *self, StnBall ball) {
    ball.paint = stn_scenery_paint(self, ball.paint);
    ball.mark = stn_scenery_paint(self, ball.mark);
    stn_ball_draw_shadow(&ball, self->canvas, &self->view);
    stn_ball_draw(&ball, self->canvas, &self->view);
}

void stn_scenery_draw_solid(const StnScenery *self, StnSolid solid) {
    solid.paint = stn_scenery_paint(self, solid.paint);
    solid.mark = stn_scenery_paint(self, solid.mark);
    stn_solids_draw_shadow(&solid, 1, self->canvas, &self->view);
    stn_solid_draw(&solid, self->canvas, &self->view);
}

void stn_scenery_draw_track(const StnScenery *self, const StnRun *run, int x, StnRange span, StnPen pen) {
    g_autoptr(GArray) trail = stn_trail(run, x, 2, span);
    g_auto(StnPolyline) line = stn_polyline_new(self->canvas);
    const bool plate = self->floor.straight.x == 0 && self->floor.straight.y == 0; /* a table holds all of it */
    StnPoint last = {NAN, NAN}, reached = last;
    for (guint i = 0; i < trail->len; i++) {
        const StnVector sample = g_array_index(trail, StnVector, i),
                        place = stn_scenery_place(self, sample.x, sample.y);
        StnPoint from = last, to = last = (StnPoint){place.x, place.y};
        if (i == 0 || (plate && !stn_floor_cut(&self->floor, &from, &to)))
            continue;
        if (from.x != reached.x || from.y != reached.y) {
            stn_polyline_break(&line);
            stn_polyline_add(&line, stn_project(&self->view, (StnVector){from.x, from.y, 0}));
        }
        stn_polyline_add(&line, stn_project(&self->view, (StnVector){to.x, to.y, 0}));
        reached = to;
    }
    stn_trail_stroke(&line, self->canvas, pen);
}

/* In the corner, or under the note on the grid where a close-up has pushed that there. */
void stn_scenery_draw_badge(const StnScenery *self, const char *text, StnInk ink) {
    if (!stn_scenery_is_roomy(self))
        return;
    const double em = self->canvas->style.em;
    const StnFont font = {.ink = ink, .align_x = STN_LEFT, .align_y = STN_TOP, .size = STN_SMALL, .bold = true};
    const StnBox note = stn_canvas_text_box(self->canvas, grid_note(self).text, self->note_place, grid_font);
    const bool clear = self->box.left + stn_canvas_text_width(self->canvas, text, font) + 1.8 * em < note.left;
    stn_draw_badge(self->canvas, text, (StnPoint){self->box.left, clear ? self->box.top : note.bottom + 0.3 * em},
                   font);
}

StnArrow stn_scenery_arrow(const StnScenery *self, StnVector from, StnVector step, const char *label, StnInk ink) {
    const double cut = fmin(LONGEST_ARROW / stn_vector_length(step), 1);
    return (StnArrow){stn_project(&self->view, from), stn_project(&self->view, stn_vector_step(from, step, cut)), label,
                      ink};
}

void stn_draw_tag(StnCanvas *canvas, const char *text, StnPoint at, StnPoint direction, StnInk ink) {
    static const double turns[] = {0, 0.9, -0.9, 1.7, -1.7, 2.3, -2.3}; /* rad */
    const double em = canvas->style.em;
    const StnFont font = {.ink = ink};
    const StnBox size = stn_box_grown(stn_canvas_text_box(canvas, text, (StnPoint){0, 0}, font), 0.1 * em);
    for (size_t i = 0; i < STN_COUNT(turns); i++) {
        const double angle = atan2(direction.y, direction.x) + turns[i];
        const StnPoint centre =
            stn_point_moved(at, cos(angle) * (size.right + 0.45 * em), sin(angle) * (size.bottom + 0.45 * em));
        const StnBox box = {centre.x + size.left, centre.y + size.top, centre.x + size.right, centre.y + size.bottom};
        const StnBox reach = stn_box_grown(box, 0.25 * em); /* an italic ψ overhangs its box */
        if (!stn_box_holds(canvas->area, reach) || !stn_occupancy_is_free(canvas->occupancy, box))
            continue;
        stn_occupancy_add_box(canvas->occupancy, box);
        stn_path_clear(canvas);
        stn_path_rounded_box(canvas, box, 0.3 * em);
        stn_canvas_set_colour(canvas, stn_style_wash(&canvas->style, STN_INK_PAPER, 0.72));
        stn_canvas_fill(canvas);
        stn_canvas_text(canvas, text, centre, font);
        return;
    }
}

static bool shows(const StnArrow *arrow, const StnCanvas *canvas) {
    return stn_distance(arrow->from, arrow->to) > 0.15 * canvas->style.em;
}

void stn_draw_arrows(StnCanvas *canvas, const StnArrow *arrows, int count) {
    for (const StnArrow *arrow = arrows; arrow < arrows + count; arrow++) {
        if (!shows(arrow, canvas))
            continue;
        const double length = stn_distance(arrow->from, arrow->to), rim = 0.16 * canvas->style.em;
        stn_draw_arrow(canvas, arrow->from, stn_point_mix(arrow->from, arrow->to, 1 + fmin(rim / length, 0.3)),
                       (StnPen){.ink = STN_INK_PAPER, .weight = 1.6});
        stn_draw_arrow(canvas, arrow->from, arrow->to, (StnPen){.ink = arrow->ink, .weight = 1.15});
        if (stn_box_has(canvas->area, arrow->from) && stn_box_has(canvas->area, arrow->to))
            stn_occupancy_add_segment(canvas->occupancy, arrow->from, arrow->to);
    }
    for (const StnArrow *arrow = arrows; arrow < arrows + count; arrow++)
        if (shows(arrow, canvas))
            stn_draw_tag(canvas, arrow->label, arrow->to,
                         (StnPoint){arrow->to.x - arrow->from.x, arrow->to.y - arrow->from.y}, arrow->ink);
}
