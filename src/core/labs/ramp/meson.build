core_sources += files('lab.c', 'live.c', 'sample.c', 'solve.c')
