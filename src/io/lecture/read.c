/* A lecture from its text. */
#include <glib/gi18n-lib.h>

#include "io/errors.h"
#include "io/file.h"
#include "io/lecture.h"
#include "io/lecture/keys.h"
#include "io/lecture/text.h"
#include "io/numbers.h"

enum { MOST_WARNINGS = 20 };

typedef struct {
    guint64 number;
    StnSection *section;
} Numbered;

typedef struct {
    StnLecture *lecture;
    const char *name;
    int line;     /* of an error */
    int unlisted; /* warnings past the most */
    double format;
    StnSection *head; /* may be NULL */
    GArray *scenes;   /* of Numbered */
    GString *other_groups;
} Reader;

static char *placed(const Reader *self, int line, const char *sentence) {
    /* Translators: a file, a line of it, and a sentence that says what is wrong there. */
    return g_strdup_printf(_("“%s”, line %d: %s"), self->name, line, sentence);
}

static bool may_warn(Reader *self) {
    const bool room = self->lecture->warnings->len < MOST_WARNINGS;
    self->unlisted += !room;
    return room;
}

G_GNUC_PRINTF(3, 4) static void warn(Reader *self, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(self->lecture->warnings, placed(self, line, sentence));
}

static void keep_unknown_keys(Reader *self, const StnSection *section, GString *kept) {
    for (guint i = 0; i < section->pairs->len; i++) {
        const StnPair *pair = section->pairs->pdata[i];
        if (pair->taken)
            continue;
        g_string_append_printf(kept, "%s\n", pair->typed);
        if (!may_warn(self))
            continue;
        g_autofree char *key = stn_error_excerpt(pair->key);
        const char *nearest =
            stn_nearest_name(pair->key, (const char *const *)section->asked->pdata, (int)section->asked->len);
        if (nearest)
            warn(self, pair->line, _("The unknown key “%s” is kept but has no effect; did you mean “%s”?"), key,
                 nearest);
        else
            warn(self, pair->line, _("The unknown key “%s” is kept but has no effect."), key);
    }
}

static void keep_unknown_group(Reader *self, const StnSection *section) {
    g_string_append_printf(self->other_groups, "\n%s[%s]\n", section->comments->str, section->name);
    for (guint i = 0; i < section->pairs->len; i++)
        g_string_append_printf(self->other_groups, "%s\n", ((const StnPair *)section->pairs->pdata[i])->typed);
    g_autofree char *name = stn_error_excerpt(section->name);
    if (may_warn(self))
        warn(self, section->line, _("The unknown group [%s] is kept but has no effect."), name);
}

static bool refuse_repeat(Reader *self, const StnSection *first, const StnSection *second, GError **error) {
    g_autofree char *name = stn_error_excerpt(second->name);
    self->line = second->line;
    return stn_error_input(error, _("There is already a [%s] on line %d."), name, first->line);
}

static bool file_section(Reader *self, StnSection *section, GError **error) {
    self->line = section->line;
    if (g_ascii_strcasecmp(section->name, "Stiction") == 0) {
        if (self->head)
            return refuse_repeat(self, self->head, section, error);
        self->head = section;
        return true;
    }
    const size_t word = strlen("Scene");
    if (g_ascii_strncasecmp(section->name, "Scene", word) != 0 || g_ascii_isalpha(section->name[word])) {
        keep_unknown_group(self, section);
        return true;
    }
    Numbered scene = {.section = section};
    const char *digits = section->name + word + strspn(section->name + word, " \t");
    if (!g_ascii_string_to_unsigned(digits, 10, 0, G_MAXUINT64, &scene.number, NULL)) {
        g_autofree char *name = stn_error_excerpt(section->name);
        return stn_error_input(error, _("[%s] needs a whole number, as in [Scene 1]."), name);
    }
    if (self->scenes->len == STN_MAX_SCENES)
        return stn_error_input(error, _("A lecture is limited to %d scenes."), STN_MAX_SCENES);
    g_array_append_val(self->scenes, scene);
    return true;
}

static bool read_format(Reader *self, GString *kept, GError **error) {
    const char *value = stn_section_take(self->head, "format");
    self->line = self->head->error_line;
    double format = STN_LECTURE_FORMAT;
    if (value && !(stn_number_parse(value, &format) && format >= 1 && format == floor(format))) {
        g_autofree char *excerpt = stn_error_excerpt(value);
        return stn_error_input(error, _("format must be a whole number such as 1, not “%s”."), excerpt);
    }
    self->format = format;
    if (format > STN_LECTURE_FORMAT) {
        g_string_append_printf(kept, "format=%s\n", stn_number_text(format).text);
        warn(self, self->line, _("Its format %s is newer than this version of Stiction, so some of it may not show."),
             stn_number_text(format).text);
    }
    return true;
}

static bool read_head(Reader *self, GError **error) {
    g_autoptr(GString) kept = g_string_new(NULL);
    if (self->head) {
        if (!read_format(self, kept, error))
            return false;
        g_autofree char *title = stn_section_take_text(self->head, "title");
        stn_lecture_set_title(self->lecture, title);
        keep_unknown_keys(self, self->head, kept);
        g_string_prepend(kept, self->head->comments->str);
    }
    g_string_append(kept, self->other_groups->str);
    self->lecture->unparsed = kept->len > 0 ? g_strdup(kept->str) : NULL;
    return true;
}

/* A scene without a lab has only texts. Any other key shows that its lab was forgotten or misspelt. */
static bool read_slide(Reader *self, StnSection *section, StnEntryTexts texts, GError **error) {
    static const char *const known[] = {"lab", "title", "caption", "notes", "spoiler"};
    const StnPair *other = NULL;
    for (guint i = 0; i < section->pairs->len; i++) {
        const StnPair *pair = section->pairs->pdata[i];
        const char *nearest = pair->taken ? NULL : stn_nearest_name(pair->key, known, STN_COUNT(known));
        other = other || pair->taken ? other : pair;
        if (nearest) {
            g_autofree char *key = stn_error_excerpt(pair->key);
            self->line = pair->line;
            return stn_error_input(error, _("This scene has no line lab=NAME, and “%s” is unknown; did you mean “%s”?"),
                                   key, nearest);
        }
    }
    if (other) {
        g_autofree char *key = stn_error_excerpt(other->key);
        self->line = section->line;
        return stn_error_input(error, _("This scene needs a line lab=NAME, since a slide of text has no “%s”."), key);
    }
    g_ptr_array_add(self->lecture->entries,
                    stn_entry_new(texts, NULL, section->comments->len > 0 ? section->comments->str : NULL));
    return true;
}

static bool read_entry(Reader *self, StnSection *section, GError **error) {
    g_autofree char *title = stn_section_take_text(section, "title");
    g_autofree char *caption = stn_section_take_text(section, "caption");
    g_autofree char *notes = stn_section_take_text(section, "notes");
    StnEntryTexts texts = {title, caption, notes, false};
    if (!stn_keys_read_flag(section, "spoiler", &texts.spoiler, error)) {
        self->line = section->error_line;
        return false;
    }
    if (!g_hash_table_lookup(section->by_key, "lab"))
        return read_slide(self, section, texts, error);
    StnScene scene;
    if (!stn_keys_read(section, &scene, error)) {
        self->line = section->error_line;
        stn_section_explain_commas(section, error);
        return false;
    }
    g_autoptr(GString) unknown = g_string_new(NULL);
    keep_unknown_keys(self, section, unknown);
    g_ptr_array_set_size(section->asked, 0);
    g_autoptr(GString) kept = g_string_new(section->comments->str);
    if (unknown->len > 0)
        g_string_append_printf(kept, "lab=%s\n%s", scene.model.lab->name, unknown->str);
    g_ptr_array_add(self->lecture->entries, stn_entry_new(texts, &scene, kept->len > 0 ? kept->str : NULL));
    return true;
}

static int by_number(const void *a, const void *b) {
    const guint64 first = ((const Numbered *)a)->number, second = ((const Numbered *)b)->number;
    return (first > second) - (first < second);
}

static bool read_text(Reader *self, const char *text, GError **error) {
    g_autoptr(GPtrArray) sections = stn_sections_parse(text, &self->line, error);
    if (!sections)
        return false;
    for (guint i = 0; i < sections->len; i++)
        if (!file_section(self, sections->pdata[i], error))
            return false;
    if (!self->head && self->scenes->len == 0) {
        self->line = 1;
        return stn_error_input(error, _("This is not a lecture: it has neither [Stiction] nor a scene."));
    }
    if (!read_head(self, error))
        return false;
    g_array_sort(self->scenes, by_number);
    const Numbered *scenes = (const Numbered *)self->scenes->data;
    for (guint i = 0; i < self->scenes->len; i++) {
        if (i > 0 && scenes[i].number == scenes[i - 1].number)
            return refuse_repeat(self, scenes[i - 1].section, scenes[i].section, error);
        if (!read_entry(self, scenes[i].section, error))
            return false;
    }
    if (self->unlisted > 0)
        g_ptr_array_add(
            self->lecture->warnings,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "“%s” has %d more unknown key, which is kept too.",
                                        "“%s” has %d more unknown keys, which are kept too.", (gulong)self->unlisted),
                            self->name, self->unlisted));
    return true;
}

/* `text` is what comes before the first NUL. */
static bool refuse_binary(Reader *self, const char *text, GError **error) {
    self->line = 1;
    for (; *text != '\0'; text++)
        self->line += *text == '\n';
    return stn_error_input(error, _("The file is damaged here, with bytes that are not text."));
}

StnLecture *stn_lecture_parse_text(GBytes *bytes, const char *name, GError **error) {
    if (g_bytes_get_size(bytes) > (gsize)STN_MAX_LECTURE_MEGABYTES * STN_MEGABYTE) {
        stn_error_input(error, _("“%s” passes the limit of %d MB for a lecture."), name, STN_MAX_LECTURE_MEGABYTES);
        return NULL;
    }
    gboolean whole = FALSE;
    g_autofree char *text = stn_text_decode(bytes, &whole);
    if (!text || (!whole && !strstr(text, "[S"))) {
        stn_error_input(error, _("“%s” is neither a lecture nor a figure that Stiction exported."), name);
        return NULL;
    }
    g_autoptr(StnLecture) lecture = stn_lecture_new();
    g_autoptr(GArray) scenes = g_array_new(FALSE, FALSE, sizeof(Numbered));
    g_autoptr(GString) other_groups = g_string_new(NULL);
    Reader reader = {.lecture = lecture, .name = name, .scenes = scenes, .other_groups = other_groups};
    g_autoptr(GError) cause = NULL;
    if (whole ? read_text(&reader, text, &cause) : refuse_binary(&reader, text, &cause))
        return g_steal_pointer(&lecture);
    g_autofree char *message = placed(&reader, reader.line, cause->message);
    if (reader.format > STN_LECTURE_FORMAT)
        stn_error_input(error, _("%s (Its format %s is newer than this version of Stiction.)"), message,
                        stn_number_text(reader.format).text);
    else
        stn_error_input(error, "%s", message);
    return NULL;
}
