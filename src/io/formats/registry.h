/* All export formats. */
#pragma once

#include "io/formats/format.h"

/* In the order in which they are offered, with the interactive ones last. */
/* clang-format off */
#define STN_FORMATS(ROW) \
    ROW(stn_png_format) \
    ROW(stn_svg_format) \
    ROW(stn_pdf_format) \
    ROW(stn_csv_format) \
    ROW(stn_html_format)
/* clang-format on */

#define STN_DECLARE_FORMAT(format) extern const StnFormat format;
STN_FORMATS(STN_DECLARE_FORMAT)

int stn_format_count(void);
const StnFormat *stn_format_at(int index);

/* These give NULL for what is none of ours. Names and extensions may be in either case. */
const StnFormat *stn_format_find(const char *name, GError **error);
const StnFormat *stn_format_of_path(const char *path, GError **error);
/* Of those that carry a scene. */
const StnFormat *stn_format_of_contents(const char *start, size_t size);

/* The extensions, as ".png, .svg, …", with or without those of interactive formats. The caller frees it. */
char *stn_format_list_extensions(bool interactive);
/* Translated. The caller frees it. */
char *stn_format_title(const StnFormat *format);
