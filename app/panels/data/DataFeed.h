#pragma once

#include "document/Background.h"
#include "document/Document.h"
#include "training/Preview.h"

namespace netloom::gui {

/// Keeps a preview of one of the document's sources up to date, off the GUI thread.
class DataFeed {
public:
    DataFeed(const Document& document, std::function<void()> changed);

    /// Asks for a new preview, unless nothing that decides it has changed.
    void follow(const std::string& split);
    /// Lets go of the preview and of the sources behind it.
    void forget();

    /// Null until the first preview of the source has come.
    const std::shared_ptr<const DataPreview>& preview() const { return m_preview; }
    bool busy() const { return m_awaitsFacts || m_background.busy(); }

private:
    /// All that decides a preview.
    struct Question {
        std::string split;
        std::vector<std::shared_ptr<const FileFact>> files;
        Value options;
        Value seed;
        std::vector<Feed> feeds;
        std::vector<std::string> targets;
        bool isSound = false;

        bool operator==(const Question&) const = default;
    };

    const Document& m_document;
    std::function<void()> m_changed;
    std::optional<Question> m_asked;
    std::string m_location;
    std::shared_ptr<const DataPreview> m_preview;
    /// Only the background's thread uses what this points at.
    std::shared_ptr<Previewer> m_previewer = std::make_shared<Previewer>();
    bool m_awaitsFacts = false;
    Background m_background;
};

} // namespace netloom::gui
