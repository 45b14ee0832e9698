<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flipbook">
    <comment>Flipbook project</comment>
    <sub-class-of type="application/json"/>
    <icon name="flipbook"/>
    <glob pattern="*.flipbook"/>
  </mime-type>
</mime-info>
