#include "core/labs/stickslip/stickslip.h"
#include "support/reference.h"
#include "support/suite.h"

Suite *stn_test_suite(void) {
    Suite *suite = suite_create("stickslip reference, with a drive or the rational curve");
    suite_add_tcase(suite, stn_test_reference_table(&stn_stickslip_lab, "stickslip-forced"));
    return suite;
}
