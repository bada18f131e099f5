/* The friction laws, in the order of the window's list. */
#pragma once

#include "core/base.h"

/* A line gives a law's constant, its public name and its label. Its row is stn_NAME_law, in the file NAME.c. */
/* clang-format off */
#define STN_LAWS(LAW) \
    LAW(STN_LAW_VISCOUS, viscous, N_("Viscous")) \
    LAW(STN_LAW_COULOMB, coulomb, N_("Coulomb")) \
    LAW(STN_LAW_STRIBECK, stribeck, N_("Stribeck")) \
    LAW(STN_LAW_DAHL, dahl, N_("Dahl")) \
    LAW(STN_LAW_LUGRE, lugre, N_("LuGre"))
/* clang-format on */

#define STN_LAW_CONSTANT(constant, name, label) constant,
enum { STN_LAWS(STN_LAW_CONSTANT) STN_LAW_COUNT };

typedef struct StnLaw StnLaw;

extern const StnLaw *const stn_laws[STN_LAW_COUNT];
