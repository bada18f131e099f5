core_tests += ['labs/contact/reference', 'labs/contact/presets', 'labs/contact/properties', 'labs/contact/timeline', 'labs/contact/controls']
