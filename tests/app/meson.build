foreach name : ['test_controls', 'test_document', 'test_editor', 'test_manual', 'test_fit_editor', 'test_playback', 'test_worker']
  program = executable('test-app-' + name, name + '.c', dependencies: [support_dep, app_state_dep])
  test(name, program, suite: 'app', env: test_env, timeout: 600)
endforeach
