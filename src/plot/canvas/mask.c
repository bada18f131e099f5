#include "plot/canvas/mask.h"

#include <glib.h>
#include <string.h>
#ifdef __SSE2__
#include <immintrin.h>
#endif

enum {
    TILE = 32, /* px. Only the tiles that a line passes are painted, and wiped afterwards */
    TALL = 12, /* rows out of reach of both ends of a segment, from which on they get a loop of their own */
    RUN = 8,   /* px side by side that the processor covers at once. Each row has as many to spare at its end */
};

struct StnMask {
    unsigned char *pixels; /* all zero but for the touched tiles */
    size_t capacity;
    int left, top, width, height, stride;
    GByteArray *touched; /* a flag for each tile, row by row */
    int tiles_across;
    StnBox touched_box;
    float reach; /* half_width + 0.5: no pixel centre farther away is touched */
    float peak;  /* the coverage on the line itself, below 1 for a hairline */
    StnMaskInstructions instructions;
};

bool stn_mask_use(StnMask *self, StnMaskInstructions instructions) {
    bool available = instructions == STN_MASK_PORTABLE;
#ifdef __SSE2__
    available = instructions != STN_MASK_AVX2 || __builtin_cpu_supports("avx2");
#endif
    if (available)
        self->instructions = instructions;
    return available;
}

StnMask *stn_mask_new(void) {
    StnMask *self = g_new0(StnMask, 1);
    self->touched = g_byte_array_new();
    if (!stn_mask_use(self, STN_MASK_AVX2))
        stn_mask_use(self, STN_MASK_SSE2);
    return self;
}

void stn_mask_free(StnMask *self) {
    g_free(self->pixels);
    g_byte_array_unref(self->touched);
    g_free(self);
}

/* Finds the next touched tiles that lie side by side, from tile *next on, as a rectangle of the mask. */
bool stn_mask_next_strip(const StnMask *self, int *next, StnPixelBox *strip) {
    const guint8 *touched = self->touched->data;
    const int count = (int)self->touched->len;
    int first = *next;
    while (first < count && !touched[first])
        first++;
    if (first == count)
        return false;
    *next = first + 1;
    while (*next % self->tiles_across != 0 && touched[*next])
        ++*next;
    const int x = first % self->tiles_across * TILE, y = first / self->tiles_across * TILE;
    *strip = (StnPixelBox){x, y, MIN((*next - first) * TILE, self->width - x), MIN(TILE, self->height - y)};
    return true;
}

static void wipe(StnMask *self) {
    StnPixelBox strip;
    for (int next = 0; stn_mask_next_strip(self, &next, &strip);)
        for (int y = strip.y; y < strip.y + strip.height; y++)
            memset(self->pixels + (ptrdiff_t)y * self->stride + strip.x, 0, (size_t)strip.width + RUN);
}

bool stn_mask_begin(StnMask *self, StnBox area, double line_width) {
    wipe(self);
    self->left = (int)floor(area.left);
    self->top = (int)floor(area.top);
    self->width = MAX((int)ceil(area.right) - self->left, 1);
    self->height = MAX((int)ceil(area.bottom) - self->top, 1);
    self->stride = (self->width + RUN + 3) / 4 * 4;
    self->reach = (float)(fmax(line_width, 1.0) / 2 + 0.5);
    self->peak = (float)fmin(line_width, 1.0) * 255.0F;

    const size_t size = (size_t)self->stride * (size_t)self->height;
    if (size > self->capacity) {
        g_free(self->pixels);
        self->pixels = g_try_malloc0(size);
        self->capacity = self->pixels ? size : 0;
    }
    self->tiles_across = (self->width + TILE - 1) / TILE;
    g_byte_array_set_size(self->touched, (guint)(self->tiles_across * ((self->height + TILE - 1) / TILE)));
    memset(self->touched->data, 0, self->touched->len);
    self->touched_box = (StnBox){INFINITY, INFINITY, -INFINITY, -INFINITY};
    return self->pixels != NULL;
}

static int tile_at(double place, int pixels) {
    return (int)stn_clamp(place, 0, pixels - 1) / TILE;
}

static void touch(StnMask *self, StnPoint from, StnPoint to, double length, double reach) {
    const int parts = (int)(length / TILE) + 1;
    StnBox *all = &self->touched_box;
    *all = (StnBox){MIN(all->left, MIN(from.x, to.x) - reach), MIN(all->top, MIN(from.y, to.y) - reach),
                    MAX(all->right, MAX(from.x, to.x) + reach), MAX(all->bottom, MAX(from.y, to.y) + reach)};
    StnPoint b = from;
    for (int i = 1; i <= parts; i++) {
        const StnPoint a = b;
        b = i == parts ? to : stn_point_mix(from, to, (double)i / parts);
        const int left = tile_at(MIN(a.x, b.x) - reach - self->left, self->width);
        const int right = tile_at(MAX(a.x, b.x) + reach - self->left, self->width);
        const int bottom = tile_at(MAX(a.y, b.y) + reach - self->top, self->height);
        for (int row = tile_at(MIN(a.y, b.y) - reach - self->top, self->height); row <= bottom; row++)
            for (int column = left; column <= right; column++)
                self->touched->data[row * self->tiles_across + column] = 1;
    }
}

/* A segment that runs downwards, in pixels of the mask. */
typedef struct {
    float x, y;   /* its start */
    float dx, dy; /* its direction, of length 1 */
    float length;
} Segment;

static Segment segment_of(const StnMask *self, StnPoint from, StnPoint to) {
    const StnPoint top = from.y <= to.y ? from : to, bottom = from.y <= to.y ? to : from;
    const double length = stn_distance(top, bottom), per_length = length > 1e-9 ? 1 / length : 0;
    return (Segment){(float)(top.x - self->left), (float)(top.y - self->top), (float)((bottom.x - top.x) * per_length),
                     per_length > 0 ? (float)((bottom.y - top.y) * per_length) : 1.0F, (float)length};
}

typedef enum { ROUND, FLAT, OUT_OF_REACH } Ends;

/* What stays the same along a segment. */
typedef struct {
    float along[RUN], across[RUN]; /* how much farther each pixel of a run lies than the first */
    float half_length, reach, peak;
} Brush;

/* Covers a run whose first pixel lies `along` from the segment's middle and `across` from its line, and keeps the most
 * that each place in a run has gained. Compilers do not reliably find the vector forms. */
typedef void (*CoverRun)(const Brush *brush, Ends ends, float along, float across, unsigned char *pixels,
                         unsigned char *gains);

#define INLINED static inline __attribute__((always_inline))

INLINED void cover_run(const Brush *brush, Ends ends, float along, float across, unsigned char *pixels,
                       unsigned char *gains) {
    for (int i = 0; i < RUN; i++) {
        const float past = fabsf(along + brush->along[i]) - brush->half_length, aside = across + brush->across[i];
        const float beyond = MAX(past, 0);
        const float share = brush->reach - (ends == ROUND ? sqrtf(aside * aside + beyond * beyond) : fabsf(aside));
        const float peak = ends == FLAT ? brush->peak * CLAMP(0.5F - past, 0, 1) : brush->peak;
        const int gain = MAX((int)(peak * MIN(share, 1)) - pixels[i], 0);
        gains[i] = (unsigned char)MAX(gains[i], gain);
        pixels[i] = (unsigned char)(pixels[i] + gain);
    }
}

#ifdef __SSE2__
INLINED void keep_larger(__m128i first, __m128i second, unsigned char *pixels, unsigned char *gains) {
    const __m128i coverage = _mm_packus_epi16(_mm_packs_epi32(first, second), _mm_setzero_si128());
    const __m128i before = _mm_loadu_si64(pixels);
    _mm_storeu_si64(gains, _mm_max_epu8(_mm_loadu_si64(gains), _mm_subs_epu8(coverage, before)));
    _mm_storeu_si64(pixels, _mm_max_epu8(coverage, before));
}

INLINED void cover_run_sse2(const Brush *brush, Ends ends, float along, float across, unsigned char *pixels,
                            unsigned char *gains) {
    const __m128 zero = _mm_setzero_ps(), one = _mm_set1_ps(1), sign = _mm_set1_ps(-0.0F);
    __m128i halves[2];
    for (ptrdiff_t i = 0; i < 2; i++) {
        const __m128 past = _mm_andnot_ps(sign, along + _mm_loadu_ps(brush->along + 4 * i)) - brush->half_length;
        const __m128 beyond = _mm_max_ps(past, zero);
        const __m128 aside = across + _mm_loadu_ps(brush->across + 4 * i);
        const __m128 share =
            brush->reach - (ends == ROUND ? _mm_sqrt_ps(aside * aside + beyond * beyond) : _mm_andnot_ps(sign, aside));
        const __m128 peak = brush->peak * (ends == FLAT ? _mm_min_ps(_mm_max_ps(0.5F - past, zero), one) : one);
        halves[i] = _mm_cvttps_epi32(peak * _mm_min_ps(share, one));
    }
    keep_larger(halves[0], halves[1], pixels, gains);
}

INLINED __attribute__((target("avx2"))) void cover_run_avx2(const Brush *brush, Ends ends, float along, float across,
                                                            unsigned char *pixels, unsigned char *gains) {
    const __m256 zero = _mm256_setzero_ps(), one = _mm256_set1_ps(1), sign = _mm256_set1_ps(-0.0F);
    const __m256 past = _mm256_andnot_ps(sign, along + _mm256_loadu_ps(brush->along)) - brush->half_length;
    const __m256 beyond = _mm256_max_ps(past, zero);
    const __m256 aside = across + _mm256_loadu_ps(brush->across);
    const __m256 share = brush->reach - (ends == ROUND ? _mm256_sqrt_ps(aside * aside + beyond * beyond)
                                                       : _mm256_andnot_ps(sign, aside));
    const __m256 peak = brush->peak * (ends == FLAT ? _mm256_min_ps(_mm256_max_ps(0.5F - past, zero), one) : one);
    const __m256i coverage = _mm256_cvttps_epi32(peak * _mm256_min_ps(share, one));
    keep_larger(_mm256_castsi256_si128(coverage), _mm256_extracti128_si256(coverage, 1), pixels, gains);
}
#endif

INLINED bool is_solid(const unsigned char *run) {
    guint64 bytes;
    memcpy(&bytes, run, sizeof bytes);
    return ~bytes == 0;
}

typedef enum { ROUND_ENDS, FLAT_ENDS, WEIGHED } Way;

/* A segment on its way through the rows. Each gets as many runs, so that the processor foresees the loop. */
typedef struct {
    Segment segment;
    Brush brush;
    unsigned char *pixels;
    ptrdiff_t stride;
    float per_dy, leftmost, last_start;
    int runs;
    unsigned char gains[RUN];
} Sweep;

INLINED void cover_rows(Sweep *self, int from, int to, Ends ends, bool skips_solid, CoverRun cover) {
    const Segment s = self->segment;
    float down = (float)from + 0.5F - s.y;
    for (int row = from; row < to; row++, down += 1) {
        const float left = MAX(s.x + 0.5F + (down * s.dx - self->brush.reach) * self->per_dy, self->leftmost);
        int column = (int)MIN(left, self->last_start), runs_left = self->runs;
        do {
            unsigned char *run = self->pixels + row * self->stride + column;
            if (!skips_solid || !is_solid(run)) {
                const float aside = (float)column + (0.5F - s.x);
                cover(&self->brush, ends, aside * s.dx + (down * s.dy - self->brush.half_length),
                      aside * s.dy - down * s.dx, run, self->gains);
            }
            column += RUN;
        } while (--runs_left > 0);
    }
}

/* Visits, in each row, only the runs within reach of the segment. Returns the most that a pixel gained, if it is to be
 * weighed. */
INLINED int rasterise(const StnMask *mask, Segment s, Way way, CoverRun cover) {
    const float reach = mask->reach, end_x = s.x + s.length * s.dx, end_y = s.y + s.length * s.dy;
    const float corner = way == FLAT_ENDS ? reach + 0.5F : reach; /* how far past its ends it may cover */
    const float leftmost = MAX(MIN(s.x, end_x) - corner + 0.5F, 0);
    const float rightmost = MIN(MAX(s.x, end_x) + corner - 0.5F, (float)mask->width - 1);
    const int first = (int)MAX(s.y - corner + 0.5F, 0), after = MIN((int)(end_y + corner + 0.5F), mask->height);
    if (rightmost < 0 || (int)leftmost > (int)rightmost || first >= after)
        return 0;

    Sweep self = {s,
                  {.half_length = s.length / 2, .reach = reach, .peak = mask->peak},
                  mask->pixels,
                  mask->stride,
                  .per_dy = 1 / MAX(s.dy, 1e-6F),
                  .leftmost = leftmost};
    self.runs = (int)MIN(2 * reach * self.per_dy, (float)((int)rightmost - (int)leftmost)) / RUN + 1;
    self.last_start = (float)MAX((int)rightmost + 1 - self.runs * RUN, (int)leftmost);
    for (int i = 0; i < RUN; i++) {
        self.brush.along[i] = (float)i * s.dx;
        self.brush.across[i] = (float)i * s.dy;
    }
    const Ends ends = way == FLAT_ENDS ? FLAT : ROUND;
    int row = first;
    if (way != WEIGHED && end_y - s.y > 2 * corner + TALL) {
        const int from = CLAMP((int)(s.y + corner + 1), first, after);
        row = CLAMP((int)(end_y - corner), from, after);
        cover_rows(&self, first, from, ends, false, cover);
        cover_rows(&self, from, row, OUT_OF_REACH, false, cover);
    }
    cover_rows(&self, row, after, ends, way == WEIGHED, cover);
    int most = 0;
    for (int i = 0; i < RUN && way == WEIGHED; i++)
        most = MAX(most, self.gains[i]);
    return most;
}

/* Each way gets code of its own. */
INLINED int rasterise_by(const StnMask *self, Segment segment, Way way, CoverRun cover) {
    if (way == WEIGHED)
        return rasterise(self, segment, WEIGHED, cover);
    return way == FLAT_ENDS ? rasterise(self, segment, FLAT_ENDS, cover) : rasterise(self, segment, ROUND_ENDS, cover);
}

#ifdef __SSE2__
static __attribute__((target("avx2"))) int rasterise_avx2(const StnMask *self, Segment segment, Way way) {
    return rasterise_by(self, segment, way, cover_run_avx2);
}
#endif

static int cover_segment(const StnMask *self, Segment segment, Way way) {
#ifdef __SSE2__
    if (self->instructions == STN_MASK_AVX2)
        return rasterise_avx2(self, segment, way);
    if (self->instructions == STN_MASK_SSE2)
        return rasterise_by(self, segment, way, cover_run_sse2);
#endif
    return rasterise_by(self, segment, way, cover_run);
}

static int add(StnMask *self, StnPoint from, StnPoint to, Way way) {
    const Segment segment = segment_of(self, from, to);
    const int gain = cover_segment(self, segment, way);
    if (gain > 0 || way != WEIGHED)
        touch(self, from, to, (double)segment.length, (double)self->reach + (way == FLAT_ENDS ? 0.5 : 0));
    return gain;
}

void stn_mask_add_segment(StnMask *self, StnPoint from, StnPoint to) {
    add(self, from, to, ROUND_ENDS);
}

void stn_mask_add_flat_segment(StnMask *self, StnPoint from, StnPoint to) {
    if (from.x != to.x || from.y != to.y)
        add(self, from, to, FLAT_ENDS);
}

void stn_mask_add_dashed(StnMask *self, StnDashes *dashes, StnPoint from, StnPoint to) {
    const int count = dashes->count;
    if (count == 0) {
        stn_mask_add_segment(self, from, to);
        return;
    }
    const double length = stn_distance(from, to);
    for (double done = 0; done < length;) {
        const double end = done + dashes->lengths[dashes->index] - dashes->used;
        if (dashes->index % 2 == 0)
            stn_mask_add_segment(self, stn_point_mix(from, to, done / length),
                                 stn_point_mix(from, to, MIN(end / length, 1.0)));
        dashes->used = end > length ? dashes->used + length - done : 0;
        dashes->index = end > length ? dashes->index : (dashes->index + 1) % count;
        done = end;
    }
}

double stn_mask_add_and_weigh(StnMask *self, StnPoint from, StnPoint to) {
    return add(self, from, to, WEIGHED) / (double)self->peak;
}

double stn_mask_weigh_dot(const StnMask *self, StnPoint at) {
    const double x = at.x - self->left, y = at.y - self->top, reach = (double)self->reach;
    const int first = (int)stn_clamp(x - reach + 0.5, 0, self->width);
    const int after = (int)stn_clamp(x + reach + 0.5, 0, self->width);
    const int bottom = (int)stn_clamp(y + reach + 0.5, 0, self->height), full = (int)self->peak;
    double most = 0;
    for (int row = (int)stn_clamp(y - reach + 0.5, 0, self->height); row < bottom; row++)
        for (int column = first; column < after; column++) {
            const int has = self->pixels[(ptrdiff_t)row * self->stride + column];
            if (has == full)
                continue;
            const double coverage = reach - stn_distance((StnPoint){column + 0.5, row + 0.5}, (StnPoint){x, y});
            most = MAX(most, MIN(coverage, 1) - has / (double)self->peak);
        }
    return most;
}

StnCoverage stn_mask_coverage(const StnMask *self) {
    return (StnCoverage){self->pixels, self->stride, {self->left, self->top, self->width, self->height}};
}

StnBox stn_mask_touched_box(const StnMask *self) {
    const StnBox box = self->touched_box;
    const StnBox cut = {MAX(box.left, self->left), MAX(box.top, self->top), MIN(box.right, self->left + self->width),
                        MIN(box.bottom, self->top + self->height)};
    return cut.left < cut.right && cut.top < cut.bottom ? cut : (StnBox){0};
}
