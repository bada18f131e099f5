#include "plot/curves/orbit.h"

#include "plot/canvas/dense_line.h"

enum {
    PROBES = 5,
    FEW_ARCS = 64,   /* these are simply drawn */
    MOST_BANDS = 48, /* filled; later swings are thinned out instead */
    TRUST_AFTER = 32,
    POINTS_AT_ONCE = 60000,
    MOST_SEEN_SLOTS = 1 << 16,
    SEEN_SLOTS_AN_ARC = 8,
};

/* An arc of at most a period, told from its neighbours by a few points along it. */
typedef struct {
    size_t arc;
    StnPoint probes[PROBES];
} Swing;

/* Swings in one direction, each a little farther on than the one before. */
typedef struct {
    Swing first, last;
    size_t count;
} Band;

typedef struct {
    StnCanvas *canvas;
    const StnFrame *frame;
    const StnTrace *trace;
    StnRange span;
    StnPen pen;
    double line_width;
    StnPolyline line;
    size_t next_arc; /* the one that would continue the line */
    guint64 *seen;   /* fingerprints of swings drawn; a collision only costs a second drawing */
    size_t seen_slots;
    int bands; /* filled so far */

    /* Of many swings, unless the line is broken into dashes. */
    StnDenseLine *dense;
    size_t proofs;  /* swings of late whose probes lay on ink, and which then added none */
    size_t trusted; /* such swings that may now be left out, before the next is put to the proof */
} Painter;

/* False if the line so far is known to add no ink. */
static bool flush(Painter *self) {
    bool inked = true;
    if (self->dense)
        inked = stn_dense_line_add(self->dense, &self->line);
    else
        stn_polyline_stroke(&self->line, self->canvas, self->pen);
    stn_polyline_empty(&self->line);
    return inked;
}

static void follow(Painter *self, size_t arc) {
    if (self->line.points->len > POINTS_AT_ONCE)
        flush(self);
    if (arc != self->next_arc)
        stn_polyline_break(&self->line);
    stn_trace_follow(self->trace, arc, self->span, self->frame, &self->line);
    self->next_arc = arc + 1;
}

static bool lies_on_ink(const Painter *self, const Swing *swing) {
    for (int i = 0; i < PROBES; i++)
        if (!stn_dense_line_covers(self->dense, swing->probes[i]))
            return false;
    return true;
}

/* An orbit that winds over itself ends up as solid ink. Then a swing whose probes lie on ink adds nothing, but only
 * drawing it shows that: so all are drawn at first, then fewer the longer that holds, and many more once it fails. */
static void draw_unless_covered(Painter *self, const Swing *swing) {
    const bool covered = self->dense && lies_on_ink(self, swing);
    if (covered && self->trusted > 0) {
        self->trusted--;
        return;
    }
    if (self->dense)
        flush(self);
    follow(self, swing->arc);
    const bool inked = !self->dense || flush(self);
    if (covered) {
        self->proofs = inked ? self->proofs / 4 : self->proofs + 1;
        self->trusted = self->proofs / TRUST_AFTER;
    }
}

static void draw_unless_seen(Painter *self, const Swing *swing) {
    const double cells_per_unit = 6 / self->line_width;
    guint64 fingerprint = 0;
    for (int i = 0; i < 2 * PROBES; i++) {
        const double coordinate = i % 2 ? swing->probes[i / 2].y : swing->probes[i / 2].x;
        const gint64 cell = (gint64)stn_clamp(coordinate * cells_per_unit, -1e18, 1e18);
        fingerprint = ((fingerprint ^ fingerprint >> 29) + (guint64)cell + 1) * 0x9e3779b97f4a7c15U;
    }
    guint64 *slot = &self->seen[(fingerprint >> 32) % self->seen_slots];
    if (*slot != fingerprint)
        draw_unless_covered(self, swing);
    *slot = fingerprint;
}

static bool within(const Swing *a, const Swing *b, double gap) {
    for (int i = 0; i < PROBES; i++) {
        const double dx = a->probes[i].x - b->probes[i].x, dy = a->probes[i].y - b->probes[i].y;
        if (dx * dx + dy * dy > gap * gap)
            return false;
    }
    return true;
}

static bool continues(const Painter *self, const Band *band, const Swing *swing) {
    if (band->count == 0 || !within(&band->last, swing, self->line_width))
        return false;
    if (self->bands >= MOST_BANDS && !within(&band->first, swing, self->line_width / 2))
        return false;
    for (int i = 0; i < PROBES; i++) {
        const StnPoint first = band->first.probes[i], last = band->last.probes[i], next = swing->probes[i];
        if ((last.x - first.x) * (next.x - last.x) + (last.y - first.y) * (next.y - last.y) < 0)
            return false;
    }
    return true;
}

static void fill_band(Painter *self, const Band *band) {
    g_auto(StnPolyline) first = stn_polyline_new(self->canvas);
    g_auto(StnPolyline) last = stn_polyline_new(self->canvas);
    stn_trace_follow(self->trace, band->first.arc, self->span, self->frame, &first);
    stn_trace_follow(self->trace, band->last.arc, self->span, self->frame, &last);
    const StnColour colour = stn_style_tint(&self->canvas->style, self->pen.ink, 1 - self->pen.fade);
    stn_polyline_fill(&first, &last, self->canvas, colour);
    self->bands++;

    /* The swings' ends, which the other direction's band meets, are drawn too: no seam shows between the two. */
    for (int i = 0; i < PROBES; i += PROBES - 1) {
        stn_polyline_break(&self->line);
        stn_polyline_add(&self->line, band->first.probes[i]);
        stn_polyline_add(&self->line, band->last.probes[i]);
    }
    self->next_arc = G_MAXSIZE;
    for (int i = 1; i < PROBES; i++) {
        const StnPoint a = band->first.probes[i - 1], b = band->first.probes[i], c = band->last.probes[i];
        stn_occupancy_add_box(self->canvas->occupancy, (StnBox){fmin(fmin(a.x, b.x), c.x), fmin(fmin(a.y, b.y), c.y),
                                                                fmax(fmax(a.x, b.x), c.x), fmax(fmax(a.y, b.y), c.y)});
    }
}

static void close_band(Painter *self, Band *band) {
    if (band->count > 0)
        draw_unless_seen(self, &band->first);
    if (band->count > 1)
        draw_unless_seen(self, &band->last);
    if (band->count > 2 && !within(&band->first, &band->last, self->line_width))
        fill_band(self, band);
    band->count = 0;
}

/* False if the arc is cut by the span, or too long to be known by its probes. */
static bool probe(const Painter *self, size_t index, Swing *swing) {
    const StnArc arc = self->trace->arc(self->trace->data, index);
    if (arc.start < self->span.min || arc.end > self->span.max || arc.end - arc.start > arc.period)
        return false;
    swing->arc = index;
    for (int i = 0; i < PROBES; i++) {
        const double t = i == PROBES - 1 ? arc.end : stn_mix(arc.start, arc.end, i / (PROBES - 1.0));
        swing->probes[i] = stn_frame_to_canvas(self->frame, self->trace->point(self->trace->data, index, t));
        if (!stn_point_is_finite(swing->probes[i]))
            return false;
    }
    return true;
}

/* Once the swings of a decay touch, all later ones do. Takes both bands on to near `last`, and returns that arc. */
static size_t skip_decay(const Painter *self, Band bands[2], size_t arc, size_t last) {
    Swing there, back;
    if (!self->trace->dies_away || MIN(bands[0].count, bands[1].count) < 3 || arc + 4 > last ||
        !probe(self, last - 3, &there) || !probe(self, last - 2, &back))
        return arc;
    bands[there.arc % 2].last = there;
    bands[back.arc % 2].last = back;
    return back.arc;
}

static void draw_many(Painter *self, size_t first, size_t last) {
    self->seen_slots = MIN(SEEN_SLOTS_AN_ARC * (last - first), MOST_SEEN_SLOTS);
    g_autofree guint64 *seen = g_new0(guint64, self->seen_slots);
    self->seen = seen;
    self->dense = stn_dense_line_new(self->canvas, self->pen);
    Band bands[2] = {0}; /* there and back */
    for (size_t arc = first; arc <= last; arc++) {
        if (arc % 256 == 0 && stn_canvas_is_cancelled(self->canvas))
            break;
        Swing swing;
        if (!probe(self, arc, &swing)) {
            follow(self, arc);
            continue;
        }
        Band *band = &bands[arc % 2];
        if (!continues(self, band, &swing)) {
            close_band(self, band);
            band->first = swing;
        }
        band->last = swing;
        band->count++;
        arc = skip_decay(self, bands, arc, last);
    }
    close_band(self, &bands[(last + 1) % 2]);
    close_band(self, &bands[last % 2]);
    flush(self);
    g_clear_pointer(&self->dense, stn_dense_line_finish);
    self->seen = NULL;
}

void stn_orbit_draw(StnCanvas *canvas, const StnFrame *frame, const StnTrace *trace, StnRange span, StnPen pen) {
    const size_t first = stn_trace_arc_at(trace, span.min), last = stn_trace_arc_at(trace, span.max);
    Painter self = {.canvas = canvas,
                    .frame = frame,
                    .trace = trace,
                    .span = span,
                    .pen = pen,
                    .line_width = stn_style_line_width(&canvas->style, pen.weight),
                    .line = stn_polyline_new(canvas),
                    .next_arc = first};
    if (last - first < FEW_ARCS || trace->chopped)
        for (size_t arc = first; arc <= last; arc++)
            follow(&self, arc);
    else
        draw_many(&self, first, last);
    flush(&self);
    stn_polyline_clear(&self.line);
}

void stn_orbit_fill(StnCanvas *canvas, const StnFrame *frame, const StnTrace *trace, StnRange span, StnColour colour) {
    g_auto(StnPolyline) outline = stn_polyline_new(canvas);
    const size_t last = stn_trace_arc_at(trace, span.max);
    for (size_t arc = stn_trace_arc_at(trace, span.min); arc <= last; arc++)
        stn_trace_follow(trace, arc, span, frame, &outline);
    stn_polyline_fill(&outline, NULL, canvas, colour);
}
