#include "panels/MachineList.h"

#include "theme/Widgets.h"
#include "worker/Machine.h"

namespace netloom::gui {

MachineList::MachineList(Machine& machine, Place place) : m_machine(machine), m_place(place), m_lines(column(nullptr))
{
    auto* again = new Button(tr("Check again"), Button::Kind::Link);
    QBoxLayout* heading = row(nullptr);
    heading->addWidget(new Label(RichText(tr("This machine"), type::heading)), 1);
    heading->addWidget(again);
    QBoxLayout* parts = column(this, {}, 12);
    parts->addLayout(heading);
    parts->addLayout(m_lines);

    connect(again, &Button::clicked, &machine, &Machine::probe);
    connect(&machine, &Machine::changed, this, &MachineList::refresh);
}

void MachineList::refresh()
{
    clearLayout(m_lines);
    if (m_machine.backends().empty())
        m_lines->addWidget(new Label(RichText(tr("Checking…"), type::faded)));
    if (const BackendStatus* first = m_machine.inUse())
        add(*first);
    for (const BackendStatus& backend : m_machine.backends())
        if (&backend != m_machine.inUse())
            add(backend);
}

void MachineList::add(const BackendStatus& backend)
{
    auto* title = new Label(RichText(backend.title, type::medium));
    title->setIcon(backend.available ? Icon::Good : Icon::Unavailable,
                   backend.available ? &Theme::good : &Theme::faded);
    RichText state(backend.available ? tr("Ready") : tr("Unavailable"), type::detail);
    if (&backend == m_machine.inUse())
        state = RichText(m_place == Place::StartPage ? tr("In use") : tr("First choice"),
                         type::strongDetail.in(&Theme::good));
    QBoxLayout* line = row(nullptr);
    line->addWidget(title, 1);
    line->addWidget(new Label(state));

    QBoxLayout* below = column(nullptr, {22, 0, 0, 11}, 4);
    if (!backend.available)
        below->addWidget(new Label(paragraph({backend.reason, backend.cure}, type::detail), Label::Flow::Wrap));
    if (!backend.details.empty() && (backend.available || m_place == Place::BesideRun))
        below->addWidget(new Label(paragraph(backend.details, type::detail), Label::Flow::Wrap));
    m_lines->addLayout(line);
    m_lines->addLayout(below);
}

} // namespace netloom::gui
