#include "figures/picture/layout.h"

#include "figures/picture/columns.h"
#include "figures/picture/paragraphs.h"
#include "figures/picture/ranges.h"

#define COLUMN_GAP 0.9        /* em */
#define TWO_COLUMN_WIDTH 44.0 /* em */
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
static int add_cells(StnPicture *picture, StnBox room, double em, StnPlotColumn *columns) {
    const StnSet plots = own_plots(&picture->scene);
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
static int add_own_plots(StnPicture *picture, StnBox room, double em, StnPlotColumn *columns) {
    const StnSet first = plots_in(&picture->scene, false), second = plots_in(&picture->scene, true);
    if (picture->figure->arrange)
        return add_cells(picture, room, em, columns);
    if (!may_take_two_columns(&picture->scene) || !is_wide(room, em)) {
        columns[0] = add_column(picture, first | second, room);
        return 1;
    }
    const double divide = room.right - picture->figure->aside_share * stn_box_width(room);
    columns[0] = add_column(picture, first, (StnBox){room.left, room.top, divide - COLUMN_GAP * em, room.bottom});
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
        room->right = part.left - COLUMN_GAP * em;
    } else {
        room->bottom = part.top =
            room->bottom - fmin(natural_height_apart(stn_box_width(part), em), stn_box_height(part) / 2);
    }
    return part;
}

void stn_layout_picture(StnPicture *picture, StnCanvas *canvas) {
    const double em = canvas->style.em;
    const StnSet apart = plots_apart(&picture->scene);
    const bool others = own_plots(&picture->scene) != 0;
    StnBox room = room_for_plots(picture, canvas);
    const StnBox apart_room = apart != 0 && others ? room_apart(&room, em) : room;
    StnPlotColumn columns[STN_MAX_PLOTS] = {0};
    int column_count = others ? add_own_plots(picture, room, em, columns) : 0;
    if (apart != 0)
        columns[column_count++] = add_column(picture, apart, apart_room);

    stn_picture_find_ranges(picture, canvas->style.theme);
    stn_columns_lay_out(picture, columns, column_count, canvas);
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
