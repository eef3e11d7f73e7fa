#include "data/Notices.h"

#include "base/Text.h"
#include "data/Coding.h"
#include "data/text/Unicode.h"
#include "data/text/Words.h"

#include <set>

namespace netloom {
namespace {

using Kind = Notice::Kind;
using Names = std::vector<std::string>;

class Noticer {
public:
    Noticer(const SourceSummary& source, const DataOptions& options, bool isFitted)
        : m_source(source), m_options(options), m_isFitted(isFitted)
    {
    }

    void noteFeed(std::size_t index, const Feed& feed, const BoundFeed& bound, const FeedCoding& coding)
    {
        m_feed = index;
        Names gaps;
        Names idle;
        std::int64_t missing = 0;
        for (const FieldCoding& part : coding.fields) {
            const FieldSummary& field = *m_source.find(part.field);
            m_read.insert(field.name);
            if (bound.pieces) {
                notePieces(bound, field);
            } else if (part.asWords) {
                noteWords(feed, bound, field);
            } else if (bound.needsEveryValue && field.missing > 0) {
                add(Kind::MissingTargets, NL_TR_N("Data", "%n row(s) (has|have) no {field}, so samples that need it as "
                                                          "their target are left out. {place}")
                                              .counted(field.missing)
                                              .with("field", field.name)
                                              .with("place", field.firstMissing));
            } else if (isInput(feed) && m_source.isTable) {
                if (field.missing > 0)
                    gaps.push_back(field.name);
                missing += field.missing;
                if (field.idle != FieldSummary::Idle::No && field.idle != FieldSummary::Idle::Constant)
                    idle.push_back(field.name);
                if (m_isFitted && part.slots == 0 && field.unit != part.unit && (field.least != 0 || field.most != 0))
                    noteUnit(field, part);
                if (m_isFitted && part.slots > 0)
                    noteUnseen(field, part);
            }
        }
        if (missing > 0)
            add(Kind::Imputed,
                NL_TR_N("Data", "{file} lacks %n value(s), in {fields}. A number is filled in from the training split, "
                                "and a category gives zeros.")
                    .counted(missing)
                    .with("fields", someNames(gaps)),
                "impute");
        if (!idle.empty() && idle.size() < coding.fields.size() && !m_isFitted && !coding.sharedScale)
            add(Kind::Idle,
                NL_TR("Data", "{layer} reads {fields} from {file}. Ids and free text teach nothing, and in a sorted "
                              "file they give the answer away.")
                    .withName("layer", feed.layer)
                    .with("fields", someNames(idle)),
                "ignore");
        m_readsAlone |=
            isInput(feed) && (coding.fromImages || (!coding.fields.empty() && coding.fields.front().asWords));
    }

    std::vector<Notice> finish() &&
    {
        m_feed.reset();
        for (const Remark& remark : m_source.remarks)
            if (remark.isNotable && (remark.field.empty() || m_read.contains(remark.field) || isKey(remark.field)))
                add(Kind::Reading, NL_TR("Data", "{file}: {remark}").with("remark", remarkWithOption(remark)),
                    remark.option);
        Names unread;
        for (const FieldSummary& field : m_source.fields)
            if (!m_read.contains(field.name) && !isKey(field.name) &&
                std::ranges::count(m_options.ignore, field.name) == 0)
                unread.push_back(field.name);
        if (m_readsAlone && m_source.isTable && !m_isFitted && !unread.empty())
            add(Kind::Unread, NL_TR("Data", "No layer reads {fields} in {file}.").with("fields", someNames(unread)),
                "ignore");
        return std::move(m_notices);
    }

private:
    bool isKey(const std::string& field) const
    {
        return field == m_options.group || std::ranges::count(m_source.keys, field) > 0;
    }

    Notice& add(Kind kind, const Message& message, const std::string& option = "")
    {
        m_notices.push_back(
            {.kind = kind, .message = message.with("file", m_source.location), .option = option, .feed = m_feed});
        return m_notices.back();
    }

    void noteUnit(const FieldSummary& field, const FieldCoding& part)
    {
        const auto unitOf = [](const std::string& unit) {
            return unit.empty() ? NL_TR("Data", "no unit") : Message::verbatim(unit);
        };
        add(Kind::Reading, NL_TR("Data", "{field} in {file} is written with {unit}, but in training with {trained}.")
                               .with("field", field.name)
                               .with("unit", unitOf(field.unit))
                               .with("trained", unitOf(part.unit)));
    }

    void noteUnseen(const FieldSummary& field, const FieldCoding& part)
    {
        const std::vector<std::int32_t> places = placesAmong(part.categories, field.names);
        Names unseen;
        for (std::size_t index = 0; index < places.size(); ++index)
            if (places[index] == missingText)
                unseen.push_back(shortened(field.names[index]));
        // Before training, a binding has no categories yet.
        if (!unseen.empty() && !part.categories.empty())
            add(Kind::Unseen,
                NL_TR("Data", "{field} in {file} holds categories that training never saw, which give zeros: {names}.")
                    .with("field", field.name)
                    .with("names", someNames(unseen)));
    }

    void notePieces(const BoundFeed& bound, const FieldSummary& field)
    {
        if (bound.cutTexts > 0)
            add(Kind::CutTexts,
                NL_TR_N("Data",
                        "%n text(s) of {field} in {file} (is|are) cut to the {count} pieces that the encoder takes.")
                    .counted(bound.cutTexts)
                    .with("field", field.name)
                    .with("count", m_options.piecing.mostPieces),
                "max_pieces");
        if (field.missing > 0 && !m_source.isSequenceTable())
            add(Kind::Imputed,
                NL_TR_N("Data", "%n row(s) (has|have) no {field}, which counts as an empty text. {place}")
                    .counted(field.missing)
                    .with("field", field.name)
                    .with("place", field.firstMissing));
    }

    void noteWords(const Feed& feed, const BoundFeed& bound, const FieldSummary& field)
    {
        if (field.missing > 0)
            add(Kind::Imputed,
                NL_TR_N("Data", "%n row(s) (has|have) no {field}, which counts as one unknown word. {place}")
                    .counted(field.missing)
                    .with("field", field.name)
                    .with("place", field.firstMissing));
        if (bound.splitsWords && m_options.mostWords > 0) {
            const auto cut = std::ranges::count_if(field.textLengths->count(field.names).lengths,
                                                   [&](std::int32_t length) { return length > m_options.mostWords; });
            if (cut > 0)
                add(Kind::CutTexts,
                    NL_TR_N(
                        "Data",
                        "%n text(s) of {field} in {file} (is|are) cut to {count} words, as the setting max_words says.")
                        .counted(cut)
                        .with("field", field.name)
                        .with("count", m_options.mostWords),
                    "max_words");
        }
        const std::int64_t needed = vocabularyNeeded(field, bound.splitsWords, m_options.leastWordCount);
        if (!m_isFitted && feed.vocabulary > 0 && needed > feed.vocabulary)
            add(Kind::SmallVocabulary, NL_TR("Data", "The words of {field} in {file} need up to {count} ids, but the "
                                                     "vocabulary has {size}. The rarest count as unknown.")
                                           .with("field", field.name)
                                           .with("count", needed)
                                           .with("size", feed.vocabulary))
                .needed = needed;
    }

    const SourceSummary& m_source;
    const DataOptions& m_options;
    bool m_isFitted;
    std::optional<std::size_t> m_feed;
    std::set<std::string> m_read;
    /// An Input reads one column, as images or words.
    bool m_readsAlone = false;
    std::vector<Notice> m_notices;
};

} // namespace

std::vector<Notice> noticesOf(const SourceSummary& source, std::span<const Feed> feeds, const Binding& binding,
                              const DataOptions& options, bool isFitted)
{
    Noticer noticer(source, options, isFitted);
    for (std::size_t index = 0; index < feeds.size(); ++index)
        noticer.noteFeed(index, feeds[index], binding.feeds[index], binding.preprocessing.feeds[index]);
    return std::move(noticer).finish();
}

Message remarkWithOption(const Remark& remark)
{
    if (remark.option.empty())
        return remark.text;
    return NL_TR("Data", "{remark} The setting {option} changes that.")
        .with("remark", remark.text)
        .with("option", remark.option);
}

std::int64_t vocabularyNeeded(const FieldSummary& column, bool splits, std::int64_t leastCount)
{
    const std::vector<std::int64_t>& counts =
        splits ? column.textLengths->count(column.names).occurrences : column.counts;
    const auto words = std::ranges::count_if(counts, [&](std::int64_t count) { return count >= leastCount; });
    return Vocabulary::FirstWord + std::max<std::int64_t>(words, 1);
}

} // namespace netloom
