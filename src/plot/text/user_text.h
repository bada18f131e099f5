/* What a lecturer types: plain text, with TeX between dollar signs. The caller frees each result.
 *
 * An opening $ has no blank after it. A closing $ has no blank before it and no digit after it, and is the next one on
 * the same line. So "$5 and $6" is text. \$ is always a dollar sign, and $$…$$ is always mathematics. */
#pragma once

#include <stddef.h>

/* The length of the mathematics that starts here, with its dollar signs, or 0 if none does. */
size_t stn_user_text_math_length(const char *text);

/* Mathtext stays on its line, so \frac{a + b}{2} becomes (a + b)/2. An unknown command is shown as it was typed. */
char *stn_user_text_to_mathtext(const char *text);
/* For screen readers, titles of windows and names of files. */
char *stn_user_text_to_plain(const char *text);
/* The source for formula.h, if the line holds one piece of mathematics and nothing else. Otherwise NULL. */
char *stn_user_text_to_formula(const char *line);
