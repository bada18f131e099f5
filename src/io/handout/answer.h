/* What stands under a scene's plots: the answer, or room to write one. The canvas's style gives the size of the text.
 */
#pragma once

#include "plot/canvas/canvas.h"
#include "study/study.h"

/* The headline, and perhaps a table of the results, on a tinted ground. */
double stn_answer_height(const StnStudy *study, bool with_results, StnCanvas *canvas, double width);
void stn_answer_draw(const StnStudy *study, bool with_results, StnCanvas *canvas, StnBox box);

/* In points, since handwriting does not go by the size of the text. */
#define STN_WRITING_LINE 22.0
/* The prompt may be NULL. */
void stn_writing_room_draw(StnCanvas *canvas, const char *prompt, StnBox box);
