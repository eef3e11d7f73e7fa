#pragma once

#include "theme/Icons.h"
#include "theme/RichText.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace netloom::gui {

class Document;
class Machine;
class Worker;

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

} // namespace netloom::gui
