#include "io/decode.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

/* The manual's encodings in order of preference, each with the confidence from which ICU has real evidence for it.
 * ICU's own best match will not do, since it weighs the words of prose and a table has few. It takes “Durée de la
 * mesure” in UTF-8 for Latin-1, and in Windows-1252 it takes “m/s²” for Latin-2 and “F (µN)” for UTF-16. */
static const struct {
    const char *name;
    int least_confidence;
} encodings[] = {
    {"UTF-32LE", 80}, {"UTF-32BE", 80},  {"UTF-16LE", 60},    {"UTF-16BE", 60},
    {"UTF-8", 15},    {"Shift_JIS", 11}, {"Windows-1252", 0},
};

const char *stn_detect_encoding(GBytes *bytes, size_t most) {
    const size_t size = g_bytes_get_size(bytes);
    g_autoptr(GString) sample = g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)MIN(size, most));
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = ucsdet_open(&status);
    ucsdet_setText(detector, sample->str, (int32_t)MIN(size + 1, most), &status); /* the NUL ends the last letter */
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &status);
    size_t best = G_N_ELEMENTS(encodings) - 1;
    for (int32_t i = 0; i < count; i++)
        for (size_t row = 0; row < best; row++)
            if (g_str_equal(ucsdet_getName(matches[i], &status), encodings[row].name) &&
                ucsdet_getConfidence(matches[i], &status) >= encodings[row].least_confidence)
                best = row;
    ucsdet_close(detector);
    return encodings[best].name;
}

GBytes *stn_decode(GBytes *bytes, const char *encoding) {
    const int32_t size = (int32_t)g_bytes_get_size(bytes), room = 3 * size + 1; /* no byte gives more than three */
    char *text = g_malloc(room);
    UErrorCode status = U_ZERO_ERROR;
    int32_t mark = 0;
    const int32_t length =
        ucnv_convert("UTF-8", encoding, text, room, size > 0 ? g_bytes_get_data(bytes, NULL) : "", size, &status);
    ucnv_detectUnicodeSignature(text, length, &mark, &status);
    if (U_FAILURE(status)) {
        g_free(text);
        return NULL;
    }
    g_autoptr(GBytes) all = g_bytes_new_take(g_realloc(text, length + 1), length);
    return g_bytes_new_from_bytes(all, mark, length - mark);
}
