#include "table/zip.h"

#include <archive.h>
#include <archive_entry.h>

static la_ssize_t append(struct archive *archive, void *bytes, const void *data, size_t size) {
    g_byte_array_append(bytes, data, (guint)size);
    return (la_ssize_t)size;
}

/* `file` starts after the dashes. */
static void add_file(struct archive *archive, const char *file, size_t size) {
    const char *name_end = memchr(file, '\n', size);
    if (!name_end || name_end == file || file[0] == '\0')
        return;
    g_autofree char *name = g_strndup(file, name_end - file);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    if (archive_write_header(archive, entry) >= ARCHIVE_WARN)
        archive_write_data(archive, name_end + 1, size - (size_t)(name_end + 1 - file));
    archive_entry_free(entry);
}

GBytes *stn_test_zip(const char *text, size_t size) {
    GByteArray *bytes = g_byte_array_new();
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_options(archive, "compression-level=1");
    archive_write_set_bytes_in_last_block(archive, 1);
    archive_write_open(archive, bytes, NULL, append, NULL);
    for (size_t start = 0, end = 2; end <= size; end++) {
        if (end < size && (text[end - 1] != '\n' || end + 2 > size || memcmp(text + end, "--", 2) != 0))
            continue;
        add_file(archive, text + start + 2, end - start - 2);
        start = end++;
    }
    archive_write_free(archive);
    return g_byte_array_free_to_bytes(bytes);
}
