#include "layers/Pretrained.h"

#include "analysis/Analysis.h"
#include "graph/Edits.h"
#include "support/Support.h"

namespace netloom::test {
namespace {

using Names = std::vector<std::string>;

Model network(const std::string& keys = R"("weights": "w",)")
{
    return chainOf(R"({"name": "x", "type": "Input", "shape": [4]}, {"name": "a.0", "type": "Dense", "units": 4},
                      {"name": "relu", "type": "Activation", "function": "relu"},
                      {"name": "stage", "type": "Block", "block": "unit", "repeat": 2})",
                   keys + R"("blocks": {"unit": {"layers": [{"name": "in", "type": "Input"},
                       {"name": "mix", "type": "Dense", "units": 4, "inputs": ["in"]}]}})");
}

/// For each layer with weights, in order. A dash starts afresh.
Names namesThere(const Model& model)
{
    const Analysis analysis = analyse(model);
    EXPECT_FALSE(analysis.hasErrors());
    PretrainedPaths paths(model);
    Names names;
    for (const AnalysedLayer& layer : analysis.layers)
        if (layer.parameters > 0)
            names.push_back(paths.of(layer.path).value_or("-"));
    return names;
}

Model edited(const Model& model, const std::string& path, const Value& value)
{
    return keepingPretrained(model, setByPath(model, path, value));
}

TEST(Pretrained, ANameOrFalseHoldsForALayerOrAWholeUse)
{
    EXPECT_EQ(namesThere(network()), (Names{"a.0", "stage.0.mix", "stage.1.mix"}));
    EXPECT_EQ(namesThere(edited(network(), "layers.a.0.pretrained", 7)), (Names{"7", "stage.0.mix", "stage.1.mix"}));
    EXPECT_EQ(namesThere(edited(network(), "layers.stage.pretrained", false)), (Names{"a.0", "-", "-"}));
    const Model named =
        edited(edited(network(), "layers.stage.pretrained", "body"), "blocks.unit.layers.mix.pretrained", "fc");
    EXPECT_EQ(namesThere(named), (Names{"a.0", "body.0.fc", "body.1.fc"}));
    EXPECT_EQ(namesThere(withoutPretrained(named)), namesThere(network()));
}

TEST(Pretrained, RenamedLayersKeepTheirWeights)
{
    Model model = edited(edited(network(), "layers.a.0.name", "b"), "layers.b.name", "c");
    model = edited(edited(model, "layers.stage.name", "body"), "blocks.unit.layers.mix.name", "fc");
    model = edited(model, "layers.relu.name", "gate");
    EXPECT_EQ(namesThere(model), namesThere(network()));
    EXPECT_FALSE(edited(model, "layers.c.name", "a.0").root.find("a.0")->attributes.has("pretrained"));
    EXPECT_FALSE(edited(network(""), "layers.a.0.name", "b").root.find("b")->attributes.has("pretrained"));
}

TEST(Pretrained, AnAddedLayerStartsAfresh)
{
    const Model model = network();
    const Model added = insertAfter(model, model.root.find("x")->id, {.name = "norm", .type = "LayerNorm"});
    EXPECT_EQ(namesThere(keepingPretrained(model, added)), (Names{"-", "a.0", "stage.0.mix", "stage.1.mix"}));
    const Model used = insertAfter(model, model.root.find("x")->id, newUse(model.root, "unit"));
    EXPECT_EQ(namesThere(keepingPretrained(model, used)), (Names{"-", "a.0", "stage.0.mix", "stage.1.mix"}));
}

TEST(Pretrained, GroupingAndUngroupingKeepTheWeights)
{
    const Model model = network();
    const std::vector ids{model.root.find("a.0")->id, model.root.find("relu")->id, model.root.find("stage")->id};
    const Made group = groupLayers(model, ids);
    const Model grouped = keepingPretrained(model, group.model);
    EXPECT_EQ(namesThere(grouped), namesThere(model));
    const Made once = ungroupKeepingPretrained(grouped, group.layers.front());
    EXPECT_EQ(namesThere(once.model), namesThere(model));
    EXPECT_EQ(namesThere(ungroupKeepingPretrained(once.model, once.layers.back()).model), namesThere(model));
}

} // namespace
} // namespace netloom::test
