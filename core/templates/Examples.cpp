#include "templates/Examples.h"

#include "base/Text.h"
#include "resources/Resources.h"
#include "storage/ModelFile.h"

namespace netloom {

Model Example::model() const
{
    return parseModel(findResource((kind == Kind::Pretrained ? "pretrained/" : "models/") + name + ".netloom").value(),
                      name);
}

const std::vector<Example>& examples()
{
    static const std::vector<Example> all{
        {.name = "digits",
         .title = NL_TR("Examples", "Handwritten digits"),
         .description = NL_TR("Examples", "A small convolutional network.")},
        {.name = "wine",
         .data = Example::Data::Table,
         .title = NL_TR("Examples", "Wine cultivars"),
         .description = NL_TR("Examples", "Classifies the rows of a table.")},
        {.name = "vowels",
         .data = Example::Data::Sequences,
         .title = NL_TR("Examples", "Speaker from vowels"),
         .description = NL_TR("Examples", "An LSTM on recordings of any length.")},
        {.name = "small-resnet",
         .title = NL_TR("Examples", "Small ResNet"),
         .description = NL_TR("Examples", "A shortcut round two convolutions.")},
        {.name = "unet",
         .title = NL_TR("Examples", "U-Net"),
         .description = NL_TR("Examples", "Labels every pixel: disc, square or neither.")},
        {.name = "autoencoder",
         .title = NL_TR("Examples", "Autoencoder"),
         .description = NL_TR("Examples", "Redraws a digit from eight numbers.")},
        {.name = "transformer",
         .data = Example::Data::Tokens,
         .title = NL_TR("Examples", "Small transformer"),
         .description = NL_TR("Examples", "Learns to sort a row of digits.")},
        {.name = "regression",
         .data = Example::Data::Table,
         .title = NL_TR("Examples", "Curve fitting"),
         .description = NL_TR("Examples", "Predicts a number from another.")},
        {.name = "zero-width",
         .kind = Example::Kind::Failure,
         .title = NL_TR("Examples", "A width of zero"),
         .description = NL_TR("Examples", "Channels last, read as channels first.")},
        {.name = "conv1d",
         .kind = Example::Kind::Failure,
         .data = Example::Data::Sequences,
         .title = NL_TR("Examples", "Batch norm after Conv1D"),
         .description = NL_TR("Examples", "It trains with no reshaping.")},
        {.name = "bilstm-tagger",
         .kind = Example::Kind::Failure,
         .data = Example::Data::Sequences,
         .title = NL_TR("Examples", "Bidirectional LSTM tagger"),
         .description = NL_TR("Examples", "Tags sentences of any length.")},
        {.name = "fused-convolution",
         .kind = Example::Kind::Failure,
         .title = NL_TR("Examples", "Fused convolution"),
         .description = NL_TR("Examples", "The bias shape is derived, never typed.")},
        {.name = "scrambling-reshape",
         .kind = Example::Kind::Failure,
         .title = NL_TR("Examples", "A scrambling reshape"),
         .description = NL_TR("Examples", "It runs, and ruins every image.")},
        {.name = "resnet18",
         .kind = Example::Kind::Pretrained,
         .title = NL_TR("Examples", "ResNet-18"),
         .description = NL_TR("Examples", "The first choice for photographs.")},
        {.name = "resnet50",
         .kind = Example::Kind::Pretrained,
         .title = NL_TR("Examples", "ResNet-50"),
         .description = NL_TR("Examples", "Deeper, slower and more accurate.")},
        {.name = "mobilenetv2",
         .kind = Example::Kind::Pretrained,
         .title = NL_TR("Examples", "MobileNetV2"),
         .description = NL_TR("Examples", "Small, for phones and boards.")},
        {.name = "bert-tagger",
         .kind = Example::Kind::Pretrained,
         .data = Example::Data::Tokens,
         .title = NL_TR("Examples", "BERT tagger"),
         .description = NL_TR("Examples", "Tags each word of English text.")},
        {.name = "minilm-classifier",
         .kind = Example::Kind::Pretrained,
         .data = Example::Data::Tokens,
         .title = NL_TR("Examples", "MiniLM text classifier"),
         .description = NL_TR("Examples", "Sorts English texts into classes.")},
        {.name = "vae",
         .kind = Example::Kind::Formula,
         .title = NL_TR("Examples", "Variational autoencoder"),
         .description = NL_TR("Examples", "Draws its code at random.")},
        {.name = "dice-loss",
         .kind = Example::Kind::Formula,
         .title = NL_TR("Examples", "Dice loss"),
         .description = NL_TR("Examples", "Scores the overlap of each class.")},
        {.name = "focal-loss",
         .kind = Example::Kind::Formula,
         .data = Example::Data::Table,
         .title = NL_TR("Examples", "Focal loss"),
         .description = NL_TR("Examples", "Weighs hard samples more.")},
        {.name = "quantile-loss",
         .kind = Example::Kind::Formula,
         .data = Example::Data::Table,
         .title = NL_TR("Examples", "Quantile loss"),
         .description = NL_TR("Examples", "Predicts the 90th percentile.")},
    };
    return all;
}

const Example& findExample(std::string_view name)
{
    std::vector<std::string> names;
    for (const Example& example : examples()) {
        if (example.name == name)
            return example;
        names.push_back(example.name);
    }
    if (const auto nearest = nearestName(name, names))
        throw Error(NL_TR("Examples", "There is no example called {name}. Did you mean {nearest}?")
                        .with("name", name)
                        .with("nearest", *nearest));
    throw Error(NL_TR("Examples", "There is no example called {name}. The examples are {names}.")
                    .with("name", name)
                    .with("names", joined(names)));
}

} // namespace netloom
