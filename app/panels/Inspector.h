#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace netloom::gui {

class Document;
class LayerPage;
class Tabs;
class Worker;

/// The settings of the selected layer, of the data and of training.
class Inspector : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    Inspector(Document& document, Worker& worker, QAction* changeType);

    void renameLayer();
    void editLayer();
    void editNote();

    QSize sizeHint() const override { return {264, 400}; }

private:
    enum Tab { LayerTab, DataTab, TrainingTab };

    Tabs* m_tabs;
    LayerPage* m_layerPage;
};

} // namespace netloom::gui
