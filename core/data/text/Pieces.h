#pragma once

#include "data/Source.h"

/// A column of texts or tokens as an encoder takes it.
namespace netloom {

/// Each sample starts and ends with the vocabulary's marks.
struct PiecedSamples {
    /// Sample after sample.
    std::vector<std::int32_t> ids;
    SampleLengths lengths;
    /// Where a row is a word: the step of its first piece, row after row.
    std::vector<std::int32_t> firstPieces;
    /// The texts, or the single words, that have lost their ends.
    std::int64_t cut = 0;
};

/// A text is cut to what the encoder takes. So is a sentence, unless it `keepsWords` to be tagged.
PiecedSamples piecedSamples(const SourceSummary& table, const FieldSummary& column, const Piecing& piecing,
                            bool keepsWords);

/// Makes several samples of each sentence of a token file that the encoder could not take whole.
void splitLongSentences(SourceSummary& tokens, const Piecing& piecing);

/// A line's words as the lines of a token file, for each line of a plain text.
std::string asTokenLines(std::string_view text);

} // namespace netloom
