#pragma once

#include <filesystem>

class QWidget;

namespace netloom::gui {

/// No system's dialog takes both.
enum class DataPlace { File, Folder };

/// Empty if the user cancels.
std::filesystem::path askForData(QWidget* parent, DataPlace place, const std::filesystem::path& start);

} // namespace netloom::gui
