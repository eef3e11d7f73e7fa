#pragma once

#include "data/Dataset.h"
#include "graph/Model.h"
#include "ranks/Ranks.h"

namespace netloom {

/// A digest of each thing that all ranks must see alike.
class Agreement {
public:
    /// Without its paths, since each machine may have its own copy of the files.
    void addModel(const Model& model);
    void addOptions(const Value& options);
    /// Up to 64 MiB of each feed, from all over it. What streams differs with a machine's memory, so that has no say.
    void addData(const Dataset& data, const Preprocessing& preprocessing);
    void addWeights(const Weights& weights);

    /// All ranks must call it. Throws an Error on all of them if one differs.
    void require(Ranks& ranks) const;

private:
    enum Subject { OfModel, OfOptions, OfData, OfWeights, SubjectCount };

    void add(Subject subject, std::span<const std::byte> bytes);

    std::array<std::uint64_t, SubjectCount> m_digests{};
};

} // namespace netloom
