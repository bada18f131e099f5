handout_sources = files('answer.c', 'handout.c', 'paper.c', 'part.c', 'pdf.c', 'questions.c')
