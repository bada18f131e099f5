/* The plots in a grid, and the experiment's table beside or below it. Lengths are in em. */
#include "figures/labs/contact/figure.h"

#define GAP 0.5
#define SHAPE 1.45 /* the width of a cell that looks best, over its height */
#define LEAST_WIDTH 14.0
#define LEAST_HEIGHT 11.5
#define AMPLE_HEIGHT 14.5 /* which a few plots can afford */
#define TABLE_WIDTH 28.0
#define TABLE_HEIGHT 26.0

enum { MOST_COLUMNS = 4 };

static int count_of(StnSet plots) {
    int count = 0;
    for (; plots != 0; plots &= plots - 1)
        count++;
    return count;
}

static int rows_for(int count, int columns) {
    return (count + columns - 1) / columns;
}

/* The number that gives the largest cells of a good shape. */
static int columns_for(int count, StnBox room) {
    int best = 1;
    double largest = 0;
    for (int columns = 1; columns <= MIN(count, MOST_COLUMNS); columns++) {
        const double size =
            fmin(stn_box_width(room) / columns / SHAPE, stn_box_height(room) / rows_for(count, columns));
        best = size > largest ? columns : best;
        largest = fmax(largest, size);
    }
    return best;
}

static double natural_height(int count, double width) {
    if (count == 0)
        return 0;
    const int most = count <= 2 && width < 3 * LEAST_WIDTH ? 1 : count <= 4 ? 2 : 3;
    const int columns = (int)stn_clamp(floor(width / LEAST_WIDTH), 1, MIN(count, most));
    return rows_for(count, columns) * fmax(width / columns / SHAPE + 1.2, count <= 4 ? AMPLE_HEIGHT : LEAST_HEIGHT);
}

static StnBox cell_at(StnBox room, int columns, int rows, int index) {
    const double width = (stn_box_width(room) + GAP) / columns, height = (stn_box_height(room) + GAP) / rows;
    const int row = index / columns, column = index % columns;
    const StnPoint corner = {room.left + column * width, room.top + row * height};
    return (StnBox){corner.x, corner.y, corner.x + width - GAP, corner.y + height - GAP};
}

/* A spare cell goes to the loop, which then stands two rows tall, and any others to the last plot. */
static void fill_grid(StnSet plots, StnBox room, StnBox *cells) {
    const int count = count_of(plots), columns = columns_for(count, room), rows = rows_for(count, columns);
    int index = 0, taken = -1, last = 0;
    for (int plot = 0; plot < STN_CONTACT_PLOT_COUNT; plot++) {
        if (!stn_set_has(plots, plot))
            continue;
        index += index == taken;
        cells[plot] = cell_at(room, columns, rows, index);
        if (plot == STN_CONTACT_PLOT_LOOP && count < rows * columns && index + columns < rows * columns) {
            taken = index + columns;
            cells[plot].bottom = cell_at(room, columns, rows, taken).bottom;
        }
        index++;
        last = plot;
    }
    if (taken < index)
        cells[last].right = room.right;
}

double stn_contact_arrange(StnSet plots, double width, double height, StnBox *cells) {
    const StnSet others = plots & ~STN_BIT(STN_CONTACT_PLOT_EXPERIMENT);
    const bool tabled = others != plots;
    const bool beside = tabled && (width >= TABLE_WIDTH + 2 * LEAST_WIDTH || (height > 0 && width > SHAPE * height));
    const double grid_width = beside ? width - stn_clamp(0.4 * width, fmin(TABLE_WIDTH, 0.6 * width), width) : width;
    if (height == 0) {
        const double grid_height = natural_height(count_of(others), grid_width);
        height = beside ? fmax(grid_height, TABLE_HEIGHT) : grid_height + (tabled ? TABLE_HEIGHT : 0);
    }

    StnBox grid = {0, 0, grid_width, height}, table = {0, 0, width, height};
    if (others != 0 && beside) {
        table.left = grid.right + 2 * GAP;
    } else if (others != 0 && tabled) {
        grid.bottom = fmax(height - TABLE_HEIGHT, 0.25 * height);
        table.top = grid.bottom + GAP;
    }
    cells[STN_CONTACT_PLOT_EXPERIMENT] = table;
    if (others != 0)
        fill_grid(others, grid, cells);
    return height;
}
