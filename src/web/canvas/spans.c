#include "web/canvas/spans.h"

#include "plot/text/mathtext.h"

typedef struct {
    GPtrArray *spans;
    bool by_words, after_blank;
} Cutter;

static void free_span(void *data) {
    StnSpan *span = data;
    g_string_free(span->text, TRUE);
    g_free(span);
}

static void add_letter(void *data, StnLetter letter) {
    Cutter *self = data;
    const int face = (letter.in_math ? STN_FACE_MATH : 0) | (letter.italic ? STN_FACE_ITALIC : 0) |
                     (letter.level == STN_SUBSCRIPT ? STN_FACE_SUB : 0) |
                     (letter.level == STN_SUPERSCRIPT ? STN_FACE_SUPER : 0);
    const bool blank = letter.code == '\n' || (self->by_words && letter.code == ' ');
    StnSpan *span = self->spans->len > 0 ? self->spans->pdata[self->spans->len - 1] : NULL;
    if (!span || span->face != face || blank || self->after_blank) {
        span = g_new(StnSpan, 1);
        *span = (StnSpan){g_string_new(NULL), face};
        g_ptr_array_add(self->spans, span);
    }
    g_string_append_unichar(span->text, letter.is_minus ? 0x2212 : letter.code);
    self->after_blank = blank;
}

GPtrArray *stn_spans_of(const char *mathtext, bool by_words) {
    Cutter cutter = {g_ptr_array_new_with_free_func(free_span), by_words, false};
    stn_mathtext_read(mathtext, add_letter, &cutter);
    return cutter.spans;
}
