/* The scene in a PNG file. */
#include "io/png.h"
#include "fuzz/target.h"
#include "io/lecture/embedded.h"

enum { HEADER_SIZE = 33 }; /* the signature and the IHDR chunk */

/* No mutation gets a checksum right, so each text chunk is tried again with one that is. */
static void read_with_checksum(const char *png, const StnPngChunk *chunk) {
    g_autoptr(GString) mended = g_string_new_len(png, HEADER_SIZE);
    g_autoptr(GString) contents = g_string_new_len(chunk->data, (gssize)chunk->size);
    stn_png_insert_chunk(mended, "iTXt", contents);
    g_autoptr(StnLecture) lecture = stn_fuzz_read_lecture(mended->str, mended->len);
    if (!lecture)
        return;
    g_assert_true(lecture->from_figure);
    g_autofree char *text = stn_fuzz_lecture_text(lecture);
    stn_embedded_put_in_png(g_string_truncate(mended, HEADER_SIZE), text);
    stn_fuzz_check_reads_as(mended->str, mended->len, lecture);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *png = (const char *)data;
    if (!stn_png_has_signature(png, size))
        return 0;
    stn_lecture_free(stn_fuzz_read_lecture(png, size));
    for (StnPngChunk chunk = {0}; size >= HEADER_SIZE && stn_png_next_chunk(png, size, &chunk);)
        if (memcmp(chunk.type, "iTXt", 4) == 0)
            read_with_checksum(png, &chunk);
    return 0;
}
