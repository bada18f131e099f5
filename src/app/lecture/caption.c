#include "app/lecture/caption.h"

#include <glib.h>

enum { MOST_LINES = 10, MOST_CHARACTERS = 1000 };

size_t stn_caption_shown_length(const char *caption) {
    const char *end = caption;
    for (int lines = 1, count = 0; *end != '\0' && count < MOST_CHARACTERS; end = g_utf8_next_char(end), count++)
        if (*end == '\n' && ++lines > MOST_LINES)
            break;
    return (size_t)(end - caption);
}
