#pragma once

#include "canvas/Scene.h"

namespace netloom::gui {

enum class DiagramFormat { Svg, Pdf, Png };

/// The bytes of a picture of the whole open graph, in the present theme and with nothing selected. Throws an Error if
/// there is nothing to draw.
std::string diagramOf(const Scene& scene, DiagramFormat format);

} // namespace netloom::gui
