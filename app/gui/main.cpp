#include "base/Interrupts.h"
#include "base/Version.h"
#include "theme/Icons.h"
#include "theme/Language.h"
#include "theme/Words.h"
#include "window/MainWindow.h"
#include "window/Preferences.h"

#include <QApplication>
#include <QFileInfo>
#include <QLocale>

#include <clocale>
#include <iostream>
#include <span>

namespace {

constexpr const char* usage = "Usage: netloom-gui [MODEL|RUN|DATA]\n"
                              "Opens Netloom's window, with a model, a run, or a network for some data.\n";

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace

int main(int argc, char** argv)
{
    using namespace netloom::gui;

    // These need no display, and Qt aborts where there is none.
    bool platformNamed = false;
    for (const std::string_view argument : std::span(argv, argc).subspan(1)) {
        platformNamed |= argument.ends_with("-platform");
        if (argument == "--help" || argument == "-h" || argument == "--version") {
            std::cout << (argument == "--version" ? "netloom-gui " + std::string(netloom::version()) + "\n" : usage);
            return 0;
        }
    }
    if (!platformNamed && !hasDisplay()) {
        std::cerr << "netloom-gui: there is no display to open the window on. The command line, netloom, needs none.\n";
        return 1;
    }

    const netloom::Interrupts interrupts;
    const QApplication application(argc, argv);
    // Qt adopts the user's C locale, but files must be read and written with a decimal point.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("netloom");
    QApplication::setApplicationName("netloom");
    QApplication::setDesktopFileName("org.netloom.Netloom");
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.size() > 1 || arguments.value(0).startsWith('-')) {
        std::cerr << usage;
        return 2;
    }
    setLanguage(preferredLanguage().isEmpty() ? QLocale::system() : QLocale(preferredLanguage()));
    applyTheme(prefersDarkTheme());
    QApplication::setWindowIcon(applicationIcon());

    MainWindow window;
    window.show();
    // A folder is a run or data. A file may be a model whatever its name, which a drop would take for data.
    if (QFileInfo(arguments.value(0)).isDir())
        window.takeDropped(pathOf(arguments.front()));
    else if (!arguments.isEmpty())
        window.openPath(pathOf(arguments.front()));
    // Nobody is there to ask. Unsaved work stays to be recovered, and the run writes a checkpoint as the window goes.
    QTimer leaving;
    QObject::connect(&leaving, &QTimer::timeout, &window, [&window] {
        if (!window.safeguard().busy())
            QApplication::exit();
    });
    const std::stop_callback onSignal(
        interrupts.token(), [&leaving] { QMetaObject::invokeMethod(&leaving, [&leaving] { leaving.start(20); }); });
    return QApplication::exec();
}
