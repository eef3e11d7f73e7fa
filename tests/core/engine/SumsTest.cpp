#include "cpu/CpuBackend.h"
#include "reference/ReferenceBackend.h"
#include "support/Networks.h"
#include "support/Support.h"

namespace netloom::test {
namespace {

/// The only rank of its job. It notes each sum by its lane and its count of numbers.
class NotingTransport final : public Transport {
public:
    int rank() const noexcept override { return 0; }
    int count() const noexcept override { return 1; }
    int localRank() const noexcept override { return 0; }
    int localCount() const noexcept override { return 1; }
    void startSum(Lane lane, std::span<std::byte> bytes, DataType type) noexcept override
    {
        sums += (lane == Lane::Gradients ? "bucket:" : "") + std::to_string(bytes.size() / byteSize(type)) + " ";
    }
    void startBroadcast(Lane, std::span<std::byte>, int) noexcept override {}
    void startGather(Lane, std::span<std::byte>, std::span<const int>) noexcept override {}
    bool isIdle(Lane) noexcept override { return true; }
    void post(int, Topic, std::string) noexcept override {}
    std::optional<Letter> collect(Topic) noexcept override { return std::nullopt; }
    void close() noexcept override {}
    void abort(int) noexcept override {}

    std::string sums;
};

std::string sumsOfAStep(std::shared_ptr<Backend> backend)
{
    const OpGraph graph = graphOf(chainOf(R"({"name": "x", "type": "Input", "shape": [64]},
        {"name": "first", "type": "BatchNorm"}, {"name": "wide", "type": "Dense", "units": 1024, "bias": false},
        {"name": "second", "type": "BatchNorm"}, {"name": "relu", "type": "Activation", "function": "relu"},
        {"name": "logits", "type": "Dense", "units": 64, "bias": false}, {"name": "loss", "type": "CrossEntropyLoss"})"));
    NotingTransport transport;
    Ranks ranks(transport);
    Engine(graph, {.backends = {std::move(backend)}, .ranks = &ranks}).compute(batchOfStep(graph, 0));
    return transport.sums;
}

} // namespace

TEST(RankSums, BucketsStartDuringTheBackwardPassInOneOrderOnAnyBackEnd)
{
    // A meeting, both norms forward, and then each bucket before the backward pass of the norm below it.
    const std::string wanted = "8 192 3072 bucket:65536 3072 bucket:69632 192 bucket:256 8 ";
    EXPECT_EQ(sumsOfAStep(makeCpuBackend(1)), wanted);
    EXPECT_EQ(sumsOfAStep(makeReferenceBackend()), wanted);
}

TEST(RankSums, SharesCoverABatchInOrder)
{
    for (const std::int64_t samples : {1, 2, 7, 64}) {
        for (const int ranks : {1, 3, 8}) {
            std::int64_t next = 0;
            for (int rank = 0; rank < ranks; ++rank) {
                const SampleShare share = shareOf(samples, rank, ranks);
                EXPECT_EQ(share.first, next);
                EXPECT_EQ(share.count, (samples + ranks - 1 - rank) / ranks);
                next += share.count;
            }
            EXPECT_EQ(next, samples);
        }
    }
}

} // namespace netloom::test
