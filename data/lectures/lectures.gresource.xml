<?xml version="1.0" encoding="UTF-8"?>
<!-- The example lectures that are built into the window. Each has its lab's name. -->
<gresources>
  <gresource prefix="/app/stiction/Stiction/lectures">
    <file>contact.stiction</file>
    <file>cylinder.stiction</file>
    <file>disc.stiction</file>
    <file>oscillator.stiction</file>
    <file>ramp.stiction</file>
    <file>sphere.stiction</file>
    <file>stack.stiction</file>
    <file>stickslip.stiction</file>
    <file>top.stiction</file>
  </gresource>
</gresources>
