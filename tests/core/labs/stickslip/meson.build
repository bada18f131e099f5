core_tests += [
  'labs/stickslip/test_closed_forms',
  'labs/stickslip/test_lab',
  'labs/stickslip/test_properties',
  'labs/stickslip/test_reference',
]
