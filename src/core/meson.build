core_sources = files(
  'batch.c', 'grid.c', 'lab.c', 'look_ahead.c', 'materials.c', 'model.c', 'phasor.c', 'run.c', 'work.c',
)

subdir('fit')
subdir('labs')
subdir('live')
subdir('ode')

core_lib = static_library('stiction-core', core_sources,
  include_directories: src_include,
  c_args: source_warnings,
  dependencies: libm,
)
core_dep = declare_dependency(link_with: core_lib, include_directories: src_include, dependencies: libm)
