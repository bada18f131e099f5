#include "figures/picture/columns.h"

#include "figures/picture/arrangement.h"

/* In em. */
#define TOP_ROOM 0.55 /* for half of the topmost number */
#define LEAST_BOX 1.6
#define DRAWING_HEIGHT 5.0 /* what a drawing gets before the rest is shared out, if there is room */

#define WIDEST_EQUAL_BOX 1.35 /* one side over the other, off screen */

static const StnPlot *plot_of(const StnPicture *picture, const StnSlot *slot) {
    return stn_figure_plot(picture->figure, slot->plot);
}

double stn_axes_height(bool shares_x, const StnStyle *style) {
    return TOP_ROOM * style->em + stn_frame_bottom_margin(&(StnFrame){.shares_x = shares_x}, style);
}

/* The height that a slot takes beside its box. */
static double overhead(const StnPicture *picture, const StnSlot *slot, const StnStyle *style) {
    const bool drawing = plot_of(picture, slot)->kind == STN_PLOT_DRAWING;
    return stn_box_height(slot->legend_box) + stn_colour_bar_height(&slot->colours, style) +
           (drawing ? 0 : stn_axes_height(slot->frame.shares_x, style));
}

/* Shares the height out by weight. A plot with equal scales is no taller than wide, if others can use the room. */
static void share_heights(const StnPicture *picture, const StnPlotColumn *column, const StnStyle *style,
                          double *heights) {
    const double box_width = stn_box_width(column->box) - STN_USUAL_SIDE_MARGINS * style->em;
    double room = stn_box_height(column->box), weights = 0;
    for (int i = 0; i < column->count; i++) {
        const StnPlot *plot = plot_of(picture, &column->slots[i]);
        const double fair_share = stn_box_height(column->box) / column->count;
        heights[i] = plot->kind == STN_PLOT_DRAWING ? fmin(DRAWING_HEIGHT * style->em, 0.7 * fair_share) : 0;
        if (plot->height > 0)
            heights[i] = fmin(plot->height * style->em, 1.2 * fair_share);
        room -= heights[i] + overhead(picture, &column->slots[i], style);
        weights += plot->weight;
    }
    StnSet capped = 0;
    for (int i = 0; i < column->count; i++) {
        const double weight = plot_of(picture, &column->slots[i])->weight;
        if (column->slots[i].equal_scales && weights > weight + 1e-9 && room * weight / weights > box_width) {
            capped |= STN_BIT(i);
            heights[i] = box_width;
            room -= box_width;
            weights -= weight;
        }
    }
    for (int i = 0; i < column->count; i++)
        if (!stn_set_has(capped, i))
            heights[i] = fmax(heights[i] + room * plot_of(picture, &column->slots[i])->weight / weights, 1);
}

static void share_heights_by_need(const StnPicture *picture, const StnPlotColumn *column, const StnStyle *style,
                                  double *heights) {
    const StnNeed *needs[STN_MAX_PLOTS] = {0};
    double room = stn_box_height(column->box);
    for (int i = 0; i < column->count; i++) {
        needs[i] = &column->slots[i].need;
        room -= overhead(picture, &column->slots[i], style);
    }
    stn_share_by_need(needs, column->count, stn_box_width(column->box) - STN_USUAL_SIDE_MARGINS * style->em, room,
                      heights);
}

/* Widens the range that has room to spare. */
static StnFrame with_equal_scales(StnFrame frame) {
    const double width = stn_box_width(frame.box), height = stn_box_height(frame.box);
    const double scale = fmax(stn_range_span(frame.x.range) / width, stn_range_span(frame.y.range) / height);
    frame.x.range = stn_range_about(stn_range_centre(frame.x.range), scale * width / 2);
    frame.y.range = stn_range_about(stn_range_centre(frame.y.range), scale * height / 2);
    return frame;
}

static void set_sides(StnSlot *slot, const StnPlotColumn *column, double left_margin, const StnStyle *style) {
    StnBox *box = &slot->frame.box;
    const double width = fmax(stn_box_width(column->box) - left_margin - STN_RIGHT_ROOM * style->em, 1);
    const bool limited = slot->equal_scales && !style->on_screen;
    const double spare = limited ? fmax(width - WIDEST_EQUAL_BOX * stn_box_height(*box), 0) / 2 : 0;
    slot->bounds.left = column->box.left + spare;
    slot->bounds.right = column->box.right - spare;
    box->left = slot->bounds.left + left_margin;
    box->right = box->left + width - 2 * spare;
}

/* The plots of a column share their left margin, so that their axes line up. */
static double column_margin(const StnPicture *picture, const StnPlotColumn *column, StnCanvas *canvas, double guess) {
    double margin = 0;
    for (StnSlot *slot = column->slots; slot < column->slots + column->count; slot++) {
        set_sides(slot, column, guess, &canvas->style);
        const StnFrame frame = slot->equal_scales ? with_equal_scales(slot->frame) : slot->frame;
        if (plot_of(picture, slot)->kind != STN_PLOT_DRAWING)
            margin = fmax(margin, stn_frame_left_margin(&frame, canvas));
    }
    return margin;
}

static void stack_slots(const StnPicture *picture, const StnPlotColumn *column, StnCanvas *canvas) {
    const StnStyle *style = &canvas->style;
    const double legend_right = column->box.right - STN_RIGHT_ROOM * style->em;
    for (int i = 0; i < column->count; i++) {
        StnSlot *slot = &column->slots[i];
        slot->frame.shares_x = i + 1 < column->count && plot_of(picture, slot)->kind == STN_PLOT_OVER_TIME &&
                               plot_of(picture, slot + 1)->kind == STN_PLOT_OVER_TIME;
        const double legend_height = stn_legend_height(&slot->legend, canvas, legend_right - column->box.left);
        slot->legend_box = (StnBox){column->box.left, 0, legend_right, legend_height};
    }

    double heights[STN_MAX_PLOTS], top = column->box.top;
    if (column->by_need)
        share_heights_by_need(picture, column, style, heights);
    else
        share_heights(picture, column, style, heights);
    if (column->count == 1 && column->slots[0].equal_scales && !style->on_screen) {
        const double width = stn_box_width(column->box) - STN_USUAL_SIDE_MARGINS * style->em;
        const double spare = fmax(heights[0] - WIDEST_EQUAL_BOX * fmax(width, 1), 0);
        heights[0] -= spare;
        top += spare / 2;
    }
    for (int i = 0; i < column->count; i++) {
        StnSlot *slot = &column->slots[i];
        const bool drawing = plot_of(picture, slot)->kind == STN_PLOT_DRAWING;
        const double legend_height = stn_box_height(slot->legend_box);
        const double box_top = top + legend_height + (drawing ? 0 : TOP_ROOM * style->em);
        slot->bounds = (StnBox){.top = top, .bottom = top + overhead(picture, slot, style) + heights[i]};
        slot->frame.box.top = stn_canvas_snap(canvas, box_top);
        slot->frame.box.bottom = fmax(stn_canvas_snap(canvas, box_top + heights[i]), slot->frame.box.top + 1);
        slot->legend_box.top = fmax(box_top - legend_height - 0.15 * style->em, top);
        slot->legend_box.bottom = slot->legend_box.top + legend_height;
        top = slot->bounds.bottom;
    }
}

/* Returns the left margin that the column needs. */
static double stack_column(const StnPicture *picture, const StnPlotColumn *column, StnCanvas *canvas) {
    stack_slots(picture, column, canvas);
    const double margin = column_margin(picture, column, canvas, STN_USUAL_LEFT_MARGIN * canvas->style.em);
    return fmax(margin, column_margin(picture, column, canvas, margin));
}

static bool is_cramped(const StnPicture *picture, const StnSlot *slot, StnCanvas *canvas) {
    const StnBox box = slot->frame.box;
    const StnFrame bar = {.box = box, .x = slot->colours.axis};
    const bool titled = plot_of(picture, slot)->kind != STN_PLOT_DRAWING;
    return fmin(stn_box_width(box) / 2, stn_box_height(box)) < LEAST_BOX * canvas->style.em ||
           stn_box_width(slot->legend_box) < stn_legend_least_width(&slot->legend, canvas) ||
           (titled && stn_box_height(slot->bounds) < stn_frame_least_height(&slot->frame, canvas)) ||
           (titled && stn_box_width(slot->bounds) < stn_frame_least_width(&slot->frame, canvas)) ||
           (slot->colours.count > 0 && stn_box_width(slot->bounds) < stn_frame_least_width(&bar, canvas));
}

/* A legend that reaches over the axis moves up, clear of the topmost number. */
static void lift_wide_legend(StnSlot *slot, StnCanvas *canvas) {
    const double width = stn_box_width(slot->frame.box), height = stn_box_height(slot->legend_box);
    if (stn_legend_least_width(&slot->legend, canvas) > width ||
        stn_legend_height(&slot->legend, canvas, width) > stn_legend_height(&slot->legend, canvas, INFINITY)) {
        slot->legend_box.top = slot->bounds.top;
        slot->legend_box.bottom = slot->bounds.top + height;
    }
}

static void finish_column(StnPicture *picture, const StnPlotColumn *column, StnCanvas *canvas, double margin) {
    for (StnSlot *slot = column->slots; slot < column->slots + column->count; slot++) {
        StnBox *box = &slot->frame.box;
        set_sides(slot, column, margin, &canvas->style);
        box->left = stn_canvas_snap(canvas, box->left);
        box->right = fmax(stn_canvas_snap(canvas, box->right), box->left + 1);
        if (slot->equal_scales)
            slot->frame = with_equal_scales(slot->frame);
        lift_wide_legend(slot, canvas);
        picture->cramped = picture->cramped || is_cramped(picture, slot, canvas);
    }
}

void stn_columns_lay_out(StnPicture *picture, const StnPlotColumn *columns, int count, StnCanvas *canvas) {
    double margins[STN_MAX_PLOTS];
    for (int i = 0; i < count; i++)
        margins[i] = stack_column(picture, &columns[i], canvas);
    for (int i = 0; i < count; i++) {
        double margin = margins[i];
        for (int j = 0; j < count && margin > 0; j++)
            margin = columns[j].box.left == columns[i].box.left ? fmax(margin, margins[j]) : margin;
        finish_column(picture, &columns[i], canvas, margin);
    }
}
