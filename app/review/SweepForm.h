#pragma once

#include "sweep/Sweep.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLineEdit;

namespace netloom::gui {

/// What a sweep is to vary, and how.
class SweepForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SweepForm)

public:
    explicit SweepForm(const Model& model);

    /// These two throw an Error for values that the model cannot take.
    SweepSearch search(const Model& model) const;
    std::int64_t epochs() const;
    /// Without its trials.
    SweepState plan() const;

private:
    struct Axis {
        QComboBox* key = nullptr;
        QLineEdit* values = nullptr;
    };

    void addAxis(const QString& key, const QString& values);

    QStringList m_keys;
    std::vector<Axis> m_axes;
    QBoxLayout* m_lines;
    QComboBox* m_method;
    QLineEdit* m_count;
    QLineEdit* m_epochs;
    QComboBox* m_metric;
    QCheckBox* m_prunes;
};

} // namespace netloom::gui
