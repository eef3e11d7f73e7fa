#include "layers/ModelSchema.h"

#include "layers/DataSchema.h"

#include <algorithm>

namespace netloom {
namespace {

using Kind = Attribute::Kind;

constexpr double mostCount = 1e9;
/// A limit of 0 would not mean "none": it would stop all learning.
constexpr double leastLimit = 1e-12;

Schema generalSettings()
{
    const Message group = NL_TR("Settings", "Model");
    return {
        {.key = "name",
         .kind = Kind::Text,
         .label = NL_TR("Settings", "Title"),
         .help = NL_TR("Settings", "What the window calls this model."),
         .group = group},
        {.key = "weights",
         .kind = Kind::Path,
         .label = NL_TR("Settings", "Start from"),
         .help = NL_TR("Settings", "Weights to start from: a safetensors file, a folder that holds model.safetensors, "
                                   "or hf:OWNER/NAME@REVISION."),
         .group = group},
    };
}

Schema runSettings()
{
    const Message group = NL_TR("Settings", "Run");
    return {
        {.key = "training.epochs",
         .label = NL_TR("Settings", "Epochs"),
         .help = NL_TR("Settings", "How many times to pass over the training data."),
         .group = group,
         .fallback = 10,
         .least = 1,
         .most = mostCount},
        {.key = "training.batch_size",
         .label = NL_TR("Settings", "Batch size"),
         .help = NL_TR("Settings", "The samples that pass through the network together."),
         .group = group,
         .fallback = 64,
         .least = 1,
         .most = 1 << 20},
        {.key = "training.seed",
         .label = NL_TR("Settings", "Seed"),
         .help = NL_TR("Settings", "Decides the starting weights, the split, the order of samples and dropout."),
         .group = group,
         .fallback = 0,
         .least = 0,
         .most = 0x1p53},
        {.key = "training.shuffle",
         .kind = Kind::Flag,
         .label = NL_TR("Settings", "Shuffle"),
         .help = NL_TR("Settings", "Take the samples in a new order each epoch."),
         .group = group,
         .fallback = true},
        {.key = "training.early_stopping.patience",
         .label = NL_TR("Settings", "Stop early"),
         .help = NL_TR("Settings", "Ends the run once this many epochs in a row have not lowered the validation loss."),
         .group = group,
         .least = 1,
         .most = mostCount},
        {.key = "training.early_stopping.min_change",
         .kind = Kind::Number,
         .label = NL_TR("Settings", "Least gain"),
         .help = NL_TR("Settings", "For stopping early, the loss must fall by more than this to count as lower."),
         .group = group,
         .fallback = 0,
         .least = 0,
         .advanced = true},
        {.key = "training.keep_checkpoints",
         .label = NL_TR("Settings", "Checkpoints"),
         .help = NL_TR("Settings", "How many checkpoints to keep: the last two, and others spread over the run."),
         .group = group,
         .fallback = 8,
         .least = 2,
         .most = mostCount,
         .advanced = true},
        {.key = "training.precision",
         .kind = Kind::Choice,
         .label = NL_TR("Settings", "Precision"),
         .help = NL_TR("Settings", "With bf16, training rounds the factors of its products to 16 bits, which is "
                                   "faster. Weights and sums stay in float32."),
         .group = group,
         .fallback = "f32",
         .choices = {"f32", "bf16"},
         .advanced = true},
    };
}

Schema gradientSettings()
{
    Schema schema{
        {.key = "training.accumulate",
         .label = NL_TR("Settings", "Accumulate"),
         .help = NL_TR("Settings", "The batches whose gradients make one update, for a large batch in little memory."),
         .fallback = 1,
         .least = 1,
         .most = 1 << 16},
        {.key = "training.clip_norm",
         .kind = Kind::Number,
         .label = NL_TR("Settings", "Clip norm"),
         .help = NL_TR("Settings", "Scales all gradients down together, so that their norm is at most this."),
         .least = leastLimit},
        {.key = "training.clip_value",
         .kind = Kind::Number,
         .label = NL_TR("Settings", "Clip value"),
         .help = NL_TR("Settings", "Holds each gradient between this and its negative."),
         .least = leastLimit},
    };
    for (Attribute& attribute : schema) {
        attribute.group = NL_TR("Settings", "Gradients");
        attribute.advanced = true;
    }
    return schema;
}

Schema backendSettings()
{
    Schema schema{
        {.key = "training.fallback",
         .kind = Kind::Flag,
         .label = NL_TR("Settings", "Fall back"),
         .help =
             NL_TR("Settings", "When a back end refuses or fails, go on in a slower way. Off stops the run instead."),
         .fallback = true},
        {.key = "training.tf32",
         .kind = Kind::Flag,
         .label = NL_TR("Settings", "TF32"),
         .help = NL_TR("Settings", "Lets a GPU use its tensor cores, which round factors to about three digits."),
         .fallback = false},
        {.key = "training.deterministic",
         .kind = Kind::Flag,
         .label = NL_TR("Settings", "Deterministic"),
         .help = NL_TR("Settings", "Keeps a GPU to algorithms that give the same result each time."),
         .fallback = false},
        {.key = "training.cuda_graphs",
         .kind = Kind::Flag,
         .label = NL_TR("Settings", "Graphs"),
         .help =
             NL_TR("Settings", "Records a step as a CUDA graph, which a GPU starts with one call instead of hundreds."),
         .fallback = true,
         .advanced = true},
        {.key = "training.workspace_mb",
         .label = NL_TR("Settings", "Workspace"),
         .help =
             NL_TR("Settings", "The most GPU memory, in MiB, that a convolution may borrow in order to run faster."),
         .fallback = 256,
         .least = 0,
         .most = 1 << 20,
         .advanced = true},
        {.key = "training.cache_mb",
         .label = NL_TR("Settings", "Cache"),
         .help = NL_TR("Settings", "The most MiB in which to keep what frozen first layers give, so that they run only "
                                   "once. With 0 they run in every step."),
         .fallback = 8192,
         .least = 0,
         .most = 1 << 30,
         .advanced = true},
    };
    for (Attribute& attribute : schema)
        attribute.group = NL_TR("Settings", "Back ends");
    return schema;
}

Schema ruleSettings()
{
    return ruleAttributes("training.");
}

} // namespace

const Schema& modelSchema()
{
    static const Schema schema = [] {
        Schema all;
        for (const auto part :
             {dataSettings, runSettings, ruleSettings, gradientSettings, backendSettings, generalSettings})
            for (Attribute& attribute : part())
                all.push_back(std::move(attribute));
        return all;
    }();
    return schema;
}

} // namespace netloom
