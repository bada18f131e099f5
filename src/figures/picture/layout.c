#include "figures/picture/layout.h"

#include "figures/picture/arrangement.h"
#include "figures/picture/columns.h"
#include "figures/picture/paragraphs.h"
#include "figures/picture/ranges.h"

#define TWO_COLUMN_WIDTH 44.0 /* em */
#define WORTH_A_CHANGE 0.15   /* of a score, for each plot; the lab's own layout is the familiar one */
#define MOST_STACKED 3
#define APART_SHARE 0.56 /* of the width, beside other plots */
#define APART_SHAPE 0.72 /* its height over its width, where that is free */

static StnSet plots_apart(const StnScene *scene) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    StnSet plots = 0;
    for (int i = 0; i < STN_MAX_PLOTS; i++)
        if (stn_set_has(stn_view_visible_plots(&scene->view), i) && stn_figure_plot(figure, i)->apart)
            plots |= STN_BIT(i);
    return plots;
}

/* The visible plots but for those that stand apart. */
static StnSet own_plots(const StnScene *scene) {
    return stn_view_visible_plots(&scene->view) & ~plots_apart(scene);
}

/* The visible plots of the first or the second column. */
static StnSet plots_in(const StnScene *scene, bool aside) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    StnSet plots = 0;
    for (int i = 0; i < figure->plot_count; i++)
        plots |= figure->plots[i].aside == aside ? STN_BIT(i) : 0;
    return plots & stn_view_visible_plots(&scene->view);
}

/* A few plots over time read best above one another, on one axis. */
static bool may_take_two_columns(const StnScene *scene) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    int count = 0, over_time = 0;
    for (int i = 0; i < figure->plot_count; i++) {
        const bool visible = stn_set_has(stn_view_visible_plots(&scene->view), i);
        count += visible;
        over_time += visible && figure->plots[i].kind == STN_PLOT_OVER_TIME;
    }
    return plots_in(scene, false) && plots_in(scene, true) && (over_time < count || count > MOST_STACKED);
}

static StnPlotColumn add_column(StnPicture *picture, StnSet plots, StnBox box) {
    StnPlotColumn column = {.slots = &picture->slots[picture->slot_count], .box = box};
    for (int i = 0; i < STN_MAX_PLOTS; i++)
        if (stn_set_has(plots, i))
            column.slots[column.count++].plot = i;
    picture->slot_count += column.count;
    return column;
}

static double page_margin(const StnStyle *style) {
    return style->em * (style->on_screen ? 0.7 : 0.35);
}

/* Takes the margins and the texts off the page. */
static StnBox room_for_plots(StnPicture *picture, StnCanvas *canvas) {
    const StnPage *page = &picture->page;
    StnBox room = stn_box_grown((StnBox){0, 0, page->width, page->height}, -page_margin(&page->style));
    picture->slide_box = room;
    room.top += stn_slide_text_height(page->slide, canvas, stn_box_width(room));
    picture->headline_box = picture->values_box = room;
    if (page->headline)
        room.top += stn_headline_height(&picture->study->headline, canvas, stn_box_width(room));
    if (page->values)
        room.bottom -= stn_values_height(picture->study->run, canvas, stn_box_width(room));
    picture->cramped =
        page->headline && stn_headline_least_width(&picture->study->headline, canvas) > stn_box_width(room);
    picture->headline_box.bottom = room.top;
    picture->values_box.top = room.bottom;
    return room;
}

/* Each cell of the figure's own arrangement is a column of one plot. Returns their number. */
static int add_cells(StnPicture *picture, const StnScene *scene, StnBox room, double em, StnPlotColumn *columns) {
    const StnSet plots = own_plots(scene);
    StnBox cells[STN_MAX_PLOTS];
    picture->figure->arrange(plots, stn_box_width(room) / em, stn_box_height(room) / em, cells);
    int count = 0;
    for (int i = 0; i < picture->figure->plot_count; i++)
        if (stn_set_has(plots, i))
            columns[count++] = add_column(picture, STN_BIT(i),
                                          (StnBox){room.left + cells[i].left * em, room.top + cells[i].top * em,
                                                   room.left + cells[i].right * em, room.top + cells[i].bottom * em});
    return count;
}

static bool is_wide(StnBox room, double em) {
    return stn_box_width(room) >= TWO_COLUMN_WIDTH * em || stn_box_width(room) >= 1.1 * stn_box_height(room);
}

/* Returns the number of columns. */
static int add_own_plots(StnPicture *picture, const StnScene *scene, StnBox room, double em, StnPlotColumn *columns) {
    const StnSet first = plots_in(scene, false), second = plots_in(scene, true);
    if (picture->figure->arrange)
        return add_cells(picture, scene, room, em, columns);
    if (!may_take_two_columns(scene) || !is_wide(room, em)) {
        columns[0] = add_column(picture, first | second, room);
        return 1;
    }
    const double divide = room.right - picture->figure->aside_share * stn_box_width(room);
    columns[0] = add_column(picture, first, (StnBox){room.left, room.top, divide - STN_COLUMN_GAP * em, room.bottom});
    columns[1] = add_column(picture, second, (StnBox){divide, room.top, room.right, room.bottom});
    return 2;
}

/* With room for a legend and a bar of colours. */
static double natural_height_apart(double width, double em) {
    return APART_SHAPE * (width - STN_USUAL_SIDE_MARGINS * em) + 7 * em;
}

/* Takes the part of a plot that stands apart off the room of the other plots. */
static StnBox room_apart(StnBox *room, double em) {
    StnBox part = *room;
    if (is_wide(*room, em)) {
        part.left = room->right - APART_SHARE * stn_box_width(*room);
        room->right = part.left - STN_COLUMN_GAP * em;
    } else {
        room->bottom = part.top =
            room->bottom - fmin(natural_height_apart(stn_box_width(part), em), stn_box_height(part) / 2);
    }
    return part;
}

/* Makes the slots of these plots, and returns the number of columns in which the lab has them. */
static int add_usual_columns(StnPicture *picture, StnSet plots, StnBox room, StnPlotColumn *columns) {
    const double em = picture->page.style.em;
    g_autofree StnScene *scene = g_new(StnScene, 1);
    *scene = picture->scene;
    scene->view.plots = plots;
    const StnSet apart = plots_apart(scene);
    const bool others = own_plots(scene) != 0;
    const StnBox apart_room = apart != 0 && others ? room_apart(&room, em) : room;
    picture->slot_count = 0;
    int count = others ? add_own_plots(picture, scene, room, em, columns) : 0;
    if (apart != 0)
        columns[count++] = add_column(picture, apart, apart_room);
    return count;
}

/* A picture's plots, measured once, to be laid out in several ways. */
typedef struct {
    StnPicture *picture;
    StnCanvas *canvas;
    StnBox room;
    bool cramped; /* whatever the plots do */
    StnPlotColumn usual[STN_MAX_PLOTS];
    int usual_count;
    StnSlot measured[STN_MAX_PLOTS]; /* in the order of those columns */
} Layout;

static void measure(Layout *self, StnSet plots) {
    StnPicture *picture = self->picture;
    self->usual_count = add_usual_columns(picture, plots, self->room, self->usual);
    stn_picture_find_ranges(picture, self->canvas->style.theme);
    for (int i = 0; i < picture->slot_count; i++) {
        picture->slots[i].need = stn_slot_need(picture, &picture->slots[i], self->canvas);
        self->measured[i] = picture->slots[i];
    }
}

static StnSlot *take_slot(Layout *self, int place, int plot) {
    const StnSlot *slot = self->measured;
    while (slot->plot != plot)
        slot++;
    self->picture->slots[place] = *slot;
    return &self->picture->slots[place];
}

static int add_arranged_columns(Layout *self, const StnArrangement *arrangement, StnPlotColumn *columns) {
    const double em = self->canvas->style.em;
    const int banded = arrangement->band != STN_NO_PLOT;
    StnBox room = self->room;
    int count = 0;
    if (banded) {
        StnSlot *slot = take_slot(self, 0, arrangement->band);
        columns[count++] = (StnPlotColumn){slot, 1, stn_arrangement_take_band(self->picture, slot, &room), true};
    }
    double left = room.left;
    for (int i = 0; i < arrangement->count; i++) {
        StnSlot *slot = take_slot(self, banded + i, arrangement->order[i]);
        if (i > 0 && arrangement->column_parts[i] == 0) {
            columns[count - 1].count++;
            continue;
        }
        const double right = left + stn_column_width(stn_box_width(room), arrangement->column_parts[i], em);
        columns[count++] = (StnPlotColumn){slot, 1, {left, room.top, right, room.bottom}, true};
        left = right + STN_COLUMN_GAP * em;
    }
    return count;
}

static StnRating apply(Layout *self, const StnArrangement *arrangement) {
    StnPicture *picture = self->picture;
    StnPlotColumn columns[STN_MAX_PLOTS];
    picture->cramped = self->cramped;
    picture->ranges.arrangement = *arrangement;
    if (arrangement->count > 0) {
        stn_columns_lay_out(picture, columns, add_arranged_columns(self, arrangement, columns), self->canvas);
    } else {
        memcpy(picture->slots, self->measured, (size_t)picture->slot_count * sizeof(StnSlot));
        stn_columns_lay_out(picture, self->usual, self->usual_count, self->canvas);
    }
    return stn_arrangement_rate(picture);
}

/* The lab's own layout stays unless it fails a plot, and another is clearly better. False if a plot still lacks room.
 */
static bool arrange(Layout *self) {
    static const StnArrangement own = {0};
    const StnRating usual = apply(self, &own);
    if ((usual.fits && !usual.wasteful) || self->picture->slot_count == 1)
        return usual.fits;
    const bool was_cramped = self->picture->cramped;
    const StnArrangement found = stn_arrangement_find(self->picture, self->room);
    const StnRating other = apply(self, &found);
    const bool presented = self->picture->page.least_plot_height > 0;
    bool better = other.score > usual.score + WORTH_A_CHANGE * self->picture->slot_count;
    if (!presented)
        better = better && (other.fits || ((usual.wasteful || was_cramped) && !self->picture->cramped));
    else if (was_cramped != self->picture->cramped)
        better = was_cramped;
    else if (other.fits != usual.fits)
        better = other.fits;
    return better ? other.fits : apply(self, &own).fits;
}

/* The apparatus stays longest, with the mechanics that were switched on to explain it. Then comes whatever else a
 * preset or the model has asked for, and then the first graph of each column. */
int stn_layout_least_important(const StnLabFigure *figure, StnSet plots) {
    int least = STN_NO_PLOT, lowest = G_MAXINT;
    bool has_graph[2] = {false, false};
    for (int i = 0; i < STN_MAX_PLOTS; i++) {
        if (!stn_set_has(plots, i))
            continue;
        const StnPlot *plot = stn_figure_plot(figure, i);
        const bool graph = plot->kind != STN_PLOT_DRAWING && !plot->on_request;
        const bool explains = plot->on_request && (plot->write_forces || plot->write_equations);
        const int importance = i == 0 || explains ? 3 : plot->on_request ? 2 : graph && !has_graph[plot->aside] ? 1 : 0;
        has_graph[plot->aside] = has_graph[plot->aside] || graph;
        if (importance <= lowest && (i != STN_MAP_PLOT || least == STN_NO_PLOT)) {
            least = i;
            lowest = importance;
        }
    }
    return least;
}

static bool fits(Layout *self, StnSet plots) {
    measure(self, plots);
    return arrange(self);
}

/* Lays out as many of the plots as fit, and returns them. One that gave way before a larger one may come back. */
static StnSet give_way(Layout *self, StnSet plots) {
    int gone[STN_MAX_PLOTS], count = 0;
    bool done = self->picture->slot_count == 1;
    while (!done) {
        gone[count] = stn_layout_least_important(self->picture->figure, plots);
        plots &= ~STN_BIT(gone[count++]);
        done = fits(self, plots) || self->picture->slot_count == 1;
    }
    for (int i = count - 2; i >= 0; i--)
        plots |= fits(self, plots | STN_BIT(gone[i])) ? STN_BIT(gone[i]) : 0;
    if (count > 1)
        fits(self, plots);
    return plots;
}

/* Plots keep their places while their axes are held, as under a slider. */
static bool is_held(const StnPicture *picture, StnSet wanted, StnBox room) {
    const StnRanges *held = &picture->page.held;
    return picture->page.firmness > 0 && held->lab == picture->figure->lab && held->arrangement.wanted == wanted &&
           held->arrangement.room.right == room.right && held->arrangement.room.bottom == room.bottom;
}

static void lay_out_afresh(Layout *self, StnSet wanted) {
    StnPicture *picture = self->picture;
    const bool may_give_way = picture->page.least_plot_height > 0 && picture->scene.view.plots_give_way;
    measure(self, wanted);
    const StnSet shown = arrange(self) || !may_give_way ? wanted : give_way(self, wanted);
    picture->ranges.arrangement.wanted = wanted;
    picture->ranges.arrangement.shown = shown;
    picture->ranges.arrangement.room = self->room;
}

/* Then a sketch stays in its place at the reveal. False if the shape of a plot would betray that of its path. */
static bool lay_out_as_answer(Layout *self, StnSet wanted) {
    StnPicture *picture = self->picture;
    picture->scene.view.predicting = false;
    lay_out_afresh(self, wanted);
    picture->scene.view.predicting = true;
    for (int i = 0; i < picture->slot_count; i++)
        if (picture->slots[i].equal_scales)
            return false;
    const StnArrangement arrangement = picture->ranges.arrangement;
    measure(self, arrangement.shown);
    apply(self, &arrangement);
    return true;
}

void stn_layout_picture(StnPicture *picture, StnCanvas *canvas) {
    const StnSet wanted = stn_view_visible_plots(&picture->scene.view);
    g_autofree Layout *self = g_new(Layout, 1);
    self->picture = picture;
    self->canvas = canvas;
    self->room = room_for_plots(picture, canvas);
    self->cramped = picture->cramped;
    if (is_held(picture, wanted, self->room)) {
        measure(self, picture->page.held.arrangement.shown);
        apply(self, &picture->page.held.arrangement);
        return;
    }
    const bool several = (wanted & (wanted - 1)) != 0;
    const bool could_move = several && picture->scene.view.predicting && picture->page.style.on_screen;
    if (!could_move || !lay_out_as_answer(self, wanted))
        lay_out_afresh(self, wanted);
}

static double natural_column_height(const StnLabFigure *figure, StnSet plots, double width, double em) {
    const double box_width = width - STN_USUAL_SIDE_MARGINS * em;
    const bool alone = (plots & (plots - 1)) == 0;
    double height = 0;
    bool time_axis = false;
    for (int i = 0; i < figure->plot_count; i++) {
        if (!stn_set_has(plots, i))
            continue;
        const StnPlotKind kind = figure->plots[i].kind;
        if (kind == STN_PLOT_PLANE)
            height += box_width * (alone ? 1 : 0.75) + 3.6 * em;
        else if (kind == STN_PLOT_DRAWING)
            height += fmax(fmax(8, 1.15 * figure->plots[i].height) * em, box_width * (alone ? 0.3 : 0.2));
        else
            height += fmax(6 * em, box_width * (alone ? 0.55 : 0.3)) + (time_axis ? 1.1 : 3.6) * em;
        time_axis = time_axis || kind == STN_PLOT_OVER_TIME;
    }
    return height;
}

static double natural_own_height(const StnScene *scene, double width, double em) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    const StnSet first = plots_in(scene, false), second = plots_in(scene, true);
    StnBox cells[STN_MAX_PLOTS];
    if (figure->arrange)
        return em * figure->arrange(first | second, width / em, 0, cells);
    if (may_take_two_columns(scene) && width >= TWO_COLUMN_WIDTH * em)
        return fmax(natural_column_height(figure, first, (1 - figure->aside_share) * width, em),
                    natural_column_height(figure, second, figure->aside_share * width, em));
    return natural_column_height(figure, first | second, width, em);
}

static double natural_plots_height(const StnScene *scene, double width, double em) {
    if (plots_apart(scene) == 0)
        return natural_own_height(scene, width, em);
    if (own_plots(scene) == 0)
        return natural_height_apart(width, em);
    if (width >= TWO_COLUMN_WIDTH * em)
        return fmax(natural_own_height(scene, (1 - APART_SHARE) * width, em),
                    natural_height_apart(APART_SHARE * width, em));
    return natural_height_apart(width, em) +
           fmax(natural_own_height(scene, width, em), natural_height_apart(width, em));
}

double stn_layout_natural_height(const StnScene *scene, const StnStudy *study, const StnPage *page, StnCanvas *canvas) {
    const double margins = 2 * page_margin(&page->style), width = page->width - margins;
    const double height = natural_plots_height(scene, width, page->style.em);
    stn_canvas_begin(canvas, NULL, &page->style);
    return height + margins + stn_slide_text_height(page->slide, canvas, width) +
           (page->headline ? stn_headline_height(&study->headline, canvas, width) : 0) +
           (page->values ? stn_values_height(study->run, canvas, width) : 0);
}
