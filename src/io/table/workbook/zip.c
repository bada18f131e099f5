/* Unpacks a zip file in memory, with libarchive. */
#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <locale.h>

#include "io/errors.h"
#include "io/table/workbook/private.h"

enum { MOST_FILES = 10000, BLOCK_SIZE = 1 << 18 };

/* Pictures and the like stay packed. */
static bool may_matter(const char *path) {
    return g_regex_match_simple("\\.(xml|rels|csv|tsv|txt|dat|log)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* The bytes are counted as they come, since the size that an archive states may be false. */
static GBytes *unpack_file(StnWorkbook *self, struct archive *archive) {
    GByteArray *bytes = g_byte_array_new();
    g_autofree guint8 *block = g_malloc(BLOCK_SIZE);
    for (la_ssize_t size = 0; !self->error && (size = archive_read_data(archive, block, BLOCK_SIZE)) != 0;) {
        if (size < 0)
            stn_workbook_refuse_damage(self);
        else if ((self->unpacked_size += (size_t)size) > STN_MAX_TABLE_BYTES)
            stn_workbook_refuse_size(self);
        else
            g_byte_array_append(bytes, block, (guint)size);
        stn_workbook_report_progress(self);
    }
    return g_byte_array_free_to_bytes(bytes);
}

static void add_file(StnWorkbook *self, struct archive *archive, struct archive_entry *entry) {
    const char *path = archive_entry_pathname(entry);
    if (!path || !may_matter(path) || g_hash_table_contains(self->files, path))
        return;
    if (archive_entry_is_encrypted(entry)) {
        stn_error_input(&self->error, _("“%s” has a password; save it without one."), self->name);
        return;
    }
    char *key = g_strdup(path);
    g_ptr_array_add(self->paths, key);
    g_hash_table_insert(self->files, key, unpack_file(self, archive));
}

static void add_files(StnWorkbook *self, struct archive *archive) {
    struct archive_entry *entry = NULL;
    for (int status = 0; !self->error && (status = archive_read_next_header(archive, &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            stn_workbook_refuse_damage(self);
        else if (archive_file_count(archive) > MOST_FILES)
            stn_error_input(&self->error, _("“%s” passes the limit of %d files in an archive."), self->name,
                            MOST_FILES);
        else
            add_file(self, archive, entry);
    }
}

void stn_workbook_unzip(StnWorkbook *self, GBytes *zip) {
    /* libarchive gives paths in the locale's encoding, and drops those that it cannot write there. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", duplocale(uselocale(NULL))), before = uselocale(utf8);
    struct archive *archive = archive_read_new();
    archive_read_support_format_zip_seekable(archive);
    if (archive_read_open_memory(archive, g_bytes_get_data(zip, NULL), g_bytes_get_size(zip)) == ARCHIVE_OK)
        add_files(self, archive);
    else
        stn_workbook_refuse_damage(self);
    archive_read_free(archive);
    uselocale(before);
    if (utf8)
        freelocale(utf8);
}
