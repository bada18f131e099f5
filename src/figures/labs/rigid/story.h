/* How a run of a rigid body is told and played. */
#pragma once

#include "core/labs/rigid/rough.h"
#include "figures/figures.h"

/* STN_RUNNING for a lab whose runs cannot end early. */
StnOutcome stn_rigid_outcome(const StnRun *run);

/* Adds the details of a run that has not ended early, and returns its title. */
typedef const char *(*StnTellMotion)(const StnRun *run, StnHeadline *headline);

/* Writes the headline of such a run. If that is too short to hold a whole swing, the title is that of a longer one.
 * `duration` is the row of that parameter. */
void stn_rigid_tell_lasting_motion(const StnRun *run, int duration, StnTellMotion tell, StnHeadline *headline);

/* The same for a run on a rough floor. */
void stn_rigid_tell_rough_motion(const StnRun *run, int duration, StnTellMotion tell, StnHeadline *headline);
/* For such a run: clauses on its sliding and gripping, and the headline of one that has jammed. */
void stn_rigid_tell_contact(const StnRun *run, StnHeadline *headline);
const char *stn_rigid_tell_jam(const StnRun *run, StnHeadline *headline);

/* The sentence for a drawing's caption that says why and when the run ends early. Empty if it does not. */
StnLabel stn_rigid_end_caption(const StnPanel *panel, const char *why);

/* In em, of that sentence if there is one, or else of the usual caption. */
double stn_rigid_caption_width(const StnRun *run, double usual);

/* A round pace that is slow enough to follow marks that turn at this rate, rad/s, and to watch a brief run. */
double stn_rigid_pace(const StnRun *run, double rate);

/* To three digits. */
StnLabel stn_rigid_quantity(double value, const char *unit);
/* Two angles in degrees, with enough digits to tell them apart: "between 30° and 30.3°". */
StnLabel stn_rigid_between(double low, double high);
