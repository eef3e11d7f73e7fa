#include "base/Json.h"
#include "core/data/Feeds.h"
#include "data/Augmenter.h"
#include "data/Notices.h"
#include "data/text/Tags.h"
#include "data/text/Words.h"

#include <cmath>
#include <set>

namespace netloom::test {
namespace {

using Samples = std::vector<std::int64_t>;

Samples samplesOf(const Dataset& data)
{
    return {data.sourceSamples().begin(), data.sourceSamples().end()};
}

Preprocessing stored(const Preprocessing& fitted)
{
    return Preprocessing::fromValue(parseJson(toJson(fitted.toValue()), "stored"), "stored");
}

/// In the data's own units, where one column fills the feed.
Numbers restored(const TrainingData& data, const Dataset& part, std::size_t feed)
{
    const FieldCoding& coding = data.preprocessing.feeds[feed].fields.front();
    Numbers values = all(part, feed);
    for (double& value : values)
        value = std::round(value * coding.deviation + coding.mean);
    return values;
}

std::string series(int rows)
{
    std::string text = "value\n";
    for (int row = 0; row < rows; ++row)
        text += std::to_string(row) + "\n";
    return text;
}

TEST(Gaps, AreFilledFromTheTrainingSplit)
{
    const Source source = table("x,kind\n1,a\n1,b\nNA,\n10,a\n1000,a\n");
    const std::vector feeds{input({{3}, "C"}, "in")};
    const SplitOptions lastHeldOut{.fraction = 0.2, .kind = SplitOptions::Kind::Time};
    const TrainingData mean = fit(source, feeds, {}, lastHeldOut);
    EXPECT_EQ(mean.preprocessing.feeds[0].fields[0].mean, 4);
    EXPECT_EQ(all(mean.training.subset(Samples{2}), 0), (Numbers{0, 0, 0}));
    const TrainingData median = fit(source, feeds, {.imputation = Imputation::Median}, lastHeldOut);
    EXPECT_EQ(all(median.training, 0)[6], all(median.training, 0)[0]);
    EXPECT_EQ(stored(median.preprocessing), median.preprocessing);
    EXPECT_TRUE(contains(refusal(source, feeds, {.imputation = Imputation::None}),
                         "row 4, column x: \"NA\" marks a missing value"));
}

TEST(Gaps, InATargetLeaveTheSampleOutAndSaySo)
{
    const Source source = table("x,label\n1,b\n2,\n3,a\n");
    const std::vector feeds{input({{1}, "C"}), classes(2)};
    const TrainingData data = fit(source, feeds);
    EXPECT_EQ(samplesOf(data.training), (Samples{0, 2}));
    EXPECT_EQ(all(data.training, 1), (Numbers{1, 0}));
    EXPECT_TRUE(contains(
        noticesOf(source.summary, feeds, bindFields(source.summary, feeds, {}), {}, false).at(0).message.english(),
        "1 row has no label, so samples that need it as their target are left out. table.csv, row 3"));
    EXPECT_EQ(Dataset(source, feeds, {.unread = {"loss"}}, data.preprocessing).size(), 3);
    EXPECT_TRUE(contains(refusal(table("x,label\n1,\n"), feeds), "No sample has its whole target"));
}

TEST(StoredPreprocessing, MeetsOtherSpellingsOfNamesAndAnswers)
{
    const std::vector feeds{input({{3}, "C"}), classes(2)};
    const Preprocessing fitted = stored(fit(table("body mass,paid,label\n1,No,Cat\n3,Yes,Dog\n"), feeds).preprocessing);
    const Dataset other(table("LABEL,Paid,Body_Mass\ndog,TRUE,3\n"), feeds, {}, fitted);
    EXPECT_EQ(all(other, 0), (Numbers{1, 0, 1}));
    EXPECT_EQ(all(other, 1), Numbers{1});

    const std::vector dated{input({{1}, "C"})};
    const Preprocessing days = stored(fit(table("x\n2024-01-01\n2024-01-03\n"), dated).preprocessing);
    EXPECT_EQ(all(Dataset(table("x\n4 Jan 2024\n"), dated, {}, days), 0), Numbers{2});
    EXPECT_TRUE(contains(errorOf([&] { Dataset(table("x\n45295\n"), dated, {}, days); }), "is trained on dates"));
}

TEST(StoredPreprocessing, RemembersHowNumbersAndDatesWereWritten)
{
    const std::vector feeds{input({{3}, "C"}, "in")};
    const Preprocessing fitted = stored(fit(table("x\tday\tshare\n0,5\t31/01/2024\t5%\n"), feeds).preprocessing);
    const Source other = table("x\tday\tshare\n1.234\t01/02/2024\t5\n", {.trainedHabits = fitted.habits});
    EXPECT_EQ(valuesOf(other, "x"), Numbers{1234});
    EXPECT_EQ(valuesOf(other, "day"), Numbers{19754});
    const std::vector<Notice> notices =
        noticesOf(other.summary, feeds, bindFields(other.summary, feeds, {}, &fitted), {}, true);
    ASSERT_EQ(notices.size(), 3U);
    EXPECT_EQ(notices[0].message.english(), "share in table.csv is written with no unit, but in training with %.");
    EXPECT_TRUE(contains(notices[1].message.english(), "It is read as 1234, like the training data"));
}

TEST(Splits, KeepGroupsTogetherAndOutOfTheFeatures)
{
    std::string text = "patient,x\n";
    for (int row = 0; row < 60; ++row)
        text += "p" + std::to_string(row % 10) + "," + std::to_string(row) + "\n";
    std::set<Samples> splits;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const TrainingData data =
            fit(table(text), {input({{1}, "C"}, "in")}, {.group = "patient"},
                {.fraction = 0.2, .seed = seed, .kind = SplitOptions::Kind::Group, .field = "patient"});
        std::set<std::int64_t> heldOut;
        for (const std::int64_t row : samplesOf(*data.validation))
            heldOut.insert(row % 10);
        EXPECT_EQ(heldOut.size(), 2U);
        EXPECT_EQ(data.validation->size(), 12);
        splits.insert(samplesOf(*data.validation));
    }
    EXPECT_GT(splits.size(), 1U);
    EXPECT_TRUE(
        contains(splitFault(table(text).summary, {.fraction = 0.2, .kind = SplitOptions::Kind::Group, .field = "ward"})
                     .english(),
                 "names ward, which table.csv does not have"));
}

TEST(Splits, ByTimeHoldOutTheLatestAndNeverCutOneTime)
{
    const Source source = table("day,x\n2024-03-01,1\n2024-01-01,2\n2024-03-01,3\n2024-02-01,4\n");
    const TrainingData data =
        fit(source, {input({{1}, "C"})}, {}, {.fraction = 0.25, .kind = SplitOptions::Kind::Time});
    EXPECT_EQ(samplesOf(*data.validation), (Samples{0, 2}));
}

TEST(Windows, GiveThePastAndTheRowsUpToTheHorizon)
{
    const Source source = table(series(9), {.window = 3, .horizon = 2, .stride = 2});
    for (const Shape& shape : {Shape{{3, 1}, "TC"}, Shape{{1, varyingSize}, "CT"}, Shape{{3}, "C"}}) {
        const TrainingData data = fit(source, {input(shape), regression("value", {{2}, "C"})});
        EXPECT_EQ(restored(data, data.training, 0), (Numbers{0, 1, 2, 2, 3, 4, 4, 5, 6}));
        EXPECT_EQ(restored(data, data.training, 1), (Numbers{3, 4, 5, 6, 7, 8}));
    }
    const TrainingData last = fit(source, {input({{3, 1}, "TC"}), regression("value")});
    EXPECT_EQ(restored(last, last.training, 1), (Numbers{4, 6, 8}));
    EXPECT_TRUE(contains(refusal(source, {input({{4, 1}, "TC"})}), "each window of table.csv is 3×1 TC"));
    EXPECT_TRUE(contains(errorOf([] { table(series(4), {.window = 3, .horizon = 2}); }), "needs 5"));
}

TEST(Windows, LayColumnsOutInTheInputsOrderAndRowsInTime)
{
    const Source source = table("day,a,y\n2024-01-03,9,9\n2024-01-02,3,10\n2024-01-01,1,30\n", {.window = 2});
    EXPECT_TRUE(contains(remarksOf(source), "put in the order of day"));
    EXPECT_EQ(all(fit(source, {input({{2, 2}, "TC"}), regression("y")}).training, 0), (Numbers{-1, 1, 1, -1}));
    const Source wider = table("a,b,y\n1,5,30\n3,5,10\n9,9,9\n", {.window = 2});
    EXPECT_EQ(all(fit(wider, {input({{3, 2}, "CT"}), regression("y")}).training, 0), (Numbers{-1, 1, 0, 0, 1, -1}));
    EXPECT_EQ(table("sequence,time,y\np,0,1\np,1,2\nq,0,3\nq,1,4\nq,2,5\n", {.window = 1}).summary.windows.starts,
              (Samples{0, 2, 3}));
}

TEST(Windows, ValidateOnTheLatestAndShareNoTargetRow)
{
    const TrainingData data = fit(table(series(26), {.window = 4, .horizon = 3}),
                                  {input({{4, 1}, "TC"}), regression("value", {{3}, "C"})}, {}, {.fraction = 0.2});
    EXPECT_EQ(samplesOf(*data.validation), (Samples{16, 17, 18, 19}));
    EXPECT_EQ(std::ranges::max(restored(data, data.training, 1)), 19);
    EXPECT_EQ(std::ranges::min(restored(data, *data.validation, 1)), 20);
    EXPECT_EQ(data.preprocessing.feeds[0].fields[0].mean, 8) << "Rows 0 to 16 are the training windows'.";
}

Feed words(std::int64_t vocabulary)
{
    return {.kind = Feed::Kind::Indices,
            .field = "words",
            .layer = "words",
            .shape = {{varyingSize}, "T"},
            .vocabulary = vocabulary};
}

Source tokens(const std::string& text)
{
    return readTokens(text, {.location = "tags.conll"});
}

TEST(Text, IsCutIntoWords)
{
    EXPECT_EQ(wordsOf("Don't STOP, Ünal—猫が 42x"),
              (Names{"don", "'", "t", "stop", ",", "ünal", "—", "猫", "が", "42x"}));
}

TEST(Text, GetsItsVocabularyFromTheTrainingSplit)
{
    const Source source = table("text,label\nb a b,0\nB c,1\nnew b,1\n");
    const std::vector feeds{words(100), classes(2)};
    const TrainingData data = fit(source, feeds, {}, {.fraction = 0.3, .kind = SplitOptions::Kind::Time});
    EXPECT_EQ(stored(data.preprocessing).feeds[0].fields[0].words, (Names{"b", "a", "c"}));
    EXPECT_EQ(all(data.training, 0), (Numbers{4, 5, 4, 4, 6, 0}));
    EXPECT_EQ(all(*data.validation, 0), (Numbers{1, 4}));
    EXPECT_EQ(all(fit(source, {words(5), classes(2)}, {.mostWords = 2}).training, 0), (Numbers{4, 1, 4, 1, 1, 4}));
    EXPECT_EQ(fit(source, feeds, {.leastWordCount = 2}).preprocessing.feeds[0].fields[0].words, Names{"b"});
    EXPECT_TRUE(contains(refusal(source, {words(3), classes(2)}), "need at least 5"));
}

TEST(Text, TokenFilesReadAlikeInEveryDialect)
{
    Feed tags = classes(3, {{varyingSize}, "T"});
    tags.lengthRules = {{.feed = 0}};
    for (const char* text : {
             "Ada\tB-PER\n\"\tO\n\n#\tO\n",
             "\r\nAda B-PER \r\n\" O\r\n\r\n\r\n# O",
             "-DOCSTART- -X- O\n\nAda NNP B-PER\n\" PUN O\n\n# SYM O\n",
             "# sent_id = 1\n1\tAda\tB-PER\t-\n2\t\"\tO\t-\n\n# text = #\n1\t#\tO\t-\n",
             "word\ttag\nAda\tB-PER\n\"\tO\n\n#\tO\n",
         }) {
        SCOPED_TRACE(text);
        EXPECT_TRUE(looksLikeTokens(text, "data.txt"));
        const TrainingData data = fit(tokens(text), {words(100), tags});
        EXPECT_EQ(data.preprocessing.feeds[0].fields[0].words, (Names{"\"", "#", "Ada"}));
        EXPECT_EQ(all(data.training, 0), (Numbers{6, 4, 5, 0}));
        EXPECT_EQ(all(data.training, 1), (Numbers{1, 0, 0, 0}));
    }
    EXPECT_TRUE(contains(errorOf([] { tokens("a\tO\nb\n"); }), "tags.conll, row 2: there is 1 column"));
    const Vocabulary none({});
    EXPECT_EQ((std::vector{none.idOf("ada"), none.idOf("Émile"), none.idOf("1815")}), (std::vector{1, 2, 3}));
}

TEST(Text, EntitiesCountOnlyWhenWhole)
{
    using Tags = std::vector<std::int32_t>;
    EntityCount count({"O", "B-LOC", "B-PER", "I-LOC", "I-PER"});
    // Right although it starts with I; cut short; of another type.
    count.addSentence(Tags{2, 4, 0, 1, 3, 2}, Tags{4, 4, 0, 1, 0, 1});
    // Two entities run together, and one goes on from no earlier sentence.
    count.addSentence(Tags{1, 2, 2}, Tags{3, 2, 4});
    EXPECT_DOUBLE_EQ(count.precision(), 2.0 / 5);
    EXPECT_DOUBLE_EQ(count.recall(), 2.0 / 6);
    EXPECT_DOUBLE_EQ(count.f1(), 4.0 / 11);
}

class Augmenting : public testing::Test {
protected:
    static constexpr std::int64_t pixels = 48;

    /// An image of 6×8 whose two channels, and whose mask, all hold each pixel's number.
    static Batch changed(const Augmentation& augmentation, std::int64_t epoch, const std::string& axes = "CHW")
    {
        Batch batch{.samples = 1,
                    .tensors = {Tensor(DataType::Float32, axes == "CHW" ? Sizes{1, 2, 6, 8} : Sizes{1, 6, 8, 2}),
                                Tensor(DataType::Int32, {1, 6, 8})}};
        for (std::int64_t index = 0; index < 2 * pixels; ++index) {
            batch.tensors[0].set(index, double(axes == "CHW" ? index % pixels : index / 2));
            batch.tensors[1].set(index % pixels, double(index % pixels));
        }
        const std::vector feeds{input(Shape{{2, 6, 8}, "CHW"}.ordered(axes)), classes(pixels, {{6, 8}, "HW"})};
        Augmenter(feeds, augmentation, 1).apply(batch, Samples{0}, epoch);
        return batch;
    }
};

TEST_F(Augmenting, FlipsAndShiftsMoveImageAndMaskExactlyAlike)
{
    std::set<double> corners;
    for (std::int64_t epoch = 0; epoch < 200; ++epoch) {
        const Batch first = changed({.flip = true, .shift = 1}, epoch);
        const Batch last = changed({.flip = true, .shift = 1}, epoch, "HWC");
        for (std::int64_t pixel = 0; pixel < pixels; ++pixel) {
            ASSERT_EQ(first.tensors[0].get(pixels + pixel), first.tensors[1].get(pixel));
            ASSERT_EQ(last.tensors[0].get(2 * pixel), first.tensors[1].get(pixel));
        }
        corners.insert(first.tensors[1].get(0));
    }
    EXPECT_EQ(corners, (std::set<double>{0, 1, 6, 7, 8, 9, 14, 15}));
}

TEST_F(Augmenting, TurnsAndCropsKeepTheMaskWithinHalfAPixel)
{
    for (const Augmentation& augmentation : {Augmentation{.crop = 0.5}, Augmentation{.rotationDegrees = 90}}) {
        std::set<double> corners;
        for (std::int64_t epoch = 0; epoch < 20; ++epoch) {
            const Batch batch = changed(augmentation, epoch);
            for (std::int64_t pixel = 0; pixel < pixels; ++pixel)
                ASSERT_NEAR(batch.tensors[0].get(pixel), batch.tensors[1].get(pixel), 4.51)
                    << "Half a row and half a column.";
            corners.insert(batch.tensors[1].get(0));
        }
        EXPECT_GT(corners.size(), 2U);
    }
}

TEST_F(Augmenting, BrightnessAndNoiseSpareTheTargetAndRepeat)
{
    const Batch plain = changed({}, 0);
    const Batch bright = changed({.brightness = 0.2}, 0);
    const double factor = bright.tensors[0].get(1);
    EXPECT_TRUE(factor != 1 && std::abs(factor - 1) <= 0.2);
    EXPECT_NEAR(bright.tensors[0].get(40), 40 * factor, 1e-4);
    double squares = 0;
    for (std::int64_t epoch = 0; epoch < 50; ++epoch) {
        const Batch noisy = changed({.noise = 0.5}, epoch);
        ASSERT_TRUE(noisy.tensors[1] == plain.tensors[1] &&
                    noisy.tensors[0] == changed({.noise = 0.5}, epoch).tensors[0]);
        for (std::int64_t index = 0; index < 2 * pixels; ++index)
            squares += std::pow(noisy.tensors[0].get(index) - plain.tensors[0].get(index), 2);
    }
    EXPECT_NEAR(std::sqrt(squares / (100 * pixels)), 0.5, 0.02);
}

} // namespace
} // namespace netloom::test
