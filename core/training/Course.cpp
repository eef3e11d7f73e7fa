#include "training/Course.h"

#include "analysis/Analysis.h"
#include "analysis/SettingList.h"
#include "graph/Edits.h"
#include "layers/ModelSchema.h"
#include "training/Setup.h"

namespace netloom {
namespace {

constexpr std::array steerableAttributes{
    "frozen", "rate_multiplier", "rate", "dropout", "deviation", "optimizer.learning_rate", "optimizer.weight_decay"};

Value withoutSteerable(Value attributes)
{
    for (const char* key : steerableAttributes)
        attributes.eraseAt(key);
    return attributes;
}

bool differOnlyInSteerable(const Model& before, const Model& after)
{
    const auto fixedPart = [](const std::shared_ptr<const Layer>& layer) {
        return std::pair(layer->name, withoutSteerable(layer->attributes));
    };
    return std::ranges::equal(expand(before).graph.layers, expand(after).graph.layers, {}, fixedPart, fixedPart);
}

} // namespace

double saferRate(const Model& before, const Model& diverged)
{
    const double last = modelSettings(diverged)[rateKey].number();
    return std::min(last / 10, modelSettings(before)[rateKey].number());
}

bool isLimit(std::string_view key)
{
    return key == stepsKey || key == "training.epochs";
}

bool isSteerable(std::string_view key)
{
    if (isLimit(key) || key == rateKey || key == "training.optimizer.weight_decay")
        return true;
    if (!key.starts_with("layers.") && !key.starts_with("blocks."))
        return false;
    const auto endsIt = [&](const std::string& attribute) { return key.ends_with("." + attribute); };
    return key.find(".settings.") != std::string_view::npos || std::ranges::any_of(steerableAttributes, endsIt);
}

Model steered(const Model& model, const SettingChange& change)
{
    const auto refusal = [&](const Message& message) { return Error(message.with("key", change.key)); };
    const Attribute attribute = change.key == stepsKey ? Attribute{.least = 0} : settingAt(model, change.key).second;
    const Message unsteerable = NL_TR("Training", "{key} cannot change during a run. Branch a new run for that.");
    if (!isSteerable(change.key))
        throw refusal(unsteerable);
    if (!accepts(attribute, change.value))
        throw refusal(NL_TR("Diagnosis", "{key} must be {expectation}.").with("expectation", expectation(attribute)));
    if (change.key == stepsKey)
        return model;
    // It would get a whole optimiser of its own, with the defaults in place of the model's settings.
    if (change.key.find(".optimizer.") != std::string::npos && settingAt(model, change.key).first.value.isNull())
        throw refusal(NL_TR("Training", "{key} cannot change, because that layer has no optimiser of its own. Change "
                                        "its rate_multiplier instead."));
    Model changed = setByPath(model, change.key, change.value);
    if (!change.key.starts_with("training.")) {
        const OpGraph before = lowerWithLoss(model);
        const OpGraph after = lowerWithLoss(changed);
        const auto identity = [](const Parameter& parameter) { return std::pair(parameter.name, parameter.sizes); };
        if (!differOnlyInSteerable(model, changed) || before.feedList() != after.feedList() ||
            !std::ranges::equal(before.parameters, after.parameters, {}, identity, identity) ||
            optimizerTypes(model, before) != optimizerTypes(changed, after))
            throw refusal(unsteerable);
    }
    return changed;
}

Course::Course(Model model, std::optional<std::int64_t> steps, std::int64_t stepsPerEpoch)
    : m_model(std::make_shared<const Model>(std::move(model))), m_rules(rulesOf(*m_model)), m_steps(steps),
      m_stepsPerEpoch(stepsPerEpoch)
{
    for (const RuleSettings& rule : m_rules)
        schedules.emplace_back(rule.schedule, rule.optimizer["learning_rate"].number(), stepsPerEpoch, totalSteps());
}

const Value& Course::setting(const std::string& trainingKey) const
{
    return modelSettings(*m_model)["training." + trainingKey];
}

Value Course::valueOf(const std::string& key) const
{
    return key == stepsKey ? totalSteps() : settingAt(*m_model, key).first.value;
}

Course Course::changed(const SettingChange& change) const
{
    const std::optional<std::int64_t> steps = change.key == stepsKey ? change.value.integer()
                                              : isLimit(change.key)  ? std::nullopt
                                                                     : m_steps;
    Course next(steered(*m_model, change), steps, m_stepsPerEpoch);
    // A change may part a layer's rule from another, or join them.
    for (std::size_t rule = 0; rule < next.m_rules.size(); ++rule) {
        const auto hadItsLayer = [&](const RuleSettings& old) {
            return rule > 0 && std::ranges::count(old.layers, next.m_rules[rule].layers.front()) > 0;
        };
        const std::size_t old = std::ranges::find_if(m_rules, hadItsLayer) - m_rules.begin();
        next.schedules[rule].restore(schedules[old % m_rules.size()].state());
    }
    return next;
}

Value Course::scheduleStates() const
{
    Value states = Value::array();
    for (const Schedule& schedule : schedules)
        states.append(schedule.state());
    return states;
}

void Course::restoreSchedules(const Value& states)
{
    for (std::size_t rule = 0; rule < schedules.size() && states.items().size() == schedules.size(); ++rule)
        schedules[rule].restore(states.items()[rule]);
}

Value optimizerTypes(const Model& model, const OpGraph& graph)
{
    const std::vector<RuleSettings> rules = rulesOf(model);
    std::map<std::string_view, std::size_t> ruleOfLayer;
    for (std::size_t rule = 0; rule < rules.size(); ++rule)
        for (const std::string& layer : rules[rule].layers)
            ruleOfLayer[layer] = rule;
    Value::Object types;
    for (const Parameter& parameter : graph.parameters)
        if (const std::string& path = graph.layerPaths[parameter.layer]; types.empty() || types.back().key != path)
            types.push_back({path, rules[ruleOfLayer[path]].optimizer["type"]});
    return types;
}

} // namespace netloom
