#include "support/DataFiles.h"

#include "base/Random.h"

#include <zip.h>
#include <zlib.h>

namespace netloom::test {

std::string npy(const std::string& type, const Sizes& sizes, const std::string& bytes, bool fortranOrder)
{
    std::string header =
        "{'descr': '" + type + "', 'fortran_order': " + (fortranOrder ? "True" : "False") + ", 'shape': (";
    for (const std::int64_t size : sizes)
        header += std::to_string(size) + ", ";
    header += "), }\n";
    return std::string("\x93NUMPY\1\0", 8) + bytesOf(std::vector{std::uint16_t(header.size())}) + header + bytes;
}

std::string floatArray(const Sizes& sizes, const std::vector<float>& values)
{
    return npy("<f4", sizes, bytesOf(values));
}

std::string randomArray(const Sizes& sizes)
{
    std::vector<float> values(product(sizes));
    for (std::uint32_t index = 0; index < values.size(); ++index)
        values[index] = Draws(values.size()).uniform(index);
    return floatArray(sizes, values);
}

std::string labelArray(const std::vector<std::int64_t>& labels)
{
    return npy("<i8", {std::ssize(labels)}, bytesOf(labels));
}

std::string writeNpz(const std::filesystem::path& path, const std::map<std::string, std::string>& arrays, bool deflate)
{
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : arrays) {
        zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive, (name + ".npy").c_str(), source, 0);
        zip_set_file_compression(archive, index, deflate ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0);
    }
    if (zip_close(archive) != 0)
        throw std::runtime_error("Cannot write " + path.string());
    return path.string();
}

std::string idx(const Sizes& sizes, const std::string& bytes)
{
    std::string header{0, 0, 8, char(sizes.size())};
    for (const std::int64_t size : sizes)
        header += {char(size >> 24), char(size >> 16), char(size >> 8), char(size)};
    return header + bytes;
}

void writeGzipped(const std::filesystem::path& path, const std::string& bytes)
{
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "wb"), gzclose);
    gzwrite(file.get(), bytes.data(), unsigned(bytes.size()));
}

} // namespace netloom::test
