figures_sources += files('body_plot.c', 'floor_plots.c', 'graphs.c', 'mechanics.c', 'scenery.c', 'story.c', 'table.c', 'trail.c')
