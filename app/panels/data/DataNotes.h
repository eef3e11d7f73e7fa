#pragma once

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace netloom {
struct DataPreview;
class Message;
} // namespace netloom

namespace netloom::gui {

class Document;

/// Beside the fields and samples: what is wrong, the balance of the classes, and how the file was understood.
class DataNotes : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DataNotes)

public:
    DataNotes(Document& document, std::function<void()> balance);

    /// Weights are for the training data, so only that offers them.
    void display(const DataPreview& preview, bool isTraining);

private:
    void addFaults(const DataPreview& preview);
    void addClasses(const DataPreview& preview, bool isTraining);
    void addRemarks(const DataPreview& preview);
    /// Links to those of the options that are settings of the data.
    void addSettingLinks(QBoxLayout* lines, const QStringList& options);

    Document& m_document;
    std::function<void()> m_balance;
    QBoxLayout* m_parts;
};

} // namespace netloom::gui
