/* A key file cut into its groups. GKeyFile would do it, but it tells no line numbers and lets a repeated key win. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int line;
    char *key;   /* in lower case */
    char *value; /* without the blanks around it */
    char *typed; /* the whole line */
    bool taken;
} StnPair;

typedef struct {
    char *name;
    int line;
    GPtrArray *pairs; /* of StnPair, in the file's order */
    GHashTable *by_key;
    GString *comments;   /* whole lines: those within it, and those just above its name */
    GPtrArray *asked;    /* the keys that were looked for, which an unknown one may be a slip for */
    int error_line;      /* for an error: that of the pair last taken, or else `line` */
    bool decimal_commas; /* some number in the file, such as 0,5, shows that its commas stand before decimals */
} StnSection;

/* Of StnSection. On an error, *line is where it is. */
GPtrArray *stn_sections_parse(const char *text, int *line, GError **error);

/* The value of a key, which counts as understood from then on, or NULL. A comment after it joins the others. */
const char *stn_section_take(StnSection *self, const char *key_format, ...) G_GNUC_PRINTF(2, 3);
/* The same for a title, a caption or notes, in which # is a letter like any other. The caller frees it. Never NULL. */
char *stn_section_take_text(StnSection *self, const char *key);

/* If the line of the error holds a number such as 1,000, that becomes the cause of the error. */
void stn_section_explain_commas(const StnSection *self, GError **error);
