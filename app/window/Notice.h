#pragma once

#include "base/Message.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace netloom::gui {

class Label;

/// A message across the top of the window, in place of a modal box.
class Notice : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Notice)

public:
    Notice();

    void showError(const Message& message) { present(message, true); }
    void showNote(const Message& message) { present(message, false); }
    /// Shows what `action` throws, and gives whether all went well.
    bool attempt(const std::function<void()>& action);
    bool showsError() const { return isVisible() && m_isError; }
    /// Puts a button beside the message that is shown. There may be several. Taking one dismisses the notice.
    void offer(const Message& label, std::function<void()> remedy);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void present(const Message& message, bool isError);

    Label* m_label;
    QBoxLayout* m_offers;
    bool m_isError = false;
};

} // namespace netloom::gui
