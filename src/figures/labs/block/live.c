#include "figures/labs/block/live.h"

#include <glib/gi18n-lib.h>

#include "core/labs/block.h"
#include "core/live/stitch.h"
#include "plot/canvas/polyline.h"
#include "plot/canvas/shapes.h"

typedef struct {
    int slips, stops, reversals;
    double last_stop, last_slip, slip_before; /* s */
    double longest_wait;                      /* for a slip, s */
} Tally;

/* What the change itself set off is not counted. */
static Tally tally_since(const StnRun *run, double since) {
    Tally tally = {0};
    for (size_t i = stn_run_events_until(run, since); i < run->event_count; i++) {
        const StnEvent event = run->events[i];
        if (event.kind == STN_BLOCK_BREAKAWAY) {
            tally.longest_wait = fmax(tally.longest_wait, event.time - (tally.slips > 0 ? tally.last_slip : since));
            tally.slips++;
            tally.slip_before = tally.last_slip;
            tally.last_slip = event.time;
        } else if (event.kind == STN_BLOCK_STOP) {
            tally.stops++;
            tally.last_stop = event.time;
        } else {
            tally.reversals++;
        }
    }
    return tally;
}

/* To the hundredth of a second, however late it is. */
static StnLabel time_text(double t) {
    return stn_label("%s\u00a0s", stn_format_fixed(t, 2).text);
}

static const char *describe_stop(const double *now, const Tally *tally, StnHeadline *headline) {
    if (tally->stops > 0)
        /* Translators: a moment of the run, not a duration. */
        stn_headline_add(headline, _("since %s"), time_text(tally->last_stop).text);
    if (now[STN_BLOCK_V] != 0)
        return _("Rides on the belt");
    /* Translators: a position, as in "at x = 0.016 m". */
    stn_headline_add(headline, _("at %s"), stn_format_equation("x", now[STN_BLOCK_X], "m", 3).text);
    return _("At rest");
}

static const char *describe(const StnRun *run, const Tally *tally, StnDryness dryness, StnHeadline *headline) {
    /* Slips that are long overdue belonged to the start, and not to the lasting motion. */
    const bool keeps_slipping = tally->slips > 0 && run->end_time - tally->last_slip <= 2 * tally->longest_wait;
    if (keeps_slipping && tally->slips >= 2)
        stn_headline_add(headline, _("the last two slips began %s apart"),
                         stn_format_quantity(tally->last_slip - tally->slip_before, "s", 3).text);
    if (keeps_slipping && dryness == STN_DRY_STICKS)
        return _("Sticks and slips");
    double now[STN_MAX_SERIES];
    stn_run_sample(run, run->end_time, STN_ALL, now);
    if (run->pieces[run->piece_count - 1].stuck || (now[STN_BLOCK_V] == 0 && now[STN_BLOCK_A] == 0))
        return describe_stop(now, tally, headline);
    if (dryness == STN_DRY_CREEPS)
        return _("Never quite sticks");
    return tally->reversals > 1 ? _("Slides to and fro") : _("Sliding");
}

void stn_live_write_headline(const StnRun *run, StnDryness dryness, StnHeadline *headline) {
    const StnCheckpoint *present = &stn_run_stretch_at(run, run->end_time)->from;
    if (present->hand.holds) {
        headline->title = stn_label("%s", _("In the hand"));
        stn_headline_add(headline, "%s", _("what the hand puts in counts as work"));
        return;
    }
    const Tally tally = tally_since(run, present->changed_at);
    headline->title = stn_label("%s", describe(run, &tally, dryness, headline));
    if (present->changed_at > 0)
        stn_headline_add(headline, _("last changed at %s"), time_text(present->changed_at).text);
    else
        stn_headline_add(headline, "%s", _("nothing changed since the start"));
}

/* Arrowheads on the block, and a few words. */
static void invite_hand(const StnApparatus *apparatus, StnBox block) {
    const double unit = apparatus->unit;
    for (int side = -1; side <= 1; side += 2) {
        const StnPoint tip = stn_point_moved(stn_box_centre(block), side * 1.7 * unit, -0.1 * unit);
        const StnPoint head[] = {stn_point_moved(tip, -side * 0.4 * unit, -0.45 * unit), tip,
                                 stn_point_moved(tip, -side * 0.4 * unit, 0.45 * unit)};
        stn_canvas_polyline(apparatus->canvas, head, STN_COUNT(head), (StnPen){.ink = STN_HAND_INK, .weight = 0.9});
    }
    stn_apparatus_draw_footnote(apparatus, _("Drag the block"), STN_RIGHT, 0, STN_HAND_INK);
}

bool stn_live_draw_hand(const StnApparatus *apparatus, const StnRun *run, StnBox block, double t) {
    if (!stn_run_hand_at(run, t).holds) {
        if (run->live && apparatus->canvas->style.on_screen)
            invite_hand(apparatus, block);
        return false;
    }
    StnCanvas *canvas = apparatus->canvas;
    block.bottom -= stn_style_line_width(&canvas->style, 0.6);
    stn_path_rounded_box(canvas, block, 0.22 * apparatus->unit);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_HAND_INK, .weight = 1.4});
    stn_canvas_stroke(canvas);
    stn_apparatus_draw_badge(apparatus, _("In the hand"), STN_HAND_INK);
    return true;
}
