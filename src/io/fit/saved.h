/* A fit's data and settings, as the text that its exported figure carries. */
#pragma once

#include "io/fit/record.h"

/* A figure carries no data of more numbers than this. */
#define STN_MAX_SAVED_NUMBERS 100000

/* Each table is plain CSV. They all have the same columns. */
typedef struct {
    StnFitChoice choice;
    GPtrArray *names;  /* of the files that the tables came from */
    GPtrArray *tables; /* of GBytes; at least one */
} StnSavedFit;

/* A translated sentence if the data pass the limit, or else NULL. The caller frees it. */
char *stn_saved_fit_refusal(const StnAnalysis *analysis);
/* Only the chosen columns are kept. NULL if they pass the limit. The caller frees it. */
char *stn_saved_fit_text(const StnAnalysis *analysis);

/* Whether a file is a figure that carries a fit. */
bool stn_saved_fit_is_in(const char *path);
StnSavedFit *stn_saved_fit_read(const char *path, const char *shown_name, GError **error);
void stn_saved_fit_free(StnSavedFit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnSavedFit, stn_saved_fit_free)
