#pragma once

#include "base/Message.h"
#include "graph/Model.h"

namespace netloom {

/// A model that ships with the program, for the gallery and `netloom new`.
struct Example {
    enum class Kind {
        Starter, ///< Healthy, with its data built in.
        Failure, ///< A network that broke in another framework.
    };
    enum class Data { Images, Table };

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
