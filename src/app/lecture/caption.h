/* How much of a caption the window shows, since a longer one would push the picture off the screen. */
#pragma once

#include <stddef.h>

/* In bytes. */
size_t stn_caption_shown_length(const char *caption);
