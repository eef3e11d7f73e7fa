#include "document/SlowEditor.h"

#include "diagnosis/Facts.h"
#include "graph/Diff.h"

namespace netloom::gui {

SlowEditor::SlowEditor(Document& document, Hooks hooks) : m_document(document), m_hooks(std::move(hooks))
{
    connect(&document, &Document::replaced, this, [this] {
        if (!busy())
            return;
        m_waiting.clear();
        m_background.cancel();
        m_hooks.busyChanged();
    });
}

void SlowEditor::make(Edit edit)
{
    m_waiting.push_back(std::move(edit));
    if (m_waiting.size() > 1)
        return;
    startNext();
    m_hooks.busyChanged();
}

void SlowEditor::startNext()
{
    m_background.start([this, edit = m_waiting.front(), before = m_document.model(),
                        known = m_document.facts()](const std::stop_token& stop) -> Background::Answer {
        auto facts = std::make_shared<Facts>(gatherFacts(before, *known, stop));
        Model after;
        const Message failure = failureOf([&] { after = edit(before, *facts, stop); });
        return [this, before, after, facts, failure] {
            // The answer would undo what the user has done meanwhile, so the edit is made again.
            if (diff(before, m_document.model()).changesMeaning())
                return startNext();
            if (failure.empty())
                m_document.apply({.model = after}, facts);
            else
                m_hooks.failed(failure);
            m_waiting.pop_front();
            if (busy())
                startNext();
            m_hooks.busyChanged();
        };
    });
}

} // namespace netloom::gui
