#include "data/Binding.h"

#include "base/Text.h"
#include "data/Labels.h"

#include <algorithm>
#include <unordered_map>

namespace netloom {
namespace {

using Fields = std::vector<const FieldSummary*>;

/// What losses read by default, and so no part of a sample even in a network that has no loss yet.
constexpr std::string_view usualTarget = "label";

/// The wanted sizes with a varying length made definite, if the offered ones differ only by axes of size 1.
std::optional<Sizes> fitted(const Sizes& offered, Sizes wanted)
{
    if (const auto length = std::ranges::find(wanted, varyingSize); length != wanted.end()) {
        *length = 1;
        *length = std::max<std::int64_t>(1, product(offered) / product(wanted));
    }
    return squeezed(offered) == squeezed(wanted) ? std::optional(wanted) : std::nullopt;
}

std::string sizesText(const Sizes& sizes)
{
    return sizes.empty() ? "1" : Shape{sizes, std::string(sizes.size(), 'T')}.sizesText();
}

std::vector<std::string> namesOf(const Fields& fields)
{
    std::vector<std::string> names(fields.size());
    std::ranges::transform(fields, names.begin(), &FieldSummary::name);
    return names;
}

std::int64_t widthOf(const FieldSummary& field)
{
    return field.isText() ? std::ssize(field.names) : product(field.sizes);
}

class Binder {
public:
    Binder(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
           const Preprocessing* fitted)
        : m_source(source), m_feeds(feeds), m_options(options), m_fitted(fitted)
    {
        for (const FieldSummary& field : source.fields) {
            if (std::ranges::count(options.ignore, field.name) == 0) {
                m_fields.push_back(&field);
                m_byName.emplace(field.name, &field);
            }
        }
    }

    Binding bind() const
    {
        Binding binding{.preprocessing = {.fromTable = m_source.isTable}};
        for (const Feed& feed : m_feeds) {
            FeedCoding& coding = binding.preprocessing.feeds.emplace_back(FeedCoding{.layer = feed.layer});
            auto mismatch = bindFeed(feed, coding, binding.sizes.emplace_back());
            if (!mismatch && feed.isTarget() && feed.shape.varies())
                mismatch = checkLength(binding, feed);
            if (!mismatch)
                continue;
            mismatch->feed = binding.sizes.size() - 1;
            if (mismatch->field.empty())
                mismatch->field = coding.fields.size() == 1 ? coding.fields.front().field : feed.field;
            mismatch->message = mismatch->message.withName("layer", feed.layer)
                                    .with("file", m_source.location)
                                    .with("field", mismatch->field);
            binding.mismatches.push_back(std::move(*mismatch));
        }
        return binding;
    }

private:
    static bool isInput(const Feed& feed) { return !feed.isTarget() && !hasClasses(feed); }

    const FieldSummary* find(std::string_view name) const
    {
        const auto found = m_byName.find(name);
        return found == m_byName.end() ? nullptr : found->second;
    }

    /// The feed itself if it is an Input, or the Input whose field a regression names as its target.
    const Feed* inputBehind(const Feed& feed) const
    {
        const auto input =
            std::ranges::find_if(m_feeds, [&](const Feed& one) { return isInput(one) && one.field == feed.field; });
        return input == m_feeds.end() || hasClasses(feed) ? nullptr : &*input;
    }

    Fields unclaimed() const
    {
        Fields fields = m_fields;
        std::erase_if(fields, [&](const FieldSummary* field) {
            return std::ranges::count(m_feeds, field->name, &Feed::field) > 0;
        });
        return fields;
    }

    /// For the only Input: all that is not a target.
    Fields everythingElse(const Feed& input) const
    {
        Fields fields = unclaimed();
        std::int64_t width = 0;
        for (const FieldSummary* field : fields)
            width += widthOf(*field);
        const FieldSummary* label = find(usualTarget);
        if (label && fields.size() > 1 && (width != input.shape.elements() || !m_source.isTable))
            std::erase(fields, label);
        return fields;
    }

    Mismatch missingField(const std::string& name) const
    {
        Mismatch mismatch{.kind = Mismatch::Kind::MissingField, .field = name};
        if (m_source.find(name)) {
            mismatch.message =
                NL_TR("Data", "{layer} reads {field} from {file}, but the setting ignore leaves it out.");
            return mismatch;
        }
        mismatch.message = NL_TR("Data", "{layer} reads the field {field}, but {file} has only {fields}.")
                               .with("fields", someNames(namesOf(m_fields)));
        mismatch.candidates = namesOf(unclaimed());
        // Targets usually come last.
        std::ranges::reverse(mismatch.candidates);
        if (const auto nearest = nearestName(name, mismatch.candidates)) {
            mismatch.hint = NL_TR("Data", "Did you mean {nearest}?").with("nearest", *nearest);
            mismatch.candidates = {*nearest};
        }
        return mismatch;
    }

    std::optional<Mismatch> chooseFields(const Feed& feed, FeedCoding& coding) const
    {
        const FeedCoding* known = m_fitted ? m_fitted->find(feed.layer) : nullptr;
        if (m_fitted && !known)
            return Mismatch{.message = NL_TR("Data", "The stored preprocessing says nothing about {layer}.")};
        if (known && m_fitted->fromTable != m_source.isTable && !hasClasses(feed))
            return Mismatch{.message = m_source.isTable
                                           ? NL_TR("Data", "{layer} is trained on arrays, but {file} is a table.")
                                           : NL_TR("Data", "{layer} is trained on a table, but {file} holds arrays.")};
        if (known) {
            coding = *known;
            if (m_source.isTable)
                return std::nullopt;
            coding.fields.clear();
            // Several arrays side by side must keep their order.
            if (known->fields.size() > 1) {
                coding.fields = known->fields;
                return std::nullopt;
            }
        }

        const Feed* input = inputBehind(feed);
        Fields fields;
        if (const FieldSummary* own = find(feed.field))
            fields = {own};
        else if (input && std::ranges::count_if(m_feeds, isInput) == 1)
            fields = everythingElse(*input);
        if (fields.empty())
            return missingField(feed.field);
        const bool takesCategories = m_source.isTable && input && input->kind == Feed::Kind::Values;
        for (const FieldSummary* field : fields)
            coding.fields.push_back(
                {.field = field->name, .slots = takesCategories && field->isText() ? widthOf(*field) : 0});
        coding.sharedScale = takesCategories && input->shape.rank() > 1 && fields.size() > 1 &&
                             std::ranges::none_of(fields, &FieldSummary::isText);
        return std::nullopt;
    }

    std::optional<Mismatch> checkField(const Feed& feed, const FieldCoding& coding) const
    {
        const FieldSummary* field = find(coding.field);
        if (!field)
            return missingField(coding.field);
        const auto refusal = [&](const Message& message) { return Mismatch{.message = message, .field = field->name}; };
        if (!m_source.isTable && find(field->name + "_length"))
            return refusal(NL_TR("Data", "{file} gives each sample's length in {field}_length. Samples of differing "
                                         "lengths are not supported yet."));
        if (!field->flaw.empty())
            return refusal(field->flaw);
        if (hasClasses(feed))
            return std::nullopt;
        if (!field->doubt.empty() && (!m_fitted || coding.slots == 0))
            return refusal(field->doubt);
        if (field->isText() && coding.slots == 0)
            return refusal(NL_TR("Data", "{layer} needs numbers, but {field} in {file} holds text such as \"{text}\".")
                               .with("text", field->names.front()));
        if (feed.kind == Feed::Kind::Indices && (!field->whole || field->least < 0 || field->most > INT32_MAX))
            return refusal(NL_TR("Data", "{layer} needs whole numbers from 0, but {field} in {file} holds others."));
        return std::nullopt;
    }

    static Mismatch wrongShape(const Feed& feed, const Sizes& offered)
    {
        const Message message =
            hasClasses(feed) ? NL_TR("Data", "{layer} needs labels of the shape {wanted} for each sample, but {field} "
                                             "in {file} gives {offered}.")
            : feed.isTarget()
                ? NL_TR("Data", "{layer} gets {wanted} for each sample, but its target {field} in {file} is {offered}.")
                : NL_TR("Data", "{layer} is declared as {wanted}, but each sample of {field} in {file} is {offered}.");
        return {.kind = Mismatch::Kind::Shape,
                .message =
                    message.with("wanted", feed.shape.rank() > 1 ? feed.shape.text() : sizesText(feed.shape.sizes))
                        .with("offered", sizesText(offered)),
                .offered = offered};
    }

    std::optional<Mismatch> bindClasses(const Feed& feed, FeedCoding& coding, Sizes& sizes) const
    {
        const FieldSummary& field = *find(coding.fields.front().field);
        auto fit = fitted(field.sizes, feed.shape.sizes);
        const bool asOneHot = field.oneHot && !fit;
        if (asOneHot)
            fit = fitted(Sizes(field.sizes.begin(), field.sizes.end() - 1), feed.shape.sizes);
        if (!fit) {
            Mismatch mismatch = wrongShape(feed, field.sizes);
            if (!field.oneHot && !field.sizes.empty() && field.sizes.back() == feed.classes)
                mismatch.hint = NL_TR("Data", "A one-hot row must hold a single 1 among zeros.");
            return mismatch;
        }
        sizes = *fit;
        const bool isFirst = std::ranges::find_if(m_feeds, hasClasses)->field == feed.field;
        return bindLabels(field, asOneHot, feed, isFirst ? m_options.classes : std::vector<std::string>(), coding);
    }

    /// Columns, or several arrays of plain rows, side by side.
    std::optional<Mismatch> bindRow(const Feed& feed, const FeedCoding& coding, Sizes& sizes) const
    {
        std::int64_t width = 0;
        std::vector<std::string> names;
        const FieldSummary* widestText = nullptr;
        bool allRows = true;
        for (const FieldCoding& part : coding.fields) {
            const Sizes& partSizes = find(part.field)->sizes;
            allRows = allRows && squeezed(partSizes).size() <= 1;
            width += part.slots > 0 ? part.slots : product(partSizes);
            names.push_back(part.field);
            if (part.slots > (widestText ? widthOf(*widestText) : 0))
                widestText = find(part.field);
        }
        if (!allRows)
            return Mismatch{.kind = Mismatch::Kind::MissingField,
                            .message = NL_TR("Data", "{layer} could read any of {fields} in {file}. Give it the name "
                                                     "of one, or ignore the others.")
                                           .with("fields", someNames(names)),
                            .candidates = names};
        sizes = feed.shape.sizes;
        std::ranges::replace(sizes, varyingSize, width / feed.shape.elements());
        if (product(sizes) == width)
            return std::nullopt;
        Mismatch mismatch = wrongShape(feed, {width});
        if (!feed.isTarget())
            mismatch.message = NL_TR_N("Data", "{layer} is declared as {wanted}, but {file} gives %n value(s) for each "
                                               "sample, from {fields}.")
                                   .counted(width)
                                   .with("wanted", feed.shape.sizesText())
                                   .with("fields", someNames(names));
        if (widestText)
            mismatch.hint =
                NL_TR("Data", "A text column gives one value for each distinct entry. Those of {column} are {names}.")
                    .with("column", widestText->name)
                    .with("names", someNames(widestText->names));
        return mismatch;
    }

    std::optional<Mismatch> bindFeed(const Feed& feed, FeedCoding& coding, Sizes& sizes) const
    {
        if (auto mismatch = chooseFields(feed, coding))
            return mismatch;
        for (const FieldCoding& part : coding.fields)
            if (auto mismatch = checkField(feed, part))
                return mismatch;
        if (hasClasses(feed))
            return bindClasses(feed, coding, sizes);
        if (m_source.isTable || coding.fields.size() > 1)
            return bindRow(feed, coding, sizes);

        const Sizes& offered = find(coding.fields.front().field)->sizes;
        // An Input with one axis has no order that flattening could upset.
        const bool flatten = feed.shape.axes == "C" && inputBehind(feed);
        const auto fit = fitted(flatten ? Sizes{product(offered)} : offered, feed.shape.sizes);
        if (!fit)
            return wrongShape(feed, offered);
        sizes = *fit;
        return std::nullopt;
    }

    /// A target that varies in length must be as long as an Input, and those come first among the feeds.
    std::optional<Mismatch> checkLength(const Binding& binding, const Feed& target) const
    {
        const auto lengthOf = [&](std::size_t feed) { return Shape{binding.sizes[feed], m_feeds[feed].shape.axes}; };
        const std::size_t last = binding.sizes.size() - 1;
        std::optional<std::int64_t> inputLength;
        for (std::size_t feed = 0; feed < last; ++feed)
            if (m_feeds[feed].shape.varies() && !binding.sizes[feed].empty() && inputLength != lengthOf(last).size('T'))
                inputLength = lengthOf(feed).size('T');
        if (!inputLength || inputLength == lengthOf(last).size('T'))
            return std::nullopt;
        Feed definite = target;
        definite.shape = target.shape.with('T', *inputLength);
        return wrongShape(definite, squeezed(binding.sizes[last]));
    }

    const SourceSummary& m_source;
    std::span<const Feed> m_feeds;
    const DataOptions& m_options;
    const Preprocessing* m_fitted;
    /// Those that are not ignored.
    Fields m_fields;
    std::unordered_map<std::string_view, const FieldSummary*> m_byName;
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

std::string someNames(std::vector<std::string> names)
{
    constexpr std::size_t mostShown = 8;
    if (names.size() > mostShown) {
        names.erase(names.begin() + mostShown - 2, names.end() - 1);
        names.insert(names.end() - 1, "…");
    }
    return joined(names);
}

Sizes squeezed(Sizes sizes)
{
    std::erase(sizes, 1);
    return sizes;
}

} // namespace netloom
