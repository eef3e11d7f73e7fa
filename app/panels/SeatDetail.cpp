#include "panels/SeatDetail.h"

#include "devices/Devices.h"
#include "theme/Widgets.h"
#include "worker/SeatingWords.h"

namespace netloom::gui {

namespace {

constexpr TextStyle factStyle{.size = 11};

Message passTitle(Pass pass)
{
    switch (pass) {
    case Pass::Forward:
        return NL_TR("SeatDetail", "Forward");
    case Pass::Backward:
        return NL_TR("SeatDetail", "Backward");
    case Pass::Update:
        return NL_TR("SeatDetail", "Update");
    case Pass::Transfer:
        return NL_TR("SeatDetail", "Transfer");
    case Pass::Planning:
        break;
    }
    return NL_TR("SeatDetail", "Planning");
}

QString sizesText(const std::vector<Sizes>& shapes)
{
    QStringList texts;
    for (const Sizes& sizes : shapes)
        if (!sizes.empty())
            texts.append(qt(Shape{.sizes = sizes}.sizesText()));
    return texts.join(", ");
}

/// Adds nothing if the value is empty.
void addFact(QBoxLayout* facts, const QString& name, const RichText& value)
{
    if (value.plain().isEmpty())
        return;
    auto* label = new Label(RichText(name, type::detail));
    label->setFixedSize(68, value.lineHeight());
    QBoxLayout* line = row(nullptr, {}, 4);
    line->addWidget(label, 0, Qt::AlignTop);
    line->addWidget(new Label(value, Label::Flow::Wrap), 1);
    facts->addLayout(line);
}

void addCost(QBoxLayout* facts, const QString& name, const Slowdown& time)
{
    if (!time.after)
        return;
    Message cost = millisecondsText(*time.after);
    if (time.before)
        cost = NL_TR("SeatDetail", "{before} → {after}")
                   .with("before", millisecondsText(*time.before))
                   .with("after", cost);
    addFact(facts, name, RichText(cost, {.size = 11, .weight = QFont::DemiBold}));
}

} // namespace

SeatDetail::SeatDetail(const Seating& seating) : m_seating(seating), m_parts(column(this))
{
    setObjectName("seatDetail");
}

QBoxLayout* SeatDetail::addPart()
{
    QBoxLayout* lines = column(nullptr, {12, 10, 12, 12}, 3);
    m_parts->addLayout(lines);
    m_parts->addWidget(horizontalRule());
    return lines;
}

void SeatDetail::showSeat(const Seat& seat, const std::string& name)
{
    clearLayout(m_parts);
    for (std::size_t left = seat.fallbacks.size(); left > 0; --left)
        addFallback(m_seating.fallbacks()[seat.fallbacks[left - 1]]);
    QBoxLayout* lines = addPart();
    auto* title = new Label(RichText(NL_TR("SeatDetail", "{layer} runs on {backend}")
                                         .withName("layer", name)
                                         .with("backend", backendTitle(seat.backend)),
                                     type::heading),
                            Label::Flow::Wrap);
    title->setIcon(Icon::Chip, &Theme::secondary);
    lines->addWidget(title);
    lines->addSpacing(4);
    addFact(lines, tr("Kernel"), RichText(qt(seat.kernel), factStyle));
    if (seat.timed && seat.milliseconds() > 0) {
        addFact(lines, translated(passTitle(Pass::Forward)), RichText(millisecondsText(seat.forwardMs), factStyle));
        addFact(lines, translated(passTitle(Pass::Backward)), RichText(millisecondsText(seat.backwardMs), factStyle));
    }
}

void SeatDetail::showFallback(const Fallback& fallback)
{
    clearLayout(m_parts);
    addFallback(fallback);
}

void SeatDetail::showRun()
{
    clearLayout(m_parts);
    if (!m_seating.fallbacks().empty())
        addFallback(m_seating.fallbacks().back());
    const std::optional<double> step = m_seating.stepMilliseconds();
    if (!step)
        return;
    QBoxLayout* lines = addPart();
    lines->addWidget(new Label(RichText(
        NL_TR("SeatDetail", "A timed step took {time}").with("time", millisecondsText(*step)), type::heading)));
    lines->addWidget(new Label(
        RichText(
            tr("That is the sum over its layers, measured once: in the second step, and again after each fallback."),
            type::detail),
        Label::Flow::Wrap));
}

void SeatDetail::addFallback(const Fallback& fallback)
{
    const StepDown& what = fallback.what;
    QBoxLayout* lines = addPart();
    auto* title = new Label(RichText(titleOf(fallback), type::heading), Label::Flow::Wrap);
    title->setIcon(Icon::StepDown, &Theme::warning);
    lines->addWidget(title);
    lines->addWidget(new Label(RichText(what.reason, type::secondary), Label::Flow::Wrap));
    lines->addSpacing(4);
    addCost(lines, tr("The layer"), fallback.layerTime);
    addCost(lines, tr("A step"), fallback.stepTime);
    addFact(lines, tr("When"), RichText(momentOf(fallback.step), factStyle));
    if (what.replayedSteps)
        addFact(lines, tr("Replayed"),
                RichText(NL_TR_N("SeatDetail", "%n step(s)").counted(*what.replayedSteps), factStyle));
    addFact(lines, tr("Pass"), RichText(passTitle(what.site.pass), factStyle));
    if (what.site.layer && what.site.layer != what.layer)
        addFact(lines, tr("Showed in"), RichText(qt(*what.site.layer), factStyle));
    addFact(lines, tr("Call"), RichText(qt(what.call), factStyle));
    addFact(lines, tr("Status"), RichText(qt(what.status), factStyle));
    addFact(lines, tr("Inputs"), RichText(sizesText(what.site.inputs), factStyle));
    addFact(lines, tr("Output"), RichText(sizesText({what.site.output}), factStyle));
}

} // namespace netloom::gui
