check = dependency('check', required: get_option('tests'), include_type: 'system')
if not check.found()
  subdir_done()
endif

test_env = environment({
  'STN_TEST_DATA': meson.current_source_dir(),
  'G_DEBUG': 'fatal-warnings',
  'CK_DEFAULT_TIMEOUT': '120',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

# These are in the suite `long` as well as in their own.
long_tests = [
  'cli/test_figure',
  'figures/labs/contact/test_pages',
  'figures/labs/oscillator/test_headline',
  'figures/labs/stickslip/test_headline',
  'figures/map/test_agreement',
  'figures/test_layout',
  'install/test_install',
  'window/test_desktop',
  'window/test_examples',
  'window/test_export',
  'window/test_films',
  'window/test_fit',
  'window/test_lectures',
  'window/test_live',
  'window/test_plots',
  'window/test_saving',
]

tests_include = include_directories('.')

support_lib = static_library('test-support',
  'support/files.c', 'support/main.c', 'support/models.c', 'support/reference.c', 'support/slip_models.c',
  'support/samples.c',
  dependencies: [core_dep, check, glib],
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: tests_include,
  dependencies: [core_dep, check, glib],
)

# For tests that draw. texts.c sees each text on its way to Pango.
drawing_lib = static_library('test-drawing',
  'support/exports.c', 'support/images.c', 'support/pictures.c', 'support/texts.c',
  dependencies: [support_dep, figures_dep],
)
drawing_dep = declare_dependency(
  link_whole: drawing_lib,
  link_args: ['-Wl,--wrap=pango_cairo_show_layout', '-Wl,--wrap=pango_cairo_layout_path'],
  dependencies: [support_dep, figures_dep],
)

subdir('app')
subdir('bench')
subdir('cli')
subdir('core')
subdir('figures')
subdir('fuzz')
subdir('io')
subdir('lecture')
subdir('plot')
subdir('table')
subdir('fit')
subdir('install')
subdir('window')
subdir('page')
subdir('translations')
