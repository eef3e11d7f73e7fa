#pragma once

namespace netloom::gui {

/// Flattens Qt's own controls to match the theme. Calling it again does nothing.
void installStyle();

} // namespace netloom::gui
