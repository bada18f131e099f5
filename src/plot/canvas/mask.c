#include "plot/canvas/mask.h"

#include <glib.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    TILE = 32, /* px. Only the tiles that a line passes are painted, and wiped afterwards */
    RUN = 8,   /* px side by side that the processor covers at once. Each row has as many to spare at its end */
};

struct StnMask {
    unsigned char *pixels; /* all zero but for the touched tiles */
    size_t capacity;
    int left, top, width, height, stride;
    GByteArray *touched; /* a flag for each tile, row by row */
    int tiles_across;
    float reach; /* half_width + 0.5: no pixel centre farther away is touched */
    float peak;  /* the coverage on the line itself, below 1 for a hairline */
};

StnMask *stn_mask_new(void) {
    StnMask *self = g_new0(StnMask, 1);
    self->touched = g_byte_array_new();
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
    return self->pixels != NULL;
}

static int tile_at(double place, int pixels) {
    return (int)stn_clamp(place, 0, pixels - 1) / TILE;
}

static void touch(StnMask *self, StnPoint from, StnPoint to, double length) {
    const int parts = (int)(length / TILE) + 1;
    const double reach = (double)self->reach;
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

/* For each pixel of a run, how much farther it lies along a segment and across it than the first. */
typedef struct {
    float along[RUN], across[RUN];
} Offsets;

/* Covers a run whose first pixel lies `along` from the segment's middle and `across` from its line, and keeps the most
 * that each place in a run has gained. Compilers do not reliably find the first form, which is twice as fast. */
#ifdef __SSE2__
static inline void cover_run(const StnMask *self, const Offsets *offsets, float half_length, float along, float across,
                             unsigned char *pixels, unsigned char *gains) {
    __m128i halves[2];
    for (ptrdiff_t i = 0; i < 2; i++) {
        const __m128 past = _mm_andnot_ps(_mm_set1_ps(-0.0F), along + _mm_loadu_ps(offsets->along + 4 * i));
        const __m128 beyond = _mm_max_ps(past - half_length, _mm_setzero_ps());
        const __m128 aside = across + _mm_loadu_ps(offsets->across + 4 * i);
        const __m128 share = self->reach - _mm_sqrt_ps(aside * aside + beyond * beyond);
        halves[i] = _mm_cvttps_epi32(self->peak * _mm_min_ps(share, _mm_set1_ps(1)));
    }
    const __m128i coverage = _mm_packus_epi16(_mm_packs_epi32(halves[0], halves[1]), _mm_setzero_si128());
    const __m128i before = _mm_loadu_si64(pixels);
    _mm_storeu_si64(gains, _mm_max_epu8(_mm_loadu_si64(gains), _mm_subs_epu8(coverage, before)));
    _mm_storeu_si64(pixels, _mm_max_epu8(coverage, before));
}
#else
static inline void cover_run(const StnMask *self, const Offsets *offsets, float half_length, float along, float across,
                             unsigned char *pixels, unsigned char *gains) {
    for (int i = 0; i < RUN; i++) {
        const float beyond = MAX(fabsf(along + offsets->along[i]) - half_length, 0),
                    aside = across + offsets->across[i];
        const float share = self->reach - sqrtf(aside * aside + beyond * beyond);
        const int gain = MAX((int)(self->peak * MIN(share, 1)) - pixels[i], 0);
        gains[i] = (unsigned char)MAX(gains[i], gain);
        pixels[i] = (unsigned char)(pixels[i] + gain);
    }
}
#endif

/* Visits, in each row, only the runs within reach of the segment. If asked, returns the most that a pixel gained. */
static inline __attribute__((always_inline)) int rasterise(const StnMask *mask, Segment s, bool weigh) {
    const StnMask self = *mask; /* a copy, since writing bytes could alias it */
    const float per_dy = 1 / MAX(s.dy, 1e-6F), end_x = s.x + s.length * s.dx, half = s.length / 2;
    const float leftmost = MAX(MIN(s.x, end_x) - self.reach + 0.5F, 0);
    const float rightmost = MIN(MAX(s.x, end_x) + self.reach - 0.5F, (float)self.width - 1);
    const int first = (int)MAX(s.y - self.reach + 0.5F, 0);
    const int after = MIN((int)(s.y + s.length * s.dy + self.reach + 0.5F), self.height);
    Offsets offsets;
    for (int i = 0; i < RUN; i++) {
        offsets.along[i] = (float)i * s.dx;
        offsets.across[i] = (float)i * s.dy;
    }
    unsigned char gains[RUN] = {0};

    for (int row = first; row < after; row++) {
        const float down = (float)row + 0.5F - s.y;
        const float left = s.x + 0.5F + (down * s.dx - self.reach) * per_dy;
        const float right = s.x - 0.5F + (down * s.dx + self.reach) * per_dy, last = MIN(right, rightmost);
        for (int column = (int)MAX(left, leftmost); (float)column <= last; column += RUN) {
            const float aside = (float)column + 0.5F - s.x;
            cover_run(&self, &offsets, half, aside * s.dx + down * s.dy - half, aside * s.dy - down * s.dx,
                      self.pixels + (ptrdiff_t)row * self.stride + column, gains);
        }
    }
    int most = 0;
    for (int i = 0; i < RUN && weigh; i++)
        most = MAX(most, gains[i]);
    return most;
}

void stn_mask_add_segment(StnMask *self, StnPoint from, StnPoint to) {
    const Segment segment = segment_of(self, from, to);
    touch(self, from, to, (double)segment.length);
    rasterise(self, segment, false);
}

double stn_mask_add_and_weigh(StnMask *self, StnPoint from, StnPoint to) {
    const Segment segment = segment_of(self, from, to);
    const int gain = rasterise(self, segment, true);
    if (gain > 0)
        touch(self, from, to, (double)segment.length);
    return gain / (double)self->peak;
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
