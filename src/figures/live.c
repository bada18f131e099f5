#include "figures/live.h"

#include "plot/canvas/polyline.h"
#include "plot/canvas/shapes.h"

void stn_live_draw_level(const StnPanel *panel, double (*level)(const StnCheckpoint *from, double since), double sign,
                         StnPen pen) {
    const StnRange shown = panel->frame->x.range;
    const StnStretch *last = stn_run_stretch_at(panel->run, shown.max);
    g_auto(StnPolyline) line = stn_polyline_new(panel->canvas);
    for (const StnStretch *stretch = stn_run_stretch_at(panel->run, shown.min); stretch <= last; stretch++) {
        const StnCheckpoint *from = &stretch->from;
        const double ends[] = {fmax(from->time, shown.min), stretch == last ? shown.max : stretch->end};
        if (level(from, 0) == 0 && level(from, 1) == 0) {
            stn_polyline_break(&line);
            continue;
        }
        for (size_t i = 0; i < STN_COUNT(ends); i++)
            stn_polyline_add(&line, stn_panel_point(panel, ends[i], sign * level(from, ends[i] - from->time)));
    }
    stn_polyline_stroke(&line, panel->canvas, pen);
}

void stn_live_shade_holds(const StnPanel *panel) {
    const StnRun *run = panel->run;
    if (!run->live)
        return;
    const StnStretch *last = stn_run_stretch_at(run, run->end_time);
    for (const StnStretch *stretch = stn_run_stretch_at(run, 0); stretch <= last; stretch++) {
        if (!stretch->from.hand.holds)
            continue;
        StnBox box = panel->frame->box;
        box.left = stn_panel_point(panel, stretch->from.time, 0).x;
        while (stretch < last && stretch[1].from.hand.holds)
            stretch++;
        box.right = stn_panel_point(panel, stretch->end, 0).x;
        stn_draw_box(panel->canvas, box, stn_style_wash(&panel->canvas->style, STN_HAND_INK, STN_HOLD_SHADE));
        box.bottom = box.top + 0.2 * panel->canvas->style.em; /* a bar, which tells it from a stop without colour */
        stn_draw_box(panel->canvas, box, stn_style_wash(&panel->canvas->style, STN_HAND_INK, 0.7));
    }
}
