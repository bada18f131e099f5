/* A stretch of a table's UTF-8 text, which is never copied while it is read. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *start, *end;
} StnSlice;

static inline StnSlice stn_slice_of(const char *text) {
    return (StnSlice){text, text + strlen(text)};
}

static inline StnSlice stn_slice_of_bytes(GBytes *bytes) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size > 0 ? (StnSlice){data, data + size} : stn_slice_of("");
}

static inline size_t stn_slice_size(StnSlice slice) {
    return (size_t)(slice.end - slice.start);
}

static inline bool stn_slice_is_empty(StnSlice slice) {
    return slice.start == slice.end;
}

static inline bool stn_slice_equal(StnSlice a, StnSlice b) {
    return stn_slice_size(a) == stn_slice_size(b) &&
           (stn_slice_is_empty(a) || memcmp(a.start, b.start, stn_slice_size(a)) == 0);
}

static inline const char *stn_slice_find(StnSlice slice, char letter) {
    return stn_slice_is_empty(slice) ? NULL : memchr(slice.start, letter, stn_slice_size(slice));
}

/* Unlike strchr, it does not find a NUL. */
static inline bool stn_is_one_of(char letter, const char *letters) {
    return letter != '\0' && strchr(letters, letter) != NULL;
}

/* Moves the start past `prefix`, if that is how it starts. */
static inline bool stn_slice_take(StnSlice *slice, const char *prefix) {
    const size_t length = strlen(prefix);
    if (stn_slice_size(*slice) < length || *slice->start != *prefix || memcmp(slice->start, prefix, length) != 0)
        return false;
    slice->start += length;
    return true;
}

static inline bool stn_slice_starts_with_digit(StnSlice slice) {
    return !stn_slice_is_empty(slice) && g_ascii_isdigit(*slice.start);
}

/* Moves the start past up to `most` digits, and gives their number, or -1 if there is no digit. */
int stn_slice_take_digits(StnSlice *slice, int most);

bool stn_slice_has_only(StnSlice slice, const char *letters);
bool stn_slice_has_any(StnSlice slice, const char *letters);
/* Without blanks at its ends, those that do not break included. */
StnSlice stn_slice_trim(StnSlice slice);
/* A short text to show, on one line and with single blanks. The caller frees it. */
char *stn_slice_text(StnSlice slice);
