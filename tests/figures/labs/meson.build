subdir('contact')
subdir('oscillator')
subdir('rigid')
subdir('stickslip')
