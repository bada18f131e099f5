/* Sets a formula as a textbook would, from pieces of mathtext and from paths. The source is like TeX's mathematics.
 *
 *     \frac{a}{b}  \sqrt{a}  \abs{a}              a fraction, a root, and bars. Round brackets grow around these
 *     \dot{x}  \ddot{x}  \vec{x}  \hat{x}         accents
 *     _x _{…} ^x ^{…}                             scripts, which hold mathtext and no commands
 *     \blue{…}  \orange{…}  \dim{…}               and so on, for every ink but the paper
 *     \rm{N m^{-1}}  \text{words}  \bold{words}   upright mathematics, and mathtext in the face of labels
 *     \slot{00.00}{2.74}                          the second part, at the right of the room that the first would take
 *     \,  \quad                                   spaces. Typed spaces count for nothing, and operators get their own
 *     \sin  \tanh                                 any other command is the name of a function
 */
#pragma once

#include "plot/canvas/canvas.h"

/* In drawing units, about the left end of the baseline. */
typedef struct {
    double width, ascent, descent;
} StnFormulaSize;

/* `size` is that of the text, in drawing units. */
StnFormulaSize stn_formula_measure(StnCanvas *canvas, const char *source, double size);
/* `at` is the left end of the baseline. */
void stn_formula_draw(StnCanvas *canvas, const char *source, StnPoint at, double size);

/* The command that sets its argument in an ink, without the backslash. */
const char *stn_formula_ink_command(StnInk ink);
