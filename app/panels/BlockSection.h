#pragma once

#include "document/Document.h"

class QWidget;

namespace netloom::gui {

/// The inspector's section for the block that a use runs: its name, and a way in. It holds for as long as the use
/// runs a block of the model.
QWidget* blockSection(Document& document, LayerId use);

} // namespace netloom::gui
