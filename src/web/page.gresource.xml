<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/stiction/Stiction">
    <file>blank-page.html</file>
  </gresource>
</gresources>
