#pragma once

#include "diagnosis/DataFixes.h"

/// The options of data sources, and what they do to the data.
namespace netloom {

/// "Did you mean…?", if there is such a name.
std::vector<Message> hintFor(const std::optional<std::string>& nearest);

/// The keys of a source's own object.
void checkSourceOptions(Examination& examination, const std::string& split);
/// Options that name fields which the training data lacks, or that cannot work on it.
void checkOptionsAgainst(Examination& examination, const DataCheck& check, const SourceSummary& source);
/// Guesses, gaps and all else that must not go unseen.
void reportNotices(Examination& examination, const DataCheck& check, const SourceSummary& source,
                   const std::string& split);

} // namespace netloom
