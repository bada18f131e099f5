/* Writes a file whole or not at all, and reads one up to a limit. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* May stop early once ferror() is set. */
typedef void (*StnWriter)(FILE *stream, const void *data);

/* Writes beside the file and then renames, so a failure leaves the old one. A link is followed, and an old file's
 * permissions are kept. They refuse to replace a lecture, or a file that was read (io/overwrite.h). Errors call the
 * file `shown_name`. */
bool stn_file_write(const char *path, const char *shown_name, StnWriter write, const void *data, GError **error);
bool stn_file_write_bytes(const char *path, const char *shown_name, GBytes *bytes, GError **error);
/* Refuses, before long work, a file whose folder is missing or that may not be written. */
bool stn_file_check_writable(const char *path, const char *shown_name, GError **error);
/* The only way to write in a lecture's place. */
bool stn_file_write_lecture(const char *path, const char *shown_name, GBytes *bytes, GError **error);

/* For a signal handler that ends a program which writes one file at a time: removes what is half written. */
void stn_file_discard_draft(void);

#define STN_MEGABYTE 1000000

/* The most bytes that are wanted of a file that starts like this. */
typedef size_t (*StnSizeLimit)(const char *start, size_t size);

/* Stops soon after the limit, since a device or a pipe may have no end. The caller sees that by the size. */
GBytes *stn_file_read(const char *path, const char *shown_name, StnSizeLimit limit_for, GError **error);
