<?xml version="1.0" encoding="UTF-8"?>
<!-- The pages that are built into the window. A lab's page has the lab's name. -->
<gresources>
  <gresource prefix="/app/stiction/Stiction/help">
    <file>command-line.md</file>
    <file>contact.md</file>
    <file>cylinder.md</file>
    <file>disc.md</file>
    <file>equations.md</file>
    <file>figures.md</file>
    <file>films.md</file>
    <file>fits.md</file>
    <file>handouts.md</file>
    <file>index.md</file>
    <file>lecture-files.md</file>
    <file>lectures.md</file>
    <file>live.md</file>
    <file>maps.md</file>
    <file>materials.md</file>
    <file>measurements.md</file>
    <file>oscillator.md</file>
    <file>pages.md</file>
    <file>ramp.md</file>
    <file>rigid-bodies.md</file>
    <file>sphere.md</file>
    <file>stack.md</file>
    <file>stickslip.md</file>
    <file>tables.md</file>
    <file>top.md</file>
    <file>window.md</file>
  </gresource>
</gresources>
