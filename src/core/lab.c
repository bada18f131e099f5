#include "core/lab.h"

#include <string.h>

const StnPreset *stn_lab_find_preset(const StnLab *lab, const char *name) {
    for (int i = 0; i < lab->preset_count; i++)
        if (strcmp(lab->presets[i].name, name) == 0)
            return &lab->presets[i];
    return NULL;
}

int stn_lab_find_param(const StnLab *lab, const char *name) {
    for (int i = 0; i < lab->param_count; i++)
        if (strcmp(lab->params[i].name, name) == 0)
            return i;
    return -1;
}

int stn_lab_find_result(const StnLab *lab, const char *name) {
    for (int i = 0; i < lab->result_count; i++)
        if (strcmp(lab->results[i].name, name) == 0)
            return i;
    return -1;
}

int stn_words_find(const StnWord *words, const char *name) {
    for (int i = 0; words[i].name; i++)
        if (strcmp(words[i].name, name) == 0)
            return i;
    return -1;
}

bool stn_lab_links(const StnLab *lab, int first, int second) {
    return lab->link &&
           (STN_BIT(first) | STN_BIT(second)) == (STN_BIT(lab->link->derived) | STN_BIT(lab->link->stored));
}

int stn_words_count(const StnWord *words) {
    int count = 0;
    while (words[count].name)
        count++;
    return count;
}
