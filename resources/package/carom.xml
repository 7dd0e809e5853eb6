<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-carom">
    <comment>Carom level</comment>
    <comment xml:lang="ko">Carom 레벨</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.carom"/>
  </mime-type>
</mime-info>
