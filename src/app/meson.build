data_dir = meson.project_source_root() / 'data'

# The parts that need no display, which the Check suites link too.
app_state_lib = static_library('stiction-app-state',
  'launch.c', 'manual/markdown.c',
  'state/backup.c', 'state/document.c', 'state/editor.c', 'state/editor_notices.c', 'state/history.c',
  'state/fitter.c', 'state/importer.c',
  'state/fit_editor.c', 'state/memory.c', 'state/playback.c', 'state/scene_list.c', 'state/settings.c',
  'state/recent.c', 'state/worker.c',
  c_args: source_warnings,
  dependencies: [controls_dep, gio, threads],
)
app_state_dep = declare_dependency(link_with: app_state_lib, dependencies: [controls_dep, gio, threads])

resources = gnome.compile_resources('resources', 'stiction.gresource.xml', source_dir: ['.', data_dir], c_name: 'stn')
help_pages = gnome.compile_resources('help', data_dir / 'help' / 'help.gresource.xml',
  source_dir: data_dir / 'help',
  c_name: 'stn_help',
)

examples = gnome.compile_resources('examples', data_dir / 'lectures' / 'lectures.gresource.xml',
  source_dir: data_dir / 'lectures',
  c_name: 'stn_examples',
)

# Compiled beside the program, which then runs without being installed.
schema = data_dir / app_id + '.gschema.xml'
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', data_dir],
)
install_data(schema, install_dir: schema_dir)

stiction = executable('stiction',
  'application.c', 'renderer.c', 'main.c',
  'export/dialog.c', 'export/film_job.c', 'export/film_rows.c', 'export/handout_rows.c', 'export/job.c',
  'export/options.c', 'export/pane.c', 'export/preview.c', 'export/print.c', 'export/request.c', 'export/row.c',
  'lecture/caption.c',
  'lecture/panel.c', 'lecture/presenter.c', 'lecture/scene_row.c', 'lecture/slide_view.c', 'lecture/thumbnails.c',
  'live/hand.c', 'live/mode.c',
  'manual/manual.c',
  'map/chooser.c', 'map/progress.c', 'map/range.c', 'map/rows.c',
  'fit/choice_rows.c', 'fit/column_row.c', 'fit/controls.c', 'fit/results.c', 'fit/number_row.c', 'fit/sheet_view.c',
  'fit/reading_rows.c', 'fit/row.c', 'fit/sources.c', 'fit/table_view.c', 'fit/window.c',
  'picture/layers.c', 'picture/painter.c', 'picture/plot_area.c', 'picture/pointer.c', 'picture/screen_style.c',
  'picture/sketch.c', 'picture/stopwatch.c', 'picture/timeline.c', 'picture/view.c',
  'sidebar/field.c', 'sidebar/materials.c', 'sidebar/param_row.c', 'sidebar/show_rows.c', 'sidebar/sidebar.c',
  'sidebar/slider.c', 'sidebar/slider_bar.c',
  'widgets/chooser.c', 'widgets/emblem.c', 'widgets/file_chooser.c', 'widgets/pixels.c', 'widgets/question.c',
  'widgets/drop_down.c', 'widgets/expander.c', 'widgets/headline.c', 'widgets/notice.c', 'widgets/ruler.c',
  'widgets/flattener.c', 'widgets/scale.c', 'widgets/selection.c', 'widgets/switch_row.c', 'widgets/text.c',
  'widgets/typing.c',
  'window/actions.c', 'window/captions.c', 'window/exports.c', 'window/files.c', 'window/present.c', 'window/saving.c',
  'window/scenes.c', 'window/maps.c', 'window/fit.c', 'window/keyboard.c', 'window/pins.c', 'window/playing.c',
  'window/panels.c', 'window/prediction.c', 'window/screens.c', 'window/window.c',
  resources, help_pages, examples,
  c_args: [
    source_warnings, '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  ],
  dependencies: [
    app_state_dep,
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
  link_depends: [compiled_schema, catalogues],
  install: true,
)
