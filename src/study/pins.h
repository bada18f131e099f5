/* Pins keep earlier runs in the picture, as ghosts that are labelled with what differs. */
#pragma once

#include "study/study.h"

#define STN_ROLE_PIN (-1) /* of a companion */

typedef enum { STN_PIN_FREE, STN_PIN_TAKEN, STN_PIN_NO_ROOM } StnPinState;

/* Whether the scene's model can be pinned, or why not. */
StnPinState stn_pin_state(const StnScene *scene);
/* Only where that is free. */
void stn_pin_add(StnScene *scene);
void stn_pin_remove(StnView *view, int pin);
/* From 0 to below STN_MAX_PINS. A pin keeps its place, and so its colour, when others go. */
int stn_pin_place(const StnView *view, int pin);
/* The values that tell this model from the scene's own and its pins. */
StnLabel stn_pin_label(const StnScene *scene, const StnModel *model);

/* Adds the pins to a study, as overlaid companions. */
void stn_pins_ask(StnStudy *study, const StnScene *scene);

/* Whether a companion is a pin with a run to draw. */
bool stn_is_solved_pin(const StnCompanion *companion);
