<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.arenite.Arenite</id>
  <name>Arenite</name>
  <summary>Generate rock and compute its flow properties</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Arenite learns a rock from micro-CT scans, and generates more of it to a porosity grid or a
      well log. It computes permeability, capillary pressure and relative permeability, and writes
      tables for reservoir simulators.
    </p>
  </description>
  <launchable type="desktop-id">arenite.desktop</launchable>
  <provides>
    <binary>arenite</binary>
    <binary>arenite-cli</binary>
    <mediatype>application/x-arenite-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
