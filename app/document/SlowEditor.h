#pragma once

#include "document/Background.h"
#include "document/Document.h"

#include <deque>

namespace netloom::gui {

/// Makes the edits that must read files, off the GUI thread and in the order asked. Each is one step to undo.
class SlowEditor : public QObject {
public:
    /// It may bring `facts` up to date, and may throw an Error.
    using Edit = std::function<Model(const Model& model, Facts& facts, const std::stop_token& stop)>;

    struct Hooks {
        std::function<void(const Message& reason)> failed;
        std::function<void()> busyChanged;
    };

    SlowEditor(Document& document, Hooks hooks);

    void make(Edit edit);
    bool busy() const { return !m_waiting.empty(); }

private:
    void startNext();

    Document& m_document;
    Hooks m_hooks;
    std::deque<Edit> m_waiting;
    Background m_background;
};

} // namespace netloom::gui
