core_sources += files('attitude.c', 'lab.c', 'slip.c', 'solve.c')
