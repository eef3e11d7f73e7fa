#include "panels/ProblemsPanel.h"

#include "diagnosis/Diagnosis.h"
#include "diagnosis/Explanations.h"
#include "document/Editing.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>

namespace netloom::gui {

namespace {

constexpr std::size_t mostListed = 25;
constexpr int indent = 30;

/// A row that leads to its problem.
class ProblemRow : public QAbstractButton {
public:
    explicit ProblemRow(std::function<bool()> isCurrent) : m_isCurrent(std::move(isCurrent))
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        if (m_isCurrent())
            drawBox(painter, rect(), {.fill = mixed(theme().accent, theme().panel, theme().dark ? 0.14 : 0.08)});
        else if (underMouse())
            drawBox(painter, rect(), {.fill = hoverColour()});
        if (showsFocus(*this))
            drawBox(painter, rect(), {.border = theme().accent});
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

private:
    std::function<bool()> m_isCurrent;
};

/// A column whose width depends on the panel's alone, so that rows line up.
void addCell(QBoxLayout* line, Label* label, int share)
{
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    line->addWidget(label, share);
}

/// The first few shapes that a fix changes, one a line.
QString shapesText(const Fix& fix)
{
    constexpr std::size_t mostShown = 12;
    QStringList lines{translated(fix.label)};
    for (const ShapeChange& change : std::span(fix.shapes).first(std::min(fix.shapes.size(), mostShown)))
        lines.append(qt(change.path + ": " + change.shape.text()));
    if (fix.shapes.size() > mostShown)
        lines.append(QStringLiteral("…"));
    return lines.join('\n');
}

/// What to do next, if there are no problems.
RichText allClear(const Document& document)
{
    if (!document.diagnostics().empty())
        return {};
    if (document.analysis().layers.empty())
        return {
            NL_TR("ProblemsPanel", "No problems. Any mistake will show here as you draw, with its cause and fixes."),
            type::secondary};
    return {trainingObstacle(document.model(), {})
                ? NL_TR("ProblemsPanel", "No problems. To train, choose the data on the inspector’s Data tab.")
                : NL_TR("ProblemsPanel", "No problems. Press Train to start."),
            type::secondary};
}

} // namespace

ProblemsPanel::ProblemsPanel(Document& document)
    : m_document(document), m_list(new QWidget), m_lines(column(m_list, {6, 5, 6, 0}))
{
    setAccessibleName(tr("Problems"));
    setFocusPolicy(Qt::TabFocus);
    column(this)->addWidget(scrolling(m_list));
    connect(&document, &Document::diagnosticsChanged, this, [this] {
        if (m_allClear.empty() || m_allClear != allClear(m_document))
            rebuild();
    });
    connect(&document, &Document::selectionChanged, m_list, qOverload<>(&QWidget::update));
}

void ProblemsPanel::explainLeading()
{
    const Diagnostic* leading = m_document.leadingDiagnostic();
    const Diagnostic& diagnostic = leading ? *leading : m_document.diagnostics().front();
    m_explained = {diagnostic.code, diagnostic.layer};
    rebuild();
}

void ProblemsPanel::rebuild()
{
    if (isAncestorOf(QApplication::focusWidget()))
        setFocus();
    clearLayout(m_lines);
    const std::vector<Diagnostic>& diagnostics = m_document.diagnostics();
    const std::vector<AnalysedLayer>& layers = m_document.analysis().layers;
    for (std::size_t index = 0; index < std::min(diagnostics.size(), mostListed); ++index)
        addProblem(diagnostics[index]);

    if (diagnostics.size() > mostListed)
        addNote(NL_TR_N("ProblemsPanel", "%n more problem(s) will be listed once these are fixed.")
                    .counted(std::int64_t(diagnostics.size() - mostListed)));
    if (const auto waiting = std::ranges::count(layers, AnalysedLayer::State::Waiting, &AnalysedLayer::state))
        addNote(NL_TR_N("ProblemsPanel", "%n later layer(s) (is|are) waiting for a shape.").counted(waiting));
    m_allClear = allClear(m_document);
    if (!m_allClear.empty()) {
        auto* label = new Label(m_allClear);
        label->setIcon(Icon::Good, &Theme::good);
        QBoxLayout* line = row(nullptr, {8, 6, 8, 6});
        line->addWidget(label);
        m_lines->addLayout(line);
    }
    m_lines->addStretch(1);
    orderTabs(*this, *m_list);
}

void ProblemsPanel::addProblem(const Diagnostic& diagnostic)
{
    auto* header = new ProblemRow([this, id = m_document.level().holderOf(diagnostic.layerIndex)] {
        return id != LayerId::None && id == m_document.selection().only();
    });
    auto* message = new Label(RichText(diagnostic.message), Label::Flow::Wrap);
    message->setIcon(severityIcon(diagnostic.severity), severityInk(diagnostic.severity));
    header->setAccessibleName(message->text());
    QBoxLayout* line = row(header, {8, 5, 12, 6}, 16);
    line->addWidget(message, 1);
    if (!diagnostic.cause.empty()) {
        auto* cause = new Label(
            RichText(NL_TR("ProblemsPanel", "Cause: {layer}").withName("layer", diagnostic.cause), type::secondary));
        cause->setMaximumWidth(220);
        line->addWidget(cause, 0, Qt::AlignTop);
    }
    const auto addLink = [&](const QString& text, const std::function<void()>& response) {
        auto* link = new Button(text, Button::Kind::Link);
        link->setFixedHeight(17);
        line->addWidget(link, 0, Qt::AlignTop);
        connect(link, &Button::clicked, this, response);
    };
    const Diagnostic place{.code = diagnostic.code,
                           .layerId = diagnostic.layerId,
                           .layerIndex = diagnostic.layerIndex,
                           .attribute = diagnostic.attribute};
    const std::pair key(diagnostic.code, diagnostic.layer);
    if (canBeSilenced(diagnostic))
        addLink(tr("Silence"), [this, place] { silence(m_document, place); });
    addLink(key == m_explained ? tr("Hide") : tr("Explain"), [this, key] {
        m_explained = key == m_explained ? decltype(m_explained)() : key;
        rebuild();
    });
    m_lines->addWidget(header);
    connect(header, &ProblemRow::clicked, this, [this, place] { m_document.reveal(place); });

    const RichText details = paragraph(diagnostic.details, type::secondary);
    // Errors and warnings on a layer tell the rest in their callouts.
    if (diagnostic.layerId != LayerId::None && diagnostic.severity != Severity::Note) {
        header->setToolTip(plainTip(details.plain()));
    } else if (!details.empty()) {
        QBoxLayout* more = row(nullptr, {indent, 0, 12, 4});
        more->addWidget(new Label(details, Label::Flow::Wrap));
        m_lines->addLayout(more);
    }
    if (key == m_explained)
        addExplanation(diagnostic);
    for (std::size_t index = 0; index < diagnostic.fixes.size(); ++index)
        addFix(diagnostic, index);
}

void ProblemsPanel::addFix(const Diagnostic& diagnostic, std::size_t index)
{
    const Fix& fix = diagnostic.fixes[index];
    RichText result;
    if (fix.shape && fix.shape->rank() > 0)
        result = RichText(NL_TR("ProblemsPanel", "{layer} gives {shape}")
                              .with("layer", diagnostic.layer)
                              .withName("shape", fix.shape->sizesText()),
                          type::secondary) +
                 RichText("  " + qt(fix.shape->axes), type::role.in(&Theme::faded));
    const bool cures = fix.errorsLeft == 0;
    auto* verdict = new Label(RichText(cures ? NL_TR("ProblemsPanel", "No errors")
                                             : NL_TR_N("ProblemsPanel", "%n error(s) left").counted(fix.errorsLeft),
                                       cures ? type::body.in(&Theme::good) : type::faded));
    verdict->setIcon(cures ? Icon::Check : Icon::Error, cures ? &Theme::good : &Theme::faded);
    auto* apply = new Button(tr("Apply"));
    apply->setAccessibleDescription(translated(fix.label));
    apply->setFixedHeight(24);
    const auto kept = std::make_shared<const Fix>(fix);
    connect(apply, &Button::clicked, this, [this, kept] { m_document.apply(*kept); });

    auto* whole = new QWidget;
    whole->setToolTip(plainTip(shapesText(fix)));
    for (QWidget* pointable : {whole, static_cast<QWidget*>(apply)})
        whilePointedAt(pointable, [this, kept](bool pointed) { m_document.preview(pointed ? kept.get() : nullptr); });
    QBoxLayout* line = row(whole, {indent, 2, 6, 2}, 12);
    auto* number = new Label(RichText(tr("Fix %1").arg(index + 1), type::faded));
    number->setMinimumWidth(int(RichText(tr("Fix %1").arg(8)).width()) + 8);
    line->addWidget(number);
    addCell(line, new Label(RichText(translated(fix.label))), result.empty() ? 48 : 28);
    if (!result.empty())
        addCell(line, new Label(result), 20);
    addCell(line,
            new Label(RichText(parameterCount(fix.parameters), type::secondary), Label::Flow::Line, Qt::AlignRight),
            15);
    addCell(line, verdict, 11);
    line->addWidget(apply);
    m_lines->addWidget(whole);
}

void ProblemsPanel::addExplanation(const Diagnostic& diagnostic)
{
    const Explanation* explanation = explanationOf(diagnostic.code);
    if (!explanation)
        return;
    auto* text = new Label(RichText(explanation->title, type::heading) +
                               RichText("   " + qt(diagnostic.code) + '\n', type::detail) +
                               paragraph({explanation->meaning, explanation->remedy}, type::secondary),
                           Label::Flow::Wrap);
    QBoxLayout* line = row(nullptr, {indent, 4, 12, 6});
    line->addWidget(text);
    m_lines->addLayout(line);
    scrollTo(text);
}

void ProblemsPanel::addNote(const Message& note)
{
    QBoxLayout* line = row(nullptr, {indent, 2, 12, 2});
    line->addWidget(new Label(RichText(note, type::faded)));
    m_lines->addLayout(line);
}

} // namespace netloom::gui
