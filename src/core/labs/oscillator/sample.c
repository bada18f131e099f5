#include "core/batch.h"
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/oscillator/solve.h"
#include "core/live/stitch.h"

static const StnSet changing_while_stuck =
    STN_BIT(STN_BLOCK_FRICTION) | STN_BIT(STN_OSC_NORMAL) | STN_BIT(STN_OSC_LOAD);
static const StnSet loads = STN_BIT(STN_OSC_NORMAL) | STN_BIT(STN_OSC_LOAD);
static const StnSet path = STN_BIT(STN_BLOCK_X) | STN_BIT(STN_BLOCK_V);
static const StnSet integrals = STN_BIT(STN_BLOCK_HEAT) | STN_BIT(STN_BLOCK_WORK);

/* Rounding may overshoot the slide's end. */
static double velocity_of(const StnOscSlide *slide, const StnOscMotion *motion) {
    return slide->direction * motion->v > 0.0 ? motion->v : 0.0;
}

static void sample_all(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    const StnOscSystem *system = run->data;
    const StnOscPiece *details = stn_run_piece_details(run, piece);
    const StnOscSlide *slide = &details->slide;
    const bool stuck = run->pieces[piece].stuck;
    const double elapsed = t - run->pieces[piece].start;

    StnOscMotion motion = {.x = slide->x, .turn = slide->turn};
    if (!stuck && system->periodic && !(wanted & ~loads))
        motion.turn *= 1.0 + stn_osc_chord(&system->linear, elapsed);
    else if (!stuck)
        motion = stn_osc_slide_motion(system, slide, elapsed);
    else if (system->periodic && (wanted & changing_while_stuck))
        motion.turn *= stn_phasor(system->linear.frequency * elapsed);
    const double v = velocity_of(slide, &motion);
    series[STN_BLOCK_X] = motion.x;
    series[STN_BLOCK_V] = v;
    if (!(wanted & ~path))
        return;

    /* Adding 0, or subtracting from it, leaves no negative zero. */
    const double normal = stn_osc_relative_normal(system, motion.turn);
    series[STN_BLOCK_A] = motion.a + 0.0;
    series[STN_BLOCK_FRICTION] =
        0.0 - (stuck ? stn_osc_applied(system, motion.x, motion.turn) : slide->direction * system->friction * normal);
    series[STN_BLOCK_KINETIC] = 0.5 * system->mass * v * v;
    series[STN_BLOCK_POTENTIAL] = 0.5 * run->model.values[STN_OSC_STIFFNESS] * motion.x * motion.x;
    series[STN_OSC_NORMAL] = system->weight * normal;
    series[STN_OSC_LOAD] = run->model.values[STN_OSC_FORCE] + system->drive * cimag(motion.turn);
    if (!(wanted & integrals))
        return;

    const StnOscEnergy since =
        stuck ? (StnOscEnergy){0} : stn_osc_slide_energy(system, slide, elapsed, motion.displacement);
    series[STN_BLOCK_HEAT] = details->before.heat + since.heat;
    series[STN_BLOCK_WORK] = details->before.work + since.work;
}

/* The path under steady forces and no damping is what most plots ask for, and has a short way to the same numbers. */
void stn_osc_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    if (run->live) {
        stn_live_sample(run, piece, t, wanted, series);
        return;
    }
    const StnOscSystem *system = run->data;
    const double elapsed = t - run->pieces[piece].start;
    if ((wanted & ~path) || system->periodic || !stn_osc_is_undamped(&system->linear, elapsed)) {
        sample_all(run, piece, t, wanted, series);
        return;
    }
    const StnOscSlide *slide = &((const StnOscPiece *)stn_run_piece_details(run, piece))->slide;
    StnOscMotion motion = {.x = slide->x};
    if (!run->pieces[piece].stuck) {
        const StnOscFree unforced = stn_osc_free_undamped(&system->linear, elapsed);
        motion = stn_osc_steady_motion(system, slide, &unforced);
    }
    series[STN_BLOCK_X] = motion.x;
    series[STN_BLOCK_V] = velocity_of(slide, &motion);
}

static inline void sample_undamped(const StnRun *run, bool with_v, StnBatch *batch) {
    const StnOscSystem system = *(const StnOscSystem *)run->data; /* a copy, which no write to the batch can alias */
    const StnOscPiece *details = stn_run_piece_details(run, 0);
    const StnPiece *pieces = run->pieces;
    const size_t count = batch->count;
    double angles[STN_BATCH_SIZE], cosines[STN_BATCH_SIZE], sines[STN_BATCH_SIZE];
    size_t sliding[STN_BATCH_SIZE], sliding_count = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t piece = batch->pieces[i];
        if (pieces[piece].stuck) {
            batch->series[STN_BLOCK_X][i] = details[piece].slide.x;
            batch->series[STN_BLOCK_V][i] = 0.0;
        } else {
            angles[sliding_count] = 0.5 * system.linear.omega * (batch->times[i] - pieces[piece].start);
            sliding[sliding_count++] = i;
        }
    }
    if (sliding_count > 0)
        stn_phasors(angles, sliding_count, cosines, sines);
    for (size_t k = 0; k < sliding_count; k++) {
        const size_t i = sliding[k];
        const StnOscSlide *slide = &details[batch->pieces[i]].slide;
        const StnOscFree unforced = stn_osc_free_of_half_turn(&system.linear, stn_complex(cosines[k], sines[k]));
        const StnOscMotion motion = stn_osc_steady_motion(&system, slide, &unforced);
        batch->series[STN_BLOCK_X][i] = motion.x;
        if (with_v)
            batch->series[STN_BLOCK_V][i] = velocity_of(slide, &motion);
    }
}

bool stn_osc_sample_batch(const StnRun *run, StnSet wanted, StnBatch *batch) {
    const StnOscSystem *system = run->data;
    if ((wanted & ~path) || system->periodic || !stn_osc_is_undamped(&system->linear, 1.0))
        return false;
    sample_undamped(run, stn_set_has(wanted, STN_BLOCK_V), batch);
    return true;
}
