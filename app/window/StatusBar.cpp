#include "window/StatusBar.h"

#include "document/Document.h"
#include "theme/Widgets.h"
#include "worker/Machine.h"
#include "worker/Worker.h"

#include <algorithm>
#include <utility>

namespace netloom::gui {

namespace {

using State = Worker::State;

constexpr TextStyle statusStyle = type::detail.in(&Theme::secondary);

} // namespace

StatusBar::StatusBar(const Document& document, const Worker& worker, const Machine& machine)
    : m_document(document), m_worker(worker), m_machine(machine), m_line(row(new QWidget, {10, 0, 12, 0}, 12))
{
    setFixedHeight(25);
    QBoxLayout* frame = column(this);
    frame->addWidget(horizontalRule());
    m_line->parentWidget()->setFixedHeight(24);
    frame->addWidget(m_line->parentWidget());
    connect(&document, &Document::diagnosticsChanged, this, &StatusBar::refresh);
    connect(&worker, &Worker::stateChanged, this, &StatusBar::refresh);
    connect(&worker, &Worker::seatsChanged, this, &StatusBar::refresh);
    connect(&worker, &Worker::checkpointSaved, this, &StatusBar::refresh);
    connect(&machine, &Machine::changed, this, &StatusBar::refresh);
}

void StatusBar::setEditing(bool editing)
{
    m_editing = editing;
    refresh();
}

void StatusBar::refresh()
{
    const std::vector<Entry> shown = std::exchange(m_entries, {});
    if (m_editing)
        addProblems();
    addBackend();
    addRun();
    if (m_entries == shown)
        return;
    clearLayout(m_line);
    for (const Entry& entry : m_entries) {
        if (m_line->count() > 0 && !entry.attached)
            m_line->addWidget(verticalRule(12));
        auto* label = new Label(entry.text);
        if (entry.icon != Icon::None)
            label->setIcon(entry.icon, entry.iconInk);
        // In a narrow window only the long texts give way.
        label->setMinimumWidth(std::min(label->sizeHint().width(), 170));
        label->setMaximumWidth(entry.mostWidth);
        m_line->addWidget(label);
    }
    m_line->addStretch(1);
}

void StatusBar::addProblems()
{
    const int errors = countOf(m_document.diagnostics(), Severity::Error);
    const int warnings = countOf(m_document.diagnostics(), Severity::Warning);
    const auto addCount = [this](const Message& text, Severity severity) {
        m_entries.push_back({.text = RichText(text, type::strongDetail.in(severityInk(severity))),
                             .icon = severityIcon(severity),
                             .iconInk = severityInk(severity)});
    };
    if (errors > 0)
        addCount(NL_TR_N("StatusBar", "%n error(s)").counted(errors), Severity::Error);
    if (warnings > 0)
        addCount(NL_TR_N("StatusBar", "%n warning(s)").counted(warnings), Severity::Warning);
    if (errors + warnings == 0)
        m_entries.push_back(
            {.text = RichText(m_document.diagnostics().empty() ? tr("No problems") : tr("No errors"), statusStyle),
             .icon = Icon::Good,
             .iconInk = &Theme::good});
    const std::int64_t parameters = m_document.analysis().parameters();
    m_entries.push_back({.text = RichText(m_document.analysis().hasErrors()
                                              ? NL_TR_N("StatusBar", "%n parameter(s) so far").counted(parameters)
                                              : parameterCount(parameters),
                                          statusStyle)});
}

void StatusBar::addBackend()
{
    const Seating& seating = m_worker.seating();
    const BackendStatus* usual = m_machine.inUse();
    if (!usual && !m_machine.backends().empty())
        usual = &m_machine.backends().front();
    if (!usual && seating.backend().empty())
        return;
    const std::string& name = seating.backend().empty() ? usual->name : seating.backend();
    Message text = backendTitle(name);
    if (seating.ranks() > 1)
        text = NL_TR_N("StatusBar", "{backend} on %n rank(s)").counted(seating.ranks()).with("backend", text);
    else if (usual && usual->name == name && !m_machine.backends().front().available &&
             m_machine.choice() != BackendChoice::Cpu)
        text = NL_TR("StatusBar", "{backend}: {reason}")
                   .with("backend", text)
                   .with("reason", m_machine.backends().front().reason);
    m_entries.push_back(
        {.text = RichText(text, statusStyle), .icon = Icon::Chip, .iconInk = &Theme::secondary, .mostWidth = 520});

    const auto steppedDown = std::ranges::count_if(seating.seats(), &Seat::steppedDown);
    if (steppedDown > 0)
        m_entries.push_back({.text = RichText(NL_TR_N("StatusBar", "↓ %n layer(s) stepped down").counted(steppedDown),
                                              type::strongDetail.in(&Theme::warning)),
                             .attached = true});
}

void StatusBar::addRun()
{
    if (m_worker.state() == State::Idle)
        return;
    Message text = NL_TR("StatusBar", "Run in {folder}");
    if (m_worker.active() && m_worker.stored())
        text = NL_TR("StatusBar", "Following the run in {folder}");
    else if (m_worker.active())
        text = m_worker.lastCheckpoint() > 0 ? NL_TR("StatusBar", "Checkpoint saved at step {step} in {folder}")
                                                   .with("step", m_worker.lastCheckpoint())
                                             : NL_TR("StatusBar", "Saving the run in {folder}");
    else if (m_worker.end() && m_worker.end()->status == RunStatus::Finished)
        text = NL_TR("StatusBar", "Finished in {time}. Saved in {folder}");
    else if (m_worker.end())
        text = m_worker.end()->status == RunStatus::Stopped
                   ? NL_TR("StatusBar", "Stopped after {time}. Saved in {folder}")
                   : NL_TR("StatusBar", "Failed after {time}. Saved in {folder}");
    m_entries.push_back({.text = RichText(text.with("folder", shortPath(m_worker.folder()).toStdString())
                                              .with("time", durationText(m_worker.progress().seconds).toStdString()),
                                          statusStyle)});
}

} // namespace netloom::gui
