#include "io/formats/registry.h"

#include "io/errors.h"

#define ADDRESS(format) &(format),
static const StnFormat *const registry[] = {STN_FORMATS(ADDRESS)};

int stn_format_count(void) {
    return (int)STN_COUNT(registry);
}

const StnFormat *stn_format_at(int index) {
    return registry[index];
}

const StnFormat *stn_format_find(const char *name, GError **error) {
    const char *names[STN_COUNT(registry)];
    for (int i = 0; i < stn_format_count(); i++)
        names[i] = registry[i]->name;
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const int row = STN_FIND_NAME(lower, names, stn_format_count(), _("There is no format “%s”"), error);
    return row < 0 ? NULL : registry[row];
}

char *stn_format_list_extensions(bool interactive) {
    GString *list = g_string_new(NULL);
    for (int i = 0; i < stn_format_count(); i++) {
        if (registry[i]->interactive && !interactive)
            continue;
        for (const char *const *extension = registry[i]->extensions; *extension; extension++)
            g_string_append_printf(list, "%s.%s", list->len > 0 ? ", " : "", *extension);
    }
    return g_string_free(list, FALSE);
}

const StnFormat *stn_format_of_path(const char *path, GError **error) {
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);
    for (int i = 0; i < stn_format_count(); i++)
        if (g_strv_contains(registry[i]->extensions, extension))
            return registry[i];
    g_autofree char *name = g_path_get_basename(path), *excerpt = stn_error_excerpt(name);
    g_autofree char *known = stn_format_list_extensions(true);
    /* Translators: the second %s is a list such as “.png, .svg”. */
    stn_error_input(error, _("The name “%s” must end in one of %s, which picks the format."), excerpt, known);
    return NULL;
}

const StnFormat *stn_format_of_contents(const char *start, size_t size) {
    for (int i = 0; i < stn_format_count(); i++)
        if (registry[i]->recognises && registry[i]->recognises(start, size))
            return registry[i];
    return NULL;
}

char *stn_format_title(const StnFormat *format) {
    return format->title ? g_strdup(_(format->title)) : g_ascii_strup(format->name, -1);
}
