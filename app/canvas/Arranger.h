#pragma once

#include "canvas/Layout.h"

#include <QProcess>

namespace netloom::gui {

/// Lays a network out with Graphviz's `dot`, in a child process that nobody waits for.
class Arranger {
public:
    /// `withDot` is false where dot could not be used, and simple ranks were.
    using Done = std::function<void(const Positions& positions, bool withDot)>;

    ~Arranger() { cancel(); }

    /// Cancels the layout before it. `width` is asked for at the end, by when a new window has its size.
    void start(const AnalysedLayers& analysis, Direction direction, std::function<double()> width, Done done);
    void cancel();
    bool busy() const { return bool(m_process); }

private:
    std::unique_ptr<QProcess> m_process;
};

} // namespace netloom::gui
