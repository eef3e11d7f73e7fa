#pragma once

#include "base/Message.h"
#include "graph/Model.h"

namespace netloom {

/// A model that ships with the program, for the gallery and `netloom new`. Unless it is pretrained, it has its data
/// built in.
struct Example {
    enum class Kind {
        Starter,    ///< A healthy network to start from.
        Failure,    ///< A network that broke in another framework.
        Pretrained, ///< Its weights are on the hub, and the user brings the data.
        Formula,    ///< A layer or loss that the catalogue lacks.
    };
    enum class Data { Images, Table, Sequences, Tokens };

    /// What `netloom new` calls it.
    std::string name;
    Kind kind = Kind::Starter;
    Data data = Data::Images;
    Message title;
    /// One short line.
    Message description;

    Model model() const;
};

/// In the gallery's order.
const std::vector<Example>& examples();

/// Throws an Error that suggests the nearest name.
const Example& findExample(std::string_view name);

} // namespace netloom
