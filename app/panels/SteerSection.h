#pragma once

#include "graph/Model.h"
#include "layers/Schema.h"

#include <QCoreApplication>
#include <QWidget>

namespace netloom::gui {

class Field;
class Worker;

/// The settings that a run can take anew as it goes. They change the run, and leave the open model as it is.
class SteerSection : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SteerSection)

public:
    explicit SteerSection(Worker& worker);

    /// Shows a layer's settings, or with None, the model's own. Nothing hides it.
    void steer(std::optional<LayerId> layer);

private:
    struct Row {
        /// Its key is the whole path.
        Attribute attribute;
        Value value;
        std::optional<Value> typed;
        Field* field = nullptr;
    };

    void rebuild();
    void showValues();
    void send(Row& entry);

    Worker& m_worker;
    std::optional<LayerId> m_layer;
    bool m_wasSteerable = false;
    std::vector<std::shared_ptr<Row>> m_rows;
};

} // namespace netloom::gui
