#pragma once

#include "devices/Devices.h"

#include <QDateTime>

#include <filesystem>
#include <vector>

/// What the window remembers from one start to the next.
namespace netloom::gui {

struct RecentFile {
    std::filesystem::path path;
    QDateTime opened;
};

/// Models and runs that still exist, the newest first.
std::vector<RecentFile> recentFiles();
void noteRecent(const std::filesystem::path& path);

bool prefersDarkTheme();
void setPrefersDarkTheme(bool dark);

/// A language's code, or empty for the system's.
QString preferredLanguage();
void setPreferredLanguage(const QString& code);

BackendChoice preferredBackend();
void setPreferredBackend(BackendChoice choice);

} // namespace netloom::gui
