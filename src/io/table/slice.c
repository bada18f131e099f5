#include "io/table/slice.h"

enum { LONGEST_TEXT = 200 }; /* bytes */

int stn_slice_take_digits(StnSlice *slice, int most) {
    int number = stn_slice_starts_with_digit(*slice) ? 0 : -1;
    for (; most > 0 && stn_slice_starts_with_digit(*slice); most--)
        number = 10 * number + (*slice->start++ - '0');
    return number;
}

bool stn_slice_has_only(StnSlice slice, const char *letters) {
    while (slice.start < slice.end && stn_is_one_of(*slice.start, letters))
        slice.start++;
    return stn_slice_is_empty(slice);
}

bool stn_slice_has_any(StnSlice slice, const char *letters) {
    while (slice.start < slice.end && !stn_is_one_of(*slice.start, letters))
        slice.start++;
    return !stn_slice_is_empty(slice);
}

/* A byte-order mark is left in mid-file when files are joined. */
static bool is_blank(const char *at) {
    if ((guchar)*at < 0x80)
        return *at == ' ' || *at == '\t';
    const gunichar letter = g_utf8_get_char(at);
    return g_unichar_isspace(letter) || letter == 0xfeff;
}

StnSlice stn_slice_trim(StnSlice slice) {
    while (slice.start < slice.end && is_blank(slice.start))
        slice.start = g_utf8_next_char(slice.start);
    while (slice.start < slice.end) {
        const char *last = (guchar)slice.end[-1] < 0x80 ? slice.end - 1 : g_utf8_prev_char(slice.end);
        if (!is_blank(last))
            break;
        slice.end = last;
    }
    return slice;
}

char *stn_slice_text(StnSlice slice) {
    GString *text = g_string_new(NULL);
    for (const char *at = slice.start; at < slice.end && text->len < LONGEST_TEXT; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (is_blank(at) || g_unichar_iscntrl(letter)) {
            if (text->len > 0 && text->str[text->len - 1] != ' ')
                g_string_append_c(text, ' ');
        } else if (letter >= 0xff01 && letter <= 0xff5e && !g_unichar_isalnum(letter)) { /* full-width brackets */
            g_string_append_c(text, (char)(letter - 0xfee0));
        } else {
            g_string_append_unichar(text, letter);
        }
    }
    return g_strchomp(g_string_free(text, FALSE));
}
