#include "panels/data/DataFeed.h"

#include "storage/ModelData.h"

#include <utility>

namespace netloom::gui {

DataFeed::DataFeed(const Document& document, std::function<void()> changed)
    : m_document(document), m_changed(std::move(changed))
{
}

void DataFeed::forget()
{
    m_background.cancel();
    m_asked.reset();
    m_preview.reset();
    m_previewer = std::make_shared<Previewer>();
    m_awaitsFacts = false;
}

void DataFeed::follow(const std::string& split)
{
    const Model& model = m_document.model();
    const Analysis& analysis = m_document.analysis();
    const std::shared_ptr<const Facts>& facts = m_document.facts();
    const std::string location = dataRequest(model, split).location;
    if (std::exchange(m_location, location) != location)
        m_preview.reset();
    // The document's check tells when a file has changed, and signals when it is done.
    m_awaitsFacts = !location.empty() && !facts->source(model, split);
    if (location.empty() || m_awaitsFacts) {
        m_background.cancel();
        m_asked.reset();
        return;
    }
    Question question{.split = split,
                      .files = facts->sources,
                      .options = model.setting("data"),
                      .seed = model.setting("training.seed"),
                      .feeds = feedsOf(analysis.graph),
                      .targets = targetFields(analysis),
                      .isSound = !analysis.hasErrors()};
    if (question == m_asked)
        return;
    m_asked = std::move(question);
    m_background.start(
        [this, previewer = m_previewer, model, facts, split](const std::stop_token& stop) -> Background::Answer {
            auto preview = std::make_shared<DataPreview>();
            if (const Message failure = failureOf([&] { *preview = previewer->preview(model, *facts, split, stop); });
                !failure.empty())
                preview->fault = failure;
            return [this, preview] {
                m_preview = preview;
                m_changed();
            };
        });
}

} // namespace netloom::gui
