#include "data/ValueChecks.h"

#include "data/Numbers.h"
#include "data/text/Unicode.h"
#include "data/text/Words.h"

namespace netloom {
namespace {

Message withRange(const Message& message, const FieldSummary& field)
{
    return message.with("least", numberText(field.least)).with("most", numberText(field.most));
}

std::optional<Mismatch> checkIndices(const FieldSummary& field, const Feed& feed)
{
    if (!field.whole)
        return Mismatch{.message = NL_TR("Data", "{layer} needs whole numbers from 0, but {field} in {file} holds "
                                                 "others.")};
    if (field.least < 0 || field.most >= INT32_MAX)
        return Mismatch{.message = withRange(NL_TR("Data", "{layer} needs whole numbers from 0, but {field} in {file} "
                                                           "runs from {least} to {most}."),
                                             field)};
    if (feed.vocabulary == 0 || field.most < double(feed.vocabulary))
        return std::nullopt;
    return Mismatch{.kind = Mismatch::Kind::Vocabulary,
                    .message = withRange(NL_TR("Data", "The ids of {layer} are looked up in a vocabulary of {size}, "
                                                       "numbered 0 to {last}, but {field} in {file} runs from {least} "
                                                       "to {most}."),
                                         field)
                                   .with("size", feed.vocabulary)
                                   .with("last", feed.vocabulary - 1)};
}

std::optional<Mismatch> checkShares(const FieldSummary& field)
{
    if (field.least >= 0 && field.most <= 1)
        return std::nullopt;
    return Mismatch{.kind = Mismatch::Kind::ClassRange,
                    .message = withRange(NL_TR("Data", "{layer} needs targets from 0 to 1, but {field} in {file} runs "
                                                       "from {least} to {most}."),
                                         field),
                    .hint = field.whole ? NL_TR("Data", "To choose among several classes, use CrossEntropyLoss.")
                                        : NL_TR("Data", "To predict a quantity, use MSELoss.")};
}

std::optional<Mismatch> checkNumbers(const FieldSummary& field, const Feed& feed, bool asPixels)
{
    if (field.isImage())
        return Mismatch{.message =
                            NL_TR("Data", "{layer} would get the images of {field} in {file} among other values."),
                        .hint = NL_TR("Data", "Images need an Input of their own, with H and W axes.")};
    if (field.isText())
        return Mismatch{.message =
                            NL_TR("Data", "{layer} needs numbers, but {field} in {file} holds text such as \"{text}\".")
                                .with("text", field.names.empty() ? "" : shortened(field.names.front()))};
    if (feed.kind == Feed::Kind::Indices)
        return checkIndices(field, feed);
    return feed.kind == Feed::Kind::BinaryTarget && !asPixels ? checkShares(field) : std::nullopt;
}

} // namespace

std::optional<Mismatch> checkValues(const FieldSummary& field, const Feed& feed, const FieldCoding& coding,
                                    bool isFitted, bool asPixels)
{
    std::optional<Mismatch> mismatch;
    if (!field.doubt.empty() && (!isFitted || coding.slots == 0))
        mismatch = {.message = field.doubt};
    else if (coding.slots == 0 && !field.isText() && (field.least != 0 || field.most != 0) &&
             coding.isDate != (field.meaning == FieldSummary::Meaning::Date))
        mismatch = {.message =
                        coding.isDate
                            ? NL_TR("Data", "{layer} is trained on dates, but {field} in {file} holds numbers. If they "
                                            "are a spreadsheet's serial numbers, list the column in the setting dates.")
                            : NL_TR("Data", "{layer} is trained on numbers, but {field} in {file} holds dates.")};
    else if (coding.slots == 0)
        mismatch = checkNumbers(field, feed, asPixels);
    if (mismatch)
        mismatch->field = field.name;
    return mismatch;
}

std::optional<Mismatch> checkMissing(const FieldSummary& field, const Feed& feed, bool leavesOut, Imputation imputation)
{
    if (field.firstMissing.empty() ||
        (imputation != Imputation::None && (leavesOut || feed.type() == DataType::Float32)))
        return std::nullopt;
    return Mismatch{.message = field.firstMissing,
                    .hint = imputation == Imputation::None
                                ? NL_TR("Data", "The setting impute allows no missing values.")
                                : NL_TR("Data", "No value can stand in for a missing index."),
                    .field = field.name};
}

std::optional<Mismatch> checkWords(const FieldSummary& field, const Feed& feed, const FieldCoding& coding,
                                   FieldSummary& content)
{
    if (!field.flaw.empty())
        return Mismatch{.message = field.flaw};
    if (!field.isText() || feed.kind != Feed::Kind::Indices)
        return Mismatch{.message = NL_TR("Data", "{layer} is trained on words, but {field} in {file} holds no text. "
                                                 "List the column in the setting texts.")};
    content.most = double(Vocabulary::FirstWord + std::max<std::size_t>(coding.words.size(), 1) - 1);
    if (feed.vocabulary == 0 || content.most < double(feed.vocabulary))
        return std::nullopt;
    return Mismatch{.kind = Mismatch::Kind::Vocabulary,
                    .message =
                        NL_TR("Data", "The ids of {layer} are looked up in a vocabulary of {size}, but the words of "
                                      "{field} in {file} need at least {count}.")
                            .with("size", feed.vocabulary)
                            .with("count", std::int64_t(content.most) + 1)};
}

std::optional<Mismatch> checkPieces(const SourceSummary& source, const FieldSummary& field, const Feed& feed,
                                    const DataOptions& options, const FieldCoding* fitted, FieldSummary& content)
{
    const WordPiece* vocabulary = options.piecing.vocabulary.get();
    if (!field.flaw.empty())
        return Mismatch{.message = field.flaw};
    if (!field.textLengths || source.hasWindows())
        return Mismatch{.message = NL_TR("Data", "{layer} is trained on words, but {field} in {file} holds no text. "
                                                 "List the column in the setting texts.")};
    if (fitted && options.vocabularyFault.empty() && (!vocabulary || fitted->pieces != vocabulary->fingerprint()))
        return Mismatch{.message =
                            NL_TR("Data", "{layer} is trained with another vocabulary than the model now names.")};
    if (feed.picksFrom >= 0 && !source.isSequenceTable())
        return Mismatch{
            .message =
                NL_TR("Data", "{layer} picks the first piece of each word, but {field} in {file} holds whole texts."),
            .hint = NL_TR("Data",
                          "A tagger takes a file with a word on each line, or a .txt file with a sentence on each.")};
    content.most = double(vocabulary->size() - 1);
    if (feed.vocabulary == 0 || vocabulary->size() <= feed.vocabulary)
        return std::nullopt;
    return Mismatch{
        .kind = Mismatch::Kind::Vocabulary,
        .message =
            NL_TR("Data",
                  "The ids of {layer} are looked up in a table of {size}, but the vocabulary has {count} pieces.")
                .with("size", feed.vocabulary)
                .with("count", vocabulary->size())};
}

bool holdsPixels(const FieldSummary& field, const Feed& feed, std::span<const Feed> feeds)
{
    // Dark bytes in a binary target are flags or class numbers, and a scale would hide that.
    constexpr double midGrey = 128;
    if (field.kind != FieldSummary::Kind::Bytes || feed.type() != DataType::Float32 ||
        (feed.kind == Feed::Kind::BinaryTarget && field.most < midGrey) || (feed.keepsFlags && field.most <= 1))
        return false;
    // An Input takes them in bulk. A target needs height and width, or an Input's size.
    const bool likeInput = std::ranges::any_of(feeds, [&](const Feed& one) {
        return one.kind == Feed::Kind::Values && one.shape.elements() == feed.shape.elements();
    });
    return squeezed(field.sizes).size() >= (likeInput ? 1 : 2);
}

} // namespace netloom
