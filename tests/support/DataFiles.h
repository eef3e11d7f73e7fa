#pragma once

#include "base/Shape.h"

#include <filesystem>
#include <map>

/// Writes the data formats that the product reads.
namespace netloom::test {

template <class Scalar>
std::string bytesOf(const std::vector<Scalar>& values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Scalar)};
}

/// A `.npy` file of any NumPy type, such as `<f4`. The bytes need not match the sizes.
std::string npy(const std::string& type, const Sizes& sizes, const std::string& bytes, bool fortranOrder = false);
std::string floatArray(const Sizes& sizes, const std::vector<float>& values);
/// Seeded values from 0 to 1.
std::string randomArray(const Sizes& sizes);
std::string labelArray(const std::vector<std::int64_t>& labels);

/// Writes `.npy` files by array name, and gives the path.
std::string writeNpz(const std::filesystem::path& path, const std::map<std::string, std::string>& arrays,
                     bool deflate = false);

/// Writes files by name into a zip archive, and gives the path.
std::string writeZip(const std::filesystem::path& path, const std::map<std::string, std::string>& members,
                     bool deflate = true);

struct Hdf5Array {
    Sizes sizes;
    /// Empty for an array that is declared and never written.
    std::vector<float> values;
    /// Above 0, it is compressed in chunks of this many samples.
    std::int64_t chunkSamples = 0;
};

std::string writeHdf5(const std::filesystem::path& path, const std::map<std::string, Hdf5Array>& arrays);

/// An 8-bit PNG of 1 to 4 channels. It makes missing folders.
void writePng(const std::filesystem::path& path, int height, int width, const std::vector<std::uint8_t>& pixels);

/// An IDX file of bytes.
std::string idx(const Sizes& sizes, const std::string& bytes);
void writeGzipped(const std::filesystem::path& path, const std::string& bytes);

} // namespace netloom::test
