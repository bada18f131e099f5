cairo_lib = static_library('stiction-cairo',
  'backend.c', 'layer.c', 'markup.c', 'pixels.c', 'raster.c', 'typesetter.c',
  c_args: source_warnings,
  dependencies: [plot_dep, cairo, pangocairo],
)
cairo_dep = declare_dependency(link_with: cairo_lib, dependencies: [plot_dep, cairo, pangocairo])
