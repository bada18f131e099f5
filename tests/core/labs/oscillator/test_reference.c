#include "core/labs/oscillator/oscillator.h"
#include "support/reference.h"
#include "support/suite.h"

Suite *stn_test_suite(void) {
    Suite *suite = suite_create("oscillator reference");
    suite_add_tcase(suite, stn_test_reference_case(&stn_oscillator_lab));
    return suite;
}
