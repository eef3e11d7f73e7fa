#pragma once

#include "document/Document.h"

/// The edits that more than one view offers.
namespace netloom::gui {

/// A drag of this type carries an index into `palette()`.
inline constexpr const char* paletteMimeType = "application/x-netloom-layer";

/// Adds a layer and wires it in after the selected one, or else after the network's only loose end. Selects it.
void appendLayer(Document& document, const PaletteEntry& entry);
/// Whether the entry takes the axes that `appendLayer` would give it. With none known, those of a new Input.
bool fitsNext(const Document& document, const PaletteEntry& entry);
/// Adds a layer with no wires, and selects it.
void dropLayer(Document& document, const PaletteEntry& entry, Position position);
void removeSelection(Document& document);
void selectAll(Document& document);
/// Points a setting at a file. Files near the model are named from its folder, so that both can move together.
void chooseFile(Document& document, const std::string& key, const std::filesystem::path& file);

} // namespace netloom::gui
