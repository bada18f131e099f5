#include "io/handout/paper.h"

#include <glib/gi18n-lib.h>
#include <langinfo.h>

#define MM (72 / 25.4)
#define LETTER_WIDTH 216 /* mm */

const StnWord stn_papers[] = {
    [STN_PAPER_A4] = {"a4", N_("A4")},
    [STN_PAPER_LETTER] = {"letter", N_("US Letter")},
    [STN_PAPER_SLIDES] = {"slides", N_("Slides, 16:9")},
    {NULL, NULL},
};

const StnPaperLayout *stn_paper_layout(StnPaper paper) {
    static const StnPaperLayout layouts[] = {
        [STN_PAPER_A4] = {210 * MM, 297 * MM, {20 * MM, 16 * MM, 190 * MM, 277 * MM}, 10, 8.5, 8, 7},
        [STN_PAPER_LETTER] = {612, 792, {54, 40, 558, 742}, 10, 8.5, 8, 7},
        [STN_PAPER_SLIDES] = {960, 540, {36, 24, 924, 506}, 19, 13, 15, 10},
    };
    return &layouts[paper];
}

StnPaper stn_paper_of_locale(void) {
#ifdef __GLIBC__
    const union {
        const char *text;
        unsigned number; /* which is what glibc really gives */
    } width = {nl_langinfo(_NL_PAPER_WIDTH)};
    if (width.number == LETTER_WIDTH)
        return STN_PAPER_LETTER;
#endif
    return STN_PAPER_A4;
}
