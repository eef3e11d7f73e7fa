#include "base/Json.h"
#include "core/data/Feeds.h"

#include <algorithm>
#include <numeric>

namespace netloom::test {
namespace {

TEST(Dataset, LeavesFloatsAloneAndScalesBytes)
{
    EXPECT_EQ(all(fit(arrays({{"any", floatArray({1, 2}, {300, -2})}}), {input({{2}, "C"})}).training, 0),
              (Numbers{300, -2}));
    const Source pixels = arrays({{"x", npy("|u1", {1, 3, 6}, std::string(17, '\x33') + "\xFF")}});
    Numbers expected(17, 0.2F);
    expected.push_back(1);
    for (const Shape& shape : {Shape{{1, 3, 6}, "CHW"}, Shape{{3, 6, 1}, "HWC"}, Shape{{18}, "C"}})
        EXPECT_EQ(all(fit(pixels, {input(shape)}).training, 0), expected);
}

TEST(Dataset, ScalesBytesAlikeInATargetAndSideBySide)
{
    const std::string pair = npy("|u1", {1, 2}, "\x33\xFF");
    const Dataset denoising =
        fit(arrays({{"x", pair}, {"clean", pair}}), {input({{2}, "C"}), regression("clean", {{2}, "C"})}).training;
    EXPECT_EQ(all(denoising, 1), (Numbers{0.2F, 1}));
    EXPECT_EQ(all(fit(arrays({{"a", pair}, {"b", pair}}), {input({{4}, "C"})}).training, 0),
              (Numbers{0.2F, 1, 0.2F, 1}));
}

TEST(Dataset, NeverReshapesAxesThatAreInAnotherOrder)
{
    EXPECT_TRUE(contains(refusal(arrays({{"x", randomArray({2, 4, 4, 3})}}), {input({{3, 4, 4}, "CHW"})}),
                         "x is declared as 3×4×4 CHW, but each sample of x in"));
}

TEST(Dataset, TakesLabelsInEveryForm)
{
    for (const std::string& labels : {labelArray({2, 0}), floatArray({2, 1}, {2, 0}),
                                      floatArray({2, 3}, {0, 0, 1, 1, 0, 0}), npy("|u1", {2}, {2, 0})})
        EXPECT_EQ(
            all(fit(arrays({{"x", randomArray({2, 4})}, {"label", labels}}), {input({{4}, "C"}), classes(3)}).training,
                1),
            (Numbers{2, 0}));
}

TEST(Dataset, RenumbersClassesOnlyWhenAsked)
{
    const Source source = table("x,label\n1,3\n2,1\n");
    const Feed x = input({{1}, "C"});
    EXPECT_EQ(all(fit(source, {x, classes(5)}).training, 1), (Numbers{3, 1}));
    EXPECT_EQ(all(fit(source, {x, classes(4)}, {.classes = {"a", "b", "c", "d"}}).training, 1), (Numbers{3, 1}));
    EXPECT_EQ(all(fit(source, {x, classes(2)}, {.classes = {"1", "3"}}).training, 1), (Numbers{1, 0}));
    EXPECT_TRUE(contains(refusal(source, {x, classes(3)}),
                         "numbered 0 to 2, but the labels in label of table.csv run from 1 to 3"));
    EXPECT_TRUE(contains(refusal(table("x,label\n1,0.5\n"), {x, classes(3)}), "holds fractions"));
}

TEST(Dataset, OrdersNamedClassesAsListed)
{
    const Source source = table("x,label\n1,dog\n2,cat\n");
    const std::vector feeds{input({{1}, "C"}), classes(3)};
    EXPECT_EQ(all(fit(source, feeds).training, 1), (Numbers{1, 0}));
    EXPECT_EQ(all(fit(source, feeds, {.classes = {"dog", "emu", "cat"}}).training, 1), (Numbers{0, 2}));
    EXPECT_TRUE(contains(refusal(source, feeds, {.classes = {"dog"}}), "the label \"cat\""));
    EXPECT_TRUE(contains(refusal(table("x,label\n1,0\n2,1\n3,oops\n"), feeds), "row 4, column label: \"oops\""));
}

TEST(Dataset, NamesThatLookLikeNumbersStayNamesInAnotherFile)
{
    const std::vector feeds{input({{1}, "C"}), classes(3)};
    const Preprocessing fitted = fit(table("x,label\n1,1\n2,many\n3,none\n"), feeds).preprocessing;
    EXPECT_EQ(all(Dataset(table("x,label\n1,1\n"), feeds, {}, fitted), 1), Numbers{0});
}

TEST(Dataset, StandardisesColumnsAndCodesTexts)
{
    const TrainingData data = fit(table("id,a,same,colour,y\n,1,0.1,red,10\n,3,0.1,blue,30\n"),
                                  {input({{4}, "C"}), regression("y")}, {.ignore = {"id"}});
    EXPECT_EQ(all(data.training, 0), (Numbers{-1, 0, 0, 1, 1, 0, 1, 0}));
    EXPECT_EQ(all(data.training, 1), (Numbers{-1, 1}));
    EXPECT_EQ(data.preprocessing.feeds[1].unitScale(), 10);
}

TEST(Dataset, PixelColumnsShareOneScaleAndMayBeTheTarget)
{
    const Shape image{{1, 1, 2}, "CHW"};
    const TrainingData data = fit(table("p0,p1,label\n0,4,7\n0,4,8\n"), {input(image), regression("x", image)});
    EXPECT_EQ(all(data.training, 0), (Numbers{-1, 1, -1, 1}));
    EXPECT_EQ(all(data.training, 1), all(data.training, 0));
    EXPECT_EQ(data.preprocessing.feeds[1].unitScale(), 2);
}

TEST(Dataset, FitsOnTheTrainingSplitAlone)
{
    const TrainingData data =
        fit(table("a,b\n1,p\n10,q\n100,r\n1000,s\n"), {input({{5}, "C"})}, {}, {.fraction = 0.25});
    const Numbers training = all(data.training, 0);
    EXPECT_NEAR(training[0] + training[5] + training[10], 0, 1e-6);
    EXPECT_EQ(std::ranges::count(all(*data.validation, 0), 0), 4) << "Its category was never seen.";
}

TEST(Dataset, SplitsEvenlyOverClassesBySeed)
{
    std::string text = "x,label\n";
    for (int row = 0; row < 100; ++row)
        text += std::to_string(row) + (row < 80 ? ",0\n" : ",1\n");
    const auto split = [&](std::uint64_t seed) {
        return fit(table(text), {input({{1}, "C"}), classes(2)}, {}, {.fraction = 0.1, .seed = seed});
    };
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        EXPECT_EQ(split(seed).training.size(), 90);
        EXPECT_EQ(all(*split(seed).validation, 1), (Numbers{0, 0, 0, 0, 0, 0, 0, 0, 1, 1}));
        EXPECT_TRUE(std::ranges::is_sorted(all(split(seed).training, 0)));
    }
    EXPECT_EQ(all(*split(1).validation, 0), all(*split(1).validation, 0));
    EXPECT_NE(all(*split(1).validation, 0), all(*split(2).validation, 0));
}

TEST(Dataset, AppliesStoredPreprocessingByColumnName)
{
    const std::vector feeds{input({{3}, "C"}), classes(2)};
    const Preprocessing fitted = fit(table("a,colour,label\n1,red,no\n3,blue,yes\n"), feeds).preprocessing;
    const Preprocessing stored = Preprocessing::fromValue(parseJson(toJson(fitted.toValue()), "stored"), "stored");
    EXPECT_EQ(stored, fitted);

    const Dataset other(table("label,spare,colour,a\nyes,9,red,5\nyes,9,green,2\n"), feeds, {}, stored);
    EXPECT_EQ(all(other, 0), (Numbers{3, 0, 1, 0, 0, 0}));
    EXPECT_EQ(all(other, 1), (Numbers{1, 1}));
    EXPECT_TRUE(
        contains(errorOf([&] { Dataset(table("a,label\n1,no\n"), feeds, {}, stored); }), "reads the field colour"));
    EXPECT_TRUE(contains(errorOf([] { Preprocessing::fromValue(Value::object(), "p.json"); }), "p.json"));
}

TEST(Dataset, GivesAVaryingLengthThatOfTheData)
{
    std::vector feeds{input({{varyingSize, 2}, "TC"}), classes(2, {{varyingSize}, "T"})};
    feeds[1].lengthRules = {{.feed = 0}};
    const auto withLabels = [](const Sizes& sizes) {
        return arrays(
            {{"x", randomArray({1, 3, 2})}, {"label", floatArray(sizes, std::vector<float>(product(sizes)))}});
    };
    EXPECT_EQ(all(fit(withLabels({1, 3}), feeds).training, 0).size(), 6);
    EXPECT_TRUE(contains(refusal(withLabels({1, 4}), feeds), "needs labels of the shape 3"));
}

TEST(Dataset, EachOfSeveralInputsNeedsItsOwnField)
{
    const std::vector feeds{input({{1}, "C"}, "left"), input({{1}, "C"}, "right")};
    EXPECT_EQ(all(fit(arrays({{"right", labelArray({2})}, {"left", labelArray({1})}}), feeds).training, 1), Numbers{2});
    EXPECT_TRUE(contains(refusal(arrays({{"rihgt", labelArray({2})}, {"left", labelArray({1})}}), feeds),
                         "Did you mean rihgt?"));
}

TEST(Dataset, ReusesTheBatch)
{
    const Dataset data = fit(arrays({{"x", floatArray({3}, {5, 6, 7})}}), {input({{1}, "C"})}).training;
    Batch batch;
    data.fill(batch, Sizes{0, 1});
    const std::byte* memory = batch.tensors[0].bytes().data();
    data.fill(batch, Sizes{1});
    EXPECT_EQ(batch.tensors[0].sizes(), (Sizes{1, 1}));
    data.fill(batch, Sizes{2, 0});
    EXPECT_EQ(batch.tensors[0].bytes().data(), memory);
    EXPECT_EQ(batch.tensors[0].get(0), 7);
}

} // namespace
} // namespace netloom::test
