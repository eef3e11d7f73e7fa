#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace netloom::gpu {

/// Folders whose libraries were installed to work together, such as those of one Python environment.
using Place = std::vector<std::filesystem::path>;

/// Where NVIDIA's libraries may be, the most preferred first. Each is looked for only when those before it did not
/// serve.
class Places {
public:
    explicit Places(std::vector<std::function<Place()>> finders) : m_finders(std::move(finders)) {}

    /// The first that `serves`, or none.
    Place first(const std::function<bool(const Place&)>& serves);

private:
    std::vector<std::function<Place()>> m_finders;
    std::vector<Place> m_found;
};

/// LD_LIBRARY_PATH, the toolkit, the active virtual and conda environments, the system, the wheels of `./run`,
/// and the `python3` on PATH.
Places placesOfThisMachine(const Place& toolkit);

/// The absolute folders of a list with colons.
Place foldersIn(std::string_view list);

std::optional<std::filesystem::path> findIn(const Place& place, const std::string& name);

/// The files in a folder whose names start so, in order.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder, std::string_view prefix);

} // namespace netloom::gpu
