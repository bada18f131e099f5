#include "figures/picture/arrangement.h"

#include "figures/picture/columns.h"

#define LOWEST_BOX 4.0 /* em */
#define SHORTFALL 8.0  /* the price of a side that is e times too short */
#define TIME_AXIS 0.5  /* the price of each, since plots over time read best on one */
#define LEAST_FILL 0.3 /* of its box, for a plot with equal scales */
#define WIDER_FOR_A_CLASS 1.3
#define ROUNDING 1.0    /* a box may lose this much to the edges of pixels */
#define BAND_SHARE 0.58 /* of the height, for a graph; a drawing takes no more than it needs */

#define TALL_APPARATUS 12.0 /* em */

/* A slope or a body in space, which shrinks with its height. A block on the level needs only a strip. */
static bool is_scene(const StnPlot *plot) {
    return plot->spatial || (plot->block_box && plot->height > TALL_APPARATUS);
}

/* Lengths are in em here. */
static StnNeed need_of_drawing(const StnPlot *plot, bool first) {
    if (plot->write_equations)
        return (StnNeed){.shapes = {3, 14}, .least_width = 30, .share = 0.6};
    if (plot->block_box && is_scene(plot))
        return (StnNeed){.shapes = {1.2, 2}, .least_width = 22, .share = 1.5};
    if (plot->block_box)
        return (StnNeed){.shapes = {2.6, 6}, .least_width = 22, .share = 0.6};
    if (plot->write_forces)
        return (StnNeed){.shapes = {1.3, 3}, .least_width = 22, .share = 1};
    if (plot->spatial)
        return (StnNeed){.shapes = {1, 2.2}, .least_width = first ? 28 : 14, .share = 1.5};
    return (StnNeed){.shapes = {0.9, 2}, .least_width = fmax(10, plot->height), .share = 1};
}

static StnNeed need_of_axes(const StnPlot *plot, const StnSlot *slot) {
    if (plot->kind == STN_PLOT_OVER_TIME)
        return (StnNeed){.shapes = {1.6, 7}, .least_width = 16, .share = 1};
    if (!slot->equal_scales)
        return (StnNeed){.shapes = {0.8, 2}, .least_width = plot->apart ? 20 : 10, .share = 1.2};
    const double shape = stn_clamp(stn_range_span(slot->frame.x.range) / stn_range_span(slot->frame.y.range), 0.25, 4);
    return (StnNeed){.shapes = {shape, shape}, .least_width = 8, .share = 1.2};
}

StnNeed stn_slot_need(const StnPicture *picture, const StnSlot *slot, StnCanvas *canvas) {
    const StnPlot *plot = stn_figure_plot(picture->figure, slot->plot);
    const double em = canvas->style.em;
    /* A map takes the place of the first plot as the main thing to see. */
    const bool has_map = stn_set_has(stn_view_visible_plots(&picture->scene.view), STN_MAP_PLOT);
    const bool first = slot->plot == 0 && !has_map;
    StnNeed need = plot->kind == STN_PLOT_DRAWING ? need_of_drawing(plot, first) : need_of_axes(plot, slot);
    const bool presented = picture->page.least_plot_height > 0;
    need.least_width *= em * (presented && plot->kind != STN_PLOT_DRAWING ? WIDER_FOR_A_CLASS : 1);
    need.weight = first && is_scene(plot) ? 2.5 : 1; /* a body is small within its drawing */
    need.least_height = fmax(fmax(LOWEST_BOX, plot->height) * em, picture->page.least_plot_height);
    need.legend_height = stn_legend_height(&slot->legend, canvas, INFINITY);
    for (int i = 0; i < slot->legend.count; i++)
        need.legend_width += stn_canvas_text_width(canvas, slot->legend.entries[i].label.text, (StnFont){0}) + 2 * em;
    return need;
}

static double height_at(const StnNeed *need, double width, double level) {
    return fmax(fmin(level * need->share, width / need->shapes.min), need->least_height);
}

/* The boxes rise together like water, each from its least height to the most that it can use. What is then left over,
 * or lacking, is spread over them all. */
void stn_share_by_need(const StnNeed *const *needs, int count, double width, double room, double *heights) {
    StnRange levels = {0, 2 * fmax(room, 1)};
    double total = 0;
    for (int step = 0; step < 10; step++) {
        const double level = stn_range_centre(levels);
        total = 0;
        for (int i = 0; i < count; i++)
            total += heights[i] = height_at(needs[i], width, level);
        levels = total > room ? (StnRange){levels.min, level} : (StnRange){level, levels.max};
    }
    total = 0;
    for (int i = 0; i < count; i++)
        total += heights[i] = height_at(needs[i], width, levels.min);
    for (int i = 0; i < count; i++)
        heights[i] = fmax(heights[i] * room / total, 1);
}

static double useful_area(const StnNeed *need, double width, double height) {
    return fmin(width, need->shapes.max * height) * fmin(height, width / need->shapes.min);
}

/* Anything short of the least size has a price at once, so that what fits is preferred. */
static double box_score(const StnNeed *need, double width, double height) {
    const double lack =
        log(fmax(need->least_width / width, 1)) + log(fmax(need->least_height / (height + ROUNDING), 1));
    return need->weight * log(useful_area(need, width, height)) - SHORTFALL * lack - (lack > 0);
}

StnRating stn_arrangement_rate(const StnPicture *picture) {
    StnRating rating = {.fits = !picture->cramped};
    for (int i = 0; i < picture->slot_count; i++) {
        const StnSlot *slot = &picture->slots[i];
        const double width = stn_box_width(slot->frame.box), height = stn_box_height(slot->frame.box);
        const bool has_time_axis = stn_picture_plot(picture, i)->kind == STN_PLOT_OVER_TIME && !slot->frame.shares_x;
        rating.score += box_score(&slot->need, width, height) - TIME_AXIS * has_time_axis;
        rating.fits = rating.fits && width >= slot->need.least_width && height + ROUNDING >= slot->need.least_height;
        rating.wasteful = rating.wasteful ||
                          (slot->equal_scales && useful_area(&slot->need, width, height) < LEAST_FILL * width * height);
    }
    return rating;
}

/* Slots in the order in which they are to fill the columns. */
typedef struct {
    const StnPicture *picture;
    int slots[STN_MAX_PLOTS];
    int count;
    StnBox room;
} Queue;

static StnPlotKind kind_at(const Queue *self, int place) {
    return stn_picture_plot(self->picture, self->slots[place])->kind;
}

static double column_score(const Queue *self, int first, int end, int parts) {
    const StnStyle *style = &self->picture->page.style;
    const double width = stn_column_width(stn_box_width(self->room), parts, style->em);
    const StnNeed *needs[STN_MAX_PLOTS] = {0};
    double heights[STN_MAX_PLOTS], room = stn_box_height(self->room), score = 0, margins = STN_RIGHT_ROOM;
    const int count = end - first;
    for (int row = 0; row < count; row++) {
        const int i = first + row;
        const StnSlot *slot = &self->picture->slots[self->slots[i]];
        const bool over_time = kind_at(self, i) == STN_PLOT_OVER_TIME;
        const bool shares_x = over_time && i + 1 < end && kind_at(self, i + 1) == STN_PLOT_OVER_TIME;
        needs[row] = &slot->need;
        room -= slot->need.legend_height * ceil(slot->need.legend_width / fmax(width, 1)) +
                stn_colour_bar_height(&slot->colours, style);
        if (kind_at(self, i) != STN_PLOT_DRAWING) {
            room -= stn_axes_height(shares_x, style);
            margins = STN_USUAL_SIDE_MARGINS;
        }
        score -= TIME_AXIS * (over_time && !shares_x);
    }
    const double box_width = fmax(width - margins * style->em, 1);
    stn_share_by_need(needs, count, box_width, room, heights);
    for (int i = 0; i < count; i++)
        score += box_score(needs[i], box_width, heights[i]);
    return score;
}

/* The best way to put the first so many plots into so many parts of the width, by its last column. */
typedef struct {
    double score;
    int plots, parts;
} Step;

static void add_column(const Queue *self, int first, int end, int parts, Step steps[][STN_WIDTH_PARTS + 1]) {
    const double score = column_score(self, first, end, parts);
    for (int used = 0; used + parts <= STN_WIDTH_PARTS; used++)
        if (steps[first][used].score + score > steps[end][used + parts].score)
            steps[end][used + parts] = (Step){steps[first][used].score + score, end - first, parts};
}

/* Cuts the queue into columns, and returns their score. */
static double cut(const Queue *self, StnArrangement *arrangement) {
    Step steps[STN_MAX_PLOTS + 1][STN_WIDTH_PARTS + 1];
    for (int end = 0; end <= self->count; end++)
        for (int used = 0; used <= STN_WIDTH_PARTS; used++)
            steps[end][used] = (Step){.score = end + used == 0 ? 0 : -HUGE_VAL};
    for (int end = 1; end <= self->count; end++)
        for (int first = 0; first < end; first++)
            for (int parts = STN_WIDTH_PARTS / 5; parts <= STN_WIDTH_PARTS; parts++)
                add_column(self, first, end, parts, steps);
    if (!isfinite(steps[self->count][STN_WIDTH_PARTS].score))
        return -HUGE_VAL;
    for (int end = self->count, used = STN_WIDTH_PARTS; end > 0;) {
        const Step step = steps[end][used];
        end -= step.plots;
        used -= step.parts;
        arrangement->column_parts[end] = step.parts;
    }
    for (int i = 0; i < self->count; i++)
        arrangement->order[i] = self->picture->slots[self->slots[i]].plot;
    arrangement->count = self->count;
    return steps[self->count][STN_WIDTH_PARTS].score;
}

StnBox stn_arrangement_take_band(const StnPicture *picture, const StnSlot *slot, StnBox *room) {
    StnBox band = *room;
    const double most = BAND_SHARE * stn_box_height(*room);
    if (stn_figure_plot(picture->figure, slot->plot)->kind == STN_PLOT_DRAWING)
        band.bottom = room->top = room->top + fmin(slot->need.least_height, most);
    else
        band.top = room->bottom = room->bottom - most;
    return band;
}

enum { OWN_ORDER, TIME_FIRST, PLANES_FIRST, SKETCHES_LAST, ORDER_COUNT };

/* The apparatus always comes first. */
static int rank_of(const StnPlot *plot, int order) {
    if (order == OWN_ORDER || plot->block_box || plot->spatial)
        return 0;
    if (plot->kind == STN_PLOT_DRAWING)
        return order == SKETCHES_LAST ? 4 : 1;
    return (plot->kind == STN_PLOT_OVER_TIME) == (order == PLANES_FIRST) ? 3 : 2;
}

static Queue queue_of(const StnPicture *picture, StnBox room, int order, int left_out) {
    Queue queue = {.picture = picture, .room = room};
    for (int rank = 0; rank <= 4; rank++)
        for (int i = 0; i < picture->slot_count; i++)
            if (i != left_out && rank_of(stn_picture_plot(picture, i), order) == rank)
                queue.slots[queue.count++] = i;
    return queue;
}

static bool may_be_band(const StnPicture *picture, int slot) {
    int over_time = 0;
    for (int i = 0; i < picture->slot_count; i++)
        over_time += stn_picture_plot(picture, i)->kind == STN_PLOT_OVER_TIME;
    const StnPlotKind kind = stn_picture_plot(picture, slot)->kind;
    return kind == STN_PLOT_DRAWING ? picture->slots[slot].need.shapes.min >= 2
                                    : kind == STN_PLOT_OVER_TIME && over_time == 1;
}

StnArrangement stn_arrangement_find(const StnPicture *picture, StnBox room) {
    StnArrangement best = {0};
    double best_score = -HUGE_VAL;
    for (int band = -1; band < picture->slot_count; band++) {
        StnBox rest = room;
        double band_score = 0;
        if (band >= 0) {
            if (!may_be_band(picture, band))
                continue;
            const StnBox box = stn_arrangement_take_band(picture, &picture->slots[band], &rest);
            band_score = column_score(&(Queue){picture, {band}, 1, box}, 0, 1, STN_WIDTH_PARTS);
        }
        for (int order = 0; order < ORDER_COUNT; order++) {
            const Queue queue = queue_of(picture, rest, order, band);
            StnArrangement tried = {.band = band >= 0 ? picture->slots[band].plot : STN_NO_PLOT};
            const double score = band_score + cut(&queue, &tried);
            if (score > best_score + 1e-9) {
                best = tried;
                best_score = score;
            }
        }
    }
    return best;
}
