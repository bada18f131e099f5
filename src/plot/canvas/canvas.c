#include "plot/canvas/canvas.h"

/* A line of text, as shares of its size above and below the baseline. Digits are centred in it. */
#define ASCENT 0.88
#define DESCENT 0.18

StnCanvas *stn_canvas_new(void) {
    StnCanvas *self = g_new0(StnCanvas, 1);
    self->typesetter = stn_typesetter_new();
    self->mask = stn_mask_new();
    self->occupancy = g_new0(StnOccupancy, 1);
    return self;
}

void stn_canvas_free(StnCanvas *self) {
    stn_typesetter_free(self->typesetter);
    stn_mask_free(self->mask);
    g_free(self->occupancy);
    g_free(self);
}

void stn_canvas_begin(StnCanvas *self, StnTarget *target, const StnStyle *style) {
    self->target = target;
    self->style = *style;
    stn_typesetter_set_style(self->typesetter, style);
}

void stn_canvas_set_area(StnCanvas *self, StnBox area) {
    self->area = area;
    stn_occupancy_reset(self->occupancy, area, self->style.em / 6);
}

void stn_canvas_clip(StnCanvas *self) {
    stn_path_box(self, self->area);
    stn_canvas_clip_to_path(self);
}

bool stn_canvas_is_cancelled(const StnCanvas *self) {
    return self->cancelled && self->cancelled(self->cancel_data);
}

void stn_canvas_fill_with_paper(StnCanvas *self) {
    stn_canvas_set_colour(self, stn_style_colour(&self->style, STN_INK_PAPER));
    stn_canvas_fill_all(self);
}

StnStroke stn_canvas_stroke_of(const StnCanvas *self, StnPen pen) {
    StnStroke stroke = {.width = stn_style_line_width(&self->style, pen.weight)};
    stroke.dash_count = stn_style_dashes(&self->style, pen, stroke.dashes);
    return stroke;
}

static void set_pen(StnCanvas *self, StnPen pen, bool flat_ends) {
    StnStroke stroke = stn_canvas_stroke_of(self, pen);
    stroke.flat_ends = flat_ends;
    stn_canvas_set_colour(self, stn_style_tint(&self->style, pen.ink, 1 - pen.fade));
    stn_canvas_set_stroke(self, &stroke);
}

void stn_canvas_set_pen(StnCanvas *self, StnPen pen) {
    set_pen(self, pen, false);
}

void stn_canvas_set_flat_pen(StnCanvas *self, StnPen pen) {
    set_pen(self, pen, true);
}

double stn_canvas_snap(const StnCanvas *self, double coordinate) {
    const double density = self->style.density;
    return density > 0 ? round(coordinate * density) / density : coordinate;
}

static double font_size(const StnCanvas *self, StnFont font) {
    const double size = font.size > 0 ? font.size : 1;
    return self->style.em * (self->style.on_screen ? size : fmax(size, 1));
}

static const StnSetText *set_text(StnCanvas *self, const char *text, StnFont font) {
    return stn_typesetter_set(self->typesetter, text, font_size(self, font), font.bold, font.wrap);
}

/* About the point at which the text is placed. */
static StnBox box_of(const StnCanvas *self, const StnSetText *set, StnFont font) {
    const double height = (ASCENT + DESCENT) * font_size(self, font) + set->depth;
    const double left = font.align_x == STN_LEFT ? 0 : font.align_x == STN_RIGHT ? -set->width : -set->width / 2;
    const double top = font.align_y == STN_TOP ? 0 : font.align_y == STN_BOTTOM ? -height : -height / 2;
    return (StnBox){left, top, left + set->width, top + height};
}

StnBox stn_canvas_text_box(StnCanvas *self, const char *text, StnPoint at, StnFont font) {
    const StnBox box = box_of(self, set_text(self, text, font), font);
    return (StnBox){at.x + box.left, at.y + box.top, at.x + box.right, at.y + box.bottom};
}

double stn_canvas_text_width(StnCanvas *self, const char *text, StnFont font) {
    return set_text(self, text, font)->width;
}

static StnPoint layout_corner(const StnCanvas *self, const StnSetText *set, StnFont font) {
    const StnBox box = box_of(self, set, font);
    return (StnPoint){box.left, box.top + ASCENT * font_size(self, font) - set->baseline};
}

void stn_canvas_text(StnCanvas *self, const char *text, StnPoint at, StnFont font) {
    const StnSetText *set = set_text(self, text, font);
    const StnTextPlace place = {at, font.angle, layout_corner(self, set, font),
                                stn_style_colour(&self->style, font.ink)};
    stn_typesetter_draw(self->typesetter, self->target, set, &place);
}

/* About the point at which the text is placed, like its box. */
static StnBox ink_of(const StnCanvas *self, const StnSetText *set, StnFont font) {
    const StnPoint corner = layout_corner(self, set, font);
    return (StnBox){corner.x + set->ink.left, corner.y + set->ink.top, corner.x + set->ink.right,
                    corner.y + set->ink.bottom};
}

/* One of `count` upright boxes that together cover a turned one. */
static StnBox text_cell(StnBox box, StnPoint at, double angle, int index, int count) {
    const double width = stn_box_width(box) / count, height = stn_box_height(box);
    const double x = box.left + (index + 0.5) * width, y = stn_box_centre(box).y;
    const double cosine = cos(angle), sine = sin(angle);
    const StnPoint centre = {at.x + x * cosine - y * sine, at.y + x * sine + y * cosine};
    const double across = (width * fabs(cosine) + height * fabs(sine)) / 2;
    const double down = (width * fabs(sine) + height * fabs(cosine)) / 2;
    return (StnBox){centre.x - across, centre.y - down, centre.x + across, centre.y + down};
}

bool stn_canvas_note(StnCanvas *self, const char *text, StnPoint at, StnFont font) {
    const StnBox box = ink_of(self, set_text(self, text, font), font);
    const int count = font.angle == 0 ? 1 : 1 + (int)(4 * stn_box_width(box) / self->style.em);
    for (int i = 0; i < count; i++)
        if (!stn_occupancy_is_free(self->occupancy, text_cell(box, at, font.angle, i, count)))
            return false;
    for (int i = 0; i < count; i++)
        stn_occupancy_add_box(self->occupancy,
                              stn_box_grown(text_cell(box, at, font.angle, i, count), self->style.em / 8));
    stn_canvas_text(self, text, at, font);
    return true;
}
