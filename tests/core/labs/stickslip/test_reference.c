#include "core/labs/stickslip/stickslip.h"
#include "support/reference.h"
#include "support/suite.h"

Suite *stn_test_suite(void) {
    Suite *suite = suite_create("stickslip reference");
    suite_add_tcase(suite, stn_test_reference_case(&stn_stickslip_lab));
    return suite;
}
