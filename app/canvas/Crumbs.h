#pragma once

#include "document/Document.h"

class QWidget;

namespace netloom::gui {

/// A floating bar that shows which block is open, leads back out of it, and steps through its repeats. It is hidden
/// in the root.
QWidget* makeCrumbs(Document& document, QWidget* parent);

} // namespace netloom::gui
