<?xml version="1.0" encoding="UTF-8"?>
<!-- The metadata_license is for this description alone. The program's own is the owner's to choose. -->
<component type="desktop-application">
  <id>app.terrain_planner.TerrainPlanner</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Terrain Planner</name>
  <summary>Fair terrain for tabletop wargames</summary>
  <description>
    <p>
      Terrain Planner sets the table for a tabletop wargame. It deals the cards and rolls the dice of a published terrain
      generator, scores each half, suggests the smallest fix, and prints a map to lay the table out from.
    </p>
    <p>It has seven rule sets, takes your own generators and dice, and can keep a board to the terrain that you own.</p>
  </description>
  <launchable type="desktop-id">terrain-planner.desktop</launchable>
  <provides>
    <binary>terrain-planner</binary>
    <mediatype>application/x-terrain-plan</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
