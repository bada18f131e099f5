#include <glib.h>
#include <glib/gi18n-lib.h>

#include "web/browser.h"

/* Memory. */

void *g_malloc0_n(size_t count, size_t size) {
    void *memory = calloc(MAX(count, 1), size);
    g_assert(memory);
    return memory;
}

typedef union {
    int references;
    max_align_t alignment;
} BoxHead;

void *g_atomic_rc_box_alloc0(size_t size) {
    return g_atomic_rc_box_acquire((BoxHead *)g_malloc0_n(1, sizeof(BoxHead) + size) + 1);
}

void *g_atomic_rc_box_acquire(void *box) {
    ((BoxHead *)box)[-1].references++;
    return box;
}

void g_atomic_rc_box_release_full(void *box, void (*clear)(void *)) {
    if (--((BoxHead *)box)[-1].references > 0)
        return;
    clear(box);
    free((BoxHead *)box - 1);
}

/* Arrays. The module is built without strict aliasing, so each kind can be handled as a GArray. */

void *array_new(guint size, void (*release)(void *)) {
    GArray *self = g_new(GArray, 1);
    *self = (GArray){.size = size, .release = release};
    array_resize(self, 0);
    return self;
}

void array_resize(void *array, size_t length) {
    GArray *self = array;
    if (length >= self->capacity) {
        self->capacity = (guint)MAX(2 * length, 16);
        self->data = reallocarray(self->data, self->capacity, self->size);
        g_assert(self->data);
    }
    self->len = (guint)length;
    memset(self->data + length * self->size, 0, self->size);
}

void array_insert(void *array, size_t place, const void *items, size_t count) {
    GArray *self = array;
    const size_t before = self->len;
    array_resize(self, before + count);
    char *start = self->data + MIN(place, before) * self->size;
    if (place < before)
        memmove(start + count * self->size, start, (before - place) * self->size);
    memcpy(start, items, count * self->size);
}

void array_free(void *array) {
    GPtrArray *self = array;
    for (guint i = 0; self->release && i < self->len; i++)
        self->release(self->pdata[i]);
    free(self->pdata);
    free(self);
}

GArray *g_array_copy(const GArray *array) {
    GArray *copy = array_new(array->size, NULL);
    g_array_append_vals(copy, array->data, array->len);
    return copy;
}

void *g_hash_table_lookup(const GHashTable *table, const char *key) {
    for (guint i = 0; i < table->len; i += 2)
        if (g_str_equal(table->pdata[i], key))
            return table->pdata[i + 1];
    return NULL;
}

GString *g_string_new(const char *text) {
    return g_string_append(array_new(1, NULL), text ? text : "");
}

GString *g_string_append(GString *string, const char *text) {
    g_string_append_len(string, text, strlen(text));
    return string;
}

void g_string_append_printf(GString *string, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append(string, text);
}

void g_string_append_unichar(GString *string, gunichar code) {
    const int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    g_string_append_c(string, (char)(tail == 0 ? code : 0xff80U >> tail | code >> 6 * tail));
    for (int i = tail - 1; i >= 0; i--)
        g_string_append_c(string, (char)(0x80 | (code >> 6 * i & 0x3f)));
}

void g_string_replace(GString *string, const char *from, const char *to, guint most) {
    char *old = g_strdup(string->str);
    const char *rest = old, *found = NULL;
    g_string_truncate(string, 0);
    for (guint done = 0; (most == 0 || done < most) && (found = strstr(rest, from)); done++) {
        g_string_append_len(string, rest, (size_t)(found - rest));
        g_string_append(string, to);
        rest = found + strlen(from);
    }
    g_string_append(string, rest);
    g_free(old);
}

char *g_string_free(GString *string, gboolean with_text) {
    char *text = with_text ? NULL : g_steal_pointer(&string->str);
    array_free(string);
    return text;
}

GBytes *g_bytes_new_with_free_func(const void *data, size_t size, void (*release)(void *), void *owned) {
    GBytes *bytes = g_string_new(NULL);
    g_string_append_len(bytes, data, size);
    release(owned);
    return bytes;
}

const void *g_bytes_get_data(const GBytes *bytes, size_t *size) {
    if (size)
        *size = bytes->len;
    return bytes->str;
}

/* Texts. */

char *g_ascii_formatd(char *text, int size, const char *format, double value) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    snprintf(text, (size_t)size, format, value);
#pragma GCC diagnostic pop
    return text;
}

char *g_ascii_strdown(const char *text, gssize length) {
    char *lower = strndup(text, (size_t)length);
    for (char *letter = lower; *letter != '\0'; letter++)
        *letter = g_ascii_tolower(*letter);
    return lower;
}

int g_strcmp0(const char *a, const char *b) {
    return a && b ? strcmp(a, b) : (a != NULL) - (b != NULL);
}

bool g_str_has_suffix(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && g_str_equal(text + strlen(text) - strlen(end), end);
}

char *g_strdup(const char *text) {
    return text ? strdup(text) : NULL;
}

char *g_strdup_vprintf(const char *format, va_list arguments) {
    char *text = NULL;
    g_assert(vasprintf(&text, format, arguments) >= 0);
    return text;
}

char *g_strdup_printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return text;
}

char *g_strconcat(const char *first, ...) {
    GString *text = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, first);
    for (const char *part = first; part; part = va_arg(arguments, const char *))
        g_string_append(text, part);
    va_end(arguments);
    return g_string_free(text, FALSE);
}

char *g_strdelimit(char *text, const char *from, char to) {
    for (char *found = strpbrk(text, from); found; found = strpbrk(found + 1, from))
        *found = to;
    return text;
}

char *g_strchomp(char *text) {
    for (size_t length = strlen(text); length > 0 && g_ascii_isspace(text[length - 1]);)
        text[--length] = '\0';
    return text;
}

char *g_strstrip(char *text) {
    const char *start = g_strchomp(text) + strspn(text, " \t\n\v\f\r");
    return memmove(text, start, strlen(start) + 1);
}

GStrv g_strsplit_set(const char *text, const char *separators, int most) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(NULL);
    for (bool more = *text != '\0'; more;) {
        const size_t length = (int)parts->len + 1 == most ? strlen(text) : strcspn(text, separators);
        g_ptr_array_add(parts, strndup(text, length));
        more = text[length] != '\0';
        text += length + 1;
    }
    return (GStrv)g_steal_pointer(&parts->pdata);
}

guint g_strv_length(GStrv texts) {
    guint count = 0;
    while (texts[count])
        count++;
    return count;
}

bool g_strv_contains(const char *const *texts, const char *text) {
    while (*texts && !g_str_equal(*texts, text))
        texts++;
    return *texts != NULL;
}

void clear_GStrv(GStrv *texts) {
    for (char **text = *texts; text && *text; text++)
        free(*text);
    free(*texts);
}

gunichar g_utf8_get_char(const char *text) {
    const ptrdiff_t length = g_utf8_next_char(text) - text;
    gunichar code = (unsigned char)text[0] & (length == 1 ? 0x7fU : 0x7fU >> length);
    for (ptrdiff_t i = 1; i < length; i++)
        code = code << 6 | (text[i] & 0x3f);
    return code;
}

char *g_utf8_strchr(const char *text, gssize length, gunichar code) {
    for (const char *at = text; (size_t)(at - text) < (size_t)length && *at != '\0'; at = g_utf8_next_char(at))
        if (g_utf8_get_char(at) == code)
            return (char *)at;
    return NULL;
}

char *g_utf8_prev_char(const char *text) {
    while ((*--text & 0xc0) == 0x80)
        continue;
    return (char *)text;
}

char *g_utf8_offset_to_pointer(const char *text, long offset) {
    for (; offset > 0; offset--)
        text = g_utf8_next_char(text);
    return (char *)text;
}

long g_utf8_strlen(const char *text, gssize length) {
    long count = 0;
    for (size_t i = 0; i < (size_t)length && text[i] != '\0'; i++)
        count += (text[i] & 0xc0) != 0x80;
    return count;
}

char *g_utf8_substring(const char *text, long from, long to) {
    const char *start = g_utf8_offset_to_pointer(text, from);
    return strndup(start, (size_t)(g_utf8_offset_to_pointer(start, to - from) - start));
}

bool g_utf8_validate(const char *text, gssize length, const char **end) {
    const char *after = text + strnlen(text, (size_t)length), *last = after > text ? g_utf8_prev_char(after) : NULL;
    *end = last && g_utf8_next_char(last) > after ? last : after;
    return *end == after;
}

char *g_utf8_make_valid(const char *text, gssize length) {
    const char *end = NULL;
    g_utf8_validate(text, length, &end);
    return strndup(text, (size_t)(end - text));
}

const char *stn_translate(const char *key, const char *text, unsigned long count) {
    const char *translation = stn_browser_translate(key, count);
    return translation ? translation : text;
}

/* Errors. */

GError *error_new(char *owned_message) {
    GError *error = g_new(GError, 1);
    error->message = owned_message;
    return error;
}

void g_error_free(GError *error) {
    free(error->message);
    free(error);
}

void g_propagate_error(GError **place, GError *error) {
    if (place)
        *place = error;
    else
        g_error_free(error);
}

void g_clear_error(GError **place) {
    if (place)
        g_clear_pointer(place, g_error_free);
}

void g_prefix_error(GError **place, const char *format, ...) {
    if (!place || !*place)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *prefix = g_strdup_vprintf(format, arguments), *cause = (*place)->message;
    va_end(arguments);
    (*place)->message = g_strconcat(prefix, cause, NULL);
}
