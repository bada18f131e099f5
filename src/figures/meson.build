figures_sources = files(
  'emblem.c', 'figures.c', 'live.c', 'scenes.c', 'series.c', 'underlay.c',
  'mechanics/equation.c', 'mechanics/forces.c', 'mechanics/forces_table.c',
  'picture/arrangement.c', 'picture/columns.c', 'picture/gesture.c', 'picture/grab.c', 'picture/layout.c',
  'picture/navigation.c', 'picture/paragraphs.c', 'picture/picture.c', 'picture/ranges.c', 'picture/screen.c',
  'picture/question.c', 'picture/slide.c',
)

subdir('labs')
subdir('map')
# A page has no fits.
page_figures_sources = figures_sources
subdir('fit')

figures_lib = static_library('stiction-figures', figures_sources,
  c_args: source_warnings,
  dependencies: study_dep,
)
# With what the desktop supplies: the canvas's back end, and the runner of sweeps.
figures_dep = declare_dependency(link_with: figures_lib, dependencies: [study_dep, cairo_dep, threads_dep])
