#include "layers/ModelSchema.h"

namespace netloom {
namespace {

using Kind = Attribute::Kind;

constexpr double mostCount = 1e9;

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
         .help = NL_TR("Settings", "A safetensors file of weights to start from."),
         .group = group},
    };
}

Schema dataSettings()
{
    const Message sources = NL_TR("Settings", "Sources");
    const Message reading = NL_TR("Settings", "Reading");
    return {
        {.key = "data.train",
         .kind = Kind::DataSource,
         .label = NL_TR("Settings", "Training"),
         .help = NL_TR("Settings", "The data that the network learns from."),
         .group = sources},
        {.key = "data.validation",
         .kind = Kind::DataSource,
         .label = NL_TR("Settings", "Validation"),
         .help = NL_TR("Settings", "The data that is scored after each epoch."),
         .group = sources},
        {.key = "data.test",
         .kind = Kind::DataSource,
         .label = NL_TR("Settings", "Test"),
         .help = NL_TR("Settings", "The data that a finished run is evaluated on."),
         .group = sources},
        {.key = "data.validation_fraction",
         .kind = Kind::Number,
         .label = NL_TR("Settings", "Held out"),
         .help = NL_TR("Settings", "The share of the training data kept for validation when there is no validation "
                                   "source. 0 keeps none."),
         .group = sources,
         .fallback = 0.1,
         .least = 0,
         .most = 0.99},
        {.key = "data.ignore",
         .kind = Kind::Names,
         .label = NL_TR("Settings", "Ignore"),
         .help = NL_TR("Settings", "Columns to leave out."),
         .group = reading},
        {.key = "data.classes",
         .kind = Kind::Names,
         .label = NL_TR("Settings", "Classes"),
         .help = NL_TR("Settings", "The class names, in order. They also name labels that are numbers."),
         .group = reading},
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
         .help = NL_TR("Settings", "The samples in one update of the weights."),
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
        {.key = "training.precision",
         .kind = Kind::Choice,
         .label = NL_TR("Settings", "Precision"),
         .help = NL_TR("Settings", "The number format of the arithmetic."),
         .group = group,
         .fallback = "f32",
         .choices = {"f32"},
         .advanced = true},
    };
}

Schema optimizerSettings()
{
    const Message group = NL_TR("Settings", "Optimiser");
    const std::string type = "training.optimizer.type";
    const auto adamSetting = [&](const std::string& key, Message label, Message help, double fallback) {
        return Attribute{.key = "training.optimizer." + key,
                         .kind = Kind::Number,
                         .label = std::move(label),
                         .help = std::move(help),
                         .group = group,
                         .fallback = fallback,
                         .least = 0,
                         .most = 0.999999,
                         .onlyWithKey = type,
                         .onlyWithValue = "adam",
                         .advanced = true};
    };
    return {
        {.key = type,
         .kind = Kind::Choice,
         .label = NL_TR("Settings", "Type"),
         .help = NL_TR("Settings", "The rule that turns gradients into changes of the weights."),
         .group = group,
         .fallback = "adam",
         .choices = {"adam", "sgd"}},
        {.key = "training.optimizer.learning_rate",
         .kind = Kind::Number,
         .label = NL_TR("Settings", "Learning rate"),
         .help = NL_TR("Settings", "The size of each update."),
         .group = group,
         .fallback = 0.001,
         .least = 0},
        {.key = "training.optimizer.weight_decay",
         .kind = Kind::Number,
         .label = NL_TR("Settings", "Weight decay"),
         .help = NL_TR("Settings", "Adds this share of every parameter to its gradient."),
         .group = group,
         .fallback = 0,
         .least = 0},
        {.key = "training.optimizer.momentum",
         .kind = Kind::Number,
         .label = NL_TR("Settings", "Momentum"),
         .help = NL_TR("Settings", "The share of the last update that carries over."),
         .group = group,
         .fallback = 0,
         .least = 0,
         .most = 1,
         .onlyWithKey = type,
         .onlyWithValue = "sgd"},
        {.key = "training.optimizer.nesterov",
         .kind = Kind::Flag,
         .label = NL_TR("Settings", "Nesterov"),
         .help = NL_TR("Settings", "Look ahead along the momentum."),
         .group = group,
         .fallback = false,
         .onlyWithKey = type,
         .onlyWithValue = "sgd"},
        adamSetting("beta1", NL_TR("Settings", "Beta 1"), NL_TR("Settings", "The decay of the mean gradient."), 0.9),
        adamSetting("beta2", NL_TR("Settings", "Beta 2"), NL_TR("Settings", "The decay of the mean squared gradient."),
                    0.999),
        adamSetting("epsilon", NL_TR("Settings", "Epsilon"),
                    NL_TR("Settings", "Added to the divisor, so that it is never zero."), 1e-8),
    };
}

} // namespace

const Schema& modelSchema()
{
    static const Schema schema = [] {
        Schema all;
        for (const auto part : {dataSettings, runSettings, optimizerSettings, generalSettings})
            for (Attribute& attribute : part())
                all.push_back(std::move(attribute));
        return all;
    }();
    return schema;
}

op::Optimizer optimizerOf(const Model& model)
{
    const auto setting = [&](const std::string& key) { return modelSettings(model)["training.optimizer." + key]; };
    return {.kind = setting("type").text() == "sgd" ? op::Optimizer::Kind::Sgd : op::Optimizer::Kind::Adam,
            .momentum = setting("momentum").number(),
            .nesterov = setting("nesterov").flag(),
            .beta1 = setting("beta1").number(),
            .beta2 = setting("beta2").number(),
            .epsilon = setting("epsilon").number()};
}

} // namespace netloom
