# It is built without the back end's headers, so that it cannot come to depend on them.
plot_sources = files(
  'style.c',
  'axes/frame.c', 'axes/legend.c', 'axes/ticks.c',
  'canvas/canvas.c', 'canvas/dense_line.c', 'canvas/mask.c', 'canvas/occupancy.c', 'canvas/polyline.c',
  'canvas/shapes.c',
  'curves/extremes.c', 'curves/graph.c', 'curves/orbit.c', 'curves/trace.c',
  'field/colours.c', 'field/outline.c',
  'space/ball.c', 'space/floor.c', 'space/paint.c', 'space/projection.c', 'space/solid.c',
  'text/digits.c', 'text/display.c', 'text/format.c', 'text/formula.c', 'text/mathtext.c', 'text/tex.c',
  'text/user_text.c',
)
plot_lib = static_library('stiction-plot', plot_sources,
  include_directories: src_include,
  c_args: source_warnings,
  dependencies: [libm, glib],
)
plot_dep = declare_dependency(link_with: plot_lib, include_directories: src_include, dependencies: [libm, glib])

subdir('cairo')
