#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace netloom::gui {

struct Actions;
class Button;
class Document;
class Label;
class Worker;

/// The menus, the model's name, and the controls of a run.
class TopBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TopBar)

public:
    TopBar(const Actions& actions, Document& document, const Worker& worker);

    void setEditing(bool editing);

private:
    void showTitle();
    void showRun();

    Document& m_document;
    const Worker& m_worker;
    QWidget* m_editing;
    Label* m_title;
    Button* m_obstacle;
    QWidget* m_progress;
    Button* m_train;
    Button* m_step;
};

} // namespace netloom::gui
