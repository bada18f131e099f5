core_sources += files('lab.c', 'rough.c', 'solve.c')
