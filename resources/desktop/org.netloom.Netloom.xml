<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-netloom">
    <comment>Netloom model</comment>
    <comment xml:lang="de">Netloom-Modell</comment>
    <comment xml:lang="ja">Netloom モデル</comment>
    <comment xml:lang="zh_CN">Netloom 模型</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.netloom.Netloom"/>
    <glob pattern="*.netloom"/>
  </mime-type>
</mime-info>
