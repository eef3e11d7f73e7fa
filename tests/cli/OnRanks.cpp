#include "cli/OnRanks.h"

#include "storage/Safetensors.h"
#include "support/DataFiles.h"
#include "support/Networks.h"

#include <algorithm>
#include <utility>

namespace netloom::test {

void OnRanks::SetUp()
{
#ifdef NETLOOM_MPIRUN
    program = NETLOOM_MPIRUN;
#else
    GTEST_SKIP() << "It needs Open MPI.";
#endif
    environment.insert(environment.end(),
                       {"OMPI_ALLOW_RUN_AS_ROOT=1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1", "OMPI_MCA_pml=ob1",
                        "OMPI_MCA_btl=self,tcp", "OMPI_MCA_btl_tcp_if_include=lo", "OMPI_MCA_oob_tcp_if_include=lo",
                        "OMPI_MCA_rmaps_base_oversubscribe=1", "PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe",
                        // Open MPI frees little, and unloads the libraries that a suppression would name.
                        "LSAN_OPTIONS=detect_leaks=0",
                        // A test that hangs fails instead.
                        "MPIEXEC_TIMEOUT=240", "TMPDIR=" + folder.path().string()});
    folder.write("rank.sh", R"(echo $$ > pid-$OMPI_COMM_WORLD_RANK
        if [ -e first-$OMPI_COMM_WORLD_RANK ]; then . ./first-$OMPI_COMM_WORLD_RANK; fi
        exec "$@")");
    for (const auto& [name, samples] : {std::pair("d.npz", 65), {"v.npz", 17}}) {
        std::vector<std::int64_t> labels(samples);
        std::ranges::generate(labels, [next = 0]() mutable { return next++ % 7 % 3; });
        writeNpz(folder / name, {{"x", randomArray({samples, 1, 6, 6})}, {"label", labelArray(labels)}});
    }
    folder.write("m", R"({"netloom": 1, "layers": [
        {"name": "x", "type": "Input", "shape": [1, 6, 6], "axes": "CHW"},
        {"name": "conv", "type": "Conv2D", "inputs": ["x"], "filters": 4, "kernel": 3, "bias": false},
        {"name": "bn", "type": "BatchNorm", "inputs": ["conv"]},
        {"name": "side", "type": "Conv2D", "inputs": ["x"], "filters": 4, "kernel": 3, "bias": false},
        {"name": "side_bn", "type": "BatchNorm", "inputs": ["side"]},
        {"name": "sum", "type": "Add", "inputs": ["bn", "side_bn"]},
        {"name": "relu", "type": "Activation", "inputs": ["sum"], "function": "relu"},
        {"name": "flat", "type": "Flatten", "inputs": ["relu"]},
        {"name": "drop", "type": "Dropout", "inputs": ["flat"], "rate": 0.25},
        {"name": "wide", "type": "Dense", "inputs": ["drop"], "units": 16, "activation": "tanh"},
        {"name": "logits", "type": "Dense", "inputs": ["wide"], "units": 3},
        {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["logits"], "class_weights": [1, 3, 0.5]}],
        "data": {"train": {"path": "d.npz", "augment": {"flip": true, "shift": 0.2, "noise": 0.05}},
                 "validation": "v.npz"},
        "training": {"epochs": 2, "batch_size": 8, "clip_norm": 2,
                     "optimizer": {"type": "sgd", "learning_rate": 0.02, "momentum": 0.9}}})");
}

std::string OnRanks::on(int ranks) const
{
    return "--bind-to none -np " + std::to_string(ranks) + " sh rank.sh " + netloom + " ";
}

Outcome OnRanks::alone(const std::string& arguments)
{
    const std::string launcher = std::exchange(program, NETLOOM_PROGRAM);
    Outcome outcome = succeed(arguments);
    program = launcher;
    return outcome;
}

void OnRanks::prepareRank(int rank, const std::string& commands) const
{
    folder.write("first-" + std::to_string(rank), commands);
}

pid_t OnRanks::processOf(int rank) const
{
    return std::stoi(read("pid-" + std::to_string(rank)));
}

void OnRanks::expectAlike(const std::string& run, const std::string& wanted) const
{
    constexpr double rounding = 1e-4;
    expectClose(readWeights(folder / run / "weights.safetensors"), readWeights(folder / wanted / "weights.safetensors"),
                rounding);
    for (const char* kind : {"step", "epoch"}) {
        const std::vector<Value> found = Outcome{.out = read(run + "/events.jsonl")}.events(kind);
        const std::vector<Value> right = Outcome{.out = read(wanted + "/events.jsonl")}.events(kind);
        ASSERT_EQ(found.size(), right.size()) << kind;
        for (std::size_t index = 0; index < found.size(); ++index)
            for (const char* key : {"samples", "loss", "gradient_norm", "training_accuracy", "validation_samples",
                                    "validation_loss", "accuracy", "rmse"})
                ASSERT_NEAR(found[index][key].number(), right[index][key].number(),
                            rounding * (1 + right[index][key].number()))
                    << kind << " " << index << " " << key;
    }
}

void OnRanks::expectAsAlone(const std::string& options, const std::vector<int>& counts)
{
    alone(train + options + " --force --out one");
    for (const int ranks : counts) {
        SCOPED_TRACE(options + " on " + std::to_string(ranks));
        const std::vector<Value> starts = succeed(on(ranks) + train + options + " --force --out run").events("start");
        ASSERT_EQ(starts.size(), 1U);
        EXPECT_EQ(starts.front()["ranks"].integer(), ranks);
        expectAlike("run", "one");
    }
}

} // namespace netloom::test
