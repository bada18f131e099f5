figures_sources += files('marks.c', 'notes.c', 'sheet.c')
