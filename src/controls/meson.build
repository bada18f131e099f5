controls_sources = files(
  'field_text.c', 'hand.c', 'notices.c', 'player.c', 'plot_keys.c', 'shown_names.c', 'sketch.c', 'slider_range.c',
)
controls_lib = static_library('stiction-controls', controls_sources, c_args: source_warnings, dependencies: io_dep)
controls_dep = declare_dependency(link_with: controls_lib, dependencies: io_dep)
