core_tests += [
  'labs/stickslip/test_closed_forms',
  'labs/stickslip/test_lab',
  'labs/stickslip/test_lasting',
  'labs/stickslip/test_laws',
  'labs/stickslip/test_properties',
  'labs/stickslip/test_reference',
  'labs/stickslip/test_reference_forced',
]
