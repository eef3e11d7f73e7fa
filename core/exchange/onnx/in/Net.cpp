#include "exchange/onnx/in/Net.h"

#include "base/Json.h"

#include <algorithm>

namespace netloom::onnx::in {

StageId Net::add(Stage stage)
{
    constexpr std::size_t mostStages = 300'000;
    require(stage.isBlind || stages.size() < mostStages);
    if (stage.shape.axes.empty() && !stage.inputs.empty())
        stage.shape = stages.at(stage.inputs[0]).shape;
    const bool renames = stage.is("Reshape") || stage.is("Flatten");
    for (const StageId input : stage.inputs) {
        stage.varies |= stages.at(input).varies && stage.shape.has('T') && stage.shape.size('T') > 1;
        stage.openInputs |= renames || stage.isBlind ? 0 : stages[input].openInputs;
    }
    // A window without room stays, for diagnosis to explain.
    stage.isBlind |= std::ranges::any_of(stage.shape.sizes, [](std::int64_t size) { return size < 1; });
    require(stage.isBlind || product(stage.shape.sizes) <= mostElements);
    if (stage.name.empty())
        stage.name = nameInHand;
    if (renames || stage.is("Permute")) {
        const std::string key = std::to_string(stage.inputs.at(0)) + stage.type + toJson(stage.attributes);
        if (const auto [place, isNew] = m_rearrangements.try_emplace(key, StageId(stages.size())); !isNew)
            return place->second;
    }
    stages.push_back(std::move(stage));
    return StageId(stages.size()) - 1;
}

std::vector<int> Net::uses() const
{
    std::vector<int> counts(stages.size());
    for (const StageId output : outputs)
        ++counts[output];
    for (std::size_t id = stages.size(); id-- > 0;)
        for (const StageId input : stages[id].inputs)
            counts[input] += counts[id] > 0;
    return counts;
}

std::pair<ImportNote::Kind, Message> approximation(std::string_view setting)
{
    return {ImportNote::Kind::Approximated,
            NL_TR("Import", "Netloom has no exact equal of {setting}, so {layer} gives other numbers than in the file.")
                .with("setting", setting)};
}

} // namespace netloom::onnx::in
