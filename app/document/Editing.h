#pragma once

#include "document/Document.h"

/// Edits of the selection, each one step to undo. One that is refused throws an Error and changes nothing.
namespace netloom::gui {

inline constexpr double nodeWidth = 112;
inline constexpr double nodeHeight = 64;
inline constexpr double gridPitch = 8;

bool overlaps(const Position& first, const Position& second);

void selectAll(Document& document);
void removeSelection(Document& document);
/// Joins the wires round each removed layer.
void removeAndRejoin(Document& document);
/// Bypasses the selected layers, or lets them run again if all are bypassed.
void toggleBypass(Document& document);
/// Makes the selected layer its block's output. In the root, adds it to the outputs or takes it off.
void toggleOutput(Document& document);
/// Hides a warning or a note on its layer.
void silence(Document& document, const Diagnostic& diagnostic);
bool canBeSilenced(const Diagnostic& diagnostic);

/// The selected layers as the text of a model file.
std::string selectionText(const Document& document);
/// Takes a model file's text, or just some of its lines of layers. Their top left corner goes to `corner` or below.
void pasteText(Document& document, const std::string& text, std::optional<Position> corner);
/// The copies keep their wires from outside.
void duplicateSelection(Document& document);

enum class Alignment { Row, Column, EvenAcross, EvenDown, Grid };

void alignSelection(Document& document, Alignment alignment);

void groupSelection(Document& document);
void ungroupSelection(Document& document);

/// Points a setting at a file. Files near the model are named from its folder, so that both can move together.
void chooseFile(Document& document, const std::string& key, const std::filesystem::path& file);

} // namespace netloom::gui
