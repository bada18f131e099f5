#pragma once

#include <check.h>

#include "core/lab.h"

/* A test for every row of reference/LAB.tsv. One lab a test program. */
TCase *stn_test_reference_case(const StnLab *lab);
/* The same for reference/NAME.tsv. A program can test only one table. */
TCase *stn_test_reference_table(const StnLab *lab, const char *name);
