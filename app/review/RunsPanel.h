#pragma once

#include "document/Background.h"

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

#include <filesystem>

class QAction;
class QCheckBox;
class QComboBox;

namespace netloom::gui {

class Button;
class Figure;
class Label;
class RunIndex;
struct RunSummary;
class TextTable;

/// Past and live runs: their curves over each other, and what differs between them. It works only while in sight.
class RunsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunsPanel)

public:
    struct Hooks {
        /// Runs, and folders that hold runs.
        std::function<std::vector<std::filesystem::path>()> places;
        std::function<void(const std::filesystem::path&)> open;
    };

    RunsPanel(QAction* sweep, Hooks hooks);

    /// For the caller to put beside the tabs.
    QWidget* controls() const { return m_controls; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Runs = std::vector<std::shared_ptr<const RunSummary>>;

    void scan();
    void take(Runs runs);
    /// The selected runs, or else the newest.
    Runs compared() const;
    void showList();
    void showCurves();
    void showDifferences();
    void openCurrent();

    Hooks m_hooks;
    Runs m_runs;
    QWidget* m_controls;
    QComboBox* m_quantity;
    QCheckBox* m_logarithmic;
    Button* m_open;
    Label* m_empty;
    QWidget* m_content;
    TextTable* m_list;
    TextTable* m_differences;
    Label* m_hint;
    Figure* m_figure;
    QTimer m_pause;
    /// Only the scanner's thread touches what this points to.
    std::shared_ptr<RunIndex> m_index;
    Background m_scanner;
    Background m_comparer;
};

} // namespace netloom::gui
