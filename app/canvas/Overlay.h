#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace netloom::gui {

class Document;
class Worker;

/// What the nodes show of a run in place of their back ends.
enum class Overlay { None, Gradient, DeadUnits, Time };

struct Gauge {
    QString text;
    /// From 0 to 1, among the nodes in the open graph.
    double share = 0;

    bool operator==(const Gauge&) const = default;
};

/// One for each layer of the open graph, if it has a reading. A use of a block stands for all its layers.
std::vector<std::optional<Gauge>> gaugesOf(Overlay overlay, const Document& document, const Worker& worker);

} // namespace netloom::gui
