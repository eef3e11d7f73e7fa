<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.netloom.Netloom</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Netloom</name>
  <summary>Draw a neural network, then train it</summary>
  <summary xml:lang="de">Ein neuronales Netz zeichnen und trainieren</summary>
  <summary xml:lang="ja">ニューラルネットワークを描いて学習させます</summary>
  <summary xml:lang="zh_CN">绘制神经网络并进行训练</summary>
  <description>
    <p>
      Netloom shows the shapes on the wires as you edit a network, and shows a mistake at its cause, with a repair.
      It trains on an NVIDIA GPU or on the CPU, from tables, images, sequences and text.
    </p>
    <p>Models import from ONNX, Keras, Caffe and DL4J, and export to those and PyTorch.</p>
  </description>
  <launchable type="desktop-id">org.netloom.Netloom.desktop</launchable>
  <provides>
    <binary>netloom</binary>
    <binary>netloom-gui</binary>
    <mediatype>application/x-netloom</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
