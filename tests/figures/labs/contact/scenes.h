/* Scenes of the contact lab for its figure's tests. */
#pragma once

#include "figures/labs/contact/figure.h"
#include "support/pictures.h"

StnScene stn_test_contact_preset(const char *name);
/* Loads of any kind on the default bodies, at up to 1.5 times the amplitude that slides. */
StnModel stn_test_contact_loads(GRand *random);
/* Without markup, and with plain spaces. The caller frees it. */
char *stn_test_plain(const char *mathtext);
