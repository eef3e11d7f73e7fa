#pragma once

#include "data/Binding.h"

namespace netloom {

/// Something that is done to a source on its way to a network, and that must not happen unseen.
struct Notice {
    enum class Kind {
        Reading,        ///< A guess about the file.
        Imputed,        ///< Missing values are filled in.
        MissingTargets, ///< Samples are left out.
        Unseen,         ///< Categories that the training data lacked.
        Unread,         ///< Columns that nothing reads.
        Idle,           ///< Ids or free text go into the network.
        CutTexts,
        SmallVocabulary,
    };
    Kind kind = Kind::Reading;
    Message message;
    /// The setting that changes it, if one does.
    std::string option;
    /// The feed that it is about, if it is one.
    std::optional<std::size_t> feed;
    /// For a small vocabulary: the size that would hold every word.
    std::int64_t needed = 0;
};

/// The binding must have no mismatches. `isFitted` says that it was made with stored preprocessing.
std::vector<Notice> noticesOf(const SourceSummary& source, std::span<const Feed> feeds, const Binding& binding,
                              const DataOptions& options, bool isFitted);

/// A remark with the setting that overrides it.
Message remarkWithOption(const Remark& remark);

/// The size of a vocabulary that holds each word of a column that comes often enough. `splits` cuts its cells into
/// words.
std::int64_t vocabularyNeeded(const FieldSummary& column, bool splits, std::int64_t leastCount);

} // namespace netloom
