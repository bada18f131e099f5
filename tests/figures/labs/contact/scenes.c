#include "scenes.h"

#include "core/labs/registry.h"
#include "plot/text/mathtext.h"

StnScene stn_test_contact_preset(const char *name) {
    const StnModel model = stn_model_from_preset(&stn_contact_lab, stn_lab_find_preset(&stn_contact_lab, name));
    return stn_scene_new(&model);
}

StnModel stn_test_contact_loads(GRand *random) {
    StnModel model = stn_model_default(&stn_contact_lab);
    double *values = model.values;
    values[STN_CONTACT_CONTROL] = g_rand_boolean(random);
    values[STN_CONTACT_WAVE] = g_rand_boolean(random);
    values[STN_CONTACT_FLUCTUATION] = 0.05 * g_rand_int_range(random, 0, 19);
    values[STN_CONTACT_PHASE] = g_rand_int_range(random, 0, 3) == 0 ? 0 : 5 * g_rand_int_range(random, 0, 73);
    values[STN_CONTACT_RIG_COMPLIANCE] = g_rand_boolean(random) ? 0 : g_rand_double_range(random, 0, 1e-3);
    values[STN_CONTACT_CYCLES] = g_rand_int_range(random, 1, 6);
    values[stn_contact_amplitude_param(values)] =
        g_rand_double_range(random, 0.02, 1.5) * stn_contact_sliding_amplitude(values);
    return model;
}

char *stn_test_plain(const char *mathtext) {
    GString *text = g_string_new(NULL);
    g_autofree char *plain = stn_mathtext_to_plain(mathtext);
    g_string_append(text, plain);
    g_string_replace(text, "\u00a0", " ", 0);
    g_string_replace(text, "\u2060", "", 0);
    return g_string_free(text, FALSE);
}
