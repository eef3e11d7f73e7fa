#include "analysis/Analysis.h"
#include "base/Files.h"
#include "storage/ModelWeights.h"
#include "support/DataFiles.h"
#include "support/Support.h"

#include <cmath>

namespace netloom::test {
namespace {

std::string safetensors(const std::string& header, const std::string& data)
{
    return bytesOf<std::uint64_t>({header.size()}) + header + data;
}

TEST(Safetensors, KeepsWhatItWrote)
{
    const TemporaryFolder folder;
    Weights weights{{"a.weight", Tensor(DataType::Float32, {3, 1})}, {"b.count", Tensor(DataType::Int64, {})}};
    weights["a.weight"].set(2, -0.1);
    weights["b.count"].set(0, 5e9);
    writeWeights(folder / "w", weights);
    EXPECT_EQ(readWeights(folder / "w"), weights);
    EXPECT_EQ(readWeightsHeader(folder / "w"), (WeightsHeader{{"a.weight", {3, 1}}, {"b.count", {}}}));
}

TEST(Safetensors, ReadsEveryWidthOfFloat)
{
    const TemporaryFolder folder;
    const std::string header = R"({"brain": {"dtype": "BF16", "shape": [1], "data_offsets": [10, 12]},
        "half": {"dtype": "F16", "shape": [1], "data_offsets": [8, 10]},
        "double": {"dtype": "F64", "shape": [1], "data_offsets": [0, 8]}})";
    const Weights weights = readWeights(
        folder.write("w", safetensors(header, bytesOf<double>({-2.5}) + bytesOf<std::uint16_t>({0xC100, 0xC020}))));
    for (const char* name : {"brain", "half", "double"})
        EXPECT_EQ(weights.at(name).values<float>().front(), -2.5F) << name;
}

TEST(Safetensors, RefusesDamagedFiles)
{
    const TemporaryFolder folder;
    const auto why = [&](const std::string& bytes) { return errorOf([&] { readWeights(folder.write("w", bytes)); }); };
    const auto file = [](const std::string& shape, const std::string& offsets, const std::string& type = "F32") {
        return safetensors(R"({"t": {"dtype": ")" + type + R"(", "shape": )" + shape + R"(, "data_offsets": )" +
                               offsets + "}}",
                           "12345678");
    };
    EXPECT_TRUE(contains(why(""), "is not a safetensors file"));
    EXPECT_TRUE(contains(why("PK\3\4 a checkpoint of PyTorch's own"), "is not a safetensors file"));
    EXPECT_TRUE(contains(why(file("[2]", "[0, 8]").substr(0, 20)), "cut short within its header"));
    EXPECT_TRUE(contains(why(file("[1000000000000]", "[0, 4000000000000]")), "cut short within the tensor t"));
    EXPECT_TRUE(contains(why(file("[3]", "[0, 8]")), "do not agree"));
    EXPECT_TRUE(contains(why(file("[-1, -2]", "[0, 8]")), "do not agree"));
    EXPECT_TRUE(contains(why(file("[1]", "[4, 8]")), "does not start where"));
    EXPECT_TRUE(contains(why(file("[2]", "[0, 8]", "F31")), "unknown type"));
}

TEST(ModelWeights, MustFitTheParameters)
{
    const TemporaryFolder folder;
    const auto parameters =
        analyse(chainOf(R"({"name": "x", "type": "Input", "shape": [2]}, {"name": "bn", "type": "BatchNorm"})"))
            .graph.parameters;
    Weights weights;
    for (const char* name : {"bn.weight", "bn.bias", "bn.running_mean", "bn.running_var", "spare"})
        weights[name] = Tensor(DataType::Float64, {2});
    const auto load = [&] {
        writeWeights(folder / "w", weights);
        return loadWeights(folder / "w", parameters);
    };
    EXPECT_EQ(load().at("bn.num_batches_tracked"), Tensor(DataType::Int64, {}));
    EXPECT_FALSE(load().contains("spare"));
    EXPECT_EQ(compareWeights(readWeightsHeader(folder / "w"), parameters, "w").spare,
              std::vector<std::string>{"spare"});

    weights["bn.bias"].set(1, NAN);
    EXPECT_TRUE(contains(errorOf(load), "bn.bias holds numbers that are not finite"));
    weights["bn.bias"] = Tensor(DataType::Float32, {1, 2});
    EXPECT_TRUE(contains(errorOf(load), "bn.bias has the shape [1, 2]"));
    EXPECT_TRUE(contains(errorOf(load), "needs [2]"));
    weights.erase("bn.bias");
    EXPECT_TRUE(contains(errorOf(load), "lacks the tensor bn.bias"));
}

} // namespace
} // namespace netloom::test
