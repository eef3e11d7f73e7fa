#include "graph/Edits.h"
#include "graph/Diff.h"
#include "support/Support.h"

namespace netloom::test {
namespace {

Model chain()
{
    return chainOf(R"({"name": "x", "type": "Input"}, {"name": "a", "type": "Dense"},
        {"name": "a.b", "type": "Dense", "share": "a"}, {"name": "loss", "type": "MSELoss"})",
                   R"("outputs": ["a"])");
}

LayerId idOf(const Model& model, std::string_view name)
{
    return model.root.find(name)->id;
}

} // namespace

TEST(Edits, ACopySharesUnchangedLayersAndLeavesTheOriginal)
{
    const Model before = chain();
    const Model after = setAttribute(before, idOf(before, "a"), "units", 3);
    EXPECT_TRUE(before.root.find("a")->attributes["units"].isNull());
    EXPECT_EQ(before.root.layers[0], after.root.layers[0]);
    EXPECT_EQ(diff(before, after).changed, std::vector{idOf(before, "a")});
}

TEST(Edits, WiresAndSharesFollowARename)
{
    const Model model = renameLayer(chain(), idOf(chain(), "a"), "first");
    EXPECT_EQ(model.root.nameOf(model.root.find("a.b")->inputs[0]), "first");
    EXPECT_EQ(attributeOf(model, *model.root.find("a.b"), "share"), Value("first"));
    EXPECT_TRUE(contains(errorOf([&] { (void)renameLayer(model, idOf(model, "x"), "first"); }), "already called"));
}

TEST(Edits, ADanglingWireJoinsALayerThatTakesItsName)
{
    const Model dangling =
        modelOf(R"({"name": "x", "type": "Input"}, {"name": "a", "type": "Dense", "inputs": ["y"]})");
    const Model model = renameLayer(dangling, idOf(dangling, "x"), "y");
    EXPECT_EQ(model.root.find("a")->inputs[0].id, idOf(model, "y"));
}

TEST(Edits, RemovingDropsReferencesAndBypassingJoinsTheWires)
{
    const Model removed = removeLayer(chain(), idOf(chain(), "a"));
    EXPECT_TRUE(removed.root.find("a.b")->inputs.empty());
    EXPECT_FALSE(removed.root.find("a.b")->share);
    EXPECT_TRUE(removed.root.outputs.empty());

    const Model bypassed = bypassLayer(chain(), idOf(chain(), "a"));
    EXPECT_EQ(bypassed.root.find("a.b")->inputs[0].id, idOf(bypassed, "x"));
    EXPECT_EQ(diff(chain(), bypassed).removed.size(), 1U);
}

TEST(Edits, MovingChangesNoMeaning)
{
    const ModelDiff moved = diff(chain(), moveLayers(chain(), {{idOf(chain(), "a"), {.x = 5, .y = 6}}}));
    EXPECT_FALSE(moved.changesMeaning());
    EXPECT_EQ(moved.moved.size(), 1U);
}

TEST(Edits, LoopsAreForeseen)
{
    const Model model = chain();
    EXPECT_TRUE(wouldLoop(model.root, idOf(model, "loss"), idOf(model, "a")));
    EXPECT_TRUE(wouldLoop(model.root, idOf(model, "a"), idOf(model, "a")));
    EXPECT_FALSE(wouldLoop(model.root, idOf(model, "x"), idOf(model, "loss")));
}

TEST(Edits, APathTakesTheLongestLayerNameAndMakesObjects)
{
    Model model = setByPath(chain(), "layers.a.b.units", 7);
    model = setByPath(model, "training.optimizer.learning_rate", 0.5);
    EXPECT_EQ(model.root.find("a.b")->attributes["units"], Value(7));
    EXPECT_TRUE(model.root.find("a")->attributes.members().empty());
    EXPECT_EQ(model.setting("training.optimizer.learning_rate"), Value(0.5));
    EXPECT_TRUE(setByPath(model, "training.optimizer.learning_rate", Value()).setting("training").isNull());
    EXPECT_TRUE(contains(errorOf([&] { (void)setByPath(model, "layers.los.weight", 1); }), "Did you mean loss?"));
}

TEST(Edits, ASourceKeepsItsPathWhenItGetsAnOption)
{
    const Model model = setByPath(setByPath({}, "data.train", "t.csv"), "data.train.ignore", Value::array({"id"}));
    EXPECT_EQ(model.setting("data.train"), Value::object({{"path", "t.csv"}, {"ignore", Value::array({"id"})}}));
}

} // namespace netloom::test
