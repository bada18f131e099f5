program_lib = static_library('test-program', 'program.c',
  c_args: '-DSTN_CLI="@0@"'.format(stiction_cli.full_path()),
  dependencies: support_dep,
)

foreach name : ['test_commands', 'test_figure', 'test_files', 'test_fit', 'test_handout', 'test_locale',
                'test_refusals', 'test_sweep', 'test_table_options', 'test_video']
  program = executable('test-' + name.underscorify(), name + '.c',
    link_with: program_lib,
    dependencies: [drawing_dep, io_dep],
  )
  long = 'cli' / name in long_tests ? ['long'] : []
  test(name, program, suite: ['cli'] + long, env: test_env, depends: stiction_cli, timeout: 600)
endforeach
