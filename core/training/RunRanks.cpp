// All ranks go through the same run. Whatever only one of them knows, a clock, a signal or a command, is shared here
// before any acts on it.
#include "base/Json.h"
#include "training/Agreement.h"
#include "training/Run.h"

#include <utility>

namespace netloom {

void Run::requireAgreement(const Weights& start) const
{
    Agreement agreement;
    agreement.addModel(m_model);
    agreement.addOptions(Value::array({m_firstStep, m_course->totalSteps(), m_changesMade, m_options.allowFallback}));
    for (const SettingChange& change : m_start.record.changes)
        agreement.addOptions(commandValue(change));
    agreement.addData(m_supply.data.training, m_supply.data.preprocessing);
    if (m_supply.data.validation)
        agreement.addData(*m_supply.data.validation, m_supply.data.preprocessing);
    agreement.addWeights(start);
    agreement.require(*m_ranks);
}

/// Between two steps. Gives whether a checkpoint is due.
bool Run::confer()
{
    if (!m_ranks)
        return isCheckpointDue();
    std::vector<Command> commands;
    readInbox();
    while (std::optional<Command> command = m_writer ? m_commands.poll() : std::nullopt)
        if (command->kind != Command::LookInside)
            commands.push_back(std::move(*command));
    enum Vote { Stops, Saves, HasNews };
    std::array votes{double(m_stop.stop_requested()), double(m_writer && isCheckpointDue()),
                     double(commands.size() + m_untoldStepDowns.size())};
    m_ranks->sum(votes);
    m_isStopAsked |= votes[Stops] > 0;
    if (votes[HasNews] > 0)
        shareNews(commands);
    return votes[Saves] > 0;
}

void Run::shareNews(std::span<const Command> commands)
{
    if (!m_ranks)
        return;
    Value news = Value::array();
    for (const StepDown& stepDown : std::exchange(m_untoldStepDowns, {}))
        news.append(eventValue({.what = stepDown}));
    for (const Command& command : commands)
        news.append(commandValue(command));
    for (const std::string& text : m_ranks->gather(toJson(news))) {
        const Value items = parseJson(text, "rank");
        for (const Value& item : items.items()) {
            if (const std::optional<Event> event = eventFrom(item))
                record(std::get<event::Fallback>(event->what));
            else if (std::optional<Command> command = commandFrom(item))
                m_sharedCommands.push(std::move(*command));
        }
    }
}

/// What the leader needs to tell of this rank's failure as it would of its own.
void Run::passOnFailure(const event::End& end)
{
    Value events = Value::array();
    for (const StepDown& stepDown : m_untoldStepDowns)
        events.append(eventValue({.what = stepDown}));
    events.append(eventValue({.what = end}));
    m_ranks->setFailureDetails(toJson(events));
}

event::End Run::endOf(const FailureOfRank& failure)
{
    event::End end;
    const Value events = failure.details.empty() ? Value() : parseJson(failure.details, "rank");
    for (const Value& item : events.items()) {
        const Event event = eventFrom(item).value_or(Event{.what = end});
        if (const auto* stepDown = std::get_if<event::Fallback>(&event.what))
            m_untoldStepDowns.push_back(*stepDown);
        else
            end = std::get<event::End>(event.what);
    }
    end.status = RunStatus::Failed;
    end.reason = failure.message();
    return end;
}

void Run::keepWeights()
{
    m_engine->settle([&] {
        if (leads(m_options.ranks))
            m_standing.keepWeights(*m_engine);
    });
}

} // namespace netloom
