#include "study/summary.h"

#include <glib/gi18n-lib.h>

#include "plot/text/format.h"

char *stn_summary_of_values(const StnModel *model, StnSet params, int most) {
    GString *text = g_string_new(NULL);
    for (int i = 0, count = 0; i < model->lab->param_count && count <= most; i++) {
        if (!stn_set_has(params, i))
            continue;
        const StnParam *param = &model->lab->params[i];
        const double value = stn_model_get(model, i);
        g_string_append(text, count > 0 ? ", " : "");
        if (count++ == most)
            g_string_append(text, "…");
        else if (param->kind == STN_CHOICE)
            g_string_append(text, _(param->choices[(int)value].label));
        else
            g_string_append(text, stn_format_equation(param->symbol, value, param->unit, 3).text);
    }
    return g_string_free(text, FALSE);
}

char *stn_summary_escape(const char *text) {
    GString *escaped = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        if (strchr("$_^\\", *text))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *text);
    }
    return g_string_free(escaped, FALSE);
}
