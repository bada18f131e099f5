#include "app/widgets/question.h"

#include <glib/gi18n.h>

#include "app/widgets/text.h"

typedef struct {
    GtkWindow *parent;
    StnAnswered answered;
    void *data;
} Asker;

static void respond(Asker *asker, const char *response) {
    const StnAnswer answer = g_str_equal(response, "accept")    ? STN_ANSWER_ACCEPT
                             : g_str_equal(response, "destroy") ? STN_ANSWER_DESTROY
                                                                : STN_ANSWER_CANCEL;
    const StnAnswered answered = g_steal_pointer(&asker->answered);
    if (answered)
        answered(asker->parent, answer, asker->data);
}

static void free_asker(gpointer data, GClosure *closure) {
    g_object_unref(((Asker *)data)->parent);
    g_free(data);
}

void stn_ask(GtkWindow *parent, const StnQuestion *question, StnAnswered answered, void *data) {
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question->heading, question->body));
    adw_message_dialog_add_response(dialog, "cancel", question->cancel);
    if (question->destroy) {
        adw_message_dialog_add_response(dialog, "destroy", question->destroy);
        adw_message_dialog_set_response_appearance(dialog, "destroy", ADW_RESPONSE_DESTRUCTIVE);
    }
    if (question->accept) {
        adw_message_dialog_add_response(dialog, "accept", question->accept);
        adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
    }
    adw_message_dialog_set_default_response(dialog, question->accept ? "accept" : "cancel");
    adw_message_dialog_set_extra_child(dialog, question->option);
    adw_message_dialog_set_close_response(dialog, "cancel");
    gtk_window_set_title(GTK_WINDOW(dialog), question->heading);
    stn_widget_name_text_buttons(GTK_WIDGET(dialog));
    g_signal_connect_data(dialog, "response", G_CALLBACK(respond),
                          g_memdup2(&(Asker){g_object_ref(parent), answered, data}, sizeof(Asker)), free_asker,
                          G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void stn_tell(GtkWindow *parent, const char *heading, const char *body) {
    stn_ask(parent, &(StnQuestion){.heading = heading, .body = body, .cancel = _("_Close")}, NULL, NULL);
}
