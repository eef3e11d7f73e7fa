#include "window/Notice.h"

#include "document/Background.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

namespace netloom::gui {

Notice::Notice() : m_label(new Label({}, Label::Flow::Wrap)), m_offers(row(nullptr, {}, 8))
{
    setObjectName("notice");
    auto* dismiss = new Button(Icon::Close, tr("Dismiss"));
    connect(dismiss, &Button::clicked, this, &QWidget::hide);
    QBoxLayout* text = column(nullptr, {0, 4, 0, 5});
    text->addWidget(m_label);
    QBoxLayout* line = row(this, {12, 4, 8, 5}, 12);
    line->addLayout(text, 1);
    line->addLayout(m_offers);
    line->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
}

bool Notice::attempt(const std::function<void()>& action)
{
    const Message failure = failureOf(action);
    if (!failure.empty())
        showError(failure);
    return failure.empty();
}

void Notice::offer(const Message& label, std::function<void()> remedy)
{
    auto* button = new Button(RichText(label, type::medium));
    button->setMinimumWidth(button->sizeHint().width());
    connect(button, &Button::clicked, this, [this, remedy = std::move(remedy)] {
        hide();
        remedy();
    });
    m_offers->addWidget(button, 0, Qt::AlignTop);
}

void Notice::present(const Message& message, bool isError)
{
    m_isError = isError;
    clearLayout(m_offers);
    m_label->setText(RichText(message));
    m_label->setIcon(isError ? Icon::Error : Icon::Note, isError ? &Theme::error : &Theme::accent);
    setAccessibleName(m_label->text());
    show();
    update();
}

void Notice::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), tint(m_isError ? &Theme::error : &Theme::accent, &Theme::panel));
    painter.fillRect(0, height() - 1, width(), 1, theme().divider);
}

} // namespace netloom::gui
