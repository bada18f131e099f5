#include "app/state/settings.h"

#include "config.h"
#include "core/labs/registry.h"
#include "io/errors.h"
#include "io/numbers.h"

static GSettingsSchema *find_schema_in(const char *folder) {
    g_autoptr(GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
    return source ? g_settings_schema_source_lookup(source, STN_APP_ID, FALSE) : NULL;
}

GSettings *stn_settings_new(GError **error) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *beside = program ? g_path_get_dirname(program) : NULL;
    g_autoptr(GSettingsSchema) schema = beside ? find_schema_in(beside) : NULL;
    if (!schema)
        schema = find_schema_in(STN_SCHEMA_DIR);
    if (!schema && g_settings_schema_source_get_default())
        schema = g_settings_schema_source_lookup(g_settings_schema_source_get_default(), STN_APP_ID, TRUE);
    if (schema)
        return g_settings_new_full(schema, NULL, NULL);
    g_set_error(error, STN_ERROR, STN_ERROR_FAILED,
                _("The settings schema is not installed; run glib-compile-schemas on %s."), STN_SCHEMA_DIR);
    return NULL;
}

const StnLab *stn_settings_last_lab(GSettings *settings) {
    g_autofree char *name = g_settings_get_string(settings, "last-lab");
    const StnLab *lab = stn_lab_find(name);
    return lab ? lab : stn_lab_usual();
}

StnExport stn_settings_export(GSettings *settings) {
    g_autofree char *format = g_settings_get_string(settings, "export-format");
    g_autofree char *size_text = g_settings_get_string(settings, "export-size");
    g_autofree char *style = g_settings_get_string(settings, "export-style");
    StnExport export = stn_export_default();
    const StnFormat *known = stn_format_find(format, NULL);
    export.format = known ? known : export.format;
    StnSize size;
    if (stn_size_parse(size_text, &size, NULL))
        export.size = size;
    const int theme = stn_words_find(stn_export_styles, style);
    if (theme >= 0)
        export.theme = (StnTheme)theme;
    export.dpi = stn_clamp(g_settings_get_double(settings, "export-dpi"), STN_LEAST_DPI, STN_MOST_DPI);
    export.headline = g_settings_get_boolean(settings, "export-headline");
    export.values = g_settings_get_boolean(settings, "export-caption");
    export.cursor = g_settings_get_boolean(settings, "export-cursor");
    export.editable_text = g_settings_get_boolean(settings, "export-editable-text");
    return export;
}

void stn_settings_set_export(GSettings *settings, const StnExport *export) {
    const StnSize size = export->size;
    const StnLabel height = stn_label("x%s", stn_number_text(size.height).text);
    const StnLabel size_text = stn_label("%s%s%s", stn_number_text(size.width).text, size.height > 0 ? height.text : "",
                                         size.in_pixels ? "px" : "mm");
    g_settings_set_string(settings, "export-format", export->format->name);
    g_settings_set_string(settings, "export-size", size_text.text);
    g_settings_set_string(settings, "export-style", stn_export_styles[export->theme].name);
    g_settings_set_double(settings, "export-dpi", export->dpi);
    g_settings_set_boolean(settings, "export-headline", export->headline);
    g_settings_set_boolean(settings, "export-caption", export->values);
    g_settings_set_boolean(settings, "export-cursor", export->cursor);
    g_settings_set_boolean(settings, "export-editable-text", export->editable_text);
}
