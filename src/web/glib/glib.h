/* GLib has no build for a browser. These are the few of its calls that the shared code makes, written over the C
 * library, for one thread and the C locale. If the module fails to build for want of another, add it here. */
#pragma once

#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

typedef int gboolean;
typedef unsigned guint, GQuark;
typedef unsigned long gulong;
typedef uint8_t guint8;
typedef uint32_t gunichar;
typedef int64_t gint64;
typedef uint64_t guint64;
typedef size_t gsize;
typedef ptrdiff_t gssize;
typedef void *gpointer;
typedef char **GStrv;

#define TRUE 1
#define FALSE 0
#define G_MAXINT INT_MAX
#define G_MAXSIZE SIZE_MAX
#define G_MINDOUBLE DBL_MIN
#define G_PI 3.14159265358979323846
#define G_PI_2 (G_PI / 2)
#define G_PI_4 (G_PI / 4)
#define G_SQRT2 1.41421356237309504880
#define G_ASCII_DTOSTR_BUF_SIZE 39
#define G_N_ELEMENTS(array) (sizeof(array) / sizeof((array)[0]))
#define G_GNUC_PRINTF(text, first) __attribute__((format(printf, text, first)))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(x, low, high) ((x) > (high) ? (high) : (x) < (low) ? (low) : (x))
#define g_assert(condition) ((condition) ? (void)0 : abort())
#define g_assert_not_reached() abort()
#define g_return_if_fail(condition) g_assert(condition)
#define g_bit_storage(number) ((number) ? 64U - (guint)__builtin_clzll(number) : 1U)

/* Memory. Running out of it ends the module, and the page then says so. */

void *g_malloc0_n(size_t count, size_t size);
#define g_new0(Type, count) ((Type *)g_malloc0_n(count, sizeof(Type)))
#define g_new g_new0
#define g_try_malloc0(size) calloc(1, size)
#define g_free free
#define g_steal_pointer(place) __atomic_exchange_n(place, NULL, __ATOMIC_RELAXED)
#define g_clear_pointer(place, release) (*(place) ? release(g_steal_pointer(place)) : (void)0)

void *g_atomic_rc_box_alloc0(size_t size);
void *g_atomic_rc_box_acquire(void *box);
void g_atomic_rc_box_release_full(void *box, void (*clear)(void *));
#define g_atomic_rc_box_new0(Type) ((Type *)g_atomic_rc_box_alloc0(sizeof(Type)))

static inline void free_pointed(void *place) {
    free(*(void **)place);
}

#define g_autofree __attribute__((cleanup(free_pointed)))
#define g_autoptr(Type) __attribute__((cleanup(release_##Type))) Type *
#define g_auto(Type) __attribute__((cleanup(clear_##Type))) Type
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, release)                                                                   \
    static inline void release_##Type(Type **place) {                                                                  \
        g_clear_pointer(place, release);                                                                               \
    }
#define G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Type, clear)                                                                  \
    static inline void clear_##Type(Type *value) {                                                                     \
        clear(value);                                                                                                  \
    }

/* Arrays. All kinds grow in the same way, and keep a zero after their end. */

#define ARRAY_OF(Type, name)                                                                                           \
    struct {                                                                                                           \
        Type *name;                                                                                                    \
        guint len, capacity, size;                                                                                     \
        void (*release)(void *);                                                                                       \
    }
typedef ARRAY_OF(char, data) GArray;
typedef ARRAY_OF(guint8, data) GByteArray;
typedef ARRAY_OF(void *, pdata) GPtrArray;
typedef ARRAY_OF(char, str) GString;
typedef GString GBytes;

void *array_new(guint size, void (*release)(void *));
void array_resize(void *array, size_t length);
void array_insert(void *array, size_t place, const void *items, size_t count);
void array_free(void *array);

#define g_array_new(terminated, cleared, size) ((GArray *)array_new(size, NULL))
#define g_array_sized_new(terminated, cleared, size, room) g_array_new(terminated, cleared, size)
#define g_array_index(array, Type, index) (((Type *)(void *)(array)->data)[index])
#define g_array_append_vals(array, ...) array_insert(array, SIZE_MAX, __VA_ARGS__)
#define g_array_append_val(array, value) g_array_append_vals(array, &(value), 1)
#define g_array_set_size array_resize
#define g_array_unref array_free
GArray *g_array_copy(const GArray *array);
#define g_byte_array_new() ((GByteArray *)array_new(1, NULL))
#define g_byte_array_set_size array_resize
#define g_byte_array_unref array_free
#define g_ptr_array_new_with_free_func(release) ((GPtrArray *)array_new(sizeof(void *), release))
#define g_ptr_array_add(array, item) g_array_append_vals(array, &(void *){item}, 1)
#define g_ptr_array_unref array_free
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GArray, array_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GPtrArray, array_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GString, array_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GBytes, array_free)

/* A table with texts as keys. It holds only the keys of one scene, so it is a list. */
typedef GPtrArray GHashTable;
#define g_hash_table_new(hash, equal) g_ptr_array_new_with_free_func(NULL)
#define g_hash_table_insert(table, key, value) g_array_append_vals(table, (void *[]){key, value}, 2)
#define g_hash_table_unref array_free
void *g_hash_table_lookup(const GHashTable *table, const char *key);

GString *g_string_new(const char *text);
GString *g_string_append(GString *string, const char *text);
void g_string_append_printf(GString *string, const char *format, ...) G_GNUC_PRINTF(2, 3);
void g_string_append_unichar(GString *string, gunichar code);
void g_string_replace(GString *string, const char *from, const char *to, guint most);
char *g_string_free(GString *string, gboolean with_text);
#define g_string_append_len g_array_append_vals
#define g_string_append_c(string, letter) g_array_append_vals(string, &(char){letter}, 1)
#define g_string_prepend(string, text) array_insert(string, 0, text, strlen(text))
#define g_string_truncate array_resize
#define g_string_printf(string, ...) (array_resize(string, 0), g_string_append_printf(string, __VA_ARGS__))
#define g_string_free_to_bytes(string) (string)
GBytes *g_bytes_new_with_free_func(const void *data, size_t size, void (*release)(void *), void *owned);
const void *g_bytes_get_data(const GBytes *bytes, size_t *size);

/* Texts. */

#define g_str_equal(a, b) (strcmp(a, b) == 0)
#define g_str_has_prefix(text, start) (strncmp(text, start, strlen(start)) == 0)
#define g_strlcpy strlcpy
#define g_strlcat strlcat
#define g_strndup strndup
#define g_snprintf snprintf
#define g_vsnprintf vsnprintf
#define g_ascii_strtod strtod
#define g_ascii_strcasecmp strcasecmp
#define g_ascii_strncasecmp strncasecmp
#define g_ascii_isalpha(letter) isalpha((unsigned char)(letter))
#define g_ascii_isalnum(letter) isalnum((unsigned char)(letter))
#define g_ascii_isdigit(letter) isdigit((unsigned char)(letter))
#define g_ascii_isspace(letter) isspace((unsigned char)(letter))
#define g_ascii_iscntrl(letter) iscntrl((unsigned char)(letter))
#define g_ascii_tolower(letter) ((char)tolower((unsigned char)(letter)))
char *g_ascii_formatd(char *text, int size, const char *format, double value);
char *g_ascii_strdown(const char *text, gssize length);
int g_strcmp0(const char *a, const char *b);
bool g_str_has_suffix(const char *text, const char *end);
char *g_strdup(const char *text);
char *g_strdup_printf(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *g_strdup_vprintf(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);
char *g_strconcat(const char *first, ...);
char *g_strdelimit(char *text, const char *from, char to);
char *g_strchomp(char *text);
char *g_strstrip(char *text);

GStrv g_strsplit_set(const char *text, const char *separators, int most);
#define g_strsplit g_strsplit_set /* every separator in use is one byte */
guint g_strv_length(GStrv texts);
bool g_strv_contains(const char *const *texts, const char *text);
void clear_GStrv(GStrv *texts);

/* A browser hands over only valid UTF-8, so all that can be wrong with a text is that a limit has cut it short. */
#define g_utf8_next_char(text) ((text) + MAX(__builtin_clz(~((unsigned)(unsigned char)*(text) << 24)), 1))
#define g_unichar_isalpha(code) iswalpha((wint_t)(code))
#define g_unichar_isspace(code) iswspace((wint_t)(code))
char *g_utf8_strchr(const char *text, gssize length, gunichar code);
gunichar g_utf8_get_char(const char *text);
char *g_utf8_prev_char(const char *text);
char *g_utf8_offset_to_pointer(const char *text, long offset);
long g_utf8_strlen(const char *text, gssize length);
char *g_utf8_substring(const char *text, long from, long to);
bool g_utf8_validate(const char *text, gssize length, const char **end);
char *g_utf8_make_valid(const char *text, gssize length);

/* Errors. A page only shows them, so they have no domain or code. */

typedef struct {
    char *message;
} GError;

#define g_quark_from_static_string(name) 1
#define g_error_new_valist(domain, code, format, arguments) error_new(g_strdup_vprintf(format, arguments))
#define g_set_error(error, domain, code, ...) g_propagate_error(error, error_new(g_strdup_printf(__VA_ARGS__)))
#define g_set_error_literal(error, domain, code, text) g_propagate_error(error, error_new(g_strdup(text)))
GError *error_new(char *owned_message);
void g_error_free(GError *error);
void g_propagate_error(GError **place, GError *error);
void g_clear_error(GError **place);
void g_prefix_error(GError **place, const char *format, ...) G_GNUC_PRINTF(2, 3);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GError, g_error_free)
