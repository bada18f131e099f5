subdir('lecture')
subdir('fit')
subdir('formats')
subdir('table')

io_lib = static_library('stiction-io',
  'decode.c', table_sources,
  'arguments.c', 'errors.c', 'export.c', 'file.c', 'file_arguments.c', 'language.c', 'numbers.c', 'overwrite.c',
  'sandbox.c', 'size.c',
  'sweeps.c', 'tables.c',
  fit_sources,
  page_resource, 'batch.c', 'plotted.c', format_sources, lecture_sources,
  c_args: source_warnings,
  dependencies: [figures_dep, config_dep, gio, libpng, threads, icu, libarchive, libxml],
)
io_dep = declare_dependency(link_with: io_lib, dependencies: [figures_dep, config_dep])
