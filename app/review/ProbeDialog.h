#pragma once

#include "charts/Figure.h"
#include "devices/Devices.h"
#include "review/WorkDialog.h"

#include <QCoreApplication>
#include <QTimer>

namespace netloom {
struct ProbeResult;
}

namespace netloom::gui {

class Button;
class Document;
class Label;

/// Runs a probe on the open model at once, and draws it as it goes.
class ProbeDialog : public WorkDialog {
    Q_DECLARE_TR_FUNCTIONS(ProbeDialog)

public:
    enum class Question { Rate, Overfit };

    ProbeDialog(QWidget* parent, Document& document, Question question, BackendChoice backend);

private:
    void conclude(const ProbeResult& result, const Message& fault);

    Document& m_document;
    Figure::Content m_content;
    Figure* m_figure;
    Label* m_verdict;
    Button* m_use;
    QTimer m_redraw;
};

} // namespace netloom::gui
