#pragma once

#include "theme/Theme.h"
#include "theme/Words.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace netloom::gui {

/// An application that draws off screen unless told otherwise, and leaves the user's settings and data alone.
class BenchApplication {
public:
    BenchApplication(int& argc, char** argv)
    {
        qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
        if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
            qputenv("QT_QPA_PLATFORM", "offscreen");
        m_application.emplace(argc, argv);
        QCoreApplication::setOrganizationName("netloom-bench");
        applyTheme(false);
    }

    QTemporaryDir folder;

private:
    std::optional<QApplication> m_application;
};

} // namespace netloom::gui
