#include "base/Files.h"
#include "data/Source.h"
#include "support/DataFiles.h"
#include "support/Support.h"

#include <cmath>

using namespace std::string_literals;

namespace netloom::test {
namespace {

class ArrayFiles : public testing::Test {
protected:
    Source npz(const std::string& array, bool deflate = false) const
    {
        return readSource(writeNpz(folder / "DATA.NPZ", {{"x", array}}, deflate));
    }

    static std::vector<double> numbers(const Source& source, const std::string& field = "x")
    {
        const Tensor values = source.valuesOf(field)->converted(DataType::Float64);
        return {values.values<double>().begin(), values.values<double>().end()};
    }

    std::string refusal(const std::string& name) const
    {
        return errorOf([&] { readSource(folder / name); });
    }

    TemporaryFolder folder;
};

TEST_F(ArrayFiles, NpzTakesEveryNumericTypeAndByteOrder)
{
    struct Case {
        std::string type;
        std::string bytes;
        std::vector<double> expected;
    };
    for (const Case& one : std::vector<Case>{
             {"|b1", "\1\0"s, {1, 0}},
             {"|u1", "\xFF\2", {255, 2}},
             {"|i1", "\xFF\2", {-1, 2}},
             {"<u2", "\xFF\xFF\1\2", {65535, 513}},
             {">i2", "\xFF\xFE\1\2", {-2, 258}},
             {"<i4", bytesOf<std::int32_t>({-70000, 3}), {-70000, 3}},
             {"<u4", bytesOf<std::uint32_t>({4000000000, 3}), {4e9, 3}},
             {"<i8", bytesOf<std::int64_t>({-5000000000, 3}), {-5e9, 3}},
             {"<u8", bytesOf<std::uint64_t>({5000000000, 3}), {5e9, 3}},
             {"<f2", bytesOf<std::uint16_t>({0xC100, 1}), {-2.5, 0x1p-24}},
             {"<f4", bytesOf<float>({0.25, -3}), {0.25, -3}},
             {">f4", "\x3E\x80\0\0\xC0\x40\0\0"s, {0.25, -3}},
             {"<f8", bytesOf<double>({0.25, -3}), {0.25, -3}},
         })
        for (const bool deflate : {false, true})
            EXPECT_EQ(numbers(npz(npy(one.type, {2}, one.bytes), deflate)), one.expected) << one.type;
}

TEST_F(ArrayFiles, NpzUndoesFortranOrder)
{
    const Source source = npz(npy("|u1", {2, 3}, "\1\4\2\5\3\6", true));
    EXPECT_EQ(source.summary.fields.front().sizes, Sizes{3});
    EXPECT_EQ(numbers(source), (std::vector<double>{1, 2, 3, 4, 5, 6}));
}

TEST_F(ArrayFiles, NpzReadsTexts)
{
    const Source words = npz(npy("<U2", {3}, bytesOf<char32_t>({U'é', U'猫', U'a', 0, U'🐈', 0})));
    EXPECT_EQ(words.summary.fields.front().names, (std::vector<std::string>{"a", "é猫", "🐈"}));
    EXPECT_EQ(numbers(words), (std::vector<double>{1, 0, 2}));
    EXPECT_EQ(npz(npy("|S2", {2}, "109\0"s)).summary.fields.front().names, (std::vector<std::string>{"9", "10"}));
}

TEST_F(ArrayFiles, NpzRefusesWhatItCannotRead)
{
    const auto why = [&](const std::string& array) { return errorOf([&] { npz(array); }); };
    EXPECT_TRUE(contains(why(npy("|O", {1}, "pickle")), "the array x holds Python objects"));
    EXPECT_TRUE(contains(why(npy("<c8", {1}, "12345678")), "<c8"));
    EXPECT_TRUE(contains(why(npy("<f4", {1LL << 40, 1LL << 40}, "1234")), "that its header promises"));
    EXPECT_TRUE(contains(why(npy("<f4", {1}, "12345678")), "that its header promises"));
    EXPECT_TRUE(contains(why(npy("<f4", {-1}, "")), "damaged header"));
    EXPECT_TRUE(contains(why(npy("<f4", {1}, "").substr(0, 20)), "damaged header"));
}

TEST_F(ArrayFiles, NpzNoticesDamage)
{
    std::string bytes = readFile(writeNpz(folder / "whole.npz", {{"x", randomArray({100})}}));
    folder.write("short.npz", bytes.substr(0, bytes.size() / 2));
    EXPECT_TRUE(contains(refusal("short.npz"), "cut short"));
    bytes[bytes.size() / 2] ^= 1;
    folder.write("flipped.npz", bytes);
    EXPECT_TRUE(contains(refusal("flipped.npz"), "x.npy cannot be unpacked"));
}

TEST_F(ArrayFiles, NpzNotesFlawedArrays)
{
    EXPECT_TRUE(contains(npz(floatArray({3, 2}, {0, 0, 0, 0, 0, NAN})).summary.find("x")->flaw.english(),
                         "the array x holds NaN in sample 2"));
    const Source uneven =
        readSource(writeNpz(folder / "u.npz", {{"x", randomArray({3, 2})}, {"y", labelArray({0, 1})}}));
    EXPECT_TRUE(contains(uneven.summary.find("y")->flaw.english(), "y has 2 samples, but x has 3"));
}

TEST_F(ArrayFiles, IdxFindsItsLabelsUnderEverySpelling)
{
    for (const auto& [images, labels] : std::map<std::string, std::string>{
             {"train-images-idx3-ubyte", "train-labels-idx1-ubyte"},
             {"t10k-images.idx3-ubyte", "t10k-labels.idx1-ubyte"},
             {"packed-images-idx3-ubyte.gz", "packed-labels-idx1-ubyte.gz"},
             {"mixed-images-idx3-ubyte.gz", "mixed-labels.idx1-ubyte"},
             {"UPPER_IMAGES.IDX", "UPPER_LABELS.IDX"},
             {"idx-set-images", "idx-set-labels"},
         }) {
        const auto write = [&](const std::string& name, const std::string& bytes) {
            name.ends_with(".gz") ? writeGzipped(folder / name, bytes) : writeFile(folder / name, bytes);
        };
        write(images, idx({2, 1, 2}, "\1\2\3\4"));
        write(labels, idx({2}, {7, images.front()}));
        const Source source = readSource(folder / images);
        EXPECT_EQ(source.valuesOf("image")->type(), DataType::UInt8);
        EXPECT_EQ(numbers(source, "image"), (std::vector<double>{1, 2, 3, 4}));
        EXPECT_EQ(numbers(source, "label"), (std::vector<double>{7, double(images.front())})) << images;
    }
}

TEST_F(ArrayFiles, IdxSaysWhatIsWrong)
{
    folder.write("lying-images", idx({0x7FFFFFFF, 0x7FFFFFFF, 28}, "\1\2"));
    EXPECT_TRUE(contains(refusal("lying-images"), "but only 2 follow"));
    folder.write("a-images", idx({2, 1}, "\1\2"));
    EXPECT_TRUE(contains(readSource(folder / "a-images").summary.find("label")->flaw.english(), "no labels file"));
    folder.write("a-labels", idx({3}, "\1\2\3"));
    EXPECT_TRUE(contains(refusal("a-images"), "holds 2 images, but the number of labels"));
    EXPECT_TRUE(contains(refusal("a-labels"), "Give the images file"));
    writeGzipped(folder / "whole.gz", idx({100, 4}, randomArray({100}).substr(0, 400)));
    folder.write("cut.gz", readFile(folder / "whole.gz").substr(0, 100));
    EXPECT_TRUE(contains(refusal("cut.gz"), "cut short"));
}

} // namespace
} // namespace netloom::test
