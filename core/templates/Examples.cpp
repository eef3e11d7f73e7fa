#include "templates/Examples.h"

#include "base/Text.h"
#include "resources/Resources.h"
#include "storage/ModelFile.h"

namespace netloom {

Model Example::model() const
{
    return parseModel(findResource("models/" + name + ".netloom").value(), name);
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
        {.name = "small-resnet",
         .title = NL_TR("Examples", "Small ResNet"),
         .description = NL_TR("Examples", "A shortcut round two convolutions.")},
        {.name = "autoencoder",
         .title = NL_TR("Examples", "Autoencoder"),
         .description = NL_TR("Examples", "Redraws a digit from eight numbers.")},
        {.name = "zero-width",
         .kind = Example::Kind::Failure,
         .title = NL_TR("Examples", "A width of zero"),
         .description = NL_TR("Examples", "Channels last, read as channels first.")},
        {.name = "scrambling-reshape",
         .kind = Example::Kind::Failure,
         .title = NL_TR("Examples", "A scrambling reshape"),
         .description = NL_TR("Examples", "It runs, and ruins every image.")},
        {.name = "fused-convolution",
         .kind = Example::Kind::Failure,
         .title = NL_TR("Examples", "Fused convolution"),
         .description = NL_TR("Examples", "The bias shape is derived, never typed.")},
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
