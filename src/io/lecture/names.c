/* File names for a lecture's scenes. */
#include "io/lecture.h"
#include "plot/text/user_text.h"

enum { LONGEST_STEM = 60 }; /* bytes */

/* Letters and digits of any script, in lower case, with a hyphen for whatever lies between them. */
static char *stem_of(const char *title) {
    g_autofree char *plain = stn_user_text_to_plain(title);
    g_autofree char *composed = g_utf8_normalize(plain, -1, G_NORMALIZE_NFKC);
    GString *stem = g_string_new(NULL);
    bool gap = true;
    for (const char *at = composed; *at != '\0' && stem->len < LONGEST_STEM; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const bool kept = g_unichar_isalnum(letter) || (!gap && g_unichar_ismark(letter));
        if (kept && gap && stem->len > 0)
            g_string_append_c(stem, '-');
        if (kept)
            g_string_append_unichar(stem, g_unichar_tolower(letter));
        gap = !kept;
    }
    return g_string_free(stem, FALSE);
}

/* The number in front keeps names apart and in order, and none is then hidden or reserved by a file system. */
GStrv stn_lecture_file_names(const StnLecture *self, const char *extension) {
    const guint count = self->entries->len;
    const int digits = count < 100 ? 2 : count < 1000 ? 3 : 4;
    GStrv names = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        const StnEntry *entry = self->entries->pdata[i];
        g_autofree char *stem = stem_of(entry->title);
        const char *kind = stn_entry_is_slide(entry) ? "slide" : entry->scene.model.lab->name;
        names[i] = g_strdup_printf("%0*u-%s.%s", digits, i + 1, stem[0] != '\0' ? stem : kind,
                                   extension + (extension[0] == '.'));
    }
    return names;
}
