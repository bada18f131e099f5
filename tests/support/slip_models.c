#include "support/slip_models.h"

double stn_test_zero_or(GRand *random, double value) {
    return g_rand_int_range(random, 0, 3) == 0 ? 0.0 : value;
}

StnModel stn_test_slip_model(int seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    StnModel model = stn_model_default(&stn_stickslip_lab);
    double *values = model.values;
    values[STN_SLIP_LAW] = seed % STN_LAW_COUNT;
    values[STN_SLIP_METHOD] = seed % 4 == 3 ? STN_METHOD_SMOOTH : STN_METHOD_EVENTS;
    values[STN_SLIP_MASS] = stn_test_log_uniform(random, 0.2, 5);
    values[STN_SLIP_STIFFNESS] = stn_test_zero_or(random, stn_test_log_uniform(random, 10, 200));
    values[STN_SLIP_MU] = g_rand_double_range(random, 0.1, 1);
    values[STN_SLIP_RATIO] = g_rand_double_range(random, 1, 2.5);
    values[STN_SLIP_VISCOUS] = stn_test_zero_or(random, stn_test_log_uniform(random, 0.05, 500));
    values[STN_SLIP_STRIBECK_VELOCITY] = stn_test_log_uniform(random, 1e-3, 1);
    values[STN_SLIP_STRIBECK_EXPONENT] = stn_test_log_uniform(random, 0.3, 3);
    values[STN_SLIP_BRISTLE_STIFFNESS] = stn_test_log_uniform(random, 1e3, 1e5);
    values[STN_SLIP_BRISTLE_DAMPING] = stn_test_log_uniform(random, 10, 500);
    values[STN_SLIP_FORCE] = stn_test_zero_or(random, g_rand_double_range(random, -15, 15));
    values[STN_SLIP_BELT_SPEED] = stn_test_zero_or(random, g_rand_double_range(random, -0.5, 0.5));
    values[STN_SLIP_PULL_STIFFNESS] = stn_test_zero_or(random, stn_test_log_uniform(random, 10, 200));
    values[STN_SLIP_PULL_SPEED] = g_rand_double_range(random, -0.3, 0.3);
    values[STN_SLIP_X0] = g_rand_double_range(random, -0.4, 0.4);
    values[STN_SLIP_V0] = stn_test_zero_or(random, g_rand_double_range(random, -1, 1));
    values[STN_SLIP_DURATION] = g_rand_double_range(random, 2, 5);
    values[STN_SLIP_STRIBECK_SHAPE] = g_rand_int_range(random, 0, STN_SHAPE_COUNT);
    values[STN_SLIP_DRIVE] = seed % 3 == 1 ? g_rand_double_range(random, -10, 10) : 0;
    values[STN_SLIP_DRIVE_FREQUENCY] = stn_test_log_uniform(random, 1, 20);
    return model;
}
