#include "data/FieldChoice.h"

#include "base/Text.h"
#include "data/Padding.h"
#include "data/images/ImageBinding.h"

#include <unordered_set>

namespace netloom {
namespace {

/// What losses read by default, and so no part of a sample even in a network that has no loss yet.
constexpr std::string_view usualTarget = "label";

std::vector<std::string> namesOf(const std::vector<const FieldSummary*>& fields)
{
    std::vector<std::string> names(fields.size());
    std::ranges::transform(fields, names.begin(), &FieldSummary::name);
    return names;
}

std::int64_t widthOf(const FieldSummary& field)
{
    return field.isText() ? std::ssize(field.names) : product(field.sizes);
}

} // namespace

FieldChoice::FieldChoice(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                         const Preprocessing* fitted)
    : m_source(source), m_feeds(feeds), m_fitted(fitted), m_group(options.group),
      m_cutsPieces(options.piecing.vocabulary != nullptr)
{
    const std::unordered_set<std::string_view> ignored(options.ignore.begin(), options.ignore.end());
    for (const FieldSummary& field : source.fields) {
        if (ignored.contains(field.name))
            continue;
        m_fields.push_back(&field);
        m_byName.emplace(field.name, &field);
        // A folder does not name its fields, so either usual name finds its masks.
        if (field.meaning == FieldSummary::Meaning::Mask && !source.isTable)
            m_byName.emplace("mask", &field);
    }
}

const FieldSummary* FieldChoice::find(std::string_view name) const
{
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? nullptr : found->second;
}

const FieldSummary* FieldChoice::lengthsOf(const Feed& feed, const std::string& array) const
{
    if (m_source.isTable)
        return nullptr;
    const FieldSummary* own = find(lengthsName(array));
    return own ? own : find(lengthsName(feed.field));
}

const Feed* FieldChoice::inputBehind(const Feed& feed) const
{
    const auto input =
        std::ranges::find_if(m_feeds, [&](const Feed& one) { return isInput(one) && one.field == feed.field; });
    return input == m_feeds.end() || (hasClasses(feed) && input->kind != Feed::Kind::Indices) ? nullptr : &*input;
}

/// Whether a field only says where samples begin and end.
bool FieldChoice::givesStructure(const std::string& field) const
{
    if (m_source.isTable || field == m_group)
        return field == m_group || std::ranges::count(m_source.keys, field) > 0;
    if (!field.ends_with(lengthSuffix))
        return false;
    const std::string array = field.substr(0, field.size() - lengthSuffix.size());
    return m_source.find(array) || std::ranges::count(m_feeds, array, &Feed::field) > 0;
}

FieldChoice::Fields FieldChoice::unclaimed() const
{
    Fields fields = m_fields;
    std::erase_if(fields, [&](const FieldSummary* field) {
        // In a window, the target's past is an input.
        const auto claims = [&](const Feed& feed) {
            return feed.field == field->name && (!m_source.hasWindows() || isInput(feed));
        };
        return std::ranges::any_of(m_feeds, claims) || givesStructure(field->name);
    });
    return fields;
}

/// For the only Input: all that is not a target.
FieldChoice::Fields FieldChoice::everythingElse(const Feed& input) const
{
    Fields fields = unclaimed();
    if (const FieldSummary* only = onlyFitting(input, fields))
        return {only};
    std::int64_t width = 0;
    for (const FieldSummary* field : fields)
        width += widthOf(*field);
    if (m_source.hasWindows()) {
        // Its time is a feature only for an Input that has room for it.
        const FieldSummary* time = m_source.keys.size() == 1 ? find(m_source.keys.front()) : nullptr;
        if (time && input.shape.has('T') && width + 1 == rowShape(input).elements())
            fields.insert(std::ranges::upper_bound(fields, time), time);
        return fields;
    }
    const FieldSummary* label = find(usualTarget);
    if (label && fields.size() > 1 && (width != rowShape(input).elements() || !m_source.isTable))
        std::erase(fields, label);
    return fields;
}

/// Images and words cannot stand side by side with other values.
const FieldSummary* FieldChoice::onlyFitting(const Feed& input, const Fields& fields) const
{
    using enum FieldSummary::Meaning;
    for (const FieldSummary* field : fields)
        if (field->meaning == Tokens ||
            (field->isImage() && field->meaning != Mask && (takesImages(input) || !m_source.isTable)))
            return field;
    if (input.kind != Feed::Kind::Indices || !m_source.isTable)
        return nullptr;
    Fields texts = fields;
    std::erase_if(texts, [](const FieldSummary* field) {
        return !field->isText() || field->names.empty() || field->name == usualTarget;
    });
    const auto rank = [](const FieldSummary* field) {
        return std::pair(field->meaning == Prose, field->names[field->names.size() / 2].size());
    };
    return texts.empty() ? nullptr : *std::ranges::max_element(texts, {}, rank);
}

/// What one row of a table fills.
Shape FieldChoice::rowShape(const Feed& input) const
{
    return m_source.isSequenceTable() || m_source.hasWindows() ? input.shape.without('T') : input.shape;
}

Mismatch FieldChoice::missingField(const std::string& name) const
{
    Mismatch mismatch{.kind = Mismatch::Kind::MissingField, .field = name};
    if (m_source.find(name)) {
        mismatch.message = NL_TR("Data", "{layer} reads {field} from {file}, but the setting ignore leaves it out.");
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

std::optional<Mismatch> FieldChoice::chooseAfresh(const Feed& feed, FeedCoding& coding) const
{
    const auto followsText = [&](const Feed& one) {
        return m_cutsPieces && one.picksFrom >= 0 && m_feeds[one.picksFrom].picksFrom < 0 && m_source.isTable;
    };
    if (followsText(feed))
        return chooseAfresh(m_feeds[feed.picksFrom], coding);
    const Feed* input = inputBehind(feed);
    Fields fields;
    if (const FieldSummary* own = find(feed.field))
        fields = {own};
    else if (input && std::ranges::count_if(m_feeds, isInput) - std::ranges::count_if(m_feeds, followsText) == 1)
        fields = everythingElse(*input);
    if (fields.empty())
        return missingField(feed.field);
    const bool takesCategories = m_source.isTable && input && input->kind == Feed::Kind::Values;
    coding.fields.clear();
    const bool takesWords =
        m_source.isTable && feed.kind == Feed::Kind::Indices && !hasClasses(feed) && fields.size() == 1;
    for (const FieldSummary* field : fields)
        coding.fields.push_back(
            {.field = field->name,
             .slots = takesCategories && field->isText() ? std::max<std::int64_t>(widthOf(*field), 1) : 0,
             .isDate = field->meaning == FieldSummary::Meaning::Date,
             .unit = field->unit,
             .asWords = takesWords && field->isText()});
    coding.fromImages = fields.size() == 1 && fields.front()->isImage();
    coding.sharedScale = takesCategories && rowShape(*input).rank() > 1 && fields.size() > 1 &&
                         std::ranges::none_of(fields, &FieldSummary::isText);
    return std::nullopt;
}

std::optional<Mismatch> FieldChoice::choose(const Feed& feed, FeedCoding& coding) const
{
    if (!m_fitted)
        return chooseAfresh(feed, coding);
    const FeedCoding* known = m_fitted->find(feed.layer);
    if (!known)
        return Mismatch{.message = NL_TR("Data", "The stored preprocessing says nothing about {layer}.")};
    // Pixels are the same whether they come from a folder, a table of paths or an array.
    if (FeedCoding afresh = *known; (known->fromImages || !m_fitted->fromTable) && known->fields.size() == 1 &&
                                    !(known->fromImages && find(known->fields.front().field) && m_source.isTable) &&
                                    !chooseAfresh(feed, afresh) &&
                                    (afresh.fromImages || (known->fromImages && !m_source.isTable))) {
        coding = std::move(afresh);
        return std::nullopt;
    }
    if (m_fitted->fromTable != m_source.isTable && !hasClasses(feed))
        return Mismatch{.message = m_source.isTable
                                       ? NL_TR("Data", "{layer} is trained on arrays, but {file} is a table.")
                                       : NL_TR("Data", "{layer} is trained on a table, but {file} holds arrays.")};
    if (m_fitted->fromSequences != m_source.isSequenceTable() && m_source.isTable && isInput(feed))
        return Mismatch{.message = m_fitted->fromSequences
                                       ? NL_TR("Data", "{layer} is trained on sequences, but {file} lacks one of the "
                                                       "columns sequence and time, spelt just so.")
                                       : NL_TR("Data", "{layer} is trained on single rows, but the columns sequence "
                                                       "and time make {file} a table of sequences.")};
    coding = *known;
    // A single array may have another name here. Several side by side must keep their names and order.
    if (!m_source.isTable && coding.fields.size() == 1)
        return chooseAfresh(feed, coding);
    for (FieldCoding& part : coding.fields) {
        const FieldSummary* field = m_source.findLike(part.field);
        const bool isTaken =
            field && field->name != part.field && std::ranges::count(m_fitted->columns, field->name) > 0;
        if (!field || isTaken || !find(field->name))
            return missingField(part.field);
        part.field = field->name;
    }
    return std::nullopt;
}

} // namespace netloom
