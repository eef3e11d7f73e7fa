#pragma once

#include "document/Document.h"

#include <QWidget>

namespace netloom::gui {

/// A problem's message and fixes, in a card that points at its node.
class Callout : public QWidget {
public:
    Callout(Document& document, QWidget* parent);

    void setDiagnostic(const Diagnostic& diagnostic);
    /// Goes above or below the node, wherever it hides the least. All rects are in the parent's coordinates.
    void pointAt(const QRect& node, const QRect& room, const std::vector<QRect>& obstacles);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Document& m_document;
    QPoint m_tip;
};

} // namespace netloom::gui
