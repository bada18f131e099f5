/* Zip files for tests and for the fuzz target. */
#pragma once

#include <glib.h>

/* Packs the files of a text in which each starts with a line such as "--xl/workbook.xml". */
GBytes *stn_test_zip(const char *text, size_t size);
