/* Mathtext cut into spans, each of which is set in one face. */
#pragma once

#include <glib.h>

/* shell/protocol.d.ts lists them too. */
enum { STN_FACE_MATH = 1, STN_FACE_ITALIC = 2, STN_FACE_SUB = 4, STN_FACE_SUPER = 8, STN_FACE_BOLD = 16 };

typedef struct {
    GString *text;
    int face;
} StnSpan;

/* Of StnSpan. Each line feed is a span of its own, and with `by_words` so is each space. */
GPtrArray *stn_spans_of(const char *mathtext, bool by_words);
