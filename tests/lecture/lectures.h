/* Short ways to read, write and compare lectures. Each fails the test if it cannot. */
#pragma once

#include "io/export.h"
#include "io/lecture.h"

#define STN_TEST_HEAD "[Stiction]\nformat=1\n"

/* A negative size means up to the NUL. */
StnLecture *stn_test_lecture(const char *text, gssize size);
/* From a path within tests/. */
StnLecture *stn_test_lecture_file(const char *path);
/* The caller frees it. */
char *stn_test_lecture_refusal(const char *text, gssize size);

const StnEntry *stn_test_entry(const StnLecture *lecture, guint index);
double stn_test_value(const StnModel *model, const char *name);
/* With every part of the view in use. */
StnScene stn_test_random_scene(const StnLab *lab, GRand *random);
void stn_assert_same_scene(const StnScene *actual, const StnScene *expected);

GBytes *stn_test_export(const StnExport *export, const StnScene *scene);
