subdir('lecture')
subdir('fit')
subdir('formats')
subdir('handout')
subdir('table')
subdir('video')

io_lib = static_library('stiction-io',
  'decode.c', table_sources,
  'arguments.c', 'errors.c', 'export.c', 'file.c', 'file_arguments.c', 'language.c', 'numbers.c', 'overwrite.c',
  'sandbox.c', 'size.c',
  'sweeps.c', 'tables.c',
  page_resource, 'batch.c', 'plotted.c', format_sources, lecture_sources,
  fit_sources, handout_sources, video_sources,
  c_args: source_warnings,
  dependencies: [figures_dep, config_dep, gio, libpng, threads, icu, libarchive, libxml],
)
io_dep = declare_dependency(link_with: io_lib, dependencies: [figures_dep, config_dep])
