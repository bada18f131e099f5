foreach name : has_page ? ['test_module', 'test_reader'] : []
  test('page/' + name, window_python,
    args: ['-B', files(name + '.py'), '--verbose'],
    env: {'STN_CLI': stiction_cli.full_path(), 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''},
    depends: stiction_cli,
    suite: 'page',
    priority: 1,
    timeout: 900,
  )
endforeach
