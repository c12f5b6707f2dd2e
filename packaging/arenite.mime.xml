<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-arenite-project">
    <comment>Arenite project</comment>
    <sub-class-of type="application/x-hdf"/>
    <icon name="arenite"/>
    <glob pattern="*.arenite"/>
  </mime-type>
</mime-info>
