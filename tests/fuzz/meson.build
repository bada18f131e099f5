target_lib = static_library('test-fuzz', 'target.c', '../table/zip.c',
  include_directories: tests_include,
  dependencies: [io_dep, libarchive],
)

# A line of targets.txt has a target, the size of its longest input, and its seeds as patterns within tests/.
foreach line : import('fs').read('targets.txt').strip().split('\n')
  name = line.split()[0]
  replay = executable('test-fuzz-' + name, name + '.c', 'replay.c',
    c_args: '-DSTN_FUZZ_TARGET="@0@"'.format(line),
    link_with: target_lib,
    dependencies: [support_dep, io_dep],
  )
  test('test_fuzz_' + name, replay, suite: 'fuzz', env: test_env, timeout: 600)
  if cc.get_id() == 'clang'
    executable('fuzz-' + name, name + '.c',
      build_by_default: false,
      include_directories: tests_include,
      link_args: '-fsanitize=fuzzer',
      link_with: target_lib,
      dependencies: io_dep,
    )
  endif
endforeach
