/* Runs stiction-cli, with its arguments quoted as in a shell. */
#pragma once

#include <glib.h>

typedef struct {
    int status; /* a signal fails the test */
    char *output, *errors;
} StnOutcome;

void stn_outcome_clear(StnOutcome *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StnOutcome, stn_outcome_clear)

const char *stn_program_path(void);
StnOutcome stn_program_run(const char *arguments);
/* Its standard output, which the caller frees. Fails the test unless it succeeds in silence. */
char *stn_program_output(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The file that it writes, silently, when "-o PATH" is added. */
GBytes *stn_program_file(const char *path, const char *arguments);

/* The standard output of another program, which must succeed. The caller frees it. */
char *stn_tool_output(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Ends the whole test program as skipped if a tool is missing. */
void stn_skip_without(const char *tool);
