figures_sources = files(
  'emblems.c', 'figures.c', 'pins.c', 'scene.c', 'series.c', 'study.c', 'summary.c', 'underlay.c',
  'live/headline.c', 'live/past.c', 'live/scene.c',
  'picture/caption.c', 'picture/columns.c', 'picture/layout.c', 'picture/navigation.c', 'picture/picture.c',
  'picture/ranges.c',
)

subdir('labs')
subdir('map')
subdir('fit')

figures_lib = static_library('stiction-figures', figures_sources,
  c_args: source_warnings,
  dependencies: [core_dep, plot_dep, threads],
)
figures_dep = declare_dependency(link_with: figures_lib, dependencies: [core_dep, cairo_dep, threads])
