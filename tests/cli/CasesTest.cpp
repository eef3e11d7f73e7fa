#include "base/Files.h"
#include "base/Random.h"
#include "cli/CommandLine.h"
#include "storage/Safetensors.h"
#include "support/DataFiles.h"

#include <cmath>

namespace netloom::test {
namespace {

/// Networks that failed for users of other frameworks, trained as they wrote them.
class Cases : public CommandLine {
protected:
    void copyModel(const std::string& name) const
    {
        folder.write("m", readFile(sourcePath("tests/models/" + name + ".netloom")));
    }

    /// The last step's loss over the first one's.
    double lossRatio(const std::string& options) const
    {
        std::vector<Value> events = succeed("train m --backend cpu --no-fallback --json --out run " + options).events();
        std::erase_if(events, [](const Value& event) { return event["event"].text() != "step"; });
        return events.at(events.size() - 1)["loss"].number() / events.at(0)["loss"].number();
    }
};

TEST_F(Cases, BatchNormAfterConv1DTrains)
{
    const Sizes sizes{13, 483, 493};
    const std::int64_t size = sizes[1] * sizes[2];
    std::vector<float> signal(product(sizes));
    for (std::uint32_t index = 0; index < signal.size(); ++index)
        signal[index] = Draws(1).uniform(index) + float(index % size * 4 / size == index / size % 4);
    writeNpz(folder / "d.npz",
             {{"signal", floatArray(sizes, signal)}, {"label", labelArray({0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0})}});
    copyModel("conv1d");
    EXPECT_LT(lossRatio("--data d.npz"), 0.7);
}

TEST_F(Cases, TheTaggerTrainsOnSentencesOfAnyLength)
{
    constexpr std::int64_t samples = 140;
    constexpr std::int64_t longest = 6;
    constexpr std::uint32_t width = 768;
    std::vector<float> vectors(samples * longest * width, NAN);
    std::vector<std::int64_t> tags(samples * longest, -100);
    std::vector<std::int64_t> lengths;
    for (std::int64_t sample = 0; sample < samples; ++sample) {
        lengths.push_back(1 + sample % longest);
        for (std::int64_t word = sample * longest; word < sample * longest + lengths.back(); ++word) {
            tags[word] = std::int64_t(Draws(2).bits(word) % 9);
            for (std::uint32_t index = 0; index < width; ++index)
                vectors[word * width + index] = Draws(tags[word]).uniform(index) - 0.5F;
        }
    }
    writeNpz(folder / "d.npz", {{"tokens", floatArray({samples, longest, width}, vectors)},
                                {"tokens_length", labelArray(lengths)},
                                {"label", npy("<i8", {samples, longest}, bytesOf(tags))}});
    copyModel("bilstm-tagger");
    EXPECT_LT(lossRatio("--data d.npz"), 0.5);
    EXPECT_GE(succeed("evaluate run --data d.npz --json").json()["accuracy"].number(), 0.95);
}

TEST_F(Cases, SpeakersAreToldApartByTheirVowels)
{
    copyModel("vowels");
    succeed("train m --backend cpu --threads 1 --out run");
    const Value scores = succeed("evaluate run --data builtin:vowels-test --json").json();
    EXPECT_EQ(scores["samples"].integer(), 370);
    EXPECT_GE(scores["accuracy"].number(), 0.95);
}

TEST_F(Cases, AWrongOrMissingBiasIsRefusedByName)
{
    succeed("new fused-convolution --out m");
    succeed("train m --steps 0 --out first");
    Weights weights = readWeights(folder / "first/weights.safetensors");
    weights["conv2.bias"] = Tensor(DataType::Float32, {1, 7});
    writeWeights(folder / "first/best.safetensors", weights);
    weights.erase("conv2.bias");
    writeWeights(folder / "first/weights.safetensors", weights);
    expectRefusal("train m --weights first/best.safetensors --out run", {"conv2.bias", "[1, 7]", "[8]"});
    expectRefusal("train m --weights first/weights.safetensors --out run", {"conv2.bias", "[8]"});
    expectRefusal("predict first --best --data builtin:stripes --out p.npz", {"conv2.bias", "[1, 7]", "[8]"});
    EXPECT_FALSE(exists("run") || exists("p.npz"));
}

} // namespace
} // namespace netloom::test
