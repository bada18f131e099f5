/* Random models of the stick–slip lab. */
#pragma once

#include "core/labs/stickslip/stickslip.h"
#include "support/models.h"

/* 0 one time in three. */
double stn_test_zero_or(GRand *random, double value);
/* A scene such as the sliders make. The laws take turns, every third is driven, and every fourth is smoothed. */
StnModel stn_test_slip_model(int seed);
