#pragma once

#include "backend/Backend.h"
#include "engine/ParameterStore.h"

namespace netloom {

enum class Mode {
    Train,   ///< Losses, metrics and gradients.
    Score,   ///< Losses and metrics, at inference.
    Predict, ///< The outputs, at inference. It reads no targets.
    Weigh,   ///< Only the divisors that the host cannot work out, ahead of a Train or a Score.
    Explain, ///< The first output, and its gradient in every value of the batch. It reads no targets.
    Judge,   ///< Score and Predict in one pass.
};

inline bool givesOutputs(Mode mode)
{
    return mode == Mode::Predict || mode == Mode::Judge;
}

inline bool readsTargets(Mode mode)
{
    return mode != Mode::Predict && mode != Mode::Explain;
}

/// Whether a step is one rank's share of a batch. Only the leader hands on the batch's statistics, since all have them.
enum class Role { Alone, Leader, Follower };

/// With the graph and the refusals so far, all that a plan depends on.
struct PlanKey {
    Mode mode = Mode::Train;
    std::int64_t samples = 0;
    /// For each length rule, the size of the T axis that holds it.
    Sizes lengths;
    /// How many batches make one update, and whether this is the first of them.
    int parts = 1;
    bool firstPart = true;
    /// Nothing is fused, so that every value can be seen.
    bool watched = false;
    Role role = Role::Alone;

    bool operator==(const PlanKey&) const = default;
};

/// A kernel, and what it stands for.
struct Task {
    /// Empty for the engine's own sums and updates.
    std::vector<int> ops;
    /// The values behind the request's inputs.
    std::vector<ValueId> inputs;
    LayerIndex layer = none;
    int backend = 0;
    KernelRequest request;
    std::unique_ptr<Kernel> kernel;
    bool fused = false;
};

/// Says where a task's trouble showed.
Fault faultOf(const OpGraph& graph, const Task& task, SpaceIndex space, Pass pass, Trouble trouble);

/// A part of a space's arena, in use from one instruction to another.
struct Block {
    SpaceIndex space = hostSpace;
    std::size_t bytes = 0;
    int first = INT32_MAX;
    int last = -1;
    std::size_t offset = 0;
};

/// An address that does not yet know where the arena and the store are.
struct Place {
    SpaceIndex space = none;
    /// A block of the arena, or else a plane of the store.
    int block = none;
    int plane = none;
    std::size_t offset = 0;

    explicit operator bool() const { return space != none; }
};

struct Instruction {
    enum class Kind { Forward, Backward, Copy };
    Kind kind = Kind::Forward;
    /// For a copy, the task that it serves.
    int task = none;
    /// A copy goes from the one input to the output.
    std::vector<Place> inputs;
    Place output;
    Place outputGradient;
    std::vector<Place> inputGradients;
    Place saved;
    Place scratch;
    std::size_t copiedBytes = 0;
};

/// Everything that one kind of step does, worked out ahead. It holds no values, so it can be dropped at any time.
struct Plan {
    struct Upload {
        int feed = none;
        Place place;
        /// The kernels read it in the batch itself, and its block is empty.
        bool isBorrowed = false;
        /// They can even read its samples in the data set.
        bool mayBeScattered = false;
    };
    struct Output {
        Operand operand;
        Place place;
    };
    struct Shown {
        ValueId value = none;
        Operand operand;
        Place place;
    };
    /// What the host exchanges with one space in each step.
    struct Exchange {
        /// With the controls and the lengths after it.
        Place stepData;
        /// Losses, metrics and sums of squares, together so that one download fetches them.
        Place results;
        std::size_t resultCount = 0;
    };
    struct HeadResult {
        Place loss;
        Place metric;
        Place weight;
    };

    /// A range of the gradients that is summed over the ranks in one piece.
    struct Bucket {
        struct Part {
            SpaceIndex space = hostSpace;
            op::Range range;
        };
        op::Range range;
        /// Where its gradients are written.
        std::vector<Part> parts;
        /// It is complete after so many instructions.
        std::size_t due = 0;
    };
    /// What a batch norm sums in one pass.
    struct Statistics {
        SpaceIndex space = hostSpace;
        std::int64_t doubles = 0;
    };
    /// In an order that depends only on the graph, so that ranks with different kernels still meet.
    struct Sums {
        std::vector<Statistics> statistics;
        std::vector<Bucket> buckets;
        /// The instructions that may run before the buckets are finished.
        std::size_t before = 0;

        bool empty() const { return statistics.empty() && buckets.empty(); }
    };

    PlanKey key;
    std::vector<Task> tasks;
    /// Forward, backward and the sums of squares. They change nothing in the store but gradients.
    std::vector<Instruction> compute;
    /// One Update for each space that holds parameters.
    std::vector<Instruction> commit;
    Sums sums;

    std::vector<Block> blocks;
    std::vector<std::size_t> arenaBytes;
    /// For each parameter; `none` where the plan does not use it.
    std::vector<SpaceIndex> homes;
    /// For each parameter, how often a step gives it a gradient or a batch's statistics.
    std::vector<int> contributions;

    std::vector<Upload> uploads;
    std::vector<Exchange> exchanges;
    std::vector<HeadResult> heads;
    std::vector<Place> sumsOfSquares;
    std::vector<Output> outputs;
    /// For a watcher: the feeds, and the gradients that no backward pass takes further.
    std::vector<Shown> shownFeeds;
    std::vector<Shown> finalGradients;

    /// The executor's own. It comes last, so that the recording goes before the kernels that it refers to.
    struct Cache {
        /// Libraries load code and allocate on first use, which a recording must not see.
        bool hasRun = false;
        std::unique_ptr<Recording> recording;
        /// The layout of the arenas that the recording's addresses lie in.
        int layout = 0;
    };
    mutable Cache cache;
};

/// Gives each block an offset such that blocks in use at the same time never overlap. Returns each space's size.
std::vector<std::size_t> layOutArenas(std::vector<Block>& blocks, std::size_t spaceCount);

} // namespace netloom
