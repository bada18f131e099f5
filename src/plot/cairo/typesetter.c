#include "plot/cairo/layer.h"
#include "plot/cairo/markup.h"

enum { MAX_REMEMBERED = 400 }; /* read-outs make new texts without end */

struct StnTypesetter {
    PangoContext *context;
    GHashTable *texts; /* Key → StnSetText */
    StnStyle style;
    StnTextTaker take;
    void *take_data;
};

typedef struct {
    int size, bold, wrap;
    char *text;
} Key;

static guint hash_key(gconstpointer data) {
    const Key *key = data;
    return g_str_hash(key->text) + 31U * (guint)key->size + 7U * (guint)key->wrap + (guint)key->bold;
}

static gboolean are_equal_keys(gconstpointer first, gconstpointer second) {
    const Key *a = first, *b = second;
    return a->size == b->size && a->bold == b->bold && a->wrap == b->wrap && g_str_equal(a->text, b->text);
}

static void free_key(gpointer data) {
    Key *key = data;
    g_free(key->text);
    g_free(key);
}

static void free_set_text(gpointer data) {
    StnSetText *text = data;
    g_object_unref(text->layout);
    g_free(text);
}

/* Off screen nothing is hinted, so that a label is as wide at every resolution. */
static void configure_hinting(StnTypesetter *self) {
    const bool hinted = self->style.on_screen;
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, hinted ? CAIRO_HINT_STYLE_SLIGHT : CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, hinted ? CAIRO_HINT_METRICS_ON : CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(self->context, options);
    pango_context_set_round_glyph_positions(self->context, hinted && self->style.density <= 1);
    cairo_font_options_destroy(options);
}

StnTypesetter *stn_typesetter_new(void) {
    StnTypesetter *self = g_new0(StnTypesetter, 1);
    self->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    self->texts = g_hash_table_new_full(hash_key, are_equal_keys, free_key, free_set_text);
    configure_hinting(self);
    return self;
}

void stn_typesetter_free(StnTypesetter *self) {
    g_hash_table_unref(self->texts);
    g_object_unref(self->context);
    g_free(self);
}

void stn_typesetter_set_style(StnTypesetter *self, const StnStyle *style) {
    if (style->on_screen == self->style.on_screen && style->density == self->style.density &&
        g_str_equal(style->font, self->style.font))
        return;
    self->style = *style;
    g_hash_table_remove_all(self->texts);
    configure_hinting(self);
}

static StnSetText *lay_out(const StnTypesetter *self, const char *text, double size, bool bold, double wrap) {
    PangoLayout *layout = pango_layout_new(self->context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, self->style.font[0] ? self->style.font : STN_TEXT_FONTS);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    g_autofree char *markup = stn_mathtext_to_markup(text, size);
    pango_layout_set_markup(layout, markup, -1);
    if (!self->style.on_screen) /* in a PDF, a search for "final" would miss its ligature */
        pango_attr_list_insert(pango_layout_get_attributes(layout), pango_attr_font_features_new("liga=0"));
    if (wrap > 0) {
        pango_layout_set_width(layout, pango_units_from_double(wrap));
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    }

    PangoRectangle ink, logical;
    pango_layout_get_extents(layout, &ink, &logical);
    PangoLayoutIter *lines = pango_layout_get_iter(layout);
    const int first = pango_layout_iter_get_baseline(lines);
    int last = first;
    while (pango_layout_iter_next_line(lines))
        last = pango_layout_iter_get_baseline(lines);
    pango_layout_iter_free(lines);

    const StnBox ink_box = {pango_units_to_double(ink.x), pango_units_to_double(ink.y),
                            pango_units_to_double(ink.x + ink.width), pango_units_to_double(ink.y + ink.height)};
    StnSetText *set = g_new(StnSetText, 1);
    *set = (StnSetText){layout, pango_units_to_double(logical.width), pango_units_to_double(first),
                        pango_units_to_double(last - first), ink_box};
    return set;
}

const StnSetText *stn_typesetter_set(StnTypesetter *self, const char *text, double size, bool bold, double wrap) {
    Key key = {pango_units_from_double(size), bold, (int)wrap, (char *)text};
    StnSetText *set = g_hash_table_lookup(self->texts, &key);
    if (set)
        return set;
    if (g_hash_table_size(self->texts) >= MAX_REMEMBERED)
        g_hash_table_remove_all(self->texts);
    set = lay_out(self, text, size, bold, wrap);
    key.text = g_strdup(text);
    g_hash_table_insert(self->texts, g_memdup2(&key, sizeof key), set);
    return set;
}

void stn_canvas_set_text_taker(StnCanvas *canvas, StnTextTaker take, void *data) {
    canvas->typesetter->take = take;
    canvas->typesetter->take_data = data;
}

void stn_typesetter_draw(StnTypesetter *self, StnTarget *target, const StnSetText *text, const StnTextPlace *place) {
    cairo_t *cr = stn_target_context(target);
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_source_rgba(cr, place->colour.red, place->colour.green, place->colour.blue, place->colour.alpha);
    cairo_translate(cr, place->at.x, place->at.y);
    cairo_rotate(cr, place->angle);
    cairo_move_to(cr, place->corner.x, place->corner.y);
    const StnBox ink = {place->corner.x + text->ink.left, place->corner.y + text->ink.top,
                        place->corner.x + text->ink.right, place->corner.y + text->ink.bottom};
    stn_layer_note_ink(cr, stn_box_grown(ink, 1)); /* hinting moves a glyph */

    /* Cairo 1.16 puts each glyph on a whole pixel, which only suits hinted, level or upright text. */
    const bool slanted = fabs(sin(2 * place->angle)) > 1e-9;
    if (self->take) {
        self->take(self->take_data, cr, text->layout);
    } else if (self->style.density > 0 && (slanted || !self->style.on_screen)) {
        pango_cairo_layout_path(cr, text->layout);
        cairo_fill(cr);
    } else {
        pango_cairo_show_layout(cr, text->layout);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}
