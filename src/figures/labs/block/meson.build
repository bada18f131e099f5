figures_sources += files('apparatus.c', 'live.c', 'mechanics.c', 'plots.c')
