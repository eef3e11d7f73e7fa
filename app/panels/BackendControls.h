#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace netloom::gui {

class Document;
class Machine;

/// Where the next run trains, and whether it may fall back.
class BackendControls : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BackendControls)

public:
    BackendControls(Document& document, Machine& machine);
};

} // namespace netloom::gui
