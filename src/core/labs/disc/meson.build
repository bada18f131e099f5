core_sources += files('lab.c', 'solve.c')
