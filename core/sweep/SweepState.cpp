#include "sweep/SweepState.h"

#include "base/Files.h"
#include "base/Json.h"
#include "storage/StoredFields.h"

#include <algorithm>
#include <cmath>

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr int formatVersion = 1;

} // namespace

bool SweepState::isSweep(const fs::path& folder)
{
    std::error_code unknown;
    return fs::exists(fileIn(folder), unknown);
}

SweepState SweepState::of(const fs::path& folder)
{
    if (!isSweep(folder))
        throw Error(NL_TR("Sweep", "{folder} is not the folder of a sweep.").with("folder", folder.string()));
    const std::string file = fileIn(folder).string();
    return fromValue(readStoredJson(file), file);
}

SweepState SweepState::fromValue(const Value& stored, const std::string& file)
{
    constexpr std::int64_t mostThreads = 1024;
    const StoredFields fields(file, stored, formatVersion);
    SweepState state{.metric = std::string(sweepMetrics[fields.choice(stored, "metric", sweepMetrics)]),
                     .prunes = stored["prune"].flag(),
                     .backend = BackendChoice(fields.choice(stored, "backend", backendChoiceNames)),
                     .threads = int(fields.count(stored, "threads", 0, mostThreads).value_or(0)),
                     .steps = fields.count(stored, "steps", 0)};
    fields.require(!stored["trials"].items().empty(), "trials");
    for (const Value& entry : stored["trials"].items()) {
        fields.require(entry["settings"].isObject(), "settings");
        SweepTrial trial{.number = std::ssize(state.trials) + 1,
                         .settings = entry["settings"],
                         .status = SweepTrial::Status(fields.choice(entry, "status", trialStatusNames)),
                         .reason = entry["reason"].text()};
        for (const Value& score : entry["scores"].items())
            trial.scores.push_back(score.isNumber() ? score.number() : NAN);
        state.trials.push_back(std::move(trial));
    }
    return state;
}

Value SweepState::trialValue(const SweepTrial& trial) const
{
    Value value = Value::object({{"trial", trial.number},
                                 {"run", trial.status == SweepTrial::Status::Skipped ? Value() : trial.folderName()},
                                 {"status", trialStatusNames[int(trial.status)]},
                                 {"settings", trial.settings},
                                 {"score", Value::orNull(scoreOf(trial))},
                                 {"scores", Value::arrayOf(trial.scores)}});
    if (!trial.reason.empty())
        value.set("reason", trial.reason);
    return value;
}

Value SweepState::toValue() const
{
    Value list = Value::array();
    for (const SweepTrial& trial : trials)
        list.append(trialValue(trial));
    return Value::object({{"netloom", formatVersion},
                          {"metric", metric},
                          {"prune", prunes},
                          {"backend", backendChoiceNames[int(backend)]},
                          {"threads", threads},
                          {"steps", Value::orNull(steps)},
                          {"best", best() ? Value(best()->number) : Value()},
                          {"trials", list}});
}

void SweepState::save(const fs::path& folder) const
{
    writeFile(fileIn(folder), toIndentedJson(toValue(), 2) + "\n");
}

std::optional<double> SweepState::scoreOf(const SweepTrial& trial, std::size_t epochs) const
{
    std::optional<double> best;
    for (const double score : std::span(trial.scores).first(std::min(epochs, trial.scores.size())))
        if (std::isfinite(score) && (!best || isBetter(score, *best)))
            best = score;
    return best;
}

const SweepTrial* SweepState::best() const
{
    const SweepTrial* best = nullptr;
    for (const SweepTrial& trial : trials)
        if (trial.isOver() && trial.status != SweepTrial::Status::Failed && scoreOf(trial) &&
            (!best || isBetter(*scoreOf(trial), *scoreOf(*best))))
            best = &trial;
    return best;
}

} // namespace netloom
