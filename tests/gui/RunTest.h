#pragma once

#include "charts/ChartsPanel.h"
#include "gui/WindowTest.h"

namespace netloom::gui {

/// A window in which something is trained.
class RunTest : public WindowTest {
protected:
    ChartsPanel& charts() const;
    /// The indices of the history's markers of one kind.
    std::vector<std::size_t> markers(Marker::Kind kind) const;

    void showSettings(int tab) const;
    void setEpochs(const QString& epochs) const;
    /// A run that goes on until it is stopped.
    void startEndlessRun() const;
    void waitForEnd() const;
    void trainFor(const QString& epochs) const;
    /// Triggers a command of the menus by the start of its name.
    void command(const QString& name) const;

    static RunStatus storedStatus(const std::filesystem::path& run);
};

} // namespace netloom::gui
