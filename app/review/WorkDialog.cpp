#include "review/WorkDialog.h"

namespace netloom::gui {

void WorkDialog::done(int result)
{
    stopWork();
    m_isClosed = true;
    QDialog::done(result);
    if (!running())
        deleteLater();
}

void WorkDialog::work(Background::Job job)
{
    stopWork();
    m_stop = {};
    m_background.start([this, job = std::move(job), stop = m_stop.get_token()](const std::stop_token&) {
        return [this, answer = job(stop)] { m_isClosed ? deleteLater() : answer(); };
    });
}

} // namespace netloom::gui
