/* Turns a file's bytes into text, with ICU. */
#pragma once

#include <glib.h>

/* The name of the encoding that ICU finds in the first `most` bytes. */
const char *stn_detect_encoding(GBytes *bytes, size_t most);

/* Valid UTF-8 with no byte-order mark, in which NULs stay. NULL if ICU knows no such encoding. */
GBytes *stn_decode(GBytes *bytes, const char *encoding);
