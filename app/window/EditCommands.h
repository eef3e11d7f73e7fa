#pragma once

#include "base/Message.h"

#include <QCoreApplication>

class QAction;
class QWidget;

namespace netloom::gui {

struct Actions;
class Canvas;
class Document;

/// Says what the commands that edit the graph do, and enables those that apply.
class EditCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)

public:
    struct Hooks {
        std::function<void(const Message&)> tell;
        std::function<void(const Message&)> complain;
    };

    /// It belongs to the canvas.
    EditCommands(const Actions& actions, Document& document, Canvas& canvas, Hooks hooks);

private:
    /// An Error that `response` throws is shown in place.
    void on(QAction* action, const std::function<void()>& response);
    void connectClipboard();
    void connectLayers();
    void connectBlocks();
    void connectLayout();
    void update();

    const Actions& m_actions;
    Document& m_document;
    Canvas& m_canvas;
    Hooks m_hooks;
};

/// Lists every enabled command of the menus, to be found by typing.
void offerCommands(const Actions& actions, QWidget& view);

} // namespace netloom::gui
