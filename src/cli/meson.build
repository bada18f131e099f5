stiction_cli = executable('stiction-cli',
  'describe.c', 'figure.c', 'fit.c', 'handout.c', 'main.c', 'page.c', 'progress.c', 'reading.c', 'request.c',
  'sweep.c', 'tables.c', 'video.c',
  c_args: source_warnings,
  dependencies: io_dep,
  link_depends: catalogues,
  install: true,
)
