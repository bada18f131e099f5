study_sources = files(
  'live.c', 'pins.c', 'scene.c', 'study.c', 'summary.c',
  'map/data.c', 'map/map.c', 'map/sweep.c',
)

# A page has no fits.
page_study_sources = study_sources
subdir('fit')

study_lib = static_library('stiction-study', study_sources,
  c_args: source_warnings,
  dependencies: [core_dep, plot_dep],
)
study_dep = declare_dependency(link_with: study_lib, dependencies: [core_dep, plot_dep])
