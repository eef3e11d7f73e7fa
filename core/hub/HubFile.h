#pragma once

#include "base/Message.h"

#include <filesystem>

/// Files on Hugging Face, and where they lie once they are here. Nothing in this header uses the network.
namespace netloom::hub {

inline constexpr std::string_view prefix = "hf:";
inline constexpr const char* weightsName = "model.safetensors";
inline constexpr const char* vocabularyName = "vocab.txt";
inline constexpr const char* casingName = "tokenizer_config.json";

struct File {
    /// `OWNER/NAME`.
    std::string repository;
    std::string revision;
    std::string name;
    /// What it must be, as far as that is known: 0 and empty if it is not.
    std::int64_t bytes = 0;
    std::string sha256;
    std::string licence;

    /// One of the three files above, at `hf:OWNER/NAME@REVISION#SHA256`. The last two parts may be left out, and the
    /// checksum is that of the weights. Throws an Error for any other form.
    static File at(std::string_view location, const std::string& name);

    /// "model.safetensors of OWNER/NAME".
    Message title() const;
    /// At `$HF_ENDPOINT`.
    std::string url() const;
    /// Whether the revision always stands for the same bytes.
    bool isImmutable() const;

    /// In the user's cache.
    std::filesystem::path ownPath() const;
    /// That, or else the copy in Hugging Face's own cache. Empty if neither is there with the right size.
    std::filesystem::path find() const;

    bool operator==(const File&) const = default;
};

bool isSha256(std::string_view text);
/// Empty if it is not set.
std::string environmentText(const char* name);
/// Whether `HF_HUB_OFFLINE` forbids downloads.
bool isOffline();

} // namespace netloom::hub
