solves = executable('bench-solves', 'solves.c', include_directories: tests_include, dependencies: core_dep)
server = executable('bench-server', 'server.c', include_directories: tests_include, dependencies: io_dep)

subdir('peers')
benchmark('solves', solves, timeout: 600)
benchmark('maps', executable('bench-maps', 'maps.c', include_directories: tests_include, dependencies: figures_dep),
  timeout: 600,
)
benchmark('frames', executable('bench-frames', 'frames.c', include_directories: tests_include, dependencies: figures_dep),
  timeout: 600,
)

# The system's Python comes first, since that is the one that sees a packaged matplotlib and SciPy.
python = find_program('/usr/bin/python3', 'python3', required: false)
if python.found()
  fitter = executable('bench-fitter', 'fitter.c', include_directories: tests_include, dependencies: io_dep)
  benchmark('fits', python, args: ['-B', files('fits.py'), fitter], timeout: 600)
  benchmark('tables', python,
    args: ['-B', files('tables.py'), executable('bench-opener', 'opener.c', include_directories: tests_include, dependencies: io_dep)],
    timeout: 600,
  )
  bench_env = {
    'STN_BENCH_SERVER': server.full_path(),
    'STN_CLI': stiction_cli.full_path(),
    'STN_WINDOW': stiction.full_path(),
    'PYTHONPATH': meson.project_source_root() / 'tests' / 'window',
  }
  foreach name : ['points', 'pictures', 'films', 'growth', 'lectures', 'window']
    benchmark(name, python,
      args: ['-B', files(name + '.py')],
      env: bench_env,
      depends: [server, stiction, stiction_cli],
      timeout: 900,
    )
  endforeach
  gtk = dependency('gtk4', include_type: 'system', required: false, disabler: true)
  bare_window = executable('bench-bare-window', 'bare_window.c', '../../src/app/picture/stopwatch.c', '../../src/app/renderer.c',
    dependencies: [core_dep, gtk],
  )
  frame_counter = shared_module('bench-frame-counter', 'frame_counter.c',
    dependencies: gtk.partial_dependency(compile_args: true, includes: true),
  )
  benchmark('drags', python,
    args: ['-B', files('drags.py')],
    env: bench_env + {'STN_BARE_WINDOW': bare_window.full_path(), 'STN_FRAME_COUNTER': frame_counter.full_path()},
    depends: [stiction, stiction_cli, bare_window, frame_counter],
    timeout: 900,
  )
  if can_build_page
    page_solves = [
      shared_module('bench-page-solves', 'page_solves.c', dependencies: core_dep, build_by_default: false),
      custom_target('page_solves.wasm',
        input: to_wasm.process('page_solves.c', core_sources, preserve_path_from: meson.project_source_root()),
        output: 'page_solves.wasm',
        command: [
          wasm_cc, wasm_options, '-mexec-model=reactor', '-Wl,--export=stn_bench_solve,-z,stack-size=1048576',
          '@INPUT@', '-o', '@OUTPUT@',
        ],
      ),
    ]
    benchmark('page', python,
      args: ['-B', files('page.py'), page_solves],
      env: bench_env + {'PYTHONPATH': bench_env['PYTHONPATH'] + ':' + meson.project_source_root() / 'tests' / 'page'},
      depends: [server, stiction, stiction_cli],
      timeout: 900,
    )
  endif
endif
