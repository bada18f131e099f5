#include "core/labs/registry.h"

#include <string.h>

#include "core/labs/contact/contact.h"
#include "core/labs/cylinder/cylinder.h"
#include "core/labs/disc/disc.h"
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/ramp/ramp.h"
#include "core/labs/sphere/sphere.h"
#include "core/labs/stack/stack.h"
#include "core/labs/stickslip/stickslip.h"
#include "core/labs/top/top.h"

static const StnLab *const registry[] = {
    &stn_ramp_lab, &stn_stack_lab, &stn_oscillator_lab, &stn_sphere_lab,  &stn_stickslip_lab,
    &stn_top_lab,  &stn_disc_lab,  &stn_cylinder_lab,   &stn_contact_lab,
};

int stn_lab_count(void) {
    return (int)STN_COUNT(registry);
}

const StnLab *stn_lab_at(int index) {
    return registry[index];
}

const StnLab *stn_lab_find(const char *name) {
    for (int i = 0; i < stn_lab_count(); i++)
        if (strcmp(registry[i]->name, name) == 0)
            return registry[i];
    return NULL;
}

const StnLab *stn_lab_usual(void) {
    return &stn_oscillator_lab;
}
