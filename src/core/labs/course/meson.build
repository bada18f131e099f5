core_sources += files('coefficients.c', 'cubic.c')
