#include "plot/cairo/markup.h"

#include <math.h>
#include <pango/pango.h>

#define ROOM_FOR_F 0.26 /* em, shared between its sides, since an italic f overhangs both */

typedef struct {
    GString *markup;
    double size;
    StnLetter last;
} Writer;

/* Closes and opens spans, so that the next letter is set as it should be. */
static void change_spans(Writer *self, StnLetter next) {
    if (self->last.level != STN_ON_LINE && (next.level == STN_ON_LINE || next.opens_script))
        g_string_append(self->markup, "</span>");
    if (self->last.in_math && !next.in_math)
        g_string_append(self->markup, "</span>");
    if (next.in_math && !self->last.in_math)
        g_string_append_printf(self->markup, "<span font_family='" STN_MATH_FONTS "' size='%ld%%' weight='normal'>",
                               lround(100 * STN_MATH_SIZE));
    if (next.opens_script) /* Pango's own <sub> is set too small and too low in book faces */
        g_string_append_printf(self->markup, "<span size='%ld%%' rise='%d'>",
                               lround(100 * stn_script_size(next.in_math)),
                               (int)(self->size * PANGO_SCALE * stn_script_rise(next.level)));
    self->last = next;
}

static void write_letter(void *data, StnLetter letter) {
    Writer *self = data;
    const bool between_bars = letter.italic && letter.code == 'f' && self->last.code == '|';
    change_spans(self, letter);
    if (between_bars) {
        g_string_append_printf(self->markup, "<span letter_spacing='%d'><i>f</i></span>",
                               (int)(self->size * PANGO_SCALE * ROOM_FOR_F));
        return;
    }
    g_string_append(self->markup, letter.italic ? "<i>" : "");
    if (letter.code == '<' || letter.code == '>' || letter.code == '&')
        g_string_append_printf(self->markup, "&#%u;", letter.code);
    else
        g_string_append_unichar(self->markup, letter.is_minus ? 0x2212 : letter.code);
    g_string_append(self->markup, letter.italic ? "</i>" : "");
}

char *stn_mathtext_to_markup(const char *text, double size) {
    Writer writer = {.markup = g_string_new(NULL), .size = size};
    stn_mathtext_read(text, write_letter, &writer);
    change_spans(&writer, (StnLetter){0});
    return g_string_free(writer.markup, FALSE);
}
