<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a r&amp;un…</source>
        <translation>打开运行(&amp;U)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>网络(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>图表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>层面板(&amp;L)</translation>
    </message>
    <message>
        <source>In&amp;spector</source>
        <translation>检查器(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>层(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add a layer</source>
        <translation>添加层(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit its settings</source>
        <translation>编辑设置(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Apply the first &amp;fix</source>
        <translation>应用第一个修复(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Show the run’s &amp;folder</source>
        <translation>显示运行文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Netloom</source>
        <translation>关于 Netloom(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Back ends</source>
        <translation>后端(&amp;B)</translation>
    </message>
    <message>
        <source>Train &amp;on</source>
        <translation>训练设备(&amp;O)</translation>
    </message>
    <message>
        <source>New model from &amp;data</source>
        <translation>从数据新建模型(&amp;D)</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>从文件(&amp;F)…</translation>
    </message>
    <message>
        <source>From a f&amp;older…</source>
        <translation>从文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;load from disk</source>
        <translation>从磁盘重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Recover unsaved &amp;work</source>
        <translation>恢复未保存的工作(&amp;W)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Delete and r&amp;econnect</source>
        <translation>删除并重新连接(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Find a layer…</source>
        <translation>查找层(&amp;F)…</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>对齐(&amp;G)</translation>
    </message>
    <message>
        <source>In a &amp;row</source>
        <translation>排成一行(&amp;R)</translation>
    </message>
    <message>
        <source>In a &amp;column</source>
        <translation>排成一列(&amp;C)</translation>
    </message>
    <message>
        <source>Evenly &amp;across</source>
        <translation>水平均匀分布(&amp;A)</translation>
    </message>
    <message>
        <source>Evenly &amp;down</source>
        <translation>垂直均匀分布(&amp;D)</translation>
    </message>
    <message>
        <source>To the &amp;grid</source>
        <translation>对齐到网格(&amp;G)</translation>
    </message>
    <message>
        <source>La&amp;y out</source>
        <translation>布局(&amp;Y)</translation>
    </message>
    <message>
        <source>Lay o&amp;ut again</source>
        <translation>重新布局(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Left to right</source>
        <translation>从左到右(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Top to bottom</source>
        <translation>从上到下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>小地图(&amp;M)</translation>
    </message>
    <message>
        <source>Command pal&amp;ette…</source>
        <translation>命令面板(&amp;E)…</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>添加备注(&amp;N)</translation>
    </message>
    <message>
        <source>Change its &amp;type…</source>
        <translation>更改类型(&amp;T)…</translation>
    </message>
    <message>
        <source>Connect an &amp;input…</source>
        <translation>连接输入(&amp;I)…</translation>
    </message>
    <message>
        <source>B&amp;ypass</source>
        <translation>旁路(&amp;Y)</translation>
    </message>
    <message>
        <source>Use as &amp;output</source>
        <translation>用作输出(&amp;O)</translation>
    </message>
    <message>
        <source>E&amp;xplain the problem</source>
        <translation>解释问题(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Silence the warning</source>
        <translation>屏蔽警告(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Group into a block</source>
        <translation>组合为模块(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>取消组合(&amp;U)</translation>
    </message>
    <message>
        <source>Open the &amp;block</source>
        <translation>打开模块(&amp;B)</translation>
    </message>
    <message>
        <source>Collapse t&amp;he block</source>
        <translation>折叠模块(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keep the block in the palette</source>
        <translation>将模块存入层面板(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>结果(&amp;R)</translation>
    </message>
    <message>
        <source>R&amp;uns</source>
        <translation>运行记录(&amp;U)</translation>
    </message>
    <message>
        <source>O&amp;verlay</source>
        <translation>叠加显示(&amp;V)</translation>
    </message>
    <message>
        <source>Train on one &amp;batch</source>
        <translation>训练一批(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Go on with the run</source>
        <translation>继续运行(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Extend the run…</source>
        <translation>延长运行(&amp;E)…</translation>
    </message>
    <message>
        <source>Save a &amp;checkpoint</source>
        <translation>保存检查点(&amp;C)</translation>
    </message>
    <message>
        <source>Br&amp;anch from the last checkpoint…</source>
        <translation>从最新检查点创建分支(&amp;A)…</translation>
    </message>
    <message>
        <source>Find a &amp;learning rate</source>
        <translation>查找学习率(&amp;L)</translation>
    </message>
    <message>
        <source>Can it o&amp;verfit one batch?</source>
        <translation>能否过拟合一批数据？(&amp;V)</translation>
    </message>
    <message>
        <source>S&amp;weep…</source>
        <translation>超参数搜索(&amp;W)…</translation>
    </message>
    <message>
        <source>E&amp;xport the charts</source>
        <translation>导出图表(&amp;X)</translation>
    </message>
    <message>
        <source>Free&amp;ze up to here</source>
        <translation>冻结到此层(&amp;Z)</translation>
    </message>
    <message>
        <source>Unfreeze &amp;whole network</source>
        <translation>解冻整个网络(&amp;W)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>A layer of type {type} has no name.</source>
        <translation>有一个 {type} 类型的层没有名称。</translation>
    </message>
    <message>
        <source>Two layers are called {layer}.</source>
        <translation>有两个层都名为 {layer}。</translation>
    </message>
    <message>
        <source>{layer} is part of a cycle, so it needs its own result: {cycle}.</source>
        <translation>{layer} 位于环路中，因此依赖自身的结果：{cycle}。</translation>
    </message>
    <message>
        <source>{layer} takes its input from {name}, but no layer has that name.</source>
        <translation>{layer} 的输入来自 {name}，但没有这个名称的层。</translation>
    </message>
    <message>
        <source>{layer} has the unknown type &quot;{type}&quot;.</source>
        <translation>{layer} 的类型“{type}”未知。</translation>
    </message>
    <message>
        <source>{layer} has no input.</source>
        <translation>{layer} 没有输入。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n input(s), but needs at least {least}.</source>
        <translation>
            <numerusform>{layer} 有 %n 个输入，但至少需要 {least} 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n input(s), but {type} takes at most {most}.</source>
        <translation>
            <numerusform>{layer} 有 %n 个输入，但 {type} 最多接受 {most} 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} shares in a circle, so no layer owns its parameters.</source>
        <translation>{layer} 的共享关系形成了环，因此其参数不属于任何层。</translation>
    </message>
    <message>
        <source>{layer} cannot share with {owner}, which is of another type.</source>
        <translation>{layer} 不能与 {owner} 共享参数，二者类型不同。</translation>
    </message>
    <message>
        <source>{layer} takes the loss {source} as an input, but nothing can follow a loss.</source>
        <translation>{layer} 以损失 {source} 为输入，但损失之后不能再接任何层。</translation>
    </message>
    <message>
        <source>{layer} needs numbers to compute with, but {source} holds indices.</source>
        <translation>{layer} 需要可计算的数值，但 {source} 包含的是索引。</translation>
    </message>
    <message>
        <source>The outputs list {name}, but no layer has that name.</source>
        <translation>输出列表中有 {name}，但没有这个名称的层。</translation>
    </message>
    <message>
        <source>The outputs list the loss {name}. List what it receives instead.</source>
        <translation>输出列表中有损失 {name}。请改为列出它的输入。</translation>
    </message>
    <message>
        <source>There is no setting {key}.</source>
        <translation>没有 {key} 这项设置。</translation>
    </message>
    <message>
        <source>The setting {key} is {value}, but it must be {wanted}.</source>
        <translation>设置 {key} 的值为 {value}，但必须是：{wanted}。</translation>
    </message>
    <message>
        <source>Did you mean {nearest}?</source>
        <translation>是否想用 {nearest}？</translation>
    </message>
    <message>
        <source>{layer} gives &quot;{key}&quot;, but {type} has no such attribute.</source>
        <translation>{layer} 指定了“{key}”，但 {type} 没有此属性。</translation>
    </message>
    <message>
        <source>{layer} has {key} {value}, but it must be {wanted}.</source>
        <translation>{layer} 的 {key} 为 {value}，但必须是：{wanted}。</translation>
    </message>
    <message>
        <source>{layer} needs &quot;{key}&quot;: {wanted}.</source>
        <translation>{layer} 需要“{key}”：{wanted}。</translation>
    </message>
    <message>
        <source>The {key} of {layer} has no effect while its {other} is {value}.</source>
        <translation>{layer} 的 {other} 为 {value} 时，其 {key} 不起作用。</translation>
    </message>
    <message>
        <source>The setting {key} has no effect while {other} is {value}.</source>
        <translation>{other} 为 {value} 时，设置 {key} 不起作用。</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The setting {key} is missing: it must be {wanted}.</source>
        <translation>缺少设置 {key}，它必须是：{wanted}。</translation>
    </message>
    <message>
        <source>{layer} shares with {name}, but no layer of that name runs.</source>
        <translation>{layer} 与 {name} 共享参数，但参与运行的层中没有这个名称。</translation>
    </message>
    <message>
        <source>{layer} needs &quot;block&quot;: the name of the block to run.</source>
        <translation>{layer} 需要“block”：要运行的模块的名称。</translation>
    </message>
    <message>
        <source>{layer} runs {block}, but the model has no such block.</source>
        <translation>{layer} 运行 {block}，但模型中没有此模块。</translation>
    </message>
    <message>
        <source>{layer} runs {block} inside itself, which would never end.</source>
        <translation>{layer} 在 {block} 内部运行该模块自身，这将永远无法结束。</translation>
    </message>
    <message>
        <source>{layer} lies inside {most} blocks, which is the limit.</source>
        <translation>{layer} 嵌套在 {most} 级模块中，已达上限。</translation>
    </message>
    <message>
        <source>{layer} would take the network past {most} layers.</source>
        <translation>{layer} 会使网络超过 {most} 层。</translation>
    </message>
    <message>
        <source>{layer} runs {block}, which lists several outputs. A block gives one.</source>
        <translation>{layer} 运行的 {block} 列出了多个输出。模块只能有一个输出。</translation>
    </message>
    <message>
        <source>{layer} runs {block}, which has no layer to give its result.</source>
        <translation>{layer} 运行的 {block} 中没有可给出结果的层。</translation>
    </message>
    <message>
        <source>{layer} runs {block}, whose output {name} is none of its layers.</source>
        <translation>{layer} 运行 {block}，但该模块的输出 {name} 不是它自己的层。</translation>
    </message>
    <message>
        <source>{layer} is a placeholder for the imported type {type}. Replace it with layers that do the same.</source>
        <translation>{layer} 是导入的 {type} 类型的占位层。请用功能相同的层替换它。</translation>
    </message>
    <message>
        <source>The names of {layer} and a layer inside it take more than {most} bytes.</source>
        <translation>{layer} 与其内部某层的名称合计超过 {most} 字节。</translation>
    </message>
</context>
<context>
    <name>Axis</name>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>channel count</source>
        <translation>通道数</translation>
    </message>
</context>
<context>
    <name>BackendControls</name>
    <message>
        <source>Train on</source>
        <translation>训练设备</translation>
    </message>
    <message>
        <source>For every run on this machine. It is not saved with the model.</source>
        <translation>适用于本机的所有运行，不随模型保存。</translation>
    </message>
    <message>
        <source>GPU settings</source>
        <translation>GPU 设置</translation>
    </message>
</context>
<context>
    <name>Backends</name>
    <message>
        <source>oneDNN reported: {cause}.</source>
        <translation>oneDNN 报告：{cause}。</translation>
    </message>
    <message>
        <source>It computes in float32 only.</source>
        <translation>它只能用 float32 计算。</translation>
    </message>
    <message>
        <source>Netloom was built without its GPU plug-in.</source>
        <translation>构建 Netloom 时未包含 GPU 插件。</translation>
    </message>
    <message>
        <source>Build Netloom again.</source>
        <translation>请重新构建 Netloom。</translation>
    </message>
    <message>
        <source>GPU (cuDNN)</source>
        <translation>GPU (cuDNN)</translation>
    </message>
    <message>
        <source>CPU (oneDNN)</source>
        <translation>CPU (oneDNN)</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考实现</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s), with oneDNN {version}.</source>
        <translation>
            <numerusform>%n 个线程，使用 oneDNN {version}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow and plain, for checking results.</source>
        <translation>简单但较慢，用于核对结果。</translation>
    </message>
    <message>
        <source>The cuda back end cannot be used. {reason} {cure}</source>
        <translation>无法使用 cuda 后端。{reason}{cure}</translation>
    </message>
    <message>
        <source>The plug-in could not be loaded: {cause}.</source>
        <translation>无法加载插件：{cause}。</translation>
    </message>
    <message>
        <source>The plug-in {file} comes from another build of Netloom.</source>
        <translation>插件 {file} 来自 Netloom 的另一次构建。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU. If that does not help, update the driver.</source>
        <translation>请关闭其他使用 GPU 的程序。如仍无效，请更新驱动。</translation>
    </message>
    <message>
        <source>{layer} moves from {from} to {to}. {reason}</source>
        <translation>{layer} 从 {from} 移至 {to}。{reason}</translation>
    </message>
    <message>
        <source>{layer} stays on {to}, by another way. {reason}</source>
        <translation>{layer} 仍在 {to} 上运行，但改用其他方式。{reason}</translation>
    </message>
    <message>
        <source>the whole network moves from {from} to {to}. {reason}</source>
        <translation>整个网络从 {from} 移至 {to}。{reason}</translation>
    </message>
    <message>
        <source>the whole network stays on {to}. {reason}</source>
        <translation>整个网络仍在 {to} 上运行。{reason}</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver and start ./run again. It builds the plug-in, or says why it cannot.</source>
        <translation>请安装 NVIDIA 驱动并重新执行 ./run。它会构建插件，或说明无法构建的原因。</translation>
    </message>
    <message>
        <source>This back end has no bfloat16 arithmetic.</source>
        <translation>此后端不支持 bfloat16 运算。</translation>
    </message>
    <message>
        <source>This processor has no bfloat16 instructions.</source>
        <translation>此处理器没有 bfloat16 指令。</translation>
    </message>
    <message>
        <source>Instructions: {names}.</source>
        <translation>指令集：{names}。</translation>
    </message>
    <message>
        <source>on rank {rank}, {what}</source>
        <translation>进程 {rank}：{what}</translation>
    </message>
</context>
<context>
    <name>BackendsPanel</name>
    <message>
        <source>Press Train, and each layer’s back end and time will be listed here.</source>
        <translation>点击“训练”后，这里会列出各层的后端和耗时。</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Layers and their back ends</source>
        <translation>各层及其后端</translation>
    </message>
</context>
<context>
    <name>BlockSection</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Block name</source>
        <translation>模块名称</translation>
    </message>
    <message>
        <source>Renames the block for all its uses.</source>
        <translation>重命名该模块，所有用到它的地方一并更改。</translation>
    </message>
    <message>
        <source>Runs the block</source>
        <translation>运行的模块</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>A block that you keep in the palette.</source>
        <translation>存入层面板的模块。</translation>
    </message>
    <message>
        <source>A block of this model.</source>
        <translation>此模型的模块。</translation>
    </message>
    <message>
        <source>Two convolutions with a shortcut round them. It keeps the shape, so it can repeat.</source>
        <translation>两个卷积加一条跨过它们的捷径连接。形状不变，因此可以重复。</translation>
    </message>
    <message>
        <source>A residual stage that halves the map and changes the channels, on its shortcut too.</source>
        <translation>残差阶段：将特征图减半并改变通道数，捷径连接上也是如此。</translation>
    </message>
    <message>
        <source>Windows of 1, 3 and 5 and a pooling, side by side, with their channels joined.</source>
        <translation>并列的 1、3、5 窗口和一个池化，各路通道拼接在一起。</translation>
    </message>
    <message>
        <source>A U-Net stage that halves the map, then convolves it twice.</source>
        <translation>U-Net 阶段：将特征图减半，再做两次卷积。</translation>
    </message>
    <message>
        <source>A U-Net stage that doubles its first input, joins the skip from its second, and convolves them twice.</source>
        <translation>U-Net 阶段：将第一个输入放大一倍，与第二个输入的跳跃连接拼接，再做两次卷积。</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Graphviz’s dot could not be run, so the layout is a simple one. Install the graphviz package for fewer crossing wires.</source>
        <translation>无法运行 Graphviz 的 dot，因此使用了简单布局。安装 graphviz 软件包可减少连线交叉。</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>正在布局…</translation>
    </message>
    <message>
        <source>Start with an Input</source>
        <translation>从一个 Input 开始</translation>
    </message>
    <message>
        <source>Nothing can follow a loss.</source>
        <translation>损失之后不能再接任何层。</translation>
    </message>
    <message>
        <source>{layer} takes no input.</source>
        <translation>{layer} 不接受输入。</translation>
    </message>
    <message>
        <source>This wire would close a loop.</source>
        <translation>这条连线会形成环路。</translation>
    </message>
    <message>
        <source>{millions} M</source>
        <translation>{millions} M</translation>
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
        <translation>至 {backend}</translation>
    </message>
    <message>
        <source>Runs on {backend}</source>
        <translation>在 {backend} 上运行</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Drag it here from the layers on the left, or just type its name. Each layer that you add follows the selected one. Or drop your data here, and get a network that fits it.</source>
        <translation>从左侧的层面板把它拖到这里，或直接键入其名称。新添加的层会接在所选层之后。也可以把数据拖到这里，得到与之匹配的网络。</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加层</translation>
    </message>
    <message>
        <source>There are no layers to draw.</source>
        <translation>没有可绘制的层。</translation>
    </message>
    <message>
        <source>Let go to put it on this wire</source>
        <translation>松开即可插入这条连线</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>bypassed</source>
        <translation>已旁路</translation>
    </message>
    <message>
        <source>port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Let go to add a layer</source>
        <translation>松开即可添加层</translation>
    </message>
    <message>
        <source>{layer} would give {shape}</source>
        <translation>{layer} 将输出 {shape}</translation>
    </message>
    <message>
        <source>{share} dead</source>
        <translation>{share} 死亡</translation>
    </message>
    <message>
        <source>First not finite</source>
        <translation>首现非有限值</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>pretrained</source>
        <translation>预训练</translation>
    </message>
    <message>
        <source>partly frozen</source>
        <translation>部分冻结</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Step {step} of {total}</source>
        <translation>第 {step}/{total} 步</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Saved as {file} in the run’s folder.</source>
        <translation>已保存为运行文件夹中的 {file}。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>样本/秒</translation>
    </message>
    <message>
        <source>Changed from {before} to {after}. A resumed run makes this change again.</source>
        <translation>已从 {before} 改为 {after}。恢复运行时会再次应用此更改。</translation>
    </message>
</context>
<context>
    <name>ChartsPanel</name>
    <message>
        <source>Log scale</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Press Train, and the loss and accuracy will be drawn here.</source>
        <translation>点击“训练”后，这里会绘制损失和准确率。</translation>
    </message>
    <message>
        <source>Training charts</source>
        <translation>训练图表</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Lower chart</source>
        <translation>下方图表</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Export the charts</source>
        <translation>导出图表</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 被预测为 %2：%3</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真实</translation>
    </message>
</context>
<context>
    <name>Costs</name>
    <message>
        <source>whole input</source>
        <translation>整个输入</translation>
    </message>
</context>
<context>
    <name>Crumbs</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Previous repeat</source>
        <translation>上一次重复</translation>
    </message>
    <message>
        <source>Repeat {number} of {count}</source>
        <translation>第 {number}/{count} 次重复</translation>
    </message>
    <message>
        <source>Next repeat</source>
        <translation>下一次重复</translation>
    </message>
    <message numerus="yes">
        <source>Edits change the block {block}, which runs %n time(s)</source>
        <translation>
            <numerusform>编辑会更改模块 {block}，它共运行 %n 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>{layer} reads {field} from {file}, but the setting ignore leaves it out.</source>
        <translation>{layer} 从 {file} 读取 {field}，但设置 ignore 排除了该字段。</translation>
    </message>
    <message>
        <source>{layer} reads the field {field}, but {file} has only {fields}.</source>
        <translation>{layer} 读取字段 {field}，但 {file} 只有 {fields}。</translation>
    </message>
    <message>
        <source>Did you mean {nearest}?</source>
        <translation>是否想用 {nearest}？</translation>
    </message>
    <message>
        <source>The stored preprocessing says nothing about {layer}.</source>
        <translation>保存的预处理信息中没有 {layer} 的记录。</translation>
    </message>
    <message>
        <source>{layer} is trained on arrays, but {file} is a table.</source>
        <translation>{layer} 是用数组训练的，但 {file} 是表格。</translation>
    </message>
    <message>
        <source>{layer} is trained on a table, but {file} holds arrays.</source>
        <translation>{layer} 是用表格训练的，但 {file} 包含的是数组。</translation>
    </message>
    <message>
        <source>{layer} needs numbers, but {field} in {file} holds text such as &quot;{text}&quot;.</source>
        <translation>{layer} 需要数值，但 {file} 中的 {field} 包含“{text}”之类的文本。</translation>
    </message>
    <message>
        <source>{layer} needs whole numbers from 0, but {field} in {file} holds others.</source>
        <translation>{layer} 需要非负整数，但 {file} 中的 {field} 包含其他值。</translation>
    </message>
    <message>
        <source>{layer} needs labels of the shape {wanted} for each sample, but {field} in {file} gives {offered}.</source>
        <translation>{layer} 要求每个样本的标签形状为 {wanted}，但 {file} 中的 {field} 给出的是 {offered}。</translation>
    </message>
    <message>
        <source>{layer} gets {wanted} for each sample, but its target {field} in {file} is {offered}.</source>
        <translation>{layer} 收到的每个样本为 {wanted}，但其目标（{file} 中的 {field}）为 {offered}。</translation>
    </message>
    <message>
        <source>{layer} is declared as {wanted}, but each sample of {field} in {file} is {offered}.</source>
        <translation>{layer} 声明为 {wanted}，但 {file} 中 {field} 的每个样本为 {offered}。</translation>
    </message>
    <message>
        <source>A one-hot row must hold a single 1 among zeros.</source>
        <translation>独热编码的每一行必须只有一个 1，其余全为 0。</translation>
    </message>
    <message>
        <source>{layer} could read any of {fields} in {file}. Give it the name of one, or ignore the others.</source>
        <translation>{layer} 可以读取 {file} 中 {fields} 的任意一个。请用其中一个为它命名，或忽略其余字段。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} is declared as {wanted}, but {file} gives %n value(s) for each sample, from {fields}.</source>
        <translation>
            <numerusform>{layer} 声明为 {wanted}，但 {file} 的每个样本有 %n 个值，来自 {fields}。</numerusform>
        </translation>
    </message>
    <message>
        <source>A text column gives one value for each distinct entry. Those of {column} are {names}.</source>
        <translation>文本列中每种不同的内容各占一个值。{column} 的内容有 {names}。</translation>
    </message>
    <message>
        <source>{layer} knows its classes by name, but {field} in {file} holds numbers.</source>
        <translation>{layer} 按名称识别类别，但 {file} 中的 {field} 包含的是数值。</translation>
    </message>
    <message>
        <source>{field} in {file} holds the label &quot;{label}&quot;, which is not one of the classes of {layer}.</source>
        <translation>{file} 中的 {field} 包含标签“{label}”，它不是 {layer} 的类别之一。</translation>
    </message>
    <message>
        <source>The classes are those of the training data, unless the setting data.classes lists them.</source>
        <translation>类别取自训练数据，除非已在设置 data.classes 中列出。</translation>
    </message>
    <message>
        <source>{layer} needs class numbers, but {field} in {file} holds fractions.</source>
        <translation>{layer} 需要类别编号，但 {file} 中的 {field} 包含小数。</translation>
    </message>
    <message>
        <source>To predict a quantity, use MSELoss.</source>
        <translation>要预测数值，请使用 MSELoss。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets %n class(es), numbered 0 to {last}, but the labels in {field} of {file} run from {least} to {most}.</source>
        <translation>
            <numerusform>{layer} 收到 %n 个类别，编号为 0 到 {last}，但 {file} 中 {field} 的标签范围是 {least} 到 {most}。</numerusform>
        </translation>
    </message>
    <message>
        <source>If it is the name of a class, list the classes in the setting data.classes.</source>
        <translation>如果它是类别名称，请在设置 data.classes 中列出各类别。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets %n class(es), but {field} in {file} has {count}.</source>
        <translation>
            <numerusform>{layer} 收到 %n 个类别，但 {file} 中的 {field} 有 {count} 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>They are {names}.</source>
        <translation>它们是 {names}。</translation>
    </message>
    <message>
        <source>{file} does not describe a run&apos;s preprocessing.</source>
        <translation>{file} 不是某次运行的预处理描述。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: the cell is empty.</source>
        <translation>{file} 第 {row} 行，列 {column}：单元格为空。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; marks a missing value.</source>
        <translation>{file} 第 {row} 行，列 {column}：“{value}”表示缺失值。</translation>
    </message>
    <message>
        <source>{file}, row {row}: the header is repeated among the samples.</source>
        <translation>{file} 第 {row} 行：表头在样本中重复出现。</translation>
    </message>
    <message>
        <source>{file}, row {row}: a quote is opened and never closed.</source>
        <translation>{file} 第 {row} 行：引号未闭合。</translation>
    </message>
    <message>
        <source>{file}, row {row}: text follows a closing quote. Write a quote within a cell twice.</source>
        <translation>{file} 第 {row} 行：闭合引号之后还有文本。单元格内的引号请连写两次。</translation>
    </message>
    <message>
        <source>{file} is not an IDX file.</source>
        <translation>{file} 不是 IDX 文件。</translation>
    </message>
    <message>
        <source>{file} is cut short within its header.</source>
        <translation>{file} 在文件头处被截断。</translation>
    </message>
    <message>
        <source>{file} is cut short: its header promises {sizes} values, but only {count} follow.</source>
        <translation>{file} 被截断：文件头声明有 {sizes} 个值，但实际只有 {count} 个。</translation>
    </message>
    <message>
        <source>{file} holds more than the {sizes} values that its header promises.</source>
        <translation>{file} 包含的值多于文件头声明的 {sizes} 个。</translation>
    </message>
    <message>
        <source>{file} holds only labels. Give the images file, and its labels are found beside it.</source>
        <translation>{file} 只包含标签。请指定图像文件，其标签会在同一文件夹中自动找到。</translation>
    </message>
    <message>
        <source>{file} has no labels file beside it. That has the same name, with &quot;labels&quot; in place of &quot;images&quot;.</source>
        <translation>{file} 所在的文件夹中没有标签文件。标签文件应与它同名，只是把“images”换成“labels”。</translation>
    </message>
    <message numerus="yes">
        <source>{file} holds %n image(s), but the number of labels in {labels} is {count}.</source>
        <translation>
            <numerusform>{file} 包含 %n 张图像，但 {labels} 中有 {count} 个标签。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} cannot be unpacked: it is cut short or damaged.</source>
        <translation>无法解压 {file}：文件被截断或已损坏。</translation>
    </message>
    <message>
        <source>{file}: the array {field} has the type {type}, which is neither real numbers nor text.</source>
        <translation>{file}：数组 {field} 的类型为 {type}，既不是实数也不是文本。</translation>
    </message>
    <message>
        <source>{file}: the array {field} does not hold the {sizes} values that its header promises.</source>
        <translation>{file}：数组 {field} 的值与其头部声明的 {sizes} 个不符。</translation>
    </message>
    <message>
        <source>{file}: the array {field} has a damaged header.</source>
        <translation>{file}：数组 {field} 的头部已损坏。</translation>
    </message>
    <message>
        <source>{file}: the array {field} holds Python objects or records. Save it as a plain array of numbers or texts.</source>
        <translation>{file}：数组 {field} 包含 Python 对象或记录。请将它保存为普通的数值或文本数组。</translation>
    </message>
    <message numerus="yes">
        <source>{file}: the array {field} has %n sample(s), but {other} has {count}.</source>
        <translation>
            <numerusform>{file}：数组 {field} 有 %n 个样本，但 {other} 有 {count} 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no data called {name}. Built in are {names}.</source>
        <translation>没有名为 {name} 的数据。内置数据有 {names}。</translation>
    </message>
    <message>
        <source>{file} is a pipe or a device. Data must be in a file.</source>
        <translation>{file} 是管道或设备。数据必须存放在文件中。</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <translation>{file} 为空。</translation>
    </message>
    <message>
        <source>{file} holds no samples.</source>
        <translation>{file} 中没有样本。</translation>
    </message>
    <message>
        <source>{file}: the array {field} holds {value} in sample {sample}, counting from 0.</source>
        <translation>{file}：数组 {field} 的样本 {sample}（从 0 计）中包含 {value}。</translation>
    </message>
    <message>
        <source>{file}: the array {field} is empty.</source>
        <translation>{file}：数组 {field} 为空。</translation>
    </message>
    <message>
        <source>{file}: {field} holds text that is not UTF-8. Save the file as UTF-8.</source>
        <translation>{file}：{field} 包含非 UTF-8 文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Stopped while the data was being read.</source>
        <translation>已在读取数据时停止。</translation>
    </message>
    <message>
        <source>The model names no training data.</source>
        <translation>模型未指定训练数据。</translation>
    </message>
    <message>
        <source>If that is padding, give each sample&apos;s true length in an array {lengths}.</source>
        <translation>如果那是填充，请在数组 {lengths} 中给出每个样本的真实长度。</translation>
    </message>
    <message>
        <source>{layer} takes {wanted}, with no T axis, but the columns sequence and time make {file} a table of sequences.</source>
        <translation>{layer} 接受 {wanted}，没有 T 轴，但 sequence 和 time 两列使 {file} 成为序列表格。</translation>
    </message>
    <message>
        <source>{layer} takes {wanted}, with no T axis, but {file} gives a length for each sample of {field}.</source>
        <translation>{layer} 接受 {wanted}，没有 T 轴，但 {file} 为 {field} 的每个样本给出了长度。</translation>
    </message>
    <message>
        <source>To take each row as a sample, list both in the setting ignore.</source>
        <translation>要把每行当作一个样本，请将这两列都加入设置 ignore。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} is declared as {wanted}, but {file} gives %n value(s) for each step, from {fields}.</source>
        <translation>
            <numerusform>{layer} 声明为 {wanted}，但 {file} 的每个时间步有 %n 个值，来自 {fields}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows are the steps of sequences only in a table that has columns named exactly sequence and time.</source>
        <translation>只有表格中存在名称恰为 sequence 和 time 的两列时，各行才是序列的时间步。</translation>
    </message>
    <message>
        <source>{layer} needs one target for a whole sequence, but {field} in {file} has one for each step.</source>
        <translation>{layer} 要求整个序列只有一个目标，但 {file} 中的 {field} 每个时间步各有一个。</translation>
    </message>
    <message>
        <source>{layer} is trained on sequences, but {file} lacks one of the columns sequence and time, spelt just so.</source>
        <translation>{layer} 是用序列训练的，但 {file} 缺少 sequence 列或 time 列（拼写须完全一致）。</translation>
    </message>
    <message>
        <source>{layer} is trained on single rows, but the columns sequence and time make {file} a table of sequences.</source>
        <translation>{layer} 是用单行样本训练的，但 sequence 和 time 两列使 {file} 成为序列表格。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} tells two classes apart, but {field} in {file} has %n class(es): {names}.</source>
        <translation>
            <numerusform>{layer} 区分两个类别，但 {file} 中的 {field} 有 %n 个类别：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>To choose among several classes, use CrossEntropyLoss.</source>
        <translation>多分类请使用 CrossEntropyLoss。</translation>
    </message>
    <message>
        <source>List both in the setting data.classes, the one for 0 first.</source>
        <translation>请在设置 data.classes 中列出这两个类别，对应 0 的排在前面。</translation>
    </message>
    <message>
        <source>{layer} is declared with a fixed length of {declared}, but {file} gives each sample&apos;s length in {lengths}.</source>
        <translation>{layer} 声明了固定长度 {declared}，但 {file} 在 {lengths} 中给出了每个样本的长度。</translation>
    </message>
    <message>
        <source>{layer} is declared with a fixed length of {declared}, but the sequences in {file} have from {shortest} to {longest} steps.</source>
        <translation>{layer} 声明了固定长度 {declared}，但 {file} 中的序列有 {shortest} 到 {longest} 个时间步。</translation>
    </message>
    <message>
        <source>An Input takes any length if its T is null.</source>
        <translation>Input 的 T 为 null 时可接受任意长度。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets %n step(s) for sample {sample}, counting from 0, but its target {field} in {file} has {count}.</source>
        <translation>
            <numerusform>对于样本 {sample}（从 0 计），{layer} 收到 %n 个时间步，但其目标（{file} 中的 {field}）有 {count} 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file}: {lengths} is {length} for sample {sample}, counting from 0, but {layer} finds only %n step(s) in {field}.</source>
        <translation>
            <numerusform>{file}：样本 {sample}（从 0 计）的 {lengths} 为 {length}，但 {layer} 在 {field} 中只找到 %n 个时间步。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}: the array {lengths} must hold one number for each sample.</source>
        <translation>{file}：数组 {lengths} 必须为每个样本给出一个数。</translation>
    </message>
    <message>
        <source>{file}: {lengths} is {length} for sample {sample}, counting from 0. A length must be a whole number of steps, from 1 to the padded size.</source>
        <translation>{file}：样本 {sample}（从 0 计）的 {lengths} 为 {length}。长度必须是整数，且介于 1 和填充后的大小之间。</translation>
    </message>
    <message>
        <source>{file}, rows {before} and {row}: sequence {sequence} has the time {first} twice.</source>
        <translation>{file} 第 {before} 行和第 {row} 行：序列 {sequence} 中时间 {first} 出现了两次。</translation>
    </message>
    <message>
        <source>{file}, rows {before} and {row}: {column} changes from {first} to {second} within sequence {sequence}.</source>
        <translation>{file} 第 {before} 行和第 {row} 行：在序列 {sequence} 内，{column} 从 {first} 变成了 {second}。</translation>
    </message>
    <message>
        <source>{layer} needs whole numbers from 0, but {field} in {file} runs from {least} to {most}.</source>
        <translation>{layer} 需要非负整数，但 {file} 中 {field} 的范围是 {least} 到 {most}。</translation>
    </message>
    <message>
        <source>The ids of {layer} are looked up in a vocabulary of {size}, numbered 0 to {last}, but {field} in {file} runs from {least} to {most}.</source>
        <translation>{layer} 的 ID 要在大小为 {size}、编号为 0 到 {last} 的词表中查找，但 {file} 中 {field} 的范围是 {least} 到 {most}。</translation>
    </message>
    <message>
        <source>{layer} needs targets from 0 to 1, but {field} in {file} runs from {least} to {most}.</source>
        <translation>{layer} 需要 0 到 1 之间的目标，但 {file} 中 {field} 的范围是 {least} 到 {most}。</translation>
    </message>
    <message>
        <source>That is sequence {sequence} of {file}.</source>
        <translation>即 {file} 的序列 {sequence}。</translation>
    </message>
    <message>
        <source>That is sample {sample} of {file}, counting from 0.</source>
        <translation>即 {file} 的样本 {sample}（从 0 计）。</translation>
    </message>
    <message>
        <source>The columns sequence and time make it a table of sequences, and are no features. Rename them to take each row as a sample.</source>
        <translation>sequence 和 time 两列使它成为序列表格，这两列不作为特征。要把每行当作一个样本，请重命名这两列。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets at most %n step(s), but its target {field} in {file} has {count}, as many as the Input.</source>
        <translation>
            <numerusform>{layer} 最多收到 %n 个时间步，但其目标（{file} 中的 {field}）有 {count} 个，与 Input 一样多。</numerusform>
        </translation>
    </message>
    <message>
        <source>{field} takes {size}, and streams from its file.</source>
        <translation>{field} 占用 {size}，将从文件流式读取。</translation>
    </message>
    <message>
        <source>{file} cannot be read as HDF5: {cause}.</source>
        <translation>无法按 HDF5 读取 {file}：{cause}。</translation>
    </message>
    <message>
        <source>{file}: the array {field} claims {sizes} values, which is more than a file of this size may hold. The limit is {limit}.</source>
        <translation>{file}：数组 {field} 声明有 {sizes} 个值，超出了这种大小的文件允许容纳的数量。上限为 {limit}。</translation>
    </message>
    <message>
        <source>{file}: the array {field} is {sizes}, and its samples differ in size or type from those in {other}, where it is {otherSizes}.</source>
        <translation>{file}：数组 {field} 为 {sizes}，而在 {other} 中为 {otherSizes}，两处样本的大小或类型不同。</translation>
    </message>
    <message>
        <source>{file} lacks the array {field}, which {other} has.</source>
        <translation>{file} 缺少 {other} 中有的数组 {field}。</translation>
    </message>
    <message>
        <source>{file} holds no plain arrays of numbers or texts.</source>
        <translation>{file} 中没有普通的数值或文本数组。</translation>
    </message>
    <message numerus="yes">
        <source>It lists %n HDF5 file(s).</source>
        <translation>
            <numerusform>其中列出了 %n 个 HDF5 文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>These are left out, as they hold records or lie in other files: {names}.</source>
        <translation>以下各项包含记录或位于其他文件中，已略过：{names}。</translation>
    </message>
    <message>
        <source>{file} is a gzipped NumPy array. Unpack it, or save it as NPZ.</source>
        <translation>{file} 是用 gzip 压缩的 NumPy 数组。请解压，或保存为 NPZ。</translation>
    </message>
    <message>
        <source>The labels come from {labels}.</source>
        <translation>标签来自 {labels}。</translation>
    </message>
    <message>
        <source>{file} is a zip archive with no NumPy arrays. Unpack it, and give the file or folder that it holds.</source>
        <translation>{file} 是不含 NumPy 数组的 zip 压缩包。请解压，再指定其中的文件或文件夹。</translation>
    </message>
    <message>
        <source>{layer} reads the images of {field} in {file}, which cannot be the steps of a sequence or a window.</source>
        <translation>{layer} 读取 {file} 中 {field} 的图像，但图像不能作为序列或窗口的时间步。</translation>
    </message>
    <message>
        <source>{layer} takes {wanted}, with no T axis, but {file} holds sentences.</source>
        <translation>{layer} 接受 {wanted}，没有 T 轴，但 {file} 包含的是句子。</translation>
    </message>
    <message>
        <source>{layer} is declared as {wanted}, but each window of {file} is {offered}, from {fields}.</source>
        <translation>{layer} 声明为 {wanted}，但 {file} 的每个窗口为 {offered}，来自 {fields}。</translation>
    </message>
    <message>
        <source>Data that is too large for memory cannot be unpacked into {folder}: {cause}. The variable TMPDIR can name another folder.</source>
        <translation>无法将内存放不下的数据解压到 {folder}：{cause}。可用环境变量 TMPDIR 指定其他文件夹。</translation>
    </message>
    <message>
        <source>{file} became shorter while it was in use.</source>
        <translation>{file} 在使用期间变短了。</translation>
    </message>
    <message>
        <source>No sample has its whole target. {place}</source>
        <translation>没有任何样本具有完整的目标。{place}</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>{file} has no field {field}. Did you mean {nearest}?</source>
        <translation>{file} 没有字段 {field}。是否想用 {nearest}？</translation>
    </message>
    <message>
        <source>{file} has no field {field}, only {fields}.</source>
        <translation>{file} 没有字段 {field}，只有 {fields}。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s): {names}</source>
        <translation>
            <numerusform>%n 个值：{names}</numerusform>
        </translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation>{least} 到 {most}</translation>
    </message>
    <message>
        <source>{least} to {most}, mean {mean}</source>
        <translation>{least} 到 {most}，均值 {mean}</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) (is|are) left out, not being PNG, JPEG or BMP: {names}.</source>
        <translation>
            <numerusform>有 %n 个文件不是 PNG、JPEG 或 BMP，已略过：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The images have no labels. For classes, put each class in a folder of its own.</source>
        <translation>这些图像没有标签。如需分类，请把每个类别放在单独的文件夹中。</translation>
    </message>
    <message>
        <source>Each folder is a class.</source>
        <translation>每个文件夹是一个类别。</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) (is|are) left out, being in no class&apos;s folder: {names}.</source>
        <translation>
            <numerusform>有 %n 张图像不在任何类别的文件夹中，已略过：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) (is|are) left out, having no images: {names}.</source>
        <translation>
            <numerusform>有 %n 个文件夹不含图像，已略过：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} has %n mask(s), but needs one, of the same name.</source>
        <translation>
            <numerusform>{file} 有 %n 个掩码，但需要恰好一个同名掩码。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each image has the mask of the same name as its label.</source>
        <translation>每张图像以同名掩码作为标签。</translation>
    </message>
    <message>
        <source>EXIF data turns some images but not their masks, which must have been drawn on the upright images.</source>
        <translation>EXIF 数据会旋转部分图像，但不旋转其掩码，因此掩码必须是在转正后的图像上绘制的。</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) (is|are) left out, being part of no pair: {names}.</source>
        <translation>
            <numerusform>有 %n 张图像未能配对，已略过：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The mask {file} is {sizes}, but its image is {imageSizes}, which is another shape.</source>
        <translation>掩码 {file} 为 {sizes}，但其图像为 {imageSizes}，二者形状不同。</translation>
    </message>
    <message>
        <source>{file} is a folder that holds no files.</source>
        <translation>文件夹 {file} 中没有文件。</translation>
    </message>
    <message>
        <source>{file} is a folder with no PNG, JPEG, BMP or NPY files, only {names}.</source>
        <translation>文件夹 {file} 中没有 PNG、JPEG、BMP 或 NPY 文件，只有 {names}。</translation>
    </message>
    <message>
        <source>It holds a folder for each split, and only {folder} is read.</source>
        <translation>其中每个划分各有一个文件夹，只读取 {folder}。</translation>
    </message>
    <message>
        <source>{file} changed while it was in use.</source>
        <translation>{file} 在使用期间发生了变化。</translation>
    </message>
    <message>
        <source>{layer} needs whole numbers, but {field} in {file} holds images.</source>
        <translation>{layer} 需要整数，但 {file} 中的 {field} 包含的是图像。</translation>
    </message>
    <message>
        <source>If they are masks, list the column in the setting masks.</source>
        <translation>如果它们是掩码，请将该列加入设置 masks。</translation>
    </message>
    <message>
        <source>{layer} needs labels, but the masks of {field} in {file} have thousands of colours.</source>
        <translation>{layer} 需要标签，但 {file} 中 {field} 的掩码有数千种颜色。</translation>
    </message>
    <message>
        <source>Save masks as PNG, with no smoothing: JPEG blurs their edges.</source>
        <translation>请将掩码保存为 PNG，且不要平滑：JPEG 会使边缘模糊。</translation>
    </message>
    <message>
        <source>{layer} tells two classes apart, but the masks of {field} in {file} hold 0, 1 and 255.</source>
        <translation>{layer} 区分两个类别，但 {file} 中 {field} 的掩码包含 0、1 和 255。</translation>
    </message>
    <message numerus="yes">
        <source>The images of {field} come in %n size(s), and are resized to fit.</source>
        <translation>
            <numerusform>{field} 的图像有 %n 种尺寸，将缩放到合适的大小。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) of {field} (has|have) transparency, which only an Input of 2 or 4 channels gets.</source>
        <translation>
            <numerusform>{field} 中有 %n 张图像带透明度，只有 2 或 4 通道的 Input 才会收到透明度。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) of {field} (is|are) turned upright, as the camera noted.</source>
        <translation>
            <numerusform>{field} 中有 %n 张图像已按相机记录的方向转正。</numerusform>
        </translation>
    </message>
    <message>
        <source>The masks of {field} give one index different colours. Their labels are the indices, so the files may disagree.</source>
        <translation>{field} 的掩码中，同一索引对应不同的颜色。标签取的是索引，因此各文件可能不一致。</translation>
    </message>
    <message>
        <source>Every pixel of the masks of {field} has the same label. Transparency is not read.</source>
        <translation>{field} 的掩码中所有像素的标签都相同。透明度不会被读取。</translation>
    </message>
    <message>
        <source>{file}, column {column}: {cause} Paths start from the table&apos;s folder, or from the setting image_folder.</source>
        <translation>{file}，列 {column}：{cause}路径相对于表格所在的文件夹，或设置 image_folder 指定的文件夹。</translation>
    </message>
    <message>
        <source>{file} is {width} pixels wide and {height} high, which is more than the limit of {limit} pixels.</source>
        <translation>{file} 宽 {width} 像素、高 {height} 像素，超过了 {limit} 像素的上限。</translation>
    </message>
    <message>
        <source>{file} is a damaged image: {cause}.</source>
        <translation>图像 {file} 已损坏：{cause}。</translation>
    </message>
    <message>
        <source>{file} is not a PNG, JPEG or BMP image.</source>
        <translation>{file} 不是 PNG、JPEG 或 BMP 图像。</translation>
    </message>
    <message>
        <source>{file} takes {size}, but would unpack to more than the limit of {limit}, which is {factor} times its size or {least}. If it is sound, store it without compression.</source>
        <translation>{file} 占用 {size}，但解压后会超过上限 {limit}（其大小的 {factor} 倍或 {least}）。如果文件完好，请以不压缩的方式保存。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) (has|have) no {field}, so samples that need it as their target are left out. {place}</source>
        <translation>
            <numerusform>有 %n 行缺少 {field}，以它为目标的样本已略过。{place}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} lacks %n value(s), in {fields}. A number is filled in from the training split, and a category gives zeros.</source>
        <translation>
            <numerusform>{file} 的 {fields} 中缺少 %n 个值。数值根据训练集填补，类别则记为全零。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} reads {fields} from {file}. Ids and free text teach nothing, and in a sorted file they give the answer away.</source>
        <translation>{layer} 从 {file} 读取 {fields}。从 ID 和自由文本中学不到东西，在排过序的文件中它们还会泄露答案。</translation>
    </message>
    <message>
        <source>{file}: {remark}</source>
        <translation>{file}：{remark}</translation>
    </message>
    <message>
        <source>No layer reads {fields} in {file}.</source>
        <translation>没有任何层读取 {file} 中的 {fields}。</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>无</translation>
    </message>
    <message>
        <source>{field} in {file} is written with {unit}, but in training with {trained}.</source>
        <translation>{file} 中 {field} 的单位是“{unit}”，但训练时是“{trained}”。</translation>
    </message>
    <message>
        <source>{field} in {file} holds categories that training never saw, which give zeros: {names}.</source>
        <translation>{file} 中的 {field} 包含训练时未见过的类别，将记为全零：{names}。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) (has|have) no {field}, which counts as one unknown word. {place}</source>
        <translation>
            <numerusform>有 %n 行缺少 {field}，按一个未知词处理。{place}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) of {field} in {file} (is|are) cut to {count} words, as the setting max_words says.</source>
        <translation>
            <numerusform>按照设置 max_words，{file} 中 {field} 有 %n 条文本被截断为 {count} 个词。</numerusform>
        </translation>
    </message>
    <message>
        <source>The words of {field} in {file} need up to {count} ids, but the vocabulary has {size}. The rarest count as unknown.</source>
        <translation>{file} 中 {field} 的词最多需要 {count} 个 ID，但词表只有 {size} 个。最少见的词按未知词处理。</translation>
    </message>
    <message>
        <source>{remark} The setting {option} changes that.</source>
        <translation>{remark}可通过设置 {option} 更改。</translation>
    </message>
    <message>
        <source>{file} is a spreadsheet of another format. Save it as .xlsx or CSV.</source>
        <translation>{file} 是其他格式的电子表格。请保存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so it is read as {encoding}.</source>
        <translation>文本不是 UTF-8，因此按 {encoding} 读取。</translation>
    </message>
    <message>
        <source>The text is {encoding}.</source>
        <translation>文本编码为 {encoding}。</translation>
    </message>
    <message>
        <source>{file} is an old Excel file, or has a password. Save it as .xlsx or CSV.</source>
        <translation>{file} 是旧版 Excel 文件，或设有密码。请保存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>{file} is of no format that Netloom reads: CSV, TSV, xlsx, CoNLL, NPY, NPZ, HDF5, IDX, PNG, JPEG or BMP.</source>
        <translation>{file} 不是 Netloom 能读取的格式：CSV、TSV、xlsx、CoNLL、NPY、NPZ、HDF5、IDX、PNG、JPEG 或 BMP。</translation>
    </message>
    <message>
        <source>A split by group needs the setting split_by to name the field that holds the groups.</source>
        <translation>按组划分时，需要用设置 split_by 指定存放分组的字段。</translation>
    </message>
    <message>
        <source>The setting split_by names {field}, which {file} does not have.</source>
        <translation>设置 split_by 指定了 {field}，但 {file} 中没有该字段。</translation>
    </message>
    <message>
        <source>The data cannot be split by {field}. {cause}</source>
        <translation>无法按 {field} 划分数据。{cause}</translation>
    </message>
    <message>
        <source>A split by time needs a number or a date for each sample, but {field} in {file} holds something else.</source>
        <translation>按时间划分要求每个样本有一个数值或日期，但 {file} 中的 {field} 包含其他内容。</translation>
    </message>
    <message>
        <source>A split by group needs one value for each sample, but {field} in {file} holds more.</source>
        <translation>按组划分要求每个样本只有一个值，但 {file} 中的 {field} 有多个。</translation>
    </message>
    <message>
        <source>The data cannot be split by {field}, which is the same for all of {file}.</source>
        <translation>无法按 {field} 划分数据，它在整个 {file} 中都相同。</translation>
    </message>
    <message>
        <source>The validation split leaves no sample of {file} to train on. Lower the setting validation_fraction.</source>
        <translation>划出验证集后，{file} 中没有可供训练的样本。请调低设置 validation_fraction。</translation>
    </message>
    <message>
        <source>an id</source>
        <translation>属于 ID</translation>
    </message>
    <message>
        <source>the same in every row</source>
        <translation>每行都相同</translation>
    </message>
    <message>
        <source>free text</source>
        <translation>属于自由文本</translation>
    </message>
    <message>
        <source>too many categories</source>
        <translation>类别过多</translation>
    </message>
    <message>
        <source>{file}, row {row}: there are more columns than the limit of {limit}. Save such wide data as NPZ or HDF5.</source>
        <translation>{file} 第 {row} 行：列数超过上限 {limit}。这么宽的数据请保存为 NPZ 或 HDF5。</translation>
    </message>
    <message>
        <source>{file} cannot be split at &quot;{separator}&quot;. The setting separator takes one character, or comma, semicolon, tab, bar or space.</source>
        <translation>无法用“{separator}”分隔 {file}。设置 separator 只接受单个字符，或 comma、semicolon、tab、bar、space。</translation>
    </message>
    <message>
        <source>Tabs separate the cells.</source>
        <translation>单元格以制表符分隔。</translation>
    </message>
    <message>
        <source>Spaces separate the cells.</source>
        <translation>单元格以空格分隔。</translation>
    </message>
    <message>
        <source>&quot;{separator}&quot; separates the cells.</source>
        <translation>单元格以“{separator}”分隔。</translation>
    </message>
    <message>
        <source>No row names the columns: row {row} is the first sample.</source>
        <translation>没有列名行：第 {row} 行是第一个样本。</translation>
    </message>
    <message>
        <source>Row {row} is taken to name the columns, although it holds numbers.</source>
        <translation>第 {row} 行虽然包含数值，仍被当作列名。</translation>
    </message>
    <message>
        <source>Row {row} names the columns.</source>
        <translation>第 {row} 行是列名。</translation>
    </message>
    <message>
        <source>{file}: the setting header names row {row}, which holds nothing.</source>
        <translation>{file}：设置 header 指定了第 {row} 行，但该行为空。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) above row {row} (is|are) left out as a title.</source>
        <translation>
            <numerusform>第 {row} 行上方的 %n 行被当作标题略过。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}: the column time holds text such as &quot;{text}&quot;, which cannot be put in order. Give numbers, or dates such as 2024-03-01 08:00.</source>
        <translation>{file}：time 列包含“{text}”之类无法排序的文本。请使用数值，或 2024-03-01 08:00 这样的日期。</translation>
    </message>
    <message>
        <source>The columns sequence and time make each row a step of a sequence.</source>
        <translation>sequence 和 time 两列使每一行成为序列的一个时间步。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at the start (is|are) left out.</source>
        <translation>
            <numerusform>已略过开头的 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at the end (is|are) left out.</source>
        <translation>
            <numerusform>已略过末尾的 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} has %n column(s), but the setting columns names {count}.</source>
        <translation>
            <numerusform>{file} 有 %n 列，但设置 columns 指定了 {count} 个列名。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}, row {row}: two columns are called {column}. If another row names them, or none, give the setting header its number, or 0.</source>
        <translation>{file} 第 {row} 行：有两列都名为 {column}。如果列名在其他行，请将设置 header 设为该行的行号；如果没有列名，请设为 0。</translation>
    </message>
    <message>
        <source>Each row is a sample. Two columns make sequences only if they are spelt sequence and time.</source>
        <translation>每行是一个样本。只有两列的名称恰为 sequence 和 time 时才构成序列。</translation>
    </message>
    <message numerus="yes">
        <source>{file}, row {row}: there (is|are) %n cell(s), starting with &quot;{value}&quot;, but row {header} has {count}. Correct it, or see the settings separator, header and skip_last.</source>
        <translation>
            <numerusform>{file} 第 {row} 行：有 %n 个单元格，以“{value}”开头，但第 {header} 行有 {count} 个。请更正，或查看设置 separator、header 和 skip_last。</numerusform>
        </translation>
    </message>
    <message>
        <source>A quoted cell in row {row} holds lines that look like rows. If its quotes are strays, those samples are lost.</source>
        <translation>第 {row} 行有一个带引号的单元格，其中的内容看起来像多行数据。如果引号是多余的，这些样本就丢失了。</translation>
    </message>
    <message>
        <source>Row {row} is left out as a row of totals.</source>
        <translation>第 {row} 行被当作合计行略过。</translation>
    </message>
    <message numerus="yes">
        <source>%n empty row(s) (is|are) skipped.</source>
        <translation>
            <numerusform>已跳过 %n 个空行。</numerusform>
        </translation>
    </message>
    <message>
        <source>{column} holds percentages: 40% is read as 0.4.</source>
        <translation>{column} 包含百分数：40% 读作 0.4。</translation>
    </message>
    <message>
        <source>{column} holds amounts in {unit}.</source>
        <translation>{column} 包含以 {unit} 为单位的数额。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is read as {date}.</source>
        <translation>{column} 中的“{value}”读作 {date}。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is no percentage, unlike other cells of the column.</source>
        <translation>{file} 第 {row} 行，列 {column}：“{value}”不是百分数，与该列其他单元格不同。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is not a date, unlike most of the column. Correct it, or list it in the setting missing, or the column in categories.</source>
        <translation>{file} 第 {row} 行，列 {column}：“{value}”不是日期，与该列大多数值不同。请更正，或将该值加入设置 missing，或将该列加入 categories。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is not a finite number, unlike most of the column. Correct it, or list it in the setting missing, or the column in categories. The settings skip_first and skip_last leave out rows such as units.</source>
        <translation>{file} 第 {row} 行，列 {column}：“{value}”不是有限数值，与该列大多数值不同。请更正，或将该值加入设置 missing，或将该列加入 categories。设置 skip_first 和 skip_last 可略过单位行之类的行。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; has its day and month in another order than the other dates, or than the setting date_order says.</source>
        <translation>{file} 第 {row} 行，列 {column}：“{value}”的日、月顺序与其他日期或设置 date_order 不一致。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; has another decimal mark than the other numbers, or than the setting decimal says.</source>
        <translation>{file} 第 {row} 行，列 {column}：“{value}”的小数点符号与其他数值或设置 decimal 不一致。</translation>
    </message>
    <message>
        <source>The dates of {column} have the day first.</source>
        <translation>{column} 的日期中日在前。</translation>
    </message>
    <message>
        <source>The dates of {column} have the month first.</source>
        <translation>{column} 的日期中月在前。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is ambiguous. It is read as {meaning}, like the other columns.</source>
        <translation>{column} 中的“{value}”有歧义。参照其他列，读作 {meaning}。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is ambiguous. It is read as {meaning}, like the training data.</source>
        <translation>{column} 中的“{value}”有歧义。参照训练数据，读作 {meaning}。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is ambiguous: the day or the month may come first. Set date_order to dmy or mdy.</source>
        <translation>{file} 第 {row} 行，列 {column}：“{value}”有歧义：可能日在前，也可能月在前。请将 date_order 设为 dmy 或 mdy。</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is ambiguous: its mark may be for decimals or for thousands. Set decimal to point or comma.</source>
        <translation>{file} 第 {row} 行，列 {column}：“{value}”有歧义：其中的符号可能是小数点，也可能是千位分隔符。请将 decimal 设为 point 或 comma。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is ambiguous. Its comma is taken to mark thousands, not decimals.</source>
        <translation>{column} 中的“{value}”有歧义。其中的逗号被当作千位分隔符，而不是小数点。</translation>
    </message>
    <message>
        <source>{column} holds both &quot;{first}&quot; (row {before}) and &quot;{second}&quot; (row {row}), which count as different.</source>
        <translation>{column} 中既有“{first}”（第 {before} 行）又有“{second}”（第 {row} 行），二者视为不同的值。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; marks a missing value.</source>
        <translation>“{value}”表示缺失值。</translation>
    </message>
    <message>
        <source>Numbers have a decimal comma.</source>
        <translation>数值以逗号作小数点。</translation>
    </message>
    <message>
        <source>The rows keep the file&apos;s order, as {column} cannot order them. {cause}</source>
        <translation>无法按 {column} 排序，因此各行保持文件中的顺序。{cause}</translation>
    </message>
    <message>
        <source>The values of {column} repeat, so the rows keep the file&apos;s order. If they are several series, name their columns sequence and time.</source>
        <translation>{column} 的值有重复，因此各行保持文件中的顺序。如果它们是多个序列，请将相应的列命名为 sequence 和 time。</translation>
    </message>
    <message>
        <source>There are gaps in {column}, which windows run across.</source>
        <translation>{column} 中有间断，窗口会跨过这些间断。</translation>
    </message>
    <message>
        <source>{column} gives the order of the rows, and is no feature.</source>
        <translation>{column} 给出各行的顺序，不作为特征。</translation>
    </message>
    <message>
        <source>The rows are put in the order of {column}, which is no feature.</source>
        <translation>各行已按 {column} 排序，该列不作为特征。</translation>
    </message>
    <message>
        <source>The setting window cuts the rows of a table, but {file} is no table.</source>
        <translation>设置 window 用于切分表格的行，但 {file} 不是表格。</translation>
    </message>
    <message numerus="yes">
        <source>{file} has %n row(s) in a series, but a window of {window} with a horizon of {horizon} needs {count}.</source>
        <translation>
            <numerusform>{file} 的一个序列有 %n 行，但窗口为 {window}、预测步长为 {horizon} 时需要 {count} 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequence(s) (is|are) too short for a window, and left out.</source>
        <translation>
            <numerusform>有 %n 个序列不够一个窗口的长度，已略过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rows} rows give %n window(s) of {window}.</source>
        <translation>
            <numerusform>{rows} 行得到 %n 个长度为 {window} 的窗口。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} is a damaged spreadsheet: {part} cannot be read.</source>
        <translation>电子表格 {file} 已损坏：无法读取 {part}。</translation>
    </message>
    <message>
        <source>{file} has no sheet {sheet}, only {names}.</source>
        <translation>{file} 没有工作表 {sheet}，只有 {names}。</translation>
    </message>
    <message>
        <source>Merged cells such as {range} have their value in the first row, and are missing in the others.</source>
        <translation>{range} 等合并单元格的值只属于第一行，其余各行视为缺失。</translation>
    </message>
    <message>
        <source>Of the sheets {names}, only {sheet} is read.</source>
        <translation>在工作表 {names} 中，只读取 {sheet}。</translation>
    </message>
    <message>
        <source>The sheet {sheet} is read.</source>
        <translation>读取的是工作表 {sheet}。</translation>
    </message>
    <message>
        <source>The first line has no tag, so it is taken for a header and left out.</source>
        <translation>第一行没有标注，因此被当作表头略过。</translation>
    </message>
    <message numerus="yes">
        <source>{file}, row {row}: there (is|are) %n column(s), starting with &quot;{value}&quot;, but the first token has {count}.</source>
        <translation>
            <numerusform>{file} 第 {row} 行：有 %n 列，以“{value}”开头，但第一个词元有 {count} 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each line is a token, and an empty line ends a sentence.</source>
        <translation>每行是一个词元，空行表示句子结束。</translation>
    </message>
    <message>
        <source>{file} cannot be read as {encoding}, which this system does not know.</source>
        <translation>无法按 {encoding} 读取 {file}，本系统不支持该编码。</translation>
    </message>
    <message>
        <source>{file}, row {row}: the text is not {encoding}. Name its encoding in the setting encoding.</source>
        <translation>{file} 第 {row} 行：文本不是 {encoding}。请在设置 encoding 中指定其编码。</translation>
    </message>
    <message>
        <source>{layer} would get the images of {field} in {file} among other values.</source>
        <translation>{layer} 会同时收到 {file} 中 {field} 的图像和其他值。</translation>
    </message>
    <message>
        <source>Images need an Input of their own, with H and W axes.</source>
        <translation>图像需要单独的 Input，且带有 H 轴和 W 轴。</translation>
    </message>
    <message>
        <source>{layer} is trained on dates, but {field} in {file} holds numbers. If they are a spreadsheet&apos;s serial numbers, list the column in the setting dates.</source>
        <translation>{layer} 是用日期训练的，但 {file} 中的 {field} 包含的是数值。如果它们是电子表格的日期序列号，请将该列加入设置 dates。</translation>
    </message>
    <message>
        <source>{layer} is trained on numbers, but {field} in {file} holds dates.</source>
        <translation>{layer} 是用数值训练的，但 {file} 中的 {field} 包含的是日期。</translation>
    </message>
    <message>
        <source>The setting impute allows no missing values.</source>
        <translation>设置 impute 不允许有缺失值。</translation>
    </message>
    <message>
        <source>No value can stand in for a missing index.</source>
        <translation>缺失的索引无法用任何值代替。</translation>
    </message>
    <message>
        <source>{layer} is trained on words, but {field} in {file} holds no text. List the column in the setting texts.</source>
        <translation>{layer} 是用词训练的，但 {file} 中的 {field} 不含文本。请将该列加入设置 texts。</translation>
    </message>
    <message>
        <source>The ids of {layer} are looked up in a vocabulary of {size}, but the words of {field} in {file} need at least {count}.</source>
        <translation>{layer} 的 ID 要在大小为 {size} 的词表中查找，但 {file} 中 {field} 的词至少需要 {count} 个 ID。</translation>
    </message>
    <message>
        <source>{file}: {member} cannot be unpacked: {cause}.</source>
        <translation>{file}：无法解压 {member}：{cause}。</translation>
    </message>
    <message>
        <source>{file} is not a whole NPZ or xlsx file: it is cut short, damaged or of another format.</source>
        <translation>{file} 不是完整的 NPZ 或 xlsx 文件：它被截断、已损坏或是其他格式。</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) of {field} in {file} (is|are) cut to the {count} pieces that the encoder takes.</source>
        <translation>
            <numerusform>{file} 中 {field} 有 %n 条文本被截断为编码器可接受的 {count} 个子词。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) (has|have) no {field}, which counts as an empty text. {place}</source>
        <translation>
            <numerusform>有 %n 行缺少 {field}，按空文本处理。{place}</numerusform>
        </translation>
    </message>
    <message>
        <source>Each line is a sentence.</source>
        <translation>每行是一个句子。</translation>
    </message>
    <message numerus="yes">
        <source>%n sentence(s) (has|have) more than the {most} pieces that the encoder takes, and (is|are) tagged in parts.</source>
        <translation>
            <numerusform>有 %n 个句子超过了编码器可接受的 {most} 个子词，将分段标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} is no WordPiece vocabulary. A vocabulary is UTF-8 text with a piece on each line, among them [UNK], [CLS] and [SEP].</source>
        <translation>{file} 不是 WordPiece 词表。词表应为 UTF-8 文本，每行一个子词，且包含 [UNK]、[CLS] 和 [SEP]。</translation>
    </message>
    <message>
        <source>{layer} is trained with another vocabulary than the model now names.</source>
        <translation>{layer} 训练时所用的词表与模型现在指定的不同。</translation>
    </message>
    <message>
        <source>{layer} picks the first piece of each word, but {field} in {file} holds whole texts.</source>
        <translation>{layer} 选取每个词的第一个子词，但 {file} 中的 {field} 包含的是整段文本。</translation>
    </message>
    <message>
        <source>A tagger takes a file with a word on each line, or a .txt file with a sentence on each.</source>
        <translation>标注器接受每行一个词的文件，或每行一个句子的 .txt 文件。</translation>
    </message>
    <message>
        <source>The ids of {layer} are looked up in a table of {size}, but the vocabulary has {count} pieces.</source>
        <translation>{layer} 的 ID 要在大小为 {size} 的表中查找，但词表有 {count} 个子词。</translation>
    </message>
    <message>
        <source>Word pieces need a vocabulary. Name one in data.vocabulary, or weights that lie beside one.</source>
        <translation>使用子词需要词表。请在 data.vocabulary 中指定词表，或指定同一文件夹中带有词表的权重。</translation>
    </message>
    <message>
        <source>{file} takes {size}, but a table must fit in memory, of which there is {memory}. Arrays in NumPy or HDF5 files may be of any size.</source>
        <translation>{file} 大小为 {size}，但表格必须能装入内存，而内存只有 {memory}。NumPy 或 HDF5 文件中的数组则不限大小。</translation>
    </message>
</context>
<context>
    <name>DataDialogs</name>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Tagged text</source>
        <translation>标注文本</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Choose a folder of images or arrays</source>
        <translation>选择图像或数组所在的文件夹</translation>
    </message>
    <message>
        <source>Choose a data file</source>
        <translation>选择数据文件</translation>
    </message>
</context>
<context>
    <name>DataEdits</name>
    <message>
        <source>The network has no loss that reads a target. Add one after its last layer.</source>
        <translation>网络中没有读取目标的损失。请在最后一层之后添加一个。</translation>
    </message>
</context>
<context>
    <name>DataNotes</name>
    <message>
        <source>Set “%1”</source>
        <translation>设置“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>平衡类别</translation>
    </message>
    <message>
        <source>Remove weights</source>
        <translation>移除权重</translation>
    </message>
    <message>
        <source>Weights in the loss make rare classes count as much as common ones.</source>
        <translation>损失中的权重使少见类别与常见类别同等重要。</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
</context>
<context>
    <name>DataPanel</name>
    <message numerus="yes">
        <source>%n window(s)</source>
        <translation>
            <numerusform>%n 个窗口</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequence(s)</source>
        <translation>
            <numerusform>%n 个序列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%n 个样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{samples}, %n field(s)</source>
        <translation>
            <numerusform>{samples}，%n 个字段</numerusform>
        </translation>
    </message>
    <message>
        <source>As the file has them, until a network fits the data</source>
        <translation>在网络与数据匹配之前，按文件原样显示</translation>
    </message>
    <message>
        <source>As the network gets them, with augmentation</source>
        <translation>网络实际收到的样本，含数据增强</translation>
    </message>
    <message>
        <source>As the network gets them; underlined words are unknown to it</source>
        <translation>网络实际收到的样本；带下划线的是未知词</translation>
    </message>
    <message>
        <source>As the network gets them</source>
        <translation>网络实际收到的样本</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Fields or samples</source>
        <translation>字段或样本</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Drop your data on the window</source>
        <translation>将数据拖放到窗口中</translation>
    </message>
    <message>
        <source>A table, arrays, tagged text or a folder of images.</source>
        <translation>表格、数组、标注文本或图像文件夹。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>It cannot be read. Mend it, change how it is read, or drop another file.</source>
        <translation>无法读取。请修复文件、更改读取方式，或拖入其他文件。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Propose a network</source>
        <translation>推荐网络</translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n marked field(s)</source>
        <translation>
            <numerusform>忽略 %n 个已标记字段</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>The model has no training data.</source>
        <translation>模型没有训练数据。</translation>
    </message>
    <message>
        <source>There is not enough memory to read {file}.</source>
        <translation>内存不足，无法读取 {file}。</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) held out</source>
        <translation>
            <numerusform>留出 %n 个样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%n 个样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{samples}, %n class(es)</source>
        <translation>
            <numerusform>{samples}，%n 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} is not an option of a data source.</source>
        <translation>{key} 不是数据源的选项。</translation>
    </message>
    <message>
        <source>{key} must be {expectation}.</source>
        <translation>{key} 必须是：{expectation}。</translation>
    </message>
    <message>
        <source>{layer} gives a weight to &quot;{name}&quot;, which is not one of the data&apos;s classes.</source>
        <translation>{layer} 为“{name}”指定了权重，但数据中没有这个类别。</translation>
    </message>
    <message numerus="yes">
        <source>{file} holds %n tensor(s) that no layer uses: {names}.</source>
        <translation>
            <numerusform>{file} 中有 %n 个张量未被任何层使用：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The {axis} shrank {from} → {to} in {last}.</source>
        <translation>{axis}在 {last} 中缩小：{from} → {to}。</translation>
    </message>
    <message>
        <source>The {axis} shrank {from} → {to} between {first} and {last}.</source>
        <translation>{axis}在 {first} 到 {last} 之间缩小：{from} → {to}。</translation>
    </message>
    <message>
        <source>{input} is declared as {channels} channels of {map}, which looks like a channels-last image.</source>
        <translation>{input} 声明为 {channels} 个 {map} 的通道，但看起来像是通道在后的图像。</translation>
    </message>
    <message>
        <source>{input} is declared as {channels} channels of {map}, which looks like a channels-first image.</source>
        <translation>{input} 声明为 {channels} 个 {map} 的通道，但看起来像是通道在前的图像。</translation>
    </message>
    <message>
        <source>The {axis} here would be {arithmetic} {size}.</source>
        <translation>此处的{axis}将是 {arithmetic} {size}。</translation>
    </message>
    <message>
        <source>The {axis} of {size} comes from {cause}.</source>
        <translation>{axis} {size} 来自 {cause}。</translation>
    </message>
    <message>
        <source>Those axes come from {cause}.</source>
        <translation>这些轴来自 {cause}。</translation>
    </message>
    <message>
        <source>{layer} scrambles every sample: a reshape from {from} to {to} does not move axes.</source>
        <translation>{layer} 会弄乱每个样本：从 {from} 重塑为 {to} 并不会移动轴。</translation>
    </message>
    <message>
        <source>It keeps the values in their order and only cuts them up anew. Layers find their axes by role, so it is enough to name the roles rightly.</source>
        <translation>它保持各值的顺序，只是重新切分。各层按角色查找轴，因此只需正确标明各轴的角色。</translation>
    </message>
    <message>
        <source>{layer} wants logits, but gets shares from {cause}.</source>
        <translation>{layer} 需要 logits，但从 {cause} 收到的是概率。</translation>
    </message>
    <message>
        <source>The network has no layers yet.</source>
        <translation>网络中还没有层。</translation>
    </message>
    <message>
        <source>The network has no loss, so it cannot be trained.</source>
        <translation>网络没有损失，因此无法训练。</translation>
    </message>
    <message>
        <source>{layer} cannot train on batches of one sample, which have no variance.</source>
        <translation>{layer} 无法用只有一个样本的批训练，因为单个样本没有方差。</translation>
    </message>
    <message>
        <source>{layer} cannot train on one sample, which has no variance, and {samples} samples in batches of {size} leave one for the last batch.</source>
        <translation>{layer} 无法用单个样本训练，因为它没有方差；而 {samples} 个样本按每批 {size} 个划分，最后一批恰好只剩一个。</translation>
    </message>
    <message numerus="yes">
        <source>%n sequence(s) of {shortest} to {longest} steps</source>
        <translation>
            <numerusform>%n 个序列，长 {shortest} 到 {longest} 个时间步</numerusform>
        </translation>
    </message>
    <message>
        <source>The length was last changed by {cause}.</source>
        <translation>最后改变长度的是 {cause}。</translation>
    </message>
    <message>
        <source>{cause} rounds off a {axis} of {size}, which enlarging cannot undo.</source>
        <translation>{cause} 对{axis} {size} 做了取整，再放大也无法还原。</translation>
    </message>
    <message>
        <source>The loss applies a {function} itself. A second one flattens the gradients, so the network learns slowly.</source>
        <translation>损失本身会应用 {function}。再应用一次会使梯度变小，网络因此学得很慢。</translation>
    </message>
    <message>
        <source>{layer} feeds no loss and is no output, so it has no effect.</source>
        <translation>{layer} 既不通向损失，也不是输出，因此不起作用。</translation>
    </message>
    <message>
        <source>The setting {option} names {field}, which {file} does not have.</source>
        <translation>设置 {option} 指定了 {field}，但 {file} 中没有该字段。</translation>
    </message>
    <message>
        <source>No Input has H and W axes, so of the setting {option} only noise has an effect.</source>
        <translation>没有任何 Input 带有 H 轴和 W 轴，因此设置 {option} 中只有 noise 起作用。</translation>
    </message>
    <message>
        <source>The setting {option} has no effect without the setting window.</source>
        <translation>没有设置 window 时，设置 {option} 不起作用。</translation>
    </message>
    <message numerus="yes">
        <source>%n window(s)</source>
        <translation>
            <numerusform>%n 个窗口</numerusform>
        </translation>
    </message>
    <message>
        <source>The output {layer} reaches no loss, so {cause} keeps its random weights.</source>
        <translation>输出 {layer} 不通向任何损失，因此 {cause} 会一直保持随机权重。</translation>
    </message>
    <message>
        <source>{layer} gets scores for {given} classes, but the data has only {needed}.</source>
        <translation>{layer} 收到 {given} 个类别的分数，但数据只有 {needed} 个类别。</translation>
    </message>
    <message>
        <source>{layer} takes a softmax over one value, which gives the same for every sample.</source>
        <translation>{layer} 只对一个值做 softmax，所有样本的结果都相同。</translation>
    </message>
    <message>
        <source>No gradient passes through it, so the layers before it cannot learn.</source>
        <translation>梯度无法通过它，因此它之前的层无法学习。</translation>
    </message>
    <message>
        <source>{layer} chooses among one class, so it is always 0 and nothing learns.</source>
        <translation>{layer} 只有一个类别可选，因此始终为 0，网络学不到任何东西。</translation>
    </message>
    <message>
        <source>{layer} wants logits, but gets them through the {function} of {cause}.</source>
        <translation>{layer} 需要 logits，但收到的值经过了 {cause} 的 {function}。</translation>
    </message>
    <message>
        <source>That narrows their range, so the network can never be sure of an answer, and it learns slowly or not at all.</source>
        <translation>这会缩小取值范围，使网络永远无法给出有把握的答案，学得很慢，甚至完全学不会。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n parameter(s), so training needs about {needed}, but this machine has {memory}.</source>
        <translation>
            <numerusform>{layer} 有 %n 个参数，因此训练约需 {needed}，但本机只有 {memory}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Training in batches of {size} needs about {needed}, but this machine has {memory}. {layer} takes the most.</source>
        <translation>以批大小 {size} 训练约需 {needed}，但本机只有 {memory}。{layer} 占用最多。</translation>
    </message>
    <message numerus="yes">
        <source>{cause} turns {shape} into %n value(s), and each needs a weight for every unit.</source>
        <translation>
            <numerusform>{cause} 将 {shape} 变为 %n 个值，每个值对每个单元都需要一个权重。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} seems to have its axes swapped: {window} works along a {axis} of only {size}.</source>
        <translation>{layer} 的轴似乎弄反了：{window} 所作用的{axis}只有 {size}。</translation>
    </message>
    <message>
        <source>{input} is declared as {channels} channels of {map}, which looks like data with the axes {axes}.</source>
        <translation>{input} 声明为 {channels} 个 {map} 的通道，但看起来像是轴为 {axes} 的数据。</translation>
    </message>
    <message>
        <source>{layer} follows {cause} with no activation between, so the two can learn no more than one layer.</source>
        <translation>{layer} 紧接在 {cause} 之后，中间没有激活函数，因此两层能学到的不比一层多。</translation>
    </message>
    <message>
        <source>{layer} starts with all its weights at zero, so its units are all alike and may never learn.</source>
        <translation>{layer} 的初始权重全为零，因此各单元完全相同，可能永远无法学习。</translation>
    </message>
    <message>
        <source>{layer} is scaled for pixels from 0 to 255, but gets them from 0 to 1.</source>
        <translation>{layer} 按 0 到 255 的像素值缩放，但收到的像素值是 0 到 1。</translation>
    </message>
    <message>
        <source>{layer} is frozen like every other layer, so training would change nothing.</source>
        <translation>{layer} 和其他所有层都已冻结，因此训练不会带来任何变化。</translation>
    </message>
    <message>
        <source>The weights are not on this machine yet, so they have not been checked against the layers. They are downloaded when first needed: {source}.</source>
        <translation>权重尚不在本机上，因此还未与各层核对。首次需要时会下载：{source}。</translation>
    </message>
</context>
<context>
    <name>DownloadDialog</name>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Asking for the size of {repository}…</source>
        <translation>正在查询 {repository} 的大小…</translation>
    </message>
    <message>
        <source>Download {repository}, {size}?</source>
        <translation>是否下载 {repository}（{size}）？</translation>
    </message>
    <message>
        <source>Download {repository}, of unknown size?</source>
        <translation>是否下载 {repository}（大小未知）？</translation>
    </message>
    <message>
        <source>It comes from Hugging Face, where its licence is stated, and is kept for every model that uses it.</source>
        <translation>它来自 Hugging Face，许可证见该网站。下载后会保留，供所有用到它的模型使用。</translation>
    </message>
    <message>
        <source>It comes from Hugging Face under the licence {licence}, and is kept for every model that uses it.</source>
        <translation>它来自 Hugging Face，许可证为 {licence}。下载后会保留，供所有用到它的模型使用。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Waiting for another program that downloads it…</source>
        <translation>另一个程序正在下载它，等待中…</translation>
    </message>
    <message>
        <source>{done} of {size}</source>
        <translation>{done} / {size}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>DropZone</name>
    <message>
        <source>New model from data</source>
        <translation>从数据新建模型</translation>
    </message>
    <message>
        <source>Drop your data here</source>
        <translation>将数据拖放到这里</translation>
    </message>
    <message>
        <source>A table, arrays, text or a folder of images.</source>
        <translation>表格、数组、文本或图像文件夹。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Find a layer by name, type or note</source>
        <translation>按名称、类型或备注查找层</translation>
    </message>
    <message>
        <source>Change the type of {layer} to…</source>
        <translation>将 {layer} 的类型更改为…</translation>
    </message>
    <message>
        <source>Feed {layer} from…</source>
        <translation>为 {layer} 选择输入…</translation>
    </message>
    <message>
        <source>{block} is now in the palette of every model.</source>
        <translation>{block} 现已出现在所有模型的层面板中。</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>The clipboard holds no layers. Copy some in a Netloom window, or from a model file.</source>
        <translation>剪贴板中没有层。请从 Netloom 窗口或模型文件中复制。</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>Name an attribute of {layer}, as in layers.{layer}.KEY.</source>
        <translation>请指定 {layer} 的一个属性，如 layers.{layer}.KEY。</translation>
    </message>
    <message>
        <source>There is no layer called {name}. Did you mean {nearest}?</source>
        <translation>没有名为 {name} 的层。是否想用 {nearest}？</translation>
    </message>
    <message>
        <source>There is no layer called {name}.</source>
        <translation>没有名为 {name} 的层。</translation>
    </message>
    <message>
        <source>A layer needs a name.</source>
        <translation>层必须有名称。</translation>
    </message>
    <message>
        <source>Another layer is already called {name}.</source>
        <translation>已有另一个层名为 {name}。</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; is not a setting.</source>
        <translation>“{path}”不是一项设置。</translation>
    </message>
    <message>
        <source>A block needs a name.</source>
        <translation>模块必须有名称。</translation>
    </message>
    <message>
        <source>Another block is already called {name}.</source>
        <translation>已有另一个模块名为 {name}。</translation>
    </message>
    <message>
        <source>The block {name} is still used by {layer}.</source>
        <translation>{layer} 仍在使用模块 {name}。</translation>
    </message>
    <message>
        <source>A setting needs a name, with no dot in it.</source>
        <translation>设置必须有名称，且名称中不能含点号。</translation>
    </message>
    <message>
        <source>There is no block called {name}.</source>
        <translation>没有名为 {name} 的模块。</translation>
    </message>
    <message>
        <source>The blocks lie too deep inside one another.</source>
        <translation>模块嵌套过深。</translation>
    </message>
    <message>
        <source>The block {name} cannot hold itself.</source>
        <translation>模块 {name} 不能包含自身。</translation>
    </message>
    <message>
        <source>{layer} shares parameters with {owner}, so a block must hold both or neither.</source>
        <translation>{layer} 与 {owner} 共享参数，因此模块必须同时包含二者，或都不包含。</translation>
    </message>
    <message>
        <source>A block gives one result, but both {first} and {second} are used outside it.</source>
        <translation>模块只给出一个结果，但 {first} 和 {second} 都在模块外被使用。</translation>
    </message>
    <message>
        <source>Select the layers that the block is to hold. An Input stays outside.</source>
        <translation>请选择要放入模块的层。Input 会留在模块外。</translation>
    </message>
    <message>
        <source>{layer} lies between the selected layers, so the block must hold it too.</source>
        <translation>{layer} 位于所选各层之间，因此模块也必须包含它。</translation>
    </message>
    <message>
        <source>{layer} cannot be ungrouped until it has a block with an output, a wire into each port, and a plain number of repeats.</source>
        <translation>要取消组合 {layer}，其模块必须有输出，每个端口都要有连线，且重复次数必须是普通数字。</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; is not a setting. Did you mean {nearest}?</source>
        <translation>“{path}”不是一项设置。是否想用 {nearest}？</translation>
    </message>
    <message>
        <source>{block} runs more than once, so no single place in it can end the frozen part. Freeze up to one of its uses, or ungroup that first.</source>
        <translation>{block} 会运行多次，因此冻结部分无法止于其中的某一处。请冻结到使用它的某一层，或先将该层取消组合。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The network needs {needed} of memory, but only {free} is free. Make the batch or the largest layers smaller.</source>
        <translation>网络需要 {needed} 内存，但只有 {free} 可用。请减小批大小或最大的几层。</translation>
    </message>
    <message>
        <source>No back end can run {layer}: {reason}</source>
        <translation>没有后端能运行 {layer}：{reason}</translation>
    </message>
    <message>
        <source>The last back end failed: {reason}</source>
        <translation>最后一个后端也失败了：{reason}</translation>
    </message>
    <message>
        <source>It has no kernel for {op}.</source>
        <translation>它没有用于 {op} 的内核。</translation>
    </message>
    <message>
        <source>A batch of {samples} samples of {shape} is more than any machine can hold.</source>
        <translation>一批 {samples} 个 {shape} 的样本，任何机器都容纳不下。</translation>
    </message>
    <message>
        <source>{layer} got the index {index}, but its vocabulary goes from 0 to {last}.</source>
        <translation>{layer} 收到索引 {index}，但其词表的范围是 0 到 {last}。</translation>
    </message>
    <message>
        <source>{layer} got the class number {index}, but the classes go from 0 to {last}.</source>
        <translation>{layer} 收到类别编号 {index}，但类别的范围是 0 到 {last}。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets a prediction of %n step(s), but its target has {steps}.</source>
        <translation>
            <numerusform>{layer} 收到的预测有 %n 个时间步，但其目标有 {steps} 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>{reason} The work was done again. After a second such fault, the network leaves this back end.</source>
        <translation>{reason}已重新计算。若再次出现此类故障，网络将不再使用此后端。</translation>
    </message>
    <message>
        <source>{reason} The step failed only as a CUDA graph, so steps now run as plain launches, which is slower.</source>
        <translation>{reason}该步仅在以 CUDA 图运行时失败，因此现在改为逐个启动内核，速度较慢。</translation>
    </message>
    <message>
        <source>{reason} The workspace is now limited to {bytes}, which may be slower.</source>
        <translation>{reason}工作空间现限制为 {bytes}，速度可能变慢。</translation>
    </message>
    <message>
        <source>The weights were lost: {reason}</source>
        <translation>权重已丢失：{reason}</translation>
    </message>
    <message numerus="yes">
        <source>{reason} Netloom goes back to its last copy of the weights and replays %n step(s), so nothing is lost.</source>
        <translation>
            <numerusform>{reason}Netloom 将回到最近的权重副本并重放 %n 步，因此不会丢失任何进度。</numerusform>
        </translation>
    </message>
    <message>
        <source>A batch of {fitting} would fit.</source>
        <translation>批大小为 {fitting} 时可以容纳。</translation>
    </message>
    <message>
        <source>Not even one sample would fit: free some memory, make the largest layers smaller, or choose the CPU.</source>
        <translation>连一个样本也容纳不下：请释放一些显存、减小最大的几层，或改用 CPU。</translation>
    </message>
    <message>
        <source>The GPU has too little memory for a batch of {samples}, even with the smallest workspace: {free} is free for it. {advice}</source>
        <translation>即使使用最小的工作空间，显存也不足以容纳大小为 {samples} 的批：可用显存为 {free}。{advice}</translation>
    </message>
    <message>
        <source>{reason} Training goes on in float32.</source>
        <translation>{reason}训练将以 float32 继续。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{reason} The ranks now sum their gradients over MPI, which is slower.</source>
        <translation>{reason}各进程现在改用 MPI 对梯度求和，速度较慢。</translation>
    </message>
    <message>
        <source>The device failed when the other ranks could not help.</source>
        <translation>设备发生故障，而此时其他进程无法协助恢复。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Handwritten digits</source>
        <translation>手写数字</translation>
    </message>
    <message>
        <source>A small convolutional network.</source>
        <translation>小型卷积网络。</translation>
    </message>
    <message>
        <source>Wine cultivars</source>
        <translation>葡萄酒品种</translation>
    </message>
    <message>
        <source>Classifies the rows of a table.</source>
        <translation>对表格的各行分类。</translation>
    </message>
    <message>
        <source>Small ResNet</source>
        <translation>小型 ResNet</translation>
    </message>
    <message>
        <source>A shortcut round two convolutions.</source>
        <translation>跨过两个卷积的捷径连接。</translation>
    </message>
    <message>
        <source>Autoencoder</source>
        <translation>自编码器</translation>
    </message>
    <message>
        <source>Redraws a digit from eight numbers.</source>
        <translation>用八个数重绘一个数字。</translation>
    </message>
    <message>
        <source>A width of zero</source>
        <translation>宽度为零</translation>
    </message>
    <message>
        <source>Channels last, read as channels first.</source>
        <translation>通道在后，却按通道在前读取。</translation>
    </message>
    <message>
        <source>A scrambling reshape</source>
        <translation>弄乱数据的重塑</translation>
    </message>
    <message>
        <source>It runs, and ruins every image.</source>
        <translation>能运行，却毁掉了每张图像。</translation>
    </message>
    <message>
        <source>Fused convolution</source>
        <translation>融合卷积</translation>
    </message>
    <message>
        <source>The bias shape is derived, never typed.</source>
        <translation>偏置形状自动推导，无需手填。</translation>
    </message>
    <message>
        <source>There is no example called {name}. Did you mean {nearest}?</source>
        <translation>没有名为 {name} 的示例。是否想用 {nearest}？</translation>
    </message>
    <message>
        <source>There is no example called {name}. The examples are {names}.</source>
        <translation>没有名为 {name} 的示例。现有示例为 {names}。</translation>
    </message>
    <message>
        <source>Speaker from vowels</source>
        <translation>由元音识别说话人</translation>
    </message>
    <message>
        <source>An LSTM on recordings of any length.</source>
        <translation>用 LSTM 处理任意长度的录音。</translation>
    </message>
    <message>
        <source>U-Net</source>
        <translation>U-Net</translation>
    </message>
    <message>
        <source>Labels every pixel: disc, square or neither.</source>
        <translation>逐像素标注：圆、方或都不是。</translation>
    </message>
    <message>
        <source>Small transformer</source>
        <translation>小型 Transformer</translation>
    </message>
    <message>
        <source>Learns to sort a row of digits.</source>
        <translation>学习给一串数字排序。</translation>
    </message>
    <message>
        <source>Curve fitting</source>
        <translation>曲线拟合</translation>
    </message>
    <message>
        <source>Predicts a number from another.</source>
        <translation>由一个数预测另一个数。</translation>
    </message>
    <message>
        <source>Batch norm after Conv1D</source>
        <translation>Conv1D 后接批归一化</translation>
    </message>
    <message>
        <source>It trains with no reshaping.</source>
        <translation>无需重塑即可训练。</translation>
    </message>
    <message>
        <source>Bidirectional LSTM tagger</source>
        <translation>双向 LSTM 标注器</translation>
    </message>
    <message>
        <source>Tags sentences of any length.</source>
        <translation>标注任意长度的句子。</translation>
    </message>
    <message>
        <source>{file} has nothing to learn {target} from.</source>
        <translation>{file} 中没有可用来学习 {target} 的内容。</translation>
    </message>
    <message>
        <source>{file} has no labels, nor another field that looks like something to predict.</source>
        <translation>{file} 没有标签，也没有其他像是预测目标的字段。</translation>
    </message>
    <message>
        <source>ResNet-18</source>
        <translation>ResNet-18</translation>
    </message>
    <message>
        <source>The first choice for photographs.</source>
        <translation>处理照片的首选。</translation>
    </message>
    <message>
        <source>ResNet-50</source>
        <translation>ResNet-50</translation>
    </message>
    <message>
        <source>Deeper, slower and more accurate.</source>
        <translation>更深、更慢，也更准确。</translation>
    </message>
    <message>
        <source>MobileNetV2</source>
        <translation>MobileNetV2</translation>
    </message>
    <message>
        <source>Small, for phones and boards.</source>
        <translation>小巧，适合手机和开发板。</translation>
    </message>
    <message>
        <source>BERT tagger</source>
        <translation>BERT 标注器</translation>
    </message>
    <message>
        <source>Tags each word of English text.</source>
        <translation>标注英文文本中的每个词。</translation>
    </message>
    <message>
        <source>MiniLM text classifier</source>
        <translation>MiniLM 文本分类器</translation>
    </message>
    <message>
        <source>Sorts English texts into classes.</source>
        <translation>对英文文本分类。</translation>
    </message>
    <message>
        <source>Variational autoencoder</source>
        <translation>变分自编码器</translation>
    </message>
    <message>
        <source>Draws its code at random.</source>
        <translation>随机采样其隐编码。</translation>
    </message>
    <message>
        <source>Dice loss</source>
        <translation>Dice 损失</translation>
    </message>
    <message>
        <source>Scores the overlap of each class.</source>
        <translation>衡量各类别的重叠程度。</translation>
    </message>
    <message>
        <source>Focal loss</source>
        <translation>Focal 损失</translation>
    </message>
    <message>
        <source>Weighs hard samples more.</source>
        <translation>加大难样本的权重。</translation>
    </message>
    <message>
        <source>Quantile loss</source>
        <translation>分位数损失</translation>
    </message>
    <message>
        <source>Predicts the 90th percentile.</source>
        <translation>预测第 90 百分位数。</translation>
    </message>
    <message>
        <source>This network takes pictures, and {file} has none.</source>
        <translation>此网络接受图像，但 {file} 中没有图像。</translation>
    </message>
    <message>
        <source>This network takes text, and {file} has none.</source>
        <translation>此网络接受文本，但 {file} 中没有文本。</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>An activation before a loss that wants logits</source>
        <translation>需要 logits 的损失前有激活函数</translation>
    </message>
    <message>
        <source>Both cross-entropies take raw scores, called logits, which may be as large or as far below zero as the network needs. An activation narrows that range, so the network can never be sure of an answer, and a ReLU stops the gradient of every score below zero.</source>
        <translation>两种交叉熵都接受称为 logits 的原始分数，它可以按网络的需要任意大，也可以远小于零。激活函数会缩小这个范围，使网络永远无法给出有把握的答案；ReLU 还会阻断所有负分数的梯度。</translation>
    </message>
    <message>
        <source>Leave the last layer without an activation. Predictions are turned into probabilities for you.</source>
        <translation>最后一层不要使用激活函数。预测结果会自动转换为概率。</translation>
    </message>
    <message>
        <source>A block that cannot run</source>
        <translation>模块无法运行</translation>
    </message>
    <message>
        <source>A block needs exactly one output, which must be one of its own layers. It cannot run itself, directly or through other blocks, and blocks lie at most 16 deep.</source>
        <translation>模块必须恰好有一个输出，且该输出是它自己的层。模块不能直接或通过其他模块运行自身，嵌套最多 16 级。</translation>
    </message>
    <message>
        <source>Name one output, or remove the use that leads back to the block.</source>
        <translation>请指定一个输出，或移除又回到该模块的那处引用。</translation>
    </message>
    <message>
        <source>A value that cannot be used</source>
        <translation>值无法使用</translation>
    </message>
    <message>
        <source>A field that the network reads holds something that is not a finite number, a damaged image, or a label that is not one of the classes. One such value would spoil every weight.</source>
        <translation>网络读取的某个字段中含有不是有限数值的内容、损坏的图像，或不属于任何类别的标签。一个这样的值就会毁掉所有权重。</translation>
    </message>
    <message>
        <source>Mend the value at the place that the message names, say what kind the column is, or ignore the field.</source>
        <translation>请修正消息所指位置的值、指明该列的类型，或忽略该字段。</translation>
    </message>
    <message>
        <source>A missing or repeated name</source>
        <translation>名称缺失或重复</translation>
    </message>
    <message>
        <source>Wires, weights and events all find a layer by its name, so each layer needs one of its own.</source>
        <translation>连线、权重和事件都通过名称查找层，因此每个层都需要独有的名称。</translation>
    </message>
    <message>
        <source>Rename the layer.</source>
        <translation>请重命名该层。</translation>
    </message>
    <message>
        <source>Parameters that cannot be shared</source>
        <translation>参数无法共享</translation>
    </message>
    <message>
        <source>Layers can use the same parameters only if they are of one type and need tensors of the same sizes.</source>
        <translation>只有类型相同且所需张量大小相同的层才能使用同一组参数。</translation>
    </message>
    <message>
        <source>Give both the same settings and inputs with the same channels, or stop sharing.</source>
        <translation>请让两层的设置相同、输入的通道数相同，或停止共享。</translation>
    </message>
    <message>
        <source>A split that cannot be made</source>
        <translation>无法划分数据</translation>
    </message>
    <message>
        <source>A split by group or by time needs a column that has a value in every row, and more than one value.</source>
        <translation>按组或按时间划分所依据的列必须每行都有值，且不止一种取值。</translation>
    </message>
    <message>
        <source>Name another column in split_by, or choose another kind of split.</source>
        <translation>请在 split_by 中指定其他列，或选择其他划分方式。</translation>
    </message>
    <message>
        <source>A setting out of range</source>
        <translation>设置超出范围</translation>
    </message>
    <message>
        <source>The value is of the wrong kind, or outside what the setting takes. The message says what it takes.</source>
        <translation>该值的类型不对，或超出了该设置的取值范围。消息中说明了可接受的值。</translation>
    </message>
    <message>
        <source>Give a value that fits, or remove the setting to get its default.</source>
        <translation>请给出合适的值，或移除该设置以使用默认值。</translation>
    </message>
    <message>
        <source>A batch of one under batch norm</source>
        <translation>批归一化遇到单样本的批</translation>
    </message>
    <message>
        <source>Batch norm divides by the spread of each channel over the batch. One value has no spread, and the last batch of an epoch holds whatever samples are left over.</source>
        <translation>批归一化要除以各通道在一批中的标准差。单个值没有离散程度可言，而每轮的最后一批只包含剩下的样本。</translation>
    </message>
    <message>
        <source>Choose a batch size that leaves more than one sample, or use LayerNorm, which looks at each sample alone.</source>
        <translation>请选择能使剩余样本多于一个的批大小，或改用对每个样本单独处理的 LayerNorm。</translation>
    </message>
    <message>
        <source>More outputs than classes</source>
        <translation>输出多于类别</translation>
    </message>
    <message>
        <source>The last layer gives scores for classes that the data never shows. The network trains, but may answer with a class that does not exist.</source>
        <translation>最后一层为数据中从未出现的类别给出分数。网络可以训练，但可能预测出不存在的类别。</translation>
    </message>
    <message>
        <source>Give the last layer one output for each class. If the other classes are real, list them all in the data&apos;s classes, or silence this.</source>
        <translation>请让最后一层的每个输出对应一个类别。如果其他类别确实存在，请在数据的类别中全部列出，或屏蔽此警告。</translation>
    </message>
    <message>
        <source>A cycle</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>A layer takes its own result as an input, so there is no layer to start with.</source>
        <translation>某个层以自身的结果为输入，因此没有可以最先计算的层。</translation>
    </message>
    <message>
        <source>Remove one wire of the cycle. For a loop over time, use a recurrent layer; to run layers several times, repeat a block.</source>
        <translation>请移除环路中的一条连线。要沿时间循环，请使用循环层；要多次运行某些层，请重复一个模块。</translation>
    </message>
    <message>
        <source>A name that matches no layer</source>
        <translation>名称不对应任何层</translation>
    </message>
    <message>
        <source>A wire, a “Share with” setting or an output names a layer that is not there. Names are case-sensitive, and those inside a block are not seen from outside it.</source>
        <translation>连线、“共享自”设置或输出指定了不存在的层。名称区分大小写，且模块内部的名称在外部不可见。</translation>
    </message>
    <message>
        <source>Correct the name, or connect another layer.</source>
        <translation>请更正名称，或连接其他层。</translation>
    </message>
    <message>
        <source>A guess about the data</source>
        <translation>对数据的推测</translation>
    </message>
    <message>
        <source>The file could be read in more than one way, or some of it was left out.</source>
        <translation>该文件有不止一种读法，或有部分内容被略过。</translation>
    </message>
    <message>
        <source>If the guess is wrong, set the option that the message names.</source>
        <translation>如果推测有误，请设置消息中提到的选项。</translation>
    </message>
    <message>
        <source>Data that does not fit</source>
        <translation>数据不匹配</translation>
    </message>
    <message>
        <source>A sample has another shape than its Input declares, or a target has another shape than its loss receives. Dense works at every position, so after a convolution it gives one answer a pixel unless Flatten or a global pool comes first.</source>
        <translation>样本的形状与其 Input 声明的不同，或目标的形状与其损失收到的不同。Dense 作用于每个位置，因此接在卷积之后会为每个像素各给出一个答案，除非先经过 Flatten 或全局池化。</translation>
    </message>
    <message>
        <source>Declare the Input as the data is, or change the last layers to give what the target holds.</source>
        <translation>请按数据的实际形状声明 Input，或修改最后几层，使其输出与目标一致。</translation>
    </message>
    <message>
        <source>A branch that reaches no loss</source>
        <translation>分支不通向损失</translation>
    </message>
    <message>
        <source>Gradients start at the losses and flow backwards. Layers that lead to no loss never learn, and unless they are an output they change no result. Often the next layer is still wired to the one before the branch.</source>
        <translation>梯度从损失出发反向传播。不通向损失的层永远不会学习，而且除非它们是输出，否则不影响任何结果。常见的原因是下一层仍连在分支之前的那一层上。</translation>
    </message>
    <message>
        <source>Wire the branch into the network, give it a loss, or remove it.</source>
        <translation>请将该分支接入网络、为它添加损失，或将它移除。</translation>
    </message>
    <message>
        <source>Too many inputs</source>
        <translation>输入过多</translation>
    </message>
    <message>
        <source>The layer has more wires coming in than it takes. Only merges take any number.</source>
        <translation>接入该层的连线多于它能接受的数量。只有合并层可接受任意多个输入。</translation>
    </message>
    <message>
        <source>Join the wires with Add or Concat first, or remove one.</source>
        <translation>请先用 Add 或 Concat 合并这些连线，或移除一条。</translation>
    </message>
    <message>
        <source>A fixed length for samples that vary</source>
        <translation>变长样本用了固定长度</translation>
    </message>
    <message>
        <source>The samples have lengths of their own, but the Input gives T a number. The padding after a short sample would be read as data.</source>
        <translation>各样本的长度不同，但 Input 为 T 指定了一个数。短样本之后的填充会被当作数据读取。</translation>
    </message>
    <message>
        <source>Make the Input&apos;s T null. A Flatten then has to become a global pool.</source>
        <translation>请将 Input 的 T 设为 null。此时 Flatten 必须改为全局池化。</translation>
    </message>
    <message>
        <source>Groups that do not divide</source>
        <translation>分组无法整除</translation>
    </message>
    <message>
        <source>Groups and attention heads each take an equal share of the channels. In a convolution, both the channels that come in and the filters must be a multiple of the groups.</source>
        <translation>各分组和各注意力头均分通道。在卷积中，输入通道数和滤波器数都必须是分组数的倍数。</translation>
    </message>
    <message>
        <source>Choose a number of groups that divides both, or change the filters of this layer or the one before.</source>
        <translation>请选择能同时整除二者的分组数，或更改本层或前一层的滤波器数。</translation>
    </message>
    <message>
        <source>Columns that teach nothing</source>
        <translation>无助于学习的列</translation>
    </message>
    <message>
        <source>An id or a free text differs in every row, so the network can only learn it by heart. In a sorted file, an id even gives the answer away.</source>
        <translation>ID 或自由文本每行都不同，网络只能死记硬背。在排过序的文件中，ID 甚至会泄露答案。</translation>
    </message>
    <message>
        <source>Ignore those columns.</source>
        <translation>请忽略这些列。</translation>
    </message>
    <message>
        <source>An id beyond the vocabulary</source>
        <translation>ID 超出词表</translation>
    </message>
    <message>
        <source>An Embedding has one row for each id from 0 to its vocabulary less one. The data holds an id that has no row.</source>
        <translation>Embedding 为从 0 到词表大小减一的每个 ID 各保存一行。数据中有一个 ID 没有对应的行。</translation>
    </message>
    <message>
        <source>Raise the vocabulary to the largest id plus one.</source>
        <translation>请将词表大小增至最大 ID 加一。</translation>
    </message>
    <message>
        <source>A label out of range</source>
        <translation>标签超出范围</translation>
    </message>
    <message>
        <source>Class numbers count from 0, so three outputs serve the labels 0, 1 and 2. Labels that start at 1 need one output more. A binary target must lie between 0 and 1.</source>
        <translation>类别编号从 0 开始，因此三个输出对应标签 0、1 和 2。从 1 开始的标签需要多一个输出。二分类的目标必须介于 0 和 1 之间。</translation>
    </message>
    <message>
        <source>Resize the last layer, or have the labels read as names. They are never renumbered unasked.</source>
        <translation>请调整最后一层的大小，或将标签按名称读取。标签绝不会被擅自重新编号。</translation>
    </message>
    <message>
        <source>A layer after a loss</source>
        <translation>损失之后还有层</translation>
    </message>
    <message>
        <source>A loss gives one number for the whole batch, and is the end of its path. Several losses are summed automatically.</source>
        <translation>损失为整批给出一个数，是所在路径的终点。多个损失会自动求和。</translation>
    </message>
    <message>
        <source>Take the input from the layer before the loss.</source>
        <translation>请从损失之前的层获取输入。</translation>
    </message>
    <message>
        <source>A missing setting</source>
        <translation>缺少设置</translation>
    </message>
    <message>
        <source>The layer has a setting with no default, such as the units of a Dense.</source>
        <translation>该层有一项设置没有默认值，例如 Dense 的单元数。</translation>
    </message>
    <message>
        <source>Give it a value.</source>
        <translation>请为它指定一个值。</translation>
    </message>
    <message>
        <source>A field that the data lacks</source>
        <translation>数据中缺少字段</translation>
    </message>
    <message>
        <source>An Input reads the field of its own name, and a loss the field that its target names. The data has no such field.</source>
        <translation>Input 读取与自己同名的字段，损失读取其目标所指定的字段。数据中没有该字段。</translation>
    </message>
    <message>
        <source>Name one of the data&apos;s fields as the target, or rename the Input.</source>
        <translation>请指定数据中的某个字段作为目标，或重命名 Input。</translation>
    </message>
    <message>
        <source>Too few inputs</source>
        <translation>输入过少</translation>
    </message>
    <message>
        <source>The layer has fewer wires coming in than it needs. A merge needs two, and a block one for each port.</source>
        <translation>接入该层的连线少于所需的数量。合并层需要两条，模块的每个端口各需要一条。</translation>
    </message>
    <message>
        <source>Draw a wire into it.</source>
        <translation>请为它接入一条连线。</translation>
    </message>
    <message>
        <source>Samples with no target</source>
        <translation>样本没有目标</translation>
    </message>
    <message>
        <source>A sample with no target has nothing to teach, so it is left out.</source>
        <translation>没有目标的样本无从学习，因此会被略过。</translation>
    </message>
    <message>
        <source>Fill the targets in, or check that the right column is the target.</source>
        <translation>请补全目标，或检查作为目标的列是否正确。</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Some cells are empty. They are filled in with what the training split teaches.</source>
        <translation>有些单元格为空，将根据训练集填补。</translation>
    </message>
    <message>
        <source>Nothing needs doing, unless the gaps are a fault of the file.</source>
        <translation>无需处理，除非这些空缺是文件本身的错误。</translation>
    </message>
    <message>
        <source>No training data</source>
        <translation>没有训练数据</translation>
    </message>
    <message>
        <source>Training needs samples to learn from.</source>
        <translation>训练需要可供学习的样本。</translation>
    </message>
    <message>
        <source>Drop a file or folder on the window, or give --data.</source>
        <translation>请将文件或文件夹拖放到窗口中，或指定 --data。</translation>
    </message>
    <message>
        <source>No loss</source>
        <translation>没有损失</translation>
    </message>
    <message>
        <source>A loss measures how wrong the network is, and training makes it smaller. Without one, the network can be checked and exported but not trained.</source>
        <translation>损失衡量网络的错误程度，训练就是使它变小。没有损失的网络可以检查和导出，但无法训练。</translation>
    </message>
    <message>
        <source>Add CrossEntropyLoss to choose among classes, or MSELoss to predict numbers.</source>
        <translation>分类请添加 CrossEntropyLoss，预测数值请添加 MSELoss。</translation>
    </message>
    <message>
        <source>A window with no room</source>
        <translation>窗口放不下</translation>
    </message>
    <message>
        <source>Each convolution without padding takes a few cells off its map, and each stride or pooling divides it. Here less is left than the window covers. The cause often lies earlier: too many stages for a small input, or channels declared at the wrong end.</source>
        <translation>每个不带填充的卷积都会使特征图缩小几格，每次带步幅的操作或池化则会使它成倍缩小。此处剩下的部分已小于窗口。原因往往在更前面：输入较小而阶段过多，或通道声明在了错误的一端。</translation>
    </message>
    <message>
        <source>Follow the arithmetic back to where the size became too small. Declare the axes rightly, pad, or drop a stage.</source>
        <translation>请沿计算过程回溯，找到尺寸变得过小的位置。正确声明各轴、添加填充，或去掉一个阶段。</translation>
    </message>
    <message>
        <source>Too large for this machine</source>
        <translation>超出本机容量</translation>
    </message>
    <message>
        <source>Training holds the weights, their gradients, the optimiser&apos;s state and the values of a whole batch at once. Flatten before Dense is the usual cause, since it needs a weight for every pixel of every channel.</source>
        <translation>训练要同时保存权重、梯度、优化器状态和整批的中间值。常见的原因是 Dense 之前用了 Flatten，因为这样每个通道的每个像素都需要权重。</translation>
    </message>
    <message>
        <source>If the weights are too many, pool before the Dense or give it fewer units. Otherwise lower the batch size. If it is to train on a larger machine, silence this.</source>
        <translation>如果权重过多，请在 Dense 之前池化，或减少其单元数；否则请减小批大小。如果要在更大的机器上训练，请屏蔽此警告。</translation>
    </message>
    <message>
        <source>A reshape to another count</source>
        <translation>重塑前后数量不符</translation>
    </message>
    <message>
        <source>A Reshape only cuts the same values up anew, so its sizes must multiply to the number that comes in. They leave out the batch.</source>
        <translation>Reshape 只是重新切分同样的值，因此各尺寸的乘积必须等于输入值的个数。这些尺寸不含批维度。</translation>
    </message>
    <message>
        <source>Write -1 for one size, and it takes whatever is left.</source>
        <translation>将其中一个尺寸写成 -1，它会自动取剩余的大小。</translation>
    </message>
    <message>
        <source>A reshape that scrambles</source>
        <translation>重塑弄乱了数据</translation>
    </message>
    <message>
        <source>A Reshape keeps the values in their order and moves no axis. Where the sizes change places, neighbouring values end up in different channels or steps. It runs, and the network learns from shuffled samples.</source>
        <translation>Reshape 保持各值的顺序，不移动任何轴。尺寸互换位置后，相邻的值会落到不同的通道或时间步中。网络能运行，但学习的是被弄乱的样本。</translation>
    </message>
    <message>
        <source>Layers find their axes by role, so it is usually enough to name the roles rightly. To join axes that are not neighbours, put a Permute first.</source>
        <translation>各层按角色查找轴，因此通常只需正确标明各轴的角色。要合并不相邻的轴，请先加一个 Permute。</translation>
    </message>
    <message>
        <source>A sample of the wrong length</source>
        <translation>样本长度不合适</translation>
    </message>
    <message>
        <source>Each sample passes through the network at its own length. One of them is too short for a window, too long for a table of positions, or has fields of different lengths.</source>
        <translation>每个样本都以自身的长度通过网络。其中某个样本短于窗口、长于位置表，或各字段的长度不一致。</translation>
    </message>
    <message>
        <source>Pad the windows, lengthen the table, or mend the sample that the message names.</source>
        <translation>请为窗口添加填充、加长位置表，或修正消息所指的样本。</translation>
    </message>
    <message>
        <source>Inputs that do not match</source>
        <translation>输入不匹配</translation>
    </message>
    <message>
        <source>A merge needs the same size along each axis, unless one of them is 1 or it is the axis of a Concat. Usually one path was pooled or widened and its shortcut was not, or an odd size was halved and cannot be doubled back.</source>
        <translation>合并要求各轴的尺寸相同，除非其中一个为 1，或该轴是 Concat 的拼接轴。通常是一条路径经过了池化或加宽而其捷径连接没有，或奇数尺寸减半后无法再加倍还原。</translation>
    </message>
    <message>
        <source>Pool or project the shortcut, change the filters, or pad one input to the size of the other.</source>
        <translation>请对捷径连接做池化或投影、更改滤波器数，或将一个输入填充到另一个的大小。</translation>
    </message>
    <message>
        <source>A sigmoid before a loss that wants logits</source>
        <translation>需要 logits 的损失前有 sigmoid</translation>
    </message>
    <message>
        <source>The cross-entropies turn scores into probabilities themselves. After a second sigmoid, a binary loss sees only probabilities between 0.5 and 0.73, so it cannot fall far.</source>
        <translation>交叉熵本身会把分数转换为概率。再经过一次 sigmoid 后，二分类损失只能看到 0.5 到 0.73 之间的概率，因此降不了多少。</translation>
    </message>
    <message>
        <source>Remove the sigmoid. Predictions are turned into probabilities for you.</source>
        <translation>请移除 sigmoid。预测结果会自动转换为概率。</translation>
    </message>
    <message>
        <source>A small vocabulary</source>
        <translation>词表过小</translation>
    </message>
    <message>
        <source>The training texts have more words than the Embedding has rows, so the rarest count as unknown.</source>
        <translation>训练文本中的词多于 Embedding 的行数，因此最少见的词按未知词处理。</translation>
    </message>
    <message>
        <source>Raise the vocabulary, or leave it: words seen once or twice teach little.</source>
        <translation>可以增大词表，也可以保持不变：只出现一两次的词对学习帮助不大。</translation>
    </message>
    <message>
        <source>A softmax before a loss that wants logits</source>
        <translation>需要 logits 的损失前有 softmax</translation>
    </message>
    <message>
        <source>Cross-entropy applies a softmax itself. After a second one, even a sure answer looks unsure, so the loss stays high and the gradients are small.</source>
        <translation>交叉熵本身会应用 softmax。再应用一次后，即使有把握的答案也显得没把握，因此损失居高不下，梯度很小。</translation>
    </message>
    <message>
        <source>Remove the Softmax, or wire the loss to the layer before it and keep the Softmax as an output.</source>
        <translation>请移除 Softmax，或将损失连到它之前的层，并保留 Softmax 作为输出。</translation>
    </message>
    <message>
        <source>A softmax over one value</source>
        <translation>只对一个值做 softmax</translation>
    </message>
    <message>
        <source>A softmax makes the channels add up to 1. With a single channel the answer is always 1, so nothing before it gets a gradient. Cross-entropy over one score has the same fault.</source>
        <translation>softmax 使各通道之和为 1。只有一个通道时结果总是 1，因此它之前的层都得不到梯度。只对一个分数计算交叉熵也有同样的问题。</translation>
    </message>
    <message>
        <source>For yes or no, use one output with BinaryCrossEntropyLoss, or two with CrossEntropyLoss.</source>
        <translation>对于二分类，请用一个输出配合 BinaryCrossEntropyLoss，或用两个输出配合 CrossEntropyLoss。</translation>
    </message>
    <message>
        <source>Spare weights</source>
        <translation>多余的权重</translation>
    </message>
    <message>
        <source>The weights file holds tensors that no layer uses, as it does when a layer was removed or renamed.</source>
        <translation>权重文件中有未被任何层使用的张量，移除或重命名层之后就会这样。</translation>
    </message>
    <message>
        <source>Nothing needs doing, unless a layer was meant to have them.</source>
        <translation>无需处理，除非本应有某个层使用它们。</translation>
    </message>
    <message>
        <source>Linear layers with nothing between</source>
        <translation>线性层之间没有激活函数</translation>
    </message>
    <message>
        <source>Two linear maps in a row are one linear map. The second layer adds weights and time, but nothing that the first could not learn alone. A narrow layer between wider ones is not reported, since it saves weights.</source>
        <translation>连续两个线性映射等同于一个线性映射。第二层增加了权重和耗时，却学不到第一层单独学不到的东西。夹在较宽层之间的窄层能节省权重，因此不会报告。</translation>
    </message>
    <message>
        <source>Give the first layer an activation, or remove that layer.</source>
        <translation>请为第一层添加激活函数，或移除该层。</translation>
    </message>
    <message>
        <source>Swapped axes</source>
        <translation>轴弄反了</translation>
    </message>
    <message>
        <source>The Input has many channels and only a few cells along another axis, as data does when its channels are declared at the wrong end. It runs, but the windows slide across the colours instead of the picture.</source>
        <translation>Input 的通道很多，而另一个轴上只有几格，通道声明在错误的一端时就会这样。网络能运行，但窗口是在颜色上滑动，而不是在画面上。</translation>
    </message>
    <message>
        <source>Declare the axes in the order that the data has. If the sizes are as meant, silence this.</source>
        <translation>请按数据的实际顺序声明各轴。如果尺寸确实如此，请屏蔽此警告。</translation>
    </message>
    <message>
        <source>Past the limits</source>
        <translation>超出上限</translation>
    </message>
    <message>
        <source>A value or a weight would have more than 2⁴⁰ numbers, or blocks would make more than 100,000 layers. No machine could train that.</source>
        <translation>某个值或权重将包含超过 2⁴⁰ 个数，或模块将产生超过 100,000 层。任何机器都无法训练这样的网络。</translation>
    </message>
    <message>
        <source>Look for a size with too many digits, or for a Flatten of a large map.</source>
        <translation>请检查是否有位数过多的尺寸，或对大特征图使用了 Flatten。</translation>
    </message>
    <message>
        <source>An unknown setting</source>
        <translation>未知设置</translation>
    </message>
    <message>
        <source>The layer or the model has no setting of that name. It is kept in the file, but would have no effect.</source>
        <translation>该层或模型没有这个名称的设置。它会保留在文件中，但不起作用。</translation>
    </message>
    <message>
        <source>Correct its name, or remove it.</source>
        <translation>请更正其名称，或将它移除。</translation>
    </message>
    <message>
        <source>An unknown block</source>
        <translation>未知模块</translation>
    </message>
    <message>
        <source>A Block layer runs one of the graphs under the model&apos;s blocks, and the model has none of that name.</source>
        <translation>Block 层运行模型的 blocks 下的某个图，但模型中没有这个名称的图。</translation>
    </message>
    <message>
        <source>Correct the name, or add the block from the palette.</source>
        <translation>请更正名称，或从层面板添加该模块。</translation>
    </message>
    <message>
        <source>A weight for an unknown class</source>
        <translation>为未知类别指定了权重</translation>
    </message>
    <message>
        <source>The loss weighs a class by a name that the data does not have.</source>
        <translation>损失按名称为某个类别加权，但数据中没有这个名称。</translation>
    </message>
    <message>
        <source>Correct the name, or remove the weight.</source>
        <translation>请更正名称，或移除该权重。</translation>
    </message>
    <message>
        <source>An unknown type</source>
        <translation>未知类型</translation>
    </message>
    <message>
        <source>The catalogue has no layer of that type. The layer and its settings are kept in the file.</source>
        <translation>层库中没有该类型的层。该层及其设置会保留在文件中。</translation>
    </message>
    <message>
        <source>Choose one of the catalogue&apos;s types. Many names from other frameworks are offered as a fix.</source>
        <translation>请选择层库中的类型。对于其他框架中的许多名称，会提供相应的修复。</translation>
    </message>
    <message>
        <source>A file that cannot be read</source>
        <translation>文件无法读取</translation>
    </message>
    <message>
        <source>A data or weights file is missing, damaged or of another format. Relative paths start from the model&apos;s folder.</source>
        <translation>数据或权重文件不存在、已损坏或是其他格式。相对路径以模型所在的文件夹为起点。</translation>
    </message>
    <message>
        <source>Correct the path, or mend the file at the place that the message names.</source>
        <translation>请更正路径，或在消息所指的位置修复文件。</translation>
    </message>
    <message>
        <source>A file that is no model</source>
        <translation>文件不是模型</translation>
    </message>
    <message>
        <source>The file is not JSON, lacks the list of layers, or comes from a newer Netloom.</source>
        <translation>该文件不是 JSON、缺少层列表，或来自更新版本的 Netloom。</translation>
    </message>
    <message>
        <source>Mend it at the place that the message names.</source>
        <translation>请在消息所指的位置修复它。</translation>
    </message>
    <message>
        <source>A setting with no effect</source>
        <translation>设置不起作用</translation>
    </message>
    <message>
        <source>The setting counts only together with another choice, which is not made.</source>
        <translation>该设置只有配合另一个选项才生效，而那个选项未被选用。</translation>
    </message>
    <message>
        <source>Make that choice, or remove the setting.</source>
        <translation>请选用那个选项，或移除该设置。</translation>
    </message>
    <message>
        <source>A length that varies</source>
        <translation>长度可变</translation>
    </message>
    <message>
        <source>The layer needs to know all its sizes ahead, but T is known only from each sample. After a Flatten, the number of weights would depend on it.</source>
        <translation>该层需要事先知道所有尺寸，但 T 只能从各个样本得知。经过 Flatten 后，权重的数量将取决于它。</translation>
    </message>
    <message>
        <source>Pool over the length, take a recurrent layer&apos;s last state, or give T a fixed size.</source>
        <translation>请沿长度池化、取循环层的最终状态，或为 T 指定固定大小。</translation>
    </message>
    <message>
        <source>Weights that do not fit</source>
        <translation>权重不匹配</translation>
    </message>
    <message>
        <source>The weights file lacks a tensor that a layer needs, or has it in another shape. Tensors are found by the layer&apos;s name.</source>
        <translation>权重文件缺少某个层所需的张量，或该张量的形状不同。张量按层的名称查找。</translation>
    </message>
    <message>
        <source>Give the layer the name and size that it has in the file, or start without the file.</source>
        <translation>请让该层的名称和大小与文件中的一致，或不使用该文件。</translation>
    </message>
    <message>
        <source>A missing axis</source>
        <translation>缺少轴</translation>
    </message>
    <message>
        <source>Layers find their axes by role: Conv2D needs H and W, and a recurrent layer needs T. An earlier layer took that axis away, or the Input never declared it.</source>
        <translation>各层按角色查找轴：Conv2D 需要 H 和 W，循环层需要 T。该轴已被前面的某层去掉，或 Input 从未声明它。</translation>
    </message>
    <message>
        <source>Keep the axis, for example by having a recurrent layer give its whole sequence, or use the layer type that suits the axes.</source>
        <translation>请保留该轴（例如让循环层输出整个序列），或使用适合现有各轴的层类型。</translation>
    </message>
    <message>
        <source>Indices where numbers are needed</source>
        <translation>需要数值却收到索引</translation>
    </message>
    <message>
        <source>Token ids only name rows, and mean nothing as amounts. An Embedding turns them into vectors, and takes nothing else.</source>
        <translation>词元 ID 只用来指明行，其大小没有意义。Embedding 将它们转换为向量，且只接受这种输入。</translation>
    </message>
    <message>
        <source>Put an Embedding after the Input, or change the Input&apos;s dtype.</source>
        <translation>请在 Input 之后添加 Embedding，或更改 Input 的 dtype。</translation>
    </message>
    <message>
        <source>Weights that start at zero</source>
        <translation>初始权重为零</translation>
    </message>
    <message>
        <source>A hidden layer whose weights are all zero gives the same for every sample, and passes no gradient back. Followed by a ReLU or another such layer, it gets none either, and never learns. Zeros are harmless in a last layer, or at the end of a residual branch.</source>
        <translation>权重全为零的隐藏层对所有样本的输出都相同，也不回传梯度。如果其后是 ReLU 或另一个这样的层，它自己也得不到梯度，永远无法学习。在最后一层或残差分支的末端，全零则没有害处。</translation>
    </message>
    <message>
        <source>Use the default initialisation.</source>
        <translation>请使用默认的初始化方法。</translation>
    </message>
    <message>
        <source>Nothing can learn</source>
        <translation>没有可学习的层</translation>
    </message>
    <message>
        <source>Every layer with parameters is frozen, so training would change nothing.</source>
        <translation>所有带参数的层都已冻结，因此训练不会带来任何变化。</translation>
    </message>
    <message>
        <source>Thaw the layers that are to learn. For fine-tuning, those are the last ones.</source>
        <translation>请解冻需要学习的层。微调时解冻最后几层。</translation>
    </message>
    <message>
        <source>Pixels scaled twice</source>
        <translation>像素被缩放了两次</translation>
    </message>
    <message>
        <source>8-bit images go in as numbers from 0 to 1. This Input&apos;s mean and std are meant for 0 to 255, as in many Keras models, so every image would look almost black.</source>
        <translation>8 位图像以 0 到 1 的数值输入。此 Input 的 mean 和 std 是按 0 到 255 设定的（许多 Keras 模型如此），因此每张图像看起来都几乎全黑。</translation>
    </message>
    <message>
        <source>Divide the Input&apos;s mean and std by 255.</source>
        <translation>请将 Input 的 mean 和 std 除以 255。</translation>
    </message>
    <message>
        <source>A formula that cannot be read</source>
        <translation>公式无法解析</translation>
    </message>
    <message>
        <source>A formula is made of the inputs a, b, c…, numbers, + - * / ^, brackets and known functions. The message gives the column where it stops making sense.</source>
        <translation>公式由输入 a、b、c…、数字、+ - * / ^、括号和已知函数组成。消息中给出了从哪一列起无法解析。</translation>
    </message>
    <message>
        <source>Mend the underlined part, or wire in the input that it names.</source>
        <translation>请修正带下划线的部分，或接入它提到的输入。</translation>
    </message>
    <message>
        <source>Weights that are still on the hub</source>
        <translation>权重尚未下载</translation>
    </message>
    <message>
        <source>Opening or checking a model never uses the network. Until its weights are on this machine, nothing can tell whether they fit its layers.</source>
        <translation>打开或检查模型从不联网。在权重下载到本机之前，无法判断它们是否与各层匹配。</translation>
    </message>
    <message>
        <source>Train, which downloads them, or run netloom fetch.</source>
        <translation>开始训练即会下载，也可以运行 netloom fetch。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>A network with errors cannot be exported. {problem}</source>
        <translation>有错误的网络无法导出。{problem}</translation>
    </message>
    <message>
        <source>The network has no outputs to export.</source>
        <translation>网络没有可导出的输出。</translation>
    </message>
    <message>
        <source>PyTorch code</source>
        <translation>PyTorch 代码</translation>
    </message>
    <message>
        <source>{layer} cannot be exported: there is no PyTorch code for {type}.</source>
        <translation>无法导出 {layer}：{type} 没有对应的 PyTorch 代码。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more like (this|these).</source>
        <translation>
            <numerusform>另有 %n 处类似情况。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} cannot be written for Caffe, which has no {what}.</source>
        <translation>无法将 {layer} 导出到 Caffe，因为 Caffe 没有{what}。</translation>
    </message>
    <message>
        <source>counterpart of {setting}</source>
        <translation>与 {setting} 对应的功能</translation>
    </message>
    <message>
        <source>Caffe has no counterpart of {setting}, so {layer} trains without it.</source>
        <translation>Caffe 没有与 {setting} 对应的功能，因此 {layer} 训练时不使用它。</translation>
    </message>
    <message>
        <source>Caffe runs {layer} as it is written, but OpenCV does not.</source>
        <translation>Caffe 能按导出的写法运行 {layer}，但 OpenCV 不能。</translation>
    </message>
    <message>
        <source>such layer for the axes {axes}</source>
        <translation>适用于轴 {axes} 的此类层</translation>
    </message>
    <message>
        <source>Axes are moved by Permute layers. OpenCV and the SSD branch of Caffe have them, but Berkeley&apos;s Caffe does not.</source>
        <translation>轴的移动由 Permute 层完成。OpenCV 和 Caffe 的 SSD 分支有这种层，但伯克利版 Caffe 没有。</translation>
    </message>
    <message>
        <source>cross-entropy with probabilities as its target</source>
        <translation>以概率为目标的交叉熵</translation>
    </message>
    <message>
        <source>Caffe&apos;s solver has no {setting}, so it gets the nearest: {nearest}.</source>
        <translation>Caffe 的求解器没有 {setting}，因此改用最接近的：{nearest}。</translation>
    </message>
    <message>
        <source>Caffe&apos;s solver has no {setting}, so that is left out.</source>
        <translation>Caffe 的求解器没有 {setting}，因此已略过。</translation>
    </message>
    <message>
        <source>Caffe counts steps, not epochs. With no data to go by, an epoch is taken for {steps}.</source>
        <translation>Caffe 按步而不是按轮计数。由于没有数据可参考，一轮按 {steps} 步计。</translation>
    </message>
    <message>
        <source>sequences of varying length</source>
        <translation>变长序列</translation>
    </message>
    <message>
        <source>A .caffemodel holds 2 GB at the most.</source>
        <translation>.caffemodel 最多只能容纳 2 GB。</translation>
    </message>
    <message>
        <source>DL4J applies no penalty to a batch norm.</source>
        <translation>DL4J 不对批归一化施加正则化惩罚。</translation>
    </message>
    <message>
        <source>{layer} weighs classes by name, but their order is unknown. Export a run, or list the classes in the data&apos;s options.</source>
        <translation>{layer} 按名称为类别加权，但类别的顺序未知。请导出一次运行，或在数据的选项中列出各类别。</translation>
    </message>
    <message>
        <source>{layer} compares with the result of {target}, but DL4J takes targets only as data.</source>
        <translation>{layer} 与 {target} 的结果比较，但 DL4J 的目标只能来自数据。</translation>
    </message>
    <message>
        <source>Give DL4J the values of {target} as the labels of {layer}.</source>
        <translation>请将 {target} 的值作为 {layer} 的标签提供给 DL4J。</translation>
    </message>
    <message>
        <source>DL4J adds up the terms of {layer} and divides by the batch size, so that loss has another scale.</source>
        <translation>DL4J 将 {layer} 的各项相加后除以批大小，因此该损失的尺度不同。</translation>
    </message>
    <message>
        <source>{layer} is a {type}, which DL4J has no layer for.</source>
        <translation>{layer} 是 {type}，DL4J 没有对应的层。</translation>
    </message>
    <message>
        <source>DL4J cannot express {layer} with its {setting} of {value}.</source>
        <translation>DL4J 无法表示 {setting} 为 {value} 的 {layer}。</translation>
    </message>
    <message>
        <source>DL4J cannot express {layer} on an input of {shape}.</source>
        <translation>DL4J 无法表示输入为 {shape} 的 {layer}。</translation>
    </message>
    <message>
        <source>DL4J has nothing like {setting}, so it is left out.</source>
        <translation>DL4J 没有类似 {setting} 的功能，因此已略过。</translation>
    </message>
    <message>
        <source>DL4J has nothing like {setting}, so its {other} stands in.</source>
        <translation>DL4J 没有类似 {setting} 的功能，因此用它的 {other} 代替。</translation>
    </message>
    <message>
        <source>{layer} shares its parameters with {owner}, which DL4J&apos;s layers cannot.</source>
        <translation>{layer} 与 {owner} 共享参数，而 DL4J 的层做不到这一点。</translation>
    </message>
    <message>
        <source>{layer} is too large for DL4J.</source>
        <translation>{layer} 对 DL4J 来说过大。</translation>
    </message>
    <message>
        <source>Where lengths vary, DL4J masks padding in fewer layers than Netloom does. Only batches of equal lengths are sure to give the same results.</source>
        <translation>长度可变时，DL4J 中会用掩码排除填充的层比 Netloom 少。只有各样本等长的批才能保证结果相同。</translation>
    </message>
    <message>
        <source>DL4J&apos;s output layer gives probabilities where {layer} gives logits.</source>
        <translation>{layer} 给出的是 logits，而 DL4J 的输出层给出的是概率。</translation>
    </message>
    <message>
        <source>DL4J trains only if every output has a loss. To train, remove {layer} and the layers that only it needs.</source>
        <translation>只有每个输出都有损失时，DL4J 才能训练。如需训练，请移除 {layer} 以及只有它用到的层。</translation>
    </message>
    <message>
        <source>The DL4J code builds the network with random weights. For the trained ones, export to ONNX.</source>
        <translation>DL4J 代码用随机权重构建网络。如需训练好的权重，请导出为 ONNX。</translation>
    </message>
    <message>
        <source>No class can be called {name} here, so it is called Network and is not public.</source>
        <translation>这里的类不能命名为 {name}，因此改名为 Network，且不是 public 类。</translation>
    </message>
    <message numerus="yes">
        <source>{first} There (is|are) %n more such (reason|reasons).</source>
        <translation>
            <numerusform>{first}另有 %n 个类似的原因。</numerusform>
        </translation>
    </message>
    <message>
        <source>The weights go into {file}, so the export itself needs another name.</source>
        <translation>权重将写入 {file}，因此导出文件本身需要另取名称。</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX 模型</translation>
    </message>
    <message>
        <source>Keras code</source>
        <translation>Keras 代码</translation>
    </message>
    <message>
        <source>Caffe prototxt</source>
        <translation>Caffe prototxt</translation>
    </message>
    <message>
        <source>DL4J Java code</source>
        <translation>DL4J Java 代码</translation>
    </message>
    <message>
        <source>{layer} weighs classes by name. Put their names into CLASS_NAMES, in their order.</source>
        <translation>{layer} 按名称为类别加权。请将类别名称按顺序填入 CLASS_NAMES。</translation>
    </message>
    <message>
        <source>The losses need more than the outputs, so the model to train is build_model(training=True).</source>
        <translation>损失需要的不只是输出，因此用于训练的模型是 build_model(training=True)。</translation>
    </message>
    <message>
        <source>Keras&apos;s RMSNormalization takes no init, l1 or l2, so {layer} has none.</source>
        <translation>Keras 的 RMSNormalization 不接受 init、l1 或 l2，因此 {layer} 不带这些设置。</translation>
    </message>
    <message>
        <source>{layer} cannot be exported: there is no Keras code for {type}.</source>
        <translation>无法导出 {layer}：{type} 没有对应的 Keras 代码。</translation>
    </message>
    <message>
        <source>Some layers have other names in Keras: {names}.</source>
        <translation>有些层在 Keras 中的名称不同：{names}。</translation>
    </message>
    <message>
        <source>The Keras code takes every step as real, so a padded batch gives other results. Batch samples of equal length.</source>
        <translation>Keras 代码把每个时间步都当作真实数据，因此带填充的批会得到不同的结果。请将等长的样本组成一批。</translation>
    </message>
    <message>
        <source>The layers that share {layer}&apos;s parameters differ in their settings, so in Keras they load the same weights but train apart.</source>
        <translation>共享 {layer} 参数的各层设置不同，因此在 Keras 中它们加载相同的权重，但各自训练。</translation>
    </message>
    <message>
        <source>Keras clips in only one way, so clip_value is left out.</source>
        <translation>Keras 只能使用一种梯度裁剪方式，因此已略过 clip_value。</translation>
    </message>
    <message>
        <source>In Keras, each optimiser clips the norm of its own layers&apos; gradients.</source>
        <translation>在 Keras 中，每个优化器只对自己各层的梯度做范数裁剪。</translation>
    </message>
    <message>
        <source>In Keras, the plateau schedule goes by epoch, without a warm-up, and its threshold is a difference, not a share.</source>
        <translation>在 Keras 中，plateau 调度按轮进行，没有预热，且其阈值是差值而不是比例。</translation>
    </message>
    <message>
        <source>Keras cannot follow this plateau schedule, so it is left out.</source>
        <translation>Keras 无法实现此 plateau 调度，因此已略过。</translation>
    </message>
    <message>
        <source>The weights need more than the 2 GiB that an ONNX file holds.</source>
        <translation>权重超过了 ONNX 文件 2 GiB 的容量。</translation>
    </message>
    <message>
        <source>The network is not trained, so the file has its starting weights.</source>
        <translation>网络尚未训练，因此文件中是初始权重。</translation>
    </message>
    <message>
        <source>The file takes sequences of any length, but treats every step as real. Give it batches of equal length, without padding.</source>
        <translation>该文件接受任意长度的序列，但把每个时间步都当作真实数据。请输入各样本等长且不带填充的批。</translation>
    </message>
    <message>
        <source>{layer} is both an input and an output, so the output is called {name}.</source>
        <translation>{layer} 既是输入又是输出，因此输出命名为 {name}。</translation>
    </message>
    <message>
        <source>The export takes the ids of word pieces, from [CLS] to [SEP]. Its vocabulary and casing are written beside it.</source>
        <translation>导出的模型接受从 [CLS] 到 [SEP] 的子词 ID。其词表和大小写设置写在同一文件夹中。</translation>
    </message>
    <message>
        <source>A Keras loss cannot tell training from scoring, so {layer} always draws noise.</source>
        <translation>Keras 的损失无法区分训练和评估，因此 {layer} 始终会采样噪声。</translation>
    </message>
    <message>
        <source>{folder} is in use. A training job needs a new or empty folder.</source>
        <translation>{folder} 已被使用。训练作业需要新的或空的文件夹。</translation>
    </message>
    <message>
        <source>The file takes the columns as they were prepared for training, not as they are written. Its metadata netloom.preprocessing says how.</source>
        <translation>此文件接收的是按训练时方式预处理过的列，而不是原始值。具体方式见其元数据 netloom.preprocessing。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Weights to export</source>
        <translation>要导出的权重</translation>
    </message>
    <message>
        <source>The run’s last weights</source>
        <translation>本次运行的最新权重</translation>
    </message>
    <message>
        <source>The run’s best weights</source>
        <translation>本次运行的最佳权重</translation>
    </message>
    <message>
        <source>The starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show the layer</source>
        <translation>显示该层</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>是否替换 %1？</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Recurrent</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>模块</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>as the model</source>
        <translation>同模型设置</translation>
    </message>
    <message>
        <source>Choose a file or folder…</source>
        <translation>选择文件或文件夹…</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>FieldTable</name>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>input, but %1</source>
        <translation>输入，但%1</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>ignored: %1</source>
        <translation>已忽略：%1</translation>
    </message>
    <message>
        <source>structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>cannot be read as it is</source>
        <translation>无法按现状读取</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Enter chooses a field’s use and kind.</source>
        <translation>按 Enter 键选择字段的用途和类型。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Guess the kind</source>
        <translation>自动判断类型</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{file} is larger than the limit of {limit}.</source>
        <translation>{file} 超过了 {limit} 的大小上限。</translation>
    </message>
    <message>
        <source>The file {file} does not exist.</source>
        <translation>文件 {file} 不存在。</translation>
    </message>
    <message>
        <source>Cannot read {file}: {cause}.</source>
        <translation>无法读取 {file}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot write {file}: {cause}.</source>
        <translation>无法写入 {file}：{cause}。</translation>
    </message>
    <message>
        <source>{folder} is in use: another Netloom is writing it. Stop that one first, or wait for it.</source>
        <translation>{folder} 正在使用中：另一个 Netloom 正在写入。请先将其停止，或等它结束。</translation>
    </message>
</context>
<context>
    <name>Fixes</name>
    <message numerus="yes">
        <source>Insert a Dense of %n unit(s) before {layer}</source>
        <translation>
            <numerusform>在 {layer} 之前插入 %n 个单元的 Dense</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignore {field}</source>
        <translation>忽略 {field}</translation>
    </message>
    <message>
        <source>Declare {layer} as {shape}</source>
        <translation>将 {layer} 声明为 {shape}</translation>
    </message>
    <message>
        <source>Insert {type} before {layer}</source>
        <translation>在 {layer} 之前插入 {type}</translation>
    </message>
    <message numerus="yes">
        <source>{first}, and give {layer} %n output(s)</source>
        <translation>
            <numerusform>{first}，并将 {layer} 的输出数设为 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Read the labels as the names of classes</source>
        <translation>将标签按类别名称读取</translation>
    </message>
    <message>
        <source>Rename {layer} to {name}</source>
        <translation>将 {layer} 重命名为 {name}</translation>
    </message>
    <message>
        <source>Start without the weights file</source>
        <translation>不使用权重文件</translation>
    </message>
    <message>
        <source>Change the type of {layer} to {type}</source>
        <translation>将 {layer} 的类型更改为 {type}</translation>
    </message>
    <message>
        <source>Rename {old} to {new}</source>
        <translation>将 {old} 重命名为 {new}</translation>
    </message>
    <message>
        <source>Connect {source} to {layer}</source>
        <translation>将 {source} 连接到 {layer}</translation>
    </message>
    <message>
        <source>Disconnect {source} from {layer}</source>
        <translation>断开 {source} 与 {layer} 的连接</translation>
    </message>
    <message>
        <source>List {name} instead</source>
        <translation>改为列出 {name}</translation>
    </message>
    <message>
        <source>Call it {name}</source>
        <translation>命名为 {name}</translation>
    </message>
    <message>
        <source>Merge the inputs of {layer} with {type}</source>
        <translation>用 {type} 合并 {layer} 的输入</translation>
    </message>
    <message>
        <source>Average {source} over its length</source>
        <translation>对 {source} 沿长度取平均</translation>
    </message>
    <message>
        <source>Remove {key}</source>
        <translation>移除 {key}</translation>
    </message>
    <message>
        <source>Set {key} to {value}</source>
        <translation>将 {key} 设为 {value}</translation>
    </message>
    <message>
        <source>Remove {key} from {layer}</source>
        <translation>从 {layer} 中移除 {key}</translation>
    </message>
    <message>
        <source>Set {key} of {layer} to {value}</source>
        <translation>将 {layer} 的 {key} 设为 {value}</translation>
    </message>
    <message>
        <source>Remove {layer}</source>
        <translation>移除 {layer}</translation>
    </message>
    <message>
        <source>Give same padding to the layers from {first} to {last}</source>
        <translation>对 {first} 到 {last} 的各层使用 same 填充</translation>
    </message>
    <message>
        <source>Pad {layer} by {padding}</source>
        <translation>将 {layer} 的填充设为 {padding}</translation>
    </message>
    <message>
        <source>Pool {source} before {layer}</source>
        <translation>在 {layer} 之前对 {source} 池化</translation>
    </message>
    <message>
        <source>Project {source} with a 1×1 convolution</source>
        <translation>用 1×1 卷积投影 {source}</translation>
    </message>
    <message>
        <source>Read {layer} as an image with one channel</source>
        <translation>将 {layer} 按单通道图像读取</translation>
    </message>
    <message>
        <source>Reshape {source} to a {side}×{side} image</source>
        <translation>将 {source} 重塑为 {side}×{side} 的图像</translation>
    </message>
    <message>
        <source>Read {layer} as height, width, channels</source>
        <translation>将 {layer} 按高、宽、通道读取</translation>
    </message>
    <message>
        <source>Read {layer} as channels, height, width</source>
        <translation>将 {layer} 按通道、高、宽读取</translation>
    </message>
    <message>
        <source>{first}, and remove {layer}</source>
        <translation>{first}，并移除 {layer}</translation>
    </message>
    <message>
        <source>Make {layer} only rename the axes to {axes}</source>
        <translation>让 {layer} 只把各轴重命名为 {axes}</translation>
    </message>
    <message>
        <source>Add {type} after {layer}</source>
        <translation>在 {layer} 之后添加 {type}</translation>
    </message>
    <message>
        <source>Read {layer} as {axes}, with one channel</source>
        <translation>将 {layer} 按单通道的 {axes} 读取</translation>
    </message>
    <message>
        <source>Declare {layer} as {shape}, with null for T</source>
        <translation>将 {layer} 声明为 {shape}，其中 T 为 null</translation>
    </message>
    <message>
        <source>{first}, and fit the last layers to the data</source>
        <translation>{first}，并使最后几层与数据匹配</translation>
    </message>
    <message>
        <source>{first}, and make {layer} a GlobalAvgPool</source>
        <translation>{first}，并将 {layer} 改为 GlobalAvgPool</translation>
    </message>
    <message>
        <source>Set padding to same in every window along T</source>
        <translation>将所有沿 T 的窗口的 padding 设为 same</translation>
    </message>
    <message>
        <source>Pad {source} to the size of {other}</source>
        <translation>将 {source} 填充到 {other} 的大小</translation>
    </message>
    <message>
        <source>Crop {source} to the size of {other}</source>
        <translation>将 {source} 裁剪到 {other} 的大小</translation>
    </message>
    <message>
        <source>Use a {type} layer instead</source>
        <translation>改用 {type} 层</translation>
    </message>
    <message>
        <source>Look {source} up in an Embedding</source>
        <translation>用 Embedding 对 {source} 查表</translation>
    </message>
    <message>
        <source>Give {layer} the ids of words, and insert an Embedding</source>
        <translation>向 {layer} 输入词的 ID，并插入 Embedding</translation>
    </message>
    <message>
        <source>{first}, and declare {layer} as {shape}</source>
        <translation>{first}，并将 {layer} 声明为 {shape}</translation>
    </message>
    <message>
        <source>Add Netloom&apos;s own block {name}</source>
        <translation>添加 Netloom 自带的模块 {name}</translation>
    </message>
    <message>
        <source>Make {layer} the output of {block}</source>
        <translation>将 {layer} 设为 {block} 的输出</translation>
    </message>
    <message numerus="yes">
        <source>Remove {layer} and the %n layer(s) before it</source>
        <translation>
            <numerusform>移除 {layer} 及其之前的 %n 个层</numerusform>
        </translation>
    </message>
    <message>
        <source>{first}, and make {layer} a CrossEntropyLoss</source>
        <translation>{first}，并将 {layer} 改为 CrossEntropyLoss</translation>
    </message>
    <message>
        <source>{first}, in a copy of its block</source>
        <translation>{first}（在其模块的副本中）</translation>
    </message>
    <message>
        <source>Make {layer} a sigmoid</source>
        <translation>将 {layer} 改为 sigmoid</translation>
    </message>
    <message>
        <source>{first}. {second}</source>
        <translation>{first}；{second}</translation>
    </message>
    <message>
        <source>Project {source} with a Dense</source>
        <translation>用 Dense 投影 {source}</translation>
    </message>
    <message>
        <source>Project {source} with a 1×1 convolution, and crop it to {other}</source>
        <translation>用 1×1 卷积投影 {source}，并裁剪到 {other} 的大小</translation>
    </message>
    <message>
        <source>Permute {source} to {axes} before {layer}</source>
        <translation>在 {layer} 之前将 {source} 的轴重排为 {axes}</translation>
    </message>
    <message>
        <source>Make {layer} give {shape}</source>
        <translation>让 {layer} 输出 {shape}</translation>
    </message>
    <message>
        <source>Start {layer} with random weights</source>
        <translation>用随机权重初始化 {layer}</translation>
    </message>
    <message>
        <source>Divide the mean and std of {layer} by 255</source>
        <translation>将 {layer} 的 mean 和 std 除以 255</translation>
    </message>
    <message>
        <source>{first}, and start {layers} afresh</source>
        <translation>{first}，并重新初始化 {layers}</translation>
    </message>
    <message>
        <source>Give {layer} the weights of {name}</source>
        <translation>让 {layer} 使用 {name} 的权重</translation>
    </message>
    <message>
        <source>Start {layer} afresh, in every copy of its block</source>
        <translation>在其模块的每个副本中重新初始化 {layer}</translation>
    </message>
    <message>
        <source>Start {layer} afresh, and keep the other weights</source>
        <translation>重新初始化 {layer}，并保留其他权重</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>A formula may have at most {most} characters.</source>
        <translation>公式最多只能有 {most} 个字符。</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>此括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>Write {meant} in place of {text}.</source>
        <translation>请将 {text} 改写为 {meant}。</translation>
    </message>
    <message>
        <source>An operator is missing before {text}.</source>
        <translation>{text} 之前缺少运算符。</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an operator. Those are + - * / and ^.</source>
        <translation>“{text}”不是运算符。运算符有 + - * / 和 ^。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>此括号未闭合。</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>此处除数为零。</translation>
    </message>
    <message>
        <source>{name} takes its shape from an input, so a number will not do.</source>
        <translation>{name} 的形状取自输入，因此不能用数字。</translation>
    </message>
    <message>
        <source>This gives no finite number.</source>
        <translation>此处得不到有限数值。</translation>
    </message>
    <message>
        <source>A formula may be nested at most {most} deep.</source>
        <translation>公式最多只能嵌套 {most} 级。</translation>
    </message>
    <message>
        <source>It ends where a number, an input or a function should follow.</source>
        <translation>公式不完整，后面应有数字、输入或函数。</translation>
    </message>
    <message>
        <source>A number, an input or a function should stand here, not {text}.</source>
        <translation>此处应为数字、输入或函数，而不是 {text}。</translation>
    </message>
    <message>
        <source>{text} is not a number.</source>
        <translation>{text} 不是数字。</translation>
    </message>
    <message>
        <source>{text} is beyond the range of a float.</source>
        <translation>{text} 超出了浮点数的范围。</translation>
    </message>
    <message>
        <source>{name} is not known. The inputs are called a, b, c and so on.</source>
        <translation>无法识别 {name}。输入的名称依次为 a、b、c 等。</translation>
    </message>
    <message>
        <source>There is no function {name}. Did you mean {nearest}?</source>
        <translation>没有函数 {name}。是否想用 {nearest}？</translation>
    </message>
    <message>
        <source>There is no function {name}. There are {names}.</source>
        <translation>没有函数 {name}。可用的函数有 {names}。</translation>
    </message>
    <message>
        <source>{name} needs brackets, as in {name}(a).</source>
        <translation>{name} 需要括号，如 {name}(a)。</translation>
    </message>
    <message>
        <source>{name} compares two values or more, as in {name}(a, 0).</source>
        <translation>{name} 比较两个或更多的值，如 {name}(a, 0)。</translation>
    </message>
    <message>
        <source>{name} takes no further argument.</source>
        <translation>{name} 不接受更多参数。</translation>
    </message>
    <message>
        <source>Axes are letters from C, T, D, H and W, each at most once and in quotes, as in &quot;HW&quot;.</source>
        <translation>轴用字母 C、T、D、H、W 表示，每个最多出现一次，并放在引号中，如 &quot;HW&quot;。</translation>
    </message>
    <message>
        <source>Axes stand in quotes.</source>
        <translation>轴要放在引号中。</translation>
    </message>
    <message>
        <source>The slope must be a plain number.</source>
        <translation>斜率必须是普通数字。</translation>
    </message>
    <message>
        <source>{layer}, column {column}: {mistake}</source>
        <translation>{layer} 第 {column} 列：{mistake}</translation>
    </message>
    <message>
        <source>There is no input {name}. The only one is called a.</source>
        <translation>没有输入 {name}。唯一的输入名为 a。</translation>
    </message>
    <message>
        <source>There is no input {name}. The inputs are a to {last}.</source>
        <translation>没有输入 {name}。输入为 a 到 {last}。</translation>
    </message>
    <message>
        <source>This works along {role}, but it gets {shape}.</source>
        <translation>此运算沿 {role} 进行，但收到的是 {shape}。</translation>
    </message>
    <message>
        <source>{first} and {second} cannot be lined up, because they differ in {axis}.</source>
        <translation>{first} 和 {second} 的{axis}不同，无法对齐。</translation>
    </message>
    <message>
        <source>{layer} never uses its input a, so nothing can learn from it.</source>
        <translation>{layer} 从未使用其输入 a，因此无法通过它学习。</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Images · {parameters}</source>
        <translation>图像 · {parameters}</translation>
    </message>
    <message>
        <source>Table · {parameters}</source>
        <translation>表格 · {parameters}</translation>
    </message>
    <message>
        <source>Sequences · {parameters}</source>
        <translation>序列 · {parameters}</translation>
    </message>
    <message>
        <source>Tokens · {parameters}</source>
        <translation>词元 · {parameters}</translation>
    </message>
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>The CUDA runtime could not be loaded: {cause}.</source>
        <translation>无法加载 CUDA 运行时：{cause}。</translation>
    </message>
    <message>
        <source>CUDA runtime {version}, from {path}.</source>
        <translation>CUDA 运行时 {version}，来自 {path}。</translation>
    </message>
    <message>
        <source>No NVIDIA driver found.</source>
        <translation>未找到 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>If this machine has an NVIDIA GPU, install NVIDIA&apos;s driver for it.</source>
        <translation>如果本机有 NVIDIA GPU，请为其安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it serves CUDA {driver}, not {runtime}.</source>
        <translation>NVIDIA 驱动过旧：它支持 CUDA {driver}，不支持 {runtime}。</translation>
    </message>
    <message>
        <source>Update the driver, or build with an older CUDA toolkit.</source>
        <translation>请更新驱动，或用较旧的 CUDA 工具包构建。</translation>
    </message>
    <message>
        <source>The NVIDIA driver finds no GPU.</source>
        <translation>NVIDIA 驱动未找到 GPU。</translation>
    </message>
    <message>
        <source>Check nvidia-smi and CUDA_VISIBLE_DEVICES.</source>
        <translation>请检查 nvidia-smi 和 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message>
        <source>CUDA could not start: {cause}.</source>
        <translation>CUDA 无法启动：{cause}。</translation>
    </message>
    <message>
        <source>Check nvidia-smi. After a driver update, restart the machine.</source>
        <translation>请检查 nvidia-smi。更新驱动后请重启机器。</translation>
    </message>
    <message>
        <source>The GPU is too old: its compute capability is {capability}.</source>
        <translation>GPU 过旧：其计算能力为 {capability}。</translation>
    </message>
    <message>
        <source>Netloom needs compute capability 7.5 (Turing) or newer.</source>
        <translation>Netloom 需要计算能力 7.5（Turing）或更高。</translation>
    </message>
    <message>
        <source>cuDNN could not be loaded: {cause}.</source>
        <translation>无法加载 cuDNN：{cause}。</translation>
    </message>
    <message>
        <source>cuDNN {version}, from {path}.</source>
        <translation>cuDNN {version}，来自 {path}。</translation>
    </message>
    <message>
        <source>cuDNN {version} is the wrong version.</source>
        <translation>cuDNN {version} 不是所需的版本。</translation>
    </message>
    <message>
        <source>cuDNN could not start: {status}.</source>
        <translation>cuDNN 无法启动：{status}。</translation>
    </message>
    <message>
        <source>Check that cuDNN was built for this CUDA version, and that the GPU has free memory.</source>
        <translation>请确认 cuDNN 是为此 CUDA 版本构建的，且 GPU 有可用显存。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>GPU 显存不足。</translation>
    </message>
    <message>
        <source>Work on the GPU failed after it had been accepted.</source>
        <translation>GPU 上的任务在提交成功后执行失败。</translation>
    </message>
    <message>
        <source>A fault on the GPU has made it unusable until Netloom is started again.</source>
        <translation>GPU 发生故障，重新启动 Netloom 之前无法再使用。</translation>
    </message>
    <message>
        <source>A part of cuDNN is missing, or is of another version. Install cuDNN again.</source>
        <translation>cuDNN 的某个组件缺失或版本不同。请重新安装 cuDNN。</translation>
    </message>
    <message>
        <source>cuDNN does not support this layer in this form on this GPU.</source>
        <translation>在此 GPU 上，cuDNN 不支持这种形式的该层。</translation>
    </message>
    <message>
        <source>cuDNN rejected Netloom&apos;s request. The network is not at fault.</source>
        <translation>cuDNN 拒绝了 Netloom 的请求。这不是网络的问题。</translation>
    </message>
    <message>
        <source>cuDNN could not run its code on the GPU. The network is not at fault.</source>
        <translation>cuDNN 无法在 GPU 上运行其代码。这不是网络的问题。</translation>
    </message>
    <message>
        <source>cuDNN met a fault of its own.</source>
        <translation>cuDNN 发生内部故障。</translation>
    </message>
    <message>
        <source>CUDA could not carry out a request.</source>
        <translation>CUDA 无法执行某个请求。</translation>
    </message>
    <message>
        <source>The driver could not start one of Netloom&apos;s own kernels.</source>
        <translation>驱动无法启动 Netloom 自带的某个内核。</translation>
    </message>
    <message>
        <source>cuBLAS could not run a matrix product. The network is not at fault.</source>
        <translation>cuBLAS 无法执行矩阵乘法。这不是网络的问题。</translation>
    </message>
    <message>
        <source>{explanation} It says: &quot;{detail}&quot;.</source>
        <translation>{explanation}其报告为：“{detail}”。</translation>
    </message>
    <message>
        <source>{explanation} ({call}: {status})</source>
        <translation>{explanation}（{call}：{status}）</translation>
    </message>
    <message>
        <source>The GPU back end met a fault of its own: {cause}.</source>
        <translation>GPU 后端发生内部故障：{cause}。</translation>
    </message>
    <message>
        <source>cuDNN takes no tensor of more than 2³¹ elements. A smaller batch may help.</source>
        <translation>cuDNN 不接受超过 2³¹ 个元素的张量。减小批大小可能有帮助。</translation>
    </message>
    <message>
        <source>cuDNN wants more memory for these sequences than for longer ones.</source>
        <translation>cuDNN 处理这些序列所需的显存比处理更长的序列还多。</translation>
    </message>
    <message>
        <source>cuDNN takes no sequence of more than {steps} steps.</source>
        <translation>cuDNN 不接受超过 {steps} 个时间步的序列。</translation>
    </message>
    <message>
        <source>cuBLAS takes no matrix with more than 2³¹ rows or columns.</source>
        <translation>cuBLAS 不接受行数或列数超过 2³¹ 的矩阵。</translation>
    </message>
    <message>
        <source>{card}, of compute capability {capability}.</source>
        <translation>{card}，计算能力 {capability}。</translation>
    </message>
    <message>
        <source>The NVIDIA driver could not be loaded: {cause}.</source>
        <translation>无法加载 NVIDIA 驱动：{cause}。</translation>
    </message>
    <message>
        <source>Install cuDNN 9 in its place, or put that one&apos;s folder first in LD_LIBRARY_PATH.</source>
        <translation>请换用 cuDNN 9，或将 cuDNN 9 的文件夹放在 LD_LIBRARY_PATH 的最前面。</translation>
    </message>
    <message>
        <source>cuBLAS could not be loaded: {cause}.</source>
        <translation>无法加载 cuBLAS：{cause}。</translation>
    </message>
    <message>
        <source>An earlier fault has left the GPU unusable to this process: {cause}.</source>
        <translation>先前的故障使此进程无法再使用 GPU：{cause}。</translation>
    </message>
    <message>
        <source>Start Netloom again.</source>
        <translation>请重新启动 Netloom。</translation>
    </message>
    <message>
        <source>{free} of its {total} are free.</source>
        <translation>显存共 {total}，可用 {free}。</translation>
    </message>
    <message>
        <source>This GPU has no bfloat16, which needs compute capability 8.0.</source>
        <translation>此 GPU 不支持 bfloat16，该功能需要计算能力 8.0。</translation>
    </message>
    <message>
        <source>Activate a Python environment that has PyTorch for CUDA 12 or 13, or install CUDA and cuDNN 9 and add their folders to LD_LIBRARY_PATH.</source>
        <translation>请激活装有 CUDA 12 或 13 版 PyTorch 的 Python 环境，或安装 CUDA 和 cuDNN 9 并将其文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Update the driver to 580 or newer, or build with a CUDA 12 toolkit and run with its libraries.</source>
        <translation>请将驱动更新到 580 或更高版本，或用 CUDA 12 工具包构建并使用其库运行。</translation>
    </message>
    <message>
        <source>Update the driver to 525 or newer.</source>
        <translation>请将驱动更新到 525 或更高版本。</translation>
    </message>
    <message>
        <source>The driver for CUDA {version}, from {path}.</source>
        <translation>支持 CUDA {version} 的驱动，来自 {path}。</translation>
    </message>
    <message>
        <source>cuBLAS {version}, from {path}.</source>
        <translation>cuBLAS {version}，来自 {path}。</translation>
    </message>
    <message>
        <source>bfloat16 needs a GPU of compute capability 8.0 or later.</source>
        <translation>bfloat16 需要计算能力为 8.0 或更高的 GPU。</translation>
    </message>
    <message>
        <source>NCCL could not be loaded: {cause}.</source>
        <translation>无法加载 NCCL：{cause}。</translation>
    </message>
    <message>
        <source>NCCL failed. It needs a GPU of its own for each rank. ({call}: {status})</source>
        <translation>NCCL 失败。它要求每个进程独占一个 GPU。（{call}：{status}）</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The download of {file} was stopped. The next one goes on from there.</source>
        <translation>{file} 的下载已停止。下次将从中断处继续。</translation>
    </message>
    <message>
        <source>No sound copy of {file} is in the cache, and HF_HUB_OFFLINE forbids a download. Unset that, or name a folder that holds the file.</source>
        <translation>缓存中没有 {file} 的完好副本，而 HF_HUB_OFFLINE 禁止下载。请取消该变量，或指定包含该文件的文件夹。</translation>
    </message>
    <message>
        <source>{file} cannot be downloaded from {url}: {cause}. Check the network and the proxy, or name a folder that holds the file.</source>
        <translation>无法从 {url} 下载 {file}：{cause}。请检查网络连接和代理，或指定包含该文件的文件夹。</translation>
    </message>
    <message>
        <source>{url} was refused, with the status {status}. The model may be misspelt, private or gated. A folder that holds {file} serves instead.</source>
        <translation>对 {url} 的请求被拒绝，状态码为 {status}。模型名称可能拼写有误，或该模型是私有的、需要授权。也可以改用包含 {file} 的文件夹。</translation>
    </message>
    <message>
        <source>There is nothing at {url} (status {status}). Check the model&apos;s name and revision, and that it has this file.</source>
        <translation>{url} 不存在（状态码 {status}）。请检查模型的名称和版本，并确认它包含此文件。</translation>
    </message>
    <message>
        <source>{url} was answered with the status {status}. Try again later.</source>
        <translation>{url} 返回了状态码 {status}。请稍后重试。</translation>
    </message>
    <message>
        <source>The download of {file} broke off after {size}: {cause}. The next one goes on from there.</source>
        <translation>{file} 在下载 {size} 后中断：{cause}。下次将从中断处继续。</translation>
    </message>
    <message>
        <source>the server sent only a part</source>
        <translation>服务器只发送了一部分</translation>
    </message>
    <message>
        <source>What came from {url} is larger than {file} can be, so it was dropped.</source>
        <translation>从 {url} 收到的内容超出了 {file} 可能的大小，已丢弃。</translation>
    </message>
    <message>
        <source>{url} gave another part of the file than was asked for.</source>
        <translation>{url} 返回的文件片段与请求的不符。</translation>
    </message>
    <message>
        <source>{file} needs {needed} in {folder}, but the disk has only {room} free.</source>
        <translation>{file} 需要 {folder} 中有 {needed} 的空间，但磁盘只剩 {room}。</translation>
    </message>
    <message>
        <source>What came from {url} has the wrong checksum, so it was dropped. Its SHA-256 is {found}, and should be {wanted}.</source>
        <translation>从 {url} 收到的内容校验和有误，已丢弃。其 SHA-256 为 {found}，应为 {wanted}。</translation>
    </message>
    <message>
        <source>What came from {url} cannot be used, so it was dropped. {cause}</source>
        <translation>从 {url} 收到的内容无法使用，已丢弃。{cause}</translation>
    </message>
    <message>
        <source>{location} names no model on Hugging Face. Write hf:OWNER/NAME@REVISION, with only letters, digits, dots, hyphens and underscores in each part.</source>
        <translation>{location} 不是有效的 Hugging Face 模型名称。请写成 hf:OWNER/NAME@REVISION，各部分只能包含字母、数字、点号、连字符和下划线。</translation>
    </message>
    <message>
        <source>{file} of {repository}</source>
        <translation>{repository} 的 {file}</translation>
    </message>
    <message>
        <source>{file} has not been downloaded yet. Training fetches it, and so does netloom fetch.</source>
        <translation>{file} 尚未下载。训练时会下载，也可以用 netloom fetch 下载。</translation>
    </message>
    <message>
        <source>{path} does not have the checksum of {file}. Delete it, or run netloom fetch.</source>
        <translation>{path} 的校验和与 {file} 不符。请删除它，或运行 netloom fetch。</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The {part} of {layer} has the sizes {found}, but the network needs {wanted}.</source>
        <translation>{layer} 的 {part} 尺寸为 {found}，但网络需要 {wanted}。</translation>
    </message>
    <message>
        <source>Biases follow the lr_mult and decay_mult of their layers&apos; weights.</source>
        <translation>偏置沿用所在层权重的 lr_mult 和 decay_mult。</translation>
    </message>
    <message>
        <source>The file has only some of the weights of {layer}.</source>
        <translation>文件中只有 {layer} 的部分权重。</translation>
    </message>
    <message>
        <source>Layers without a weight_filler start at random, and not at Caffe&apos;s zeros, since this network is not one for training.</source>
        <translation>由于此网络不是用于训练的，没有 weight_filler 的层将随机初始化，而不像 Caffe 那样初始化为零。</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: {fault}</source>
        <translation>第 {line} 行第 {column} 列：{fault}</translation>
    </message>
    <message>
        <source>The images are taken to have 3 channels.</source>
        <translation>图像按 3 通道处理。</translation>
    </message>
    <message>
        <source>Netloom does not read the data of {name}, a {type} layer. Choose data to train on.</source>
        <translation>Netloom 不读取 {type} 层 {name} 的数据。请选择训练数据。</translation>
    </message>
    <message>
        <source>{layer} takes pixels from 0 to 1, and its mean and std turn them into the numbers that Caffe made of pixels from 0 to 255.</source>
        <translation>{layer} 接受 0 到 1 的像素值，其 mean 和 std 会将它们转换为 Caffe 由 0 到 255 的像素值得出的数值。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{layer} keeps the file&apos;s order of channels. Caffe&apos;s images are usually BGR, but Netloom reads image files as RGB.</source>
        <translation>{layer} 保持文件中的通道顺序。Caffe 的图像通常是 BGR，但 Netloom 按 RGB 读取图像文件。</translation>
    </message>
    <message>
        <source>{name} reads the blob {blob}, which no layer before it gives.</source>
        <translation>{name} 读取 blob {blob}，但它之前没有任何层给出该 blob。</translation>
    </message>
    <message>
        <source>{layer} holds the file&apos;s constants as frozen weights, which count as parameters.</source>
        <translation>{layer} 将文件中的常量保存为冻结的权重，它们计入参数。</translation>
    </message>
    <message>
        <source>Caffe&apos;s {setting} is left out.</source>
        <translation>已略过 Caffe 的 {setting}。</translation>
    </message>
    <message>
        <source>In {layer}, Caffe&apos;s {setting} is left out.</source>
        <translation>在 {layer} 中，已略过 Caffe 的 {setting}。</translation>
    </message>
    <message>
        <source>For Caffe&apos;s {setting}, the nearest setting stands in: {nearest}.</source>
        <translation>Caffe 的 {setting} 由最接近的设置代替：{nearest}。</translation>
    </message>
    <message>
        <source>For Caffe&apos;s {setting} in {layer}, the nearest setting stands in: {nearest}.</source>
        <translation>在 {layer} 中，Caffe 的 {setting} 由最接近的设置代替：{nearest}。</translation>
    </message>
    <message>
        <source>{layer} lacks Caffe&apos;s last window, which lies wholly outside its input.</source>
        <translation>{layer} 缺少 Caffe 的最后一个窗口，该窗口完全位于输入之外。</translation>
    </message>
    <message>
        <source>The bias of {layer} is added into its weights.</source>
        <translation>{layer} 的偏置已加到其权重中。</translation>
    </message>
    <message>
        <source>{layer} has a factor and a bias, which start as 1 and 0 where the file has none, and count as parameters.</source>
        <translation>{layer} 带有缩放因子和偏置，文件中没有时分别初始化为 1 和 0，它们计入参数。</translation>
    </message>
    <message>
        <source>The size of what {name} compares is unknown, so its weight takes it for 1.</source>
        <translation>{name} 所比较内容的大小未知，因此计算其权重时按 1 处理。</translation>
    </message>
    <message>
        <source>The solver stops after {steps} steps, but a model counts epochs, which depend on the data. Set the epochs, or train with --steps.</source>
        <translation>求解器在 {steps} 步后停止，但模型按轮计数，而每轮的步数取决于数据。请设置轮数，或用 --steps 训练。</translation>
    </message>
    <message>
        <source>It has Caffe&apos;s syntax of before 2014. Caffe&apos;s upgrade_net_proto tools renew it.</source>
        <translation>它使用 2014 年以前的 Caffe 语法。可用 Caffe 的 upgrade_net_proto 工具升级。</translation>
    </message>
    <message>
        <source>It is damaged, or no binary .caffemodel.</source>
        <translation>它已损坏，或不是二进制的 .caffemodel。</translation>
    </message>
    <message>
        <source>{weights} has weights for none of its layers.</source>
        <translation>{weights} 中没有它任何一层的权重。</translation>
    </message>
    <message>
        <source>The network has no layers for the weights of {names}.</source>
        <translation>网络中没有与 {names} 的权重对应的层。</translation>
    </message>
    <message>
        <source>It is no solver, since it has no base_lr.</source>
        <translation>它没有 base_lr，因此不是求解器。</translation>
    </message>
    <message>
        <source>{name} is not in the folder of the imported file, and so is not read.</source>
        <translation>{name} 不在导入文件所在的文件夹中，因此未读取。</translation>
    </message>
    <message>
        <source>{name} is left out, since it takes no part in training.</source>
        <translation>{name} 不参与训练，已略过。</translation>
    </message>
    <message>
        <source>Its {member} is damaged.</source>
        <translation>其 {member} 已损坏。</translation>
    </message>
    <message>
        <source>The weights are dropped, because their count does not fit the layers.</source>
        <translation>权重的数量与各层不匹配，已丢弃。</translation>
    </message>
    <message>
        <source>The weights from the first layer of unknown size onwards are dropped, because the file does not say where they start.</source>
        <translation>从第一个大小未知的层起，权重均已丢弃，因为文件未说明它们从何处开始。</translation>
    </message>
    <message>
        <source>The weights of {layer} are dropped, because they do not fit its input.</source>
        <translation>{layer} 的权重与其输入不匹配，已丢弃。</translation>
    </message>
    <message>
        <source>{layer} takes the weighted mean over all positions. DL4J divides their sum by the batch size, so its loss has another scale.</source>
        <translation>{layer} 对所有位置取加权平均。DL4J 则用总和除以批大小，因此其损失的尺度不同。</translation>
    </message>
    <message>
        <source>It has no layers.</source>
        <translation>其中没有任何层。</translation>
    </message>
    <message>
        <source>It does not say what kind of layer {layer} is.</source>
        <translation>其中未说明 {layer} 是哪种层。</translation>
    </message>
    <message>
        <source>It has two layers called {layer}.</source>
        <translation>其中有两个层都名为 {layer}。</translation>
    </message>
    <message>
        <source>It refers to {layer}, which it does not define before that.</source>
        <translation>它引用了 {layer}，但此前并未定义。</translation>
    </message>
    <message>
        <source>It gives {layer} no input.</source>
        <translation>它没有为 {layer} 指定输入。</translation>
    </message>
    <message>
        <source>Its layers form a cycle.</source>
        <translation>其中的层形成了环路。</translation>
    </message>
    <message>
        <source>The shape of {layer} is worked back from a later layer. {shape} fits, but so do others.</source>
        <translation>{layer} 的形状由后面的层反推得出。{shape} 符合要求，但其他形状也可能符合。</translation>
    </message>
    <message>
        <source>The file fixes only the channels of {layer}, so it is taken to be {shape}.</source>
        <translation>文件只确定了 {layer} 的通道数，因此按 {shape} 处理。</translation>
    </message>
    <message>
        <source>{layer} has peephole connections, which are dropped. Its outputs differ until it is trained again.</source>
        <translation>{layer} 带有窥孔连接，已丢弃。重新训练之前，其输出会有所不同。</translation>
    </message>
    <message>
        <source>The weights of 1-D convolutions are read as DL4J 1.0.0-M1 and later store them. Those of 1.0.0-beta7 would be out of order.</source>
        <translation>一维卷积的权重按 DL4J 1.0.0-M1 及更高版本的存储方式读取。1.0.0-beta7 的权重会顺序错乱。</translation>
    </message>
    <message>
        <source>DL4J&apos;s {theirs} is approximated by {ours}.</source>
        <translation>DL4J 的 {theirs} 用 {ours} 近似。</translation>
    </message>
    <message>
        <source>In {layer}, DL4J&apos;s {theirs} is approximated by {ours}.</source>
        <translation>在 {layer} 中，DL4J 的 {theirs} 用 {ours} 近似。</translation>
    </message>
    <message>
        <source>DL4J&apos;s {theirs} is dropped.</source>
        <translation>已丢弃 DL4J 的 {theirs}。</translation>
    </message>
    <message>
        <source>In {layer}, DL4J&apos;s {theirs} is dropped.</source>
        <translation>在 {layer} 中，已丢弃 DL4J 的 {theirs}。</translation>
    </message>
    <message>
        <source>The file gives {layer} an nIn of {stated}, but it gets {derived}. DL4J would stop there; Netloom goes by what it gets.</source>
        <translation>文件中 {layer} 的 nIn 为 {stated}，但它实际收到 {derived}。DL4J 会在此处停止；Netloom 则以实际收到的为准。</translation>
    </message>
    <message>
        <source>{file} cannot be imported. {fault}</source>
        <translation>无法导入 {file}。{fault}</translation>
    </message>
    <message>
        <source>{layer} takes the shape of the data, {shape}.</source>
        <translation>{layer} 采用数据的形状 {shape}。</translation>
    </message>
    <message>
        <source>{file} does not give the shape of its input {layer}, such as {example}.</source>
        <translation>{file} 未给出其输入 {layer} 的形状（如 {example}）。</translation>
    </message>
    <message>
        <source>It has more than {most} layers.</source>
        <translation>它超过了 {most} 层。</translation>
    </message>
    <message>
        <source>{layer} has the type {type}, which Netloom has no layer for. It is a placeholder that keeps its settings.</source>
        <translation>{layer} 的类型为 {type}，Netloom 没有对应的层。它将作为占位层，并保留其设置。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n input(s), but more shapes were given.</source>
        <translation>
            <numerusform>它有 %n 个输入，但给出的形状多于此数。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no weights for {layer}, so it starts afresh.</source>
        <translation>文件中没有 {layer} 的权重，因此将重新初始化。</translation>
    </message>
    <message>
        <source>{member} in {file} is damaged, or too large.</source>
        <translation>{file} 中的 {member} 已损坏或过大。</translation>
    </message>
    <message>
        <source>{file} names {name}, which lies outside its folder and so is not read.</source>
        <translation>{file} 引用的 {name} 位于其文件夹之外，因此未读取。</translation>
    </message>
    <message>
        <source>{file} is not a model of ONNX, Keras, Caffe or DL4J, or it is damaged.</source>
        <translation>{file} 不是 ONNX、Keras、Caffe 或 DL4J 模型，或已损坏。</translation>
    </message>
    <message>
        <source>{file} holds all of its model, so {other} cannot be added to it.</source>
        <translation>{file} 已包含完整的模型，因此不能再添加 {other}。</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is no shape. Give one sample&apos;s sizes, as in 1,28,28, with T for a length that varies.</source>
        <translation>“{text}”不是形状。请给出单个样本的各个尺寸，如 1,28,28；可变长度用 T 表示。</translation>
    </message>
    <message>
        <source>{name} is left out. It is a {type}, which acts only in training.</source>
        <translation>已略过 {name}。它是 {type}，只在训练时起作用。</translation>
    </message>
    <message>
        <source>{layer} masks no steps. To have padding skipped, let the Input&apos;s length vary and give each sample&apos;s length.</source>
        <translation>{layer} 不对任何时间步加掩码。要跳过填充，请让 Input 的长度可变，并给出每个样本的长度。</translation>
    </message>
    <message>
        <source>{layer} takes numbers from 0 to 255, as in Keras. Netloom reads 8-bit images as 0 to 1: for those, divide its mean and std by 255.</source>
        <translation>{layer} 与在 Keras 中一样接受 0 到 255 的数值。Netloom 将 8 位图像读作 0 到 1：使用这类图像时，请将其 mean 和 std 除以 255。</translation>
    </message>
    <message>
        <source>The file has no mean and variance for {layer}, so they are 0 and 1.</source>
        <translation>文件中没有 {layer} 的均值和方差，因此分别取 0 和 1。</translation>
    </message>
    <message>
        <source>{layer} gets the length {length}, which is the only one that {other} can take.</source>
        <translation>{layer} 的长度设为 {length}，这是 {other} 唯一能接受的长度。</translation>
    </message>
    <message>
        <source>The weights of {layer} do not fit its settings.</source>
        <translation>{layer} 的权重与其设置不匹配。</translation>
    </message>
    <message>
        <source>{layer} has the {setting} {value}, which Netloom lacks. It uses {used} instead.</source>
        <translation>{layer} 的 {setting} 为 {value}，Netloom 不支持，改用 {used}。</translation>
    </message>
    <message>
        <source>The {setting} of {layer} is left out.</source>
        <translation>已略过 {layer} 的 {setting}。</translation>
    </message>
    <message>
        <source>The training setting {setting} is left out.</source>
        <translation>已略过训练设置 {setting}。</translation>
    </message>
    <message>
        <source>Netloom lacks the training setting {setting}. It uses {used} instead.</source>
        <translation>Netloom 没有训练设置 {setting}，改用 {used}。</translation>
    </message>
    <message>
        <source>Keras&apos;s loss takes {layer} for probabilities, but it is no {function}. Netloom&apos;s loss applies one itself.</source>
        <translation>Keras 的损失把 {layer} 当作概率，但它不是 {function}。Netloom 的损失会自行应用该函数。</translation>
    </message>
    <message>
        <source>The optimiser adds its epsilon at another place in its formula than Keras does. That matters only for tiny gradients.</source>
        <translation>优化器在公式中加 epsilon 的位置与 Keras 不同。这只在梯度极小时才有影响。</translation>
    </message>
    <message>
        <source>{file} is not an HDF5 file, or it is damaged.</source>
        <translation>{file} 不是 HDF5 文件，或已损坏。</translation>
    </message>
    <message>
        <source>{member} in {file} keeps its values in other files, which are not read.</source>
        <translation>{file} 中的 {member} 将值存放在其他文件中，这些文件不会被读取。</translation>
    </message>
    <message>
        <source>It holds only weights. Import the network&apos;s JSON file, and give this one as its weights.</source>
        <translation>它只包含权重。请导入网络的 JSON 文件，并将此文件指定为其权重。</translation>
    </message>
    <message>
        <source>{layer} cannot be converted, as the shape of its input is unknown.</source>
        <translation>{layer} 的输入形状未知，因此无法转换。</translation>
    </message>
    <message>
        <source>Netloom cannot express the {setting} of {layer}.</source>
        <translation>Netloom 无法表示 {layer} 的 {setting}。</translation>
    </message>
    <message>
        <source>It is neither a Sequential nor a Functional model. The layers of any other are wired by Python code, which is never run.</source>
        <translation>它既不是 Sequential 模型，也不是 Functional 模型。其他模型的各层由 Python 代码连接，而这些代码绝不会被运行。</translation>
    </message>
    <message>
        <source>It comes from Keras {version}. Load it in Keras 2 and save it again.</source>
        <translation>它来自 Keras {version}。请在 Keras 2 中加载后重新保存。</translation>
    </message>
    <message>
        <source>The weights in {file} are not those of this network&apos;s layers.</source>
        <translation>{file} 中的权重不属于此网络的各层。</translation>
    </message>
    <message>
        <source>The heads of {layer} together differ in width from its input or its result, so Dense layers adapt them. It computes the same, but has more parameters to train.</source>
        <translation>{layer} 各头的总宽度与其输入或结果的宽度不同，因此用 Dense 层适配。计算结果相同，但要训练的参数更多。</translation>
    </message>
    <message>
        <source>{layer} pads the start of every sequence alike. In Keras that depends on its length.</source>
        <translation>{layer} 对每个序列的开头做相同的填充。在 Keras 中，这取决于序列的长度。</translation>
    </message>
    <message>
        <source>The input {name} is left out, since no layer needs it.</source>
        <translation>没有任何层需要输入 {name}，已略过。</translation>
    </message>
    <message>
        <source>Its array {name} is damaged, or of a kind that Netloom does not read.</source>
        <translation>其数组 {name} 已损坏，或属于 Netloom 无法读取的类型。</translation>
    </message>
    <message>
        <source>It starts as an ONNX file, but it is cut short or damaged.</source>
        <translation>它的开头符合 ONNX 格式，但被截断或已损坏。</translation>
    </message>
    <message>
        <source>Its input {layer} has too many axes or values.</source>
        <translation>其输入 {layer} 的轴或值过多。</translation>
    </message>
    <message>
        <source>In the file, {layer} works across the samples of a batch, which is most likely a mistake. Here it works across the channels.</source>
        <translation>在文件中，{layer} 跨一批中的各个样本计算，这很可能是个错误。这里改为跨通道计算。</translation>
    </message>
    <message>
        <source>Netloom has no exact equal of {setting}, so {layer} gives other numbers than in the file.</source>
        <translation>Netloom 没有与 {setting} 完全等价的功能，因此 {layer} 给出的数值与文件中的不同。</translation>
    </message>
    <message>
        <source>The inputs are taken to have the same length.</source>
        <translation>各输入按长度相同处理。</translation>
    </message>
    <message>
        <source>The network changes with the length of its input. It is read for {steps} steps; give the input&apos;s shape for another length.</source>
        <translation>网络结构随输入长度而变。现按 {steps} 个时间步读取；如需其他长度，请给出输入的形状。</translation>
    </message>
    <message>
        <source>The settings of {layer} depend on the length of the input. Give the input a fixed shape to import it.</source>
        <translation>{layer} 的设置取决于输入的长度。请为输入指定固定形状后再导入。</translation>
    </message>
    <message>
        <source>The output {name} is left out, since it does not depend on the data.</source>
        <translation>输出 {name} 不依赖于数据，已略过。</translation>
    </message>
    <message>
        <source>Shapes after a placeholder are unknown, so the layers there are taken to work on their usual axes.</source>
        <translation>占位层之后的形状未知，因此假定那些层作用于各自通常的轴。</translation>
    </message>
    <message>
        <source>Its sizes are too large, or do not fit together.</source>
        <translation>其尺寸过大，或彼此不匹配。</translation>
    </message>
    <message>
        <source>{layer} takes each sample&apos;s length from the data, and no longer from {name}.</source>
        <translation>{layer} 从数据中获取每个样本的长度，不再从 {name} 获取。</translation>
    </message>
    <message>
        <source>{layer} stands for a constant that is joined to its input. It has more parameters than the constant, and trains differently.</source>
        <translation>{layer} 代表一个与其输入拼接的常量。它的参数比该常量多，训练行为也不同。</translation>
    </message>
</context>
<context>
    <name>InsideSection</name>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Gradient size</source>
        <translation>梯度大小</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Dead units</source>
        <translation>死亡单元</translation>
    </message>
    <message>
        <source>The bars grow with the square roots of their counts.</source>
        <translation>柱高与计数的平方根成正比。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Feature maps</source>
        <translation>特征图</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>A source is a table, arrays, tagged text, a folder of images, or builtin:digits. Drop one on the window to train on it. Sequences come as a table with the columns sequence and time, or as arrays NAME and NAME_length.</source>
        <translation>数据源可以是表格、数组、标注文本、图像文件夹或 builtin:digits。拖放到窗口中即可用它训练。序列可以是带 sequence 和 time 两列的表格，也可以是数组 NAME 和 NAME_length。</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>{file} gives the key &quot;{key}&quot; twice in one object. Keep one of them.</source>
        <translation>{file} 的同一对象中，键“{key}”出现了两次。请只保留一个。</translation>
    </message>
    <message>
        <source>{file} is not valid JSON at line {line}, column {column}: {cause}.</source>
        <translation>{file} 第 {line} 行第 {column} 列不是有效的 JSON：{cause}。</translation>
    </message>
    <message>
        <source>{file} nests more than {limit} levels deep.</source>
        <translation>{file} 的嵌套超过 {limit} 级。</translation>
    </message>
    <message>
        <source>{file} holds more than {limit} values.</source>
        <translation>{file} 包含的值超过 {limit} 个。</translation>
    </message>
</context>
<context>
    <name>LayerFacts</name>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Multiply-adds, T = {length}</source>
        <translation>乘加次数，T = {length}</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>乘加次数</translation>
    </message>
    <message>
        <source>unknown until fixed</source>
        <translation>修复后可知</translation>
    </message>
    <message>
        <source>needs a loss</source>
        <translation>需要损失</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>In</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Trace a size</source>
        <translation>追溯尺寸</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Receptive field</source>
        <translation>感受野</translation>
    </message>
    <message>
        <source>Memory in training</source>
        <translation>训练内存</translation>
    </message>
    <message>
        <source>The whole network</source>
        <translation>整个网络</translation>
    </message>
    <message>
        <source>On the CPU, in batches of {size}. The data comes on top.</source>
        <translation>按 CPU、批大小 {size} 计算，不含数据本身。</translation>
    </message>
</context>
<context>
    <name>LayerPage</name>
    <message>
        <source>Layer name</source>
        <translation>层名称</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>点击以重命名</translation>
    </message>
    <message>
        <source>Select a layer to see and change its settings.</source>
        <translation>选择一个层以查看和更改其设置。</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>left at step %1</source>
        <translation>第 %1 步起弃用</translation>
    </message>
    <message>
        <source>Why the {axis} is {size}</source>
        <translation>{axis}为何是 {size}</translation>
    </message>
    <message>
        <source>Time in a step</source>
        <translation>每步耗时</translation>
    </message>
    <message>
        <source>{layer} of {step}</source>
        <translation>{layer} / {step}</translation>
    </message>
    <message>
        <source>Trace the {axis}</source>
        <translation>追溯{axis}</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Add a note to this layer</source>
        <translation>为此层添加备注</translation>
    </message>
    <message>
        <source>A wire is selected. Delete removes it, and a layer that you type goes on it.</source>
        <translation>已选择一条连线。按 Delete 键可移除它；键入层名可在其上插入层。</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) (is|are) selected. Ctrl+G makes them a block.</source>
        <translation>
            <numerusform>已选择 %n 个层。按 Ctrl+G 可组合为模块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>重新显示</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>The factor for values below zero.</source>
        <translation>负值所乘的系数。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>log shares</source>
        <translation>对数概率</translation>
    </message>
    <message>
        <source>shares of 1</source>
        <translation>总和为 1</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>A function applied to each value that the layer gives.</source>
        <translation>应用于该层每个输出值的函数。</translation>
    </message>
    <message>
        <source>Applies a function to each value, so that the network can learn more than lines.</source>
        <translation>对每个值应用一个函数，使网络能学习非线性关系。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>The function to apply.</source>
        <translation>要应用的函数。</translation>
    </message>
    <message>
        <source>Turns the channels into shares that add up to 1.</source>
        <translation>将各通道转换为总和为 1 的概率。</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>取对数</translation>
    </message>
    <message>
        <source>Give the logarithm of each share.</source>
        <translation>输出各概率的对数。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n input channel(s) into {groups} equal groups.</source>
        <translation>
            <numerusform>{layer} 无法将其 %n 个输入通道均分为 {groups} 组。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n filter(s) into {groups} equal groups.</source>
        <translation>
            <numerusform>{layer} 无法将其 %n 个滤波器均分为 {groups} 组。</numerusform>
        </translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>滤波器</translation>
    </message>
    <message>
        <source>How many channels it gives.</source>
        <translation>输出的通道数。</translation>
    </message>
    <message>
        <source>Dilation</source>
        <translation>空洞率</translation>
    </message>
    <message>
        <source>The distance between the cells that the window reads.</source>
        <translation>窗口所读取的各格之间的距离。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组数</translation>
    </message>
    <message>
        <source>Splits channels and filters into groups that do not mix.</source>
        <translation>将通道和滤波器分成互不混合的若干组。</translation>
    </message>
    <message>
        <source>Slides learned filters over the height and width.</source>
        <translation>沿高度和宽度滑动可学习的滤波器。</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}，{second}</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n channel(s), but its {key} lists {count} numbers.</source>
        <translation>
            <numerusform>{layer} 有 %n 个通道，但其 {key} 列出了 {count} 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} holds indices, which cannot have a mean or std.</source>
        <translation>{layer} 包含的是索引，不能有 mean 或 std。</translation>
    </message>
    <message>
        <source>{layer} leaves its {axis} open, but only a T axis may vary. The batch is not part of a shape.</source>
        <translation>{layer} 未指定{axis}，但只有 T 轴可变。形状不含批维度。</translation>
    </message>
    <message>
        <source>{layer} would give {shape}, which no machine can hold.</source>
        <translation>{layer} 将输出 {shape}，任何机器都容纳不下。</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>索引</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation>
            <numerusform>%n 个值</numerusform>
        </translation>
    </message>
    <message>
        <source>channels first</source>
        <translation>通道在前</translation>
    </message>
    <message>
        <source>channels last</source>
        <translation>通道在后</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n size(s) in its shape, but its axes are {axes}: give one letter a size.</source>
        <translation>
            <numerusform>{layer} 的形状有 %n 个尺寸，但其轴为 {axes}：每个尺寸应对应一个字母。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n size(s) in its shape, so it needs axes to say what each one is.</source>
        <translation>
            <numerusform>{layer} 的形状有 %n 个尺寸，因此需要用 axes 说明各自的角色。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Where data enters. It reads the field of its own name, or all that is not a target.</source>
        <translation>数据的入口。读取与自己同名的字段，或目标以外的所有字段。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The sizes of one sample, without the batch. Null lets T vary.</source>
        <translation>单个样本的各个尺寸，不含批维度。null 表示 T 可变。</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>One letter a size: C channels, T time, D depth, H height, W width.</source>
        <translation>每个尺寸一个字母：C 通道、T 时间、D 深度、H 高度、W 宽度。</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Numbers to compute with, or indices such as class numbers.</source>
        <translation>可计算的数值，或类别编号之类的索引。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Subtracted from the data, one number a channel.</source>
        <translation>从数据中减去，每个通道一个数。</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>The data is divided by it, one number a channel.</source>
        <translation>数据要除以的值，每个通道一个数。</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Add a learned number to each output channel.</source>
        <translation>为每个输出通道加上一个可学习的数。</translation>
    </message>
    <message>
        <source>Initialiser</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>How the starting weights are drawn.</source>
        <translation>初始权重的采样方式。</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Keep the parameters as they are. Gradients still pass through.</source>
        <translation>保持参数不变。梯度仍可通过。</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Pulls each weight towards zero by a constant amount.</source>
        <translation>以固定的幅度将每个权重拉向零。</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>Pulls each weight towards zero in proportion to its size.</source>
        <translation>按权重大小成比例地将每个权重拉向零。</translation>
    </message>
    <message>
        <source>Rate factor</source>
        <translation>学习率倍数</translation>
    </message>
    <message>
        <source>Multiplies the learning rate for this layer.</source>
        <translation>此层的学习率要乘以的倍数。</translation>
    </message>
    <message>
        <source>Share with</source>
        <translation>共享自</translation>
    </message>
    <message>
        <source>Use the parameters of another layer of the same type.</source>
        <translation>使用另一个同类型层的参数。</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>no bias</source>
        <translation>无偏置</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n 个单元</numerusform>
        </translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元数</translation>
    </message>
    <message>
        <source>How many values it gives.</source>
        <translation>输出值的个数。</translation>
    </message>
    <message>
        <source>Joins every channel to every unit, at each position.</source>
        <translation>在每个位置上，将每个通道连接到每个单元。</translation>
    </message>
    <message>
        <source>{layer} cannot compare {first} with the target {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} 无法比较 {first} 和目标 {second}：{axis}分别为 {firstSize} 和 {secondSize}。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} lists {count} class weights, but gets %n class(es).</source>
        <translation>
            <numerusform>{layer} 列出了 {count} 个类别权重，但收到 %n 个类别。</numerusform>
        </translation>
    </message>
    <message>
        <source>target: 2nd input</source>
        <translation>目标：第 2 个输入</translation>
    </message>
    <message>
        <source>target: {field}</source>
        <translation>目标：{field}</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The data field to compare with. A second input serves instead.</source>
        <translation>用于比较的数据字段。也可以用第二个输入代替。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Its factor in the sum of all losses.</source>
        <translation>它在所有损失之和中的系数。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How much each class counts, in order or by name.</source>
        <translation>各类别的权重，按顺序或按名称给出。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>标签平滑</translation>
    </message>
    <message>
        <source>The share of each label that is spread over all classes.</source>
        <translation>每个标签分摊给所有类别的比例。</translation>
    </message>
    <message>
        <source>The loss for choosing one class. It takes logits, so it needs no Softmax before it.</source>
        <translation>用于单标签分类的损失。它接受 logits，因此前面无需 Softmax。</translation>
    </message>
    <message>
        <source>The loss for predicting numbers: the mean squared difference from the target.</source>
        <translation>用于预测数值的损失：与目标之差的平方的均值。</translation>
    </message>
    <message>
        <source>{layer} cannot add {first} and {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} 无法将 {first} 和 {second} 相加：{axis}分别为 {firstSize} 和 {secondSize}。</translation>
    </message>
    <message>
        <source>{layer} joins along {role}, but none of its inputs has that axis.</source>
        <translation>{layer} 沿 {role} 拼接，但其输入都没有该轴。</translation>
    </message>
    <message>
        <source>{layer} cannot join {first} and {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} 无法拼接 {first} 和 {second}：{axis}分别为 {firstSize} 和 {secondSize}。</translation>
    </message>
    <message numerus="yes">
        <source>%n input(s)</source>
        <translation>
            <numerusform>%n 个输入</numerusform>
        </translation>
    </message>
    <message>
        <source>along {role}</source>
        <translation>沿 {role}</translation>
    </message>
    <message>
        <source>Adds its inputs, lined up by axis role. Missing and size-1 axes are repeated.</source>
        <translation>按轴的角色对齐各输入后相加。缺少的轴和大小为 1 的轴会被广播。</translation>
    </message>
    <message>
        <source>Joins its inputs end to end along one axis.</source>
        <translation>沿一个轴将各输入首尾拼接。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>The role of the axis that grows.</source>
        <translation>要沿其拼接的轴的角色。</translation>
    </message>
    <message>
        <source>drops {percent}%</source>
        <translation>丢弃 {percent}%</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Zeroes a random share of values in training, against overfitting.</source>
        <translation>训练时将一定比例的值随机置零，以防止过拟合。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>The share that is dropped.</source>
        <translation>丢弃的比例。</translation>
    </message>
    <message>
        <source>Drop whole channels instead of single values.</source>
        <translation>丢弃整个通道，而不是单个值。</translation>
    </message>
    <message>
        <source>momentum {momentum}</source>
        <translation>动量 {momentum}</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>The new batch&apos;s share in the running statistics.</source>
        <translation>新的一批在滑动统计量中所占的比例。</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>Added to the variance, so that it is never zero.</source>
        <translation>加到方差上，使其不为零。</translation>
    </message>
    <message>
        <source>Standardises each channel over the batch, then scales and shifts it.</source>
        <translation>在一批内对每个通道做标准化，再缩放和平移。</translation>
    </message>
    <message>
        <source>{layer} pads by a whole window or more, so some windows would hold nothing but padding.</source>
        <translation>{layer} 的填充达到或超过了整个窗口，因此有些窗口将只包含填充。</translation>
    </message>
    <message>
        <source>stride {stride}</source>
        <translation>步幅 {stride}</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>取整</translation>
    </message>
    <message>
        <source>Ceil keeps a last window that hangs over the edge.</source>
        <translation>ceil 会保留超出边缘的最后一个窗口。</translation>
    </message>
    <message>
        <source>Count padding</source>
        <translation>计入填充</translation>
    </message>
    <message>
        <source>Padded cells count as zeros in the average.</source>
        <translation>求平均时，填充的格按零计入。</translation>
    </message>
    <message>
        <source>one a channel</source>
        <translation>每通道一个值</translation>
    </message>
    <message>
        <source>Averages each channel over all its positions.</source>
        <translation>对每个通道的所有位置取平均。</translation>
    </message>
    <message>
        <source>Keeps each channel&apos;s largest value.</source>
        <translation>保留每个通道的最大值。</translation>
    </message>
    <message>
        <source>{layer} cannot flatten {shape}, because its length varies.</source>
        <translation>{layer} 无法展平 {shape}，因为其长度可变。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot arrange the %n value(s) of {input} as {wanted}.</source>
        <translation>
            <numerusform>{layer} 无法将 {input} 的 %n 个值排列为 {wanted}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} leaves more than one size open. Only one may be -1.</source>
        <translation>{layer} 有多个尺寸未指定。只能有一个为 -1。</translation>
    </message>
    <message>
        <source>{layer} gets {shape}, whose length varies. Its shape must keep that length as an open T axis in the same place.</source>
        <translation>{layer} 收到的 {shape} 长度可变。其形状必须在同一位置将该长度保留为不定长的 T 轴。</translation>
    </message>
    <message>
        <source>to {shape}</source>
        <translation>变为 {shape}</translation>
    </message>
    <message>
        <source>Lines up all values along one axis, in the input&apos;s axis order.</source>
        <translation>按输入的轴顺序，将所有值排到一个轴上。</translation>
    </message>
    <message>
        <source>to one axis</source>
        <translation>变为一个轴</translation>
    </message>
    <message>
        <source>Reads the same values, in the same order, as another shape. It moves no axes.</source>
        <translation>将同样的值按同样的顺序解释为另一种形状。不移动任何轴。</translation>
    </message>
    <message>
        <source>The new sizes. One may be -1, for whatever is left.</source>
        <translation>新的尺寸。其中一个可以是 -1，表示取剩余的大小。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核大小</translation>
    </message>
    <message>
        <source>The size of the window.</source>
        <translation>窗口的大小。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>How far the window moves at a time.</source>
        <translation>窗口每次移动的距离。</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Cells added at each end. &quot;same&quot; gives the size over the stride, rounded up.</source>
        <translation>在两端各添加的格数。“same”使输出尺寸为输入尺寸除以步幅并向上取整。</translation>
    </message>
    <message>
        <source>{layer} has no room: its {window} window meets a {map} map.</source>
        <translation>{layer} 的窗口放不下：窗口为 {window}，而特征图为 {map}。</translation>
    </message>
    <message>
        <source>{layer} would need a {sizes} weight, which no machine can hold.</source>
        <translation>{layer} 将需要 {sizes} 的权重，任何机器都容纳不下。</translation>
    </message>
    <message>
        <source>{layer} needs {parameter} to be {wanted}, but another layer that shares it needs {found}.</source>
        <translation>{layer} 要求 {parameter} 为 {wanted}，但共享它的另一个层要求为 {found}。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} needs the (axis|axes) {roles}, but it gets {shape}.</source>
        <translation>
            <numerusform>{layer} 需要轴 {roles}，但收到的是 {shape}。</numerusform>
        </translation>
    </message>
    <message>
        <source>a slope a channel</source>
        <translation>每通道一个斜率</translation>
    </message>
    <message>
        <source>one slope</source>
        <translation>单一斜率</translation>
    </message>
    <message>
        <source>A leaky ReLU that learns its slope below zero.</source>
        <translation>可学习负半轴斜率的 Leaky ReLU。</translation>
    </message>
    <message>
        <source>By channel</source>
        <translation>按通道</translation>
    </message>
    <message>
        <source>Learn a slope for each channel instead of one for all.</source>
        <translation>为每个通道各学习一个斜率，而不是共用一个。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n channel(s) among {parts} heads.</source>
        <translation>
            <numerusform>{layer} 无法将其 %n 个通道均分给 {parts} 个头。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} cannot share parameters with a layer whose keys have another width.</source>
        <translation>{layer} 不能与键的宽度不同的层共享参数。</translation>
    </message>
    <message numerus="yes">
        <source>%n head(s)</source>
        <translation>
            <numerusform>%n 个头</numerusform>
        </translation>
    </message>
    <message>
        <source>cross</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>causal</source>
        <translation>因果</translation>
    </message>
    <message numerus="yes">
        <source>{layer} learns %n position(s), but it gets {steps} steps.</source>
        <translation>
            <numerusform>{layer} 学习 %n 个位置，但收到 {steps} 个时间步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>头数</translation>
    </message>
    <message>
        <source>The channels are split among this many heads, which each attend on their own.</source>
        <translation>通道被均分给这么多个头，各头独立计算注意力。</translation>
    </message>
    <message>
        <source>Causal</source>
        <translation>因果</translation>
    </message>
    <message>
        <source>Let no step see the steps after it.</source>
        <translation>不让任何时间步看到它之后的时间步。</translation>
    </message>
    <message>
        <source>The function inside the feed-forward part.</source>
        <translation>前馈部分内部使用的函数。</translation>
    </message>
    <message>
        <source>Inner width</source>
        <translation>内部宽度</translation>
    </message>
    <message>
        <source>The channels inside the feed-forward part.</source>
        <translation>前馈部分内部的通道数。</translation>
    </message>
    <message>
        <source>Norm first</source>
        <translation>先归一化</translation>
    </message>
    <message>
        <source>Normalise before each part instead of after, which steadies deep stacks.</source>
        <translation>在各部分之前而不是之后归一化，使深层堆叠更稳定。</translation>
    </message>
    <message>
        <source>The share dropped inside and after each part.</source>
        <translation>在各部分内部及之后丢弃的比例。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The most steps that a sample may have.</source>
        <translation>一个样本最多可有的时间步数。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Fixed waves, which suit any length, or a learned row for each step.</source>
        <translation>适用于任意长度的固定波形，或每个时间步一行可学习的值。</translation>
    </message>
    <message>
        <source>Lets each step gather from the steps that matter to it. A second input gives the steps to gather from.</source>
        <translation>让每个时间步从与它相关的时间步汇集信息。若有第二个输入，则从该输入的时间步汇集。</translation>
    </message>
    <message>
        <source>The share of attention weights that is dropped.</source>
        <translation>注意力权重被丢弃的比例。</translation>
    </message>
    <message>
        <source>One transformer layer: attention and a feed-forward part, each with a shortcut and a norm.</source>
        <translation>一个 Transformer 层：注意力和前馈部分，各带捷径连接和归一化。</translation>
    </message>
    <message>
        <source>Marks each step with its place, which attention cannot otherwise tell.</source>
        <translation>为每个时间步标记位置，否则注意力无法分辨位置。</translation>
    </message>
    <message>
        <source>{layer} needs one of the axes T, D, H and W, but it gets {shape}.</source>
        <translation>{layer} 需要 T、D、H、W 中的一个轴，但收到的是 {shape}。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} lists %n number(s) for {key}, but it works along {axes}: give one number, or one an axis.</source>
        <translation>
            <numerusform>{layer} 的 {key} 列出了 %n 个数，但它沿 {axes} 计算：请给出一个数，或每个轴一个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} lines up sequences whose lengths differ: from {example} steps of data, it gets {first} and {second}.</source>
        <translation>{layer} 要对齐的序列长度不同：数据有 {example} 个时间步时，它收到的长度为 {first} 和 {second}。</translation>
    </message>
    <message>
        <source>{layer} has an output_padding of {padding}, but it must be less than the stride or the dilation.</source>
        <translation>{layer} 的 output_padding 为 {padding}，但它必须小于步幅或空洞率。</translation>
    </message>
    <message>
        <source>{layer} has so much padding that it cuts its whole {axis} away.</source>
        <translation>{layer} 的填充过大，会把整个{axis}都裁掉。</translation>
    </message>
    <message>
        <source>Extra cells</source>
        <translation>输出填充</translation>
    </message>
    <message>
        <source>Added at the end of the output, to reach an exact size.</source>
        <translation>添加在输出的末端，以得到精确的尺寸。</translation>
    </message>
    <message>
        <source>Cells cut from each end of the output. &quot;same&quot; gives the size times the stride.</source>
        <translation>从输出两端各裁去的格数。“same”使输出尺寸为输入尺寸乘以步幅。</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>How many filters each input channel has.</source>
        <translation>每个输入通道的滤波器数。</translation>
    </message>
    <message>
        <source>Slides learned filters along a sequence.</source>
        <translation>沿序列滑动可学习的滤波器。</translation>
    </message>
    <message>
        <source>Slides learned filters through the depth, height and width.</source>
        <translation>沿深度、高度和宽度滑动可学习的滤波器。</translation>
    </message>
    <message>
        <source>Lengthens a sequence by spreading each step through learned filters.</source>
        <translation>用可学习的滤波器扩展每个时间步，从而加长序列。</translation>
    </message>
    <message>
        <source>Enlarges an image by spreading each cell through learned filters.</source>
        <translation>用可学习的滤波器扩展每一格，从而放大图像。</translation>
    </message>
    <message>
        <source>Enlarges a volume by spreading each cell through learned filters.</source>
        <translation>用可学习的滤波器扩展每一格，从而放大体数据。</translation>
    </message>
    <message>
        <source>Filters each channel of an image on its own.</source>
        <translation>对图像的每个通道单独滤波。</translation>
    </message>
    <message>
        <source>Filters each channel on its own, then mixes them: like Conv2D, with far fewer weights.</source>
        <translation>先对每个通道单独滤波，再混合各通道：类似 Conv2D，但权重少得多。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>any length</source>
        <translation>任意长度</translation>
    </message>
    <message>
        <source>{layer} cannot share parameters with a layer that has another {key}.</source>
        <translation>{layer} 不能与 {key} 不同的层共享参数。</translation>
    </message>
    <message>
        <source>{layer} looks up indices, but it gets numbers to compute with.</source>
        <translation>{layer} 按索引查表，但收到的是用于计算的数值。</translation>
    </message>
    <message>
        <source>{layer} adds the axis C, but {shape} already has one. Indices in a row belong along T.</source>
        <translation>{layer} 会添加 C 轴，但 {shape} 已有该轴。一串索引应沿 T 排列。</translation>
    </message>
    <message>
        <source>{vocabulary} × {width}</source>
        <translation>{vocabulary} × {width}</translation>
    </message>
    <message>
        <source>factor and bias</source>
        <translation>因子和偏置</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表大小</translation>
    </message>
    <message>
        <source>How many different indices there are. They count from 0.</source>
        <translation>不同索引的个数。索引从 0 开始。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>How many channels it gives for each index.</source>
        <translation>为每个索引输出的通道数。</translation>
    </message>
    <message>
        <source>Turns each index, such as a token&apos;s, into a learned row of channels.</source>
        <translation>将每个索引（如词元的索引）转换为一行可学习的通道值。</translation>
    </message>
    <message>
        <source>Multiplies each channel by a learned factor.</source>
        <translation>将每个通道乘以一个可学习的因子。</translation>
    </message>
    <message>
        <source>The loss for a yes or no in each channel. It takes logits, so it needs no sigmoid before it.</source>
        <translation>对每个通道做二分类的损失。它接受 logits，因此前面无需 sigmoid。</translation>
    </message>
    <message>
        <source>The mean distance from the target, which outliers sway less than a square.</source>
        <translation>与目标的平均距离，受离群值的影响比平方误差小。</translation>
    </message>
    <message>
        <source>A square for small differences from the target, and a line for large ones.</source>
        <translation>与目标的差较小时用平方，较大时用线性。</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>The difference at which the square turns into a line.</source>
        <translation>由平方转为线性时的差值。</translation>
    </message>
    <message>
        <source>{layer} cannot line up {first} and {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} 无法对齐 {first} 和 {second}：{axis}分别为 {firstSize} 和 {secondSize}。</translation>
    </message>
    <message>
        <source>Takes its other inputs from the first, lined up by axis role.</source>
        <translation>按轴的角色对齐后，从第一个输入中减去其他输入。</translation>
    </message>
    <message>
        <source>Multiplies its inputs value by value, lined up by axis role.</source>
        <translation>按轴的角色对齐各输入后逐元素相乘。</translation>
    </message>
    <message>
        <source>Gives the mean of its inputs, lined up by axis role.</source>
        <translation>按轴的角色对齐各输入后取平均。</translation>
    </message>
    <message>
        <source>Keeps the largest of its inputs at each place, lined up by axis role.</source>
        <translation>按轴的角色对齐各输入后，在每个位置取最大值。</translation>
    </message>
    <message>
        <source>deviation {deviation}</source>
        <translation>标准差 {deviation}</translation>
    </message>
    <message>
        <source>Adds random numbers to each value in training, against overfitting.</source>
        <translation>训练时给每个值加上随机数，以防止过拟合。</translation>
    </message>
    <message>
        <source>The standard deviation of the noise.</source>
        <translation>噪声的标准差。</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n channel(s) into {parts} equal groups.</source>
        <translation>
            <numerusform>{layer} 无法将其 %n 个通道均分为 {parts} 组。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} standardises each channel over its positions, but {shape} has only one.</source>
        <translation>{layer} 跨位置对每个通道做标准化，但 {shape} 只有一个位置。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>How many neighbouring channels it takes the mean square of.</source>
        <translation>对多少个相邻通道求均方。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>The factor of the mean square.</source>
        <translation>均方的系数。</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>The power of the divisor.</source>
        <translation>除数的指数。</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Added to the divisor, so that it is never zero.</source>
        <translation>加到除数上，使其不为零。</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>仿射</translation>
    </message>
    <message>
        <source>Learn a factor and a bias for each channel.</source>
        <translation>为每个通道学习一个缩放因子和一个偏置。</translation>
    </message>
    <message>
        <source>How many equal groups the channels fall into.</source>
        <translation>将通道均分为多少组。</translation>
    </message>
    <message>
        <source>over channels</source>
        <translation>跨通道</translation>
    </message>
    <message>
        <source>Standardises the channels at each position, then scales and shifts them.</source>
        <translation>在每个位置上对各通道做标准化，再缩放和平移。</translation>
    </message>
    <message>
        <source>Divides the channels at each position by their root mean square, then scales them.</source>
        <translation>在每个位置上将各通道除以其均方根，再缩放。</translation>
    </message>
    <message>
        <source>Standardises groups of channels within each sample, so small batches do no harm.</source>
        <translation>在每个样本内对各组通道做标准化，因此批较小也无妨。</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n 组</numerusform>
        </translation>
    </message>
    <message>
        <source>Standardises each channel of each sample over its positions.</source>
        <translation>跨位置对每个样本的每个通道做标准化。</translation>
    </message>
    <message>
        <source>over positions</source>
        <translation>跨位置</translation>
    </message>
    <message>
        <source>Damps each value by the size of its neighbouring channels, as in AlexNet.</source>
        <translation>根据相邻通道的大小抑制每个值，与 AlexNet 中相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s)</source>
        <translation>
            <numerusform>%n 个通道</numerusform>
        </translation>
    </message>
    <message>
        <source>The size that it gives: one number, or one a spatial axis.</source>
        <translation>输出的尺寸：一个数，或每个空间轴一个数。</translation>
    </message>
    <message>
        <source>Averages down to a chosen size, whatever size it gets.</source>
        <translation>无论输入多大，都通过取平均缩小到指定尺寸。</translation>
    </message>
    <message>
        <source>Keeps the largest value in each window along a sequence.</source>
        <translation>沿序列保留每个窗口中的最大值。</translation>
    </message>
    <message>
        <source>Keeps the largest value in each window of an image.</source>
        <translation>保留图像每个窗口中的最大值。</translation>
    </message>
    <message>
        <source>Keeps the largest value in each window of a volume.</source>
        <translation>保留体数据每个窗口中的最大值。</translation>
    </message>
    <message>
        <source>Keeps the average of each window along a sequence.</source>
        <translation>沿序列取每个窗口的平均值。</translation>
    </message>
    <message>
        <source>Keeps the average of each window of an image.</source>
        <translation>取图像每个窗口的平均值。</translation>
    </message>
    <message>
        <source>Keeps the average of each window of a volume.</source>
        <translation>取体数据每个窗口的平均值。</translation>
    </message>
    <message>
        <source>last</source>
        <translation>末步</translation>
    </message>
    <message>
        <source>The size of the state, in each direction.</source>
        <translation>每个方向上状态的大小。</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The state at every step, or only each direction&apos;s final state.</source>
        <translation>每个时间步的状态，或只输出各方向的最终状态。</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>Also read the sequence from its end, and merge the two results like this.</source>
        <translation>同时从末尾反向读取序列，并按此方式合并两个结果。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>How many are stacked, each reading the one before.</source>
        <translation>堆叠的层数，每层读取前一层的输出。</translation>
    </message>
    <message>
        <source>The share dropped between stacked layers.</source>
        <translation>堆叠的各层之间丢弃的比例。</translation>
    </message>
    <message>
        <source>Reads a sequence step by step, carrying a simple state along.</source>
        <translation>逐步读取序列，并传递一个简单的状态。</translation>
    </message>
    <message>
        <source>The function that gives each new state.</source>
        <translation>用于得出每个新状态的函数。</translation>
    </message>
    <message>
        <source>Reads a sequence step by step, with gates that let it remember over long spans.</source>
        <translation>逐步读取序列，借助门控记住长距离的信息。</translation>
    </message>
    <message>
        <source>A gated recurrent layer like LSTM, with a quarter fewer weights.</source>
        <translation>类似 LSTM 的门控循环层，权重少四分之一。</translation>
    </message>
    <message>
        <source>{layer} cannot reflect {cells} cells out of a {axis} of {size}.</source>
        <translation>{axis}只有 {size}，{layer} 无法从中镜像出 {cells} 格。</translation>
    </message>
    <message>
        <source>{layer} cuts {cells} cells from a {axis} of {size}, which leaves none.</source>
        <translation>{axis}只有 {size}，{layer} 裁去 {cells} 格后将没有剩余。</translation>
    </message>
    <message>
        <source>{layer} cannot pad {first} to match {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} 无法将 {first} 填充到与 {second} 一致：{axis}分别为 {firstSize} 和 {secondSize}。</translation>
    </message>
    <message>
        <source>{layer} cannot crop {first} to match {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} 无法将 {first} 裁剪到与 {second} 一致：{axis}分别为 {firstSize} 和 {secondSize}。</translation>
    </message>
    <message>
        <source>{layer} has before {before}, but the {axis} of its inputs differs by only {spare}.</source>
        <translation>{layer} 的 before 为 {before}，但其输入的{axis}只相差 {spare}。</translation>
    </message>
    <message>
        <source>to 2nd input</source>
        <translation>同第 2 个输入</translation>
    </message>
    <message>
        <source>{before} and {after}</source>
        <translation>{before} 和 {after}</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>The cells at the start: one number, or one a spatial axis.</source>
        <translation>开头的格数：一个数，或每个空间轴一个数。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>The cells at the end: one number, or one a spatial axis.</source>
        <translation>末尾的格数：一个数，或每个空间轴一个数。</translation>
    </message>
    <message>
        <source>Adds cells around its input. With a second input, it pads to that one&apos;s size.</source>
        <translation>在输入的四周填充。若有第二个输入，则填充到该输入的大小。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>What the new cells hold: zeros, a mirror image, or the nearest cell.</source>
        <translation>新增各格的内容：零、镜像或最近一格的值。</translation>
    </message>
    <message>
        <source>Cuts cells from the edges. With a second input, it crops to that one&apos;s size.</source>
        <translation>裁去边缘。若有第二个输入，则裁剪到该输入的大小。</translation>
    </message>
    <message>
        <source>Enlarges its input by a whole factor, with nothing to learn.</source>
        <translation>将输入放大整数倍，没有可学习的参数。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>How many times larger: one number, or one a spatial axis.</source>
        <translation>放大的倍数：一个数，或每个空间轴一个数。</translation>
    </message>
    <message>
        <source>Repeat the nearest cell, or blend between neighbours.</source>
        <translation>重复最近一格的值，或在相邻格之间插值。</translation>
    </message>
    <message>
        <source>{layer} lists the axes {axes}, but it gets {shape}. It must name each of those once; a Reshape can rename them.</source>
        <translation>{layer} 列出了轴 {axes}，但收到的是 {shape}。输入的每个轴都必须恰好列出一次；可用 Reshape 重命名轴。</translation>
    </message>
    <message>
        <source>Puts the axes in another order. Only Flatten, Reshape and the outputs notice.</source>
        <translation>改变各轴的顺序。只对 Flatten、Reshape 和输出有影响。</translation>
    </message>
    <message>
        <source>The letters of the input&apos;s axes, in their new order.</source>
        <translation>输入各轴的字母，按新的顺序排列。</translation>
    </message>
    <message>
        <source>{layer} keeps nothing: {range} is empty along {role} of {shape}.</source>
        <translation>{layer} 未保留任何内容：在 {shape} 的 {role} 轴上，{range} 为空。</translation>
    </message>
    <message>
        <source>{layer} starts from the end of a length that varies, so its stop must count from the end too.</source>
        <translation>{layer} 的起点从可变长度的末尾算起，因此终点也必须从末尾算起。</translation>
    </message>
    <message>
        <source>{layer} slices along {role}, but {shape} has no such axis.</source>
        <translation>{layer} 沿 {role} 切片，但 {shape} 没有该轴。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>2 keeps every second place.</source>
        <translation>2 表示每隔一个位置保留一个。</translation>
    </message>
    <message>
        <source>The role of the axis to cut.</source>
        <translation>要切片的轴的角色。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The first place to keep, from 0. -1 is the last.</source>
        <translation>保留的第一个位置，从 0 计。-1 表示最后一个。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The first place to leave out. Empty for the end.</source>
        <translation>不保留的第一个位置。留空表示到末尾。</translation>
    </message>
    <message>
        <source>{count}× along {role}</source>
        <translation>沿 {role} {count}×</translation>
    </message>
    <message>
        <source>Keeps a range of places along one axis, as a slice does in Python.</source>
        <translation>沿一个轴保留一段位置，与 Python 的切片相同。</translation>
    </message>
    <message>
        <source>Lays copies of its input end to end along one axis, which it adds if it is missing.</source>
        <translation>沿一个轴将输入的多个副本首尾相接；没有该轴时会添加。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>How many copies it gives.</source>
        <translation>输出的副本数。</translation>
    </message>
    <message>
        <source>Interleaves groups of channels, so that the next grouped convolution mixes them.</source>
        <translation>交错排列各组通道，使下一个分组卷积能混合它们。</translation>
    </message>
    <message>
        <source>{layer} has no room: its window of {window} meets a length of {map}.</source>
        <translation>{layer} 的窗口放不下：窗口为 {window}，而长度为 {map}。</translation>
    </message>
    <message>
        <source>{layer} and {other} would both call a tensor {parameter}.</source>
        <translation>{layer} 和 {other} 都会有一个名为 {parameter} 的张量。</translation>
    </message>
    <message>
        <source>once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Runs a group of layers that is drawn once. Each use and repeat has its own weights.</source>
        <translation>运行只需绘制一次的一组层。每次使用和每次重复都有各自的权重。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>The name of one of the model&apos;s blocks.</source>
        <translation>模型中某个模块的名称。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Runs it so many times in a row, each on the result of the last.</source>
        <translation>连续运行的次数，每次以上一次的结果为输入。</translation>
    </message>
    <message>
        <source>Pretrained as</source>
        <translation>预训练名称</translation>
    </message>
    <message>
        <source>Its name in the model&apos;s weights file, if that differs. With false, it starts afresh.</source>
        <translation>它在模型权重文件中的名称（如果不同）。设为 false 则重新初始化。</translation>
    </message>
    <message>
        <source>Keep all the parameters inside as they are, whatever its layers say.</source>
        <translation>保持内部所有参数不变，无论其中各层如何设置。</translation>
    </message>
    <message>
        <source>Picks the steps that its second input numbers, such as the first piece of each word.</source>
        <translation>按第二个输入给出的编号选取时间步，例如每个词的第一个子词。</translation>
    </message>
    <message>
        <source>picks steps</source>
        <translation>选取时间步</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Computes what you type, from its inputs a, b and so on.</source>
        <translation>用输入 a、b 等计算所键入的公式。</translation>
    </message>
    <message>
        <source>Inputs a, b, …, numbers, + - * / ^, exp, log, sqrt, abs, min, max, the activations, sum(x, &quot;HW&quot;), mean(x) and noise(x).</source>
        <translation>输入 a、b、…、数字、+ - * / ^、exp、log、sqrt、abs、min、max、各激活函数、sum(x, &quot;HW&quot;)、mean(x) 和 noise(x)。</translation>
    </message>
    <message>
        <source>What the target holds: quantities, a yes or no, or a class, which b then marks with a 1 along C.</source>
        <translation>目标的内容：数值、是或否，或类别（此时 b 沿 C 用 1 标出该类别）。</translation>
    </message>
    <message>
        <source>As in a Formula. A single input is a, and b is then the target.</source>
        <translation>与 Formula 中相同。只有一个输入时，它是 a，而 b 是目标。</translation>
    </message>
    <message>
        <source>The mean of what you type. With one input, b is the target.</source>
        <translation>所键入公式的均值。只有一个输入时，b 是目标。</translation>
    </message>
</context>
<context>
    <name>Lengths</name>
    <message numerus="yes">
        <source>{input} has a sequence of %n step(s), which is too long for {layer}.</source>
        <translation>
            <numerusform>{input} 有一个 %n 个时间步的序列，对 {layer} 来说过长。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{input} has a sequence of %n step(s), which is too short for {layer}.</source>
        <translation>
            <numerusform>{input} 有一个 %n 个时间步的序列，对 {layer} 来说过短。</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} lines up sequences of {first} and {second} steps, but they must be equally long.</source>
        <translation>{layer} 要对齐长度为 {first} 和 {second} 的序列，但它们必须等长。</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>MachineList</name>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>First choice</source>
        <translation>首选</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Netloom models</source>
        <translation>Netloom 模型</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Exported to {file}.</source>
        <translation>已导出到 {file}。</translation>
    </message>
    <message>
        <source>Draw a neural network, then train it.</source>
        <translation>画出神经网络，然后训练它。</translation>
    </message>
    <message>
        <source>The window uses Qt %1, and QCustomPlot under the GNU GPL, version 3.</source>
        <translation>本窗口使用 Qt %1，并依据 GNU GPL 第 3 版使用 QCustomPlot。</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>是否替换 %1？</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window. Replace those changes?</source>
        <translation>%1 已在此窗口之外被更改。是否覆盖这些更改？</translation>
    </message>
    <message>
        <source>Use a batch size of {size}</source>
        <translation>将批大小设为 {size}</translation>
    </message>
    <message>
        <source>Train on the CPU</source>
        <translation>在 CPU 上训练</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>正在读取 {file}…</translation>
    </message>
    <message>
        <source>Open its settings</source>
        <translation>打开其设置</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash. {reason}</source>
        <translation>无法备份未保存的工作，崩溃时可能丢失。{reason}</translation>
    </message>
    <message>
        <source>Diagram as %1…</source>
        <translation>结构图（%1）…</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>结构图</translation>
    </message>
    <message>
        <source>Netloom ended with unsaved changes to {name}.</source>
        <translation>Netloom 上次退出时，{name} 有未保存的更改。</translation>
    </message>
    <message>
        <source>Recover them</source>
        <translation>恢复更改</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>{file} has been moved or deleted, so this window may have the only copy.</source>
        <translation>{file} 已被移动或删除，此窗口中的可能是唯一的副本。</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>{file} has changed on disk. Reloading it can be undone.</source>
        <translation>磁盘上的 {file} 已更改。重新加载后可以撤销。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Charts as %1…</source>
        <translation>图表（%1）…</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Every step as CSV…</source>
        <translation>每步数据（CSV）…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Go back to step {step} with a rate of {rate}</source>
        <translation>回到第 {step} 步，学习率改为 {rate}</translation>
    </message>
    <message>
        <source>Begin again with a rate of {rate}</source>
        <translation>以学习率 {rate} 重新开始</translation>
    </message>
    <message>
        <source>That checkpoint has made room for a newer one. Choose another.</source>
        <translation>该检查点已被较新的取代。请选择其他检查点。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>What the import changed</source>
        <translation>导入时所做的更改</translation>
    </message>
    <message>
        <source>Shape of the input</source>
        <translation>输入的形状</translation>
    </message>
    <message>
        <source>Imported {file}.</source>
        <translation>已导入 {file}。</translation>
    </message>
    <message>
        <source>Imported {file}. {note}</source>
        <translation>已导入 {file}。{note}</translation>
    </message>
    <message>
        <source>All {count} notes</source>
        <translation>全部 {count} 条说明</translation>
    </message>
    <message>
        <source>Add its weights…</source>
        <translation>添加权重…</translation>
    </message>
    <message>
        <source>Add its solver…</source>
        <translation>添加求解器…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Export training job…</source>
        <translation>导出训练作业…</translation>
    </message>
    <message>
        <source>Export training job</source>
        <translation>导出训练作业</translation>
    </message>
    <message>
        <source>Job folders</source>
        <translation>作业文件夹</translation>
    </message>
    <message>
        <source>The job is in {folder}. Start it with launch.sh, or submit job.slurm.</source>
        <translation>作业位于 {folder}。可用 launch.sh 启动，或提交 job.slurm。</translation>
    </message>
    <message>
        <source>The job is in {folder}. Start it with launch.sh, or submit job.slurm. It reads {data}; pass --data where that lies elsewhere.</source>
        <translation>作业位于 {folder}。可用 launch.sh 启动，或提交 job.slurm。它会读取 {data}；如果数据在其他位置，请传入 --data。</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>The language changes when Netloom next starts.</source>
        <translation>语言将在下次启动 Netloom 时切换。</translation>
    </message>
</context>
<context>
    <name>MarkerCard</name>
    <message>
        <source>Click to branch a new run from here</source>
        <translation>点击以从此处创建分支运行</translation>
    </message>
    <message>
        <source>Click for details</source>
        <translation>点击查看详情</translation>
    </message>
</context>
<context>
    <name>ModelFile</name>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>{file} is not a Netloom model: it has no &quot;netloom&quot; format version.</source>
        <translation>{file} 不是 Netloom 模型：它没有“netloom”格式版本。</translation>
    </message>
    <message>
        <source>a format version, such as 1</source>
        <translation>格式版本号，如 1</translation>
    </message>
    <message>
        <source>{file} has format version {found}, which is newer than this Netloom reads ({known}). Update Netloom to open it.</source>
        <translation>{file} 的格式版本为 {found}，高于此 Netloom 能读取的版本（{known}）。请更新 Netloom 后再打开。</translation>
    </message>
    <message>
        <source>In {file}, {place} must be {wanted}.</source>
        <translation>在 {file} 中，{place} 必须是{wanted}。</translation>
    </message>
    <message>
        <source>a list of layer names</source>
        <translation>层名称的列表</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>{file} has more than {limit} layers.</source>
        <translation>{file} 的层数超过 {limit}。</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>PalettePanel</name>
    <message>
        <source>Add a layer</source>
        <translation>添加层</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>No layer has that name.</source>
        <translation>没有这个名称的层。</translation>
    </message>
    <message>
        <source>Remove from the palette</source>
        <translation>从层面板移除</translation>
    </message>
    <message>
        <source>Remove from this model</source>
        <translation>从此模型移除</translation>
    </message>
    <message>
        <source>Remove %1 from the palette? Models that use it keep their copy.</source>
        <translation>是否从层面板移除 %1？使用它的模型会保留各自的副本。</translation>
    </message>
</context>
<context>
    <name>ProbeDialog</name>
    <message>
        <source>Find a learning rate</source>
        <translation>查找学习率</translation>
    </message>
    <message>
        <source>Can it overfit one batch?</source>
        <translation>能否过拟合一批数据？</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Raising the rate with each step, until the loss blows up…</source>
        <translation>正在逐步提高学习率，直到损失发散…</translation>
    </message>
    <message>
        <source>Training on a few samples, without dropout or decay…</source>
        <translation>正在用少量样本训练，不使用 Dropout 和衰减…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) will be listed once these are fixed.</source>
        <translation>
            <numerusform>修复这些问题后，将列出另外 %n 个问题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later layer(s) (is|are) waiting for a shape.</source>
        <translation>
            <numerusform>后面有 %n 个层的形状尚待确定。</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems. Press Train to start.</source>
        <translation>没有问题。点击“训练”即可开始。</translation>
    </message>
    <message>
        <source>No problems. Any mistake will show here as you draw, with its cause and fixes.</source>
        <translation>没有问题。绘制时出现的错误会显示在这里，并附有原因和修复方法。</translation>
    </message>
    <message>
        <source>No problems. To train, choose the data on the inspector’s Data tab.</source>
        <translation>没有问题。要开始训练，请在检查器的“数据”选项卡中选择数据。</translation>
    </message>
    <message>
        <source>Cause: {layer}</source>
        <translation>原因：{layer}</translation>
    </message>
    <message>
        <source>{layer} gives {shape}</source>
        <translation>{layer} 输出 {shape}</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>没有错误</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s) left</source>
        <translation>
            <numerusform>还剩 %n 个错误</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>修复 %1</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
</context>
<context>
    <name>Ranks</name>
    <message>
        <source>Netloom was built without MPI, so it cannot work on several ranks. Install Open MPI with its headers (libopenmpi-dev), and build Netloom again.</source>
        <translation>构建 Netloom 时未包含 MPI，因此无法多进程运行。请安装 Open MPI 及其头文件（libopenmpi-dev），然后重新构建 Netloom。</translation>
    </message>
    <message>
        <source>Open MPI could not be loaded: {cause}. Install it, or load its module.</source>
        <translation>无法加载 Open MPI：{cause}。请安装它，或加载其环境模块。</translation>
    </message>
    <message>
        <source>{launched} ranks were started, but MPI connects only {found}. Use Open MPI&apos;s own mpirun, or srun --mpi=pmix. For separate runs, set NETLOOM_RANKS=off.</source>
        <translation>已启动 {launched} 个进程，但 MPI 只连接了 {found} 个。请使用 Open MPI 自带的 mpirun，或 srun --mpi=pmix。如需各自独立运行，请设置 NETLOOM_RANKS=off。</translation>
    </message>
    <message>
        <source>The other ranks can no longer be reached.</source>
        <translation>已无法连接到其他进程。</translation>
    </message>
    <message>
        <source>Rank {rank} failed. {reason}</source>
        <translation>进程 {rank} 失败。{reason}</translation>
    </message>
    <message>
        <source>The results of one batch are too large to pass between the ranks. Choose a smaller batch size.</source>
        <translation>一批的结果过大，无法在进程之间传递。请选择更小的批大小。</translation>
    </message>
    <message>
        <source>Rank {rank} has another model than rank 0, or other settings for it.</source>
        <translation>进程 {rank} 的模型或模型设置与进程 0 不同。</translation>
    </message>
    <message>
        <source>Rank {rank} was given other options than rank 0, or sees the run at another step.</source>
        <translation>进程 {rank} 收到的选项与进程 0 不同，或它看到的运行处于另一步。</translation>
    </message>
    <message>
        <source>Rank {rank} sees other data than rank 0. Every machine needs the same files.</source>
        <translation>进程 {rank} 看到的数据与进程 0 不同。每台机器都需要相同的文件。</translation>
    </message>
    <message>
        <source>Rank {rank} starts from other weights than rank 0. Every machine needs the same files.</source>
        <translation>进程 {rank} 的初始权重与进程 0 不同。每台机器都需要相同的文件。</translation>
    </message>
    <message>
        <source>The job was told to end, and the other ranks do not answer. One may have died.</source>
        <translation>作业已收到结束指令，但其他进程没有响应。可能有进程已意外终止。</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Results come with the first checkpoint.</source>
        <translation>保存第一个检查点后即有结果。</translation>
    </message>
    <message>
        <source>Train the network, and its results will be shown here.</source>
        <translation>训练网络后，结果将显示在这里。</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>The test data</source>
        <translation>测试数据</translation>
    </message>
    <message>
        <source>The validation data</source>
        <translation>验证数据</translation>
    </message>
    <message>
        <source>{data}, with the weights of step {step}</source>
        <translation>{data}，使用第 {step} 步的权重</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Entity F1</source>
        <translation>实体 F1</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>平均 IoU</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>宏平均 F1</translation>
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
        <translation>损失</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>假正例率</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>真正例率</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
</context>
<context>
    <name>ResultsPanel</name>
    <message>
        <source>Weights to judge</source>
        <translation>要评估的权重</translation>
    </message>
    <message>
        <source>Last weights</source>
        <translation>最新权重</translation>
    </message>
    <message>
        <source>Best weights</source>
        <translation>最佳权重</translation>
    </message>
    <message>
        <source>What counted for each answer</source>
        <translation>各预测的依据</translation>
    </message>
    <message>
        <source>No heat</source>
        <translation>无热力图</translation>
    </message>
    <message>
        <source>Saliency</source>
        <translation>显著图</translation>
    </message>
    <message>
        <source>Grad-CAM</source>
        <translation>Grad-CAM</translation>
    </message>
    <message>
        <source>Judge again</source>
        <translation>重新评估</translation>
    </message>
    <message>
        <source>Back to the run’s data</source>
        <translation>返回本次运行的数据</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Precision–recall</source>
        <translation>精确率–召回率</translation>
    </message>
    <message>
        <source>Worst mistakes</source>
        <translation>最严重的错误</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The sample of that point</source>
        <translation>该点对应的样本</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Try your own</source>
        <translation>试试自己的数据</translation>
    </message>
    <message>
        <source>Predictions for %1 of %2</source>
        <translation>前 %1 个样本的预测（共 %2 个）</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>没有错误</translation>
    </message>
</context>
<context>
    <name>RunCommands</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>Stop the training? The run saves a checkpoint, and can go on later.</source>
        <translation>是否停止训练？本次运行会保存检查点，以后可以继续。</translation>
    </message>
    <message>
        <source>Extend the run</source>
        <translation>延长运行</translation>
    </message>
    <message>
        <source>Epochs in all:</source>
        <translation>总轮数：</translation>
    </message>
    <message>
        <source>Branch a new run from step %1, with the network as it is drawn now? Layers that still fit keep their weights.</source>
        <translation>是否用当前绘制的网络，从第 %1 步创建分支运行？仍然匹配的层会保留其权重。</translation>
    </message>
    <message>
        <source>This run stops, and can go on later.</source>
        <translation>本次运行将停止，以后可以继续。</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>A run needs a folder to be written to.</source>
        <translation>运行需要一个可写入的文件夹。</translation>
    </message>
    <message>
        <source>{folder} is a file, but a run needs a folder.</source>
        <translation>{folder} 是文件，但运行需要文件夹。</translation>
    </message>
    <message>
        <source>{folder} already holds a run.</source>
        <translation>{folder} 中已有一次运行。</translation>
    </message>
    <message>
        <source>{folder} already holds other files. A run needs a new or empty folder.</source>
        <translation>{folder} 中已有其他文件。运行需要新的或空的文件夹。</translation>
    </message>
    <message>
        <source>{folder} is not the folder of a run.</source>
        <translation>{folder} 不是运行文件夹。</translation>
    </message>
    <message>
        <source>The run {folder} does not exist.</source>
        <translation>运行 {folder} 不存在。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>已早停</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>{file} is damaged, or is no checkpoint: its checksum is wrong.</source>
        <translation>{file} 已损坏或不是检查点：其校验和有误。</translation>
    </message>
    <message>
        <source>{file} was written by a newer Netloom.</source>
        <translation>{file} 由更新版本的 Netloom 写入。</translation>
    </message>
    <message>
        <source>{file} is damaged: its &quot;{key}&quot; is wrong.</source>
        <translation>{file} 已损坏：其“{key}”有误。</translation>
    </message>
    <message>
        <source>{file} holds another step than its name says.</source>
        <translation>{file} 中的步数与文件名不符。</translation>
    </message>
    <message>
        <source>Falling back to the checkpoint of step {step}.</source>
        <translation>将回退到第 {step} 步的检查点。</translation>
    </message>
    <message>
        <source>{folder} has no checkpoint that is whole, so nothing can go on from it. A new run can still start from its weights.</source>
        <translation>{folder} 中没有完整的检查点，因此无法继续。仍可用其权重开始新的运行。</translation>
    </message>
    <message>
        <source>{folder} has no checkpoint yet.</source>
        <translation>{folder} 中还没有检查点。</translation>
    </message>
    <message>
        <source>No layer of this network has the name and sizes of one in the checkpoint.</source>
        <translation>此网络中没有任何层的名称和尺寸与检查点中的层一致。</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) (starts|start) afresh: {layers}. The others keep their weights.</source>
        <translation>
            <numerusform>有 %n 个层将重新初始化：{layers}。其他层保留原有权重。</numerusform>
        </translation>
    </message>
    <message>
        <source>The run&apos;s model has been edited, and no longer fits its checkpoint. Branch a new run for that.</source>
        <translation>该运行的模型已被编辑，与其检查点不再匹配。请为此创建分支运行。</translation>
    </message>
    <message>
        <source>The checkpoint is at step {step} already. Steps and epochs are totals, so a branch needs more than that.</source>
        <translation>该检查点已到第 {step} 步。步数和轮数都是总数，因此分支需要更大的值。</translation>
    </message>
    <message>
        <source>{folder} cannot be resumed, because it has no {file}. A new run can still start from its weights.</source>
        <translation>{folder} 缺少 {file}，因此无法恢复。仍可用其权重开始新的运行。</translation>
    </message>
    <message>
        <source>A branch needs a folder of its own, or it would replace the run it comes from.</source>
        <translation>分支需要单独的文件夹，否则会覆盖它所源自的运行。</translation>
    </message>
    <message>
        <source>The data has changed since the run began, or is split another way, so it cannot go on as the same run. Bring that back, or branch a new run.</source>
        <translation>运行开始后数据已更改，或划分方式不同，因此无法作为同一次运行继续。请还原数据，或创建分支运行。</translation>
    </message>
    <message>
        <source>{file} has lost events from before step {step}. The run goes on without them.</source>
        <translation>{file} 丢失了第 {step} 步之前的部分事件。运行将在缺少这些事件的情况下继续。</translation>
    </message>
    <message>
        <source>The run is at step {step} already. Steps and epochs are totals.</source>
        <translation>该运行已到第 {step} 步。步数和轮数都是总数。</translation>
    </message>
    <message>
        <source>{file} is damaged: one of its lines does not end.</source>
        <translation>{file} 已损坏：其中一行没有结尾。</translation>
    </message>
</context>
<context>
    <name>RunsPanel</name>
    <message>
        <source>Curves to compare</source>
        <translation>要比较的曲线</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Runs in this model’s folder, and in runs below it, are listed here.</source>
        <translation>这里会列出此模型的文件夹及其 runs 子文件夹中的运行。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>超参数搜索…</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>源自 %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Select several runs, with Ctrl or Shift, to see what differs.</source>
        <translation>按住 Ctrl 或 Shift 选择多次运行，可查看其差异。</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>差异项</translation>
    </message>
    <message>
        <source>These runs have the same network and settings.</source>
        <translation>这些运行的网络和设置都相同。</translation>
    </message>
    <message>
        <source>%1, on its training data</source>
        <translation>%1（基于训练数据）</translation>
    </message>
</context>
<context>
    <name>SampleTable</name>
    <message numerus="yes">
        <source>and %n more column(s)</source>
        <translation>
            <numerusform>另有 %n 列</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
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
        <translation>样本 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 个时间步</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>true | predicted</source>
        <translation>真实 | 预测</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation>{least} 到 {most} 的整数</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <translation>{least} 到 {most} 的数</translation>
    </message>
    <message>
        <source>a number of at least {least}</source>
        <translation>不小于 {least} 的数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>{choices} 之一</translation>
    </message>
    <message>
        <source>{number}, or a list of {count} of them</source>
        <translation>{number}，或 {count} 个这种数的列表</translation>
    </message>
    <message>
        <source>{number}, a list of {count} of them, or &quot;{choices}&quot;</source>
        <translation>{number}，或 {count} 个这种数的列表，或“{choices}”</translation>
    </message>
    <message>
        <source>a list of one to five sizes of at least 1, such as [3, 32, 32]</source>
        <translation>由一到五个不小于 1 的尺寸组成的列表，如 [3, 32, 32]</translation>
    </message>
    <message>
        <source>letters from C, T, D, H and W, each at most once</source>
        <translation>C、T、D、H、W 中的字母，每个最多出现一次</translation>
    </message>
    <message>
        <source>{number}, or a list of them</source>
        <translation>{number}，或这种数的列表</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名称列表</translation>
    </message>
    <message>
        <source>numbers of at least 0, as a list or by class name</source>
        <translation>不小于 0 的数，以列表形式或按类别名称给出</translation>
    </message>
    <message>
        <source>a path, builtin:NAME, or an object with a path</source>
        <translation>路径、builtin:NAME，或带有 path 的对象</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
</context>
<context>
    <name>SchemaForm</name>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The names of the layers that feed this one, with commas between them.</source>
        <translation>为此层提供输入的各层的名称，用半角逗号分隔。</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Let each use choose: %1</source>
        <translation>每次使用时分别指定：%1</translation>
    </message>
</context>
<context>
    <name>SeatDetail</name>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>{before} → {after}</source>
        <translation>{before} → {after}</translation>
    </message>
    <message>
        <source>{layer} runs on {backend}</source>
        <translation>{layer} 在 {backend} 上运行</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>A timed step took {time}</source>
        <translation>实测一步耗时 {time}</translation>
    </message>
    <message>
        <source>That is the sum over its layers, measured once: in the second step, and again after each fallback.</source>
        <translation>这是各层耗时之和，只在第二步测量一次，每次回退后再重测。</translation>
    </message>
    <message>
        <source>The layer</source>
        <translation>该层</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>一步</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>已重放</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Showed in</source>
        <translation>出现于</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>SeatRows</name>
    <message>
        <source>Whole network</source>
        <translation>整个网络</translation>
    </message>
    <message>
        <source>With the whole network</source>
        <translation>随整个网络</translation>
    </message>
    <message>
        <source>It has not been timed here yet.</source>
        <translation>尚未在此计时。</translation>
    </message>
    <message>
        <source>It has no work of its own, or runs in one kernel with the layer before it.</source>
        <translation>它本身没有计算，或与前一层在同一个内核中运行。</translation>
    </message>
    <message>
        <source>{forward} forward, {backward} backward</source>
        <translation>前向 {forward}，反向 {backward}</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Of the step</source>
        <translation>每步占比</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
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
        <translation>运行已从快照继续</translation>
    </message>
    <message>
        <source>The run went on from a snapshot: {from} → {to}</source>
        <translation>运行已从快照继续：{from} → {to}</translation>
    </message>
    <message>
        <source>The network stepped down: still on {from}</source>
        <translation>网络已降级：仍在 {from} 上</translation>
    </message>
    <message>
        <source>The network stepped down: {from} → {to}</source>
        <translation>网络已降级：{from} → {to}</translation>
    </message>
    <message>
        <source>{layer} stepped down: {from} → {to}</source>
        <translation>{layer} 已降级：{from} → {to}</translation>
    </message>
    <message>
        <source>{layer} stepped down: still on {from}</source>
        <translation>{layer} 已降级：仍在 {from} 上</translation>
    </message>
    <message>
        <source>At step {step}</source>
        <translation>第 {step} 步</translation>
    </message>
    <message>
        <source>Before the first step</source>
        <translation>第一步之前</translation>
    </message>
    <message>
        <source>A step then took {after}</source>
        <translation>此后每步耗时 {after}</translation>
    </message>
    <message>
        <source>A step then took {after}, up from {before}</source>
        <translation>此后每步耗时从 {before} 增至 {after}</translation>
    </message>
    <message>
        <source>A step then took {after}, down from {before}</source>
        <translation>此后每步耗时从 {before} 降至 {after}</translation>
    </message>
    <message>
        <source>Rank {rank}: {title}</source>
        <translation>进程 {rank}：{title}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What the window calls this model.</source>
        <translation>此模型在窗口中显示的名称。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>The data that the network learns from.</source>
        <translation>供网络学习的数据。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>The data that is scored after each epoch.</source>
        <translation>每轮结束后用于评估的数据。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The data that a finished run is evaluated on.</source>
        <translation>运行完成后用于评估的数据。</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>The share of the training data kept for validation when there is no validation source. 0 keeps none.</source>
        <translation>没有验证数据源时，从训练数据中留作验证的比例。0 表示不留出。</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Columns to leave out.</source>
        <translation>要略过的列。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The class names, in order. They also name labels that are numbers.</source>
        <translation>按顺序排列的类别名称，也用于为数字标签命名。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>How many times to pass over the training data.</source>
        <translation>遍历训练数据的次数。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Decides the starting weights, the split, the order of samples and dropout.</source>
        <translation>决定初始权重、数据划分、样本顺序和 Dropout。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Take the samples in a new order each epoch.</source>
        <translation>每轮以新的顺序取样本。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The rule that turns gradients into changes of the weights.</source>
        <translation>根据梯度更新权重的规则。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The size of each update.</source>
        <translation>每次更新的幅度。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>The share of the last update that carries over.</source>
        <translation>上一次更新沿用下来的比例。</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>Look ahead along the momentum.</source>
        <translation>沿动量方向前瞻。</translation>
    </message>
    <message>
        <source>Beta 1</source>
        <translation>Beta 1</translation>
    </message>
    <message>
        <source>The decay of the mean gradient.</source>
        <translation>梯度均值的衰减率。</translation>
    </message>
    <message>
        <source>Beta 2</source>
        <translation>Beta 2</translation>
    </message>
    <message>
        <source>The decay of the mean squared gradient.</source>
        <translation>梯度平方均值的衰减率。</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>Added to the divisor, so that it is never zero.</source>
        <translation>加到除数上，使其不为零。</translation>
    </message>
    <message>
        <source>The samples that pass through the network together.</source>
        <translation>一起通过网络的样本数。</translation>
    </message>
    <message>
        <source>Accumulate</source>
        <translation>梯度累积</translation>
    </message>
    <message>
        <source>The batches whose gradients make one update, for a large batch in little memory.</source>
        <translation>累积多少批的梯度后更新一次，以便用较少的内存实现较大的批。</translation>
    </message>
    <message>
        <source>Clip norm</source>
        <translation>范数裁剪</translation>
    </message>
    <message>
        <source>Scales all gradients down together, so that their norm is at most this.</source>
        <translation>按同一比例缩小所有梯度，使其范数不超过此值。</translation>
    </message>
    <message>
        <source>Clip value</source>
        <translation>按值裁剪</translation>
    </message>
    <message>
        <source>Holds each gradient between this and its negative.</source>
        <translation>将每个梯度限制在此值及其相反数之间。</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Pulls every parameter towards zero by this share of itself.</source>
        <translation>按此比例将每个参数拉向零。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Rho</source>
        <translation>Rho</translation>
    </message>
    <message>
        <source>How the learning rate changes as training goes on.</source>
        <translation>学习率如何随训练进行而变化。</translation>
    </message>
    <message>
        <source>Counts in</source>
        <translation>计数单位</translation>
    </message>
    <message>
        <source>Whether the schedule advances once an epoch or once an update.</source>
        <translation>调度是每轮推进一次，还是每次更新推进一次。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>How long the rate first climbs from near zero, before the schedule starts.</source>
        <translation>调度开始前，学习率从接近零逐渐上升的时长。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>How long the rate holds between two cuts.</source>
        <translation>两次下调之间学习率保持的时长。</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>里程碑</translation>
    </message>
    <message>
        <source>The rate is cut when each of these many epochs or steps has passed.</source>
        <translation>每达到其中一个轮数或步数，就下调学习率。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long the rate takes to reach its last value. Empty for the rest of the run.</source>
        <translation>学习率达到最终值所需的时长。留空表示直到运行结束。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心值</translation>
    </message>
    <message>
        <source>How long the loss may fail to improve before the rate is cut.</source>
        <translation>损失持续多久没有改善就下调学习率。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>What each cut multiplies the rate by.</source>
        <translation>每次下调时学习率所乘的系数。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>幂次</translation>
    </message>
    <message>
        <source>The rate follows the share of the length that is left, raised to this.</source>
        <translation>学习率按剩余时长比例的该次幂变化。</translation>
    </message>
    <message>
        <source>Least rate</source>
        <translation>最低学习率</translation>
    </message>
    <message>
        <source>The rate falls no lower than this.</source>
        <translation>学习率不会低于此值。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The share by which a loss must beat the best one to count as better.</source>
        <translation>损失须比最佳值低出此比例才算改善。</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>上升</translation>
    </message>
    <message>
        <source>The share of the length in which the rate climbs to its peak.</source>
        <translation>学习率升至峰值的阶段占总时长的比例。</translation>
    </message>
    <message>
        <source>Start divisor</source>
        <translation>起始除数</translation>
    </message>
    <message>
        <source>The first rate is the peak over this.</source>
        <translation>初始学习率等于峰值除以此值。</translation>
    </message>
    <message>
        <source>End divisor</source>
        <translation>结束除数</translation>
    </message>
    <message>
        <source>The last rate is the first over this.</source>
        <translation>最终学习率等于初始学习率除以此值。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>Fall back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>When a back end refuses or fails, go on in a slower way. Off stops the run instead.</source>
        <translation>后端拒绝或失败时，改用较慢的方式继续。关闭后则会停止运行。</translation>
    </message>
    <message>
        <source>TF32</source>
        <translation>TF32</translation>
    </message>
    <message>
        <source>Lets a GPU use its tensor cores, which round factors to about three digits.</source>
        <translation>允许 GPU 使用 Tensor Core，它会将乘数舍入到约三位有效数字。</translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation>确定性</translation>
    </message>
    <message>
        <source>Keeps a GPU to algorithms that give the same result each time.</source>
        <translation>让 GPU 只使用每次结果都相同的算法。</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>CUDA 图</translation>
    </message>
    <message>
        <source>Records a step as a CUDA graph, which a GPU starts with one call instead of hundreds.</source>
        <translation>将一步记录为 CUDA 图，GPU 只需一次调用即可启动，而不是数百次。</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作空间</translation>
    </message>
    <message>
        <source>The most GPU memory, in MiB, that a convolution may borrow in order to run faster.</source>
        <translation>卷积为加速而最多可借用的显存，单位为 MiB。</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Which samples are held out: a share of each class, any at random, whole groups, or the latest. Windows go by time unless this says otherwise.</source>
        <translation>留出哪些样本：每个类别按比例、随机、整组或最新的样本。除非在此另行指定，窗口按时间划分。</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>划分依据</translation>
    </message>
    <message>
        <source>The field that holds the groups or the times.</source>
        <translation>存放分组或时间的字段。</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Fill gaps with</source>
        <translation>缺失值填补</translation>
    </message>
    <message>
        <source>What stands in for a missing number: the training split&apos;s mean or median. With none, a missing value is an error.</source>
        <translation>用什么代替缺失的数值：训练集的均值或中位数。设为 none 时，缺失值视为错误。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Columns to read as numbers, whatever they look like.</source>
        <translation>一律按数值读取的列，无论其内容看起来如何。</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别列</translation>
    </message>
    <message>
        <source>Columns to read as categories, such as postal codes.</source>
        <translation>按类别读取的列，如邮政编码。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Columns to read as dates. Numbers in them are a spreadsheet&apos;s serial numbers, or written like 20240301.</source>
        <translation>按日期读取的列。其中的数字是电子表格的日期序列号，或形如 20240301。</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Columns to read as free text.</source>
        <translation>按自由文本读取的列。</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Columns of image paths to read as masks.</source>
        <translation>按掩码读取的图像路径列。</translation>
    </message>
    <message>
        <source>Sliding windows</source>
        <translation>滑动窗口</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Cuts a series into samples of this many rows.</source>
        <translation>将序列切分为样本，每个样本包含这么多行。</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>预测步长</translation>
    </message>
    <message>
        <source>How many rows after its window a sample predicts.</source>
        <translation>样本要预测其窗口之后的多少行。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>The rows from one window to the next.</source>
        <translation>相邻两个窗口之间相隔的行数。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>How an image gets its Input&apos;s proportions: stretched, or with its edges cut off.</source>
        <translation>如何使图像符合其 Input 的宽高比：拉伸，或裁去边缘。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>The share of each side that is kept, around the centre.</source>
        <translation>以中心为准，每条边保留的比例。</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>How pixels are blended in resizing. Masks are never blended.</source>
        <translation>缩放时像素的混合方式。掩码从不混合。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>What a table&apos;s image paths start from, relative to the table&apos;s own folder.</source>
        <translation>表格中图像路径的起点，相对于表格所在的文件夹。</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>数据增强</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Mirrors half of the training images from left to right.</source>
        <translation>将一半的训练图像左右翻转。</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Mirrors half of the training images from top to bottom.</source>
        <translation>将一半的训练图像上下翻转。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Zooms in at a random place, cutting up to this share off the sides. From 1 on, it counts pixels.</source>
        <translation>在随机位置放大，各边最多裁去此比例。不小于 1 时按像素计。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Moves an image by up to this share of its sides. From 1 on, it counts pixels.</source>
        <translation>平移图像，幅度最多为边长的此比例。不小于 1 时按像素计。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns an image by up to this many degrees either way.</source>
        <translation>向任一方向旋转图像，最多旋转此度数。</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Makes an image brighter or darker by up to this share.</source>
        <translation>将图像调亮或调暗，幅度最多为此比例。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Adds normal noise of this deviation to every Input of numbers.</source>
        <translation>为每个数值型 Input 加上具有此标准差的正态噪声。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词</translation>
    </message>
    <message>
        <source>Minimum count</source>
        <translation>最低词频</translation>
    </message>
    <message>
        <source>A word that the training split has less often counts as unknown.</source>
        <translation>在训练集中出现次数少于此值的词按未知词处理。</translation>
    </message>
    <message>
        <source>Maximum words</source>
        <translation>最大词数</translation>
    </message>
    <message>
        <source>Cuts longer texts to this many words.</source>
        <translation>将较长的文本截断为这么多个词。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as UTF-8, Windows-1251 or Shift_JIS.</source>
        <translation>文本的编码，如 UTF-8、Windows-1251 或 Shift_JIS。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What stands between cells: one character, or tab or space.</source>
        <translation>单元格之间的分隔符：单个字符，或 tab、space。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Whether one and a half is written 1.5 or 1,5.</source>
        <translation>一点五写作 1.5 还是 1,5。</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Whether 01/02/2024 has the day first (dmy) or the month (mdy).</source>
        <translation>01/02/2024 是日在前（dmy）还是月在前（mdy）。</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失标记</translation>
    </message>
    <message>
        <source>The texts that mark a missing value, in place of NA, null and the like. An empty cell always does.</source>
        <translation>表示缺失值的文本，用来取代 NA、null 等。空单元格始终表示缺失。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The name of the sheet to read.</source>
        <translation>要读取的工作表的名称。</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头行</translation>
    </message>
    <message>
        <source>The number of the row that names the columns, or 0 if none does.</source>
        <translation>列名所在行的行号；没有列名则为 0。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Names for the columns of a table that has no header.</source>
        <translation>为没有表头的表格指定的列名。</translation>
    </message>
    <message>
        <source>Skip first</source>
        <translation>跳过开头</translation>
    </message>
    <message>
        <source>Rows to leave out below the header, such as one of units.</source>
        <translation>表头下方要略过的行数，如单位行。</translation>
    </message>
    <message>
        <source>Skip last</source>
        <translation>跳过末尾</translation>
    </message>
    <message>
        <source>Rows to leave out at the end, such as notes. With 0, a row of totals is read too.</source>
        <translation>末尾要略过的行数，如备注。设为 0 时，合计行也会被读取。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>The most MiB of arrays or images to hold in memory. The rest streams from its files.</source>
        <translation>内存中最多保留多少 MiB 的数组或图像。其余部分从文件流式读取。</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>早停</translation>
    </message>
    <message>
        <source>Ends the run once this many epochs in a row have not lowered the validation loss.</source>
        <translation>验证损失连续这么多轮没有下降时，结束运行。</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>最小降幅</translation>
    </message>
    <message>
        <source>For stopping early, the loss must fall by more than this to count as lower.</source>
        <translation>判断早停时，损失的降幅须超过此值才算下降。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>How many checkpoints to keep: the last two, and others spread over the run.</source>
        <translation>保留的检查点数量：最后两个，以及分布在整个运行中的其他检查点。</translation>
    </message>
    <message>
        <source>With bf16, training rounds the factors of its products to 16 bits, which is faster. Weights and sums stay in float32.</source>
        <translation>使用 bf16 时，训练会将乘数舍入到 16 位，速度更快。权重和累加仍使用 float32。</translation>
    </message>
    <message>
        <source>Tokenizer</source>
        <translation>分词器</translation>
    </message>
    <message>
        <source>Text goes in as the words of the training data, or as the pieces that a pretrained encoder knows.</source>
        <translation>文本按训练数据中的词输入，或按预训练编码器认识的子词输入。</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>A vocab.txt, its folder or hf:OWNER/NAME@REVISION. By default it lies beside the weights.</source>
        <translation>vocab.txt、其所在的文件夹或 hf:OWNER/NAME@REVISION。默认与权重位于同一文件夹。</translation>
    </message>
    <message>
        <source>Maximum pieces</source>
        <translation>最大子词数</translation>
    </message>
    <message>
        <source>What the encoder takes at once. A longer sentence is tagged in parts, and a longer text is cut.</source>
        <translation>编码器一次能接受的子词数。更长的句子会分段标注，更长的文本会被截断。</translation>
    </message>
    <message>
        <source>Whether a text file is a table, or has a token or a sentence on each line.</source>
        <translation>文本文件是表格，还是每行一个词元或一个句子。</translation>
    </message>
    <message>
        <source>Weights to start from: a safetensors file, a folder that holds model.safetensors, or hf:OWNER/NAME@REVISION.</source>
        <translation>作为起点的权重：safetensors 文件、包含 model.safetensors 的文件夹，或 hf:OWNER/NAME@REVISION。</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>The most MiB in which to keep what frozen first layers give, so that they run only once. With 0 they run in every step.</source>
        <translation>最多用多少 MiB 保存前部冻结层的输出，使这些层只需运行一次。设为 0 时，它们每步都会运行。</translation>
    </message>
</context>
<context>
    <name>Sizes</name>
    <message>
        <source>kernel {kernel}, stride {stride}, padding {padding}</source>
        <translation>核 {kernel}，步幅 {stride}，填充 {padding}</translation>
    </message>
    <message>
        <source>kernel {kernel}, stride {stride}</source>
        <translation>核 {kernel}，步幅 {stride}</translation>
    </message>
    <message>
        <source>kernel {kernel}, padding {padding}</source>
        <translation>核 {kernel}，填充 {padding}</translation>
    </message>
    <message>
        <source>kernel {kernel}, no padding</source>
        <translation>核 {kernel}，无填充</translation>
    </message>
    <message>
        <source>{sizes} read as {axes}</source>
        <translation>{sizes} 按 {axes} 读取</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>声明值</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>today</source>
        <translation>今天</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n 天前</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw a neural network, then train it.</source>
        <translation>画出神经网络，然后训练它。</translation>
    </message>
    <message>
        <source>Blank network</source>
        <translation>空白网络</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>从示例开始</translation>
    </message>
    <message>
        <source>Data is included. One click opens it, a second trains it.</source>
        <translation>自带数据。点一下打开，再点一下训练。</translation>
    </message>
    <message>
        <source>Learn from a real failure</source>
        <translation>从真实的失败中学习</translation>
    </message>
    <message>
        <source>Networks that broke in other frameworks, and what Netloom does with them.</source>
        <translation>在其他框架中出过错的网络，以及 Netloom 如何处理它们。</translation>
    </message>
    <message>
        <source>The models and runs that you open will be listed here. To open one, you can also drop it on this window.</source>
        <translation>打开过的模型和运行会列在这里。也可以将它们拖放到此窗口中打开。</translation>
    </message>
    <message>
        <source>Start from a pretrained network</source>
        <translation>从预训练网络开始</translation>
    </message>
    <message>
        <source>Choose one, drop your data on it, and train. A few hundred samples will do.</source>
        <translation>选择一个，拖入数据，然后训练。几百个样本就够了。</translation>
    </message>
    <message>
        <source>Type what the catalogue lacks</source>
        <translation>层库里没有的，自己写</translation>
    </message>
    <message>
        <source>Layers and losses from a formula.</source>
        <translation>用公式定义层和损失。</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>没有错误</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s) so far</source>
        <translation>
            <numerusform>目前 %n 个参数</numerusform>
        </translation>
    </message>
    <message>
        <source>{backend}: {reason}</source>
        <translation>{backend}：{reason}</translation>
    </message>
    <message numerus="yes">
        <source>↓ %n layer(s) stepped down</source>
        <translation>
            <numerusform>↓ %n 个层已降级</numerusform>
        </translation>
    </message>
    <message>
        <source>Run in {folder}</source>
        <translation>运行位于 {folder}</translation>
    </message>
    <message>
        <source>Saving the run in {folder}</source>
        <translation>正在将运行保存到 {folder}</translation>
    </message>
    <message>
        <source>Finished in {time}. Saved in {folder}</source>
        <translation>已完成，耗时 {time}。已保存到 {folder}</translation>
    </message>
    <message>
        <source>Stopped after {time}. Saved in {folder}</source>
        <translation>已停止，耗时 {time}。已保存到 {folder}</translation>
    </message>
    <message>
        <source>Failed after {time}. Saved in {folder}</source>
        <translation>已失败，耗时 {time}。已保存到 {folder}</translation>
    </message>
    <message>
        <source>Following the run in {folder}</source>
        <translation>正在跟踪 {folder} 中的运行</translation>
    </message>
    <message>
        <source>Checkpoint saved at step {step} in {folder}</source>
        <translation>第 {step} 步的检查点已保存到 {folder}</translation>
    </message>
    <message numerus="yes">
        <source>{backend} on %n rank(s)</source>
        <translation>
            <numerusform>{backend}，%n 个进程</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SteerSection</name>
    <message>
        <source>Steer</source>
        <translation>实时调整</translation>
    </message>
    <message>
        <source>from the next step</source>
        <translation>从下一步起生效</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>Checking each trial’s network…</source>
        <translation>正在检查各试验的网络…</translation>
    </message>
    <message>
        <source>Each trial is a run of its own, which the Runs tab lists.</source>
        <translation>每个试验都是一次单独的运行，列在“运行记录”选项卡中。</translation>
    </message>
    <message>
        <source>{done} of {all} trials are done. The sweep is in {folder}</source>
        <translation>已完成 {done}/{all} 个试验。超参数搜索位于 {folder}</translation>
    </message>
    <message>
        <source>Choose a setting to vary.</source>
        <translation>请选择要搜索的设置。</translation>
    </message>
    <message>
        <source>{key} needs some values, as in 16,32,64 or 0.0001..0.1.</source>
        <translation>{key} 需要一些取值，如 16,32,64 或 0.0001..0.1。</translation>
    </message>
    <message>
        <source>{key} cannot take the range &quot;{text}&quot;. Write the lower number first, as in 0.0001..0.1. It may end in :linear, or if it is above 0, in :log.</source>
        <translation>{key} 不能使用范围“{text}”。请先写较小的数，如 0.0001..0.1。末尾可加 :linear；范围大于 0 时也可加 :log。</translation>
    </message>
    <message>
        <source>That grid has more than {most} trials. Vary less, or search at random.</source>
        <translation>该网格的试验超过 {most} 个。请减少取值，或改用随机搜索。</translation>
    </message>
    <message>
        <source>{key} is varied twice.</source>
        <translation>{key} 被指定了两次。</translation>
    </message>
    <message>
        <source>None of the trials can be trained. The first: {reason}</source>
        <translation>所有试验都无法训练。第一个试验：{reason}</translation>
    </message>
    <message>
        <source>This network has no {metric} to compare trials by.</source>
        <translation>此网络没有可用于比较试验的 {metric}。</translation>
    </message>
    <message>
        <source>{folder} already holds a sweep. Resume it, or choose another folder.</source>
        <translation>{folder} 中已有一次超参数搜索。请恢复它，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>{folder} already holds other files. A sweep needs a new or empty folder.</source>
        <translation>{folder} 中已有其他文件。超参数搜索需要新的或空的文件夹。</translation>
    </message>
    <message>
        <source>{folder} is not the folder of a sweep.</source>
        <translation>{folder} 不是超参数搜索的文件夹。</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Resume a sweep…</source>
        <translation>恢复搜索…</translation>
    </message>
    <message>
        <source>Use the best settings</source>
        <translation>使用最佳设置</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>超参数搜索</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stop the sweep? It can be resumed later.</source>
        <translation>是否停止超参数搜索？以后可以恢复。</translation>
    </message>
    <message>
        <source>Resume a sweep</source>
        <translation>恢复搜索</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>SweepForm</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Values or trials</source>
        <translation>取值数或试验数</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>比较依据</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Stop weak trials early</source>
        <translation>提前停止较差的试验</translation>
    </message>
    <message>
        <source>Vary another setting</source>
        <translation>添加要搜索的设置</translation>
    </message>
    <message>
        <source>values a range</source>
        <translation>个值/范围</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>个试验</translation>
    </message>
    <message>
        <source>Values are a list such as 16,32,64 or a range such as 0.0001..0.1</source>
        <translation>取值可以是列表（如 16,32,64）或范围（如 0.0001..0.1）</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>要尝试的值</translation>
    </message>
    <message>
        <source>Do not vary this</source>
        <translation>不搜索此项</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Epoch {epoch} of {epochs}</source>
        <translation>第 {epoch}/{epochs} 轮</translation>
    </message>
    <message>
        <source>{rate} samples/s · {time} left</source>
        <translation>{rate} 样本/秒 · 剩余 {time}</translation>
    </message>
    <message>
        <source>Can’t train: there are no layers</source>
        <translation>无法训练：没有层</translation>
    </message>
    <message>
        <source>Can’t train: {layer} has an error</source>
        <translation>无法训练：{layer} 有错误</translation>
    </message>
    <message>
        <source>Can’t train: there is no loss</source>
        <translation>无法训练：没有损失</translation>
    </message>
    <message>
        <source>Can’t train: there is no training data</source>
        <translation>无法训练：没有训练数据</translation>
    </message>
    <message>
        <source>Can’t train. {reason}</source>
        <translation>无法训练。{reason}</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Paused at step {step}</source>
        <translation>已在第 {step} 步暂停</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Extend…</source>
        <translation>延长…</translation>
    </message>
    <message>
        <source>Running the frozen layers once…</source>
        <translation>正在预先计算冻结层…</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>{file} has no weights. Give a run folder, or a model that names a weights file.</source>
        <translation>{file} 没有权重。请指定运行文件夹，或指定了权重文件的模型。</translation>
    </message>
    <message>
        <source>The model has no test or validation data, so name the data to score.</source>
        <translation>模型没有测试或验证数据，请指定要评估的数据。</translation>
    </message>
    <message>
        <source>The training data has changed since the run, so its validation split cannot be made again. Name the data to score.</source>
        <translation>训练数据在该运行之后已更改，因此无法重现其验证集。请指定要评估的数据。</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence}{next}</translation>
    </message>
    <message>
        <source>{layer} gives a weight for &quot;{name}&quot;, but the data has no such class.</source>
        <translation>{layer} 为“{name}”指定了权重，但数据中没有这个类别。</translation>
    </message>
    <message>
        <source>The machine ran out of memory.</source>
        <translation>本机内存不足。</translation>
    </message>
    <message>
        <source>Netloom met a fault of its own: {cause}.</source>
        <translation>Netloom 发生内部故障：{cause}。</translation>
    </message>
    <message>
        <source>The run stopped because fallbacks are turned off. {reason}</source>
        <translation>回退已关闭，因此运行已停止。{reason}</translation>
    </message>
    <message>
        <source>The loss or its gradient is no longer a finite number at step {step}, so that step was not applied. Try a lower learning rate, or scale the data down.</source>
        <translation>第 {step} 步的损失或其梯度不再是有限数值，因此未应用该步。请尝试降低学习率，或缩小数据的数值范围。</translation>
    </message>
    <message>
        <source>The model names no training data, so column statistics and class names come from the data that is scored. The scores are wrong if those differ from training&apos;s.</source>
        <translation>模型未指定训练数据，因此列统计量和类别名称取自被评估的数据。如果它们与训练时的不同，得分就是错误的。</translation>
    </message>
    <message>
        <source>The training data cannot be used, so nothing is taken from it. {cause}</source>
        <translation>训练数据无法使用，因此未从中获取任何信息。{cause}</translation>
    </message>
    <message>
        <source>The model&apos;s training data is a table, whose columns are standardised. These arrays go in as they are, and the results are not scaled back.</source>
        <translation>模型的训练数据是表格，其各列经过了标准化。这些数组将按原样输入，结果也不会还原到原始尺度。</translation>
    </message>
    <message>
        <source>The model has no test or validation data, so name the data to predict for.</source>
        <translation>模型没有测试或验证数据，请指定要预测的数据。</translation>
    </message>
    <message>
        <source>{layer} gives classes at every position of {shape}, which a table cannot hold. Write an NPZ file instead.</source>
        <translation>{layer} 在 {shape} 的每个位置都给出类别，表格无法容纳。请改为写入 NPZ 文件。</translation>
    </message>
    <message>
        <source>{first} and {second} give different numbers of steps, which one table cannot hold. Write an NPZ file instead.</source>
        <translation>{first} 和 {second} 给出的时间步数不同，一个表格无法容纳。请改为写入 NPZ 文件。</translation>
    </message>
    <message>
        <source>The output {name} has the name that the lengths of {layer} need. Rename one of them.</source>
        <translation>输出 {name} 占用了 {layer} 的长度数组所需的名称。请重命名其中之一。</translation>
    </message>
    <message>
        <source>Only a run has best weights, and {file} is a model.</source>
        <translation>只有运行才有最佳权重，而 {file} 是模型。</translation>
    </message>
    <message>
        <source>The network has no loss, so it cannot be scored.</source>
        <translation>网络没有损失，因此无法评估。</translation>
    </message>
    <message>
        <source>The model names no training data, so column statistics and class names come from the data in hand. The predictions are wrong if those differ from training&apos;s, and stay standardised where it has no target.</source>
        <translation>模型未指定训练数据，因此列统计量和类别名称取自当前数据。如果它们与训练时的不同，预测就是错误的；当前数据没有目标时，预测将保持标准化后的尺度。</translation>
    </message>
    <message>
        <source>Only a CrossEntropyLoss that reads labels from the data has class weights.</source>
        <translation>只有从数据中读取标签的 CrossEntropyLoss 才有类别权重。</translation>
    </message>
    <message>
        <source>{key} cannot change during a run. Branch a new run for that.</source>
        <translation>{key} 不能在运行期间更改。请为此创建分支运行。</translation>
    </message>
    <message>
        <source>The loss did not fall clearly at any rate. Check whether the network can overfit one batch.</source>
        <translation>在任何学习率下损失都没有明显下降。请检查网络能否过拟合一批数据。</translation>
    </message>
    <message>
        <source>The loss was lowest at a rate of {lowest}. A tenth of that, {rate}, is a good start.</source>
        <translation>学习率为 {lowest} 时损失最低。取其十分之一（{rate}）是不错的起点。</translation>
    </message>
    <message>
        <source>It can: the loss on {samples} samples fell from {first} to {last} in {steps} steps. The network, its loss and its optimiser work together.</source>
        <translation>能：{samples} 个样本的损失在 {steps} 步内从 {first} 降到了 {last}。网络、损失和优化器配合正常。</translation>
    </message>
    <message>
        <source>It cannot: the loss on {samples} samples blew up within {steps} steps. Try a lower learning rate, or scale the data down.</source>
        <translation>不能：{samples} 个样本的损失在 {steps} 步内发散了。请尝试降低学习率，或缩小数据的数值范围。</translation>
    </message>
    <message>
        <source>It cannot: the loss on {samples} samples stayed near {first} for {steps} steps. Look for frozen layers, dead units, or a learning rate that is far too low.</source>
        <translation>不能：{samples} 个样本的损失在 {steps} 步内一直停留在 {first} 附近。请检查是否有冻结的层、死亡单元，或学习率是否过低。</translation>
    </message>
    <message>
        <source>Not within {steps} steps: the loss on {samples} samples fell only from {first} to {last}. The network may be too small, or the learning rate too low or too high.</source>
        <translation>{steps} 步内不能：{samples} 个样本的损失只从 {first} 降到了 {last}。可能是网络太小，或学习率过低或过高。</translation>
    </message>
    <message numerus="yes">
        <source>It stopped early, because the loss had not fallen for %n epoch(s).</source>
        <translation>
            <numerusform>损失已连续 %n 轮没有下降，因此提前停止。</numerusform>
        </translation>
    </message>
    <message>
        <source>The loss or its gradient is no longer a finite number at step {step}, so that step was not applied. {layer} was the first to give such a number. Try a lower learning rate, or scale the data down.</source>
        <translation>第 {step} 步的损失或其梯度不再是有限数值，因此未应用该步。最先给出非有限值的是 {layer}。请尝试降低学习率，或缩小数据的数值范围。</translation>
    </message>
    <message>
        <source>The layers cannot be shown. {cause}</source>
        <translation>无法显示各层。{cause}</translation>
    </message>
    <message>
        <source>The weights of {layer} are no longer finite numbers after step {step}, so the run keeps those of step {kept}. Try a lower learning rate, or scale the data down.</source>
        <translation>第 {step} 步之后，{layer} 的权重不再是有限数值，因此本次运行保留第 {kept} 步的权重。请尝试降低学习率，或缩小数据的数值范围。</translation>
    </message>
    <message>
        <source>{key} cannot change, because that layer has no optimiser of its own. Change its rate_multiplier instead.</source>
        <translation>{key} 无法更改，因为该层没有自己的优化器。请改为调整其 rate_multiplier。</translation>
    </message>
    <message>
        <source>The last weights were ruined, so the run keeps those of step {step}.</source>
        <translation>最新权重已损坏，因此本次运行保留第 {step} 步的权重。</translation>
    </message>
    <message>
        <source>The last weights give no finite validation loss. Try a lower learning rate, or look for extreme values in the validation data.</source>
        <translation>最新权重得出的验证损失不是有限数值。请尝试降低学习率，或检查验证数据中是否有极端值。</translation>
    </message>
    <message>
        <source>The frozen layers up to {layer} run once. Their results take {size} in a temporary file.</source>
        <translation>到 {layer} 为止的冻结层只运行一次。其结果在临时文件中占用 {size}。</translation>
    </message>
    <message>
        <source>The frozen layers up to {layer} run once. Their results take {size} of memory.</source>
        <translation>到 {layer} 为止的冻结层只运行一次。其结果占用 {size} 内存。</translation>
    </message>
    <message>
        <source>The frozen layers run again in every step. {cause}</source>
        <translation>冻结层在每一步都会重新运行。{cause}</translation>
    </message>
    <message>
        <source>Their results would take {size}, and training.cache_mb allows {limit}.</source>
        <translation>其结果将占用 {size}，而 training.cache_mb 只允许 {limit}。</translation>
    </message>
    <message>
        <source>Their results would take {size}, which is more than half of what is free for temporary files. The variable TMPDIR can name another folder.</source>
        <translation>其结果将占用 {size}，超过了临时文件可用空间的一半。可用环境变量 TMPDIR 指定其他文件夹。</translation>
    </message>
    <message>
        <source>Another rank has no room for their results.</source>
        <translation>另一个进程没有空间存放其结果。</translation>
    </message>
</context>
<context>
    <name>Weights</name>
    <message>
        <source>{file} lacks the tensor {tensor}, of the shape {wanted}.</source>
        <translation>{file} 缺少形状为 {wanted} 的张量 {tensor}。</translation>
    </message>
    <message>
        <source>The tensor {tensor} has the shape {found} in {file}, but the network needs {wanted}.</source>
        <translation>张量 {tensor} 在 {file} 中的形状为 {found}，但网络需要 {wanted}。</translation>
    </message>
    <message>
        <source>{file}: the tensor {tensor} holds numbers that are not finite.</source>
        <translation>{file}：张量 {tensor} 包含非有限值。</translation>
    </message>
    <message>
        <source>{file} is not a safetensors file.</source>
        <translation>{file} 不是 safetensors 文件。</translation>
    </message>
    <message>
        <source>{file} is cut short within its header.</source>
        <translation>{file} 在文件头处被截断。</translation>
    </message>
    <message>
        <source>{file}: the tensor {tensor} has the unknown type &quot;{type}&quot;.</source>
        <translation>{file}：张量 {tensor} 的类型“{type}”未知。</translation>
    </message>
    <message>
        <source>{file}: the shape and offsets of the tensor {tensor} do not agree.</source>
        <translation>{file}：张量 {tensor} 的形状与偏移量不一致。</translation>
    </message>
    <message>
        <source>{file} is cut short within the tensor {tensor}.</source>
        <translation>{file} 在张量 {tensor} 处被截断。</translation>
    </message>
    <message>
        <source>{file}: the tensor {tensor} does not start where the one before it ends.</source>
        <translation>{file}：张量 {tensor} 没有紧接在前一个张量之后。</translation>
    </message>
    <message>
        <source>These layers start afresh, and have not been trained: {layers}.</source>
        <translation>以下各层已重新初始化，尚未训练：{layers}。</translation>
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
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} 分钟</translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <translation>{hours} 小时 {minutes} 分钟</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s)</source>
        <translation>
            <numerusform>%n 个参数</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Fold or unfold the panel</source>
        <translation>折叠或展开面板</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加显示</translation>
    </message>
    <message>
        <source>Gradient size</source>
        <translation>梯度大小</translation>
    </message>
    <message>
        <source>Dead units</source>
        <translation>死亡单元</translation>
    </message>
    <message>
        <source>Time in a step</source>
        <translation>每步耗时</translation>
    </message>
</context>
</TS>
