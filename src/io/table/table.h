/* A table of measurements, as a data logger, a video tracker or a spreadsheet exports it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Reading refuses more than these. */
#define STN_MAX_TABLE_MEGABYTES 256
#define STN_MAX_TABLE_BYTES ((size_t)STN_MAX_TABLE_MEGABYTES * 1000000)
#define STN_MAX_TABLE_COLUMNS 1000
#define STN_MAX_TABLE_CELLS 30000000

/* The texts are plain UTF-8 on one line, and never NULL. */
typedef struct {
    char *heading;  /* as in the file: "Latest: Time (s)"; like the next three, it may be empty */
    char *name;     /* "Time" */
    char *unit;     /* "s", as typed; see units.h */
    char *run;      /* "Latest" */
    char *label;    /* for a menu or a message: the name, unit and run, or "Column 2"; never empty */
    double *values; /* one for each of the table's rows: finite, or NaN where the cell has no number */
    size_t count;   /* of the finite ones */
    bool clock;     /* the cells are times of day or dates, and the values are the time since the first */
    /* Mostly NULL. Otherwise a sentence that says why the values may be wrong, so that they must not be used. If the
     * column has no unit, choosing one settles it. */
    char *ambiguity;
} StnColumn;

/* Lines that gave neither the header nor a row. Blank ones are not listed. */
typedef struct {
    size_t first, last; /* counted from 1 */
    const char *reason; /* a few translated words */
} StnSkipped;

/* It never changes once read, so threads may share it. */
typedef struct {
    StnColumn *columns; /* all of the file's, even those without numbers; at least two have some */
    int column_count;
    size_t row_count; /* a row has a number in at least one column */

    /* What was understood. */
    char **sheets;                /* the names of a workbook's sheets, or of an archive's tables; else NULL */
    int sheet;                    /* the one among them that this is */
    const char *encoding;         /* its name; NULL for a workbook's sheet */
    char separator;               /* one of STN_TABLE_SEPARATORS */
    char decimal_mark;            /* '.' or ',' */
    size_t header_line;           /* counted from 1; 0 if there is no header */
    size_t first_line, last_line; /* of the rows */
    GArray *skipped;              /* of StnSkipped, in order; only the first few, if there are many */
    size_t skipped_count;         /* of lines, in all */
    GPtrArray *warnings;          /* a few translated sentences, each with its line if it has one */
} StnTable;

/* A space stands for any run of blanks. */
#define STN_TABLE_SEPARATORS "\t;,| "

/* All zero, like NULL in its place, leaves everything to the reader. */
typedef struct {
    char separator, decimal_mark;               /* for a file that is refused as ambiguous, or was misunderstood */
    const char *encoding;                       /* likewise; any name that ICU knows */
    const char *sheet;                          /* by its name or its number from 1 */
    bool (*progress)(double share, void *data); /* called on the reading thread; returns false to cancel */
    void *data;
} StnTableOptions;

/* For the parts of the reader. False, with an error, if the user has cancelled. */
bool stn_table_report_progress(const StnTableOptions *options, double share, GError **error);

/* Beside those of STN_ERROR, reading has errors of its own. */
#define STN_TABLE_ERROR (stn_table_error_quark())
GQuark stn_table_error_quark(void);

typedef enum {
    STN_TABLE_ERROR_CANCELLED,
    /* Wrong input, which an option settles. The message gives the line, and ends by asking for that choice. */
    STN_TABLE_ERROR_SEPARATOR,
    STN_TABLE_ERROR_DECIMAL_MARK,
} StnTableErrorCode;

/* Each takes a text, an .xlsx or .ods workbook, or a zip archive of texts. Errors call the file `shown_name`. */
StnTable *stn_table_parse(GBytes *bytes, const char *shown_name, const StnTableOptions *options, GError **error);
StnTable *stn_table_read(const char *path, const char *shown_name, const StnTableOptions *options, GError **error);
StnTable *stn_table_ref(StnTable *self);
void stn_table_unref(StnTable *self); /* takes NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnTable, stn_table_unref)

/* Translated, for a preview or a menu: "Tab", "Semicolon", "Point". It takes a separator or a decimal mark. */
const char *stn_table_mark_label(char mark);

/* The index of a column that has numbers, by its number from 1, its heading or its name, in any case. Otherwise -1,
 * and an error. */
int stn_table_find_column(const StnTable *self, const char *typed, GError **error);
/* Two different ones with a comma between them, as in "1,3" or "Time,Angle". A name may itself have commas. */
bool stn_table_find_columns(const StnTable *self, const char *typed, int *abscissa, int *signal, GError **error);
