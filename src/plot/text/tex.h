/* The TeX that a physicist types, turned into the two notations that Stiction can set. */
#pragma once

#include <glib.h>

/* Each appends what lies from `start` to `end`, which is valid UTF-8. Mathtext gets its dollar signs. */
void stn_tex_to_mathtext(GString *out, const char *start, const char *end);
void stn_tex_to_formula(GString *out, const char *start, const char *end);
