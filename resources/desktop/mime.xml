<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-terrain-plan">
    <comment>Terrain plan</comment>
    <sub-class-of type="application/json"/>
    <icon name="terrain-planner"/>
    <glob pattern="*.terrain"/>
    <glob pattern="*.terrain-event"/>
    <magic>
      <match type="string" offset="0:16" value="&quot;program&quot;: &quot;terrain-planner&quot;"/>
    </magic>
  </mime-type>
</mime-info>
