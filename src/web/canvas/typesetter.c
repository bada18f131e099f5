/* Sets mathtext span by span, in the browser's fonts. */
#include "plot/text/typesetter.h"

#include "plot/text/mathtext.h"
#include "web/browser.h"
#include "web/canvas/spans.h"

#define LINE_HEIGHT 1.36 /* em, as in the window's font */
enum { REMEMBERED = 509 };

typedef struct {
    int face;
    double size, width;
    StnPoint at; /* on its baseline, from the start of the first line's */
    StnBox ink;  /* from that point */
} Place;

typedef struct {
    char *text;
    double size, wrap;
    bool bold;
    GPtrArray *spans;
    Place *places;
    StnSetText set;
} Layout;

struct StnTypesetter {
    Layout layouts[REMEMBERED]; /* by the hash of their text */
};

StnTypesetter *stn_typesetter_new(void) {
    return g_new0(StnTypesetter, 1);
}

static void clear_layout(Layout *self) {
    g_free(self->text);
    g_free(self->places);
    g_clear_pointer(&self->spans, g_ptr_array_unref);
}

void stn_typesetter_free(StnTypesetter *self) {
    for (int i = 0; i < REMEMBERED; i++)
        clear_layout(&self->layouts[i]);
    g_free(self);
}

void stn_typesetter_set_style(StnTypesetter *self, const StnStyle *style) {
}

static const char *text_of(const Layout *self, guint span) {
    return ((const StnSpan *)self->spans->pdata[span])->text->str;
}

static Place measure(const Layout *self, const StnSpan *span) {
    const bool math = span->face & STN_FACE_MATH;
    const StnLevel level = span->face & STN_FACE_SUB     ? STN_SUBSCRIPT
                           : span->face & STN_FACE_SUPER ? STN_SUPERSCRIPT
                                                         : STN_ON_LINE;
    Place place = {.face = span->face | (self->bold && !math ? STN_FACE_BOLD : 0),
                   .size = self->size * (math ? STN_MATH_SIZE : 1) * (level == STN_ON_LINE ? 1 : stn_script_size(math)),
                   .at = {0, -self->size * stn_script_rise(level)}};
    double metrics[5] = {0};
    if (span->text->str[0] != '\n')
        stn_browser_measure_text(span->text->str, place.face, place.size, metrics);
    place.width = metrics[0];
    place.ink = (StnBox){metrics[1], metrics[2], metrics[3], metrics[4]};
    return place;
}

static bool is_blank(const Layout *self, guint span) {
    return g_str_equal(text_of(self, span), " ") || g_str_equal(text_of(self, span), "\n");
}

static double word_width(const Layout *self, guint first) {
    double width = 0;
    for (guint i = first; i < self->spans->len && !is_blank(self, i); i++)
        width += self->places[i].width;
    return width;
}

static void break_into_lines(Layout *self) {
    StnPoint pen = {0, 0};
    StnBox ink = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (guint i = 0; i < self->spans->len; i++) {
        const bool starts_word = self->wrap > 0 && pen.x > 0 && is_blank(self, i - 1) && !is_blank(self, i);
        if (text_of(self, i)[0] == '\n' || (starts_word && pen.x + word_width(self, i) > self->wrap))
            pen = (StnPoint){0, pen.y + LINE_HEIGHT * self->size};
        Place *place = &self->places[i];
        place->at = stn_point_moved(pen, 0, place->at.y);
        pen.x += place->width;
        if (is_blank(self, i))
            continue;
        self->set.width = fmax(self->set.width, pen.x);
        ink = (StnBox){fmin(ink.left, place->at.x + place->ink.left), fmin(ink.top, place->at.y + place->ink.top),
                       fmax(ink.right, place->at.x + place->ink.right),
                       fmax(ink.bottom, place->at.y + place->ink.bottom)};
    }
    self->set.depth = pen.y;
    self->set.ink = isfinite(ink.left) ? ink : (StnBox){0};
}

/* A layout's top is taken to be its first baseline. */
const StnSetText *stn_typesetter_set(StnTypesetter *self, const char *text, double size, bool bold, double wrap) {
    unsigned hash = (unsigned)(16 * size);
    for (const char *at = text; *at != '\0'; at++)
        hash = 33 * hash + (unsigned char)*at;
    Layout *layout = &self->layouts[hash % REMEMBERED];
    if (g_strcmp0(layout->text, text) == 0 && layout->size == size && layout->bold == bold && layout->wrap == wrap)
        return &layout->set;
    clear_layout(layout);
    *layout = (Layout){g_strdup(text), size, wrap, bold, stn_spans_of(text, wrap > 0), NULL, {.layout = layout}};
    layout->places = g_new(Place, layout->spans->len);
    for (guint i = 0; i < layout->spans->len; i++)
        layout->places[i] = measure(layout, layout->spans->pdata[i]);
    break_into_lines(layout);
    return &layout->set;
}

void stn_typesetter_draw(StnTypesetter *self, StnTarget *target, const StnSetText *text, const StnTextPlace *place) {
    const Layout *layout = text->layout;
    stn_browser_save();
    stn_browser_set_colour(place->colour.red, place->colour.green, place->colour.blue, place->colour.alpha);
    stn_browser_turn_about(place->at.x, place->at.y, place->angle);
    for (guint i = 0; i < layout->spans->len; i++) {
        const Place *span = &layout->places[i];
        if (!is_blank(layout, i))
            stn_browser_fill_text(text_of(layout, i), span->face, span->size, place->corner.x + span->at.x,
                                  place->corner.y + span->at.y);
    }
    stn_browser_restore();
    stn_browser_begin_path();
}
