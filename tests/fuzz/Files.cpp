#include "fuzz/Files.h"

#include "support/DataFiles.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace netloom::fuzz {
namespace {

constexpr std::string_view opening = "=== ";
constexpr std::string_view closing = " ===\n";
constexpr std::size_t mostFiles = 40;

bool staysInside(std::string_view name)
{
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || std::string_view("._-/[]").find(char(letter)) != std::string_view::npos;
    };
    return !name.empty() && name.size() < 100 && name.front() != '/' && name.find("..") == std::string_view::npos &&
           std::ranges::all_of(name, isPlain);
}

std::vector<std::pair<std::string, std::string>> partsOf(std::string_view input)
{
    std::vector<std::pair<std::string, std::string>> parts;
    while (input.starts_with(opening) && parts.size() < mostFiles) {
        const std::size_t nameEnd = input.find(closing, opening.size());
        if (nameEnd == std::string_view::npos)
            break;
        const std::string_view name = input.substr(opening.size(), nameEnd - opening.size());
        input.remove_prefix(nameEnd + closing.size());
        const std::string_view bytes = input.substr(0, input.find("\n" + std::string(opening)));
        input.remove_prefix(std::min(bytes.size() + 1, input.size()));
        if (staysInside(name))
            parts.emplace_back(name, bytes);
    }
    return parts;
}

} // namespace

Files::Files(std::string_view input, const std::string& name, Packing packing) : m_first(m_folder / name)
{
    const auto parts = partsOf(input);
    if (parts.empty()) {
        m_folder.write(name, input);
    } else if (packing == Zipped) {
        test::writeZip(m_first, {parts.begin(), parts.end()}, false);
    } else {
        m_first = m_folder / parts.front().first;
        for (const auto& [part, bytes] : parts)
            m_folder.write(part, bytes);
    }
}

fs::path Files::find(const std::string& name) const
{
    return fs::exists(m_folder / name) ? m_folder / name : fs::path();
}

} // namespace netloom::fuzz
