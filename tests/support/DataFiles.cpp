#include "support/DataFiles.h"

#include "base/Random.h"

#include <hdf5.h>
#include <png.h>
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
    std::map<std::string, std::string> members;
    for (const auto& [name, bytes] : arrays)
        members[name + ".npy"] = bytes;
    return writeZip(path, members, deflate);
}

std::string writeZip(const std::filesystem::path& path, const std::map<std::string, std::string>& members, bool deflate)
{
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : members) {
        zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive, name.c_str(), source, 0);
        zip_set_file_compression(archive, index, deflate ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0);
    }
    if (zip_close(archive) != 0)
        throw std::runtime_error("Cannot write " + path.string());
    return path.string();
}

std::string writeHdf5(const std::filesystem::path& path, const std::map<std::string, Hdf5Array>& arrays)
{
    const hid_t file = H5Fcreate(path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT);
    for (const auto& [name, array] : arrays) {
        std::vector<hsize_t> sizes(array.sizes.begin(), array.sizes.end());
        const hid_t space = H5Screate_simple(int(sizes.size()), sizes.data(), nullptr);
        const hid_t creation = H5Pcreate(H5P_DATASET_CREATE);
        if (array.chunkSamples > 0) {
            sizes.front() = array.chunkSamples;
            H5Pset_chunk(creation, int(sizes.size()), sizes.data());
            H5Pset_deflate(creation, 1);
        }
        const hid_t dataset = H5Dcreate2(file, name.c_str(), H5T_IEEE_F32BE, space, H5P_DEFAULT, creation, H5P_DEFAULT);
        if (!array.values.empty())
            H5Dwrite(dataset, H5T_NATIVE_FLOAT, H5S_ALL, H5S_ALL, H5P_DEFAULT, array.values.data());
        for (const hid_t object : {dataset, creation, space})
            H5Idec_ref(object);
    }
    if (H5Fclose(file) < 0)
        throw std::runtime_error("Cannot write " + path.string());
    return path.string();
}

void writePng(const std::filesystem::path& path, int height, int width, const std::vector<std::uint8_t>& pixels)
{
    std::filesystem::create_directories(path.parent_path());
    const std::vector<png_uint_32> formats{PNG_FORMAT_GRAY, PNG_FORMAT_GA, PNG_FORMAT_RGB, PNG_FORMAT_RGBA};
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = png_uint_32(width),
                    .height = png_uint_32(height),
                    .format = formats.at(pixels.size() / (height * width) - 1)};
    if (png_image_write_to_file(&image, path.c_str(), 0, pixels.data(), 0, nullptr) == 0)
        throw std::runtime_error("Cannot write " + path.string());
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
