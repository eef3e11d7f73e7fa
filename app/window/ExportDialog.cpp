#include "window/ExportDialog.h"

#include "analysis/SettingList.h"
#include "base/Files.h"
#include "base/Text.h"
#include "document/Document.h"
#include "storage/RunFolder.h"
#include "theme/Questions.h"
#include "theme/Widgets.h"
#include "training/Course.h"
#include "worker/Worker.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QPlainTextEdit>

#include <algorithm>
#include <utility>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

constexpr int fullHeight = 600;

enum Choice { Last, Best, Own };

fs::path runThatFits(const Model& model, const Worker& worker)
{
    const auto changesNetwork = [](const Difference& difference) {
        return (difference.key.starts_with("layers.") || difference.key.starts_with("blocks.")) &&
               !isSteerable(difference.key);
    };
    const bool fits =
        worker.lastCheckpoint() > 0 && std::ranges::none_of(differences(model, worker.model()), changesNetwork);
    return fits ? worker.folder() : fs::path();
}

QString previewOf(const std::string& name, const std::string& bytes)
{
    constexpr std::size_t mostShown = 200'000;
    const std::string_view start = std::string_view(bytes).substr(0, mostShown);
    if (start.find('\0') != std::string_view::npos)
        return qt(name + "  (" + byteCount(double(bytes.size())) + ")\n");
    return qt(name + "\n\n") + qt(start) + (bytes.size() > mostShown ? "…\n" : "");
}

/// Of a binary file, there is only what goes in and what comes out to show.
QString portsOf(const Analysis& analysis)
{
    QString text;
    for (LayerIndex index = 0; index < std::ssize(analysis.layers); ++index) {
        const AnalysedLayer& layer = analysis.layers[index];
        if (layer.shape && (layer.inputs.empty() || std::ranges::count(analysis.outputs, index) > 0))
            text += (layer.inputs.empty() ? "\n→ " : "\n← ") + qt(layer.path + "  " + layer.shape->text());
    }
    return text;
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Document& document, const Worker& worker, const ExportFormat& format,
                           Hooks hooks)
    : WorkDialog(parent), m_document(document), m_format(format), m_hooks(std::move(hooks)), m_model(document.model()),
      m_run(runThatFits(m_model, worker)),
      m_weights(choiceBox(tr("Weights to export"),
                          {tr("The run’s last weights"), tr("The run’s best weights"), tr("The starting weights")})),
      m_text(new QPlainTextEdit), m_remarks(column(nullptr, {}, 4)),
      m_save(new Button(tr("Save…"), Button::Kind::Primary))
{
    setObjectName("export");
    setWindowTitle(translated(format.title));
    m_text->setAccessibleName(tr("Preview"));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPixelSize(12);
    m_text->setFont(code);
    m_weights->setCurrentIndex(m_run.empty() ? Own : Last);
    m_weights->setEnabled(!m_run.empty());
    auto* close = new Button(tr("Close"));
    QBoxLayout* buttons = row(nullptr, {}, 8);
    buttons->addWidget(m_weights);
    buttons->addStretch(1);
    buttons->addWidget(m_save);
    buttons->addWidget(close);
    QBoxLayout* page = column(this, {16, 14, 16, 14}, 10);
    page->addLayout(m_remarks);
    page->addWidget(m_text, 1);
    page->addStretch();
    page->addLayout(buttons);
    resize(820, fullHeight);

    connect(m_weights, &QComboBox::activated, this, &ExportDialog::preview);
    connect(m_save, &Button::clicked, this, &ExportDialog::save);
    connect(close, &Button::clicked, this, &QDialog::reject);
    connect(&document, &Document::replaced, this, &QDialog::reject);
    connect(&document, &Document::diagnosticsChanged, this,
            [this, &worker, version = document.analysisVersion()]() mutable {
                if (isHidden() || std::exchange(version, m_document.analysisVersion()) == m_document.analysisVersion())
                    return;
                m_model = m_document.model();
                m_run = runThatFits(m_model, worker);
                m_weights->setEnabled(!m_run.empty());
                if (m_run.empty())
                    m_weights->setCurrentIndex(Own);
                preview();
            });
    preview();
}

void ExportDialog::prepare(const fs::path& file, std::function<void(const Exported&)> then)
{
    m_save->setEnabled(false);
    work([this, model = m_model, &format = m_format, run = m_run, choice = Choice(m_weights->currentIndex()), file,
          then = std::move(then)](const std::stop_token&) {
        const auto outcome = std::make_shared<Outcome>();
        try {
            ExportExtras extras{.fileName = file.filename()};
            if (choice != Own) {
                const RunFolder folder = RunFolder::open(run);
                extras.preprocessing = folder.loadPreprocessing().toValue();
                extras.weights = choice == Best ? folder.bestWeightsFile() : folder.lastWeightsFile();
            }
            outcome->exported = format.write(model, extras);
        } catch (const ExportRefused& refused) {
            outcome->refusals = refused.refusals;
        } catch (const std::exception&) {
            outcome->refusals = {{.message = currentFailure()}};
        }
        return [this, outcome, then] {
            showOutcome(*outcome);
            if (outcome->refusals.empty())
                then(outcome->exported);
        };
    });
}

void ExportDialog::addRemark(const Refusal& remark, bool isFault)
{
    auto* label = new Label(RichText(remark.message, isFault ? type::body : type::secondary), Label::Flow::Wrap);
    label->setIcon(isFault ? Icon::Error : Icon::Note, isFault ? &Theme::error : &Theme::faded);
    QBoxLayout* line = row(nullptr, {}, 12);
    line->addWidget(label, 1);
    if (!remark.layer.empty()) {
        auto* show = new Button(tr("Show the layer"), Button::Kind::Link);
        connect(show, &Button::clicked, this, [this, path = remark.layer] {
            if (const LayerIndex index = m_document.analysis().indexAt(path); index != none)
                m_document.revealInside(index);
        });
        line->addWidget(show, 0, Qt::AlignTop);
    }
    m_remarks->addLayout(line);
}

void ExportDialog::showOutcome(const Outcome& outcome)
{
    constexpr std::ptrdiff_t mostRemarks = 8;
    const bool isRefused = !outcome.refusals.empty();
    std::vector<Refusal> remarks = outcome.refusals;
    for (const Message& note : outcome.exported.notes)
        remarks.push_back({.message = note});
    if (const std::ptrdiff_t more = std::ssize(remarks) - mostRemarks; more > 1) {
        remarks.resize(mostRemarks);
        remarks.push_back({.message = NL_TR_N("Export", "And %n more like (this|these).").counted(more)});
    }
    clearLayout(m_remarks);
    for (const Refusal& remark : remarks)
        addRemark(remark, isRefused);
    // A refusal is short, and should not hide the layers that it names.
    if (m_text->isHidden() != isRefused) {
        m_text->setVisible(!isRefused);
        layout()->activate();
        resize(width(), isRefused ? sizeHint().height() : fullHeight);
    }
    m_save->setEnabled(!isRefused);
}

void ExportDialog::preview()
{
    const fs::path file = m_document.stem() + m_format.extension;
    prepare(file, [this, file](const Exported& exported) {
        QString text = previewOf(file, exported.bytes);
        if (text.count('\n') == 1)
            text += portsOf(m_document.analysis());
        for (const Exported::Companion& companion : exported.companions)
            text += "\n\n" + previewOf(companionPath(file, companion), companion.bytes);
        m_text->setPlainText(text);
    });
}

void ExportDialog::save()
{
    const QString chosen = m_hooks.askWhere();
    if (chosen.isEmpty())
        return;
    prepare(pathOf(chosen), [this, chosen](const Exported& exported) {
        const Message fault = failureOf([&] {
            for (const Exported::Companion& companion : exported.companions)
                if (const fs::path path = companionPath(pathOf(chosen), companion);
                    fs::exists(path) && !agrees(this, tr("Replace %1?").arg(pathText(path.filename()))))
                    return;
            writeFile(pathOf(chosen), exported.bytes);
            for (const Exported::Companion& companion : exported.companions)
                writeFile(companionPath(pathOf(chosen), companion), companion.bytes);
            m_hooks.written(chosen);
            accept();
        });
        if (!fault.empty())
            addRemark({.message = fault}, true);
    });
}

} // namespace netloom::gui
