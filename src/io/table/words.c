#include "io/table/words.h"

#include <glib.h>

static const char *const vocabulary[] = {
    [STN_MEANS_TIME] =
        "t time times timestamp elapsed seconds secs millis micros zeit messzeit tiempo temps tempo tijd "
        "tid aika czas čas idő zaman время 时间 時間 시간",
    [STN_MEANS_COUNTER] = "frame frames index sample step row no nr number bild bildnummer nummer cuadro fotograma",
    [STN_MEANS_POSITION] =
        "x y z rx ry pos position displacement disp distance dist elongation stroke travel height angle "
        "theta phi θ φ ϕ weg ort auslenkung abstand winkel posición posicion desplazamiento "
        "distancia ángulo angulo déplacement élongation posizione positie hoek",
    [STN_MEANS_DEPTH] = "depth indentation penetration separation piezo h d δ tiefe eindringtiefe profundidad "
                        "profondeur",
    [STN_MEANS_VELOCITY] = "v vx vy vz vel velocity speed omega ω gyro gyroscope geschwindigkeit "
                           "winkelgeschwindigkeit velocidad vitesse",
    [STN_MEANS_ACCELERATION] = "a ax ay az acc accel acceleration beschleunigung aceleración aceleracion accélération",
    [STN_MEANS_MAGNITUDE] = "absolute abs magnitude total betrag absoluta absolue distance abstand distancia",
    [STN_MEANS_FORCE] = "f force kraft fuerza forza kracht",
    [STN_MEANS_FRICTION] = "friction frictional tangential lateral shear q fx ft ff fr reibung reibkraft reibungskraft "
                           "tangentialkraft fricción rozamiento tangencial frottement tangentielle",
    [STN_MEANS_LOAD] =
        "normal load weight gewicht gewichtskraft poids peso n p fn fg fz last normalkraft carga charge normale",
    [STN_MEANS_MASS] = "mass masses m masse masa massa",
    [STN_MEANS_PULLING] = "pull pulling hanging applied tension kinetic static sliding zug zugkraft haftreibung "
                          "gleitreibung traction tracción",
    [STN_MEANS_COEFFICIENT] = "cof coefficient mu μ µ reibungszahl reibwert coeficiente",
    [STN_MEANS_SCANNER] = "piezo scanner sense zsens zsensor extension",
    [STN_MEANS_X_AXIS] = "x vx rx",
    [STN_MEANS_Y_AXIS] = "y vy ry",
    [STN_MEANS_RUN] = "run trial try attempt test lauf versuch messung essai ensayo intento prova",
    [STN_MEANS_UNCERTAINTY] = "uncertainty uncertainties error err deviation std stdev stddev sd fehler unsicherheit "
                              "abweichung incertidumbre incertitude",
    [STN_MEANS_BLOCKS] = "blocks weights masses books bricks washers klötze gewichte massestücke bloques pesas blocs",
    [STN_MEANS_RETRACTION] = "retr retract retraction retracting retrace unload unloading withdraw withdrawal",
};

bool stn_is_listed(const char *word, const char *list) {
    const size_t length = strlen(word);
    for (const char *at = list; length > 0 && (at = strstr(at, word)) != NULL; at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

StnSet stn_name_meanings(const char *name) {
    StnSet meanings = 0;
    g_autoptr(GString) word = g_string_new(NULL);
    gunichar before = 0;
    for (const char *at = name;; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (!g_unichar_isalpha(letter) || (g_unichar_isupper(letter) && g_unichar_islower(before))) {
            const bool label = meanings != 0 && stn_is_listed(word->str, "a v m n"); /* as in "Position A" */
            for (int meaning = 0; meaning < STN_MEANING_COUNT && !label; meaning++)
                meanings |= stn_is_listed(word->str, vocabulary[meaning]) ? STN_BIT(meaning) : 0;
            g_string_truncate(word, 0);
        }
        if (letter == 0)
            return meanings;
        if (g_unichar_isalpha(letter))
            g_string_append_unichar(word, g_unichar_tolower(letter));
        before = letter;
    }
}
