#include "window/Preferences.h"

#include "theme/Words.h"
#include "worker/Machine.h"

#include <QFileInfo>
#include <QSettings>

namespace netloom::gui {

std::vector<RecentFile> recentFiles()
{
    const QSettings settings;
    const QStringList paths = settings.value("recent/paths").toStringList();
    const QStringList times = settings.value("recent/times").toStringList();
    std::vector<RecentFile> files;
    for (qsizetype index = 0; index < paths.size(); ++index)
        if (QFileInfo::exists(paths[index]))
            files.push_back(
                {.path = pathOf(paths[index]), .opened = QDateTime::fromString(times.value(index), Qt::ISODate)});
    return files;
}

void noteRecent(const std::filesystem::path& path)
{
    constexpr qsizetype mostKept = 8;
    QStringList paths{pathText(path)};
    QStringList times{QDateTime::currentDateTime().toString(Qt::ISODate)};
    for (const RecentFile& file : recentFiles()) {
        if (file.path != path && paths.size() < mostKept) {
            paths.append(pathText(file.path));
            times.append(file.opened.toString(Qt::ISODate));
        }
    }
    QSettings settings;
    settings.setValue("recent/paths", paths);
    settings.setValue("recent/times", times);
}

bool prefersDarkTheme()
{
    return QSettings().value("theme").toString() == "dark";
}

void setPrefersDarkTheme(bool dark)
{
    QSettings().setValue("theme", dark ? "dark" : "light");
}

QString preferredLanguage()
{
    return QSettings().value("language").toString();
}

void setPreferredLanguage(const QString& code)
{
    QSettings().setValue("language", code);
}

BackendChoice preferredBackend()
{
    const std::string name = QSettings().value("backend").toString().toStdString();
    for (const BackendOption& option : backendOptions())
        if (option.name == name)
            return option.choice;
    return BackendChoice::Auto;
}

void setPreferredBackend(BackendChoice choice)
{
    for (const BackendOption& option : backendOptions())
        if (option.choice == choice)
            QSettings().setValue("backend", qt(option.name));
}

} // namespace netloom::gui
