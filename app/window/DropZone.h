#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace netloom::gui {

struct Actions;

/// Invites data on the start page. The window takes the drop, wherever it lands.
class DropZone : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DropZone)

public:
    explicit DropZone(const Actions& actions);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace netloom::gui
