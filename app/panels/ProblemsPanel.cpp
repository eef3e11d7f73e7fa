#include "panels/ProblemsPanel.h"

#include "diagnosis/Diagnosis.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>

namespace netloom::gui {

namespace {

constexpr std::size_t mostListed = 30;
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

} // namespace

ProblemsPanel::ProblemsPanel(Document& document)
    : m_document(document), m_list(new QWidget), m_lines(column(m_list, {6, 5, 6, 0}))
{
    setAccessibleName(tr("Problems"));
    setFocusPolicy(Qt::TabFocus);
    column(this)->addWidget(scrolling(m_list));
    connect(&document, &Document::diagnosticsChanged, this, &ProblemsPanel::rebuild);
    connect(&document, &Document::selectionChanged, m_list, qOverload<>(&QWidget::update));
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
    if (diagnostics.empty()) {
        Message next = NL_TR("ProblemsPanel", "No problems. Press Train to start.");
        if (layers.empty())
            next = NL_TR("ProblemsPanel",
                         "No problems. Any mistake will show here as you draw, with its cause and fixes.");
        else if (trainingObstacle(m_document.model(), diagnostics))
            next = NL_TR("ProblemsPanel", "No problems. To train, choose the data on the inspector’s Data tab.");
        auto* label = new Label(RichText(next, type::secondary));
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
    auto* header = new ProblemRow(
        [this, id = diagnostic.layerId] { return id != LayerId::None && id == m_document.selection().only(); });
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
    m_lines->addWidget(header);
    connect(header, &ProblemRow::clicked, this, [this, diagnostic] { m_document.reveal(diagnostic); });

    const RichText details = paragraph(diagnostic.details, type::secondary);
    // Errors and warnings on a layer tell the rest in their callouts.
    if (diagnostic.layerId != LayerId::None && diagnostic.severity != Severity::Note) {
        header->setToolTip(plainTip(details.plain()));
    } else if (!details.empty()) {
        QBoxLayout* more = row(nullptr, {indent, 0, 12, 4});
        more->addWidget(new Label(details, Label::Flow::Wrap));
        m_lines->addLayout(more);
    }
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
    connect(apply, &Button::clicked, this, [this, fix] { m_document.apply(fix); });

    QBoxLayout* line = row(nullptr, {indent, 2, 6, 2}, 12);
    auto* number = new Label(RichText(tr("Fix %1").arg(index + 1), type::faded));
    number->setMinimumWidth(int(RichText(tr("Fix %1").arg(8)).width()) + 8);
    line->addWidget(number);
    addCell(line, new Label(RichText(translated(fix.label))), result.empty() ? 49 : 29);
    if (!result.empty())
        addCell(line, new Label(result), 19);
    addCell(line,
            new Label(RichText(parameterCount(fix.parameters), type::secondary), Label::Flow::Line, Qt::AlignRight),
            14);
    addCell(line, verdict, 12);
    line->addWidget(apply);
    m_lines->addLayout(line);
}

void ProblemsPanel::addNote(const Message& note)
{
    QBoxLayout* line = row(nullptr, {indent, 2, 12, 2});
    line->addWidget(new Label(RichText(note, type::faded)));
    m_lines->addLayout(line);
}

} // namespace netloom::gui
