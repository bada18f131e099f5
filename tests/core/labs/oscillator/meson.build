core_tests += [
  'labs/oscillator/test_closed_forms',
  'labs/oscillator/test_controls',
  'labs/oscillator/test_properties',
  'labs/oscillator/test_reference',
]
