/* What the fuzz targets share. A broken promise aborts, which both libFuzzer and Check report. */
#pragma once

#include "io/lecture.h"

/* Each target defines this. It returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Valid UTF-8 on one line. */
void stn_fuzz_check_line(const char *text);
/* Work is either done, or refused as wrong input with one line. Clears the error, and passes `done` on. */
bool stn_fuzz_check_outcome(bool done, GError **error);

/* NULL if it is refused. What is read has valid scenes, and writes and reads back the same. */
StnLecture *stn_fuzz_read_lecture(const void *data, size_t size);
/* What is read from a figure can be carried by every format that carries scenes. */
void stn_fuzz_read_figure(const void *data, size_t size);
/* The bytes, whether a lecture's or a figure's, read as this lecture. */
void stn_fuzz_check_reads_as(const void *data, size_t size, const StnLecture *expected);
