#pragma once

#include "document/Document.h"
#include "theme/RichText.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace netloom::gui {

/// Every problem with its cause, and what each fix would give.
class ProblemsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ProblemsPanel)

public:
    explicit ProblemsPanel(Document& document);

    /// Unfolds the explanation of the selected layer's problem, or else of the first.
    void explainLeading();

private:
    void rebuild();
    void addProblem(const Diagnostic& diagnostic);
    void addFix(const Diagnostic& diagnostic, std::size_t index);
    void addExplanation(const Diagnostic& diagnostic);
    void addNote(const Message& note);

    Document& m_document;
    QWidget* m_list;
    QBoxLayout* m_lines;
    /// Shown in place of problems. While it stays the same, an edit needs no new widgets.
    RichText m_allClear;
    /// The code and the layer of the problem whose explanation is unfolded.
    std::pair<std::string, std::string> m_explained;
};

} // namespace netloom::gui
