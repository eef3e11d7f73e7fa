#include "core/data/Feeds.h"
#include "data/generated/Generators.h"

#include <cmath>

namespace netloom::test {
namespace {

const Feed steps = input({{varyingSize, 2}, "TC"});
const Feed oneChannel = input({{varyingSize, 1}, "TC"});
const Feed binary{.kind = Feed::Kind::BinaryTarget, .field = "label", .layer = "loss", .shape = {{1}, "C"}};

Feed following(Feed target, const std::vector<LengthFormula>& formulas = {})
{
    target.lengthRules = {{.feed = 0}};
    for (const LengthFormula& formula : formulas)
        target.lengthRules.push_back({.from = {int(target.lengthRules.size()) - 1}, .formula = formula});
    return target;
}

Feed tags(std::int64_t count)
{
    return following(classes(count, {{varyingSize}, "T"}));
}

/// Two samples of one and two steps, padded to three.
Source padded(const std::string& label)
{
    return arrays({{"x", floatArray({2, 3, 2}, {1, 2, NAN, NAN, NAN, NAN, 3, 4, 5, 6, INFINITY, NAN})},
                   {"x_length", labelArray({1, 2})},
                   {"label", label}});
}

SampleLengths lengthsOf(const Dataset& data)
{
    Batch batch;
    data.fillRange(batch, 0, data.size());
    return batch.lengths.front();
}

TEST(Sequences, ArraysAreCutToTheirLengthsInEitherOrder)
{
    const Dataset timeFirst = fit(padded(labelArray({0, 1})), {steps, classes(2)}).training;
    EXPECT_EQ(all(timeFirst, 0), (Numbers{1, 2, 0, 0, 3, 4, 5, 6}));
    EXPECT_EQ(lengthsOf(timeFirst), (SampleLengths{1, 2}));
    const Source channelsFirst =
        arrays({{"any", floatArray({2, 2, 3}, {1, NAN, NAN, 2, NAN, NAN, 3, 5, NAN, 4, 6, NAN})},
                {"any_length", labelArray({1, 2})}});
    EXPECT_EQ(all(fit(channelsFirst, {input({{2, varyingSize}, "CT"})}).training, 0),
              (Numbers{1, 0, 2, 0, 3, 5, 4, 6}));
}

TEST(Sequences, PaddingInTargetsIsNeverRead)
{
    const Numbers expected{2, 0, 1, 0};
    EXPECT_EQ(all(fit(padded(floatArray({2, 3}, {2, -100, 77, 1, 0, NAN})), {steps, tags(3)}).training, 1), expected);
    const std::string oneHot = floatArray({2, 3, 3}, {0, 0, 1, 0, 0, 0, 9, 9, 9, 0, 1, 0, 1, 0, 0, NAN, 1, 1});
    EXPECT_EQ(all(fit(padded(oneHot), {steps, tags(3)}).training, 1), expected);
    const std::string classesFirst = floatArray({2, 3, 3}, {0, 9, 9, 0, 0, 0, 1, 1, 1, 0, 1, NAN, 1, 0, 0, 0, 0, 1});
    EXPECT_EQ(all(fit(padded(classesFirst), {steps, tags(3)}).training, 1), expected);

    const TrainingData named = fit(padded(npy("|S1", {2, 3}, "B__AO#")), {steps, tags(3)});
    EXPECT_EQ(named.preprocessing.feeds[1].classes, (std::vector<std::string>{"O", "A", "B"}));
    EXPECT_EQ(all(named.training, 1), expected);

    const Source shares = padded(floatArray({2, 3}, {1, -100, NAN, 0.5, 0, 7}));
    Feed target = following(regression("label", {{varyingSize, 1}, "TC"}));
    for (const Feed::Kind kind : {Feed::Kind::ValueTarget, Feed::Kind::BinaryTarget}) {
        target.kind = kind;
        EXPECT_EQ(all(fit(shares, {steps, target}).training, 1), (Numbers{1, 0, 0.5, 0}));
    }
}

TEST(Sequences, TargetsFollowTheNetworksLengthFormula)
{
    const Feed halved = following(classes(3, {{varyingSize}, "T"}), {{.offset = 1, .divisor = 2}});
    EXPECT_EQ(all(fit(padded(floatArray({2, 2}, {2, -100, 1, -100})), {steps, halved}).training, 1), (Numbers{2, 1}));
}

TEST(Sequences, FaultsAmongRealStepsAreNamed)
{
    EXPECT_TRUE(
        contains(refusal(padded(floatArray({2, 3}, {0, 0, 0, 1, -100, 0})), {steps, tags(3)}), "from -100 to 1"));
    const auto withLengths = [](const std::vector<float>& lengths) {
        return refusal(arrays({{"x", floatArray({2, 2, 1}, {1, 2, 3, NAN})}, {"x_length", floatArray({2}, lengths)}}),
                       {oneChannel});
    };
    EXPECT_TRUE(contains(withLengths({1, 2}), "NaN in sample 1"));
    EXPECT_TRUE(contains(withLengths({3, 1}), "x_length is 3 for sample 0"));
    EXPECT_TRUE(contains(withLengths({1, 0}), "x_length is 0 for sample 1"));
    EXPECT_TRUE(contains(withLengths({1.5, 1}), "x_length is 1.5 for sample 0"));
}

TEST(Sequences, ArraysThatOnlyEndInLengthAreFeatures)
{
    const Source flowers = arrays({{"petal_length", floatArray({1}, {1.5})}, {"sepal_length", floatArray({1}, {4})}});
    EXPECT_EQ(all(fit(flowers, {input({{2}, "C"})}).training, 0), (Numbers{1.5, 4}));
}

TEST(Sequences, TableRowsMayComeInAnyOrder)
{
    const Source ordered = table("sequence,time,a,label\n2,1,1,cat\n2,9,1,cat\n2,10,3,cat\n10,0,3,dog\n");
    const Source mixed = table("time,label,a,sequence\n10,cat,3,2\n0,dog,3,10\n1,cat,1,2\n9,cat,1,2\n");
    for (const Source& source : {ordered, mixed}) {
        const Dataset data = fit(source, {oneChannel, classes(2)}).training;
        EXPECT_EQ(all(data, 0), (Numbers{-1, -1, 1, 1, 0, 0}));
        EXPECT_EQ(all(data, 1), (Numbers{0, 1}));
        EXPECT_EQ(lengthsOf(data), (SampleLengths{3, 1}));
    }
}

TEST(Sequences, TablesGiveATargetAStepOrASequence)
{
    const Source source = table("sequence,time,a,label,y\np,0,1,B,10\np,1,2,O,10\nq,0,3,O,30\n");
    const std::vector feeds{
        oneChannel, tags(2),
        Feed{.kind = Feed::Kind::ValueTarget, .field = "y", .layer = "second", .shape = {{1}, "C"}}};
    const Dataset data = fit(source, feeds).training;
    EXPECT_EQ(all(data, 1), (Numbers{1, 0, 0, 0}));
    EXPECT_EQ(all(data, 2), (Numbers{-1, 1}));
    EXPECT_TRUE(contains(refusal(source, {oneChannel, classes(2)}, {.ignore = {"y"}}),
                         "rows 2 and 3: label changes from B to O within sequence p"));
}

TEST(Sequences, TablesThatCannotBeOrderedAreRefused)
{
    EXPECT_TRUE(contains(errorOf([] { table("sequence,time,a\np,0,1\nq,0,1\np,0,2\n"); }),
                         "rows 2 and 4: sequence p has the time 0 twice"));
    EXPECT_TRUE(contains(errorOf([] { table("sequence,time,a\np,01/02/2024,1\n"); }), "date_order"));
    EXPECT_TRUE(contains(errorOf([] { table("sequence,time,a\np,0,1\n,1,1\n"); }), "row 3, column sequence"));
    EXPECT_EQ(all(fit(table("sequence,time,a\np,2024-03-01,3\np,2024-02-11,1\n"), {oneChannel}).training, 0),
              (Numbers{-1, 1}));
}

TEST(OneHotMaps, MayHaveTheirClassesFirst)
{
    const Source source =
        arrays({{"x", randomArray({2, 1})},
                {"label", floatArray({2, 2, 2, 2}, {1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0})}});
    EXPECT_EQ(all(fit(source, {input({{1}, "C"}), classes(2, {{2, 2}, "HW"})}).training, 1),
              (Numbers{0, 1, 0, 0, 1, 1, 1, 0}));
}

TEST(BinaryTargets, AreSharesOrTwoNamesAndNeverStandardised)
{
    const std::vector feeds{input({{1}, "C"}), binary};
    EXPECT_EQ(all(fit(table("x,label\n1,0\n2,1\n3,0.25\n"), feeds).training, 1), (Numbers{0, 1, 0.25}));
    const Source named = table("x,label\n1,yes\n2,no\n");
    EXPECT_EQ(all(fit(named, feeds).training, 1), (Numbers{1, 0}));
    EXPECT_EQ(all(fit(named, feeds, {.classes = {"yes", "no"}}).training, 1), (Numbers{0, 1}));
    EXPECT_TRUE(contains(refusal(table("x,label\n1,a\n2,b\n3,c\n"), feeds), "3 classes: a, b, c"));
    EXPECT_TRUE(contains(refusal(table("x,label\n1,1\n2,2\n"), feeds), "from 1 to 2"));
}

TEST(GeneratedData, IsTheSameEveryTime)
{
    for (const generated::Generator& generator : generated::all) {
        const std::string location = "builtin:" + std::string(generator.name);
        const Source first = readSource(location);
        const Source second = readSource(location);
        for (const FieldSummary& field : first.summary.fields) {
            EXPECT_TRUE(field.flaw.empty()) << location;
            EXPECT_TRUE(*first.valuesOf(field.name) == *second.valuesOf(field.name)) << location;
        }
    }
}

} // namespace
} // namespace netloom::test
