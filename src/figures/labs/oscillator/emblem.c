#include "figures/emblem.h"
#include "figures/labs/oscillator/figure.h"

void stn_oscillator_draw_emblem(StnCanvas *canvas) {
    stn_emblem_draw_floor(canvas, 0.55);
    stn_emblem_draw_block(canvas, 1.75, 0.55);
}
