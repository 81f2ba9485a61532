<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-faultline">
    <comment>Faultline session or lesson</comment>
    <comment xml:lang="de">Faultline-Sitzung oder -Lektion</comment>
    <comment xml:lang="zh_CN">Faultline 会话或课程</comment>
    <sub-class-of type="application/json"/>
    <icon name="faultline"/>
    <glob pattern="*.faultline"/>
  </mime-type>
</mime-info>
