/* A question that must be answered before the window goes on. */
#pragma once

#include <adwaita.h>

typedef enum { STN_ANSWER_CANCEL, STN_ANSWER_DESTROY, STN_ANSWER_ACCEPT } StnAnswer;

/* All plain text. The labels of buttons have mnemonics, and either of the last two may be NULL. */
typedef struct {
    const char *heading, *body;
    const char *cancel, *destroy, *accept;
    GtkWidget *option; /* shown under the body; may be NULL */
} StnQuestion;

typedef void (*StnAnswered)(GtkWindow *parent, StnAnswer answer, void *data);

/* A message with only a button to close it. */
void stn_tell(GtkWindow *parent, const char *heading, const char *body);
/* `answered` may be NULL. */
void stn_ask(GtkWindow *parent, const StnQuestion *question, StnAnswered answered, void *data);
