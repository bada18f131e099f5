/* The scene in an SVG or a PDF file. What is read from either can be carried by both. */
#include "fuzz/target.h"
#include "io/lecture/embedded.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!stn_embedded_is_figure((const char *)data, size))
        return 0;
    g_autoptr(StnLecture) lecture = stn_fuzz_read_lecture(data, size);
    if (!lecture)
        return 0;
    g_assert_true(lecture->from_figure);
    g_autofree char *text = stn_fuzz_lecture_text(lecture);

    g_autoptr(GString) svg = g_string_new("<svg></svg>");
    stn_embedded_put_in_svg(svg, text);
    stn_fuzz_check_reads_as(svg->str, svg->len, lecture);

    g_autofree char *keyword = stn_embedded_pdf_keyword(text);
    g_autofree char *pdf = g_strdup_printf("%%PDF-1.4\n<< /Keywords (%s) >>", keyword);
    stn_fuzz_check_reads_as(pdf, strlen(pdf), lecture);
    return 0;
}
