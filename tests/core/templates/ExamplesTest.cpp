#include "templates/Examples.h"
#include "diagnosis/Diagnosis.h"
#include "resources/Resources.h"
#include "support/Support.h"

#include <algorithm>

namespace netloom::test {
namespace {

TEST(Examples, ListEveryBundledModelWithDigitsFirst)
{
    EXPECT_EQ(examples().front().name, "digits");
    EXPECT_EQ(std::ssize(examples()), std::ranges::count_if(resources(), [](const Resource& file) {
                  return file.path.starts_with("models/") || file.path.starts_with("pretrained/");
              }));
}

TEST(Examples, AreReadyToTrainAfterOneFixAtMost)
{
    for (const Example& example : examples()) {
        if (example.kind == Example::Kind::Pretrained)
            continue;
        const Model model = example.model();
        const Repair repaired = repair(model, gatherFacts(model));
        EXPECT_TRUE(repaired.left.empty()) << example.name;
        const bool showsAMistake = example.name == "zero-width" || example.name == "scrambling-reshape";
        EXPECT_EQ(repaired.fixed.size(), showsAMistake ? 1 : 0) << example.name;
        EXPECT_FALSE(trainingObstacle(model, {})) << example.name;
    }
}

TEST(Examples, SuggestTheNearestName)
{
    EXPECT_TRUE(contains(errorOf([] { findExample("digts"); }), "Did you mean digits?"));
    EXPECT_TRUE(contains(errorOf([] { findExample("xyz"); }), "digits, wine"));
}

} // namespace
} // namespace netloom::test
