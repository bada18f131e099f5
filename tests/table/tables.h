/* Short ways to read a table and to say what is in it. The caller frees each text. */
#pragma once

#include "io/table/table.h"

/* Fails the test if it is refused. `options` may be NULL. */
StnTable *stn_test_table(const char *text, const StnTableOptions *options);
/* Fails the test if it is taken. */
GError *stn_test_table_refusal(const char *bytes, size_t size);

/* "Time (s) | x" */
char *stn_test_table_labels(const StnTable *table);
/* "0 1.5; 0.1 _", where _ is no number. Equal texts mean equal doubles. */
char *stn_test_table_values(const StnTable *table);
/* A line for each. */
char *stn_test_table_warnings(const StnTable *table);
