figures_tests += ['labs/course/test_drawings']
