core_sources += files('extremes.c', 'revolution.c', 'rough_solve.c', 'rough_state.c', 'swing.c', 'timeline.c')
