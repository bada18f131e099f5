/* Numbers the turning points in the phase plane. A point gets a ring only with its number, and a number only where
 * it cannot be taken for a neighbour's. */
#include "figures/labs/oscillator/figure.h"

#include "plot/canvas/shapes.h"

enum { MOST_TURNS = 200 }; /* later ones are never far enough apart */

/* In em. */
#define SAME_PLACE 0.3 /* nearer than this, a turn hides behind an earlier one */
#define SIDE_GAP 0.36  /* from a ring's centre to its number */
#define LIFT 0.85

typedef struct {
    double x; /* on the canvas */
    int number;
    double outwards; /* the direction in which the block came */
} Turn;

static const StnFont font = {.ink = STN_INK_BLUE, .size = STN_SMALL};

static int find_turns(const StnPanel *panel, Turn *turns) {
    const StnRun *run = panel->run;
    const double *values = run->model.values;
    double before = values[STN_OSC_X0];
    int count = 0, number = 0;
    if (values[STN_OSC_V0] == 0) {
        const double next = stn_osc_position(run, run->event_count > 1 ? run->events[1].time : run->end_time);
        turns[count++] = (Turn){stn_panel_point(panel, before, 0).x, 0, next > before ? -1 : 1};
    }
    for (size_t i = 0; i < run->event_count && count < MOST_TURNS; i++) {
        if (run->events[i].kind == STN_BLOCK_BREAKAWAY)
            continue;
        const double x = stn_osc_position(run, run->events[i].time);
        turns[count++] = (Turn){stn_panel_point(panel, x, 0).x, ++number, x < before ? -1 : 1};
        before = x;
    }
    return count;
}

static bool is_hidden(const Turn *turns, int index, double em) {
    for (int i = 0; i < index; i++)
        if (fabs(turns[i].x - turns[index].x) < SAME_PLACE * em)
            return true;
    return false;
}

/* The distance to the next turn on one side. */
static double room_beside(const Turn *turns, int count, const Turn *turn, double side, double em) {
    double room = INFINITY;
    for (int i = 0; i < count; i++) {
        const double distance = side * (turns[i].x - turn->x);
        if (distance >= SAME_PLACE * em)
            room = fmin(room, distance);
    }
    return room;
}

/* Outside the spiral, on the side of the axis from which the path came. Only the final turn may lie elsewhere. */
static bool number_turn(const StnPanel *panel, const Turn *turns, int count, const Turn *turn) {
    static const StnPoint places[] = {{1, -1}, {1, 1}, {0, 1.2}, {0, -1.2}, {-1, 1}, {-1, -1}};
    const StnLabel text = stn_label("%d", turn->number);
    const double em = panel->canvas->style.em, width = stn_canvas_text_width(panel->canvas, text.text, font);
    const size_t tries = turn == &turns[count - 1] ? STN_COUNT(places) : 2;
    for (size_t i = 0; i < tries; i++) {
        const double side = turn->outwards * places[i].x;
        const StnPoint at = {turn->x + side * (SIDE_GAP * em + width / 2),
                             stn_panel_point(panel, 0, 0).y + turn->outwards * places[i].y * LIFT * em};
        const bool has_room = side == 0 || room_beside(turns, count, turn, side, em) >= width + 2 * SIDE_GAP * em;
        if (has_room && stn_canvas_note(panel->canvas, text.text, at, font))
            return true;
    }
    return false;
}

void stn_osc_draw_turning_points(const StnPanel *panel) {
    if (!stn_panel_shows(panel, STN_OSC_TURNING_POINTS))
        return;
    Turn turns[MOST_TURNS];
    const int count = find_turns(panel, turns);
    for (int i = 0; i < count; i++) {
        const StnPoint at = {turns[i].x, stn_panel_point(panel, 0, 0).y};
        if (stn_box_has(panel->frame->box, at) && !is_hidden(turns, i, panel->canvas->style.em) &&
            number_turn(panel, turns, count, &turns[i]))
            stn_draw_marker(panel->canvas, at, STN_MARKER_RING, 0.27, STN_INK_BLUE);
    }
}
