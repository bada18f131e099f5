/* Works out a formula as a reader would: each symbol is the lab's parameter or series that has it, and a dot is a rate
 * of change, found by differences where no series gives it. Angles are in radians. */
#pragma once

#include "figures/mechanics/equation.h"

/* NaN if it holds a symbol that neither the lab nor a definition among the equations explains. */
double stn_test_evaluate(const char *formula, const StnRun *run, double t, const StnEquations *equations);
