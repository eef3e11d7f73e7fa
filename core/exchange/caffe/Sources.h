#pragma once

#include "exchange/Draft.h"
#include "exchange/caffe/Prototxt.h"

namespace netloom::caffe {

/// All that a net, its solver and its weights say, in the new syntax. Each layer holds its trained arrays.
struct Sources {
    /// `file` is a net, a `.caffemodel` or a solver. Throws an Error.
    Sources(const ForeignFile& file, Draft& draft);

    wire::Net net;
    /// For each layer, all its fields as its text has them. Null where it has no text.
    std::vector<Value> texts;
    std::optional<wire::Solver> solver;
    bool hasWeights = false;
};

/// Caffe's paths start from wherever it was run, so this tries ever shorter ends of one, within the file's folder.
std::optional<std::filesystem::path> findBeside(const ForeignFile& file, const std::string& path);
Message notBeside(const std::string& path);

Tensor tensorOf(const wire::Array& array);

} // namespace netloom::caffe
