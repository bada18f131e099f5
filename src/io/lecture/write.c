/* A lecture as the text of its file. */
#include "io/lecture.h"
#include "io/lecture/keys.h"
#include "io/lecture/text.h"

/* An `unparsed` text has comments, then keys, and then, in a lecture's, whole groups. */
typedef struct {
    const char *comments, *keys, *groups;
} Unparsed;

static const char *next_line(const char *line) {
    const char *end = line + strcspn(line, "\n");
    return end + (*end == '\n');
}

static Unparsed divide(const char *unparsed) {
    const char *line = unparsed ? unparsed : "";
    Unparsed parts = {.comments = line};
    while (*line == '#')
        line = next_line(line);
    parts.keys = line;
    while (*line != '\0' && *line != '\n') /* an empty line comes before each group */
        line = next_line(line);
    parts.groups = line;
    return parts;
}

static void write_text(GString *text, const char *key, const char *plain) {
    g_autofree char *value = stn_text_escape(plain);
    if (value[0] != '\0')
        g_string_append_printf(text, "%s=%s\n", key, value);
}

/* The first line names the lab that did not know the others. Another lab might, so it gets them as comments. */
static void write_unknown_keys(GString *text, const char *keys, const StnLab *lab) {
    g_autofree char *same_lab = g_strdup_printf("lab=%s\n", lab->name);
    const bool moved = g_str_has_prefix(keys, "lab=") && !g_str_has_prefix(keys, same_lab);
    for (const char *line = g_str_has_prefix(keys, "lab=") ? next_line(keys) : keys; *line != '\0';
         line = next_line(line))
        g_string_append_printf(text, "%s%.*s\n", moved ? "# " : "", (int)strcspn(line, "\n"), line);
}

static void write_entry(GString *text, const StnEntry *entry, guint number) {
    const Unparsed unparsed = divide(entry->unparsed);
    g_string_append_c(text, '\n');
    g_string_append_len(text, unparsed.comments, unparsed.keys - unparsed.comments);
    g_string_append_printf(text, "[Scene %u]\n", number);
    write_text(text, "title", entry->title);
    write_text(text, "caption", entry->caption);
    write_text(text, "notes", entry->notes);
    stn_keys_write_flag(text, "spoiler", entry->spoiler);
    if (stn_entry_is_slide(entry))
        return;
    stn_keys_write(text, &entry->scene);
    write_unknown_keys(text, unparsed.keys, entry->scene.model.lab);
}

char *stn_lecture_to_text(const StnLecture *self) {
    const Unparsed unparsed = divide(self->unparsed);
    GString *text = g_string_new_len(unparsed.comments, unparsed.keys - unparsed.comments);
    g_string_append(text, "[Stiction]\n");
    if (!g_str_has_prefix(unparsed.keys, "format=")) /* a newer one stays, along with its keys */
        g_string_append_printf(text, "format=%d\n", STN_LECTURE_FORMAT);
    g_string_append_len(text, unparsed.keys, unparsed.groups - unparsed.keys);
    write_text(text, "title", self->title);
    for (guint i = 0; i < self->entries->len; i++)
        write_entry(text, self->entries->pdata[i], i + 1);
    g_string_append(text, unparsed.groups);
    return g_string_free(text, FALSE);
}

GBytes *stn_lecture_to_bytes(const StnLecture *self) {
    char *text = stn_lecture_to_text(self);
    return g_bytes_new_take(text, strlen(text));
}

char *stn_scene_to_text(StnEntryTexts texts, const StnScene *scene) {
    g_autoptr(StnLecture) lecture = stn_lecture_new();
    g_ptr_array_add(lecture->entries, stn_entry_new(texts, scene, NULL));
    return stn_lecture_to_text(lecture);
}
