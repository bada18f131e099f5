# The system's Python comes first, since that is the one that sees a packaged pyatspi.
install_python = find_program('/usr/bin/python3', 'python3', required: get_option('tests'))
if not install_python.found()
  subdir_done()
endif

install_env = {
  'STN_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.project_source_root() / 'tests' / 'window',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
}

foreach name : ['test_completion', 'test_install', 'test_man_pages', 'test_packages']
  long = 'install' / name in long_tests ? ['long'] : []
  test(name, install_python,
    args: ['-B', files(name + '.py'), '--verbose'],
    env: install_env,
    depends: [stiction, stiction_cli],
    suite: ['install'] + long,
    timeout: 900,
  )
endforeach
