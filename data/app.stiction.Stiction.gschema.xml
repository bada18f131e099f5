<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.stiction.Stiction" path="/app/stiction/Stiction/">
    <key name="window-width" type="i">
      <range min="200" max="32767"/>
      <default>1280</default>
      <summary>Width of the window when it is not maximised</summary>
    </key>
    <key name="window-height" type="i">
      <range min="200" max="32767"/>
      <default>760</default>
      <summary>Height of the window when it is not maximised</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="last-lab" type="s">
      <default>''</default>
      <summary>Name of the lab that was open last, or empty for the first one</summary>
    </key>
    <key name="export-format" type="s">
      <default>'png'</default>
      <summary>File format of figures, as its extension</summary>
    </key>
    <key name="export-size" type="s">
      <default>'page'</default>
      <summary>Size of figures, as the --size option takes it</summary>
    </key>
    <key name="export-dpi" type="d">
      <default>300</default>
      <summary>Resolution of figures, in pixels an inch</summary>
    </key>
    <key name="export-style" type="s">
      <default>'light'</default>
      <summary>Style of figures, as the --style option takes it</summary>
    </key>
    <key name="export-headline" type="b">
      <default>false</default>
      <summary>Whether figures have the headline above them</summary>
    </key>
    <key name="export-caption" type="b">
      <default>false</default>
      <summary>Whether figures have a line of parameters below them</summary>
    </key>
    <key name="export-cursor" type="b">
      <default>false</default>
      <summary>Whether figures show the time cursor</summary>
    </key>
    <key name="export-folder" type="s">
      <default>''</default>
      <summary>Address of the folder that the last figure was saved in</summary>
    </key>
    <key name="export-editable-text" type="b">
      <default>false</default>
      <summary>Whether the text of SVG figures stays text</summary>
    </key>
    <key name="export-film" type="s">
      <default>''</default>
      <summary>File format of films, as its extension, or empty if a scene was last exported as a figure</summary>
    </key>
    <key name="export-handout" type="b">
      <default>true</default>
      <summary>Whether a lecture is exported as a handout</summary>
    </key>
    <key name="export-paper" type="s">
      <default>''</default>
      <summary>Paper of handouts, as the --paper option takes it, or empty for that of the locale</summary>
    </key>
    <key name="lecture-folder" type="s">
      <default>''</default>
      <summary>Address of the folder that the last lecture was opened from or saved in</summary>
    </key>
    <key name="measurement-folder" type="s">
      <default>''</default>
      <summary>Address of the folder that the last table of measurements was opened from</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Addresses of the lectures and figures opened last, the latest first</summary>
    </key>
    <key name="recent-folders" type="a{ss}">
      <default>{}</default>
      <summary>Address of the real folder of each recent file, which a sandbox hides</summary>
    </key>
  </schema>
</schemalist>
