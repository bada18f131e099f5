# The blank page: the module and its shell in one file, with places for a lecture. It is empty if it cannot be built.
wasm_options = ['--target=wasm32-wasi', '-O2']
wasm_cc = find_program('clang', required: get_option('page').require(get_option('blank_page') == ''))
python = find_program('python3')
can_build_page = wasm_cc.found() and run_command(
  wasm_cc, wasm_options, files('probe.c'), '-o', '/dev/null', check: get_option('page').enabled(),
).returncode() == 0

given_page = meson.project_source_root() / get_option('blank_page')
has_page = can_build_page or import('fs').is_file(given_page)

web_sources = files(
  'address.c', 'commands.c', 'frame.c', 'json.c', 'module.c', 'pointer.c', 'report.c', 'runner.c', 'session.c',
  'canvas/backend.c', 'canvas/spans.c', 'canvas/typesetter.c',
  'glib/glib.c',
  '../controls/field_text.c', '../controls/hand.c', '../controls/notices.c', '../controls/player.c',
  '../controls/plot_keys.c', '../controls/shown_names.c', '../controls/sketch.c', '../controls/slider_range.c',
  '../io/arguments.c', '../io/errors.c', '../io/numbers.c', '../io/plotted.c', '../io/sweeps.c', '../io/tables.c',
  '../io/lecture/keys.c', '../io/lecture/live.c', '../io/lecture/map.c', '../io/lecture/sections.c',
  '../io/lecture/text.c', '../io/lecture/underlay.c',
)

if can_build_page
  to_wasm = generator(wasm_cc,
    output: '@BASENAME@.o',
    depfile: '@BASENAME@.d',
    arguments: [
      wasm_options, '-std=c11', '-D_GNU_SOURCE', '-ffp-contract=off', '-fno-strict-aliasing',
      '-Werror=implicit-function-declaration', get_option('strict') ? ['-Wall', '-Werror'] : [],
      '-I' + meson.project_source_root() / 'src', '-I' + meson.current_source_dir() / 'glib',
      '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@',
    ],
  )
  module = custom_target('module.wasm',
    input: to_wasm.process(core_sources, plot_sources, page_study_sources, page_figures_sources, web_sources,
      preserve_path_from: meson.project_source_root(),
    ),
    output: 'module.wasm',
    # A scene is a plain value of about 50 kB, and the default stack would hold only one.
    command: [
      wasm_cc, wasm_options, '-mexec-model=reactor', '-Wl,--strip-all,--stack-first,-z,stack-size=4194304',
      '@INPUT@', '-o', '@OUTPUT@',
    ],
  )
  make_page = [python, files('assemble.py'), '@OUTPUT@', module, meson.current_source_dir() / 'shell', catalogues]
elif has_page
  make_page = ['cp', files(given_page), '@OUTPUT@']
else
  message('This build will not make interactive pages; src/web/README.md says what they need.')
  make_page = ['touch', '@OUTPUT@']
endif

blank_page = custom_target('blank-page.html',
  output: 'blank-page.html',
  command: make_page,
  depend_files: files(
    'shell/controls.js', 'shell/dom.js', 'shell/page.css', 'shell/page.html', 'shell/page.js', 'shell/picture.js',
    'shell/worker.js',
  ),
)
page_resource = gnome.compile_resources('page', 'page.gresource.xml',
  dependencies: blank_page,
  c_name: 'stn_page',
)
