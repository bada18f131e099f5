#include "plot/canvas/occupancy.h"

#include <string.h>

void stn_occupancy_reset(StnOccupancy *self, StnBox area, double cell_size) {
    const double longest = fmax(stn_box_width(area), stn_box_height(area));
    self->area = area;
    self->cells_per_unit = 1 / fmax(cell_size, longest / (STN_OCCUPANCY_CELLS - 1));
    self->columns = (int)(fmax(stn_box_width(area), 0) * self->cells_per_unit) + 1;
    self->rows = (int)(fmax(stn_box_height(area), 0) * self->cells_per_unit) + 1;
    memset(self->taken, 0, (size_t)self->columns * (size_t)self->rows);
}

static int column_at(const StnOccupancy *self, double x) {
    return (int)stn_clamp((x - self->area.left) * self->cells_per_unit, 0, self->columns - 1);
}

static int row_at(const StnOccupancy *self, double y) {
    return (int)stn_clamp((y - self->area.top) * self->cells_per_unit, 0, self->rows - 1);
}

void stn_occupancy_add_segment(StnOccupancy *self, StnPoint from, StnPoint to) {
    const double dx = to.x - from.x, dy = to.y - from.y;
    const int steps = (int)((fabs(dx) + fabs(dy)) * self->cells_per_unit / 2) + 1; /* no label fits in a gap of two */
    /* In cells, with copies of all that writing bytes could alias. */
    const double scale = self->cells_per_unit, last_column = self->columns - 1, last_row = self->rows - 1;
    const StnPoint first = {(from.x - self->area.left) * scale, (from.y - self->area.top) * scale};
    const StnPoint step = {dx * scale / steps, dy * scale / steps};
    const int columns = self->columns;
    for (int i = 0; i <= steps; i++) {
        const double x = first.x + i * step.x, y = first.y + i * step.y;
        const double column = x > 0 ? x : 0, row = y > 0 ? y : 0;
        self->taken[(int)(row < last_row ? row : last_row) * columns +
                    (int)(column < last_column ? column : last_column)] = 1;
    }
}

void stn_occupancy_add_box(StnOccupancy *self, StnBox box) {
    const int first = column_at(self, box.left), last = column_at(self, box.right);
    for (int row = row_at(self, box.top); row <= row_at(self, box.bottom) && last >= first; row++)
        memset(&self->taken[row * self->columns + first], 1, (size_t)last - (size_t)first + 1);
}

bool stn_occupancy_is_free(const StnOccupancy *self, StnBox box) {
    if (!stn_box_holds(self->area, box))
        return false;
    const int first = column_at(self, box.left), last = column_at(self, box.right);
    for (int row = row_at(self, box.top); row <= row_at(self, box.bottom); row++)
        if (memchr(&self->taken[row * self->columns + first], 1, (size_t)last - (size_t)first + 1))
            return false;
    return true;
}
