<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en_GB">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a r&amp;un…</source>
        <translation>実行を開く(&amp;U)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使った項目(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>等倍(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>全体表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>ネットワーク(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>問題(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>グラフ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>レイヤー(&amp;L)</translation>
    </message>
    <message>
        <source>In&amp;spector</source>
        <translation>インスペクター(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>レイヤー(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add a layer</source>
        <translation>レイヤーを追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit its settings</source>
        <translation>設定を編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変更(&amp;R)</translation>
    </message>
    <message>
        <source>Apply the first &amp;fix</source>
        <translation>最初の修正を適用(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Show the run’s &amp;folder</source>
        <translation>実行のフォルダーを表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Netloom</source>
        <translation>Netloomについて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Back ends</source>
        <translation>バックエンド(&amp;B)</translation>
    </message>
    <message>
        <source>Train &amp;on</source>
        <translation>学習デバイス(&amp;O)</translation>
    </message>
    <message>
        <source>New model from &amp;data</source>
        <translation>データからモデルを作成(&amp;D)</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>ファイルから(&amp;F)…</translation>
    </message>
    <message>
        <source>From a f&amp;older…</source>
        <translation>フォルダーから(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>データ(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;load from disk</source>
        <translation>ディスクから再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>Recover unsaved &amp;work</source>
        <translation>未保存の作業を復元(&amp;W)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>複製(&amp;L)</translation>
    </message>
    <message>
        <source>Delete and r&amp;econnect</source>
        <translation>削除して再接続(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Find a layer…</source>
        <translation>レイヤーを検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>整列(&amp;G)</translation>
    </message>
    <message>
        <source>In a &amp;row</source>
        <translation>横一列(&amp;R)</translation>
    </message>
    <message>
        <source>In a &amp;column</source>
        <translation>縦一列(&amp;C)</translation>
    </message>
    <message>
        <source>Evenly &amp;across</source>
        <translation>左右に等間隔(&amp;A)</translation>
    </message>
    <message>
        <source>Evenly &amp;down</source>
        <translation>上下に等間隔(&amp;D)</translation>
    </message>
    <message>
        <source>To the &amp;grid</source>
        <translation>グリッドに整列(&amp;G)</translation>
    </message>
    <message>
        <source>La&amp;y out</source>
        <translation>自動配置(&amp;Y)</translation>
    </message>
    <message>
        <source>Lay o&amp;ut again</source>
        <translation>再配置(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Left to right</source>
        <translation>左から右(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Top to bottom</source>
        <translation>上から下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>ミニマップ(&amp;M)</translation>
    </message>
    <message>
        <source>Command pal&amp;ette…</source>
        <translation>コマンドパレット(&amp;E)…</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>メモを追加(&amp;N)</translation>
    </message>
    <message>
        <source>Change its &amp;type…</source>
        <translation>種類を変更(&amp;T)…</translation>
    </message>
    <message>
        <source>Connect an &amp;input…</source>
        <translation>入力を接続(&amp;I)…</translation>
    </message>
    <message>
        <source>B&amp;ypass</source>
        <translation>バイパス(&amp;Y)</translation>
    </message>
    <message>
        <source>Use as &amp;output</source>
        <translation>出力として使用(&amp;O)</translation>
    </message>
    <message>
        <source>E&amp;xplain the problem</source>
        <translation>問題の解説(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Silence the warning</source>
        <translation>警告を抑制(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Group into a block</source>
        <translation>ブロック化(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>ブロック解除(&amp;U)</translation>
    </message>
    <message>
        <source>Open the &amp;block</source>
        <translation>ブロックを開く(&amp;B)</translation>
    </message>
    <message>
        <source>Collapse t&amp;he block</source>
        <translation>ブロックを折りたたむ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keep the block in the palette</source>
        <translation>ブロックをパレットに登録(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>結果(&amp;R)</translation>
    </message>
    <message>
        <source>R&amp;uns</source>
        <translation>実行一覧(&amp;U)</translation>
    </message>
    <message>
        <source>O&amp;verlay</source>
        <translation>オーバーレイ(&amp;V)</translation>
    </message>
    <message>
        <source>Train on one &amp;batch</source>
        <translation>1バッチだけ学習(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Go on with the run</source>
        <translation>実行を続行(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Extend the run…</source>
        <translation>実行を延長(&amp;E)…</translation>
    </message>
    <message>
        <source>Save a &amp;checkpoint</source>
        <translation>チェックポイントを保存(&amp;C)</translation>
    </message>
    <message>
        <source>Br&amp;anch from the last checkpoint…</source>
        <translation>最新のチェックポイントから分岐(&amp;A)…</translation>
    </message>
    <message>
        <source>Find a &amp;learning rate</source>
        <translation>学習率を探索(&amp;L)</translation>
    </message>
    <message>
        <source>Can it o&amp;verfit one batch?</source>
        <translation>1バッチ過学習テスト(&amp;V)</translation>
    </message>
    <message>
        <source>S&amp;weep…</source>
        <translation>スイープ(&amp;W)…</translation>
    </message>
    <message>
        <source>E&amp;xport the charts</source>
        <translation>グラフをエクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>Free&amp;ze up to here</source>
        <translation>ここまで凍結(&amp;Z)</translation>
    </message>
    <message>
        <source>Unfreeze &amp;whole network</source>
        <translation>全体の凍結を解除(&amp;W)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語(&amp;G)</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>A layer of type {type} has no name.</source>
        <translation>種類が{type}のレイヤーに名前がありません。</translation>
    </message>
    <message>
        <source>Two layers are called {layer}.</source>
        <translation>{layer}という名前のレイヤーが2つあります。</translation>
    </message>
    <message>
        <source>{layer} is part of a cycle, so it needs its own result: {cycle}.</source>
        <translation>{layer}は循環の一部になっており、自身の結果を必要とします：{cycle}。</translation>
    </message>
    <message>
        <source>{layer} takes its input from {name}, but no layer has that name.</source>
        <translation>{layer}は{name}から入力を受け取りますが、その名前のレイヤーはありません。</translation>
    </message>
    <message>
        <source>{layer} has the unknown type &quot;{type}&quot;.</source>
        <translation>{layer}の種類「{type}」は不明です。</translation>
    </message>
    <message>
        <source>{layer} has no input.</source>
        <translation>{layer}に入力がありません。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n input(s), but needs at least {least}.</source>
        <translation>
            <numerusform>{layer}の入力は%n個ですが、{least}個以上必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n input(s), but {type} takes at most {most}.</source>
        <translation>
            <numerusform>{layer}の入力は%n個ですが、{type}が受け取れるのは{most}個までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} shares in a circle, so no layer owns its parameters.</source>
        <translation>{layer}の共有が循環しているため、パラメーターを所有するレイヤーがありません。</translation>
    </message>
    <message>
        <source>{layer} cannot share with {owner}, which is of another type.</source>
        <translation>{layer}は、種類の異なる{owner}とは共有できません。</translation>
    </message>
    <message>
        <source>{layer} takes the loss {source} as an input, but nothing can follow a loss.</source>
        <translation>{layer}は損失{source}を入力にしていますが、損失の後には何もつなげられません。</translation>
    </message>
    <message>
        <source>{layer} needs numbers to compute with, but {source} holds indices.</source>
        <translation>{layer}には計算用の数値が必要ですが、{source}の値はインデックスです。</translation>
    </message>
    <message>
        <source>The outputs list {name}, but no layer has that name.</source>
        <translation>出力に{name}が指定されていますが、その名前のレイヤーはありません。</translation>
    </message>
    <message>
        <source>The outputs list the loss {name}. List what it receives instead.</source>
        <translation>出力に損失{name}が指定されています。代わりに、その損失への入力を指定してください。</translation>
    </message>
    <message>
        <source>There is no setting {key}.</source>
        <translation>{key}という設定はありません。</translation>
    </message>
    <message>
        <source>The setting {key} is {value}, but it must be {wanted}.</source>
        <translation>設定{key}は{value}ですが、{wanted}である必要があります。</translation>
    </message>
    <message>
        <source>Did you mean {nearest}?</source>
        <translation>{nearest}の誤りではありませんか？</translation>
    </message>
    <message>
        <source>{layer} gives &quot;{key}&quot;, but {type} has no such attribute.</source>
        <translation>{layer}に「{key}」が指定されていますが、{type}にその属性はありません。</translation>
    </message>
    <message>
        <source>{layer} has {key} {value}, but it must be {wanted}.</source>
        <translation>{layer}の{key}は{value}ですが、{wanted}である必要があります。</translation>
    </message>
    <message>
        <source>{layer} needs &quot;{key}&quot;: {wanted}.</source>
        <translation>{layer}には「{key}」が必要です：{wanted}。</translation>
    </message>
    <message>
        <source>The {key} of {layer} has no effect while its {other} is {value}.</source>
        <translation>{layer}の{key}は、{other}が{value}の間は効果がありません。</translation>
    </message>
    <message>
        <source>The setting {key} has no effect while {other} is {value}.</source>
        <translation>設定{key}は、{other}が{value}の間は効果がありません。</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>The setting {key} is missing: it must be {wanted}.</source>
        <translation>設定{key}がありません。{wanted}を指定してください。</translation>
    </message>
    <message>
        <source>{layer} shares with {name}, but no layer of that name runs.</source>
        <translation>{layer}の共有先は{name}ですが、その名前で実行されるレイヤーはありません。</translation>
    </message>
    <message>
        <source>{layer} needs &quot;block&quot;: the name of the block to run.</source>
        <translation>{layer}には「block」（実行するブロックの名前）が必要です。</translation>
    </message>
    <message>
        <source>{layer} runs {block}, but the model has no such block.</source>
        <translation>{layer}は{block}を実行しますが、モデルにそのブロックはありません。</translation>
    </message>
    <message>
        <source>{layer} runs {block} inside itself, which would never end.</source>
        <translation>{layer}は{block}をそれ自身の中で実行するため、処理が終わりません。</translation>
    </message>
    <message>
        <source>{layer} lies inside {most} blocks, which is the limit.</source>
        <translation>{layer}は{most}重のブロックの中にあり、上限に達しています。</translation>
    </message>
    <message>
        <source>{layer} would take the network past {most} layers.</source>
        <translation>{layer}により、ネットワークのレイヤー数が{most}を超えてしまいます。</translation>
    </message>
    <message>
        <source>{layer} runs {block}, which lists several outputs. A block gives one.</source>
        <translation>{layer}が実行する{block}には複数の出力が指定されています。ブロックの出力は1つだけです。</translation>
    </message>
    <message>
        <source>{layer} runs {block}, which has no layer to give its result.</source>
        <translation>{layer}が実行する{block}には、結果を出力するレイヤーがありません。</translation>
    </message>
    <message>
        <source>{layer} runs {block}, whose output {name} is none of its layers.</source>
        <translation>{layer}が実行する{block}の出力{name}は、そのブロック内のレイヤーではありません。</translation>
    </message>
    <message>
        <source>{layer} is a placeholder for the imported type {type}. Replace it with layers that do the same.</source>
        <translation>{layer}は、インポートした種類{type}のプレースホルダーです。同じ働きをするレイヤーに置き換えてください。</translation>
    </message>
    <message>
        <source>The names of {layer} and a layer inside it take more than {most} bytes.</source>
        <translation>{layer}とその中のレイヤーの名前が、合わせて{most}バイトを超えています。</translation>
    </message>
</context>
<context>
    <name>Axis</name>
    <message>
        <source>length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>奥行き</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>channel count</source>
        <translation>チャネル数</translation>
    </message>
</context>
<context>
    <name>BackendControls</name>
    <message>
        <source>Train on</source>
        <translation>学習デバイス</translation>
    </message>
    <message>
        <source>For every run on this machine. It is not saved with the model.</source>
        <translation>このマシンでのすべての実行に適用されます。モデルには保存されません。</translation>
    </message>
    <message>
        <source>GPU settings</source>
        <translation>GPU設定</translation>
    </message>
</context>
<context>
    <name>Backends</name>
    <message>
        <source>oneDNN reported: {cause}.</source>
        <translation>oneDNNからの報告：{cause}。</translation>
    </message>
    <message>
        <source>It computes in float32 only.</source>
        <translation>float32でのみ計算します。</translation>
    </message>
    <message>
        <source>Netloom was built without its GPU plug-in.</source>
        <translation>NetloomはGPUプラグインなしでビルドされています。</translation>
    </message>
    <message>
        <source>Build Netloom again.</source>
        <translation>Netloomを再ビルドしてください。</translation>
    </message>
    <message>
        <source>GPU (cuDNN)</source>
        <translation>GPU（cuDNN）</translation>
    </message>
    <message>
        <source>CPU (oneDNN)</source>
        <translation>CPU（oneDNN）</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>リファレンス</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s), with oneDNN {version}.</source>
        <translation>
            <numerusform>%nスレッド、oneDNN {version}を使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow and plain, for checking results.</source>
        <translation>結果の確認に使う、低速で単純な実装です。</translation>
    </message>
    <message>
        <source>The cuda back end cannot be used. {reason} {cure}</source>
        <translation>cudaバックエンドは使用できません。{reason}{cure}</translation>
    </message>
    <message>
        <source>The plug-in could not be loaded: {cause}.</source>
        <translation>プラグインを読み込めませんでした：{cause}。</translation>
    </message>
    <message>
        <source>The plug-in {file} comes from another build of Netloom.</source>
        <translation>プラグイン{file}は、Netloomの別のビルドのものです。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU. If that does not help, update the driver.</source>
        <translation>GPUを使っているほかのプログラムを閉じてください。解決しない場合は、ドライバーを更新してください。</translation>
    </message>
    <message>
        <source>{layer} moves from {from} to {to}. {reason}</source>
        <translation>{layer}は{from}から{to}に移ります。{reason}</translation>
    </message>
    <message>
        <source>{layer} stays on {to}, by another way. {reason}</source>
        <translation>{layer}は{to}のまま、別の方法で実行します。{reason}</translation>
    </message>
    <message>
        <source>the whole network moves from {from} to {to}. {reason}</source>
        <translation>ネットワーク全体が{from}から{to}に移ります。{reason}</translation>
    </message>
    <message>
        <source>the whole network stays on {to}. {reason}</source>
        <translation>ネットワーク全体を{to}のまま実行します。{reason}</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver and start ./run again. It builds the plug-in, or says why it cannot.</source>
        <translation>NVIDIAのドライバーをインストールして、./runをもう一度起動してください。プラグインがビルドされるか、できない理由が表示されます。</translation>
    </message>
    <message>
        <source>This back end has no bfloat16 arithmetic.</source>
        <translation>このバックエンドはbfloat16演算に対応していません。</translation>
    </message>
    <message>
        <source>This processor has no bfloat16 instructions.</source>
        <translation>このプロセッサーにはbfloat16命令がありません。</translation>
    </message>
    <message>
        <source>Instructions: {names}.</source>
        <translation>命令セット：{names}。</translation>
    </message>
    <message>
        <source>on rank {rank}, {what}</source>
        <translation>ランク{rank}で、{what}</translation>
    </message>
</context>
<context>
    <name>BackendsPanel</name>
    <message>
        <source>Press Train, and each layer’s back end and time will be listed here.</source>
        <translation>「学習」を押すと、各レイヤーのバックエンドと所要時間がここに表示されます。</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>バックエンド</translation>
    </message>
    <message>
        <source>Layers and their back ends</source>
        <translation>レイヤーとそのバックエンド</translation>
    </message>
</context>
<context>
    <name>BlockSection</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Block name</source>
        <translation>ブロック名</translation>
    </message>
    <message>
        <source>Renames the block for all its uses.</source>
        <translation>すべての使用箇所でブロックの名前を変更します。</translation>
    </message>
    <message>
        <source>Runs the block</source>
        <translation>実行するブロック</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>A block that you keep in the palette.</source>
        <translation>パレットに登録したブロックです。</translation>
    </message>
    <message>
        <source>A block of this model.</source>
        <translation>このモデルのブロックです。</translation>
    </message>
    <message>
        <source>Two convolutions with a shortcut round them. It keeps the shape, so it can repeat.</source>
        <translation>2つの畳み込みと、それを迂回するショートカットです。形状が変わらないため、繰り返せます。</translation>
    </message>
    <message>
        <source>A residual stage that halves the map and changes the channels, on its shortcut too.</source>
        <translation>マップを半分にしてチャネル数を変える残差ステージです。ショートカット側も同様に変換します。</translation>
    </message>
    <message>
        <source>Windows of 1, 3 and 5 and a pooling, side by side, with their channels joined.</source>
        <translation>サイズ1、3、5の窓とプーリングを並列に置き、チャネルを連結します。</translation>
    </message>
    <message>
        <source>A U-Net stage that halves the map, then convolves it twice.</source>
        <translation>マップを半分にしてから2回畳み込む、U-Netのステージです。</translation>
    </message>
    <message>
        <source>A U-Net stage that doubles its first input, joins the skip from its second, and convolves them twice.</source>
        <translation>第1入力を2倍に拡大し、第2入力のスキップ接続と連結して2回畳み込む、U-Netのステージです。</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>等倍</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>全体表示</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>自動配置</translation>
    </message>
    <message>
        <source>Graphviz’s dot could not be run, so the layout is a simple one. Install the graphviz package for fewer crossing wires.</source>
        <translation>Graphvizのdotを実行できなかったため、簡易的に配置しました。graphvizパッケージをインストールすると、接続線の交差が減ります。</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>配置中…</translation>
    </message>
    <message>
        <source>Start with an Input</source>
        <translation>まずInputから</translation>
    </message>
    <message>
        <source>Nothing can follow a loss.</source>
        <translation>損失の後には何もつなげられません。</translation>
    </message>
    <message>
        <source>{layer} takes no input.</source>
        <translation>{layer}は入力を受け取りません。</translation>
    </message>
    <message>
        <source>This wire would close a loop.</source>
        <translation>この接続線はループになってしまいます。</translation>
    </message>
    <message>
        <source>{millions} M</source>
        <translation>{millions}M</translation>
    </message>
    <message>
        <source>{axis} {before} → {size}</source>
        <translation>{axis} {before} → {size}</translation>
    </message>
    <message>
        <source>{axis} {size}</source>
        <translation>{axis} {size}</translation>
    </message>
    <message>
        <source>Cause: {size}</source>
        <translation>原因：{size}</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>to {backend}</source>
        <translation>{backend}へ</translation>
    </message>
    <message>
        <source>Runs on {backend}</source>
        <translation>{backend}で実行</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>抑制</translation>
    </message>
    <message>
        <source>Drag it here from the layers on the left, or just type its name. Each layer that you add follows the selected one. Or drop your data here, and get a network that fits it.</source>
        <translation>左のレイヤー一覧からここにドラッグするか、名前を入力してください。追加したレイヤーは、選択中のレイヤーの後につながります。データをここにドロップすると、それに合ったネットワークを作ることもできます。</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>レイヤーを追加</translation>
    </message>
    <message>
        <source>There are no layers to draw.</source>
        <translation>描画するレイヤーがありません。</translation>
    </message>
    <message>
        <source>Let go to put it on this wire</source>
        <translation>離すとこの接続線に挿入します</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
    <message>
        <source>bypassed</source>
        <translation>バイパス</translation>
    </message>
    <message>
        <source>port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Let go to add a layer</source>
        <translation>離すとレイヤーを追加します</translation>
    </message>
    <message>
        <source>{layer} would give {shape}</source>
        <translation>{layer}の出力は{shape}になります</translation>
    </message>
    <message>
        <source>{share} dead</source>
        <translation>不活性{share}</translation>
    </message>
    <message>
        <source>First not finite</source>
        <translation>最初の非有限値</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>pretrained</source>
        <translation>事前学習済み</translation>
    </message>
    <message>
        <source>partly frozen</source>
        <translation>一部凍結</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>凍結</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>生の値</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Step {step} of {total}</source>
        <translation>ステップ{step}/{total}</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Saved as {file} in the run’s folder.</source>
        <translation>実行のフォルダーに{file}として保存しました。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>サンプル/秒</translation>
    </message>
    <message>
        <source>Changed from {before} to {after}. A resumed run makes this change again.</source>
        <translation>{before}から{after}に変更しました。実行を再開したときも、この変更が再び適用されます。</translation>
    </message>
</context>
<context>
    <name>ChartsPanel</name>
    <message>
        <source>Log scale</source>
        <translation>対数軸</translation>
    </message>
    <message>
        <source>Press Train, and the loss and accuracy will be drawn here.</source>
        <translation>「学習」を押すと、損失と正解率がここに描画されます。</translation>
    </message>
    <message>
        <source>Training charts</source>
        <translation>学習グラフ</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>Lower chart</source>
        <translation>下段のグラフ</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>Export the charts</source>
        <translation>グラフをエクスポート</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Nothing matches.</source>
        <translation>一致する項目がありません。</translation>
    </message>
</context>
<context>
    <name>ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1を%2と予測：%3</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>True</source>
        <translation>正解</translation>
    </message>
</context>
<context>
    <name>Costs</name>
    <message>
        <source>whole input</source>
        <translation>入力全体</translation>
    </message>
</context>
<context>
    <name>Crumbs</name>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Previous repeat</source>
        <translation>前の繰り返し</translation>
    </message>
    <message>
        <source>Repeat {number} of {count}</source>
        <translation>繰り返し{number}/{count}</translation>
    </message>
    <message>
        <source>Next repeat</source>
        <translation>次の繰り返し</translation>
    </message>
    <message numerus="yes">
        <source>Edits change the block {block}, which runs %n time(s)</source>
        <translation>
            <numerusform>編集はブロック{block}（%n回実行）に反映されます</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>{layer} reads {field} from {file}, but the setting ignore leaves it out.</source>
        <translation>{layer}は{file}から{field}を読み込みますが、設定ignoreで除外されています。</translation>
    </message>
    <message>
        <source>{layer} reads the field {field}, but {file} has only {fields}.</source>
        <translation>{layer}はフィールド{field}を読み込みますが、{file}には{fields}しかありません。</translation>
    </message>
    <message>
        <source>Did you mean {nearest}?</source>
        <translation>{nearest}の誤りではありませんか？</translation>
    </message>
    <message>
        <source>The stored preprocessing says nothing about {layer}.</source>
        <translation>保存された前処理に{layer}の情報がありません。</translation>
    </message>
    <message>
        <source>{layer} is trained on arrays, but {file} is a table.</source>
        <translation>{layer}は配列で学習されていますが、{file}は表です。</translation>
    </message>
    <message>
        <source>{layer} is trained on a table, but {file} holds arrays.</source>
        <translation>{layer}は表で学習されていますが、{file}の内容は配列です。</translation>
    </message>
    <message>
        <source>{layer} needs numbers, but {field} in {file} holds text such as &quot;{text}&quot;.</source>
        <translation>{layer}には数値が必要ですが、{file}の{field}には「{text}」などのテキストが含まれています。</translation>
    </message>
    <message>
        <source>{layer} needs whole numbers from 0, but {field} in {file} holds others.</source>
        <translation>{layer}には0以上の整数が必要ですが、{file}の{field}にはそれ以外の値が含まれています。</translation>
    </message>
    <message>
        <source>{layer} needs labels of the shape {wanted} for each sample, but {field} in {file} gives {offered}.</source>
        <translation>{layer}にはサンプルごとに形状{wanted}のラベルが必要ですが、{file}の{field}は{offered}です。</translation>
    </message>
    <message>
        <source>{layer} gets {wanted} for each sample, but its target {field} in {file} is {offered}.</source>
        <translation>{layer}はサンプルごとに{wanted}を受け取りますが、{file}のターゲット{field}は{offered}です。</translation>
    </message>
    <message>
        <source>{layer} is declared as {wanted}, but each sample of {field} in {file} is {offered}.</source>
        <translation>{layer}は{wanted}と宣言されていますが、{file}の{field}の各サンプルは{offered}です。</translation>
    </message>
    <message>
        <source>A one-hot row must hold a single 1 among zeros.</source>
        <translation>one-hotの行は、1つだけが1で残りが0である必要があります。</translation>
    </message>
    <message>
        <source>{layer} could read any of {fields} in {file}. Give it the name of one, or ignore the others.</source>
        <translation>{layer}が{file}の{fields}のどれを読み込むか決められません。いずれかと同じ名前を付けるか、ほかを無視してください。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} is declared as {wanted}, but {file} gives %n value(s) for each sample, from {fields}.</source>
        <translation>
            <numerusform>{layer}は{wanted}と宣言されていますが、{file}の{fields}から得られる値はサンプルごとに%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A text column gives one value for each distinct entry. Those of {column} are {names}.</source>
        <translation>テキストの列は、異なる項目ごとに1つの値になります。{column}の項目は{names}です。</translation>
    </message>
    <message>
        <source>{layer} knows its classes by name, but {field} in {file} holds numbers.</source>
        <translation>{layer}はクラスを名前で識別しますが、{file}の{field}の値は数値です。</translation>
    </message>
    <message>
        <source>{field} in {file} holds the label &quot;{label}&quot;, which is not one of the classes of {layer}.</source>
        <translation>{file}の{field}にあるラベル「{label}」は、{layer}のクラスにありません。</translation>
    </message>
    <message>
        <source>The classes are those of the training data, unless the setting data.classes lists them.</source>
        <translation>設定data.classesで指定しない限り、学習データのクラスが使われます。</translation>
    </message>
    <message>
        <source>{layer} needs class numbers, but {field} in {file} holds fractions.</source>
        <translation>{layer}にはクラス番号が必要ですが、{file}の{field}には小数が含まれています。</translation>
    </message>
    <message>
        <source>To predict a quantity, use MSELoss.</source>
        <translation>量を予測するには、MSELossを使ってください。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets %n class(es), numbered 0 to {last}, but the labels in {field} of {file} run from {least} to {most}.</source>
        <translation>
            <numerusform>{layer}が受け取るのは%nクラス（番号は0～{last}）ですが、{file}の{field}のラベルは{least}～{most}です。</numerusform>
        </translation>
    </message>
    <message>
        <source>If it is the name of a class, list the classes in the setting data.classes.</source>
        <translation>それがクラス名なら、設定data.classesにクラスを列挙してください。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets %n class(es), but {field} in {file} has {count}.</source>
        <translation>
            <numerusform>{layer}が受け取るのは%nクラスですが、{file}の{field}には{count}クラスあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>They are {names}.</source>
        <translation>該当するのは{names}です。</translation>
    </message>
    <message>
        <source>{file} does not describe a run&apos;s preprocessing.</source>
        <translation>{file}は実行の前処理を記述したファイルではありません。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: the cell is empty.</source>
        <translation>{file}の{row}行目、列{column}：セルが空です。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; marks a missing value.</source>
        <translation>{file}の{row}行目、列{column}：「{value}」は欠損値を表します。</translation>
    </message>
    <message>
        <source>{file}, row {row}: the header is repeated among the samples.</source>
        <translation>{file}の{row}行目：サンプルの途中でヘッダーが繰り返されています。</translation>
    </message>
    <message>
        <source>{file}, row {row}: a quote is opened and never closed.</source>
        <translation>{file}の{row}行目：引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>{file}, row {row}: text follows a closing quote. Write a quote within a cell twice.</source>
        <translation>{file}の{row}行目：閉じ引用符の後にテキストがあります。セル内の引用符は2つ重ねて書いてください。</translation>
    </message>
    <message>
        <source>{file} is not an IDX file.</source>
        <translation>{file}はIDXファイルではありません。</translation>
    </message>
    <message>
        <source>{file} is cut short within its header.</source>
        <translation>{file}はヘッダーの途中で切れています。</translation>
    </message>
    <message>
        <source>{file} is cut short: its header promises {sizes} values, but only {count} follow.</source>
        <translation>{file}は途中で切れています。ヘッダーによれば値は{sizes}個ですが、{count}個しかありません。</translation>
    </message>
    <message>
        <source>{file} holds more than the {sizes} values that its header promises.</source>
        <translation>{file}には、ヘッダーに記載の{sizes}個より多くの値があります。</translation>
    </message>
    <message>
        <source>{file} holds only labels. Give the images file, and its labels are found beside it.</source>
        <translation>{file}にはラベルしかありません。画像ファイルを指定すると、ラベルは同じ場所から検出されます。</translation>
    </message>
    <message>
        <source>{file} has no labels file beside it. That has the same name, with &quot;labels&quot; in place of &quot;images&quot;.</source>
        <translation>{file}と同じ場所にラベルファイルがありません。ラベルファイルの名前は、「images」を「labels」に置き換えたものです。</translation>
    </message>
    <message numerus="yes">
        <source>{file} holds %n image(s), but the number of labels in {labels} is {count}.</source>
        <translation>
            <numerusform>{file}の画像は%n枚ですが、{labels}のラベルは{count}個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} cannot be unpacked: it is cut short or damaged.</source>
        <translation>{file}を展開できません。途中で切れているか、破損しています。</translation>
    </message>
    <message>
        <source>{file}: the array {field} has the type {type}, which is neither real numbers nor text.</source>
        <translation>{file}：配列{field}の型は{type}で、実数でもテキストでもありません。</translation>
    </message>
    <message>
        <source>{file}: the array {field} does not hold the {sizes} values that its header promises.</source>
        <translation>{file}：配列{field}の値の数が、ヘッダーに記載の{sizes}個と一致しません。</translation>
    </message>
    <message>
        <source>{file}: the array {field} has a damaged header.</source>
        <translation>{file}：配列{field}のヘッダーが破損しています。</translation>
    </message>
    <message>
        <source>{file}: the array {field} holds Python objects or records. Save it as a plain array of numbers or texts.</source>
        <translation>{file}：配列{field}にPythonオブジェクトまたはレコードが含まれています。数値かテキストの単純な配列として保存してください。</translation>
    </message>
    <message numerus="yes">
        <source>{file}: the array {field} has %n sample(s), but {other} has {count}.</source>
        <translation>
            <numerusform>{file}：配列{field}のサンプルは%n個ですが、{other}は{count}個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no data called {name}. Built in are {names}.</source>
        <translation>{name}というデータはありません。組み込みのデータは{names}です。</translation>
    </message>
    <message>
        <source>{file} is a pipe or a device. Data must be in a file.</source>
        <translation>{file}はパイプまたはデバイスです。データはファイルである必要があります。</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <translation>{file}は空です。</translation>
    </message>
    <message>
        <source>{file} holds no samples.</source>
        <translation>{file}にサンプルがありません。</translation>
    </message>
    <message>
        <source>{file}: the array {field} holds {value} in sample {sample}, counting from 0.</source>
        <translation>{file}：配列{field}のサンプル{sample}（0始まり）に{value}が含まれています。</translation>
    </message>
    <message>
        <source>{file}: the array {field} is empty.</source>
        <translation>{file}：配列{field}は空です。</translation>
    </message>
    <message>
        <source>{file}: {field} holds text that is not UTF-8. Save the file as UTF-8.</source>
        <translation>{file}：{field}にUTF-8でないテキストが含まれています。ファイルをUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>Stopped while the data was being read.</source>
        <translation>データの読み込み中に停止しました。</translation>
    </message>
    <message>
        <source>The model names no training data.</source>
        <translation>モデルに学習データが指定されていません。</translation>
    </message>
    <message>
        <source>If that is padding, give each sample&apos;s true length in an array {lengths}.</source>
        <translation>それがパディングなら、各サンプルの実際の長さを配列{lengths}で指定してください。</translation>
    </message>
    <message>
        <source>{layer} takes {wanted}, with no T axis, but the columns sequence and time make {file} a table of sequences.</source>
        <translation>{layer}はT軸のない{wanted}を受け取りますが、{file}はsequence列とtime列があるため系列の表になります。</translation>
    </message>
    <message>
        <source>{layer} takes {wanted}, with no T axis, but {file} gives a length for each sample of {field}.</source>
        <translation>{layer}はT軸のない{wanted}を受け取りますが、{file}では{field}の各サンプルに長さが指定されています。</translation>
    </message>
    <message>
        <source>To take each row as a sample, list both in the setting ignore.</source>
        <translation>各行を1サンプルとして扱うには、両方を設定ignoreに指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} is declared as {wanted}, but {file} gives %n value(s) for each step, from {fields}.</source>
        <translation>
            <numerusform>{layer}は{wanted}と宣言されていますが、{file}の{fields}から得られる値はステップごとに%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows are the steps of sequences only in a table that has columns named exactly sequence and time.</source>
        <translation>行が系列のステップになるのは、正確にsequenceとtimeという名前の列がある表だけです。</translation>
    </message>
    <message>
        <source>{layer} needs one target for a whole sequence, but {field} in {file} has one for each step.</source>
        <translation>{layer}には系列全体で1つのターゲットが必要ですが、{file}の{field}にはステップごとにあります。</translation>
    </message>
    <message>
        <source>{layer} is trained on sequences, but {file} lacks one of the columns sequence and time, spelt just so.</source>
        <translation>{layer}は系列で学習されていますが、{file}にはsequence列とtime列（この綴りのとおり）のどちらかがありません。</translation>
    </message>
    <message>
        <source>{layer} is trained on single rows, but the columns sequence and time make {file} a table of sequences.</source>
        <translation>{layer}は行単位で学習されていますが、{file}はsequence列とtime列があるため系列の表になります。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} tells two classes apart, but {field} in {file} has %n class(es): {names}.</source>
        <translation>
            <numerusform>{layer}は2クラスを判別しますが、{file}の{field}には%nクラスあります：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>To choose among several classes, use CrossEntropyLoss.</source>
        <translation>多クラス分類には、CrossEntropyLossを使ってください。</translation>
    </message>
    <message>
        <source>List both in the setting data.classes, the one for 0 first.</source>
        <translation>設定data.classesに、0に当たるクラスを先にして両方を指定してください。</translation>
    </message>
    <message>
        <source>{layer} is declared with a fixed length of {declared}, but {file} gives each sample&apos;s length in {lengths}.</source>
        <translation>{layer}は固定長{declared}と宣言されていますが、{file}では各サンプルの長さが{lengths}で指定されています。</translation>
    </message>
    <message>
        <source>{layer} is declared with a fixed length of {declared}, but the sequences in {file} have from {shortest} to {longest} steps.</source>
        <translation>{layer}は固定長{declared}と宣言されていますが、{file}の系列は{shortest}～{longest}ステップです。</translation>
    </message>
    <message>
        <source>An Input takes any length if its T is null.</source>
        <translation>InputのTをnullにすると、任意の長さを受け取れます。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets %n step(s) for sample {sample}, counting from 0, but its target {field} in {file} has {count}.</source>
        <translation>
            <numerusform>{layer}がサンプル{sample}（0始まり）で受け取るのは%nステップですが、{file}のターゲット{field}は{count}ステップです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file}: {lengths} is {length} for sample {sample}, counting from 0, but {layer} finds only %n step(s) in {field}.</source>
        <translation>
            <numerusform>{file}：サンプル{sample}（0始まり）の{lengths}は{length}ですが、{layer}が読み込む{field}には%nステップしかありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}: the array {lengths} must hold one number for each sample.</source>
        <translation>{file}：配列{lengths}には、サンプルごとに1つの数値が必要です。</translation>
    </message>
    <message>
        <source>{file}: {lengths} is {length} for sample {sample}, counting from 0. A length must be a whole number of steps, from 1 to the padded size.</source>
        <translation>{file}：サンプル{sample}（0始まり）の{lengths}が{length}です。長さは、1からパディング後のサイズまでの整数のステップ数である必要があります。</translation>
    </message>
    <message>
        <source>{file}, rows {before} and {row}: sequence {sequence} has the time {first} twice.</source>
        <translation>{file}の{before}行目と{row}行目：系列{sequence}で時刻{first}が重複しています。</translation>
    </message>
    <message>
        <source>{file}, rows {before} and {row}: {column} changes from {first} to {second} within sequence {sequence}.</source>
        <translation>{file}の{before}行目と{row}行目：系列{sequence}の途中で{column}が{first}から{second}に変わっています。</translation>
    </message>
    <message>
        <source>{layer} needs whole numbers from 0, but {field} in {file} runs from {least} to {most}.</source>
        <translation>{layer}には0以上の整数が必要ですが、{file}の{field}の範囲は{least}～{most}です。</translation>
    </message>
    <message>
        <source>The ids of {layer} are looked up in a vocabulary of {size}, numbered 0 to {last}, but {field} in {file} runs from {least} to {most}.</source>
        <translation>{layer}のIDはサイズ{size}の語彙（番号は0～{last}）で参照されますが、{file}の{field}の範囲は{least}～{most}です。</translation>
    </message>
    <message>
        <source>{layer} needs targets from 0 to 1, but {field} in {file} runs from {least} to {most}.</source>
        <translation>{layer}には0～1のターゲットが必要ですが、{file}の{field}の範囲は{least}～{most}です。</translation>
    </message>
    <message>
        <source>That is sequence {sequence} of {file}.</source>
        <translation>該当するのは{file}の系列{sequence}です。</translation>
    </message>
    <message>
        <source>That is sample {sample} of {file}, counting from 0.</source>
        <translation>該当するのは{file}のサンプル{sample}（0始まり）です。</translation>
    </message>
    <message>
        <source>The columns sequence and time make it a table of sequences, and are no features. Rename them to take each row as a sample.</source>
        <translation>sequence列とtime列があるため系列の表になり、この2列は特徴量になりません。各行を1サンプルとして扱うには、列名を変更してください。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets at most %n step(s), but its target {field} in {file} has {count}, as many as the Input.</source>
        <translation>
            <numerusform>{layer}が受け取るのは最大%nステップですが、{file}のターゲット{field}はInputと同じ{count}ステップです。</numerusform>
        </translation>
    </message>
    <message>
        <source>{field} takes {size}, and streams from its file.</source>
        <translation>{field}は{size}あるため、ファイルから逐次読み込みます。</translation>
    </message>
    <message>
        <source>{file} cannot be read as HDF5: {cause}.</source>
        <translation>{file}をHDF5として読み込めません：{cause}。</translation>
    </message>
    <message>
        <source>{file}: the array {field} claims {sizes} values, which is more than a file of this size may hold. The limit is {limit}.</source>
        <translation>{file}：配列{field}の値は{sizes}個とされていますが、このサイズのファイルで許される量を超えています。上限は{limit}です。</translation>
    </message>
    <message>
        <source>{file}: the array {field} is {sizes}, and its samples differ in size or type from those in {other}, where it is {otherSizes}.</source>
        <translation>{file}：配列{field}は{sizes}で、{other}のもの（{otherSizes}）とはサンプルのサイズまたは型が異なります。</translation>
    </message>
    <message>
        <source>{file} lacks the array {field}, which {other} has.</source>
        <translation>{other}にある配列{field}が、{file}にはありません。</translation>
    </message>
    <message>
        <source>{file} holds no plain arrays of numbers or texts.</source>
        <translation>{file}には、数値やテキストの単純な配列がありません。</translation>
    </message>
    <message numerus="yes">
        <source>It lists %n HDF5 file(s).</source>
        <translation>
            <numerusform>%n個のHDF5ファイルが列挙されています。</numerusform>
        </translation>
    </message>
    <message>
        <source>These are left out, as they hold records or lie in other files: {names}.</source>
        <translation>次のものは、レコードを含むか別のファイルにあるため除外します：{names}。</translation>
    </message>
    <message>
        <source>{file} is a gzipped NumPy array. Unpack it, or save it as NPZ.</source>
        <translation>{file}はgzip圧縮されたNumPy配列です。展開するか、NPZとして保存してください。</translation>
    </message>
    <message>
        <source>The labels come from {labels}.</source>
        <translation>ラベルは{labels}から読み込みます。</translation>
    </message>
    <message>
        <source>{file} is a zip archive with no NumPy arrays. Unpack it, and give the file or folder that it holds.</source>
        <translation>{file}はNumPy配列を含まないzipアーカイブです。展開して、中のファイルかフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>{layer} reads the images of {field} in {file}, which cannot be the steps of a sequence or a window.</source>
        <translation>{layer}は{file}の{field}の画像を読み込みますが、画像は系列や窓のステップにはできません。</translation>
    </message>
    <message>
        <source>{layer} takes {wanted}, with no T axis, but {file} holds sentences.</source>
        <translation>{layer}はT軸のない{wanted}を受け取りますが、{file}の内容は文です。</translation>
    </message>
    <message>
        <source>{layer} is declared as {wanted}, but each window of {file} is {offered}, from {fields}.</source>
        <translation>{layer}は{wanted}と宣言されていますが、{file}の{fields}から得られる各窓は{offered}です。</translation>
    </message>
    <message>
        <source>Data that is too large for memory cannot be unpacked into {folder}: {cause}. The variable TMPDIR can name another folder.</source>
        <translation>メモリに収まらないデータを{folder}に展開できません：{cause}。環境変数TMPDIRで別のフォルダーを指定できます。</translation>
    </message>
    <message>
        <source>{file} became shorter while it was in use.</source>
        <translation>{file}が使用中に短くなりました。</translation>
    </message>
    <message>
        <source>No sample has its whole target. {place}</source>
        <translation>ターゲットがすべてそろったサンプルがありません。{place}</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>二値</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>array</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>{file} has no field {field}. Did you mean {nearest}?</source>
        <translation>{file}にフィールド{field}はありません。{nearest}の誤りではありませんか？</translation>
    </message>
    <message>
        <source>{file} has no field {field}, only {fields}.</source>
        <translation>{file}にフィールド{field}はありません。あるのは{fields}だけです。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%nファイル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s): {names}</source>
        <translation>
            <numerusform>%n種類：{names}</numerusform>
        </translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation>{least}～{most}</translation>
    </message>
    <message>
        <source>{least} to {most}, mean {mean}</source>
        <translation>{least}～{most}、平均{mean}</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) (is|are) left out, not being PNG, JPEG or BMP: {names}.</source>
        <translation>
            <numerusform>PNG、JPEG、BMPのいずれでもない%n個のファイルを除外します：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The images have no labels. For classes, put each class in a folder of its own.</source>
        <translation>画像にラベルがありません。分類するには、クラスごとにフォルダーを分けてください。</translation>
    </message>
    <message>
        <source>Each folder is a class.</source>
        <translation>各フォルダーが1つのクラスです。</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) (is|are) left out, being in no class&apos;s folder: {names}.</source>
        <translation>
            <numerusform>どのクラスのフォルダーにもない%n枚の画像を除外します：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) (is|are) left out, having no images: {names}.</source>
        <translation>
            <numerusform>画像のない%n個のフォルダーを除外します：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} has %n mask(s), but needs one, of the same name.</source>
        <translation>
            <numerusform>{file}のマスクは%n個ですが、同じ名前のものが1つだけ必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each image has the mask of the same name as its label.</source>
        <translation>同じ名前のマスクが各画像のラベルになります。</translation>
    </message>
    <message>
        <source>EXIF data turns some images but not their masks, which must have been drawn on the upright images.</source>
        <translation>一部の画像はEXIFデータに従って回転しますが、マスクは回転しません。マスクは正しい向きの画像に合わせて描かれている必要があります。</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) (is|are) left out, being part of no pair: {names}.</source>
        <translation>
            <numerusform>ペアになっていない%n枚の画像を除外します：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The mask {file} is {sizes}, but its image is {imageSizes}, which is another shape.</source>
        <translation>マスク{file}は{sizes}ですが、その画像は{imageSizes}で、形状が異なります。</translation>
    </message>
    <message>
        <source>{file} is a folder that holds no files.</source>
        <translation>フォルダー{file}にはファイルがありません。</translation>
    </message>
    <message>
        <source>{file} is a folder with no PNG, JPEG, BMP or NPY files, only {names}.</source>
        <translation>フォルダー{file}にはPNG、JPEG、BMP、NPYのファイルがなく、あるのは{names}だけです。</translation>
    </message>
    <message>
        <source>It holds a folder for each split, and only {folder} is read.</source>
        <translation>分割ごとのフォルダーがあるため、{folder}だけを読み込みます。</translation>
    </message>
    <message>
        <source>{file} changed while it was in use.</source>
        <translation>{file}が使用中に変更されました。</translation>
    </message>
    <message>
        <source>{layer} needs whole numbers, but {field} in {file} holds images.</source>
        <translation>{layer}には整数が必要ですが、{file}の{field}の内容は画像です。</translation>
    </message>
    <message>
        <source>If they are masks, list the column in the setting masks.</source>
        <translation>それがマスクなら、その列を設定masksに指定してください。</translation>
    </message>
    <message>
        <source>{layer} needs labels, but the masks of {field} in {file} have thousands of colours.</source>
        <translation>{layer}にはラベルが必要ですが、{file}の{field}のマスクには数千もの色があります。</translation>
    </message>
    <message>
        <source>Save masks as PNG, with no smoothing: JPEG blurs their edges.</source>
        <translation>マスクは平滑化せずにPNGで保存してください。JPEGでは境界がぼやけます。</translation>
    </message>
    <message>
        <source>{layer} tells two classes apart, but the masks of {field} in {file} hold 0, 1 and 255.</source>
        <translation>{layer}は2クラスを判別しますが、{file}の{field}のマスクには0、1、255が含まれています。</translation>
    </message>
    <message numerus="yes">
        <source>The images of {field} come in %n size(s), and are resized to fit.</source>
        <translation>
            <numerusform>{field}の画像には%n種類のサイズがあるため、合うようにリサイズします。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) of {field} (has|have) transparency, which only an Input of 2 or 4 channels gets.</source>
        <translation>
            <numerusform>{field}の%n枚の画像に透明度があります。透明度を受け取るのは、2チャネルか4チャネルのInputだけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) of {field} (is|are) turned upright, as the camera noted.</source>
        <translation>
            <numerusform>{field}の%n枚の画像を、カメラの記録に従って正しい向きに回転します。</numerusform>
        </translation>
    </message>
    <message>
        <source>The masks of {field} give one index different colours. Their labels are the indices, so the files may disagree.</source>
        <translation>{field}のマスクでは、同じインデックスに異なる色が割り当てられています。ラベルになるのはインデックスなので、ファイル間で食い違っている可能性があります。</translation>
    </message>
    <message>
        <source>Every pixel of the masks of {field} has the same label. Transparency is not read.</source>
        <translation>{field}のマスクは、すべてのピクセルが同じラベルです。透明度は読み込まれません。</translation>
    </message>
    <message>
        <source>{file}, column {column}: {cause} Paths start from the table&apos;s folder, or from the setting image_folder.</source>
        <translation>{file}の列{column}：{cause}パスの基準は、表のあるフォルダーか設定image_folderです。</translation>
    </message>
    <message>
        <source>{file} is {width} pixels wide and {height} high, which is more than the limit of {limit} pixels.</source>
        <translation>{file}は幅{width}、高さ{height}ピクセルで、上限の{limit}ピクセルを超えています。</translation>
    </message>
    <message>
        <source>{file} is a damaged image: {cause}.</source>
        <translation>画像{file}は破損しています：{cause}。</translation>
    </message>
    <message>
        <source>{file} is not a PNG, JPEG or BMP image.</source>
        <translation>{file}はPNG、JPEG、BMPのいずれの画像でもありません。</translation>
    </message>
    <message>
        <source>{file} takes {size}, but would unpack to more than the limit of {limit}, which is {factor} times its size or {least}. If it is sound, store it without compression.</source>
        <translation>{file}は{size}ですが、展開すると上限の{limit}（ファイルサイズの{factor}倍または{least}）を超えます。正常なファイルなら、圧縮せずに保存してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) (has|have) no {field}, so samples that need it as their target are left out. {place}</source>
        <translation>
            <numerusform>%n行に{field}がないため、それをターゲットとして必要とするサンプルを除外します。{place}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} lacks %n value(s), in {fields}. A number is filled in from the training split, and a category gives zeros.</source>
        <translation>
            <numerusform>{file}の{fields}で%n個の値が欠損しています。数値は学習用の分割をもとに補完し、カテゴリはすべて0にします。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} reads {fields} from {file}. Ids and free text teach nothing, and in a sorted file they give the answer away.</source>
        <translation>{layer}は{file}から{fields}を読み込みます。IDや自由記述からは何も学習できず、ソート済みのファイルでは正解が漏れてしまいます。</translation>
    </message>
    <message>
        <source>{file}: {remark}</source>
        <translation>{file}：{remark}</translation>
    </message>
    <message>
        <source>No layer reads {fields} in {file}.</source>
        <translation>{file}の{fields}を読み込むレイヤーがありません。</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>単位なし</translation>
    </message>
    <message>
        <source>{field} in {file} is written with {unit}, but in training with {trained}.</source>
        <translation>{file}の{field}の表記は「{unit}」ですが、学習時は「{trained}」でした。</translation>
    </message>
    <message>
        <source>{field} in {file} holds categories that training never saw, which give zeros: {names}.</source>
        <translation>{file}の{field}には学習時になかったカテゴリがあり、すべて0になります：{names}。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) (has|have) no {field}, which counts as one unknown word. {place}</source>
        <translation>
            <numerusform>%n行に{field}がなく、1つの未知語として扱います。{place}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) of {field} in {file} (is|are) cut to {count} words, as the setting max_words says.</source>
        <translation>
            <numerusform>{file}の{field}の%n件のテキストを、設定max_wordsに従って{count}語に切り詰めます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The words of {field} in {file} need up to {count} ids, but the vocabulary has {size}. The rarest count as unknown.</source>
        <translation>{file}の{field}の単語には最大{count}個のIDが必要ですが、語彙サイズは{size}です。頻度の低い単語は未知語として扱います。</translation>
    </message>
    <message>
        <source>{remark} The setting {option} changes that.</source>
        <translation>{remark}これは設定{option}で変更できます。</translation>
    </message>
    <message>
        <source>{file} is a spreadsheet of another format. Save it as .xlsx or CSV.</source>
        <translation>{file}は別の形式のスプレッドシートです。.xlsxかCSVで保存してください。</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so it is read as {encoding}.</source>
        <translation>テキストがUTF-8ではないため、{encoding}として読み込みます。</translation>
    </message>
    <message>
        <source>The text is {encoding}.</source>
        <translation>テキストの文字コードは{encoding}です。</translation>
    </message>
    <message>
        <source>{file} is an old Excel file, or has a password. Save it as .xlsx or CSV.</source>
        <translation>{file}は古いExcelファイルか、パスワード付きです。.xlsxかCSVで保存してください。</translation>
    </message>
    <message>
        <source>{file} is of no format that Netloom reads: CSV, TSV, xlsx, CoNLL, NPY, NPZ, HDF5, IDX, PNG, JPEG or BMP.</source>
        <translation>{file}は、Netloomが読み込める形式（CSV、TSV、xlsx、CoNLL、NPY、NPZ、HDF5、IDX、PNG、JPEG、BMP）ではありません。</translation>
    </message>
    <message>
        <source>A split by group needs the setting split_by to name the field that holds the groups.</source>
        <translation>グループで分割するには、グループを表すフィールドを設定split_byに指定する必要があります。</translation>
    </message>
    <message>
        <source>The setting split_by names {field}, which {file} does not have.</source>
        <translation>設定split_byに指定された{field}は、{file}にありません。</translation>
    </message>
    <message>
        <source>The data cannot be split by {field}. {cause}</source>
        <translation>データを{field}で分割できません。{cause}</translation>
    </message>
    <message>
        <source>A split by time needs a number or a date for each sample, but {field} in {file} holds something else.</source>
        <translation>時間で分割するにはサンプルごとに数値か日付が必要ですが、{file}の{field}にはそれ以外の値が含まれています。</translation>
    </message>
    <message>
        <source>A split by group needs one value for each sample, but {field} in {file} holds more.</source>
        <translation>グループで分割するにはサンプルごとに1つの値が必要ですが、{file}の{field}には複数あります。</translation>
    </message>
    <message>
        <source>The data cannot be split by {field}, which is the same for all of {file}.</source>
        <translation>{field}は{file}全体で同じ値のため、データの分割には使えません。</translation>
    </message>
    <message>
        <source>The validation split leaves no sample of {file} to train on. Lower the setting validation_fraction.</source>
        <translation>検証用に分割すると、{file}に学習用のサンプルが残りません。設定validation_fractionを小さくしてください。</translation>
    </message>
    <message>
        <source>an id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>the same in every row</source>
        <translation>全行で同じ値</translation>
    </message>
    <message>
        <source>free text</source>
        <translation>自由記述</translation>
    </message>
    <message>
        <source>too many categories</source>
        <translation>カテゴリが多すぎる</translation>
    </message>
    <message>
        <source>{file}, row {row}: there are more columns than the limit of {limit}. Save such wide data as NPZ or HDF5.</source>
        <translation>{file}の{row}行目：列数が上限の{limit}を超えています。これほど列の多いデータは、NPZかHDF5で保存してください。</translation>
    </message>
    <message>
        <source>{file} cannot be split at &quot;{separator}&quot;. The setting separator takes one character, or comma, semicolon, tab, bar or space.</source>
        <translation>{file}を「{separator}」で区切ることはできません。設定separatorには、1文字か、comma、semicolon、tab、bar、spaceのいずれかを指定します。</translation>
    </message>
    <message>
        <source>Tabs separate the cells.</source>
        <translation>セルはタブ区切りです。</translation>
    </message>
    <message>
        <source>Spaces separate the cells.</source>
        <translation>セルはスペース区切りです。</translation>
    </message>
    <message>
        <source>&quot;{separator}&quot; separates the cells.</source>
        <translation>セルは「{separator}」区切りです。</translation>
    </message>
    <message>
        <source>No row names the columns: row {row} is the first sample.</source>
        <translation>列名の行はなく、{row}行目が最初のサンプルです。</translation>
    </message>
    <message>
        <source>Row {row} is taken to name the columns, although it holds numbers.</source>
        <translation>{row}行目には数値が含まれていますが、列名として扱います。</translation>
    </message>
    <message>
        <source>Row {row} names the columns.</source>
        <translation>{row}行目が列名です。</translation>
    </message>
    <message>
        <source>{file}: the setting header names row {row}, which holds nothing.</source>
        <translation>{file}：設定headerに指定された{row}行目は空です。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) above row {row} (is|are) left out as a title.</source>
        <translation>
            <numerusform>{row}行目より上の%n行は、タイトルとして除外します。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}: the column time holds text such as &quot;{text}&quot;, which cannot be put in order. Give numbers, or dates such as 2024-03-01 08:00.</source>
        <translation>{file}：time列に「{text}」などのテキストがあり、順序付けできません。数値か、2024-03-01 08:00のような日付にしてください。</translation>
    </message>
    <message>
        <source>The columns sequence and time make each row a step of a sequence.</source>
        <translation>sequence列とtime列があるため、各行は系列の1ステップになります。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at the start (is|are) left out.</source>
        <translation>
            <numerusform>先頭の%n行を除外します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at the end (is|are) left out.</source>
        <translation>
            <numerusform>末尾の%n行を除外します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} has %n column(s), but the setting columns names {count}.</source>
        <translation>
            <numerusform>{file}は%n列ですが、設定columnsには{count}列が指定されています。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}, row {row}: two columns are called {column}. If another row names them, or none, give the setting header its number, or 0.</source>
        <translation>{file}の{row}行目：{column}という名前の列が2つあります。列名が別の行にある場合はその行番号を、ない場合は0を設定headerに指定してください。</translation>
    </message>
    <message>
        <source>Each row is a sample. Two columns make sequences only if they are spelt sequence and time.</source>
        <translation>各行が1サンプルです。系列になるのは、2つの列の綴りがsequenceとtimeの場合だけです。</translation>
    </message>
    <message numerus="yes">
        <source>{file}, row {row}: there (is|are) %n cell(s), starting with &quot;{value}&quot;, but row {header} has {count}. Correct it, or see the settings separator, header and skip_last.</source>
        <translation>
            <numerusform>{file}の{row}行目：「{value}」から始まるセルが%n個ありますが、{header}行目は{count}個です。修正するか、設定separator、header、skip_lastを確認してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>A quoted cell in row {row} holds lines that look like rows. If its quotes are strays, those samples are lost.</source>
        <translation>{row}行目の引用符付きセルに、データ行のような内容が含まれています。その引用符が誤りなら、それらのサンプルは失われます。</translation>
    </message>
    <message>
        <source>Row {row} is left out as a row of totals.</source>
        <translation>{row}行目は合計行として除外します。</translation>
    </message>
    <message numerus="yes">
        <source>%n empty row(s) (is|are) skipped.</source>
        <translation>
            <numerusform>空の%n行をスキップします。</numerusform>
        </translation>
    </message>
    <message>
        <source>{column} holds percentages: 40% is read as 0.4.</source>
        <translation>{column}の値はパーセントです。40%は0.4として読み込みます。</translation>
    </message>
    <message>
        <source>{column} holds amounts in {unit}.</source>
        <translation>{column}の値は{unit}単位です。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is read as {date}.</source>
        <translation>{column}の「{value}」は{date}として読み込みます。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is no percentage, unlike other cells of the column.</source>
        <translation>{file}の{row}行目、列{column}：「{value}」は、同じ列のほかのセルと違ってパーセントではありません。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is not a date, unlike most of the column. Correct it, or list it in the setting missing, or the column in categories.</source>
        <translation>{file}の{row}行目、列{column}：「{value}」は、同じ列の大半と違って日付ではありません。修正するか、この値を設定missingに、またはこの列をcategoriesに指定してください。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is not a finite number, unlike most of the column. Correct it, or list it in the setting missing, or the column in categories. The settings skip_first and skip_last leave out rows such as units.</source>
        <translation>{file}の{row}行目、列{column}：「{value}」は、同じ列の大半と違って有限の数値ではありません。修正するか、この値を設定missingに、またはこの列をcategoriesに指定してください。単位などの行は、設定skip_firstとskip_lastで除外できます。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; has its day and month in another order than the other dates, or than the setting date_order says.</source>
        <translation>{file}の{row}行目、列{column}：「{value}」は、日と月の順序がほかの日付または設定date_orderと異なります。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; has another decimal mark than the other numbers, or than the setting decimal says.</source>
        <translation>{file}の{row}行目、列{column}：「{value}」は、小数点の記号がほかの数値または設定decimalと異なります。</translation>
    </message>
    <message>
        <source>The dates of {column} have the day first.</source>
        <translation>{column}の日付は、日が先です。</translation>
    </message>
    <message>
        <source>The dates of {column} have the month first.</source>
        <translation>{column}の日付は、月が先です。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is ambiguous. It is read as {meaning}, like the other columns.</source>
        <translation>{column}の「{value}」はあいまいです。ほかの列に合わせて{meaning}として読み込みます。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is ambiguous. It is read as {meaning}, like the training data.</source>
        <translation>{column}の「{value}」はあいまいです。学習データに合わせて{meaning}として読み込みます。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is ambiguous: the day or the month may come first. Set date_order to dmy or mdy.</source>
        <translation>{file}の{row}行目、列{column}：「{value}」は、日と月のどちらが先かあいまいです。date_orderをdmyかmdyに設定してください。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is ambiguous: its mark may be for decimals or for thousands. Set decimal to point or comma.</source>
        <translation>{file}の{row}行目、列{column}：「{value}」は、記号が小数点か桁区切りかあいまいです。decimalをpointかcommaに設定してください。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is ambiguous. Its comma is taken to mark thousands, not decimals.</source>
        <translation>{column}の「{value}」はあいまいです。カンマは小数点ではなく桁区切りとして扱います。</translation>
    </message>
    <message>
        <source>{column} holds both &quot;{first}&quot; (row {before}) and &quot;{second}&quot; (row {row}), which count as different.</source>
        <translation>{column}には「{first}」（{before}行目）と「{second}」（{row}行目）があり、別の値として扱います。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; marks a missing value.</source>
        <translation>「{value}」は欠損値を表します。</translation>
    </message>
    <message>
        <source>Numbers have a decimal comma.</source>
        <translation>数値の小数点はカンマです。</translation>
    </message>
    <message>
        <source>The rows keep the file&apos;s order, as {column} cannot order them. {cause}</source>
        <translation>{column}では順序付けできないため、行はファイルの順序のままです。{cause}</translation>
    </message>
    <message>
        <source>The values of {column} repeat, so the rows keep the file&apos;s order. If they are several series, name their columns sequence and time.</source>
        <translation>{column}の値が重複しているため、行はファイルの順序のままです。複数の時系列がある場合は、該当する列の名前をsequenceとtimeにしてください。</translation>
    </message>
    <message>
        <source>There are gaps in {column}, which windows run across.</source>
        <translation>{column}に抜けがあり、窓はそれをまたぎます。</translation>
    </message>
    <message>
        <source>{column} gives the order of the rows, and is no feature.</source>
        <translation>{column}は行の順序を表し、特徴量にはなりません。</translation>
    </message>
    <message>
        <source>The rows are put in the order of {column}, which is no feature.</source>
        <translation>行を{column}の順に並べ替えます。この列は特徴量にはなりません。</translation>
    </message>
    <message>
        <source>The setting window cuts the rows of a table, but {file} is no table.</source>
        <translation>設定windowは表の行を切り出すものですが、{file}は表ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>{file} has %n row(s) in a series, but a window of {window} with a horizon of {horizon} needs {count}.</source>
        <translation>
            <numerusform>{file}の時系列は%n行ですが、窓幅{window}、予測期間{horizon}には{count}行必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequence(s) (is|are) too short for a window, and left out.</source>
        <translation>
            <numerusform>窓に対して短すぎる%n個の系列を除外します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rows} rows give %n window(s) of {window}.</source>
        <translation>
            <numerusform>{rows}行から、幅{window}の窓が%n個得られます。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} is a damaged spreadsheet: {part} cannot be read.</source>
        <translation>スプレッドシート{file}は破損しています：{part}を読み込めません。</translation>
    </message>
    <message>
        <source>{file} has no sheet {sheet}, only {names}.</source>
        <translation>{file}にシート{sheet}はありません。あるのは{names}だけです。</translation>
    </message>
    <message>
        <source>Merged cells such as {range} have their value in the first row, and are missing in the others.</source>
        <translation>{range}などの結合セルは、最初の行にだけ値があり、ほかの行では欠損になります。</translation>
    </message>
    <message>
        <source>Of the sheets {names}, only {sheet} is read.</source>
        <translation>シート{names}のうち、{sheet}だけを読み込みます。</translation>
    </message>
    <message>
        <source>The sheet {sheet} is read.</source>
        <translation>シート{sheet}を読み込みます。</translation>
    </message>
    <message>
        <source>The first line has no tag, so it is taken for a header and left out.</source>
        <translation>1行目にはタグがないため、ヘッダーとみなして除外します。</translation>
    </message>
    <message numerus="yes">
        <source>{file}, row {row}: there (is|are) %n column(s), starting with &quot;{value}&quot;, but the first token has {count}.</source>
        <translation>
            <numerusform>{file}の{row}行目：「{value}」から始まる列が%n個ありますが、最初のトークンは{count}列です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each line is a token, and an empty line ends a sentence.</source>
        <translation>各行が1トークンで、空行が文の終わりです。</translation>
    </message>
    <message>
        <source>{file} cannot be read as {encoding}, which this system does not know.</source>
        <translation>{encoding}はこのシステムが対応していない文字コードのため、{file}を読み込めません。</translation>
    </message>
    <message>
        <source>{file}, row {row}: the text is not {encoding}. Name its encoding in the setting encoding.</source>
        <translation>{file}の{row}行目：テキストが{encoding}ではありません。文字コードを設定encodingに指定してください。</translation>
    </message>
    <message>
        <source>{layer} would get the images of {field} in {file} among other values.</source>
        <translation>{layer}は、{file}の{field}の画像をほかの値と一緒に受け取ることになります。</translation>
    </message>
    <message>
        <source>Images need an Input of their own, with H and W axes.</source>
        <translation>画像には、H軸とW軸を持つ専用のInputが必要です。</translation>
    </message>
    <message>
        <source>{layer} is trained on dates, but {field} in {file} holds numbers. If they are a spreadsheet&apos;s serial numbers, list the column in the setting dates.</source>
        <translation>{layer}は日付で学習されていますが、{file}の{field}の値は数値です。スプレッドシートのシリアル値なら、その列を設定datesに指定してください。</translation>
    </message>
    <message>
        <source>{layer} is trained on numbers, but {field} in {file} holds dates.</source>
        <translation>{layer}は数値で学習されていますが、{file}の{field}の値は日付です。</translation>
    </message>
    <message>
        <source>The setting impute allows no missing values.</source>
        <translation>設定imputeで欠損値が許可されていません。</translation>
    </message>
    <message>
        <source>No value can stand in for a missing index.</source>
        <translation>欠損したインデックスは、どの値でも補完できません。</translation>
    </message>
    <message>
        <source>{layer} is trained on words, but {field} in {file} holds no text. List the column in the setting texts.</source>
        <translation>{layer}は単語で学習されていますが、{file}の{field}にテキストがありません。その列を設定textsに指定してください。</translation>
    </message>
    <message>
        <source>The ids of {layer} are looked up in a vocabulary of {size}, but the words of {field} in {file} need at least {count}.</source>
        <translation>{layer}のIDはサイズ{size}の語彙で参照されますが、{file}の{field}の単語には{count}以上必要です。</translation>
    </message>
    <message>
        <source>{file}: {member} cannot be unpacked: {cause}.</source>
        <translation>{file}：{member}を展開できません：{cause}。</translation>
    </message>
    <message>
        <source>{file} is not a whole NPZ or xlsx file: it is cut short, damaged or of another format.</source>
        <translation>{file}は完全なNPZファイルでもxlsxファイルでもありません。途中で切れているか、破損しているか、別の形式です。</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) of {field} in {file} (is|are) cut to the {count} pieces that the encoder takes.</source>
        <translation>
            <numerusform>{file}の{field}の%n件のテキストを、エンコーダーが受け取れる{count}サブワードに切り詰めます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) (has|have) no {field}, which counts as an empty text. {place}</source>
        <translation>
            <numerusform>%n行に{field}がなく、空のテキストとして扱います。{place}</numerusform>
        </translation>
    </message>
    <message>
        <source>Each line is a sentence.</source>
        <translation>各行が1つの文です。</translation>
    </message>
    <message numerus="yes">
        <source>%n sentence(s) (has|have) more than the {most} pieces that the encoder takes, and (is|are) tagged in parts.</source>
        <translation>
            <numerusform>%n個の文は、エンコーダーが受け取れる{most}サブワードを超えるため、分けてタグ付けします。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} is no WordPiece vocabulary. A vocabulary is UTF-8 text with a piece on each line, among them [UNK], [CLS] and [SEP].</source>
        <translation>{file}はWordPieceの語彙ではありません。語彙は1行に1つのサブワードを書いたUTF-8テキストで、[UNK]、[CLS]、[SEP]を含みます。</translation>
    </message>
    <message>
        <source>{layer} is trained with another vocabulary than the model now names.</source>
        <translation>{layer}は、モデルに現在指定されているものとは別の語彙で学習されています。</translation>
    </message>
    <message>
        <source>{layer} picks the first piece of each word, but {field} in {file} holds whole texts.</source>
        <translation>{layer}は各単語の最初のサブワードを取り出しますが、{file}の{field}の内容は単語に分かれていないテキストです。</translation>
    </message>
    <message>
        <source>A tagger takes a file with a word on each line, or a .txt file with a sentence on each.</source>
        <translation>タガーには、1行に1単語のファイルか、1行に1文の.txtファイルを与えます。</translation>
    </message>
    <message>
        <source>The ids of {layer} are looked up in a table of {size}, but the vocabulary has {count} pieces.</source>
        <translation>{layer}のIDはサイズ{size}のテーブルで参照されますが、語彙には{count}個のサブワードがあります。</translation>
    </message>
    <message>
        <source>Word pieces need a vocabulary. Name one in data.vocabulary, or weights that lie beside one.</source>
        <translation>サブワードには語彙が必要です。data.vocabularyに指定するか、語彙と同じ場所にある重みを指定してください。</translation>
    </message>
    <message>
        <source>{file} takes {size}, but a table must fit in memory, of which there is {memory}. Arrays in NumPy or HDF5 files may be of any size.</source>
        <translation>{file}は{size}ありますが、表はメモリ（{memory}）に収まる必要があります。NumPyまたはHDF5ファイルの配列には、サイズの制限はありません。</translation>
    </message>
</context>
<context>
    <name>DataDialogs</name>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>Tagged text</source>
        <translation>タグ付きテキスト</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Choose a folder of images or arrays</source>
        <translation>画像または配列のフォルダーを選択</translation>
    </message>
    <message>
        <source>Choose a data file</source>
        <translation>データファイルを選択</translation>
    </message>
</context>
<context>
    <name>DataEdits</name>
    <message>
        <source>The network has no loss that reads a target. Add one after its last layer.</source>
        <translation>ネットワークに、ターゲットを読み込む損失がありません。最後のレイヤーの後に追加してください。</translation>
    </message>
</context>
<context>
    <name>DataNotes</name>
    <message>
        <source>Set “%1”</source>
        <translation>「%1」を設定</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%nクラス</numerusform>
        </translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>クラスを均衡化</translation>
    </message>
    <message>
        <source>Remove weights</source>
        <translation>重みを削除</translation>
    </message>
    <message>
        <source>Weights in the loss make rare classes count as much as common ones.</source>
        <translation>損失に重みを付けて、少数クラスを多数クラスと同等に扱います。</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ほか%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>読み込み方法</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>「%1」を変更</translation>
    </message>
</context>
<context>
    <name>DataPanel</name>
    <message numerus="yes">
        <source>%n window(s)</source>
        <translation>
            <numerusform>%n個の窓</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequence(s)</source>
        <translation>
            <numerusform>%n系列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%nサンプル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{samples}, %n field(s)</source>
        <translation>
            <numerusform>{samples}、%nフィールド</numerusform>
        </translation>
    </message>
    <message>
        <source>As the file has them, until a network fits the data</source>
        <translation>ファイルのままの内容（ネットワークがデータに合うまで）</translation>
    </message>
    <message>
        <source>As the network gets them, with augmentation</source>
        <translation>ネットワークが受け取る内容（データ拡張あり）</translation>
    </message>
    <message>
        <source>As the network gets them; underlined words are unknown to it</source>
        <translation>ネットワークが受け取る内容（下線は未知語）</translation>
    </message>
    <message>
        <source>As the network gets them</source>
        <translation>ネットワークが受け取る内容</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Fields or samples</source>
        <translation>フィールドまたはサンプル</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Drop your data on the window</source>
        <translation>データをウィンドウにドロップ</translation>
    </message>
    <message>
        <source>A table, arrays, tagged text or a folder of images.</source>
        <translation>表、配列、タグ付きテキスト、画像フォルダーに対応しています。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>It cannot be read. Mend it, change how it is read, or drop another file.</source>
        <translation>読み込めません。修正するか、読み込み方法を変えるか、別のファイルをドロップしてください。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1を読み込み中…</translation>
    </message>
    <message>
        <source>Propose a network</source>
        <translation>ネットワークを提案</translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n marked field(s)</source>
        <translation>
            <numerusform>印付きの%nフィールドを無視</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>The model has no training data.</source>
        <translation>モデルに学習データがありません。</translation>
    </message>
    <message>
        <source>There is not enough memory to read {file}.</source>
        <translation>{file}を読み込むメモリが足りません。</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) held out</source>
        <translation>
            <numerusform>ホールドアウトした%nサンプル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%nサンプル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{samples}, %n class(es)</source>
        <translation>
            <numerusform>{samples}、%nクラス</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} is not an option of a data source.</source>
        <translation>{key}はデータソースのオプションではありません。</translation>
    </message>
    <message>
        <source>{key} must be {expectation}.</source>
        <translation>{key}は{expectation}である必要があります。</translation>
    </message>
    <message>
        <source>{layer} gives a weight to &quot;{name}&quot;, which is not one of the data&apos;s classes.</source>
        <translation>{layer}は「{name}」に重みを付けていますが、データにそのクラスはありません。</translation>
    </message>
    <message numerus="yes">
        <source>{file} holds %n tensor(s) that no layer uses: {names}.</source>
        <translation>
            <numerusform>{file}には、どのレイヤーも使わないテンソルが%n個あります：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The {axis} shrank {from} → {to} in {last}.</source>
        <translation>{axis}は{last}で{from} → {to}に縮小しました。</translation>
    </message>
    <message>
        <source>The {axis} shrank {from} → {to} between {first} and {last}.</source>
        <translation>{axis}は{first}から{last}までの間に{from} → {to}に縮小しました。</translation>
    </message>
    <message>
        <source>{input} is declared as {channels} channels of {map}, which looks like a channels-last image.</source>
        <translation>{input}は{map}の{channels}チャネルと宣言されていますが、チャネルラストの画像のようです。</translation>
    </message>
    <message>
        <source>{input} is declared as {channels} channels of {map}, which looks like a channels-first image.</source>
        <translation>{input}は{map}の{channels}チャネルと宣言されていますが、チャネルファーストの画像のようです。</translation>
    </message>
    <message>
        <source>The {axis} here would be {arithmetic} {size}.</source>
        <translation>ここでの{axis}は{arithmetic} {size}になります。</translation>
    </message>
    <message>
        <source>The {axis} of {size} comes from {cause}.</source>
        <translation>{axis}が{size}になる原因は{cause}です。</translation>
    </message>
    <message>
        <source>Those axes come from {cause}.</source>
        <translation>これらの軸は{cause}によるものです。</translation>
    </message>
    <message>
        <source>{layer} scrambles every sample: a reshape from {from} to {to} does not move axes.</source>
        <translation>{layer}はすべてのサンプルの並びを崩します。{from}から{to}への形状変換では、軸は移動しません。</translation>
    </message>
    <message>
        <source>It keeps the values in their order and only cuts them up anew. Layers find their axes by role, so it is enough to name the roles rightly.</source>
        <translation>値の順序はそのままで、区切り方を変えるだけです。レイヤーは役割で軸を見つけるので、役割を正しく指定すれば十分です。</translation>
    </message>
    <message>
        <source>{layer} wants logits, but gets shares from {cause}.</source>
        <translation>{layer}にはロジットが必要ですが、{cause}から確率を受け取っています。</translation>
    </message>
    <message>
        <source>The network has no layers yet.</source>
        <translation>ネットワークにまだレイヤーがありません。</translation>
    </message>
    <message>
        <source>The network has no loss, so it cannot be trained.</source>
        <translation>ネットワークに損失がないため、学習できません。</translation>
    </message>
    <message>
        <source>{layer} cannot train on batches of one sample, which have no variance.</source>
        <translation>1サンプルのバッチには分散がないため、{layer}は学習できません。</translation>
    </message>
    <message>
        <source>{layer} cannot train on one sample, which has no variance, and {samples} samples in batches of {size} leave one for the last batch.</source>
        <translation>1サンプルには分散がないため{layer}は学習できませんが、{samples}サンプルをバッチサイズ{size}で分けると、最後のバッチが1サンプルになります。</translation>
    </message>
    <message numerus="yes">
        <source>%n sequence(s) of {shortest} to {longest} steps</source>
        <translation>
            <numerusform>%n系列（{shortest}～{longest}ステップ）</numerusform>
        </translation>
    </message>
    <message>
        <source>The length was last changed by {cause}.</source>
        <translation>長さを最後に変えたのは{cause}です。</translation>
    </message>
    <message>
        <source>{cause} rounds off a {axis} of {size}, which enlarging cannot undo.</source>
        <translation>{cause}で{axis}{size}の端数が丸められ、拡大しても元に戻りません。</translation>
    </message>
    <message>
        <source>The loss applies a {function} itself. A second one flattens the gradients, so the network learns slowly.</source>
        <translation>損失は内部で{function}を適用します。二重に適用すると勾配が小さくなり、学習が遅くなります。</translation>
    </message>
    <message>
        <source>{layer} feeds no loss and is no output, so it has no effect.</source>
        <translation>{layer}は損失につながっておらず、出力でもないため、効果がありません。</translation>
    </message>
    <message>
        <source>The setting {option} names {field}, which {file} does not have.</source>
        <translation>設定{option}に指定された{field}は、{file}にありません。</translation>
    </message>
    <message>
        <source>No Input has H and W axes, so of the setting {option} only noise has an effect.</source>
        <translation>H軸とW軸を持つInputがないため、設定{option}のうち効果があるのはnoiseだけです。</translation>
    </message>
    <message>
        <source>The setting {option} has no effect without the setting window.</source>
        <translation>設定{option}は、設定windowがないと効果がありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n window(s)</source>
        <translation>
            <numerusform>%n個の窓</numerusform>
        </translation>
    </message>
    <message>
        <source>The output {layer} reaches no loss, so {cause} keeps its random weights.</source>
        <translation>出力{layer}は損失につながっていないため、{cause}の重みはランダムなままです。</translation>
    </message>
    <message>
        <source>{layer} gets scores for {given} classes, but the data has only {needed}.</source>
        <translation>{layer}は{given}クラス分のスコアを受け取りますが、データには{needed}クラスしかありません。</translation>
    </message>
    <message>
        <source>{layer} takes a softmax over one value, which gives the same for every sample.</source>
        <translation>{layer}は1つの値にソフトマックスを適用するため、どのサンプルでも同じ結果になります。</translation>
    </message>
    <message>
        <source>No gradient passes through it, so the layers before it cannot learn.</source>
        <translation>勾配が通らないため、その前のレイヤーは学習できません。</translation>
    </message>
    <message>
        <source>{layer} chooses among one class, so it is always 0 and nothing learns.</source>
        <translation>{layer}はクラスが1つしかないため、常に0になり、何も学習されません。</translation>
    </message>
    <message>
        <source>{layer} wants logits, but gets them through the {function} of {cause}.</source>
        <translation>{layer}にはロジットが必要ですが、{cause}の{function}を通した値を受け取っています。</translation>
    </message>
    <message>
        <source>That narrows their range, so the network can never be sure of an answer, and it learns slowly or not at all.</source>
        <translation>値の範囲が狭まるため、ネットワークは答えに確信を持てず、学習が遅くなるか、まったく進みません。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n parameter(s), so training needs about {needed}, but this machine has {memory}.</source>
        <translation>
            <numerusform>{layer}にはパラメーターが%n個あり、学習には約{needed}必要ですが、このマシンのメモリは{memory}です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Training in batches of {size} needs about {needed}, but this machine has {memory}. {layer} takes the most.</source>
        <translation>バッチサイズ{size}での学習には約{needed}必要ですが、このマシンのメモリは{memory}です。最も多く使うのは{layer}です。</translation>
    </message>
    <message numerus="yes">
        <source>{cause} turns {shape} into %n value(s), and each needs a weight for every unit.</source>
        <translation>
            <numerusform>{cause}は{shape}を%n個の値に変換し、その1つ1つにユニット数分の重みが必要になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} seems to have its axes swapped: {window} works along a {axis} of only {size}.</source>
        <translation>{layer}の軸が入れ替わっているようです。{window}が処理する{axis}は{size}しかありません。</translation>
    </message>
    <message>
        <source>{input} is declared as {channels} channels of {map}, which looks like data with the axes {axes}.</source>
        <translation>{input}は{map}の{channels}チャネルと宣言されていますが、軸が{axes}のデータのようです。</translation>
    </message>
    <message>
        <source>{layer} follows {cause} with no activation between, so the two can learn no more than one layer.</source>
        <translation>{layer}は活性化関数を挟まずに{cause}に続いているため、2つ合わせてもレイヤー1つ分しか学習できません。</translation>
    </message>
    <message>
        <source>{layer} starts with all its weights at zero, so its units are all alike and may never learn.</source>
        <translation>{layer}は重みの初期値がすべて0のため、ユニットがどれも同じになり、学習が進まないおそれがあります。</translation>
    </message>
    <message>
        <source>{layer} is scaled for pixels from 0 to 255, but gets them from 0 to 1.</source>
        <translation>{layer}は0～255のピクセル値向けにスケーリングされていますが、受け取る値は0～1です。</translation>
    </message>
    <message>
        <source>{layer} is frozen like every other layer, so training would change nothing.</source>
        <translation>{layer}もほかのすべてのレイヤーも凍結されているため、学習しても何も変わりません。</translation>
    </message>
    <message>
        <source>The weights are not on this machine yet, so they have not been checked against the layers. They are downloaded when first needed: {source}.</source>
        <translation>重みがまだこのマシンにないため、レイヤーとの照合は行っていません。初めて必要になったときにダウンロードします：{source}。</translation>
    </message>
</context>
<context>
    <name>DownloadDialog</name>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Asking for the size of {repository}…</source>
        <translation>{repository}のサイズを確認中…</translation>
    </message>
    <message>
        <source>Download {repository}, {size}?</source>
        <translation>{repository}（{size}）をダウンロードしますか？</translation>
    </message>
    <message>
        <source>Download {repository}, of unknown size?</source>
        <translation>{repository}（サイズ不明）をダウンロードしますか？</translation>
    </message>
    <message>
        <source>It comes from Hugging Face, where its licence is stated, and is kept for every model that uses it.</source>
        <translation>Hugging Faceから取得します。ライセンスは同サイトに記載されています。取得後は保存され、これを使うすべてのモデルで共用されます。</translation>
    </message>
    <message>
        <source>It comes from Hugging Face under the licence {licence}, and is kept for every model that uses it.</source>
        <translation>Hugging Faceから取得します。ライセンスは{licence}です。取得後は保存され、これを使うすべてのモデルで共用されます。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Waiting for another program that downloads it…</source>
        <translation>ダウンロード中の別のプログラムを待機中…</translation>
    </message>
    <message>
        <source>{done} of {size}</source>
        <translation>{done} / {size}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
</context>
<context>
    <name>DropZone</name>
    <message>
        <source>New model from data</source>
        <translation>データからモデルを作成</translation>
    </message>
    <message>
        <source>Drop your data here</source>
        <translation>ここにデータをドロップ</translation>
    </message>
    <message>
        <source>A table, arrays, text or a folder of images.</source>
        <translation>表、配列、テキスト、画像フォルダーに対応しています。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Find a layer by name, type or note</source>
        <translation>名前、種類、メモでレイヤーを検索</translation>
    </message>
    <message>
        <source>Change the type of {layer} to…</source>
        <translation>{layer}の種類を変更…</translation>
    </message>
    <message>
        <source>Feed {layer} from…</source>
        <translation>{layer}の入力元を選択…</translation>
    </message>
    <message>
        <source>{block} is now in the palette of every model.</source>
        <translation>{block}をすべてのモデルのパレットに登録しました。</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>コマンドを入力</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>The clipboard holds no layers. Copy some in a Netloom window, or from a model file.</source>
        <translation>クリップボードにレイヤーがありません。Netloomのウィンドウかモデルファイルからコピーしてください。</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>Name an attribute of {layer}, as in layers.{layer}.KEY.</source>
        <translation>layers.{layer}.KEYのように、{layer}の属性を指定してください。</translation>
    </message>
    <message>
        <source>There is no layer called {name}. Did you mean {nearest}?</source>
        <translation>{name}というレイヤーはありません。{nearest}の誤りではありませんか？</translation>
    </message>
    <message>
        <source>There is no layer called {name}.</source>
        <translation>{name}というレイヤーはありません。</translation>
    </message>
    <message>
        <source>A layer needs a name.</source>
        <translation>レイヤーには名前が必要です。</translation>
    </message>
    <message>
        <source>Another layer is already called {name}.</source>
        <translation>{name}という名前のレイヤーはすでにあります。</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; is not a setting.</source>
        <translation>「{path}」という設定はありません。</translation>
    </message>
    <message>
        <source>A block needs a name.</source>
        <translation>ブロックには名前が必要です。</translation>
    </message>
    <message>
        <source>Another block is already called {name}.</source>
        <translation>{name}という名前のブロックはすでにあります。</translation>
    </message>
    <message>
        <source>The block {name} is still used by {layer}.</source>
        <translation>ブロック{name}はまだ{layer}で使われています。</translation>
    </message>
    <message>
        <source>A setting needs a name, with no dot in it.</source>
        <translation>設定には、ドットを含まない名前が必要です。</translation>
    </message>
    <message>
        <source>There is no block called {name}.</source>
        <translation>{name}というブロックはありません。</translation>
    </message>
    <message>
        <source>The blocks lie too deep inside one another.</source>
        <translation>ブロックの入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>The block {name} cannot hold itself.</source>
        <translation>ブロック{name}に自身を含めることはできません。</translation>
    </message>
    <message>
        <source>{layer} shares parameters with {owner}, so a block must hold both or neither.</source>
        <translation>{layer}は{owner}とパラメーターを共有しているため、ブロックには両方を含めるか、どちらも含めないようにする必要があります。</translation>
    </message>
    <message>
        <source>A block gives one result, but both {first} and {second} are used outside it.</source>
        <translation>ブロックの結果は1つだけですが、{first}と{second}の両方がブロックの外で使われています。</translation>
    </message>
    <message>
        <source>Select the layers that the block is to hold. An Input stays outside.</source>
        <translation>ブロックに含めるレイヤーを選択してください。Inputはブロックの外に残ります。</translation>
    </message>
    <message>
        <source>{layer} lies between the selected layers, so the block must hold it too.</source>
        <translation>{layer}は選択したレイヤーの間にあるため、これもブロックに含める必要があります。</translation>
    </message>
    <message>
        <source>{layer} cannot be ungrouped until it has a block with an output, a wire into each port, and a plain number of repeats.</source>
        <translation>{layer}のブロックを解除するには、ブロックに出力があり、各ポートに接続線があり、繰り返し回数が単純な数値である必要があります。</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; is not a setting. Did you mean {nearest}?</source>
        <translation>「{path}」という設定はありません。{nearest}の誤りではありませんか？</translation>
    </message>
    <message>
        <source>{block} runs more than once, so no single place in it can end the frozen part. Freeze up to one of its uses, or ungroup that first.</source>
        <translation>{block}は複数回実行されるため、その中の1か所を凍結の終点にはできません。いずれかの使用箇所までを凍結するか、先にそのブロックを解除してください。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The network needs {needed} of memory, but only {free} is free. Make the batch or the largest layers smaller.</source>
        <translation>ネットワークには{needed}のメモリが必要ですが、空きは{free}しかありません。バッチか、特に大きいレイヤーを小さくしてください。</translation>
    </message>
    <message>
        <source>No back end can run {layer}: {reason}</source>
        <translation>{layer}を実行できるバックエンドがありません：{reason}</translation>
    </message>
    <message>
        <source>The last back end failed: {reason}</source>
        <translation>最後のバックエンドも失敗しました：{reason}</translation>
    </message>
    <message>
        <source>It has no kernel for {op}.</source>
        <translation>{op}用のカーネルがありません。</translation>
    </message>
    <message>
        <source>A batch of {samples} samples of {shape} is more than any machine can hold.</source>
        <translation>形状{shape}のサンプル{samples}個のバッチは、どのマシンにも収まりません。</translation>
    </message>
    <message>
        <source>{layer} got the index {index}, but its vocabulary goes from 0 to {last}.</source>
        <translation>{layer}がインデックス{index}を受け取りましたが、語彙の範囲は0～{last}です。</translation>
    </message>
    <message>
        <source>{layer} got the class number {index}, but the classes go from 0 to {last}.</source>
        <translation>{layer}がクラス番号{index}を受け取りましたが、クラスの範囲は0～{last}です。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets a prediction of %n step(s), but its target has {steps}.</source>
        <translation>
            <numerusform>{layer}が受け取る予測は%nステップですが、ターゲットは{steps}ステップです。</numerusform>
        </translation>
    </message>
    <message>
        <source>{reason} The work was done again. After a second such fault, the network leaves this back end.</source>
        <translation>{reason}処理をやり直しました。同じ障害がもう一度起きると、ネットワークは別のバックエンドに移ります。</translation>
    </message>
    <message>
        <source>{reason} The step failed only as a CUDA graph, so steps now run as plain launches, which is slower.</source>
        <translation>{reason}このステップはCUDAグラフでのみ失敗したため、以降は通常のカーネル起動で実行します。速度は低下します。</translation>
    </message>
    <message>
        <source>{reason} The workspace is now limited to {bytes}, which may be slower.</source>
        <translation>{reason}ワークスペースを{bytes}に制限しました。速度が低下する場合があります。</translation>
    </message>
    <message>
        <source>The weights were lost: {reason}</source>
        <translation>重みが失われました：{reason}</translation>
    </message>
    <message numerus="yes">
        <source>{reason} Netloom goes back to its last copy of the weights and replays %n step(s), so nothing is lost.</source>
        <translation>
            <numerusform>{reason}Netloomは重みの最新のコピーに戻って%nステップを再実行するため、何も失われません。</numerusform>
        </translation>
    </message>
    <message>
        <source>A batch of {fitting} would fit.</source>
        <translation>バッチサイズ{fitting}なら収まります。</translation>
    </message>
    <message>
        <source>Not even one sample would fit: free some memory, make the largest layers smaller, or choose the CPU.</source>
        <translation>1サンプルも収まりません。メモリを解放するか、特に大きいレイヤーを小さくするか、CPUを選んでください。</translation>
    </message>
    <message>
        <source>The GPU has too little memory for a batch of {samples}, even with the smallest workspace: {free} is free for it. {advice}</source>
        <translation>ワークスペースを最小にしても、バッチサイズ{samples}にはGPUのメモリが足りません。使える空きは{free}です。{advice}</translation>
    </message>
    <message>
        <source>{reason} Training goes on in float32.</source>
        <translation>{reason}学習はfloat32で続行します。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{reason} The ranks now sum their gradients over MPI, which is slower.</source>
        <translation>{reason}以降、各ランクはMPI経由で勾配を合計します。速度は低下します。</translation>
    </message>
    <message>
        <source>The device failed when the other ranks could not help.</source>
        <translation>ほかのランクが補えない状況で、デバイスに障害が発生しました。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Handwritten digits</source>
        <translation>手書き数字</translation>
    </message>
    <message>
        <source>A small convolutional network.</source>
        <translation>小さな畳み込みネットワークです。</translation>
    </message>
    <message>
        <source>Wine cultivars</source>
        <translation>ワインの品種</translation>
    </message>
    <message>
        <source>Classifies the rows of a table.</source>
        <translation>表の各行を分類します。</translation>
    </message>
    <message>
        <source>Small ResNet</source>
        <translation>小さなResNet</translation>
    </message>
    <message>
        <source>A shortcut round two convolutions.</source>
        <translation>2つの畳み込みをショートカットします。</translation>
    </message>
    <message>
        <source>Autoencoder</source>
        <translation>オートエンコーダー</translation>
    </message>
    <message>
        <source>Redraws a digit from eight numbers.</source>
        <translation>8個の数値から数字を復元します。</translation>
    </message>
    <message>
        <source>A width of zero</source>
        <translation>幅がゼロ</translation>
    </message>
    <message>
        <source>Channels last, read as channels first.</source>
        <translation>チャネルの位置を逆に読んだ例です。</translation>
    </message>
    <message>
        <source>A scrambling reshape</source>
        <translation>並びを崩す形状変換</translation>
    </message>
    <message>
        <source>It runs, and ruins every image.</source>
        <translation>動きますが、画像がすべて壊れます。</translation>
    </message>
    <message>
        <source>Fused convolution</source>
        <translation>融合畳み込み</translation>
    </message>
    <message>
        <source>The bias shape is derived, never typed.</source>
        <translation>バイアスの形状は自動で決まります。</translation>
    </message>
    <message>
        <source>There is no example called {name}. Did you mean {nearest}?</source>
        <translation>{name}という例はありません。{nearest}の誤りではありませんか？</translation>
    </message>
    <message>
        <source>There is no example called {name}. The examples are {names}.</source>
        <translation>{name}という例はありません。使える例は{names}です。</translation>
    </message>
    <message>
        <source>Speaker from vowels</source>
        <translation>母音から話者識別</translation>
    </message>
    <message>
        <source>An LSTM on recordings of any length.</source>
        <translation>任意の長さの録音を扱うLSTMです。</translation>
    </message>
    <message>
        <source>U-Net</source>
        <translation>U-Net</translation>
    </message>
    <message>
        <source>Labels every pixel: disc, square or neither.</source>
        <translation>各ピクセルを円、四角、その他に分類します。</translation>
    </message>
    <message>
        <source>Small transformer</source>
        <translation>小さなTransformer</translation>
    </message>
    <message>
        <source>Learns to sort a row of digits.</source>
        <translation>数字列のソートを学習します。</translation>
    </message>
    <message>
        <source>Curve fitting</source>
        <translation>曲線フィッティング</translation>
    </message>
    <message>
        <source>Predicts a number from another.</source>
        <translation>数値から別の数値を予測します。</translation>
    </message>
    <message>
        <source>Batch norm after Conv1D</source>
        <translation>Conv1D後のバッチ正規化</translation>
    </message>
    <message>
        <source>It trains with no reshaping.</source>
        <translation>形状変換なしで学習できます。</translation>
    </message>
    <message>
        <source>Bidirectional LSTM tagger</source>
        <translation>双方向LSTMタガー</translation>
    </message>
    <message>
        <source>Tags sentences of any length.</source>
        <translation>任意の長さの文にタグ付けします。</translation>
    </message>
    <message>
        <source>{file} has nothing to learn {target} from.</source>
        <translation>{file}には、{target}を学習する手がかりになるものがありません。</translation>
    </message>
    <message>
        <source>{file} has no labels, nor another field that looks like something to predict.</source>
        <translation>{file}にはラベルがなく、予測対象になりそうなフィールドもありません。</translation>
    </message>
    <message>
        <source>ResNet-18</source>
        <translation>ResNet-18</translation>
    </message>
    <message>
        <source>The first choice for photographs.</source>
        <translation>写真にはまずこれを使います。</translation>
    </message>
    <message>
        <source>ResNet-50</source>
        <translation>ResNet-50</translation>
    </message>
    <message>
        <source>Deeper, slower and more accurate.</source>
        <translation>より深く、低速ですが高精度です。</translation>
    </message>
    <message>
        <source>MobileNetV2</source>
        <translation>MobileNetV2</translation>
    </message>
    <message>
        <source>Small, for phones and boards.</source>
        <translation>スマホや組み込み向けの小型版です。</translation>
    </message>
    <message>
        <source>BERT tagger</source>
        <translation>BERTタガー</translation>
    </message>
    <message>
        <source>Tags each word of English text.</source>
        <translation>英文の各単語にタグ付けします。</translation>
    </message>
    <message>
        <source>MiniLM text classifier</source>
        <translation>MiniLMテキスト分類器</translation>
    </message>
    <message>
        <source>Sorts English texts into classes.</source>
        <translation>英文をクラスに分類します。</translation>
    </message>
    <message>
        <source>Variational autoencoder</source>
        <translation>変分オートエンコーダー</translation>
    </message>
    <message>
        <source>Draws its code at random.</source>
        <translation>潜在変数をランダムに抽出します。</translation>
    </message>
    <message>
        <source>Dice loss</source>
        <translation>Dice損失</translation>
    </message>
    <message>
        <source>Scores the overlap of each class.</source>
        <translation>クラスごとの重なりを評価します。</translation>
    </message>
    <message>
        <source>Focal loss</source>
        <translation>Focal損失</translation>
    </message>
    <message>
        <source>Weighs hard samples more.</source>
        <translation>難しいサンプルを重視します。</translation>
    </message>
    <message>
        <source>Quantile loss</source>
        <translation>分位点損失</translation>
    </message>
    <message>
        <source>Predicts the 90th percentile.</source>
        <translation>90パーセンタイルを予測します。</translation>
    </message>
    <message>
        <source>This network takes pictures, and {file} has none.</source>
        <translation>このネットワークは画像を受け取りますが、{file}に画像はありません。</translation>
    </message>
    <message>
        <source>This network takes text, and {file} has none.</source>
        <translation>このネットワークはテキストを受け取りますが、{file}にテキストはありません。</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>An activation before a loss that wants logits</source>
        <translation>ロジットを受け取る損失の前に活性化関数</translation>
    </message>
    <message>
        <source>Both cross-entropies take raw scores, called logits, which may be as large or as far below zero as the network needs. An activation narrows that range, so the network can never be sure of an answer, and a ReLU stops the gradient of every score below zero.</source>
        <translation>どちらの交差エントロピーも、ロジットと呼ばれる生のスコアを受け取ります。ロジットは、必要に応じて正にも負にもいくらでも大きくなれます。活性化関数はこの範囲を狭めるため、ネットワークは答えに確信を持てなくなります。さらにReLUは、負のスコアの勾配をすべて止めてしまいます。</translation>
    </message>
    <message>
        <source>Leave the last layer without an activation. Predictions are turned into probabilities for you.</source>
        <translation>最後のレイヤーには活性化関数を付けないでください。予測は自動的に確率に変換されます。</translation>
    </message>
    <message>
        <source>A block that cannot run</source>
        <translation>実行できないブロック</translation>
    </message>
    <message>
        <source>A block needs exactly one output, which must be one of its own layers. It cannot run itself, directly or through other blocks, and blocks lie at most 16 deep.</source>
        <translation>ブロックには出力がちょうど1つ必要で、それはブロック内のレイヤーでなければなりません。直接でもほかのブロック経由でも自身は実行できず、入れ子は16段までです。</translation>
    </message>
    <message>
        <source>Name one output, or remove the use that leads back to the block.</source>
        <translation>出力を1つ指定するか、そのブロック自身に戻ってくる使用箇所を削除してください。</translation>
    </message>
    <message>
        <source>A value that cannot be used</source>
        <translation>使用できない値</translation>
    </message>
    <message>
        <source>A field that the network reads holds something that is not a finite number, a damaged image, or a label that is not one of the classes. One such value would spoil every weight.</source>
        <translation>ネットワークが読み込むフィールドに、有限の数値でない値、破損した画像、またはクラスにないラベルが含まれています。このような値が1つあるだけで、すべての重みが壊れます。</translation>
    </message>
    <message>
        <source>Mend the value at the place that the message names, say what kind the column is, or ignore the field.</source>
        <translation>メッセージが示す箇所の値を修正するか、列の種類を指定するか、そのフィールドを無視してください。</translation>
    </message>
    <message>
        <source>A missing or repeated name</source>
        <translation>名前の欠落または重複</translation>
    </message>
    <message>
        <source>Wires, weights and events all find a layer by its name, so each layer needs one of its own.</source>
        <translation>接続線、重み、イベントはいずれも名前でレイヤーを見つけるため、各レイヤーに固有の名前が必要です。</translation>
    </message>
    <message>
        <source>Rename the layer.</source>
        <translation>レイヤーの名前を変更してください。</translation>
    </message>
    <message>
        <source>Parameters that cannot be shared</source>
        <translation>共有できないパラメーター</translation>
    </message>
    <message>
        <source>Layers can use the same parameters only if they are of one type and need tensors of the same sizes.</source>
        <translation>同じパラメーターを使えるのは、種類が同じで、必要なテンソルのサイズも同じレイヤーだけです。</translation>
    </message>
    <message>
        <source>Give both the same settings and inputs with the same channels, or stop sharing.</source>
        <translation>両方の設定と入力のチャネル数をそろえるか、共有をやめてください。</translation>
    </message>
    <message>
        <source>A split that cannot be made</source>
        <translation>実行できない分割</translation>
    </message>
    <message>
        <source>A split by group or by time needs a column that has a value in every row, and more than one value.</source>
        <translation>グループや時間で分割するには、すべての行に値があり、値が2種類以上ある列が必要です。</translation>
    </message>
    <message>
        <source>Name another column in split_by, or choose another kind of split.</source>
        <translation>split_byに別の列を指定するか、別の分割方法を選んでください。</translation>
    </message>
    <message>
        <source>A setting out of range</source>
        <translation>範囲外の設定</translation>
    </message>
    <message>
        <source>The value is of the wrong kind, or outside what the setting takes. The message says what it takes.</source>
        <translation>値の種類が正しくないか、設定できる範囲を外れています。指定できる値はメッセージに示されています。</translation>
    </message>
    <message>
        <source>Give a value that fits, or remove the setting to get its default.</source>
        <translation>適切な値を指定するか、設定を削除して既定値に戻してください。</translation>
    </message>
    <message>
        <source>A batch of one under batch norm</source>
        <translation>バッチ正規化で1サンプルのバッチ</translation>
    </message>
    <message>
        <source>Batch norm divides by the spread of each channel over the batch. One value has no spread, and the last batch of an epoch holds whatever samples are left over.</source>
        <translation>バッチ正規化は、バッチ内での各チャネルのばらつきで値を割ります。値が1つではばらつきがありません。また、エポックの最後のバッチには余ったサンプルだけが入ります。</translation>
    </message>
    <message>
        <source>Choose a batch size that leaves more than one sample, or use LayerNorm, which looks at each sample alone.</source>
        <translation>余りが2サンプル以上になるバッチサイズを選ぶか、サンプルごとに処理するLayerNormを使ってください。</translation>
    </message>
    <message>
        <source>More outputs than classes</source>
        <translation>クラス数より多い出力</translation>
    </message>
    <message>
        <source>The last layer gives scores for classes that the data never shows. The network trains, but may answer with a class that does not exist.</source>
        <translation>最後のレイヤーが、データに現れないクラスのスコアも出力しています。学習はできますが、存在しないクラスを答える可能性があります。</translation>
    </message>
    <message>
        <source>Give the last layer one output for each class. If the other classes are real, list them all in the data&apos;s classes, or silence this.</source>
        <translation>最後のレイヤーの出力をクラスごとに1つにしてください。ほかのクラスも実在するなら、データのクラスにすべて列挙するか、この警告を抑制してください。</translation>
    </message>
    <message>
        <source>A cycle</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>A layer takes its own result as an input, so there is no layer to start with.</source>
        <translation>レイヤーが自身の結果を入力にしているため、計算を始められるレイヤーがありません。</translation>
    </message>
    <message>
        <source>Remove one wire of the cycle. For a loop over time, use a recurrent layer; to run layers several times, repeat a block.</source>
        <translation>循環の接続線を1本削除してください。時間方向のループには再帰型レイヤーを使い、レイヤーを複数回実行するにはブロックを繰り返します。</translation>
    </message>
    <message>
        <source>A name that matches no layer</source>
        <translation>どのレイヤーとも一致しない名前</translation>
    </message>
    <message>
        <source>A wire, a “Share with” setting or an output names a layer that is not there. Names are case-sensitive, and those inside a block are not seen from outside it.</source>
        <translation>接続線、「共有先」の設定、または出力に、存在しないレイヤーが指定されています。名前は大文字と小文字を区別し、ブロック内の名前は外からは見えません。</translation>
    </message>
    <message>
        <source>Correct the name, or connect another layer.</source>
        <translation>名前を修正するか、別のレイヤーを接続してください。</translation>
    </message>
    <message>
        <source>A guess about the data</source>
        <translation>データについての推測</translation>
    </message>
    <message>
        <source>The file could be read in more than one way, or some of it was left out.</source>
        <translation>ファイルの解釈が複数考えられたか、一部を除外しました。</translation>
    </message>
    <message>
        <source>If the guess is wrong, set the option that the message names.</source>
        <translation>推測が誤っている場合は、メッセージが示すオプションを設定してください。</translation>
    </message>
    <message>
        <source>Data that does not fit</source>
        <translation>形状が合わないデータ</translation>
    </message>
    <message>
        <source>A sample has another shape than its Input declares, or a target has another shape than its loss receives. Dense works at every position, so after a convolution it gives one answer a pixel unless Flatten or a global pool comes first.</source>
        <translation>サンプルの形状がInputの宣言と異なるか、ターゲットの形状が損失の受け取る形状と異なります。Denseは位置ごとに働くため、畳み込みの後では、先にFlattenかグローバルプーリングを置かない限り、ピクセルごとに答えを出力します。</translation>
    </message>
    <message>
        <source>Declare the Input as the data is, or change the last layers to give what the target holds.</source>
        <translation>Inputをデータのとおりに宣言するか、ターゲットに合う出力になるよう末尾のレイヤーを変更してください。</translation>
    </message>
    <message>
        <source>A branch that reaches no loss</source>
        <translation>損失につながらない分岐</translation>
    </message>
    <message>
        <source>Gradients start at the losses and flow backwards. Layers that lead to no loss never learn, and unless they are an output they change no result. Often the next layer is still wired to the one before the branch.</source>
        <translation>勾配は損失から始まり、逆向きに流れます。損失につながらないレイヤーは学習されず、出力でない限り結果にも影響しません。多くの場合、次のレイヤーが分岐の手前のレイヤーに接続されたままになっています。</translation>
    </message>
    <message>
        <source>Wire the branch into the network, give it a loss, or remove it.</source>
        <translation>分岐をネットワークに接続するか、損失を付けるか、削除してください。</translation>
    </message>
    <message>
        <source>Too many inputs</source>
        <translation>入力が多すぎる</translation>
    </message>
    <message>
        <source>The layer has more wires coming in than it takes. Only merges take any number.</source>
        <translation>レイヤーが受け取れる数より多くの接続線が入っています。いくつでも受け取れるのはマージだけです。</translation>
    </message>
    <message>
        <source>Join the wires with Add or Concat first, or remove one.</source>
        <translation>先にAddかConcatで接続線をまとめるか、1本削除してください。</translation>
    </message>
    <message>
        <source>A fixed length for samples that vary</source>
        <translation>可変長のサンプルに固定長を指定</translation>
    </message>
    <message>
        <source>The samples have lengths of their own, but the Input gives T a number. The padding after a short sample would be read as data.</source>
        <translation>サンプルごとに長さが異なるのに、InputのTに数値が指定されています。短いサンプルの後のパディングが、データとして読み込まれてしまいます。</translation>
    </message>
    <message>
        <source>Make the Input&apos;s T null. A Flatten then has to become a global pool.</source>
        <translation>InputのTをnullにしてください。その場合、Flattenはグローバルプーリングに替える必要があります。</translation>
    </message>
    <message>
        <source>Groups that do not divide</source>
        <translation>割り切れないグループ数</translation>
    </message>
    <message>
        <source>Groups and attention heads each take an equal share of the channels. In a convolution, both the channels that come in and the filters must be a multiple of the groups.</source>
        <translation>グループやアテンションヘッドは、チャネルを均等に分け合います。畳み込みでは、入力チャネル数とフィルター数の両方がグループ数の倍数である必要があります。</translation>
    </message>
    <message>
        <source>Choose a number of groups that divides both, or change the filters of this layer or the one before.</source>
        <translation>両方を割り切れるグループ数を選ぶか、このレイヤーか前のレイヤーのフィルター数を変更してください。</translation>
    </message>
    <message>
        <source>Columns that teach nothing</source>
        <translation>学習に役立たない列</translation>
    </message>
    <message>
        <source>An id or a free text differs in every row, so the network can only learn it by heart. In a sorted file, an id even gives the answer away.</source>
        <translation>IDや自由記述は行ごとに異なるため、ネットワークは丸暗記することしかできません。ソート済みのファイルでは、IDから正解が漏れることさえあります。</translation>
    </message>
    <message>
        <source>Ignore those columns.</source>
        <translation>それらの列を無視してください。</translation>
    </message>
    <message>
        <source>An id beyond the vocabulary</source>
        <translation>語彙の範囲を超えるID</translation>
    </message>
    <message>
        <source>An Embedding has one row for each id from 0 to its vocabulary less one. The data holds an id that has no row.</source>
        <translation>Embeddingには、0から語彙サイズ−1までの各IDに1行ずつあります。データに、対応する行のないIDが含まれています。</translation>
    </message>
    <message>
        <source>Raise the vocabulary to the largest id plus one.</source>
        <translation>語彙サイズを、最大のIDに1を足した値まで増やしてください。</translation>
    </message>
    <message>
        <source>A label out of range</source>
        <translation>範囲外のラベル</translation>
    </message>
    <message>
        <source>Class numbers count from 0, so three outputs serve the labels 0, 1 and 2. Labels that start at 1 need one output more. A binary target must lie between 0 and 1.</source>
        <translation>クラス番号は0から数えるため、3つの出力はラベル0、1、2に対応します。1から始まるラベルには、出力がもう1つ必要です。二値のターゲットは0～1である必要があります。</translation>
    </message>
    <message>
        <source>Resize the last layer, or have the labels read as names. They are never renumbered unasked.</source>
        <translation>最後のレイヤーのサイズを変更するか、ラベルを名前として読み込んでください。番号が自動で振り直されることはありません。</translation>
    </message>
    <message>
        <source>A layer after a loss</source>
        <translation>損失の後のレイヤー</translation>
    </message>
    <message>
        <source>A loss gives one number for the whole batch, and is the end of its path. Several losses are summed automatically.</source>
        <translation>損失はバッチ全体で1つの数値を出力し、経路の終点になります。複数の損失は自動的に合計されます。</translation>
    </message>
    <message>
        <source>Take the input from the layer before the loss.</source>
        <translation>損失の前のレイヤーから入力を取ってください。</translation>
    </message>
    <message>
        <source>A missing setting</source>
        <translation>設定の不足</translation>
    </message>
    <message>
        <source>The layer has a setting with no default, such as the units of a Dense.</source>
        <translation>このレイヤーには、Denseのユニット数のように既定値のない設定があります。</translation>
    </message>
    <message>
        <source>Give it a value.</source>
        <translation>値を指定してください。</translation>
    </message>
    <message>
        <source>A field that the data lacks</source>
        <translation>データにないフィールド</translation>
    </message>
    <message>
        <source>An Input reads the field of its own name, and a loss the field that its target names. The data has no such field.</source>
        <translation>Inputは自身と同じ名前のフィールドを、損失はターゲットに指定されたフィールドを読み込みます。データにそのフィールドがありません。</translation>
    </message>
    <message>
        <source>Name one of the data&apos;s fields as the target, or rename the Input.</source>
        <translation>データにあるフィールドをターゲットに指定するか、Inputの名前を変更してください。</translation>
    </message>
    <message>
        <source>Too few inputs</source>
        <translation>入力が足りない</translation>
    </message>
    <message>
        <source>The layer has fewer wires coming in than it needs. A merge needs two, and a block one for each port.</source>
        <translation>レイヤーに入る接続線が必要な数に足りません。マージには2本、ブロックにはポートごとに1本必要です。</translation>
    </message>
    <message>
        <source>Draw a wire into it.</source>
        <translation>このレイヤーに接続線をつないでください。</translation>
    </message>
    <message>
        <source>Samples with no target</source>
        <translation>ターゲットのないサンプル</translation>
    </message>
    <message>
        <source>A sample with no target has nothing to teach, so it is left out.</source>
        <translation>ターゲットのないサンプルからは何も学習できないため、除外されます。</translation>
    </message>
    <message>
        <source>Fill the targets in, or check that the right column is the target.</source>
        <translation>ターゲットを埋めるか、正しい列がターゲットになっているか確認してください。</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>欠損値</translation>
    </message>
    <message>
        <source>Some cells are empty. They are filled in with what the training split teaches.</source>
        <translation>空のセルがあります。学習用の分割から求めた値で補完されます。</translation>
    </message>
    <message>
        <source>Nothing needs doing, unless the gaps are a fault of the file.</source>
        <translation>欠損がファイルの不備によるものでなければ、対処は不要です。</translation>
    </message>
    <message>
        <source>No training data</source>
        <translation>学習データなし</translation>
    </message>
    <message>
        <source>Training needs samples to learn from.</source>
        <translation>学習にはサンプルが必要です。</translation>
    </message>
    <message>
        <source>Drop a file or folder on the window, or give --data.</source>
        <translation>ファイルかフォルダーをウィンドウにドロップするか、--dataを指定してください。</translation>
    </message>
    <message>
        <source>No loss</source>
        <translation>損失なし</translation>
    </message>
    <message>
        <source>A loss measures how wrong the network is, and training makes it smaller. Without one, the network can be checked and exported but not trained.</source>
        <translation>損失はネットワークの誤りの大きさを測るもので、学習はそれを小さくします。損失がないと、ネットワークのチェックとエクスポートはできますが、学習はできません。</translation>
    </message>
    <message>
        <source>Add CrossEntropyLoss to choose among classes, or MSELoss to predict numbers.</source>
        <translation>分類にはCrossEntropyLossを、数値の予測にはMSELossを追加してください。</translation>
    </message>
    <message>
        <source>A window with no room</source>
        <translation>窓が収まらない</translation>
    </message>
    <message>
        <source>Each convolution without padding takes a few cells off its map, and each stride or pooling divides it. Here less is left than the window covers. The cause often lies earlier: too many stages for a small input, or channels declared at the wrong end.</source>
        <translation>パディングのない畳み込みはマップを数セルずつ削り、ストライドやプーリングはマップを数分の1にします。ここでは、残りが窓より小さくなっています。原因は多くの場合もっと手前にあり、小さな入力に対して段数が多すぎるか、チャネルの位置が逆に宣言されています。</translation>
    </message>
    <message>
        <source>Follow the arithmetic back to where the size became too small. Declare the axes rightly, pad, or drop a stage.</source>
        <translation>計算をさかのぼって、サイズが小さくなりすぎた箇所を探してください。軸を正しく宣言するか、パディングするか、段を1つ減らします。</translation>
    </message>
    <message>
        <source>Too large for this machine</source>
        <translation>このマシンには大きすぎる</translation>
    </message>
    <message>
        <source>Training holds the weights, their gradients, the optimiser&apos;s state and the values of a whole batch at once. Flatten before Dense is the usual cause, since it needs a weight for every pixel of every channel.</source>
        <translation>学習では、重み、その勾配、オプティマイザーの状態、バッチ全体の値を同時に保持します。よくある原因はDenseの前のFlattenで、全チャネルの全ピクセルに重みが必要になるためです。</translation>
    </message>
    <message>
        <source>If the weights are too many, pool before the Dense or give it fewer units. Otherwise lower the batch size. If it is to train on a larger machine, silence this.</source>
        <translation>重みが多すぎる場合は、Denseの前でプーリングするか、ユニット数を減らしてください。そうでなければ、バッチサイズを小さくしてください。より大きなマシンで学習する予定なら、この警告を抑制してください。</translation>
    </message>
    <message>
        <source>A reshape to another count</source>
        <translation>要素数が合わない形状変換</translation>
    </message>
    <message>
        <source>A Reshape only cuts the same values up anew, so its sizes must multiply to the number that comes in. They leave out the batch.</source>
        <translation>Reshapeは同じ値の区切り方を変えるだけなので、サイズの積が入力の値の数と一致する必要があります。サイズにバッチは含めません。</translation>
    </message>
    <message>
        <source>Write -1 for one size, and it takes whatever is left.</source>
        <translation>サイズの1つを-1にすると、残りから自動で決まります。</translation>
    </message>
    <message>
        <source>A reshape that scrambles</source>
        <translation>並びを崩す形状変換</translation>
    </message>
    <message>
        <source>A Reshape keeps the values in their order and moves no axis. Where the sizes change places, neighbouring values end up in different channels or steps. It runs, and the network learns from shuffled samples.</source>
        <translation>Reshapeは値の順序を保ち、軸を移動しません。サイズの順序を入れ替えると、隣り合う値が別のチャネルやステップに分かれてしまいます。実行はできますが、ネットワークは並びの崩れたサンプルから学習することになります。</translation>
    </message>
    <message>
        <source>Layers find their axes by role, so it is usually enough to name the roles rightly. To join axes that are not neighbours, put a Permute first.</source>
        <translation>レイヤーは役割で軸を見つけるので、通常は役割を正しく指定すれば十分です。隣り合っていない軸をまとめるには、先にPermuteを置いてください。</translation>
    </message>
    <message>
        <source>A sample of the wrong length</source>
        <translation>長さが不適切なサンプル</translation>
    </message>
    <message>
        <source>Each sample passes through the network at its own length. One of them is too short for a window, too long for a table of positions, or has fields of different lengths.</source>
        <translation>各サンプルは、それぞれの長さのままネットワークを通ります。その中に、窓に対して短すぎるか、位置テーブルに対して長すぎるか、フィールド間で長さが異なるものがあります。</translation>
    </message>
    <message>
        <source>Pad the windows, lengthen the table, or mend the sample that the message names.</source>
        <translation>窓にパディングを付けるか、テーブルを長くするか、メッセージが示すサンプルを修正してください。</translation>
    </message>
    <message>
        <source>Inputs that do not match</source>
        <translation>一致しない入力</translation>
    </message>
    <message>
        <source>A merge needs the same size along each axis, unless one of them is 1 or it is the axis of a Concat. Usually one path was pooled or widened and its shortcut was not, or an odd size was halved and cannot be doubled back.</source>
        <translation>マージでは、どちらかのサイズが1の軸とConcatの連結軸を除き、各軸のサイズが同じである必要があります。よくある原因は、一方の経路だけプーリングやチャネル追加をしてショートカットがそのままになっているか、奇数のサイズを半分にしたため2倍しても元に戻らないことです。</translation>
    </message>
    <message>
        <source>Pool or project the shortcut, change the filters, or pad one input to the size of the other.</source>
        <translation>ショートカットをプーリングまたは射影するか、フィルター数を変更するか、一方の入力をもう一方のサイズまでパディングしてください。</translation>
    </message>
    <message>
        <source>A sigmoid before a loss that wants logits</source>
        <translation>ロジットを受け取る損失の前にシグモイド</translation>
    </message>
    <message>
        <source>The cross-entropies turn scores into probabilities themselves. After a second sigmoid, a binary loss sees only probabilities between 0.5 and 0.73, so it cannot fall far.</source>
        <translation>交差エントロピーは、内部でスコアを確率に変換します。シグモイドを二重に適用すると、二値の損失には0.5～0.73の確率しか届かないため、損失があまり下がりません。</translation>
    </message>
    <message>
        <source>Remove the sigmoid. Predictions are turned into probabilities for you.</source>
        <translation>シグモイドを削除してください。予測は自動的に確率に変換されます。</translation>
    </message>
    <message>
        <source>A small vocabulary</source>
        <translation>小さい語彙</translation>
    </message>
    <message>
        <source>The training texts have more words than the Embedding has rows, so the rarest count as unknown.</source>
        <translation>学習テキストの単語の種類がEmbeddingの行数より多いため、頻度の低い単語は未知語として扱われます。</translation>
    </message>
    <message>
        <source>Raise the vocabulary, or leave it: words seen once or twice teach little.</source>
        <translation>語彙サイズを増やしてください。1、2回しか現れない単語はほとんど学習に役立たないので、そのままでもかまいません。</translation>
    </message>
    <message>
        <source>A softmax before a loss that wants logits</source>
        <translation>ロジットを受け取る損失の前にソフトマックス</translation>
    </message>
    <message>
        <source>Cross-entropy applies a softmax itself. After a second one, even a sure answer looks unsure, so the loss stays high and the gradients are small.</source>
        <translation>交差エントロピーは、内部でソフトマックスを適用します。二重に適用すると、確信のある答えも不確かに見えるため、損失は高いままで勾配は小さくなります。</translation>
    </message>
    <message>
        <source>Remove the Softmax, or wire the loss to the layer before it and keep the Softmax as an output.</source>
        <translation>Softmaxを削除するか、損失をその前のレイヤーに接続してSoftmaxは出力として残してください。</translation>
    </message>
    <message>
        <source>A softmax over one value</source>
        <translation>1つの値に対するソフトマックス</translation>
    </message>
    <message>
        <source>A softmax makes the channels add up to 1. With a single channel the answer is always 1, so nothing before it gets a gradient. Cross-entropy over one score has the same fault.</source>
        <translation>ソフトマックスは、チャネルの合計を1にします。チャネルが1つだと答えは常に1になり、それより前には勾配が届きません。スコアが1つの交差エントロピーにも同じ問題があります。</translation>
    </message>
    <message>
        <source>For yes or no, use one output with BinaryCrossEntropyLoss, or two with CrossEntropyLoss.</source>
        <translation>二値分類では、出力1つとBinaryCrossEntropyLoss、または出力2つとCrossEntropyLossを使ってください。</translation>
    </message>
    <message>
        <source>Spare weights</source>
        <translation>余分な重み</translation>
    </message>
    <message>
        <source>The weights file holds tensors that no layer uses, as it does when a layer was removed or renamed.</source>
        <translation>重みファイルに、どのレイヤーも使わないテンソルがあります。レイヤーを削除したり、名前を変更したりすると起こります。</translation>
    </message>
    <message>
        <source>Nothing needs doing, unless a layer was meant to have them.</source>
        <translation>いずれかのレイヤーで使うはずだったのでなければ、対処は不要です。</translation>
    </message>
    <message>
        <source>Linear layers with nothing between</source>
        <translation>間に何もない線形レイヤー</translation>
    </message>
    <message>
        <source>Two linear maps in a row are one linear map. The second layer adds weights and time, but nothing that the first could not learn alone. A narrow layer between wider ones is not reported, since it saves weights.</source>
        <translation>線形写像を2つ続けても、1つの線形写像と同じです。2つ目のレイヤーは重みと時間を増やすだけで、1つ目だけで学習できる以上のものは加えません。幅の広いレイヤーに挟まれた狭いレイヤーは、重みの節約になるため報告されません。</translation>
    </message>
    <message>
        <source>Give the first layer an activation, or remove that layer.</source>
        <translation>1つ目のレイヤーに活性化関数を付けるか、そのレイヤーを削除してください。</translation>
    </message>
    <message>
        <source>Swapped axes</source>
        <translation>入れ替わった軸</translation>
    </message>
    <message>
        <source>The Input has many channels and only a few cells along another axis, as data does when its channels are declared at the wrong end. It runs, but the windows slide across the colours instead of the picture.</source>
        <translation>Inputのチャネル数が多く、別の軸には数セルしかありません。チャネルの位置を逆に宣言したデータによく見られる形です。実行はできますが、窓は画像上ではなく色の方向に動いてしまいます。</translation>
    </message>
    <message>
        <source>Declare the axes in the order that the data has. If the sizes are as meant, silence this.</source>
        <translation>データと同じ順序で軸を宣言してください。サイズが意図どおりなら、この警告を抑制してください。</translation>
    </message>
    <message>
        <source>Past the limits</source>
        <translation>上限の超過</translation>
    </message>
    <message>
        <source>A value or a weight would have more than 2⁴⁰ numbers, or blocks would make more than 100,000 layers. No machine could train that.</source>
        <translation>値または重みの要素数が2⁴⁰を超えるか、ブロックの展開でレイヤー数が100,000を超えます。どのマシンでも学習できません。</translation>
    </message>
    <message>
        <source>Look for a size with too many digits, or for a Flatten of a large map.</source>
        <translation>桁数が多すぎるサイズや、大きなマップに対するFlattenがないか確認してください。</translation>
    </message>
    <message>
        <source>An unknown setting</source>
        <translation>不明な設定</translation>
    </message>
    <message>
        <source>The layer or the model has no setting of that name. It is kept in the file, but would have no effect.</source>
        <translation>レイヤーまたはモデルに、その名前の設定はありません。ファイルには残りますが、効果はありません。</translation>
    </message>
    <message>
        <source>Correct its name, or remove it.</source>
        <translation>名前を修正するか、削除してください。</translation>
    </message>
    <message>
        <source>An unknown block</source>
        <translation>不明なブロック</translation>
    </message>
    <message>
        <source>A Block layer runs one of the graphs under the model&apos;s blocks, and the model has none of that name.</source>
        <translation>Blockレイヤーはモデルのblocksにあるグラフの1つを実行しますが、モデルにその名前のものがありません。</translation>
    </message>
    <message>
        <source>Correct the name, or add the block from the palette.</source>
        <translation>名前を修正するか、パレットからブロックを追加してください。</translation>
    </message>
    <message>
        <source>A weight for an unknown class</source>
        <translation>不明なクラスへの重み</translation>
    </message>
    <message>
        <source>The loss weighs a class by a name that the data does not have.</source>
        <translation>損失が、データにない名前のクラスに重みを付けています。</translation>
    </message>
    <message>
        <source>Correct the name, or remove the weight.</source>
        <translation>名前を修正するか、その重みを削除してください。</translation>
    </message>
    <message>
        <source>An unknown type</source>
        <translation>不明な種類</translation>
    </message>
    <message>
        <source>The catalogue has no layer of that type. The layer and its settings are kept in the file.</source>
        <translation>カタログにその種類のレイヤーはありません。レイヤーとその設定はファイルに残ります。</translation>
    </message>
    <message>
        <source>Choose one of the catalogue&apos;s types. Many names from other frameworks are offered as a fix.</source>
        <translation>カタログにある種類を選んでください。ほかのフレームワークでの名前の多くには、修正候補が表示されます。</translation>
    </message>
    <message>
        <source>A file that cannot be read</source>
        <translation>読み込めないファイル</translation>
    </message>
    <message>
        <source>A data or weights file is missing, damaged or of another format. Relative paths start from the model&apos;s folder.</source>
        <translation>データファイルまたは重みファイルが、存在しないか、破損しているか、別の形式です。相対パスの基準はモデルのフォルダーです。</translation>
    </message>
    <message>
        <source>Correct the path, or mend the file at the place that the message names.</source>
        <translation>パスを修正するか、ファイル内のメッセージが示す箇所を修正してください。</translation>
    </message>
    <message>
        <source>A file that is no model</source>
        <translation>モデルではないファイル</translation>
    </message>
    <message>
        <source>The file is not JSON, lacks the list of layers, or comes from a newer Netloom.</source>
        <translation>ファイルがJSONでないか、レイヤーのリストがないか、より新しいNetloomで作成されています。</translation>
    </message>
    <message>
        <source>Mend it at the place that the message names.</source>
        <translation>メッセージが示す箇所を修正してください。</translation>
    </message>
    <message>
        <source>A setting with no effect</source>
        <translation>効果のない設定</translation>
    </message>
    <message>
        <source>The setting counts only together with another choice, which is not made.</source>
        <translation>この設定は別の選択肢と組み合わせたときだけ有効ですが、それが選ばれていません。</translation>
    </message>
    <message>
        <source>Make that choice, or remove the setting.</source>
        <translation>その選択肢を選ぶか、この設定を削除してください。</translation>
    </message>
    <message>
        <source>A length that varies</source>
        <translation>可変の長さ</translation>
    </message>
    <message>
        <source>The layer needs to know all its sizes ahead, but T is known only from each sample. After a Flatten, the number of weights would depend on it.</source>
        <translation>このレイヤーはすべてのサイズを事前に知る必要がありますが、Tはサンプルごとにしかわかりません。Flattenの後では、重みの数がTに依存してしまいます。</translation>
    </message>
    <message>
        <source>Pool over the length, take a recurrent layer&apos;s last state, or give T a fixed size.</source>
        <translation>長さ方向にプーリングするか、再帰型レイヤーの最終状態を使うか、Tを固定サイズにしてください。</translation>
    </message>
    <message>
        <source>Weights that do not fit</source>
        <translation>合わない重み</translation>
    </message>
    <message>
        <source>The weights file lacks a tensor that a layer needs, or has it in another shape. Tensors are found by the layer&apos;s name.</source>
        <translation>レイヤーに必要なテンソルが重みファイルにないか、形状が異なります。テンソルはレイヤーの名前で検索されます。</translation>
    </message>
    <message>
        <source>Give the layer the name and size that it has in the file, or start without the file.</source>
        <translation>レイヤーの名前とサイズをファイル内のものに合わせるか、そのファイルを使わずに開始してください。</translation>
    </message>
    <message>
        <source>A missing axis</source>
        <translation>軸の不足</translation>
    </message>
    <message>
        <source>Layers find their axes by role: Conv2D needs H and W, and a recurrent layer needs T. An earlier layer took that axis away, or the Input never declared it.</source>
        <translation>レイヤーは役割で軸を見つけます。Conv2DにはHとW、再帰型レイヤーにはTが必要です。前のレイヤーがその軸をなくしたか、Inputで宣言されていません。</translation>
    </message>
    <message>
        <source>Keep the axis, for example by having a recurrent layer give its whole sequence, or use the layer type that suits the axes.</source>
        <translation>再帰型レイヤーに系列全体を出力させるなどして軸を残すか、軸に合った種類のレイヤーを使ってください。</translation>
    </message>
    <message>
        <source>Indices where numbers are needed</source>
        <translation>数値が必要な箇所にインデックス</translation>
    </message>
    <message>
        <source>Token ids only name rows, and mean nothing as amounts. An Embedding turns them into vectors, and takes nothing else.</source>
        <translation>トークンIDは行を指すだけで、量としての意味はありません。EmbeddingはIDをベクトルに変換するもので、ID以外は受け取りません。</translation>
    </message>
    <message>
        <source>Put an Embedding after the Input, or change the Input&apos;s dtype.</source>
        <translation>Inputの後にEmbeddingを置くか、Inputのdtypeを変更してください。</translation>
    </message>
    <message>
        <source>Weights that start at zero</source>
        <translation>初期値が0の重み</translation>
    </message>
    <message>
        <source>A hidden layer whose weights are all zero gives the same for every sample, and passes no gradient back. Followed by a ReLU or another such layer, it gets none either, and never learns. Zeros are harmless in a last layer, or at the end of a residual branch.</source>
        <translation>重みがすべて0の隠れ層は、どのサンプルにも同じ値を出力し、勾配を逆伝播しません。後ろにReLUや同様のレイヤーが続くと、自身にも勾配が届かず、まったく学習しません。最後のレイヤーや残差分岐の末尾なら、0でも問題ありません。</translation>
    </message>
    <message>
        <source>Use the default initialisation.</source>
        <translation>既定の初期化を使ってください。</translation>
    </message>
    <message>
        <source>Nothing can learn</source>
        <translation>学習できるレイヤーなし</translation>
    </message>
    <message>
        <source>Every layer with parameters is frozen, so training would change nothing.</source>
        <translation>パラメーターを持つレイヤーがすべて凍結されているため、学習しても何も変わりません。</translation>
    </message>
    <message>
        <source>Thaw the layers that are to learn. For fine-tuning, those are the last ones.</source>
        <translation>学習させるレイヤーの凍結を解除してください。ファインチューニングでは、末尾のレイヤーが対象です。</translation>
    </message>
    <message>
        <source>Pixels scaled twice</source>
        <translation>ピクセル値の二重スケーリング</translation>
    </message>
    <message>
        <source>8-bit images go in as numbers from 0 to 1. This Input&apos;s mean and std are meant for 0 to 255, as in many Keras models, so every image would look almost black.</source>
        <translation>8ビット画像は0～1の数値として入力されます。このInputのmeanとstdは、多くのKerasモデルと同じく0～255向けのため、どの画像もほぼ真っ黒に見えてしまいます。</translation>
    </message>
    <message>
        <source>Divide the Input&apos;s mean and std by 255.</source>
        <translation>Inputのmeanとstdを255で割ってください。</translation>
    </message>
    <message>
        <source>A formula that cannot be read</source>
        <translation>解釈できない数式</translation>
    </message>
    <message>
        <source>A formula is made of the inputs a, b, c…, numbers, + - * / ^, brackets and known functions. The message gives the column where it stops making sense.</source>
        <translation>数式は、入力a、b、c…、数値、+ - * / ^、かっこ、既知の関数で構成します。解釈できなくなった位置はメッセージに示されています。</translation>
    </message>
    <message>
        <source>Mend the underlined part, or wire in the input that it names.</source>
        <translation>下線部を修正するか、そこで使われている入力を接続してください。</translation>
    </message>
    <message>
        <source>Weights that are still on the hub</source>
        <translation>まだハブ上にある重み</translation>
    </message>
    <message>
        <source>Opening or checking a model never uses the network. Until its weights are on this machine, nothing can tell whether they fit its layers.</source>
        <translation>モデルを開いたりチェックしたりするときに、通信は行いません。重みがこのマシンに届くまでは、レイヤーに合うかどうかを判断できません。</translation>
    </message>
    <message>
        <source>Train, which downloads them, or run netloom fetch.</source>
        <translation>学習を開始してダウンロードするか、netloom fetchを実行してください。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>A network with errors cannot be exported. {problem}</source>
        <translation>エラーのあるネットワークはエクスポートできません。{problem}</translation>
    </message>
    <message>
        <source>The network has no outputs to export.</source>
        <translation>ネットワークに、エクスポートする出力がありません。</translation>
    </message>
    <message>
        <source>PyTorch code</source>
        <translation>PyTorchコード</translation>
    </message>
    <message>
        <source>{layer} cannot be exported: there is no PyTorch code for {type}.</source>
        <translation>{layer}をエクスポートできません。{type}に対応するPyTorchコードがありません。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more like (this|these).</source>
        <translation>
            <numerusform>同様のものがほかに%n件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} cannot be written for Caffe, which has no {what}.</source>
        <translation>Caffeには{what}がないため、{layer}を書き出せません。</translation>
    </message>
    <message>
        <source>counterpart of {setting}</source>
        <translation>{setting}に相当するもの</translation>
    </message>
    <message>
        <source>Caffe has no counterpart of {setting}, so {layer} trains without it.</source>
        <translation>Caffeには{setting}に相当するものがないため、{layer}はそれなしで学習します。</translation>
    </message>
    <message>
        <source>Caffe runs {layer} as it is written, but OpenCV does not.</source>
        <translation>書き出した{layer}はCaffeでは動きますが、OpenCVでは動きません。</translation>
    </message>
    <message>
        <source>such layer for the axes {axes}</source>
        <translation>軸{axes}に対応する同種のレイヤー</translation>
    </message>
    <message>
        <source>Axes are moved by Permute layers. OpenCV and the SSD branch of Caffe have them, but Berkeley&apos;s Caffe does not.</source>
        <translation>軸の移動にはPermuteレイヤーを使います。OpenCVとCaffeのSSDブランチにはありますが、Berkeley版のCaffeにはありません。</translation>
    </message>
    <message>
        <source>cross-entropy with probabilities as its target</source>
        <translation>確率をターゲットとする交差エントロピー</translation>
    </message>
    <message>
        <source>Caffe&apos;s solver has no {setting}, so it gets the nearest: {nearest}.</source>
        <translation>Caffeのソルバーには{setting}がないため、最も近いものを使います：{nearest}。</translation>
    </message>
    <message>
        <source>Caffe&apos;s solver has no {setting}, so that is left out.</source>
        <translation>Caffeのソルバーには{setting}がないため、省略します。</translation>
    </message>
    <message>
        <source>Caffe counts steps, not epochs. With no data to go by, an epoch is taken for {steps}.</source>
        <translation>Caffeはエポックではなくステップで数えます。基準となるデータがないため、1エポックを{steps}ステップとみなします。</translation>
    </message>
    <message>
        <source>sequences of varying length</source>
        <translation>可変長の系列</translation>
    </message>
    <message>
        <source>A .caffemodel holds 2 GB at the most.</source>
        <translation>.caffemodelに格納できるのは2 GBまでです。</translation>
    </message>
    <message>
        <source>DL4J applies no penalty to a batch norm.</source>
        <translation>DL4Jはバッチ正規化にペナルティを適用しません。</translation>
    </message>
    <message>
        <source>{layer} weighs classes by name, but their order is unknown. Export a run, or list the classes in the data&apos;s options.</source>
        <translation>{layer}はクラスに名前で重みを付けていますが、クラスの順序が不明です。実行をエクスポートするか、データのオプションにクラスを列挙してください。</translation>
    </message>
    <message>
        <source>{layer} compares with the result of {target}, but DL4J takes targets only as data.</source>
        <translation>{layer}は{target}の結果と比較しますが、DL4Jはターゲットをデータとしてしか受け取れません。</translation>
    </message>
    <message>
        <source>Give DL4J the values of {target} as the labels of {layer}.</source>
        <translation>DL4Jには、{target}の値を{layer}のラベルとして与えてください。</translation>
    </message>
    <message>
        <source>DL4J adds up the terms of {layer} and divides by the batch size, so that loss has another scale.</source>
        <translation>DL4Jは{layer}の各項を合計してバッチサイズで割るため、この損失のスケールが異なります。</translation>
    </message>
    <message>
        <source>{layer} is a {type}, which DL4J has no layer for.</source>
        <translation>{layer}は{type}ですが、DL4Jには対応するレイヤーがありません。</translation>
    </message>
    <message>
        <source>DL4J cannot express {layer} with its {setting} of {value}.</source>
        <translation>DL4Jでは、{setting}が{value}の{layer}を表現できません。</translation>
    </message>
    <message>
        <source>DL4J cannot express {layer} on an input of {shape}.</source>
        <translation>DL4Jでは、入力が{shape}の{layer}を表現できません。</translation>
    </message>
    <message>
        <source>DL4J has nothing like {setting}, so it is left out.</source>
        <translation>DL4Jには{setting}に相当するものがないため、省略します。</translation>
    </message>
    <message>
        <source>DL4J has nothing like {setting}, so its {other} stands in.</source>
        <translation>DL4Jには{setting}に相当するものがないため、{other}で代用します。</translation>
    </message>
    <message>
        <source>{layer} shares its parameters with {owner}, which DL4J&apos;s layers cannot.</source>
        <translation>{layer}は{owner}とパラメーターを共有していますが、DL4Jのレイヤーでは共有できません。</translation>
    </message>
    <message>
        <source>{layer} is too large for DL4J.</source>
        <translation>{layer}はDL4Jには大きすぎます。</translation>
    </message>
    <message>
        <source>Where lengths vary, DL4J masks padding in fewer layers than Netloom does. Only batches of equal lengths are sure to give the same results.</source>
        <translation>可変長の場合、DL4Jでパディングがマスクされるレイヤーは、Netloomより少なくなります。同じ結果が保証されるのは、長さのそろったバッチだけです。</translation>
    </message>
    <message>
        <source>DL4J&apos;s output layer gives probabilities where {layer} gives logits.</source>
        <translation>{layer}はロジットを出力しますが、DL4Jの出力レイヤーは確率を出力します。</translation>
    </message>
    <message>
        <source>DL4J trains only if every output has a loss. To train, remove {layer} and the layers that only it needs.</source>
        <translation>DL4Jは、すべての出力に損失がある場合にだけ学習できます。学習するには、{layer}と、そのためだけに必要なレイヤーを削除してください。</translation>
    </message>
    <message>
        <source>The DL4J code builds the network with random weights. For the trained ones, export to ONNX.</source>
        <translation>DL4Jコードは、ランダムな重みでネットワークを構築します。学習済みの重みが必要なら、ONNXにエクスポートしてください。</translation>
    </message>
    <message>
        <source>No class can be called {name} here, so it is called Network and is not public.</source>
        <translation>ここではクラス名を{name}にできないため、Networkという名前のpublicでないクラスにします。</translation>
    </message>
    <message numerus="yes">
        <source>{first} There (is|are) %n more such (reason|reasons).</source>
        <translation>
            <numerusform>{first}同様の理由がほかに%n件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The weights go into {file}, so the export itself needs another name.</source>
        <translation>重みは{file}に書き出されるため、エクスポート自体には別の名前が必要です。</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNXモデル</translation>
    </message>
    <message>
        <source>Keras code</source>
        <translation>Kerasコード</translation>
    </message>
    <message>
        <source>Caffe prototxt</source>
        <translation>Caffe prototxt</translation>
    </message>
    <message>
        <source>DL4J Java code</source>
        <translation>DL4J Javaコード</translation>
    </message>
    <message>
        <source>{layer} weighs classes by name. Put their names into CLASS_NAMES, in their order.</source>
        <translation>{layer}はクラスに名前で重みを付けています。クラス名を順番どおりにCLASS_NAMESに記入してください。</translation>
    </message>
    <message>
        <source>The losses need more than the outputs, so the model to train is build_model(training=True).</source>
        <translation>損失には出力以外の値も必要なため、学習にはbuild_model(training=True)のモデルを使います。</translation>
    </message>
    <message>
        <source>Keras&apos;s RMSNormalization takes no init, l1 or l2, so {layer} has none.</source>
        <translation>KerasのRMSNormalizationはinit、l1、l2を受け取らないため、{layer}には設定されません。</translation>
    </message>
    <message>
        <source>{layer} cannot be exported: there is no Keras code for {type}.</source>
        <translation>{layer}をエクスポートできません。{type}に対応するKerasコードがありません。</translation>
    </message>
    <message>
        <source>Some layers have other names in Keras: {names}.</source>
        <translation>一部のレイヤーは、Kerasでは別の名前になります：{names}。</translation>
    </message>
    <message>
        <source>The Keras code takes every step as real, so a padded batch gives other results. Batch samples of equal length.</source>
        <translation>Kerasコードはすべてのステップを実データとして扱うため、パディングしたバッチでは結果が変わります。同じ長さのサンプルでバッチを作ってください。</translation>
    </message>
    <message>
        <source>The layers that share {layer}&apos;s parameters differ in their settings, so in Keras they load the same weights but train apart.</source>
        <translation>{layer}のパラメーターを共有するレイヤーは設定が異なるため、Kerasでは同じ重みを読み込みますが、別々に学習されます。</translation>
    </message>
    <message>
        <source>Keras clips in only one way, so clip_value is left out.</source>
        <translation>Kerasではクリッピングを1種類しか使えないため、clip_valueは省略します。</translation>
    </message>
    <message>
        <source>In Keras, each optimiser clips the norm of its own layers&apos; gradients.</source>
        <translation>Kerasでは、各オプティマイザーが担当するレイヤーの勾配のノルムを個別にクリップします。</translation>
    </message>
    <message>
        <source>In Keras, the plateau schedule goes by epoch, without a warm-up, and its threshold is a difference, not a share.</source>
        <translation>Kerasのplateauスケジュールはエポック単位で、ウォームアップがなく、しきい値は割合ではなく差です。</translation>
    </message>
    <message>
        <source>Keras cannot follow this plateau schedule, so it is left out.</source>
        <translation>Kerasではこのplateauスケジュールを再現できないため、省略します。</translation>
    </message>
    <message>
        <source>The weights need more than the 2 GiB that an ONNX file holds.</source>
        <translation>重みが、ONNXファイルに格納できる2 GiBを超えています。</translation>
    </message>
    <message>
        <source>The network is not trained, so the file has its starting weights.</source>
        <translation>ネットワークは未学習のため、ファイルには初期の重みが入ります。</translation>
    </message>
    <message>
        <source>The file takes sequences of any length, but treats every step as real. Give it batches of equal length, without padding.</source>
        <translation>このファイルは任意の長さの系列を受け取りますが、すべてのステップを実データとして扱います。パディングのない、長さのそろったバッチを与えてください。</translation>
    </message>
    <message>
        <source>{layer} is both an input and an output, so the output is called {name}.</source>
        <translation>{layer}は入力と出力を兼ねているため、出力の名前は{name}になります。</translation>
    </message>
    <message>
        <source>The export takes the ids of word pieces, from [CLS] to [SEP]. Its vocabulary and casing are written beside it.</source>
        <translation>エクスポートしたモデルは、[CLS]から[SEP]までのサブワードのIDを受け取ります。語彙と大文字・小文字の扱いは、同じ場所に書き出されます。</translation>
    </message>
    <message>
        <source>A Keras loss cannot tell training from scoring, so {layer} always draws noise.</source>
        <translation>Kerasの損失は学習と評価を区別できないため、{layer}は常にノイズを生成します。</translation>
    </message>
    <message>
        <source>{folder} is in use. A training job needs a new or empty folder.</source>
        <translation>{folder}は使用中です。学習ジョブには、新しいフォルダーか空のフォルダーが必要です。</translation>
    </message>
    <message>
        <source>The file takes the columns as they were prepared for training, not as they are written. Its metadata netloom.preprocessing says how.</source>
        <translation>このファイルは、列を元の値ではなく学習時と同じ前処理をした形で受け取ります。その方法はメタデータnetloom.preprocessingに記載されています。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Weights to export</source>
        <translation>エクスポートする重み</translation>
    </message>
    <message>
        <source>The run’s last weights</source>
        <translation>実行の最新の重み</translation>
    </message>
    <message>
        <source>The run’s best weights</source>
        <translation>実行の最良の重み</translation>
    </message>
    <message>
        <source>The starting weights</source>
        <translation>初期の重み</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Show the layer</source>
        <translation>レイヤーを表示</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1を置き換えますか？</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>畳み込み</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>プーリング</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>活性化関数</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>マージ</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Recurrent</source>
        <translation>再帰型</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>アテンション</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>as the model</source>
        <translation>モデルと同じ</translation>
    </message>
    <message>
        <source>Choose a file or folder…</source>
        <translation>ファイルかフォルダーを選択…</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>FieldTable</name>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠損</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>input, but %1</source>
        <translation>入力（ただし%1）</translation>
    </message>
    <message>
        <source>input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>ignored: %1</source>
        <translation>無視：%1</translation>
    </message>
    <message>
        <source>structure</source>
        <translation>構造</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>cannot be read as it is</source>
        <translation>このままでは読み込み不可</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Enter chooses a field’s use and kind.</source>
        <translation>Enterキーでフィールドの用途と種類を選択します。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Guess the kind</source>
        <translation>種類を自動判定</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{file} is larger than the limit of {limit}.</source>
        <translation>{file}は上限の{limit}を超えています。</translation>
    </message>
    <message>
        <source>The file {file} does not exist.</source>
        <translation>ファイル{file}は存在しません。</translation>
    </message>
    <message>
        <source>Cannot read {file}: {cause}.</source>
        <translation>{file}を読み込めません：{cause}。</translation>
    </message>
    <message>
        <source>Cannot write {file}: {cause}.</source>
        <translation>{file}に書き込めません：{cause}。</translation>
    </message>
    <message>
        <source>{folder} is in use: another Netloom is writing it. Stop that one first, or wait for it.</source>
        <translation>{folder}は使用中で、別のNetloomが書き込んでいます。先にそちらを停止するか、終了を待ってください。</translation>
    </message>
</context>
<context>
    <name>Fixes</name>
    <message numerus="yes">
        <source>Insert a Dense of %n unit(s) before {layer}</source>
        <translation>
            <numerusform>{layer}の前に%nユニットのDenseを挿入</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignore {field}</source>
        <translation>{field}を無視</translation>
    </message>
    <message>
        <source>Declare {layer} as {shape}</source>
        <translation>{layer}を{shape}と宣言</translation>
    </message>
    <message>
        <source>Insert {type} before {layer}</source>
        <translation>{layer}の前に{type}を挿入</translation>
    </message>
    <message numerus="yes">
        <source>{first}, and give {layer} %n output(s)</source>
        <translation>
            <numerusform>{first}し、{layer}の出力を%n個に変更</numerusform>
        </translation>
    </message>
    <message>
        <source>Read the labels as the names of classes</source>
        <translation>ラベルをクラス名として解釈</translation>
    </message>
    <message>
        <source>Rename {layer} to {name}</source>
        <translation>{layer}の名前を{name}に変更</translation>
    </message>
    <message>
        <source>Start without the weights file</source>
        <translation>重みファイルなしで開始</translation>
    </message>
    <message>
        <source>Change the type of {layer} to {type}</source>
        <translation>{layer}の種類を{type}に変更</translation>
    </message>
    <message>
        <source>Rename {old} to {new}</source>
        <translation>{old}の名前を{new}に変更</translation>
    </message>
    <message>
        <source>Connect {source} to {layer}</source>
        <translation>{source}を{layer}に接続</translation>
    </message>
    <message>
        <source>Disconnect {source} from {layer}</source>
        <translation>{source}を{layer}から切断</translation>
    </message>
    <message>
        <source>List {name} instead</source>
        <translation>代わりに{name}を指定</translation>
    </message>
    <message>
        <source>Call it {name}</source>
        <translation>名前を{name}に設定</translation>
    </message>
    <message>
        <source>Merge the inputs of {layer} with {type}</source>
        <translation>{layer}の入力を{type}でマージ</translation>
    </message>
    <message>
        <source>Average {source} over its length</source>
        <translation>{source}を長さ方向に平均</translation>
    </message>
    <message>
        <source>Remove {key}</source>
        <translation>{key}を削除</translation>
    </message>
    <message>
        <source>Set {key} to {value}</source>
        <translation>{key}を{value}に設定</translation>
    </message>
    <message>
        <source>Remove {key} from {layer}</source>
        <translation>{layer}から{key}を削除</translation>
    </message>
    <message>
        <source>Set {key} of {layer} to {value}</source>
        <translation>{layer}の{key}を{value}に設定</translation>
    </message>
    <message>
        <source>Remove {layer}</source>
        <translation>{layer}を削除</translation>
    </message>
    <message>
        <source>Give same padding to the layers from {first} to {last}</source>
        <translation>{first}から{last}までのレイヤーのパディングをsameに設定</translation>
    </message>
    <message>
        <source>Pad {layer} by {padding}</source>
        <translation>{layer}のパディングを{padding}に設定</translation>
    </message>
    <message>
        <source>Pool {source} before {layer}</source>
        <translation>{layer}の前で{source}をプーリング</translation>
    </message>
    <message>
        <source>Project {source} with a 1×1 convolution</source>
        <translation>{source}を1×1畳み込みで射影</translation>
    </message>
    <message>
        <source>Read {layer} as an image with one channel</source>
        <translation>{layer}を1チャネルの画像として解釈</translation>
    </message>
    <message>
        <source>Reshape {source} to a {side}×{side} image</source>
        <translation>{source}を{side}×{side}の画像に形状変換</translation>
    </message>
    <message>
        <source>Read {layer} as height, width, channels</source>
        <translation>{layer}を高さ、幅、チャネルの順として解釈</translation>
    </message>
    <message>
        <source>Read {layer} as channels, height, width</source>
        <translation>{layer}をチャネル、高さ、幅の順として解釈</translation>
    </message>
    <message>
        <source>{first}, and remove {layer}</source>
        <translation>{first}し、{layer}を削除</translation>
    </message>
    <message>
        <source>Make {layer} only rename the axes to {axes}</source>
        <translation>{layer}を、軸名を{axes}にするだけの処理に変更</translation>
    </message>
    <message>
        <source>Add {type} after {layer}</source>
        <translation>{layer}の後に{type}を追加</translation>
    </message>
    <message>
        <source>Read {layer} as {axes}, with one channel</source>
        <translation>{layer}を1チャネルの{axes}として解釈</translation>
    </message>
    <message>
        <source>Declare {layer} as {shape}, with null for T</source>
        <translation>{layer}を{shape}（Tはnull）と宣言</translation>
    </message>
    <message>
        <source>{first}, and fit the last layers to the data</source>
        <translation>{first}し、末尾のレイヤーをデータに合わせて調整</translation>
    </message>
    <message>
        <source>{first}, and make {layer} a GlobalAvgPool</source>
        <translation>{first}し、{layer}をGlobalAvgPoolに変更</translation>
    </message>
    <message>
        <source>Set padding to same in every window along T</source>
        <translation>T方向のすべての窓のパディングをsameに設定</translation>
    </message>
    <message>
        <source>Pad {source} to the size of {other}</source>
        <translation>{source}を{other}のサイズまでパディング</translation>
    </message>
    <message>
        <source>Crop {source} to the size of {other}</source>
        <translation>{source}を{other}のサイズにクロップ</translation>
    </message>
    <message>
        <source>Use a {type} layer instead</source>
        <translation>代わりに{type}レイヤーを使用</translation>
    </message>
    <message>
        <source>Look {source} up in an Embedding</source>
        <translation>{source}をEmbeddingで変換</translation>
    </message>
    <message>
        <source>Give {layer} the ids of words, and insert an Embedding</source>
        <translation>{layer}に単語のIDを与えてEmbeddingを挿入</translation>
    </message>
    <message>
        <source>{first}, and declare {layer} as {shape}</source>
        <translation>{first}し、{layer}を{shape}と宣言</translation>
    </message>
    <message>
        <source>Add Netloom&apos;s own block {name}</source>
        <translation>Netloomの組み込みブロック{name}を追加</translation>
    </message>
    <message>
        <source>Make {layer} the output of {block}</source>
        <translation>{layer}を{block}の出力に設定</translation>
    </message>
    <message numerus="yes">
        <source>Remove {layer} and the %n layer(s) before it</source>
        <translation>
            <numerusform>{layer}とその前の%n個のレイヤーを削除</numerusform>
        </translation>
    </message>
    <message>
        <source>{first}, and make {layer} a CrossEntropyLoss</source>
        <translation>{first}し、{layer}をCrossEntropyLossに変更</translation>
    </message>
    <message>
        <source>{first}, in a copy of its block</source>
        <translation>ブロックのコピー内で{first}</translation>
    </message>
    <message>
        <source>Make {layer} a sigmoid</source>
        <translation>{layer}をシグモイドに変更</translation>
    </message>
    <message>
        <source>{first}. {second}</source>
        <translation>{first}。{second}</translation>
    </message>
    <message>
        <source>Project {source} with a Dense</source>
        <translation>{source}をDenseで射影</translation>
    </message>
    <message>
        <source>Project {source} with a 1×1 convolution, and crop it to {other}</source>
        <translation>{source}を1×1畳み込みで射影し、{other}に合わせてクロップ</translation>
    </message>
    <message>
        <source>Permute {source} to {axes} before {layer}</source>
        <translation>{layer}の前で{source}の軸順を{axes}に変更</translation>
    </message>
    <message>
        <source>Make {layer} give {shape}</source>
        <translation>{layer}の出力を{shape}に変更</translation>
    </message>
    <message>
        <source>Start {layer} with random weights</source>
        <translation>{layer}をランダムな重みで初期化</translation>
    </message>
    <message>
        <source>Divide the mean and std of {layer} by 255</source>
        <translation>{layer}のmeanとstdを255で除算</translation>
    </message>
    <message>
        <source>{first}, and start {layers} afresh</source>
        <translation>{first}し、{layers}を初期化</translation>
    </message>
    <message>
        <source>Give {layer} the weights of {name}</source>
        <translation>{layer}に{name}の重みを使用</translation>
    </message>
    <message>
        <source>Start {layer} afresh, in every copy of its block</source>
        <translation>ブロックのすべてのコピーで{layer}を初期化</translation>
    </message>
    <message>
        <source>Start {layer} afresh, and keep the other weights</source>
        <translation>ほかの重みは残して{layer}を初期化</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>A formula may have at most {most} characters.</source>
        <translation>数式は{most}文字までです。</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>対応する開きかっこがありません。</translation>
    </message>
    <message>
        <source>Write {meant} in place of {text}.</source>
        <translation>{text}の代わりに{meant}と書いてください。</translation>
    </message>
    <message>
        <source>An operator is missing before {text}.</source>
        <translation>{text}の前に演算子がありません。</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an operator. Those are + - * / and ^.</source>
        <translation>「{text}」は演算子ではありません。演算子は+ - * / ^です。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>このかっこは閉じられていません。</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>0で除算しています。</translation>
    </message>
    <message>
        <source>{name} takes its shape from an input, so a number will not do.</source>
        <translation>{name}は入力から形状を決めるため、数値は指定できません。</translation>
    </message>
    <message>
        <source>This gives no finite number.</source>
        <translation>結果が有限の数値になりません。</translation>
    </message>
    <message>
        <source>A formula may be nested at most {most} deep.</source>
        <translation>数式の入れ子は{most}段までです。</translation>
    </message>
    <message>
        <source>It ends where a number, an input or a function should follow.</source>
        <translation>数値、入力、関数のいずれかが続くべき位置で終わっています。</translation>
    </message>
    <message>
        <source>A number, an input or a function should stand here, not {text}.</source>
        <translation>ここには{text}ではなく、数値、入力、関数のいずれかが必要です。</translation>
    </message>
    <message>
        <source>{text} is not a number.</source>
        <translation>{text}は数値ではありません。</translation>
    </message>
    <message>
        <source>{text} is beyond the range of a float.</source>
        <translation>{text}はfloatの範囲を超えています。</translation>
    </message>
    <message>
        <source>{name} is not known. The inputs are called a, b, c and so on.</source>
        <translation>{name}は不明です。入力の名前は順にa、b、c…です。</translation>
    </message>
    <message>
        <source>There is no function {name}. Did you mean {nearest}?</source>
        <translation>{name}という関数はありません。{nearest}の誤りではありませんか？</translation>
    </message>
    <message>
        <source>There is no function {name}. There are {names}.</source>
        <translation>{name}という関数はありません。使える関数は{names}です。</translation>
    </message>
    <message>
        <source>{name} needs brackets, as in {name}(a).</source>
        <translation>{name}には、{name}(a)のようにかっこが必要です。</translation>
    </message>
    <message>
        <source>{name} compares two values or more, as in {name}(a, 0).</source>
        <translation>{name}は、{name}(a, 0)のように2つ以上の値を比較します。</translation>
    </message>
    <message>
        <source>{name} takes no further argument.</source>
        <translation>{name}はこれ以上の引数を取りません。</translation>
    </message>
    <message>
        <source>Axes are letters from C, T, D, H and W, each at most once and in quotes, as in &quot;HW&quot;.</source>
        <translation>軸は&quot;HW&quot;のように、C、T、D、H、Wの文字を重複なく引用符で囲んで指定します。</translation>
    </message>
    <message>
        <source>Axes stand in quotes.</source>
        <translation>軸は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The slope must be a plain number.</source>
        <translation>傾きは単純な数値である必要があります。</translation>
    </message>
    <message>
        <source>{layer}, column {column}: {mistake}</source>
        <translation>{layer}の{column}文字目：{mistake}</translation>
    </message>
    <message>
        <source>There is no input {name}. The only one is called a.</source>
        <translation>{name}という入力はありません。入力はaだけです。</translation>
    </message>
    <message>
        <source>There is no input {name}. The inputs are a to {last}.</source>
        <translation>{name}という入力はありません。入力はa～{last}です。</translation>
    </message>
    <message>
        <source>This works along {role}, but it gets {shape}.</source>
        <translation>これは{role}方向の演算ですが、受け取る形状は{shape}です。</translation>
    </message>
    <message>
        <source>{first} and {second} cannot be lined up, because they differ in {axis}.</source>
        <translation>{first}と{second}は{axis}が異なるため、そろえられません。</translation>
    </message>
    <message>
        <source>{layer} never uses its input a, so nothing can learn from it.</source>
        <translation>{layer}は入力aを使っていないため、ここからは何も学習できません。</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Start here</source>
        <translation>まずはここから</translation>
    </message>
    <message>
        <source>Images · {parameters}</source>
        <translation>画像 · {parameters}</translation>
    </message>
    <message>
        <source>Table · {parameters}</source>
        <translation>表 · {parameters}</translation>
    </message>
    <message>
        <source>Sequences · {parameters}</source>
        <translation>系列 · {parameters}</translation>
    </message>
    <message>
        <source>Tokens · {parameters}</source>
        <translation>トークン · {parameters}</translation>
    </message>
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>The CUDA runtime could not be loaded: {cause}.</source>
        <translation>CUDAランタイムを読み込めませんでした：{cause}。</translation>
    </message>
    <message>
        <source>CUDA runtime {version}, from {path}.</source>
        <translation>CUDAランタイム{version}（{path}）。</translation>
    </message>
    <message>
        <source>No NVIDIA driver found.</source>
        <translation>NVIDIAドライバーが見つかりません。</translation>
    </message>
    <message>
        <source>If this machine has an NVIDIA GPU, install NVIDIA&apos;s driver for it.</source>
        <translation>このマシンにNVIDIA GPUがある場合は、対応するNVIDIAのドライバーをインストールしてください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it serves CUDA {driver}, not {runtime}.</source>
        <translation>NVIDIAドライバーが古すぎます。対応しているのはCUDA {driver}で、{runtime}には対応していません。</translation>
    </message>
    <message>
        <source>Update the driver, or build with an older CUDA toolkit.</source>
        <translation>ドライバーを更新するか、より古いCUDAツールキットでビルドしてください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver finds no GPU.</source>
        <translation>NVIDIAドライバーがGPUを検出できません。</translation>
    </message>
    <message>
        <source>Check nvidia-smi and CUDA_VISIBLE_DEVICES.</source>
        <translation>nvidia-smiとCUDA_VISIBLE_DEVICESを確認してください。</translation>
    </message>
    <message>
        <source>CUDA could not start: {cause}.</source>
        <translation>CUDAを開始できませんでした：{cause}。</translation>
    </message>
    <message>
        <source>Check nvidia-smi. After a driver update, restart the machine.</source>
        <translation>nvidia-smiを確認してください。ドライバーの更新後は、マシンを再起動してください。</translation>
    </message>
    <message>
        <source>The GPU is too old: its compute capability is {capability}.</source>
        <translation>GPUが古すぎます。Compute Capabilityは{capability}です。</translation>
    </message>
    <message>
        <source>Netloom needs compute capability 7.5 (Turing) or newer.</source>
        <translation>NetloomにはCompute Capability 7.5（Turing）以上が必要です。</translation>
    </message>
    <message>
        <source>cuDNN could not be loaded: {cause}.</source>
        <translation>cuDNNを読み込めませんでした：{cause}。</translation>
    </message>
    <message>
        <source>cuDNN {version}, from {path}.</source>
        <translation>cuDNN {version}（{path}）。</translation>
    </message>
    <message>
        <source>cuDNN {version} is the wrong version.</source>
        <translation>cuDNN {version}は対応していないバージョンです。</translation>
    </message>
    <message>
        <source>cuDNN could not start: {status}.</source>
        <translation>cuDNNを開始できませんでした：{status}。</translation>
    </message>
    <message>
        <source>Check that cuDNN was built for this CUDA version, and that the GPU has free memory.</source>
        <translation>cuDNNがこのCUDAバージョン向けにビルドされていることと、GPUに空きメモリがあることを確認してください。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>GPUのメモリが不足しました。</translation>
    </message>
    <message>
        <source>Work on the GPU failed after it had been accepted.</source>
        <translation>GPUでの処理が、受け付けられた後に失敗しました。</translation>
    </message>
    <message>
        <source>A fault on the GPU has made it unusable until Netloom is started again.</source>
        <translation>GPUで障害が発生したため、Netloomを再起動するまで使用できません。</translation>
    </message>
    <message>
        <source>A part of cuDNN is missing, or is of another version. Install cuDNN again.</source>
        <translation>cuDNNの一部が欠けているか、バージョンが異なります。cuDNNを再インストールしてください。</translation>
    </message>
    <message>
        <source>cuDNN does not support this layer in this form on this GPU.</source>
        <translation>cuDNNは、このGPUではこの構成のレイヤーに対応していません。</translation>
    </message>
    <message>
        <source>cuDNN rejected Netloom&apos;s request. The network is not at fault.</source>
        <translation>cuDNNがNetloomの要求を拒否しました。ネットワークに問題はありません。</translation>
    </message>
    <message>
        <source>cuDNN could not run its code on the GPU. The network is not at fault.</source>
        <translation>cuDNNがGPUでコードを実行できませんでした。ネットワークに問題はありません。</translation>
    </message>
    <message>
        <source>cuDNN met a fault of its own.</source>
        <translation>cuDNNで内部エラーが発生しました。</translation>
    </message>
    <message>
        <source>CUDA could not carry out a request.</source>
        <translation>CUDAが要求を実行できませんでした。</translation>
    </message>
    <message>
        <source>The driver could not start one of Netloom&apos;s own kernels.</source>
        <translation>ドライバーがNetloom独自のカーネルを起動できませんでした。</translation>
    </message>
    <message>
        <source>cuBLAS could not run a matrix product. The network is not at fault.</source>
        <translation>cuBLASが行列積を実行できませんでした。ネットワークに問題はありません。</translation>
    </message>
    <message>
        <source>{explanation} It says: &quot;{detail}&quot;.</source>
        <translation>{explanation}メッセージ：「{detail}」。</translation>
    </message>
    <message>
        <source>{explanation} ({call}: {status})</source>
        <translation>{explanation}（{call}：{status}）</translation>
    </message>
    <message>
        <source>The GPU back end met a fault of its own: {cause}.</source>
        <translation>GPUバックエンドで内部エラーが発生しました：{cause}。</translation>
    </message>
    <message>
        <source>cuDNN takes no tensor of more than 2³¹ elements. A smaller batch may help.</source>
        <translation>cuDNNは要素数が2³¹を超えるテンソルを扱えません。バッチを小さくすると解決する場合があります。</translation>
    </message>
    <message>
        <source>cuDNN wants more memory for these sequences than for longer ones.</source>
        <translation>cuDNNがこれらの系列に対して、より長い系列よりも多くのメモリを要求しています。</translation>
    </message>
    <message>
        <source>cuDNN takes no sequence of more than {steps} steps.</source>
        <translation>cuDNNは{steps}ステップを超える系列を扱えません。</translation>
    </message>
    <message>
        <source>cuBLAS takes no matrix with more than 2³¹ rows or columns.</source>
        <translation>cuBLASは行数または列数が2³¹を超える行列を扱えません。</translation>
    </message>
    <message>
        <source>{card}, of compute capability {capability}.</source>
        <translation>{card}（Compute Capability {capability}）。</translation>
    </message>
    <message>
        <source>The NVIDIA driver could not be loaded: {cause}.</source>
        <translation>NVIDIAドライバーを読み込めませんでした：{cause}。</translation>
    </message>
    <message>
        <source>Install cuDNN 9 in its place, or put that one&apos;s folder first in LD_LIBRARY_PATH.</source>
        <translation>代わりにcuDNN 9をインストールするか、そのフォルダーをLD_LIBRARY_PATHの先頭に置いてください。</translation>
    </message>
    <message>
        <source>cuBLAS could not be loaded: {cause}.</source>
        <translation>cuBLASを読み込めませんでした：{cause}。</translation>
    </message>
    <message>
        <source>An earlier fault has left the GPU unusable to this process: {cause}.</source>
        <translation>以前の障害により、このプロセスではGPUを使用できません：{cause}。</translation>
    </message>
    <message>
        <source>Start Netloom again.</source>
        <translation>Netloomを再起動してください。</translation>
    </message>
    <message>
        <source>{free} of its {total} are free.</source>
        <translation>{total}のうち{free}が空いています。</translation>
    </message>
    <message>
        <source>This GPU has no bfloat16, which needs compute capability 8.0.</source>
        <translation>このGPUはbfloat16に対応していません。Compute Capability 8.0が必要です。</translation>
    </message>
    <message>
        <source>Activate a Python environment that has PyTorch for CUDA 12 or 13, or install CUDA and cuDNN 9 and add their folders to LD_LIBRARY_PATH.</source>
        <translation>CUDA 12または13向けのPyTorchが入ったPython環境を有効にするか、CUDAとcuDNN 9をインストールして、そのフォルダーをLD_LIBRARY_PATHに追加してください。</translation>
    </message>
    <message>
        <source>Update the driver to 580 or newer, or build with a CUDA 12 toolkit and run with its libraries.</source>
        <translation>ドライバーを580以降に更新するか、CUDA 12のツールキットでビルドして、そのライブラリで実行してください。</translation>
    </message>
    <message>
        <source>Update the driver to 525 or newer.</source>
        <translation>ドライバーを525以降に更新してください。</translation>
    </message>
    <message>
        <source>The driver for CUDA {version}, from {path}.</source>
        <translation>CUDA {version}用のドライバー（{path}）。</translation>
    </message>
    <message>
        <source>cuBLAS {version}, from {path}.</source>
        <translation>cuBLAS {version}（{path}）。</translation>
    </message>
    <message>
        <source>bfloat16 needs a GPU of compute capability 8.0 or later.</source>
        <translation>bfloat16には、Compute Capability 8.0以上のGPUが必要です。</translation>
    </message>
    <message>
        <source>NCCL could not be loaded: {cause}.</source>
        <translation>NCCLを読み込めませんでした：{cause}。</translation>
    </message>
    <message>
        <source>NCCL failed. It needs a GPU of its own for each rank. ({call}: {status})</source>
        <translation>NCCLが失敗しました。ランクごとに専用のGPUが必要です。（{call}：{status}）</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The download of {file} was stopped. The next one goes on from there.</source>
        <translation>{file}のダウンロードを停止しました。次回は続きから再開します。</translation>
    </message>
    <message>
        <source>No sound copy of {file} is in the cache, and HF_HUB_OFFLINE forbids a download. Unset that, or name a folder that holds the file.</source>
        <translation>キャッシュに{file}の正常なコピーがなく、HF_HUB_OFFLINEでダウンロードが禁止されています。この設定を解除するか、ファイルのあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>{file} cannot be downloaded from {url}: {cause}. Check the network and the proxy, or name a folder that holds the file.</source>
        <translation>{url}から{file}をダウンロードできません：{cause}。ネットワーク接続とプロキシを確認するか、ファイルのあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>{url} was refused, with the status {status}. The model may be misspelt, private or gated. A folder that holds {file} serves instead.</source>
        <translation>{url}へのアクセスがステータス{status}で拒否されました。モデル名の誤りか、非公開またはアクセス制限付きのモデルの可能性があります。{file}のあるフォルダーで代用できます。</translation>
    </message>
    <message>
        <source>There is nothing at {url} (status {status}). Check the model&apos;s name and revision, and that it has this file.</source>
        <translation>{url}には何もありません（ステータス{status}）。モデルの名前とリビジョン、およびこのファイルが含まれていることを確認してください。</translation>
    </message>
    <message>
        <source>{url} was answered with the status {status}. Try again later.</source>
        <translation>{url}からステータス{status}が返されました。しばらくしてから再試行してください。</translation>
    </message>
    <message>
        <source>The download of {file} broke off after {size}: {cause}. The next one goes on from there.</source>
        <translation>{file}のダウンロードが{size}で中断しました：{cause}。次回は続きから再開します。</translation>
    </message>
    <message>
        <source>the server sent only a part</source>
        <translation>サーバーが一部しか送信しませんでした</translation>
    </message>
    <message>
        <source>What came from {url} is larger than {file} can be, so it was dropped.</source>
        <translation>{url}から受信した内容は、{file}としては大きすぎるため破棄しました。</translation>
    </message>
    <message>
        <source>{url} gave another part of the file than was asked for.</source>
        <translation>{url}から、要求とは異なるファイルの部分が返されました。</translation>
    </message>
    <message>
        <source>{file} needs {needed} in {folder}, but the disk has only {room} free.</source>
        <translation>{file}には{folder}に{needed}の容量が必要ですが、ディスクの空きは{room}しかありません。</translation>
    </message>
    <message>
        <source>What came from {url} has the wrong checksum, so it was dropped. Its SHA-256 is {found}, and should be {wanted}.</source>
        <translation>{url}から受信した内容は、チェックサムが正しくないため破棄しました。SHA-256は{found}ですが、正しくは{wanted}です。</translation>
    </message>
    <message>
        <source>What came from {url} cannot be used, so it was dropped. {cause}</source>
        <translation>{url}から受信した内容は、使用できないため破棄しました。{cause}</translation>
    </message>
    <message>
        <source>{location} names no model on Hugging Face. Write hf:OWNER/NAME@REVISION, with only letters, digits, dots, hyphens and underscores in each part.</source>
        <translation>{location}はHugging Faceのモデルの指定になっていません。hf:OWNER/NAME@REVISIONの形式で、各部分には英字、数字、ドット、ハイフン、アンダースコアだけを使ってください。</translation>
    </message>
    <message>
        <source>{file} of {repository}</source>
        <translation>{repository}の{file}</translation>
    </message>
    <message>
        <source>{file} has not been downloaded yet. Training fetches it, and so does netloom fetch.</source>
        <translation>{file}はまだダウンロードされていません。学習を開始するか、netloom fetchを実行すると取得されます。</translation>
    </message>
    <message>
        <source>{path} does not have the checksum of {file}. Delete it, or run netloom fetch.</source>
        <translation>{path}のチェックサムが{file}のものと一致しません。削除するか、netloom fetchを実行してください。</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The {part} of {layer} has the sizes {found}, but the network needs {wanted}.</source>
        <translation>{layer}の{part}のサイズは{found}ですが、ネットワークには{wanted}が必要です。</translation>
    </message>
    <message>
        <source>Biases follow the lr_mult and decay_mult of their layers&apos; weights.</source>
        <translation>バイアスは、そのレイヤーの重みのlr_multとdecay_multに従います。</translation>
    </message>
    <message>
        <source>The file has only some of the weights of {layer}.</source>
        <translation>ファイルには{layer}の重みの一部しかありません。</translation>
    </message>
    <message>
        <source>Layers without a weight_filler start at random, and not at Caffe&apos;s zeros, since this network is not one for training.</source>
        <translation>このネットワークは学習用ではないため、weight_fillerのないレイヤーは、Caffeのように0ではなくランダムに初期化されます。</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: {fault}</source>
        <translation>{line}行目、{column}文字目：{fault}</translation>
    </message>
    <message>
        <source>The images are taken to have 3 channels.</source>
        <translation>画像は3チャネルとみなします。</translation>
    </message>
    <message>
        <source>Netloom does not read the data of {name}, a {type} layer. Choose data to train on.</source>
        <translation>Netloomは{type}レイヤー{name}のデータを読み込みません。学習に使うデータを選択してください。</translation>
    </message>
    <message>
        <source>{layer} takes pixels from 0 to 1, and its mean and std turn them into the numbers that Caffe made of pixels from 0 to 255.</source>
        <translation>{layer}は0～1のピクセル値を受け取り、meanとstdによって、Caffeが0～255のピクセル値から求めていた数値に変換します。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{layer} keeps the file&apos;s order of channels. Caffe&apos;s images are usually BGR, but Netloom reads image files as RGB.</source>
        <translation>{layer}はファイルのチャネル順をそのまま使います。Caffeの画像は通常BGRですが、Netloomは画像ファイルをRGBとして読み込みます。</translation>
    </message>
    <message>
        <source>{name} reads the blob {blob}, which no layer before it gives.</source>
        <translation>{name}はblob {blob}を読み込みますが、それを出力するレイヤーが手前にありません。</translation>
    </message>
    <message>
        <source>{layer} holds the file&apos;s constants as frozen weights, which count as parameters.</source>
        <translation>{layer}はファイルの定数を凍結した重みとして保持します。これらはパラメーターとして数えられます。</translation>
    </message>
    <message>
        <source>Caffe&apos;s {setting} is left out.</source>
        <translation>Caffeの{setting}は省略します。</translation>
    </message>
    <message>
        <source>In {layer}, Caffe&apos;s {setting} is left out.</source>
        <translation>{layer}では、Caffeの{setting}は省略します。</translation>
    </message>
    <message>
        <source>For Caffe&apos;s {setting}, the nearest setting stands in: {nearest}.</source>
        <translation>Caffeの{setting}は、最も近い設定で代用します：{nearest}。</translation>
    </message>
    <message>
        <source>For Caffe&apos;s {setting} in {layer}, the nearest setting stands in: {nearest}.</source>
        <translation>{layer}では、Caffeの{setting}は、最も近い設定で代用します：{nearest}。</translation>
    </message>
    <message>
        <source>{layer} lacks Caffe&apos;s last window, which lies wholly outside its input.</source>
        <translation>Caffeの最後の窓は完全に入力の外側にあるため、{layer}にはありません。</translation>
    </message>
    <message>
        <source>The bias of {layer} is added into its weights.</source>
        <translation>{layer}のバイアスは重みに加算されます。</translation>
    </message>
    <message>
        <source>{layer} has a factor and a bias, which start as 1 and 0 where the file has none, and count as parameters.</source>
        <translation>{layer}には係数とバイアスがあり、ファイルにない場合はそれぞれ1と0で初期化されます。これらはパラメーターとして数えられます。</translation>
    </message>
    <message>
        <source>The size of what {name} compares is unknown, so its weight takes it for 1.</source>
        <translation>{name}が比較する対象のサイズが不明なため、重みの計算では1とみなします。</translation>
    </message>
    <message>
        <source>The solver stops after {steps} steps, but a model counts epochs, which depend on the data. Set the epochs, or train with --steps.</source>
        <translation>ソルバーは{steps}ステップで停止しますが、モデルはデータに依存するエポックで数えます。エポック数を設定するか、--stepsを付けて学習してください。</translation>
    </message>
    <message>
        <source>It has Caffe&apos;s syntax of before 2014. Caffe&apos;s upgrade_net_proto tools renew it.</source>
        <translation>2014年より前のCaffeの構文で書かれています。Caffeのupgrade_net_protoツールで更新できます。</translation>
    </message>
    <message>
        <source>It is damaged, or no binary .caffemodel.</source>
        <translation>破損しているか、バイナリの.caffemodelではありません。</translation>
    </message>
    <message>
        <source>{weights} has weights for none of its layers.</source>
        <translation>{weights}には、どのレイヤーの重みもありません。</translation>
    </message>
    <message>
        <source>The network has no layers for the weights of {names}.</source>
        <translation>ネットワークに、{names}の重みに対応するレイヤーがありません。</translation>
    </message>
    <message>
        <source>It is no solver, since it has no base_lr.</source>
        <translation>base_lrがないため、ソルバーではありません。</translation>
    </message>
    <message>
        <source>{name} is not in the folder of the imported file, and so is not read.</source>
        <translation>{name}はインポートしたファイルのフォルダーにないため、読み込みません。</translation>
    </message>
    <message>
        <source>{name} is left out, since it takes no part in training.</source>
        <translation>{name}は学習に関与しないため、省略します。</translation>
    </message>
    <message>
        <source>Its {member} is damaged.</source>
        <translation>{member}が破損しています。</translation>
    </message>
    <message>
        <source>The weights are dropped, because their count does not fit the layers.</source>
        <translation>重みの数がレイヤーと合わないため、重みを破棄します。</translation>
    </message>
    <message>
        <source>The weights from the first layer of unknown size onwards are dropped, because the file does not say where they start.</source>
        <translation>サイズが不明な最初のレイヤー以降の重みは、開始位置がファイルからわからないため破棄します。</translation>
    </message>
    <message>
        <source>The weights of {layer} are dropped, because they do not fit its input.</source>
        <translation>{layer}の重みは、入力と合わないため破棄します。</translation>
    </message>
    <message>
        <source>{layer} takes the weighted mean over all positions. DL4J divides their sum by the batch size, so its loss has another scale.</source>
        <translation>{layer}はすべての位置の加重平均を取ります。DL4Jは合計をバッチサイズで割るため、損失のスケールが異なります。</translation>
    </message>
    <message>
        <source>It has no layers.</source>
        <translation>レイヤーがありません。</translation>
    </message>
    <message>
        <source>It does not say what kind of layer {layer} is.</source>
        <translation>{layer}のレイヤーの種類が記載されていません。</translation>
    </message>
    <message>
        <source>It has two layers called {layer}.</source>
        <translation>{layer}という名前のレイヤーが2つあります。</translation>
    </message>
    <message>
        <source>It refers to {layer}, which it does not define before that.</source>
        <translation>{layer}が、定義される前に参照されています。</translation>
    </message>
    <message>
        <source>It gives {layer} no input.</source>
        <translation>{layer}に入力がありません。</translation>
    </message>
    <message>
        <source>Its layers form a cycle.</source>
        <translation>レイヤーが循環しています。</translation>
    </message>
    <message>
        <source>The shape of {layer} is worked back from a later layer. {shape} fits, but so do others.</source>
        <translation>{layer}の形状は後続のレイヤーから逆算しました。{shape}は適合しますが、ほかにも適合する形状があります。</translation>
    </message>
    <message>
        <source>The file fixes only the channels of {layer}, so it is taken to be {shape}.</source>
        <translation>ファイルでは{layer}のチャネル数しか決まらないため、{shape}とみなします。</translation>
    </message>
    <message>
        <source>{layer} has peephole connections, which are dropped. Its outputs differ until it is trained again.</source>
        <translation>{layer}のピープホール接続は破棄します。再学習するまで出力は異なります。</translation>
    </message>
    <message>
        <source>The weights of 1-D convolutions are read as DL4J 1.0.0-M1 and later store them. Those of 1.0.0-beta7 would be out of order.</source>
        <translation>1次元畳み込みの重みは、DL4J 1.0.0-M1以降の格納形式として読み込みます。1.0.0-beta7のものは順序が正しくなりません。</translation>
    </message>
    <message>
        <source>DL4J&apos;s {theirs} is approximated by {ours}.</source>
        <translation>DL4Jの{theirs}は{ours}で近似します。</translation>
    </message>
    <message>
        <source>In {layer}, DL4J&apos;s {theirs} is approximated by {ours}.</source>
        <translation>{layer}では、DL4Jの{theirs}は{ours}で近似します。</translation>
    </message>
    <message>
        <source>DL4J&apos;s {theirs} is dropped.</source>
        <translation>DL4Jの{theirs}は破棄します。</translation>
    </message>
    <message>
        <source>In {layer}, DL4J&apos;s {theirs} is dropped.</source>
        <translation>{layer}では、DL4Jの{theirs}は破棄します。</translation>
    </message>
    <message>
        <source>The file gives {layer} an nIn of {stated}, but it gets {derived}. DL4J would stop there; Netloom goes by what it gets.</source>
        <translation>ファイルでは{layer}のnInは{stated}ですが、実際の入力は{derived}です。DL4Jならここで停止しますが、Netloomは実際の入力に従います。</translation>
    </message>
    <message>
        <source>{file} cannot be imported. {fault}</source>
        <translation>{file}をインポートできません。{fault}</translation>
    </message>
    <message>
        <source>{layer} takes the shape of the data, {shape}.</source>
        <translation>{layer}はデータの形状{shape}を使います。</translation>
    </message>
    <message>
        <source>{file} does not give the shape of its input {layer}, such as {example}.</source>
        <translation>{file}には、入力{layer}の形状（{example}など）が記載されていません。</translation>
    </message>
    <message>
        <source>It has more than {most} layers.</source>
        <translation>レイヤー数が{most}を超えています。</translation>
    </message>
    <message>
        <source>{layer} has the type {type}, which Netloom has no layer for. It is a placeholder that keeps its settings.</source>
        <translation>{layer}の種類は{type}ですが、Netloomには対応するレイヤーがありません。設定を保持したプレースホルダーになります。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n input(s), but more shapes were given.</source>
        <translation>
            <numerusform>入力は%n個ですが、それより多くの形状が指定されました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no weights for {layer}, so it starts afresh.</source>
        <translation>ファイルに{layer}の重みがないため、初期化します。</translation>
    </message>
    <message>
        <source>{member} in {file} is damaged, or too large.</source>
        <translation>{file}の{member}は、破損しているか大きすぎます。</translation>
    </message>
    <message>
        <source>{file} names {name}, which lies outside its folder and so is not read.</source>
        <translation>{file}に指定された{name}は、フォルダーの外にあるため読み込みません。</translation>
    </message>
    <message>
        <source>{file} is not a model of ONNX, Keras, Caffe or DL4J, or it is damaged.</source>
        <translation>{file}はONNX、Keras、Caffe、DL4Jのモデルではないか、破損しています。</translation>
    </message>
    <message>
        <source>{file} holds all of its model, so {other} cannot be added to it.</source>
        <translation>{file}にはモデル全体が含まれているため、{other}は追加できません。</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is no shape. Give one sample&apos;s sizes, as in 1,28,28, with T for a length that varies.</source>
        <translation>「{text}」は形状ではありません。1,28,28のように1サンプルのサイズを指定してください。可変の長さにはTを使います。</translation>
    </message>
    <message>
        <source>{name} is left out. It is a {type}, which acts only in training.</source>
        <translation>{name}は学習時にだけ働く{type}のため、省略します。</translation>
    </message>
    <message>
        <source>{layer} masks no steps. To have padding skipped, let the Input&apos;s length vary and give each sample&apos;s length.</source>
        <translation>{layer}はステップをマスクしません。パディングをスキップするには、Inputの長さを可変にして、各サンプルの長さを指定してください。</translation>
    </message>
    <message>
        <source>{layer} takes numbers from 0 to 255, as in Keras. Netloom reads 8-bit images as 0 to 1: for those, divide its mean and std by 255.</source>
        <translation>{layer}はKerasと同じく0～255の数値を受け取ります。Netloomは8ビット画像を0～1として読み込むので、その場合はmeanとstdを255で割ってください。</translation>
    </message>
    <message>
        <source>The file has no mean and variance for {layer}, so they are 0 and 1.</source>
        <translation>ファイルに{layer}の平均と分散がないため、それぞれ0と1にします。</translation>
    </message>
    <message>
        <source>{layer} gets the length {length}, which is the only one that {other} can take.</source>
        <translation>{layer}の長さは{length}にします。{other}が受け取れるのはこの長さだけです。</translation>
    </message>
    <message>
        <source>The weights of {layer} do not fit its settings.</source>
        <translation>{layer}の重みが設定と合いません。</translation>
    </message>
    <message>
        <source>{layer} has the {setting} {value}, which Netloom lacks. It uses {used} instead.</source>
        <translation>{layer}の{setting}は{value}ですが、Netloomにはありません。代わりに{used}を使います。</translation>
    </message>
    <message>
        <source>The {setting} of {layer} is left out.</source>
        <translation>{layer}の{setting}は省略します。</translation>
    </message>
    <message>
        <source>The training setting {setting} is left out.</source>
        <translation>学習設定{setting}は省略します。</translation>
    </message>
    <message>
        <source>Netloom lacks the training setting {setting}. It uses {used} instead.</source>
        <translation>Netloomには学習設定{setting}がありません。代わりに{used}を使います。</translation>
    </message>
    <message>
        <source>Keras&apos;s loss takes {layer} for probabilities, but it is no {function}. Netloom&apos;s loss applies one itself.</source>
        <translation>Kerasの損失は{layer}を確率として扱いますが、これは{function}ではありません。Netloomの損失は内部でこの関数を適用します。</translation>
    </message>
    <message>
        <source>The optimiser adds its epsilon at another place in its formula than Keras does. That matters only for tiny gradients.</source>
        <translation>オプティマイザーが式の中でイプシロンを加える位置が、Kerasとは異なります。影響があるのは、勾配がごく小さい場合だけです。</translation>
    </message>
    <message>
        <source>{file} is not an HDF5 file, or it is damaged.</source>
        <translation>{file}はHDF5ファイルではないか、破損しています。</translation>
    </message>
    <message>
        <source>{member} in {file} keeps its values in other files, which are not read.</source>
        <translation>{file}の{member}は値を別のファイルに保持していますが、それらは読み込みません。</translation>
    </message>
    <message>
        <source>It holds only weights. Import the network&apos;s JSON file, and give this one as its weights.</source>
        <translation>重みしか含まれていません。ネットワークのJSONファイルをインポートし、このファイルをその重みとして指定してください。</translation>
    </message>
    <message>
        <source>{layer} cannot be converted, as the shape of its input is unknown.</source>
        <translation>{layer}は入力の形状が不明なため、変換できません。</translation>
    </message>
    <message>
        <source>Netloom cannot express the {setting} of {layer}.</source>
        <translation>Netloomでは{layer}の{setting}を表現できません。</translation>
    </message>
    <message>
        <source>It is neither a Sequential nor a Functional model. The layers of any other are wired by Python code, which is never run.</source>
        <translation>SequentialモデルでもFunctionalモデルでもありません。それ以外のモデルのレイヤーはPythonコードで接続されますが、コードは実行しません。</translation>
    </message>
    <message>
        <source>It comes from Keras {version}. Load it in Keras 2 and save it again.</source>
        <translation>Keras {version}で作成されています。Keras 2で読み込んで保存し直してください。</translation>
    </message>
    <message>
        <source>The weights in {file} are not those of this network&apos;s layers.</source>
        <translation>{file}の重みは、このネットワークのレイヤーのものではありません。</translation>
    </message>
    <message>
        <source>The heads of {layer} together differ in width from its input or its result, so Dense layers adapt them. It computes the same, but has more parameters to train.</source>
        <translation>{layer}のヘッド全体の次元数が入力または結果と異なるため、Denseレイヤーで調整します。計算結果は同じですが、学習するパラメーターは増えます。</translation>
    </message>
    <message>
        <source>{layer} pads the start of every sequence alike. In Keras that depends on its length.</source>
        <translation>{layer}は、どの系列の先頭も同じようにパディングします。Kerasでは系列の長さによって変わります。</translation>
    </message>
    <message>
        <source>The input {name} is left out, since no layer needs it.</source>
        <translation>入力{name}は、必要とするレイヤーがないため省略します。</translation>
    </message>
    <message>
        <source>Its array {name} is damaged, or of a kind that Netloom does not read.</source>
        <translation>配列{name}は、破損しているか、Netloomが読み込めない種類です。</translation>
    </message>
    <message>
        <source>It starts as an ONNX file, but it is cut short or damaged.</source>
        <translation>先頭はONNXファイルの形式ですが、途中で切れているか、破損しています。</translation>
    </message>
    <message>
        <source>Its input {layer} has too many axes or values.</source>
        <translation>入力{layer}の軸または値が多すぎます。</translation>
    </message>
    <message>
        <source>In the file, {layer} works across the samples of a batch, which is most likely a mistake. Here it works across the channels.</source>
        <translation>ファイルでは{layer}がバッチのサンプル方向に働きますが、おそらく誤りです。ここではチャネル方向に働きます。</translation>
    </message>
    <message>
        <source>Netloom has no exact equal of {setting}, so {layer} gives other numbers than in the file.</source>
        <translation>Netloomには{setting}と完全に同じものがないため、{layer}の出力する数値はファイルのものと異なります。</translation>
    </message>
    <message>
        <source>The inputs are taken to have the same length.</source>
        <translation>各入力は同じ長さとみなします。</translation>
    </message>
    <message>
        <source>The network changes with the length of its input. It is read for {steps} steps; give the input&apos;s shape for another length.</source>
        <translation>このネットワークは入力の長さによって変わります。{steps}ステップとして読み込みます。別の長さにするには、入力の形状を指定してください。</translation>
    </message>
    <message>
        <source>The settings of {layer} depend on the length of the input. Give the input a fixed shape to import it.</source>
        <translation>{layer}の設定は入力の長さに依存します。インポートするには、入力に固定の形状を指定してください。</translation>
    </message>
    <message>
        <source>The output {name} is left out, since it does not depend on the data.</source>
        <translation>出力{name}は、データに依存しないため省略します。</translation>
    </message>
    <message>
        <source>Shapes after a placeholder are unknown, so the layers there are taken to work on their usual axes.</source>
        <translation>プレースホルダー以降の形状は不明なため、そこのレイヤーは通常の軸に働くものとみなします。</translation>
    </message>
    <message>
        <source>Its sizes are too large, or do not fit together.</source>
        <translation>サイズが大きすぎるか、互いに整合していません。</translation>
    </message>
    <message>
        <source>{layer} takes each sample&apos;s length from the data, and no longer from {name}.</source>
        <translation>{layer}は各サンプルの長さを、{name}からではなくデータから取得するようになります。</translation>
    </message>
    <message>
        <source>{layer} stands for a constant that is joined to its input. It has more parameters than the constant, and trains differently.</source>
        <translation>{layer}は、入力に連結される定数の代わりです。定数よりパラメーターが多く、学習のされ方も異なります。</translation>
    </message>
</context>
<context>
    <name>InsideSection</name>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Gradient size</source>
        <translation>勾配の大きさ</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>活性値</translation>
    </message>
    <message>
        <source>Dead units</source>
        <translation>不活性ユニット</translation>
    </message>
    <message>
        <source>The bars grow with the square roots of their counts.</source>
        <translation>棒の長さは度数の平方根に比例します。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Feature maps</source>
        <translation>特徴マップ</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>A source is a table, arrays, tagged text, a folder of images, or builtin:digits. Drop one on the window to train on it. Sequences come as a table with the columns sequence and time, or as arrays NAME and NAME_length.</source>
        <translation>ソースには、表、配列、タグ付きテキスト、画像フォルダー、builtin:digitsを使えます。ウィンドウにドロップすると、それで学習できます。系列は、sequence列とtime列のある表か、配列NAMEとNAME_lengthで与えます。</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>{file} gives the key &quot;{key}&quot; twice in one object. Keep one of them.</source>
        <translation>{file}では、1つのオブジェクト内でキー「{key}」が重複しています。どちらか一方だけにしてください。</translation>
    </message>
    <message>
        <source>{file} is not valid JSON at line {line}, column {column}: {cause}.</source>
        <translation>{file}は、{line}行目の{column}文字目がJSONとして正しくありません：{cause}。</translation>
    </message>
    <message>
        <source>{file} nests more than {limit} levels deep.</source>
        <translation>{file}の入れ子が{limit}段を超えています。</translation>
    </message>
    <message>
        <source>{file} holds more than {limit} values.</source>
        <translation>{file}の値の数が{limit}を超えています。</translation>
    </message>
</context>
<context>
    <name>LayerFacts</name>
    <message>
        <source>Parameters</source>
        <translation>パラメーター数</translation>
    </message>
    <message>
        <source>Multiply-adds, T = {length}</source>
        <translation>積和演算数、T = {length}</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>積和演算数</translation>
    </message>
    <message>
        <source>unknown until fixed</source>
        <translation>修正するまで不明</translation>
    </message>
    <message>
        <source>needs a loss</source>
        <translation>損失が必要</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>In</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>入力%1</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Trace a size</source>
        <translation>サイズを追跡</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Receptive field</source>
        <translation>受容野</translation>
    </message>
    <message>
        <source>Memory in training</source>
        <translation>学習時のメモリ</translation>
    </message>
    <message>
        <source>The whole network</source>
        <translation>ネットワーク全体</translation>
    </message>
    <message>
        <source>On the CPU, in batches of {size}. The data comes on top.</source>
        <translation>CPUでバッチサイズ{size}の場合です。データの分は含みません。</translation>
    </message>
</context>
<context>
    <name>LayerPage</name>
    <message>
        <source>Layer name</source>
        <translation>レイヤー名</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>クリックで名前を変更</translation>
    </message>
    <message>
        <source>Select a layer to see and change its settings.</source>
        <translation>レイヤーを選択すると、設定を確認・変更できます。</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>バックエンド</translation>
    </message>
    <message>
        <source>left at step %1</source>
        <translation>ステップ%1まで</translation>
    </message>
    <message>
        <source>Why the {axis} is {size}</source>
        <translation>{axis}が{size}になる理由</translation>
    </message>
    <message>
        <source>Time in a step</source>
        <translation>ステップ内の時間</translation>
    </message>
    <message>
        <source>{layer} of {step}</source>
        <translation>{layer} / {step}</translation>
    </message>
    <message>
        <source>Trace the {axis}</source>
        <translation>{axis}を追跡</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Add a note to this layer</source>
        <translation>このレイヤーにメモを追加</translation>
    </message>
    <message>
        <source>A wire is selected. Delete removes it, and a layer that you type goes on it.</source>
        <translation>接続線を選択しています。Deleteキーで削除できます。レイヤー名を入力すると、この接続線に挿入されます。</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) (is|are) selected. Ctrl+G makes them a block.</source>
        <translation>
            <numerusform>%n個のレイヤーを選択しています。Ctrl+Gでブロック化できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>再表示</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>Slope</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>The factor for values below zero.</source>
        <translation>負の値に掛ける係数です。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>log shares</source>
        <translation>対数確率</translation>
    </message>
    <message>
        <source>shares of 1</source>
        <translation>合計1の確率</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>活性化関数</translation>
    </message>
    <message>
        <source>A function applied to each value that the layer gives.</source>
        <translation>レイヤーが出力する各値に適用する関数です。</translation>
    </message>
    <message>
        <source>Applies a function to each value, so that the network can learn more than lines.</source>
        <translation>各値に関数を適用して、非線形な関係も学習できるようにします。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>The function to apply.</source>
        <translation>適用する関数です。</translation>
    </message>
    <message>
        <source>Turns the channels into shares that add up to 1.</source>
        <translation>チャネルを、合計が1になる確率に変換します。</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>Give the logarithm of each share.</source>
        <translation>各確率の対数を出力します。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n input channel(s) into {groups} equal groups.</source>
        <translation>
            <numerusform>{layer}は、%n個の入力チャネルを{groups}グループに等分できません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n filter(s) into {groups} equal groups.</source>
        <translation>
            <numerusform>{layer}は、%n個のフィルターを{groups}グループに等分できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>フィルター数</translation>
    </message>
    <message>
        <source>How many channels it gives.</source>
        <translation>出力するチャネルの数です。</translation>
    </message>
    <message>
        <source>Dilation</source>
        <translation>膨張率</translation>
    </message>
    <message>
        <source>The distance between the cells that the window reads.</source>
        <translation>窓が読み取るセルの間隔です。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窓</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ数</translation>
    </message>
    <message>
        <source>Splits channels and filters into groups that do not mix.</source>
        <translation>チャネルとフィルターを、互いに混ざらないグループに分けます。</translation>
    </message>
    <message>
        <source>Slides learned filters over the height and width.</source>
        <translation>学習可能なフィルターを、高さと幅の方向にスライドさせます。</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}、{second}</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n channel(s), but its {key} lists {count} numbers.</source>
        <translation>
            <numerusform>{layer}は%nチャネルですが、{key}には{count}個の数値が指定されています。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} holds indices, which cannot have a mean or std.</source>
        <translation>{layer}の値はインデックスのため、meanやstdは指定できません。</translation>
    </message>
    <message>
        <source>{layer} leaves its {axis} open, but only a T axis may vary. The batch is not part of a shape.</source>
        <translation>{layer}の{axis}が未指定ですが、可変にできるのはT軸だけです。バッチは形状に含めません。</translation>
    </message>
    <message>
        <source>{layer} would give {shape}, which no machine can hold.</source>
        <translation>{layer}の出力は{shape}になり、どのマシンにも収まりません。</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>インデックス</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation>
            <numerusform>%n個の値</numerusform>
        </translation>
    </message>
    <message>
        <source>channels first</source>
        <translation>チャネルファースト</translation>
    </message>
    <message>
        <source>channels last</source>
        <translation>チャネルラスト</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n size(s) in its shape, but its axes are {axes}: give one letter a size.</source>
        <translation>
            <numerusform>{layer}の形状にはサイズが%n個ありますが、軸は{axes}です。サイズごとに1文字を指定してください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n size(s) in its shape, so it needs axes to say what each one is.</source>
        <translation>
            <numerusform>{layer}の形状にはサイズが%n個あるため、それぞれの意味をaxesで指定する必要があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>スケーリング</translation>
    </message>
    <message>
        <source>Where data enters. It reads the field of its own name, or all that is not a target.</source>
        <translation>データの入口です。同じ名前のフィールドか、ターゲット以外のすべてを読み込みます。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The sizes of one sample, without the batch. Null lets T vary.</source>
        <translation>バッチを除いた1サンプルのサイズです。nullにするとTが可変になります。</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>One letter a size: C channels, T time, D depth, H height, W width.</source>
        <translation>サイズごとに1文字です。Cはチャネル、Tは時間、Dは奥行き、Hは高さ、Wは幅です。</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>値の種類</translation>
    </message>
    <message>
        <source>Numbers to compute with, or indices such as class numbers.</source>
        <translation>計算用の数値か、クラス番号などのインデックスかを選びます。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Subtracted from the data, one number a channel.</source>
        <translation>データから引く値です。チャネルごとに1つ指定します。</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>The data is divided by it, one number a channel.</source>
        <translation>データを割る値です。チャネルごとに1つ指定します。</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>バイアス</translation>
    </message>
    <message>
        <source>Add a learned number to each output channel.</source>
        <translation>各出力チャネルに、学習可能な値を加えます。</translation>
    </message>
    <message>
        <source>Initialiser</source>
        <translation>初期化</translation>
    </message>
    <message>
        <source>How the starting weights are drawn.</source>
        <translation>初期の重みの生成方法です。</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>Keep the parameters as they are. Gradients still pass through.</source>
        <translation>パラメーターを現在の値のまま保ちます。勾配は通過します。</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Pulls each weight towards zero by a constant amount.</source>
        <translation>各重みを一定量ずつ0に近づけます。</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>Pulls each weight towards zero in proportion to its size.</source>
        <translation>各重みをその大きさに比例して0に近づけます。</translation>
    </message>
    <message>
        <source>Rate factor</source>
        <translation>学習率の倍率</translation>
    </message>
    <message>
        <source>Multiplies the learning rate for this layer.</source>
        <translation>このレイヤーの学習率に掛ける値です。</translation>
    </message>
    <message>
        <source>Share with</source>
        <translation>共有先</translation>
    </message>
    <message>
        <source>Use the parameters of another layer of the same type.</source>
        <translation>同じ種類の別のレイヤーのパラメーターを使います。</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>no bias</source>
        <translation>バイアスなし</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%nユニット</numerusform>
        </translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット数</translation>
    </message>
    <message>
        <source>How many values it gives.</source>
        <translation>出力する値の数です。</translation>
    </message>
    <message>
        <source>Joins every channel to every unit, at each position.</source>
        <translation>位置ごとに、すべてのチャネルをすべてのユニットに結合します。</translation>
    </message>
    <message>
        <source>{layer} cannot compare {first} with the target {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer}は{first}をターゲット{second}と比較できません。{axis}が{firstSize}と{secondSize}で異なります。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} lists {count} class weights, but gets %n class(es).</source>
        <translation>
            <numerusform>{layer}にはクラスの重みが{count}個指定されていますが、受け取るのは%nクラスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>target: 2nd input</source>
        <translation>ターゲット：第2入力</translation>
    </message>
    <message>
        <source>target: {field}</source>
        <translation>ターゲット：{field}</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>The data field to compare with. A second input serves instead.</source>
        <translation>比較するデータのフィールドです。第2入力があれば、そちらを使います。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Its factor in the sum of all losses.</source>
        <translation>すべての損失を合計するときの係数です。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How much each class counts, in order or by name.</source>
        <translation>各クラスの重みです。順番に、または名前で指定します。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>The share of each label that is spread over all classes.</source>
        <translation>各ラベルのうち、全クラスに配分する割合です。</translation>
    </message>
    <message>
        <source>The loss for choosing one class. It takes logits, so it needs no Softmax before it.</source>
        <translation>クラスを1つ選ぶための損失です。ロジットを受け取るため、前にSoftmaxは不要です。</translation>
    </message>
    <message>
        <source>The loss for predicting numbers: the mean squared difference from the target.</source>
        <translation>数値を予測するための損失で、ターゲットとの平均二乗誤差です。</translation>
    </message>
    <message>
        <source>{layer} cannot add {first} and {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer}は{first}と{second}を加算できません。{axis}が{firstSize}と{secondSize}で異なります。</translation>
    </message>
    <message>
        <source>{layer} joins along {role}, but none of its inputs has that axis.</source>
        <translation>{layer}は{role}方向に連結しますが、どの入力にもその軸がありません。</translation>
    </message>
    <message>
        <source>{layer} cannot join {first} and {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer}は{first}と{second}を連結できません。{axis}が{firstSize}と{secondSize}で異なります。</translation>
    </message>
    <message numerus="yes">
        <source>%n input(s)</source>
        <translation>
            <numerusform>%n入力</numerusform>
        </translation>
    </message>
    <message>
        <source>along {role}</source>
        <translation>{role}方向</translation>
    </message>
    <message>
        <source>Adds its inputs, lined up by axis role. Missing and size-1 axes are repeated.</source>
        <translation>入力を軸の役割でそろえて加算します。存在しない軸とサイズ1の軸は繰り返されます。</translation>
    </message>
    <message>
        <source>Joins its inputs end to end along one axis.</source>
        <translation>入力を1つの軸に沿って連結します。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>The role of the axis that grows.</source>
        <translation>連結で長くなる軸の役割です。</translation>
    </message>
    <message>
        <source>drops {percent}%</source>
        <translation>{percent}%をドロップ</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Zeroes a random share of values in training, against overfitting.</source>
        <translation>過学習を防ぐため、学習時に一定の割合の値をランダムに0にします。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>The share that is dropped.</source>
        <translation>ドロップする割合です。</translation>
    </message>
    <message>
        <source>Drop whole channels instead of single values.</source>
        <translation>個々の値ではなく、チャネル全体をドロップします。</translation>
    </message>
    <message>
        <source>momentum {momentum}</source>
        <translation>モーメンタム{momentum}</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計量</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>モーメンタム</translation>
    </message>
    <message>
        <source>The new batch&apos;s share in the running statistics.</source>
        <translation>移動統計量に占める新しいバッチの割合です。</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>イプシロン</translation>
    </message>
    <message>
        <source>Added to the variance, so that it is never zero.</source>
        <translation>分散が0にならないように加える値です。</translation>
    </message>
    <message>
        <source>Standardises each channel over the batch, then scales and shifts it.</source>
        <translation>各チャネルをバッチ全体で標準化してから、スケールとシフトを行います。</translation>
    </message>
    <message>
        <source>{layer} pads by a whole window or more, so some windows would hold nothing but padding.</source>
        <translation>{layer}のパディングが窓のサイズ以上のため、パディングしか含まない窓ができてしまいます。</translation>
    </message>
    <message>
        <source>stride {stride}</source>
        <translation>ストライド{stride}</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>端数処理</translation>
    </message>
    <message>
        <source>Ceil keeps a last window that hangs over the edge.</source>
        <translation>ceilにすると、端からはみ出す最後の窓を残します。</translation>
    </message>
    <message>
        <source>Count padding</source>
        <translation>パディングを算入</translation>
    </message>
    <message>
        <source>Padded cells count as zeros in the average.</source>
        <translation>パディングしたセルを0として平均に含めます。</translation>
    </message>
    <message>
        <source>one a channel</source>
        <translation>チャネルごとに1値</translation>
    </message>
    <message>
        <source>Averages each channel over all its positions.</source>
        <translation>各チャネルをすべての位置で平均します。</translation>
    </message>
    <message>
        <source>Keeps each channel&apos;s largest value.</source>
        <translation>各チャネルの最大値を取ります。</translation>
    </message>
    <message>
        <source>{layer} cannot flatten {shape}, because its length varies.</source>
        <translation>{shape}は長さが可変のため、{layer}で平坦化できません。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot arrange the %n value(s) of {input} as {wanted}.</source>
        <translation>
            <numerusform>{layer}は、{input}の%n個の値を{wanted}に並べられません。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} leaves more than one size open. Only one may be -1.</source>
        <translation>{layer}で未指定のサイズが複数あります。-1にできるのは1つだけです。</translation>
    </message>
    <message>
        <source>{layer} gets {shape}, whose length varies. Its shape must keep that length as an open T axis in the same place.</source>
        <translation>{layer}は長さが可変の{shape}を受け取ります。変換後の形状でも、その長さを同じ位置に可変のT軸として残す必要があります。</translation>
    </message>
    <message>
        <source>to {shape}</source>
        <translation>{shape}に変換</translation>
    </message>
    <message>
        <source>Lines up all values along one axis, in the input&apos;s axis order.</source>
        <translation>すべての値を、入力の軸の順に1つの軸に並べます。</translation>
    </message>
    <message>
        <source>to one axis</source>
        <translation>1軸に変換</translation>
    </message>
    <message>
        <source>Reads the same values, in the same order, as another shape. It moves no axes.</source>
        <translation>同じ値を同じ順序のまま、別の形状として読みます。軸は移動しません。</translation>
    </message>
    <message>
        <source>The new sizes. One may be -1, for whatever is left.</source>
        <translation>新しいサイズです。1つを-1にすると、残りから自動で決まります。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>The size of the window.</source>
        <translation>窓のサイズです。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>ストライド</translation>
    </message>
    <message>
        <source>How far the window moves at a time.</source>
        <translation>窓が1回に動く距離です。</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>パディング</translation>
    </message>
    <message>
        <source>Cells added at each end. &quot;same&quot; gives the size over the stride, rounded up.</source>
        <translation>両端に追加するセルの数です。「same」では、出力はサイズをストライドで割って切り上げた値になります。</translation>
    </message>
    <message>
        <source>{layer} has no room: its {window} window meets a {map} map.</source>
        <translation>{layer}の窓が収まりません。{window}の窓に対してマップは{map}です。</translation>
    </message>
    <message>
        <source>{layer} would need a {sizes} weight, which no machine can hold.</source>
        <translation>{layer}には{sizes}の重みが必要になり、どのマシンにも収まりません。</translation>
    </message>
    <message>
        <source>{layer} needs {parameter} to be {wanted}, but another layer that shares it needs {found}.</source>
        <translation>{layer}では{parameter}が{wanted}である必要がありますが、これを共有する別のレイヤーでは{found}が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} needs the (axis|axes) {roles}, but it gets {shape}.</source>
        <translation>
            <numerusform>{layer}には軸{roles}が必要ですが、受け取る形状は{shape}です。</numerusform>
        </translation>
    </message>
    <message>
        <source>a slope a channel</source>
        <translation>チャネル別の傾き</translation>
    </message>
    <message>
        <source>one slope</source>
        <translation>共通の傾き</translation>
    </message>
    <message>
        <source>A leaky ReLU that learns its slope below zero.</source>
        <translation>負の側の傾きを学習するLeaky ReLUです。</translation>
    </message>
    <message>
        <source>By channel</source>
        <translation>チャネル別</translation>
    </message>
    <message>
        <source>Learn a slope for each channel instead of one for all.</source>
        <translation>全体で1つではなく、チャネルごとに傾きを学習します。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n channel(s) among {parts} heads.</source>
        <translation>
            <numerusform>{layer}は、%n個のチャネルを{parts}個のヘッドに等分できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} cannot share parameters with a layer whose keys have another width.</source>
        <translation>{layer}は、キーの次元数が異なるレイヤーとはパラメーターを共有できません。</translation>
    </message>
    <message numerus="yes">
        <source>%n head(s)</source>
        <translation>
            <numerusform>%nヘッド</numerusform>
        </translation>
    </message>
    <message>
        <source>cross</source>
        <translation>クロス</translation>
    </message>
    <message>
        <source>causal</source>
        <translation>因果的</translation>
    </message>
    <message numerus="yes">
        <source>{layer} learns %n position(s), but it gets {steps} steps.</source>
        <translation>
            <numerusform>{layer}が学習する位置は%n個ですが、受け取るのは{steps}ステップです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>ヘッド数</translation>
    </message>
    <message>
        <source>The channels are split among this many heads, which each attend on their own.</source>
        <translation>チャネルをこの数のヘッドに分け、それぞれが独立にアテンションを計算します。</translation>
    </message>
    <message>
        <source>Causal</source>
        <translation>因果的</translation>
    </message>
    <message>
        <source>Let no step see the steps after it.</source>
        <translation>各ステップが後のステップを参照できないようにします。</translation>
    </message>
    <message>
        <source>The function inside the feed-forward part.</source>
        <translation>フィードフォワード部で使う関数です。</translation>
    </message>
    <message>
        <source>Inner width</source>
        <translation>内部次元数</translation>
    </message>
    <message>
        <source>The channels inside the feed-forward part.</source>
        <translation>フィードフォワード部の内部のチャネル数です。</translation>
    </message>
    <message>
        <source>Norm first</source>
        <translation>先に正規化</translation>
    </message>
    <message>
        <source>Normalise before each part instead of after, which steadies deep stacks.</source>
        <translation>各部の後ではなく前で正規化します。深く重ねたときに安定します。</translation>
    </message>
    <message>
        <source>The share dropped inside and after each part.</source>
        <translation>各部の内部と後でドロップする割合です。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>The most steps that a sample may have.</source>
        <translation>サンプルの最大ステップ数です。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Fixed waves, which suit any length, or a learned row for each step.</source>
        <translation>任意の長さに使える固定の波形か、ステップごとに学習する行かを選びます。</translation>
    </message>
    <message>
        <source>Lets each step gather from the steps that matter to it. A second input gives the steps to gather from.</source>
        <translation>各ステップが、関連するステップから情報を集められるようにします。第2入力があれば、そのステップから集めます。</translation>
    </message>
    <message>
        <source>The share of attention weights that is dropped.</source>
        <translation>アテンションの重みをドロップする割合です。</translation>
    </message>
    <message>
        <source>One transformer layer: attention and a feed-forward part, each with a shortcut and a norm.</source>
        <translation>Transformerのレイヤー1つ分です。アテンションとフィードフォワード部からなり、それぞれにショートカットと正規化があります。</translation>
    </message>
    <message>
        <source>Marks each step with its place, which attention cannot otherwise tell.</source>
        <translation>アテンションだけではわからない位置の情報を、各ステップに付加します。</translation>
    </message>
    <message>
        <source>{layer} needs one of the axes T, D, H and W, but it gets {shape}.</source>
        <translation>{layer}には軸T、D、H、Wのいずれかが必要ですが、受け取る形状は{shape}です。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} lists %n number(s) for {key}, but it works along {axes}: give one number, or one an axis.</source>
        <translation>
            <numerusform>{layer}の{key}には数値が%n個指定されていますが、対象の軸は{axes}です。1つだけ、または軸ごとに1つ指定してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} lines up sequences whose lengths differ: from {example} steps of data, it gets {first} and {second}.</source>
        <translation>{layer}は長さの異なる系列をそろえようとしています。{example}ステップのデータでは、長さが{first}と{second}になります。</translation>
    </message>
    <message>
        <source>{layer} has an output_padding of {padding}, but it must be less than the stride or the dilation.</source>
        <translation>{layer}のoutput_paddingは{padding}ですが、ストライドまたは膨張率より小さい必要があります。</translation>
    </message>
    <message>
        <source>{layer} has so much padding that it cuts its whole {axis} away.</source>
        <translation>{layer}のパディングが大きすぎて、{axis}がすべて削られてしまいます。</translation>
    </message>
    <message>
        <source>Extra cells</source>
        <translation>追加セル</translation>
    </message>
    <message>
        <source>Added at the end of the output, to reach an exact size.</source>
        <translation>サイズを正確に合わせるため、出力の末尾に追加します。</translation>
    </message>
    <message>
        <source>Cells cut from each end of the output. &quot;same&quot; gives the size times the stride.</source>
        <translation>出力の両端から削るセルの数です。「same」では、出力はサイズにストライドを掛けた値になります。</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>乗数</translation>
    </message>
    <message>
        <source>How many filters each input channel has.</source>
        <translation>入力チャネル1つあたりのフィルター数です。</translation>
    </message>
    <message>
        <source>Slides learned filters along a sequence.</source>
        <translation>学習可能なフィルターを、系列に沿ってスライドさせます。</translation>
    </message>
    <message>
        <source>Slides learned filters through the depth, height and width.</source>
        <translation>学習可能なフィルターを、奥行き、高さ、幅の方向にスライドさせます。</translation>
    </message>
    <message>
        <source>Lengthens a sequence by spreading each step through learned filters.</source>
        <translation>学習可能なフィルターで各ステップを広げて、系列を長くします。</translation>
    </message>
    <message>
        <source>Enlarges an image by spreading each cell through learned filters.</source>
        <translation>学習可能なフィルターで各セルを広げて、画像を拡大します。</translation>
    </message>
    <message>
        <source>Enlarges a volume by spreading each cell through learned filters.</source>
        <translation>学習可能なフィルターで各セルを広げて、ボリュームを拡大します。</translation>
    </message>
    <message>
        <source>Filters each channel of an image on its own.</source>
        <translation>画像の各チャネルに個別にフィルターをかけます。</translation>
    </message>
    <message>
        <source>Filters each channel on its own, then mixes them: like Conv2D, with far fewer weights.</source>
        <translation>各チャネルに個別にフィルターをかけてから混合します。Conv2Dに似ていますが、重みははるかに少なくなります。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>ドロップアウト</translation>
    </message>
    <message>
        <source>any length</source>
        <translation>任意の長さ</translation>
    </message>
    <message>
        <source>{layer} cannot share parameters with a layer that has another {key}.</source>
        <translation>{layer}は、{key}が異なるレイヤーとはパラメーターを共有できません。</translation>
    </message>
    <message>
        <source>{layer} looks up indices, but it gets numbers to compute with.</source>
        <translation>{layer}はインデックスを参照しますが、受け取る値は計算用の数値です。</translation>
    </message>
    <message>
        <source>{layer} adds the axis C, but {shape} already has one. Indices in a row belong along T.</source>
        <translation>{layer}はC軸を追加しますが、{shape}にはすでにあります。インデックスの並びはT軸に置いてください。</translation>
    </message>
    <message>
        <source>{vocabulary} × {width}</source>
        <translation>{vocabulary} × {width}</translation>
    </message>
    <message>
        <source>factor and bias</source>
        <translation>係数とバイアス</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>語彙サイズ</translation>
    </message>
    <message>
        <source>How many different indices there are. They count from 0.</source>
        <translation>インデックスの種類の数です。0から数えます。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>次元数</translation>
    </message>
    <message>
        <source>How many channels it gives for each index.</source>
        <translation>インデックスごとに出力するチャネルの数です。</translation>
    </message>
    <message>
        <source>Turns each index, such as a token&apos;s, into a learned row of channels.</source>
        <translation>トークンなどの各インデックスを、学習可能なベクトルに変換します。</translation>
    </message>
    <message>
        <source>Multiplies each channel by a learned factor.</source>
        <translation>各チャネルに、学習可能な係数を掛けます。</translation>
    </message>
    <message>
        <source>The loss for a yes or no in each channel. It takes logits, so it needs no sigmoid before it.</source>
        <translation>チャネルごとの二値分類のための損失です。ロジットを受け取るため、前にシグモイドは不要です。</translation>
    </message>
    <message>
        <source>The mean distance from the target, which outliers sway less than a square.</source>
        <translation>ターゲットとの平均絶対誤差です。二乗誤差より外れ値の影響を受けにくくなります。</translation>
    </message>
    <message>
        <source>A square for small differences from the target, and a line for large ones.</source>
        <translation>ターゲットとの差が小さいときは二乗、大きいときは線形になります。</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>デルタ</translation>
    </message>
    <message>
        <source>The difference at which the square turns into a line.</source>
        <translation>二乗から線形に切り替わる差の大きさです。</translation>
    </message>
    <message>
        <source>{layer} cannot line up {first} and {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer}は{first}と{second}をそろえられません。{axis}が{firstSize}と{secondSize}で異なります。</translation>
    </message>
    <message>
        <source>Takes its other inputs from the first, lined up by axis role.</source>
        <translation>入力を軸の役割でそろえて、第1入力からほかの入力を引きます。</translation>
    </message>
    <message>
        <source>Multiplies its inputs value by value, lined up by axis role.</source>
        <translation>入力を軸の役割でそろえて、要素ごとに掛け合わせます。</translation>
    </message>
    <message>
        <source>Gives the mean of its inputs, lined up by axis role.</source>
        <translation>入力を軸の役割でそろえて、平均を取ります。</translation>
    </message>
    <message>
        <source>Keeps the largest of its inputs at each place, lined up by axis role.</source>
        <translation>入力を軸の役割でそろえて、位置ごとの最大値を取ります。</translation>
    </message>
    <message>
        <source>deviation {deviation}</source>
        <translation>標準偏差{deviation}</translation>
    </message>
    <message>
        <source>Adds random numbers to each value in training, against overfitting.</source>
        <translation>過学習を防ぐため、学習時に各値に乱数を加えます。</translation>
    </message>
    <message>
        <source>The standard deviation of the noise.</source>
        <translation>ノイズの標準偏差です。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n channel(s) into {parts} equal groups.</source>
        <translation>
            <numerusform>{layer}は、%n個のチャネルを{parts}グループに等分できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} standardises each channel over its positions, but {shape} has only one.</source>
        <translation>{layer}は各チャネルを位置全体で標準化しますが、{shape}には位置が1つしかありません。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>How many neighbouring channels it takes the mean square of.</source>
        <translation>二乗平均を取る近傍チャネルの数です。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>The factor of the mean square.</source>
        <translation>二乗平均に掛ける係数です。</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>ベータ</translation>
    </message>
    <message>
        <source>The power of the divisor.</source>
        <translation>分母の指数です。</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Added to the divisor, so that it is never zero.</source>
        <translation>分母が0にならないように加える値です。</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>アフィン</translation>
    </message>
    <message>
        <source>Learn a factor and a bias for each channel.</source>
        <translation>チャネルごとに係数とバイアスを学習します。</translation>
    </message>
    <message>
        <source>How many equal groups the channels fall into.</source>
        <translation>チャネルを等分するグループの数です。</translation>
    </message>
    <message>
        <source>over channels</source>
        <translation>チャネル方向</translation>
    </message>
    <message>
        <source>Standardises the channels at each position, then scales and shifts them.</source>
        <translation>位置ごとにチャネルを標準化してから、スケールとシフトを行います。</translation>
    </message>
    <message>
        <source>Divides the channels at each position by their root mean square, then scales them.</source>
        <translation>位置ごとにチャネルを二乗平均平方根で割ってから、スケールします。</translation>
    </message>
    <message>
        <source>Standardises groups of channels within each sample, so small batches do no harm.</source>
        <translation>サンプルごとにチャネルのグループを標準化するため、バッチが小さくても問題ありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%nグループ</numerusform>
        </translation>
    </message>
    <message>
        <source>Standardises each channel of each sample over its positions.</source>
        <translation>各サンプルの各チャネルを、位置全体で標準化します。</translation>
    </message>
    <message>
        <source>over positions</source>
        <translation>位置方向</translation>
    </message>
    <message>
        <source>Damps each value by the size of its neighbouring channels, as in AlexNet.</source>
        <translation>AlexNetと同様に、近傍チャネルの大きさに応じて各値を減衰させます。</translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s)</source>
        <translation>
            <numerusform>%nチャネル</numerusform>
        </translation>
    </message>
    <message>
        <source>The size that it gives: one number, or one a spatial axis.</source>
        <translation>出力のサイズです。1つだけ、または空間軸ごとに1つ指定します。</translation>
    </message>
    <message>
        <source>Averages down to a chosen size, whatever size it gets.</source>
        <translation>入力のサイズによらず、指定したサイズまで平均で縮小します。</translation>
    </message>
    <message>
        <source>Keeps the largest value in each window along a sequence.</source>
        <translation>系列に沿って、各窓の最大値を取ります。</translation>
    </message>
    <message>
        <source>Keeps the largest value in each window of an image.</source>
        <translation>画像の各窓の最大値を取ります。</translation>
    </message>
    <message>
        <source>Keeps the largest value in each window of a volume.</source>
        <translation>ボリュームの各窓の最大値を取ります。</translation>
    </message>
    <message>
        <source>Keeps the average of each window along a sequence.</source>
        <translation>系列に沿って、各窓の平均を取ります。</translation>
    </message>
    <message>
        <source>Keeps the average of each window of an image.</source>
        <translation>画像の各窓の平均を取ります。</translation>
    </message>
    <message>
        <source>Keeps the average of each window of a volume.</source>
        <translation>ボリュームの各窓の平均を取ります。</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最終状態</translation>
    </message>
    <message>
        <source>The size of the state, in each direction.</source>
        <translation>各方向の状態のサイズです。</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>The state at every step, or only each direction&apos;s final state.</source>
        <translation>すべてのステップの状態か、各方向の最終状態だけかを選びます。</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>双方向</translation>
    </message>
    <message>
        <source>Also read the sequence from its end, and merge the two results like this.</source>
        <translation>系列を末尾からも読み、2つの結果をこの方法でマージします。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー数</translation>
    </message>
    <message>
        <source>How many are stacked, each reading the one before.</source>
        <translation>重ねる数です。それぞれが1つ前の出力を読みます。</translation>
    </message>
    <message>
        <source>The share dropped between stacked layers.</source>
        <translation>重ねたレイヤーの間でドロップする割合です。</translation>
    </message>
    <message>
        <source>Reads a sequence step by step, carrying a simple state along.</source>
        <translation>単純な状態を引き継ぎながら、系列を1ステップずつ読みます。</translation>
    </message>
    <message>
        <source>The function that gives each new state.</source>
        <translation>新しい状態を求める関数です。</translation>
    </message>
    <message>
        <source>Reads a sequence step by step, with gates that let it remember over long spans.</source>
        <translation>長期の記憶を可能にするゲートを使って、系列を1ステップずつ読みます。</translation>
    </message>
    <message>
        <source>A gated recurrent layer like LSTM, with a quarter fewer weights.</source>
        <translation>LSTMに似たゲート付きの再帰型レイヤーで、重みは4分の3で済みます。</translation>
    </message>
    <message>
        <source>{layer} cannot reflect {cells} cells out of a {axis} of {size}.</source>
        <translation>{layer}は、{axis}{size}から{cells}セルを反転してパディングできません。</translation>
    </message>
    <message>
        <source>{layer} cuts {cells} cells from a {axis} of {size}, which leaves none.</source>
        <translation>{layer}は{axis}{size}から{cells}セルを削るため、何も残りません。</translation>
    </message>
    <message>
        <source>{layer} cannot pad {first} to match {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer}は{first}を{second}に合わせてパディングできません。{axis}はそれぞれ{firstSize}と{secondSize}です。</translation>
    </message>
    <message>
        <source>{layer} cannot crop {first} to match {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer}は{first}を{second}に合わせてクロップできません。{axis}はそれぞれ{firstSize}と{secondSize}です。</translation>
    </message>
    <message>
        <source>{layer} has before {before}, but the {axis} of its inputs differs by only {spare}.</source>
        <translation>{layer}のbeforeは{before}ですが、入力間の{axis}の差は{spare}しかありません。</translation>
    </message>
    <message>
        <source>to 2nd input</source>
        <translation>第2入力に合わせる</translation>
    </message>
    <message>
        <source>{before} and {after}</source>
        <translation>前{before}、後{after}</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>The cells at the start: one number, or one a spatial axis.</source>
        <translation>先頭側のセル数です。1つだけ、または空間軸ごとに1つ指定します。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>後</translation>
    </message>
    <message>
        <source>The cells at the end: one number, or one a spatial axis.</source>
        <translation>末尾側のセル数です。1つだけ、または空間軸ごとに1つ指定します。</translation>
    </message>
    <message>
        <source>Adds cells around its input. With a second input, it pads to that one&apos;s size.</source>
        <translation>入力の周囲にセルを追加します。第2入力があれば、そのサイズまでパディングします。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>What the new cells hold: zeros, a mirror image, or the nearest cell.</source>
        <translation>新しいセルに入れる値です。0、鏡像、最も近いセルから選びます。</translation>
    </message>
    <message>
        <source>Cuts cells from the edges. With a second input, it crops to that one&apos;s size.</source>
        <translation>端のセルを削ります。第2入力があれば、そのサイズにクロップします。</translation>
    </message>
    <message>
        <source>Enlarges its input by a whole factor, with nothing to learn.</source>
        <translation>入力を整数倍に拡大します。学習するパラメーターはありません。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>How many times larger: one number, or one a spatial axis.</source>
        <translation>拡大する倍率です。1つだけ、または空間軸ごとに1つ指定します。</translation>
    </message>
    <message>
        <source>Repeat the nearest cell, or blend between neighbours.</source>
        <translation>最も近いセルを繰り返すか、隣り合うセルの間を補間するかを選びます。</translation>
    </message>
    <message>
        <source>{layer} lists the axes {axes}, but it gets {shape}. It must name each of those once; a Reshape can rename them.</source>
        <translation>{layer}には軸{axes}が指定されていますが、受け取る形状は{shape}です。その各軸を1回ずつ指定する必要があります。軸の名前はReshapeで変更できます。</translation>
    </message>
    <message>
        <source>Puts the axes in another order. Only Flatten, Reshape and the outputs notice.</source>
        <translation>軸の順序を入れ替えます。影響を受けるのは、Flatten、Reshape、出力だけです。</translation>
    </message>
    <message>
        <source>The letters of the input&apos;s axes, in their new order.</source>
        <translation>入力の軸の文字を、新しい順序で指定します。</translation>
    </message>
    <message>
        <source>{layer} keeps nothing: {range} is empty along {role} of {shape}.</source>
        <translation>{layer}には何も残りません。{shape}の{role}方向で、{range}は空です。</translation>
    </message>
    <message>
        <source>{layer} starts from the end of a length that varies, so its stop must count from the end too.</source>
        <translation>{layer}は可変の長さの末尾から数えて開始するため、終了位置も末尾から数える必要があります。</translation>
    </message>
    <message>
        <source>{layer} slices along {role}, but {shape} has no such axis.</source>
        <translation>{layer}は{role}方向にスライスしますが、{shape}にその軸はありません。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>2 keeps every second place.</source>
        <translation>2にすると、1つおきに残します。</translation>
    </message>
    <message>
        <source>The role of the axis to cut.</source>
        <translation>切り出す軸の役割です。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The first place to keep, from 0. -1 is the last.</source>
        <translation>残す最初の位置です（0始まり）。-1は最後の位置です。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>The first place to leave out. Empty for the end.</source>
        <translation>除外する最初の位置です。空欄なら末尾までです。</translation>
    </message>
    <message>
        <source>{count}× along {role}</source>
        <translation>{role}方向に{count}回</translation>
    </message>
    <message>
        <source>Keeps a range of places along one axis, as a slice does in Python.</source>
        <translation>Pythonのスライスと同様に、1つの軸に沿って範囲を切り出します。</translation>
    </message>
    <message>
        <source>Lays copies of its input end to end along one axis, which it adds if it is missing.</source>
        <translation>入力のコピーを1つの軸に沿って並べます。その軸がなければ追加します。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>How many copies it gives.</source>
        <translation>出力するコピーの数です。</translation>
    </message>
    <message>
        <source>Interleaves groups of channels, so that the next grouped convolution mixes them.</source>
        <translation>チャネルのグループを交互に並べ替え、次のグループ畳み込みで混ざるようにします。</translation>
    </message>
    <message>
        <source>{layer} has no room: its window of {window} meets a length of {map}.</source>
        <translation>{layer}の窓が収まりません。{window}の窓に対して長さは{map}です。</translation>
    </message>
    <message>
        <source>{layer} and {other} would both call a tensor {parameter}.</source>
        <translation>{layer}と{other}のテンソルが、どちらも{parameter}という名前になってしまいます。</translation>
    </message>
    <message>
        <source>once</source>
        <translation>1回</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Runs a group of layers that is drawn once. Each use and repeat has its own weights.</source>
        <translation>一度描いたレイヤーのまとまりを実行します。重みは使用箇所と繰り返しごとに別々です。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>The name of one of the model&apos;s blocks.</source>
        <translation>モデルにあるブロックの名前です。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Runs it so many times in a row, each on the result of the last.</source>
        <translation>前回の結果を入力として、この回数だけ続けて実行します。</translation>
    </message>
    <message>
        <source>Pretrained as</source>
        <translation>事前学習時の名前</translation>
    </message>
    <message>
        <source>Its name in the model&apos;s weights file, if that differs. With false, it starts afresh.</source>
        <translation>モデルの重みファイルでの名前が異なる場合に指定します。falseにすると初期化されます。</translation>
    </message>
    <message>
        <source>Keep all the parameters inside as they are, whatever its layers say.</source>
        <translation>内部のレイヤーの設定にかかわらず、すべてのパラメーターを現在の値のまま保ちます。</translation>
    </message>
    <message>
        <source>Picks the steps that its second input numbers, such as the first piece of each word.</source>
        <translation>各単語の最初のサブワードなど、第2入力が番号で示すステップを取り出します。</translation>
    </message>
    <message>
        <source>picks steps</source>
        <translation>ステップを抽出</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>式</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>数式</translation>
    </message>
    <message>
        <source>Computes what you type, from its inputs a, b and so on.</source>
        <translation>入力a、bなどから、記述した式を計算します。</translation>
    </message>
    <message>
        <source>Inputs a, b, …, numbers, + - * / ^, exp, log, sqrt, abs, min, max, the activations, sum(x, &quot;HW&quot;), mean(x) and noise(x).</source>
        <translation>入力a、b、…、数値、+ - * / ^、exp、log、sqrt、abs、min、max、活性化関数、sum(x, &quot;HW&quot;)、mean(x)、noise(x)を使えます。</translation>
    </message>
    <message>
        <source>What the target holds: quantities, a yes or no, or a class, which b then marks with a 1 along C.</source>
        <translation>ターゲットの内容です。量、二値、クラスから選びます。クラスの場合、bはC方向の該当位置が1になります。</translation>
    </message>
    <message>
        <source>As in a Formula. A single input is a, and b is then the target.</source>
        <translation>Formulaと同じです。入力が1つならそれがaで、bはターゲットになります。</translation>
    </message>
    <message>
        <source>The mean of what you type. With one input, b is the target.</source>
        <translation>記述した式の平均です。入力が1つなら、bはターゲットです。</translation>
    </message>
</context>
<context>
    <name>Lengths</name>
    <message numerus="yes">
        <source>{input} has a sequence of %n step(s), which is too long for {layer}.</source>
        <translation>
            <numerusform>{input}に%nステップの系列があり、{layer}には長すぎます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{input} has a sequence of %n step(s), which is too short for {layer}.</source>
        <translation>
            <numerusform>{input}に%nステップの系列があり、{layer}には短すぎます。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} lines up sequences of {first} and {second} steps, but they must be equally long.</source>
        <translation>{layer}は{first}ステップと{second}ステップの系列をそろえようとしていますが、長さは同じである必要があります。</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>MachineList</name>
    <message>
        <source>Check again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>使用可能</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>使用不可</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>First choice</source>
        <translation>第1候補</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Netloom models</source>
        <translation>Netloomモデル</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>モデルを開く</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>実行を開く</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>モデルを保存</translation>
    </message>
    <message>
        <source>Exported to {file}.</source>
        <translation>{file}にエクスポートしました。</translation>
    </message>
    <message>
        <source>Draw a neural network, then train it.</source>
        <translation>ニューラルネットワークを描いて、学習させましょう。</translation>
    </message>
    <message>
        <source>The window uses Qt %1, and QCustomPlot under the GNU GPL, version 3.</source>
        <translation>このウィンドウは、Qt %1と、GNU GPLバージョン3に基づくQCustomPlotを使用しています。</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1を置き換えますか？</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window. Replace those changes?</source>
        <translation>%1はこのウィンドウの外で変更されています。その変更を上書きしますか？</translation>
    </message>
    <message>
        <source>Use a batch size of {size}</source>
        <translation>バッチサイズを{size}に変更</translation>
    </message>
    <message>
        <source>Train on the CPU</source>
        <translation>CPUで学習</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>{file}を読み込み中…</translation>
    </message>
    <message>
        <source>Open its settings</source>
        <translation>設定を開く</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash. {reason}</source>
        <translation>未保存の作業をクラッシュから保護できません。{reason}</translation>
    </message>
    <message>
        <source>Diagram as %1…</source>
        <translation>構成図（%1）…</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>構成図</translation>
    </message>
    <message>
        <source>Netloom ended with unsaved changes to {name}.</source>
        <translation>Netloomは、{name}への変更が未保存のまま終了しました。</translation>
    </message>
    <message>
        <source>Recover them</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>{file} has been moved or deleted, so this window may have the only copy.</source>
        <translation>{file}は移動または削除されたため、このウィンドウの内容が唯一のコピーかもしれません。</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>保存し直す</translation>
    </message>
    <message>
        <source>{file} has changed on disk. Reloading it can be undone.</source>
        <translation>{file}がディスク上で変更されました。再読み込みは元に戻せます。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Charts as %1…</source>
        <translation>グラフ（%1）…</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Every step as CSV…</source>
        <translation>全ステップ（CSV）…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Go back to step {step} with a rate of {rate}</source>
        <translation>学習率{rate}でステップ{step}に戻る</translation>
    </message>
    <message>
        <source>Begin again with a rate of {rate}</source>
        <translation>学習率{rate}で最初からやり直す</translation>
    </message>
    <message>
        <source>That checkpoint has made room for a newer one. Choose another.</source>
        <translation>そのチェックポイントは、新しいものに置き換えられました。別のものを選んでください。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>What the import changed</source>
        <translation>インポートでの変更点</translation>
    </message>
    <message>
        <source>Shape of the input</source>
        <translation>入力の形状</translation>
    </message>
    <message>
        <source>Imported {file}.</source>
        <translation>{file}をインポートしました。</translation>
    </message>
    <message>
        <source>Imported {file}. {note}</source>
        <translation>{file}をインポートしました。{note}</translation>
    </message>
    <message>
        <source>All {count} notes</source>
        <translation>注記をすべて表示（{count}件）</translation>
    </message>
    <message>
        <source>Add its weights…</source>
        <translation>重みを追加…</translation>
    </message>
    <message>
        <source>Add its solver…</source>
        <translation>ソルバーを追加…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Export training job…</source>
        <translation>学習ジョブをエクスポート…</translation>
    </message>
    <message>
        <source>Export training job</source>
        <translation>学習ジョブをエクスポート</translation>
    </message>
    <message>
        <source>Job folders</source>
        <translation>ジョブフォルダー</translation>
    </message>
    <message>
        <source>The job is in {folder}. Start it with launch.sh, or submit job.slurm.</source>
        <translation>ジョブは{folder}にあります。launch.shで開始するか、job.slurmを投入してください。</translation>
    </message>
    <message>
        <source>The job is in {folder}. Start it with launch.sh, or submit job.slurm. It reads {data}; pass --data where that lies elsewhere.</source>
        <translation>ジョブは{folder}にあります。launch.shで開始するか、job.slurmを投入してください。ジョブは{data}を読み込みます。データが別の場所にある場合は、--dataを指定してください。</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>The language changes when Netloom next starts.</source>
        <translation>言語はNetloomの次回起動時に切り替わります。</translation>
    </message>
</context>
<context>
    <name>MarkerCard</name>
    <message>
        <source>Click to branch a new run from here</source>
        <translation>クリックでここから新しい実行を分岐</translation>
    </message>
    <message>
        <source>Click for details</source>
        <translation>クリックで詳細を表示</translation>
    </message>
</context>
<context>
    <name>ModelFile</name>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>{file} is not a Netloom model: it has no &quot;netloom&quot; format version.</source>
        <translation>{file}はNetloomのモデルではありません。形式バージョン「netloom」がありません。</translation>
    </message>
    <message>
        <source>a format version, such as 1</source>
        <translation>形式バージョン（1など）</translation>
    </message>
    <message>
        <source>{file} has format version {found}, which is newer than this Netloom reads ({known}). Update Netloom to open it.</source>
        <translation>{file}の形式バージョンは{found}で、このNetloomが読み込めるバージョン（{known}）より新しいものです。開くにはNetloomを更新してください。</translation>
    </message>
    <message>
        <source>In {file}, {place} must be {wanted}.</source>
        <translation>{file}の{place}は{wanted}である必要があります。</translation>
    </message>
    <message>
        <source>a list of layer names</source>
        <translation>レイヤー名のリスト</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>{file} has more than {limit} layers.</source>
        <translation>{file}のレイヤー数が{limit}を超えています。</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>PalettePanel</name>
    <message>
        <source>Add a layer</source>
        <translation>レイヤーを追加</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>No layer has that name.</source>
        <translation>その名前のレイヤーはありません。</translation>
    </message>
    <message>
        <source>Remove from the palette</source>
        <translation>パレットから削除</translation>
    </message>
    <message>
        <source>Remove from this model</source>
        <translation>このモデルから削除</translation>
    </message>
    <message>
        <source>Remove %1 from the palette? Models that use it keep their copy.</source>
        <translation>%1をパレットから削除しますか？これを使うモデルにはコピーが残ります。</translation>
    </message>
</context>
<context>
    <name>ProbeDialog</name>
    <message>
        <source>Find a learning rate</source>
        <translation>学習率を探索</translation>
    </message>
    <message>
        <source>Can it overfit one batch?</source>
        <translation>1バッチ過学習テスト</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Raising the rate with each step, until the loss blows up…</source>
        <translation>損失が発散するまで、ステップごとに学習率を上げています…</translation>
    </message>
    <message>
        <source>Training on a few samples, without dropout or decay…</source>
        <translation>ドロップアウトと重み減衰なしで、少数のサンプルを学習しています…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1を使用</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) will be listed once these are fixed.</source>
        <translation>
            <numerusform>これらを修正すると、さらに%n件の問題が表示されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later layer(s) (is|are) waiting for a shape.</source>
        <translation>
            <numerusform>後続の%n個のレイヤーが形状の確定を待っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems. Press Train to start.</source>
        <translation>問題はありません。「学習」を押すと開始します。</translation>
    </message>
    <message>
        <source>No problems. Any mistake will show here as you draw, with its cause and fixes.</source>
        <translation>問題はありません。描いている途中で誤りがあれば、原因と修正方法とともにここに表示されます。</translation>
    </message>
    <message>
        <source>No problems. To train, choose the data on the inspector’s Data tab.</source>
        <translation>問題はありません。学習するには、インスペクターの「データ」タブでデータを選択してください。</translation>
    </message>
    <message>
        <source>Cause: {layer}</source>
        <translation>原因：{layer}</translation>
    </message>
    <message>
        <source>{layer} gives {shape}</source>
        <translation>{layer}の出力は{shape}</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>エラーなし</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s) left</source>
        <translation>
            <numerusform>エラー残り%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>修正%1</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>抑制</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解説</translation>
    </message>
</context>
<context>
    <name>Ranks</name>
    <message>
        <source>Netloom was built without MPI, so it cannot work on several ranks. Install Open MPI with its headers (libopenmpi-dev), and build Netloom again.</source>
        <translation>NetloomはMPIなしでビルドされているため、複数のランクでは動作しません。Open MPIとそのヘッダー（libopenmpi-dev）をインストールして、Netloomを再ビルドしてください。</translation>
    </message>
    <message>
        <source>Open MPI could not be loaded: {cause}. Install it, or load its module.</source>
        <translation>Open MPIを読み込めませんでした：{cause}。インストールするか、そのモジュールをロードしてください。</translation>
    </message>
    <message>
        <source>{launched} ranks were started, but MPI connects only {found}. Use Open MPI&apos;s own mpirun, or srun --mpi=pmix. For separate runs, set NETLOOM_RANKS=off.</source>
        <translation>{launched}個のランクが起動されましたが、MPIが接続したのは{found}個だけです。Open MPI付属のmpirunか、srun --mpi=pmixを使ってください。別々に実行するには、NETLOOM_RANKS=offを設定してください。</translation>
    </message>
    <message>
        <source>The other ranks can no longer be reached.</source>
        <translation>ほかのランクと通信できなくなりました。</translation>
    </message>
    <message>
        <source>Rank {rank} failed. {reason}</source>
        <translation>ランク{rank}が失敗しました。{reason}</translation>
    </message>
    <message>
        <source>The results of one batch are too large to pass between the ranks. Choose a smaller batch size.</source>
        <translation>1バッチの結果が大きすぎて、ランク間で受け渡せません。バッチサイズを小さくしてください。</translation>
    </message>
    <message>
        <source>Rank {rank} has another model than rank 0, or other settings for it.</source>
        <translation>ランク{rank}のモデルまたはその設定が、ランク0と異なります。</translation>
    </message>
    <message>
        <source>Rank {rank} was given other options than rank 0, or sees the run at another step.</source>
        <translation>ランク{rank}は、指定されたオプションまたは実行のステップがランク0と異なります。</translation>
    </message>
    <message>
        <source>Rank {rank} sees other data than rank 0. Every machine needs the same files.</source>
        <translation>ランク{rank}のデータがランク0と異なります。すべてのマシンに同じファイルが必要です。</translation>
    </message>
    <message>
        <source>Rank {rank} starts from other weights than rank 0. Every machine needs the same files.</source>
        <translation>ランク{rank}の初期の重みがランク0と異なります。すべてのマシンに同じファイルが必要です。</translation>
    </message>
    <message>
        <source>The job was told to end, and the other ranks do not answer. One may have died.</source>
        <translation>ジョブに終了が指示されましたが、ほかのランクが応答しません。いずれかが異常終了した可能性があります。</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Results come with the first checkpoint.</source>
        <translation>結果は、最初のチェックポイントの後に表示されます。</translation>
    </message>
    <message>
        <source>Train the network, and its results will be shown here.</source>
        <translation>ネットワークを学習させると、結果がここに表示されます。</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>評価中…</translation>
    </message>
    <message>
        <source>The test data</source>
        <translation>テストデータ</translation>
    </message>
    <message>
        <source>The validation data</source>
        <translation>検証データ</translation>
    </message>
    <message>
        <source>{data}, with the weights of step {step}</source>
        <translation>{data}（ステップ{step}の重み）</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Entity F1</source>
        <translation>エンティティF1</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>平均IoU</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>マクロF1</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>偽陽性率</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>真陽性率</translation>
    </message>
    <message>
        <source>True</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
</context>
<context>
    <name>ResultsPanel</name>
    <message>
        <source>Weights to judge</source>
        <translation>評価する重み</translation>
    </message>
    <message>
        <source>Last weights</source>
        <translation>最新の重み</translation>
    </message>
    <message>
        <source>Best weights</source>
        <translation>最良の重み</translation>
    </message>
    <message>
        <source>What counted for each answer</source>
        <translation>各予測の根拠</translation>
    </message>
    <message>
        <source>No heat</source>
        <translation>強調なし</translation>
    </message>
    <message>
        <source>Saliency</source>
        <translation>顕著性</translation>
    </message>
    <message>
        <source>Grad-CAM</source>
        <translation>Grad-CAM</translation>
    </message>
    <message>
        <source>Judge again</source>
        <translation>再評価</translation>
    </message>
    <message>
        <source>Back to the run’s data</source>
        <translation>実行のデータに戻る</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Precision–recall</source>
        <translation>適合率–再現率</translation>
    </message>
    <message>
        <source>Worst mistakes</source>
        <translation>誤りの大きい例</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>The sample of that point</source>
        <translation>その点のサンプル</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Try your own</source>
        <translation>自分のデータで試す</translation>
    </message>
    <message>
        <source>Predictions for %1 of %2</source>
        <translation>%2件中%1件の予測</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>誤りなし</translation>
    </message>
</context>
<context>
    <name>RunCommands</name>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>学習(&amp;T)</translation>
    </message>
    <message>
        <source>Stop the training? The run saves a checkpoint, and can go on later.</source>
        <translation>学習を停止しますか？チェックポイントが保存されるので、後で続行できます。</translation>
    </message>
    <message>
        <source>Extend the run</source>
        <translation>実行を延長</translation>
    </message>
    <message>
        <source>Epochs in all:</source>
        <translation>合計エポック数：</translation>
    </message>
    <message>
        <source>Branch a new run from step %1, with the network as it is drawn now? Layers that still fit keep their weights.</source>
        <translation>現在描かれているネットワークで、ステップ%1から新しい実行を分岐しますか？引き続き適合するレイヤーは重みを引き継ぎます。</translation>
    </message>
    <message>
        <source>This run stops, and can go on later.</source>
        <translation>この実行は停止しますが、後で続行できます。</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>A run needs a folder to be written to.</source>
        <translation>実行には、書き込み先のフォルダーが必要です。</translation>
    </message>
    <message>
        <source>{folder} is a file, but a run needs a folder.</source>
        <translation>{folder}はファイルですが、実行にはフォルダーが必要です。</translation>
    </message>
    <message>
        <source>{folder} already holds a run.</source>
        <translation>{folder}にはすでに実行があります。</translation>
    </message>
    <message>
        <source>{folder} already holds other files. A run needs a new or empty folder.</source>
        <translation>{folder}にはすでにほかのファイルがあります。実行には、新しいフォルダーか空のフォルダーが必要です。</translation>
    </message>
    <message>
        <source>{folder} is not the folder of a run.</source>
        <translation>{folder}は実行のフォルダーではありません。</translation>
    </message>
    <message>
        <source>The run {folder} does not exist.</source>
        <translation>実行{folder}は存在しません。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>学習中</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>早期終了</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>{file} is damaged, or is no checkpoint: its checksum is wrong.</source>
        <translation>{file}は破損しているか、チェックポイントではありません。チェックサムが正しくありません。</translation>
    </message>
    <message>
        <source>{file} was written by a newer Netloom.</source>
        <translation>{file}は、より新しいNetloomで書き込まれています。</translation>
    </message>
    <message>
        <source>{file} is damaged: its &quot;{key}&quot; is wrong.</source>
        <translation>{file}は破損しています。「{key}」が正しくありません。</translation>
    </message>
    <message>
        <source>{file} holds another step than its name says.</source>
        <translation>{file}の内容は、名前が示すステップのものではありません。</translation>
    </message>
    <message>
        <source>Falling back to the checkpoint of step {step}.</source>
        <translation>代わりにステップ{step}のチェックポイントを使います。</translation>
    </message>
    <message>
        <source>{folder} has no checkpoint that is whole, so nothing can go on from it. A new run can still start from its weights.</source>
        <translation>{folder}には完全なチェックポイントがないため、続行できません。その重みから新しい実行を開始することはできます。</translation>
    </message>
    <message>
        <source>{folder} has no checkpoint yet.</source>
        <translation>{folder}にはまだチェックポイントがありません。</translation>
    </message>
    <message>
        <source>No layer of this network has the name and sizes of one in the checkpoint.</source>
        <translation>このネットワークには、チェックポイント内のレイヤーと名前もサイズも一致するレイヤーがありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) (starts|start) afresh: {layers}. The others keep their weights.</source>
        <translation>
            <numerusform>%n個のレイヤーを初期化します：{layers}。ほかのレイヤーは重みを引き継ぎます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The run&apos;s model has been edited, and no longer fits its checkpoint. Branch a new run for that.</source>
        <translation>実行のモデルが編集され、チェックポイントと合わなくなりました。このモデルを使うには、新しい実行を分岐してください。</translation>
    </message>
    <message>
        <source>The checkpoint is at step {step} already. Steps and epochs are totals, so a branch needs more than that.</source>
        <translation>チェックポイントはすでにステップ{step}に達しています。ステップ数とエポック数は通算のため、分岐にはそれより大きい値が必要です。</translation>
    </message>
    <message>
        <source>{folder} cannot be resumed, because it has no {file}. A new run can still start from its weights.</source>
        <translation>{folder}には{file}がないため、再開できません。その重みから新しい実行を開始することはできます。</translation>
    </message>
    <message>
        <source>A branch needs a folder of its own, or it would replace the run it comes from.</source>
        <translation>分岐には専用のフォルダーが必要です。同じフォルダーでは、分岐元の実行を置き換えてしまいます。</translation>
    </message>
    <message>
        <source>The data has changed since the run began, or is split another way, so it cannot go on as the same run. Bring that back, or branch a new run.</source>
        <translation>実行の開始後にデータか分割方法が変わったため、同じ実行としては続行できません。元に戻すか、新しい実行を分岐してください。</translation>
    </message>
    <message>
        <source>{file} has lost events from before step {step}. The run goes on without them.</source>
        <translation>{file}では、ステップ{step}より前のイベントが失われています。それらなしで実行を続けます。</translation>
    </message>
    <message>
        <source>The run is at step {step} already. Steps and epochs are totals.</source>
        <translation>実行はすでにステップ{step}に達しています。ステップ数とエポック数は通算です。</translation>
    </message>
    <message>
        <source>{file} is damaged: one of its lines does not end.</source>
        <translation>{file}は破損しています。終わりのない行があります。</translation>
    </message>
</context>
<context>
    <name>RunsPanel</name>
    <message>
        <source>Curves to compare</source>
        <translation>比較する曲線</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>検証損失</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>学習損失</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>対数軸</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Runs in this model’s folder, and in runs below it, are listed here.</source>
        <translation>このモデルのフォルダーと、その下のrunsにある実行がここに表示されます。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行一覧</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>スイープ…</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1から分岐</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Select several runs, with Ctrl or Shift, to see what differs.</source>
        <translation>CtrlかShiftで複数の実行を選択すると、違いを確認できます。</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>相違点</translation>
    </message>
    <message>
        <source>These runs have the same network and settings.</source>
        <translation>これらの実行は、ネットワークも設定も同じです。</translation>
    </message>
    <message>
        <source>%1, on its training data</source>
        <translation>%1（学習データ）</translation>
    </message>
</context>
<context>
    <name>SampleTable</name>
    <message numerus="yes">
        <source>and %n more column(s)</source>
        <translation>
            <numerusform>ほか%n列</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
</context>
<context>
    <name>SampleTiles</name>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1（未知）</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>サンプル%1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%nステップ</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>true | predicted</source>
        <translation>正解 | 予測</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation>{least}～{most}の整数</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <translation>{least}～{most}の数値</translation>
    </message>
    <message>
        <source>a number of at least {least}</source>
        <translation>{least}以上の数値</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>trueまたはfalse</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>{choices}のいずれか</translation>
    </message>
    <message>
        <source>{number}, or a list of {count} of them</source>
        <translation>{number}、またはそれを{count}個並べたリスト</translation>
    </message>
    <message>
        <source>{number}, a list of {count} of them, or &quot;{choices}&quot;</source>
        <translation>{number}、それを{count}個並べたリスト、または「{choices}」</translation>
    </message>
    <message>
        <source>a list of one to five sizes of at least 1, such as [3, 32, 32]</source>
        <translation>1以上のサイズを1～5個並べたリスト（[3, 32, 32]など）</translation>
    </message>
    <message>
        <source>letters from C, T, D, H and W, each at most once</source>
        <translation>C、T、D、H、Wを重複なく並べた文字列</translation>
    </message>
    <message>
        <source>{number}, or a list of them</source>
        <translation>{number}、またはそのリスト</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名前のリスト</translation>
    </message>
    <message>
        <source>numbers of at least 0, as a list or by class name</source>
        <translation>0以上の数値（リストまたはクラス名で指定）</translation>
    </message>
    <message>
        <source>a path, builtin:NAME, or an object with a path</source>
        <translation>パス、builtin:NAME、またはpathを持つオブジェクト</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>SchemaForm</name>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>The names of the layers that feed this one, with commas between them.</source>
        <translation>このレイヤーの入力元となるレイヤーの名前です。カンマで区切ります。</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>接続線</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Let each use choose: %1</source>
        <translation>使用箇所ごとに指定：%1</translation>
    </message>
</context>
<context>
    <name>SeatDetail</name>
    <message>
        <source>Forward</source>
        <translation>順伝播</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>逆伝播</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>{before} → {after}</source>
        <translation>{before} → {after}</translation>
    </message>
    <message>
        <source>{layer} runs on {backend}</source>
        <translation>{layer}は{backend}で実行</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>A timed step took {time}</source>
        <translation>計測したステップの所要時間は{time}</translation>
    </message>
    <message>
        <source>That is the sum over its layers, measured once: in the second step, and again after each fallback.</source>
        <translation>各レイヤーの合計です。2ステップ目に1回、その後はフォールバックのたびに計測します。</translation>
    </message>
    <message>
        <source>The layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>1ステップ</translation>
    </message>
    <message>
        <source>When</source>
        <translation>時点</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>再実行</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%nステップ</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>Showed in</source>
        <translation>検出箇所</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
</context>
<context>
    <name>SeatRows</name>
    <message>
        <source>Whole network</source>
        <translation>ネットワーク全体</translation>
    </message>
    <message>
        <source>With the whole network</source>
        <translation>ネットワーク全体とともに移動</translation>
    </message>
    <message>
        <source>It has not been timed here yet.</source>
        <translation>ここではまだ計測されていません。</translation>
    </message>
    <message>
        <source>It has no work of its own, or runs in one kernel with the layer before it.</source>
        <translation>独自の処理がないか、前のレイヤーと同じカーネルで実行されます。</translation>
    </message>
    <message>
        <source>{forward} forward, {backward} backward</source>
        <translation>順伝播{forward}、逆伝播{backward}</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>バックエンド</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Of the step</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>{number} ms</source>
        <translation>{number} ms</translation>
    </message>
    <message>
        <source>The run went on from a snapshot</source>
        <translation>スナップショットから実行を続行</translation>
    </message>
    <message>
        <source>The run went on from a snapshot: {from} → {to}</source>
        <translation>スナップショットから実行を続行：{from} → {to}</translation>
    </message>
    <message>
        <source>The network stepped down: still on {from}</source>
        <translation>ネットワークがフォールバック：{from}のまま</translation>
    </message>
    <message>
        <source>The network stepped down: {from} → {to}</source>
        <translation>ネットワークがフォールバック：{from} → {to}</translation>
    </message>
    <message>
        <source>{layer} stepped down: {from} → {to}</source>
        <translation>{layer}がフォールバック：{from} → {to}</translation>
    </message>
    <message>
        <source>{layer} stepped down: still on {from}</source>
        <translation>{layer}がフォールバック：{from}のまま</translation>
    </message>
    <message>
        <source>At step {step}</source>
        <translation>ステップ{step}の時点</translation>
    </message>
    <message>
        <source>Before the first step</source>
        <translation>最初のステップの前</translation>
    </message>
    <message>
        <source>A step then took {after}</source>
        <translation>その後の1ステップは{after}</translation>
    </message>
    <message>
        <source>A step then took {after}, up from {before}</source>
        <translation>その後の1ステップは{after}（{before}から増加）</translation>
    </message>
    <message>
        <source>A step then took {after}, down from {before}</source>
        <translation>その後の1ステップは{after}（{before}から減少）</translation>
    </message>
    <message>
        <source>Rank {rank}: {title}</source>
        <translation>ランク{rank}：{title}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>What the window calls this model.</source>
        <translation>ウィンドウに表示するこのモデルの名前です。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初期の重み</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>The data that the network learns from.</source>
        <translation>ネットワークが学習するデータです。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>The data that is scored after each epoch.</source>
        <translation>各エポックの後に評価するデータです。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>The data that a finished run is evaluated on.</source>
        <translation>完了した実行の評価に使うデータです。</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>検証用の割合</translation>
    </message>
    <message>
        <source>The share of the training data kept for validation when there is no validation source. 0 keeps none.</source>
        <translation>検証用のソースがないとき、学習データから検証用にホールドアウトする割合です。0なら取り分けません。</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Columns to leave out.</source>
        <translation>除外する列です。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>The class names, in order. They also name labels that are numbers.</source>
        <translation>クラス名を順番に指定します。数値のラベルの名前にもなります。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>How many times to pass over the training data.</source>
        <translation>学習データ全体を繰り返す回数です。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>バッチサイズ</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Decides the starting weights, the split, the order of samples and dropout.</source>
        <translation>初期の重み、分割、サンプルの順序、ドロップアウトを決めます。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Take the samples in a new order each epoch.</source>
        <translation>エポックごとにサンプルの順序を変えます。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>演算精度</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>オプティマイザー</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>The rule that turns gradients into changes of the weights.</source>
        <translation>勾配から重みの更新量を求める規則です。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>The size of each update.</source>
        <translation>1回の更新の大きさです。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>重み減衰</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>モーメンタム</translation>
    </message>
    <message>
        <source>The share of the last update that carries over.</source>
        <translation>前回の更新を引き継ぐ割合です。</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>Look ahead along the momentum.</source>
        <translation>モーメンタムの方向に先読みします。</translation>
    </message>
    <message>
        <source>Beta 1</source>
        <translation>ベータ1</translation>
    </message>
    <message>
        <source>The decay of the mean gradient.</source>
        <translation>勾配の平均の減衰率です。</translation>
    </message>
    <message>
        <source>Beta 2</source>
        <translation>ベータ2</translation>
    </message>
    <message>
        <source>The decay of the mean squared gradient.</source>
        <translation>勾配の二乗平均の減衰率です。</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>イプシロン</translation>
    </message>
    <message>
        <source>Added to the divisor, so that it is never zero.</source>
        <translation>分母が0にならないように加える値です。</translation>
    </message>
    <message>
        <source>The samples that pass through the network together.</source>
        <translation>ネットワークに一度に通すサンプルの数です。</translation>
    </message>
    <message>
        <source>Accumulate</source>
        <translation>勾配累積</translation>
    </message>
    <message>
        <source>The batches whose gradients make one update, for a large batch in little memory.</source>
        <translation>1回の更新に勾配をまとめるバッチの数です。少ないメモリで大きなバッチを実現できます。</translation>
    </message>
    <message>
        <source>Clip norm</source>
        <translation>ノルム上限</translation>
    </message>
    <message>
        <source>Scales all gradients down together, so that their norm is at most this.</source>
        <translation>ノルムがこの値以下になるよう、すべての勾配をまとめて縮小します。</translation>
    </message>
    <message>
        <source>Clip value</source>
        <translation>値の上限</translation>
    </message>
    <message>
        <source>Holds each gradient between this and its negative.</source>
        <translation>各勾配の絶対値をこの値以下にクリップします。</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>勾配</translation>
    </message>
    <message>
        <source>Pulls every parameter towards zero by this share of itself.</source>
        <translation>各パラメーターを、自身の値のこの割合だけ0に近づけます。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>Rho</source>
        <translation>ロー</translation>
    </message>
    <message>
        <source>How the learning rate changes as training goes on.</source>
        <translation>学習の進行に応じた学習率の変え方です。</translation>
    </message>
    <message>
        <source>Counts in</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Whether the schedule advances once an epoch or once an update.</source>
        <translation>スケジュールをエポックごとに進めるか、更新ごとに進めるかを選びます。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>ウォームアップ</translation>
    </message>
    <message>
        <source>How long the rate first climbs from near zero, before the schedule starts.</source>
        <translation>スケジュールの開始前に、学習率を0付近から上げていく期間です。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>How long the rate holds between two cuts.</source>
        <translation>学習率を下げてから次に下げるまでの期間です。</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>マイルストーン</translation>
    </message>
    <message>
        <source>The rate is cut when each of these many epochs or steps has passed.</source>
        <translation>ここに挙げたエポック数またはステップ数が経過するたびに、学習率を下げます。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>How long the rate takes to reach its last value. Empty for the rest of the run.</source>
        <translation>学習率が最終値に達するまでの期間です。空欄なら実行の残り全体です。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>猶予期間</translation>
    </message>
    <message>
        <source>How long the loss may fail to improve before the rate is cut.</source>
        <translation>損失が改善しない状態がこの期間を超えると、学習率を下げます。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>係数</translation>
    </message>
    <message>
        <source>What each cut multiplies the rate by.</source>
        <translation>学習率を下げるたびに掛ける値です。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>The rate follows the share of the length that is left, raised to this.</source>
        <translation>学習率は、残り期間の割合をこの値でべき乗したものに従います。</translation>
    </message>
    <message>
        <source>Least rate</source>
        <translation>最小学習率</translation>
    </message>
    <message>
        <source>The rate falls no lower than this.</source>
        <translation>学習率はこの値より下がりません。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>The share by which a loss must beat the best one to count as better.</source>
        <translation>改善とみなすために、損失が最良値を下回る必要がある割合です。</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>上昇期間</translation>
    </message>
    <message>
        <source>The share of the length in which the rate climbs to its peak.</source>
        <translation>期間のうち、学習率がピークまで上がる部分の割合です。</translation>
    </message>
    <message>
        <source>Start divisor</source>
        <translation>開始時の除数</translation>
    </message>
    <message>
        <source>The first rate is the peak over this.</source>
        <translation>最初の学習率は、ピークをこの値で割ったものです。</translation>
    </message>
    <message>
        <source>End divisor</source>
        <translation>終了時の除数</translation>
    </message>
    <message>
        <source>The last rate is the first over this.</source>
        <translation>最後の学習率は、最初の学習率をこの値で割ったものです。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>Fall back</source>
        <translation>フォールバック</translation>
    </message>
    <message>
        <source>When a back end refuses or fails, go on in a slower way. Off stops the run instead.</source>
        <translation>バックエンドが処理を拒否したり失敗したりしたとき、低速な方法で続行します。オフの場合は実行を停止します。</translation>
    </message>
    <message>
        <source>TF32</source>
        <translation>TF32</translation>
    </message>
    <message>
        <source>Lets a GPU use its tensor cores, which round factors to about three digits.</source>
        <translation>GPUのTensorコアを使えるようにします。乗算の入力は約3桁に丸められます。</translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation>決定論的</translation>
    </message>
    <message>
        <source>Keeps a GPU to algorithms that give the same result each time.</source>
        <translation>GPUで、毎回同じ結果になるアルゴリズムだけを使います。</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>CUDAグラフ</translation>
    </message>
    <message>
        <source>Records a step as a CUDA graph, which a GPU starts with one call instead of hundreds.</source>
        <translation>ステップをCUDAグラフとして記録し、数百回の呼び出しの代わりに1回でGPUに実行させます。</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>The most GPU memory, in MiB, that a convolution may borrow in order to run faster.</source>
        <translation>畳み込みが高速化のために使えるGPUメモリの上限（MiB）です。</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>バックエンド</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Which samples are held out: a share of each class, any at random, whole groups, or the latest. Windows go by time unless this says otherwise.</source>
        <translation>ホールドアウトするサンプルの選び方です。クラスごとに一定の割合、ランダム、グループ単位、最新のものから選びます。窓は、ここで指定しない限り時間で分割します。</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分割の基準</translation>
    </message>
    <message>
        <source>The field that holds the groups or the times.</source>
        <translation>グループまたは時刻を表すフィールドです。</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Fill gaps with</source>
        <translation>欠損の補完</translation>
    </message>
    <message>
        <source>What stands in for a missing number: the training split&apos;s mean or median. With none, a missing value is an error.</source>
        <translation>欠損した数値の代わりに使う値で、学習用の分割の平均または中央値です。noneにすると、欠損値はエラーになります。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Columns to read as numbers, whatever they look like.</source>
        <translation>見た目にかかわらず数値として読み込む列です。</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Columns to read as categories, such as postal codes.</source>
        <translation>郵便番号など、カテゴリとして読み込む列です。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Columns to read as dates. Numbers in them are a spreadsheet&apos;s serial numbers, or written like 20240301.</source>
        <translation>日付として読み込む列です。数値は、スプレッドシートのシリアル値か20240301のような表記とみなします。</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Columns to read as free text.</source>
        <translation>自由記述として読み込む列です。</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Columns of image paths to read as masks.</source>
        <translation>マスクとして読み込む画像パスの列です。</translation>
    </message>
    <message>
        <source>Sliding windows</source>
        <translation>スライド窓</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窓幅</translation>
    </message>
    <message>
        <source>Cuts a series into samples of this many rows.</source>
        <translation>時系列をこの行数ずつのサンプルに切り出します。</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>予測期間</translation>
    </message>
    <message>
        <source>How many rows after its window a sample predicts.</source>
        <translation>サンプルが予測する、窓の後の行数です。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>ストライド</translation>
    </message>
    <message>
        <source>The rows from one window to the next.</source>
        <translation>ある窓から次の窓までの行数です。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>合わせ方</translation>
    </message>
    <message>
        <source>How an image gets its Input&apos;s proportions: stretched, or with its edges cut off.</source>
        <translation>画像をInputの縦横比に合わせる方法です。引き伸ばすか、端を切り落とします。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す割合</translation>
    </message>
    <message>
        <source>The share of each side that is kept, around the centre.</source>
        <translation>各辺のうち、中央を基準に残す割合です。</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>How pixels are blended in resizing. Masks are never blended.</source>
        <translation>リサイズ時のピクセルの補間方法です。マスクは補間しません。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>What a table&apos;s image paths start from, relative to the table&apos;s own folder.</source>
        <translation>表の画像パスの基準です。表のあるフォルダーからの相対パスで指定します。</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>データ拡張</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Mirrors half of the training images from left to right.</source>
        <translation>学習画像の半数を左右に反転します。</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Mirrors half of the training images from top to bottom.</source>
        <translation>学習画像の半数を上下に反転します。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>クロップ</translation>
    </message>
    <message>
        <source>Zooms in at a random place, cutting up to this share off the sides. From 1 on, it counts pixels.</source>
        <translation>ランダムな位置を拡大し、各辺を最大でこの割合だけ切り落とします。1以上はピクセル数とみなします。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>シフト</translation>
    </message>
    <message>
        <source>Moves an image by up to this share of its sides. From 1 on, it counts pixels.</source>
        <translation>画像を最大で辺のこの割合だけ移動します。1以上はピクセル数とみなします。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Turns an image by up to this many degrees either way.</source>
        <translation>画像を左右どちらかに最大でこの角度だけ回転します。</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>明るさ</translation>
    </message>
    <message>
        <source>Makes an image brighter or darker by up to this share.</source>
        <translation>画像を最大でこの割合だけ明るく、または暗くします。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Adds normal noise of this deviation to every Input of numbers.</source>
        <translation>数値のInputすべてに、この標準偏差の正規ノイズを加えます。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>単語</translation>
    </message>
    <message>
        <source>Minimum count</source>
        <translation>最小出現数</translation>
    </message>
    <message>
        <source>A word that the training split has less often counts as unknown.</source>
        <translation>学習用の分割での出現数がこれより少ない単語は、未知語として扱います。</translation>
    </message>
    <message>
        <source>Maximum words</source>
        <translation>最大単語数</translation>
    </message>
    <message>
        <source>Cuts longer texts to this many words.</source>
        <translation>長いテキストをこの単語数に切り詰めます。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as UTF-8, Windows-1251 or Shift_JIS.</source>
        <translation>UTF-8、Windows-1251、Shift_JISなど、テキストの文字コードです。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>区切り文字</translation>
    </message>
    <message>
        <source>What stands between cells: one character, or tab or space.</source>
        <translation>セルの区切りです。1文字か、tabまたはspaceを指定します。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Whether one and a half is written 1.5 or 1,5.</source>
        <translation>小数を1.5と書くか、1,5と書くかを選びます。</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日付の順序</translation>
    </message>
    <message>
        <source>Whether 01/02/2024 has the day first (dmy) or the month (mdy).</source>
        <translation>01/02/2024の先頭が日（dmy）か月（mdy）かを選びます。</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠損値</translation>
    </message>
    <message>
        <source>The texts that mark a missing value, in place of NA, null and the like. An empty cell always does.</source>
        <translation>NAやnullなどの代わりに、欠損値を表すテキストです。空のセルは常に欠損値になります。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>The name of the sheet to read.</source>
        <translation>読み込むシートの名前です。</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>ヘッダー行</translation>
    </message>
    <message>
        <source>The number of the row that names the columns, or 0 if none does.</source>
        <translation>列名がある行の番号です。ない場合は0にします。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Names for the columns of a table that has no header.</source>
        <translation>ヘッダーのない表の列に付ける名前です。</translation>
    </message>
    <message>
        <source>Skip first</source>
        <translation>先頭を除外</translation>
    </message>
    <message>
        <source>Rows to leave out below the header, such as one of units.</source>
        <translation>単位の行など、ヘッダーの下で除外する行数です。</translation>
    </message>
    <message>
        <source>Skip last</source>
        <translation>末尾を除外</translation>
    </message>
    <message>
        <source>Rows to leave out at the end, such as notes. With 0, a row of totals is read too.</source>
        <translation>注記など、末尾で除外する行数です。0にすると、合計行も読み込みます。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>The most MiB of arrays or images to hold in memory. The rest streams from its files.</source>
        <translation>メモリに保持する配列や画像の上限（MiB）です。残りはファイルから逐次読み込みます。</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>早期終了</translation>
    </message>
    <message>
        <source>Ends the run once this many epochs in a row have not lowered the validation loss.</source>
        <translation>このエポック数だけ連続して検証損失が下がらなければ、実行を終了します。</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>最小改善量</translation>
    </message>
    <message>
        <source>For stopping early, the loss must fall by more than this to count as lower.</source>
        <translation>早期終了の判定では、損失がこの値を超えて下がったときに改善とみなします。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>How many checkpoints to keep: the last two, and others spread over the run.</source>
        <translation>残すチェックポイントの数です。最新の2つと、実行全体から分散して選んだものを残します。</translation>
    </message>
    <message>
        <source>With bf16, training rounds the factors of its products to 16 bits, which is faster. Weights and sums stay in float32.</source>
        <translation>bf16では、学習時に乗算の入力を16ビットに丸めて高速化します。重みと和はfloat32のままです。</translation>
    </message>
    <message>
        <source>Tokenizer</source>
        <translation>トークナイザー</translation>
    </message>
    <message>
        <source>Text goes in as the words of the training data, or as the pieces that a pretrained encoder knows.</source>
        <translation>テキストを学習データの単語として入力するか、事前学習済みエンコーダーのサブワードとして入力するかを選びます。</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>語彙</translation>
    </message>
    <message>
        <source>A vocab.txt, its folder or hf:OWNER/NAME@REVISION. By default it lies beside the weights.</source>
        <translation>vocab.txt、そのフォルダー、またはhf:OWNER/NAME@REVISIONです。既定では、重みと同じ場所のものを使います。</translation>
    </message>
    <message>
        <source>Maximum pieces</source>
        <translation>最大サブワード数</translation>
    </message>
    <message>
        <source>What the encoder takes at once. A longer sentence is tagged in parts, and a longer text is cut.</source>
        <translation>エンコーダーが一度に受け取れる量です。これより長い文は分けてタグ付けし、長いテキストは切り詰めます。</translation>
    </message>
    <message>
        <source>Whether a text file is a table, or has a token or a sentence on each line.</source>
        <translation>テキストファイルが、表、1行1トークン、1行1文のどれであるかを選びます。</translation>
    </message>
    <message>
        <source>Weights to start from: a safetensors file, a folder that holds model.safetensors, or hf:OWNER/NAME@REVISION.</source>
        <translation>開始時に使う重みです。safetensorsファイル、model.safetensorsのあるフォルダー、またはhf:OWNER/NAME@REVISIONを指定します。</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>The most MiB in which to keep what frozen first layers give, so that they run only once. With 0 they run in every step.</source>
        <translation>凍結した先頭のレイヤーの出力を保持して、実行を1回で済ませるための容量の上限（MiB）です。0にすると毎ステップ実行します。</translation>
    </message>
</context>
<context>
    <name>Sizes</name>
    <message>
        <source>kernel {kernel}, stride {stride}, padding {padding}</source>
        <translation>カーネル{kernel}、ストライド{stride}、パディング{padding}</translation>
    </message>
    <message>
        <source>kernel {kernel}, stride {stride}</source>
        <translation>カーネル{kernel}、ストライド{stride}</translation>
    </message>
    <message>
        <source>kernel {kernel}, padding {padding}</source>
        <translation>カーネル{kernel}、パディング{padding}</translation>
    </message>
    <message>
        <source>kernel {kernel}, no padding</source>
        <translation>カーネル{kernel}、パディングなし</translation>
    </message>
    <message>
        <source>{sizes} read as {axes}</source>
        <translation>{sizes}を{axes}として解釈</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>宣言値</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>yesterday</source>
        <translation>昨日</translation>
    </message>
    <message>
        <source>today</source>
        <translation>今日</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n日前</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw a neural network, then train it.</source>
        <translation>ニューラルネットワークを描いて、学習させましょう。</translation>
    </message>
    <message>
        <source>Blank network</source>
        <translation>空のネットワーク</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>例から始める</translation>
    </message>
    <message>
        <source>Data is included. One click opens it, a second trains it.</source>
        <translation>データ付きです。1クリックで開き、もう1クリックで学習します。</translation>
    </message>
    <message>
        <source>Learn from a real failure</source>
        <translation>実際の失敗から学ぶ</translation>
    </message>
    <message>
        <source>Networks that broke in other frameworks, and what Netloom does with them.</source>
        <translation>ほかのフレームワークで動かなかったネットワークと、Netloomでの扱いを紹介します。</translation>
    </message>
    <message>
        <source>The models and runs that you open will be listed here. To open one, you can also drop it on this window.</source>
        <translation>開いたモデルと実行がここに表示されます。このウィンドウにドロップして開くこともできます。</translation>
    </message>
    <message>
        <source>Start from a pretrained network</source>
        <translation>事前学習済みネットワークから始める</translation>
    </message>
    <message>
        <source>Choose one, drop your data on it, and train. A few hundred samples will do.</source>
        <translation>1つ選び、データをドロップして学習します。数百サンプルで十分です。</translation>
    </message>
    <message>
        <source>Type what the catalogue lacks</source>
        <translation>カタログにないものを記述する</translation>
    </message>
    <message>
        <source>Layers and losses from a formula.</source>
        <translation>数式からレイヤーや損失を作ります。</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>エラーなし</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s) so far</source>
        <translation>
            <numerusform>ここまで%nパラメーター</numerusform>
        </translation>
    </message>
    <message>
        <source>{backend}: {reason}</source>
        <translation>{backend}：{reason}</translation>
    </message>
    <message numerus="yes">
        <source>↓ %n layer(s) stepped down</source>
        <translation>
            <numerusform>↓ %nレイヤーがフォールバック</numerusform>
        </translation>
    </message>
    <message>
        <source>Run in {folder}</source>
        <translation>{folder}の実行</translation>
    </message>
    <message>
        <source>Saving the run in {folder}</source>
        <translation>実行を{folder}に保存中</translation>
    </message>
    <message>
        <source>Finished in {time}. Saved in {folder}</source>
        <translation>{time}で完了。{folder}に保存しました</translation>
    </message>
    <message>
        <source>Stopped after {time}. Saved in {folder}</source>
        <translation>{time}で停止。{folder}に保存しました</translation>
    </message>
    <message>
        <source>Failed after {time}. Saved in {folder}</source>
        <translation>{time}で失敗。{folder}に保存しました</translation>
    </message>
    <message>
        <source>Following the run in {folder}</source>
        <translation>{folder}の実行を監視中</translation>
    </message>
    <message>
        <source>Checkpoint saved at step {step} in {folder}</source>
        <translation>ステップ{step}のチェックポイントを{folder}に保存しました</translation>
    </message>
    <message numerus="yes">
        <source>{backend} on %n rank(s)</source>
        <translation>
            <numerusform>{backend}（%nランク）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SteerSection</name>
    <message>
        <source>Steer</source>
        <translation>実行中の調整</translation>
    </message>
    <message>
        <source>from the next step</source>
        <translation>次のステップから反映</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>Checking each trial’s network…</source>
        <translation>各試行のネットワークを確認中…</translation>
    </message>
    <message>
        <source>Each trial is a run of its own, which the Runs tab lists.</source>
        <translation>各試行は個別の実行で、「実行一覧」タブに表示されます。</translation>
    </message>
    <message>
        <source>{done} of {all} trials are done. The sweep is in {folder}</source>
        <translation>{all}件中{done}件の試行が完了しました。スイープの保存先：{folder}</translation>
    </message>
    <message>
        <source>Choose a setting to vary.</source>
        <translation>変化させる設定を選択してください。</translation>
    </message>
    <message>
        <source>{key} needs some values, as in 16,32,64 or 0.0001..0.1.</source>
        <translation>{key}には、16,32,64や0.0001..0.1のような値が必要です。</translation>
    </message>
    <message>
        <source>{key} cannot take the range &quot;{text}&quot;. Write the lower number first, as in 0.0001..0.1. It may end in :linear, or if it is above 0, in :log.</source>
        <translation>{key}に範囲「{text}」は指定できません。0.0001..0.1のように、小さい数値を先に書いてください。末尾には:linearを、0より大きい範囲なら:logも付けられます。</translation>
    </message>
    <message>
        <source>That grid has more than {most} trials. Vary less, or search at random.</source>
        <translation>このグリッドは試行が{most}件を超えます。変化させる値を減らすか、ランダム探索にしてください。</translation>
    </message>
    <message>
        <source>{key} is varied twice.</source>
        <translation>{key}が重複して指定されています。</translation>
    </message>
    <message>
        <source>None of the trials can be trained. The first: {reason}</source>
        <translation>学習できる試行がありません。最初の試行：{reason}</translation>
    </message>
    <message>
        <source>This network has no {metric} to compare trials by.</source>
        <translation>このネットワークには、試行の比較に使う{metric}がありません。</translation>
    </message>
    <message>
        <source>{folder} already holds a sweep. Resume it, or choose another folder.</source>
        <translation>{folder}にはすでにスイープがあります。再開するか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>{folder} already holds other files. A sweep needs a new or empty folder.</source>
        <translation>{folder}にはすでにほかのファイルがあります。スイープには、新しいフォルダーか空のフォルダーが必要です。</translation>
    </message>
    <message>
        <source>{folder} is not the folder of a sweep.</source>
        <translation>{folder}はスイープのフォルダーではありません。</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>Trials</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Resume a sweep…</source>
        <translation>スイープを再開…</translation>
    </message>
    <message>
        <source>Use the best settings</source>
        <translation>最良の設定を使用</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Stop the sweep? It can be resumed later.</source>
        <translation>スイープを停止しますか？後で再開できます。</translation>
    </message>
    <message>
        <source>Resume a sweep</source>
        <translation>スイープを再開</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>SweepForm</name>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Values or trials</source>
        <translation>値または試行の数</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>比較基準</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Stop weak trials early</source>
        <translation>不調な試行を早期終了</translation>
    </message>
    <message>
        <source>Vary another setting</source>
        <translation>変化させる設定を追加</translation>
    </message>
    <message>
        <source>values a range</source>
        <translation>点（範囲ごと）</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Values are a list such as 16,32,64 or a range such as 0.0001..0.1</source>
        <translation>値は16,32,64のようなリストか、0.0001..0.1のような範囲で指定します</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>試す値</translation>
    </message>
    <message>
        <source>Do not vary this</source>
        <translation>対象から外す</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Stopping…</source>
        <translation>停止中…</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>Epoch {epoch} of {epochs}</source>
        <translation>エポック{epoch}/{epochs}</translation>
    </message>
    <message>
        <source>{rate} samples/s · {time} left</source>
        <translation>{rate}サンプル/秒 · 残り{time}</translation>
    </message>
    <message>
        <source>Can’t train: there are no layers</source>
        <translation>学習不可：レイヤーがありません</translation>
    </message>
    <message>
        <source>Can’t train: {layer} has an error</source>
        <translation>学習不可：{layer}にエラーがあります</translation>
    </message>
    <message>
        <source>Can’t train: there is no loss</source>
        <translation>学習不可：損失がありません</translation>
    </message>
    <message>
        <source>Can’t train: there is no training data</source>
        <translation>学習不可：学習データがありません</translation>
    </message>
    <message>
        <source>Can’t train. {reason}</source>
        <translation>学習できません。{reason}</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Paused at step {step}</source>
        <translation>ステップ{step}で一時停止中</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Extend…</source>
        <translation>延長…</translation>
    </message>
    <message>
        <source>Running the frozen layers once…</source>
        <translation>凍結したレイヤーを1回実行中…</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>{file} has no weights. Give a run folder, or a model that names a weights file.</source>
        <translation>{file}には重みがありません。実行のフォルダーか、重みファイルが指定されたモデルを指定してください。</translation>
    </message>
    <message>
        <source>The model has no test or validation data, so name the data to score.</source>
        <translation>モデルにテストデータも検証データもないため、評価するデータを指定してください。</translation>
    </message>
    <message>
        <source>The training data has changed since the run, so its validation split cannot be made again. Name the data to score.</source>
        <translation>実行後に学習データが変わったため、検証用の分割を再現できません。評価するデータを指定してください。</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence}{next}</translation>
    </message>
    <message>
        <source>{layer} gives a weight for &quot;{name}&quot;, but the data has no such class.</source>
        <translation>{layer}は「{name}」に重みを付けていますが、データにそのクラスはありません。</translation>
    </message>
    <message>
        <source>The machine ran out of memory.</source>
        <translation>マシンのメモリが不足しました。</translation>
    </message>
    <message>
        <source>Netloom met a fault of its own: {cause}.</source>
        <translation>Netloomで内部エラーが発生しました：{cause}。</translation>
    </message>
    <message>
        <source>The run stopped because fallbacks are turned off. {reason}</source>
        <translation>フォールバックがオフのため、実行を停止しました。{reason}</translation>
    </message>
    <message>
        <source>The loss or its gradient is no longer a finite number at step {step}, so that step was not applied. Try a lower learning rate, or scale the data down.</source>
        <translation>ステップ{step}で損失またはその勾配が有限の数値でなくなったため、このステップは適用しませんでした。学習率を下げるか、データのスケールを小さくしてみてください。</translation>
    </message>
    <message>
        <source>The model names no training data, so column statistics and class names come from the data that is scored. The scores are wrong if those differ from training&apos;s.</source>
        <translation>モデルに学習データが指定されていないため、列の統計量とクラス名は評価対象のデータから求めます。これらが学習時と異なると、スコアは正しくなりません。</translation>
    </message>
    <message>
        <source>The training data cannot be used, so nothing is taken from it. {cause}</source>
        <translation>学習データを使用できないため、そこからは何も取得しません。{cause}</translation>
    </message>
    <message>
        <source>The model&apos;s training data is a table, whose columns are standardised. These arrays go in as they are, and the results are not scaled back.</source>
        <translation>モデルの学習データは表で、列は標準化されています。これらの配列はそのまま入力され、結果は元のスケールに戻されません。</translation>
    </message>
    <message>
        <source>The model has no test or validation data, so name the data to predict for.</source>
        <translation>モデルにテストデータも検証データもないため、予測するデータを指定してください。</translation>
    </message>
    <message>
        <source>{layer} gives classes at every position of {shape}, which a table cannot hold. Write an NPZ file instead.</source>
        <translation>{layer}は{shape}の各位置でクラスを出力するため、表には格納できません。代わりにNPZファイルに書き出してください。</translation>
    </message>
    <message>
        <source>{first} and {second} give different numbers of steps, which one table cannot hold. Write an NPZ file instead.</source>
        <translation>{first}と{second}は出力のステップ数が異なるため、1つの表には格納できません。代わりにNPZファイルに書き出してください。</translation>
    </message>
    <message>
        <source>The output {name} has the name that the lengths of {layer} need. Rename one of them.</source>
        <translation>出力{name}の名前は、{layer}の長さの格納に必要な名前と重複しています。どちらかの名前を変更してください。</translation>
    </message>
    <message>
        <source>Only a run has best weights, and {file} is a model.</source>
        <translation>最良の重みがあるのは実行だけですが、{file}はモデルです。</translation>
    </message>
    <message>
        <source>The network has no loss, so it cannot be scored.</source>
        <translation>ネットワークに損失がないため、評価できません。</translation>
    </message>
    <message>
        <source>The model names no training data, so column statistics and class names come from the data in hand. The predictions are wrong if those differ from training&apos;s, and stay standardised where it has no target.</source>
        <translation>モデルに学習データが指定されていないため、列の統計量とクラス名は手元のデータから求めます。これらが学習時と異なると予測は正しくならず、データにターゲットがない場合、予測は標準化されたままになります。</translation>
    </message>
    <message>
        <source>Only a CrossEntropyLoss that reads labels from the data has class weights.</source>
        <translation>クラスの重みを持てるのは、データからラベルを読み込むCrossEntropyLossだけです。</translation>
    </message>
    <message>
        <source>{key} cannot change during a run. Branch a new run for that.</source>
        <translation>{key}は実行中には変更できません。変更するには、新しい実行を分岐してください。</translation>
    </message>
    <message>
        <source>The loss did not fall clearly at any rate. Check whether the network can overfit one batch.</source>
        <translation>どの学習率でも損失がはっきりとは下がりませんでした。ネットワークが1バッチを過学習できるか確認してください。</translation>
    </message>
    <message>
        <source>The loss was lowest at a rate of {lowest}. A tenth of that, {rate}, is a good start.</source>
        <translation>損失は学習率{lowest}で最小になりました。その10分の1の{rate}から始めるとよいでしょう。</translation>
    </message>
    <message>
        <source>It can: the loss on {samples} samples fell from {first} to {last} in {steps} steps. The network, its loss and its optimiser work together.</source>
        <translation>過学習できます。{samples}サンプルでの損失は、{steps}ステップで{first}から{last}に下がりました。ネットワーク、損失、オプティマイザーは正しく連携しています。</translation>
    </message>
    <message>
        <source>It cannot: the loss on {samples} samples blew up within {steps} steps. Try a lower learning rate, or scale the data down.</source>
        <translation>過学習できません。{samples}サンプルでの損失は、{steps}ステップ以内に発散しました。学習率を下げるか、データのスケールを小さくしてみてください。</translation>
    </message>
    <message>
        <source>It cannot: the loss on {samples} samples stayed near {first} for {steps} steps. Look for frozen layers, dead units, or a learning rate that is far too low.</source>
        <translation>過学習できません。{samples}サンプルでの損失は、{steps}ステップの間{first}付近のままでした。凍結したレイヤーや不活性ユニットがないか、学習率が極端に低くないか確認してください。</translation>
    </message>
    <message>
        <source>Not within {steps} steps: the loss on {samples} samples fell only from {first} to {last}. The network may be too small, or the learning rate too low or too high.</source>
        <translation>{steps}ステップでは過学習できません。{samples}サンプルでの損失は、{first}から{last}までしか下がりませんでした。ネットワークが小さすぎるか、学習率が低すぎるか高すぎる可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>It stopped early, because the loss had not fallen for %n epoch(s).</source>
        <translation>
            <numerusform>損失が%nエポックの間下がらなかったため、早期終了しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The loss or its gradient is no longer a finite number at step {step}, so that step was not applied. {layer} was the first to give such a number. Try a lower learning rate, or scale the data down.</source>
        <translation>ステップ{step}で損失またはその勾配が有限の数値でなくなったため、このステップは適用しませんでした。そのような値を最初に出力したのは{layer}です。学習率を下げるか、データのスケールを小さくしてみてください。</translation>
    </message>
    <message>
        <source>The layers cannot be shown. {cause}</source>
        <translation>レイヤーを表示できません。{cause}</translation>
    </message>
    <message>
        <source>The weights of {layer} are no longer finite numbers after step {step}, so the run keeps those of step {kept}. Try a lower learning rate, or scale the data down.</source>
        <translation>ステップ{step}の後で{layer}の重みが有限の数値でなくなったため、実行にはステップ{kept}の重みを残します。学習率を下げるか、データのスケールを小さくしてみてください。</translation>
    </message>
    <message>
        <source>{key} cannot change, because that layer has no optimiser of its own. Change its rate_multiplier instead.</source>
        <translation>そのレイヤーには専用のオプティマイザーがないため、{key}は変更できません。代わりにrate_multiplierを変更してください。</translation>
    </message>
    <message>
        <source>The last weights were ruined, so the run keeps those of step {step}.</source>
        <translation>最新の重みが壊れたため、実行にはステップ{step}の重みを残します。</translation>
    </message>
    <message>
        <source>The last weights give no finite validation loss. Try a lower learning rate, or look for extreme values in the validation data.</source>
        <translation>最新の重みでは、検証損失が有限の値になりません。学習率を下げるか、検証データに極端な値がないか確認してください。</translation>
    </message>
    <message>
        <source>The frozen layers up to {layer} run once. Their results take {size} in a temporary file.</source>
        <translation>{layer}までの凍結したレイヤーは1回だけ実行します。その結果は一時ファイルで{size}を使います。</translation>
    </message>
    <message>
        <source>The frozen layers up to {layer} run once. Their results take {size} of memory.</source>
        <translation>{layer}までの凍結したレイヤーは1回だけ実行します。その結果はメモリを{size}使います。</translation>
    </message>
    <message>
        <source>The frozen layers run again in every step. {cause}</source>
        <translation>凍結したレイヤーは毎ステップ実行し直します。{cause}</translation>
    </message>
    <message>
        <source>Their results would take {size}, and training.cache_mb allows {limit}.</source>
        <translation>その結果には{size}が必要ですが、training.cache_mbの上限は{limit}です。</translation>
    </message>
    <message>
        <source>Their results would take {size}, which is more than half of what is free for temporary files. The variable TMPDIR can name another folder.</source>
        <translation>その結果には{size}が必要で、一時ファイル用の空き容量の半分を超えます。環境変数TMPDIRで別のフォルダーを指定できます。</translation>
    </message>
    <message>
        <source>Another rank has no room for their results.</source>
        <translation>別のランクに、その結果を保持する余裕がありません。</translation>
    </message>
</context>
<context>
    <name>Weights</name>
    <message>
        <source>{file} lacks the tensor {tensor}, of the shape {wanted}.</source>
        <translation>{file}に、形状{wanted}のテンソル{tensor}がありません。</translation>
    </message>
    <message>
        <source>The tensor {tensor} has the shape {found} in {file}, but the network needs {wanted}.</source>
        <translation>{file}のテンソル{tensor}の形状は{found}ですが、ネットワークには{wanted}が必要です。</translation>
    </message>
    <message>
        <source>{file}: the tensor {tensor} holds numbers that are not finite.</source>
        <translation>{file}：テンソル{tensor}に有限でない数値が含まれています。</translation>
    </message>
    <message>
        <source>{file} is not a safetensors file.</source>
        <translation>{file}はsafetensorsファイルではありません。</translation>
    </message>
    <message>
        <source>{file} is cut short within its header.</source>
        <translation>{file}はヘッダーの途中で切れています。</translation>
    </message>
    <message>
        <source>{file}: the tensor {tensor} has the unknown type &quot;{type}&quot;.</source>
        <translation>{file}：テンソル{tensor}の型「{type}」は不明です。</translation>
    </message>
    <message>
        <source>{file}: the shape and offsets of the tensor {tensor} do not agree.</source>
        <translation>{file}：テンソル{tensor}の形状とオフセットが一致しません。</translation>
    </message>
    <message>
        <source>{file} is cut short within the tensor {tensor}.</source>
        <translation>{file}はテンソル{tensor}の途中で切れています。</translation>
    </message>
    <message>
        <source>{file}: the tensor {tensor} does not start where the one before it ends.</source>
        <translation>{file}：テンソル{tensor}が、前のテンソルの終わりから始まっていません。</translation>
    </message>
    <message>
        <source>These layers start afresh, and have not been trained: {layers}.</source>
        <translation>次のレイヤーは初期化されており、未学習です：{layers}。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes}分</translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <translation>{hours}時間{minutes}分</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s)</source>
        <translation>
            <numerusform>%nパラメーター</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Fold or unfold the panel</source>
        <translation>パネルの開閉</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>バックエンド</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行一覧</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Gradient size</source>
        <translation>勾配の大きさ</translation>
    </message>
    <message>
        <source>Dead units</source>
        <translation>不活性ユニット</translation>
    </message>
    <message>
        <source>Time in a step</source>
        <translation>ステップ内の時間</translation>
    </message>
</context>
</TS>
