<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en_GB">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a r&amp;un…</source>
        <translation>&amp;Lauf öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>&amp;Netz</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>&amp;Probleme</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>&amp;Diagramme</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Schichten</translation>
    </message>
    <message>
        <source>In&amp;spector</source>
        <translation>&amp;Inspektor</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Schicht</translation>
    </message>
    <message>
        <source>&amp;Add a layer</source>
        <translation>Schicht &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Edit its settings</source>
        <translation>&amp;Einstellungen bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Apply the first &amp;fix</source>
        <translation>Erste &amp;Korrektur anwenden</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Show the run’s &amp;folder</source>
        <translation>&amp;Ordner des Laufs zeigen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Netloom</source>
        <translation>Über &amp;Netloom</translation>
    </message>
    <message>
        <source>&amp;Back ends</source>
        <translation>&amp;Backends</translation>
    </message>
    <message>
        <source>Train &amp;on</source>
        <translation>Trainieren &amp;auf</translation>
    </message>
    <message>
        <source>New model from &amp;data</source>
        <translation>Neues &amp;Modell aus Daten</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>Aus einer &amp;Datei…</translation>
    </message>
    <message>
        <source>From a f&amp;older…</source>
        <translation>Aus einem &amp;Ordner…</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>D&amp;aten</translation>
    </message>
    <message>
        <source>Re&amp;load from disk</source>
        <translation>Neu la&amp;den</translation>
    </message>
    <message>
        <source>Recover unsaved &amp;work</source>
        <translation>Ungespeicherte Arbeit &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Delete and r&amp;econnect</source>
        <translation>Löschen und neu &amp;verbinden</translation>
    </message>
    <message>
        <source>&amp;Find a layer…</source>
        <translation>Schicht s&amp;uchen…</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>Ausri&amp;chten</translation>
    </message>
    <message>
        <source>In a &amp;row</source>
        <translation>In einer &amp;Zeile</translation>
    </message>
    <message>
        <source>In a &amp;column</source>
        <translation>In einer &amp;Spalte</translation>
    </message>
    <message>
        <source>Evenly &amp;across</source>
        <translation>&amp;Waagerecht verteilen</translation>
    </message>
    <message>
        <source>Evenly &amp;down</source>
        <translation>Senkrecht &amp;verteilen</translation>
    </message>
    <message>
        <source>To the &amp;grid</source>
        <translation>Am &amp;Raster</translation>
    </message>
    <message>
        <source>La&amp;y out</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>Lay o&amp;ut again</source>
        <translation>&amp;Neu anordnen</translation>
    </message>
    <message>
        <source>&amp;Left to right</source>
        <translation>Von &amp;links nach rechts</translation>
    </message>
    <message>
        <source>&amp;Top to bottom</source>
        <translation>Von &amp;oben nach unten</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>Übersi&amp;chtskarte</translation>
    </message>
    <message>
        <source>Command pal&amp;ette…</source>
        <translation>Befeh&amp;lspalette…</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>&amp;Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Change its &amp;type…</source>
        <translation>&amp;Typ ändern…</translation>
    </message>
    <message>
        <source>Connect an &amp;input…</source>
        <translation>E&amp;ingabe verbinden…</translation>
    </message>
    <message>
        <source>B&amp;ypass</source>
        <translation>Ü&amp;berbrücken</translation>
    </message>
    <message>
        <source>Use as &amp;output</source>
        <translation>Als &amp;Ausgabe verwenden</translation>
    </message>
    <message>
        <source>E&amp;xplain the problem</source>
        <translation>Problem e&amp;rklären</translation>
    </message>
    <message>
        <source>&amp;Silence the warning</source>
        <translation>&amp;Warnung stummschalten</translation>
    </message>
    <message>
        <source>&amp;Group into a block</source>
        <translation>Zu einem Block &amp;gruppieren</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>Gruppierung auflö&amp;sen</translation>
    </message>
    <message>
        <source>Open the &amp;block</source>
        <translation>Bl&amp;ock öffnen</translation>
    </message>
    <message>
        <source>Collapse t&amp;he block</source>
        <translation>Block &amp;zuklappen</translation>
    </message>
    <message>
        <source>&amp;Keep the block in the palette</source>
        <translation>Block in der &amp;Palette behalten</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>E&amp;rgebnisse</translation>
    </message>
    <message>
        <source>R&amp;uns</source>
        <translation>Lä&amp;ufe</translation>
    </message>
    <message>
        <source>O&amp;verlay</source>
        <translation>O&amp;verlay</translation>
    </message>
    <message>
        <source>Train on one &amp;batch</source>
        <translation>Mit einem &amp;Batch trainieren</translation>
    </message>
    <message>
        <source>&amp;Go on with the run</source>
        <translation>Lauf &amp;weiterführen</translation>
    </message>
    <message>
        <source>&amp;Extend the run…</source>
        <translation>Lauf &amp;verlängern…</translation>
    </message>
    <message>
        <source>Save a &amp;checkpoint</source>
        <translation>&amp;Checkpoint speichern</translation>
    </message>
    <message>
        <source>Br&amp;anch from the last checkpoint…</source>
        <translation>Vom letzten Checkpoint ab&amp;zweigen…</translation>
    </message>
    <message>
        <source>Find a &amp;learning rate</source>
        <translation>&amp;Lernrate finden</translation>
    </message>
    <message>
        <source>Can it o&amp;verfit one batch?</source>
        <translation>Gelingt Überan&amp;passung an einen Batch?</translation>
    </message>
    <message>
        <source>S&amp;weep…</source>
        <translation>Versuchs&amp;reihe…</translation>
    </message>
    <message>
        <source>E&amp;xport the charts</source>
        <translation>Diagramme e&amp;xportieren</translation>
    </message>
    <message>
        <source>Free&amp;ze up to here</source>
        <translation>Bis zu dieser S&amp;chicht einfrieren</translation>
    </message>
    <message>
        <source>Unfreeze &amp;whole network</source>
        <translation>Gesa&amp;mtes Netz auftauen</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Sprac&amp;he</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>A layer of type {type} has no name.</source>
        <translation>Eine Schicht vom Typ {type} hat keinen Namen.</translation>
    </message>
    <message>
        <source>Two layers are called {layer}.</source>
        <translation>Zwei Schichten heißen {layer}.</translation>
    </message>
    <message>
        <source>{layer} is part of a cycle, so it needs its own result: {cycle}.</source>
        <translation>{layer} ist Teil eines Kreises und braucht so das eigene Ergebnis: {cycle}.</translation>
    </message>
    <message>
        <source>{layer} takes its input from {name}, but no layer has that name.</source>
        <translation>{layer} bezieht die Eingabe von {name}, aber keine Schicht heißt so.</translation>
    </message>
    <message>
        <source>{layer} has the unknown type &quot;{type}&quot;.</source>
        <translation>{layer} hat den unbekannten Typ „{type}“.</translation>
    </message>
    <message>
        <source>{layer} has no input.</source>
        <translation>{layer} hat keine Eingabe.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n input(s), but needs at least {least}.</source>
        <translation>
            <numerusform>{layer} hat %n Eingabe, braucht aber mindestens {least}.</numerusform>
            <numerusform>{layer} hat %n Eingaben, braucht aber mindestens {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n input(s), but {type} takes at most {most}.</source>
        <translation>
            <numerusform>{layer} hat %n Eingabe, aber {type} nimmt höchstens {most}.</numerusform>
            <numerusform>{layer} hat %n Eingaben, aber {type} nimmt höchstens {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} shares in a circle, so no layer owns its parameters.</source>
        <translation>{layer} teilt im Kreis, sodass die Parameter keiner Schicht gehören.</translation>
    </message>
    <message>
        <source>{layer} cannot share with {owner}, which is of another type.</source>
        <translation>{layer} kann nicht mit {owner} teilen, weil die Typen verschieden sind.</translation>
    </message>
    <message>
        <source>{layer} takes the loss {source} as an input, but nothing can follow a loss.</source>
        <translation>{layer} nimmt den Verlust {source} als Eingabe, aber auf einen Verlust kann nichts folgen.</translation>
    </message>
    <message>
        <source>{layer} needs numbers to compute with, but {source} holds indices.</source>
        <translation>{layer} braucht Zahlen zum Rechnen, aber {source} enthält Indizes.</translation>
    </message>
    <message>
        <source>The outputs list {name}, but no layer has that name.</source>
        <translation>Die Ausgaben nennen {name}, aber keine Schicht heißt so.</translation>
    </message>
    <message>
        <source>The outputs list the loss {name}. List what it receives instead.</source>
        <translation>Die Ausgaben nennen den Verlust {name}. Nennen Sie stattdessen, was er erhält.</translation>
    </message>
    <message>
        <source>There is no setting {key}.</source>
        <translation>Die Einstellung {key} gibt es nicht.</translation>
    </message>
    <message>
        <source>The setting {key} is {value}, but it must be {wanted}.</source>
        <translation>Die Einstellung {key} ist {value}, erwartet wird aber {wanted}.</translation>
    </message>
    <message>
        <source>Did you mean {nearest}?</source>
        <translation>Meinten Sie {nearest}?</translation>
    </message>
    <message>
        <source>{layer} gives &quot;{key}&quot;, but {type} has no such attribute.</source>
        <translation>{layer} gibt „{key}“ an, aber {type} hat kein solches Attribut.</translation>
    </message>
    <message>
        <source>{layer} has {key} {value}, but it must be {wanted}.</source>
        <translation>{layer} hat für {key} den Wert {value}, erwartet wird aber {wanted}.</translation>
    </message>
    <message>
        <source>{layer} needs &quot;{key}&quot;: {wanted}.</source>
        <translation>{layer} braucht „{key}“: {wanted}.</translation>
    </message>
    <message>
        <source>The {key} of {layer} has no effect while its {other} is {value}.</source>
        <translation>{key} von {layer} hat keine Wirkung, solange {other} {value} ist.</translation>
    </message>
    <message>
        <source>The setting {key} has no effect while {other} is {value}.</source>
        <translation>Die Einstellung {key} hat keine Wirkung, solange {other} {value} ist.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>The setting {key} is missing: it must be {wanted}.</source>
        <translation>Die Einstellung {key} fehlt. Erwartet wird: {wanted}.</translation>
    </message>
    <message>
        <source>{layer} shares with {name}, but no layer of that name runs.</source>
        <translation>{layer} teilt mit {name}, aber keine Schicht dieses Namens wird ausgeführt.</translation>
    </message>
    <message>
        <source>{layer} needs &quot;block&quot;: the name of the block to run.</source>
        <translation>{layer} braucht „block“: den Namen des Blocks, der ausgeführt werden soll.</translation>
    </message>
    <message>
        <source>{layer} runs {block}, but the model has no such block.</source>
        <translation>{layer} führt {block} aus, aber das Modell hat keinen solchen Block.</translation>
    </message>
    <message>
        <source>{layer} runs {block} inside itself, which would never end.</source>
        <translation>{layer} führt den Block {block} in ihm selbst aus, was nie enden würde.</translation>
    </message>
    <message>
        <source>{layer} lies inside {most} blocks, which is the limit.</source>
        <translation>{layer} liegt in {most} verschachtelten Blöcken, und das ist die Grenze.</translation>
    </message>
    <message>
        <source>{layer} would take the network past {most} layers.</source>
        <translation>Mit {layer} hätte das Netz mehr als {most} Schichten.</translation>
    </message>
    <message>
        <source>{layer} runs {block}, which lists several outputs. A block gives one.</source>
        <translation>{layer} führt den Block {block} aus, der mehrere Ausgaben nennt. Ein Block liefert nur eine.</translation>
    </message>
    <message>
        <source>{layer} runs {block}, which has no layer to give its result.</source>
        <translation>{layer} führt den Block {block} aus, in dem keine Schicht das Ergebnis liefert.</translation>
    </message>
    <message>
        <source>{layer} runs {block}, whose output {name} is none of its layers.</source>
        <translation>{layer} führt den Block {block} aus, dessen Ausgabe {name} keine seiner Schichten ist.</translation>
    </message>
    <message>
        <source>{layer} is a placeholder for the imported type {type}. Replace it with layers that do the same.</source>
        <translation>{layer} ist ein Platzhalter für den importierten Typ {type}. Ersetzen Sie ihn durch Schichten, die dasselbe tun.</translation>
    </message>
    <message>
        <source>The names of {layer} and a layer inside it take more than {most} bytes.</source>
        <translation>Die Namen von {layer} und einer Schicht darin belegen mehr als {most} Bytes.</translation>
    </message>
</context>
<context>
    <name>Axis</name>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>channel count</source>
        <translation>Kanalzahl</translation>
    </message>
</context>
<context>
    <name>BackendControls</name>
    <message>
        <source>Train on</source>
        <translation>Trainieren auf</translation>
    </message>
    <message>
        <source>For every run on this machine. It is not saved with the model.</source>
        <translation>Gilt für jeden Lauf auf diesem Rechner und wird nicht mit dem Modell gespeichert.</translation>
    </message>
    <message>
        <source>GPU settings</source>
        <translation>GPU-Einstellungen</translation>
    </message>
</context>
<context>
    <name>Backends</name>
    <message>
        <source>oneDNN reported: {cause}.</source>
        <translation>oneDNN meldet: {cause}.</translation>
    </message>
    <message>
        <source>It computes in float32 only.</source>
        <translation>Es rechnet nur in float32.</translation>
    </message>
    <message>
        <source>Netloom was built without its GPU plug-in.</source>
        <translation>Netloom wurde ohne sein GPU-Plug-in gebaut.</translation>
    </message>
    <message>
        <source>Build Netloom again.</source>
        <translation>Bauen Sie Netloom neu.</translation>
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
        <translation>Referenz</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s), with oneDNN {version}.</source>
        <translation>
            <numerusform>%n Thread, mit oneDNN {version}.</numerusform>
            <numerusform>%n Threads, mit oneDNN {version}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow and plain, for checking results.</source>
        <translation>Langsam und schlicht, zum Prüfen von Ergebnissen.</translation>
    </message>
    <message>
        <source>The cuda back end cannot be used. {reason} {cure}</source>
        <translation>Das Backend cuda ist nicht nutzbar. {reason} {cure}</translation>
    </message>
    <message>
        <source>The plug-in could not be loaded: {cause}.</source>
        <translation>Das Plug-in ließ sich nicht laden: {cause}.</translation>
    </message>
    <message>
        <source>The plug-in {file} comes from another build of Netloom.</source>
        <translation>Das Plug-in {file} stammt aus einem anderen Build von Netloom.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU. If that does not help, update the driver.</source>
        <translation>Schließen Sie andere Programme, die die GPU nutzen. Hilft das nicht, aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
        <source>{layer} moves from {from} to {to}. {reason}</source>
        <translation>{layer} wechselt von {from} zu {to}. {reason}</translation>
    </message>
    <message>
        <source>{layer} stays on {to}, by another way. {reason}</source>
        <translation>{layer} bleibt auf {to}, auf anderem Weg. {reason}</translation>
    </message>
    <message>
        <source>the whole network moves from {from} to {to}. {reason}</source>
        <translation>das ganze Netz wechselt von {from} zu {to}. {reason}</translation>
    </message>
    <message>
        <source>the whole network stays on {to}. {reason}</source>
        <translation>das ganze Netz bleibt auf {to}. {reason}</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver and start ./run again. It builds the plug-in, or says why it cannot.</source>
        <translation>Installieren Sie den Treiber von NVIDIA und starten Sie ./run erneut. Es baut das Plug-in oder sagt, warum das nicht geht.</translation>
    </message>
    <message>
        <source>This back end has no bfloat16 arithmetic.</source>
        <translation>Dieses Backend rechnet nicht in bfloat16.</translation>
    </message>
    <message>
        <source>This processor has no bfloat16 instructions.</source>
        <translation>Dieser Prozessor hat keine bfloat16-Befehle.</translation>
    </message>
    <message>
        <source>Instructions: {names}.</source>
        <translation>Befehlssätze: {names}.</translation>
    </message>
    <message>
        <source>on rank {rank}, {what}</source>
        <translation>auf Rang {rank}: {what}</translation>
    </message>
</context>
<context>
    <name>BackendsPanel</name>
    <message>
        <source>Press Train, and each layer’s back end and time will be listed here.</source>
        <translation>Klicken Sie auf Trainieren, dann stehen hier Backend und Zeit jeder Schicht.</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>Backends</translation>
    </message>
    <message>
        <source>Layers and their back ends</source>
        <translation>Schichten und ihre Backends</translation>
    </message>
</context>
<context>
    <name>BlockSection</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Block name</source>
        <translation>Name des Blocks</translation>
    </message>
    <message>
        <source>Renames the block for all its uses.</source>
        <translation>Benennt den Block überall um, wo er verwendet wird.</translation>
    </message>
    <message>
        <source>Runs the block</source>
        <translation>Führt diesen Block aus</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>A block that you keep in the palette.</source>
        <translation>Ein Block, den Sie in der Palette behalten.</translation>
    </message>
    <message>
        <source>A block of this model.</source>
        <translation>Ein Block dieses Modells.</translation>
    </message>
    <message>
        <source>Two convolutions with a shortcut round them. It keeps the shape, so it can repeat.</source>
        <translation>Zwei Faltungen mit einer Abkürzung um sie herum. Der Block behält die Form bei und lässt sich daher wiederholen.</translation>
    </message>
    <message>
        <source>A residual stage that halves the map and changes the channels, on its shortcut too.</source>
        <translation>Eine Residualstufe, die die Karte halbiert und die Kanalzahl ändert, auch auf ihrer Abkürzung.</translation>
    </message>
    <message>
        <source>Windows of 1, 3 and 5 and a pooling, side by side, with their channels joined.</source>
        <translation>Fenster der Größen 1, 3 und 5 und ein Pooling nebeneinander, deren Kanäle verkettet werden.</translation>
    </message>
    <message>
        <source>A U-Net stage that halves the map, then convolves it twice.</source>
        <translation>Eine U-Net-Stufe, die die Karte halbiert und dann zweimal faltet.</translation>
    </message>
    <message>
        <source>A U-Net stage that doubles its first input, joins the skip from its second, and convolves them twice.</source>
        <translation>Eine U-Net-Stufe, die ihre erste Eingabe auf die doppelte Größe bringt, mit der Abkürzung aus der zweiten verkettet und beides zweimal faltet.</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Graphviz’s dot could not be run, so the layout is a simple one. Install the graphviz package for fewer crossing wires.</source>
        <translation>dot aus Graphviz ließ sich nicht ausführen, daher ist die Anordnung einfach gehalten. Mit dem Paket graphviz kreuzen sich weniger Verbindungen.</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Wird angeordnet…</translation>
    </message>
    <message>
        <source>Start with an Input</source>
        <translation>Beginnen Sie mit einem Input</translation>
    </message>
    <message>
        <source>Nothing can follow a loss.</source>
        <translation>Auf einen Verlust kann nichts folgen.</translation>
    </message>
    <message>
        <source>{layer} takes no input.</source>
        <translation>{layer} nimmt keine Eingabe.</translation>
    </message>
    <message>
        <source>This wire would close a loop.</source>
        <translation>Diese Verbindung würde einen Kreis schließen.</translation>
    </message>
    <message>
        <source>{millions} M</source>
        <translation>{millions} Mio.</translation>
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
        <translation>Ursache: {size}</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>to {backend}</source>
        <translation>zur {backend}</translation>
    </message>
    <message>
        <source>Runs on {backend}</source>
        <translation>Läuft auf {backend}</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Drag it here from the layers on the left, or just type its name. Each layer that you add follows the selected one. Or drop your data here, and get a network that fits it.</source>
        <translation>Ziehen Sie ihn aus den Schichten links hierher, oder tippen Sie einfach seinen Namen. Jede Schicht, die Sie hinzufügen, folgt auf die ausgewählte. Oder legen Sie Ihre Daten hier ab, und Sie erhalten ein passendes Netz.</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Schicht hinzufügen</translation>
    </message>
    <message>
        <source>There are no layers to draw.</source>
        <translation>Es gibt keine Schichten zum Zeichnen.</translation>
    </message>
    <message>
        <source>Let go to put it on this wire</source>
        <translation>Loslassen, um sie in diese Verbindung einzufügen</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
    <message>
        <source>bypassed</source>
        <translation>überbrückt</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>Let go to add a layer</source>
        <translation>Loslassen, um eine Schicht hinzuzufügen</translation>
    </message>
    <message>
        <source>{layer} would give {shape}</source>
        <translation>{layer} ergäbe {shape}</translation>
    </message>
    <message>
        <source>{share} dead</source>
        <translation>{share} tot</translation>
    </message>
    <message>
        <source>First not finite</source>
        <translation>Zuerst nicht endlich</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>pretrained</source>
        <translation>vortrainiert</translation>
    </message>
    <message>
        <source>partly frozen</source>
        <translation>teils eingefroren</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>eingefroren</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>Geglättet</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Step {step} of {total}</source>
        <translation>Schritt {step} von {total}</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Saved as {file} in the run’s folder.</source>
        <translation>Als {file} im Ordner des Laufs gespeichert.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>Beispiele/s</translation>
    </message>
    <message>
        <source>Changed from {before} to {after}. A resumed run makes this change again.</source>
        <translation>Von {before} auf {after} geändert. Ein fortgesetzter Lauf nimmt diese Änderung erneut vor.</translation>
    </message>
</context>
<context>
    <name>ChartsPanel</name>
    <message>
        <source>Log scale</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Press Train, and the loss and accuracy will be drawn here.</source>
        <translation>Klicken Sie auf Trainieren, dann erscheinen hier Verlust und Genauigkeit.</translation>
    </message>
    <message>
        <source>Training charts</source>
        <translation>Trainingsdiagramme</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Lower chart</source>
        <translation>Unteres Diagramm</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Export the charts</source>
        <translation>Diagramme exportieren</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 für %2 gehalten: %3</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Tatsächlich</translation>
    </message>
</context>
<context>
    <name>Costs</name>
    <message>
        <source>whole input</source>
        <translation>ganze Eingabe</translation>
    </message>
</context>
<context>
    <name>Crumbs</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Previous repeat</source>
        <translation>Vorige Wiederholung</translation>
    </message>
    <message>
        <source>Repeat {number} of {count}</source>
        <translation>Wiederholung {number} von {count}</translation>
    </message>
    <message>
        <source>Next repeat</source>
        <translation>Nächste Wiederholung</translation>
    </message>
    <message numerus="yes">
        <source>Edits change the block {block}, which runs %n time(s)</source>
        <translation>
            <numerusform>Änderungen gelten für den Block {block}, der %n-mal läuft</numerusform>
            <numerusform>Änderungen gelten für den Block {block}, der %n-mal läuft</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>{layer} reads {field} from {file}, but the setting ignore leaves it out.</source>
        <translation>{layer} liest {field} aus {file}, aber die Einstellung ignore lässt es weg.</translation>
    </message>
    <message>
        <source>{layer} reads the field {field}, but {file} has only {fields}.</source>
        <translation>{layer} liest das Feld {field}, aber {file} hat nur {fields}.</translation>
    </message>
    <message>
        <source>Did you mean {nearest}?</source>
        <translation>Meinten Sie {nearest}?</translation>
    </message>
    <message>
        <source>The stored preprocessing says nothing about {layer}.</source>
        <translation>Die gespeicherte Vorverarbeitung sagt nichts über {layer}.</translation>
    </message>
    <message>
        <source>{layer} is trained on arrays, but {file} is a table.</source>
        <translation>{layer} ist auf Arrays trainiert, aber {file} ist eine Tabelle.</translation>
    </message>
    <message>
        <source>{layer} is trained on a table, but {file} holds arrays.</source>
        <translation>{layer} ist auf einer Tabelle trainiert, aber {file} enthält Arrays.</translation>
    </message>
    <message>
        <source>{layer} needs numbers, but {field} in {file} holds text such as &quot;{text}&quot;.</source>
        <translation>{layer} braucht Zahlen, aber {field} in {file} enthält Text wie „{text}“.</translation>
    </message>
    <message>
        <source>{layer} needs whole numbers from 0, but {field} in {file} holds others.</source>
        <translation>{layer} braucht ganze Zahlen ab 0, aber {field} in {file} enthält andere.</translation>
    </message>
    <message>
        <source>{layer} needs labels of the shape {wanted} for each sample, but {field} in {file} gives {offered}.</source>
        <translation>{layer} braucht je Beispiel Labels der Form {wanted}, aber {field} in {file} liefert {offered}.</translation>
    </message>
    <message>
        <source>{layer} gets {wanted} for each sample, but its target {field} in {file} is {offered}.</source>
        <translation>{layer} erhält je Beispiel {wanted}, aber das Ziel {field} in {file} ist {offered}.</translation>
    </message>
    <message>
        <source>{layer} is declared as {wanted}, but each sample of {field} in {file} is {offered}.</source>
        <translation>{layer} ist als {wanted} deklariert, aber jedes Beispiel von {field} in {file} ist {offered}.</translation>
    </message>
    <message>
        <source>A one-hot row must hold a single 1 among zeros.</source>
        <translation>Eine One-Hot-Zeile muss genau eine 1 zwischen Nullen enthalten.</translation>
    </message>
    <message>
        <source>{layer} could read any of {fields} in {file}. Give it the name of one, or ignore the others.</source>
        <translation>{layer} könnte jedes der Felder {fields} in {file} lesen. Geben Sie der Schicht den Namen eines Feldes, oder ignorieren Sie die anderen.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} is declared as {wanted}, but {file} gives %n value(s) for each sample, from {fields}.</source>
        <translation>
            <numerusform>{layer} ist als {wanted} deklariert, aber {file} liefert je Beispiel %n Wert, aus {fields}.</numerusform>
            <numerusform>{layer} ist als {wanted} deklariert, aber {file} liefert je Beispiel %n Werte, aus {fields}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A text column gives one value for each distinct entry. Those of {column} are {names}.</source>
        <translation>Eine Textspalte liefert für jeden verschiedenen Eintrag einen Wert. Die Einträge von {column} sind {names}.</translation>
    </message>
    <message>
        <source>{layer} knows its classes by name, but {field} in {file} holds numbers.</source>
        <translation>{layer} kennt die Klassen beim Namen, aber {field} in {file} enthält Zahlen.</translation>
    </message>
    <message>
        <source>{field} in {file} holds the label &quot;{label}&quot;, which is not one of the classes of {layer}.</source>
        <translation>{field} in {file} enthält das Label „{label}“, das keine der Klassen von {layer} ist.</translation>
    </message>
    <message>
        <source>The classes are those of the training data, unless the setting data.classes lists them.</source>
        <translation>Es gelten die Klassen der Trainingsdaten, sofern die Einstellung data.classes sie nicht aufzählt.</translation>
    </message>
    <message>
        <source>{layer} needs class numbers, but {field} in {file} holds fractions.</source>
        <translation>{layer} braucht Klassennummern, aber {field} in {file} enthält Bruchzahlen.</translation>
    </message>
    <message>
        <source>To predict a quantity, use MSELoss.</source>
        <translation>Um eine Größe vorherzusagen, verwenden Sie MSELoss.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets %n class(es), numbered 0 to {last}, but the labels in {field} of {file} run from {least} to {most}.</source>
        <translation>
            <numerusform>{layer} erhält %n Klasse, nummeriert von 0 bis {last}, aber die Labels in {field} von {file} reichen von {least} bis {most}.</numerusform>
            <numerusform>{layer} erhält %n Klassen, nummeriert von 0 bis {last}, aber die Labels in {field} von {file} reichen von {least} bis {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>If it is the name of a class, list the classes in the setting data.classes.</source>
        <translation>Falls das der Name einer Klasse ist, zählen Sie die Klassen in der Einstellung data.classes auf.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets %n class(es), but {field} in {file} has {count}.</source>
        <translation>
            <numerusform>{layer} erhält %n Klasse, aber {field} in {file} hat {count}.</numerusform>
            <numerusform>{layer} erhält %n Klassen, aber {field} in {file} hat {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are {names}.</source>
        <translation>Es sind {names}.</translation>
    </message>
    <message>
        <source>{file} does not describe a run&apos;s preprocessing.</source>
        <translation>{file} beschreibt nicht die Vorverarbeitung eines Laufs.</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: the cell is empty.</source>
        <translation>{file}, Zeile {row}, Spalte {column}: Die Zelle ist leer.</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; marks a missing value.</source>
        <translation>{file}, Zeile {row}, Spalte {column}: „{value}“ steht für einen fehlenden Wert.</translation>
    </message>
    <message>
        <source>{file}, row {row}: the header is repeated among the samples.</source>
        <translation>{file}, Zeile {row}: Die Kopfzeile wiederholt sich zwischen den Beispielen.</translation>
    </message>
    <message>
        <source>{file}, row {row}: a quote is opened and never closed.</source>
        <translation>{file}, Zeile {row}: Ein Anführungszeichen wird geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>{file}, row {row}: text follows a closing quote. Write a quote within a cell twice.</source>
        <translation>{file}, Zeile {row}: Auf ein schließendes Anführungszeichen folgt Text. Schreiben Sie ein Anführungszeichen in einer Zelle doppelt.</translation>
    </message>
    <message>
        <source>{file} is not an IDX file.</source>
        <translation>{file} ist keine IDX-Datei.</translation>
    </message>
    <message>
        <source>{file} is cut short within its header.</source>
        <translation>{file} bricht im Dateikopf ab.</translation>
    </message>
    <message>
        <source>{file} is cut short: its header promises {sizes} values, but only {count} follow.</source>
        <translation>{file} bricht ab: Der Dateikopf verspricht {sizes} Werte, aber es folgen nur {count}.</translation>
    </message>
    <message>
        <source>{file} holds more than the {sizes} values that its header promises.</source>
        <translation>{file} enthält mehr als die {sizes} Werte, die der Dateikopf verspricht.</translation>
    </message>
    <message>
        <source>{file} holds only labels. Give the images file, and its labels are found beside it.</source>
        <translation>{file} enthält nur Labels. Geben Sie die Bilddatei an; ihre Labels werden daneben gefunden.</translation>
    </message>
    <message>
        <source>{file} has no labels file beside it. That has the same name, with &quot;labels&quot; in place of &quot;images&quot;.</source>
        <translation>Neben {file} liegt keine Labeldatei. Sie hat denselben Namen, mit „labels“ statt „images“.</translation>
    </message>
    <message numerus="yes">
        <source>{file} holds %n image(s), but the number of labels in {labels} is {count}.</source>
        <translation>
            <numerusform>{file} enthält %n Bild, aber die Zahl der Labels in {labels} ist {count}.</numerusform>
            <numerusform>{file} enthält %n Bilder, aber die Zahl der Labels in {labels} ist {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} cannot be unpacked: it is cut short or damaged.</source>
        <translation>{file} lässt sich nicht entpacken: Die Datei ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>{file}: the array {field} has the type {type}, which is neither real numbers nor text.</source>
        <translation>{file}: Das Array {field} hat den Typ {type}, also weder reelle Zahlen noch Text.</translation>
    </message>
    <message>
        <source>{file}: the array {field} does not hold the {sizes} values that its header promises.</source>
        <translation>{file}: Das Array {field} enthält nicht die {sizes} Werte, die sein Kopf verspricht.</translation>
    </message>
    <message>
        <source>{file}: the array {field} has a damaged header.</source>
        <translation>{file}: Das Array {field} hat einen beschädigten Kopf.</translation>
    </message>
    <message>
        <source>{file}: the array {field} holds Python objects or records. Save it as a plain array of numbers or texts.</source>
        <translation>{file}: Das Array {field} enthält Python-Objekte oder Datensätze. Speichern Sie es als schlichtes Array aus Zahlen oder Texten.</translation>
    </message>
    <message numerus="yes">
        <source>{file}: the array {field} has %n sample(s), but {other} has {count}.</source>
        <translation>
            <numerusform>{file}: Das Array {field} hat %n Beispiel, aber {other} hat {count}.</numerusform>
            <numerusform>{file}: Das Array {field} hat %n Beispiele, aber {other} hat {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no data called {name}. Built in are {names}.</source>
        <translation>Es gibt keine Daten namens {name}. Eingebaut sind {names}.</translation>
    </message>
    <message>
        <source>{file} is a pipe or a device. Data must be in a file.</source>
        <translation>{file} ist eine Pipe oder ein Gerät. Daten müssen in einer Datei stehen.</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <translation>{file} ist leer.</translation>
    </message>
    <message>
        <source>{file} holds no samples.</source>
        <translation>{file} enthält keine Beispiele.</translation>
    </message>
    <message>
        <source>{file}: the array {field} holds {value} in sample {sample}, counting from 0.</source>
        <translation>{file}: Das Array {field} enthält {value} in Beispiel {sample}, von 0 an gezählt.</translation>
    </message>
    <message>
        <source>{file}: the array {field} is empty.</source>
        <translation>{file}: Das Array {field} ist leer.</translation>
    </message>
    <message>
        <source>{file}: {field} holds text that is not UTF-8. Save the file as UTF-8.</source>
        <translation>{file}: {field} enthält Text, der nicht UTF-8 ist. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Stopped while the data was being read.</source>
        <translation>Gestoppt, während die Daten gelesen wurden.</translation>
    </message>
    <message>
        <source>The model names no training data.</source>
        <translation>Das Modell nennt keine Trainingsdaten.</translation>
    </message>
    <message>
        <source>If that is padding, give each sample&apos;s true length in an array {lengths}.</source>
        <translation>Falls das Füllwerte sind, geben Sie die wahre Länge jedes Beispiels in einem Array {lengths} an.</translation>
    </message>
    <message>
        <source>{layer} takes {wanted}, with no T axis, but the columns sequence and time make {file} a table of sequences.</source>
        <translation>{layer} nimmt {wanted} ohne T-Achse, aber die Spalten sequence und time machen {file} zu einer Tabelle von Sequenzen.</translation>
    </message>
    <message>
        <source>{layer} takes {wanted}, with no T axis, but {file} gives a length for each sample of {field}.</source>
        <translation>{layer} nimmt {wanted} ohne T-Achse, aber {file} nennt für jedes Beispiel von {field} eine Länge.</translation>
    </message>
    <message>
        <source>To take each row as a sample, list both in the setting ignore.</source>
        <translation>Damit jede Zeile ein Beispiel ist, tragen Sie beide in die Einstellung ignore ein.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} is declared as {wanted}, but {file} gives %n value(s) for each step, from {fields}.</source>
        <translation>
            <numerusform>{layer} ist als {wanted} deklariert, aber {file} liefert je Schritt %n Wert aus {fields}.</numerusform>
            <numerusform>{layer} ist als {wanted} deklariert, aber {file} liefert je Schritt %n Werte aus {fields}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows are the steps of sequences only in a table that has columns named exactly sequence and time.</source>
        <translation>Zeilen sind nur dann Schritte von Sequenzen, wenn die Tabelle Spalten hat, die genau sequence und time heißen.</translation>
    </message>
    <message>
        <source>{layer} needs one target for a whole sequence, but {field} in {file} has one for each step.</source>
        <translation>{layer} braucht ein Ziel für die ganze Sequenz, aber {field} in {file} hat eines je Schritt.</translation>
    </message>
    <message>
        <source>{layer} is trained on sequences, but {file} lacks one of the columns sequence and time, spelt just so.</source>
        <translation>{layer} wurde mit Sequenzen trainiert, aber in {file} fehlt eine der Spalten sequence und time in genau dieser Schreibweise.</translation>
    </message>
    <message>
        <source>{layer} is trained on single rows, but the columns sequence and time make {file} a table of sequences.</source>
        <translation>{layer} wurde mit einzelnen Zeilen trainiert, aber die Spalten sequence und time machen {file} zu einer Tabelle von Sequenzen.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} tells two classes apart, but {field} in {file} has %n class(es): {names}.</source>
        <translation>
            <numerusform>{layer} unterscheidet zwei Klassen, aber {field} in {file} hat %n Klasse: {names}.</numerusform>
            <numerusform>{layer} unterscheidet zwei Klassen, aber {field} in {file} hat %n Klassen: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>To choose among several classes, use CrossEntropyLoss.</source>
        <translation>Für die Wahl unter mehreren Klassen nehmen Sie CrossEntropyLoss.</translation>
    </message>
    <message>
        <source>List both in the setting data.classes, the one for 0 first.</source>
        <translation>Tragen Sie beide in die Einstellung data.classes ein, die für 0 zuerst.</translation>
    </message>
    <message>
        <source>{layer} is declared with a fixed length of {declared}, but {file} gives each sample&apos;s length in {lengths}.</source>
        <translation>{layer} ist mit der festen Länge {declared} deklariert, aber {file} nennt die Länge jedes Beispiels in {lengths}.</translation>
    </message>
    <message>
        <source>{layer} is declared with a fixed length of {declared}, but the sequences in {file} have from {shortest} to {longest} steps.</source>
        <translation>{layer} ist mit der festen Länge {declared} deklariert, aber die Sequenzen in {file} haben {shortest} bis {longest} Schritte.</translation>
    </message>
    <message>
        <source>An Input takes any length if its T is null.</source>
        <translation>Ein Input nimmt jede Länge, wenn sein T null ist.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets %n step(s) for sample {sample}, counting from 0, but its target {field} in {file} has {count}.</source>
        <translation>
            <numerusform>{layer} erhält für Beispiel {sample} (ab 0 gezählt) %n Schritt, aber das Ziel {field} in {file} hat {count}.</numerusform>
            <numerusform>{layer} erhält für Beispiel {sample} (ab 0 gezählt) %n Schritte, aber das Ziel {field} in {file} hat {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file}: {lengths} is {length} for sample {sample}, counting from 0, but {layer} finds only %n step(s) in {field}.</source>
        <translation>
            <numerusform>{file}: {lengths} ist {length} für Beispiel {sample} (ab 0 gezählt), aber {layer} findet in {field} nur %n Schritt.</numerusform>
            <numerusform>{file}: {lengths} ist {length} für Beispiel {sample} (ab 0 gezählt), aber {layer} findet in {field} nur %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}: the array {lengths} must hold one number for each sample.</source>
        <translation>{file}: Das Array {lengths} muss je Beispiel eine Zahl enthalten.</translation>
    </message>
    <message>
        <source>{file}: {lengths} is {length} for sample {sample}, counting from 0. A length must be a whole number of steps, from 1 to the padded size.</source>
        <translation>{file}: {lengths} ist {length} für Beispiel {sample} (ab 0 gezählt). Eine Länge muss eine ganze Zahl von Schritten sein, von 1 bis zur aufgefüllten Größe.</translation>
    </message>
    <message>
        <source>{file}, rows {before} and {row}: sequence {sequence} has the time {first} twice.</source>
        <translation>{file}, Zeilen {before} und {row}: Die Sequenz {sequence} hat die Zeit {first} zweimal.</translation>
    </message>
    <message>
        <source>{file}, rows {before} and {row}: {column} changes from {first} to {second} within sequence {sequence}.</source>
        <translation>{file}, Zeilen {before} und {row}: {column} wechselt innerhalb der Sequenz {sequence} von {first} zu {second}.</translation>
    </message>
    <message>
        <source>{layer} needs whole numbers from 0, but {field} in {file} runs from {least} to {most}.</source>
        <translation>{layer} braucht ganze Zahlen ab 0, aber {field} in {file} reicht von {least} bis {most}.</translation>
    </message>
    <message>
        <source>The ids of {layer} are looked up in a vocabulary of {size}, numbered 0 to {last}, but {field} in {file} runs from {least} to {most}.</source>
        <translation>Die IDs von {layer} werden in einem Vokabular der Größe {size} nachgeschlagen, nummeriert von 0 bis {last}, aber {field} in {file} reicht von {least} bis {most}.</translation>
    </message>
    <message>
        <source>{layer} needs targets from 0 to 1, but {field} in {file} runs from {least} to {most}.</source>
        <translation>{layer} braucht Ziele von 0 bis 1, aber {field} in {file} reicht von {least} bis {most}.</translation>
    </message>
    <message>
        <source>That is sequence {sequence} of {file}.</source>
        <translation>Das ist die Sequenz {sequence} in {file}.</translation>
    </message>
    <message>
        <source>That is sample {sample} of {file}, counting from 0.</source>
        <translation>Das ist Beispiel {sample} in {file}, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The columns sequence and time make it a table of sequences, and are no features. Rename them to take each row as a sample.</source>
        <translation>Die Spalten sequence und time machen sie zu einer Tabelle von Sequenzen und sind keine Merkmale. Benennen Sie beide um, damit jede Zeile ein Beispiel ist.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets at most %n step(s), but its target {field} in {file} has {count}, as many as the Input.</source>
        <translation>
            <numerusform>{layer} erhält höchstens %n Schritt, aber das Ziel {field} in {file} hat {count}, so viele wie der Input.</numerusform>
            <numerusform>{layer} erhält höchstens %n Schritte, aber das Ziel {field} in {file} hat {count}, so viele wie der Input.</numerusform>
        </translation>
    </message>
    <message>
        <source>{field} takes {size}, and streams from its file.</source>
        <translation>{field} belegt {size} und wird laufend aus der Datei gelesen.</translation>
    </message>
    <message>
        <source>{file} cannot be read as HDF5: {cause}.</source>
        <translation>{file} lässt sich nicht als HDF5 lesen: {cause}.</translation>
    </message>
    <message>
        <source>{file}: the array {field} claims {sizes} values, which is more than a file of this size may hold. The limit is {limit}.</source>
        <translation>{file}: Das Array {field} gibt {sizes} Werte an, mehr als eine Datei dieser Größe enthalten darf. Die Grenze ist {limit}.</translation>
    </message>
    <message>
        <source>{file}: the array {field} is {sizes}, and its samples differ in size or type from those in {other}, where it is {otherSizes}.</source>
        <translation>{file}: Das Array {field} ist {sizes}, und seine Beispiele unterscheiden sich in Größe oder Typ von denen in {other}, wo es {otherSizes} ist.</translation>
    </message>
    <message>
        <source>{file} lacks the array {field}, which {other} has.</source>
        <translation>In {file} fehlt das Array {field}, das {other} hat.</translation>
    </message>
    <message>
        <source>{file} holds no plain arrays of numbers or texts.</source>
        <translation>{file} enthält keine schlichten Arrays aus Zahlen oder Texten.</translation>
    </message>
    <message numerus="yes">
        <source>It lists %n HDF5 file(s).</source>
        <translation>
            <numerusform>Die Datei zählt %n HDF5-Datei auf.</numerusform>
            <numerusform>Die Datei zählt %n HDF5-Dateien auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are left out, as they hold records or lie in other files: {names}.</source>
        <translation>Diese werden weggelassen, da sie zusammengesetzte Einträge enthalten oder in anderen Dateien liegen: {names}.</translation>
    </message>
    <message>
        <source>{file} is a gzipped NumPy array. Unpack it, or save it as NPZ.</source>
        <translation>{file} ist ein mit gzip gepacktes NumPy-Array. Entpacken Sie es, oder speichern Sie es als NPZ.</translation>
    </message>
    <message>
        <source>The labels come from {labels}.</source>
        <translation>Die Labels stammen aus {labels}.</translation>
    </message>
    <message>
        <source>{file} is a zip archive with no NumPy arrays. Unpack it, and give the file or folder that it holds.</source>
        <translation>{file} ist ein Zip-Archiv ohne NumPy-Arrays. Entpacken Sie es und geben Sie die Datei oder den Ordner darin an.</translation>
    </message>
    <message>
        <source>{layer} reads the images of {field} in {file}, which cannot be the steps of a sequence or a window.</source>
        <translation>{layer} liest die Bilder von {field} in {file}, die nicht die Schritte einer Sequenz oder eines Fensters sein können.</translation>
    </message>
    <message>
        <source>{layer} takes {wanted}, with no T axis, but {file} holds sentences.</source>
        <translation>{layer} nimmt {wanted} ohne T-Achse, aber {file} enthält Sätze.</translation>
    </message>
    <message>
        <source>{layer} is declared as {wanted}, but each window of {file} is {offered}, from {fields}.</source>
        <translation>{layer} ist als {wanted} deklariert, aber jedes Fenster von {file} ist {offered}, aus {fields}.</translation>
    </message>
    <message>
        <source>Data that is too large for memory cannot be unpacked into {folder}: {cause}. The variable TMPDIR can name another folder.</source>
        <translation>Daten, die für den Speicher zu groß sind, lassen sich nicht nach {folder} entpacken: {cause}. Die Variable TMPDIR kann einen anderen Ordner nennen.</translation>
    </message>
    <message>
        <source>{file} became shorter while it was in use.</source>
        <translation>{file} wurde während der Verwendung kürzer.</translation>
    </message>
    <message>
        <source>No sample has its whole target. {place}</source>
        <translation>Kein Beispiel hat ein vollständiges Ziel. {place}</translation>
    </message>
    <message>
        <source>date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>ja oder nein</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>{file} has no field {field}. Did you mean {nearest}?</source>
        <translation>{file} hat kein Feld {field}. Meinten Sie {nearest}?</translation>
    </message>
    <message>
        <source>{file} has no field {field}, only {fields}.</source>
        <translation>{file} hat kein Feld {field}, nur {fields}.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s): {names}</source>
        <translation>
            <numerusform>%n Wert: {names}</numerusform>
            <numerusform>%n Werte: {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation>{least} bis {most}</translation>
    </message>
    <message>
        <source>{least} to {most}, mean {mean}</source>
        <translation>{least} bis {most}, Mittelwert {mean}</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) (is|are) left out, not being PNG, JPEG or BMP: {names}.</source>
        <translation>
            <numerusform>%n Datei wird weggelassen, da sie nicht PNG, JPEG oder BMP ist: {names}.</numerusform>
            <numerusform>%n Dateien werden weggelassen, da sie nicht PNG, JPEG oder BMP sind: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The images have no labels. For classes, put each class in a folder of its own.</source>
        <translation>Die Bilder haben keine Labels. Um Klassen zu erhalten, legen Sie jede Klasse in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Each folder is a class.</source>
        <translation>Jeder Ordner ist eine Klasse.</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) (is|are) left out, being in no class&apos;s folder: {names}.</source>
        <translation>
            <numerusform>%n Bild wird weggelassen, da es in keinem Klassenordner liegt: {names}.</numerusform>
            <numerusform>%n Bilder werden weggelassen, da sie in keinem Klassenordner liegen: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) (is|are) left out, having no images: {names}.</source>
        <translation>
            <numerusform>%n Ordner ist keine Klasse, da er keine Bilder enthält: {names}.</numerusform>
            <numerusform>%n Ordner sind keine Klassen, da sie keine Bilder enthalten: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} has %n mask(s), but needs one, of the same name.</source>
        <translation>
            <numerusform>{file} hat %n Maske, braucht aber genau eine mit demselben Namen.</numerusform>
            <numerusform>{file} hat %n Masken, braucht aber genau eine mit demselben Namen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each image has the mask of the same name as its label.</source>
        <translation>Jedes Bild hat die gleichnamige Maske als Label.</translation>
    </message>
    <message>
        <source>EXIF data turns some images but not their masks, which must have been drawn on the upright images.</source>
        <translation>EXIF-Daten drehen manche Bilder, aber nicht ihre Masken. Diese müssen auf den aufrechten Bildern gezeichnet worden sein.</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) (is|are) left out, being part of no pair: {names}.</source>
        <translation>
            <numerusform>%n Bild wird weggelassen, da es zu keinem Paar gehört: {names}.</numerusform>
            <numerusform>%n Bilder werden weggelassen, da sie zu keinem Paar gehören: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mask {file} is {sizes}, but its image is {imageSizes}, which is another shape.</source>
        <translation>Die Maske {file} ist {sizes}, aber ihr Bild ist {imageSizes} und hat damit eine andere Form.</translation>
    </message>
    <message>
        <source>{file} is a folder that holds no files.</source>
        <translation>{file} ist ein Ordner ohne Dateien.</translation>
    </message>
    <message>
        <source>{file} is a folder with no PNG, JPEG, BMP or NPY files, only {names}.</source>
        <translation>{file} ist ein Ordner ohne PNG-, JPEG-, BMP- oder NPY-Dateien. Er enthält nur {names}.</translation>
    </message>
    <message>
        <source>It holds a folder for each split, and only {folder} is read.</source>
        <translation>Der Ordner enthält je Teilmenge einen Unterordner, und nur {folder} wird gelesen.</translation>
    </message>
    <message>
        <source>{file} changed while it was in use.</source>
        <translation>{file} hat sich während der Verwendung geändert.</translation>
    </message>
    <message>
        <source>{layer} needs whole numbers, but {field} in {file} holds images.</source>
        <translation>{layer} braucht ganze Zahlen, aber {field} in {file} enthält Bilder.</translation>
    </message>
    <message>
        <source>If they are masks, list the column in the setting masks.</source>
        <translation>Falls es Masken sind, tragen Sie die Spalte in die Einstellung masks ein.</translation>
    </message>
    <message>
        <source>{layer} needs labels, but the masks of {field} in {file} have thousands of colours.</source>
        <translation>{layer} braucht Labels, aber die Masken von {field} in {file} haben Tausende von Farben.</translation>
    </message>
    <message>
        <source>Save masks as PNG, with no smoothing: JPEG blurs their edges.</source>
        <translation>Speichern Sie Masken als PNG und ohne Glättung: JPEG verwischt ihre Kanten.</translation>
    </message>
    <message>
        <source>{layer} tells two classes apart, but the masks of {field} in {file} hold 0, 1 and 255.</source>
        <translation>{layer} unterscheidet zwei Klassen, aber die Masken von {field} in {file} enthalten 0, 1 und 255.</translation>
    </message>
    <message numerus="yes">
        <source>The images of {field} come in %n size(s), and are resized to fit.</source>
        <translation>
            <numerusform>Die Bilder von {field} liegen in %n Größe vor und werden passend skaliert.</numerusform>
            <numerusform>Die Bilder von {field} liegen in %n Größen vor und werden passend skaliert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) of {field} (has|have) transparency, which only an Input of 2 or 4 channels gets.</source>
        <translation>
            <numerusform>%n Bild von {field} hat Transparenz, die nur ein Input mit 2 oder 4 Kanälen erhält.</numerusform>
            <numerusform>%n Bilder von {field} haben Transparenz, die nur ein Input mit 2 oder 4 Kanälen erhält.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) of {field} (is|are) turned upright, as the camera noted.</source>
        <translation>
            <numerusform>%n Bild von {field} wird aufrecht gedreht, wie von der Kamera vermerkt.</numerusform>
            <numerusform>%n Bilder von {field} werden aufrecht gedreht, wie von der Kamera vermerkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The masks of {field} give one index different colours. Their labels are the indices, so the files may disagree.</source>
        <translation>Die Masken von {field} geben demselben Index verschiedene Farben. Ihre Labels sind die Indizes, daher widersprechen sich die Dateien womöglich.</translation>
    </message>
    <message>
        <source>Every pixel of the masks of {field} has the same label. Transparency is not read.</source>
        <translation>Jedes Pixel der Masken von {field} hat dasselbe Label. Transparenz wird nicht gelesen.</translation>
    </message>
    <message>
        <source>{file}, column {column}: {cause} Paths start from the table&apos;s folder, or from the setting image_folder.</source>
        <translation>{file}, Spalte {column}: {cause} Pfade gehen vom Ordner der Tabelle oder von der Einstellung image_folder aus.</translation>
    </message>
    <message>
        <source>{file} is {width} pixels wide and {height} high, which is more than the limit of {limit} pixels.</source>
        <translation>{file} ist {width} Pixel breit und {height} hoch und überschreitet damit die Grenze von {limit} Pixeln.</translation>
    </message>
    <message>
        <source>{file} is a damaged image: {cause}.</source>
        <translation>{file} ist ein beschädigtes Bild: {cause}.</translation>
    </message>
    <message>
        <source>{file} is not a PNG, JPEG or BMP image.</source>
        <translation>{file} ist kein PNG-, JPEG- oder BMP-Bild.</translation>
    </message>
    <message>
        <source>{file} takes {size}, but would unpack to more than the limit of {limit}, which is {factor} times its size or {least}. If it is sound, store it without compression.</source>
        <translation>{file} belegt {size}, würde entpackt aber die Grenze von {limit} überschreiten (das {factor}-Fache der Dateigröße, mindestens {least}). Falls die Datei in Ordnung ist, speichern Sie sie ohne Kompression.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) (has|have) no {field}, so samples that need it as their target are left out. {place}</source>
        <translation>
            <numerusform>In %n Zeile fehlt {field}, daher werden Beispiele weggelassen, die es als Ziel brauchen. {place}</numerusform>
            <numerusform>In %n Zeilen fehlt {field}, daher werden Beispiele weggelassen, die es als Ziel brauchen. {place}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} lacks %n value(s), in {fields}. A number is filled in from the training split, and a category gives zeros.</source>
        <translation>
            <numerusform>In {file} fehlt %n Wert, in {fields}. Eine Zahl wird aus den Trainingsdaten ergänzt, und eine Kategorie ergibt Nullen.</numerusform>
            <numerusform>In {file} fehlen %n Werte, in {fields}. Eine Zahl wird aus den Trainingsdaten ergänzt, und eine Kategorie ergibt Nullen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} reads {fields} from {file}. Ids and free text teach nothing, and in a sorted file they give the answer away.</source>
        <translation>{layer} liest {fields} aus {file}. Aus IDs und Freitext lässt sich nichts lernen, und in einer sortierten Datei verraten sie die Antwort.</translation>
    </message>
    <message>
        <source>{file}: {remark}</source>
        <translation>{file}: {remark}</translation>
    </message>
    <message>
        <source>No layer reads {fields} in {file}.</source>
        <translation>Keine Schicht liest {fields} in {file}.</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>keiner Einheit</translation>
    </message>
    <message>
        <source>{field} in {file} is written with {unit}, but in training with {trained}.</source>
        <translation>{field} in {file} ist mit {unit} geschrieben, im Training aber mit {trained}.</translation>
    </message>
    <message>
        <source>{field} in {file} holds categories that training never saw, which give zeros: {names}.</source>
        <translation>{field} in {file} enthält Kategorien, die im Training nie vorkamen und Nullen ergeben: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) (has|have) no {field}, which counts as one unknown word. {place}</source>
        <translation>
            <numerusform>In %n Zeile fehlt {field}, was als ein unbekanntes Wort zählt. {place}</numerusform>
            <numerusform>In %n Zeilen fehlt {field}, was als ein unbekanntes Wort zählt. {place}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) of {field} in {file} (is|are) cut to {count} words, as the setting max_words says.</source>
        <translation>
            <numerusform>%n Text von {field} in {file} wird auf {count} Wörter gekürzt, wie es die Einstellung max_words vorgibt.</numerusform>
            <numerusform>%n Texte von {field} in {file} werden auf {count} Wörter gekürzt, wie es die Einstellung max_words vorgibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words of {field} in {file} need up to {count} ids, but the vocabulary has {size}. The rarest count as unknown.</source>
        <translation>Die Wörter von {field} in {file} brauchen bis zu {count} IDs, aber das Vokabular hat {size}. Die seltensten gelten als unbekannt.</translation>
    </message>
    <message>
        <source>{remark} The setting {option} changes that.</source>
        <translation>{remark} Die Einstellung {option} ändert das.</translation>
    </message>
    <message>
        <source>{file} is a spreadsheet of another format. Save it as .xlsx or CSV.</source>
        <translation>{file} ist ein Tabellendokument in einem anderen Format. Speichern Sie es als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so it is read as {encoding}.</source>
        <translation>Der Text ist kein UTF-8 und wird daher als {encoding} gelesen.</translation>
    </message>
    <message>
        <source>The text is {encoding}.</source>
        <translation>Der Text ist in {encoding} kodiert.</translation>
    </message>
    <message>
        <source>{file} is an old Excel file, or has a password. Save it as .xlsx or CSV.</source>
        <translation>{file} ist eine alte Excel-Datei oder hat ein Passwort. Speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>{file} is of no format that Netloom reads: CSV, TSV, xlsx, CoNLL, NPY, NPZ, HDF5, IDX, PNG, JPEG or BMP.</source>
        <translation>{file} hat keines der Formate, die Netloom liest: CSV, TSV, xlsx, CoNLL, NPY, NPZ, HDF5, IDX, PNG, JPEG oder BMP.</translation>
    </message>
    <message>
        <source>A split by group needs the setting split_by to name the field that holds the groups.</source>
        <translation>Für eine Aufteilung nach Gruppen muss die Einstellung split_by das Feld nennen, das die Gruppen enthält.</translation>
    </message>
    <message>
        <source>The setting split_by names {field}, which {file} does not have.</source>
        <translation>Die Einstellung split_by nennt {field}, das es in {file} nicht gibt.</translation>
    </message>
    <message>
        <source>The data cannot be split by {field}. {cause}</source>
        <translation>Die Daten lassen sich nicht nach {field} aufteilen. {cause}</translation>
    </message>
    <message>
        <source>A split by time needs a number or a date for each sample, but {field} in {file} holds something else.</source>
        <translation>Eine Aufteilung nach der Zeit braucht je Beispiel eine Zahl oder ein Datum, aber {field} in {file} enthält etwas anderes.</translation>
    </message>
    <message>
        <source>A split by group needs one value for each sample, but {field} in {file} holds more.</source>
        <translation>Eine Aufteilung nach Gruppen braucht je Beispiel einen Wert, aber {field} in {file} enthält mehrere.</translation>
    </message>
    <message>
        <source>The data cannot be split by {field}, which is the same for all of {file}.</source>
        <translation>Die Daten lassen sich nicht nach {field} aufteilen, denn es ist in {file} überall gleich.</translation>
    </message>
    <message>
        <source>The validation split leaves no sample of {file} to train on. Lower the setting validation_fraction.</source>
        <translation>Der Rückhalt für die Validierung lässt kein Beispiel von {file} zum Trainieren übrig. Senken Sie die Einstellung validation_fraction.</translation>
    </message>
    <message>
        <source>an id</source>
        <translation>eine ID</translation>
    </message>
    <message>
        <source>the same in every row</source>
        <translation>in jeder Zeile gleich</translation>
    </message>
    <message>
        <source>free text</source>
        <translation>Freitext</translation>
    </message>
    <message>
        <source>too many categories</source>
        <translation>zu viele Kategorien</translation>
    </message>
    <message>
        <source>{file}, row {row}: there are more columns than the limit of {limit}. Save such wide data as NPZ or HDF5.</source>
        <translation>{file}, Zeile {row}: Die Zahl der Spalten überschreitet die Grenze von {limit}. Speichern Sie so breite Daten als NPZ oder HDF5.</translation>
    </message>
    <message>
        <source>{file} cannot be split at &quot;{separator}&quot;. The setting separator takes one character, or comma, semicolon, tab, bar or space.</source>
        <translation>{file} lässt sich nicht an „{separator}“ trennen. Die Einstellung separator nimmt ein einzelnes Zeichen oder comma, semicolon, tab, bar oder space.</translation>
    </message>
    <message>
        <source>Tabs separate the cells.</source>
        <translation>Tabulatoren trennen die Zellen.</translation>
    </message>
    <message>
        <source>Spaces separate the cells.</source>
        <translation>Leerzeichen trennen die Zellen.</translation>
    </message>
    <message>
        <source>&quot;{separator}&quot; separates the cells.</source>
        <translation>„{separator}“ trennt die Zellen.</translation>
    </message>
    <message>
        <source>No row names the columns: row {row} is the first sample.</source>
        <translation>Keine Zeile benennt die Spalten: Zeile {row} ist das erste Beispiel.</translation>
    </message>
    <message>
        <source>Row {row} is taken to name the columns, although it holds numbers.</source>
        <translation>Zeile {row} gilt als Kopfzeile, obwohl sie Zahlen enthält.</translation>
    </message>
    <message>
        <source>Row {row} names the columns.</source>
        <translation>Zeile {row} benennt die Spalten.</translation>
    </message>
    <message>
        <source>{file}: the setting header names row {row}, which holds nothing.</source>
        <translation>{file}: Die Einstellung header nennt Zeile {row}, die nichts enthält.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) above row {row} (is|are) left out as a title.</source>
        <translation>
            <numerusform>%n Zeile über Zeile {row} wird als Titel weggelassen.</numerusform>
            <numerusform>%n Zeilen über Zeile {row} werden als Titel weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}: the column time holds text such as &quot;{text}&quot;, which cannot be put in order. Give numbers, or dates such as 2024-03-01 08:00.</source>
        <translation>{file}: Die Spalte time enthält Text wie „{text}“, der sich nicht ordnen lässt. Geben Sie Zahlen an oder Datumsangaben wie 2024-03-01 08:00.</translation>
    </message>
    <message>
        <source>The columns sequence and time make each row a step of a sequence.</source>
        <translation>Die Spalten sequence und time machen jede Zeile zu einem Schritt einer Sequenz.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at the start (is|are) left out.</source>
        <translation>
            <numerusform>%n Zeile am Anfang wird weggelassen.</numerusform>
            <numerusform>%n Zeilen am Anfang werden weggelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at the end (is|are) left out.</source>
        <translation>
            <numerusform>%n Zeile am Ende wird weggelassen.</numerusform>
            <numerusform>%n Zeilen am Ende werden weggelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} has %n column(s), but the setting columns names {count}.</source>
        <translation>
            <numerusform>{file} hat %n Spalte, aber die Einstellung columns nennt {count}.</numerusform>
            <numerusform>{file} hat %n Spalten, aber die Einstellung columns nennt {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}, row {row}: two columns are called {column}. If another row names them, or none, give the setting header its number, or 0.</source>
        <translation>{file}, Zeile {row}: Zwei Spalten heißen {column}. Falls eine andere Zeile die Spalten benennt, setzen Sie die Einstellung header auf deren Nummer, falls keine, auf 0.</translation>
    </message>
    <message>
        <source>Each row is a sample. Two columns make sequences only if they are spelt sequence and time.</source>
        <translation>Jede Zeile ist ein Beispiel. Zwei Spalten ergeben nur dann Sequenzen, wenn sie genau sequence und time heißen.</translation>
    </message>
    <message numerus="yes">
        <source>{file}, row {row}: there (is|are) %n cell(s), starting with &quot;{value}&quot;, but row {header} has {count}. Correct it, or see the settings separator, header and skip_last.</source>
        <translation>
            <numerusform>{file}, Zeile {row}: Hier steht %n Zelle, beginnend mit „{value}“, aber Zeile {header} hat {count}. Korrigieren Sie das, oder prüfen Sie die Einstellungen separator, header und skip_last.</numerusform>
            <numerusform>{file}, Zeile {row}: Hier stehen %n Zellen, beginnend mit „{value}“, aber Zeile {header} hat {count}. Korrigieren Sie das, oder prüfen Sie die Einstellungen separator, header und skip_last.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quoted cell in row {row} holds lines that look like rows. If its quotes are strays, those samples are lost.</source>
        <translation>Eine Zelle in Anführungszeichen in Zeile {row} enthält Text, der wie Tabellenzeilen aussieht. Falls die Anführungszeichen versehentlich dort stehen, gehen diese Beispiele verloren.</translation>
    </message>
    <message>
        <source>Row {row} is left out as a row of totals.</source>
        <translation>Zeile {row} wird als Summenzeile weggelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty row(s) (is|are) skipped.</source>
        <translation>
            <numerusform>%n leere Zeile wird übersprungen.</numerusform>
            <numerusform>%n leere Zeilen werden übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column} holds percentages: 40% is read as 0.4.</source>
        <translation>{column} enthält Prozentwerte: 40% wird als 0.4 gelesen.</translation>
    </message>
    <message>
        <source>{column} holds amounts in {unit}.</source>
        <translation>{column} enthält Beträge in {unit}.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is read as {date}.</source>
        <translation>„{value}“ in {column} wird als {date} gelesen.</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is no percentage, unlike other cells of the column.</source>
        <translation>{file}, Zeile {row}, Spalte {column}: „{value}“ ist anders als andere Zellen der Spalte kein Prozentwert.</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is not a date, unlike most of the column. Correct it, or list it in the setting missing, or the column in categories.</source>
        <translation>{file}, Zeile {row}, Spalte {column}: „{value}“ ist anders als der Großteil der Spalte kein Datum. Korrigieren Sie den Wert, oder tragen Sie ihn in die Einstellung missing oder die Spalte in categories ein.</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is not a finite number, unlike most of the column. Correct it, or list it in the setting missing, or the column in categories. The settings skip_first and skip_last leave out rows such as units.</source>
        <translation>{file}, Zeile {row}, Spalte {column}: „{value}“ ist anders als der Großteil der Spalte keine endliche Zahl. Korrigieren Sie den Wert, oder tragen Sie ihn in die Einstellung missing oder die Spalte in categories ein. Die Einstellungen skip_first und skip_last lassen Zeilen weg, etwa solche mit Einheiten.</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; has its day and month in another order than the other dates, or than the setting date_order says.</source>
        <translation>{file}, Zeile {row}, Spalte {column}: In „{value}“ stehen Tag und Monat in anderer Reihenfolge als in den übrigen Datumsangaben oder als es die Einstellung date_order vorgibt.</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; has another decimal mark than the other numbers, or than the setting decimal says.</source>
        <translation>{file}, Zeile {row}, Spalte {column}: „{value}“ hat ein anderes Dezimalzeichen als die übrigen Zahlen oder als es die Einstellung decimal vorgibt.</translation>
    </message>
    <message>
        <source>The dates of {column} have the day first.</source>
        <translation>In den Datumsangaben von {column} steht der Tag zuerst.</translation>
    </message>
    <message>
        <source>The dates of {column} have the month first.</source>
        <translation>In den Datumsangaben von {column} steht der Monat zuerst.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is ambiguous. It is read as {meaning}, like the other columns.</source>
        <translation>„{value}“ in {column} ist mehrdeutig. Der Wert wird als {meaning} gelesen, wie in den anderen Spalten.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is ambiguous. It is read as {meaning}, like the training data.</source>
        <translation>„{value}“ in {column} ist mehrdeutig. Der Wert wird als {meaning} gelesen, wie in den Trainingsdaten.</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is ambiguous: the day or the month may come first. Set date_order to dmy or mdy.</source>
        <translation>{file}, Zeile {row}, Spalte {column}: „{value}“ ist mehrdeutig: Der Tag oder der Monat kann zuerst stehen. Setzen Sie date_order auf dmy oder mdy.</translation>
    </message>
    <message>
        <source>{file}, row {row}, column {column}: &quot;{value}&quot; is ambiguous: its mark may be for decimals or for thousands. Set decimal to point or comma.</source>
        <translation>{file}, Zeile {row}, Spalte {column}: „{value}“ ist mehrdeutig: Das Zeichen kann Dezimalstellen oder Tausender abtrennen. Setzen Sie decimal auf point oder comma.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; in {column} is ambiguous. Its comma is taken to mark thousands, not decimals.</source>
        <translation>„{value}“ in {column} ist mehrdeutig. Das Komma gilt als Tausendertrennzeichen, nicht als Dezimalzeichen.</translation>
    </message>
    <message>
        <source>{column} holds both &quot;{first}&quot; (row {before}) and &quot;{second}&quot; (row {row}), which count as different.</source>
        <translation>{column} enthält sowohl „{first}“ (Zeile {before}) als auch „{second}“ (Zeile {row}), die als verschieden gelten.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; marks a missing value.</source>
        <translation>„{value}“ steht für einen fehlenden Wert.</translation>
    </message>
    <message>
        <source>Numbers have a decimal comma.</source>
        <translation>Zahlen haben ein Dezimalkomma.</translation>
    </message>
    <message>
        <source>The rows keep the file&apos;s order, as {column} cannot order them. {cause}</source>
        <translation>Die Zeilen behalten die Reihenfolge der Datei, da sie sich nicht nach {column} ordnen lassen. {cause}</translation>
    </message>
    <message>
        <source>The values of {column} repeat, so the rows keep the file&apos;s order. If they are several series, name their columns sequence and time.</source>
        <translation>Die Werte von {column} wiederholen sich, daher behalten die Zeilen die Reihenfolge der Datei. Falls es mehrere Reihen sind, nennen Sie deren Spalten sequence und time.</translation>
    </message>
    <message>
        <source>There are gaps in {column}, which windows run across.</source>
        <translation>In {column} gibt es Lücken, über die Fenster hinweglaufen.</translation>
    </message>
    <message>
        <source>{column} gives the order of the rows, and is no feature.</source>
        <translation>{column} gibt die Reihenfolge der Zeilen an und ist kein Merkmal.</translation>
    </message>
    <message>
        <source>The rows are put in the order of {column}, which is no feature.</source>
        <translation>Die Zeilen werden nach {column} geordnet, das kein Merkmal ist.</translation>
    </message>
    <message>
        <source>The setting window cuts the rows of a table, but {file} is no table.</source>
        <translation>Die Einstellung window zerlegt die Zeilen einer Tabelle, aber {file} ist keine Tabelle.</translation>
    </message>
    <message numerus="yes">
        <source>{file} has %n row(s) in a series, but a window of {window} with a horizon of {horizon} needs {count}.</source>
        <translation>
            <numerusform>{file} hat %n Zeile in einer Reihe, aber ein Fenster von {window} mit einem Horizont von {horizon} braucht {count}.</numerusform>
            <numerusform>{file} hat %n Zeilen in einer Reihe, aber ein Fenster von {window} mit einem Horizont von {horizon} braucht {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequence(s) (is|are) too short for a window, and left out.</source>
        <translation>
            <numerusform>%n Sequenz ist zu kurz für ein Fenster und wird weggelassen.</numerusform>
            <numerusform>%n Sequenzen sind zu kurz für ein Fenster und werden weggelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rows} rows give %n window(s) of {window}.</source>
        <translation>
            <numerusform>{rows} Zeilen ergeben %n Fenster der Länge {window}.</numerusform>
            <numerusform>{rows} Zeilen ergeben %n Fenster der Länge {window}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} is a damaged spreadsheet: {part} cannot be read.</source>
        <translation>{file} ist ein beschädigtes Tabellendokument: {part} lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>{file} has no sheet {sheet}, only {names}.</source>
        <translation>{file} hat kein Blatt {sheet}, nur {names}.</translation>
    </message>
    <message>
        <source>Merged cells such as {range} have their value in the first row, and are missing in the others.</source>
        <translation>Verbundene Zellen wie {range} haben ihren Wert in der ersten Zeile; in den übrigen fehlt er.</translation>
    </message>
    <message>
        <source>Of the sheets {names}, only {sheet} is read.</source>
        <translation>Von den Blättern {names} wird nur {sheet} gelesen.</translation>
    </message>
    <message>
        <source>The sheet {sheet} is read.</source>
        <translation>Das Blatt {sheet} wird gelesen.</translation>
    </message>
    <message>
        <source>The first line has no tag, so it is taken for a header and left out.</source>
        <translation>Die erste Zeile hat kein Tag, gilt daher als Kopfzeile und wird weggelassen.</translation>
    </message>
    <message numerus="yes">
        <source>{file}, row {row}: there (is|are) %n column(s), starting with &quot;{value}&quot;, but the first token has {count}.</source>
        <translation>
            <numerusform>{file}, Zeile {row}: Hier steht %n Spalte, beginnend mit „{value}“, aber das erste Token hat {count}.</numerusform>
            <numerusform>{file}, Zeile {row}: Hier stehen %n Spalten, beginnend mit „{value}“, aber das erste Token hat {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each line is a token, and an empty line ends a sentence.</source>
        <translation>Jede Zeile ist ein Token, und eine leere Zeile beendet einen Satz.</translation>
    </message>
    <message>
        <source>{file} cannot be read as {encoding}, which this system does not know.</source>
        <translation>{file} lässt sich nicht als {encoding} lesen, denn dieses System kennt die Kodierung nicht.</translation>
    </message>
    <message>
        <source>{file}, row {row}: the text is not {encoding}. Name its encoding in the setting encoding.</source>
        <translation>{file}, Zeile {row}: Der Text ist nicht in {encoding} kodiert. Nennen Sie seine Kodierung in der Einstellung encoding.</translation>
    </message>
    <message>
        <source>{layer} would get the images of {field} in {file} among other values.</source>
        <translation>{layer} würde die Bilder von {field} in {file} zusammen mit anderen Werten erhalten.</translation>
    </message>
    <message>
        <source>Images need an Input of their own, with H and W axes.</source>
        <translation>Bilder brauchen einen eigenen Input mit den Achsen H und W.</translation>
    </message>
    <message>
        <source>{layer} is trained on dates, but {field} in {file} holds numbers. If they are a spreadsheet&apos;s serial numbers, list the column in the setting dates.</source>
        <translation>{layer} wurde mit Datumsangaben trainiert, aber {field} in {file} enthält Zahlen. Falls es die fortlaufenden Datumszahlen einer Tabellenkalkulation sind, tragen Sie die Spalte in die Einstellung dates ein.</translation>
    </message>
    <message>
        <source>{layer} is trained on numbers, but {field} in {file} holds dates.</source>
        <translation>{layer} wurde mit Zahlen trainiert, aber {field} in {file} enthält Datumsangaben.</translation>
    </message>
    <message>
        <source>The setting impute allows no missing values.</source>
        <translation>Die Einstellung impute erlaubt keine fehlenden Werte.</translation>
    </message>
    <message>
        <source>No value can stand in for a missing index.</source>
        <translation>Kein Wert kann einen fehlenden Index ersetzen.</translation>
    </message>
    <message>
        <source>{layer} is trained on words, but {field} in {file} holds no text. List the column in the setting texts.</source>
        <translation>{layer} wurde mit Wörtern trainiert, aber {field} in {file} enthält keinen Text. Tragen Sie die Spalte in die Einstellung texts ein.</translation>
    </message>
    <message>
        <source>The ids of {layer} are looked up in a vocabulary of {size}, but the words of {field} in {file} need at least {count}.</source>
        <translation>Die IDs von {layer} werden in einem Vokabular der Größe {size} nachgeschlagen, aber die Wörter von {field} in {file} brauchen mindestens {count}.</translation>
    </message>
    <message>
        <source>{file}: {member} cannot be unpacked: {cause}.</source>
        <translation>{file}: {member} lässt sich nicht entpacken: {cause}.</translation>
    </message>
    <message>
        <source>{file} is not a whole NPZ or xlsx file: it is cut short, damaged or of another format.</source>
        <translation>{file} ist keine vollständige NPZ- oder xlsx-Datei: Sie ist abgeschnitten, beschädigt oder hat ein anderes Format.</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) of {field} in {file} (is|are) cut to the {count} pieces that the encoder takes.</source>
        <translation>
            <numerusform>%n Text von {field} in {file} wird auf die {count} Wortteile gekürzt, die der Encoder annimmt.</numerusform>
            <numerusform>%n Texte von {field} in {file} werden auf die {count} Wortteile gekürzt, die der Encoder annimmt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) (has|have) no {field}, which counts as an empty text. {place}</source>
        <translation>
            <numerusform>In %n Zeile fehlt {field}, was als leerer Text zählt. {place}</numerusform>
            <numerusform>In %n Zeilen fehlt {field}, was als leerer Text zählt. {place}</numerusform>
        </translation>
    </message>
    <message>
        <source>Each line is a sentence.</source>
        <translation>Jede Zeile ist ein Satz.</translation>
    </message>
    <message numerus="yes">
        <source>%n sentence(s) (has|have) more than the {most} pieces that the encoder takes, and (is|are) tagged in parts.</source>
        <translation>
            <numerusform>%n Satz hat mehr als die {most} Wortteile, die der Encoder annimmt, und wird abschnittsweise annotiert.</numerusform>
            <numerusform>%n Sätze haben mehr als die {most} Wortteile, die der Encoder annimmt, und werden abschnittsweise annotiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} is no WordPiece vocabulary. A vocabulary is UTF-8 text with a piece on each line, among them [UNK], [CLS] and [SEP].</source>
        <translation>{file} ist kein WordPiece-Vokabular. Ein solches ist UTF-8-Text mit einem Wortteil je Zeile, darunter [UNK], [CLS] und [SEP].</translation>
    </message>
    <message>
        <source>{layer} is trained with another vocabulary than the model now names.</source>
        <translation>{layer} ist mit einem anderen Vokabular trainiert, als das Modell jetzt nennt.</translation>
    </message>
    <message>
        <source>{layer} picks the first piece of each word, but {field} in {file} holds whole texts.</source>
        <translation>{layer} wählt den ersten Teil jedes Wortes, aber {field} in {file} enthält ganze Texte.</translation>
    </message>
    <message>
        <source>A tagger takes a file with a word on each line, or a .txt file with a sentence on each.</source>
        <translation>Ein Tagger nimmt eine Datei mit einem Wort je Zeile oder eine .txt-Datei mit einem Satz je Zeile.</translation>
    </message>
    <message>
        <source>The ids of {layer} are looked up in a table of {size}, but the vocabulary has {count} pieces.</source>
        <translation>Die IDs von {layer} werden in einer Tabelle der Größe {size} nachgeschlagen, aber das Vokabular hat {count} Wortteile.</translation>
    </message>
    <message>
        <source>Word pieces need a vocabulary. Name one in data.vocabulary, or weights that lie beside one.</source>
        <translation>Wortteile brauchen ein Vokabular. Geben Sie eines in data.vocabulary an, oder nennen Sie Gewichte, neben denen eines liegt.</translation>
    </message>
    <message>
        <source>{file} takes {size}, but a table must fit in memory, of which there is {memory}. Arrays in NumPy or HDF5 files may be of any size.</source>
        <translation>{file} belegt {size}, aber eine Tabelle muss in den Arbeitsspeicher passen, und der hat {memory}. Arrays in NumPy- oder HDF5-Dateien dürfen beliebig groß sein.</translation>
    </message>
</context>
<context>
    <name>DataDialogs</name>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>Tagged text</source>
        <translation>Annotierter Text</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Choose a folder of images or arrays</source>
        <translation>Ordner mit Bildern oder Arrays wählen</translation>
    </message>
    <message>
        <source>Choose a data file</source>
        <translation>Datendatei wählen</translation>
    </message>
</context>
<context>
    <name>DataEdits</name>
    <message>
        <source>The network has no loss that reads a target. Add one after its last layer.</source>
        <translation>Das Netz hat keinen Verlust, der ein Ziel liest. Fügen Sie nach der letzten Schicht einen hinzu.</translation>
    </message>
</context>
<context>
    <name>DataNotes</name>
    <message>
        <source>Set “%1”</source>
        <translation>„%1“ einstellen</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n Klasse</numerusform>
            <numerusform>%n Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>Klassen ausgleichen</translation>
    </message>
    <message>
        <source>Remove weights</source>
        <translation>Gewichte entfernen</translation>
    </message>
    <message>
        <source>Weights in the loss make rare classes count as much as common ones.</source>
        <translation>Durch Gewichte im Verlust zählen seltene Klassen so viel wie häufige.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>Wie gelesen wurde</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>DataPanel</name>
    <message numerus="yes">
        <source>%n window(s)</source>
        <translation>
            <numerusform>%n Fenster</numerusform>
            <numerusform>%n Fenster</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequence(s)</source>
        <translation>
            <numerusform>%n Sequenz</numerusform>
            <numerusform>%n Sequenzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%n Beispiel</numerusform>
            <numerusform>%n Beispiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{samples}, %n field(s)</source>
        <translation>
            <numerusform>{samples}, %n Feld</numerusform>
            <numerusform>{samples}, %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>As the file has them, until a network fits the data</source>
        <translation>Wie sie in der Datei stehen, bis ein Netz zu den Daten passt</translation>
    </message>
    <message>
        <source>As the network gets them, with augmentation</source>
        <translation>Wie das Netz sie erhält, mit Augmentierung</translation>
    </message>
    <message>
        <source>As the network gets them; underlined words are unknown to it</source>
        <translation>Wie das Netz sie erhält; unterstrichene Wörter kennt es nicht</translation>
    </message>
    <message>
        <source>As the network gets them</source>
        <translation>Wie das Netz sie erhält</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Fields or samples</source>
        <translation>Felder oder Beispiele</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Drop your data on the window</source>
        <translation>Legen Sie Ihre Daten auf dem Fenster ab</translation>
    </message>
    <message>
        <source>A table, arrays, tagged text or a folder of images.</source>
        <translation>Eine Tabelle, Arrays, annotierter Text oder ein Ordner mit Bildern.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>It cannot be read. Mend it, change how it is read, or drop another file.</source>
        <translation>Die Quelle lässt sich nicht lesen. Korrigieren Sie sie, ändern Sie, wie sie gelesen wird, oder legen Sie eine andere Datei ab.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Propose a network</source>
        <translation>Netz vorschlagen</translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n marked field(s)</source>
        <translation>
            <numerusform>%n markiertes Feld ignorieren</numerusform>
            <numerusform>%n markierte Felder ignorieren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>The model has no training data.</source>
        <translation>Das Modell hat keine Trainingsdaten.</translation>
    </message>
    <message>
        <source>There is not enough memory to read {file}.</source>
        <translation>Der Speicher reicht nicht, um {file} zu lesen.</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) held out</source>
        <translation>
            <numerusform>%n zurückgehaltenes Beispiel</numerusform>
            <numerusform>%n zurückgehaltene Beispiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%n Beispiel</numerusform>
            <numerusform>%n Beispiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{samples}, %n class(es)</source>
        <translation>
            <numerusform>{samples}, %n Klasse</numerusform>
            <numerusform>{samples}, %n Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} is not an option of a data source.</source>
        <translation>{key} ist keine Option einer Datenquelle.</translation>
    </message>
    <message>
        <source>{key} must be {expectation}.</source>
        <translation>{key} muss {expectation} sein.</translation>
    </message>
    <message>
        <source>{layer} gives a weight to &quot;{name}&quot;, which is not one of the data&apos;s classes.</source>
        <translation>{layer} gewichtet „{name}“, das keine Klasse der Daten ist.</translation>
    </message>
    <message numerus="yes">
        <source>{file} holds %n tensor(s) that no layer uses: {names}.</source>
        <translation>
            <numerusform>{file} enthält %n Tensor, den keine Schicht verwendet: {names}.</numerusform>
            <numerusform>{file} enthält %n Tensoren, die keine Schicht verwendet: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {axis} shrank {from} → {to} in {last}.</source>
        <translation>Die {axis} schrumpfte in {last}: {from} → {to}.</translation>
    </message>
    <message>
        <source>The {axis} shrank {from} → {to} between {first} and {last}.</source>
        <translation>Die {axis} schrumpfte zwischen {first} und {last}: {from} → {to}.</translation>
    </message>
    <message>
        <source>{input} is declared as {channels} channels of {map}, which looks like a channels-last image.</source>
        <translation>{input} ist als {channels} Kanäle zu {map} deklariert, was nach einem Bild mit den Kanälen zuletzt aussieht.</translation>
    </message>
    <message>
        <source>{input} is declared as {channels} channels of {map}, which looks like a channels-first image.</source>
        <translation>{input} ist als {channels} Kanäle zu {map} deklariert, was nach einem Bild mit den Kanälen zuerst aussieht.</translation>
    </message>
    <message>
        <source>The {axis} here would be {arithmetic} {size}.</source>
        <translation>Die {axis} wäre hier {arithmetic} {size}.</translation>
    </message>
    <message>
        <source>The {axis} of {size} comes from {cause}.</source>
        <translation>Die {axis} von {size} stammt aus {cause}.</translation>
    </message>
    <message>
        <source>Those axes come from {cause}.</source>
        <translation>Diese Achsen stammen aus {cause}.</translation>
    </message>
    <message>
        <source>{layer} scrambles every sample: a reshape from {from} to {to} does not move axes.</source>
        <translation>{layer} verwürfelt jedes Beispiel: Ein Umformen von {from} zu {to} verschiebt keine Achsen.</translation>
    </message>
    <message>
        <source>It keeps the values in their order and only cuts them up anew. Layers find their axes by role, so it is enough to name the roles rightly.</source>
        <translation>Die Werte behalten ihre Reihenfolge und werden nur neu aufgeteilt. Schichten finden ihre Achsen über die Rolle, daher genügt es, die Rollen richtig zu benennen.</translation>
    </message>
    <message>
        <source>{layer} wants logits, but gets shares from {cause}.</source>
        <translation>{layer} erwartet Logits, erhält aber Anteile von {cause}.</translation>
    </message>
    <message>
        <source>The network has no layers yet.</source>
        <translation>Das Netz hat noch keine Schichten.</translation>
    </message>
    <message>
        <source>The network has no loss, so it cannot be trained.</source>
        <translation>Das Netz hat keinen Verlust und lässt sich daher nicht trainieren.</translation>
    </message>
    <message>
        <source>{layer} cannot train on batches of one sample, which have no variance.</source>
        <translation>{layer} kann nicht mit Batches aus einem Beispiel trainieren, denn sie haben keine Varianz.</translation>
    </message>
    <message>
        <source>{layer} cannot train on one sample, which has no variance, and {samples} samples in batches of {size} leave one for the last batch.</source>
        <translation>{layer} kann nicht mit einem einzelnen Beispiel trainieren, denn es hat keine Varianz, und bei {samples} Beispielen in Batches zu {size} bleibt eines für den letzten Batch.</translation>
    </message>
    <message numerus="yes">
        <source>%n sequence(s) of {shortest} to {longest} steps</source>
        <translation>
            <numerusform>%n Sequenz mit {shortest} bis {longest} Schritten</numerusform>
            <numerusform>%n Sequenzen mit {shortest} bis {longest} Schritten</numerusform>
        </translation>
    </message>
    <message>
        <source>The length was last changed by {cause}.</source>
        <translation>Die Länge wurde zuletzt von {cause} geändert.</translation>
    </message>
    <message>
        <source>{cause} rounds off a {axis} of {size}, which enlarging cannot undo.</source>
        <translation>{cause} rundet eine {axis} von {size}, was kein Vergrößern rückgängig macht.</translation>
    </message>
    <message>
        <source>The loss applies a {function} itself. A second one flattens the gradients, so the network learns slowly.</source>
        <translation>Der Verlust wendet {function} selbst an. Ein zweites Mal flacht die Gradienten ab, sodass das Netz langsam lernt.</translation>
    </message>
    <message>
        <source>{layer} feeds no loss and is no output, so it has no effect.</source>
        <translation>{layer} speist keinen Verlust und ist keine Ausgabe, hat also keine Wirkung.</translation>
    </message>
    <message>
        <source>The setting {option} names {field}, which {file} does not have.</source>
        <translation>Die Einstellung {option} nennt {field}, das es in {file} nicht gibt.</translation>
    </message>
    <message>
        <source>No Input has H and W axes, so of the setting {option} only noise has an effect.</source>
        <translation>Kein Input hat die Achsen H und W, daher wirkt von der Einstellung {option} nur noise.</translation>
    </message>
    <message>
        <source>The setting {option} has no effect without the setting window.</source>
        <translation>Die Einstellung {option} hat ohne die Einstellung window keine Wirkung.</translation>
    </message>
    <message numerus="yes">
        <source>%n window(s)</source>
        <translation>
            <numerusform>%n Fenster</numerusform>
            <numerusform>%n Fenster</numerusform>
        </translation>
    </message>
    <message>
        <source>The output {layer} reaches no loss, so {cause} keeps its random weights.</source>
        <translation>Die Ausgabe {layer} erreicht keinen Verlust, daher behält {cause} die zufälligen Gewichte.</translation>
    </message>
    <message>
        <source>{layer} gets scores for {given} classes, but the data has only {needed}.</source>
        <translation>{layer} erhält Werte für {given} Klassen, aber die Daten haben nur {needed}.</translation>
    </message>
    <message>
        <source>{layer} takes a softmax over one value, which gives the same for every sample.</source>
        <translation>{layer} bildet ein Softmax über einen einzigen Wert, was für jedes Beispiel dasselbe ergibt.</translation>
    </message>
    <message>
        <source>No gradient passes through it, so the layers before it cannot learn.</source>
        <translation>Kein Gradient fließt hindurch, daher können die Schichten davor nicht lernen.</translation>
    </message>
    <message>
        <source>{layer} chooses among one class, so it is always 0 and nothing learns.</source>
        <translation>{layer} hat nur eine Klasse zur Wahl, daher ist der Verlust immer 0 und nichts wird gelernt.</translation>
    </message>
    <message>
        <source>{layer} wants logits, but gets them through the {function} of {cause}.</source>
        <translation>{layer} erwartet Logits, erhält sie aber über die Funktion {function} von {cause}.</translation>
    </message>
    <message>
        <source>That narrows their range, so the network can never be sure of an answer, and it learns slowly or not at all.</source>
        <translation>Das engt ihren Wertebereich ein, sodass sich das Netz einer Antwort nie sicher sein kann und langsam oder gar nicht lernt.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n parameter(s), so training needs about {needed}, but this machine has {memory}.</source>
        <translation>
            <numerusform>{layer} hat %n Parameter, daher braucht das Training etwa {needed}, aber dieser Rechner hat {memory}.</numerusform>
            <numerusform>{layer} hat %n Parameter, daher braucht das Training etwa {needed}, aber dieser Rechner hat {memory}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Training in batches of {size} needs about {needed}, but this machine has {memory}. {layer} takes the most.</source>
        <translation>Das Training in Batches zu {size} braucht etwa {needed}, aber dieser Rechner hat {memory}. {layer} belegt am meisten.</translation>
    </message>
    <message numerus="yes">
        <source>{cause} turns {shape} into %n value(s), and each needs a weight for every unit.</source>
        <translation>
            <numerusform>{cause} macht aus {shape} %n Wert, und dieser braucht ein Gewicht je Einheit.</numerusform>
            <numerusform>{cause} macht aus {shape} %n Werte, und jeder braucht ein Gewicht je Einheit.</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} seems to have its axes swapped: {window} works along a {axis} of only {size}.</source>
        <translation>Bei {layer} scheinen die Achsen vertauscht zu sein: {window} arbeitet entlang einer {axis} von nur {size}.</translation>
    </message>
    <message>
        <source>{input} is declared as {channels} channels of {map}, which looks like data with the axes {axes}.</source>
        <translation>{input} ist als {channels} Kanäle zu {map} deklariert, was nach Daten mit den Achsen {axes} aussieht.</translation>
    </message>
    <message>
        <source>{layer} follows {cause} with no activation between, so the two can learn no more than one layer.</source>
        <translation>{layer} folgt ohne Aktivierung dazwischen auf {cause}, daher können beide nicht mehr lernen als eine einzige Schicht.</translation>
    </message>
    <message>
        <source>{layer} starts with all its weights at zero, so its units are all alike and may never learn.</source>
        <translation>{layer} beginnt mit allen Gewichten auf null, daher sind alle Einheiten gleich und lernen womöglich nie.</translation>
    </message>
    <message>
        <source>{layer} is scaled for pixels from 0 to 255, but gets them from 0 to 1.</source>
        <translation>{layer} ist für Pixel von 0 bis 255 skaliert, erhält aber Pixel von 0 bis 1.</translation>
    </message>
    <message>
        <source>{layer} is frozen like every other layer, so training would change nothing.</source>
        <translation>{layer} ist wie alle anderen Schichten eingefroren, daher würde das Training nichts ändern.</translation>
    </message>
    <message>
        <source>The weights are not on this machine yet, so they have not been checked against the layers. They are downloaded when first needed: {source}.</source>
        <translation>Die Gewichte sind noch nicht auf diesem Rechner und wurden daher nicht mit den Schichten abgeglichen. Sie werden heruntergeladen, sobald sie gebraucht werden: {source}.</translation>
    </message>
</context>
<context>
    <name>DownloadDialog</name>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Asking for the size of {repository}…</source>
        <translation>Größe von {repository} wird abgefragt…</translation>
    </message>
    <message>
        <source>Download {repository}, {size}?</source>
        <translation>{repository} ({size}) herunterladen?</translation>
    </message>
    <message>
        <source>Download {repository}, of unknown size?</source>
        <translation>{repository} (Größe unbekannt) herunterladen?</translation>
    </message>
    <message>
        <source>It comes from Hugging Face, where its licence is stated, and is kept for every model that uses it.</source>
        <translation>Der Download kommt von Hugging Face, wo seine Lizenz angegeben ist, und wird für alle Modelle aufbewahrt, die ihn verwenden.</translation>
    </message>
    <message>
        <source>It comes from Hugging Face under the licence {licence}, and is kept for every model that uses it.</source>
        <translation>Der Download kommt von Hugging Face, steht unter der Lizenz {licence} und wird für alle Modelle aufbewahrt, die ihn verwenden.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>Waiting for another program that downloads it…</source>
        <translation>Warten auf den Download eines anderen Programms…</translation>
    </message>
    <message>
        <source>{done} of {size}</source>
        <translation>{done} von {size}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>DropZone</name>
    <message>
        <source>New model from data</source>
        <translation>Neues Modell aus Daten</translation>
    </message>
    <message>
        <source>Drop your data here</source>
        <translation>Legen Sie Ihre Daten hier ab</translation>
    </message>
    <message>
        <source>A table, arrays, text or a folder of images.</source>
        <translation>Eine Tabelle, Arrays, Text oder ein Ordner mit Bildern.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Find a layer by name, type or note</source>
        <translation>Schicht nach Name, Typ oder Notiz suchen</translation>
    </message>
    <message>
        <source>Change the type of {layer} to…</source>
        <translation>Den Typ von {layer} ändern in…</translation>
    </message>
    <message>
        <source>Feed {layer} from…</source>
        <translation>{layer} speisen aus…</translation>
    </message>
    <message>
        <source>{block} is now in the palette of every model.</source>
        <translation>{block} steht jetzt in der Palette jedes Modells.</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>The clipboard holds no layers. Copy some in a Netloom window, or from a model file.</source>
        <translation>Die Zwischenablage enthält keine Schichten. Kopieren Sie welche in einem Netloom-Fenster oder aus einer Modelldatei.</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>Name an attribute of {layer}, as in layers.{layer}.KEY.</source>
        <translation>Nennen Sie ein Attribut von {layer}, wie in layers.{layer}.KEY.</translation>
    </message>
    <message>
        <source>There is no layer called {name}. Did you mean {nearest}?</source>
        <translation>Es gibt keine Schicht namens {name}. Meinten Sie {nearest}?</translation>
    </message>
    <message>
        <source>There is no layer called {name}.</source>
        <translation>Es gibt keine Schicht namens {name}.</translation>
    </message>
    <message>
        <source>A layer needs a name.</source>
        <translation>Eine Schicht braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another layer is already called {name}.</source>
        <translation>Eine andere Schicht heißt bereits {name}.</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; is not a setting.</source>
        <translation>„{path}“ ist keine Einstellung.</translation>
    </message>
    <message>
        <source>A block needs a name.</source>
        <translation>Ein Block braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another block is already called {name}.</source>
        <translation>Ein anderer Block heißt bereits {name}.</translation>
    </message>
    <message>
        <source>The block {name} is still used by {layer}.</source>
        <translation>Der Block {name} wird noch von {layer} verwendet.</translation>
    </message>
    <message>
        <source>A setting needs a name, with no dot in it.</source>
        <translation>Eine Einstellung braucht einen Namen, der keinen Punkt enthält.</translation>
    </message>
    <message>
        <source>There is no block called {name}.</source>
        <translation>Es gibt keinen Block namens {name}.</translation>
    </message>
    <message>
        <source>The blocks lie too deep inside one another.</source>
        <translation>Die Blöcke sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>The block {name} cannot hold itself.</source>
        <translation>Der Block {name} kann sich nicht selbst enthalten.</translation>
    </message>
    <message>
        <source>{layer} shares parameters with {owner}, so a block must hold both or neither.</source>
        <translation>{layer} teilt Parameter mit {owner}, daher muss ein Block beide enthalten oder keine von beiden.</translation>
    </message>
    <message>
        <source>A block gives one result, but both {first} and {second} are used outside it.</source>
        <translation>Ein Block liefert nur ein Ergebnis, aber sowohl {first} als auch {second} werden außerhalb verwendet.</translation>
    </message>
    <message>
        <source>Select the layers that the block is to hold. An Input stays outside.</source>
        <translation>Wählen Sie die Schichten aus, die der Block enthalten soll. Ein Input bleibt außerhalb.</translation>
    </message>
    <message>
        <source>{layer} lies between the selected layers, so the block must hold it too.</source>
        <translation>{layer} liegt zwischen den ausgewählten Schichten und muss daher mit in den Block.</translation>
    </message>
    <message>
        <source>{layer} cannot be ungrouped until it has a block with an output, a wire into each port, and a plain number of repeats.</source>
        <translation>Die Gruppierung von {layer} lässt sich erst auflösen, wenn der Block existiert und eine Ausgabe hat, in jeden Anschluss eine Verbindung führt und die Wiederholungen als einfache Zahl angegeben sind.</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; is not a setting. Did you mean {nearest}?</source>
        <translation>„{path}“ ist keine Einstellung. Meinten Sie {nearest}?</translation>
    </message>
    <message>
        <source>{block} runs more than once, so no single place in it can end the frozen part. Freeze up to one of its uses, or ungroup that first.</source>
        <translation>{block} läuft mehr als einmal, daher kann der eingefrorene Teil an keiner einzelnen Stelle darin enden. Frieren Sie bis zu einer Verwendung des Blocks ein, oder lösen Sie zuerst deren Gruppierung auf.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The network needs {needed} of memory, but only {free} is free. Make the batch or the largest layers smaller.</source>
        <translation>Das Netz braucht {needed} Speicher, aber nur {free} sind frei. Verkleinern Sie den Batch oder die größten Schichten.</translation>
    </message>
    <message>
        <source>No back end can run {layer}: {reason}</source>
        <translation>Kein Backend kann {layer} ausführen: {reason}</translation>
    </message>
    <message>
        <source>The last back end failed: {reason}</source>
        <translation>Das letzte Backend schlug fehl: {reason}</translation>
    </message>
    <message>
        <source>It has no kernel for {op}.</source>
        <translation>Es hat keinen Kernel für {op}.</translation>
    </message>
    <message>
        <source>A batch of {samples} samples of {shape} is more than any machine can hold.</source>
        <translation>Ein Batch aus {samples} Beispielen zu {shape} passt in keinen Rechner.</translation>
    </message>
    <message>
        <source>{layer} got the index {index}, but its vocabulary goes from 0 to {last}.</source>
        <translation>{layer} erhielt den Index {index}, aber das Vokabular reicht von 0 bis {last}.</translation>
    </message>
    <message>
        <source>{layer} got the class number {index}, but the classes go from 0 to {last}.</source>
        <translation>{layer} erhielt die Klassennummer {index}, aber die Klassen reichen von 0 bis {last}.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} gets a prediction of %n step(s), but its target has {steps}.</source>
        <translation>
            <numerusform>{layer} erhält eine Vorhersage mit %n Schritt, aber das Ziel hat {steps}.</numerusform>
            <numerusform>{layer} erhält eine Vorhersage mit %n Schritten, aber das Ziel hat {steps}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{reason} The work was done again. After a second such fault, the network leaves this back end.</source>
        <translation>{reason} Die Arbeit wurde wiederholt. Nach einem zweiten solchen Fehler verlässt das Netz dieses Backend.</translation>
    </message>
    <message>
        <source>{reason} The step failed only as a CUDA graph, so steps now run as plain launches, which is slower.</source>
        <translation>{reason} Der Schritt schlug nur als CUDA-Graph fehl. Die Kernel starten daher nun einzeln, was langsamer ist.</translation>
    </message>
    <message>
        <source>{reason} The workspace is now limited to {bytes}, which may be slower.</source>
        <translation>{reason} Der Arbeitsbereich ist nun auf {bytes} begrenzt, was langsamer sein kann.</translation>
    </message>
    <message>
        <source>The weights were lost: {reason}</source>
        <translation>Die Gewichte gingen verloren: {reason}</translation>
    </message>
    <message numerus="yes">
        <source>{reason} Netloom goes back to its last copy of the weights and replays %n step(s), so nothing is lost.</source>
        <translation>
            <numerusform>{reason} Netloom kehrt zur letzten Kopie der Gewichte zurück und wiederholt %n Schritt, sodass nichts verloren geht.</numerusform>
            <numerusform>{reason} Netloom kehrt zur letzten Kopie der Gewichte zurück und wiederholt %n Schritte, sodass nichts verloren geht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A batch of {fitting} would fit.</source>
        <translation>Ein Batch von {fitting} würde passen.</translation>
    </message>
    <message>
        <source>Not even one sample would fit: free some memory, make the largest layers smaller, or choose the CPU.</source>
        <translation>Nicht einmal ein Beispiel würde passen: Geben Sie Speicher frei, verkleinern Sie die größten Schichten oder wählen Sie die CPU.</translation>
    </message>
    <message>
        <source>The GPU has too little memory for a batch of {samples}, even with the smallest workspace: {free} is free for it. {advice}</source>
        <translation>Die GPU hat selbst mit dem kleinsten Arbeitsbereich zu wenig Speicher für einen Batch von {samples}: Frei sind dafür {free}. {advice}</translation>
    </message>
    <message>
        <source>{reason} Training goes on in float32.</source>
        <translation>{reason} Das Training geht in float32 weiter.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{reason} The ranks now sum their gradients over MPI, which is slower.</source>
        <translation>{reason} Die Ränge summieren ihre Gradienten jetzt über MPI, was langsamer ist.</translation>
    </message>
    <message>
        <source>The device failed when the other ranks could not help.</source>
        <translation>Das Gerät fiel aus, als die anderen Ränge nicht helfen konnten.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Handwritten digits</source>
        <translation>Handschriftliche Ziffern</translation>
    </message>
    <message>
        <source>A small convolutional network.</source>
        <translation>Ein kleines Faltungsnetz.</translation>
    </message>
    <message>
        <source>Wine cultivars</source>
        <translation>Rebsorten</translation>
    </message>
    <message>
        <source>Classifies the rows of a table.</source>
        <translation>Klassifiziert die Zeilen einer Tabelle.</translation>
    </message>
    <message>
        <source>Small ResNet</source>
        <translation>Kleines ResNet</translation>
    </message>
    <message>
        <source>A shortcut round two convolutions.</source>
        <translation>Eine Abkürzung um zwei Faltungen.</translation>
    </message>
    <message>
        <source>Autoencoder</source>
        <translation>Autoencoder</translation>
    </message>
    <message>
        <source>Redraws a digit from eight numbers.</source>
        <translation>Zeichnet eine Ziffer aus acht Zahlen nach.</translation>
    </message>
    <message>
        <source>A width of zero</source>
        <translation>Eine Breite von null</translation>
    </message>
    <message>
        <source>Channels last, read as channels first.</source>
        <translation>Kanäle zuletzt, als zuerst gelesen.</translation>
    </message>
    <message>
        <source>A scrambling reshape</source>
        <translation>Verwürfelndes Umformen</translation>
    </message>
    <message>
        <source>It runs, and ruins every image.</source>
        <translation>Es läuft und ruiniert jedes Bild.</translation>
    </message>
    <message>
        <source>Fused convolution</source>
        <translation>Verschmolzene Faltung</translation>
    </message>
    <message>
        <source>The bias shape is derived, never typed.</source>
        <translation>Die Form des Bias wird abgeleitet.</translation>
    </message>
    <message>
        <source>There is no example called {name}. Did you mean {nearest}?</source>
        <translation>Es gibt kein Beispiel namens {name}. Meinten Sie {nearest}?</translation>
    </message>
    <message>
        <source>There is no example called {name}. The examples are {names}.</source>
        <translation>Es gibt kein Beispiel namens {name}. Die Beispiele sind {names}.</translation>
    </message>
    <message>
        <source>Speaker from vowels</source>
        <translation>Sprecher an Vokalen</translation>
    </message>
    <message>
        <source>An LSTM on recordings of any length.</source>
        <translation>Ein LSTM für Aufnahmen beliebiger Länge.</translation>
    </message>
    <message>
        <source>U-Net</source>
        <translation>U-Net</translation>
    </message>
    <message>
        <source>Labels every pixel: disc, square or neither.</source>
        <translation>Ordnet jedes Pixel zu: Kreis, Quadrat oder keines.</translation>
    </message>
    <message>
        <source>Small transformer</source>
        <translation>Kleiner Transformer</translation>
    </message>
    <message>
        <source>Learns to sort a row of digits.</source>
        <translation>Lernt, eine Reihe von Ziffern zu sortieren.</translation>
    </message>
    <message>
        <source>Curve fitting</source>
        <translation>Kurvenanpassung</translation>
    </message>
    <message>
        <source>Predicts a number from another.</source>
        <translation>Sagt eine Zahl aus einer anderen voraus.</translation>
    </message>
    <message>
        <source>Batch norm after Conv1D</source>
        <translation>BatchNorm nach Conv1D</translation>
    </message>
    <message>
        <source>It trains with no reshaping.</source>
        <translation>Trainiert ohne Umformen.</translation>
    </message>
    <message>
        <source>Bidirectional LSTM tagger</source>
        <translation>Bidirektionaler LSTM-Tagger</translation>
    </message>
    <message>
        <source>Tags sentences of any length.</source>
        <translation>Markiert Sätze beliebiger Länge.</translation>
    </message>
    <message>
        <source>{file} has nothing to learn {target} from.</source>
        <translation>{file} enthält nichts, woraus sich {target} lernen ließe.</translation>
    </message>
    <message>
        <source>{file} has no labels, nor another field that looks like something to predict.</source>
        <translation>{file} hat weder Labels noch ein anderes Feld, das nach einem Ziel für die Vorhersage aussieht.</translation>
    </message>
    <message>
        <source>ResNet-18</source>
        <translation>ResNet-18</translation>
    </message>
    <message>
        <source>The first choice for photographs.</source>
        <translation>Die erste Wahl für Fotos.</translation>
    </message>
    <message>
        <source>ResNet-50</source>
        <translation>ResNet-50</translation>
    </message>
    <message>
        <source>Deeper, slower and more accurate.</source>
        <translation>Tiefer, langsamer und genauer.</translation>
    </message>
    <message>
        <source>MobileNetV2</source>
        <translation>MobileNetV2</translation>
    </message>
    <message>
        <source>Small, for phones and boards.</source>
        <translation>Klein, für Handys und Boards.</translation>
    </message>
    <message>
        <source>BERT tagger</source>
        <translation>BERT-Tagger</translation>
    </message>
    <message>
        <source>Tags each word of English text.</source>
        <translation>Markiert englischen Text wortweise.</translation>
    </message>
    <message>
        <source>MiniLM text classifier</source>
        <translation>MiniLM-Textklassifikator</translation>
    </message>
    <message>
        <source>Sorts English texts into classes.</source>
        <translation>Klassifiziert englische Texte.</translation>
    </message>
    <message>
        <source>Variational autoencoder</source>
        <translation>Variational Autoencoder</translation>
    </message>
    <message>
        <source>Draws its code at random.</source>
        <translation>Zieht seinen Code zufällig.</translation>
    </message>
    <message>
        <source>Dice loss</source>
        <translation>Dice-Verlust</translation>
    </message>
    <message>
        <source>Scores the overlap of each class.</source>
        <translation>Misst die Überlappung je Klasse.</translation>
    </message>
    <message>
        <source>Focal loss</source>
        <translation>Focal-Verlust</translation>
    </message>
    <message>
        <source>Weighs hard samples more.</source>
        <translation>Betont schwierige Beispiele.</translation>
    </message>
    <message>
        <source>Quantile loss</source>
        <translation>Quantilverlust</translation>
    </message>
    <message>
        <source>Predicts the 90th percentile.</source>
        <translation>Schranke für neun von zehn Werten.</translation>
    </message>
    <message>
        <source>This network takes pictures, and {file} has none.</source>
        <translation>Dieses Netz nimmt Bilder, aber {file} enthält keine.</translation>
    </message>
    <message>
        <source>This network takes text, and {file} has none.</source>
        <translation>Dieses Netz nimmt Text, aber {file} enthält keinen.</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>An activation before a loss that wants logits</source>
        <translation>Eine Aktivierung vor einem Verlust, der Logits erwartet</translation>
    </message>
    <message>
        <source>Both cross-entropies take raw scores, called logits, which may be as large or as far below zero as the network needs. An activation narrows that range, so the network can never be sure of an answer, and a ReLU stops the gradient of every score below zero.</source>
        <translation>Beide Kreuzentropien nehmen rohe Werte, Logits genannt, die so groß sein oder so weit unter null liegen dürfen, wie das Netz es braucht. Eine Aktivierung engt diesen Bereich ein, sodass sich das Netz einer Antwort nie sicher sein kann, und eine ReLU stoppt den Gradienten jedes Werts unter null.</translation>
    </message>
    <message>
        <source>Leave the last layer without an activation. Predictions are turned into probabilities for you.</source>
        <translation>Lassen Sie die letzte Schicht ohne Aktivierung. Vorhersagen werden automatisch in Wahrscheinlichkeiten umgerechnet.</translation>
    </message>
    <message>
        <source>A block that cannot run</source>
        <translation>Ein Block, der sich nicht ausführen lässt</translation>
    </message>
    <message>
        <source>A block needs exactly one output, which must be one of its own layers. It cannot run itself, directly or through other blocks, and blocks lie at most 16 deep.</source>
        <translation>Ein Block braucht genau eine Ausgabe, und sie muss eine seiner eigenen Schichten sein. Er kann sich nicht selbst ausführen, weder direkt noch über andere Blöcke, und Blöcke lassen sich höchstens 16 Ebenen tief verschachteln.</translation>
    </message>
    <message>
        <source>Name one output, or remove the use that leads back to the block.</source>
        <translation>Nennen Sie genau eine Ausgabe, oder entfernen Sie die Verwendung, die zum Block zurückführt.</translation>
    </message>
    <message>
        <source>A value that cannot be used</source>
        <translation>Ein unbrauchbarer Wert</translation>
    </message>
    <message>
        <source>A field that the network reads holds something that is not a finite number, a damaged image, or a label that is not one of the classes. One such value would spoil every weight.</source>
        <translation>Ein Feld, das vom Netz gelesen wird, enthält etwas, das keine endliche Zahl ist, ein beschädigtes Bild oder ein Label, das keine der Klassen ist. Ein einziger solcher Wert würde alle Gewichte verderben.</translation>
    </message>
    <message>
        <source>Mend the value at the place that the message names, say what kind the column is, or ignore the field.</source>
        <translation>Korrigieren Sie den Wert an der Stelle, die die Meldung nennt, geben Sie die Art der Spalte an, oder ignorieren Sie das Feld.</translation>
    </message>
    <message>
        <source>A missing or repeated name</source>
        <translation>Ein fehlender oder doppelter Name</translation>
    </message>
    <message>
        <source>Wires, weights and events all find a layer by its name, so each layer needs one of its own.</source>
        <translation>Verbindungen, Gewichte und Ereignisse finden eine Schicht über ihren Namen, daher braucht jede Schicht einen eigenen.</translation>
    </message>
    <message>
        <source>Rename the layer.</source>
        <translation>Benennen Sie die Schicht um.</translation>
    </message>
    <message>
        <source>Parameters that cannot be shared</source>
        <translation>Parameter, die sich nicht teilen lassen</translation>
    </message>
    <message>
        <source>Layers can use the same parameters only if they are of one type and need tensors of the same sizes.</source>
        <translation>Schichten können nur dann dieselben Parameter verwenden, wenn sie denselben Typ haben und Tensoren derselben Größen brauchen.</translation>
    </message>
    <message>
        <source>Give both the same settings and inputs with the same channels, or stop sharing.</source>
        <translation>Geben Sie beiden dieselben Einstellungen und Eingaben mit derselben Kanalzahl, oder verzichten Sie auf das Teilen.</translation>
    </message>
    <message>
        <source>A split that cannot be made</source>
        <translation>Eine Aufteilung, die nicht möglich ist</translation>
    </message>
    <message>
        <source>A split by group or by time needs a column that has a value in every row, and more than one value.</source>
        <translation>Eine Aufteilung nach Gruppen oder nach der Zeit braucht eine Spalte, die in jeder Zeile einen Wert hat, und nicht überall denselben.</translation>
    </message>
    <message>
        <source>Name another column in split_by, or choose another kind of split.</source>
        <translation>Nennen Sie in split_by eine andere Spalte, oder wählen Sie eine andere Art der Aufteilung.</translation>
    </message>
    <message>
        <source>A setting out of range</source>
        <translation>Eine Einstellung mit unzulässigem Wert</translation>
    </message>
    <message>
        <source>The value is of the wrong kind, or outside what the setting takes. The message says what it takes.</source>
        <translation>Der Wert ist von der falschen Art oder liegt außerhalb dessen, was die Einstellung erlaubt. Die Meldung sagt, was erlaubt ist.</translation>
    </message>
    <message>
        <source>Give a value that fits, or remove the setting to get its default.</source>
        <translation>Geben Sie einen passenden Wert an, oder entfernen Sie die Einstellung, damit ihr Standardwert gilt.</translation>
    </message>
    <message>
        <source>A batch of one under batch norm</source>
        <translation>Ein Batch aus einem Beispiel bei BatchNorm</translation>
    </message>
    <message>
        <source>Batch norm divides by the spread of each channel over the batch. One value has no spread, and the last batch of an epoch holds whatever samples are left over.</source>
        <translation>BatchNorm teilt durch die Streuung jedes Kanals über den Batch. Ein einzelner Wert hat keine Streuung, und der letzte Batch einer Epoche enthält nur die Beispiele, die übrig bleiben.</translation>
    </message>
    <message>
        <source>Choose a batch size that leaves more than one sample, or use LayerNorm, which looks at each sample alone.</source>
        <translation>Wählen Sie eine Batchgröße, bei der mehr als ein Beispiel übrig bleibt, oder verwenden Sie LayerNorm, das jedes Beispiel für sich betrachtet.</translation>
    </message>
    <message>
        <source>More outputs than classes</source>
        <translation>Mehr Ausgaben als Klassen</translation>
    </message>
    <message>
        <source>The last layer gives scores for classes that the data never shows. The network trains, but may answer with a class that does not exist.</source>
        <translation>Die letzte Schicht liefert Werte für Klassen, die in den Daten nie vorkommen. Das Netz lässt sich trainieren, antwortet aber womöglich mit einer Klasse, die es nicht gibt.</translation>
    </message>
    <message>
        <source>Give the last layer one output for each class. If the other classes are real, list them all in the data&apos;s classes, or silence this.</source>
        <translation>Geben Sie der letzten Schicht eine Ausgabe je Klasse. Falls es die anderen Klassen wirklich gibt, zählen Sie alle in den Klassen der Daten auf, oder schalten Sie diese Warnung stumm.</translation>
    </message>
    <message>
        <source>A cycle</source>
        <translation>Ein Kreis</translation>
    </message>
    <message>
        <source>A layer takes its own result as an input, so there is no layer to start with.</source>
        <translation>Eine Schicht nimmt ihr eigenes Ergebnis als Eingabe, daher gibt es keine Schicht, mit der sich beginnen ließe.</translation>
    </message>
    <message>
        <source>Remove one wire of the cycle. For a loop over time, use a recurrent layer; to run layers several times, repeat a block.</source>
        <translation>Entfernen Sie eine Verbindung des Kreises. Für eine Schleife über die Zeit verwenden Sie eine rekurrente Schicht; um Schichten mehrmals auszuführen, wiederholen Sie einen Block.</translation>
    </message>
    <message>
        <source>A name that matches no layer</source>
        <translation>Ein Name, der zu keiner Schicht passt</translation>
    </message>
    <message>
        <source>A wire, a “Share with” setting or an output names a layer that is not there. Names are case-sensitive, and those inside a block are not seen from outside it.</source>
        <translation>Eine Verbindung, die Einstellung „Teilen mit“ oder eine Ausgabe nennt eine Schicht, die es nicht gibt. Bei Namen zählt die Groß- und Kleinschreibung, und die Namen in einem Block sind von außen nicht sichtbar.</translation>
    </message>
    <message>
        <source>Correct the name, or connect another layer.</source>
        <translation>Korrigieren Sie den Namen, oder verbinden Sie eine andere Schicht.</translation>
    </message>
    <message>
        <source>A guess about the data</source>
        <translation>Eine Vermutung über die Daten</translation>
    </message>
    <message>
        <source>The file could be read in more than one way, or some of it was left out.</source>
        <translation>Die Datei ließ sich auf mehr als eine Weise lesen, oder ein Teil davon wurde weggelassen.</translation>
    </message>
    <message>
        <source>If the guess is wrong, set the option that the message names.</source>
        <translation>Falls die Vermutung falsch ist, setzen Sie die Einstellung, die die Meldung nennt.</translation>
    </message>
    <message>
        <source>Data that does not fit</source>
        <translation>Daten, die nicht passen</translation>
    </message>
    <message>
        <source>A sample has another shape than its Input declares, or a target has another shape than its loss receives. Dense works at every position, so after a convolution it gives one answer a pixel unless Flatten or a global pool comes first.</source>
        <translation>Ein Beispiel hat eine andere Form, als sein Input deklariert, oder ein Ziel hat eine andere Form, als sein Verlust erhält. Dense arbeitet an jeder Position und liefert daher nach einer Faltung eine Antwort je Pixel, sofern nicht Flatten oder ein globales Pooling davor steht.</translation>
    </message>
    <message>
        <source>Declare the Input as the data is, or change the last layers to give what the target holds.</source>
        <translation>Deklarieren Sie den Input so, wie die Daten sind, oder ändern Sie die letzten Schichten so, dass sie liefern, was das Ziel enthält.</translation>
    </message>
    <message>
        <source>A branch that reaches no loss</source>
        <translation>Ein Zweig, der keinen Verlust erreicht</translation>
    </message>
    <message>
        <source>Gradients start at the losses and flow backwards. Layers that lead to no loss never learn, and unless they are an output they change no result. Often the next layer is still wired to the one before the branch.</source>
        <translation>Gradienten beginnen bei den Verlusten und fließen rückwärts. Schichten, die zu keinem Verlust führen, lernen nie, und sofern sie keine Ausgabe sind, ändern sie kein Ergebnis. Oft ist die nächste Schicht noch mit der Schicht vor dem Zweig verbunden.</translation>
    </message>
    <message>
        <source>Wire the branch into the network, give it a loss, or remove it.</source>
        <translation>Verbinden Sie den Zweig mit dem Netz, geben Sie ihm einen Verlust, oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>Too many inputs</source>
        <translation>Zu viele Eingaben</translation>
    </message>
    <message>
        <source>The layer has more wires coming in than it takes. Only merges take any number.</source>
        <translation>In die Schicht führen mehr Verbindungen, als sie annimmt. Nur Vereinigungen nehmen beliebig viele.</translation>
    </message>
    <message>
        <source>Join the wires with Add or Concat first, or remove one.</source>
        <translation>Vereinigen Sie die Verbindungen zuerst mit Add oder Concat, oder entfernen Sie eine.</translation>
    </message>
    <message>
        <source>A fixed length for samples that vary</source>
        <translation>Eine feste Länge für verschieden lange Beispiele</translation>
    </message>
    <message>
        <source>The samples have lengths of their own, but the Input gives T a number. The padding after a short sample would be read as data.</source>
        <translation>Jedes Beispiel hat seine eigene Länge, aber der Input gibt für T eine Zahl an. Die Füllwerte nach einem kurzen Beispiel würden als Daten gelesen.</translation>
    </message>
    <message>
        <source>Make the Input&apos;s T null. A Flatten then has to become a global pool.</source>
        <translation>Geben Sie im Input für T „null“ statt einer Zahl an. Ein Flatten muss dann zu einem globalen Pooling werden.</translation>
    </message>
    <message>
        <source>Groups that do not divide</source>
        <translation>Gruppen, die nicht aufgehen</translation>
    </message>
    <message>
        <source>Groups and attention heads each take an equal share of the channels. In a convolution, both the channels that come in and the filters must be a multiple of the groups.</source>
        <translation>Gruppen und Attention-Köpfe erhalten jeweils einen gleich großen Anteil der Kanäle. Bei einer Faltung muss sowohl die Zahl der Eingabekanäle als auch die der Filter ein Vielfaches der Gruppenzahl sein.</translation>
    </message>
    <message>
        <source>Choose a number of groups that divides both, or change the filters of this layer or the one before.</source>
        <translation>Wählen Sie eine Gruppenzahl, durch die beide teilbar sind, oder ändern Sie die Filter dieser oder der vorigen Schicht.</translation>
    </message>
    <message>
        <source>Columns that teach nothing</source>
        <translation>Spalten, aus denen sich nichts lernen lässt</translation>
    </message>
    <message>
        <source>An id or a free text differs in every row, so the network can only learn it by heart. In a sorted file, an id even gives the answer away.</source>
        <translation>Eine ID oder ein Freitext ist in jeder Zeile anders, daher kann das Netz sie nur auswendig lernen. In einer sortierten Datei verrät eine ID sogar die Antwort.</translation>
    </message>
    <message>
        <source>Ignore those columns.</source>
        <translation>Ignorieren Sie diese Spalten.</translation>
    </message>
    <message>
        <source>An id beyond the vocabulary</source>
        <translation>Eine ID außerhalb des Vokabulars</translation>
    </message>
    <message>
        <source>An Embedding has one row for each id from 0 to its vocabulary less one. The data holds an id that has no row.</source>
        <translation>Ein Embedding hat eine Zeile für jede ID von 0 bis zur Größe seines Vokabulars minus eins. Die Daten enthalten eine ID, für die es keine Zeile gibt.</translation>
    </message>
    <message>
        <source>Raise the vocabulary to the largest id plus one.</source>
        <translation>Vergrößern Sie das Vokabular auf die größte ID plus eins.</translation>
    </message>
    <message>
        <source>A label out of range</source>
        <translation>Ein Label außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>Class numbers count from 0, so three outputs serve the labels 0, 1 and 2. Labels that start at 1 need one output more. A binary target must lie between 0 and 1.</source>
        <translation>Klassennummern zählen ab 0, daher reichen drei Ausgaben für die Labels 0, 1 und 2. Labels, die bei 1 beginnen, brauchen eine Ausgabe mehr. Ein binäres Ziel muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>Resize the last layer, or have the labels read as names. They are never renumbered unasked.</source>
        <translation>Ändern Sie die Größe der letzten Schicht, oder lassen Sie die Labels als Namen lesen. Sie werden nie ungefragt neu nummeriert.</translation>
    </message>
    <message>
        <source>A layer after a loss</source>
        <translation>Eine Schicht nach einem Verlust</translation>
    </message>
    <message>
        <source>A loss gives one number for the whole batch, and is the end of its path. Several losses are summed automatically.</source>
        <translation>Ein Verlust liefert eine Zahl für den ganzen Batch und ist das Ende seines Pfads. Mehrere Verluste werden automatisch addiert.</translation>
    </message>
    <message>
        <source>Take the input from the layer before the loss.</source>
        <translation>Nehmen Sie die Eingabe von der Schicht vor dem Verlust.</translation>
    </message>
    <message>
        <source>A missing setting</source>
        <translation>Eine fehlende Einstellung</translation>
    </message>
    <message>
        <source>The layer has a setting with no default, such as the units of a Dense.</source>
        <translation>Die Schicht hat eine Einstellung ohne Standardwert, etwa die Einheiten bei Dense.</translation>
    </message>
    <message>
        <source>Give it a value.</source>
        <translation>Geben Sie einen Wert dafür an.</translation>
    </message>
    <message>
        <source>A field that the data lacks</source>
        <translation>Ein Feld, das in den Daten fehlt</translation>
    </message>
    <message>
        <source>An Input reads the field of its own name, and a loss the field that its target names. The data has no such field.</source>
        <translation>Ein Input liest das gleichnamige Feld und ein Verlust das Feld, das als sein Ziel genannt ist. Die Daten haben kein solches Feld.</translation>
    </message>
    <message>
        <source>Name one of the data&apos;s fields as the target, or rename the Input.</source>
        <translation>Nennen Sie ein Feld der Daten als Ziel, oder benennen Sie den Input um.</translation>
    </message>
    <message>
        <source>Too few inputs</source>
        <translation>Zu wenige Eingaben</translation>
    </message>
    <message>
        <source>The layer has fewer wires coming in than it needs. A merge needs two, and a block one for each port.</source>
        <translation>In die Schicht führen weniger Verbindungen, als sie braucht. Eine Vereinigung braucht zwei, ein Block eine je Anschluss.</translation>
    </message>
    <message>
        <source>Draw a wire into it.</source>
        <translation>Ziehen Sie eine Verbindung zu ihr.</translation>
    </message>
    <message>
        <source>Samples with no target</source>
        <translation>Beispiele ohne Ziel</translation>
    </message>
    <message>
        <source>A sample with no target has nothing to teach, so it is left out.</source>
        <translation>Aus einem Beispiel ohne Ziel lässt sich nichts lernen, daher wird es weggelassen.</translation>
    </message>
    <message>
        <source>Fill the targets in, or check that the right column is the target.</source>
        <translation>Ergänzen Sie die Ziele, oder prüfen Sie, ob die richtige Spalte das Ziel ist.</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>Fehlende Werte</translation>
    </message>
    <message>
        <source>Some cells are empty. They are filled in with what the training split teaches.</source>
        <translation>Manche Zellen sind leer. Sie werden anhand der Trainingsdaten ergänzt.</translation>
    </message>
    <message>
        <source>Nothing needs doing, unless the gaps are a fault of the file.</source>
        <translation>Es ist nichts zu tun, sofern die Lücken kein Fehler der Datei sind.</translation>
    </message>
    <message>
        <source>No training data</source>
        <translation>Keine Trainingsdaten</translation>
    </message>
    <message>
        <source>Training needs samples to learn from.</source>
        <translation>Das Training braucht Beispiele, aus denen das Netz lernt.</translation>
    </message>
    <message>
        <source>Drop a file or folder on the window, or give --data.</source>
        <translation>Legen Sie eine Datei oder einen Ordner auf dem Fenster ab, oder geben Sie --data an.</translation>
    </message>
    <message>
        <source>No loss</source>
        <translation>Kein Verlust</translation>
    </message>
    <message>
        <source>A loss measures how wrong the network is, and training makes it smaller. Without one, the network can be checked and exported but not trained.</source>
        <translation>Ein Verlust misst, wie falsch das Netz liegt, und das Training verkleinert ihn. Ohne Verlust lässt sich das Netz prüfen und exportieren, aber nicht trainieren.</translation>
    </message>
    <message>
        <source>Add CrossEntropyLoss to choose among classes, or MSELoss to predict numbers.</source>
        <translation>Fügen Sie CrossEntropyLoss hinzu, um unter Klassen zu wählen, oder MSELoss, um Zahlen vorherzusagen.</translation>
    </message>
    <message>
        <source>A window with no room</source>
        <translation>Ein Fenster ohne Platz</translation>
    </message>
    <message>
        <source>Each convolution without padding takes a few cells off its map, and each stride or pooling divides it. Here less is left than the window covers. The cause often lies earlier: too many stages for a small input, or channels declared at the wrong end.</source>
        <translation>Jede Faltung ohne Rand nimmt ihrer Karte einige Zellen, und jede Schrittweite und jedes Pooling teilt ihre Größe. Hier bleibt weniger übrig, als das Fenster abdeckt. Die Ursache liegt oft weiter vorn: zu viele Stufen für eine kleine Eingabe oder Kanäle, die am falschen Ende deklariert sind.</translation>
    </message>
    <message>
        <source>Follow the arithmetic back to where the size became too small. Declare the axes rightly, pad, or drop a stage.</source>
        <translation>Verfolgen Sie die Rechnung zurück bis dorthin, wo die Größe zu klein wurde. Deklarieren Sie die Achsen richtig, füllen Sie den Rand auf, oder lassen Sie eine Stufe weg.</translation>
    </message>
    <message>
        <source>Too large for this machine</source>
        <translation>Zu groß für diesen Rechner</translation>
    </message>
    <message>
        <source>Training holds the weights, their gradients, the optimiser&apos;s state and the values of a whole batch at once. Flatten before Dense is the usual cause, since it needs a weight for every pixel of every channel.</source>
        <translation>Das Training hält die Gewichte, ihre Gradienten, den Zustand des Optimierers und die Werte eines ganzen Batches zugleich im Speicher. Meist ist ein Flatten vor Dense die Ursache, denn dann braucht jedes Pixel jedes Kanals ein Gewicht.</translation>
    </message>
    <message>
        <source>If the weights are too many, pool before the Dense or give it fewer units. Otherwise lower the batch size. If it is to train on a larger machine, silence this.</source>
        <translation>Sind es zu viele Gewichte, poolen Sie vor der Dense-Schicht, oder geben Sie ihr weniger Einheiten. Senken Sie andernfalls die Batchgröße. Soll das Netz auf einem größeren Rechner trainiert werden, schalten Sie diese Warnung stumm.</translation>
    </message>
    <message>
        <source>A reshape to another count</source>
        <translation>Ein Umformen auf eine andere Anzahl</translation>
    </message>
    <message>
        <source>A Reshape only cuts the same values up anew, so its sizes must multiply to the number that comes in. They leave out the batch.</source>
        <translation>Ein Reshape teilt dieselben Werte nur neu auf, daher muss das Produkt seiner Größen die Zahl der ankommenden Werte ergeben. Der Batch zählt nicht zu den Größen.</translation>
    </message>
    <message>
        <source>Write -1 for one size, and it takes whatever is left.</source>
        <translation>Schreiben Sie für eine Größe -1, dann erhält sie, was übrig bleibt.</translation>
    </message>
    <message>
        <source>A reshape that scrambles</source>
        <translation>Ein Umformen, das verwürfelt</translation>
    </message>
    <message>
        <source>A Reshape keeps the values in their order and moves no axis. Where the sizes change places, neighbouring values end up in different channels or steps. It runs, and the network learns from shuffled samples.</source>
        <translation>Ein Reshape behält die Reihenfolge der Werte bei und verschiebt keine Achse. Wo die Größen die Plätze tauschen, landen benachbarte Werte in verschiedenen Kanälen oder Schritten. Das Netz läuft, lernt aber aus verwürfelten Beispielen.</translation>
    </message>
    <message>
        <source>Layers find their axes by role, so it is usually enough to name the roles rightly. To join axes that are not neighbours, put a Permute first.</source>
        <translation>Schichten finden ihre Achsen über die Rolle, daher genügt es meist, die Rollen richtig zu benennen. Um Achsen zusammenzufassen, die nicht benachbart sind, setzen Sie ein Permute davor.</translation>
    </message>
    <message>
        <source>A sample of the wrong length</source>
        <translation>Ein Beispiel mit falscher Länge</translation>
    </message>
    <message>
        <source>Each sample passes through the network at its own length. One of them is too short for a window, too long for a table of positions, or has fields of different lengths.</source>
        <translation>Jedes Beispiel läuft mit seiner eigenen Länge durch das Netz. Eines ist zu kurz für ein Fenster, zu lang für eine Positionstabelle oder hat Felder verschiedener Länge.</translation>
    </message>
    <message>
        <source>Pad the windows, lengthen the table, or mend the sample that the message names.</source>
        <translation>Geben Sie den Fenstern einen Rand, verlängern Sie die Tabelle, oder korrigieren Sie das Beispiel, das die Meldung nennt.</translation>
    </message>
    <message>
        <source>Inputs that do not match</source>
        <translation>Eingaben, die nicht zusammenpassen</translation>
    </message>
    <message>
        <source>A merge needs the same size along each axis, unless one of them is 1 or it is the axis of a Concat. Usually one path was pooled or widened and its shortcut was not, or an odd size was halved and cannot be doubled back.</source>
        <translation>Eine Vereinigung braucht entlang jeder Achse dieselbe Größe, außer wenn eine der Größen 1 ist oder es die Achse eines Concat ist. Meist wurde ein Pfad gepoolt oder verbreitert und seine Abkürzung nicht, oder eine ungerade Größe wurde halbiert und lässt sich durch Verdoppeln nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Pool or project the shortcut, change the filters, or pad one input to the size of the other.</source>
        <translation>Poolen oder projizieren Sie die Abkürzung, ändern Sie die Filter, oder füllen Sie eine Eingabe auf die Größe der anderen auf.</translation>
    </message>
    <message>
        <source>A sigmoid before a loss that wants logits</source>
        <translation>Ein Sigmoid vor einem Verlust, der Logits erwartet</translation>
    </message>
    <message>
        <source>The cross-entropies turn scores into probabilities themselves. After a second sigmoid, a binary loss sees only probabilities between 0.5 and 0.73, so it cannot fall far.</source>
        <translation>Die Kreuzentropien rechnen Werte selbst in Wahrscheinlichkeiten um. Nach einem zweiten Sigmoid sieht ein binärer Verlust nur Wahrscheinlichkeiten zwischen 0,5 und 0,73 und kann daher nicht weit fallen.</translation>
    </message>
    <message>
        <source>Remove the sigmoid. Predictions are turned into probabilities for you.</source>
        <translation>Entfernen Sie das Sigmoid. Vorhersagen werden automatisch in Wahrscheinlichkeiten umgerechnet.</translation>
    </message>
    <message>
        <source>A small vocabulary</source>
        <translation>Ein kleines Vokabular</translation>
    </message>
    <message>
        <source>The training texts have more words than the Embedding has rows, so the rarest count as unknown.</source>
        <translation>Die Trainingstexte haben mehr Wörter, als das Embedding Zeilen hat, daher gelten die seltensten als unbekannt.</translation>
    </message>
    <message>
        <source>Raise the vocabulary, or leave it: words seen once or twice teach little.</source>
        <translation>Vergrößern Sie das Vokabular, oder lassen Sie es so: Aus Wörtern, die nur ein- oder zweimal vorkommen, lässt sich wenig lernen.</translation>
    </message>
    <message>
        <source>A softmax before a loss that wants logits</source>
        <translation>Ein Softmax vor einem Verlust, der Logits erwartet</translation>
    </message>
    <message>
        <source>Cross-entropy applies a softmax itself. After a second one, even a sure answer looks unsure, so the loss stays high and the gradients are small.</source>
        <translation>Die Kreuzentropie wendet selbst ein Softmax an. Nach einem zweiten wirkt sogar eine sichere Antwort unsicher, daher bleibt der Verlust hoch und die Gradienten sind klein.</translation>
    </message>
    <message>
        <source>Remove the Softmax, or wire the loss to the layer before it and keep the Softmax as an output.</source>
        <translation>Entfernen Sie das Softmax, oder verbinden Sie den Verlust mit der Schicht davor und behalten Sie das Softmax als Ausgabe.</translation>
    </message>
    <message>
        <source>A softmax over one value</source>
        <translation>Ein Softmax über einen einzigen Wert</translation>
    </message>
    <message>
        <source>A softmax makes the channels add up to 1. With a single channel the answer is always 1, so nothing before it gets a gradient. Cross-entropy over one score has the same fault.</source>
        <translation>Ein Softmax sorgt dafür, dass die Kanäle zusammen 1 ergeben. Bei einem einzigen Kanal ist die Antwort immer 1, daher erhält nichts davor einen Gradienten. Die Kreuzentropie über einen einzigen Wert hat denselben Fehler.</translation>
    </message>
    <message>
        <source>For yes or no, use one output with BinaryCrossEntropyLoss, or two with CrossEntropyLoss.</source>
        <translation>Verwenden Sie für Ja oder Nein eine Ausgabe mit BinaryCrossEntropyLoss oder zwei mit CrossEntropyLoss.</translation>
    </message>
    <message>
        <source>Spare weights</source>
        <translation>Überzählige Gewichte</translation>
    </message>
    <message>
        <source>The weights file holds tensors that no layer uses, as it does when a layer was removed or renamed.</source>
        <translation>Die Gewichtsdatei enthält Tensoren, die keine Schicht verwendet, etwa weil eine Schicht entfernt oder umbenannt wurde.</translation>
    </message>
    <message>
        <source>Nothing needs doing, unless a layer was meant to have them.</source>
        <translation>Es ist nichts zu tun, sofern sie nicht für eine Schicht gedacht waren.</translation>
    </message>
    <message>
        <source>Linear layers with nothing between</source>
        <translation>Lineare Schichten ohne etwas dazwischen</translation>
    </message>
    <message>
        <source>Two linear maps in a row are one linear map. The second layer adds weights and time, but nothing that the first could not learn alone. A narrow layer between wider ones is not reported, since it saves weights.</source>
        <translation>Zwei lineare Abbildungen hintereinander sind eine einzige lineare Abbildung. Die zweite Schicht kostet Gewichte und Zeit, bringt aber nichts, was die erste nicht allein lernen könnte. Eine schmale Schicht zwischen breiteren wird nicht gemeldet, da sie Gewichte spart.</translation>
    </message>
    <message>
        <source>Give the first layer an activation, or remove that layer.</source>
        <translation>Geben Sie der ersten Schicht eine Aktivierung, oder entfernen Sie die Schicht.</translation>
    </message>
    <message>
        <source>Swapped axes</source>
        <translation>Vertauschte Achsen</translation>
    </message>
    <message>
        <source>The Input has many channels and only a few cells along another axis, as data does when its channels are declared at the wrong end. It runs, but the windows slide across the colours instead of the picture.</source>
        <translation>Der Input hat viele Kanäle und entlang einer anderen Achse nur wenige Zellen, wie bei Daten, deren Kanäle am falschen Ende deklariert sind. Das Netz läuft, aber die Fenster gleiten über die Farben statt über das Bild.</translation>
    </message>
    <message>
        <source>Declare the axes in the order that the data has. If the sizes are as meant, silence this.</source>
        <translation>Deklarieren Sie die Achsen in der Reihenfolge, die die Daten haben. Falls die Größen so gewollt sind, schalten Sie diese Warnung stumm.</translation>
    </message>
    <message>
        <source>Past the limits</source>
        <translation>Jenseits der Grenzen</translation>
    </message>
    <message>
        <source>A value or a weight would have more than 2⁴⁰ numbers, or blocks would make more than 100,000 layers. No machine could train that.</source>
        <translation>Ein Wert oder ein Gewicht hätte mehr als 2⁴⁰ Zahlen, oder Blöcke ergäben mehr als 100.000 Schichten. Kein Rechner könnte das trainieren.</translation>
    </message>
    <message>
        <source>Look for a size with too many digits, or for a Flatten of a large map.</source>
        <translation>Suchen Sie nach einer Größe mit zu vielen Ziffern oder nach einem Flatten auf einer großen Karte.</translation>
    </message>
    <message>
        <source>An unknown setting</source>
        <translation>Eine unbekannte Einstellung</translation>
    </message>
    <message>
        <source>The layer or the model has no setting of that name. It is kept in the file, but would have no effect.</source>
        <translation>Die Schicht oder das Modell hat keine Einstellung dieses Namens. Sie bleibt in der Datei erhalten, hätte aber keine Wirkung.</translation>
    </message>
    <message>
        <source>Correct its name, or remove it.</source>
        <translation>Korrigieren Sie ihren Namen, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>An unknown block</source>
        <translation>Ein unbekannter Block</translation>
    </message>
    <message>
        <source>A Block layer runs one of the graphs under the model&apos;s blocks, and the model has none of that name.</source>
        <translation>Eine Block-Schicht führt einen der Graphen aus, die im Modell unter „blocks“ stehen, und das Modell hat keinen dieses Namens.</translation>
    </message>
    <message>
        <source>Correct the name, or add the block from the palette.</source>
        <translation>Korrigieren Sie den Namen, oder fügen Sie den Block aus der Palette hinzu.</translation>
    </message>
    <message>
        <source>A weight for an unknown class</source>
        <translation>Ein Gewicht für eine unbekannte Klasse</translation>
    </message>
    <message>
        <source>The loss weighs a class by a name that the data does not have.</source>
        <translation>Der Verlust gewichtet eine Klasse, deren Name in den Daten nicht vorkommt.</translation>
    </message>
    <message>
        <source>Correct the name, or remove the weight.</source>
        <translation>Korrigieren Sie den Namen, oder entfernen Sie das Gewicht.</translation>
    </message>
    <message>
        <source>An unknown type</source>
        <translation>Ein unbekannter Typ</translation>
    </message>
    <message>
        <source>The catalogue has no layer of that type. The layer and its settings are kept in the file.</source>
        <translation>Der Katalog hat keine Schicht dieses Typs. Die Schicht und ihre Einstellungen bleiben in der Datei erhalten.</translation>
    </message>
    <message>
        <source>Choose one of the catalogue&apos;s types. Many names from other frameworks are offered as a fix.</source>
        <translation>Wählen Sie einen Typ aus dem Katalog. Für viele Namen aus anderen Frameworks wird eine Korrektur angeboten.</translation>
    </message>
    <message>
        <source>A file that cannot be read</source>
        <translation>Eine Datei, die sich nicht lesen lässt</translation>
    </message>
    <message>
        <source>A data or weights file is missing, damaged or of another format. Relative paths start from the model&apos;s folder.</source>
        <translation>Eine Daten- oder Gewichtsdatei fehlt, ist beschädigt oder hat ein anderes Format. Relative Pfade gehen vom Ordner des Modells aus.</translation>
    </message>
    <message>
        <source>Correct the path, or mend the file at the place that the message names.</source>
        <translation>Korrigieren Sie den Pfad, oder berichtigen Sie die Datei an der Stelle, die die Meldung nennt.</translation>
    </message>
    <message>
        <source>A file that is no model</source>
        <translation>Eine Datei, die kein Modell ist</translation>
    </message>
    <message>
        <source>The file is not JSON, lacks the list of layers, or comes from a newer Netloom.</source>
        <translation>Die Datei ist kein JSON, hat keine Liste der Schichten oder stammt aus einem neueren Netloom.</translation>
    </message>
    <message>
        <source>Mend it at the place that the message names.</source>
        <translation>Korrigieren Sie sie an der Stelle, die die Meldung nennt.</translation>
    </message>
    <message>
        <source>A setting with no effect</source>
        <translation>Eine Einstellung ohne Wirkung</translation>
    </message>
    <message>
        <source>The setting counts only together with another choice, which is not made.</source>
        <translation>Die Einstellung wirkt nur zusammen mit einer anderen Wahl, die nicht getroffen wurde.</translation>
    </message>
    <message>
        <source>Make that choice, or remove the setting.</source>
        <translation>Treffen Sie diese Wahl, oder entfernen Sie die Einstellung.</translation>
    </message>
    <message>
        <source>A length that varies</source>
        <translation>Eine Länge, die variiert</translation>
    </message>
    <message>
        <source>The layer needs to know all its sizes ahead, but T is known only from each sample. After a Flatten, the number of weights would depend on it.</source>
        <translation>Die Schicht muss alle ihre Größen im Voraus kennen, aber T ergibt sich erst aus dem jeweiligen Beispiel. Nach einem Flatten hinge die Zahl der Gewichte davon ab.</translation>
    </message>
    <message>
        <source>Pool over the length, take a recurrent layer&apos;s last state, or give T a fixed size.</source>
        <translation>Poolen Sie über die Länge, nehmen Sie den Endzustand einer rekurrenten Schicht, oder geben Sie T eine feste Größe.</translation>
    </message>
    <message>
        <source>Weights that do not fit</source>
        <translation>Gewichte, die nicht passen</translation>
    </message>
    <message>
        <source>The weights file lacks a tensor that a layer needs, or has it in another shape. Tensors are found by the layer&apos;s name.</source>
        <translation>In der Gewichtsdatei fehlt ein Tensor, den eine Schicht braucht, oder er hat dort eine andere Form. Tensoren werden über den Namen der Schicht gefunden.</translation>
    </message>
    <message>
        <source>Give the layer the name and size that it has in the file, or start without the file.</source>
        <translation>Geben Sie der Schicht den Namen und die Größe, die sie in der Datei hat, oder beginnen Sie ohne die Datei.</translation>
    </message>
    <message>
        <source>A missing axis</source>
        <translation>Eine fehlende Achse</translation>
    </message>
    <message>
        <source>Layers find their axes by role: Conv2D needs H and W, and a recurrent layer needs T. An earlier layer took that axis away, or the Input never declared it.</source>
        <translation>Schichten finden ihre Achsen über die Rolle: Conv2D braucht H und W, und eine rekurrente Schicht braucht T. Eine frühere Schicht hat diese Achse entfernt, oder der Input hat sie nie deklariert.</translation>
    </message>
    <message>
        <source>Keep the axis, for example by having a recurrent layer give its whole sequence, or use the layer type that suits the axes.</source>
        <translation>Behalten Sie die Achse, etwa indem Sie eine rekurrente Schicht ihre ganze Sequenz liefern lassen, oder verwenden Sie den Schichttyp, der zu den Achsen passt.</translation>
    </message>
    <message>
        <source>Indices where numbers are needed</source>
        <translation>Indizes, wo Zahlen gebraucht werden</translation>
    </message>
    <message>
        <source>Token ids only name rows, and mean nothing as amounts. An Embedding turns them into vectors, and takes nothing else.</source>
        <translation>Token-IDs benennen nur Zeilen und bedeuten als Zahlenwerte nichts. Ein Embedding macht aus ihnen Vektoren und nimmt nichts anderes an.</translation>
    </message>
    <message>
        <source>Put an Embedding after the Input, or change the Input&apos;s dtype.</source>
        <translation>Setzen Sie ein Embedding hinter den Input, oder ändern Sie dtype des Inputs.</translation>
    </message>
    <message>
        <source>Weights that start at zero</source>
        <translation>Gewichte, die bei null beginnen</translation>
    </message>
    <message>
        <source>A hidden layer whose weights are all zero gives the same for every sample, and passes no gradient back. Followed by a ReLU or another such layer, it gets none either, and never learns. Zeros are harmless in a last layer, or at the end of a residual branch.</source>
        <translation>Eine verborgene Schicht, deren Gewichte alle null sind, liefert für jedes Beispiel dasselbe und gibt keinen Gradienten zurück. Folgt ihr eine ReLU oder eine weitere solche Schicht, erhält sie auch keinen und lernt nie. In einer letzten Schicht oder am Ende eines Residualzweigs sind Nullen harmlos.</translation>
    </message>
    <message>
        <source>Use the default initialisation.</source>
        <translation>Verwenden Sie die voreingestellten Startwerte.</translation>
    </message>
    <message>
        <source>Nothing can learn</source>
        <translation>Nichts kann lernen</translation>
    </message>
    <message>
        <source>Every layer with parameters is frozen, so training would change nothing.</source>
        <translation>Jede Schicht mit Parametern ist eingefroren, daher würde das Training nichts ändern.</translation>
    </message>
    <message>
        <source>Thaw the layers that are to learn. For fine-tuning, those are the last ones.</source>
        <translation>Tauen Sie die Schichten auf, die lernen sollen. Beim Fine-Tuning sind das die letzten.</translation>
    </message>
    <message>
        <source>Pixels scaled twice</source>
        <translation>Doppelt skalierte Pixel</translation>
    </message>
    <message>
        <source>8-bit images go in as numbers from 0 to 1. This Input&apos;s mean and std are meant for 0 to 255, as in many Keras models, so every image would look almost black.</source>
        <translation>8-Bit-Bilder gehen als Zahlen von 0 bis 1 ein. Bei diesem Input sind mean und std wie in vielen Keras-Modellen für 0 bis 255 gedacht, daher sähe jedes Bild fast schwarz aus.</translation>
    </message>
    <message>
        <source>Divide the Input&apos;s mean and std by 255.</source>
        <translation>Teilen Sie mean und std des Inputs durch 255.</translation>
    </message>
    <message>
        <source>A formula that cannot be read</source>
        <translation>Eine Formel, die sich nicht lesen lässt</translation>
    </message>
    <message>
        <source>A formula is made of the inputs a, b, c…, numbers, + - * / ^, brackets and known functions. The message gives the column where it stops making sense.</source>
        <translation>Eine Formel besteht aus den Eingaben a, b, c…, Zahlen, + - * / ^, Klammern und bekannten Funktionen. Die Meldung nennt die Spalte, ab der sie keinen Sinn mehr ergibt.</translation>
    </message>
    <message>
        <source>Mend the underlined part, or wire in the input that it names.</source>
        <translation>Korrigieren Sie den unterstrichenen Teil, oder verbinden Sie die Eingabe, die er nennt.</translation>
    </message>
    <message>
        <source>Weights that are still on the hub</source>
        <translation>Gewichte, die noch auf dem Hub liegen</translation>
    </message>
    <message>
        <source>Opening or checking a model never uses the network. Until its weights are on this machine, nothing can tell whether they fit its layers.</source>
        <translation>Das Öffnen oder Prüfen eines Modells greift nie auf das Netzwerk zu. Solange seine Gewichte nicht auf diesem Rechner sind, lässt sich nicht sagen, ob sie zu seinen Schichten passen.</translation>
    </message>
    <message>
        <source>Train, which downloads them, or run netloom fetch.</source>
        <translation>Starten Sie das Training, das sie herunterlädt, oder führen Sie netloom fetch aus.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>A network with errors cannot be exported. {problem}</source>
        <translation>Ein Netz mit Fehlern lässt sich nicht exportieren. {problem}</translation>
    </message>
    <message>
        <source>The network has no outputs to export.</source>
        <translation>Das Netz hat keine Ausgaben zum Exportieren.</translation>
    </message>
    <message>
        <source>PyTorch code</source>
        <translation>PyTorch-Code</translation>
    </message>
    <message>
        <source>{layer} cannot be exported: there is no PyTorch code for {type}.</source>
        <translation>{layer} lässt sich nicht exportieren: Für {type} gibt es keinen PyTorch-Code.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more like (this|these).</source>
        <translation>
            <numerusform>Und %n weitere Meldung dieser Art.</numerusform>
            <numerusform>Und %n weitere Meldungen dieser Art.</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} cannot be written for Caffe, which has no {what}.</source>
        <translation>{layer} lässt sich nicht für Caffe schreiben, denn Caffe hat {what}.</translation>
    </message>
    <message>
        <source>counterpart of {setting}</source>
        <translation>kein Gegenstück zu {setting}</translation>
    </message>
    <message>
        <source>Caffe has no counterpart of {setting}, so {layer} trains without it.</source>
        <translation>Caffe hat kein Gegenstück zu {setting}, daher trainiert {layer} ohne diese Einstellung.</translation>
    </message>
    <message>
        <source>Caffe runs {layer} as it is written, but OpenCV does not.</source>
        <translation>Caffe führt {layer} so aus, wie die Schicht geschrieben ist, OpenCV aber nicht.</translation>
    </message>
    <message>
        <source>such layer for the axes {axes}</source>
        <translation>keine solche Schicht für die Achsen {axes}</translation>
    </message>
    <message>
        <source>Axes are moved by Permute layers. OpenCV and the SSD branch of Caffe have them, but Berkeley&apos;s Caffe does not.</source>
        <translation>Achsen werden mit Permute-Schichten verschoben. OpenCV und der SSD-Zweig von Caffe haben sie, das Caffe aus Berkeley aber nicht.</translation>
    </message>
    <message>
        <source>cross-entropy with probabilities as its target</source>
        <translation>keine Kreuzentropie mit Wahrscheinlichkeiten als Ziel</translation>
    </message>
    <message>
        <source>Caffe&apos;s solver has no {setting}, so it gets the nearest: {nearest}.</source>
        <translation>Caffes Solver kennt {setting} nicht, daher erhält er die ähnlichste Einstellung: {nearest}.</translation>
    </message>
    <message>
        <source>Caffe&apos;s solver has no {setting}, so that is left out.</source>
        <translation>Caffes Solver kennt {setting} nicht, daher wird das weggelassen.</translation>
    </message>
    <message>
        <source>Caffe counts steps, not epochs. With no data to go by, an epoch is taken for {steps}.</source>
        <translation>Caffe zählt Schritte, keine Epochen. Da Daten als Anhaltspunkt fehlen, werden für eine Epoche {steps} Schritte angenommen.</translation>
    </message>
    <message>
        <source>sequences of varying length</source>
        <translation>keine Sequenzen variabler Länge</translation>
    </message>
    <message>
        <source>A .caffemodel holds 2 GB at the most.</source>
        <translation>Eine .caffemodel-Datei fasst höchstens 2 GB.</translation>
    </message>
    <message>
        <source>DL4J applies no penalty to a batch norm.</source>
        <translation>DL4J wendet auf BatchNorm keinen Strafterm an.</translation>
    </message>
    <message>
        <source>{layer} weighs classes by name, but their order is unknown. Export a run, or list the classes in the data&apos;s options.</source>
        <translation>{layer} gewichtet Klassen nach Namen, aber ihre Reihenfolge ist unbekannt. Exportieren Sie einen Lauf, oder zählen Sie die Klassen in den Optionen der Daten auf.</translation>
    </message>
    <message>
        <source>{layer} compares with the result of {target}, but DL4J takes targets only as data.</source>
        <translation>{layer} vergleicht mit dem Ergebnis von {target}, aber DL4J nimmt Ziele nur als Daten an.</translation>
    </message>
    <message>
        <source>Give DL4J the values of {target} as the labels of {layer}.</source>
        <translation>Geben Sie DL4J die Werte von {target} als Labels für {layer}.</translation>
    </message>
    <message>
        <source>DL4J adds up the terms of {layer} and divides by the batch size, so that loss has another scale.</source>
        <translation>DL4J addiert die Terme von {layer} und teilt durch die Batchgröße, daher hat dieser Verlust einen anderen Maßstab.</translation>
    </message>
    <message>
        <source>{layer} is a {type}, which DL4J has no layer for.</source>
        <translation>{layer} hat den Typ {type}, für den DL4J keine Schicht hat.</translation>
    </message>
    <message>
        <source>DL4J cannot express {layer} with its {setting} of {value}.</source>
        <translation>DL4J kann {layer} mit dem Wert {value} für {setting} nicht ausdrücken.</translation>
    </message>
    <message>
        <source>DL4J cannot express {layer} on an input of {shape}.</source>
        <translation>DL4J kann {layer} bei einer Eingabe der Form {shape} nicht ausdrücken.</translation>
    </message>
    <message>
        <source>DL4J has nothing like {setting}, so it is left out.</source>
        <translation>DL4J hat kein Gegenstück zu {setting}, daher wird das weggelassen.</translation>
    </message>
    <message>
        <source>DL4J has nothing like {setting}, so its {other} stands in.</source>
        <translation>DL4J hat kein Gegenstück zu {setting}, daher wird stattdessen {other} aus DL4J verwendet.</translation>
    </message>
    <message>
        <source>{layer} shares its parameters with {owner}, which DL4J&apos;s layers cannot.</source>
        <translation>{layer} teilt die Parameter mit {owner}, was die Schichten von DL4J nicht können.</translation>
    </message>
    <message>
        <source>{layer} is too large for DL4J.</source>
        <translation>{layer} ist zu groß für DL4J.</translation>
    </message>
    <message>
        <source>Where lengths vary, DL4J masks padding in fewer layers than Netloom does. Only batches of equal lengths are sure to give the same results.</source>
        <translation>Wo die Längen variieren, maskiert DL4J Füllwerte in weniger Schichten als Netloom. Nur Batches mit gleichen Längen liefern sicher dieselben Ergebnisse.</translation>
    </message>
    <message>
        <source>DL4J&apos;s output layer gives probabilities where {layer} gives logits.</source>
        <translation>Die Ausgabeschicht von DL4J liefert Wahrscheinlichkeiten, wo {layer} Logits liefert.</translation>
    </message>
    <message>
        <source>DL4J trains only if every output has a loss. To train, remove {layer} and the layers that only it needs.</source>
        <translation>DL4J trainiert nur, wenn jede Ausgabe einen Verlust hat. Entfernen Sie zum Trainieren {layer} und die Schichten, die nur dafür gebraucht werden.</translation>
    </message>
    <message>
        <source>The DL4J code builds the network with random weights. For the trained ones, export to ONNX.</source>
        <translation>Der DL4J-Code baut das Netz mit zufälligen Gewichten auf. Für die trainierten Gewichte exportieren Sie nach ONNX.</translation>
    </message>
    <message>
        <source>No class can be called {name} here, so it is called Network and is not public.</source>
        <translation>Eine Klasse kann hier nicht {name} heißen, daher heißt sie Network und ist nicht public.</translation>
    </message>
    <message numerus="yes">
        <source>{first} There (is|are) %n more such (reason|reasons).</source>
        <translation>
            <numerusform>{first} Es gibt %n weiteren solchen Grund.</numerusform>
            <numerusform>{first} Es gibt %n weitere solche Gründe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The weights go into {file}, so the export itself needs another name.</source>
        <translation>Die Gewichte kommen in {file}, daher braucht der Export selbst einen anderen Namen.</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX-Modell</translation>
    </message>
    <message>
        <source>Keras code</source>
        <translation>Keras-Code</translation>
    </message>
    <message>
        <source>Caffe prototxt</source>
        <translation>Caffe-prototxt</translation>
    </message>
    <message>
        <source>DL4J Java code</source>
        <translation>DL4J-Java-Code</translation>
    </message>
    <message>
        <source>{layer} weighs classes by name. Put their names into CLASS_NAMES, in their order.</source>
        <translation>{layer} gewichtet Klassen nach Namen. Tragen Sie ihre Namen der Reihe nach in CLASS_NAMES ein.</translation>
    </message>
    <message>
        <source>The losses need more than the outputs, so the model to train is build_model(training=True).</source>
        <translation>Die Verluste brauchen mehr als die Ausgaben, daher ist build_model(training=True) das Modell zum Trainieren.</translation>
    </message>
    <message>
        <source>Keras&apos;s RMSNormalization takes no init, l1 or l2, so {layer} has none.</source>
        <translation>RMSNormalization nimmt in Keras weder init noch l1 oder l2 an, daher hat {layer} nichts davon.</translation>
    </message>
    <message>
        <source>{layer} cannot be exported: there is no Keras code for {type}.</source>
        <translation>{layer} lässt sich nicht exportieren: Für {type} gibt es keinen Keras-Code.</translation>
    </message>
    <message>
        <source>Some layers have other names in Keras: {names}.</source>
        <translation>Manche Schichten heißen in Keras anders: {names}.</translation>
    </message>
    <message>
        <source>The Keras code takes every step as real, so a padded batch gives other results. Batch samples of equal length.</source>
        <translation>Der Keras-Code behandelt jeden Schritt als echt, daher liefert ein aufgefüllter Batch andere Ergebnisse. Bilden Sie Batches aus gleich langen Beispielen.</translation>
    </message>
    <message>
        <source>The layers that share {layer}&apos;s parameters differ in their settings, so in Keras they load the same weights but train apart.</source>
        <translation>Die Schichten, die sich die Parameter von {layer} teilen, haben verschiedene Einstellungen, daher laden sie in Keras dieselben Gewichte, trainieren aber getrennt.</translation>
    </message>
    <message>
        <source>Keras clips in only one way, so clip_value is left out.</source>
        <translation>Keras begrenzt Gradienten nur auf eine Weise, daher wird clip_value weggelassen.</translation>
    </message>
    <message>
        <source>In Keras, each optimiser clips the norm of its own layers&apos; gradients.</source>
        <translation>In Keras begrenzt jeder Optimierer die Norm der Gradienten seiner eigenen Schichten.</translation>
    </message>
    <message>
        <source>In Keras, the plateau schedule goes by epoch, without a warm-up, and its threshold is a difference, not a share.</source>
        <translation>In Keras zählt der Zeitplan plateau in Epochen, ohne Aufwärmen, und seine Schwelle ist eine Differenz, kein Anteil.</translation>
    </message>
    <message>
        <source>Keras cannot follow this plateau schedule, so it is left out.</source>
        <translation>Keras kann diesem Zeitplan vom Typ plateau nicht folgen, daher wird er weggelassen.</translation>
    </message>
    <message>
        <source>The weights need more than the 2 GiB that an ONNX file holds.</source>
        <translation>Die Gewichte brauchen mehr als die 2 GiB, die eine ONNX-Datei fasst.</translation>
    </message>
    <message>
        <source>The network is not trained, so the file has its starting weights.</source>
        <translation>Das Netz ist nicht trainiert, daher enthält die Datei seine Anfangsgewichte.</translation>
    </message>
    <message>
        <source>The file takes sequences of any length, but treats every step as real. Give it batches of equal length, without padding.</source>
        <translation>Die Datei nimmt Sequenzen beliebiger Länge an, behandelt aber jeden Schritt als echt. Geben Sie ihr Batches aus gleich langen Beispielen, ohne Füllwerte.</translation>
    </message>
    <message>
        <source>{layer} is both an input and an output, so the output is called {name}.</source>
        <translation>{layer} ist zugleich Eingabe und Ausgabe, daher heißt die Ausgabe {name}.</translation>
    </message>
    <message>
        <source>The export takes the ids of word pieces, from [CLS] to [SEP]. Its vocabulary and casing are written beside it.</source>
        <translation>Der Export nimmt die IDs von Wortteilen, von [CLS] bis [SEP]. Sein Vokabular und die Regel zur Groß- und Kleinschreibung werden daneben gespeichert.</translation>
    </message>
    <message>
        <source>A Keras loss cannot tell training from scoring, so {layer} always draws noise.</source>
        <translation>Ein Keras-Verlust kann Training und Bewertung nicht unterscheiden, daher erzeugt {layer} immer Rauschen.</translation>
    </message>
    <message>
        <source>{folder} is in use. A training job needs a new or empty folder.</source>
        <translation>{folder} ist belegt. Ein Trainingsjob braucht einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>The file takes the columns as they were prepared for training, not as they are written. Its metadata netloom.preprocessing says how.</source>
        <translation>Die Datei erwartet die Spalten so, wie sie fürs Training aufbereitet wurden, nicht wie sie geschrieben sind. Wie das geht, steht in ihren Metadaten netloom.preprocessing.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Weights to export</source>
        <translation>Zu exportierende Gewichte</translation>
    </message>
    <message>
        <source>The run’s last weights</source>
        <translation>Die letzten Gewichte des Laufs</translation>
    </message>
    <message>
        <source>The run’s best weights</source>
        <translation>Die besten Gewichte des Laufs</translation>
    </message>
    <message>
        <source>The starting weights</source>
        <translation>Die Anfangsgewichte</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Show the layer</source>
        <translation>Schicht zeigen</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>Faltung</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinigung</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Recurrent</source>
        <translation>Rekurrent</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>as the model</source>
        <translation>wie das Modell</translation>
    </message>
    <message>
        <source>Choose a file or folder…</source>
        <translation>Datei oder Ordner wählen…</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
</context>
<context>
    <name>FieldTable</name>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>input, but %1</source>
        <translation>Eingabe, aber %1</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignoriert</translation>
    </message>
    <message>
        <source>ignored: %1</source>
        <translation>ignoriert: %1</translation>
    </message>
    <message>
        <source>structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>cannot be read as it is</source>
        <translation>so nicht lesbar</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Enter chooses a field’s use and kind.</source>
        <translation>Mit der Eingabetaste wählen Sie Verwendung und Art eines Feldes.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Guess the kind</source>
        <translation>Art automatisch erkennen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{file} is larger than the limit of {limit}.</source>
        <translation>{file} ist größer als die Grenze von {limit}.</translation>
    </message>
    <message>
        <source>The file {file} does not exist.</source>
        <translation>Die Datei {file} gibt es nicht.</translation>
    </message>
    <message>
        <source>Cannot read {file}: {cause}.</source>
        <translation>{file} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>Cannot write {file}: {cause}.</source>
        <translation>{file} lässt sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
        <source>{folder} is in use: another Netloom is writing it. Stop that one first, or wait for it.</source>
        <translation>{folder} wird gerade verwendet: Ein anderes Netloom schreibt hinein. Stoppen Sie es zuerst, oder warten Sie, bis es fertig ist.</translation>
    </message>
</context>
<context>
    <name>Fixes</name>
    <message numerus="yes">
        <source>Insert a Dense of %n unit(s) before {layer}</source>
        <translation>
            <numerusform>Dense mit %n Einheit vor {layer} einfügen</numerusform>
            <numerusform>Dense mit %n Einheiten vor {layer} einfügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignore {field}</source>
        <translation>{field} ignorieren</translation>
    </message>
    <message>
        <source>Declare {layer} as {shape}</source>
        <translation>{layer} als {shape} deklarieren</translation>
    </message>
    <message>
        <source>Insert {type} before {layer}</source>
        <translation>{type} vor {layer} einfügen</translation>
    </message>
    <message numerus="yes">
        <source>{first}, and give {layer} %n output(s)</source>
        <translation>
            <numerusform>{first} und {layer} %n Ausgabe geben</numerusform>
            <numerusform>{first} und {layer} %n Ausgaben geben</numerusform>
        </translation>
    </message>
    <message>
        <source>Read the labels as the names of classes</source>
        <translation>Die Labels als Klassennamen lesen</translation>
    </message>
    <message>
        <source>Rename {layer} to {name}</source>
        <translation>{layer} in {name} umbenennen</translation>
    </message>
    <message>
        <source>Start without the weights file</source>
        <translation>Ohne die Gewichtsdatei beginnen</translation>
    </message>
    <message>
        <source>Change the type of {layer} to {type}</source>
        <translation>Den Typ von {layer} in {type} ändern</translation>
    </message>
    <message>
        <source>Rename {old} to {new}</source>
        <translation>{old} in {new} umbenennen</translation>
    </message>
    <message>
        <source>Connect {source} to {layer}</source>
        <translation>{source} mit {layer} verbinden</translation>
    </message>
    <message>
        <source>Disconnect {source} from {layer}</source>
        <translation>{source} von {layer} trennen</translation>
    </message>
    <message>
        <source>List {name} instead</source>
        <translation>Stattdessen {name} nennen</translation>
    </message>
    <message>
        <source>Call it {name}</source>
        <translation>Den Namen {name} geben</translation>
    </message>
    <message>
        <source>Merge the inputs of {layer} with {type}</source>
        <translation>Die Eingaben von {layer} mit {type} vereinigen</translation>
    </message>
    <message>
        <source>Average {source} over its length</source>
        <translation>{source} über die Länge mitteln</translation>
    </message>
    <message>
        <source>Remove {key}</source>
        <translation>{key} entfernen</translation>
    </message>
    <message>
        <source>Set {key} to {value}</source>
        <translation>{key} auf {value} setzen</translation>
    </message>
    <message>
        <source>Remove {key} from {layer}</source>
        <translation>{key} aus {layer} entfernen</translation>
    </message>
    <message>
        <source>Set {key} of {layer} to {value}</source>
        <translation>{key} von {layer} auf {value} setzen</translation>
    </message>
    <message>
        <source>Remove {layer}</source>
        <translation>{layer} entfernen</translation>
    </message>
    <message>
        <source>Give same padding to the layers from {first} to {last}</source>
        <translation>Die Schichten von {first} bis {last} mit „same“ auffüllen</translation>
    </message>
    <message>
        <source>Pad {layer} by {padding}</source>
        <translation>{layer} um {padding} auffüllen</translation>
    </message>
    <message>
        <source>Pool {source} before {layer}</source>
        <translation>{source} vor {layer} poolen</translation>
    </message>
    <message>
        <source>Project {source} with a 1×1 convolution</source>
        <translation>{source} mit einer 1×1-Faltung projizieren</translation>
    </message>
    <message>
        <source>Read {layer} as an image with one channel</source>
        <translation>{layer} als Bild mit einem Kanal lesen</translation>
    </message>
    <message>
        <source>Reshape {source} to a {side}×{side} image</source>
        <translation>{source} zu einem {side}×{side}-Bild umformen</translation>
    </message>
    <message>
        <source>Read {layer} as height, width, channels</source>
        <translation>{layer} als Höhe, Breite, Kanäle lesen</translation>
    </message>
    <message>
        <source>Read {layer} as channels, height, width</source>
        <translation>{layer} als Kanäle, Höhe, Breite lesen</translation>
    </message>
    <message>
        <source>{first}, and remove {layer}</source>
        <translation>{first} und {layer} entfernen</translation>
    </message>
    <message>
        <source>Make {layer} only rename the axes to {axes}</source>
        <translation>{layer} die Achsen nur in {axes} umbenennen lassen</translation>
    </message>
    <message>
        <source>Add {type} after {layer}</source>
        <translation>{type} nach {layer} anfügen</translation>
    </message>
    <message>
        <source>Read {layer} as {axes}, with one channel</source>
        <translation>{layer} als {axes} mit einem Kanal lesen</translation>
    </message>
    <message>
        <source>Declare {layer} as {shape}, with null for T</source>
        <translation>{layer} als {shape} deklarieren, mit null für T</translation>
    </message>
    <message>
        <source>{first}, and fit the last layers to the data</source>
        <translation>{first} und die letzten Schichten an die Daten anpassen</translation>
    </message>
    <message>
        <source>{first}, and make {layer} a GlobalAvgPool</source>
        <translation>{first} und {layer} zu einem GlobalAvgPool machen</translation>
    </message>
    <message>
        <source>Set padding to same in every window along T</source>
        <translation>padding in jedem Fenster entlang T auf same setzen</translation>
    </message>
    <message>
        <source>Pad {source} to the size of {other}</source>
        <translation>{source} auf die Größe von {other} auffüllen</translation>
    </message>
    <message>
        <source>Crop {source} to the size of {other}</source>
        <translation>{source} auf die Größe von {other} zuschneiden</translation>
    </message>
    <message>
        <source>Use a {type} layer instead</source>
        <translation>Stattdessen eine {type}-Schicht verwenden</translation>
    </message>
    <message>
        <source>Look {source} up in an Embedding</source>
        <translation>{source} in einem Embedding nachschlagen</translation>
    </message>
    <message>
        <source>Give {layer} the ids of words, and insert an Embedding</source>
        <translation>{layer} die IDs von Wörtern geben und ein Embedding einfügen</translation>
    </message>
    <message>
        <source>{first}, and declare {layer} as {shape}</source>
        <translation>{first} und {layer} als {shape} deklarieren</translation>
    </message>
    <message>
        <source>Add Netloom&apos;s own block {name}</source>
        <translation>Netlooms eigenen Block {name} hinzufügen</translation>
    </message>
    <message>
        <source>Make {layer} the output of {block}</source>
        <translation>{layer} zur Ausgabe von {block} machen</translation>
    </message>
    <message numerus="yes">
        <source>Remove {layer} and the %n layer(s) before it</source>
        <translation>
            <numerusform>{layer} und %n Schicht davor entfernen</numerusform>
            <numerusform>{layer} und die %n Schichten davor entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>{first}, and make {layer} a CrossEntropyLoss</source>
        <translation>{first} und {layer} zu einem CrossEntropyLoss machen</translation>
    </message>
    <message>
        <source>{first}, in a copy of its block</source>
        <translation>{first}, in einer Kopie des Blocks</translation>
    </message>
    <message>
        <source>Make {layer} a sigmoid</source>
        <translation>{layer} zu einem Sigmoid machen</translation>
    </message>
    <message>
        <source>{first}. {second}</source>
        <translation>{first}. {second}</translation>
    </message>
    <message>
        <source>Project {source} with a Dense</source>
        <translation>{source} mit einer Dense-Schicht projizieren</translation>
    </message>
    <message>
        <source>Project {source} with a 1×1 convolution, and crop it to {other}</source>
        <translation>{source} mit einer 1×1-Faltung projizieren und auf {other} zuschneiden</translation>
    </message>
    <message>
        <source>Permute {source} to {axes} before {layer}</source>
        <translation>{source} vor {layer} zu {axes} umordnen</translation>
    </message>
    <message>
        <source>Make {layer} give {shape}</source>
        <translation>{layer} die Form {shape} ausgeben lassen</translation>
    </message>
    <message>
        <source>Start {layer} with random weights</source>
        <translation>{layer} mit zufälligen Gewichten beginnen lassen</translation>
    </message>
    <message>
        <source>Divide the mean and std of {layer} by 255</source>
        <translation>mean und std von {layer} durch 255 teilen</translation>
    </message>
    <message>
        <source>{first}, and start {layers} afresh</source>
        <translation>{first} und {layers} von vorn beginnen lassen</translation>
    </message>
    <message>
        <source>Give {layer} the weights of {name}</source>
        <translation>{layer} die Gewichte von {name} geben</translation>
    </message>
    <message>
        <source>Start {layer} afresh, in every copy of its block</source>
        <translation>{layer} in jeder Kopie des Blocks von vorn beginnen lassen</translation>
    </message>
    <message>
        <source>Start {layer} afresh, and keep the other weights</source>
        <translation>{layer} von vorn beginnen lassen und die übrigen Gewichte behalten</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>A formula may have at most {most} characters.</source>
        <translation>Eine Formel darf höchstens {most} Zeichen haben.</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Diese Klammer wurde nie geöffnet.</translation>
    </message>
    <message>
        <source>Write {meant} in place of {text}.</source>
        <translation>Schreiben Sie {meant} statt {text}.</translation>
    </message>
    <message>
        <source>An operator is missing before {text}.</source>
        <translation>Vor {text} fehlt ein Operator.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an operator. Those are + - * / and ^.</source>
        <translation>„{text}“ ist kein Operator. Es gibt + - * / und ^.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Hier wird durch null geteilt.</translation>
    </message>
    <message>
        <source>{name} takes its shape from an input, so a number will not do.</source>
        <translation>{name} übernimmt die Form von einer Eingabe, daher genügt eine Zahl nicht.</translation>
    </message>
    <message>
        <source>This gives no finite number.</source>
        <translation>Das ergibt keine endliche Zahl.</translation>
    </message>
    <message>
        <source>A formula may be nested at most {most} deep.</source>
        <translation>Eine Formel darf höchstens {most} Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>It ends where a number, an input or a function should follow.</source>
        <translation>Die Formel endet, wo eine Zahl, eine Eingabe oder eine Funktion folgen müsste.</translation>
    </message>
    <message>
        <source>A number, an input or a function should stand here, not {text}.</source>
        <translation>Hier müsste eine Zahl, eine Eingabe oder eine Funktion stehen, nicht {text}.</translation>
    </message>
    <message>
        <source>{text} is not a number.</source>
        <translation>{text} ist keine Zahl.</translation>
    </message>
    <message>
        <source>{text} is beyond the range of a float.</source>
        <translation>{text} liegt außerhalb des Wertebereichs von float.</translation>
    </message>
    <message>
        <source>{name} is not known. The inputs are called a, b, c and so on.</source>
        <translation>{name} ist unbekannt. Die Eingaben heißen a, b, c und so weiter.</translation>
    </message>
    <message>
        <source>There is no function {name}. Did you mean {nearest}?</source>
        <translation>Es gibt keine Funktion {name}. Meinten Sie {nearest}?</translation>
    </message>
    <message>
        <source>There is no function {name}. There are {names}.</source>
        <translation>Es gibt keine Funktion {name}. Zur Wahl stehen {names}.</translation>
    </message>
    <message>
        <source>{name} needs brackets, as in {name}(a).</source>
        <translation>{name} braucht Klammern, wie in {name}(a).</translation>
    </message>
    <message>
        <source>{name} compares two values or more, as in {name}(a, 0).</source>
        <translation>{name} vergleicht zwei oder mehr Werte, wie in {name}(a, 0).</translation>
    </message>
    <message>
        <source>{name} takes no further argument.</source>
        <translation>{name} nimmt kein weiteres Argument.</translation>
    </message>
    <message>
        <source>Axes are letters from C, T, D, H and W, each at most once and in quotes, as in &quot;HW&quot;.</source>
        <translation>Achsen werden mit den Buchstaben C, T, D, H und W angegeben, jede höchstens einmal und in Anführungszeichen, wie in &quot;HW&quot;.</translation>
    </message>
    <message>
        <source>Axes stand in quotes.</source>
        <translation>Achsen stehen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The slope must be a plain number.</source>
        <translation>Die Steigung muss eine einfache Zahl sein.</translation>
    </message>
    <message>
        <source>{layer}, column {column}: {mistake}</source>
        <translation>{layer}, Spalte {column}: {mistake}</translation>
    </message>
    <message>
        <source>There is no input {name}. The only one is called a.</source>
        <translation>Es gibt keine Eingabe {name}. Die einzige heißt a.</translation>
    </message>
    <message>
        <source>There is no input {name}. The inputs are a to {last}.</source>
        <translation>Es gibt keine Eingabe {name}. Die Eingaben heißen a bis {last}.</translation>
    </message>
    <message>
        <source>This works along {role}, but it gets {shape}.</source>
        <translation>Dieser Teil arbeitet entlang {role}, erhält aber {shape}.</translation>
    </message>
    <message>
        <source>{first} and {second} cannot be lined up, because they differ in {axis}.</source>
        <translation>{first} und {second} lassen sich nicht übereinanderlegen, weil sie sich in der {axis} unterscheiden.</translation>
    </message>
    <message>
        <source>{layer} never uses its input a, so nothing can learn from it.</source>
        <translation>{layer} verwendet die Eingabe a nie, daher lässt sich daraus nichts lernen.</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Start here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>Images · {parameters}</source>
        <translation>Bilder · {parameters}</translation>
    </message>
    <message>
        <source>Table · {parameters}</source>
        <translation>Tabelle · {parameters}</translation>
    </message>
    <message>
        <source>Sequences · {parameters}</source>
        <translation>Sequenzen · {parameters}</translation>
    </message>
    <message>
        <source>Tokens · {parameters}</source>
        <translation>Token · {parameters}</translation>
    </message>
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>The CUDA runtime could not be loaded: {cause}.</source>
        <translation>Die CUDA-Laufzeit ließ sich nicht laden: {cause}.</translation>
    </message>
    <message>
        <source>CUDA runtime {version}, from {path}.</source>
        <translation>CUDA-Laufzeit {version}, aus {path}.</translation>
    </message>
    <message>
        <source>No NVIDIA driver found.</source>
        <translation>Kein NVIDIA-Treiber gefunden.</translation>
    </message>
    <message>
        <source>If this machine has an NVIDIA GPU, install NVIDIA&apos;s driver for it.</source>
        <translation>Falls dieser Rechner eine NVIDIA-GPU hat, installieren Sie den Treiber von NVIDIA.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it serves CUDA {driver}, not {runtime}.</source>
        <translation>Der NVIDIA-Treiber ist zu alt: Er bedient CUDA {driver}, nicht {runtime}.</translation>
    </message>
    <message>
        <source>Update the driver, or build with an older CUDA toolkit.</source>
        <translation>Aktualisieren Sie den Treiber, oder bauen Sie mit einem älteren CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>The NVIDIA driver finds no GPU.</source>
        <translation>Der NVIDIA-Treiber findet keine GPU.</translation>
    </message>
    <message>
        <source>Check nvidia-smi and CUDA_VISIBLE_DEVICES.</source>
        <translation>Prüfen Sie nvidia-smi und CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>CUDA could not start: {cause}.</source>
        <translation>CUDA ließ sich nicht starten: {cause}.</translation>
    </message>
    <message>
        <source>Check nvidia-smi. After a driver update, restart the machine.</source>
        <translation>Prüfen Sie nvidia-smi. Starten Sie den Rechner nach einem Treiber-Update neu.</translation>
    </message>
    <message>
        <source>The GPU is too old: its compute capability is {capability}.</source>
        <translation>Die GPU ist zu alt: Ihre Compute Capability ist {capability}.</translation>
    </message>
    <message>
        <source>Netloom needs compute capability 7.5 (Turing) or newer.</source>
        <translation>Netloom braucht Compute Capability 7.5 (Turing) oder neuer.</translation>
    </message>
    <message>
        <source>cuDNN could not be loaded: {cause}.</source>
        <translation>cuDNN ließ sich nicht laden: {cause}.</translation>
    </message>
    <message>
        <source>cuDNN {version}, from {path}.</source>
        <translation>cuDNN {version}, aus {path}.</translation>
    </message>
    <message>
        <source>cuDNN {version} is the wrong version.</source>
        <translation>cuDNN {version} ist die falsche Version.</translation>
    </message>
    <message>
        <source>cuDNN could not start: {status}.</source>
        <translation>cuDNN ließ sich nicht starten: {status}.</translation>
    </message>
    <message>
        <source>Check that cuDNN was built for this CUDA version, and that the GPU has free memory.</source>
        <translation>Prüfen Sie, ob cuDNN für diese CUDA-Version gebaut wurde und ob die GPU freien Speicher hat.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>Der Speicher der GPU ist erschöpft.</translation>
    </message>
    <message>
        <source>Work on the GPU failed after it had been accepted.</source>
        <translation>Arbeit auf der GPU schlug fehl, nachdem sie angenommen worden war.</translation>
    </message>
    <message>
        <source>A fault on the GPU has made it unusable until Netloom is started again.</source>
        <translation>Ein Fehler auf der GPU hat sie bis zum Neustart von Netloom unbrauchbar gemacht.</translation>
    </message>
    <message>
        <source>A part of cuDNN is missing, or is of another version. Install cuDNN again.</source>
        <translation>Ein Teil von cuDNN fehlt oder hat eine andere Version. Installieren Sie cuDNN neu.</translation>
    </message>
    <message>
        <source>cuDNN does not support this layer in this form on this GPU.</source>
        <translation>cuDNN unterstützt diese Schicht in dieser Form auf dieser GPU nicht.</translation>
    </message>
    <message>
        <source>cuDNN rejected Netloom&apos;s request. The network is not at fault.</source>
        <translation>cuDNN hat die Anfrage von Netloom abgelehnt. Das liegt nicht am Netz.</translation>
    </message>
    <message>
        <source>cuDNN could not run its code on the GPU. The network is not at fault.</source>
        <translation>cuDNN konnte seinen Code auf der GPU nicht ausführen. Das liegt nicht am Netz.</translation>
    </message>
    <message>
        <source>cuDNN met a fault of its own.</source>
        <translation>cuDNN ist auf einen eigenen Fehler gestoßen.</translation>
    </message>
    <message>
        <source>CUDA could not carry out a request.</source>
        <translation>CUDA konnte eine Anfrage nicht ausführen.</translation>
    </message>
    <message>
        <source>The driver could not start one of Netloom&apos;s own kernels.</source>
        <translation>Der Treiber konnte einen der eigenen Kernel von Netloom nicht starten.</translation>
    </message>
    <message>
        <source>cuBLAS could not run a matrix product. The network is not at fault.</source>
        <translation>cuBLAS konnte ein Matrixprodukt nicht ausführen. Das liegt nicht am Netz.</translation>
    </message>
    <message>
        <source>{explanation} It says: &quot;{detail}&quot;.</source>
        <translation>{explanation} Die Meldung lautet: „{detail}“.</translation>
    </message>
    <message>
        <source>{explanation} ({call}: {status})</source>
        <translation>{explanation} ({call}: {status})</translation>
    </message>
    <message>
        <source>The GPU back end met a fault of its own: {cause}.</source>
        <translation>Das GPU-Backend ist auf einen eigenen Fehler gestoßen: {cause}.</translation>
    </message>
    <message>
        <source>cuDNN takes no tensor of more than 2³¹ elements. A smaller batch may help.</source>
        <translation>cuDNN nimmt keinen Tensor mit mehr als 2³¹ Elementen an. Ein kleinerer Batch kann helfen.</translation>
    </message>
    <message>
        <source>cuDNN wants more memory for these sequences than for longer ones.</source>
        <translation>cuDNN verlangt für diese Sequenzen mehr Speicher als für längere.</translation>
    </message>
    <message>
        <source>cuDNN takes no sequence of more than {steps} steps.</source>
        <translation>cuDNN nimmt keine Sequenz mit mehr als {steps} Schritten an.</translation>
    </message>
    <message>
        <source>cuBLAS takes no matrix with more than 2³¹ rows or columns.</source>
        <translation>cuBLAS nimmt keine Matrix mit mehr als 2³¹ Zeilen oder Spalten an.</translation>
    </message>
    <message>
        <source>{card}, of compute capability {capability}.</source>
        <translation>{card}, mit Compute Capability {capability}.</translation>
    </message>
    <message>
        <source>The NVIDIA driver could not be loaded: {cause}.</source>
        <translation>Der NVIDIA-Treiber konnte nicht geladen werden: {cause}.</translation>
    </message>
    <message>
        <source>Install cuDNN 9 in its place, or put that one&apos;s folder first in LD_LIBRARY_PATH.</source>
        <translation>Installieren Sie stattdessen cuDNN 9 oder setzen Sie dessen Ordner in LD_LIBRARY_PATH an den Anfang.</translation>
    </message>
    <message>
        <source>cuBLAS could not be loaded: {cause}.</source>
        <translation>cuBLAS konnte nicht geladen werden: {cause}.</translation>
    </message>
    <message>
        <source>An earlier fault has left the GPU unusable to this process: {cause}.</source>
        <translation>Ein früherer Fehler hat die GPU für diesen Prozess unbrauchbar gemacht: {cause}.</translation>
    </message>
    <message>
        <source>Start Netloom again.</source>
        <translation>Starten Sie Netloom neu.</translation>
    </message>
    <message>
        <source>{free} of its {total} are free.</source>
        <translation>{free} von {total} sind frei.</translation>
    </message>
    <message>
        <source>This GPU has no bfloat16, which needs compute capability 8.0.</source>
        <translation>Diese GPU hat kein bfloat16; dafür ist Compute Capability 8.0 nötig.</translation>
    </message>
    <message>
        <source>Activate a Python environment that has PyTorch for CUDA 12 or 13, or install CUDA and cuDNN 9 and add their folders to LD_LIBRARY_PATH.</source>
        <translation>Aktivieren Sie eine Python-Umgebung mit PyTorch für CUDA 12 oder 13, oder installieren Sie CUDA und cuDNN 9 und nehmen Sie deren Ordner in LD_LIBRARY_PATH auf.</translation>
    </message>
    <message>
        <source>Update the driver to 580 or newer, or build with a CUDA 12 toolkit and run with its libraries.</source>
        <translation>Aktualisieren Sie den Treiber auf 580 oder neuer, oder bauen Sie mit einem Toolkit für CUDA 12 und verwenden Sie dessen Bibliotheken.</translation>
    </message>
    <message>
        <source>Update the driver to 525 or newer.</source>
        <translation>Aktualisieren Sie den Treiber auf 525 oder neuer.</translation>
    </message>
    <message>
        <source>The driver for CUDA {version}, from {path}.</source>
        <translation>Der Treiber für CUDA {version}, aus {path}.</translation>
    </message>
    <message>
        <source>cuBLAS {version}, from {path}.</source>
        <translation>cuBLAS {version}, aus {path}.</translation>
    </message>
    <message>
        <source>bfloat16 needs a GPU of compute capability 8.0 or later.</source>
        <translation>bfloat16 braucht eine GPU ab Compute Capability 8.0.</translation>
    </message>
    <message>
        <source>NCCL could not be loaded: {cause}.</source>
        <translation>NCCL konnte nicht geladen werden: {cause}.</translation>
    </message>
    <message>
        <source>NCCL failed. It needs a GPU of its own for each rank. ({call}: {status})</source>
        <translation>NCCL ist fehlgeschlagen. Es braucht für jeden Rang eine eigene GPU. ({call}: {status})</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The download of {file} was stopped. The next one goes on from there.</source>
        <translation>Der Download von {file} wurde gestoppt. Der nächste macht an dieser Stelle weiter.</translation>
    </message>
    <message>
        <source>No sound copy of {file} is in the cache, and HF_HUB_OFFLINE forbids a download. Unset that, or name a folder that holds the file.</source>
        <translation>Im Cache liegt keine intakte Kopie von {file}, und HF_HUB_OFFLINE verbietet den Download. Entfernen Sie diese Variable, oder geben Sie einen Ordner an, der die Datei enthält.</translation>
    </message>
    <message>
        <source>{file} cannot be downloaded from {url}: {cause}. Check the network and the proxy, or name a folder that holds the file.</source>
        <translation>{file} lässt sich nicht von {url} herunterladen: {cause}. Prüfen Sie Netzwerk und Proxy, oder geben Sie einen Ordner an, der die Datei enthält.</translation>
    </message>
    <message>
        <source>{url} was refused, with the status {status}. The model may be misspelt, private or gated. A folder that holds {file} serves instead.</source>
        <translation>Der Zugriff auf {url} wurde mit dem Status {status} abgelehnt. Vielleicht ist das Modell falsch geschrieben, privat oder zugangsbeschränkt. Stattdessen genügt ein Ordner, der {file} enthält.</translation>
    </message>
    <message>
        <source>There is nothing at {url} (status {status}). Check the model&apos;s name and revision, and that it has this file.</source>
        <translation>Unter {url} gibt es nichts (Status {status}). Prüfen Sie Name und Revision des Modells und ob es diese Datei enthält.</translation>
    </message>
    <message>
        <source>{url} was answered with the status {status}. Try again later.</source>
        <translation>Die Anfrage an {url} wurde mit dem Status {status} beantwortet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The download of {file} broke off after {size}: {cause}. The next one goes on from there.</source>
        <translation>Der Download von {file} brach nach {size} ab: {cause}. Der nächste macht an dieser Stelle weiter.</translation>
    </message>
    <message>
        <source>the server sent only a part</source>
        <translation>Der Server hat nur einen Teil gesendet</translation>
    </message>
    <message>
        <source>What came from {url} is larger than {file} can be, so it was dropped.</source>
        <translation>Was von {url} kam, ist größer, als {file} sein kann, und wurde daher verworfen.</translation>
    </message>
    <message>
        <source>{url} gave another part of the file than was asked for.</source>
        <translation>{url} lieferte einen anderen Teil der Datei als angefordert.</translation>
    </message>
    <message>
        <source>{file} needs {needed} in {folder}, but the disk has only {room} free.</source>
        <translation>{file} braucht {needed} in {folder}, aber der Datenträger hat nur {room} frei.</translation>
    </message>
    <message>
        <source>What came from {url} has the wrong checksum, so it was dropped. Its SHA-256 is {found}, and should be {wanted}.</source>
        <translation>Was von {url} kam, hat die falsche Prüfsumme und wurde daher verworfen. Der SHA-256-Wert ist {found}, müsste aber {wanted} sein.</translation>
    </message>
    <message>
        <source>What came from {url} cannot be used, so it was dropped. {cause}</source>
        <translation>Was von {url} kam, ist unbrauchbar und wurde daher verworfen. {cause}</translation>
    </message>
    <message>
        <source>{location} names no model on Hugging Face. Write hf:OWNER/NAME@REVISION, with only letters, digits, dots, hyphens and underscores in each part.</source>
        <translation>{location} bezeichnet kein Modell auf Hugging Face. Schreiben Sie hf:OWNER/NAME@REVISION, in jedem Teil nur mit Buchstaben, Ziffern, Punkten, Bindestrichen und Unterstrichen.</translation>
    </message>
    <message>
        <source>{file} of {repository}</source>
        <translation>{file} aus {repository}</translation>
    </message>
    <message>
        <source>{file} has not been downloaded yet. Training fetches it, and so does netloom fetch.</source>
        <translation>{file} wurde noch nicht heruntergeladen. Das Training holt die Datei, ebenso netloom fetch.</translation>
    </message>
    <message>
        <source>{path} does not have the checksum of {file}. Delete it, or run netloom fetch.</source>
        <translation>{path} hat nicht die Prüfsumme von {file}. Löschen Sie die Datei, oder führen Sie netloom fetch aus.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The {part} of {layer} has the sizes {found}, but the network needs {wanted}.</source>
        <translation>{part} von {layer} hat die Größen {found}, aber das Netz braucht {wanted}.</translation>
    </message>
    <message>
        <source>Biases follow the lr_mult and decay_mult of their layers&apos; weights.</source>
        <translation>Für Bias-Werte gelten lr_mult und decay_mult der Gewichte ihrer Schicht.</translation>
    </message>
    <message>
        <source>The file has only some of the weights of {layer}.</source>
        <translation>Die Datei enthält nur einen Teil der Gewichte von {layer}.</translation>
    </message>
    <message>
        <source>Layers without a weight_filler start at random, and not at Caffe&apos;s zeros, since this network is not one for training.</source>
        <translation>Schichten ohne weight_filler beginnen mit Zufallswerten und nicht wie in Caffe mit Nullen, da dieses Netz nicht für das Training gedacht ist.</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: {fault}</source>
        <translation>Zeile {line}, Spalte {column}: {fault}</translation>
    </message>
    <message>
        <source>The images are taken to have 3 channels.</source>
        <translation>Für die Bilder werden 3 Kanäle angenommen.</translation>
    </message>
    <message>
        <source>Netloom does not read the data of {name}, a {type} layer. Choose data to train on.</source>
        <translation>Netloom liest die Daten von {name}, einer {type}-Schicht, nicht. Wählen Sie Daten für das Training.</translation>
    </message>
    <message>
        <source>{layer} takes pixels from 0 to 1, and its mean and std turn them into the numbers that Caffe made of pixels from 0 to 255.</source>
        <translation>{layer} nimmt Pixel von 0 bis 1 an, und mean und std machen daraus die Zahlen, die Caffe aus Pixeln von 0 bis 255 gemacht hat.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{layer} keeps the file&apos;s order of channels. Caffe&apos;s images are usually BGR, but Netloom reads image files as RGB.</source>
        <translation>{layer} behält die Kanalreihenfolge der Datei bei. Bilder sind in Caffe meist BGR, aber Netloom liest Bilddateien als RGB.</translation>
    </message>
    <message>
        <source>{name} reads the blob {blob}, which no layer before it gives.</source>
        <translation>{name} liest den Blob {blob}, den keine Schicht davor liefert.</translation>
    </message>
    <message>
        <source>{layer} holds the file&apos;s constants as frozen weights, which count as parameters.</source>
        <translation>{layer} enthält die Konstanten der Datei als eingefrorene Gewichte, die als Parameter zählen.</translation>
    </message>
    <message>
        <source>Caffe&apos;s {setting} is left out.</source>
        <translation>{setting} aus Caffe wird weggelassen.</translation>
    </message>
    <message>
        <source>In {layer}, Caffe&apos;s {setting} is left out.</source>
        <translation>In {layer} wird {setting} aus Caffe weggelassen.</translation>
    </message>
    <message>
        <source>For Caffe&apos;s {setting}, the nearest setting stands in: {nearest}.</source>
        <translation>Für {setting} aus Caffe wird die ähnlichste Einstellung verwendet: {nearest}.</translation>
    </message>
    <message>
        <source>For Caffe&apos;s {setting} in {layer}, the nearest setting stands in: {nearest}.</source>
        <translation>Für {setting} aus Caffe wird in {layer} die ähnlichste Einstellung verwendet: {nearest}.</translation>
    </message>
    <message>
        <source>{layer} lacks Caffe&apos;s last window, which lies wholly outside its input.</source>
        <translation>In {layer} fehlt Caffes letztes Fenster, das ganz außerhalb der Eingabe liegt.</translation>
    </message>
    <message>
        <source>The bias of {layer} is added into its weights.</source>
        <translation>Der Bias von {layer} wird in die Gewichte der Schicht eingerechnet.</translation>
    </message>
    <message>
        <source>{layer} has a factor and a bias, which start as 1 and 0 where the file has none, and count as parameters.</source>
        <translation>{layer} hat einen Faktor und einen Bias, die bei 1 und 0 beginnen, wo sie in der Datei fehlen, und als Parameter zählen.</translation>
    </message>
    <message>
        <source>The size of what {name} compares is unknown, so its weight takes it for 1.</source>
        <translation>Die Größe dessen, was {name} vergleicht, ist unbekannt, daher wird sie für das Gewicht des Verlusts als 1 angenommen.</translation>
    </message>
    <message>
        <source>The solver stops after {steps} steps, but a model counts epochs, which depend on the data. Set the epochs, or train with --steps.</source>
        <translation>Der Solver stoppt nach {steps} Schritten, aber ein Modell zählt Epochen, die von den Daten abhängen. Stellen Sie die Epochen ein, oder trainieren Sie mit --steps.</translation>
    </message>
    <message>
        <source>It has Caffe&apos;s syntax of before 2014. Caffe&apos;s upgrade_net_proto tools renew it.</source>
        <translation>Die Datei hat Caffes Syntax von vor 2014. Caffes Werkzeuge upgrade_net_proto bringen sie auf den neuen Stand.</translation>
    </message>
    <message>
        <source>It is damaged, or no binary .caffemodel.</source>
        <translation>Die Datei ist beschädigt oder keine binäre .caffemodel-Datei.</translation>
    </message>
    <message>
        <source>{weights} has weights for none of its layers.</source>
        <translation>{weights} enthält für keine Schicht des Netzes Gewichte.</translation>
    </message>
    <message>
        <source>The network has no layers for the weights of {names}.</source>
        <translation>Das Netz hat keine Schichten für die Gewichte von {names}.</translation>
    </message>
    <message>
        <source>It is no solver, since it has no base_lr.</source>
        <translation>Die Datei ist kein Solver, denn base_lr fehlt.</translation>
    </message>
    <message>
        <source>{name} is not in the folder of the imported file, and so is not read.</source>
        <translation>{name} liegt nicht im Ordner der importierten Datei und wird daher nicht gelesen.</translation>
    </message>
    <message>
        <source>{name} is left out, since it takes no part in training.</source>
        <translation>{name} wird weggelassen, da die Schicht nicht am Training beteiligt ist.</translation>
    </message>
    <message>
        <source>Its {member} is damaged.</source>
        <translation>{member} in der Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The weights are dropped, because their count does not fit the layers.</source>
        <translation>Die Gewichte werden verworfen, weil ihre Anzahl nicht zu den Schichten passt.</translation>
    </message>
    <message>
        <source>The weights from the first layer of unknown size onwards are dropped, because the file does not say where they start.</source>
        <translation>Die Gewichte ab der ersten Schicht unbekannter Größe werden verworfen, weil die Datei nicht angibt, wo sie beginnen.</translation>
    </message>
    <message>
        <source>The weights of {layer} are dropped, because they do not fit its input.</source>
        <translation>Die Gewichte von {layer} werden verworfen, weil sie nicht zur Eingabe der Schicht passen.</translation>
    </message>
    <message>
        <source>{layer} takes the weighted mean over all positions. DL4J divides their sum by the batch size, so its loss has another scale.</source>
        <translation>{layer} bildet den gewichteten Mittelwert über alle Positionen. DL4J teilt deren Summe durch die Batchgröße, daher hat der Verlust dort einen anderen Maßstab.</translation>
    </message>
    <message>
        <source>It has no layers.</source>
        <translation>Die Datei enthält keine Schichten.</translation>
    </message>
    <message>
        <source>It does not say what kind of layer {layer} is.</source>
        <translation>Die Datei gibt nicht an, welche Art von Schicht {layer} ist.</translation>
    </message>
    <message>
        <source>It has two layers called {layer}.</source>
        <translation>Die Datei enthält zwei Schichten namens {layer}.</translation>
    </message>
    <message>
        <source>It refers to {layer}, which it does not define before that.</source>
        <translation>Die Datei verweist auf {layer}, ohne die Schicht vorher zu definieren.</translation>
    </message>
    <message>
        <source>It gives {layer} no input.</source>
        <translation>Die Datei gibt {layer} keine Eingabe.</translation>
    </message>
    <message>
        <source>Its layers form a cycle.</source>
        <translation>Die Schichten der Datei bilden einen Kreis.</translation>
    </message>
    <message>
        <source>The shape of {layer} is worked back from a later layer. {shape} fits, but so do others.</source>
        <translation>Die Form von {layer} wird aus einer späteren Schicht zurückgerechnet. {shape} passt, andere Formen aber auch.</translation>
    </message>
    <message>
        <source>The file fixes only the channels of {layer}, so it is taken to be {shape}.</source>
        <translation>Die Datei legt nur die Kanäle von {layer} fest, daher wird die Form {shape} angenommen.</translation>
    </message>
    <message>
        <source>{layer} has peephole connections, which are dropped. Its outputs differ until it is trained again.</source>
        <translation>{layer} hat Peephole-Verbindungen, die verworfen werden. Die Ausgaben weichen ab, bis die Schicht neu trainiert ist.</translation>
    </message>
    <message>
        <source>The weights of 1-D convolutions are read as DL4J 1.0.0-M1 and later store them. Those of 1.0.0-beta7 would be out of order.</source>
        <translation>Die Gewichte von 1D-Faltungen werden so gelesen, wie DL4J sie ab 1.0.0-M1 speichert. Die aus 1.0.0-beta7 hätten die falsche Reihenfolge.</translation>
    </message>
    <message>
        <source>DL4J&apos;s {theirs} is approximated by {ours}.</source>
        <translation>{theirs} aus DL4J wird durch {ours} angenähert.</translation>
    </message>
    <message>
        <source>In {layer}, DL4J&apos;s {theirs} is approximated by {ours}.</source>
        <translation>In {layer} wird {theirs} aus DL4J durch {ours} angenähert.</translation>
    </message>
    <message>
        <source>DL4J&apos;s {theirs} is dropped.</source>
        <translation>{theirs} aus DL4J wird verworfen.</translation>
    </message>
    <message>
        <source>In {layer}, DL4J&apos;s {theirs} is dropped.</source>
        <translation>In {layer} wird {theirs} aus DL4J verworfen.</translation>
    </message>
    <message>
        <source>The file gives {layer} an nIn of {stated}, but it gets {derived}. DL4J would stop there; Netloom goes by what it gets.</source>
        <translation>Die Datei gibt für {layer} ein nIn von {stated} an, aber die Schicht erhält {derived}. DL4J würde hier abbrechen; Netloom richtet sich nach dem, was sie erhält.</translation>
    </message>
    <message>
        <source>{file} cannot be imported. {fault}</source>
        <translation>{file} lässt sich nicht importieren. {fault}</translation>
    </message>
    <message>
        <source>{layer} takes the shape of the data, {shape}.</source>
        <translation>{layer} übernimmt die Form der Daten, {shape}.</translation>
    </message>
    <message>
        <source>{file} does not give the shape of its input {layer}, such as {example}.</source>
        <translation>{file} nennt für die Eingabe {layer} keine Form, wie etwa {example}.</translation>
    </message>
    <message>
        <source>It has more than {most} layers.</source>
        <translation>Die Datei enthält mehr als {most} Schichten.</translation>
    </message>
    <message>
        <source>{layer} has the type {type}, which Netloom has no layer for. It is a placeholder that keeps its settings.</source>
        <translation>{layer} hat den Typ {type}, für den Netloom keine Schicht hat. Die Schicht ist ein Platzhalter, der ihre Einstellungen behält.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n input(s), but more shapes were given.</source>
        <translation>
            <numerusform>Das Netz hat %n Eingabe, aber es wurden mehr Formen angegeben.</numerusform>
            <numerusform>Das Netz hat %n Eingaben, aber es wurden mehr Formen angegeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no weights for {layer}, so it starts afresh.</source>
        <translation>Die Datei enthält keine Gewichte für {layer}, daher beginnt die Schicht von vorn.</translation>
    </message>
    <message>
        <source>{member} in {file} is damaged, or too large.</source>
        <translation>{member} in {file} ist beschädigt oder zu groß.</translation>
    </message>
    <message>
        <source>{file} names {name}, which lies outside its folder and so is not read.</source>
        <translation>{file} nennt {name}, das außerhalb des Ordners der Datei liegt und daher nicht gelesen wird.</translation>
    </message>
    <message>
        <source>{file} is not a model of ONNX, Keras, Caffe or DL4J, or it is damaged.</source>
        <translation>{file} ist kein Modell aus ONNX, Keras, Caffe oder DL4J, oder die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>{file} holds all of its model, so {other} cannot be added to it.</source>
        <translation>{file} enthält das ganze Modell, daher lässt sich {other} nicht hinzufügen.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is no shape. Give one sample&apos;s sizes, as in 1,28,28, with T for a length that varies.</source>
        <translation>„{text}“ ist keine Form. Geben Sie die Größen eines Beispiels an, etwa 1,28,28, mit T für eine Länge, die variiert.</translation>
    </message>
    <message>
        <source>{name} is left out. It is a {type}, which acts only in training.</source>
        <translation>{name} wird weggelassen. Die Schicht hat den Typ {type}, der nur im Training wirkt.</translation>
    </message>
    <message>
        <source>{layer} masks no steps. To have padding skipped, let the Input&apos;s length vary and give each sample&apos;s length.</source>
        <translation>{layer} maskiert keine Schritte. Damit Füllwerte übersprungen werden, lassen Sie die Länge des Inputs variieren und geben Sie die Länge jedes Beispiels an.</translation>
    </message>
    <message>
        <source>{layer} takes numbers from 0 to 255, as in Keras. Netloom reads 8-bit images as 0 to 1: for those, divide its mean and std by 255.</source>
        <translation>{layer} nimmt wie in Keras Zahlen von 0 bis 255 an. Netloom liest 8-Bit-Bilder als 0 bis 1: Teilen Sie für solche Bilder mean und std der Schicht durch 255.</translation>
    </message>
    <message>
        <source>The file has no mean and variance for {layer}, so they are 0 and 1.</source>
        <translation>Die Datei enthält für {layer} weder Mittelwert noch Varianz, daher sind sie 0 und 1.</translation>
    </message>
    <message>
        <source>{layer} gets the length {length}, which is the only one that {other} can take.</source>
        <translation>{layer} erhält die Länge {length}, die einzige, die {other} annehmen kann.</translation>
    </message>
    <message>
        <source>The weights of {layer} do not fit its settings.</source>
        <translation>Die Gewichte von {layer} passen nicht zu den Einstellungen der Schicht.</translation>
    </message>
    <message>
        <source>{layer} has the {setting} {value}, which Netloom lacks. It uses {used} instead.</source>
        <translation>{layer} hat für {setting} den Wert {value}, den Netloom nicht kennt. Stattdessen wird {used} verwendet.</translation>
    </message>
    <message>
        <source>The {setting} of {layer} is left out.</source>
        <translation>{setting} von {layer} wird weggelassen.</translation>
    </message>
    <message>
        <source>The training setting {setting} is left out.</source>
        <translation>Die Trainingseinstellung {setting} wird weggelassen.</translation>
    </message>
    <message>
        <source>Netloom lacks the training setting {setting}. It uses {used} instead.</source>
        <translation>Netloom kennt die Trainingseinstellung {setting} nicht. Stattdessen wird {used} verwendet.</translation>
    </message>
    <message>
        <source>Keras&apos;s loss takes {layer} for probabilities, but it is no {function}. Netloom&apos;s loss applies one itself.</source>
        <translation>Der Verlust in Keras behandelt die Werte von {layer} als Wahrscheinlichkeiten, aber die Schicht ist kein {function}. Netlooms Verlust wendet selbst eines an.</translation>
    </message>
    <message>
        <source>The optimiser adds its epsilon at another place in its formula than Keras does. That matters only for tiny gradients.</source>
        <translation>Der Optimierer addiert sein Epsilon an einer anderen Stelle der Formel als Keras. Das spielt nur bei winzigen Gradienten eine Rolle.</translation>
    </message>
    <message>
        <source>{file} is not an HDF5 file, or it is damaged.</source>
        <translation>{file} ist keine HDF5-Datei oder ist beschädigt.</translation>
    </message>
    <message>
        <source>{member} in {file} keeps its values in other files, which are not read.</source>
        <translation>{member} in {file} speichert seine Werte in anderen Dateien, die nicht gelesen werden.</translation>
    </message>
    <message>
        <source>It holds only weights. Import the network&apos;s JSON file, and give this one as its weights.</source>
        <translation>Die Datei enthält nur Gewichte. Importieren Sie die JSON-Datei des Netzes, und geben Sie diese Datei hier als dessen Gewichte an.</translation>
    </message>
    <message>
        <source>{layer} cannot be converted, as the shape of its input is unknown.</source>
        <translation>{layer} lässt sich nicht umwandeln, da die Form der Eingabe unbekannt ist.</translation>
    </message>
    <message>
        <source>Netloom cannot express the {setting} of {layer}.</source>
        <translation>Netloom kann {setting} von {layer} nicht ausdrücken.</translation>
    </message>
    <message>
        <source>It is neither a Sequential nor a Functional model. The layers of any other are wired by Python code, which is never run.</source>
        <translation>Das Modell ist weder Sequential noch Functional. Bei jedem anderen werden die Schichten durch Python-Code verbunden, der nie ausgeführt wird.</translation>
    </message>
    <message>
        <source>It comes from Keras {version}. Load it in Keras 2 and save it again.</source>
        <translation>Die Datei stammt aus Keras {version}. Laden Sie sie in Keras 2, und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The weights in {file} are not those of this network&apos;s layers.</source>
        <translation>Die Gewichte in {file} gehören nicht zu den Schichten dieses Netzes.</translation>
    </message>
    <message>
        <source>The heads of {layer} together differ in width from its input or its result, so Dense layers adapt them. It computes the same, but has more parameters to train.</source>
        <translation>Die Köpfe von {layer} haben zusammen eine andere Breite als die Eingabe oder das Ergebnis, daher passen Dense-Schichten sie an. Die Schicht berechnet dasselbe, hat aber mehr Parameter zu trainieren.</translation>
    </message>
    <message>
        <source>{layer} pads the start of every sequence alike. In Keras that depends on its length.</source>
        <translation>{layer} füllt den Anfang jeder Sequenz gleich auf. In Keras hängt das von ihrer Länge ab.</translation>
    </message>
    <message>
        <source>The input {name} is left out, since no layer needs it.</source>
        <translation>Die Eingabe {name} wird weggelassen, da keine Schicht sie braucht.</translation>
    </message>
    <message>
        <source>Its array {name} is damaged, or of a kind that Netloom does not read.</source>
        <translation>Das Array {name} der Datei ist beschädigt oder von einer Art, die Netloom nicht liest.</translation>
    </message>
    <message>
        <source>It starts as an ONNX file, but it is cut short or damaged.</source>
        <translation>Die Datei beginnt wie eine ONNX-Datei, bricht aber ab oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Its input {layer} has too many axes or values.</source>
        <translation>Die Eingabe {layer} hat zu viele Achsen oder Werte.</translation>
    </message>
    <message>
        <source>In the file, {layer} works across the samples of a batch, which is most likely a mistake. Here it works across the channels.</source>
        <translation>In der Datei arbeitet {layer} über die Beispiele eines Batches hinweg, was sehr wahrscheinlich ein Versehen ist. Hier arbeitet die Schicht über die Kanäle.</translation>
    </message>
    <message>
        <source>Netloom has no exact equal of {setting}, so {layer} gives other numbers than in the file.</source>
        <translation>Netloom hat kein genaues Gegenstück zu {setting}, daher liefert {layer} andere Zahlen als in der Datei.</translation>
    </message>
    <message>
        <source>The inputs are taken to have the same length.</source>
        <translation>Für die Eingaben wird dieselbe Länge angenommen.</translation>
    </message>
    <message>
        <source>The network changes with the length of its input. It is read for {steps} steps; give the input&apos;s shape for another length.</source>
        <translation>Das Netz ändert sich mit der Länge seiner Eingabe. Es wird für {steps} Schritte gelesen; geben Sie für eine andere Länge die Form der Eingabe an.</translation>
    </message>
    <message>
        <source>The settings of {layer} depend on the length of the input. Give the input a fixed shape to import it.</source>
        <translation>Die Einstellungen von {layer} hängen von der Länge der Eingabe ab. Geben Sie der Eingabe für den Import eine feste Form.</translation>
    </message>
    <message>
        <source>The output {name} is left out, since it does not depend on the data.</source>
        <translation>Die Ausgabe {name} wird weggelassen, da sie nicht von den Daten abhängt.</translation>
    </message>
    <message>
        <source>Shapes after a placeholder are unknown, so the layers there are taken to work on their usual axes.</source>
        <translation>Die Formen nach einem Platzhalter sind unbekannt, daher wird angenommen, dass die Schichten dort auf ihren üblichen Achsen arbeiten.</translation>
    </message>
    <message>
        <source>Its sizes are too large, or do not fit together.</source>
        <translation>Die Größen in der Datei sind zu groß oder passen nicht zusammen.</translation>
    </message>
    <message>
        <source>{layer} takes each sample&apos;s length from the data, and no longer from {name}.</source>
        <translation>{layer} entnimmt die Länge jedes Beispiels den Daten und nicht mehr {name}.</translation>
    </message>
    <message>
        <source>{layer} stands for a constant that is joined to its input. It has more parameters than the constant, and trains differently.</source>
        <translation>{layer} steht für eine Konstante, die mit der Eingabe verkettet wird. Die Schicht hat mehr Parameter als die Konstante und trainiert anders.</translation>
    </message>
</context>
<context>
    <name>InsideSection</name>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Gradient size</source>
        <translation>Gradientengröße</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Dead units</source>
        <translation>Tote Einheiten</translation>
    </message>
    <message>
        <source>The bars grow with the square roots of their counts.</source>
        <translation>Die Balken wachsen mit der Quadratwurzel ihrer Anzahl.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Feature maps</source>
        <translation>Merkmalskarten</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>A source is a table, arrays, tagged text, a folder of images, or builtin:digits. Drop one on the window to train on it. Sequences come as a table with the columns sequence and time, or as arrays NAME and NAME_length.</source>
        <translation>Eine Quelle ist eine Tabelle, Arrays, annotierter Text, ein Ordner mit Bildern oder builtin:digits. Legen Sie eine auf dem Fenster ab, um damit zu trainieren. Sequenzen kommen als Tabelle mit den Spalten sequence und time oder als Arrays NAME und NAME_length.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>{file} gives the key &quot;{key}&quot; twice in one object. Keep one of them.</source>
        <translation>{file} gibt den Schlüssel „{key}“ in einem Objekt zweimal an. Behalten Sie einen davon.</translation>
    </message>
    <message>
        <source>{file} is not valid JSON at line {line}, column {column}: {cause}.</source>
        <translation>{file} ist in Zeile {line}, Spalte {column} kein gültiges JSON: {cause}.</translation>
    </message>
    <message>
        <source>{file} nests more than {limit} levels deep.</source>
        <translation>{file} ist mehr als {limit} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>{file} holds more than {limit} values.</source>
        <translation>{file} enthält mehr als {limit} Werte.</translation>
    </message>
</context>
<context>
    <name>LayerFacts</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Multiply-adds, T = {length}</source>
        <translation>Multiply-Adds, T = {length}</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>Multiply-Adds</translation>
    </message>
    <message>
        <source>unknown until fixed</source>
        <translation>erst nach Korrektur</translation>
    </message>
    <message>
        <source>needs a loss</source>
        <translation>braucht Verlust</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Eingabe %1</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Trace a size</source>
        <translation>Größe verfolgen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Receptive field</source>
        <translation>Rezeptives Feld</translation>
    </message>
    <message>
        <source>Memory in training</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>The whole network</source>
        <translation>Das ganze Netz</translation>
    </message>
    <message>
        <source>On the CPU, in batches of {size}. The data comes on top.</source>
        <translation>Auf der CPU, in Batches zu {size}. Die Daten kommen noch hinzu.</translation>
    </message>
</context>
<context>
    <name>LayerPage</name>
    <message>
        <source>Layer name</source>
        <translation>Name der Schicht</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>Zum Umbenennen klicken</translation>
    </message>
    <message>
        <source>Select a layer to see and change its settings.</source>
        <translation>Wählen Sie eine Schicht aus, um ihre Einstellungen zu sehen und zu ändern.</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>left at step %1</source>
        <translation>bis Schritt %1</translation>
    </message>
    <message>
        <source>Why the {axis} is {size}</source>
        <translation>Warum die {axis} {size} ist</translation>
    </message>
    <message>
        <source>Time in a step</source>
        <translation>Zeit je Schritt</translation>
    </message>
    <message>
        <source>{layer} of {step}</source>
        <translation>{layer} von {step}</translation>
    </message>
    <message>
        <source>Trace the {axis}</source>
        <translation>Die {axis} zurückverfolgen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Add a note to this layer</source>
        <translation>Notiz zu dieser Schicht hinzufügen</translation>
    </message>
    <message>
        <source>A wire is selected. Delete removes it, and a layer that you type goes on it.</source>
        <translation>Eine Verbindung ist ausgewählt. Entf entfernt sie, und eine Schicht, deren Namen Sie tippen, wird dort eingefügt.</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) (is|are) selected. Ctrl+G makes them a block.</source>
        <translation>
            <numerusform>%n Schicht ist ausgewählt. Strg+G macht daraus einen Block.</numerusform>
            <numerusform>%n Schichten sind ausgewählt. Strg+G macht daraus einen Block.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Wieder zeigen</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>The factor for values below zero.</source>
        <translation>Der Faktor für Werte unter null.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>log shares</source>
        <translation>log. Anteile</translation>
    </message>
    <message>
        <source>shares of 1</source>
        <translation>Anteile von 1</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>A function applied to each value that the layer gives.</source>
        <translation>Eine Funktion, die auf jeden Wert der Schicht angewendet wird.</translation>
    </message>
    <message>
        <source>Applies a function to each value, so that the network can learn more than lines.</source>
        <translation>Wendet auf jeden Wert eine Funktion an, damit das Netz mehr als Geraden lernen kann.</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>The function to apply.</source>
        <translation>Die anzuwendende Funktion.</translation>
    </message>
    <message>
        <source>Turns the channels into shares that add up to 1.</source>
        <translation>Macht aus den Kanälen Anteile, die zusammen 1 ergeben.</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>Logarithmus</translation>
    </message>
    <message>
        <source>Give the logarithm of each share.</source>
        <translation>Den Logarithmus jedes Anteils ausgeben.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n input channel(s) into {groups} equal groups.</source>
        <translation>
            <numerusform>{layer} kann %n Eingabekanal nicht in {groups} gleiche Gruppen teilen.</numerusform>
            <numerusform>{layer} kann %n Eingabekanäle nicht in {groups} gleiche Gruppen teilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n filter(s) into {groups} equal groups.</source>
        <translation>
            <numerusform>{layer} kann %n Filter nicht in {groups} gleiche Gruppen teilen.</numerusform>
            <numerusform>{layer} kann %n Filter nicht in {groups} gleiche Gruppen teilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>How many channels it gives.</source>
        <translation>Wie viele Kanäle die Schicht ausgibt.</translation>
    </message>
    <message>
        <source>Dilation</source>
        <translation>Dilatation</translation>
    </message>
    <message>
        <source>The distance between the cells that the window reads.</source>
        <translation>Der Abstand zwischen den Zellen, die das Fenster liest.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Splits channels and filters into groups that do not mix.</source>
        <translation>Teilt Kanäle und Filter in Gruppen, die sich nicht mischen.</translation>
    </message>
    <message>
        <source>Slides learned filters over the height and width.</source>
        <translation>Schiebt gelernte Filter über Höhe und Breite.</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}, {second}</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n channel(s), but its {key} lists {count} numbers.</source>
        <translation>
            <numerusform>{layer} hat %n Kanal, aber {key} nennt {count} Zahlen.</numerusform>
            <numerusform>{layer} hat %n Kanäle, aber {key} nennt {count} Zahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} holds indices, which cannot have a mean or std.</source>
        <translation>{layer} enthält Indizes, die weder mean noch std haben können.</translation>
    </message>
    <message>
        <source>{layer} leaves its {axis} open, but only a T axis may vary. The batch is not part of a shape.</source>
        <translation>{layer} lässt die {axis} offen, aber nur eine T-Achse darf variieren. Der Batch gehört nicht zur Form.</translation>
    </message>
    <message>
        <source>{layer} would give {shape}, which no machine can hold.</source>
        <translation>{layer} ergäbe {shape}, was in keinen Rechner passt.</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>Indizes</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation>
            <numerusform>%n Wert</numerusform>
            <numerusform>%n Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>channels first</source>
        <translation>Kanäle zuerst</translation>
    </message>
    <message>
        <source>channels last</source>
        <translation>Kanäle zuletzt</translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n size(s) in its shape, but its axes are {axes}: give one letter a size.</source>
        <translation>
            <numerusform>{layer} hat %n Größe in der Form, aber die Achsen sind {axes}: Geben Sie je Größe einen Buchstaben an.</numerusform>
            <numerusform>{layer} hat %n Größen in der Form, aber die Achsen sind {axes}: Geben Sie je Größe einen Buchstaben an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{layer} has %n size(s) in its shape, so it needs axes to say what each one is.</source>
        <translation>
            <numerusform>{layer} hat %n Größe in der Form und braucht daher Achsen, die sagen, was jede bedeutet.</numerusform>
            <numerusform>{layer} hat %n Größen in der Form und braucht daher Achsen, die sagen, was jede bedeutet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Where data enters. It reads the field of its own name, or all that is not a target.</source>
        <translation>Hier kommen die Daten herein. Gelesen wird das gleichnamige Feld oder alles, was kein Ziel ist.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>The sizes of one sample, without the batch. Null lets T vary.</source>
        <translation>Die Größen eines Beispiels, ohne den Batch. Mit null darf T variieren.</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>One letter a size: C channels, T time, D depth, H height, W width.</source>
        <translation>Ein Buchstabe je Größe: C Kanäle, T Zeit, D Tiefe, H Höhe, W Breite.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Numbers to compute with, or indices such as class numbers.</source>
        <translation>Zahlen zum Rechnen oder Indizes wie Klassennummern.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Subtracted from the data, one number a channel.</source>
        <translation>Wird von den Daten abgezogen, eine Zahl je Kanal.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>The data is divided by it, one number a channel.</source>
        <translation>Die Daten werden dadurch geteilt, eine Zahl je Kanal.</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>Add a learned number to each output channel.</source>
        <translation>Zu jedem Ausgabekanal eine gelernte Zahl addieren.</translation>
    </message>
    <message>
        <source>Initialiser</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>How the starting weights are drawn.</source>
        <translation>Wie die Anfangsgewichte gezogen werden.</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Keep the parameters as they are. Gradients still pass through.</source>
        <translation>Die Parameter unverändert lassen. Gradienten fließen weiterhin hindurch.</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Pulls each weight towards zero by a constant amount.</source>
        <translation>Zieht jedes Gewicht um einen festen Betrag zur Null.</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>Pulls each weight towards zero in proportion to its size.</source>
        <translation>Zieht jedes Gewicht im Verhältnis zu seiner Größe zur Null.</translation>
    </message>
    <message>
        <source>Rate factor</source>
        <translation>Ratenfaktor</translation>
    </message>
    <message>
        <source>Multiplies the learning rate for this layer.</source>
        <translation>Multipliziert die Lernrate für diese Schicht.</translation>
    </message>
    <message>
        <source>Share with</source>
        <translation>Teilen mit</translation>
    </message>
    <message>
        <source>Use the parameters of another layer of the same type.</source>
        <translation>Die Parameter einer anderen Schicht desselben Typs verwenden.</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>no bias</source>
        <translation>ohne Bias</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>How many values it gives.</source>
        <translation>Wie viele Werte die Schicht ausgibt.</translation>
    </message>
    <message>
        <source>Joins every channel to every unit, at each position.</source>
        <translation>Verbindet an jeder Position jeden Kanal mit jeder Einheit.</translation>
    </message>
    <message>
        <source>{layer} cannot compare {first} with the target {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} kann {first} nicht mit dem Ziel {second} vergleichen: Die {axis} ist {firstSize} gegenüber {secondSize}.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} lists {count} class weights, but gets %n class(es).</source>
        <translation>
            <numerusform>{layer} nennt {count} Klassengewichte, erhält aber %n Klasse.</numerusform>
            <numerusform>{layer} nennt {count} Klassengewichte, erhält aber %n Klassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>target: 2nd input</source>
        <translation>Ziel: 2. Eingabe</translation>
    </message>
    <message>
        <source>target: {field}</source>
        <translation>Ziel: {field}</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The data field to compare with. A second input serves instead.</source>
        <translation>Das Datenfeld, mit dem verglichen wird. Eine zweite Eingabe tritt an seine Stelle.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Its factor in the sum of all losses.</source>
        <translation>Der Faktor in der Summe aller Verluste.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>How much each class counts, in order or by name.</source>
        <translation>Wie viel jede Klasse zählt, der Reihe nach oder nach Namen.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>The share of each label that is spread over all classes.</source>
        <translation>Der Anteil jedes Labels, der auf alle Klassen verteilt wird.</translation>
    </message>
    <message>
        <source>The loss for choosing one class. It takes logits, so it needs no Softmax before it.</source>
        <translation>Der Verlust für die Wahl einer Klasse. Er nimmt Logits und braucht daher kein Softmax davor.</translation>
    </message>
    <message>
        <source>The loss for predicting numbers: the mean squared difference from the target.</source>
        <translation>Der Verlust für die Vorhersage von Zahlen: die mittlere quadratische Abweichung vom Ziel.</translation>
    </message>
    <message>
        <source>{layer} cannot add {first} and {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} kann {first} und {second} nicht addieren: Die {axis} ist {firstSize} gegenüber {secondSize}.</translation>
    </message>
    <message>
        <source>{layer} joins along {role}, but none of its inputs has that axis.</source>
        <translation>{layer} verkettet entlang {role}, aber keine Eingabe hat diese Achse.</translation>
    </message>
    <message>
        <source>{layer} cannot join {first} and {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} kann {first} und {second} nicht verketten: Die {axis} ist {firstSize} gegenüber {secondSize}.</translation>
    </message>
    <message numerus="yes">
        <source>%n input(s)</source>
        <translation>
            <numerusform>%n Eingabe</numerusform>
            <numerusform>%n Eingaben</numerusform>
        </translation>
    </message>
    <message>
        <source>along {role}</source>
        <translation>entlang {role}</translation>
    </message>
    <message>
        <source>Adds its inputs, lined up by axis role. Missing and size-1 axes are repeated.</source>
        <translation>Addiert die Eingaben, nach Achsenrollen ausgerichtet. Fehlende Achsen und solche der Größe 1 werden wiederholt.</translation>
    </message>
    <message>
        <source>Joins its inputs end to end along one axis.</source>
        <translation>Hängt die Eingaben entlang einer Achse aneinander.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>The role of the axis that grows.</source>
        <translation>Die Rolle der Achse, die wächst.</translation>
    </message>
    <message>
        <source>drops {percent}%</source>
        <translation>verwirft {percent} %</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Zeroes a random share of values in training, against overfitting.</source>
        <translation>Setzt beim Training einen zufälligen Anteil der Werte auf null, gegen Überanpassung.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>The share that is dropped.</source>
        <translation>Der Anteil, der verworfen wird.</translation>
    </message>
    <message>
        <source>Drop whole channels instead of single values.</source>
        <translation>Ganze Kanäle statt einzelner Werte verwerfen.</translation>
    </message>
    <message>
        <source>momentum {momentum}</source>
        <translation>Momentum {momentum}</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>The new batch&apos;s share in the running statistics.</source>
        <translation>Der Anteil des neuen Batches an der laufenden Statistik.</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>Added to the variance, so that it is never zero.</source>
        <translation>Wird zur Varianz addiert, damit sie nie null ist.</translation>
    </message>
    <message>
        <source>Standardises each channel over the batch, then scales and shifts it.</source>
        <translation>Standardisiert jeden Kanal über den Batch, skaliert und verschiebt ihn dann.</translation>
    </message>
    <message>
        <source>{layer} pads by a whole window or more, so some windows would hold nothing but padding.</source>
        <translation>{layer} füllt um ein ganzes Fenster oder mehr auf, sodass manche Fenster nur Füllung enthielten.</translation>
    </message>
    <message>
        <source>stride {stride}</source>
        <translation>Schritt {stride}</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>Ceil keeps a last window that hangs over the edge.</source>
        <translation>Mit ceil bleibt ein letztes Fenster, das über den Rand ragt.</translation>
    </message>
    <message>
        <source>Count padding</source>
        <translation>Rand zählen</translation>
    </message>
    <message>
        <source>Padded cells count as zeros in the average.</source>
        <translation>Aufgefüllte Zellen gehen als Nullen in den Mittelwert ein.</translation>
    </message>
    <message>
        <source>one a channel</source>
        <translation>einer je Kanal</translation>
    </message>
    <message>
        <source>Averages each channel over all its positions.</source>
        <translation>Mittelt jeden Kanal über alle seine Positionen.</translation>
    </message>
    <message>
        <source>Keeps each channel&apos;s largest value.</source>
        <translation>Behält den größten Wert jedes Kanals.</translation>
    </message>
    <message>
        <source>{layer} cannot flatten {shape}, because its length varies.</source>
        <translation>{layer} kann {shape} nicht abflachen, weil die Länge variiert.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot arrange the %n value(s) of {input} as {wanted}.</source>
        <translation>
            <numerusform>{layer} kann den %n Wert von {input} nicht als {wanted} anordnen.</numerusform>
            <numerusform>{layer} kann die %n Werte von {input} nicht als {wanted} anordnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} leaves more than one size open. Only one may be -1.</source>
        <translation>{layer} lässt mehr als eine Größe offen. Nur eine darf -1 sein.</translation>
    </message>
    <message>
        <source>{layer} gets {shape}, whose length varies. Its shape must keep that length as an open T axis in the same place.</source>
        <translation>{layer} erhält {shape} mit variabler Länge. Die Form muss diese Länge an derselben Stelle als offene T-Achse behalten.</translation>
    </message>
    <message>
        <source>to {shape}</source>
        <translation>zu {shape}</translation>
    </message>
    <message>
        <source>Lines up all values along one axis, in the input&apos;s axis order.</source>
        <translation>Reiht alle Werte auf einer Achse auf, in der Achsenfolge der Eingabe.</translation>
    </message>
    <message>
        <source>to one axis</source>
        <translation>auf eine Achse</translation>
    </message>
    <message>
        <source>Reads the same values, in the same order, as another shape. It moves no axes.</source>
        <translation>Liest dieselben Werte in derselben Reihenfolge als andere Form. Achsen werden nicht verschoben.</translation>
    </message>
    <message>
        <source>The new sizes. One may be -1, for whatever is left.</source>
        <translation>Die neuen Größen. Eine darf -1 sein, für das, was übrig bleibt.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>The size of the window.</source>
        <translation>Die Größe des Fensters.</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>How far the window moves at a time.</source>
        <translation>Wie weit das Fenster jeweils rückt.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Cells added at each end. &quot;same&quot; gives the size over the stride, rounded up.</source>
        <translation>Zellen, die an jedem Ende angefügt werden. „same“ ergibt die Größe geteilt durch die Schrittweite, aufgerundet.</translation>
    </message>
    <message>
        <source>{layer} has no room: its {window} window meets a {map} map.</source>
        <translation>{layer} hat keinen Platz: Das {window}-Fenster trifft auf eine {map}-Karte.</translation>
    </message>
    <message>
        <source>{layer} would need a {sizes} weight, which no machine can hold.</source>
        <translation>{layer} bräuchte ein Gewicht von {sizes}, das in keinen Rechner passt.</translation>
    </message>
    <message>
        <source>{layer} needs {parameter} to be {wanted}, but another layer that shares it needs {found}.</source>
        <translation>{layer} braucht {parameter} als {wanted}, aber eine andere Schicht, die es teilt, braucht {found}.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} needs the (axis|axes) {roles}, but it gets {shape}.</source>
        <translation>
            <numerusform>{layer} braucht die Achse {roles}, erhält aber {shape}.</numerusform>
            <numerusform>{layer} braucht die Achsen {roles}, erhält aber {shape}.</numerusform>
        </translation>
    </message>
    <message>
        <source>a slope a channel</source>
        <translation>Steigung je Kanal</translation>
    </message>
    <message>
        <source>one slope</source>
        <translation>eine Steigung</translation>
    </message>
    <message>
        <source>A leaky ReLU that learns its slope below zero.</source>
        <translation>Eine Leaky ReLU, die ihre Steigung unter null lernt.</translation>
    </message>
    <message>
        <source>By channel</source>
        <translation>Je Kanal</translation>
    </message>
    <message>
        <source>Learn a slope for each channel instead of one for all.</source>
        <translation>Für jeden Kanal eine Steigung lernen statt einer für alle.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n channel(s) among {parts} heads.</source>
        <translation>
            <numerusform>{layer} kann %n Kanal nicht auf {parts} Köpfe verteilen.</numerusform>
            <numerusform>{layer} kann %n Kanäle nicht auf {parts} Köpfe verteilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} cannot share parameters with a layer whose keys have another width.</source>
        <translation>{layer} kann keine Parameter mit einer Schicht teilen, deren Schlüssel eine andere Breite haben.</translation>
    </message>
    <message numerus="yes">
        <source>%n head(s)</source>
        <translation>
            <numerusform>%n Kopf</numerusform>
            <numerusform>%n Köpfe</numerusform>
        </translation>
    </message>
    <message>
        <source>cross</source>
        <translation>kreuzweise</translation>
    </message>
    <message>
        <source>causal</source>
        <translation>kausal</translation>
    </message>
    <message numerus="yes">
        <source>{layer} learns %n position(s), but it gets {steps} steps.</source>
        <translation>
            <numerusform>{layer} lernt %n Position, erhält aber {steps} Schritte.</numerusform>
            <numerusform>{layer} lernt %n Positionen, erhält aber {steps} Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Köpfe</translation>
    </message>
    <message>
        <source>The channels are split among this many heads, which each attend on their own.</source>
        <translation>Die Kanäle werden auf so viele Köpfe verteilt, die jeder für sich gewichten.</translation>
    </message>
    <message>
        <source>Causal</source>
        <translation>Kausal</translation>
    </message>
    <message>
        <source>Let no step see the steps after it.</source>
        <translation>Kein Schritt sieht die Schritte nach ihm.</translation>
    </message>
    <message>
        <source>The function inside the feed-forward part.</source>
        <translation>Die Funktion im Feed-forward-Teil.</translation>
    </message>
    <message>
        <source>Inner width</source>
        <translation>Innenbreite</translation>
    </message>
    <message>
        <source>The channels inside the feed-forward part.</source>
        <translation>Die Kanäle im Feed-forward-Teil.</translation>
    </message>
    <message>
        <source>Norm first</source>
        <translation>Norm zuerst</translation>
    </message>
    <message>
        <source>Normalise before each part instead of after, which steadies deep stacks.</source>
        <translation>Vor statt nach jedem Teil normalisieren, was tiefe Stapel stabiler macht.</translation>
    </message>
    <message>
        <source>The share dropped inside and after each part.</source>
        <translation>Der Anteil, der in und nach jedem Teil verworfen wird.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The most steps that a sample may have.</source>
        <translation>Wie viele Schritte ein Beispiel höchstens haben darf.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Fixed waves, which suit any length, or a learned row for each step.</source>
        <translation>Feste Wellen, die zu jeder Länge passen, oder eine gelernte Zeile je Schritt.</translation>
    </message>
    <message>
        <source>Lets each step gather from the steps that matter to it. A second input gives the steps to gather from.</source>
        <translation>Lässt jeden Schritt aus den Schritten schöpfen, die für ihn wichtig sind. Eine zweite Eingabe liefert die Schritte, aus denen geschöpft wird.</translation>
    </message>
    <message>
        <source>The share of attention weights that is dropped.</source>
        <translation>Der Anteil der Attention-Gewichte, der verworfen wird.</translation>
    </message>
    <message>
        <source>One transformer layer: attention and a feed-forward part, each with a shortcut and a norm.</source>
        <translation>Eine Transformer-Schicht: Attention und ein Feed-forward-Teil, jeweils mit Abkürzung und Norm.</translation>
    </message>
    <message>
        <source>Marks each step with its place, which attention cannot otherwise tell.</source>
        <translation>Kennzeichnet jeden Schritt mit seiner Position, die Attention sonst nicht erkennt.</translation>
    </message>
    <message>
        <source>{layer} needs one of the axes T, D, H and W, but it gets {shape}.</source>
        <translation>{layer} braucht eine der Achsen T, D, H und W, erhält aber {shape}.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} lists %n number(s) for {key}, but it works along {axes}: give one number, or one an axis.</source>
        <translation>
            <numerusform>{layer} nennt für {key} %n Zahl, arbeitet aber entlang {axes}: Geben Sie eine Zahl an oder eine je Achse.</numerusform>
            <numerusform>{layer} nennt für {key} %n Zahlen, arbeitet aber entlang {axes}: Geben Sie eine Zahl an oder eine je Achse.</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} lines up sequences whose lengths differ: from {example} steps of data, it gets {first} and {second}.</source>
        <translation>{layer} legt Sequenzen verschiedener Länge übereinander: Aus {example} Schritten der Daten werden {first} und {second}.</translation>
    </message>
    <message>
        <source>{layer} has an output_padding of {padding}, but it must be less than the stride or the dilation.</source>
        <translation>{layer} hat ein output_padding von {padding}, es muss aber kleiner sein als die Schrittweite oder die Dilatation.</translation>
    </message>
    <message>
        <source>{layer} has so much padding that it cuts its whole {axis} away.</source>
        <translation>{layer} hat so viel Rand, dass die ganze {axis} weggeschnitten wird.</translation>
    </message>
    <message>
        <source>Extra cells</source>
        <translation>Zusatzzellen</translation>
    </message>
    <message>
        <source>Added at the end of the output, to reach an exact size.</source>
        <translation>Werden am Ende der Ausgabe angefügt, um eine genaue Größe zu erreichen.</translation>
    </message>
    <message>
        <source>Cells cut from each end of the output. &quot;same&quot; gives the size times the stride.</source>
        <translation>Zellen, die an jedem Ende der Ausgabe abgeschnitten werden. „same“ ergibt die Größe mal der Schrittweite.</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Vielfaches</translation>
    </message>
    <message>
        <source>How many filters each input channel has.</source>
        <translation>Wie viele Filter jeder Eingabekanal hat.</translation>
    </message>
    <message>
        <source>Slides learned filters along a sequence.</source>
        <translation>Schiebt gelernte Filter entlang einer Sequenz.</translation>
    </message>
    <message>
        <source>Slides learned filters through the depth, height and width.</source>
        <translation>Schiebt gelernte Filter durch Tiefe, Höhe und Breite.</translation>
    </message>
    <message>
        <source>Lengthens a sequence by spreading each step through learned filters.</source>
        <translation>Verlängert eine Sequenz, indem jeder Schritt durch gelernte Filter verteilt wird.</translation>
    </message>
    <message>
        <source>Enlarges an image by spreading each cell through learned filters.</source>
        <translation>Vergrößert ein Bild, indem jede Zelle durch gelernte Filter verteilt wird.</translation>
    </message>
    <message>
        <source>Enlarges a volume by spreading each cell through learned filters.</source>
        <translation>Vergrößert ein Volumen, indem jede Zelle durch gelernte Filter verteilt wird.</translation>
    </message>
    <message>
        <source>Filters each channel of an image on its own.</source>
        <translation>Filtert jeden Kanal eines Bildes für sich.</translation>
    </message>
    <message>
        <source>Filters each channel on its own, then mixes them: like Conv2D, with far fewer weights.</source>
        <translation>Filtert jeden Kanal für sich und mischt sie dann: wie Conv2D, mit weit weniger Gewichten.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>any length</source>
        <translation>beliebige Länge</translation>
    </message>
    <message>
        <source>{layer} cannot share parameters with a layer that has another {key}.</source>
        <translation>{layer} kann keine Parameter mit einer Schicht teilen, bei der {key} anders ist.</translation>
    </message>
    <message>
        <source>{layer} looks up indices, but it gets numbers to compute with.</source>
        <translation>{layer} schlägt Indizes nach, erhält aber Zahlen zum Rechnen.</translation>
    </message>
    <message>
        <source>{layer} adds the axis C, but {shape} already has one. Indices in a row belong along T.</source>
        <translation>{layer} fügt die Achse C hinzu, aber {shape} hat schon eine. Eine Folge von Indizes gehört auf die Achse T.</translation>
    </message>
    <message>
        <source>{vocabulary} × {width}</source>
        <translation>{vocabulary} × {width}</translation>
    </message>
    <message>
        <source>factor and bias</source>
        <translation>Faktor und Bias</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vokabular</translation>
    </message>
    <message>
        <source>How many different indices there are. They count from 0.</source>
        <translation>Wie viele verschiedene Indizes es gibt. Sie zählen ab 0.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>How many channels it gives for each index.</source>
        <translation>Wie viele Kanäle die Schicht je Index ausgibt.</translation>
    </message>
    <message>
        <source>Turns each index, such as a token&apos;s, into a learned row of channels.</source>
        <translation>Macht aus jedem Index, etwa dem eines Tokens, eine gelernte Zeile von Kanälen.</translation>
    </message>
    <message>
        <source>Multiplies each channel by a learned factor.</source>
        <translation>Multipliziert jeden Kanal mit einem gelernten Faktor.</translation>
    </message>
    <message>
        <source>The loss for a yes or no in each channel. It takes logits, so it needs no sigmoid before it.</source>
        <translation>Der Verlust für ein Ja oder Nein in jedem Kanal. Er nimmt Logits und braucht daher kein Sigmoid davor.</translation>
    </message>
    <message>
        <source>The mean distance from the target, which outliers sway less than a square.</source>
        <translation>Der mittlere Abstand vom Ziel, den Ausreißer weniger beeinflussen als ein Quadrat.</translation>
    </message>
    <message>
        <source>A square for small differences from the target, and a line for large ones.</source>
        <translation>Ein Quadrat für kleine Abweichungen vom Ziel und eine Gerade für große.</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>The difference at which the square turns into a line.</source>
        <translation>Die Abweichung, bei der das Quadrat in eine Gerade übergeht.</translation>
    </message>
    <message>
        <source>{layer} cannot line up {first} and {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} kann {first} und {second} nicht übereinanderlegen: Die {axis} ist {firstSize} gegenüber {secondSize}.</translation>
    </message>
    <message>
        <source>Takes its other inputs from the first, lined up by axis role.</source>
        <translation>Zieht die übrigen Eingaben von der ersten ab, nach Achsenrolle ausgerichtet.</translation>
    </message>
    <message>
        <source>Multiplies its inputs value by value, lined up by axis role.</source>
        <translation>Multipliziert die Eingaben Wert für Wert, nach Achsenrolle ausgerichtet.</translation>
    </message>
    <message>
        <source>Gives the mean of its inputs, lined up by axis role.</source>
        <translation>Bildet den Mittelwert der Eingaben, nach Achsenrolle ausgerichtet.</translation>
    </message>
    <message>
        <source>Keeps the largest of its inputs at each place, lined up by axis role.</source>
        <translation>Behält an jeder Stelle die größte der Eingaben, nach Achsenrolle ausgerichtet.</translation>
    </message>
    <message>
        <source>deviation {deviation}</source>
        <translation>Abweichung {deviation}</translation>
    </message>
    <message>
        <source>Adds random numbers to each value in training, against overfitting.</source>
        <translation>Addiert im Training Zufallszahlen zu jedem Wert, gegen Überanpassung.</translation>
    </message>
    <message>
        <source>The standard deviation of the noise.</source>
        <translation>Die Standardabweichung des Rauschens.</translation>
    </message>
    <message numerus="yes">
        <source>{layer} cannot split its %n channel(s) into {parts} equal groups.</source>
        <translation>
            <numerusform>{layer} kann %n Kanal nicht in {parts} gleiche Gruppen teilen.</numerusform>
            <numerusform>{layer} kann %n Kanäle nicht in {parts} gleiche Gruppen teilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} standardises each channel over its positions, but {shape} has only one.</source>
        <translation>{layer} standardisiert jeden Kanal über seine Positionen, aber {shape} hat nur eine.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>How many neighbouring channels it takes the mean square of.</source>
        <translation>Über wie viele benachbarte Kanäle das mittlere Quadrat gebildet wird.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>The factor of the mean square.</source>
        <translation>Der Faktor des mittleren Quadrats.</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>The power of the divisor.</source>
        <translation>Der Exponent des Divisors.</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Added to the divisor, so that it is never zero.</source>
        <translation>Wird zum Divisor addiert, damit er nie null ist.</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>Affin</translation>
    </message>
    <message>
        <source>Learn a factor and a bias for each channel.</source>
        <translation>Für jeden Kanal einen Faktor und einen Bias lernen.</translation>
    </message>
    <message>
        <source>How many equal groups the channels fall into.</source>
        <translation>In wie viele gleiche Gruppen die Kanäle fallen.</translation>
    </message>
    <message>
        <source>over channels</source>
        <translation>über Kanäle</translation>
    </message>
    <message>
        <source>Standardises the channels at each position, then scales and shifts them.</source>
        <translation>Standardisiert die Kanäle an jeder Position, skaliert und verschiebt sie dann.</translation>
    </message>
    <message>
        <source>Divides the channels at each position by their root mean square, then scales them.</source>
        <translation>Teilt die Kanäle an jeder Position durch ihr quadratisches Mittel und skaliert sie dann.</translation>
    </message>
    <message>
        <source>Standardises groups of channels within each sample, so small batches do no harm.</source>
        <translation>Standardisiert Gruppen von Kanälen innerhalb jedes Beispiels, sodass kleine Batches nicht schaden.</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>Standardises each channel of each sample over its positions.</source>
        <translation>Standardisiert jeden Kanal jedes Beispiels über seine Positionen.</translation>
    </message>
    <message>
        <source>over positions</source>
        <translation>über Positionen</translation>
    </message>
    <message>
        <source>Damps each value by the size of its neighbouring channels, as in AlexNet.</source>
        <translation>Dämpft jeden Wert nach der Größe seiner Nachbarkanäle, wie in AlexNet.</translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s)</source>
        <translation>
            <numerusform>%n Kanal</numerusform>
            <numerusform>%n Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>The size that it gives: one number, or one a spatial axis.</source>
        <translation>Die Größe der Ausgabe: eine Zahl oder eine je räumlicher Achse.</translation>
    </message>
    <message>
        <source>Averages down to a chosen size, whatever size it gets.</source>
        <translation>Mittelt jede Eingabe auf eine gewählte Größe.</translation>
    </message>
    <message>
        <source>Keeps the largest value in each window along a sequence.</source>
        <translation>Behält den größten Wert in jedem Fenster entlang einer Sequenz.</translation>
    </message>
    <message>
        <source>Keeps the largest value in each window of an image.</source>
        <translation>Behält den größten Wert in jedem Fenster eines Bildes.</translation>
    </message>
    <message>
        <source>Keeps the largest value in each window of a volume.</source>
        <translation>Behält den größten Wert in jedem Fenster eines Volumens.</translation>
    </message>
    <message>
        <source>Keeps the average of each window along a sequence.</source>
        <translation>Behält den Mittelwert jedes Fensters entlang einer Sequenz.</translation>
    </message>
    <message>
        <source>Keeps the average of each window of an image.</source>
        <translation>Behält den Mittelwert jedes Fensters eines Bildes.</translation>
    </message>
    <message>
        <source>Keeps the average of each window of a volume.</source>
        <translation>Behält den Mittelwert jedes Fensters eines Volumens.</translation>
    </message>
    <message>
        <source>last</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>The size of the state, in each direction.</source>
        <translation>Die Größe des Zustands, je Richtung.</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Liefert</translation>
    </message>
    <message>
        <source>The state at every step, or only each direction&apos;s final state.</source>
        <translation>Den Zustand bei jedem Schritt oder nur den Endzustand jeder Richtung.</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beidseitig</translation>
    </message>
    <message>
        <source>Also read the sequence from its end, and merge the two results like this.</source>
        <translation>Die Sequenz auch vom Ende her lesen und beide Ergebnisse so vereinigen.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>How many are stacked, each reading the one before.</source>
        <translation>Wie viele gestapelt sind; jede liest die vorige.</translation>
    </message>
    <message>
        <source>The share dropped between stacked layers.</source>
        <translation>Der Anteil, der zwischen gestapelten Schichten verworfen wird.</translation>
    </message>
    <message>
        <source>Reads a sequence step by step, carrying a simple state along.</source>
        <translation>Liest eine Sequenz Schritt für Schritt und führt einen einfachen Zustand mit.</translation>
    </message>
    <message>
        <source>The function that gives each new state.</source>
        <translation>Die Funktion, die jeden neuen Zustand liefert.</translation>
    </message>
    <message>
        <source>Reads a sequence step by step, with gates that let it remember over long spans.</source>
        <translation>Liest eine Sequenz Schritt für Schritt, mit Gattern, durch die sie sich über lange Strecken erinnert.</translation>
    </message>
    <message>
        <source>A gated recurrent layer like LSTM, with a quarter fewer weights.</source>
        <translation>Eine rekurrente Schicht mit Gattern wie LSTM, mit einem Viertel weniger Gewichten.</translation>
    </message>
    <message>
        <source>{layer} cannot reflect {cells} cells out of a {axis} of {size}.</source>
        <translation>{layer} kann aus einer {axis} von {size} keine {cells} Zellen spiegeln.</translation>
    </message>
    <message>
        <source>{layer} cuts {cells} cells from a {axis} of {size}, which leaves none.</source>
        <translation>{layer} schneidet {cells} Zellen von einer {axis} von {size} ab, sodass nichts bleibt.</translation>
    </message>
    <message>
        <source>{layer} cannot pad {first} to match {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} kann {first} nicht auf {second} auffüllen: Die {axis} ist {firstSize} gegenüber {secondSize}.</translation>
    </message>
    <message>
        <source>{layer} cannot crop {first} to match {second}: the {axis} is {firstSize} against {secondSize}.</source>
        <translation>{layer} kann {first} nicht auf {second} zuschneiden: Die {axis} ist {firstSize} gegenüber {secondSize}.</translation>
    </message>
    <message>
        <source>{layer} has before {before}, but the {axis} of its inputs differs by only {spare}.</source>
        <translation>{layer} hat before {before}, aber die {axis} der Eingaben unterscheidet sich nur um {spare}.</translation>
    </message>
    <message>
        <source>to 2nd input</source>
        <translation>wie 2. Eingabe</translation>
    </message>
    <message>
        <source>{before} and {after}</source>
        <translation>{before} und {after}</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>The cells at the start: one number, or one a spatial axis.</source>
        <translation>Die Zellen am Anfang: eine Zahl oder eine je räumlicher Achse.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>The cells at the end: one number, or one a spatial axis.</source>
        <translation>Die Zellen am Ende: eine Zahl oder eine je räumlicher Achse.</translation>
    </message>
    <message>
        <source>Adds cells around its input. With a second input, it pads to that one&apos;s size.</source>
        <translation>Fügt rund um die Eingabe Zellen an. Mit einer zweiten Eingabe wird auf deren Größe aufgefüllt.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>What the new cells hold: zeros, a mirror image, or the nearest cell.</source>
        <translation>Was die neuen Zellen enthalten: Nullen, ein Spiegelbild oder die nächste Zelle.</translation>
    </message>
    <message>
        <source>Cuts cells from the edges. With a second input, it crops to that one&apos;s size.</source>
        <translation>Schneidet Zellen von den Rändern ab. Mit einer zweiten Eingabe wird auf deren Größe zugeschnitten.</translation>
    </message>
    <message>
        <source>Enlarges its input by a whole factor, with nothing to learn.</source>
        <translation>Vergrößert die Eingabe um einen ganzen Faktor, ohne etwas zu lernen.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>How many times larger: one number, or one a spatial axis.</source>
        <translation>Wievielmal größer: eine Zahl oder eine je räumlicher Achse.</translation>
    </message>
    <message>
        <source>Repeat the nearest cell, or blend between neighbours.</source>
        <translation>Die nächste Zelle wiederholen oder zwischen Nachbarn überblenden.</translation>
    </message>
    <message>
        <source>{layer} lists the axes {axes}, but it gets {shape}. It must name each of those once; a Reshape can rename them.</source>
        <translation>{layer} nennt die Achsen {axes}, erhält aber {shape}. Jede dieser Achsen muss einmal vorkommen; umbenennen kann sie ein Reshape.</translation>
    </message>
    <message>
        <source>Puts the axes in another order. Only Flatten, Reshape and the outputs notice.</source>
        <translation>Bringt die Achsen in eine andere Reihenfolge. Das merken nur Flatten, Reshape und die Ausgaben.</translation>
    </message>
    <message>
        <source>The letters of the input&apos;s axes, in their new order.</source>
        <translation>Die Buchstaben der Eingabeachsen in ihrer neuen Reihenfolge.</translation>
    </message>
    <message>
        <source>{layer} keeps nothing: {range} is empty along {role} of {shape}.</source>
        <translation>{layer} behält nichts: {range} ist entlang {role} von {shape} leer.</translation>
    </message>
    <message>
        <source>{layer} starts from the end of a length that varies, so its stop must count from the end too.</source>
        <translation>{layer} beginnt vom Ende einer veränderlichen Länge her, daher muss auch stop vom Ende her zählen.</translation>
    </message>
    <message>
        <source>{layer} slices along {role}, but {shape} has no such axis.</source>
        <translation>{layer} schneidet entlang {role}, aber {shape} hat keine solche Achse.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>2 keeps every second place.</source>
        <translation>2 behält jede zweite Stelle.</translation>
    </message>
    <message>
        <source>The role of the axis to cut.</source>
        <translation>Die Rolle der Achse, die beschnitten wird.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>The first place to keep, from 0. -1 is the last.</source>
        <translation>Die erste Stelle, die bleibt, ab 0. -1 ist die letzte.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>The first place to leave out. Empty for the end.</source>
        <translation>Die erste Stelle, die wegfällt. Leer für das Ende.</translation>
    </message>
    <message>
        <source>{count}× along {role}</source>
        <translation>{count}× entlang {role}</translation>
    </message>
    <message>
        <source>Keeps a range of places along one axis, as a slice does in Python.</source>
        <translation>Behält einen Bereich entlang einer Achse, wie ein Slice in Python.</translation>
    </message>
    <message>
        <source>Lays copies of its input end to end along one axis, which it adds if it is missing.</source>
        <translation>Reiht Kopien der Eingabe entlang einer Achse aneinander; fehlt die Achse, wird sie hinzugefügt.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many copies it gives.</source>
        <translation>Wie viele Kopien die Schicht ausgibt.</translation>
    </message>
    <message>
        <source>Interleaves groups of channels, so that the next grouped convolution mixes them.</source>
        <translation>Verschränkt Gruppen von Kanälen, damit die nächste gruppierte Faltung sie mischt.</translation>
    </message>
    <message>
        <source>{layer} has no room: its window of {window} meets a length of {map}.</source>
        <translation>{layer} hat keinen Platz: Das Fenster der Größe {window} trifft auf eine Länge von {map}.</translation>
    </message>
    <message>
        <source>{layer} and {other} would both call a tensor {parameter}.</source>
        <translation>{layer} und {other} würden beide einen Tensor {parameter} nennen.</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Runs a group of layers that is drawn once. Each use and repeat has its own weights.</source>
        <translation>Führt eine Gruppe von Schichten aus, die nur einmal gezeichnet wird. Jede Verwendung und jede Wiederholung hat eigene Gewichte.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>The name of one of the model&apos;s blocks.</source>
        <translation>Der Name eines Blocks des Modells.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Runs it so many times in a row, each on the result of the last.</source>
        <translation>Führt den Block so oft hintereinander aus, jeweils mit dem vorigen Ergebnis.</translation>
    </message>
    <message>
        <source>Pretrained as</source>
        <translation>Vortrainiert als</translation>
    </message>
    <message>
        <source>Its name in the model&apos;s weights file, if that differs. With false, it starts afresh.</source>
        <translation>Der Name der Schicht in der Gewichtsdatei des Modells, falls er abweicht. Mit false beginnt sie von vorn.</translation>
    </message>
    <message>
        <source>Keep all the parameters inside as they are, whatever its layers say.</source>
        <translation>Alle Parameter im Block bleiben unverändert, egal, was seine Schichten vorgeben.</translation>
    </message>
    <message>
        <source>Picks the steps that its second input numbers, such as the first piece of each word.</source>
        <translation>Wählt die Schritte, deren Nummern die zweite Eingabe nennt, etwa den ersten Teil jedes Wortes.</translation>
    </message>
    <message>
        <source>picks steps</source>
        <translation>wählt Schritte</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Computes what you type, from its inputs a, b and so on.</source>
        <translation>Berechnet aus den Eingaben a, b und so weiter, was Sie eintippen.</translation>
    </message>
    <message>
        <source>Inputs a, b, …, numbers, + - * / ^, exp, log, sqrt, abs, min, max, the activations, sum(x, &quot;HW&quot;), mean(x) and noise(x).</source>
        <translation>Eingaben a, b, …, Zahlen, + - * / ^, exp, log, sqrt, abs, min, max, die Aktivierungen, sum(x, &quot;HW&quot;), mean(x) und noise(x).</translation>
    </message>
    <message>
        <source>What the target holds: quantities, a yes or no, or a class, which b then marks with a 1 along C.</source>
        <translation>Was das Ziel enthält: Größen, ein Ja oder Nein oder eine Klasse, die b dann mit einer 1 entlang C markiert.</translation>
    </message>
    <message>
        <source>As in a Formula. A single input is a, and b is then the target.</source>
        <translation>Wie bei Formula. Gibt es nur eine Eingabe, ist sie a, und b ist das Ziel.</translation>
    </message>
    <message>
        <source>The mean of what you type. With one input, b is the target.</source>
        <translation>Der Mittelwert dessen, was Sie eintippen. Bei nur einer Eingabe ist b das Ziel.</translation>
    </message>
</context>
<context>
    <name>Lengths</name>
    <message numerus="yes">
        <source>{input} has a sequence of %n step(s), which is too long for {layer}.</source>
        <translation>
            <numerusform>{input} hat eine Sequenz mit %n Schritt, was für {layer} zu lang ist.</numerusform>
            <numerusform>{input} hat eine Sequenz mit %n Schritten, was für {layer} zu lang ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{input} has a sequence of %n step(s), which is too short for {layer}.</source>
        <translation>
            <numerusform>{input} hat eine Sequenz mit %n Schritt, was für {layer} zu kurz ist.</numerusform>
            <numerusform>{input} hat eine Sequenz mit %n Schritten, was für {layer} zu kurz ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>{layer} lines up sequences of {first} and {second} steps, but they must be equally long.</source>
        <translation>{layer} legt Sequenzen mit {first} und {second} Schritten übereinander, aber sie müssen gleich lang sein.</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>MachineList</name>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>First choice</source>
        <translation>Erste Wahl</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>Netloom models</source>
        <translation>Netloom-Modelle</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>Lauf öffnen</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Exported to {file}.</source>
        <translation>Nach {file} exportiert.</translation>
    </message>
    <message>
        <source>Draw a neural network, then train it.</source>
        <translation>Netze zeichnen und trainieren.</translation>
    </message>
    <message>
        <source>The window uses Qt %1, and QCustomPlot under the GNU GPL, version 3.</source>
        <translation>Das Fenster verwendet Qt %1 sowie QCustomPlot unter der GNU GPL, Version 3.</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window. Replace those changes?</source>
        <translation>%1 wurde außerhalb dieses Fensters geändert. Diese Änderungen ersetzen?</translation>
    </message>
    <message>
        <source>Use a batch size of {size}</source>
        <translation>Batchgröße {size} verwenden</translation>
    </message>
    <message>
        <source>Train on the CPU</source>
        <translation>Auf der CPU trainieren</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>{file} wird gelesen…</translation>
    </message>
    <message>
        <source>Open its settings</source>
        <translation>Einstellungen dazu öffnen</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash. {reason}</source>
        <translation>Ungespeicherte Arbeit lässt sich nicht gegen einen Absturz sichern. {reason}</translation>
    </message>
    <message>
        <source>Diagram as %1…</source>
        <translation>Netzdiagramm als %1…</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Netzdiagramm</translation>
    </message>
    <message>
        <source>Netloom ended with unsaved changes to {name}.</source>
        <translation>Netloom wurde mit ungespeicherten Änderungen an {name} beendet.</translation>
    </message>
    <message>
        <source>Recover them</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>{file} has been moved or deleted, so this window may have the only copy.</source>
        <translation>{file} wurde verschoben oder gelöscht, daher hat dieses Fenster womöglich die einzige Kopie.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>{file} has changed on disk. Reloading it can be undone.</source>
        <translation>{file} wurde außerhalb dieses Fensters geändert. Das Neuladen lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Charts as %1…</source>
        <translation>Diagramme als %1…</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Every step as CSV…</source>
        <translation>Alle Schritte als CSV…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Go back to step {step} with a rate of {rate}</source>
        <translation>Mit Lernrate {rate} zurück zu Schritt {step}</translation>
    </message>
    <message>
        <source>Begin again with a rate of {rate}</source>
        <translation>Mit Lernrate {rate} neu beginnen</translation>
    </message>
    <message>
        <source>That checkpoint has made room for a newer one. Choose another.</source>
        <translation>Dieser Checkpoint hat einem neueren Platz gemacht. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>What the import changed</source>
        <translation>Was der Import geändert hat</translation>
    </message>
    <message>
        <source>Shape of the input</source>
        <translation>Form der Eingabe</translation>
    </message>
    <message>
        <source>Imported {file}.</source>
        <translation>{file} importiert.</translation>
    </message>
    <message>
        <source>Imported {file}. {note}</source>
        <translation>{file} importiert. {note}</translation>
    </message>
    <message>
        <source>All {count} notes</source>
        <translation>Alle {count} Hinweise</translation>
    </message>
    <message>
        <source>Add its weights…</source>
        <translation>Gewichte hinzufügen…</translation>
    </message>
    <message>
        <source>Add its solver…</source>
        <translation>Solver hinzufügen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Export training job…</source>
        <translation>Trainingsjob exportieren…</translation>
    </message>
    <message>
        <source>Export training job</source>
        <translation>Trainingsjob exportieren</translation>
    </message>
    <message>
        <source>Job folders</source>
        <translation>Job-Ordner</translation>
    </message>
    <message>
        <source>The job is in {folder}. Start it with launch.sh, or submit job.slurm.</source>
        <translation>Der Job liegt in {folder}. Starten Sie ihn mit launch.sh oder reichen Sie job.slurm ein.</translation>
    </message>
    <message>
        <source>The job is in {folder}. Start it with launch.sh, or submit job.slurm. It reads {data}; pass --data where that lies elsewhere.</source>
        <translation>Der Job liegt in {folder}. Starten Sie ihn mit launch.sh oder reichen Sie job.slurm ein. Er liest {data}; geben Sie --data an, wo die Daten anderswo liegen.</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>The language changes when Netloom next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Netloom.</translation>
    </message>
</context>
<context>
    <name>MarkerCard</name>
    <message>
        <source>Click to branch a new run from here</source>
        <translation>Klicken, um hier einen neuen Lauf abzuzweigen</translation>
    </message>
    <message>
        <source>Click for details</source>
        <translation>Klicken für Details</translation>
    </message>
</context>
<context>
    <name>ModelFile</name>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>{file} is not a Netloom model: it has no &quot;netloom&quot; format version.</source>
        <translation>{file} ist kein Netloom-Modell: Die Formatversion „netloom“ fehlt.</translation>
    </message>
    <message>
        <source>a format version, such as 1</source>
        <translation>eine Formatversion wie 1</translation>
    </message>
    <message>
        <source>{file} has format version {found}, which is newer than this Netloom reads ({known}). Update Netloom to open it.</source>
        <translation>{file} hat die Formatversion {found} und ist damit neuer, als dieses Netloom liest ({known}). Aktualisieren Sie Netloom, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>In {file}, {place} must be {wanted}.</source>
        <translation>In {file} muss {place} {wanted} sein.</translation>
    </message>
    <message>
        <source>a list of layer names</source>
        <translation>eine Liste von Schichtnamen</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>{file} has more than {limit} layers.</source>
        <translation>{file} hat mehr als {limit} Schichten.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>PalettePanel</name>
    <message>
        <source>Add a layer</source>
        <translation>Schicht suchen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>No layer has that name.</source>
        <translation>Keine Schicht heißt so.</translation>
    </message>
    <message>
        <source>Remove from the palette</source>
        <translation>Aus der Palette entfernen</translation>
    </message>
    <message>
        <source>Remove from this model</source>
        <translation>Aus diesem Modell entfernen</translation>
    </message>
    <message>
        <source>Remove %1 from the palette? Models that use it keep their copy.</source>
        <translation>%1 aus der Palette entfernen? Modelle, die den Block verwenden, behalten ihre Kopie.</translation>
    </message>
</context>
<context>
    <name>ProbeDialog</name>
    <message>
        <source>Find a learning rate</source>
        <translation>Lernrate finden</translation>
    </message>
    <message>
        <source>Can it overfit one batch?</source>
        <translation>Gelingt Überanpassung an einen Batch?</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Raising the rate with each step, until the loss blows up…</source>
        <translation>Die Rate steigt mit jedem Schritt, bis der Verlust explodiert…</translation>
    </message>
    <message>
        <source>Training on a few samples, without dropout or decay…</source>
        <translation>Training mit wenigen Beispielen, ohne Dropout und Weight Decay…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) will be listed once these are fixed.</source>
        <translation>
            <numerusform>%n weiteres Problem erscheint, sobald diese behoben sind.</numerusform>
            <numerusform>%n weitere Probleme erscheinen, sobald diese behoben sind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later layer(s) (is|are) waiting for a shape.</source>
        <translation>
            <numerusform>%n spätere Schicht wartet auf eine Form.</numerusform>
            <numerusform>%n spätere Schichten warten auf eine Form.</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems. Press Train to start.</source>
        <translation>Keine Probleme. Klicken Sie zum Starten auf Trainieren.</translation>
    </message>
    <message>
        <source>No problems. Any mistake will show here as you draw, with its cause and fixes.</source>
        <translation>Keine Probleme. Fehler erscheinen hier schon beim Zeichnen, mit Ursache und Korrekturen.</translation>
    </message>
    <message>
        <source>No problems. To train, choose the data on the inspector’s Data tab.</source>
        <translation>Keine Probleme. Wählen Sie zum Trainieren im Inspektor unter „Daten“ die Daten aus.</translation>
    </message>
    <message>
        <source>Cause: {layer}</source>
        <translation>Ursache: {layer}</translation>
    </message>
    <message>
        <source>{layer} gives {shape}</source>
        <translation>{layer} ergibt {shape}</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>Fehlerfrei</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s) left</source>
        <translation>
            <numerusform>noch %n Fehler</numerusform>
            <numerusform>noch %n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>Korrektur %1</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
</context>
<context>
    <name>Ranks</name>
    <message>
        <source>Netloom was built without MPI, so it cannot work on several ranks. Install Open MPI with its headers (libopenmpi-dev), and build Netloom again.</source>
        <translation>Netloom wurde ohne MPI gebaut und kann daher nicht auf mehreren Rängen arbeiten. Installieren Sie Open MPI mit seinen Headern (libopenmpi-dev) und bauen Sie Netloom neu.</translation>
    </message>
    <message>
        <source>Open MPI could not be loaded: {cause}. Install it, or load its module.</source>
        <translation>Open MPI konnte nicht geladen werden: {cause}. Installieren Sie es oder laden Sie sein Modul.</translation>
    </message>
    <message>
        <source>{launched} ranks were started, but MPI connects only {found}. Use Open MPI&apos;s own mpirun, or srun --mpi=pmix. For separate runs, set NETLOOM_RANKS=off.</source>
        <translation>{launched} Ränge wurden gestartet, aber MPI verbindet nur {found}. Verwenden Sie das mpirun von Open MPI oder srun --mpi=pmix. Für getrennte Läufe setzen Sie NETLOOM_RANKS=off.</translation>
    </message>
    <message>
        <source>The other ranks can no longer be reached.</source>
        <translation>Die anderen Ränge sind nicht mehr erreichbar.</translation>
    </message>
    <message>
        <source>Rank {rank} failed. {reason}</source>
        <translation>Rang {rank} ist fehlgeschlagen. {reason}</translation>
    </message>
    <message>
        <source>The results of one batch are too large to pass between the ranks. Choose a smaller batch size.</source>
        <translation>Die Ergebnisse eines Batches sind zu groß, um sie zwischen den Rängen auszutauschen. Wählen Sie eine kleinere Batchgröße.</translation>
    </message>
    <message>
        <source>Rank {rank} has another model than rank 0, or other settings for it.</source>
        <translation>Rang {rank} hat ein anderes Modell als Rang 0 oder andere Einstellungen dafür.</translation>
    </message>
    <message>
        <source>Rank {rank} was given other options than rank 0, or sees the run at another step.</source>
        <translation>Rang {rank} hat andere Optionen erhalten als Rang 0 oder sieht den Lauf bei einem anderen Schritt.</translation>
    </message>
    <message>
        <source>Rank {rank} sees other data than rank 0. Every machine needs the same files.</source>
        <translation>Rang {rank} sieht andere Daten als Rang 0. Jeder Rechner braucht dieselben Dateien.</translation>
    </message>
    <message>
        <source>Rank {rank} starts from other weights than rank 0. Every machine needs the same files.</source>
        <translation>Rang {rank} beginnt mit anderen Gewichten als Rang 0. Jeder Rechner braucht dieselben Dateien.</translation>
    </message>
    <message>
        <source>The job was told to end, and the other ranks do not answer. One may have died.</source>
        <translation>Der Job soll enden, und die anderen Ränge antworten nicht. Vielleicht ist einer abgestürzt.</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Results come with the first checkpoint.</source>
        <translation>Ergebnisse gibt es ab dem ersten Checkpoint.</translation>
    </message>
    <message>
        <source>Train the network, and its results will be shown here.</source>
        <translation>Trainieren Sie das Netz, dann erscheinen hier seine Ergebnisse.</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>The test data</source>
        <translation>Die Testdaten</translation>
    </message>
    <message>
        <source>The validation data</source>
        <translation>Die Validierungsdaten</translation>
    </message>
    <message>
        <source>{data}, with the weights of step {step}</source>
        <translation>{data}, mit den Gewichten von Schritt {step}</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Entity F1</source>
        <translation>Entitäts-F1</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>Mittlere IoU</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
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
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Falsch-positiv-Rate</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>Richtig-positiv-Rate</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Tatsächlich</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
</context>
<context>
    <name>ResultsPanel</name>
    <message>
        <source>Weights to judge</source>
        <translation>Zu bewertende Gewichte</translation>
    </message>
    <message>
        <source>Last weights</source>
        <translation>Letzte Gewichte</translation>
    </message>
    <message>
        <source>Best weights</source>
        <translation>Beste Gewichte</translation>
    </message>
    <message>
        <source>What counted for each answer</source>
        <translation>Was für jede Antwort den Ausschlag gab</translation>
    </message>
    <message>
        <source>No heat</source>
        <translation>Keine Heatmap</translation>
    </message>
    <message>
        <source>Saliency</source>
        <translation>Salienz</translation>
    </message>
    <message>
        <source>Grad-CAM</source>
        <translation>Grad-CAM</translation>
    </message>
    <message>
        <source>Judge again</source>
        <translation>Neu bewerten</translation>
    </message>
    <message>
        <source>Back to the run’s data</source>
        <translation>Zurück zu den Daten des Laufs</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Precision–recall</source>
        <translation>Präzision–Recall</translation>
    </message>
    <message>
        <source>Worst mistakes</source>
        <translation>Gröbste Fehler</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The sample of that point</source>
        <translation>Das Beispiel zu diesem Punkt</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Try your own</source>
        <translation>Eigene Daten</translation>
    </message>
    <message>
        <source>Predictions for %1 of %2</source>
        <translation>Vorhersagen für %1 von %2</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Keine Fehler</translation>
    </message>
</context>
<context>
    <name>RunCommands</name>
    <message>
        <source>&amp;Pause</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>Stop the training? The run saves a checkpoint, and can go on later.</source>
        <translation>Das Training stoppen? Der Lauf speichert einen Checkpoint und lässt sich später weiterführen.</translation>
    </message>
    <message>
        <source>Extend the run</source>
        <translation>Lauf verlängern</translation>
    </message>
    <message>
        <source>Epochs in all:</source>
        <translation>Epochen insgesamt:</translation>
    </message>
    <message>
        <source>Branch a new run from step %1, with the network as it is drawn now? Layers that still fit keep their weights.</source>
        <translation>Bei Schritt %1 einen neuen Lauf abzweigen, mit dem Netz, wie es jetzt gezeichnet ist? Schichten, die noch passen, behalten ihre Gewichte.</translation>
    </message>
    <message>
        <source>This run stops, and can go on later.</source>
        <translation>Dieser Lauf wird gestoppt und lässt sich später weiterführen.</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>A run needs a folder to be written to.</source>
        <translation>Ein Lauf braucht einen Ordner, in den er geschrieben wird.</translation>
    </message>
    <message>
        <source>{folder} is a file, but a run needs a folder.</source>
        <translation>{folder} ist eine Datei, aber ein Lauf braucht einen Ordner.</translation>
    </message>
    <message>
        <source>{folder} already holds a run.</source>
        <translation>{folder} enthält bereits einen Lauf.</translation>
    </message>
    <message>
        <source>{folder} already holds other files. A run needs a new or empty folder.</source>
        <translation>{folder} enthält bereits andere Dateien. Ein Lauf braucht einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>{folder} is not the folder of a run.</source>
        <translation>{folder} ist nicht der Ordner eines Laufs.</translation>
    </message>
    <message>
        <source>The run {folder} does not exist.</source>
        <translation>Den Lauf {folder} gibt es nicht.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>früh gestoppt</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>{file} is damaged, or is no checkpoint: its checksum is wrong.</source>
        <translation>{file} ist beschädigt oder kein Checkpoint: Die Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>{file} was written by a newer Netloom.</source>
        <translation>{file} wurde von einem neueren Netloom geschrieben.</translation>
    </message>
    <message>
        <source>{file} is damaged: its &quot;{key}&quot; is wrong.</source>
        <translation>{file} ist beschädigt: Der Eintrag „{key}“ ist falsch.</translation>
    </message>
    <message>
        <source>{file} holds another step than its name says.</source>
        <translation>{file} enthält einen anderen Schritt, als der Name angibt.</translation>
    </message>
    <message>
        <source>Falling back to the checkpoint of step {step}.</source>
        <translation>Stattdessen wird der Checkpoint von Schritt {step} verwendet.</translation>
    </message>
    <message>
        <source>{folder} has no checkpoint that is whole, so nothing can go on from it. A new run can still start from its weights.</source>
        <translation>{folder} hat keinen unversehrten Checkpoint, daher lässt sich von dort nichts weiterführen. Ein neuer Lauf kann aber mit den dortigen Gewichten beginnen.</translation>
    </message>
    <message>
        <source>{folder} has no checkpoint yet.</source>
        <translation>{folder} hat noch keinen Checkpoint.</translation>
    </message>
    <message>
        <source>No layer of this network has the name and sizes of one in the checkpoint.</source>
        <translation>Keine Schicht dieses Netzes stimmt in Name und Größen mit einer im Checkpoint überein.</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) (starts|start) afresh: {layers}. The others keep their weights.</source>
        <translation>
            <numerusform>%n Schicht beginnt von vorn: {layers}. Die anderen behalten ihre Gewichte.</numerusform>
            <numerusform>%n Schichten beginnen von vorn: {layers}. Die anderen behalten ihre Gewichte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run&apos;s model has been edited, and no longer fits its checkpoint. Branch a new run for that.</source>
        <translation>Das Modell des Laufs wurde bearbeitet und passt nicht mehr zu seinem Checkpoint. Zweigen Sie dafür einen neuen Lauf ab.</translation>
    </message>
    <message>
        <source>The checkpoint is at step {step} already. Steps and epochs are totals, so a branch needs more than that.</source>
        <translation>Der Checkpoint steht bereits bei Schritt {step}. Schritte und Epochen sind Gesamtzahlen, daher braucht ein abgezweigter Lauf mehr als das.</translation>
    </message>
    <message>
        <source>{folder} cannot be resumed, because it has no {file}. A new run can still start from its weights.</source>
        <translation>{folder} lässt sich nicht fortsetzen, weil {file} fehlt. Ein neuer Lauf kann aber mit den dortigen Gewichten beginnen.</translation>
    </message>
    <message>
        <source>A branch needs a folder of its own, or it would replace the run it comes from.</source>
        <translation>Ein abgezweigter Lauf braucht einen eigenen Ordner, sonst würde er den Lauf ersetzen, von dem er stammt.</translation>
    </message>
    <message>
        <source>The data has changed since the run began, or is split another way, so it cannot go on as the same run. Bring that back, or branch a new run.</source>
        <translation>Die Daten haben sich seit dem Beginn des Laufs geändert oder sind anders aufgeteilt, daher lässt er sich nicht als derselbe Lauf weiterführen. Stellen Sie das wieder her, oder zweigen Sie einen neuen Lauf ab.</translation>
    </message>
    <message>
        <source>{file} has lost events from before step {step}. The run goes on without them.</source>
        <translation>In {file} fehlen Ereignisse von vor Schritt {step}. Der Lauf geht ohne sie weiter.</translation>
    </message>
    <message>
        <source>The run is at step {step} already. Steps and epochs are totals.</source>
        <translation>Der Lauf ist schon bei Schritt {step}. Schritte und Epochen sind Gesamtzahlen.</translation>
    </message>
    <message>
        <source>{file} is damaged: one of its lines does not end.</source>
        <translation>{file} ist beschädigt: Eine Zeile nimmt kein Ende.</translation>
    </message>
</context>
<context>
    <name>RunsPanel</name>
    <message>
        <source>Curves to compare</source>
        <translation>Zu vergleichende Kurven</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Validierungsverlust</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Runs in this model’s folder, and in runs below it, are listed here.</source>
        <translation>Hier erscheinen die Läufe im Ordner dieses Modells und in dessen Unterordner runs.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>Versuchsreihe…</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Select several runs, with Ctrl or Shift, to see what differs.</source>
        <translation>Wählen Sie mit Strg oder Umschalt mehrere Läufe aus, um die Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>These runs have the same network and settings.</source>
        <translation>Diese Läufe haben dasselbe Netz und dieselben Einstellungen.</translation>
    </message>
    <message>
        <source>%1, on its training data</source>
        <translation>%1, auf seinen Trainingsdaten</translation>
    </message>
</context>
<context>
    <name>SampleTable</name>
    <message numerus="yes">
        <source>and %n more column(s)</source>
        <translation>
            <numerusform>und %n weitere Spalte</numerusform>
            <numerusform>und %n weitere Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
</context>
<context>
    <name>SampleTiles</name>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (unbekannt)</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>Beispiel %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>true | predicted</source>
        <translation>tatsächlich | vorhergesagt</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation>eine ganze Zahl von {least} bis {most}</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <translation>eine Zahl von {least} bis {most}</translation>
    </message>
    <message>
        <source>a number of at least {least}</source>
        <translation>eine Zahl von mindestens {least}</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>eines von {choices}</translation>
    </message>
    <message>
        <source>{number}, or a list of {count} of them</source>
        <translation>{number} oder eine Liste aus {count} solchen</translation>
    </message>
    <message>
        <source>{number}, a list of {count} of them, or &quot;{choices}&quot;</source>
        <translation>{number}, eine Liste aus {count} solchen oder „{choices}“</translation>
    </message>
    <message>
        <source>a list of one to five sizes of at least 1, such as [3, 32, 32]</source>
        <translation>eine Liste aus einer bis fünf Größen von mindestens 1, etwa [3, 32, 32]</translation>
    </message>
    <message>
        <source>letters from C, T, D, H and W, each at most once</source>
        <translation>eine Folge der Buchstaben C, T, D, H und W, jeder höchstens einmal</translation>
    </message>
    <message>
        <source>{number}, or a list of them</source>
        <translation>{number} oder eine Liste solcher Zahlen</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>eine Liste von Namen</translation>
    </message>
    <message>
        <source>numbers of at least 0, as a list or by class name</source>
        <translation>eine Liste von Zahlen ab 0 oder solche Zahlen nach Klassennamen</translation>
    </message>
    <message>
        <source>a path, builtin:NAME, or an object with a path</source>
        <translation>ein Pfad, builtin:NAME oder ein Objekt mit einem Pfad</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>ein Pfad</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
</context>
<context>
    <name>SchemaForm</name>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>The names of the layers that feed this one, with commas between them.</source>
        <translation>Die Namen der Schichten, die diese speisen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Let each use choose: %1</source>
        <translation>Je Verwendung wählbar machen: %1</translation>
    </message>
</context>
<context>
    <name>SeatDetail</name>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisierung</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Übertragung</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>{before} → {after}</source>
        <translation>{before} → {after}</translation>
    </message>
    <message>
        <source>{layer} runs on {backend}</source>
        <translation>{layer} läuft auf {backend}</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>A timed step took {time}</source>
        <translation>Ein gemessener Schritt dauerte {time}</translation>
    </message>
    <message>
        <source>That is the sum over its layers, measured once: in the second step, and again after each fallback.</source>
        <translation>Das ist die Summe über seine Schichten, je einmal gemessen: im zweiten Schritt und nach jedem Ausweichen.</translation>
    </message>
    <message>
        <source>The layer</source>
        <translation>Die Schicht</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Wiederholt</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Showed in</source>
        <translation>Bemerkt in</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
</context>
<context>
    <name>SeatRows</name>
    <message>
        <source>Whole network</source>
        <translation>Ganzes Netz</translation>
    </message>
    <message>
        <source>With the whole network</source>
        <translation>Mit dem ganzen Netz</translation>
    </message>
    <message>
        <source>It has not been timed here yet.</source>
        <translation>Sie wurde hier noch nicht gemessen.</translation>
    </message>
    <message>
        <source>It has no work of its own, or runs in one kernel with the layer before it.</source>
        <translation>Sie hat keine eigene Arbeit oder läuft in einem Kernel mit der Schicht davor.</translation>
    </message>
    <message>
        <source>{forward} forward, {backward} backward</source>
        <translation>{forward} vorwärts, {backward} rückwärts</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Of the step</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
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
        <translation>Der Lauf ging von einer Kopie aus weiter</translation>
    </message>
    <message>
        <source>The run went on from a snapshot: {from} → {to}</source>
        <translation>Der Lauf ging von einer Kopie aus weiter: {from} → {to}</translation>
    </message>
    <message>
        <source>The network stepped down: still on {from}</source>
        <translation>Das Netz ist ausgewichen: weiter auf {from}</translation>
    </message>
    <message>
        <source>The network stepped down: {from} → {to}</source>
        <translation>Das Netz ist ausgewichen: {from} → {to}</translation>
    </message>
    <message>
        <source>{layer} stepped down: {from} → {to}</source>
        <translation>{layer} ist ausgewichen: {from} → {to}</translation>
    </message>
    <message>
        <source>{layer} stepped down: still on {from}</source>
        <translation>{layer} ist ausgewichen: weiter auf {from}</translation>
    </message>
    <message>
        <source>At step {step}</source>
        <translation>Bei Schritt {step}</translation>
    </message>
    <message>
        <source>Before the first step</source>
        <translation>Vor dem ersten Schritt</translation>
    </message>
    <message>
        <source>A step then took {after}</source>
        <translation>Ein Schritt dauerte danach {after}</translation>
    </message>
    <message>
        <source>A step then took {after}, up from {before}</source>
        <translation>Ein Schritt dauerte danach {after}, zuvor nur {before}</translation>
    </message>
    <message>
        <source>A step then took {after}, down from {before}</source>
        <translation>Ein Schritt dauerte danach {after}, zuvor {before}</translation>
    </message>
    <message>
        <source>Rank {rank}: {title}</source>
        <translation>Rang {rank}: {title}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>What the window calls this model.</source>
        <translation>Wie das Fenster dieses Modell nennt.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Startgewichte</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>The data that the network learns from.</source>
        <translation>Die Daten, aus denen das Netz lernt.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>The data that is scored after each epoch.</source>
        <translation>Die Daten, die nach jeder Epoche bewertet werden.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>The data that a finished run is evaluated on.</source>
        <translation>Die Daten, an denen ein fertiger Lauf bewertet wird.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Rückhalt</translation>
    </message>
    <message>
        <source>The share of the training data kept for validation when there is no validation source. 0 keeps none.</source>
        <translation>Der Anteil der Trainingsdaten, der zur Validierung dient, wenn es keine Validierungsquelle gibt. 0 hält nichts zurück.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Columns to leave out.</source>
        <translation>Spalten, die weggelassen werden.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>The class names, in order. They also name labels that are numbers.</source>
        <translation>Die Klassennamen der Reihe nach. Sie benennen auch Labels, die Zahlen sind.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>How many times to pass over the training data.</source>
        <translation>Wie oft die Trainingsdaten durchlaufen werden.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Decides the starting weights, the split, the order of samples and dropout.</source>
        <translation>Bestimmt die Anfangsgewichte, die Aufteilung, die Reihenfolge der Beispiele und das Dropout.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Take the samples in a new order each epoch.</source>
        <translation>Die Beispiele in jeder Epoche in neuer Reihenfolge nehmen.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>The rule that turns gradients into changes of the weights.</source>
        <translation>Die Regel, die aus Gradienten Änderungen der Gewichte macht.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The size of each update.</source>
        <translation>Die Größe jeder Aktualisierung.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Weight Decay</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>The share of the last update that carries over.</source>
        <translation>Der Anteil der letzten Aktualisierung, der nachwirkt.</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>Look ahead along the momentum.</source>
        <translation>Entlang des Momentums vorausschauen.</translation>
    </message>
    <message>
        <source>Beta 1</source>
        <translation>Beta 1</translation>
    </message>
    <message>
        <source>The decay of the mean gradient.</source>
        <translation>Das Abklingen des mittleren Gradienten.</translation>
    </message>
    <message>
        <source>Beta 2</source>
        <translation>Beta 2</translation>
    </message>
    <message>
        <source>The decay of the mean squared gradient.</source>
        <translation>Das Abklingen des mittleren quadrierten Gradienten.</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>Added to the divisor, so that it is never zero.</source>
        <translation>Wird zum Teiler addiert, damit er nie null ist.</translation>
    </message>
    <message>
        <source>The samples that pass through the network together.</source>
        <translation>Die Beispiele, die gemeinsam durch das Netz laufen.</translation>
    </message>
    <message>
        <source>Accumulate</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>The batches whose gradients make one update, for a large batch in little memory.</source>
        <translation>Die Batches, deren Gradienten eine Aktualisierung ergeben: ein großer Batch in wenig Speicher.</translation>
    </message>
    <message>
        <source>Clip norm</source>
        <translation>Normgrenze</translation>
    </message>
    <message>
        <source>Scales all gradients down together, so that their norm is at most this.</source>
        <translation>Verkleinert alle Gradienten gemeinsam, sodass ihre Norm höchstens so groß ist.</translation>
    </message>
    <message>
        <source>Clip value</source>
        <translation>Wertgrenze</translation>
    </message>
    <message>
        <source>Holds each gradient between this and its negative.</source>
        <translation>Hält jeden Gradienten zwischen diesem Wert und seinem Negativen.</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>Pulls every parameter towards zero by this share of itself.</source>
        <translation>Zieht jeden Parameter um diesen Anteil seiner selbst zur Null.</translation>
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
        <translation>Wie sich die Lernrate im Lauf des Trainings ändert.</translation>
    </message>
    <message>
        <source>Counts in</source>
        <translation>Zählt in</translation>
    </message>
    <message>
        <source>Whether the schedule advances once an epoch or once an update.</source>
        <translation>Ob der Zeitplan je Epoche oder je Aktualisierung weiterrückt.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>How long the rate first climbs from near zero, before the schedule starts.</source>
        <translation>Wie lange die Rate zunächst von nahe null ansteigt, bevor der Zeitplan beginnt.</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>How long the rate holds between two cuts.</source>
        <translation>Wie lange die Rate zwischen zwei Senkungen bleibt.</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>Meilensteine</translation>
    </message>
    <message>
        <source>The rate is cut when each of these many epochs or steps has passed.</source>
        <translation>Die Rate wird jeweils nach so vielen Epochen oder Schritten gesenkt.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>How long the rate takes to reach its last value. Empty for the rest of the run.</source>
        <translation>Wie lange die Rate bis zu ihrem letzten Wert braucht. Leer für den Rest des Laufs.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>How long the loss may fail to improve before the rate is cut.</source>
        <translation>Wie lange der Verlust sich nicht bessern darf, bevor die Rate gesenkt wird.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>What each cut multiplies the rate by.</source>
        <translation>Womit jede Senkung die Rate multipliziert.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>The rate follows the share of the length that is left, raised to this.</source>
        <translation>Die Rate folgt dem verbleibenden Anteil der Länge, hoch diesem Wert.</translation>
    </message>
    <message>
        <source>Least rate</source>
        <translation>Mindestrate</translation>
    </message>
    <message>
        <source>The rate falls no lower than this.</source>
        <translation>Tiefer fällt die Rate nicht.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The share by which a loss must beat the best one to count as better.</source>
        <translation>Der Anteil, um den ein Verlust den besten unterbieten muss, um als besser zu gelten.</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>The share of the length in which the rate climbs to its peak.</source>
        <translation>Der Anteil der Länge, in dem die Rate auf ihren Gipfel steigt.</translation>
    </message>
    <message>
        <source>Start divisor</source>
        <translation>Startteiler</translation>
    </message>
    <message>
        <source>The first rate is the peak over this.</source>
        <translation>Die erste Rate ist der Gipfel geteilt durch diesen Wert.</translation>
    </message>
    <message>
        <source>End divisor</source>
        <translation>Endteiler</translation>
    </message>
    <message>
        <source>The last rate is the first over this.</source>
        <translation>Die letzte Rate ist die erste geteilt durch diesen Wert.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Fall back</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>When a back end refuses or fails, go on in a slower way. Off stops the run instead.</source>
        <translation>Wenn ein Backend ablehnt oder versagt, auf langsamerem Weg weitermachen. Ausgeschaltet stoppt der Lauf stattdessen.</translation>
    </message>
    <message>
        <source>TF32</source>
        <translation>TF32</translation>
    </message>
    <message>
        <source>Lets a GPU use its tensor cores, which round factors to about three digits.</source>
        <translation>Erlaubt einer GPU ihre Tensorkerne, die Faktoren auf etwa drei Stellen runden.</translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation>Reproduzierbar</translation>
    </message>
    <message>
        <source>Keeps a GPU to algorithms that give the same result each time.</source>
        <translation>Beschränkt eine GPU auf Algorithmen, die jedes Mal dasselbe Ergebnis liefern.</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Records a step as a CUDA graph, which a GPU starts with one call instead of hundreds.</source>
        <translation>Zeichnet einen Schritt als CUDA-Graph auf, den eine GPU mit einem Aufruf statt mit Hunderten startet.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>The most GPU memory, in MiB, that a convolution may borrow in order to run faster.</source>
        <translation>Wie viel GPU-Speicher, in MiB, eine Faltung höchstens borgen darf, um schneller zu laufen.</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>Backends</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Which samples are held out: a share of each class, any at random, whole groups, or the latest. Windows go by time unless this says otherwise.</source>
        <translation>Welche Beispiele zurückgehalten werden: ein Anteil jeder Klasse, zufällige, ganze Gruppen oder die neuesten. Fenster werden nach der Zeit aufgeteilt, sofern hier nichts anderes steht.</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>The field that holds the groups or the times.</source>
        <translation>Das Feld, das die Gruppen oder die Zeiten enthält.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Fill gaps with</source>
        <translation>Lücken füllen mit</translation>
    </message>
    <message>
        <source>What stands in for a missing number: the training split&apos;s mean or median. With none, a missing value is an error.</source>
        <translation>Was eine fehlende Zahl ersetzt: Mittelwert (mean) oder Median (median) der Trainingsdaten. Mit none ist ein fehlender Wert ein Fehler.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Columns to read as numbers, whatever they look like.</source>
        <translation>Spalten, die als Zahlen gelesen werden, wie auch immer sie aussehen.</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>Columns to read as categories, such as postal codes.</source>
        <translation>Spalten, die als Kategorien gelesen werden, etwa Postleitzahlen.</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>Columns to read as dates. Numbers in them are a spreadsheet&apos;s serial numbers, or written like 20240301.</source>
        <translation>Spalten, die als Datum gelesen werden. Zahlen darin sind die fortlaufenden Datumszahlen einer Tabellenkalkulation oder wie 20240301 geschrieben.</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Columns to read as free text.</source>
        <translation>Spalten, die als Freitext gelesen werden.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Columns of image paths to read as masks.</source>
        <translation>Spalten mit Bildpfaden, die als Masken gelesen werden.</translation>
    </message>
    <message>
        <source>Sliding windows</source>
        <translation>Gleitende Fenster</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Cuts a series into samples of this many rows.</source>
        <translation>Zerlegt eine Reihe in Beispiele aus so vielen Zeilen.</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>How many rows after its window a sample predicts.</source>
        <translation>Wie viele Zeilen nach seinem Fenster ein Beispiel vorhersagt.</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>The rows from one window to the next.</source>
        <translation>Die Zeilen von einem Fenster zum nächsten.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>How an image gets its Input&apos;s proportions: stretched, or with its edges cut off.</source>
        <translation>Wie ein Bild die Proportionen seines Inputs erhält: gestreckt oder an den Rändern beschnitten.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>The share of each side that is kept, around the centre.</source>
        <translation>Der Anteil jeder Seite, der um die Mitte herum erhalten bleibt.</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>How pixels are blended in resizing. Masks are never blended.</source>
        <translation>Wie Pixel beim Skalieren gemischt werden. Masken werden nie gemischt.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>What a table&apos;s image paths start from, relative to the table&apos;s own folder.</source>
        <translation>Wovon die Bildpfade einer Tabelle ausgehen, relativ zum Ordner der Tabelle.</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Augmentierung</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Mirrors half of the training images from left to right.</source>
        <translation>Spiegelt die Hälfte der Trainingsbilder von links nach rechts.</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Mirrors half of the training images from top to bottom.</source>
        <translation>Spiegelt die Hälfte der Trainingsbilder von oben nach unten.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Zooms in at a random place, cutting up to this share off the sides. From 1 on, it counts pixels.</source>
        <translation>Vergrößert an einer zufälligen Stelle und schneidet bis zu diesem Anteil von den Seiten ab. Ab 1 zählt der Wert Pixel.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Moves an image by up to this share of its sides. From 1 on, it counts pixels.</source>
        <translation>Verschiebt ein Bild um bis zu diesen Anteil seiner Seiten. Ab 1 zählt der Wert Pixel.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Turns an image by up to this many degrees either way.</source>
        <translation>Dreht ein Bild um bis zu so viele Grad in die eine oder andere Richtung.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Makes an image brighter or darker by up to this share.</source>
        <translation>Macht ein Bild um bis zu diesen Anteil heller oder dunkler.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Adds normal noise of this deviation to every Input of numbers.</source>
        <translation>Addiert normalverteiltes Rauschen mit dieser Standardabweichung zu jedem Input aus Zahlen.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Minimum count</source>
        <translation>Mindestanzahl</translation>
    </message>
    <message>
        <source>A word that the training split has less often counts as unknown.</source>
        <translation>Ein Wort, das in den Trainingsdaten seltener vorkommt, gilt als unbekannt.</translation>
    </message>
    <message>
        <source>Maximum words</source>
        <translation>Max. Wörter</translation>
    </message>
    <message>
        <source>Cuts longer texts to this many words.</source>
        <translation>Kürzt längere Texte auf so viele Wörter.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as UTF-8, Windows-1251 or Shift_JIS.</source>
        <translation>Die Kodierung des Textes, etwa UTF-8, Windows-1251 oder Shift_JIS.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>What stands between cells: one character, or tab or space.</source>
        <translation>Was zwischen den Zellen steht: ein einzelnes Zeichen oder tab oder space.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Whether one and a half is written 1.5 or 1,5.</source>
        <translation>Ob eineinhalb als 1.5 oder 1,5 geschrieben wird.</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsfolge</translation>
    </message>
    <message>
        <source>Whether 01/02/2024 has the day first (dmy) or the month (mdy).</source>
        <translation>Ob in 01/02/2024 der Tag (dmy) oder der Monat (mdy) zuerst steht.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlende Werte</translation>
    </message>
    <message>
        <source>The texts that mark a missing value, in place of NA, null and the like. An empty cell always does.</source>
        <translation>Die Texte, die für einen fehlenden Wert stehen, anstelle von NA, null und Ähnlichem. Eine leere Zelle gilt immer als fehlend.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>The name of the sheet to read.</source>
        <translation>Der Name des Blatts, das gelesen wird.</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>The number of the row that names the columns, or 0 if none does.</source>
        <translation>Die Nummer der Zeile, die die Spalten benennt, oder 0, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spaltennamen</translation>
    </message>
    <message>
        <source>Names for the columns of a table that has no header.</source>
        <translation>Namen für die Spalten einer Tabelle ohne Kopfzeile.</translation>
    </message>
    <message>
        <source>Skip first</source>
        <translation>Erste weglassen</translation>
    </message>
    <message>
        <source>Rows to leave out below the header, such as one of units.</source>
        <translation>Zeilen, die unter der Kopfzeile weggelassen werden, etwa eine mit Einheiten.</translation>
    </message>
    <message>
        <source>Skip last</source>
        <translation>Letzte weglassen</translation>
    </message>
    <message>
        <source>Rows to leave out at the end, such as notes. With 0, a row of totals is read too.</source>
        <translation>Zeilen, die am Ende weggelassen werden, etwa Anmerkungen. Mit 0 wird auch eine Summenzeile gelesen.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>The most MiB of arrays or images to hold in memory. The rest streams from its files.</source>
        <translation>Wie viele MiB an Arrays oder Bildern höchstens im Speicher gehalten werden. Der Rest wird laufend aus den Dateien gelesen.</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>Früh stoppen</translation>
    </message>
    <message>
        <source>Ends the run once this many epochs in a row have not lowered the validation loss.</source>
        <translation>Beendet den Lauf, sobald so viele Epochen in Folge den Validierungsverlust nicht gesenkt haben.</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>Mindestgewinn</translation>
    </message>
    <message>
        <source>For stopping early, the loss must fall by more than this to count as lower.</source>
        <translation>Für das frühe Stoppen muss der Verlust um mehr als diesen Wert fallen, um als niedriger zu gelten.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>How many checkpoints to keep: the last two, and others spread over the run.</source>
        <translation>Wie viele Checkpoints behalten werden: die letzten beiden und weitere, über den Lauf verteilt.</translation>
    </message>
    <message>
        <source>With bf16, training rounds the factors of its products to 16 bits, which is faster. Weights and sums stay in float32.</source>
        <translation>Mit bf16 rundet das Training die Faktoren seiner Produkte auf 16 Bit, was schneller ist. Gewichte und Summen bleiben in float32.</translation>
    </message>
    <message>
        <source>Tokenizer</source>
        <translation>Tokenizer</translation>
    </message>
    <message>
        <source>Text goes in as the words of the training data, or as the pieces that a pretrained encoder knows.</source>
        <translation>Text geht als Wörter der Trainingsdaten ein oder als Wortteile, die ein vortrainierter Encoder kennt.</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vokabular</translation>
    </message>
    <message>
        <source>A vocab.txt, its folder or hf:OWNER/NAME@REVISION. By default it lies beside the weights.</source>
        <translation>Eine vocab.txt, ihr Ordner oder hf:OWNER/NAME@REVISION. Standardmäßig liegt sie neben den Gewichten.</translation>
    </message>
    <message>
        <source>Maximum pieces</source>
        <translation>Max. Wortteile</translation>
    </message>
    <message>
        <source>What the encoder takes at once. A longer sentence is tagged in parts, and a longer text is cut.</source>
        <translation>Wie viel der Encoder auf einmal annimmt. Ein längerer Satz wird abschnittsweise annotiert, ein längerer Text gekürzt.</translation>
    </message>
    <message>
        <source>Whether a text file is a table, or has a token or a sentence on each line.</source>
        <translation>Ob eine Textdatei eine Tabelle ist oder je Zeile ein Token oder einen Satz hat.</translation>
    </message>
    <message>
        <source>Weights to start from: a safetensors file, a folder that holds model.safetensors, or hf:OWNER/NAME@REVISION.</source>
        <translation>Die Gewichte, von denen ausgegangen wird: eine safetensors-Datei, ein Ordner mit model.safetensors oder hf:OWNER/NAME@REVISION.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>The most MiB in which to keep what frozen first layers give, so that they run only once. With 0 they run in every step.</source>
        <translation>Wie viele MiB die Ergebnisse eingefrorener erster Schichten höchstens belegen dürfen, damit diese nur einmal laufen. Bei 0 laufen sie in jedem Schritt.</translation>
    </message>
</context>
<context>
    <name>Sizes</name>
    <message>
        <source>kernel {kernel}, stride {stride}, padding {padding}</source>
        <translation>Kern {kernel}, Schritt {stride}, Rand {padding}</translation>
    </message>
    <message>
        <source>kernel {kernel}, stride {stride}</source>
        <translation>Kern {kernel}, Schritt {stride}</translation>
    </message>
    <message>
        <source>kernel {kernel}, padding {padding}</source>
        <translation>Kern {kernel}, Rand {padding}</translation>
    </message>
    <message>
        <source>kernel {kernel}, no padding</source>
        <translation>Kern {kernel}, ohne Rand</translation>
    </message>
    <message>
        <source>{sizes} read as {axes}</source>
        <translation>{sizes} gelesen als {axes}</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>deklariert</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>yesterday</source>
        <translation>gestern</translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>vor %n Tag</numerusform>
            <numerusform>vor %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw a neural network, then train it.</source>
        <translation>Netze zeichnen und trainieren.</translation>
    </message>
    <message>
        <source>Blank network</source>
        <translation>Leeres Netz</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>Mit einem Beispiel beginnen</translation>
    </message>
    <message>
        <source>Data is included. One click opens it, a second trains it.</source>
        <translation>Die Daten sind dabei. Ein Klick öffnet es, ein zweiter trainiert es.</translation>
    </message>
    <message>
        <source>Learn from a real failure</source>
        <translation>Aus echten Fehlern lernen</translation>
    </message>
    <message>
        <source>Networks that broke in other frameworks, and what Netloom does with them.</source>
        <translation>Netze, die in anderen Frameworks scheiterten, und was Netloom aus ihnen macht.</translation>
    </message>
    <message>
        <source>The models and runs that you open will be listed here. To open one, you can also drop it on this window.</source>
        <translation>Hier erscheinen die Modelle und Läufe, die Sie öffnen. Zum Öffnen können Sie sie auch auf diesem Fenster ablegen.</translation>
    </message>
    <message>
        <source>Start from a pretrained network</source>
        <translation>Mit einem vortrainierten Netz beginnen</translation>
    </message>
    <message>
        <source>Choose one, drop your data on it, and train. A few hundred samples will do.</source>
        <translation>Netz wählen, Daten darauf ablegen, trainieren. Ein paar hundert Beispiele genügen.</translation>
    </message>
    <message>
        <source>Type what the catalogue lacks</source>
        <translation>Eintippen, was im Katalog fehlt</translation>
    </message>
    <message>
        <source>Layers and losses from a formula.</source>
        <translation>Schichten und Verluste aus einer Formel.</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>Fehlerfrei</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s) so far</source>
        <translation>
            <numerusform>bisher %n Parameter</numerusform>
            <numerusform>bisher %n Parameter</numerusform>
        </translation>
    </message>
    <message>
        <source>{backend}: {reason}</source>
        <translation>{backend}: {reason}</translation>
    </message>
    <message numerus="yes">
        <source>↓ %n layer(s) stepped down</source>
        <translation>
            <numerusform>↓ %n Schicht ausgewichen</numerusform>
            <numerusform>↓ %n Schichten ausgewichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Run in {folder}</source>
        <translation>Lauf in {folder}</translation>
    </message>
    <message>
        <source>Saving the run in {folder}</source>
        <translation>Der Lauf wird in {folder} gespeichert</translation>
    </message>
    <message>
        <source>Finished in {time}. Saved in {folder}</source>
        <translation>Fertig nach {time}. Gespeichert in {folder}</translation>
    </message>
    <message>
        <source>Stopped after {time}. Saved in {folder}</source>
        <translation>Gestoppt nach {time}. Gespeichert in {folder}</translation>
    </message>
    <message>
        <source>Failed after {time}. Saved in {folder}</source>
        <translation>Fehlgeschlagen nach {time}. Gespeichert in {folder}</translation>
    </message>
    <message>
        <source>Following the run in {folder}</source>
        <translation>Der Lauf in {folder} wird verfolgt</translation>
    </message>
    <message>
        <source>Checkpoint saved at step {step} in {folder}</source>
        <translation>Checkpoint bei Schritt {step} in {folder} gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>{backend} on %n rank(s)</source>
        <translation>
            <numerusform>{backend} auf %n Rang</numerusform>
            <numerusform>{backend} auf %n Rängen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SteerSection</name>
    <message>
        <source>Steer</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>from the next step</source>
        <translation>ab dem nächsten Schritt</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>Checking each trial’s network…</source>
        <translation>Das Netz jedes Versuchs wird geprüft…</translation>
    </message>
    <message>
        <source>Each trial is a run of its own, which the Runs tab lists.</source>
        <translation>Jeder Versuch ist ein eigener Lauf und erscheint unter „Läufe“.</translation>
    </message>
    <message>
        <source>{done} of {all} trials are done. The sweep is in {folder}</source>
        <translation>{done} von {all} Versuchen sind fertig. Die Versuchsreihe liegt in {folder}</translation>
    </message>
    <message>
        <source>Choose a setting to vary.</source>
        <translation>Wählen Sie eine Einstellung zum Variieren.</translation>
    </message>
    <message>
        <source>{key} needs some values, as in 16,32,64 or 0.0001..0.1.</source>
        <translation>{key} braucht Werte, etwa 16,32,64 oder 0.0001..0.1.</translation>
    </message>
    <message>
        <source>{key} cannot take the range &quot;{text}&quot;. Write the lower number first, as in 0.0001..0.1. It may end in :linear, or if it is above 0, in :log.</source>
        <translation>{key} kann den Bereich „{text}“ nicht annehmen. Schreiben Sie die kleinere Zahl zuerst, etwa 0.0001..0.1. Der Bereich darf auf :linear enden oder, wenn er über 0 liegt, auf :log.</translation>
    </message>
    <message>
        <source>That grid has more than {most} trials. Vary less, or search at random.</source>
        <translation>Dieses Raster hat mehr als {most} Versuche. Variieren Sie weniger, oder suchen Sie zufällig.</translation>
    </message>
    <message>
        <source>{key} is varied twice.</source>
        <translation>{key} wird zweimal variiert.</translation>
    </message>
    <message>
        <source>None of the trials can be trained. The first: {reason}</source>
        <translation>Keiner der Versuche lässt sich trainieren. Der erste: {reason}</translation>
    </message>
    <message>
        <source>This network has no {metric} to compare trials by.</source>
        <translation>Dieses Netz hat keine Metrik {metric}, nach der sich Versuche vergleichen ließen.</translation>
    </message>
    <message>
        <source>{folder} already holds a sweep. Resume it, or choose another folder.</source>
        <translation>{folder} enthält bereits eine Versuchsreihe. Setzen Sie sie fort, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>{folder} already holds other files. A sweep needs a new or empty folder.</source>
        <translation>{folder} enthält bereits andere Dateien. Eine Versuchsreihe braucht einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>{folder} is not the folder of a sweep.</source>
        <translation>{folder} ist nicht der Ordner einer Versuchsreihe.</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Resume a sweep…</source>
        <translation>Reihe fortsetzen…</translation>
    </message>
    <message>
        <source>Use the best settings</source>
        <translation>Beste Einstellungen verwenden</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Versuchsreihe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Stop the sweep? It can be resumed later.</source>
        <translation>Die Versuchsreihe stoppen? Sie lässt sich später fortsetzen.</translation>
    </message>
    <message>
        <source>Resume a sweep</source>
        <translation>Versuchsreihe fortsetzen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>SweepForm</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Values or trials</source>
        <translation>Werte oder Versuche</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>Vergleichen nach</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Stop weak trials early</source>
        <translation>Schwache Versuche früh stoppen</translation>
    </message>
    <message>
        <source>Vary another setting</source>
        <translation>Weitere Einstellung variieren</translation>
    </message>
    <message>
        <source>values a range</source>
        <translation>Werte je Bereich</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Values are a list such as 16,32,64 or a range such as 0.0001..0.1</source>
        <translation>Werte sind eine Liste wie 16,32,64 oder ein Bereich wie 0.0001..0.1</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>Zu testende Werte</translation>
    </message>
    <message>
        <source>Do not vary this</source>
        <translation>Nicht variieren</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Epoch {epoch} of {epochs}</source>
        <translation>Epoche {epoch}/{epochs}</translation>
    </message>
    <message>
        <source>{rate} samples/s · {time} left</source>
        <translation>{rate} Beispiele/s · noch {time}</translation>
    </message>
    <message>
        <source>Can’t train: there are no layers</source>
        <translation>Kein Training: Es gibt keine Schichten</translation>
    </message>
    <message>
        <source>Can’t train: {layer} has an error</source>
        <translation>Kein Training: {layer} hat einen Fehler</translation>
    </message>
    <message>
        <source>Can’t train: there is no loss</source>
        <translation>Kein Training: Es gibt keinen Verlust</translation>
    </message>
    <message>
        <source>Can’t train: there is no training data</source>
        <translation>Kein Training: Es gibt keine Trainingsdaten</translation>
    </message>
    <message>
        <source>Can’t train. {reason}</source>
        <translation>Kein Training. {reason}</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>nicht gespeichert</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Paused at step {step}</source>
        <translation>Angehalten bei Schritt {step}</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiterführen</translation>
    </message>
    <message>
        <source>Extend…</source>
        <translation>Verlängern…</translation>
    </message>
    <message>
        <source>Running the frozen layers once…</source>
        <translation>Eingefrorene Schichten laufen einmal…</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>{file} has no weights. Give a run folder, or a model that names a weights file.</source>
        <translation>{file} hat keine Gewichte. Geben Sie den Ordner eines Laufs an oder ein Modell, das eine Gewichtsdatei nennt.</translation>
    </message>
    <message>
        <source>The model has no test or validation data, so name the data to score.</source>
        <translation>Das Modell hat keine Test- oder Validierungsdaten. Nennen Sie daher die zu bewertenden Daten.</translation>
    </message>
    <message>
        <source>The training data has changed since the run, so its validation split cannot be made again. Name the data to score.</source>
        <translation>Die Trainingsdaten haben sich seit dem Lauf geändert, daher lässt sich sein Validierungsanteil nicht wiederherstellen. Nennen Sie die zu bewertenden Daten.</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence} {next}</translation>
    </message>
    <message>
        <source>{layer} gives a weight for &quot;{name}&quot;, but the data has no such class.</source>
        <translation>{layer} gewichtet „{name}“, aber die Daten haben keine solche Klasse.</translation>
    </message>
    <message>
        <source>The machine ran out of memory.</source>
        <translation>Dem Rechner ging der Speicher aus.</translation>
    </message>
    <message>
        <source>Netloom met a fault of its own: {cause}.</source>
        <translation>Netloom ist auf einen eigenen Fehler gestoßen: {cause}.</translation>
    </message>
    <message>
        <source>The run stopped because fallbacks are turned off. {reason}</source>
        <translation>Der Lauf wurde gestoppt, weil das Ausweichen abgeschaltet ist. {reason}</translation>
    </message>
    <message>
        <source>The loss or its gradient is no longer a finite number at step {step}, so that step was not applied. Try a lower learning rate, or scale the data down.</source>
        <translation>Der Verlust oder sein Gradient ist bei Schritt {step} keine endliche Zahl mehr, daher wurde dieser Schritt nicht angewendet. Versuchen Sie eine kleinere Lernrate, oder skalieren Sie die Daten herunter.</translation>
    </message>
    <message>
        <source>The model names no training data, so column statistics and class names come from the data that is scored. The scores are wrong if those differ from training&apos;s.</source>
        <translation>Das Modell nennt keine Trainingsdaten, daher stammen Spaltenstatistiken und Klassennamen aus den bewerteten Daten. Weichen sie von denen des Trainings ab, sind die Ergebnisse falsch.</translation>
    </message>
    <message>
        <source>The training data cannot be used, so nothing is taken from it. {cause}</source>
        <translation>Die Trainingsdaten sind nicht verwendbar, daher wird ihnen nichts entnommen. {cause}</translation>
    </message>
    <message>
        <source>The model&apos;s training data is a table, whose columns are standardised. These arrays go in as they are, and the results are not scaled back.</source>
        <translation>Die Trainingsdaten des Modells sind eine Tabelle, deren Spalten standardisiert werden. Diese Arrays gehen unverändert hinein, und die Ergebnisse werden nicht zurückskaliert.</translation>
    </message>
    <message>
        <source>The model has no test or validation data, so name the data to predict for.</source>
        <translation>Das Modell hat weder Test- noch Validierungsdaten. Nennen Sie die Daten für die Vorhersage.</translation>
    </message>
    <message>
        <source>{layer} gives classes at every position of {shape}, which a table cannot hold. Write an NPZ file instead.</source>
        <translation>{layer} liefert Klassen an jeder Position von {shape}, was eine Tabelle nicht fassen kann. Schreiben Sie stattdessen eine NPZ-Datei.</translation>
    </message>
    <message>
        <source>{first} and {second} give different numbers of steps, which one table cannot hold. Write an NPZ file instead.</source>
        <translation>{first} und {second} liefern verschieden viele Schritte, was eine Tabelle nicht fassen kann. Schreiben Sie stattdessen eine NPZ-Datei.</translation>
    </message>
    <message>
        <source>The output {name} has the name that the lengths of {layer} need. Rename one of them.</source>
        <translation>Die Ausgabe {name} trägt den Namen, den die Längen von {layer} brauchen. Benennen Sie eine der beiden um.</translation>
    </message>
    <message>
        <source>Only a run has best weights, and {file} is a model.</source>
        <translation>Nur ein Lauf hat beste Gewichte, und {file} ist ein Modell.</translation>
    </message>
    <message>
        <source>The network has no loss, so it cannot be scored.</source>
        <translation>Das Netz hat keinen Verlust und lässt sich daher nicht bewerten.</translation>
    </message>
    <message>
        <source>The model names no training data, so column statistics and class names come from the data in hand. The predictions are wrong if those differ from training&apos;s, and stay standardised where it has no target.</source>
        <translation>Das Modell nennt keine Trainingsdaten, daher stammen Spaltenstatistiken und Klassennamen aus den vorliegenden Daten. Weichen sie von denen des Trainings ab, sind die Vorhersagen falsch; fehlt das Ziel, bleiben sie standardisiert.</translation>
    </message>
    <message>
        <source>Only a CrossEntropyLoss that reads labels from the data has class weights.</source>
        <translation>Nur ein CrossEntropyLoss, der Labels aus den Daten liest, hat Klassengewichte.</translation>
    </message>
    <message>
        <source>{key} cannot change during a run. Branch a new run for that.</source>
        <translation>{key} lässt sich während eines Laufs nicht ändern. Zweigen Sie dafür einen neuen Lauf ab.</translation>
    </message>
    <message>
        <source>The loss did not fall clearly at any rate. Check whether the network can overfit one batch.</source>
        <translation>Der Verlust ist bei keiner Rate deutlich gefallen. Prüfen Sie, ob dem Netz die Überanpassung an einen Batch gelingt.</translation>
    </message>
    <message>
        <source>The loss was lowest at a rate of {lowest}. A tenth of that, {rate}, is a good start.</source>
        <translation>Der Verlust war bei einer Rate von {lowest} am niedrigsten. Ein Zehntel davon, {rate}, ist ein guter Anfang.</translation>
    </message>
    <message>
        <source>It can: the loss on {samples} samples fell from {first} to {last} in {steps} steps. The network, its loss and its optimiser work together.</source>
        <translation>Überanpassung gelingt: Der Verlust auf {samples} Beispielen fiel in {steps} Schritten von {first} auf {last}. Das Netz, sein Verlust und sein Optimierer arbeiten zusammen.</translation>
    </message>
    <message>
        <source>It cannot: the loss on {samples} samples blew up within {steps} steps. Try a lower learning rate, or scale the data down.</source>
        <translation>Überanpassung gelingt nicht: Der Verlust auf {samples} Beispielen ist innerhalb von {steps} Schritten explodiert. Versuchen Sie eine kleinere Lernrate, oder skalieren Sie die Daten herunter.</translation>
    </message>
    <message>
        <source>It cannot: the loss on {samples} samples stayed near {first} for {steps} steps. Look for frozen layers, dead units, or a learning rate that is far too low.</source>
        <translation>Überanpassung gelingt nicht: Der Verlust auf {samples} Beispielen blieb {steps} Schritte lang nahe {first}. Suchen Sie nach eingefrorenen Schichten, toten Einheiten oder einer viel zu kleinen Lernrate.</translation>
    </message>
    <message>
        <source>Not within {steps} steps: the loss on {samples} samples fell only from {first} to {last}. The network may be too small, or the learning rate too low or too high.</source>
        <translation>Nicht in {steps} Schritten: Der Verlust auf {samples} Beispielen fiel nur von {first} auf {last}. Vielleicht ist das Netz zu klein oder die Lernrate zu klein oder zu groß.</translation>
    </message>
    <message numerus="yes">
        <source>It stopped early, because the loss had not fallen for %n epoch(s).</source>
        <translation>
            <numerusform>Der Lauf wurde früh gestoppt, weil der Verlust %n Epoche lang nicht gefallen war.</numerusform>
            <numerusform>Der Lauf wurde früh gestoppt, weil der Verlust %n Epochen lang nicht gefallen war.</numerusform>
        </translation>
    </message>
    <message>
        <source>The loss or its gradient is no longer a finite number at step {step}, so that step was not applied. {layer} was the first to give such a number. Try a lower learning rate, or scale the data down.</source>
        <translation>Der Verlust oder sein Gradient ist bei Schritt {step} keine endliche Zahl mehr, daher wurde dieser Schritt nicht angewendet. {layer} hat zuerst eine nicht endliche Zahl geliefert. Versuchen Sie eine kleinere Lernrate, oder skalieren Sie die Daten herunter.</translation>
    </message>
    <message>
        <source>The layers cannot be shown. {cause}</source>
        <translation>Die Schichten lassen sich nicht anzeigen. {cause}</translation>
    </message>
    <message>
        <source>The weights of {layer} are no longer finite numbers after step {step}, so the run keeps those of step {kept}. Try a lower learning rate, or scale the data down.</source>
        <translation>Die Gewichte von {layer} sind nach Schritt {step} keine endlichen Zahlen mehr, daher behält der Lauf die von Schritt {kept}. Versuchen Sie eine kleinere Lernrate, oder skalieren Sie die Daten herunter.</translation>
    </message>
    <message>
        <source>{key} cannot change, because that layer has no optimiser of its own. Change its rate_multiplier instead.</source>
        <translation>{key} lässt sich nicht ändern, weil diese Schicht keinen eigenen Optimierer hat. Ändern Sie stattdessen ihren rate_multiplier.</translation>
    </message>
    <message>
        <source>The last weights were ruined, so the run keeps those of step {step}.</source>
        <translation>Die letzten Gewichte waren verdorben, daher behält der Lauf die von Schritt {step}.</translation>
    </message>
    <message>
        <source>The last weights give no finite validation loss. Try a lower learning rate, or look for extreme values in the validation data.</source>
        <translation>Die letzten Gewichte ergeben keinen endlichen Validierungsverlust. Versuchen Sie eine niedrigere Lernrate, oder suchen Sie nach Extremwerten in den Validierungsdaten.</translation>
    </message>
    <message>
        <source>The frozen layers up to {layer} run once. Their results take {size} in a temporary file.</source>
        <translation>Die eingefrorenen Schichten bis {layer} laufen nur einmal. Ihre Ergebnisse belegen {size} in einer temporären Datei.</translation>
    </message>
    <message>
        <source>The frozen layers up to {layer} run once. Their results take {size} of memory.</source>
        <translation>Die eingefrorenen Schichten bis {layer} laufen nur einmal. Ihre Ergebnisse belegen {size} Speicher.</translation>
    </message>
    <message>
        <source>The frozen layers run again in every step. {cause}</source>
        <translation>Die eingefrorenen Schichten laufen in jedem Schritt erneut. {cause}</translation>
    </message>
    <message>
        <source>Their results would take {size}, and training.cache_mb allows {limit}.</source>
        <translation>Ihre Ergebnisse würden {size} belegen, aber training.cache_mb erlaubt nur {limit}.</translation>
    </message>
    <message>
        <source>Their results would take {size}, which is more than half of what is free for temporary files. The variable TMPDIR can name another folder.</source>
        <translation>Ihre Ergebnisse würden {size} belegen, mehr als die Hälfte des freien Platzes für temporäre Dateien. Die Variable TMPDIR kann einen anderen Ordner angeben.</translation>
    </message>
    <message>
        <source>Another rank has no room for their results.</source>
        <translation>Ein anderer Rang hat keinen Platz für ihre Ergebnisse.</translation>
    </message>
</context>
<context>
    <name>Weights</name>
    <message>
        <source>{file} lacks the tensor {tensor}, of the shape {wanted}.</source>
        <translation>In {file} fehlt der Tensor {tensor} der Form {wanted}.</translation>
    </message>
    <message>
        <source>The tensor {tensor} has the shape {found} in {file}, but the network needs {wanted}.</source>
        <translation>Der Tensor {tensor} hat in {file} die Form {found}, aber das Netz braucht {wanted}.</translation>
    </message>
    <message>
        <source>{file}: the tensor {tensor} holds numbers that are not finite.</source>
        <translation>{file}: Der Tensor {tensor} enthält Zahlen, die nicht endlich sind.</translation>
    </message>
    <message>
        <source>{file} is not a safetensors file.</source>
        <translation>{file} ist keine safetensors-Datei.</translation>
    </message>
    <message>
        <source>{file} is cut short within its header.</source>
        <translation>{file} bricht im Dateikopf ab.</translation>
    </message>
    <message>
        <source>{file}: the tensor {tensor} has the unknown type &quot;{type}&quot;.</source>
        <translation>{file}: Der Tensor {tensor} hat den unbekannten Typ „{type}“.</translation>
    </message>
    <message>
        <source>{file}: the shape and offsets of the tensor {tensor} do not agree.</source>
        <translation>{file}: Form und Offsets des Tensors {tensor} passen nicht zusammen.</translation>
    </message>
    <message>
        <source>{file} is cut short within the tensor {tensor}.</source>
        <translation>{file} bricht im Tensor {tensor} ab.</translation>
    </message>
    <message>
        <source>{file}: the tensor {tensor} does not start where the one before it ends.</source>
        <translation>{file}: Der Tensor {tensor} beginnt nicht dort, wo der vorige endet.</translation>
    </message>
    <message>
        <source>These layers start afresh, and have not been trained: {layers}.</source>
        <translation>Diese Schichten beginnen von vorn und sind nicht trainiert: {layers}.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{number}%</source>
        <translation>{number} %</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min</translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <translation>{hours} h {minutes} min</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s)</source>
        <translation>
            <numerusform>%n Parameter</numerusform>
            <numerusform>%n Parameter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Fold or unfold the panel</source>
        <translation>Bereich ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>Backends</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Gradient size</source>
        <translation>Gradientengröße</translation>
    </message>
    <message>
        <source>Dead units</source>
        <translation>Tote Einheiten</translation>
    </message>
    <message>
        <source>Time in a step</source>
        <translation>Zeit je Schritt</translation>
    </message>
</context>
</TS>
