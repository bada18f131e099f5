#include "core/labs/stickslip/laws/law.h"

#define DECLARATION(constant, name, label) extern const StnLaw stn_##name##_law;
#define ROW(constant, name, label) [constant] = &stn_##name##_law,
#define WORD(constant, name, label) [constant] = {#name, label},

STN_LAWS(DECLARATION)

const StnLaw *const stn_laws[STN_LAW_COUNT] = {STN_LAWS(ROW)};
const StnWord stn_law_words[STN_LAW_COUNT + 1] = {STN_LAWS(WORD)};
