#pragma once

#include "base/Tensor.h"
#include "base/Value.h"

#include <filesystem>

/// A checkpoint is a safetensors file, whose metadata holds a checksum of the whole and the trainer's state as JSON.
namespace netloom {

struct Checkpoint {
    Weights tensors;
    Value state;
};

/// Replaces the file whole or not at all.
void writeCheckpoint(const std::filesystem::path& path, const Checkpoint& checkpoint);

/// The file is not what was written.
class DamagedCheckpoint : public Error {
public:
    using Error::Error;
};

/// Throws a DamagedCheckpoint, or another Error if the file cannot be read or is of a newer format.
Checkpoint readCheckpoint(const std::filesystem::path& path);

/// Which of these rising steps to keep: the last two, and others that lie as evenly as can be over the run.
std::vector<std::int64_t> thinnedOut(std::vector<std::int64_t> steps, std::size_t most);

} // namespace netloom
