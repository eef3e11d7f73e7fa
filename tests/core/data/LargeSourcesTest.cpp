#include "base/Files.h"
#include "core/data/Feeds.h"
#include "training/StepBatches.h"

#include <cmath>
#include <numeric>

namespace fs = std::filesystem;

/// Arrays and images, whether they are held in memory or stream.
namespace netloom::test {
namespace {

const ReadOptions streaming{.memoryBytes = 0};

std::vector<float> counting(std::size_t count, float first = 0)
{
    std::vector<float> values(count);
    std::iota(values.begin(), values.end(), first);
    return values;
}

class LargeSources : public testing::Test {
protected:
    std::string why(const std::string& name) const
    {
        return errorOf([&] { readSource(folder / name); });
    }

    TemporaryFolder folder;
};

TEST_F(LargeSources, ArraysStreamAsTheyLoadFromEveryFormat)
{
    // Several runs of reading.
    constexpr std::int64_t samples = 4500;
    constexpr std::int64_t width = 1000;
    const std::vector<float> values = counting(samples * width);
    std::vector<float> transposed(values.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        transposed[index % width * samples + index / width] = values[index];
    const std::string rows = floatArray({samples, width}, values);
    const std::string columns = npy("<f4", {samples, width}, bytesOf(transposed), true);
    for (const std::string& path :
         {folder.write("x.npy", rows).string(), folder.write("f/x.npy", columns).string(),
          writeNpz(folder / "stored.npz", {{"x", rows}}), writeNpz(folder / "packed.npz", {{"x", columns}}, true),
          writeHdf5(folder / "plain.h5", {{"x", {{samples, width}, values}}}),
          writeHdf5(folder / "chunked.h5", {{"x", {{samples, width}, values, 700}}})}) {
        SCOPED_TRACE(path);
        const Source source = readSource(path, streaming);
        const FieldSummary& field = source.summary.fields.front();
        EXPECT_EQ(field.most, values.back());
        EXPECT_NEAR(field.mean, values.back() / 2, 1e-3);
        const Dataset data = fit(source, {input({{width}, "C"})}).training;
        ASSERT_TRUE(data.streams());
        Batch batch;
        data.fill(batch, Sizes{samples - 1, 0, 2222});
        EXPECT_EQ((Numbers{batch.tensors[0].get(width - 1), batch.tensors[0].get(width + 1),
                           batch.tensors[0].get(2 * width + 5)}),
                  (Numbers{values.back(), 1, 2'222'005}));
        EXPECT_TRUE(std::ranges::equal(readSource(path).valuesOf("x")->values<float>(), values));
    }
}

TEST_F(LargeSources, StreamedPaddingAndOneHotLabelsAreReadAsInMemory)
{
    const std::string path = writeNpz(folder / "p.npz", {{"x", floatArray({2, 2, 2}, {1, NAN, 2, NAN, 3, 5, 4, 6})},
                                                         {"x_length", labelArray({1, 2})},
                                                         {"label", floatArray({2, 3}, {0, 0, 1, 0, 1, 0})}});
    const Dataset data = fit(readSource(path, streaming), {input({{2, varyingSize}, "CT"}), classes(3)}).training;
    EXPECT_TRUE(data.streams());
    EXPECT_EQ(all(data, 0), (Numbers{1, 0, 2, 0, 3, 5, 4, 6}));
    EXPECT_EQ(all(data, 1), (Numbers{2, 1}));
}

TEST_F(LargeSources, BatchesMadeAheadAreThoseMadeOnTheSpot)
{
    const std::string path = folder.write("x.npy", floatArray({50, 2}, counting(100)));
    const std::vector feeds{input({{2}, "C"})};
    const Dataset held = fit(readSource(path), feeds).training;
    const Dataset streamed = fit(readSource(path, streaming), feeds).training;
    const StepBatches::Order order{.batchSize = 4, .parts = 2, .seed = 3};
    StepBatches direct(held, order);
    StepBatches ahead(streamed, order);
    for (const std::int64_t step : {0, 1, 2, 3, 6, 7, 8, 2, 20, 21}) {
        const std::span expected = direct.of(step);
        const std::span made = ahead.of(step);
        ahead.of(step + 1);
        EXPECT_TRUE(std::ranges::equal(made, expected, {}, &Batch::tensors, &Batch::tensors)) << step;
    }
    fs::resize_file(path, 100);
    EXPECT_TRUE(contains(errorOf([&] { ahead.of(40); }), "became shorter"));
}

TEST_F(LargeSources, NpyFindsItsLabelsAndAFolderItsArrays)
{
    folder.write("X_train.npy", randomArray({2, 3}));
    folder.write("y_train.npy", labelArray({1, 0}));
    EXPECT_EQ(valuesOf(readSource(folder / "X_train.npy"), "label"), (Numbers{1, 0}));
    EXPECT_EQ(valuesOf(readSource(folder.path()), "y_train"), (Numbers{1, 0}));
}

TEST_F(LargeSources, ACaffeListJoinsItsFiles)
{
    fs::create_directory(folder / "parts");
    writeHdf5(folder / "parts/a.h5", {{"data", {{2, 2}, counting(4)}}, {"label", {{2, 1}, {1, 0}}}});
    writeHdf5(folder / "b 2", {{"data", {{1, 2}, counting(2, 4), 1}}, {"label", {{1, 1}, {2}}}});
    const std::string list = folder.write("train.txt", "parts/a.h5\r\n\r\n" + (folder / "b 2").string() + " \r\n");
    for (const ReadOptions& options : {ReadOptions(), streaming}) {
        const Dataset data = fit(readSource(list, options), {input({{2}, "C"}, "data"), classes(3)}).training;
        EXPECT_EQ(all(data, 0), (Numbers{0, 1, 2, 3, 4, 5}));
        EXPECT_EQ(all(data, 1), (Numbers{1, 0, 2}));
    }
    EXPECT_EQ(sourceFiles(list).size(), 3U);

    folder.write("gone.txt", "parts/a.h5\nparts/gone.h5\n");
    EXPECT_TRUE(contains(why("gone.txt"), "gone.h5 does not exist"));
    writeHdf5(folder / "wide.h5", {{"data", {{1, 3}, counting(3)}}, {"label", {{1, 1}, {2}}}});
    folder.write("mixed.txt", "parts/a.h5\nwide.h5\n");
    EXPECT_TRUE(contains(why("mixed.txt"), "wide.h5: the array data is 1×3"));
    folder.write("cut.h5", readFile(folder / "wide.h5").substr(0, 600));
    EXPECT_TRUE(contains(why("cut.h5"), "cannot be read as HDF5"));
}

TEST_F(LargeSources, FilesThatClaimTooMuchAreRefused)
{
    writeHdf5(folder / "hollow.h5", {{"x", {{1'000'000'000, 1000}, {}, 1}}});
    EXPECT_TRUE(contains(why("hollow.h5"), "claims 1000000000×1000 values"));
    folder.write("hollow.npy", npy("<f4", {1'000'000'000, 1000}, "1234"));
    EXPECT_TRUE(contains(why("hollow.npy"), "that its header promises"));

    // The archive's directory declares a gigabyte.
    std::string archive = readFile(writeNpz(folder / "small.npz", {{"x", randomArray({4})}}, true));
    archive[archive.find("PK\1\2") + 27] = 0x40;
    folder.write("swelling.npz", archive);
    EXPECT_TRUE(contains(why("swelling.npz"), "would unpack to more than the limit of 256.0 MiB"));

    // A bitmap's header, for 20,000 by 20,000 pixels.
    folder.write("huge.bmp",
                 "BM" + bytesOf<std::int32_t>({0, 0, 54, 40, 20'000, 20'000, 1 | 24 << 16, 0, 0, 0, 0, 0, 0}));
    EXPECT_TRUE(contains(readSource(folder / "huge.bmp").summary.fields.front().flaw.english(),
                         "more than the limit of 100,000,000 pixels"));
}

Numbers shares(const std::vector<int>& bytes)
{
    Numbers values(bytes.size());
    std::ranges::transform(bytes, values.begin(), [](int byte) { return float(byte) / 255; });
    return values;
}

TEST_F(LargeSources, AFolderOfClassesArrivesInTheInputsOrder)
{
    writePng(folder / "10/deep/b.PNG", 1, 2, {10, 20, 30, 0, 40, 50, 60, 255});
    writePng(folder / "9/a.jpg", 2, 4, std::vector<std::uint8_t>(8, 7));
    for (const char* stray : {".DS_Store", "9/._a.jpg", "9/Thumbs.db", "__MACOSX/9/a.jpg", "9/notes.txt"})
        folder.write(stray, "junk");
    fs::create_directory_symlink(folder.path(), folder / "9/loop");
    const Source source = readSource(folder.path());
    EXPECT_EQ(source.summary.find("label")->names, (Names{"9", "10"}));
    EXPECT_TRUE(contains(remarksOf(source), "1 file is left out, not being PNG, JPEG or BMP: 9/notes.txt."));
    for (const DataOptions& options : {DataOptions(), DataOptions{.memoryBytes = 0}}) {
        const auto pixels = [&](const Shape& shape) {
            return all(fit(source, {input(shape), classes(2)}, options).training, 0);
        };
        EXPECT_EQ(pixels({{1, 2, 3}, "HWC"}), shares({10, 20, 30, 40, 50, 60, 7, 7, 7, 7, 7, 7}));
        EXPECT_EQ(pixels({{3, 1, 2}, "CHW"}), shares({10, 40, 20, 50, 30, 60, 7, 7, 7, 7, 7, 7}));
        EXPECT_EQ(pixels({{2, 1, 2}, "CHW"}), shares({18, 48, 0, 255, 7, 7, 255, 255}));
    }
    EXPECT_EQ(all(fit(source, {input({{1, 2}, "HW"}), classes(2)}).training, 1), (Numbers{1, 0}));
}

TEST_F(LargeSources, ADamagedImageIsNamed)
{
    writePng(folder / "a/whole.png", 30, 30, std::vector<std::uint8_t>(900, 1));
    const std::vector feeds{input({{1, 4, 4}, "CHW"})};
    folder.write("a/bad.png", readFile(folder / "a/whole.png").substr(0, fs::file_size(folder / "a/whole.png") - 22));
    EXPECT_TRUE(contains(refusal(readSource(folder.path()), feeds), "bad.png is a damaged image"));
    folder.write("a/bad.png", "\xFF\xD8\xFF\xE0");
    EXPECT_TRUE(contains(refusal(readSource(folder.path()), feeds), "bad.png is a damaged image"));
    folder.write("a/bad.png", "<html>");
    EXPECT_TRUE(contains(refusal(readSource(folder.path()), feeds), "bad.png is not a PNG, JPEG or BMP image"));
}

TEST_F(LargeSources, ATableOfPathsServesLikeAFolder)
{
    writePng(folder / "set/cat/a.png", 1, 1, {51});
    writePng(folder / "set/dog/b.png", 1, 1, {255});
    const std::vector feeds{input({{1, 1, 1}, "CHW"}), classes(2)};
    const Source listed =
        readSource(folder.write("list.csv", "age,file,label\n3,set\\dog\\b.png,dog\n4,set/cat/a.png,cat\n"));
    const TrainingData data = fit(listed, feeds);
    EXPECT_EQ(all(data.training, 0), shares({255, 51}));
    const Source inFolders = readSource(folder / "set");
    EXPECT_EQ(all(Dataset(inFolders, feeds, {}, data.preprocessing), 0), shares({51, 255}));
    EXPECT_EQ(all(Dataset(listed, feeds, {}, fit(inFolders, feeds).preprocessing), 1), (Numbers{1, 0}));
    EXPECT_TRUE(
        contains(refusal(readSource(folder.write("gap.csv", "file,label\nset/cat/a.png,cat\ngone.png,dog\n")), feeds),
                 "gone.png does not exist"));
}

TEST_F(LargeSources, MasksPairByNameAndAreNeverBlended)
{
    const std::vector<std::uint8_t> picture(8, 9);
    writePng(folder / "one/images/a.jpg", 2, 4, picture);
    writePng(folder / "one/masks/a.png", 2, 4, {0, 0, 2, 2, 0, 0, 2, 2});
    writePng(folder / "two/a.png", 2, 4, picture);
    writePng(folder / "two/a_mask.png", 1, 2, {255, 0});
    writePng(folder / "three/images/a.png", 2, 4, picture);
    writePng(folder / "three/labels/a.png", 1, 2, {255, 0, 0, 0, 0, 0});
    const Feed image = input({{1, 1, 4}, "CHW"});
    const Feed map = classes(3, {{1, 4}, "HW"});
    EXPECT_EQ(all(fit(readSource(folder / "one"), {image, map}).training, 1), (Numbers{0, 0, 2, 2}));
    const Source white = readSource(folder / "two");
    EXPECT_TRUE(contains(refusal(white, {image, map}), "run from 0 to 255"));
    EXPECT_EQ(all(fit(white, {image, map}, {.classes = {"0", "255"}}).training, 1), (Numbers{1, 1, 0, 0}));
    const Feed binary{.kind = Feed::Kind::BinaryTarget, .field = "mask", .layer = "loss", .shape = image.shape};
    EXPECT_EQ(all(fit(white, {image, binary}).training, 1), (Numbers{1, 1, 0, 0}));
    const TrainingData coloured = fit(readSource(folder / "three"), {image, map});
    EXPECT_EQ(coloured.preprocessing.feeds[1].classes, (Names{"0", "#ff0000"}));
    EXPECT_EQ(all(coloured.training, 1), (Numbers{1, 1, 0, 0}));

    writePng(folder / "two/b.png", 2, 4, picture);
    writePng(folder / "two/b_mask.png", 1, 2, {1, 0});
    EXPECT_TRUE(contains(refusal(readSource(folder / "two"), {image, binary}), "hold 0, 1 and 255"));
    writePng(folder / "three/labels/a.png", 1, 2, {0, 0, 0, 255});
    EXPECT_TRUE(contains(remarksOf(readSource(folder / "three")), "has the same label"));

    writePng(folder / "one/images/b.png", 2, 4, picture);
    EXPECT_TRUE(contains(refusal(readSource(folder / "one"), {image, map}), "b.png has 0 masks"));
    writePng(folder / "one/masks/b.png", 4, 2, picture);
    EXPECT_TRUE(contains(refusal(readSource(folder / "one"), {image, map}), "which is another shape"));
}

} // namespace
} // namespace netloom::test
