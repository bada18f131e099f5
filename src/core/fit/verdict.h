/* The rules by which the fit of a decay chooses among its models. The manual states them too. */
#pragma once

#include "core/fit/envelope.h"

/* Whether a pendulum's restoring force, which leaves the first rms, is better than a spring's. */
bool stn_decay_prefers_pendulum(const StnDecayFit *fit, double pendulum, double spring, size_t rows);
/* Whether quadratic drag improves on dry and viscous friction together. */
bool stn_decay_needs_drag(const StnDecayFit *fit, size_t rows);
/* Sets the kinds of friction, and the reason if they are unclear, from the rms of so many rows over this time. */
void stn_decay_choose_frictions(StnDecayFit *fit, size_t rows, double duration);
/* The kinds of friction that the amplitudes call for, if they contradict the waveform's friction, and otherwise 0. */
int stn_decay_overruling_frictions(const StnEnvelopeFit *envelope);
/* Those of some kinds of friction that are left when each is dropped that uneven friction could feign; 0 if
 * the choice between the last two is in doubt. */
int stn_decay_needed_frictions(const StnEnvelopeFit *envelope, int frictions);
/* Whether the residuals follow each other by more than chance, however slightly. */
bool stn_decay_has_trace_of_pattern(const StnDecayFit *fit, size_t rows);
/* Sets the verdict, once the shares of the losses are known. */
void stn_decay_name_verdict(StnDecayFit *fit);
