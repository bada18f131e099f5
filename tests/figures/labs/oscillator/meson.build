figures_tests += ['labs/oscillator/test_constructions', 'labs/oscillator/test_decays', 'labs/oscillator/test_headline']
