#include "exchange/Import.h"
#include "theme/Widgets.h"
#include "window/MainWindow.h"
#include "window/Notice.h"

#include <QDialog>
#include <QFileDialog>
#include <QInputDialog>
#include <QPlainTextEdit>

namespace fs = std::filesystem;

/// How the window opens other frameworks' files.
namespace netloom::gui {

namespace {

void listNotes(QWidget* parent, const std::vector<ImportNote>& notes)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("importNotes");
    dialog->setWindowTitle(MainWindow::tr("What the import changed"));
    QStringList lines;
    for (const ImportNote& note : notes)
        lines.append(translated(note.message));
    auto* text = new QPlainTextEdit(lines.join("\n\n"));
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    auto* close = new Button(translated(NL_TR("MainWindow", "Close")));
    QObject::connect(close, &Button::clicked, dialog, &QDialog::reject);
    QBoxLayout* page = column(dialog, {16, 14, 16, 14}, 10);
    page->addWidget(text);
    page->addWidget(close, 0, Qt::AlignRight);
    dialog->resize(640, 400);
    dialog->show();
}

} // namespace

void MainWindow::importFile(const fs::path& path, const ImportOptions& options, std::function<void()> otherwise)
{
    m_notice->showNote(NL_TR("MainWindow", "Reading {file}…").with("file", path.filename().string()));
    m_proposer.start(
        [this, path, options, otherwise = std::move(otherwise)](const std::stop_token&) -> Background::Answer {
            if (otherwise && !looksForeign(path))
                return [this, otherwise] {
                    m_notice->hide();
                    otherwise();
                };
            try {
                Imported imported = importModel(path, options);
                imported.model = withCachedWeights(imported);
                imported.weights.clear();
                return [this, path, options, imported] { showImported(path, options, imported); };
            } catch (const MissingInputShape& missing) {
                return [this, path, options, question = missing.message()] { askForShape(path, options, question); };
            } catch (const std::exception&) {
                return [this, fault = currentFailure()] { m_notice->showError(fault); };
            }
        });
}

void MainWindow::askForShape(const fs::path& path, ImportOptions options, const Message& question)
{
    m_notice->hide();
    QString text;
    for (Message remark = question; !remark.empty();) {
        bool accepted = false;
        text = QInputDialog::getText(this, tr("Shape of the input"), plainTip(translated(remark)), QLineEdit::Normal,
                                     text, &accepted);
        if (!accepted)
            return;
        remark = failureOf([&] { options.inputShapes.push_back(parseInputShape(text.toStdString())); });
    }
    importFile(path, options);
}

void MainWindow::showImported(const fs::path& path, const ImportOptions& options, const Imported& imported)
{
    m_notice->hide();
    if (!begin(imported.model, path.stem().string()))
        return;
    Message text = NL_TR("MainWindow", "Imported {file}.");
    if (!imported.notes.empty())
        text = NL_TR("MainWindow", "Imported {file}. {note}").with("note", imported.notes.front().message);
    m_notice->showNote(text.with("file", path.filename().string()));
    if (imported.notes.size() > 1)
        m_notice->offer(NL_TR("MainWindow", "All {count} notes").with("count", imported.notes.size()),
                        [this, notes = imported.notes] {
                            m_notice->show();
                            listNotes(this, notes);
                        });
    const auto offerFile = [&](const Message& label, fs::path ImportOptions::* part) {
        m_notice->offer(label, [this, path, more = options, label, part]() mutable {
            m_notice->show();
            more.*part = pathOf(QFileDialog::getOpenFileName(this, translated(label), pathText(path.parent_path())));
            if (!(more.*part).empty())
                importFile(path, more);
        });
    };
    if (imported.model.setting("weights").isNull() && (imported.format == "caffe" || imported.format == "keras"))
        offerFile(NL_TR("MainWindow", "Add its weights…"), &ImportOptions::weights);
    if (imported.format == "caffe" && options.solver.empty())
        offerFile(NL_TR("MainWindow", "Add its solver…"), &ImportOptions::solver);
}

} // namespace netloom::gui
