/* Guesses which kind of fit a table is meant for, and which of its columns. The kinds do the rating. */
#pragma once

#include "io/fit/record.h"
#include "study/fit/kinds/registry.h"

const StnFitKind *stn_fit_kind_guess(const StnTable *table);
/* The first two roles always get two different columns that have numbers. */
StnColumnChoice stn_columns_guess(const StnFitKind *kind, const StnTable *table);
/* The same, with those two given. */
StnColumnChoice stn_columns_around(const StnFitKind *kind, const StnTable *table, int abscissa, int ordinate);
