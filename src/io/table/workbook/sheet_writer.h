/* Writes a sheet's cells as text with tabs. */
#pragma once

#include "io/table/slice.h"
#include "io/table/workbook/private.h"

typedef struct {
    StnWorkbook *workbook;
    GString *text;
    size_t row_start;   /* the place in the text */
    size_t row, column; /* that the text has reached, from 0 */
    size_t width;
    bool row_is_empty, lacks_results;
} StnSheetWriter;

void stn_sheet_writer_init(StnSheetWriter *self, StnWorkbook *workbook);
/* Adds the sheet to the workbook, unless it is empty, and frees the rest. */
void stn_sheet_writer_finish(StnSheetWriter *self, const char *name);

/* Cells come row by row, from left to right. One that does not is damage. A number is as XML has it. */
void stn_sheet_writer_add_text(StnSheetWriter *self, size_t row, size_t column, StnSlice text);
void stn_sheet_writer_add_number(StnSheetWriter *self, size_t row, size_t column, StnSlice number);
/* As hours, minutes and seconds. */
void stn_sheet_writer_add_time(StnSheetWriter *self, size_t row, size_t column, double seconds);
/* Makes `count` rows of this one, if it has any cells. */
void stn_sheet_writer_repeat_row(StnSheetWriter *self, size_t row, size_t count);
