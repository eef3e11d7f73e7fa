#pragma once

#include "document/Background.h"

#include <QDialog>

namespace netloom::gui {

/// A dialog with one job in the background. Closing it stops the job, and deletes it once the job has ended, so that
/// the window never waits.
class WorkDialog : public QDialog {
public:
    using QDialog::QDialog;
    ~WorkDialog() override { stopWork(); }

    bool running() const { return m_background.busy(); }
    void done(int result) override;

protected:
    /// The job must reach the dialog only through queued calls and its answer.
    void work(Background::Job job);
    /// Its answer still comes.
    void stopWork() { m_stop.request_stop(); }

private:
    std::stop_source m_stop;
    bool m_isClosed = false;
    Background m_background;
};

} // namespace netloom::gui
