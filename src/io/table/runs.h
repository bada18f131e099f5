/* Runs that a program wrote one below the other, with nothing between them but a time that starts again. */
#pragma once

#include "io/table/table.h"

/* Gives each such run columns of its own, after those of the run before. False if the table has no such runs, or if
 * they would pass its limits. The columns must have no labels yet. */
bool stn_runs_split(StnTable *table);
