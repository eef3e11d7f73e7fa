#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <filesystem>

class QBoxLayout;

namespace netloom {
struct Example;
}

namespace netloom::gui {

struct Actions;
class Machine;

/// What the window shows while no model is open.
class StartPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StartPage)

public:
    struct Openers {
        std::function<void(const Example&)> example;
        std::function<void(const std::filesystem::path&)> path;
    };

    StartPage(const Actions& actions, Machine& machine, Openers open);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildSidebar(const Actions& actions, Machine& machine);
    QWidget* buildGalleries();
    void listRecent();

    Openers m_open;
    QBoxLayout* m_recent;
};

} // namespace netloom::gui
