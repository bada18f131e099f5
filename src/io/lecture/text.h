/* The text of a lecture: its encoding, and the backslashes in titles, captions and notes. The caller frees each result.
 */
#pragma once

#include <glib.h>

/* In UTF-8. The text ends at the first NUL, and *whole says whether that is the end of the bytes. */
char *stn_text_decode(GBytes *bytes, gboolean *whole);

/* Valid UTF-8 whose only control characters are tabs and line feeds. Any other blank at an end is a plain space. */
char *stn_text_tidy(const char *text);

/* A tidy text as the value of a key, and back. */
char *stn_text_escape(const char *text);
char *stn_text_unescape(const char *value);
