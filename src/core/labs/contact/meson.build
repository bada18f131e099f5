core_sources += files('diagram.c', 'hertz.c', 'history.c', 'lab.c', 'loading.c', 'sample.c', 'solve.c', 'timeline.c')
