figures_sources += files('apparatus.c', 'live.c', 'plots.c')
