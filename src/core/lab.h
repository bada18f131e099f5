/* A lab is a table. The sidebar, the command line, files and validation all read its rows.
 *
 * `name`s are public and never translated. Labels, titles and reasons are marked with N_() and may hold
 * mathematics between dollar signs, as in "$F_s/F_c$". Symbols are mathematics as a whole. Units are SI, with
 * powers written as in "m s^{-1}". */
#pragma once

#include "core/work.h"

#define STN_MAX_PARAMS 32
#define STN_MAX_RESULTS 32
#define STN_MAX_SERIES 32
#define STN_MAX_MARKS 12
#define STN_MAX_STATE 6

typedef struct StnBatch StnBatch;
typedef struct StnLab StnLab;
typedef struct StnMaterials StnMaterials;
typedef struct StnRun StnRun;

/* One of a fixed set of words. A list of them ends with a NULL name. */
typedef struct {
    const char *name;
    const char *label;
} StnWord;

typedef enum { STN_REAL, STN_WHOLE, STN_CHOICE } StnParamKind;

typedef struct {
    double min, max; /* the range worth teaching */
    double step;     /* of a key press; unused if logarithmic */
    bool logarithmic;
} StnSlider;

typedef struct {
    const char *name;
    const char *label; /* two to four words */
    const char *symbol;
    const char *unit; /* NULL for a pure number */
    const char *help; /* one line */
    StnParamKind kind;
    int group;       /* row of the lab's groups */
    double initial;  /* the default; for a choice, its row */
    double min, max; /* the valid range, both ends included; unused for a choice */
    StnSlider slider;
    const StnWord *choices;
    bool prefixed; /* shown with an SI prefix, as nm or µN */
} StnParam;

typedef struct {
    int param;
    double value;
} StnSetting;

/* Two parameters that are one degree of freedom: derived = stored × factor. Only the stored one is kept. */
typedef struct {
    int derived, stored;
    double (*factor)(const double *values); /* not finite where the derived parameter has no meaning */
    const char *undefined;                  /* one sentence that says why it then has none */
    /* Optional. For a control moved by hand: turns its setting, the first, into at most two, and returns their number.
     */
    size_t (*edit)(const double *values, StnSetting *settings);
} StnLink;

/* A result or a series. */
typedef struct {
    const char *name;
    const char *label;
    const char *symbol; /* optional */
    const char *unit;
    const StnWord *words; /* if the result is a word, its value is a row of these */
    bool scattered;       /* the result stands for all the values of the run's `scatter`; at most one of a lab does */
    bool never_negative;  /* for any values; its axis then starts at 0 while the class predicts */
} StnQuantity;

typedef struct {
    const char *name;
    const char *title;
    const char *shows;          /* one line */
    const StnSetting *settings; /* what differs from the defaults */
    size_t setting_count;
} StnPreset;

/* The last two fields of a preset. */
#define STN_SETTINGS(...) (const StnSetting[]){__VA_ARGS__}, STN_COUNT(((const StnSetting[]){__VA_ARGS__}))

/* Whether a parameter matters under the present values. All zero means that it does. */
typedef struct {
    bool hidden;        /* it belongs to another choice */
    const char *reason; /* it has no effect just now, and this short line says why */
} StnIdleness;

/* A value worth pointing at on a slider. */
typedef struct {
    double value;
    const char *label; /* optional, and not translated: "1/3" */
} StnMark;

/* What a lab needs to run live. Its state is all that one solve must hand to the next. */
typedef struct {
    const char *const *state; /* public names */
    int state_count;
    StnSet starting; /* the parameters of the start: a change to one starts the block again */
    int held;        /* the series that the hand moves */
    int heat, work;  /* the series that count on from one solve to the next */
    StnSet energies; /* the series whose sum a change may alter, which then counts as work */
    void (*begin)(const double *values, double *state);
    void (*read)(const StnRun *run, double t, double *state);
    /* Optional. Fits a state to other values. */
    void (*carry)(const double *before, const double *after, double *state);
} StnLiveRules;

/* Functions take the values of all parameters, by row. */
struct StnLab {
    const char *name;
    const char *title;
    const char *summary; /* one line */

    const char *const *groups; /* titles; the first group is always in view */
    int group_count;
    const StnParam *params;
    int param_count;
    const StnLink *link; /* optional */
    const StnQuantity *results;
    int result_count;
    const StnQuantity *series; /* without t */
    int series_count;
    const StnWord *events;
    const StnPreset *presets;
    int preset_count;
    int opening_preset; /* the one that the window starts with */

    /* Fills an empty run from run->model, which is valid. */
    StnStatus (*solve)(StnRun *run, StnWork *work);
    /* Writes at least the wanted series at a time t within the piece, its ends included. Thread-safe. */
    void (*sample)(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
    size_t piece_size; /* bytes that the solver keeps with each piece; may be 0 */

    /* The rest is optional. */

    /* As `sample`, for a batch (core/batch.h) of a run that is not live. False if it has no quicker way to these. */
    bool (*sample_batch)(const StnRun *run, StnSet wanted, StnBatch *batch);
    const StnParam *duration; /* the row that sets how long a run is, and in live mode the time in view */
    const StnLiveRules *live; /* `solve` then starts from run->start */
    /* One sentence if values that are each in range do not go together, else NULL. */
    const char *(*conflict)(const double *values);
    /* Likewise if the theory does not hold for them. Such a scene is not solved, but a lecture that has one opens. */
    const char *(*outside_theory)(const double *values);
    StnIdleness (*idleness)(const double *values, int param);
    /* Changes other values so that the control just moved has something to act on. */
    void (*follow_edit)(double *values, int param);
    /* Writes at most STN_MAX_MARKS and returns their number. Quick: the main thread calls it at every change. */
    int (*marks)(const double *values, int param, StnMark *marks);
    /* Writes at most two settings for a pair of surfaces, its coefficient first, and returns their number. */
    size_t (*materials)(const StnMaterials *pair, StnSetting *settings);
};

/* These give NULL or -1 for an unknown name. */
const StnPreset *stn_lab_find_preset(const StnLab *lab, const char *name);
int stn_lab_find_param(const StnLab *lab, const char *name);
int stn_lab_find_result(const StnLab *lab, const char *name);
int stn_words_find(const StnWord *words, const char *name);

/* Whether two parameters, in either order, are the linked pair. */
bool stn_lab_links(const StnLab *lab, int first, int second);

int stn_words_count(const StnWord *words);

/* -1 if the lab has none. */
static inline int stn_lab_duration(const StnLab *lab) {
    return lab->duration ? (int)(lab->duration - lab->params) : -1;
}
