core_sources += files('extremes.c', 'swing.c', 'timeline.c')
