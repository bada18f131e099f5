core_tests += ['labs/course/test_ramp']
