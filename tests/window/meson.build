# The system's Python comes first, since that is the one that sees a packaged pyatspi.
window_python = find_program('/usr/bin/python3', 'python3', required: get_option('tests'))
if not window_python.found()
  subdir_done()
endif

window_tests = [
  'test_course',
  'test_desktop',
  'test_drawing',
  'test_examples',
  'test_export',
  'test_films',
  'test_fit',
  'test_handouts',
  'test_keyboard',
  'test_languages',
  'test_lectures',
  'test_live',
  'test_maps',
  'test_notices',
  'test_pages',
  'test_plots',
  'test_presenting',
  'test_reading_tables',
  'test_rigid',
  'test_saving',
  'test_sliders',
  'test_workout',
]
foreach name : window_tests
  long = 'window' / name in long_tests ? ['long'] : []
  test(name, window_python,
    args: ['-B', files(name + '.py'), '--verbose'],
    env: {'STN_WINDOW': stiction.full_path(), 'STN_CLI': stiction_cli.full_path(), 'LC_ALL': 'C.UTF-8'},
    depends: [stiction, stiction_cli],
    suite: [name == 'test_workout' ? 'workout' : 'window'] + long,
    priority: 1,
    timeout: 900,
  )
endforeach
