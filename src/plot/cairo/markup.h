#pragma once

#include "plot/text/mathtext.h"

/* Pango's markup, for a font size in pixels. The caller frees it. */
char *stn_mathtext_to_markup(const char *text, double size);
