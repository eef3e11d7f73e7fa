#pragma once

#include "data/Binding.h"

#include <unordered_map>

namespace netloom {

/// Says which fields a feed reads. All that it is given must outlive it.
class FieldChoice {
public:
    FieldChoice(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                const Preprocessing* fitted);

    /// Null if the field is absent or ignored.
    const FieldSummary* find(std::string_view name) const;
    /// The array that gives the lengths of one that `feed` reads, if there is one.
    const FieldSummary* lengthsOf(const Feed& feed, const std::string& array) const;
    /// The feed itself if it is an Input, or the Input whose field a loss names as its target.
    const Feed* inputBehind(const Feed& feed) const;

    /// Fills `coding` with fields that can all be found, and with what was fitted to them.
    std::optional<Mismatch> choose(const Feed& feed, FeedCoding& coding) const;

private:
    using Fields = std::vector<const FieldSummary*>;

    bool givesStructure(const std::string& field) const;
    Fields unclaimed() const;
    Fields everythingElse(const Feed& input) const;
    const FieldSummary* onlyFitting(const Feed& input, const Fields& fields) const;
    Shape rowShape(const Feed& input) const;
    Mismatch missingField(const std::string& name) const;
    std::optional<Mismatch> chooseAfresh(const Feed& feed, FeedCoding& coding) const;

    const SourceSummary& m_source;
    std::span<const Feed> m_feeds;
    const Preprocessing* m_fitted;
    std::string m_group;
    bool m_cutsPieces;
    /// Those that are not ignored.
    Fields m_fields;
    std::unordered_map<std::string_view, const FieldSummary*> m_byName;
};

} // namespace netloom
