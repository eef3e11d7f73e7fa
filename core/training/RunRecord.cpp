#include "training/RunRecord.h"

#include "base/Files.h"
#include "base/Json.h"
#include "graph/Edits.h"
#include "storage/StoredFields.h"
#include "training/Course.h"

#include <algorithm>

namespace netloom {
namespace {

constexpr int formatVersion = 1;

} // namespace

RunRecord RunRecord::of(const RunFolder& run)
{
    constexpr std::int64_t mostThreads = 1024;
    const std::string file = run.recordFile().string();
    const Value stored = readStoredJson(file);
    const StoredFields fields(file, stored, formatVersion);
    fields.require(stored["fallback"].isBool(), "fallback");
    fields.require(stored["changes"].isArray(), "changes");
    RunRecord record{.backend = BackendChoice(fields.choice(stored, "backend", backendChoiceNames)),
                     .threads = int(fields.count(stored, "threads", 0, mostThreads).value_or(0)),
                     .allowFallback = stored["fallback"].flag(),
                     .checkpointEvery = fields.count(stored, "checkpoint_every", 1),
                     .steps = fields.count(stored, "steps", 0),
                     .parent = stored["parent"]["run"].text(),
                     .parentStep = fields.count(stored["parent"], "step", 0).value_or(0)};
    for (const Value& change : stored["changes"].items()) {
        fields.require(isSteerable(change["key"].text()), "changes");
        record.changes.push_back({.key = change["key"].text(),
                                  .value = change["value"],
                                  .step = fields.count(change, "step", 0).value_or(0)});
    }
    fields.require(std::ranges::is_sorted(record.changes, {}, &SettingChange::step), "changes");
    return record;
}

void RunRecord::save(const RunFolder& run) const
{
    Value list = Value::array();
    for (const SettingChange& change : changes)
        list.append(Value::object({{"step", change.step}, {"key", change.key}, {"value", change.value}}));
    const Value stored =
        Value::object({{"netloom", formatVersion},
                       {"backend", backendChoiceNames[int(backend)]},
                       {"threads", threads},
                       {"fallback", allowFallback},
                       {"checkpoint_every", Value::orNull(checkpointEvery)},
                       {"steps", Value::orNull(steps)},
                       {"parent", parent.empty() ? Value() : Value::object({{"run", parent}, {"step", parentStep}})},
                       {"changes", list}});
    writeFile(run.recordFile(), toIndentedJson(stored, 2) + "\n");
}

void RunRecord::add(SettingChange change, std::size_t made, std::int64_t finishedSteps)
{
    change.step = std::max(change.step, finishedSteps);
    const auto isOutdated = [&](const SettingChange& coming) {
        if (isLimit(coming.key) && isLimit(change.key))
            return change.step == finishedSteps || change.step == coming.step;
        return coming.key == change.key && change.step == coming.step;
    };
    changes.erase(std::remove_if(changes.begin() + std::ptrdiff_t(made), changes.end(), isOutdated), changes.end());
    const auto place = std::ranges::upper_bound(changes, change.step, {}, &SettingChange::step);
    changes.insert(place, std::move(change));
}

Model modelAsChanged(const RunFolder& run, std::int64_t beforeStep)
{
    Model model = run.loadModel();
    if (std::error_code unknown; std::filesystem::exists(run.recordFile(), unknown))
        for (const SettingChange& change : RunRecord::of(run).changes)
            if (change.step < beforeStep && change.key != stepsKey)
                model = setByPath(std::move(model), change.key, change.value);
    return model;
}

} // namespace netloom
