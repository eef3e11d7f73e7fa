#include "data/Binding.h"

#include "base/Text.h"
#include "data/FieldChoice.h"
#include "data/Labels.h"
#include "data/LengthChecks.h"
#include "data/Padding.h"
#include "data/ValueChecks.h"
#include "data/images/ImageBinding.h"
#include "data/text/Pieces.h"
#include "data/text/Words.h"

namespace netloom {
namespace {

/// The wanted sizes with a varying length made definite, if the offered ones differ only by axes of size 1.
std::optional<Sizes> fitted(const Sizes& offered, Sizes wanted)
{
    if (const auto length = std::ranges::find(wanted, varyingSize); length != wanted.end()) {
        *length = 1;
        *length = std::max<std::int64_t>(1, product(offered) / product(wanted));
    }
    return squeezed(offered) == squeezed(wanted) ? std::optional(wanted) : std::nullopt;
}

std::vector<std::string> namesOf(const FeedCoding& coding)
{
    std::vector<std::string> names(coding.fields.size());
    std::ranges::transform(coding.fields, names.begin(), &FieldCoding::field);
    return names;
}

class Binder {
public:
    Binder(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
           const Preprocessing* fitted)
        : m_source(source), m_feeds(feeds), m_options(options), m_isFitted(fitted != nullptr),
          m_fields(source, feeds, options, fitted),
          m_binding{.preprocessing = {.fromTable = source.isTable,
                                      .fromSequences = source.isSequenceTable(),
                                      .habits = source.habits},
                    .feeds = std::vector<BoundFeed>(feeds.size())}
    {
        for (std::size_t index = 0; index < source.fields.size() && source.isTable; ++index)
            m_binding.preprocessing.columns.push_back(source.fields[index].name);
        for (const Feed& feed : feeds)
            m_binding.preprocessing.feeds.push_back({.layer = feed.layer});
    }

    Binding bind() &&
    {
        // The Inputs come first, since the lengths of targets follow from theirs.
        for (const bool leading : {true, false})
            for (std::size_t index = 0; index < m_feeds.size(); ++index)
                if (const Feed& feed = m_feeds[index]; (isInput(feed) && feed.lengthRules.empty()) == leading &&
                                                       std::ranges::count(m_options.unread, feed.layer) == 0)
                    bindAndNote(index);
        std::ranges::sort(m_binding.mismatches, {}, &Mismatch::feed);
        return std::move(m_binding);
    }

private:
    void bindAndNote(std::size_t index)
    {
        const Feed& feed = m_feeds[index];
        FeedCoding& coding = m_binding.preprocessing.feeds[index];
        auto mismatch = bindFeed(feed, coding, m_binding.feeds[index]);
        if (!mismatch)
            return;
        mismatch->feed = index;
        if (mismatch->field.empty())
            mismatch->field = coding.fields.size() == 1 ? coding.fields.front().field : feed.field;
        mismatch->message = mismatch->message.withName("layer", feed.layer)
                                .with("file", m_source.location)
                                .with("field", mismatch->field);
        m_binding.mismatches.push_back(std::move(*mismatch));
    }

    std::optional<Mismatch> bindFeed(const Feed& feed, FeedCoding& coding, BoundFeed& bound) const
    {
        if (auto mismatch = m_fields.choose(feed, coding))
            return mismatch;
        const FieldSummary& first = *m_fields.find(coding.fields.front().field);
        if (coding.fields.front().asWords && (m_options.piecing.vocabulary || !coding.fields.front().pieces.empty()))
            return bindPieces(feed, first, coding.fields.front(), bound);
        if (coding.fields.front().asWords)
            return bindWords(feed, first, coding, bound);
        bound.content = first;
        if (first.isImage() && coding.fields.size() == 1)
            return bindPictures(feed, first, coding, bound);
        bound.needsEveryValue =
            m_source.isTable && !isInput(feed) && (m_source.hasWindows() || !m_fields.inputBehind(feed));
        const PredictedLengths predicted =
            feed.shape.has('T') ? predictedLengths(feed, m_feeds, m_binding) : PredictedLengths();
        if (!m_source.isTable && coding.fields.size() == 1)
            return bindArrayEitherWay(feed, predicted, coding, bound);

        for (const FieldCoding& part : coding.fields)
            if (m_fields.lengthsOf(feed, part.field))
                return severalArrays(coding);
        for (const FieldCoding& part : coding.fields)
            if (auto mismatch = bindValues(feed, *m_fields.find(part.field), part, coding, bound))
                return mismatch;
        if (auto mismatch = bindRows(feed, coding, bound))
            return mismatch;
        if (feed.shape.has('T') && (!m_source.hasWindows() || feed.isTarget()))
            if (auto mismatch = bindLengths(feed, nullptr, predicted, m_source.samples, bound))
                return mismatch;
        return bindClasses(feed, coding, bound);
    }

    std::optional<Mismatch> bindRows(const Feed& feed, const FeedCoding& coding, BoundFeed& bound) const
    {
        if (m_source.hasWindows())
            return bindWindow(feed, coding, bound);
        return m_source.isSequenceTable() ? bindSteps(feed, coding, bound) : bindRow(feed, coding, bound);
    }

    std::optional<Mismatch> bindPictures(const Feed& feed, const FieldSummary& field, FeedCoding& coding,
                                         BoundFeed& bound) const
    {
        if (m_source.isSequenceTable() || m_source.hasWindows())
            return Mismatch{.message =
                                NL_TR("Data", "{layer} reads the images of {field} in {file}, which cannot be the "
                                              "steps of a sequence or a window.")};
        if (auto mismatch = bindImages(feed, field, bound); mismatch || bound.content.isImage())
            return mismatch;
        if (auto mismatch = bindValues(feed, bound.content, coding.fields.front(), coding, bound))
            return mismatch;
        return bindClasses(feed, coding, bound);
    }

    /// A cell is one word, unless an Input with steps reads single rows: then it is a text of words.
    std::optional<Mismatch> bindWords(const Feed& feed, const FieldSummary& field, const FeedCoding& coding,
                                      BoundFeed& bound) const
    {
        // Copying the texts would take too long for every keystroke.
        bound.content = {.name = field.name, .kind = field.kind, .meaning = field.meaning};
        if (auto mismatch = checkWords(field, feed, coding.fields.front(), bound.content))
            return mismatch;
        bound.splitsWords = feed.shape.has('T') && !m_source.isSequenceTable() && !m_source.hasWindows();
        if (!bound.splitsWords) {
            if (auto mismatch = bindRows(feed, coding, bound);
                mismatch || !feed.shape.has('T') || m_source.hasWindows())
                return mismatch;
            return bindLengths(feed, nullptr, {}, m_source.samples, bound);
        }
        bound.stepwise = true;
        bound.lengths = field.textLengths->count(field.names).lengths;
        for (std::int32_t& length : bound.lengths)
            length =
                m_options.mostWords > 0 ? std::int32_t(std::min<std::int64_t>(length, m_options.mostWords)) : length;
        bound.sizes = feed.shape.with('T', std::ranges::max(bound.lengths)).sizes;
        if (feed.shape.without('T').elements() != 1)
            return wrongShape(feed, {varyingSize, 1});
        return bindLengths(feed, nullptr, {}, m_source.samples, bound);
    }

    /// An Input that picks among another's steps gets the first piece of each word.
    std::optional<Mismatch> bindPieces(const Feed& feed, const FieldSummary& field, FieldCoding& coding,
                                       BoundFeed& bound) const
    {
        bound.content = {.name = field.name, .kind = field.kind, .meaning = field.meaning};
        if (auto mismatch =
                checkPieces(m_source, field, feed, m_options, m_isFitted ? &coding : nullptr, bound.content))
            return mismatch;
        coding.pieces = m_options.piecing.vocabulary->fingerprint();

        const bool picks = feed.picksFrom >= 0;
        const bool isTagged = picks || std::ranges::count(m_feeds, &feed - m_feeds.data(), &Feed::picksFrom) > 0;
        const PiecedSamples samples = piecedSamples(m_source, field, m_options.piecing, isTagged);
        const std::vector<std::int32_t>& numbers = picks ? samples.firstPieces : samples.ids;
        Tensor rows(DataType::Int32, {std::ssize(numbers)});
        std::ranges::copy(numbers, rows.values<std::int32_t>().begin());
        bound.pieces = std::make_shared<const Tensor>(std::move(rows));
        bound.cutTexts = picks ? 0 : samples.cut;
        bound.stepwise = true;
        bound.lengths = picks ? m_source.lengths : samples.lengths;
        bound.sizes = feed.shape.with('T', std::ranges::max(bound.lengths)).sizes;
        if (!feed.shape.has('T') || feed.shape.without('T').elements() != 1)
            return wrongShape(feed, {varyingSize, 1});
        return bindLengths(feed, nullptr, {}, m_source.samples, bound);
    }

    /// One-hot labels have their classes last, or else first, as a channels-first network gives them.
    std::optional<Mismatch> bindArrayEitherWay(const Feed& feed, const PredictedLengths& predicted, FeedCoding& coding,
                                               BoundFeed& bound) const
    {
        FeedCoding otherCoding = coding;
        BoundFeed other{.classesFirst = true, .content = bound.content};
        auto mismatch = bindArray(feed, predicted, coding, bound);
        if (!mismatch || !hasClasses(feed) || other.content.sizes.size() < 2)
            return mismatch;
        auto otherMismatch = bindArray(feed, predicted, otherCoding, other);
        if (!other.asOneHot || (otherMismatch && otherMismatch->kind != Mismatch::Kind::ClassRange))
            return mismatch;
        coding = std::move(otherCoding);
        bound = std::move(other);
        return otherMismatch;
    }

    std::optional<Mismatch> bindArray(const Feed& feed, const PredictedLengths& predicted, FeedCoding& coding,
                                      BoundFeed& bound) const
    {
        const FieldSummary& field = *m_fields.find(coding.fields.front().field);
        if (!field.flaw.empty() && !field.mayBePadded())
            return Mismatch{.message = field.flaw};
        const FieldSummary* given = m_fields.lengthsOf(feed, field.name);
        bound.stepwise = given != nullptr;
        if (given)
            if (Message fault = readLengths(*given, m_source.location, bound.lengths); !fault.empty())
                return Mismatch{.message = std::move(fault), .field = field.name};
        // Without its Input's lengths, a target's padding cannot be told from its faults.
        if (!given && predicted.doubtful && predicted.lengths.empty() && field.mayBePadded())
            return std::nullopt;

        if (auto mismatch = fitArray(feed, field, given || predicted.padded, bound))
            return mismatch;
        std::optional<Mismatch> mismatch;
        if (feed.shape.has('T'))
            mismatch = bindLengths(feed, given, predicted, m_source.samples, bound);
        else if (given)
            return lacksSteps(feed, field.sizes);
        if (bound.stepwise && (!mismatch || mismatch->kind == Mismatch::Kind::FixedLength))
            bound.content = withoutPadding(field, layoutOf(feed, bound), bound.lengths,
                                           given && given->name == lengthsName(field.name), m_source.location);
        const bool isOneHot = bound.classesFirst ? bound.content.oneHotFirst : bound.content.oneHot;
        if (bound.asOneHot && (mismatch ? mismatch->kind == Mismatch::Kind::Shape : !isOneHot))
            return notOneHot(feed, bound.content);
        if (!mismatch)
            mismatch = bindValues(feed, bound.content, coding.fields.front(), coding, bound);
        if (!mismatch)
            mismatch = bindClasses(feed, coding, bound);
        if (mismatch && mismatch->hint.empty() && feed.shape.varies() && !bound.stepwise)
            mismatch->hint = paddingHint(*mismatch, bound.content);
        return mismatch;
    }

    /// Where the samples have lengths, an array may be padded to any size.
    std::optional<Mismatch> fitArray(const Feed& feed, const FieldSummary& field, bool padded, BoundFeed& bound) const
    {
        const Sizes wanted = (padded && feed.shape.has('T') ? feed.shape.with('T', varyingSize) : feed.shape).sizes;
        // An Input with one axis has no order that flattening could upset.
        const bool flatten = feed.shape.axes == "C" && m_fields.inputBehind(feed);
        auto fit = fitted(flatten ? Sizes{product(field.sizes)} : field.sizes, wanted);
        if (!fit && hasClasses(feed) && !isInput(feed) && !field.sizes.empty()) {
            Sizes positions = field.sizes;
            positions.erase(bound.classesFirst ? positions.begin() : positions.end() - 1);
            fit = fitted(positions, wanted);
            bound.asOneHot = fit.has_value();
        }
        if (!fit)
            return wrongShape(feed, field.sizes);
        bound.sizes = *fit;
        return std::nullopt;
    }

    static Mismatch notOneHot(const Feed& feed, const FieldSummary& field)
    {
        if (!field.flaw.empty() && !field.mayBePadded())
            return {.message = field.flaw};
        Mismatch mismatch = wrongShape(feed, field.sizes);
        if (!field.oneHot && field.sizes.back() == feed.classes)
            mismatch.hint = NL_TR("Data", "A one-hot row must hold a single 1 among zeros.");
        return mismatch;
    }

    static Message paddingHint(const Mismatch& mismatch, const FieldSummary& field)
    {
        if (mismatch.kind == Mismatch::Kind::Shape || (field.flaw.empty() && field.least >= 0))
            return {};
        return askForLengths(field);
    }

    Mismatch lacksSteps(const Feed& feed, const Sizes& offered) const
    {
        Mismatch mismatch = wrongShape(feed, offered);
        mismatch.message = (m_source.isTable ? NL_TR("Data", "{layer} takes {wanted}, with no T axis, but the columns "
                                                             "sequence and time make {file} a table of sequences.")
                                             : NL_TR("Data", "{layer} takes {wanted}, with no T axis, but {file} gives "
                                                             "a length for each sample of {field}."))
                               .with("wanted", feed.shape.text());
        if (m_source.format == "tokens")
            mismatch.message = NL_TR("Data", "{layer} takes {wanted}, with no T axis, but {file} holds sentences.")
                                   .with("wanted", feed.shape.text());
        else if (m_source.isTable)
            mismatch.hint = NL_TR("Data", "To take each row as a sample, list both in the setting ignore.");
        return mismatch;
    }

    static Mismatch severalArrays(const FeedCoding& coding)
    {
        return {.kind = Mismatch::Kind::MissingField,
                .message = NL_TR("Data", "{layer} could read any of {fields} in {file}. Give it the name of one, or "
                                         "ignore the others.")
                               .with("fields", someNames(namesOf(coding))),
                .candidates = namesOf(coding)};
    }

    /// The class names that the user gave. They belong to the first loss with classes, or else the first binary one.
    std::vector<std::string> listedFor(const Feed& feed) const
    {
        auto first = std::ranges::find_if(m_feeds, hasClasses);
        if (first == m_feeds.end())
            first = std::ranges::find(m_feeds, Feed::Kind::BinaryTarget, &Feed::kind);
        return first->field == feed.field ? m_options.classes : std::vector<std::string>();
    }

    std::optional<Mismatch> bindValues(const Feed& feed, const FieldSummary& field, const FieldCoding& part,
                                       const FeedCoding& coding, BoundFeed& bound) const
    {
        if (!field.flaw.empty())
            return Mismatch{.message = field.flaw, .field = field.name};
        if (auto mismatch = checkMissing(field, feed, bound.needsEveryValue, m_options.imputation))
            return mismatch;
        const bool isSingle = coding.fields.size() == 1 && part.slots == 0;
        bound.asLabels = isSingle && (hasClasses(feed) || (feed.kind == Feed::Kind::BinaryTarget &&
                                                           holdsTwoLabels(field, listedFor(feed), coding)));
        if (bound.asLabels && !isInput(feed))
            return std::nullopt;
        return checkValues(field, feed, part, m_isFitted, holdsPixels(field, feed, m_feeds));
    }

    std::optional<Mismatch> bindClasses(const Feed& feed, FeedCoding& coding, const BoundFeed& bound) const
    {
        if (bound.asLabels)
            return hasClasses(feed) ? bindLabels(bound.content, bound.oneHotWidth(), feed, listedFor(feed), coding)
                                    : bindTwoLabels(bound.content, feed, listedFor(feed), coding);
        if (feed.kind == Feed::Kind::BinaryTarget && coding.classes.empty() && listedFor(feed).size() == 2)
            coding.classes = listedFor(feed);
        return std::nullopt;
    }

    std::int64_t widthOf(const FeedCoding& coding) const
    {
        std::int64_t width = 0;
        for (const FieldCoding& part : coding.fields)
            width += part.slots > 0 ? part.slots : product(m_fields.find(part.field)->sizes);
        return width;
    }

    Mismatch wrongWidth(const Feed& feed, const FeedCoding& coding, const Sizes& offered) const
    {
        Mismatch mismatch = wrongShape(feed, offered);
        if (isInput(feed))
            mismatch.message = (m_source.isSequenceTable()
                                    ? NL_TR_N("Data", "{layer} is declared as {wanted}, but {file} gives %n value(s) "
                                                      "for each step, from {fields}.")
                                    : NL_TR_N("Data", "{layer} is declared as {wanted}, but {file} gives %n value(s) "
                                                      "for each sample, from {fields}."))
                                   .counted(offered.back())
                                   .with("wanted", feed.shape.sizesText())
                                   .with("fields", someNames(namesOf(coding)));
        if (const FieldCoding& widest = *std::ranges::max_element(coding.fields, {}, &FieldCoding::slots);
            widest.slots > 0)
            mismatch.hint =
                NL_TR("Data", "A text column gives one value for each distinct entry. Those of {column} are {names}.")
                    .with("column", widest.field)
                    .with("names", someNames(m_fields.find(widest.field)->names));
        if (isInput(feed) && !feed.shape.has('T') && m_source.keys.size() == 2)
            mismatch.hint =
                NL_TR("Data", "The columns sequence and time make it a table of sequences, and are no features. "
                              "Rename them to take each row as a sample.");
        if (isInput(feed) && feed.shape.varies() && m_source.isTable && !m_source.isSequenceTable())
            mismatch.hint = NL_TR(
                "Data",
                "Rows are the steps of sequences only in a table that has columns named exactly sequence and time.");
        return mismatch;
    }

    /// Columns, or several arrays of plain rows, side by side.
    std::optional<Mismatch> bindRow(const Feed& feed, const FeedCoding& coding, BoundFeed& bound) const
    {
        for (const FieldCoding& part : coding.fields)
            if (squeezed(m_fields.find(part.field)->sizes).size() > 1)
                return severalArrays(coding);
        const std::int64_t width = widthOf(coding);
        bound.sizes = feed.shape.sizes;
        std::ranges::replace(bound.sizes, varyingSize, width / feed.shape.elements());
        return product(bound.sizes) == width ? std::nullopt : std::optional(wrongWidth(feed, coding, {width}));
    }

    /// An Input takes a window's rows. A target takes all those up to the horizon, or the last of them alone, or the
    /// window moved on by the horizon.
    std::optional<Mismatch> bindWindow(const Feed& feed, const FeedCoding& coding, BoundFeed& bound) const
    {
        const SlidingWindows& windows = m_source.windows;
        const std::int64_t width = widthOf(coding);
        const std::int64_t steps = feed.shape.size('T');
        const bool isStepped = feed.shape.has('T') && steps != 1;
        bound.windowRows = steps == varyingSize ? windows.size : isStepped ? steps : feed.shape.elements() / width;
        bound.windowOffset = isInput(feed) ? 0 : windows.size + windows.horizon - bound.windowRows;
        bound.sizes = (isStepped ? feed.shape.with('T', bound.windowRows) : feed.shape).sizes;
        const bool isAhead = !isInput(feed) && (bound.windowRows == 1 || bound.windowRows == windows.horizon);
        if (product(bound.sizes) != bound.windowRows * width ||
            (!isAhead && (bound.windowRows != windows.size || (!isInput(feed) && !isStepped)))) {
            if (!isInput(feed))
                return wrongShape(feed, squeezed({windows.horizon, width}));
            Mismatch mismatch = wrongShape(feed, {windows.size, width});
            mismatch.message =
                NL_TR("Data", "{layer} is declared as {wanted}, but each window of {file} is {offered}, from {fields}.")
                    .with("wanted", feed.shape.text())
                    .with("offered", Shape{mismatch.offered, "TC"}.text())
                    .with("fields", someNames(namesOf(coding)));
            return mismatch;
        }
        bound.stepwise = isStepped;
        bound.lengths.assign(isStepped ? m_source.samples : 0, std::int32_t(bound.windowRows));
        return std::nullopt;
    }

    /// In a table of sequences, a row fills one step. A feed with no T takes columns that never change in a sequence.
    std::optional<Mismatch> bindSteps(const Feed& feed, const FeedCoding& coding, BoundFeed& bound) const
    {
        const auto changing = std::ranges::find_if(
            coding.fields, [&](const FieldCoding& part) { return !m_fields.find(part.field)->change.empty(); });
        if (!feed.shape.has('T') && changing == coding.fields.end())
            return bindRow(feed, coding, bound);
        bound.lengths = m_source.lengths;
        bound.stepwise = true;
        const Sizes offered{varyingSize, widthOf(coding)};
        if (!feed.shape.has('T') && isInput(feed))
            return lacksSteps(feed, offered);
        if (!feed.shape.has('T'))
            return Mismatch{.kind = Mismatch::Kind::Shape,
                            .message = NL_TR("Data", "{layer} needs one target for a whole sequence, but {field} in "
                                                     "{file} has one for each step."),
                            .hint = m_fields.find(changing->field)->change,
                            .offered = offered};
        bound.sizes = feed.shape.with('T', std::ranges::max(bound.lengths)).sizes;
        return feed.shape.without('T').elements() == offered.back() ? std::nullopt
                                                                    : std::optional(wrongWidth(feed, coding, offered));
    }

    const SourceSummary& m_source;
    std::span<const Feed> m_feeds;
    const DataOptions& m_options;
    bool m_isFitted;
    FieldChoice m_fields;
    Binding m_binding;
};

} // namespace

Error Mismatch::error() const
{
    return Error(hint.empty() ? message : Message("", "{message} {hint}").with("message", message).with("hint", hint));
}

Binding bindFields(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                   const Preprocessing* fitted)
{
    return Binder(source, feeds, options, fitted).bind();
}

StepLayout layoutOf(const Feed& feed, const BoundFeed& bound)
{
    StepLayout layout = StepLayout::around(bound.sizes, feed.shape.axes.find('T'));
    if (bound.asOneHot)
        (bound.classesFirst ? layout.outer : layout.inner) *= bound.oneHotWidth();
    return layout;
}

Sizes squeezed(Sizes sizes)
{
    std::erase(sizes, 1);
    return sizes;
}

} // namespace netloom
