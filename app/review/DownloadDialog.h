#pragma once

#include "review/WorkDialog.h"
#include "storage/Downloads.h"

#include <QCoreApplication>

namespace netloom::gui {

class Button;
class Document;
class Label;

/// Asks before a download, giving its size, and then shows how far it is.
class DownloadDialog : public WorkDialog {
    Q_DECLARE_TR_FUNCTIONS(DownloadDialog)

public:
    /// Calls `then` at once if the open model lacks nothing, and otherwise once that has been downloaded.
    static void before(QWidget* parent, Document& document, bool needsWeights, const std::function<void()>& then);

private:
    DownloadDialog(QWidget* parent, std::vector<hub::File> files);

    std::int64_t bytes() const;
    void findSizes();
    void ask();
    void fetch();
    void showProgress(const hub::File& file, const hub::Progress& progress);
    void showFailure(const Message& failure);

    std::vector<hub::File> m_files;
    /// For each file. 0 where it is not known.
    std::vector<std::int64_t> m_sizes;
    double m_share = 0;
    Label* m_question;
    Label* m_status;
    QWidget* m_bar;
    Button* m_start;
};

} // namespace netloom::gui
