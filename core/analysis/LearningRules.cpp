#include "analysis/LearningRules.h"

#include "analysis/Expansion.h"

#include <algorithm>

namespace netloom {

std::vector<RuleSettings> rulesOf(const Model& model)
{
    const Value& training = model.setting("training");
    std::vector<RuleSettings> rules{
        {optimizerSettings(training["optimizer"]), scheduleSettings(training["schedule"]), {}}};
    std::vector<std::pair<Value, Value>> seen{{training["optimizer"], training["schedule"]}};
    const Expansion expansion = expand(model);
    for (const auto& layer : expansion.graph.layers) {
        const auto own = [&](const char* key) -> const Value& {
            return layer->attributes[key].isNull() || layer->share ? training[key] : layer->attributes[key];
        };
        const std::pair pair(own("optimizer"), own("schedule"));
        const std::size_t index = std::ranges::find(seen, pair) - seen.begin();
        if (index == seen.size()) {
            seen.push_back(pair);
            rules.push_back({optimizerSettings(own("optimizer")), scheduleSettings(own("schedule")), {}, layer});
        }
        if (index > 0)
            rules[index].layers.push_back(layer->name);
    }
    return rules;
}

} // namespace netloom
