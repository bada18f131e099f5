<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/stiction/Stiction">
    <file>style.css</file>
    <file>export/dialog.ui</file>
    <file>export/options.ui</file>
    <file>export/pane.ui</file>
    <file>lecture/panel.ui</file>
    <file>lecture/presenter.ui</file>
    <file>lecture/scene_row.ui</file>
    <file>manual/manual.ui</file>
    <file>fit/controls.ui</file>
    <file>fit/window.ui</file>
    <file>sidebar/param_row.ui</file>
    <file>picture/timeline.ui</file>
    <file>widgets/chooser.ui</file>
    <file>window/window.ui</file>
    <file>window/shortcuts.ui</file>
    <file alias="icons/scalable/apps/app.stiction.Stiction.svg">icons/app.stiction.Stiction.svg</file>
    <file>measurements/curve.csv</file>
    <file>measurements/decay.csv</file>
    <file>measurements/indentation.csv</file>
    <file>measurements/line.csv</file>
    <file>measurements/loop.csv</file>
    <file>measurements/pull.csv</file>
    <file>measurements/slide.csv</file>
  </gresource>
</gresources>
