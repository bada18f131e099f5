/* The numbers behind a figure. */
#include "io/formats/format.h"

static GBytes *write_csv(const StnDrawing *drawing, StnCanvas *canvas, GError **error) {
    return drawing->tabulate(drawing->data, error);
}

const StnFormat stn_csv_format = {
    .name = "csv",
    .extensions = {"csv"},
    .mime_type = "text/csv",
    .vector = true,
    .table = true,
    .write = write_csv,
};
