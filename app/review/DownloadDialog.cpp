#include "review/DownloadDialog.h"

#include "base/Text.h"
#include "document/Document.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>
#include <chrono>
#include <numeric>

namespace netloom::gui {

void DownloadDialog::before(QWidget* parent, Document& document, bool needsWeights, const std::function<void()>& then)
{
    std::vector<hub::File> files = missingFiles(hubFilesOf(document.model(), needsWeights));
    if (files.empty())
        return then();
    auto* dialog = new DownloadDialog(parent, std::move(files));
    connect(&document, &Document::replaced, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, &document, [&document, then] {
        document.recheck();
        then();
    });
    dialog->open();
}

DownloadDialog::DownloadDialog(QWidget* parent, std::vector<hub::File> files)
    : WorkDialog(parent), m_files(std::move(files)), m_question(new Label({}, Label::Flow::Wrap)),
      m_status(new Label({}, Label::Flow::Wrap)), m_bar(new Picture([this](QPainter& painter, const QRectF& rect) {
          drawBox(painter, rect, {.fill = theme().divider, .radius = 2});
          drawBox(painter, {0, 0, rect.width() * m_share, rect.height()}, {.fill = theme().accent, .radius = 2});
      })),
      m_start(new Button(tr("Download"), Button::Kind::Primary))
{
    setObjectName("download");
    setWindowTitle(tr("Download"));
    m_start->setObjectName("startDownload");
    m_status->setObjectName("downloadStatus");
    m_bar->setFixedHeight(4);
    auto* cancel = new Button(tr("Cancel"));
    QBoxLayout* buttons = row(nullptr, {}, 8);
    buttons->addStretch(1);
    buttons->addWidget(m_start);
    buttons->addWidget(cancel);
    QBoxLayout* page = column(this, {20, 18, 20, 16}, 10);
    page->addWidget(m_question);
    page->addWidget(m_bar);
    page->addWidget(m_status);
    page->addStretch(1);
    page->addLayout(buttons);
    m_bar->hide();
    resize(500, 168);
    connect(m_start, &Button::clicked, this, &DownloadDialog::fetch);
    connect(cancel, &Button::clicked, this, &QDialog::reject);

    for (const hub::File& file : m_files)
        m_sizes.push_back(file.bytes);
    if (std::ranges::count(m_sizes, 0) > 0)
        findSizes();
    else
        ask();
}

std::int64_t DownloadDialog::bytes() const
{
    return std::reduce(m_sizes.begin(), m_sizes.end());
}

void DownloadDialog::findSizes()
{
    m_start->setEnabled(false);
    m_question->setText(RichText(
        NL_TR("DownloadDialog", "Asking for the size of {repository}…").with("repository", m_files.back().repository),
        type::heading));
    work([this, files = m_files](const std::stop_token& stop) {
        std::vector<std::int64_t> sizes(files.size());
        const Message failure = failureOf([&] {
            std::ranges::transform(files, sizes.begin(),
                                   [&](const hub::File& file) { return hub::sizeOf(file, stop); });
        });
        return [this, sizes, failure] {
            m_sizes = sizes;
            ask();
            if (!failure.empty())
                showFailure(failure);
        };
    });
}

void DownloadDialog::ask()
{
    const hub::File& main = m_files.back();
    const Message question = m_sizes.back() > 0 ? NL_TR("DownloadDialog", "Download {repository}, {size}?")
                                                : NL_TR("DownloadDialog", "Download {repository}, of unknown size?");
    m_question->setText(
        RichText(question.with("repository", main.repository).with("size", byteCount(double(bytes()))), type::heading));
    const Message terms =
        main.licence.empty()
            ? NL_TR(
                  "DownloadDialog",
                  "It comes from Hugging Face, where its licence is stated, and is kept for every model that uses it.")
            : NL_TR(
                  "DownloadDialog",
                  "It comes from Hugging Face under the licence {licence}, and is kept for every model that uses it.");
    m_status->setText(RichText(terms.with("licence", main.licence), type::secondary));
    m_start->setEnabled(true);
    m_start->setFocus();
}

void DownloadDialog::fetch()
{
    m_start->setEnabled(false);
    m_bar->show();
    m_status->setIcon(Icon::None, &Theme::faded);
    m_status->setText(RichText(tr("Connecting…"), type::secondary));
    work([this, files = m_files](const std::stop_token& stop) {
        using Clock = std::chrono::steady_clock;
        Clock::time_point shown;
        const auto tell = [&](const hub::File& file, const hub::Progress& progress) {
            if (Clock::now() - shown < std::chrono::milliseconds(50))
                return;
            shown = Clock::now();
            QMetaObject::invokeMethod(this, [this, file, progress] { showProgress(file, progress); });
        };
        const Message failure = failureOf([&] { download(files, tell, stop); });
        return [this, failure] { failure.empty() ? accept() : showFailure(failure); };
    });
}

void DownloadDialog::showProgress(const hub::File& file, const hub::Progress& progress)
{
    const auto earlier = std::ranges::find(m_files, file) - m_files.begin();
    m_sizes[earlier] = std::max(m_sizes[earlier], progress.bytes);
    const std::int64_t done = std::reduce(m_sizes.begin(), m_sizes.begin() + earlier) + progress.done;
    const std::int64_t all = std::max({bytes(), done, std::int64_t(1)});
    m_share = double(done) / double(all);
    m_bar->update();
    const Message text = progress.isWaiting ? NL_TR("DownloadDialog", "Waiting for another program that downloads it…")
                                            : NL_TR("DownloadDialog", "{done} of {size}");
    m_status->setText(
        RichText(text.with("done", byteCount(double(done))).with("size", byteCount(double(all))), type::secondary));
}

void DownloadDialog::showFailure(const Message& failure)
{
    m_status->setIcon(Icon::Error, &Theme::error);
    m_status->setText(RichText(failure));
    m_start->setLabel(RichText(tr("Try again"), type::medium));
    m_start->setEnabled(true);
    m_start->setFocus();
}

} // namespace netloom::gui
