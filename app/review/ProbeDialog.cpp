#include "review/ProbeDialog.h"

#include "document/Document.h"
#include "graph/Edits.h"
#include "theme/Widgets.h"
#include "training/Course.h"
#include "training/Probes.h"
#include "worker/ChangeWords.h"

#include <algorithm>

namespace netloom::gui {

ProbeDialog::ProbeDialog(QWidget* parent, Document& document, Question question, BackendChoice backend)
    : WorkDialog(parent), m_document(document), m_figure(new Figure), m_verdict(new Label({}, Label::Flow::Wrap)),
      m_use(new Button(QString(), Button::Kind::Primary))
{
    const bool isRate = question == Question::Rate;
    setObjectName("probe");
    setWindowTitle(isRate ? tr("Find a learning rate") : tr("Can it overfit one batch?"));
    m_content = {.x = {.title = isRate ? tr("Learning rate") : tr("Step"),
                       .scale = isRate ? Figure::Scale::Logarithmic : Figure::Scale::Steps},
                 .y = {.title = tr("Loss")},
                 .traces = {{}}};
    m_figure->display(m_content);
    m_verdict->setText(RichText(isRate ? tr("Raising the rate with each step, until the loss blows up…")
                                       : tr("Training on a few samples, without dropout or decay…"),
                                type::secondary));
    auto* close = new Button(tr("Close"));
    QBoxLayout* buttons = row(nullptr, {}, 8);
    buttons->addStretch(1);
    buttons->addWidget(m_use);
    buttons->addWidget(close);
    QBoxLayout* page = column(this, {16, 12, 16, 14}, 12);
    page->addWidget(m_figure, 1);
    page->addWidget(m_verdict);
    page->addLayout(buttons);
    m_use->hide();
    resize(560, 400);

    m_redraw.setSingleShot(true);
    m_redraw.setInterval(150);
    connect(&m_redraw, &QTimer::timeout, this, [this] { m_figure->display(m_content); });
    connect(close, &Button::clicked, this, &QDialog::reject);
    connect(&document, &Document::replaced, this, &QDialog::reject);
    work([this, model = document.model(), isRate, backend](const std::stop_token& stop) {
        const auto draw = [this, isRate](const ProbePoint& point) {
            const QPointF place(isRate ? point.rate : double(point.step), point.loss);
            QMetaObject::invokeMethod(this, [this, place] {
                m_content.traces.front().points.push_back(place);
                if (!m_redraw.isActive())
                    m_redraw.start();
            });
        };
        ProbeResult result;
        const Message fault = failureOf([&] {
            result = (isRate ? findRate : overfitOneBatch)(model, {.backend = backend, .onPoint = draw}, stop);
        });
        return [this, result, fault] { conclude(result, fault); };
    });
}

void ProbeDialog::conclude(const ProbeResult& result, const Message& fault)
{
    m_verdict->setText(RichText(fault.empty() ? result.verdict : fault));
    m_verdict->setIcon(result.succeeded ? Icon::Good : Icon::Warning,
                       result.succeeded ? &Theme::good : &Theme::warning);
    if (!result.rate)
        return;
    const double rate = *result.rate;
    const auto [least, most] = std::ranges::minmax(result.points, {}, &ProbePoint::loss);
    m_content.traces.push_back(
        {.points = {{rate, least.loss}, {rate, most.loss}}, .ink = &Theme::good, .style = Figure::Style::Guide});
    m_figure->display(m_content);
    m_use->setLabel(RichText(tr("Use %1").arg(settingText(rate)), type::medium));
    m_use->show();
    m_use->setFocus();
    connect(m_use, &Button::clicked, this, [this, rate] {
        m_document.edit(setByPath(m_document.model(), rateKey, rate));
        m_document.reveal(Diagnostic{.attribute = rateKey});
        accept();
    });
}

} // namespace netloom::gui
