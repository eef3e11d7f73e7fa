#pragma once

#include "exchange/Export.h"
#include "review/WorkDialog.h"

#include <QCoreApplication>

class QBoxLayout;
class QComboBox;
class QPlainTextEdit;

namespace netloom::gui {

class Button;
class Document;
class Worker;

/// Shows what an export would write, or which layers stand in its way, before anything is written.
class ExportDialog : public WorkDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    struct Hooks {
        /// Gives the main file's path, or nothing if the user cancels.
        std::function<QString()> askWhere;
        std::function<void(const QString&)> written;
    };

    ExportDialog(QWidget* parent, Document& document, const Worker& worker, const ExportFormat& format, Hooks hooks);

private:
    struct Outcome {
        Exported exported;
        std::vector<Refusal> refusals;
    };

    /// Exports under that file's name in the background, and gives the result to `then` if there is one.
    void prepare(const std::filesystem::path& file, std::function<void(const Exported&)> then);
    void showOutcome(const Outcome& outcome);
    void addRemark(const Refusal& remark, bool isFault);
    void preview();
    void save();

    Document& m_document;
    const ExportFormat& m_format;
    Hooks m_hooks;
    Model m_model;
    /// A run whose weights fit the model, if there is one.
    std::filesystem::path m_run;
    QComboBox* m_weights;
    QPlainTextEdit* m_text;
    QBoxLayout* m_remarks;
    Button* m_save;
};

} // namespace netloom::gui
