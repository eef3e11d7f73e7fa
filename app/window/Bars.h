#pragma once

#include "theme/Icons.h"
#include "theme/RichText.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace netloom::gui {

struct Actions;
class Button;
class Document;
class Label;
class Machine;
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

/// Problems, size, back end and the run's folder, in one line.
class StatusBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StatusBar)

public:
    StatusBar(const Document& document, const Worker& worker, const Machine& machine);

    void setEditing(bool editing);

private:
    struct Entry {
        RichText text;
        Icon icon = Icon::None;
        Ink iconInk = nullptr;
        /// It belongs to the entry before, and has no rule between.
        bool attached = false;
        int mostWidth = QWIDGETSIZE_MAX;

        bool operator==(const Entry&) const = default;
    };

    void refresh();
    void addProblems();
    void addBackend();
    void addRun();

    const Document& m_document;
    const Worker& m_worker;
    const Machine& m_machine;
    QBoxLayout* m_line;
    std::vector<Entry> m_entries;
    bool m_editing = false;
};

/// A message across the top of the window, in place of a modal box.
class Notice : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Notice)

public:
    Notice();

    void showError(const Message& message) { present(message, true); }
    void showNote(const Message& message) { present(message, false); }
    bool showsError() const { return isVisible() && m_isError; }
    /// Puts a button beside the message that is shown. There may be several. Taking one dismisses the notice.
    void offer(const Message& label, std::function<void()> remedy);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void present(const Message& message, bool isError);

    Label* m_label;
    QBoxLayout* m_offers;
    bool m_isError = false;
};

} // namespace netloom::gui
