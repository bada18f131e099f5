/* What the readers of the kinds of workbook share. */
#pragma once

#include "io/table/workbook/workbook.h"

/* A zip file while it is read. The limit on a table's size holds for all its files together, and again for all its
 * sheets as text. */
typedef struct {
    const char *name;
    const StnTableOptions *options;
    GHashTable *files; /* the GBytes of each path that may matter */
    GPtrArray *paths;  /* the same paths, in the archive's order */
    GPtrArray *sheets; /* of StnWorksheet */
    size_t text_size;  /* of the sheets so far */
    size_t unpacked_size, parsed_size;
    GError *error; /* the first; all work stops once it is set */
} StnWorkbook;

/* Each sets the error unless there is one, and the last does so only if the user has cancelled. */
void stn_workbook_refuse_damage(StnWorkbook *self);
void stn_workbook_refuse_size(StnWorkbook *self);
void stn_workbook_report_progress(StnWorkbook *self);

/* Takes the text. */
StnWorksheet *stn_workbook_add_sheet(StnWorkbook *self, const char *name, GBytes *text);

/* Fills `files` and `paths`. */
void stn_workbook_unzip(StnWorkbook *self, GBytes *zip);
/* Each adds the sheets. */
void stn_workbook_read_xlsx(StnWorkbook *workbook);
void stn_workbook_read_ods(StnWorkbook *workbook);
