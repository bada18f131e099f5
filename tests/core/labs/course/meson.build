core_tests += ['labs/course/test_ramp', 'labs/course/test_stack']
