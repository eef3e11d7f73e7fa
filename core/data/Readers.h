#pragma once

#include "data/Source.h"

/// One function a format. Each throws an Error that names the place and the cause.
namespace netloom {

/// What every reader is given.
struct Reading {
    std::string location;
    ReadOptions options;
    std::stop_token stop;

    /// Fills in the message's `file`.
    Error error(const Message& message) const { return Error(message.with("file", location)); }
};

/// Where delimited text comes from. A spreadsheet's rows are numbered by record, and a file's by line.
enum class TableOrigin { File, Spreadsheet };

/// The text must be UTF-8.
Source readTable(std::string_view text, const Reading& reading, TableOrigin origin = TableOrigin::File);
Source readXlsx(const Reading& reading);
/// A token a line with its tag, and an empty line between sentences.
Source readTokens(std::string_view text, const Reading& reading);
bool looksLikeTokens(std::string_view text, const std::string& path);

/// Also gives the field `label` if a labels file stands beside it.
Source readNpy(const Reading& reading);
std::optional<std::filesystem::path> npyLabelsFile(const std::filesystem::path& samples);
/// Each file is a field.
Source readNpyFiles(std::span<const std::filesystem::path> files, const Reading& reading);
Source readNpz(const Reading& reading);

/// The samples of all the files, one file after another.
Source readHdf5(std::span<const std::filesystem::path> files, const Reading& reading);
bool isHdf5(const std::filesystem::path& path);
/// The files that a Caffe list names, whether they exist or not. Empty if the text is no such list.
std::vector<std::filesystem::path> listedHdf5Files(std::string_view text, const std::filesystem::path& list);

/// Gives the field `image` and, if a labels file stands beside it, `label`.
Source readIdx(const Reading& reading);
bool looksLikeIdx(std::string_view start);
std::optional<std::filesystem::path> idxLabelsFile(const std::filesystem::path& images);

/// Images in a folder a class, beside their masks, or alone; or else NumPy files.
Source readFolder(const Reading& reading);
Source readSingleImage(const Reading& reading);
/// The folder within `folder` that holds a split, where it is laid out so. `split` is `train`, `validation` or `test`.
std::optional<std::filesystem::path> splitFolder(const std::filesystem::path& folder, std::string_view split);

} // namespace netloom
